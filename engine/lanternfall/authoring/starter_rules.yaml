# Rules for a world that has none of its own. They suit any setting, so they name no items.
party_size: 6
story_only: yes

inventory: {track: "on", invent_bonuses: yes}
bodies:
  - {name: Person, slots: {Head: 1, Body: 1, Hand: 2, Feet: 1, Trinket: 2}}
currencies:
  - {name: Coins, stat: Coins}

dice:
  system: 2d6
  skills: {Fight: Might, Athletics: Might, Dodge: Agility, Sneak: Agility, Notice: Wits, Persuade: Charm}
  search: Notice
  sneak: Sneak

stats:
  - name: Health
    description: Wounds lower it, and rest or care restores it. At 0 you are beaten, but not dead.
    start: 12
    min: 0
    max: 12
    regen: 1
    bands: {badly hurt: 0, hurt: 5, well: 10}
  - {name: Might, description: Strength and stamina., start: 1, locks: [raise, lower]}
  - {name: Agility, description: Speed and a light step., start: 1, locks: [raise, lower]}
  - {name: Wits, description: Noticing and knowing., start: 1, locks: [raise, lower]}
  - {name: Charm, description: Winning people over., start: 1, locks: [raise, lower]}
  - {name: Coins, description: A meal costs about 2., start: 25, min: 0}
  - name: Experience
    description: A real discovery or a danger overcome earns 1 to 3. Finished quests and beaten foes pay their own.
    min: 0
    locks: lower
    story_cap: 10
    open_to_story: yes
    levels:
      - at_least: 10
        effects: [{change: Health, facet: max, by: 3}, {change: Health, by: 3}]
      - at_least: 25
        effects: [{change: Might, by: 1}, {change: Wits, by: 1}]
      - at_least: 50
        effects: [{change: Agility, by: 1}, {change: Charm, by: 1}]
      - at_least: 90
        effects: [{change: Health, facet: max, by: 5}, {change: Health, by: 5}]
      - at_least: 150
        effects: [{change: Might, by: 1}, {change: Agility, by: 1}, {change: Wits, by: 1}, {change: Charm, by: 1}]

combat:
  health: Health
  attack: Fight
  defend: Dodge
  flee: Dodge
  damage: 1d4+1
  defeat:
    text: Everything goes dark. Some time later you come round, sore but alive.
    effects: {wait: 2 hours}
