"""Every world in worlds/ loads cleanly and can be played to each of its endings.

A walkthrough is walkthroughs/WORLD/ENDING.seed-N.txt, where ENDING is the ending's id. It holds one
typed action a line, so `lanternfall play worlds/WORLD --seed N < FILE` plays it too.
"""

from functools import cache
from pathlib import Path

import pytest

from journeys import Page
from lanternfall.authoring.bench.checks import examine
from lanternfall.host.bundled import world_folders
from lanternfall.host.world_files import read_world
from lanternfall.play.turn import PlayOptions

WORLDS = {folder.name: folder for folder in world_folders()}
WALKTHROUGHS = sorted(Path(__file__).parent.glob("walkthroughs/*/*.txt"))


@cache
def loaded(name):
    return read_world(WORLDS[name])


def ending_and_seed(walkthrough):
    ending, _, seed = walkthrough.stem.rpartition(".seed-")
    return ending, int(seed)


@pytest.mark.parametrize("name", WORLDS)
def test_a_bundled_world_loads_without_a_warning(name):
    assert [str(problem) for problem in loaded(name).problems] == []
    assert [str(problem) for problem in examine(loaded(name).revision.index)] == []


@pytest.mark.parametrize("name", WORLDS)
def test_every_ending_has_a_walkthrough(name):
    walked = {ending_and_seed(file)[0] for file in WALKTHROUGHS if file.parent.name == name}
    assert walked == {ending.id for ending in loaded(name).revision.world.endings}


@pytest.mark.parametrize("walkthrough", WALKTHROUGHS, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_a_walkthrough_is_understood_at_every_line_and_reaches_its_ending(walkthrough):
    ending, seed = ending_and_seed(walkthrough)
    page = Page()
    page.bridge.engine.options = PlayOptions(None, stop_for_rolls=False)
    page.begin(loaded(walkthrough.parent.name), seed=seed)
    for line in walkthrough.read_text(encoding="utf-8").splitlines():
        before = page.state
        assert not page.game.now.ending, f"The story ended before “{line}”."
        page.act(line)
        # A line that is misread or refused changes nothing.
        assert page.state != before, f"“{line}” did nothing: {page.last['text']}"
    assert page.game.now.ending == ending
