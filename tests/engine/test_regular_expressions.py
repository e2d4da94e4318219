"""The engine's regular expressions mean the same on every Python that it supports."""

import importlib
import pkgutil
import re
from re import _parser

import lanternfall

ONE_STEP = {"LITERAL", "NOT_LITERAL", "IN", "ANY", "ATOMIC_GROUP"}


def patterns():
    for found in pkgutil.walk_packages(lanternfall.__path__, "lanternfall."):
        if not found.name.endswith("__main__"):
            for name, value in vars(importlib.import_module(found.name)).items():
                if isinstance(value, re.Pattern):
                    yield f"{found.name}.{name}", value


def repeats_a_plain_group_possessively(node):
    if not isinstance(node, _parser.SubPattern | list | tuple) or not node:
        return False
    if node[0] is _parser.POSSESSIVE_REPEAT:
        body = node[1][2]
        if len(body) > 1 or body[0][0].name not in ONE_STEP:
            return True
    return any(map(repeats_a_plain_group_possessively, node))


def test_a_group_that_is_repeated_possessively_is_atomic():
    """Before Python 3.11.5, `(?:a|bc)*+` can keep half of a failed round. `(?>a|bc)*+` cannot."""
    assert repeats_a_plain_group_possessively(_parser.parse("x(y(?:a|bc)*+)"))
    parsed = {name: _parser.parse(one.pattern, one.flags) for name, one in patterns()}
    assert len(parsed) > 100
    assert [name for name, tree in parsed.items() if repeats_a_plain_group_possessively(tree)] == []
