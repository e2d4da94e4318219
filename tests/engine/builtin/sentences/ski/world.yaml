id: last-lift
title: The Last Lift
intro: The chairlift has stopped, a skier is missing on the ridge, and you are the only patroller on duty.
dice: {system: 2d6}
stats: [{name: Warmth, start: 7, min: 0, max: 10}, {name: Strength, start: 3}, {name: Francs, start: 30, min: 0}]
currencies: [{name: Francs, stat: Francs}]
items:
  - {name: Shovel, description: A folding aluminium snow shovel.}
  - {name: Goggles, slots: Head, description: Orange and scratched.}
  - {name: Blanket, description: Thick red wool.}
  - {name: Fuse, description: A fat ceramic fuse.}
  - {name: Locker, holds: in, fixed: yes, state: closed, description: Dented green steel.}
  - {name: Hot cocoa, value: 4, uses: 1, effects: {stat: Warmth, amount: 2, timing: used}}
  - {name: Flare, value: 9, description: A red signal flare.}
  - {name: Ski wax, value: 6, description: Half a block.}
player_items: [Goggles, Ski wax]
entities:
  - name: Heidi
    home: Cafe
    description: The cafe owner, in a reindeer jumper.
    wares: [Hot cocoa, Flare]
    buys_at: 50
    topics: [{name: the missing skier, text: "“Luca. He went up at three, in yellow.”"}, {name: the weather, text: "“A blizzard by dark.”"}]
  - name: Urs
    home: Lift Station
    description: An old mechanic with frost in his beard.
    topics: [{name: the chairlift, text: "“Blown fuse. There's a spare in your locker.”"}, {name: avalanches, text: "“Keep off the cornice.”"}]
locations:
  - name: Patrol Hut
    description: A cold stove, a radio on the desk, and a piste map on the wall. The square is outside, to the north.
    features: [{name: stove, description: Laid with kindling.}, {name: radio, description: It hisses.}, {name: piste map, description: The ridge is marked in black.}]
    items: [Shovel, Blanket, {item: Locker, contents: [Fuse]}]
    exits: [{to: Village Square, direction: north}]
    actions: [{name: Light the stove, text: It roars., effects: {set: stove lit}}, {name: Radio the valley, text: "“No helicopter tonight.”", effects: {set: radioed}}]
  - name: Village Square
    description: A frozen fountain and a lopsided snowman. The cafe is east and the lift station north.
    features: [{name: fountain, description: Coins under ice.}, {name: snowman, description: He has lost his nose.}]
    exits: [{to: Cafe, direction: east}, {to: Lift Station, direction: north}]
    actions: [{name: Sound the siren, text: It wails over the roofs., effects: {set: siren}}]
  - {name: Cafe, description: Steamed windows and a cuckoo clock., features: [{name: cuckoo clock, description: Ten minutes fast.}]}
  - name: Lift Station
    description: Empty chairs swing from the cable. Ice coats the great wheel beside the fuse box. A track climbs to the ridge.
    features: [{name: fuse box, description: One socket is black.}, {name: wheel, description: Thick with ice.}]
    exits: [{to: Ridge, direction: up}]
    actions: [{name: Replace the fuse, when: {has: Fuse}, text: The motor hums., effects: [{take: Fuse}, {complete: Restart the lift}]}, {name: Chip the ice off the wheel, text: It falls in plates., effects: {set: chipped}}]
  - name: Ridge
    description: Wind, ski tracks, and a deep snowdrift with a pole sticking out.
    features: [{name: tracks, description: They end at the drift.}, {name: snowdrift, description: Freshly fallen.}]
    actions: [{name: Dig into the snowdrift, when: {has: Shovel}, text: A yellow sleeve! Luca is alive., effects: {complete: Find the skier}}, {name: Call out for Luca, text: A muffled groan answers., effects: {set: called}}]
objectives: [{name: Restart the lift, starts_open: true, hints: Look in the locker.}, {name: Find the skier, starts_open: true, hints: Take a shovel to the ridge.}]
