# A small world that can be finished. Change anything, then:
#
#   lanternfall check .    finds mistakes
#   lanternfall serve .    plays it in your browser
#
# Things refer to each other by name. Pictures and sounds go in an assets folder beside this file.
format: 1
id: $id # Players' journeys are tied to this. Keep it when you change the title.
title: $title
summary: A boat is late, the fog is in, and the harbour lamp is out.
accent: "#c9772b"

clock: { start: 9 pm }

# The first passage that players read.
intro: >
  The last boat should have been home an hour ago. Fog lies on the water, and the lamp
  that would guide it in has gone dark.

# Only a model reads this. With no model, the story is told from the other text in this file.
narrator: Quiet, close and hopeful. Keep passages short.

locations:
  - name: Quay # A journey begins at the first location.
    description: Wet stones, slack ropes, and the sea breathing somewhere below.
    exits: # An exit leads both ways.
      - { to: Net Shed, direction: west }
      - to: Lamp Room
        direction: up
        when: { has: Iron Key } # It is locked until this holds.
        locked_text: The door to the lamp room is locked.

  - name: Net Shed
    description: Nets hang in the gloom, and everything smells of tar.
    items: [Oil Can]

  - name: Lamp Room
    description: Salt-crusted glass on every side, and in the middle the great lamp, cold.
    actions: # Each is offered as a button, and can be typed.
      - name: Light the lamp
        phrases: [fill the lamp, use the oil can]
        when: { has: Oil Can }
        otherwise: The wick is dry. You need oil.
        text: You fill the well and strike a light. The flame leans, then stands.
        effects:
          - take: Oil Can
          - complete: Light the harbour lamp
          - end: Safe Harbour

items:
  - name: Iron Key
    description: Heavy, and warm from a pocket.
    secret: true # Left out of the Codex until it is found.
  - name: Oil Can
    description: Dented, and about half full.
    secret: true

entities:
  - name: Maren
    home: Quay
    aliases: [keeper]
    description: The lamp keeper sits on a bollard, nursing a twisted ankle.
    greetings: '"I will never manage those stairs tonight," says Maren.'
    topics: # What a player can ask about.
      - name: the lamp
        once: true
        text: '"It has run dry. There is oil in the net shed. Here, take my key."'
        effects:
          - give: Iron Key

objectives:
  - name: Light the harbour lamp
    starts_open: true
    hints: # The first that applies is given to a player who is stuck.
      - { text: Ask Maren about the lamp., when: { not: { has: Iron Key } } }
      - { text: There is oil in the net shed., when: { not: { has: Oil Can } } }
      - Go up to the lamp room and light the lamp.

endings:
  - name: Safe Harbour
    text: Far out, a bell answers. The boat comes home along the path of your light.
