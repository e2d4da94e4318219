title: Cloak of Darkness
summary: Three rooms of an empty opera house, and a message that is easily spoiled.
credits: Retold from the design by Roger Firth, by which story systems are compared.
intro: >-
  You come in from the November rain with your collar up, and the doors of the opera house swing shut behind you.
  Every lamp is lit, and there is nobody here at all.
grows: no
stats:
  - {name: Score, max: 2}
  - {name: Scuffs, hidden: yes}
slots: [Shoulders]
bodies: [{name: Human, slots: {Shoulders: 1}}]
items:
  - name: Velvet Cloak
    description: Black, satin-lined and beaded with rain. The light near it seems to sink in and not come out.
    slots: Shoulders
  - {name: Brass Hook, aliases: peg, description: It is screwed to the wall at head height., holds: on, fixed: yes}
player_items: {item: Velvet Cloak, equipped: yes}

locations:
  - name: Foyer
    description: >-
      Chandeliers blaze over a great deal of red plush and gilt. The street doors are to the north, the bar is
      to the south, and there is a cloakroom to the west.
    indoors: yes
    exits: [{to: Bar, direction: south}, {to: Cloakroom, direction: west}]
    actions:
      - {name: Go north, phrases: leave by the street doors, suggested: no, text: "Back into that rain, so soon? No."}
  - name: Cloakroom
    description: Rows of screw holes show where coats once hung. One hook is left. The foyer is to the east.
    indoors: yes
    items: Brass Hook
  - name: Bar
    description: Bare boards and no bottles. Somebody has written a message in the sawdust on the floor.
    indoors: yes
    dark: {has: Velvet Cloak}
    features:
      - name: message
        aliases: [sawdust, floor, writing]
        description: The letters are as crisp as when a finger drew them. They say YOU HAVE WON.
        variants:
          - {when: {stat: Scuffs, at_least: 2}, text: Somebody has trodden all over it. What is left says YOU HAVE LOST.}
        effects:
          - {end: Lost, when: {stat: Scuffs, at_least: 2}}
          - {change: Score, by: 1, when: {stat: Scuffs, below: 2}}
          - {end: Won, when: {stat: Scuffs, below: 2}}

rules:
  - name: Blundering
    trigger: before
    commands: stray
    when: {dark: yes}
    instead: yes
    text: You blunder about in the dark, and something soft scatters underfoot. The way out is north.
    effects: {change: Scuffs, by: 2}
  - name: Fumbling
    trigger: before
    commands: timed
    except_for: go
    when: {dark: yes}
    instead: yes
    text: Not in this darkness. You could disturb something, and perhaps you just have.
    effects: {change: Scuffs, by: 1}
  - name: Not here
    trigger: before
    commands: drop
    item: Velvet Cloak
    when: {not: {at: Cloakroom}}
    instead: yes
    text: It is too good a cloak to leave lying about here.
  - {name: Hung up, trigger: lose, when: {has: Velvet Cloak, who: Brass Hook}, effects: {change: Score, by: 1}}

endings:
  - {name: Won, text: "You have won, with a score of {Score} out of 2."}
  - {name: Lost, text: "You have lost, with a score of {Score} out of 2."}
