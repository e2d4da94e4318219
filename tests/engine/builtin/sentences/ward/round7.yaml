- say:
    - With a trembling hand, I pick up the receiver.
    - pick up the phone
    - I answer it, whoever it is
  means: Answer the telephone
- say:
    - whip the sheets off the furniture
    - remove sheets
  means: Pull off the dust sheets
- say:
    - I catch sight of myself in the mirror and stare
    - inspect that cracked mirror more closely
  means: look at mirror
- say: I hang the crucifix around my neck for protection
  means: [take crucifix, wear crucifix]
- say: I'd feel safer with that crucifix, so I take it
  means: take crucifix
- say: have some chocolate to steady my nerves
  means: eat chocolate
- say:
    - I edge into the parlour, listening hard
    - let's try the room to the west
  means: go to Parlour
- say:
    - Against my better judgement I descend into the cellar
    - down we go
  means: go to Cellar
- say: I follow the sound upstairs
  means: go to Nursery
- say:
    - how sane am I at this point?
    - sanity check
  reply: [Sanity, "9"]
- say:
    - what did I bring with me?
    - have I got any matches
  reply: Matches
- say: what am I trying to achieve here?
  reply: ghost
- say: what are my exits
  reply: [Parlour, Cellar]
- say:
    - There's no way I'm going down into that cellar
    - I'm not answering that
    - what if I just picked up the phone?
    - This place gives me the creeps.
  nothing: yes
- after: west
  say:
    - strike a match and get the fire lit
    - start a fire in the fireplace to warm up
  means: Light the fire
- after: west
  say:
    - put a record on
    - crank up the gramophone
  means: Play the gramophone
- after: west
  say:
    - use the spirit board
    - I try conducting a seance
  means: Hold a seance
- after: west
  say:
    - leaf through the diary to find out what happened
    - what's written in the diary?
  means: look at diary
- after: west
  say:
    - arm myself with the poker
    - grab the poker just in case
  means: take poker
- after: west
  say: get down and check beneath the couch
  means: search under the sofa
- after: [up, take doll]
  say:
    - turn the key of the music box
    - make the music box play
  means: Wind the music box
- after: [up, take doll]
  say:
    - quick, get in the wardrobe!
    - I duck inside the wardrobe and hold my breath
  means: Hide in the wardrobe
- after: [up, take doll]
  say:
    - tell the little girl a story
    - shall I read you a story, sweetheart?
  means: Read her a bedtime story
- after: [up, take doll]
  say:
    - I hold out the doll to her
    - Is this yours? Here, take the doll.
  means: Give her the doll
- after: [up, take doll]
  say: Hello, little one. Where is your mummy?
  means: Ask Ghost about her mother
- after: [up, take doll]
  say: what do you want from me?
  means: Ask Ghost about what she wants
- after: [up, take doll]
  say: ask her what's in the cellar
  means: Ask Ghost about the cellar
- after: [up, take doll]
  say: I put the creepy doll back down
  means: drop doll
- after: down
  say:
    - smash through the brickwork
    - tear the bricks out
  means: Knock down the bricks
- after: down
  say:
    - Burning the house down would be a bit much
    - I'm half tempted to burn this place down
  nothing: yes
- after: down
  say: get out of this cellar, fast
  means: up
