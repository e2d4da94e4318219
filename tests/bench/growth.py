"""How the engine's work grows with a pack and with a map, in processor time on CPython."""

import io
import json
import math
import time
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from lanternfall.host.check import check
from tests.bench.sizes import HOARDER_LINES, hoard, quest, road
from tests.bench.stopwatch import mean_turn
from tests.journeys import Page


def _least_seconds(works, times):
    """Each work's least time, taking them in turn: whatever else the machine does can only add to a time."""
    least = [math.inf] * len(works)
    for _ in range(times):
        for at, work in enumerate(works):
            start = time.process_time()
            work()
            least[at] = min(least[at], time.process_time() - start)
    return least


def turn_carrying(kinds):
    """The engine's seconds for the mean turn of a round of lines, each at its quickest in ten rounds."""
    page = Page().begin(hoard(kinds), seed=1)
    seconds = mean_turn(page, HOARDER_LINES * 10, 10)
    assert len(page.screen["view"]["inventory"]["items"]) == kinds
    return seconds


def solve(world, times=1):
    """All of `check --solve`, from reading the file to printing the walkthrough."""
    with TemporaryDirectory() as folder, redirect_stdout(io.StringIO()) as printed:
        Path(folder, "world.json").write_text(json.dumps(world))
        for _ in range(times):
            check(Path(folder), solve=True, as_json=True)
    assert all(json.loads(line)["walkthroughs"]["Home"] for line in printed.getvalue().splitlines())


def run():
    """Rows of name, figure, target and unit."""
    few, many = map(min, zip(*((turn_carrying(50), turn_carrying(500)) for _ in range(3)), strict=True))
    print(f"A turn on CPython: {few * 1000:.1f} ms carrying 50 kinds of item, {many * 1000:.1f} ms with 500")
    rows = [("A turn carrying 500 kinds of item, against 50", many / few, 3, "")]
    for shape in (road, quest):
        # Ten of the small one, for a short run is likelier than a long one to find the machine quiet.
        ten, large = _least_seconds([partial(solve, shape(30), 10), partial(solve, shape(300))], 4)
        small = ten / 10
        print(f"Solving a {shape.__name__}: {small:.2f} s for 30 places, {large:.2f} s for 300")
        rows.append((f"Solving a {shape.__name__} of 300 places, against 30", large / small, 15, ""))
    return rows
