id: sawdust
title: Sawdust and Spangles
intro: It is your first day with Bellini's Circus, the show starts at eight, and the ringmaster's top hat has gone.
dice: {system: 2d6}
stats: [{name: Energy, start: 6, min: 0, max: 10}, {name: Agility, start: 2}, {name: Tokens, start: 14, min: 0}]
currencies: [{name: Tokens, stat: Tokens}]
items:
  - {name: Broom, description: Worn to a slant.}
  - {name: Red nose, slots: Head, description: It squeaks.}
  - {name: Poster, value: 4, description: Last year's bill.}
  - {name: Top hat, slots: Head, description: Black silk.}
  - {name: Cape, slots: Back, description: All sequins.}
  - {name: Trunk, holds: in, fixed: yes, state: closed, description: Covered in labels.}
  - {name: Peanuts, value: 2, description: A paper bag of them.}
  - {name: Toffee apple, value: 3, uses: 1, effects: {stat: Energy, amount: 2, timing: used}}
  - {name: Bucket, description: Galvanised.}
player_items: [Red nose, Poster]
entities:
  - name: Madame Bellini
    home: Big Top
    description: The ringmaster, bareheaded and furious.
    topics: [{name: the hat, text: "“I last had it by the elephant.”"}, {name: tonight's show, text: "“Sold out, and no juggler.”"}]
  - name: Otto
    home: Midway
    description: A vendor in a striped apron.
    wares: [Peanuts, Toffee apple]
    buys_at: 50
    topics: [{name: the elephant, text: "“Duchess steals anything.”"}]
  - name: Pip
    home: Dressing Tent
    description: A clown with half his face painted.
    topics: [{name: juggling, text: "“Watch the top of the arc.”"}, {name: the ringmaster, text: "“All bark.”"}]
locations:
  - name: Midway
    description: Bunting, a barrel organ and a coconut shy. The big top is north and the elephant pen west.
    features: [{name: barrel organ, description: It has a brass crank.}, {name: coconut shy, description: They look glued on.}]
    items: [Broom]
    exits: [{to: Big Top, direction: north}, {to: Elephant Pen, direction: west}]
    actions: [{name: Play the barrel organ, text: A wheezy waltz., effects: {set: waltz}}, {name: Throw a ball at the coconuts, text: One wobbles., effects: {set: thrown}}]
  - name: Big Top
    description: A tightrope stretches over a littered ring. A painted cannon points at the roof. The dressing tent is east.
    features: [{name: cannon, description: Spring-loaded.}, {name: tightrope, description: Very thin.}]
    exits: [{to: Dressing Tent, direction: east}]
    actions: [{name: Sweep the ring, when: {has: Broom}, text: Spotless., effects: {complete: Tidy the ring}}, {name: Walk the tightrope, check: {skill: Agility, difficulty: Easy}, text: You make it., failure: The net catches you.}]
  - name: Dressing Tent
    description: Greasepaint, juggling clubs and a cracked mirror.
    features: [{name: mirror, description: Ringed with bulbs.}]
    items: [{item: Trunk, contents: [Cape]}]
    actions: [{name: Practise juggling, text: Three in the air!, effects: {set: juggled}}, {name: Paint your face, text: A white grin., effects: {set: painted}}]
  - name: Elephant Pen
    description: Duchess the elephant stands muddy by a heap of straw and a trough.
    features: [{name: straw, description: Trampled.}, {name: trough, description: Half full.}, {name: elephant, aliases: [Duchess], description: She looks guilty.}]
    items: [Bucket, {item: Top hat, concealment: undiscovered, placement: in the straw, clue: Something black shows in the straw.}]
    actions: [{name: Feed the elephant, when: {has: Peanuts}, text: She rumbles., effects: {take: Peanuts}}, {name: Wash the elephant, text: She sprays you back., effects: {set: washed}}]
objectives: [{name: Tidy the ring, starts_open: true, hints: Bring the broom.}, {name: Find the hat, starts_open: true, hints: Search the straw.}]
rules: [{name: Found it, trigger: gain, item: Top hat, effects: {complete: Find the hat}}]
