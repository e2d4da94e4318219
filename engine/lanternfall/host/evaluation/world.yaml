# The cases without dice start here.
format: 1
title: The Halfway House
intro: You have walked all day, and the inn's lamps are lit.
start: Taproom
dice: {system: none}
stats:
  - {name: Health, start: 6, min: 0, max: 10}
slots: [Head, Back]
bodies: [{name: Person, slots: [Head, Back]}]
currencies: [{name: Money, coins: {Copper: 1, Silver: 10}}]
items:
  - Copper
  - Silver
  - {name: Apple, value: 1}
  - {name: Bread, value: 2}
  - {name: Candle, value: 3}
  - {name: Sword, value: 400}
  - {name: Knife, value: 8}
  - {name: Cloak, slots: [Back]}
  - {name: Hat, slots: [Head]}
  - Lantern
  - Rope
  - Letter
  - Map
  - Fiddle
  - Iron Key
  - Ring
  - Diary
  - Medal
  - Flute
player_items:
  - {item: Copper, quantity: 15}
  - {item: Silver, quantity: 3}
  - {item: Apple, quantity: 3}
  - {item: Hat, equipped: true}
  - Cloak
  - Knife
  - Letter
entities:
  - name: Oda
    home: Taproom
    description: The innkeeper, floury to the elbows.
    wares: [Bread, Candle, Sword]
    buys_at: 50
    items: [Map]
    topics:
      - {name: the bridge, text: “Washed out since Tuesday.”, effects: [{set: asked}]}
  - name: Bram
    home: Taproom
    description: An old carter, steaming by the fire.
    items: [Fiddle]
  - name: Wren
    home: Stable
    description: The stable girl.
locations:
  - name: Taproom
    description: Low beams and long tables. A bell hangs over the bar.
    features: [hearth, barrel, clock, rug, window seat]
    exits:
      - {to: Stable, direction: east}
      - {to: Attic, direction: up}
      - {to: Cellar, direction: down}
    items:
      - Lantern
      - Rope
      - {item: Ring, concealment: undiscovered, placement: under the rug}
      - {item: Diary, concealment: undiscovered, placement: behind the clock}
      - {item: Medal, concealment: undiscovered, placement: in the cold ashes of the hearth}
      - {item: Flute, concealment: undiscovered, placement: inside the barrel}
    actions:
      - {name: Ring the bell, text: It clangs., effects: [{set: rang}]}
  - {name: Stable, description: Straw and warm horses.}
  - {name: Attic, description: Two cots under the slates., items: [Iron Key]}
  - {name: Cellar, description: Casks in the dark., gate: {item: Iron Key, locked_text: The hatch is locked.}}
