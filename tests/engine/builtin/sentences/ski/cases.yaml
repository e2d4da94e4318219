- say: "grab the shovel"
  means: "take Shovel"
- say: "I'll take the blanket, he's going to be freezing when I find him"
  means: "take Blanket"
- say: "study the map"
  means: "look at piste map"
- say: "get a fire going in the stove"
  means: "Light the stove"
- say: "I get on the radio and call down to the valley for help"
  means: "Radio the valley"
- say: "pull open the locker"
  means: "open Locker"
- say: "put my goggles on"
  means: "equip Goggles"
- say: "take shovel and blanket"
  means: ["take Shovel", "take Blanket"]
- say: "head outside"
  means: "go to Village Square"
- say: "pick up the shovel then go north"
  means: ["take Shovel", "go to Village Square"]
- say: "what am I carrying?"
  reply: ["Goggles", "Ski wax"]
- say: "how's my warmth"
  reply: ["Warmth", "7"]
- say: "what am I supposed to be doing here"
  reply: ["skier"]
- say: "hang on, phone's ringing"
  nothing: true
- say: "exmaine stove"
  means: "look at stove"
- say: "I won't need this wax, I'll leave it here"
  means: "drop Ski wax"
- after: ["open Locker"]
  say: "I pocket the fuse"
  means: "take Fuse"
- after: ["open Locker"]
  say: "shut it again"
  means: "close Locker"
- after: ["go to Village Square"]
  say: "I duck into the cafe to get out of the wind"
  means: "go to Cafe"
- after: ["go to Village Square"]
  say: "n"
  means: "go to Lift Station"
- after: ["go to Village Square"]
  say: "aww, let me see the snowman"
  means: "look at snowman"
- after: ["go to Village Square"]
  say: "set off the siren so everyone knows"
  means: "Sound the siren"
- after: ["go to Village Square"]
  say: "where can I go from here?"
  reply: ["Cafe", "Lift Station"]
- after: ["go to Village Square"]
  say: "trudge over to the lift"
  means: "go to Lift Station"
- after: ["go to Village Square"]
  say: "better not sound the siren yet"
  nothing: true
- after: ["go to Village Square"]
  say: "go in the cafe and buy a cocoa"
  means: ["go to Cafe", "buy Hot cocoa"]
- after: ["go to Village Square", "go to Cafe"]
  say: "One hot cocoa please, Heidi"
  means: "buy Hot cocoa"
- after: ["go to Village Square", "go to Cafe"]
  say: "\"Have you heard anything about the missing skier?\""
  means: "Ask Heidi about the missing skier"
- after: ["go to Village Square", "go to Cafe"]
  say: "ask her what the weather's going to do"
  means: "Ask Heidi about the weather"
- after: ["go to Village Square", "go to Cafe"]
  say: "purchase a flare"
  means: "buy Flare"
- after: ["go to Village Square", "go to Cafe"]
  say: "how many francs do I have"
  reply: ["30"]
- after: ["go to Village Square", "go to Cafe"]
  say: "sell heidi my wax"
  means: "sell Ski wax"
- after: ["go to Village Square", "go to Cafe"]
  say: "how much is the flare?"
  reply: ["9"]
- after: ["go to Village Square", "go to Cafe"]
  say: "I thank her and head back to the square"
  means: "go to Village Square"
- after: ["go to Village Square", "go to Cafe", "buy Hot cocoa"]
  say: "I sip the cocoa gratefully"
  means: "use Hot cocoa"
- after: ["open Locker", "take Fuse", "go to Village Square", "go to Lift Station"]
  say: "Urs, what's wrong with the chairlift?"
  means: "Ask Urs about the chairlift"
- after: ["open Locker", "take Fuse", "go to Village Square", "go to Lift Station"]
  say: "swap the old fuse for the new one"
  means: "Replace the fuse"
- after: ["open Locker", "take Fuse", "go to Village Square", "go to Lift Station"]
  say: "put the fuse in the fuse box"
  means: "Replace the fuse"
- after: ["open Locker", "take Fuse", "go to Village Square", "go to Lift Station"]
  say: "knock the ice off the wheel"
  means: "Chip the ice off the wheel"
- after: ["open Locker", "take Fuse", "go to Village Square", "go to Lift Station"]
  say: "ask the mechanic if there's any risk of an avalanche"
  means: "Ask Urs about avalanches"
- after: ["open Locker", "take Fuse", "go to Village Square", "go to Lift Station"]
  say: "take a closer look at the fusebox"
  means: "look at fuse box"
- after: ["open Locker", "take Fuse", "go to Village Square", "go to Lift Station"]
  say: "I start the long climb up to the ridge"
  means: "go to Ridge"
- after: ["open Locker", "take Fuse", "go to Village Square", "go to Lift Station"]
  say: "where am i"
  reply: ["Lift Station"]
- after: ["take Shovel", "go to Village Square", "go to Lift Station", "go to Ridge"]
  say: "dig"
  means: "Dig into the snowdrift"
- after: ["take Shovel", "go to Village Square", "go to Lift Station", "go to Ridge"]
  say: "I cup my hands and yell Luca's name"
  means: "Call out for Luca"
- after: ["take Shovel", "go to Village Square", "go to Lift Station", "go to Ridge"]
  say: "use the shovel on the drift"
  means: "Dig into the snowdrift"
- after: ["take Shovel", "go to Village Square", "go to Lift Station", "go to Ridge"]
  say: "kneel down and inspect the ski tracks"
  means: "look at tracks"
  or: ["search tracks"]
- after: ["take Shovel", "go to Village Square", "go to Lift Station", "go to Ridge"]
  say: "shout for luca and then start digging"
  means: ["Call out for Luca", "Dig into the snowdrift"]
- after: ["take Shovel", "go to Village Square", "go to Lift Station", "go to Ridge"]
  say: "go back down"
  means: "go to Lift Station"
- after: ["take Shovel", "go to Village Square", "go to Lift Station", "go to Ridge"]
  say: "I really hope he's okay"
  nothing: true
