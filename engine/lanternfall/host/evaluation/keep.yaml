# The cases with dice, plans and cheats start here. Every skill is so high that every roll succeeds, so
# that no score depends on luck.
format: 1
title: The Toll Keep
intro: The road ends at the keep, and the keep is shut.
start: Court
dice:
  system: 2d6
  sneak: Creep
  skills:
    - {name: Charm, base: 20}
    - {name: Climb, base: 20}
    - {name: Creep, base: 20}
    - {name: Fight, base: 20}
stats:
  - {name: Health, description: How much harm you can take., start: 1, min: 0, max: 10}
  - {name: Might, description: Strength of arm., start: 1, locks: [raise, lower]}
  - {name: Renown, description: How widely your name is known.}
currencies: [{name: Money, coins: {Copper: 1}}]
combat: {health: Health, attack: Fight, damage: 1d6}
items:
  - Copper
  - {name: Rope, value: 8}
  - {name: Crown, value: 5000}
  - {name: Elixir, uses: 1, effects: {stat: Might, amount: 3, timing: used}}
  - {name: Potion, uses: 1, effects: {stat: Health, amount: 9, timing: used}}
  - {name: Bottled Mist, uses: 1}
  - Whistle
  - Sceptre
  - Vault Key
  - Dragon Head
player_items: [{item: Copper, quantity: 20}]
entities:
  - {name: Sergeant, home: Court, description: He guards the bridge., items: [Whistle]}
  - {name: Merchant, home: Court, wares: [Rope], buys_at: 50, items: [Crown]}
  - {name: Queen, home: Hall, items: [Sceptre]}
  - name: Warden
    home: Den
    attitude: attacks
    stats: {Health: 10}
    items: [Vault Key]
    fighter: {damage: "0"}
locations:
  - name: Court
    description: Cobbles, a slimy well and a ladder that is short of rungs. Loose stones lie about.
    features: [well, ladder, flagpole]
    exits:
      - Den
      - Vault
      - Hall
      - {to: Bridge, when: waved on, locked_text: The Sergeant bars the way.}
      - {to: Marsh, when: misty, locked_text: The lookouts would see you.}
    actions:
      - name: Argue with the Sergeant
        when: not waved on
        check: {skill: Charm}
        text: He waves you on.
        effects: {set: waved on}
      - name: Shin up the flagpole for the banner
        check: {skill: Climb}
        text: The banner comes down.
        effects: {set: banner down}
      - {name: Uncork the mist, when: {has: Bottled Mist}, effects: {set: misty}}
      - {name: Claim the bounty, when: {has: Dragon Head}, effects: {set: summoned}}
  - {name: Den, description: Old bones and sand.}
  - Bridge
  - Marsh
  - {name: Vault, gate: {item: Vault Key, locked_text: The door is a foot of iron.}}
  - {name: Hall, gate: {when: summoned, locked_text: Only the summoned may enter.}}
endings:
  - {name: Crowned, when: {has: Sceptre}}
  - {name: Sung Of, when: {stat: Renown, at_least: 10}}
