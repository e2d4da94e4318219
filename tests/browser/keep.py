"""A keep to sneak into, with a picture for each time of day, weather, and somebody waiting in the cellar."""

import io
import math
import struct
import wave

from playing import button, settle

# Skills are far above or below what is asked of them, so that no test depends on the dice.
WORLD = """
title: The Keep
party_size: 6
clock: {start: "15:00"}
dice:
  system: 2d6
  stop_for_rolls: false
  skills: [{name: Notice, base: 12}, {name: Stealth, base: 12}, {name: Melee, base: 12}, {name: Climb}]
  search: Notice
  sneak: Stealth
combat: {health: Health, attack: Melee, flee: Stealth, damage: 3}
stats: [{name: Health, start: 10, min: 0, max: 10}]
traits: [{name: Faded, invisible: true}]
weather: [{name: Rain, look: rain}]
items:
  - Iron Key
  - {name: Grapnel, bonuses: [{skill: Climb, amount: 3}]}
entities:
  - {name: Wren, role: persona}
  - {name: Osk, role: persona, items: [{item: Grapnel, equipped: true}]}
  - {name: Guard, role: creature, home: Gatehouse, attitude: attacks, stats: {Health: 10}}
  - name: Ghoul
    role: creature
    attitude: ambushes
    stats: [{stat: Health, value: 6, max: 6}]
    fighter: {attack: 12, damage: 1}
locations:
  - name: Yard
    description: Nettles grow between the flags.
    lore: A market was held here once.
    backdrops:
      - {file: dark.svg, alt: The yard after dark, when: {time: dark}}
      - {file: day.svg, alt: The yard by day}
    features: [{name: well}, {name: cart}]
    items: [{item: Iron Key, concealment: undiscovered, placement: under the cart, clue: Something glints.}]
    exits:
      - {to: Tower, direction: north}
      - {to: Gatehouse, direction: east, minutes: 5}
      - {to: Cellar, direction: down}
      - {to: Smithy, direction: west, minutes: 15}
      - {to: Smugglers' Run, secret: true, when: {flag: told}}
    actions:
      - {name: Scale the wall, check: {skill: Climb, difficulty: Hard}, text: Up you go.}
      - {name: Drink from the well, effects: [{grant: Faded}]}
  - {name: Tower, description: The stair is worn., gate: {item: Iron Key, locked_text: It will not give.}}
  - {name: Gatehouse, indoors: true, exits: [{to: Road, direction: east}]}
  - {name: Road, description: The keep is behind you.}
  - {name: Cellar, indoors: true, creatures: [{entity: Ghoul, quantity: 2, concealment: undiscovered}]}
  - name: Smithy
    indoors: true
    scenery: room
    sound: hum.wav
    exits: [{to: Millrace, direction: south, one_way: true, minutes: 90}]
  - Millrace
  - Smugglers' Run
"""


def _picture(colour):
    return f'<svg xmlns="http://www.w3.org/2000/svg"><rect width="100%" height="100%" fill="{colour}"/></svg>'


def _hum():
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(
            b"".join(struct.pack("<h", int(9000 * math.sin(at * math.pi / 4))) for at in range(800))
        )
    return file.getvalue()


KEEP = {
    "world.yaml": WORLD,
    "assets/day.svg": _picture("#8aa"),
    "assets/dark.svg": _picture("#124"),
    "assets/hum.wav": _hum(),
}


def enter(page, url, other_players=0):
    page.goto(url)
    button(page, "Play The Keep").click()
    for _ in range(other_players):
        button(page, "Add another player").click()
    button(page, "Begin").click()
    settle(page)
