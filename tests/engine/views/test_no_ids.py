"""No id or handle reaches a model or the player, whichever button is pressed and however late."""

import re
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from lanternfall.host.world_files import read_world
from lanternfall.journey.commands import Command, Setup
from lanternfall.rules.recording import record
from lanternfall.rules.resolution import resolve
from lanternfall.rules.setup import begin
from lanternfall.views.player.view import player_view
from lanternfall.views.wording.reports import reports

WORLDS = sorted(path.parent for path in (Path(__file__).parents[3] / "worlds").glob("*/world.yaml"))
COMMANDS = TypeAdapter(list[Command])
PLACES = 4


def buttons(node):
    if isinstance(node, dict):
        if node.get("commands"):
            yield COMMANDS.validate_python(node["commands"])
        node = list(node.values())
    for child in node if isinstance(node, list) else ():
        yield from buttons(child)


def told(game, commands):
    """Of a press, a second press of the same button, and a story that then claims the same."""
    game = game.fork()
    for _ in range(2):
        resolve(game, commands, stop=False)
    record(game, commands, [report.deed for report in reports(game) if report.deed])
    return [f"{one.fact} {one.prose} {one.chip} {one.log}" for one in reports(game)]


@pytest.mark.parametrize("world", WORLDS, ids=lambda path: path.name)
def test_no_button_puts_an_id_in_a_fact_or_a_refusal(world):
    game = begin(read_world(world).revision, Setup(seed=1)).fork()
    index, texts, earlier = game.index, [], []
    for _ in range(PLACES):
        offered = list({str(one): one for one in buttons(player_view(game))}.values())
        texts += [text for commands in (*offered, *earlier) for text in told(game, commands)]
        trips = [one for one in offered if one[0].do == "travel"]
        onward = [one for one in trips if not game.state.marked("visited", one[0].to)]
        resolve(game, (onward or trips or offered)[0], stop=False)
        game, earlier = game.fork(), offered
    records = (*index.items, *index.entities, *index.locations, *index.stats, *index.traits)
    ids = [re.escape(one.id) for one in records if "-" in one.id and one.id not in one.name.lower()]
    raw = re.compile(
        rf"#\w|(?<![\w-])\+[a-z]|\b(?:topic|location|item|entity|world)/|\b(?:{'|'.join(ids)})\b"
    )
    assert len(texts) > 100
    assert [text for text in texts if raw.search(text)] == []
