- say:
    - oh no poor fox, let it out!
    - I gently untie the snare from the fox's leg
    - save the fox
  means: Rescue the fox
- say: twirl around in the toadstools
  means: Dance in the fairy ring
- say:
    - call the goose
    - give a loud whistle
  means: Whistle for the goose
- say: pick three blackberries
  means: take 3 blackberries
- say: put the acorn in my pocket for later
  means: take acorn
- say:
    - stick my arm in the hollow tree
    - peek inside the oak
  means: search the hollow oak
- say: which way does the signpost point?
  means: look at signpost
- say: pull my hood up
  means: wear hood
- say:
    - skip along to the witch's house
    - lets go visit the witch
  means: go to Witch's Cottage
- say: I bravely march towards the bridge
  means: go to Troll Bridge
- say: how kind am I
  reply: [Kindness, "3"]
- say: do i have any money
  reply: "7"
- say: what was my errand
  reply: goose
- say:
    - I'm too scared to go to the cottage
    - dont eat the toadstools
    - foxes are my favourite
  nothing: yes
- after: east
  say:
    - Would you like some cake, Mr Troll?
    - give him the cake so he lets me past
  means: Offer the troll your cake
- after: east
  say:
    - tell the troll a riddle
    - I've got a riddle for you
  means: Ask him a riddle
- after: east
  say: sing him a lullaby
  means: Sing the troll to sleep
- after: east
  say: Please sir have you seen my goose
  means: Ask Troll about the goose
- after: east
  say: does your tooth hurt?
  means: Ask Troll about his toothache
- after: east
  say: cup my hands and have a sip of water
  means: Drink from the stream
- after: east
  say: splash through the stream instead of using the bridge
  means: Wade across the stream
- after: east
  say: a golden feather! i pick it up
  means: take feather
- after: north
  say:
    - pet the kitty
    - here kitty kitty, I give it a scratch
  means: Stroke the cat
- after: north
  say:
    - add some wood to the fire
    - stoke the fire
  means: Put a log on the fire
- after: north
  say: have a go at the spinning wheel
  means: Spin some wool
- after: north
  say: bow to the witch
  means: Curtsey to Granny Thistle
- after: north
  say: can you tell my fortune?
  means: Have your fortune told
- after: north
  say: how do I get past the troll, granny?
  means: Ask Granny Thistle about the troll
- after: north
  say: will you teach me some magic
  means: Ask Granny Thistle about spells
- after: north
  say: I'd like one sleeping potion please
  means: buy potion
- after: north
  say: smash the mirror to bits
  means: Break the mirror
- after: north
  say: gaze into the mirror
  means: look at mirror
