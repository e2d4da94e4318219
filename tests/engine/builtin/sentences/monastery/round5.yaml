- say:
    - Following the custom, I find a pebble and set it atop the cairn.
    - put a rock on the pile
  means: Add a stone to the cairn
- say:
    - That bridge doesn't look safe. I'd better tie off the frayed rope before anyone crosses.
    - mend bridge
  means: Repair the bridge
- say:
    - I gather the firewood into a bundle, my fingers numb
    - we'll need that wood, take it
  means: take firewood
- say:
    - I kneel in the snow to get a better look at the tracks
    - what made these tracks?
  means: look at tracks
- say:
    - Leaning on my staff, I press on northward
    - continue up to the courtyard
    - n pls
  means: go to Courtyard
- say: I tear off a hunk of bread and chew it slowly
  means: eat bread
- say: I grip my staff in both hands, ready for anything
  means: wield staff
- say:
    - Where exactly am I? Describe the area.
    - have a good look round
  means: look
- say:
    - how cold am I?
    - check warmth
  reply: [Warmth, "6"]
- say: tell me my current health
  reply: "17"
- say: how much silver is left
  reply: "11"
- say:
    - do I still have that herb?
    - show inventory
  reply: Herb
- say:
    - I've forgotten why I came here
    - what are my goals at the moment?
  reply: relic
- say:
    - I'm completely stuck, any ideas?
    - give me a little nudge
  means: hint
- say:
    - I'm not going anywhere near that cave
    - Is it wise to go west?
    - Let's not bother with the bridge.
    - I thought about going west but changed my mind
  nothing: yes
- after: take firewood
  say:
    - get a fire started before I freeze
    - light a fire with the wood
  means: Build a campfire
- after: north
  say:
    - I walk along the row, setting each wheel turning
    - turn wheels
  means: Spin the prayer wheels
- after: north
  say:
    - crack the ice with my staff
    - smash a hole in the pond
  means: Break the ice on the pond
- after: north
  say: clear away some of the snow
  means: Sweep the snow
- after: north
  say:
    - I'm freezing, brother. I'd like to buy that fur coat.
    - sell me the coat
  means: buy coat
- after: north
  say:
    - what are you selling?
    - how much does the coat cost
  reply: [Coat, "8"]
- after: north
  say:
    - Greetings, brother. How old is this monastery?
    - I ask the monk about this place
  means: Ask Brother Tenzin about the monastery
- after: north
  say: When was the gem stolen?
  means: Ask Brother Tenzin about the theft
- after: north
  say: I saw tracks outside. Is there some kind of beast up here?
  means: Ask Brother Tenzin about the beast
- after: north
  say: I bow politely and greet the young monk
  means: talk to Tenzin
- after: [north, north]
  say:
    - I sit cross-legged in front of the statue and clear my mind
    - meditate
  means: Meditate before the statue
- after: [north, north]
  say: relight one of the candles for my late mother
  means: Light a candle
- after: [north, north]
  say:
    - place a coin on the altar as an offering
    - make an offering
  means: Leave an offering
- after: [north, north]
  say:
    - Will you bless me, father?
    - I humbly request the abbot's blessing
  means: Ask for a blessing
- after: [north, north]
  say:
    - I swear to you, I will bring the gem back
    - vow to recover the gem
  means: Promise to find the gem
- after: [north, north]
  say: why is the relic so important?
  means: Ask Abbot Norbu about the relic
- after: [north, north]
  say: what is the meaning of life
  means: Ask Abbot Norbu about the meaning of life
- after: [north, north]
  say: study the painting on the wall for clues
  means: look at mural
- after: [north, north]
  say:
    - I have no wish to join the order
    - What would it mean if I joined the order?
  nothing: yes
- after: [north, east]
  say: carefully roll up the scroll and tuck it into my coat
  means: take scroll
- after: [north, east]
  say:
    - I run my hand along the back of the shelves
    - check if something is hidden behind the shelves
  means: search behind the shelves
- after: [north, east]
  say: try my hand at some calligraphy
  means: Practise calligraphy
- after: [north, east]
  say: how do I get to the shrine?
  reply: Shrine
- after: west
  say:
    - I swing my staff at the big cat's head
    - whack it
  means: attack leopard
  or: [attack leopard with staff]
- after: west
  say: quickly chew the healing herb
  means: use herb
- after: west
  say: I scramble back out of the cave as fast as I can
  means: flee
