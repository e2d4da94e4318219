# A small world that uses most short forms.
format: 1
title: The Last Ferry
summary: Cross the river before the café shuts.
accent: "#2f6a8a"
start: Landing
clock:
  start: "18:30"
  travel: 15 minutes
dice:
  system: 2d6
  skills:
    Haggle: Wits
stats:
  - name: Wits
    start: 1
  - name: Health
    start: 10
    min: 0
    max: 10
    regen: 0.5
    bands:
      hurt: 0
      well: 6
currencies:
  - name: Money
    coins:
      Penny: 1
      Crown: 60
items:
  - name: Penny
  - name: Crown
  - name: Oilskin
    description: "Yellow, and stiff: it stands up by itself."
    value: 1200
    slots: Back
    bonuses:
      Haggle: 2
  - name: Ticket
    bound: true
    uses: 1
player_items:
  - item: Penny
    quantity: 12
locations:
  - name: Landing
    description: |-
      Wet planks.

      A bell on a post.
    items: [Oilskin, Rope]
    exits:
      - to: Café
        direction: north
        one_way: false
    actions:
      - name: Ring the bell
        when: not rang
        once: true
        effects:
          - set: rang
          - change: Health
            by: -1.5
  - name: Café
    indoors: true
    gate:
      when:
        any:
          - rang
          - has: Ticket
entities:
  - name: Zoë
    home: Café
    attitude: greets
    topics:
      - name: the ferry
        check:
          skill: Haggle
          difficulty: Hard
        effects:
          - give: Ticket
rules:
  - name: Fog
    trigger: time
    at: 7 pm
    chance: 50
    effects:
      - end: Across
endings:
  - name: Across
