- say:
    - scoop the water out of the canoe
    - empty the boat
  means: Bail out the canoe
- say:
    - kick dirt over the fire before we leave
    - douse fire
  means: Put out the fire
- say: stash a couple of mangoes for the journey
  means: take 2 mangos
- say:
    - Mateo, I'll need that rope. Here's the money.
    - purchase a rope from my guide
  means: buy rope
- say: what do you want for the antidote?
  reply: [Antidote, "9"]
- say: Do you really believe in this curse, Mateo?
  means: Ask Mateo about the curse
- say: what became of the previous expedition
  means: Ask Mateo about the last expedition
- say: are the snakes here poisonous?
  means: Ask Mateo about snakes
- say: take a swig from the canteen
  means: drink canteen
- say:
    - check my notes
    - consult journal
  means: look at journal
- say: I jam my hat on
  means: wear fedora
- say:
    - Onward! Into the jungle.
    - we set off north along the trail
  means: go to Jungle Trail
- say:
    - how much stamina have I got left
    - stamina
  reply: [Stamina, "8"]
- say: how many pesos do I have?
  reply: "25"
- say: what's in my pack?
  reply: Machete
- say: why are we here again?
  reply: mask
- say:
    - I don't trust that canoe
    - maybe we'll buy rope tomorrow
  nothing: yes
- after: north
  say:
    - grab a vine and swing over the ravine
    - tarzan across on the vines
  means: Swing across on a vine
- after: north
  say:
    - carve a mark in a tree so we can find our way back
    - blaze the trail on a tree
  means: Mark a tree
- after: north
  say: watch the monkeys for a moment
  means: look at monkeys
- after: north
  say: turn around and go back to camp
  means: go to River Camp
- after: north
  say: where's Mateo?
  reply: River Camp
- after: [north, north, take disc]
  say:
    - slot the stone disc into the hole
    - see if the disc fits in the socket
    - insert disc
  means: Place the disc in the socket
- after: [north, north, take disc]
  say:
    - try to decipher the writing
    - what do the glyphs mean?
  means: Translate the glyphs
- after: [north, north, take disc]
  say:
    - push in both of the jaguar's eyes
    - poke the eyes
  means: Press the jaguar's eyes
- after: [north, north, take disc]
  say: head inside the temple, machete in hand
  means: in
- after: [north, north, in]
  say:
    - hack at the serpent with my machete
    - chop its head off
    - kill snake
  means: attack snake
  or: [attack snake with machete]
- after: [north, north, in]
  say: run for the exit!
  means: flee
