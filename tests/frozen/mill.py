"""A journey that stores containers, a burning light, a timer, text in turn and an open conversation."""

from pathlib import Path

from endpoint import Endpoint, Fail
from journeys import Page
from lanternfall.world.reading.loading import load_world
from toolchain.stages import read_tree

MILL = read_tree(Path(__file__).parents[2] / "docs/examples/mill")
LINES = """
    talk to Odile; goodbye; up; set the dials to 471; set the dials to 417; take key; down; take lamp;
    put key in satchel; close satchel; light lamp; down; cast spark at rat 1
"""


def mill_journey():
    page = Page().begin(load_world(MILL), seed=1)
    for line in LINES.split(";"):
        page.act(line.strip())
    while page.game.state.fight:
        page.act("attack rat")
    for line in ("up", "talk to Odile", "why won't you leave?"):
        page.act(line)
    assert page.game.now.conversation
    with Endpoint() as endpoint:
        page.use(endpoint, context_tokens=8192)
        endpoint.script("narrate", Fail(401))
        page.act("look")
    assert page.pending
    return page.export()
