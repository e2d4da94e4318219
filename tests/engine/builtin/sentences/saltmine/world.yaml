id: under-whitecap
title: Under Whitecap
intro: The roof of the salt mine came down at noon. Everybody got out but Pim, the pony boy, and something has been heard moving in the lower workings.
dice: {system: 2d6, skills: [Might, Agility, Notice], search: Notice}
stats:
  - {name: Health, start: 14, min: 0, max: 18}
  - {name: Might, start: 3}
  - {name: Agility, start: 2}
  - {name: Notice, start: 2}
  - {name: Marks, start: 23, min: 0}
currencies: [{name: Marks, stat: Marks}]
combat: {health: Health, attack: Might, flee: Agility}
items:
  - {name: Pickaxe, slots: Hand, damage: 1d6, value: 8, description: The haft is polished by use.}
  - {name: Lantern, light: yes, state: unlit, value: 4, description: A miner's lantern with a wire guard.}
  - {name: Helmet, slots: Head, value: 5, description: Boiled leather.}
  - {name: Rope, value: 3, description: Forty feet of hemp.}
  - {name: Healing salve, value: 4, uses: 1, description: It smells of goose fat., effects: {stat: Health, amount: 4, timing: used}}
  - {name: Oatcake, value: 1, uses: 1, description: Hard as slate., effects: {stat: Health, amount: 1, timing: used}}
  - {name: Tool chest, holds: in, fixed: yes, key: Iron key, description: Company property.}
  - {name: Iron key, description: Its tag says TOOLS.}
  - {name: Blasting powder, description: "A waxed packet, with a fuse."}
  - {name: Rose crystal, value: 12, description: A fist of pink salt.}
player_items: [Lantern, Oatcake, Iron key]
entities:
  - name: Foreman Hedda
    aliases: [foreman]
    home: Pithead
    description: She is white with dust and hoarse from shouting.
    topics:
      - {name: Pim, text: "“He went back for the pony. East gallery, past the brine pool.”"}
      - {name: the cave-in, text: "“The props were sound. Something chewed them.”"}
      - {name: the crawler, text: "“Blind, and long as a cart. Hit it hard.”"}
  - name: Old Tobb
    home: Company Store
    description: A one-eyed storekeeper with a pencil behind each ear.
    wares: [Rope, Healing salve, Helmet]
    buys_at: 50
    topics:
      - {name: blasting powder, text: "“In the tool chest at the shaft bottom. Stand well back.”"}
      - {name: the shrine, text: "“The Salt Mother. We never pass her without a prayer.”"}
  - name: Salt crawler
    role: creature
    attitude: attacks
    description: A pale, plated thing with too many legs.
    stats: [{stat: Health, value: 9, max: 9}]
    fighter: {attack: 0, defence: Easy, damage: 1}
locations:
  - name: Pithead
    description: A great winding wheel stands over the shaft. Brass tags hang on the tally board, and the company store is to the west.
    features:
      - {name: tally board, description: "One tag is missing: number 31."}
      - {name: winding wheel, description: Its cable is slack. You will have to use the ladders.}
    items: [Pickaxe]
    exits: [{to: Company Store, direction: west}, {to: Shaft Bottom, direction: down}]
    actions:
      - {name: Call down the shaft, text: "Only your own voice comes back, and then a faint tapping."}
  - name: Company Store
    indoors: true
    description: Shelves of candles and boots, and a ledger as thick as a loaf.
    features:
      - {name: ledger, description: Everybody in the valley owes something.}
  - name: Shaft Bottom
    indoors: true
    description: Grey daylight falls on a shrine carved in the salt. An ore cart blocks half the track, and an air pipe runs along the wall beside a hand pump.
    features:
      - {name: shrine, description: A woman with a lamp in her lap.}
      - {name: ore cart, description: Heaped with salt rubble.}
      - {name: air pipe, description: It runs east into the dark.}
    items:
      - {item: Tool chest, contents: [Blasting powder]}
      - {item: Rose crystal, concealment: undiscovered, placement: in the ore cart, clue: Something glints pink in the ore cart.}
    exits: [{to: Brine Pool, direction: east}, {to: Old Workings, direction: north}]
    actions:
      - {name: Pray at the shrine, text: You feel less alone., effects: {change: Health, by: 1}}
      - {name: Tap on the pipe, text: Three taps answer. He is alive.}
      - {name: Work the air pump, text: Fresh air sighs away down the pipe., effects: {set: aired}}
      - {name: Push the cart aside, once: yes, text: It grinds into the siding.}
  - name: Old Workings
    indoors: true
    description: Gnawed props lean in the glow of pale fungus.
    features: [{name: props, description: The tooth marks are as wide as your hand.}]
    creatures: [Salt crawler]
  - name: Brine Pool
    indoors: true
    description: Still green water shines with its own light. A ledge leads round it to the east gallery.
    features: [{name: water, description: So salty that a dropped boot is floating on it.}]
    exits: [{to: East Gallery, direction: east}]
    actions:
      - {name: Taste the brine, text: You spit for some time.}
  - name: East Gallery
    indoors: true
    description: A wall of rubble fills the tunnel. Behind it a pony whinnies.
    features: [{name: rubble, description: Some of the blocks are as big as beds.}]
    actions:
      - {name: Dig through the rubble, check: {skill: Might, difficulty: Hard}, text: A small hand grips yours., effects: {complete: Rescue Pim}, failure: More slides down.}
      - {name: Blast the rubble, when: {has: Blasting powder}, otherwise: You have no powder., text: "When the dust settles, there is a gap.", effects: [{take: Blasting powder}, {complete: Rescue Pim}]}
objectives:
  - {name: Rescue Pim, starts_open: true, hints: Powder from the tool chest would clear the east gallery.}
endings:
  - {name: Daylight, when: [{objective: Rescue Pim}, {at: Pithead}], text: Pim hangs his tag back on the board.}
