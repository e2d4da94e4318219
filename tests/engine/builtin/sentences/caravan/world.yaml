title: The Salt Road
dice: {system: 2d6}
combat: {health: Grit}
stats: [{name: Grit, start: 19, min: 0, max: 20}, {name: Thirst, start: 4, min: 0, max: 10}, {name: Renown, start: 7}]
slots: [Hand, Head]
bodies: [{name: Human, slots: {Hand: 1, Head: 1}}]
currencies: [{name: Dinars, coins: {Dinar: 1}}]
items:
  - Dinar
  - {name: Scimitar, slots: Hand, damage: 1d6, value: 12}
  - {name: Headscarf, slots: Head, value: 2}
  - {name: Waterskin, uses: 3, use_text: Warm but wet.}
  - {name: Date, uses: 1, value: 1}
  - {name: Silk Carpet, value: 20}
  - {name: Compass, value: 9}
  - {name: Sealed Scroll, description: For the Vizier alone.}
  - {name: Jade Idol, value: 30}
  - {name: Spyglass}
player_items: [Scimitar, Headscarf, Waterskin, Silk Carpet, Sealed Scroll, {item: Dinar, quantity: 31}]
objectives: [{name: Deliver the scroll, description: The Vizier waits beyond the gate., starts_open: yes, hints: Pay the toll.}]
locations:
  - name: Bazaar
    description: Awnings, spice and shouting. A snake charmer plays by the fountain.
    exits: [{to: Stables, direction: west}, {to: City Gate, direction: north}, {to: Oasis, direction: south-east}]
    features: {fountain: Tiled in blue., snake charmer: His cobra looks bored.}
    actions:
      - {name: Wash your face in the fountain, text: Bliss.}
      - {name: Tip the snake charmer, text: He nods., effects: {pay: 1}}
      - {name: Eavesdrop on the crowd, text: Bandits at the ruins.}
  - name: Stables
    description: Straw and flies.
    features: {trough: Dry., saddle: Red leather.}
    actions: [{name: Fill the trough, text: Six buckets.}]
  - name: City Gate
    description: A bronze gate in a mud wall.
    features: {gate: Shut., wall: Twenty feet.}
  - name: Oasis
    description: Palms lean over a green pool.
    exits: [{to: Ruined Temple, direction: east}]
    items: [{item: Date, quantity: 6}, Spyglass]
    features: {palms: Heavy with fruit., pool: Clear.}
    actions:
      - {name: Refill your waterskin, text: It swells.}
      - {name: Bathe in the pool, text: The dust floats off.}
      - {name: Pitch the tent, text: It stands at the third try.}
  - name: Ruined Temple
    items: [Jade Idol]
    creatures: [Bandit]
entities:
  - name: Zahra
    home: Bazaar
    description: A sharp-eyed merchant.
    greetings: Come, look!
    shrug: Who can say?
    wares: [Compass, Date]
    buys_at: 50
    topics: [{name: the road ahead, text: Three days of sand.}, {name: bandits, text: They hold the temple.}]
  - name: Camel
    role: creature
    home: Stables
    description: It looks down on you.
    actions: [{name: Saddle the camel, text: It groans.}, {name: Brush the camel, text: Dust flies.}]
  - name: Captain Idris
    home: City Gate
    description: A bored guard.
    greetings: Halt.
    shrug: Move along.
    topics: [{name: the Vizier, text: He sees nobody.}]
    actions:
      - {name: Pay the toll, text: He counts it twice., effects: [{pay: 5}, {set: paid}]}
      - {name: Show him the scroll, text: He salutes., effects: {set: shown}}
      - {name: Agree to hunt the bandits, text: Good., effects: {set: agreed}}
      - {name: Apologise for being late, text: Hmph.}
  - {name: Bandit, role: creature, attitude: attacks, stats: {Grit: 40}, fighter: {damage: "1"}}
