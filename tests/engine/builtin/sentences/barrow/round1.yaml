- say:
    - I take a moment to get my bearings and look around
    - hmm, let me see what's around here
  means: look
- say:
    - ooh a map, I'll have that
    - I stoop and scoop the map off the grass before it blows away
    - nab the map
  means: take map
- say:
    - I make my way over to the tavern for a drink
    - Time for a pint. Off to the inn!
    - I trudge north, cold and hungry
  means: go to inn
- say:
    - let's go see the blacksmith at the smithy
    - pop into the smithy
  means: go to Smithy
- say:
    - get some water from the well
    - I lower the bucket into the well
    - I'm thirsty so I haul up some water
  means: Draw water from the well
- say:
    - I kneel before the shrine and say a prayer
    - pray
    - offer a quick prayer for Wat
  means: Pray at the shrine
- say:
    - flip a coin into the well for luck
    - I drop a gold piece down the well and make a wish
  means: Toss a coin into the well
- say:
    - I wander over to see what's on the notice board
    - what does the notice say?
  means: look at notice board
- say:
    - It's chilly, so I wrap my cloak around my shoulders
    - throw on my cloak
  means: wear cloak
- say:
    - how much mana do I have?
    - check my mana
    - mana?
  reply: [Mana, "6"]
- say:
    - what is my health?
    - how many hit points have I got left
  reply: "37"
- say:
    - how rich am I?
    - how much gold is in my purse
  reply: "23"
- say:
    - what am I meant to be doing again?
    - What do I still need to do?
  reply: shepherd
- say:
    - I don't want to go into the fen yet
    - what would happen if I threw a coin in the well?
    - maybe I'll pray later
    - I wonder whether I should go east
  nothing: yes
- after: go to inn
  say:
    - Good evening! Have you heard anything about the shepherd who disappeared?
    - I lean on the bar and ask the innkeeper if she knows where the shepherd went
  means: Ask Hesper about the missing shepherd
- after: go to inn
  say:
    - heard any gossip lately?
    - Hesper, any news?
  means: Ask Hesper about rumours
- after: go to inn
  say: "\"What can you tell me of the barrow?\" I ask quietly."
  means: Ask Hesper about the barrow
- after: go to inn
  say:
    - I hold my hands out to the fire to warm them
    - sit by the fire and dry off
  means: Warm yourself by the fire
- after: go to inn
  say:
    - fancy a game of darts
    - I throw a few darts at the board
  means: Play darts
- after: go to inn
  say: I'd like a room for the night please
  means: Rent a room
- after: go to inn
  say: I strike up a conversation with the woman behind the bar
  means: talk to Hesper
- after: go to Smithy
  say:
    - Hello there, I'll take a coil of rope, please
    - I need some rope, so I buy one
  means: buy rope
- after: go to Smithy
  say:
    - can you sharpen my sword?
    - ask the smith to put an edge on my blade
  means: Have your sword sharpened
- after: go to Smithy
  say:
    - I work the bellows for him
    - give the bellows a good squeeze
  means: Pump the bellows
- after: go to Smithy
  say: how is your daughter holding up?
  means: Ask Dunstan about his daughter
- after: go to Smithy
  say:
    - what does the shield go for?
    - so what have you got for sale, old man?
  reply: [Shield, "7"]
- after: [go to inn, south, east]
  say:
    - where is Hesper?
    - where did I see Hesper again
  reply: Drowned Duck
- after: [go to inn, south, east]
  say:
    - I crouch down and scratch the dog behind the ears
    - ruffle the collie's fur
  means: Pet the dog
- after: [go to inn, south, east]
  say: give my pie to the dog, he looks starving
  means: Feed the dog
- after: [go to inn, south, east]
  say:
    - I part the reeds to see what is gleaming
    - rummage about in the reeds
  means: search the reeds
- after: [east, east]
  say:
    - I put my shoulder to the slab and heave
    - shove the big stone out of the way
    - try to budge the slab
  means: Push the slab aside
- after: [east, east]
  say:
    - try to translate the runes
    - can I make out what the runes mean?
  means: Decipher the runes
- after: [east, east]
  say:
    - hack through the ivy with my sword
    - clear the ivy
  means: Cut away the ivy
- after: [east, east]
  say: get a fire going in the brazier
  means: Light the brazier
- after: [east, east]
  say:
    - lick the slab
    - I'm not going to touch that slab
  nothing: yes
- after: [east, east, Push the slab aside, down]
  say: I gingerly lift the locket, trying not to wake him
  means: take locket
- after: [east, east, Push the slab aside, down]
  say: I kneel respectfully before the dead king
  means: Bow to the king
- after: [east, east, Push the slab aside, down]
  say:
    - should I blow the horn?
    - no way am I blowing that horn
    - if I blow the horn he might wake up
  nothing: yes
- after: [east, east, Push the slab aside, down, north]
  say:
    - I lunge at the skeleton with a roar
    - smite it
    - Die, you bag of bones! I swing at the skeleton.
  means: attack skeleton
- after: [east, east, Push the slab aside, down, north]
  say:
    - nope nope nope, run away!
    - leg it
  means: flee
- after: [east, east, Push the slab aside, down, north]
  say: I quickly chug my healing potion
  means: drink draught
