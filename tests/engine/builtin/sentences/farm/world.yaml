id: flood-farm
title: Before the Water
intro: The river is rising. Your aunt needs the sheep moved and the dyke mended before night.
dice: {system: 2d6, skills: [Brawl, Run]}
combat: {health: Health, attack: Brawl, flee: Run}
stats: [{name: Health, start: 10, min: 0, max: 13}, {name: Grit, start: 2}, {name: Shillings, start: 16, min: 0}]
currencies: [{name: Shillings, stat: Shillings}]
items:
  - {name: Pitchfork, slots: Hand, damage: 1d4, description: Two tines.}
  - {name: Boots, slots: Feet, description: Tall and green.}
  - {name: Sandbag, description: Very heavy.}
  - {name: Egg, value: 2, description: Brown and warm.}
  - {name: Whistle, value: 4, description: Tin.}
  - {name: Pork pie, value: 3, uses: 1, effects: {stat: Health, amount: 2, timing: used}}
  - {name: Raincoat, value: 9, slots: Back, description: Yellow oilskin.}
  - {name: Horseshoe, description: Lucky.}
player_items: [Whistle, Egg]
entities:
  - name: Aunt Nell
    home: Farmyard
    description: Sleeves rolled and hair dripping.
    topics: [{name: the flood, text: "“Worst in years. Sandbag the dyke.”"}, {name: the sheep, text: "“Drive them up the hill.”"}]
  - name: Jory
    home: Lane
    description: A pedlar with a handcart.
    wares: [Pork pie, Raincoat]
    buys_at: 50
    topics: [{name: the bridge, text: "“Washed away.”"}, {name: the wild dog, text: "“It lairs in the copse.”"}]
  - {name: Wild dog, role: creature, attitude: attacks, description: Lean and snarling., stats: [{stat: Health, value: 8, max: 8}], fighter: {attack: 0, defence: Moderate, damage: 1}}
locations:
  - name: Farmyard
    description: Hens fuss round a henhouse and a well. The barn is west, the lane east and the meadow south.
    features: [{name: well, description: Nearly brimming.}, {name: henhouse, description: On stilts.}]
    items: [Boots]
    exits: [{to: Barn, direction: west}, {to: Lane, direction: east}, {to: Meadow, direction: south}]
    actions: [{name: Feed the hens, text: They squabble., effects: {set: fed}}, {name: Draw water from the well, text: A full pail., effects: {set: drawn}}]
  - name: Barn
    description: A cow lows beside the hay and an old tractor.
    features: [{name: hay, description: Sweet and dry.}, {name: tractor, description: Mostly rust.}]
    items: [Pitchfork, Sandbag, {item: Horseshoe, concealment: undiscovered, placement: in the hay, clue: Metal gleams in the hay.}]
    actions: [{name: Milk the cow, text: She sighs., effects: {set: milked}}, {name: Start the tractor, text: It coughs and dies., effects: {set: tried}}]
  - name: Lane
    description: Puddles and a signpost. A copse lies north.
    features: [{name: signpost, description: Market 3 miles.}]
    exits: [{to: Copse, direction: north}]
  - {name: Copse, description: Dripping alders., creatures: [{entity: Wild dog}]}
  - name: Meadow
    description: Sheep huddle below the hill. Water spurts through a gap in the dyke.
    features: [{name: dyke, description: The gap is widening.}]
    actions: [{name: Plug the gap, when: {has: Sandbag}, text: It holds., effects: [{take: Sandbag}, {complete: Mend the dyke}]}, {name: Herd the sheep uphill, text: Up they trot., effects: {complete: Save the sheep}}]
objectives: [{name: Mend the dyke, starts_open: true, hints: There is a sandbag in the barn.}, {name: Save the sheep, starts_open: true, hints: They are in the meadow.}]
