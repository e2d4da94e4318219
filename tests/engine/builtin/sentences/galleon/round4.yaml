- say:
    - light the fuse on the cannon
    - Fire in the hole! I set off the cannon
    - shoot cannon
  means: Fire the cannon
- say:
    - haul up the anchor
    - raise anchor
  means: Weigh anchor
- say:
    - mop the deck like a good sailor
    - clean deck
  means: Swab the deck
- say:
    - hoist the sails!
    - let out the sails
  means: Unfurl the sails
- say:
    - I scramble up the rigging to the crow's nest
    - climb the mast
  means: go to Crow's Nest
- say:
    - I creep a glance about, then let myself into the captain's cabin
    - go to cabin
  means: go to Captain's Cabin
- say:
    - Arr, I'll be takin' that lantern
    - get lamp
  means: take lantern
- say: I draw my cutlass, just in case
  means: wield cutlass
- say: how is the crew's morale?
  reply: [Morale, "6"]
- say:
    - hp?
    - how's my health looking
  reply: "21"
- say: how many doubloons in my purse?
  reply: "14"
- say:
    - inv
    - what am I carrying with me right now
  reply: Cutlass
- say: what's the mission
  reply: captain
- say:
    - Walk the plank? Never!
    - I'd rather not fire the cannon
    - would the cannon reach that far?
    - I consider walking the plank
  nothing: yes
- after: up
  say:
    - I shade my eyes and search the horizon for land
    - keep a lookout
  means: Scan the horizon
- after: up
  say:
    - take down the flag
    - haul the flag down
  means: Lower the flag
- after: up
  say: climb back down carefully
  means: down
- after: aft
  say: unroll the treasure map and pore over it
  means: look at map
- after: aft
  say: try on the captain's hat
  means: [take tricorn, wear tricorn]
- after: aft
  say:
    - use my iron key to unlock the chest
    - fit the key into the lock of the chest
  means: unlock sea chest
  or: [open sea chest]
- after: aft
  say:
    - offer Polly my biscuit
    - feed the bird
  means: Give the parrot a biscuit
- after: aft
  say:
    - try to get the parrot to say something
    - teach it to say hello
  means: Teach the parrot a word
- after: aft
  say:
    - chart our course
    - work out a route on the chart table
  means: Plot a course
- after: fore
  say:
    - Ahoy Meg, who started the mutiny?
    - I quietly ask the cook what she knows about the mutineers
  means: Ask One-Eyed Meg about the mutiny
- after: fore
  say: how did you lose your eye?
  means: Ask One-Eyed Meg about her eye
- after: fore
  say: press her for details about the treasure
  means: Ask One-Eyed Meg about the treasure
- after: fore
  say:
    - I'll take a bottle of your finest rum
    - get some rum from Meg
  means: buy rum
- after: fore
  say:
    - arm wrestle her
    - Fancy an arm wrestle, Meg?
  means: Challenge Meg to arm wrestling
- after: fore
  say: help out with the potatoes
  means: Peel potatoes
- after: down
  say:
    - I charge at the traitor with my cutlass raised
    - run him through!
    - hit him again
  means: attack mutineer
  or: [attack mutineer with cutlass]
- after: down
  say:
    - retreat up the ladder
    - I back away and get out of there
  means: flee
