"""What the party has sold, lent and haggled for, which outlasts the turn."""

from dataclasses import replace
from typing import Literal

from lanternfall.journey.records import Mark
from lanternfall.journey.state import MarkKind
from lanternfall.rules.events import Cause
from lanternfall.rules.game import Game

Side = Literal["asking", "bidding"]
"""Whether a trader has agreed to sell for a price, or to pay it."""


def _add(game: Game, kind: MarkKind, subject: str, count: int, text: str = "") -> None:
    mark = game.state.marked(kind, subject) or Mark(f"{kind}/{subject}", 0)
    if mark.count + count > 0:
        game.state.marks.put(replace(mark, count=mark.count + count, text=text or mark.text))
    else:
        game.state.unmark(kind, subject)


def note_move(
    game: Game, item: str, quantity: int, giver: str, taker: str, cause: Cause
) -> Literal["", "sold", "lent"]:
    """Count copies that go from the party to somebody, or back. Say how the giver had them from it."""
    if item in game.index.coins:
        return ""
    if giver in game.now.party:
        if taker in game.state.actors and taker not in game.now.party and cause in ("trade", "give", "story"):
            _add(game, "sold" if cause == "trade" else "lent", f"{taker}/{item}", quantity)
        return ""
    lent = game.state.marked("lent", f"{giver}/{item}")
    kind: Literal["sold", "lent"] = "lent" if lent and lent.count >= quantity else "sold"
    if not game.state.marked(kind, f"{giver}/{item}"):
        return ""
    _add(game, kind, f"{giver}/{item}", -quantity)
    return kind


def pass_on(game: Game, item: str, holder: str, heir: str) -> None:
    """What one person had from the party, another now has."""
    for kind in ("sold", "lent"):
        if mark := game.state.marked(kind, f"{holder}/{item}"):
            game.state.unmark(kind, f"{holder}/{item}")
            _add(game, kind, f"{heir}/{item}", mark.count)


def agree(game: Game, side: Side, trader: str, item: str, amount: int) -> None:
    game.state.marks.put(Mark(f"{side}/{trader}/{item}", text=str(amount)))


def agreed(game: Game, side: Side, trader: str, item: str) -> int | None:
    """The haggled price of the next copy to change hands."""
    mark = game.state.marked(side, f"{trader}/{item}")
    return _amount(mark) if mark else None


def note_purchase(game: Game, seller: str, item: str) -> None:
    if (price := agreed(game, "asking", seller, item)) is not None:
        game.state.unmark("asking", f"{seller}/{item}")
        count, lowest = bargains(game, item)
        _add(game, "bargain", item, 1, str(min(price, lowest) if count else price))


def note_sale(game: Game, buyer: str, item: str, quantity: int) -> None:
    game.state.unmark("bidding", f"{buyer}/{item}")
    if game.state.marked("bargain", item):
        _add(game, "bargain", item, -quantity)


def bargains(game: Game, item: str) -> tuple[int, int]:
    """How many copies were had by haggling, and the lowest price paid. They resell for no more."""
    mark = game.state.marked("bargain", item)
    return (mark.count, _amount(mark)) if mark else (0, 0)


def _amount(mark: Mark) -> int:
    """A journey file may have been edited."""
    return int(mark.text) if mark.text.isdecimal() and len(mark.text) < 20 else 0
