id: opening-night
title: Opening Night
intro: You are the new stagehand at the Regal. The curtain rises in an hour, the leading lady has lost her script, and the stage is not ready.
dice: {system: 2d6}
stats: [{name: Nerve, start: 4, min: 0, max: 8}, {name: Muscle, start: 3}, {name: Dollars, start: 25, min: 0}]
currencies: [{name: Dollars, stat: Dollars}]
items:
  - {name: Hammer, description: Paint-spattered.}
  - {name: Gloves, slots: Hand, description: Stiff leather.}
  - {name: Iron key, description: Labelled PROPS.}
  - {name: Prop chest, holds: in, fixed: yes, key: Iron key, description: Iron-bound.}
  - {name: Script, description: Her lines are underlined.}
  - {name: Crown, slots: Head, description: Gilded cardboard.}
  - {name: Roses, value: 8, description: A dozen.}
  - {name: Lemonade, value: 3, uses: 1, effects: {stat: Nerve, amount: 2, timing: used}}
  - {name: Programme, value: 1, description: The Winter Queen in three acts.}
  - {name: Flashlight, light: yes, state: unlit}
player_items: [Gloves, Iron key, Flashlight]
entities:
  - name: Dot
    home: Foyer
    description: She runs the kiosk.
    wares: [Roses, Lemonade, Programme]
    topics: [{name: the ghost, text: "“Row F, most Fridays.”"}, {name: ticket sales, text: "“A full house.”"}]
  - name: Vivian
    home: Dressing Room
    description: The leading actress, pacing.
    topics: [{name: the script, text: "“Some fool packed it with the props.”"}, {name: the director, text: "“A tyrant, darling.”"}]
locations:
  - name: Foyer
    description: A chandelier, old photographs and a brass bell. The stage is north.
    features: [{name: photographs, description: Forgotten stars.}, {name: chandelier, description: Dusty.}]
    exits: [{to: Stage, direction: north}]
    actions: [{name: Ring the bell, text: It echoes., effects: {set: rung}}]
  - name: Stage
    description: A loose board, a piano and a painted backdrop behind the lowered curtain. The dressing room is east, the prop store west and the catwalk above.
    features: [{name: backdrop, description: A snowy palace.}, {name: piano, description: An upright.}]
    items: [Hammer]
    exits: [{to: Dressing Room, direction: east}, {to: Prop Store, direction: west}, {to: Catwalk, direction: up}]
    actions: [{name: Nail down the loose board, when: {has: Hammer}, text: Firm., effects: {complete: Make the stage safe}}, {name: Raise the curtain, text: Up it goes., effects: {set: raised}}, {name: Play the piano, text: A little flat., effects: {set: played}}]
  - name: Dressing Room
    description: Wigs on stands, and powder in the air.
    features: [{name: wigs, description: All white.}]
    actions: [{name: Rehearse lines with Vivian, text: She steadies., effects: {set: rehearsed}}]
  - name: Prop Store
    description: Shelves of fake food.
    features: [{name: shelves, description: Plaster hams.}]
    items: [{item: Prop chest, contents: [Script, Crown]}]
  - name: Catwalk
    description: A spotlight points the wrong way beside some tangled ropes.
    features: [{name: spotlight, description: Hot and heavy.}]
    actions: [{name: Aim the spotlight, text: Dead centre., effects: {set: aimed}}, {name: Untangle the ropes, text: They hang straight., effects: {set: untangled}}]
objectives: [{name: Make the stage safe, starts_open: true, hints: Use the hammer.}, {name: Recover the script, starts_open: true, hints: Open the prop chest.}]
rules: [{name: Found it, trigger: gain, item: Script, effects: {complete: Recover the script}}]
