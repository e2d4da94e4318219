- say:
    - Right, time to open up. I turn the sign around.
    - change the sign so customers know we're open
  means: Flip the sign to open
- say:
    - I grab a cloth and clean the crumbs off the counter
    - give the counter a quick wipe
  means: Wipe down the counter
- say:
    - pull up the blinds to let some light in
    - open blinds
  means: Raise the blinds
- say:
    - I tie on my apron, ready for the day
    - put the apron on first
  means: [take apron, wear apron]
- say:
    - I shuffle into the kitchen, yawning
    - off to the kitchen we go
    - I should get started in the kitchen
  means: go to Kitchen
- say: feel around behind the till in case something fell down there
  means: search behind the till
- say: I nibble my croissant because I skipped breakfast
  means: eat croissant
- say:
    - is there anything left in the display case?
    - I peer at the display case
  means: look at display case
  or: [search the display case]
- say:
    - how much energy do I have left?
    - how tired am I
  reply: [Energy, "7"]
- say: what is my reputation like
  reply: [Reputation, "12"]
- say:
    - what's on my to-do list today?
    - Sorry, what am I doing here?
  reply: wedding cake
- say: where can I go from here
  reply: [Kitchen, High Street]
- say:
    - I'm not going to quit, not today
    - what happens if I quit my job?
    - I'm tempted to quit.
    - Don't open the blinds yet
  nothing: yes
- after: north
  say:
    - get the oven warming up
    - turn the oven on
    - switch on oven
  means: Preheat the oven
- after: north
  say:
    - I work the dough with the heels of my hands
    - punch the dough
  means: Knead the dough
- after: north
  say:
    - do the washing up
    - ugh, fine, I'll scrub those dishes
  means: Wash the dishes
- after: north
  say:
    - put some music on
    - I switch the radio on for company
  means: Turn on the radio
- after: north
  say:
    - ice the cake
    - pipe some icing onto the cake
  means: Decorate the cake
- after: north
  say:
    - what does the recipe say?
    - I consult the recipe card to check the quantities
  means: look at recipe card
- after: north
  say:
    - I heave the sack of flour onto my shoulder
    - lug the flour with me
  means: take flour
- after: north
  say:
    - have a look in the fridge
    - I pull the fridge open
  means: open fridge
- after: north
  say: pick up the rolling pin, and the recipe card as well
  means: [take rolling pin, take recipe card]
- after: out
  say:
    - Morning Sam! Two eggs, please.
    - I'd like to buy a couple of eggs
  means: buy 2 eggs
- after: out
  say: how much for the butter?
  reply: [Butter, "2"]
- after: out
  say:
    - Think it'll rain today, Sam?
    - chat with Sam about the weather
  means: Ask Sam about the weather
- after: out
  say: how are the chickens doing?
  means: Ask Sam about his hens
- after: out
  say:
    - fix the flat tyre on my bike
    - inflate the tire
  means: Pump up the tyre
- after: out
  say: throw some crumbs to the birds
  means: Feed the pigeons
- after: [out, east]
  say:
    - I proudly present the cake to Mrs Abara
    - Here is your cake, Mrs Abara!
    - hand over the cake box
  means: Deliver the cake
- after: [out, east]
  say:
    - What a lovely hat!
    - tell her I love her hat
  means: Compliment her hat
- after: [out, east]
  say:
    - Don't worry, everything will be fine
    - reassure her
  means: Calm Mrs Abara down
- after: [out, east]
  say: what time does the wedding start?
  means: Ask Mrs Abara about the wedding
- after: [out, east]
  say:
    - put the bunting back up
    - help with the bunting
  means: Hang the bunting
- after: [out, east]
  say: where was Sam again?
  reply: High Street
