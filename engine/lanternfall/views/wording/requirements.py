"""A condition in words that a player may read. What would give a secret away is left vague."""

from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue
from lanternfall.rules.plot import amounts, codex
from lanternfall.rules.refusals import Refused
from lanternfall.views.wording.grammar import listing, the
from lanternfall.world import conditions as tests
from lanternfall.world.values import unfixed

_VAGUE = "something more"


def _stat(game: Game, test: tests.StatTest) -> str:
    stat = game.index.stats.get(test.stat)
    if not stat or stat.hidden or not game.allows(mature=stat.mature):
        return _VAGUE
    bounds = (
        (test.at_least, "{} or more"),
        (test.at_most, "{} or less"),
        (test.above, "above {}"),
        (test.below, "below {}"),
        (test.equals, "exactly {}"),
    )
    if any(_is_secret(game, bound) for bound, _ in bounds):
        return _VAGUE
    try:
        parts = [
            form.format(unfixed(amounts.span(game, bound).low)) for bound, form in bounds if bound is not None
        ]
    except Refused:
        return _VAGUE
    return f"{stat.name} {listing(parts)}".strip()


def _is_secret(game: Game, bound: float | str | None) -> bool:
    """Whether it is worked out from anything but the character's own open stats."""
    formula = game.authored.formula(bound) if isinstance(bound, str) else None
    return formula is not None and any(
        one.kind != "stat" or one.who or game.index.stats[one.id].hidden for one in formula.readings
    )


def _test(game: Game, test: tests.Test) -> str:
    words = _VAGUE
    if isinstance(test, tests.StatTest):
        words = _stat(game, test)
    elif isinstance(test, tests.TraitTest) and (trait := game.index.traits.get(test.trait)):
        words = f"the trait {trait.name}"
    elif (
        isinstance(test, tests.ItemTest)
        and (item := game.index.items.get(test.has)) in codex.listed(game)
        and item
    ):
        words = the(catalogue.true_name(game, item)) + (" equipped" if test.equipped else "")
    elif isinstance(test, tests.ClockTest):
        words = "another time of day"
    elif isinstance(test, tests.TimeTest):
        words = f"it to be {test.time}"
    return (
        f"the lack of {words}"
        if test.negated and words != _VAGUE and not isinstance(test, tests.ClockTest)
        else words
    )


def requirement(game: Game, condition: tests.Rows) -> str:
    rows = [listing(list(dict.fromkeys(_test(game, test) for test in row))) for row in condition.any]
    return ", or ".join(dict.fromkeys(rows))
