"""A small world with containers, a surface, lights and a dark room."""

VAULT = """
title: The Vault
currencies: [{name: Money, coins: {Penny: 1}}]
items:
  - {name: Chest, holds: in, fixed: yes, key: Brass Key, description: Oak and iron.}
  - {name: Casket, holds: in, key: Tiny Key, value: 3, locked_text: The hasp holds fast.}
  - {name: Satchel, aliases: [bag], holds: in, state: open, value: 2}
  - {name: Basket, holds: in}
  - {name: Table, holds: on, fixed: yes}
  - {name: Lamp, light: yes, state: unlit, burns: 1 hour}
  - {name: Glowstone, light: yes}
  - {name: Brass Key}
  - {name: Tiny Key}
  - {name: Spoon, value: 1}
  - {name: Ruby Ring, description: Red as a coal.}
  - {name: Zither, actions: [{name: Strum the zither, text: Twang.}]}
  - {name: Penny}
player_items: [Satchel, Lamp, Spoon]
locations:
  - name: Hall
    description: Bare boards.
    exits: [{to: Cellar, direction: down}]
    items:
      - {item: Chest, contents: [Ruby Ring, {item: Penny, quantity: 9}]}
      - {item: Table, contents: [Brass Key, Basket]}
      - {item: Casket, contents: [Glowstone]}
  - name: Cellar
    dark: yes
    description: Barrels of quince line the walls.
    lore: Smugglers dug it.
    items: [Zither, Tiny Key]
    features: [{name: Mural, description: A kraken.}]
    actions:
      - {name: Tap the barrels, text: Hollow.}
      - {name: Grope along the wall, when: {dark: yes}, text: Slime.}
entities:
  - {name: Mara, home: Hall, trades: yes}
endings:
  - {name: Rich, text: Done., when: [{has: Ruby Ring}, {has: Zither}]}
"""
IN_THE_CHEST = ("ruby", "coal")
IN_THE_CELLAR = ("quince", "smugglers", "zither", "mural", "kraken", "barrels", "tiny")
