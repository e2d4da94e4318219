"""Randomness: the nth number of a journey depends only on its seed and n."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from lanternfall.rules.game import Game

T = TypeVar("T")

_WORD = 2**64
_DICE = re.compile(r"(\d*)d(\d+)([+-]\d+)?")


def _mix(value: int) -> int:
    """The SplitMix64 finaliser. Saved journeys depend on it never changing."""
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9 % _WORD
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB % _WORD
    return value ^ (value >> 31)


def drawn(seed: int, number: int, bound: int) -> int:
    """A journey's nth number, from 0 up to, but not including, the bound."""
    return _mix((_mix(seed % _WORD) + number * 0x9E3779B97F4A7C15) % _WORD) * bound // _WORD


def below(game: Game, bound: int) -> int:
    """The next number under a bound."""
    now = game.state.progress.put(replace(game.now, draws=game.now.draws + 1))
    return drawn(now.seed, now.draws, bound)


def dice(game: Game, count: int, sides: int) -> list[int]:
    return [below(game, sides) + 1 for _ in range(count)]


def damage(game: Game, formula: str) -> int:
    """Roll a number or a formula such as 1d6+1."""
    found = _DICE.fullmatch(formula.lower().replace(" ", ""))
    if not found:
        return int(formula or 0)
    return max(0, sum(dice(game, int(found[1] or 1), int(found[2]))) + int(found[3] or 0))


def most_damage(formula: str) -> int:
    found = _DICE.fullmatch(formula.lower().replace(" ", ""))
    return int(found[1] or 1) * int(found[2]) + int(found[3] or 0) if found else int(formula or 0)


def damage_span(formula: str) -> int:
    """Its least and its most added together, which ranks formulas as their averages do."""
    found = _DICE.fullmatch(formula.lower().replace(" ", ""))
    if not found:
        return 2 * int(formula or 0)
    return int(found[1] or 1) * (int(found[2]) + 1) + 2 * int(found[3] or 0)


def weighted(game: Game, rows: Sequence[T], weight: Callable[[T], int]) -> T | None:
    total = sum(map(weight, rows))
    left = below(game, total) if total else 0
    for row in rows:
        left -= weight(row)
        if left < 0:
            return row
    return None
