- say: "I take the needle, it'll make a good sword"
  means: "take Needle"
- say: "sing my sister a lullaby"
  means: "Sing to Tansy"
- say: "Grandpa, how do I get to the greenhouse?"
  means: "Ask Grandpa Burr about the greenhouse"
- say: "ask burr about spider"
  means: "Ask Grandpa Burr about the spider"
- say: "slide the matchbox open"
  means: "open Matchbox"
- say: "scurry up the tunnel"
  means: "go to Lawn"
- say: "gaze at the portrait"
  means: "look at portrait"
- say: "nibble my cheese"
  means: "use Cheese"
- say: "pick up the needle and equip it"
  means: ["take Needle", "equip Needle"]
- say: "what do I have with me?"
  reply: ["Button", "Cheese"]
- say: "what was I meant to fetch again?"
  reply: ["strawberry"]
- say: "poor Tansy :("
  nothing: true
- say: "let grandpa have my cheese"
  means: "give Cheese to Grandpa Burr"
- say: "open the matchbox and take the scarf"
  means: ["open Matchbox", "take Scarf"]
- after: ["open Matchbox", "take Scarf"]
  say: "wrap the scarf around my neck"
  means: "equip Scarf"
- after: ["go to Lawn"]
  say: "I scramble up the gnome to look around"
  means: "Climb the gnome"
- after: ["go to Lawn"]
  say: "give the dandelion a good shake"
  means: "Shake the dandelion"
- after: ["go to Lawn"]
  say: "collect acorn"
  means: "take Acorn"
- after: ["go to Lawn"]
  say: "scamper over to the pond"
  means: "go to Pond"
- after: ["go to Lawn"]
  say: "go to the greenhosue"
  means: "go to Greenhouse"
- after: ["go to Lawn"]
  say: "what's the deal with that gnome"
  means: "look at gnome"
- after: ["go to Lawn"]
  say: "where can i go"
  reply: ["Pond", "Greenhouse"]
- after: ["go to Lawn"]
  say: "I'm definitely not going in that drain"
  nothing: true
- after: ["go to Lawn"]
  say: "grab the acorn, then head west"
  means: ["take Acorn", "go to Pond"]
- after: ["go to Lawn"]
  say: "back down to the burrow"
  means: "go to Burrow"
- after: ["go to Lawn", "go to Pond"]
  say: "Good day Mr Mudge, I'd like to buy the thimble"
  means: "buy Thimble"
- after: ["go to Lawn", "go to Pond"]
  say: "ask the toad if the cat is around"
  means: "Ask Mudge about the cat"
- after: ["go to Lawn", "go to Pond"]
  say: "\"Do you know anything about strawberries?\""
  means: "Ask Mudge about strawberries"
- after: ["go to Lawn", "go to Pond"]
  say: "sell button"
  means: "sell Button"
- after: ["go to Lawn", "go to Pond"]
  say: "how many seeds do I have"
  reply: ["18"]
- after: ["go to Lawn", "go to Pond"]
  say: "lap up some pond water"
  means: "Drink from the pond"
- after: ["go to Lawn", "go to Pond"]
  say: "poke around in the reeds"
  means: "search reeds"
- after: ["go to Lawn", "go to Pond"]
  say: "what's for sale"
  reply: ["Thimble", "Thread"]
- after: ["go to Lawn", "go to Pond"]
  say: "buy the thimble and wear it"
  means: ["buy Thimble", "equip Thimble"]
- after: ["go to Lawn", "go to Pond"]
  say: "pay for some thread"
  means: "buy Thread"
- after: ["take Needle", "equip Needle", "go to Lawn", "go to Drain"]
  say: "stab the spider"
  means: "attack Spider"
- after: ["take Needle", "equip Needle", "go to Lawn", "go to Drain"]
  say: "For Tansy! I lunge at the spider with my needle"
  means: "attack Spider"
- after: ["take Needle", "equip Needle", "go to Lawn", "go to Drain"]
  say: "nope nope nope, I run for it"
  means: "flee"
  or: ["go to Lawn"]
- after: ["take Needle", "equip Needle", "go to Lawn", "go to Drain"]
  say: "fight"
  means: "attack Spider"
- after: ["take Needle", "equip Needle", "go to Lawn", "go to Drain"]
  say: "eat cheese to heal"
  means: "use Cheese"
- after: ["go to Lawn", "go to Greenhouse"]
  say: "chew through the stalk"
  means: "Gnaw through the stalk"
- after: ["go to Lawn", "go to Greenhouse"]
  say: "I carefully set off the trap from a safe distance"
  means: "Spring the mousetrap"
- after: ["go to Lawn", "go to Greenhouse"]
  say: "examine trap"
  means: "look at mousetrap"
- after: ["go to Lawn", "go to Greenhouse"]
  say: "check behind the flowerpots"
  means: "search flowerpots"
- after: ["go to Lawn", "go to Greenhouse"]
  say: "bite the strawberry off its stalk"
  means: "Gnaw through the stalk"
- after: ["go to Lawn", "go to Greenhouse"]
  say: "what's my health at"
  reply: ["Health", "9"]
- after: ["go to Lawn", "go to Greenhouse"]
  say: "gnaw the stalk and hurry back to the lawn"
  means: ["Gnaw through the stalk", "go to Lawn"]
- after: ["go to Lawn", "go to Greenhouse"]
  say: "where am i right now"
  reply: ["Greenhouse"]
- after: ["go to Lawn", "go to Greenhouse", "Gnaw through the stalk"]
  say: "time to run home to the burrow"
  means: "go to Burrow"
- after: ["go to Lawn", "go to Greenhouse", "Gnaw through the stalk"]
  say: "have a look at my strawberry"
  means: "look at Strawberry"
