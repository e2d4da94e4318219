"""Every prose field of the format shows values. A new one must be in `WORLD`, and be met in `STEPS`."""

import re
from functools import cache

from lanternfall.journey.commands import Travel
from lanternfall.rules.dice.checks import RollWaiting
from lanternfall.views.model.lore import lore_for
from lanternfall.views.model.referee import hiding_places, referee_view, soft_gates
from lanternfall.views.player.codex import codex_index, codex_page
from lanternfall.views.player.map.card import place_card
from lanternfall.views.player.setup import setup_view
from lanternfall.world.base import Part
from lanternfall.world.live_text import prose_fields
from lanternfall.world.reading.loading import build_world
from lanternfall.world.references import parts
from lanternfall.world.revision import world_data
from lanternfall.world.schema import canonical_schema
from tests.engine.support import Table, command, revision_of

WORLD = """
title: Everything
openings: [Other.]
dice: {system: 2d6, stop_for_rolls: yes, skills: [Climb]}
combat: {health: Health}
stats:
  - {name: Mark, start: 42}
  - {name: Health, start: 900, min: 0, max: 900}
  - {name: Fame, levels: [{at_least: 1}]}
trait_groups: [Birth]
traits: [{name: Brave, starts_on: yes, group: Birth}]
boosts: [{name: Luck, stat: Mark, kind: bonus}]
weather: [Rain]
lore: [{name: Old Times, always: yes}]
codex: [Gazette]
loot: [{name: Sack, rows: [Bun]}]
items:
  - {name: Bun, reads: codex}
  - {name: Ring, unidentified_name: Band}
  - {name: Chest, holds: in, key: Pin}
  - Pin
  - Gem
player_items: [Bun, Ring]
entities:
  - {name: Odile, home: Yard, greetings: [Hello.], plans: [{aim: sway, difficulty: 2}]}
  - {name: Moth, home: Yard, fighter: {defence: 2}}
  - {name: Shade, home: Yard, concealment: undiscovered}
  - {name: Bat, role: creature}
locations:
  - name: Yard
    features: [Pump]
    items: [{item: Pin, concealment: undiscovered}, Chest]
    creatures: [{entity: Bat, concealment: undiscovered}]
    exits: [{to: Vault, when: never, plans: {difficulty: 2}}, Club, Loft]
    events: [Dawn]
    actions:
      - name: Work
        effects:
          - {say: x}
          - {direct: x}
          - {change: Fame, by: 1}
          - {draw: Sack}
          - {give: Gem, to: here, concealment: undiscovered}
      - {name: Wish, when: never}
      - {name: Leap, check: {skill: Climb, difficulty: 99}, failure: x}
      - {name: Guess, answer: 7}
      - {name: Finish, effects: {end: Done}}
  - Vault
  - {name: Club, gate: {when: never}}
  - {name: Loft, gate: {hint: x}}
objectives: [{name: Win, starts_open: yes, hints: [x]}]
endings: [Done]
"""
STEPS = [
    command("look", target="Pump"),
    command("look", target="Band"),
    command("use", item="Bun"),
    command("talk", to="Odile"),
    command("talk", to="Odile", about="rain"),
    command("hint"),
    command("open", item="Chest"),
    *(command("act", action=f"location/yard/{action}") for action in ("work", "wish", "leap", "guess")),
    command("plan", aim="sway", target="Odile"),
    command("attack", target="Moth"),
    *(command("travel", to=place) for place in ("Vault", "Club", "Loft", "Yard")),
    command("plan", aim="pass", target="Vault"),
    command("plan", aim="pass", target="Yard"),
    command("act", action="location/yard/finish"),
]
ONLY_THEIR_STEADY_SENTENCES = {"TraitGroup.description", "Item.summary"}
"""One is read before there is a journey, and the other only in what servers cache."""


def models(base=Part):
    for model in base.__subclasses__():
        yield model
        yield from models(model)


@cache
def marked_revision():
    """Each prose field holds its own name, and a value."""
    world = revision_of(WORLD).world
    data = world_data(world)
    for steps, part in parts(world):
        for field in prose_fields(type(part)):
            fields = data
            for step in steps:
                fields = fields[step] if isinstance(step, int) else fields.setdefault(step, {})
            fields[field] = f"Steady. {type(part).__name__}.{field} {{Mark}}."
    return build_world(data).revision


def everything_shown():
    yield Table(marked_revision(), opening=1).reports
    table = Table(marked_revision(), seed=1)
    yield setup_view(marked_revision()), soft_gates(table.game, Travel(to="Loft"))
    try:
        table.play(command("check", skill="Climb"), stop=True)
    except RollWaiting as waiting:
        yield waiting.card
    for step in [None, *STEPS]:
        yield table.play(step) if step else table.reports
        game = table.game
        yield table.view, table.narrator, referee_view(game), hiding_places(game), place_card(game, "yard")
        yield [entry.text for entry in lore_for(game, "")]
        yield [codex_page(game, row["id"]) for row in codex_index(game)["rows"]]


def test_every_prose_field_is_filled_in_wherever_it_is_shown():
    in_the_format = {"World", *canonical_schema()["$defs"]}
    wanted = {
        f"{model.__name__}.{field}"
        for model in models()
        if model.__name__ in in_the_format
        for field in prose_fields(model)
    }
    shown = repr(list(everything_shown()))
    assert set(re.findall(r"(\w+\.\w+) \{Mark", shown)) == set()
    assert wanted - set(re.findall(r"(\w+\.\w+) 42", shown)) == ONLY_THEIR_STEADY_SENTENCES
