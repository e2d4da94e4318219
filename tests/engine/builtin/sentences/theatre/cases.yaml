- say: "browse the old photos"
  means: "look at photographs"
- say: "Hi Dot! Is it true this place has a ghost?"
  means: "Ask Dot about the ghost"
- say: "ask how the tickets are selling"
  means: "Ask Dot about ticket sales"
- say: "I buy some roses to cheer up the leading lady"
  means: "buy Roses"
- say: "A lemonade, please."
  means: "buy Lemonade"
- say: "ding the bell"
  means: "Ring the bell"
- say: "make my way to the stage"
  means: "go to Stage"
- say: "pull on my gloves"
  means: "equip Gloves"
- say: "how much are the roses"
  reply: ["8"]
- say: "how much money have I got?"
  reply: ["25"]
- say: "list my stuff"
  reply: ["Gloves", "Flashlight"]
- say: "buy a programme and read it"
  means: ["buy Programme", "look at Programme"]
- say: "sorry, wrong window"
  nothing: true
- after: ["go to Stage"]
  say: "take the hammer and fix the loose board"
  means: ["take Hammer", "Nail down the loose board"]
- after: ["go to Stage"]
  say: "bash out a tune on the piano"
  means: "Play the piano"
- after: ["go to Stage"]
  say: "haul the curtain up"
  means: "Raise the curtain"
- after: ["go to Stage"]
  say: "I step back and admire the backdrop"
  means: "look at backdrop"
- after: ["go to Stage"]
  say: "climb up to the catwalk"
  means: "go to Catwalk"
- after: ["go to Stage"]
  say: "go to dresing room"
  means: "go to Dressing Room"
- after: ["go to Stage"]
  say: "let's try the prop store"
  means: "go to Prop Store"
- after: ["go to Stage"]
  say: "it's too early to raise the curtain"
  nothing: true
- after: ["go to Stage"]
  say: "what's left to do?"
  reply: ["script"]
- after: ["go to Stage", "take Hammer"]
  say: "hammer the board down so nobody trips"
  means: "Nail down the loose board"
- after: ["buy Roses", "go to Stage", "go to Dressing Room"]
  say: "I present the roses to Vivian with a flourish"
  means: "give Roses to Vivian"
- after: ["buy Roses", "go to Stage", "go to Dressing Room"]
  say: "\"When did you last see your script?\""
  means: "Ask Vivian about the script"
- after: ["buy Roses", "go to Stage", "go to Dressing Room"]
  say: "ask the actress what the director is like"
  means: "Ask Vivian about the director"
- after: ["buy Roses", "go to Stage", "go to Dressing Room"]
  say: "help her practice her lines"
  means: "Rehearse lines with Vivian"
- after: ["buy Roses", "go to Stage", "go to Dressing Room"]
  say: "look at wigs"
  means: "look at wigs"
- after: ["buy Roses", "go to Stage", "go to Dressing Room"]
  say: "who is in here with me"
  reply: ["Vivian"]
- after: ["buy Roses", "go to Stage", "go to Dressing Room"]
  say: "I quietly slip back out to the stage"
  means: "go to Stage"
- after: ["go to Stage", "go to Prop Store"]
  say: "unlock the chest with the iron key"
  means: "unlock Prop chest"
  or: ["open Prop chest"]
- after: ["go to Stage", "go to Prop Store"]
  say: "hunt through the shelves"
  means: "search shelves"
- after: ["go to Stage", "go to Prop Store"]
  say: "click on the flashlight"
  means: "light Flashlight"
- after: ["go to Stage", "go to Prop Store"]
  say: "open chest"
  means: "open Prop chest"
- after: ["go to Stage", "go to Prop Store"]
  say: "where am I"
  reply: ["Prop Store"]
- after: ["go to Stage", "go to Prop Store", "open Prop chest"]
  say: "There it is! I snatch the script"
  means: "take Script"
- after: ["go to Stage", "go to Prop Store", "open Prop chest"]
  say: "take the script and the crown"
  means: ["take Script", "take Crown"]
- after: ["go to Stage", "go to Prop Store", "open Prop chest"]
  say: "stash my gloves in the chest"
  means: "put Gloves in Prop chest"
- after: ["go to Stage", "go to Prop Store", "open Prop chest"]
  say: "close the lid"
  means: "close Prop chest"
- after: ["go to Stage", "go to Prop Store", "open Prop chest"]
  say: "get the script and head back to the stage"
  means: ["take Script", "go to Stage"]
- after: ["go to Stage", "go to Prop Store", "open Prop chest", "take Crown"]
  say: "try the crown on"
  means: "equip Crown"
- after: ["go to Stage", "go to Prop Store", "open Prop chest", "take Crown"]
  say: "put the crown back in the chest"
  means: "put Crown in Prop chest"
- after: ["go to Stage", "go to Catwalk"]
  say: "point the spotlight at the middle of the stage"
  means: "Aim the spotlight"
- after: ["go to Stage", "go to Catwalk"]
  say: "sort out those tangled ropes"
  means: "Untangle the ropes"
- after: ["go to Stage", "go to Catwalk"]
  say: "I patiently work the knots out of the ropes"
  means: "Untangle the ropes"
- after: ["go to Stage", "go to Catwalk"]
  say: "down"
  means: "go to Stage"
- after: ["go to Stage", "go to Catwalk"]
  say: "check my nerve"
  reply: ["Nerve", "4"]
- after: ["go to Stage", "go to Catwalk"]
  say: "inspect spotlight"
  means: "look at spotlight"
- after: ["go to Stage", "go to Catwalk"]
  say: "adjust the spotlight then climb down"
  means: ["Aim the spotlight", "go to Stage"]
- after: ["buy Lemonade"]
  say: "take a swig of lemonade"
  means: "use Lemonade"
