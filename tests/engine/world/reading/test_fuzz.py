"""Whatever is done to a world file, reading gives a sound revision or a clear error."""

import json
import random
import re
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from archives import read_archive
from hostile.mutating import mangled, reshaped
from lanternfall.world.reading.archive import write_archive
from lanternfall.world.reading.loading import WorldError, load_world, world_files
from lanternfall.world.revision import Revision

FERRY = (Path(__file__).parents[1] / "ferry.yaml").read_bytes()
FERRY_JSON = json.dumps(YAML(typ="safe").load(FERRY), indent=1).encode()
JARGON = re.compile(r"pydantic|Input should|Value error|Traceback|<class|ruamel|Something else")


MAKERS = {
    "yaml": (40, lambda dice: {"world.yaml": mangled(FERRY, dice)}),
    "json": (200, lambda dice: {"world.json": mangled(FERRY_JSON, dice)}),
    "shape": (200, lambda dice: {"world.json": json.dumps(reshaped(json.loads(FERRY_JSON), dice)).encode()}),
    "archive": (
        200,
        lambda dice: read_archive(mangled(write_archive({"world.json": b"{}", "é": b"a"}), dice)),
    ),
}


def check(make, seed):
    try:
        loaded = load_world(make(random.Random(seed)))
    except WorldError as error:
        message, problems = str(error), error.problems
    else:
        stored = Revision.from_document(loaded.revision.document)
        assert load_world(world_files(stored, loaded.assets)).revision.id == stored.id, seed
        return
    assert message.encode(), seed
    assert not JARGON.search(message), seed
    assert all(problem.cause.endswith(".") for problem in problems), seed


@pytest.mark.parametrize("sort", MAKERS)
def test_a_mangled_world_loads_soundly_or_is_refused_in_plain_words(sort):
    rounds, make = MAKERS[sort]
    for seed in range(rounds):
        check(make, seed)
