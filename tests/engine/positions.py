"""Games to start from: each bundled world at its beginning, and along its walkthroughs."""

from functools import cache
from pathlib import Path

from journeys import Page
from lanternfall.host.bundled import world_folders
from lanternfall.host.world_files import read_world
from lanternfall.journey.commands import Setup
from lanternfall.play.turn import PlayOptions
from lanternfall.rules.setup import begin
from lanternfall.world.revision import Revision

WORLDS = {folder.name: folder for folder in world_folders()}
_WALKTHROUGHS = Path(__file__).parents[1] / "worlds" / "walkthroughs"


@cache
def loaded(name):
    return read_world(WORLDS[name])


@cache
def opened(name):
    """The revision as it would be if its author let it grow."""
    revision = loaded(name).revision
    return Revision(revision.world.model_copy(update={"grows": True}), revision.assets)


def beginning(name, seed=1):
    return begin(loaded(name).revision, Setup(seed=seed))


@cache
def positions(name, walkthroughs):
    """The game after each line of so many walkthroughs, the longest first, short of their endings."""
    games = []
    files = sorted((_WALKTHROUGHS / name).glob("*.txt"), key=lambda file: -file.stat().st_size)
    for file in files[:walkthroughs]:
        page = Page()
        page.bridge.engine.options = PlayOptions(None, stop_for_rolls=False)
        page.begin(loaded(name), seed=int(file.stem.rpartition(".seed-")[2]))
        for line in file.read_text(encoding="utf-8").splitlines()[:-1]:
            page.act(line)
            games.append(page.game.fork())
    return games
