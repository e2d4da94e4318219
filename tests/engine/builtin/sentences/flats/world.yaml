id: power-cut
title: Power Cut at Alder Court
intro: The lights have gone out in your block of flats, and Mrs Okafor's cat has bolted.
dice: {system: 2d6}
stats: [{name: Patience, start: 5, min: 0, max: 8}, {name: Handiness, start: 2}, {name: Pounds, start: 12, min: 0}]
currencies: [{name: Pounds, stat: Pounds}]
items:
  - {name: Torch, light: yes, state: unlit, description: Rubber-cased.}
  - {name: Umbrella, description: One spoke is bent.}
  - {name: Small key, description: Stamped 4B.}
  - {name: Mailbox, holds: in, fixed: yes, key: Small key, description: Yours is 4B.}
  - {name: Postcard, description: Greetings from Tenby.}
  - {name: Parcel, description: Addressed to Mrs Okafor.}
  - {name: Tuna, value: 2, description: A ring-pull tin.}
  - {name: Coffee, value: 3, uses: 1, effects: {stat: Patience, amount: 2, timing: used}}
  - {name: Candle, value: 1}
  - {name: Wrench, description: Adjustable.}
player_items: [Torch, Small key]
entities:
  - name: Mrs Okafor
    home: Landing
    description: Your elderly neighbour, in slippers.
    topics: [{name: her cat, text: "“Biscuit likes the roof. And tuna.”"}, {name: the caretaker, text: "“On holiday again.”"}]
  - name: Raj
    home: Corner Shop
    description: The shopkeeper, doing sums by hand.
    wares: [Tuna, Coffee, Candle]
    topics: [{name: the power cut, text: "“Try the breaker in your basement.”"}, {name: business, text: "“Candles are booming.”"}]
locations:
  - name: Lobby
    description: A noticeboard, a doormat and a wilting fern. Stairs go up to the landing and down to the basement. The corner shop is east.
    features: [{name: noticeboard, description: Bins go out on Tuesday.}, {name: doormat, description: Balding.}, {name: fern, description: Thirsty.}]
    items: [Umbrella, Parcel, {item: Mailbox, contents: [Postcard]}]
    exits: [{to: Landing, direction: up}, {to: Basement, direction: down}, {to: Corner Shop, direction: east}]
    actions: [{name: Water the fern, text: It perks up., effects: {set: watered}}, {name: Call the lift, text: Nothing stirs., effects: {set: lift}}]
  - {name: Corner Shop, description: Crowded shelves and a dripping freezer., features: [{name: freezer, description: Soft peas.}]}
  - name: Basement
    description: Grey light from a grating shows a boiler, a leaking pipe and the breaker.
    features: [{name: boiler, description: Older than you.}, {name: pipe, description: A loose joint.}]
    items: [Wrench]
    actions: [{name: Reset the breaker, text: Lights blink on., effects: {complete: Restore the power}}, {name: Tighten the pipe, when: {has: Wrench}, text: The leak stops., effects: {set: tight}}]
  - name: Landing
    description: Brown carpet and the door of flat 3. A ladder goes up to the roof.
    exits: [{to: Roof, direction: up}]
    actions: [{name: Knock at flat 3, text: Somebody snores., effects: {set: knocked}}]
  - name: Roof
    description: Washing flaps on a line. A cat glares from under the water tank.
    features: [{name: water tank, description: Rusty.}]
    actions: [{name: Coax the cat out, when: {has: Tuna}, text: Biscuit comes purring., effects: {complete: Find the cat}}, {name: Bring in the washing, text: You fold it., effects: {set: folded}}]
objectives: [{name: Restore the power, starts_open: true, hints: Try the basement.}, {name: Find the cat, starts_open: true, hints: Take tuna to the roof.}]
