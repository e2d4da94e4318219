- say: "look around"
  means: "look"
- say: "I'd like a bag of peanuts please"
  means: "buy Peanuts"
- say: "crank the organ"
  means: "Play the barrel organ"
- say: "I wind up and lob a ball at a coconut"
  means: "Throw a ball at the coconuts"
- say: "Hey Otto, tell me about the elephant"
  means: "Ask Otto about the elephant"
- say: "stick the red nose on"
  means: "equip Red nose"
- say: "get broom"
  means: "take Broom"
- say: "I stroll into the big top like I own the place"
  means: "go to Big Top"
- say: "buy some peanuts and go see the elephant pen"
  means: ["buy Peanuts", "go to Elephant Pen"]
- say: "how many tokens have I got left"
  reply: ["14"]
- say: "inv"
  reply: ["Red nose", "Poster"]
- say: "read the poster"
  means: "look at Poster"
- say: "treat myself to a toffee apple"
  means: "buy Toffee apple"
- say: "what does otto sell?"
  reply: ["Peanuts", "Toffee apple"]
- say: "lol this is great"
  nothing: true
- say: "I sell my old poster to the vendor"
  means: "sell Poster"
- after: ["buy Toffee apple"]
  say: "munch on the toffee apple"
  means: "use Toffee apple"
- after: ["take Broom", "go to Big Top"]
  say: "I roll up my sleeves and sweep up all the litter"
  means: "Sweep the ring"
- after: ["take Broom", "go to Big Top"]
  say: "clean the ring"
  means: "Sweep the ring"
- after: ["take Broom", "go to Big Top"]
  say: "\"Excuse me madame, where did you last see your hat?\""
  means: "Ask Madame Bellini about the hat"
- after: ["take Broom", "go to Big Top"]
  say: "ask bellini about the show"
  means: "Ask Madame Bellini about tonight's show"
- after: ["take Broom", "go to Big Top"]
  say: "Arms out, I edge carefully across the tightrope"
  means: "Walk the tightrope"
- after: ["take Broom", "go to Big Top"]
  say: "check out the cannon"
  means: "look at cannon"
- after: ["take Broom", "go to Big Top"]
  say: "no way am I walking that tightrope"
  nothing: true
- after: ["take Broom", "go to Big Top"]
  say: "sweep the ring, then drop the broom"
  means: ["Sweep the ring", "drop Broom"]
- after: ["take Broom", "go to Big Top"]
  say: "go east"
  means: "go to Dressing Tent"
- after: ["take Broom", "go to Big Top"]
  say: "what's my agility?"
  reply: ["Agility", "2"]
- after: ["take Broom", "go to Big Top"]
  say: "what are my objectives"
  reply: ["Tidy the ring", "Find the hat"]
- after: ["go to Big Top", "go to Dressing Tent"]
  say: "try juggling"
  means: "Practise juggling"
- after: ["go to Big Top", "go to Dressing Tent"]
  say: "Pip, any tips on juggling?"
  means: "Ask Pip about juggling"
- after: ["go to Big Top", "go to Dressing Tent"]
  say: "ask the clown what he thinks of the ringmaster"
  means: "Ask Pip about the ringmaster"
- after: ["go to Big Top", "go to Dressing Tent"]
  say: "I dab some greasepaint on my face"
  means: "Paint your face"
- after: ["go to Big Top", "go to Dressing Tent"]
  say: "look in the mirror"
  means: "look at mirror"
- after: ["go to Big Top", "go to Dressing Tent"]
  say: "lift the lid of the trunk"
  means: "open Trunk"
- after: ["go to Big Top", "go to Dressing Tent"]
  say: "who's here?"
  reply: ["Pip"]
- after: ["go to Big Top", "go to Dressing Tent"]
  say: "opne trunk"
  means: "open Trunk"
- after: ["go to Big Top", "go to Dressing Tent"]
  say: "leave the tent"
  means: "go to Big Top"
- after: ["go to Big Top", "go to Dressing Tent", "open Trunk"]
  say: "ooh, sequins. I'm taking that cape"
  means: "take Cape"
- after: ["go to Big Top", "go to Dressing Tent", "open Trunk"]
  say: "take the cape and put it on"
  means: ["take Cape", "equip Cape"]
- after: ["go to Big Top", "go to Dressing Tent", "open Trunk"]
  say: "toss the poster in the trunk"
  means: "put Poster in Trunk"
- after: ["buy Peanuts", "go to Elephant Pen"]
  say: "give the peanuts to the elephant"
  means: "Feed the elephant"
- after: ["buy Peanuts", "go to Elephant Pen"]
  say: "rummage through the straw for the hat"
  means: "search straw"
- after: ["buy Peanuts", "go to Elephant Pen"]
  say: "I give Duchess a good scrub"
  means: "Wash the elephant"
- after: ["buy Peanuts", "go to Elephant Pen"]
  say: "pick up the bucket"
  means: "take Bucket"
- after: ["buy Peanuts", "go to Elephant Pen"]
  say: "peer into the trough"
  means: "look at trough"
  or: ["search trough"]
- after: ["buy Peanuts", "go to Elephant Pen"]
  say: "feed duchess"
  means: "Feed the elephant"
- after: ["buy Peanuts", "go to Elephant Pen"]
  say: "back to the midway"
  means: "go to Midway"
- after: ["buy Peanuts", "go to Elephant Pen"]
  say: "x elephant"
  means: "look at elephant"
- after: ["buy Peanuts", "go to Elephant Pen"]
  say: "how much energy do i have"
  reply: ["Energy", "6"]
- after: ["buy Peanuts", "go to Elephant Pen"]
  say: "grab the bucket and wash the elephant"
  means: ["take Bucket", "Wash the elephant"]
