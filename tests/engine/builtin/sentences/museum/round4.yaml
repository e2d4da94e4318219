- say:
    - ding the bell
    - press the bell so someone comes
  means: Ring the bell
- say:
    - shout for miss lee
    - yell TEACHER really loud
  means: Call out for your teacher
- say:
    - excuse me mister im lost
    - i tell the guard i got lost
  means: Tell him you are lost
- say:
    - where is the bathroom
    - i need the toilet
  means: Ask Mr Patel about the toilets
- say: have you seen my class?
  means: Ask Mr Patel about your class
- say: when do you close
  means: Ask Mr Patel about closing time
- say:
    - i wanna see the dinosaurs!!!
    - go to the dinos
  means: go to Dinosaur Gallery
- say:
    - go up the stairs to space
    - lets go find the rockets upstairs
  means: go to Space Room
- say: put my backpack on my back
  means: [take backpack, wear backpack]
- say:
    - slurp my juice
    - im thirsty can i have my juice
  means: drink juice
- say:
    - wow look at that huge whale
    - how big is the whale
  means: look at whale
- say: how many stickers have i got
  reply: [Stickers, "4"]
- say:
    - who am i looking for
    - what do i do in this game
  reply: teacher
- say: do i have a crayon
  reply: Crayon
- say:
    - i dont wanna ring it
    - the whale is scary
  nothing: yes
- after: west
  say:
    - RAWR at the t rex
    - growl at the dinosaur
  means: Roar at the dinosaur
- after: west
  say:
    - dig in the sandpit
    - look for fossils in the sand
  means: Dig for fossils
- after: west
  say:
    - do a picture of the dinosaur with my crayon
    - colour the t rex
  means: Draw the dinosaur
- after: west
  say: look inside the nest for eggs
  means: search the nest
- after: west
  say: go back to where i was
  means: east
- after: east
  say: write down the hieroglyphs
  means: Copy the hieroglyphs
- after: east
  say:
    - go inside the pyramid
    - squeeze through the pyramid
  means: Crawl through the pyramid
- after: east
  say:
    - give him my apple so he feels better
    - you can have my apple
  means: Share your apple
- after: east
  say:
    - take his hand
    - i hold hands with the boy
  means: Hold his hand
- after: east
  say: hi whats your name
  means: Ask Little Boy about his name
- after: east
  say: is the mummy real
  means: look at mummy
- after: up
  say:
    - get in the buggy and go vroom
    - ride the moon car
  means: Drive the moon buggy
- after: up
  say: how many planets are there? count them
  means: Count the planets
- after: up
  say:
    - i want the rocket
    - can i keep the toy rocket
  means: take rocket
- after: up
  say: put on the helmet like an astronaut
  means: [take helmet, wear helmet]
