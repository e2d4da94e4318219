# One of every part that has text. thief.py writes a payload into each of its text fields and ids.
title: Den
cover: picture.svg
icon: icon.png
party_size: 2
openings: [Again.]
inventory: {columns: [Note]}
dice:
  system: 2d6
  stop_for_rolls: true
  skills: [{name: Nerve, base: 9}]
  ladder: [{name: Plain, target: 4}]
combat: {health: Health, attack: Nerve, defeat: {text: Down.}}
stats:
  - {name: Health, start: 9, min: 0, max: 9, bands: {well: 0}, levels: [{at_least: 5}]}
slots: [H]
bodies: [{name: Person, slots: [H]}]
currencies: [{name: Money, coins: {Penny: 1}}]
trait_groups: [Kin]
traits: [{name: Sly, group: Kin}]
texts: [Motto]
tables: [{name: Debts, columns: [Sum]}]
boosts: [{name: Luck, kind: bonus, amount: 1, stat: Health}]
weather: [{name: Rain, look: rain}]
loot: [{name: Hoard, rows: [{item: Penny}]}]
lore: [{name: Rumour, always: true}]
codex: [Legend]
items:
  - Penny
  - name: Orb
    unidentified_name: Orb
    uses: 3
    when_empty: stays
    value: 1
    slots: [H]
    pictures: [picture.svg]
    bonuses: [{skill: Nerve, amount: 1}]
    placeholders: [{label: hue, values: [red]}]
    scripts: {used: pass}
player_items: [{item: Orb, cells: {Note: Mine}}, {item: Penny, quantity: 5}]
entities:
  - {name: Wren, role: persona, traits: [Sly], rows: [{table: Debts, row: Rent, cells: {Sum: "3"}}]}
  - name: Fence
    home: Cellar
    attitude: greets
    pictures: [picture.svg]
    greetings: [Well.]
    topics: [{name: Trade, replies: [{name: Haggle, replies: [Insist]}, {name: Dither, back_to: Haggle}]}]
    wares: [Orb]
    plans: [{aim: sway}]
  - {name: Rat, role: creature, stats: {Health: 1}, fighter: {attack: 1}}
locations:
  - name: Cellar
    sound: sound.wav
    backdrops: [picture.svg]
    features: [Grate]
    items: [Orb]
    creatures: [Rat]
    exits: [Loft, Vault]
  - Loft
  - {name: Vault, gate: {item: Penny, plans: {difficulty: Plain}}}
actions:
  - name: Scheme
    check: {skill: Nerve, difficulty: Plain}
    effects:
      - say: So.
      - direct: Hush.
      - {write: Debts, row: Rent, column: Sum, value: "4"}
      - {alter: Orb, state: warm}
      - draw: Hoard
  - {name: Flee, effects: [{end: Away}]}
  - {name: Guess, answer: seven, wrong: Cold., effects: [{take: Orb, state: warm}, {move: Orb, state: cold}]}
rules:
  - {name: Never, trigger: enter, when: [{has: Orb, state: cold}, {table: Debts, row: Rent, column: Sum, equals: "0"}]}
objectives: [{name: Escape, starts_open: true, hints: [Go.]}]
endings: [{name: Away, picture: picture.svg}]
