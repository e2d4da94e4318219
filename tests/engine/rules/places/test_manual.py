"""The examples in docs/places.md are worlds that load and begin."""

import re
from pathlib import Path

import pytest

from lanternfall.world.reading.loading import load_world
from support import Table

pytestmark = pytest.mark.places

MANUAL = (Path(__file__).parents[4] / "docs" / "places.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
PICTURE = b'<svg xmlns="http://www.w3.org/2000/svg"/>'


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.splitlines()[0])
def test_an_example_loads_without_a_warning(example):
    pictures = {f"assets/{name}": PICTURE for name in re.findall(r"[\w-]+\.svg", example)}
    loaded = load_world({"world.yaml": example.encode(), **pictures})
    assert not loaded.problems
    assert Table(loaded.revision).place == loaded.revision.world.locations[0].name


def test_searching_the_beams_finds_what_is_lashed_to_the_rafters():
    table = Table(next(example for example in EXAMPLES if "Tally stick" in example))
    table.load_dice(12)
    table.do("search", where="the beams")
    assert "Tally stick" in [thing["name"] for thing in table.view["scene"]["things"]]
