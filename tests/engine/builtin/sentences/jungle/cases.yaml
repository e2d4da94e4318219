- say: "take machete"
  means: "take Machete"
- say: "flip through the journal"
  means: "look at Journal"
- say: "Doctor, where should I look for the orchid?"
  means: "Ask Doctor Reyes about the orchid"
- say: "\"What happened to your ankle?\" I ask gently"
  means: "Ask Doctor Reyes about her ankle"
- say: "put the kettle on"
  means: "Boil some water"
- say: "I wander down to the landing"
  means: "go to Landing"
- say: "grab the machete and hit the trail"
  means: ["take Machete", "go to Trail"]
- say: "what's on the specimen table"
  means: "look at specimen table"
  or: ["search specimen table"]
- say: "how much health do I have?"
  reply: ["Health", "11"]
- say: "check my bag"
  reply: ["Camera", "Compass", "Bandage"]
- say: "remind me what my goal is"
  reply: ["orchid"]
- say: "hand the compass to Reyes"
  means: "give Compass to Doctor Reyes"
- say: "hmm let me think"
  nothing: true
- say: "patch myself up with the bandage"
  means: "use Bandage"
- say: "pick up everything"
  means: ["take Machete", "take Journal"]
- after: ["go to Landing"]
  say: "I'll take the rope, Tomas. Here's your money."
  means: "buy Rope"
- after: ["go to Landing"]
  say: "buy 2 mangos"
  means: "buy 2 Mango"
- after: ["go to Landing"]
  say: "ask the boatman how to get to the waterfall"
  means: "Ask Tomas about the waterfall"
- after: ["go to Landing"]
  say: "How's the river looking today?"
  means: "Ask Tomas about the river"
- after: ["go to Landing"]
  say: "help him scoop the water out of the canoe"
  means: "Bail out the canoe"
- after: ["go to Landing"]
  say: "I want to sell my compass"
  means: "sell Compass"
- after: ["go to Landing"]
  say: "how much money do I have"
  reply: ["40"]
- after: ["go to Landing"]
  say: "return to camp"
  means: "go to Camp"
- after: ["go to Landing"]
  say: "I'm not selling my camera"
  nothing: true
- after: ["go to Landing"]
  say: "buy a mango and eat it"
  means: ["buy Mango", "use Mango"]
- after: ["take Machete", "go to Trail"]
  say: "hack through the vines with my machete"
  means: "Cut the vines"
- after: ["take Machete", "go to Trail"]
  say: "I shimmy up the tree to get a better view"
  means: "Climb the fig tree"
- after: ["take Machete", "go to Trail"]
  say: "examine the carvings on the stone"
  means: "look at carved stone"
- after: ["take Machete", "go to Trail"]
  say: "I pick up the feather as a souvenir"
  means: "take Feather"
- after: ["take Machete", "go to Trail"]
  say: "keep going north"
  means: "go to Waterfall"
- after: ["take Machete", "go to Trail"]
  say: "draw my machete"
  means: "equip Machete"
- after: ["take Machete", "go to Trail"]
  say: "go to the waterfal"
  means: "go to Waterfall"
- after: ["take Machete", "go to Trail"]
  say: "which ways can I go?"
  reply: ["north", "east"]
- after: ["take Machete", "go to Trail"]
  say: "I cautiously make my way to the wallow"
  means: "go to Wallow"
- after: ["take Machete", "go to Trail"]
  say: "cut the vines and carry on to the waterfall"
  means: ["Cut the vines", "go to Waterfall"]
- after: ["take Machete", "equip Machete", "go to Trail", "go to Wallow"]
  say: "kill boar"
  means: "attack Boar"
- after: ["take Machete", "equip Machete", "go to Trail", "go to Wallow"]
  say: "I swing my machete at the beast with all my strength"
  means: "attack Boar"
- after: ["take Machete", "equip Machete", "go to Trail", "go to Wallow"]
  say: "run away!!"
  means: "flee"
  or: ["go to Trail"]
- after: ["take Machete", "equip Machete", "go to Trail", "go to Wallow"]
  say: "slash at it"
  means: "attack Boar"
- after: ["take Machete", "equip Machete", "go to Trail", "go to Wallow"]
  say: "quickly bandage my wounds"
  means: "use Bandage"
- after: ["go to Trail", "go to Waterfall"]
  say: "take a picture of the orchid"
  means: "Photograph the orchid"
- after: ["go to Trail", "go to Waterfall"]
  say: "I hold my breath, steady the camera and snap a photo of the flower"
  means: "Photograph the orchid"
- after: ["go to Trail", "go to Waterfall"]
  say: "go for a dip in the pool"
  means: "Swim in the pool"
- after: ["go to Trail", "go to Waterfall"]
  say: "admire the orchid"
  means: "look at orchid"
- after: ["go to Trail", "go to Waterfall"]
  say: "search among the rocks"
  means: "search rocks"
- after: ["go to Trail", "go to Waterfall"]
  say: "put the compass down and go swimming"
  means: ["drop Compass", "Swim in the pool"]
- after: ["go to Trail", "go to Waterfall"]
  say: "where am I now"
  reply: ["Waterfall"]
- after: ["go to Trail", "go to Waterfall"]
  say: "do I still have the camera?"
  reply: ["Camera"]
- after: ["go to Trail", "go to Waterfall"]
  say: "wait a bit"
  means: "wait"
- after: ["go to Trail", "go to Waterfall"]
  say: "head all the way back to camp"
  means: "go to Camp"
