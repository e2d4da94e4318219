title: The Silent Peak
dice: {system: 2d6}
combat: {health: Health}
stats: [{name: Health, start: 17, min: 0, max: 20}, {name: Warmth, start: 6, min: 0, max: 10}, {name: Faith, start: 3}]
slots: [Hand, Body]
bodies: [{name: Human, slots: {Hand: 1, Body: 1}}]
currencies: [{name: Silver, coins: {Silver Coin: 1}}]
items: [Silver Coin, {name: Walking Staff, slots: Hand, damage: 1d4}, {name: Fur Coat, slots: Body, value: 8}, {name: Incense, value: 1}, {name: Barley Bread, uses: 1}, {name: Prayer Beads}, {name: Old Scroll, description: The abbot's last poem.}, {name: Bronze Key}, {name: Healing Herb, uses: 1}, Firewood, {name: Lotus Gem}]
player_items: [Walking Staff, Barley Bread, Healing Herb, Prayer Beads, {item: Silver Coin, quantity: 11}]
objectives: [{name: Find the lost relic, description: The Lotus Gem was taken from the shrine., starts_open: yes, hints: Ask the abbot.}]
endings: [{name: A Quiet Life, text: They shave your head.}]
locations:
  - name: Mountain Pass
    description: Snow, a cairn, and a rope bridge over a gorge. Prayer flags snap.
    exits: [{to: Courtyard, direction: north}, {to: Ice Cave, direction: west}]
    items: [Firewood]
    features: {cairn: Every traveller adds a stone., rope bridge: One rope is frayed., prayer flags: Faded., tracks: Large paws.}
    actions:
      - {name: Add a stone to the cairn, text: It balances.}
      - {name: Repair the bridge, once: yes, text: You splice the frayed rope.}
      - {name: Build a campfire, when: {has: Firewood}, otherwise: You have no wood., text: Warmth at last.}
  - name: Courtyard
    description: A frozen pond, a great bell and a row of prayer wheels.
    exits: [{to: Shrine, direction: north}, {to: Scriptorium, direction: east}]
    features: {pond: Carp under the ice., great bell: Green bronze., prayer wheels: Nine.}
    actions:
      - {name: Spin the prayer wheels, text: They rattle round.}
      - {name: Break the ice on the pond, text: The carp rise.}
      - {name: Sweep the snow, text: A path appears.}
  - name: Shrine
    indoors: yes
    description: A golden statue with an empty socket in its brow. Candles gutter on the altar.
    features: {statue: Serene., altar: Wax and ash., candles: Half are out., mural: A beast carries a star into a cave.}
    actions:
      - {name: Meditate before the statue, text: Your breath slows., effects: {change: Faith, by: 1}}
      - {name: Light a candle, text: One more flame.}
      - {name: Leave an offering, text: Clink., effects: {pay: 1}}
  - name: Scriptorium
    indoors: yes
    description: Desks, ink and shelves of scrolls.
    items: [Old Scroll, {item: Bronze Key, concealment: undiscovered, placement: behind the shelves}]
    features: {shelves: Dusty., desk: Ink-stained.}
    actions: [{name: Practise calligraphy, text: Your brush wobbles.}]
  - {name: Ice Cave, items: [Lotus Gem], creatures: [Snow Leopard]}
entities:
  - name: Brother Tenzin
    home: Courtyard
    description: A young monk with a tray of goods.
    greetings: Peace.
    shrug: I do not know.
    wares: [Fur Coat, Incense]
    topics: [{name: the monastery, text: Nine hundred years old.}, {name: the theft, text: Three nights ago.}, {name: the beast, text: It lives in the cave.}]
  - name: Abbot Norbu
    home: Shrine
    description: A tiny old man.
    greetings: Sit.
    shrug: Hm.
    topics: [{name: the relic, text: It keeps the winter out.}, {name: the meaning of life, text: Soup.}]
    actions:
      - {name: Ask for a blessing, text: He touches your brow.}
      - {name: Promise to find the gem, text: He nods., effects: {set: sworn}}
      - {name: Join the order, text: Welcome., effects: {end: A Quiet Life}}
  - {name: Snow Leopard, role: creature, attitude: attacks, stats: {Health: 40}, fighter: {damage: "1"}}
