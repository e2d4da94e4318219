- say:
    - beep beep the tractor
    - press the horn
  means: Honk the tractor's horn
- say:
    - get the eggs from the chickens
    - can i look for eggs
  means: Collect the eggs
- say:
    - scratch the piggy
    - give the pig a scratch
  means: Scratch the pig's back
- say: i need boots so i put them on
  means: [take boots, wear boots]
- say: pick up the water can
  means: take watering can
- say:
    - where did the lamb go
    - hi farmer jo have you seen the baby sheep
  means: Ask Farmer Jo about the lamb
- say: when is lunch im hungry
  means: Ask Farmer Jo about lunch
- say:
    - can i help you
    - i want to help
  means: Offer to help
- say:
    - go see the cow in the barn
    - race to the barn
  means: go to Barn
- say:
    - munch munch cookie
    - i eat my biscuit all up
  means: eat cookie
- say: how happy am i
  reply: [Happiness, "6"]
- say: what am i sposed to do
  reply: lamb
- say: where can i go
  reply: [Barn, Paddock]
- say:
    - pigs are smelly
    - i dont want to go in the barn its dark
  nothing: yes
- after: north
  say:
    - get some milk from daisy
    - can i milk the cow please
  means: Milk the cow
- after: north
  say:
    - dive in the hay!!
    - leap on the haystack
  means: Jump into the hay
- after: north
  say:
    - shout lamby where are you
    - call the lamb
  means: Call for the lamb
- after: north
  say: look in the hay
  means: search the haystack
- after: north
  say: i put the straw hat on my head
  means: [take hat, wear hat]
- after: east
  say:
    - give the flowers a drink
    - pour water on the sunflowers
  means: Water the sunflowers
- after: east
  say:
    - get rid of the weeds
    - do the weeding
  means: Pull up the weeds
- after: east
  say:
    - put his head on straight
    - mend the scarecrow's head
  means: Fix the scarecrow
- after: east
  say: put seeds in the ground
  means: Plant some seeds
- after: east
  say: pick the big pumpkin
  means: take pumpkin
- after: west
  say:
    - get on the pony
    - i wanna ride the horsey
  means: Ride the pony
- after: west
  say:
    - feed her the sugar
    - let the pony have my sugar lump
  means: Give the pony a sugar lump
- after: west
  say: pat the pony on the nose
  means: Stroke the pony
- after: west
  say: close the gate so the pony doesnt escape
  means: Shut the gate
