"""A world for a party, and what a host and their guests do to come together."""

import gzip
from urllib.parse import urlsplit

from playwright.sync_api import expect

from playing import button, settle, story

# Melee is far above what is asked of it, and the guard's blows do next to nothing.
FORT = {
    "world.yaml": """
title: The Fort
intro: Rooks quarrel over the gatehouse.
party_size: 3
dice: {system: 2d6, stop_for_rolls: true, skills: [{name: Melee, base: 12}]}
combat: {health: Health, attack: Melee, damage: 1}
stats: [{name: Health, start: 30, min: 0, max: 30}, {name: Luck, start: 2, min: 0}]
boosts: [{name: Grit, kind: bonus, amount: 2, stat: Luck}]
items: [Lamp, Moonstone, {name: Boarding Axe, bonuses: [{skill: Melee, amount: 3}]}]
entities:
  - {name: Wren, role: persona}
  - {name: Osk, role: persona, items: [{item: Boarding Axe, equipped: true}]}
  - {name: Guard, role: creature, home: Gate, attitude: attacks, stats: {Health: 3}}
locations:
  - name: Yard
    description: Nettles grow between the flags.
    backdrops: [{file: yard.svg, alt: The yard}]
    items: [Lamp, {item: Moonstone, concealment: undiscovered}]
    exits: [Gate]
  - {name: Gate, description: The portcullis is down.}
""",
    # Larger than a broker will carry in one piece.
    "assets/yard.svg": '<svg xmlns="http://www.w3.org/2000/svg"><rect width="99" height="99" fill="#8aa"/>'
    + "<g/>" * 80_000
    + "</svg>",
}


def invitation(host):
    """Opens the dialog, and gives the link."""
    button(host, "Invite").click()
    return host.get_by_role("textbox", name="Invitation link").input_value()


def knock(guest, link, name):
    guest.goto(link)
    guest.get_by_role("textbox", name="Your name").fill(name)
    button(guest, "Join").click()
    return guest


def admit(host, guest, name):
    button(host, f"Admit {name}").click()
    expect(story(guest)).to_be_visible()
    settle(guest)


def bytes_fetched(page, files):
    """Gzipped, of all that the page has fetched of a site's `files`, but for the packs of pictures."""
    names = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    paths = {"index.html", *(urlsplit(name).path[1:] for name in names if name.startswith("http"))}
    return sum(len(gzip.compress(files[path], 6)) for path in paths if not path.startswith("assets/"))
