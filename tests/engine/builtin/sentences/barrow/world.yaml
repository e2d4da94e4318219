title: The Barrow of Hallow Fen
dice: {system: 2d6}
combat: {health: Health}
stats:
  - {name: Health, start: 37, min: 0, max: 40}
  - {name: Mana, start: 6, min: 0, max: 9}
  - {name: Strength, start: 2}
slots: [Hand, Body, Neck]
bodies: [{name: Human, slots: {Hand: 2, Body: 1, Neck: 1}}]
currencies: [{name: Gold, coins: {Gold Piece: 1}}]
items:
  - Gold Piece
  - {name: Longsword, slots: Hand, damage: 1d6, value: 10, description: A plain steel blade.}
  - {name: Travelling Cloak, slots: Body, value: 4, description: Grey wool.}
  - {name: Healing Draught, uses: 1, value: 5, description: A red potion in a vial., use_text: Warmth spreads.}
  - {name: Coil of Rope, value: 3, description: Thirty feet of hemp.}
  - {name: Wooden Shield, slots: Hand, value: 7}
  - {name: Rusty Key, description: Orange with age.}
  - {name: Bone Flute, description: It has five holes.}
  - {name: Mutton Pie, uses: 1, value: 1}
  - {name: Silver Locket, slots: Neck, description: It holds a curl of hair.}
  - {name: Torn Map, description: It shows a barrow east of the village.}
  - {name: Garnet Ring}
player_items: [Longsword, Travelling Cloak, Healing Draught, Mutton Pie, {item: Gold Piece, quantity: 23}]
objectives:
  - {name: Find the missing shepherd, description: Wat went out to the barrow and never came back., starts_open: yes, hints: Ask at the inn.}
endings: [{name: The King Wakes, text: The fen shakes.}]
locations:
  - name: Village Green
    description: Geese graze round a well. The inn is north, the smithy west, and a causeway runs east.
    exits:
      - {to: The Drowned Duck, direction: north}
      - {to: Smithy, direction: west}
      - {to: Fen Causeway, direction: east}
    items: [Torn Map]
    features:
      well: Deep and mossy, with a bucket on a chain.
      notice board: A reward is offered for news of Wat.
      shrine: A stone saint with no nose.
    actions:
      - {name: Draw water from the well, text: You wind up the bucket and drink.}
      - {name: Pray at the shrine, text: You kneel and feel calmer.}
      - {name: Toss a coin into the well, text: Plink., effects: {pay: 1}}
  - name: The Drowned Duck
    aliases: [inn]
    indoors: yes
    description: Low beams and a peat fire.
    features: {fire: It smokes., dartboard: Full of holes.}
    actions:
      - {name: Warm yourself by the fire, text: Your boots steam.}
      - {name: Play darts, text: You throw three and hit the wall twice.}
      - {name: Rent a room, text: You sleep well., effects: {pay: 2}}
  - name: Smithy
    description: Hot and loud.
    features: {anvil: Scarred., bellows: Leather and oak.}
    actions:
      - {name: Pump the bellows, text: The coals roar.}
  - name: Fen Causeway
    description: Planks over black water. Reeds hiss.
    exits: [{to: Barrow Mouth, direction: east}]
    items: [Bone Flute, {item: Rusty Key, concealment: undiscovered, placement: in the reeds, clue: Something gleams in the reeds.}]
    features: {reeds: Taller than you., heron: It stands on one leg.}
  - name: Barrow Mouth
    description: A slab of stone blocks the way down. Runes run round the lintel, and ivy hangs over all.
    exits: [{to: Burial Chamber, direction: down, when: slab moved, locked_text: The slab is in the way.}]
    features: {slab: Granite., runes: Worn and angular., ivy: Thick as a curtain., brazier: Cold ashes.}
    actions:
      - {name: Push the slab aside, once: yes, text: You heave and it grinds away., effects: {set: slab moved}}
      - {name: Decipher the runes, text: "They say: let him sleep."}
      - {name: Cut away the ivy, once: yes, text: You hack it down.}
      - {name: Light the brazier, once: yes, text: Flames leap.}
      - {name: Knock on the lintel, suggested: no, text: Something knocks back., effects: {set: knocked}}
  - name: Burial Chamber
    description: A king lies on a bier, with a horn beside him.
    exits: [{to: Bone Pit, direction: north}]
    items: [Silver Locket, {item: Garnet Ring, concealment: undiscovered, placement: under the bier}]
    features: {bier: Black stone., horn: Banded with gold., king: Dry as paper.}
    actions:
      - {name: Blow the horn, text: The note goes on and on., effects: {end: The King Wakes}}
      - {name: Bow to the king, text: It seems only polite.}
  - name: Bone Pit
    creatures: [Skeleton]
entities:
  - name: Hesper
    home: The Drowned Duck
    description: The innkeeper, a broad woman with floury arms.
    greetings: What will it be?
    shrug: Could not tell you.
    topics:
      - {name: the missing shepherd, text: Wat went east on Tuesday.}
      - {name: the barrow, text: Keep out of it.}
      - {name: rumours, text: Lights on the fen.}
  - name: Dunstan
    home: Smithy
    description: The blacksmith, an old man with one eyebrow.
    greetings: Mind the sparks.
    shrug: Hm.
    wares: [Coil of Rope, Wooden Shield]
    topics: [{name: his daughter, text: She was to marry Wat.}, {name: work, text: Too many horseshoes.}]
    actions: [{name: Have your sword sharpened, text: It sings on the wheel., effects: {set: sharp}}]
  - name: Stray Dog
    role: creature
    home: Fen Causeway
    description: A thin collie.
    actions:
      - {name: Feed the dog, when: {has: Mutton Pie}, text: It wolfs the pie., effects: {take: Mutton Pie}}
      - {name: Pet the dog, text: Its tail thumps.}
  - {name: Skeleton, role: creature, attitude: attacks, stats: {Health: 30}, fighter: {damage: "1"}}
