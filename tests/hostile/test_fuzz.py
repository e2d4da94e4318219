"""Whatever is done to a file, a reply or a line, it is refused in plain words or it plays."""

import random
from collections import Counter

import pytest

from hostile import fuzzers

# Rounds in CI, and in each piece of the soak.
ROUNDS = {
    fuzzers.yaml_text: (15, 250),
    fuzzers.json_text: (20, 300),
    fuzzers.world_shapes: (20, 300),
    fuzzers.invented_worlds: (2, 25),
    fuzzers.archives: (40, 600),
    fuzzers.scripts: (15, 300),
    fuzzers.journeys: (12, 200),
    fuzzers.cards: (12, 150),
    fuzzers.streams: (8, 80),
    fuzzers.commands: (1, 25),
}
NEVER_REFUSED = (fuzzers.invented_worlds, fuzzers.commands)


@pytest.mark.parametrize("piece", [0, pytest.param(1, marks=pytest.mark.soak_only)])
@pytest.mark.parametrize("fuzzer", ROUNDS, ids=lambda fuzzer: fuzzer.__name__)
def test_bad_input_is_refused_in_plain_words_or_plays(fuzzer, piece, size, tally):
    rounds, outcomes = size(*ROUNDS[fuzzer]), Counter()
    for seed in range(piece * rounds, (piece + 1) * rounds):
        try:
            outcomes[fuzzer(random.Random(seed))] += 1
        except Exception as error:
            error.add_note(f"To repeat it: fuzzers.{fuzzer.__name__}(random.Random({seed}))")
            raise
    # A fuzzer whose every round stops at the first check would prove nothing.
    assert outcomes["played"]
    assert outcomes["refused"] or fuzzer in NEVER_REFUSED
    tally.update({f"fuzzed {fuzzer.__name__.replace('_', ' ')}, {how}": n for how, n in outcomes.items()})
