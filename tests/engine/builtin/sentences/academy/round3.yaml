- say:
    - shut that alarm up
    - hit the snooze button
    - turn the alarm off
  means: Silence the alarm clock
- say:
    - straighten the bed
    - tidy my bed
  means: Make your bed
- say: write to mum
  means: Write a letter home
- say: get dressed in my robes
  means: [take robe, wear robe]
- say:
    - check my schedule
    - what lessons do I have on the timetable
  means: look at timetable
- say: dig around in my trunk for a pen
  means: search trunk
- say:
    - get my wand out
    - wand at the ready
  means: wield wand
- say: how many points do we have?
  reply: [House Points, "45"]
- say: do I have much magic left
  reply: [Magic, "11"]
- say: what ingredients do I need?
  reply: feather
- say:
    - I'll make the bed when I get back
    - nah I won't write home
    - ugh mornings
  nothing: yes
- after: out
  say:
    - hop on the banister and whoosh down
    - ride the bannister
  means: Slide down the banister
- after: out
  say:
    - give the armor a shine
    - dust off the suit of armour
  means: Polish the armour
- after: out
  say:
    - I'm late!! run to potions
    - off to class
  means: go to Potions Classroom
- after: out
  say: climb up to the tower to see the owls
  means: go to Owl Tower
- after: [out, down, take eye]
  say:
    - give the potion three good stirs
    - mix it
  means: Stir the cauldron
- after: [out, down, take eye]
  say: try a tiny sip of the potion
  means: Taste the potion
- after: [out, down, take eye]
  say:
    - drop the eye in the cauldron
    - in goes the newt's eye
  means: Add the newt's eye
- after: [out, down, take eye]
  say:
    - Here's my essay, Professor.
    - turn in my homework
  means: Hand in your essay
- after: [out, down, take eye]
  say:
    - Please miss, could I have an extension?
    - beg for more time
  means: Ask for an extension
- after: [out, down, take eye]
  say:
    - when is the exam?
    - Excuse me, what will be on the test?
  means: Ask Professor Nettle about the test
- after: [out, down, take eye]
  say:
    - copy down what's on the board
    - read the instructions on the blackboard
  means: look at blackboard
- after: [out, up]
  say:
    - take the broom for a spin
    - fly!
  means: Ride the broomstick
- after: [out, up]
  say:
    - put my eye to the telescope
    - use telescope
  means: Look through the telescope
- after: [out, up]
  say:
    - I wave my wand and conjure a light
    - do some magic
  means: Cast a light spell
- after: [out, up]
  say: that feather is just what I need, grab it
  means: take feather
- after: [out, west]
  say:
    - I've come to bring this book back
    - give back the book
  means: Return the library book
- after: [out, west]
  say: do you have any books on dragons?
  means: Ask Mr Folio about dragons
- after: [out, west]
  say: If you don't mind me asking, how did you die?
  means: Ask Mr Folio about how he died
- after: [out, west]
  say: thanks so much for your help!
  means: Thank Mr Folio
