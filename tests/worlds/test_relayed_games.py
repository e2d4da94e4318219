"""Games in which a capable model told the story, played again from its stored replies.

The model saw only the requests, and a second model played. Two of the games began as imports of public sample
files. Those only colour the prompts, so bare files of the same kinds stand in for them here.
"""

import json
from collections import Counter
from pathlib import Path

import pytest

from journeys import Page
from lanternfall.authoring.importing.recognition import import_file
from lanternfall.host import bundled
from lanternfall.host.world_files import read_world

GAMES = Path(__file__).with_name("games")
CONTEXT_TOKENS = 32_000
IMPORTS = {
    "lore-book": {"entries": {"0": {"uid": 0, "key": ["forest"], "content": "The forest is old."}}},
    "card": {"spec": "chara_card_v2", "data": {"name": "CapoGPT", "first_mes": "What is the job?"}},
}


def outcome(page):
    """What the rules made of the latest turn."""
    return {
        "place": page.screen["view"]["scene"]["name"],
        "rolls": [[roll["purpose"], roll["success"]] for roll in page.last["rolls"]],
        "chips": [chip["text"] for chip in page.last["chips"]],
    }


def world_of(name):
    if name in IMPORTS:
        return import_file(f"{name}.json", json.dumps(IMPORTS[name]).encode()).world
    return read_world(next(one for one in bundled.world_folders() if one.name == name))


def replayed(name, game, endpoint):
    for role, reply in game.get("opening", []):
        endpoint.script(role, reply)
    page = Page().use(endpoint, context_tokens=CONTEXT_TOKENS).begin(world_of(name), seed=game["seed"])
    for turn in game["turns"]:
        asked = len(endpoint.requests())
        for role, reply in turn["replies"]:
            endpoint.script(role, reply)
        page.act(turn["line"])
        while page.pending and page.pending["card"]:
            page.do("answer_roll", answer=None)
        assert not page.pending, turn["line"]
        # A call that has no stored reply gets the endpoint's empty one.
        roles = Counter(request.role for request in endpoint.requests()[asked:])
        assert roles >= Counter(role for role, _ in turn["replies"]), turn["line"]
        yield turn, outcome(page)


@pytest.mark.parametrize(
    ("name", "turns"), [("tarry", 40), ("pennywade", 40), ("lore-book", 40), ("card", 20)]
)
def test_the_same_replies_give_the_same_places_rolls_and_chips(endpoint, name, turns):
    game = json.loads((GAMES / f"{name}.json").read_text("utf-8"))
    assert len(game["turns"]) == turns
    for turn, came_to in replayed(name, game, endpoint):
        assert came_to == turn["outcome"], turn["line"]
