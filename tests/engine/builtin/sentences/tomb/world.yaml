title: The Jaguar Temple
dice: {system: 2d6}
combat: {health: Health}
stats: [{name: Health, start: 14, min: 0, max: 16}, {name: Stamina, start: 8, min: 0, max: 9}]
slots: [Hand, Head]
bodies: [{name: Human, slots: {Hand: 1, Head: 1}}]
currencies: [{name: Pesos, coins: {Peso: 1}}]
items: [Peso, {name: Machete, slots: Hand, damage: 1d6}, {name: Fedora, slots: Head, aliases: [hat]}, {name: Canteen, uses: 2}, {name: Rope, value: 6}, {name: Antidote, uses: 1, value: 9}, Stone Disc, {name: Golden Mask}, {name: Field Journal, description: Sun then moon.}, {name: Mango, uses: 1}]
player_items: [Machete, Fedora, Canteen, Field Journal, {item: Peso, quantity: 25}]
objectives: [{name: Recover the golden mask, starts_open: yes, hints: Enter the temple.}]
locations:
  - name: River Camp
    description: A canoe, a smoking fire and a wall of jungle.
    exits: [{to: Jungle Trail, direction: north}]
    items: [{item: Mango, quantity: 3}]
    features: {canoe: Half full of water., fire: Smoky.}
    actions: [{name: Bail out the canoe, text: Dry.}, {name: Put out the fire, text: Hiss.}]
  - name: Jungle Trail
    description: Vines hang over a ravine. Monkeys shriek.
    exits: [{to: Temple Steps, direction: north}]
    features: {vines: Strong., ravine: Deep., monkeys: Rude.}
    actions: [{name: Swing across on a vine, text: And back.}, {name: Mark a tree, text: You cut a notch.}]
  - name: Temple Steps
    description: A stone jaguar, a round socket and rows of glyphs.
    exits: [{to: Inner Sanctum, direction: in}]
    items: [Stone Disc]
    features: {jaguar: Jade eyes., socket: Round., glyphs: Mossy.}
    actions:
      - {name: Place the disc in the socket, when: {has: Stone Disc}, text: It fits., effects: {set: disc}}
      - {name: Translate the glyphs, text: Go away.}
      - {name: Press the jaguar's eyes, text: Click.}
  - {name: Inner Sanctum, items: [Golden Mask], creatures: [Giant Snake]}
entities:
  - name: Mateo
    home: River Camp
    description: Your guide.
    greetings: Senor.
    shrug: Who knows.
    wares: [Rope, Antidote]
    topics: [{name: the curse, text: Nobody returns.}, {name: the last expedition, text: Five went in.}, {name: snakes, text: Many.}]
  - {name: Giant Snake, role: creature, attitude: attacks, stats: {Health: 40}, fighter: {damage: "1"}}
