"""Whether a condition holds. A test whose target is gone fails, negated or not."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from lanternfall.journey.records import Actor, Copy
from lanternfall.rules.events import Throw, Thrown
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, flames, money, nesting
from lanternfall.rules.people import actors
from lanternfall.rules.places import clock, timers
from lanternfall.rules.plot import amounts
from lanternfall.rules.refusals import Refused
from lanternfall.rules.sheet import meters, table_reading
from lanternfall.world import conditions as tests
from lanternfall.world.amounts import formulas_in
from lanternfall.world.names import fold
from lanternfall.world.plot import Passage, Picture
from lanternfall.world.values import HOUR, INVENTORY, SCALE, fixed, unfixed

Conditional = TypeVar("Conditional", Passage, Picture)
_YES_OR_NO = {"true": "yes", "false": "no"}


def holds(game: Game, condition: tests.Rows, owner: str = "") -> bool:
    """Tests that name nobody read the owner, or else whoever is acting."""
    return not condition.any or any(all(passes(game, test, owner) for test in row) for row in condition.any)


def passes(game: Game, test: tests.Test, owner: str = "") -> bool:
    """A test with dice passes if some roll would pass it, so that asking neither uses nor foresees them."""
    try:
        result = _TESTS[type(test)](game, test, owner)
    except Refused:  # A formula speaks of somebody who is nowhere.
        return False
    return result is not None and result != test.negated


def is_dark(game: Game) -> bool:
    """As things stand this instant. `game.now.dark` is as they last settled, and is quicker to read."""
    dark = game.here.dark
    return dark is not None and holds(game, dark) and not flames.light_the_scene(game)


def heeds_the_dark(condition: tests.Rows) -> bool:
    """What tests for darkness is not hidden by it: its author has said what happens then."""
    return any(isinstance(test, tests.DarkTest) for test in condition.tests())


def has_dice(game: Game, condition: tests.Rows) -> bool:
    return any(map(game.authored.has_dice, condition.tests()))


def comes_up(game: Game, condition: tests.Rows, owner: str = "", *, tell_failure: bool = True) -> bool:
    """As `holds`, for when something hangs on it: the dice of each row that could hold are rolled."""
    if not has_dice(game, condition):
        return holds(game, condition, owner)
    thrown: list[Thrown] = []
    held = any(
        all(passes(game, test, owner) for test in row)
        and all(_passes_its_roll(game, test, owner, thrown) for test in row)
        for row in condition.any
    )
    for event in thrown if held or tell_failure else ():
        game.emit(event)
    return held


def _passes_its_roll(game: Game, test: tests.Test, owner: str, thrown: list[Thrown]) -> bool:
    throws: list[Throw] = []
    bounds = {
        name: unfixed(amounts.rolled(game, text, owner, throws)) for name, text in formulas_in(test).items()
    }
    if not throws:
        return True
    about = actors.find_holder(game, getattr(test, "who", ""), "rule") or owner or game.now.active
    thrown.append(Thrown(throws, actors.who(game, about), getattr(test, "stat", "")))
    return passes(game, test.model_copy(update=bounds), owner)


def first(game: Game, rows: Sequence[Conditional], owner: str = "") -> Conditional | None:
    return next((row for row in rows if holds(game, row.when, owner)), None)


def first_text(game: Game, passages: Sequence[Passage], otherwise: str = "") -> str:
    passage = first(game, passages)
    return passage.text if passage else otherwise


def _subject(game: Game, who: str, owner: str) -> Actor | None:
    return game.state.actors.get(owner) if owner and not who else actors.find_actor(game, who, "rule")


def _floor(game: Game, test: tests.Negatable, bound: float | str, owner: str) -> int:
    """A lower bound, with the dice that best suit the test."""
    return amounts.span(game, bound, owner)[test.negated]


def _ceiling(game: Game, test: tests.Negatable, bound: float | str, owner: str) -> int:
    return amounts.span(game, bound, owner)[not test.negated]


def _within(game: Game, test: tests.Comparison, value: int, owner: str) -> bool:
    return (
        (test.at_least is None or value >= _floor(game, test, test.at_least, owner))
        and (test.at_most is None or value <= _ceiling(game, test, test.at_most, owner))
        and (test.above is None or value > _floor(game, test, test.above, owner))
        and (test.below is None or value < _ceiling(game, test, test.below, owner))
    )


def _bounded(test: tests.Comparison) -> bool:
    return any(bound is not None for bound in (test.at_least, test.at_most, test.above, test.below))


def _stat(game: Game, test: tests.StatTest, owner: str) -> bool | None:
    actor = _subject(game, test.who, owner)
    meter = meters.find(game, actor.id if actor else "", test.stat)
    if meter is None:
        return None
    if test.equals is not None:
        return (
            _floor(game, test, test.equals, owner) <= meter.value <= _ceiling(game, test, test.equals, owner)
        )
    return _within(game, test, meter.value, owner) if _bounded(test) else meter.value > 0


def _trait(game: Game, test: tests.TraitTest, owner: str) -> bool | None:
    actor = _subject(game, test.who, owner)
    return test.trait in actor.traits if actor and test.trait in game.index.traits else None


def _counted_by(game: Game, test: tests.ItemTest, item: str, owner: str) -> Sequence[Copy]:
    """Nobody carries what is fixed, and a chest is open wherever it stands, so those count anywhere."""
    state, known = game.state, game.authored.items.get(item)
    if not test.who:
        if known and (known.fixed or (known.is_container and test.state)):
            return state.copies.where(lambda one: one.item == item)
        return nesting.at_hand(game, [owner] if owner else game.now.party)
    holder = actors.find_holder(game, test.who, "rule") or ""
    if box := state.copies.get(holder):
        return nesting.at_hand(game, [one.id for one in state.copies.where(lambda one: one.item == box.item)])
    return nesting.at_hand(game, [holder])


def _item(game: Game, test: tests.ItemTest, owner: str) -> bool | None:
    item = catalogue.item_id(game, test.has)
    held = sum(
        copy.quantity
        for copy in _counted_by(game, test, item, owner)
        if copy.item == item
        and test.equipped in (None, bool(copy.equipped))
        and test.identified in (None, copy.identified)
        and (not test.state or fold(test.state) == fold(copy.state))
    )
    return held * SCALE >= _floor(game, test, test.quantity, owner)


def _money(game: Game, test: tests.MoneyTest, owner: str) -> bool | None:
    actor, currency = _subject(game, test.who, owner), money.currency_named(game, test.currency)
    if not actor or not currency:
        return None
    funds = money.balance(game, actor.id, currency)
    return funds is None or funds >= _floor(game, test, test.money, owner)


def _cell(game: Game, test: tests.CellTest, owner: str) -> bool | None:
    actor = _subject(game, test.who, owner)
    if not actor or not (
        test.table == INVENTORY or test.table in game.index.tables or test.table in game.index.texts
    ):
        return None
    text = table_reading.cell(game, actor.id, test.table, test.row, test.column)
    if text is None:
        return False
    if test.equals is not None:
        return _YES_OR_NO.get(fold(text), fold(text)) == _YES_OR_NO.get(fold(test.equals), fold(test.equals))
    if not _bounded(test):
        return bool(text)
    try:
        return _within(game, test, fixed(float(text.replace(",", "."))), owner)
    except (ValueError, OverflowError):
        return False


def _objective(game: Game, test: tests.ObjectiveTest, _owner: str) -> bool | None:
    mark = game.state.marked("objective", test.objective)
    return bool(mark and mark.text == test.status) if test.objective in game.index.objectives else None


def _place(game: Game, test: tests.PlaceTest, _owner: str) -> bool | None:
    """In a made place the party is neither at the one that it hangs from, nor away from it."""
    known = test.at in game.index.locations and test.at != game.index.anchors.get(game.now.location)
    return _if_known(known, test.at == game.now.location and not game.heading_for)


def _present(game: Game, test: tests.PresentTest, _owner: str) -> bool | None:
    """Likewise for whoever stands there."""
    if any(one.entity == test.present for one in (*game.party, *actors.present(game))):
        return True
    anchor = game.index.anchors.get(game.now.location)
    left_behind = anchor and any(one.entity == test.present for one in game.state.actors.of(anchor))
    return _if_known(test.present in game.index.entities and not left_behind, result=False)


def _regard(game: Game, test: tests.RegardTest, owner: str) -> bool | None:
    actor = actors.find_actor(game, test.regard, "rule") if test.regard in game.index.entities else None
    if actor is None:
        return None
    return _within(game, test, actor.regard * SCALE, owner) if _bounded(test) else actor.regard > 0


def _if_known(known: bool, result: object) -> bool | None:
    return bool(result) if known else None


_TESTS: dict[type, Callable[[Game, Any, str], bool | None]] = {
    tests.FlagTest: lambda game, test, _: bool(game.state.marked("flag", fold(test.flag))),
    tests.StatTest: _stat,
    tests.TraitTest: _trait,
    tests.ItemTest: _item,
    tests.MoneyTest: _money,
    tests.CellTest: _cell,
    tests.PlaceTest: _place,
    tests.VisitedTest: lambda game, test, _: _if_known(
        test.visited in game.index.locations, game.state.marked("visited", test.visited)
    ),
    tests.TimeTest: lambda game, test, _: clock.is_part(game, test.time),
    tests.ElapsedTest: lambda game, test, _: game.now.minutes * SCALE >= fixed(test.hours) * HOUR,
    tests.SinceTest: lambda game, test, _: timers.has_run(game, test),
    tests.ClockTest: lambda game, test, _: timers.is_within(game, test),
    tests.WeatherTest: lambda game, test, _: _if_known(
        test.weather in game.index.weather, test.weather == game.now.weather
    ),
    tests.PersonaTest: lambda game, test, _: _if_known(
        test.persona in game.index.entities, any(one.entity == test.persona for one in game.party)
    ),
    tests.PresentTest: _present,
    tests.CompanionTest: lambda game, test, _: _if_known(
        test.companion in game.index.entities,
        game.state.actors.where(lambda one: one.companion and one.entity == test.companion),
    ),
    tests.RegardTest: _regard,
    tests.DefeatedTest: lambda game, test, _: _if_known(
        test.defeated in game.index.entities, game.state.marked("defeated", test.defeated)
    ),
    tests.UnseenTest: lambda game, test, _: game.now.unseen == test.unseen,
    tests.DarkTest: lambda game, test, _: is_dark(game) == test.dark,
    tests.ObjectiveTest: _objective,
}
