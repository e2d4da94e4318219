- say: "Auntie, how bad is the flood going to be?"
  means: "Ask Aunt Nell about the flood"
- say: "ask nell what to do with the sheep"
  means: "Ask Aunt Nell about the sheep"
- say: "scatter some grain for the chickens"
  means: "Feed the hens"
- say: "fetch some water from the well"
  means: "Draw water from the well"
- say: "take the boots and put them on"
  means: ["take Boots", "equip Boots"]
- say: "I dash through the rain to the barn"
  means: "go to Barn"
- say: "peek inside the henhouse"
  means: "look at henhouse"
  or: ["search henhouse"]
- say: "give my aunt the egg"
  means: "give Egg to Aunt Nell"
- say: "south"
  means: "go to Meadow"
- say: "what are my tasks"
  reply: ["dyke", "sheep"]
- say: "what am i holding"
  reply: ["Whistle", "Egg"]
- say: "the hens can wait"
  nothing: true
- after: ["go to Barn"]
  say: "heave the sandbag onto my shoulder"
  means: "take Sandbag"
- after: ["go to Barn"]
  say: "I sit down and milk the poor cow"
  means: "Milk the cow"
- after: ["go to Barn"]
  say: "see if I can get the tractor running"
  means: "Start the tractor"
- after: ["go to Barn"]
  say: "dig around in the hay"
  means: "search hay"
- after: ["go to Barn"]
  say: "take pitchfrok"
  means: "take Pitchfork"
- after: ["go to Barn"]
  say: "I'll need both the pitchfork and the sandbag, so I take them"
  means: ["take Pitchfork", "take Sandbag"]
- after: ["go to Barn"]
  say: "look the tractor over"
  means: "look at tractor"
- after: ["go to Barn"]
  say: "go back out to the yard"
  means: "go to Farmyard"
- after: ["go to Barn"]
  say: "where am I again?"
  reply: ["Barn"]
- after: ["go to Lane"]
  say: "I'll take the raincoat, I'm soaked"
  means: "buy Raincoat"
- after: ["go to Lane"]
  say: "Jory, is the bridge still standing?"
  means: "Ask Jory about the bridge"
- after: ["go to Lane"]
  say: "question the pedlar about the dog"
  means: "Ask Jory about the wild dog"
- after: ["go to Lane"]
  say: "sell him the egg"
  means: "sell Egg"
- after: ["go to Lane"]
  say: "read the sign"
  means: "look at signpost"
- after: ["go to Lane"]
  say: "how many shillings do I have on me"
  reply: ["16"]
- after: ["go to Lane"]
  say: "buy a pie and eat it"
  means: ["buy Pork pie", "use Pork pie"]
- after: ["go to Lane"]
  say: "what have you got for sale?"
  reply: ["Pork pie", "Raincoat"]
- after: ["go to Lane"]
  say: "venture into the copse"
  means: "go to Copse"
- after: ["go to Lane"]
  say: "one sec, someone's at my door"
  nothing: true
- after: ["go to Lane", "buy Raincoat"]
  say: "throw on the raincoat"
  means: "equip Raincoat"
- after: ["go to Lane", "buy Raincoat", "equip Raincoat"]
  say: "take off my raincoat"
  means: "unequip Raincoat"
- after: ["go to Barn", "take Pitchfork", "equip Pitchfork", "go to Farmyard", "go to Lane", "go to Copse"]
  say: "jab the dog with the pitchfork"
  means: "attack Wild dog"
- after: ["go to Barn", "take Pitchfork", "equip Pitchfork", "go to Farmyard", "go to Lane", "go to Copse"]
  say: "hit it"
  means: "attack Wild dog"
- after: ["go to Barn", "take Pitchfork", "equip Pitchfork", "go to Farmyard", "go to Lane", "go to Copse"]
  say: "I turn and leg it back to the lane"
  means: "flee"
  or: ["go to Lane"]
- after: ["go to Barn", "take Pitchfork", "equip Pitchfork", "go to Farmyard", "go to Lane", "go to Copse"]
  say: "I stand my ground and attack the mutt"
  means: "attack Wild dog"
- after: ["go to Barn", "take Sandbag", "go to Farmyard", "go to Meadow"]
  say: "shove the sandbag into the gap"
  means: "Plug the gap"
- after: ["go to Barn", "take Sandbag", "go to Farmyard", "go to Meadow"]
  say: "round up the sheep and drive them up the hill"
  means: "Herd the sheep uphill"
- after: ["go to Barn", "take Sandbag", "go to Farmyard", "go to Meadow"]
  say: "fix the dyke"
  means: "Plug the gap"
- after: ["go to Barn", "take Sandbag", "go to Farmyard", "go to Meadow"]
  say: "I wave my arms and shoo the sheep to higher ground"
  means: "Herd the sheep uphill"
- after: ["go to Barn", "take Sandbag", "go to Farmyard", "go to Meadow"]
  say: "check the dyke for damage"
  means: "look at dyke"
  or: ["search dyke"]
- after: ["go to Barn", "take Sandbag", "go to Farmyard", "go to Meadow"]
  say: "plug the hole, then move the sheep"
  means: ["Plug the gap", "Herd the sheep uphill"]
- after: ["go to Barn", "take Sandbag", "go to Farmyard", "go to Meadow"]
  say: "this sandbag is heavy, put it down"
  means: "drop Sandbag"
- after: ["go to Barn", "take Sandbag", "go to Farmyard", "go to Meadow"]
  say: "how many health points do I have"
  reply: ["Health", "10"]
- after: ["go to Barn", "take Sandbag", "go to Farmyard", "go to Meadow"]
  say: "head back to the farmyard"
  means: "go to Farmyard"
- after: ["go to Barn", "take Sandbag", "go to Farmyard", "go to Meadow"]
  say: "look arond"
  means: "look"
- after: ["go to Barn", "take Sandbag", "go to Farmyard", "go to Meadow"]
  say: "wow that's a lot of water"
  nothing: true
- after: ["go to Barn", "take Sandbag", "go to Farmyard", "go to Meadow"]
  say: "stats"
  reply: ["Health", "Grit"]
- after: ["go to Barn", "take Sandbag", "go to Farmyard", "go to Meadow"]
  say: "chuck the whistle away"
  means: "drop Whistle"
