id: mouse-errand
title: A Mouse's Errand
intro: You are a young mouse. Your sister has a fever, and only a strawberry from the greenhouse will tempt her to eat.
dice: {system: 2d6, skills: [Scrap, Scurry]}
combat: {health: Health, attack: Scrap, flee: Scurry}
stats: [{name: Health, start: 9, min: 0, max: 12}, {name: Courage, start: 2}, {name: Seeds, start: 18, min: 0}]
currencies: [{name: Seeds, stat: Seeds}]
items:
  - {name: Needle, slots: Hand, damage: 1d4, description: As long as you are.}
  - {name: Thimble, slots: Head, value: 6, description: A fine helmet.}
  - {name: Thread, value: 3, description: Red cotton.}
  - {name: Cheese, value: 2, uses: 1, effects: {stat: Health, amount: 2, timing: used}}
  - {name: Button, value: 8, description: Mother-of-pearl.}
  - {name: Matchbox, holds: in, fixed: yes, state: closed, description: The family cupboard.}
  - {name: Scarf, slots: Neck, description: Knitted from fluff.}
  - {name: Strawberry, description: Enormous.}
  - {name: Acorn, description: Glossy.}
player_items: [Button, Cheese]
entities:
  - name: Grandpa Burr
    home: Burrow
    description: A grey old mouse.
    topics: [{name: the greenhouse, text: "“North of the lawn.”"}, {name: the spider, text: "“She lives in the drain. Go armed.”"}]
  - name: Mudge
    home: Pond
    description: A toad who keeps a stall.
    wares: [Thimble, Thread]
    buys_at: 50
    topics: [{name: the cat, text: "“Asleep till dusk.”"}, {name: strawberries, text: "“Gnaw the stalk.”"}]
  - {name: Spider, role: creature, attitude: attacks, description: Far too many knees., stats: [{stat: Health, value: 8, max: 8}], fighter: {attack: 0, defence: Moderate, damage: 1}}
locations:
  - name: Burrow
    description: Your sister Tansy shivers in a moss bed under a postage stamp portrait. A tunnel leads up to the lawn.
    features: [{name: portrait, description: A queen in profile.}, {name: bed, description: Soft moss.}]
    items: [Needle, {item: Matchbox, contents: [Scarf]}]
    exits: [{to: Lawn, direction: up}]
    actions: [{name: Sing to Tansy, text: She smiles., effects: {set: sung}}]
  - name: Lawn
    description: A garden gnome looms over a dandelion. The pond is west, the greenhouse north and a drain east.
    features: [{name: gnome, description: He never blinks.}, {name: dandelion, description: Gone to seed.}]
    items: [Acorn]
    exits: [{to: Pond, direction: west}, {to: Greenhouse, direction: north}, {to: Drain, direction: east}]
    actions: [{name: Climb the gnome, text: You can see the whole world., effects: {set: climbed}}, {name: Shake the dandelion, text: Seeds drift down., effects: {change: Seeds, by: 1}}]
  - name: Pond
    description: Reeds and lily pads.
    features: [{name: reeds, description: Tall as towers.}]
    actions: [{name: Drink from the pond, text: Cool and green., effects: {set: drank}}]
  - {name: Drain, description: Webs everywhere., creatures: [{entity: Spider}]}
  - name: Greenhouse
    description: A strawberry hangs by its stalk above the flowerpots. A baited mousetrap waits nearby.
    features: [{name: mousetrap, description: Cruel wire.}, {name: flowerpots, description: Cracked.}]
    actions: [{name: Gnaw through the stalk, text: It drops., effects: [{give: Strawberry}, {complete: Fetch a strawberry}]}, {name: Spring the mousetrap, text: Snap! Safe now., effects: {set: sprung}}]
objectives: [{name: Fetch a strawberry, starts_open: true, hints: Go to the greenhouse.}]
