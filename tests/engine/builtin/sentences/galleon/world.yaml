title: The Mutiny on the Marigold
dice: {system: 2d6}
combat: {health: Health}
stats: [{name: Health, start: 21, min: 0, max: 25}, {name: Morale, start: 6, min: 0, max: 10}, {name: Luck, start: 3}]
slots: [Hand, Head]
bodies: [{name: Human, slots: {Hand: 1, Head: 1}}]
currencies: [{name: Doubloons, coins: {Doubloon: 1}}]
items: [Doubloon, {name: Cutlass, slots: Hand, damage: 1d6}, {name: Tricorn, slots: Head, aliases: [hat]}, {name: Bottle of Rum, uses: 1, value: 3}, {name: Ship's Biscuit, uses: 1}, {name: Treasure Map, description: An X on a small island.}, Iron Key, {name: Sea Chest, holds: in, state: locked, key: Iron Key, fixed: yes}, Ruby, {name: Lantern, light: yes, state: unlit}, Mop]
player_items: [Cutlass, Ship's Biscuit, Iron Key, {item: Doubloon, quantity: 14}]
objectives: [{name: Free the captain, description: The mutineers have locked her in the brig., starts_open: yes, hints: Go below.}]
endings: [{name: Davy Jones, text: Down you go.}]
locations:
  - name: Main Deck
    description: Rigging creaks over a cannon and the ship's wheel. A plank juts over the side.
    exits: [{to: Captain's Cabin, direction: aft}, {to: Galley, direction: fore}, {to: Brig, direction: down}, {to: Crow's Nest, direction: up}]
    items: [Mop, Lantern]
    features: {cannon: Loaded., wheel: Lashed., plank: Springy., anchor: Down., sails: Furled.}
    actions:
      - {name: Fire the cannon, text: Boom.}
      - {name: Weigh anchor, once: yes, text: You heave the capstan round.}
      - {name: Swab the deck, text: It gleams.}
      - {name: Unfurl the sails, once: yes, text: They belly out.}
      - {name: Walk the plank, text: Splash., effects: {end: Davy Jones}}
  - name: Crow's Nest
    description: A barrel in the sky.
    features: {horizon: Hazy., flag: A skull.}
    actions: [{name: Scan the horizon, text: Land!}, {name: Lower the flag, text: It comes down in a heap.}]
  - name: Captain's Cabin
    indoors: yes
    description: A hammock, a chart table and a parrot.
    items: [Treasure Map, Tricorn, {item: Sea Chest, contents: [Ruby]}]
    features: {hammock: Frayed., chart table: Inky.}
    actions: [{name: Plot a course, text: Due south.}]
  - {name: Galley, indoors: yes, description: A stew pot and a lot of smoke., actions: [{name: Peel potatoes, text: Forty of them.}]}
  - {name: Brig, indoors: yes, creatures: [Mutineer]}
entities:
  - name: Parrot
    role: creature
    home: Captain's Cabin
    description: Green and rude.
    actions: [{name: Give the parrot a biscuit, when: {has: Ship's Biscuit}, text: Awk., effects: {take: Ship's Biscuit}}, {name: Teach the parrot a word, text: It learns a worse one.}]
  - name: One-Eyed Meg
    home: Galley
    description: The ship's cook.
    greetings: What.
    shrug: Bah.
    wares: [Bottle of Rum]
    topics: [{name: the mutiny, text: It was the bosun.}, {name: her eye, text: A gull.}, {name: the treasure, text: Cursed.}]
    actions: [{name: Challenge Meg to arm wrestling, text: You lose.}]
  - {name: Mutineer, role: creature, attitude: attacks, stats: {Health: 40}, fighter: {damage: "1"}}
