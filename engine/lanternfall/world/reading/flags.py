"""Flags need no declaring, so a mistake in one can only be guessed at."""

import re
from collections.abc import Iterable, Iterator

from lanternfall.world.model import World
from lanternfall.world.names import fold
from lanternfall.world.problems import Problem, quoted
from lanternfall.world.reading.did_you_mean import Hints
from lanternfall.world.reading.right_forms import for_comparison
from lanternfall.world.references import Reference

_NOT_A_NAME = re.compile(r"^(?:true|false|yes|no|always|never)$|^has |[<>=&|,]| (?:and|or) ")


def doubtful_flags(world: World, mentions: Iterable[Reference], hints: Hints) -> Iterator[Problem]:
    """Warnings for flags that nothing sets, where they look like a slip or like some other test."""
    mentions = list(mentions)
    set_ = {fold(found.value): found.value for found in mentions if found.field == "set"}
    scripts = " ".join(code for item in world.items if item.scripts for _, code in item.scripts).casefold()
    for found in mentions:
        name = fold(found.value)
        if name in set_:
            continue
        cause = f"Nothing sets the flag {quoted(found.value)}."
        if _NOT_A_NAME.search(name):
            cause += (
                " A bare word in a condition is a flag: write other tests as fields, and several as a list."
            )
            yield Problem(f"{cause} {for_comparison(found.value)}".strip(), found.steps, severity="warning")
        elif (meant := hints.slip(found.value, set_.values())) and name not in scripts:
            yield Problem(cause, found.steps, meant, "warning")
