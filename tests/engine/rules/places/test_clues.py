"""A clue's words count as the place to search."""

import pytest

from three_ways import interpreted
from typist import Typist

SHED = """
title: Shed
items: [Brooch, Trowel]
locations:
  - name: Shed
    search_difficulty: 2
    features: [bench, sacks, barrel]
    items:
      - item: Brooch
        concealment: undiscovered
        placement: under the bench
        clue: Something small glints by the sacks.
      - {item: Trowel, concealment: undiscovered, placement: behind the sacks}
"""


@pytest.mark.parametrize(
    ("line", "found"),
    [
        ("search the glint", ["Brooch"]),
        ("look for the glinting thing", ["Brooch"]),
        ("search the sacks", ["Trowel"]),
        ("search the small barrel", []),
    ],
)
def test_a_search_may_use_the_words_of_a_clue(line, found):
    typist = Typist(SHED)
    typist.type(line)
    assert [name for name in ("Brooch", "Trowel") if name in typist.passage] == found


def test_the_referee_is_told_each_hiding_places_clue(endpoint):
    interpreted(endpoint, SHED, {"do": "search", "what": "the glint"})
    assert "the same place: Something small glints" in endpoint.requests("search")[-1].text
