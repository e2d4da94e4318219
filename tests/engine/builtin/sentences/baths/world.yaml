id: senators-ring
title: The Senator's Ring
intro: You are an attendant at the baths of Ostia. A senator has lost his ring, and the water is going cold.
dice: {system: 2d6}
stats: [{name: Stamina, start: 6, min: 0, max: 9}, {name: Charm, start: 3}, {name: Denarii, start: 15, min: 0}]
currencies: [{name: Denarii, stat: Denarii}]
items:
  - {name: Towel, description: Egyptian linen.}
  - {name: Sandals, slots: Feet, description: Wooden-soled.}
  - {name: Comb, value: 4, description: Carved bone.}
  - {name: Olive oil, value: 3, description: A small flask.}
  - {name: Honey cake, value: 2, uses: 1, effects: {stat: Stamina, amount: 2, timing: used}}
  - {name: Signet ring, description: An eagle in gold.}
  - {name: Basket, holds: in, fixed: yes, description: For laundry.}
  - {name: Wax tablet, description: It lists gambling debts.}
  - {name: Firewood, description: Split oak.}
player_items: [Sandals, Comb]
entities:
  - name: Livia
    home: Courtyard
    description: A stallholder with quick eyes.
    wares: [Olive oil, Honey cake]
    buys_at: 50
    topics: [{name: the senator, text: "“Owes everybody.”"}, {name: gossip, text: "“The stoker sleeps all day.”"}]
  - name: Senator Galba
    home: Hot Room
    description: Pink and indignant.
    topics: [{name: the ring, text: "“I had it when I undressed.”"}, {name: the emperor, text: "“A dear friend.”"}]
locations:
  - name: Courtyard
    description: A sundial and a statue of Neptune, with a little altar. The changing room is north, and steps lead down to the furnace room.
    features: [{name: statue, aliases: [Neptune], description: His trident is chipped.}, {name: sundial, description: Past noon.}]
    items: [Firewood]
    exits: [{to: Changing Room, direction: north}, {to: Furnace Room, direction: down}]
    actions: [{name: Pray to Neptune, text: You feel heard., effects: {set: prayed}}]
  - name: Changing Room
    description: Stone benches, graffiti, crumpled togas and a wet floor. The hot room is east.
    features: [{name: benches, description: Worn smooth.}, {name: graffiti, description: Marcus was here.}]
    items: [Towel, {item: Basket, contents: [Wax tablet]}, {item: Signet ring, concealment: undiscovered, placement: under the benches, clue: Something glints low down.}]
    exits: [{to: Hot Room, direction: east}]
    actions: [{name: Mop the floor, text: It gleams., effects: {set: mopped}}, {name: Fold the togas, text: A neat pile., effects: {set: folded}}]
  - name: Hot Room
    description: A mosaic of dolphins under a tepid pool.
    features: [{name: mosaic, description: One dolphin squints.}]
    actions: [{name: Massage the senator, text: He groans happily., effects: {set: massaged}}, {name: Dive into the pool, text: Only a hairpin down here., effects: {set: dived}}]
  - name: Furnace Room
    description: The furnace is nearly out. Great bellows lie beside a heap of ash.
    features: [{name: ash, description: Still warm.}]
    actions: [{name: Stoke the furnace, when: {has: Firewood}, text: Flames leap., effects: [{take: Firewood}, {complete: Heat the water}]}, {name: Pump the bellows, text: Sparks fly., effects: {set: pumped}}]
objectives: [{name: Heat the water, starts_open: true, hints: Carry firewood down.}, {name: Find the ring, starts_open: true, hints: Search the benches.}]
rules: [{name: Found it, trigger: gain, item: Signet ring, effects: {complete: Find the ring}}]
