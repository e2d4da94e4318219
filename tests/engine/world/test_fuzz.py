"""Whatever is done to a world file, reading gives a sound revision or a clear error."""

import json
import random
import re
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from lanternfall.world.archive import read_archive, write_archive
from lanternfall.world.loading import WorldError, load_world, world_files
from lanternfall.world.revision import Revision

FERRY = (Path(__file__).parent / "ferry.yaml").read_bytes()
FERRY_JSON = json.dumps(YAML(typ="safe").load(FERRY), indent=1).encode()
SCRAPS = [
    *(bytes([byte]) for byte in b"[]{}:,-#&*!|>'\"%@`?\\\t\n \x00\xff"),
    *(b"&a ", b"*a", b"<<: ", b"? ", b"---\n", b"%YAML 9.9\n", b"!!int ", b"\\U7fffffff", b"\\ud800", b"/*"),
]
VALUES = [
    *(None, True, False, 0, -1, 1.5, 10**30, "", " ", "1e999", "nan", "²", "٣", "x" * 500, "\ud800", "a/b"),
    *("Landing", "player", "not ", "Penny", [], [[]], [None], {}, {"": ""}, {"not": None}, {"any": 1}),
    *({"name": {}}, {"id": []}, {"a": {"name": "B"}}, {"not": {"not": "a"}}, {"roll": "Wits", "success": 1}),
]
JARGON = re.compile(r"pydantic|Input should|Value error|Traceback|<class|ruamel|Something else")


def mangled(data, dice):
    data = bytearray(data)
    for _ in range(dice.randint(1, 3)):
        at = dice.randrange(len(data))
        data[at : at + dice.choice([0, 0, 1, 8])] = dice.choice([b"", *SCRAPS])
    return bytes(data)


def reshaped(dice):
    def places(node):
        for key in (
            list(node) if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
        ):
            yield node, key
            yield from places(node[key])

    data = json.loads(FERRY_JSON)
    for _ in range(dice.randint(1, 3)):
        found = list(places(data))
        (node, key), (other, other_key) = dice.choice(found), dice.choice(found)
        value = json.loads(json.dumps(dice.choice([dice.choice(VALUES), other[other_key]])))
        node[other_key if isinstance(node, dict) and dice.random() < 0.3 else key] = value
    return json.dumps(data).encode()


MAKERS = {
    "yaml": (40, lambda dice: {"world.yaml": mangled(FERRY, dice)}),
    "json": (200, lambda dice: {"world.json": mangled(FERRY_JSON, dice)}),
    "shape": (200, lambda dice: {"world.json": reshaped(dice)}),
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
