- say: "gather up the firewood"
  means: "take Firewood"
- say: "I kneel at the altar and say a quick prayer"
  means: "Pray to Neptune"
- say: "look at the statue"
  means: "look at statue"
- say: "Salve Livia! Heard any good gossip?"
  means: "Ask Livia about gossip"
- say: "ask the stallholder what she knows about the senator"
  means: "Ask Livia about the senator"
- say: "I'll have one of those honey cakes"
  means: "buy Honey cake"
- say: "slip on my sandals"
  means: "equip Sandals"
- say: "take the wood and go down the steps"
  means: ["take Firewood", "go to Furnace Room"]
- say: "enter changing room"
  means: "go to Changing Room"
- say: "Would you buy this comb off me?"
  means: "sell Comb"
- say: "how many denarii do i have?"
  reply: ["15"]
- say: "what's my quest"
  reply: ["ring"]
- say: "what items do I have"
  reply: ["Sandals", "Comb"]
- say: "ok cool"
  nothing: true
- say: "buy oil"
  means: "buy Olive oil"
- after: ["buy Honey cake"]
  say: "scoff the cake"
  means: "use Honey cake"
- after: ["go to Changing Room"]
  say: "I get on my hands and knees and feel around under the benches"
  means: "search benches"
- after: ["go to Changing Room"]
  say: "what does the graffiti say?"
  means: "look at graffiti"
- after: ["go to Changing Room"]
  say: "wipe up the wet floor before somebody slips"
  means: "Mop the floor"
- after: ["go to Changing Room"]
  say: "tidy up the togas"
  means: "Fold the togas"
- after: ["go to Changing Room"]
  say: "take the tablet out of the basket"
  means: "take Wax tablet"
- after: ["go to Changing Room"]
  say: "snag a towel"
  means: "take Towel"
- after: ["go to Changing Room"]
  say: "serach the benches"
  means: "search benches"
- after: ["go to Changing Room"]
  say: "grab the towel and go through to the hot room"
  means: ["take Towel", "go to Hot Room"]
- after: ["go to Changing Room"]
  say: "what's in the basket"
  means: "look at Basket"
  or: ["search Basket"]
- after: ["go to Changing Room"]
  say: "exits?"
  reply: ["Courtyard", "Hot Room"]
- after: ["go to Changing Room"]
  say: "drop my comb into the basket"
  means: "put Comb in Basket"
- after: ["go to Changing Room"]
  say: "mop the floor and fold the togas"
  means: ["Mop the floor", "Fold the togas"]
- after: ["go to Changing Room", "take Towel", "go to Hot Room"]
  say: "\"Senator, when did you last have your ring?\""
  means: "Ask Senator Galba about the ring"
- after: ["go to Changing Room", "take Towel", "go to Hot Room"]
  say: "I bow and offer Galba the towel"
  means: "give Towel to Senator Galba"
- after: ["go to Changing Room", "take Towel", "go to Hot Room"]
  say: "give the senator a back rub"
  means: "Massage the senator"
- after: ["go to Changing Room", "take Towel", "go to Hot Room"]
  say: "jump in the pool"
  means: "Dive into the pool"
- after: ["go to Changing Room", "take Towel", "go to Hot Room"]
  say: "I study the dolphin mosaic for a while"
  means: "look at mosaic"
- after: ["go to Changing Room", "take Towel", "go to Hot Room"]
  say: "ask him whether he knows the emperor"
  means: "Ask Senator Galba about the emperor"
- after: ["go to Changing Room", "take Towel", "go to Hot Room"]
  say: "don't dive in"
  nothing: true
- after: ["go to Changing Room", "take Towel", "go to Hot Room"]
  say: "w"
  means: "go to Changing Room"
- after: ["go to Changing Room", "take Towel", "go to Hot Room"]
  say: "what room is this"
  reply: ["Hot Room"]
- after: ["go to Changing Room", "take Towel", "go to Hot Room"]
  say: "size up the senator"
  means: "look at Senator Galba"
- after: ["go to Changing Room", "take Towel", "go to Hot Room"]
  say: "I excuse myself and return to the courtyard"
  means: "go to Courtyard"
- after: ["take Firewood", "go to Furnace Room"]
  say: "throw the firewood into the furnace"
  means: "Stoke the furnace"
- after: ["take Firewood", "go to Furnace Room"]
  say: "work the bellows as hard as I can"
  means: "Pump the bellows"
- after: ["take Firewood", "go to Furnace Room"]
  say: "sift through the ashes"
  means: "search ash"
- after: ["take Firewood", "go to Furnace Room"]
  say: "stoke the fire then pump the bellows"
  means: ["Stoke the furnace", "Pump the bellows"]
- after: ["take Firewood", "go to Furnace Room"]
  say: "too hot in here, I'm going back up"
  means: "go to Courtyard"
- after: ["take Firewood", "go to Furnace Room"]
  say: "how's my stamina holding up"
  reply: ["Stamina", "6"]
- after: ["take Firewood", "go to Furnace Room"]
  say: "feed the furnace"
  means: "Stoke the furnace"
- after: ["take Firewood", "go to Furnace Room"]
  say: "dump the wood on the floor"
  means: "drop Firewood"
- after: ["take Firewood", "go to Furnace Room"]
  say: "what is my charm score"
  reply: ["Charm", "3"]
- after: ["take Firewood", "go to Furnace Room"]
  say: "maybe I'll do the bellows later"
  nothing: true
- after: ["take Firewood", "go to Furnace Room"]
  say: "rest for a moment"
  means: "wait"
