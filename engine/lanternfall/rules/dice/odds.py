"""Exact odds. Buttons, cards and rolls all get theirs here."""

from functools import cache
from itertools import product

from lanternfall.journey.reports import Odds


@cache
def _totals(count: int, sides: int) -> list[int]:
    return [sum(faces) for faces in product(range(1, sides + 1), repeat=count)]


@cache
def _misses(count: int, sides: int, needed: int) -> int:
    return sum(total < needed for total in _totals(count, sides))


def odds(count: int, sides: int, needed: int, *, tries: int = 1, sure: bool = False) -> Odds:
    """Of the dice showing at least `needed` in any of so many tries."""
    totals = _totals(count, sides)
    of = len(totals) ** tries
    ways = of if sure else of - _misses(count, sides, needed) ** tries
    percent = (200 * ways + of) // (2 * of)
    return {"ways": ways, "of": of, "percent": min(99, max(1, percent)) if 0 < ways < of else percent}
