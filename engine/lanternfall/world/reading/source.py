"""A world file as text and parsed, and the way from a place in the model back to what its author wrote."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from lanternfall.world import limits
from lanternfall.world.base import field_key
from lanternfall.world.problems import Problem, Steps, path_text, refusal


def check_size(size: int) -> None:
    """Refuse a file of this many bytes, if it is more than a world's text may be."""
    if size > limits.WORLD_TEXT_BYTES:
        raise refusal(f"The file is over the limit of {limits.WORLD_TEXT_BYTES // limits.MEGABYTE} MB.")


def decode(data: bytes) -> str:
    """The text, with plain line ends. An older encoding is refused, since any guess at it may be wrong."""
    try:
        return re.sub(r"\r\n?", "\n", data.decode(json.detect_encoding(data)))
    except UnicodeDecodeError as error:
        cause = "The text is damaged, or in an older encoding. Save it again as plain text, in UTF-8."
        raise refusal(cause, error.object.count(b"\n", 0, error.start) + 1) from None


@dataclass
class Lines:
    """The line on which a value starts, and those of its members by key or position."""

    line: int
    members: dict[str | int, "Lines"] = field(default_factory=dict)


@dataclass
class Source:
    """Plain data. Its lines are asked for only when there is a problem to place."""

    data: object
    find_lines: Callable[[], Lines | None] = lambda: None
    problems: list[Problem] = field(default_factory=list)

    def follow(self, steps: Steps) -> tuple[Steps, object]:
        """The nearest place in the data to a place in the model, and what is there.

        Short forms leave steps out (a list of one, a condition's rows) and add others (`not`, a name as key).
        """
        node = self.data
        taken: list[str | int] = []
        for at, step in enumerate(steps):
            if step == "any" and isinstance(node, list):
                return self._within(taken, node, steps[at + 2 :])
            while isinstance(node, Mapping) and (key := _wrapper(node, steps[at:])) is not None:
                taken.append(key)
                node = node[key]
            if isinstance(node, list) and isinstance(step, int) and step < len(node):
                taken.append(step)
                node = node[step]
            elif isinstance(node, Mapping) and (key := _key(node, steps[at:])) is not None:
                taken.append(key)
                node = node[key]
        return tuple(taken), node

    def written(self, steps: Steps) -> bool:
        """Whether the author gave this field, rather than leaving it to its default."""
        taken, value = self.follow(steps)
        return bool(taken) and value not in (None, "") and field_key(taken[-1]) == steps[-1]

    def place(self, problem: Problem, file: str) -> Problem:
        """The problem with its file, line and path filled in."""
        taken, _ = self.follow(problem.steps)
        lines, line = self._lines, problem.line
        for step in taken:
            lines = lines.members.get(step) if lines else None
            line = lines.line if lines else line
        return replace(problem, file=file, line=line, path=path_text(taken))

    @cached_property
    def _lines(self) -> Lines | None:
        return self.find_lines()

    @staticmethod
    def _within(taken: list[str | int], node: object, steps: Steps) -> tuple[Steps, object]:
        rest, value = Source(node).follow(steps)
        return (*taken, *rest), value


def _named(node: Mapping[str, object], name: str | int) -> str | None:
    if isinstance(name, str) and name in node:
        return name
    return next((key for key in node if field_key(key) == name), None)


def _wrapper(node: Mapping[str, object], steps: Steps) -> str | None:
    """The only key of `{not: {...}}` or `{Harbour: {...}}`, if the next field is inside it."""
    if len(node) != 1 or not isinstance(steps[0], str) or _named(node, steps[0]) is not None:
        return None
    key, inner = next(iter(node.items()))
    if isinstance(inner, Mapping) and steps[0] != "any":
        return key if _named(inner, steps[0]) is not None or field_key(key) == "not" else None
    return None


def _key(node: Mapping[str, object], steps: Steps) -> str | None:
    step = steps[0]
    if isinstance(step, str):
        return _named(node, step)
    # A position in a list that was written as a mapping: its only member, or one key for each member.
    name = next((later for later in steps[1:] if isinstance(later, str)), None)
    if step == 0 and (name is None or (len(steps) > 1 and isinstance(steps[1], int))):
        return None
    if (
        step == 0
        and name is not None
        and (_named(node, name) is not None or _named(node, "name") is not None)
    ):
        return None
    keys = list(node)
    return keys[step] if step < len(keys) else None
