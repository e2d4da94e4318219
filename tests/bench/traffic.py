"""How much JSON the engine sends the page in a model's turn: every byte of every step."""

import re
from statistics import mean

from tests.bench.long_journey import largest_world
from tests.bench.turns import TURNS, Wanderer
from tests.driver import Chunks, Driver
from tests.endpoint import Endpoint


class Arriving(Driver):
    """Hands each reply over in set chunks, so that the count does not depend on the network's timing."""

    def __init__(self, cut):
        super().__init__(patience=600)
        self._cut = cut

    def fetch(self, need):
        opened = super().fetch(need)
        with self._open as reply:
            self._open = Chunks(self._cut(reply.read()))
        return opened


def whole(reply):
    return [reply]


def word_by_word(reply):
    """The scripted server sends an event for each word."""
    return re.findall(rb".+?(?:\n\n|\Z)", reply, re.DOTALL)


def kilobytes_a_turn(loaded, cut, turns=TURNS):
    with Endpoint() as endpoint:
        player = Wanderer(endpoint, loaded)
        player.page.network = Arriving(cut)
        sizes = []
        for _ in range(turns):
            before = player.page.received
            player.type_a_line()
            sizes.append((player.page.received - before) / 1000)
        assert player.page.last["number"] == turns, "a turn did not stand"
    return sizes


def run():
    """Rows of name, figure, target and unit."""
    loaded, rows = largest_world(), []
    for name, cut in (("replies whole", whole), ("word by word", word_by_word)):
        sizes = kilobytes_a_turn(loaded, cut)
        print(f"JSON sent in a model's turn, {name}: {min(sizes):.0f} to {max(sizes):.0f} KB")
        rows.append((f"JSON sent in a model's turn, {name}", mean(sizes), 40, "KB"))
    return rows
