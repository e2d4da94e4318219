"""At the start, neither the Codex nor the narrator's prompt gives away what is to be found."""

import pytest

from endpoint import Endpoint
from journeys import Page
from lanternfall.host.bundled import world_folders
from lanternfall.host.world_files import read_world
from lanternfall.rules.plot import codex

WORLDS = {folder.name: folder for folder in world_folders()}
COMMON_KNOWLEDGE = {"tarry": {"Pot Lid"}, "pennywade": {"Wade Bun"}, "wide-awake": set()}
PLOT = {
    "tarry": ["Unsent Letters", "verry sorry", "Sluice Key", "Spare Key", "Minna", "Whistle"],
    "pennywade": ["owl", "Muffle", "Iron Tongue", "marrow", "White Feather"],
    "wide-awake": ["Ripe Spoon", "Little Cloud", "Dot in a Jar", "Spare Night"],
}


@pytest.mark.parametrize("name", WORLDS)
def test_the_codex_starts_with_no_item_but_those_held_or_sold_in_the_first_town(name):
    game = Page().begin(read_world(WORLDS[name])).game
    held = {copy.item for copy in game.state.copies.of(game.now.active)}
    sold = {ware.item for one in game.world.entities if one.name == "Auntie Bisi" for ware in one.wares}
    listed = {
        page.name for page in codex.listed(game) if page in game.world.items and page.id not in held | sold
    }
    assert listed == COMMON_KNOWLEDGE[name]


@pytest.mark.parametrize("name", WORLDS)
def test_the_first_prompts_keep_the_plot(name):
    with Endpoint() as endpoint:
        page = Page().begin(read_world(WORLDS[name]))
        page.use(endpoint)
        page.act("I take a deep breath and wonder where to begin")
        sent = "\n".join(request.text for request in endpoint.requests())
    assert endpoint.requests("narrate")
    assert [word for word in PLOT[name] if f" {word}" in sent or f"\n{word}" in sent] == []
