"""Small worlds with answers and conversations, for the tests of each layer."""

VAULT = """
title: The Vault
dice: {system: 2d6}
stats: [{name: Health, start: 9, min: 0, max: 9}, {name: Wits, start: 1}]
items: [Deed, Crowbar, {name: Candle, aliases: [light]}]
player_items: [Crowbar]
locations:
  - name: Loft
    description: Dust and rafters.
    exits: [{to: Bridge, direction: north}, {to: Gate, direction: south}]
    features: [{name: Strongbox, aliases: [box], description: It has three dials.}]
    actions:
      - name: Set the dials
        answer: 417
        question: Three brass dials wait.
        wrong: {text: A needle pricks you., effects: {change: Health, by: -1}}
        once: yes
        text: The lid lifts.
        effects: [{give: Deed}, {set: opened}]
  - name: Bridge
    items: [Candle]
  - name: Gate
    exits: [{to: Garden, direction: east, when: admitted}]
    actions:
      - name: Give the password
        answer: [swordfish, open sesame]
        check: {skill: Wits, difficulty: 2}
        wrong: The hatch slams.
        text: The bolts slide.
        effects: {set: admitted}
  - Garden
entities:
  - name: Sphinx
    home: Bridge
    topics:
      - {name: the weather, text: Dry.}
      - name: the riddle
        question: What follows you all day, and is gone at night?
        answer: a shadow
        wrong: {text: She yawns., effects: {set: blundered}}
        text: She bows.
        effects: {set: riddled}
endings:
  - {name: Through, when: [opened, riddled, {at: Garden}]}
  - {name: Fool, when: [blundered, opened, {at: Gate}]}
"""

FERRY = """
title: The Ferry
dice: {system: 2d6}
combat: {health: Health}
stats: [{name: Health, start: 500, min: 0, max: 500}, {name: Charm, start: 0}]
items:
  - {name: Lamp, aliases: [lantern]}
  - Token
  - name: Shell
    actions:
      - name: Listen to the shell
        text: Who is there?
        replies: [{name: A friend, text: Good.}]
locations:
  - name: Quay
    exits: [{to: Hill, direction: north}]
    items: [Lamp, Shell]
    actions:
      - {name: Shoo him off, effects: {dismiss: Bram}}
      - name: Knock at the hut
        text: Go away.
        replies: [{name: Please, text: Oh all right.}, Fine]
  - Hill
entities:
  - {name: Nell, home: Quay, greetings: Morning.}
  - name: Bram
    aliases: [ferryman]
    home: Quay
    fighter: {damage: "1"}
    stats: {Health: 500}
    greetings: Crossing?
    replies:
      - name: What does it cost?
        once: yes
        text: A favour.
        back_to: start
      - name: I need to get across.
        phrases: [take me over]
        text: Will you find my dog?
        replies:
          - name: Yes, I'll find your dog.
            text: Bless you.
            effects: {set: promised}
          - name: No, I am too busy.
            text: Then wait.
            back_to: start
          - name: Where did you lose him?
            text: On the hill.
            effects: {set: told}
            back_to: I need to get across.
          - name: Surely the lamp will do instead.
            when: {has: Lamp}
            check: {skill: Charm, difficulty: 8}
            failure: He snorts.
            text: It will.
            effects: {give: Token}
      - name: About that dog
        when: [promised, told]
        text: And his name?
        replies:
          - {name: Name the dog, answer: Biscuit, text: That is him., effects: {end: Across}}
      - {name: Nice moustache, suggested: no, text: He preens.}
    topics:
      - name: the river
        text: High. Can you swim?
        replies: [{name: I can swim., text: Good.}, {name: I can't swim., text: Pity.}]
      - {name: the tide, text: Turning.}
endings: [Across]
"""
