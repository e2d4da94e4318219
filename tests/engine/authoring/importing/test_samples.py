"""Real files from other tools. They are under their own licences, so they are not in the project."""

import os
from pathlib import Path

import pytest

from foreign import imported

SAMPLES = Path(os.environ.get("LANTERNFALL_SAMPLES", Path(__file__).parents[5] / "shared" / "samples"))
COUNTS = {
    "card-v2-capogpt.png": {"entities": 1},
    "card-v3-dual-chunk.png": {"entities": 1},
    "card-v3-assets.charx": {"entities": 1},
    "card-v3-lorebook.charx": {"entities": 1, "lore": 2},
    "st-world-eldoria.json": {"lore": 4},
    "st-world-chinese.json": {"lore": 2},
    "aid-story-cards-dnd.json": {"items": 566, "lore": 409},
    "nai-v4-rome.lorebook": {"lore": 1},
    "nai-v4-blank-entry.lorebook": {},
    "twee-harlowe-lock-and-key.twee": {"locations": 4},
    "twee3-storydata.twee": {"locations": 5},
}


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="Set LANTERNFALL_SAMPLES to a folder of the sample files.")
@pytest.mark.parametrize("name", COUNTS)
def test_a_sample_imports_with_its_expected_counts_into_a_world_that_starts(name):
    result, _ = imported((SAMPLES / name).read_bytes(), name)
    assert {kind: count for kind, count in result.counts.items() if count} == COUNTS[name]
