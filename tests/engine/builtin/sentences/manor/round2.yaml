- say:
    - That clock has stopped. Let's get it going again.
    - I open the case and give the clock a few turns
    - restart clock
  means: Wind the clock
- say:
    - bang the gong to summon everyone
    - BONG! I hit the gong
    - give that gong a whack
  means: Strike the gong
- say:
    - I need backup, so I put a call through to the Yard
    - phone the police
  means: Telephone Scotland Yard
- say:
    - Curious, I glance over the telegram
    - whats the telegram say
    - x telgram
  means: look at telegram
- say:
    - I'll hang on to this telegram as evidence
    - The telegram goes in my pocket.
  means: take telegram
- say:
    - lift the lid of the hatbox
    - I wonder what's in the hatbox. I open it up.
    - pop the hat box open
  means: open hatbox
- say:
    - Before touching anything I pull on my gloves
    - gloves on
  means: wear gloves
- say:
    - let's have some light - I get the oil lamp going
    - spark up the lamp
  means: light lamp
  or: [[take lamp, light lamp]]
- say:
    - Where were you at nine o'clock, Crake?
    - So, what were you doing this evening?
    - I'd like to hear the butler's alibi
  means: Ask Mr Crake about his alibi
- say:
    - What sort of man was the Colonel?
    - question butler re colonel
  means: Ask Mr Crake about the Colonel
- say:
    - Who inherits under the will?
    - I casually bring up the subject of the will
  means: Ask Mr Crake about the will
- say:
    - Were there any visitors tonight?
    - who came to dinner
  means: Ask Mr Crake about the guests
- say:
    - who is that in the painting?
    - I stand before the portrait, hands behind my back, studying it
  means: look at portrait
- say:
    - Show me to the library.
    - I excuse myself and slip off to the library
    - library
  means: go to Library
- say:
    - I could do with some air, so I step out into the garden
    - go outside to the garden to look for clues
  means: go to Rose Garden
- say:
    - I pop a humbug in my mouth while I think
    - suck on a humbug
  means: eat humbug
- say: how's my composure holding up?
  reply: [Composure, "8"]
- say: what's the time now, please
  reply: "19:30"
- say:
    - remind me what the case is
    - what's my objective
  reply: poisoned
- say:
    - let me check what I'm carrying
    - what's in my pockets
  reply: Notebook
- say: is anybody else around?
  reply: Crake
- say:
    - It's too early to accuse Crake.
    - I suspect the butler but I won't say so yet
    - Would striking the gong wake the house?
    - I have no intention of touching that gong
    - Crake could have done it
    - I decide not to go into the kitchen
    - remind me to wind the clock later
  nothing: yes
- after: west
  say:
    - I take the stopper out and have a sniff of the port
    - does the decanter smell of anything?
    - smell decanter
  means: Sniff the decanter
- after: west
  say:
    - look for prints
    - check the desk for fingerprints
  means: Dust for fingerprints
- after: west
  say:
    - feel for a pulse
    - I press two fingers to his neck to see if there's a pulse
  means: Check the Colonel's pulse
- after: west
  say:
    - open the drapes
    - let some light in by pulling the curtains
  means: Draw back the curtains
- after: west
  say:
    - roll back the carpet
    - I flip up a corner of the rug and peer beneath
  means: search under the rug
- after: west
  say:
    - examine the body
    - I bend over the corpse and study it through my magnifying glass
  means: look at Colonel
- after: west
  say:
    - aha, a key! mine.
    - I pick the brass key up with a handkerchief
  means: take key
- after: west
  say:
    - rest my notebook on the mantelpiece
    - leave the notebook on the mantel
  means: put notebook on mantelpiece
- after: west
  say:
    - browse a book
    - I leave the decanter well alone
  nothing: yes
- after: [west, take key]
  say:
    - try the key in the writing box
    - see if this key fits the box
  means: unlock writing box
  or: [open writing box]
- after: north
  say:
    - There, there, Mrs Dimmock.
    - I put a reassuring hand on the cook's shoulder
    - try to cheer her up
  means: Comfort Mrs Dimmock
- after: north
  say:
    - put the kettle on
    - brew us both a cuppa
  means: Make a pot of tea
- after: north
  say: What did you serve for supper?
  means: Ask Mrs Dimmock about dinner
- after: north
  say:
    - I hear there was a quarrel.
    - did you overhear them arguing?
  means: Ask Mrs Dimmock about the argument
- after: north
  say: do you keep any poison in the house
  means: Ask Mrs Dimmock about rat poison
- after: north
  say: where's the butler got to?
  reply: Entrance Hall
- after: south
  say:
    - I roll up my sleeves and start digging
    - turn over the soil
  means: Dig in the flower bed
- after: south
  say:
    - see where the tracks lead
    - track the footprints
  means: Follow the footprints
- after: south
  say:
    - head back indoors
    - that's enough, back to the hall
  means: go to Entrance Hall
