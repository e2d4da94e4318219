- say: "switch on my torch"
  means: "light Torch"
- say: "read the notices on the noticeboard"
  means: "look at noticeboard"
- say: "look under the doormat"
  means: "search doormat"
- say: "give the poor fern some water"
  means: "Water the fern"
- say: "press the button for the lift"
  means: "Call the lift"
- say: "open the mailbox with my key"
  means: "open Mailbox"
  or: ["unlock Mailbox"]
- say: "I'll borrow that umbrella"
  means: "take Umbrella"
- say: "nip round to the corner shop"
  means: "go to Corner Shop"
- say: "take the parcel and go upstairs"
  means: ["take Parcel", "go to Landing"]
- say: "turn on the torch and head down to the basement"
  means: ["light Torch", "go to Basement"]
- say: "what have I got in my pockets"
  reply: ["Torch", "Small key"]
- say: "show me my stats"
  reply: ["Patience", "Handiness"]
- say: "what do I need to do?"
  reply: ["cat"]
- say: "brb making tea"
  nothing: true
- after: ["light Torch"]
  say: "turn the torch off to save the battery"
  means: "extinguish Torch"
- after: ["open Mailbox"]
  say: "fish out the postcard"
  means: "take Postcard"
- after: ["go to Corner Shop"]
  say: "Evening Raj, can I get a tin of tuna?"
  means: "buy Tuna"
- after: ["go to Corner Shop"]
  say: "any idea what caused the power cut?"
  means: "Ask Raj about the power cut"
- after: ["go to Corner Shop"]
  say: "So how's business?"
  means: "Ask Raj about business"
- after: ["go to Corner Shop"]
  say: "buy three candles"
  means: "buy 3 Candle"
- after: ["go to Corner Shop"]
  say: "I could really use a coffee, I'll have one"
  means: "buy Coffee"
- after: ["go to Corner Shop"]
  say: "how much cash is on me"
  reply: ["12"]
- after: ["go to Corner Shop"]
  say: "by tuna"
  means: "buy Tuna"
- after: ["go to Corner Shop"]
  say: "leave the shop"
  means: "go to Lobby"
- after: ["go to Corner Shop"]
  say: "get a coffee and a candle"
  means: ["buy Coffee", "buy Candle"]
- after: ["go to Corner Shop", "buy Coffee"]
  say: "gulp down the coffee"
  means: "use Coffee"
- after: ["go to Basement"]
  say: "flip the breaker"
  means: "Reset the breaker"
- after: ["go to Basement"]
  say: "I cross my fingers and switch the breaker back on"
  means: "Reset the breaker"
- after: ["go to Basement"]
  say: "have a look at the boiler"
  means: "look at boiler"
- after: ["go to Basement"]
  say: "take the wrench and fix the leaky pipe"
  means: ["take Wrench", "Tighten the pipe"]
- after: ["go to Basement"]
  say: "what would happen if I reset the breaker?"
  nothing: true
- after: ["go to Basement"]
  say: "back upstairs"
  means: "go to Lobby"
- after: ["go to Basement", "take Wrench"]
  say: "use wrench on pipe"
  means: "Tighten the pipe"
- after: ["go to Basement", "take Wrench"]
  say: "I'm done with the wrench so I set it down"
  means: "drop Wrench"
- after: ["take Parcel", "go to Landing"]
  say: "This parcel came for you, Mrs Okafor. I hand it over."
  means: "give Parcel to Mrs Okafor"
- after: ["take Parcel", "go to Landing"]
  say: "ask the old lady where her cat might have gone"
  means: "Ask Mrs Okafor about her cat"
- after: ["take Parcel", "go to Landing"]
  say: "\"Isn't there a caretaker in this building?\""
  means: "Ask Mrs Okafor about the caretaker"
- after: ["take Parcel", "go to Landing"]
  say: "bang on the door of flat 3"
  means: "Knock at flat 3"
- after: ["take Parcel", "go to Landing"]
  say: "climb the ladder"
  means: "go to Roof"
- after: ["take Parcel", "go to Landing"]
  say: "look at mrs okafor"
  means: "look at Mrs Okafor"
- after: ["take Parcel", "go to Landing"]
  say: "where am I?"
  reply: ["Landing"]
- after: ["take Parcel", "go to Landing"]
  say: "give her the parcel then go up to the roof"
  means: ["give Parcel to Mrs Okafor", "go to Roof"]
- after: ["go to Corner Shop", "buy Tuna", "go to Lobby", "go to Landing", "go to Roof"]
  say: "lure the cat out with the tuna"
  means: "Coax the cat out"
- after: ["go to Corner Shop", "buy Tuna", "go to Lobby", "go to Landing", "go to Roof"]
  say: "I crouch down and gently coax Biscuit out from under the tank"
  means: "Coax the cat out"
- after: ["go to Corner Shop", "buy Tuna", "go to Lobby", "go to Landing", "go to Roof"]
  say: "take the laundry off the line"
  means: "Bring in the washing"
- after: ["go to Corner Shop", "buy Tuna", "go to Lobby", "go to Landing", "go to Roof"]
  say: "inspect the tank"
  means: "look at water tank"
- after: ["go to Corner Shop", "buy Tuna", "go to Lobby", "go to Landing", "go to Roof"]
  say: "climb back down"
  means: "go to Landing"
- after: ["go to Corner Shop", "buy Tuna", "go to Lobby", "go to Landing", "go to Roof"]
  say: "how much patience have I got left"
  reply: ["Patience", "5"]
- after: ["go to Corner Shop", "buy Tuna", "go to Lobby", "go to Landing", "go to Roof"]
  say: "I'll leave the washing alone, it's not mine"
  nothing: true
- after: ["go to Corner Shop", "buy Tuna", "go to Lobby", "go to Landing", "go to Roof"]
  say: "i"
  reply: ["Tuna", "Torch"]
