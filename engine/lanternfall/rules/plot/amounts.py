"""What a number or a formula comes to, in thousandths. Only `rolled` touches the dice."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from lanternfall.rules.dice import chance
from lanternfall.rules.events import Throw
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, money, nesting
from lanternfall.rules.people import actors
from lanternfall.rules.refusals import Refused
from lanternfall.rules.sheet import meters
from lanternfall.world import limits
from lanternfall.world.values import PLAYER, SCALE, fixed

if TYPE_CHECKING:
    from lanternfall.world.formulas import Node, Reading

_MOST = limits.NUMBER * SCALE


class Span(NamedTuple):
    """The least and the most that the dice allow. Without dice they are the same."""

    low: int
    high: int


def span(game: Game, amount: float | str, actor: str = "") -> Span:
    """Refused if it speaks of somebody who is nowhere."""
    if not isinstance(amount, str):
        return Span(fixed(amount), fixed(amount))
    return span_of(game, _root(game, amount), actor)


def span_of(game: Game, node: "Node", actor: str = "") -> Span:
    return _value(game, node, actor, lambda number, sides: Span(number * SCALE, number * sides * SCALE))


def rolled(game: Game, amount: float | str, actor: str, throws: list[Throw]) -> int:
    """The dice that it took are added to `throws`."""
    if not isinstance(amount, str):
        return fixed(amount)

    def throw(number: int, sides: int) -> Span:
        throws.append(Throw(sides, chance.dice(game, number, sides)))
        return Span(*[sum(throws[-1].faces) * SCALE] * 2)

    return _value(game, _root(game, amount), actor, throw).low


def in_steps(amount: int, step: int = SCALE) -> int:
    """Rounded towards zero, so that harm and healing round alike."""
    return _divided(amount, step) * step


def _root(game: Game, text: str) -> "Node":
    formula = game.authored.formula(text)
    if formula is None:
        raise Refused("no_such_stat")
    return formula.root


def _value(game: Game, node: "Node", actor: str, dice: Callable[[int, int], Span]) -> Span:
    from lanternfall.world.formulas import DiceTerm, Reading  # Most worlds have no formula.

    if isinstance(node, int):
        return Span(node, node)
    if isinstance(node, DiceTerm):
        return dice(*node)
    if isinstance(node, Reading):
        return Span(*[_read(game, node, actor)] * 2)
    low, high = _combined(node.sign, [_value(game, operand, actor, dice) for operand in node.operands])
    return Span(max(-_MOST, min(low, _MOST)), max(-_MOST, min(high, _MOST)))


def _combined(sign: str, operands: list[Span]) -> Span:
    if sign == "floor":
        return Span(*(end // SCALE * SCALE for end in operands[0]))
    if sign in ("min", "max"):
        return Span(*map(min if sign == "min" else max, zip(*operands, strict=True)))
    left, right = operands
    if sign == "+":
        return Span(left.low + right.low, left.high + right.high)
    if sign == "-":
        return Span(left.low - right.high, left.high - right.low)
    if sign == "*":
        corners = [_divided(one * other, SCALE) for one in left for other in right]
    else:
        divisors = [*right, *(near for near in (-1, 0, 1) if right.low <= near <= right.high)]
        corners = [_divided(one * SCALE, other) for one in left for other in divisors]
    return Span(min(corners), max(corners))


def _divided(amount: int, by: int) -> int:
    """Towards zero. To divide by nothing gives nothing."""
    return abs(amount) // abs(by) * (1 if (amount < 0) == (by < 0) else -1) if by else 0


def _read(game: Game, reading: "Reading", actor: str) -> int:
    """What somebody lacks counts as 0."""
    who = (actor or game.now.active) if reading.who in ("", PLAYER) else reading.who
    if reading.kind == "item":
        holders = [actors.find_holder(game, who, "rule") or ""] if reading.who else game.now.party
        item = catalogue.item_id(game, reading.id)
        held = nesting.at_hand(game, holders)
        return SCALE * sum(
            copy.quantity for copy in held if copy.item == item and copy.concealment == "visible"
        )
    owner = actors.need_actor(game, who, "rule").id
    if reading.kind == "currency":
        currency = money.currency_named(game, reading.id)
        return (money.balance(game, owner, currency) or 0) if currency else 0
    meter = meters.find(game, owner, reading.id)
    return meters.reading(meter, reading.facet) if meter else 0
