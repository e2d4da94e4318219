- say:
    - It's stuffy in here, so I slide the window down a little.
    - crack a window
  means: Open the window
- say:
    - I stretch out on the bunk, fully dressed
    - climb into bed
  means: Lie down on the bunk
- say:
    - click the lamp on so I can see
    - turn on light
  means: Switch on the reading lamp
- say:
    - I skim the headlines of the paper
    - anything interesting in the newspaper?
  means: look at newspaper
- say: fold the newspaper and tuck it under my arm
  means: take newspaper
- say: I shrug into my overcoat before stepping anywhere
  means: [take overcoat, wear overcoat]
- say:
    - lift the pillow to check underneath
    - slide a hand under the pillow
  means: search under the pillow
- say:
    - I step quietly out into the corridor
    - leave the compartment
  means: go to Corridor
- say: what time is it now?
  reply: "23:10"
- say: how many francs am I carrying?
  reply: "35"
- say: how are my nerves?
  reply: [Nerves, "4"]
- say:
    - did I bring my passport?
    - what do I have on me
  reply: Passport
- say: what is it I'm meant to do on this train?
  reply: courier
- say:
    - I resist the urge to pull the cord
    - what would the emergency cord do if I pulled it?
    - never mind the window
  nothing: yes
- after: out
  say:
    - I press my ear against the door of number seven
    - eavesdrop on the voices
  means: Listen at the door
- after: out
  say:
    - rap twice on the door
    - I give the door a sharp knock
  means: Knock on the door
- after: out
  say:
    - Good evening, here is my ticket.
    - present ticket to conductor
  means: Show your ticket
- after: out
  say:
    - I tell the conductor it's far too noisy
    - make a complaint about the racket
  means: Complain about the noise
- after: out
  say:
    - Excuse me, when do we next stop?
    - ask him what the next station is
  means: Ask Conductor about the next stop
- after: out
  say: who else is travelling on this train?
  means: Ask Conductor about the other passengers
- after: out
  say: why are we running late?
  means: Ask Conductor about the delay
- after: out
  say: bend down and retrieve the hairpin
  means: take hairpin
- after: out
  say:
    - I could murder a drink. I head for the dining car.
    - make my way north
  means: go to Dining Car
- after: [out, north]
  say:
    - Waiter, a brandy please.
    - I signal the waiter and order a brandy
  means: buy brandy
- after: [out, north]
  say: how much is an omelette
  reply: [Omelette, "6"]
- after: [out, north]
  say: sit down at a table
  means: Take a seat
- after: [out, north]
  say: I approach the countess and introduce myself
  means: Introduce yourself
- after: [out, north]
  say: offer her a light
  means: Light her cigarette
- after: [out, north]
  say: What a charming scarf, madame. Where did you get it?
  means: Ask Countess Irina about her scarf
- after: [out, north]
  say: ask the countess where she is going
  means: Ask Countess Irina about her destination
- after: [out, north]
  say: I steal a glance at the woman in the green scarf
  means: look at Irina
- after: [out, north]
  say: where did I leave the conductor?
  reply: Corridor
- after: [out, south]
  say:
    - force the lid off the crate
    - open crate
  means: Prise open the crate
- after: [out, south]
  say: go through the letters
  means: Sort through the mail
