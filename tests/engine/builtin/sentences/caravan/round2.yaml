- say:
    - I'll have the compass.
    - That compass looks handy, I'll buy it
    - purchase compass from merchant pls
  means: buy compass
- say:
    - three dates please
    - give me 3 dates
  means: buy 3 dates
- say:
    - I unroll my carpet and sell it to her
    - flog the rug
  means: sell carpet
- say:
    - how much are you asking for the compass?
    - compass price
  reply: "9"
- say:
    - how many dinars do I have left
    - count my coins
  reply: "31"
- say:
    - how famous am I?
    - renown
  reply: [Renown, "7"]
- say: am I thirsty?
  reply: [Thirst, "4"]
- say:
    - hp
    - how badly hurt am I
  reply: [Grit, "19"]
- say:
    - Peace be upon you, sister. Is it true there are robbers about?
    - ask about the bandit problem
  means: Ask Zahra about bandits
- say: what's the road like from here?
  means: Ask Zahra about the road ahead
- say:
    - splash some water on my face
    - freshen up at the fountain
  means: Wash your face in the fountain
- say:
    - drop a coin in the snake charmer's basket
    - give the charmer a dinar
  means: Tip the snake charmer
- say:
    - I mingle and keep my ears open
    - listen to what people are saying
  means: Eavesdrop on the crowd
- say:
    - take a long pull from my waterskin
    - have a drink of water
  means: drink waterskin
- say: I wind the scarf round my head against the sun
  means: wear headscarf
- say:
    - draw steel
    - I slide my scimitar from its sheath
  means: wield scimitar
- say:
    - se
    - We ride for the oasis at once!
    - head south east out of town
  means: go to Oasis
- say: this carpet is too heavy, I'm leaving it here
  means: drop carpet
- say:
    - I'm not selling the carpet at that price
    - No thanks, I don't need a compass
    - do I really want to spend money on dates?
    - If I sold the carpet I could afford the toll
  nothing: yes
- after: west
  say:
    - put the saddle on the camel
    - get the camel ready to ride
  means: Saddle the camel
- after: west
  say:
    - groom the beast
    - give the camel a good rub down
  means: Brush the camel
- after: west
  say:
    - fetch water for the trough
    - top the trough up
  means: Fill the trough
- after: north
  say:
    - Fine. Here's your five dinars for the toll.
    - I grudgingly hand over the toll
    - cough up
  means: Pay the toll
- after: north
  say:
    - I produce the scroll with a flourish
    - let the captain see the seal on my scroll
  means: Show him the scroll
- after: north
  say:
    - Very well, I'll deal with your bandits
    - accept the job
  means: Agree to hunt the bandits
- after: north
  say:
    - sorry I'm late
    - I mumble an apology
  means: Apologise for being late
- after: north
  say:
    - I must see the Vizier!
    - is the vizier in?
  means: Ask Captain Idris about the Vizier
- after: se
  say: gather up four of the dates
  means: take 4 dates
- after: se
  say: grab everything that isn't nailed down
  means: take all
- after: se
  say:
    - fill up my water
    - dip the waterskin in the pool
  means: Refill your waterskin
- after: se
  say:
    - strip off and jump in the water
    - go for a swim
  means: Bathe in the pool
- after: se
  say:
    - set up camp
    - put up the tent for the night
  means: Pitch the tent
- after: se
  say: I sit in the shade and rest my weary legs for a while
  means: rest
- after: se
  say: hang around here till dusk
  means: wait until dusk
- after: [se, east]
  say:
    - I bring my scimitar down on his head
    - go for the throat
    - k bandit
    - Have at you! *slashes at the bandit*
  means: attack bandit
  or: [attack bandit with scimitar]
- after: [se, east]
  say:
    - this is going badly, let's get out of here
    - I turn and run for it
  means: flee
- after: [se, east]
  say: I don't want to fight him
  nothing: yes
