- say:
    - make a big big castle
    - can we do a sand castle
    - bild a sandcastle
  means: Build a sandcastle
- say:
    - put my feet in the water
    - run in the waves
    - splash about in the sea
  means: Paddle in the sea
- say:
    - i want to play with my kite
    - make the kite go up
  means: Fly the kite
- say:
    - go away seagull!
    - chase the bird away
    - scare the gull
  means: Shoo the seagull
- say: listen to the shell
  means: Hold the shell to your ear
- say:
    - get the bucket and the spade too
    - i want the bucket and spade
  means: [take bucket, take spade]
- say:
    - lick my ice cream
    - yum yum i eat the icecream
  means: eat ice cream
- say: whats in the rock pool
  means: look at rock pool
  or: [search rock pool]
- say:
    - run run run to the lighthouse
    - i go in the light house
  means: go to Lighthouse
- say:
    - have i still got teddy
    - what stuff do i have
  reply: Teddy
- say: how brave am i
  reply: [Bravery, "3"]
- say:
    - what do i have to do
    - what is this game about
  reply: lamp
- say:
    - no i dont want to paddle
    - my brother has a kite like that
    - i love the seagull
  nothing: yes
- after: east
  say:
    - help the seal
    - get the net off her
    - poor seal! untangle it
  means: Free the seal
- after: east
  say:
    - catch a fish
    - use the fishing rod
  means: Go fishing
- after: east
  say:
    - wave
    - say hello to the boats
  means: Wave to the boats
- after: east
  say: put on the life jacket so i dont sink
  means: [take life jacket, wear life jacket]
- after: [east, take sardine]
  say:
    - give the fish to the seal
    - throw the sardine to her
  means: Feed the seal
- after: north
  say:
    - wake up grandpa!!!
    - shake grandad
    - GRANDPA WAKE UP
  means: Wake Grandpa Olly
- after: north
  say:
    - tell me a story grandpa
    - can i have a story please
  means: Ask for a story
- after: north
  say: have you ever seen a pirate
  means: Ask Grandpa Olly about pirates
- after: north
  say:
    - climb all the stairs to the top
    - up up up
  means: up
- after: [north, up]
  say:
    - push it
    - hit the big red button
    - turn on the big lamp
  means: Press the red button
- after: [north, up]
  say:
    - make the windows clean
    - scrub the glass
  means: Wash the windows
- after: [north, up]
  say:
    - honk the horn
    - make the foghorn go
  means: Sound the foghorn
