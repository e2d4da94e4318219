id: ghost-orchid
title: The Ghost Orchid
intro: You have one day left to photograph the ghost orchid before the boat goes downriver.
dice: {system: 2d6, skills: [Fight, Run]}
combat: {health: Health, attack: Fight, flee: Run}
stats: [{name: Health, start: 11, min: 0, max: 14}, {name: Wits, start: 2}, {name: Pesos, start: 40, min: 0}]
currencies: [{name: Pesos, stat: Pesos}]
items:
  - {name: Machete, slots: Hand, damage: 1d4, description: Newly sharpened.}
  - {name: Camera, description: Six frames left.}
  - {name: Compass, value: 20, description: Brass.}
  - {name: Journal, description: "The last entry says: behind the falls."}
  - {name: Rope, value: 12, description: Twenty metres.}
  - {name: Mango, value: 2, uses: 1, effects: {stat: Health, amount: 1, timing: used}}
  - {name: Bandage, value: 5, uses: 1, effects: {stat: Health, amount: 3, timing: used}}
  - {name: Feather, description: Scarlet.}
player_items: [Camera, Compass, Bandage]
entities:
  - name: Doctor Reyes
    home: Camp
    description: A botanist with her ankle in a splint.
    topics: [{name: the orchid, text: "“It likes spray.”"}, {name: her ankle, text: "“I met a boar.”"}]
  - name: Tomas
    home: Landing
    description: The boatman, selling from his canoe.
    wares: [Rope, Mango]
    buys_at: 50
    topics: [{name: the river, text: "“Rising fast.”"}, {name: the waterfall, text: "“North past the trail.”"}]
  - {name: Boar, role: creature, attitude: attacks, description: All tusks., stats: [{stat: Health, value: 9, max: 9}], fighter: {attack: 0, defence: Moderate, damage: 1}}
locations:
  - name: Camp
    description: A hammock, a specimen table and a kettle over the embers. The landing is south and a trail leads north.
    features: [{name: hammock, description: Mildewed.}, {name: specimen table, description: Pressed ferns.}]
    items: [Machete, Journal]
    exits: [{to: Landing, direction: south}, {to: Trail, direction: north}]
    actions: [{name: Boil some water, text: The kettle sings., effects: {set: boiled}}]
  - name: Landing
    description: A jetty in brown water. The canoe is shipping water.
    features: [{name: canoe, description: One hollowed log.}]
    actions: [{name: Bail out the canoe, text: Tomas nods thanks., effects: {set: bailed}}]
  - name: Trail
    description: Vines hang over a carved stone beneath a huge fig tree. Water roars to the north, and a wallow lies east.
    features: [{name: carved stone, description: A jaguar's face.}, {name: fig tree, description: Easy footholds.}]
    items: [Feather]
    exits: [{to: Waterfall, direction: north}, {to: Wallow, direction: east}]
    actions: [{name: Cut the vines, when: {has: Machete}, text: They fall away., effects: {set: cut}}, {name: Climb the fig tree, text: You see white petals by the falls., effects: {set: climbed}}]
  - {name: Wallow, description: Churned mud., creatures: [{entity: Boar}]}
  - name: Waterfall
    description: A white orchid clings to the rocks above a green pool.
    features: [{name: orchid, description: Pale as paper.}, {name: rocks, description: Slick.}]
    actions: [{name: Photograph the orchid, when: {has: Camera}, text: Click., effects: {complete: Record the orchid}}, {name: Swim in the pool, text: Gloriously cold., effects: {set: swam}}]
objectives: [{name: Record the orchid, starts_open: true, hints: Go north to the waterfall.}]
