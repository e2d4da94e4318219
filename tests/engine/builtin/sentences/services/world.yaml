id: last-services
title: Last Services for 90 Miles
intro: Eleven years after the lights went out, your pickup coughs to a halt at a ruined motorway service station. It needs a battery and fuel if you are to reach the coast.
dice: {system: d20, skills: [Fight, Mechanics, Scavenge, Sprint], search: Scavenge}
stats:
  - {name: Health, start: 15, min: 0, max: 20}
  - {name: Fight, start: 3}
  - {name: Mechanics, start: 4}
  - {name: Scavenge, start: 5}
  - {name: Sprint, start: 2}
  - {name: Tokens, start: 28, min: 0}
currencies: [{name: Tokens, stat: Tokens}]
combat: {health: Health, attack: Fight, flee: Sprint}
items:
  - {name: Crowbar, slots: Hand, damage: 1d6, value: 6, description: Red paint and old dents.}
  - {name: Hunting knife, slots: Hand, damage: 1d4, value: 8, description: Sharpened thin.}
  - {name: Road map, value: 2, description: The coast road is marked in biro.}
  - {name: Canteen, uses: 3, description: Half full of rainwater., effects: {stat: Health, amount: 1, timing: used}}
  - {name: Bandage, value: 3, uses: 1, description: Boiled and rolled., effects: {stat: Health, amount: 4, timing: used}}
  - {name: Tinned peaches, value: 4, uses: 1, description: The label is long gone., effects: {stat: Health, amount: 2, timing: used}}
  - {name: Hose, value: 2, description: Two yards of green rubber.}
  - {name: Jerry can, description: "Twenty litres, army green."}
  - {name: Battery, description: Heavy and still holding a charge.}
  - {name: Locker, holds: in, fixed: yes, state: closed, description: A dented steel staff locker.}
  - {name: Leather jacket, slots: Body, value: 10, description: Scuffed at the elbows.}
  - {name: Wedding ring, value: 14, description: Somebody hid it well.}
player_items: [{item: Hunting knife, equipped: true}, Road map, Canteen]
entities:
  - name: Mags
    home: Food Court
    description: A trader in a welder's apron, who lives behind the burger counter.
    wares: [Bandage, Tinned peaches, Hose]
    buys_at: 50
    topics:
      - {name: fuel, text: "“The tanker's got dregs in it. You'll want a hose.”"}
      - {name: batteries, text: "“Try the locker in the workshop.”"}
      - {name: the coast, text: "“They say there are boats. Nobody comes back to complain.”"}
  - name: Sparrow
    aliases: [lookout]
    home: Footbridge
    description: A girl of twelve, wrapped in a foil blanket, keeping lookout.
    topics:
      - {name: the raider, text: "“He sleeps in the lorry park. His gang left him behind.”"}
      - {name: her parents, text: "“They went to look at the sea.”"}
  - name: Raider
    attitude: attacks
    description: A gaunt man in tyre armour, with a length of chain.
    stats: [{stat: Health, value: 10, max: 10}]
    fighter: {attack: 0, defence: Easy, damage: 1}
locations:
  - name: Forecourt
    description: Your pickup stands among dead pumps, near a jackknifed tanker. The food court is to the north and a workshop to the east, and steps go up to a footbridge.
    features:
      - {name: pickup, aliases: [truck], description: More rust than blue.}
      - {name: pumps, description: Dry for a decade.}
      - {name: tanker, description: It sloshes faintly when you kick it.}
    items: [Jerry can]
    exits: [{to: Food Court, direction: north}, {to: Workshop, direction: east}, {to: Footbridge, direction: up}]
    actions:
      - {name: Siphon the tanker, when: {has: Hose}, otherwise: You need a hose., text: You spit diesel and fill the tank., effects: [{set: fuelled}, {complete: Find fuel}]}
      - {name: Fit the battery, when: {has: Battery}, otherwise: You have no battery., text: The dashboard glows., effects: [{take: Battery}, {set: powered}, {complete: Find a battery}]}
      - {name: Start the engine, when: [fuelled, powered], otherwise: Nothing. It needs fuel and a battery., text: It catches on the third try., effects: {end: The Coast Road}}
  - name: Food Court
    indoors: true
    description: Plastic tables, a fire in an oil drum, and one unbroken vending machine.
    features:
      - {name: vending machine, description: A single bag of crisps hangs from its spiral.}
      - {name: tables, description: Bolted down and carved with names.}
    items:
      - {item: Wedding ring, concealment: undiscovered, placement: taped under the tables, clue: A strip of tape hangs from one of the tables.}
    actions:
      - {name: Shake the vending machine, text: The crisps sway and stay.}
      - {name: Warm yourself at the fire, text: The feeling comes back to your fingers., effects: {change: Health, by: 1}}
  - name: Workshop
    indoors: true
    description: A broken radio sits on the workbench, under a calendar stopped at March. The back door leads to the lorry park.
    features:
      - {name: calendar, description: Somebody crossed off the days until the ninth.}
      - {name: workbench, description: Black with oil.}
    items: [Crowbar, {item: Locker, contents: [Battery, Leather jacket]}]
    exits: [{to: Lorry Park, direction: east}]
    actions:
      - {name: Repair the radio, check: {skill: Mechanics, difficulty: Moderate}, text: A voice is reading out tide times., failure: Only static.}
  - name: Footbridge
    description: A windy walkway over six empty lanes. Graffiti covers the parapet.
    features:
      - {name: graffiti, description: KEEP GOING WEST.}
    actions:
      - {name: Scan the horizon, text: "Smoke to the east, and a bright line to the west that may be the sea."}
  - name: Lorry Park
    description: Rows of gutted trailers.
    features: [{name: trailers, description: Stripped long ago.}]
    creatures: [Raider]
objectives:
  - {name: Find fuel, starts_open: true, hints: Buy a hose from Mags and siphon the tanker.}
  - {name: Find a battery, starts_open: true, hints: Look in the workshop locker.}
endings:
  - {name: The Coast Road, text: You drive west with the windows down.}
