"""What a script can read and do. Every change is an effect or a command, like any rule's.

A change that the rules refuse returns False. A name that the world lacks is an error.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import starlark
from pydantic import ValidationError

from lanternfall.journey.commands import Check, Reveal, SetState, Transfer
from lanternfall.journey.records import Copy
from lanternfall.rules.attempts import try_as_rule
from lanternfall.rules.dice import chance, checks
from lanternfall.rules.events import Declined
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, copies, equipment, money, possessions, secrecy, uses
from lanternfall.rules.people import actors
from lanternfall.rules.places import clock, timers
from lanternfall.rules.plot import conditions, effects
from lanternfall.rules.scripts.calls import ScriptCall
from lanternfall.rules.sheet import meters
from lanternfall.world import effects as fx
from lanternfall.world import formulas, limits
from lanternfall.world.amounts import formulas_in
from lanternfall.world.base import Record
from lanternfall.world.index import Records
from lanternfall.world.names import fold
from lanternfall.world.values import NONE, unfixed

R = TypeVar("R", bound=Record)

NAMES = (
    "self", "owner", "player", "here", "event", "entity", "move", "reveal", "flag", "set_flag", "dice", "say",
    "print", "minutes", "time", "container", "dark", "clock", "since",
)  # fmt: skip

_OF_A_HOLDER = ("id", "name", "count", "give", "take")
MEMBERS = {
    "item": (
        "id", "name", "state", "uses", "quantity", "equipped", "identified", "hidden", "set_state",
        "set_uses", "reveal",
    ),
    "event": ("name", "quantity", "cause"),
    "place": _OF_A_HOLDER,
    "entity": (
        *_OF_A_HOLDER, "is_player", "stat", "money", "has_trait", "wears", "change", "set_stat", "grant",
        "revoke", "set_body", "equip", "unequip", "use", "pay", "earn", "roll",
    ),
}  # fmt: skip
"""What may follow a dot, for checking a script with no game at hand."""


def _id(records: Records[R], name: object, kind: str) -> str:
    found = records.find(name) if isinstance(name, str) else None
    if found is None:
        raise starlark.EvalError(f"there is no {kind} called {str(name)[: limits.NAME]!r}")
    return found.id


def _checked(build: Callable[..., Any], **fields: object) -> Any:
    for name, value in fields.items():
        if isinstance(value, str) and value.encode(errors="replace").decode() != value:
            raise starlark.EvalError(f"{name}: this text holds half of a character")
    try:
        return build(**fields)
    except ValidationError as error:
        cause = error.errors()[0]
        raise starlark.EvalError(f"{cause['loc'][0]}: {cause['msg']}") from None


class Api:
    def __init__(self, game: Game, call: ScriptCall) -> None:
        self._game = game
        self._call = call
        self._copy = call.copy
        self._changes = 0
        self._self = starlark.namespace(
            "item", {"set_state": self._set_state, "set_uses": self._set_uses, "reveal": self._reveal}
        )
        self._read_self()

    def names(self) -> dict[str, object]:
        game, call = self._game, self._call
        functions: dict[str, Callable[..., object]] = {
            "entity": self._entity,
            "container": self._container,
            "dark": lambda: conditions.is_dark(game),
            "move": self._move,
            "reveal": self._reveal,
            "flag": lambda name: game.state.marked("flag", fold(name)) is not None,
            "set_flag": lambda name, on=True: (
                self._do(fx.SetFlag, set=name) if on else self._do(fx.ClearFlag, clear=name)
            ),
            "since": lambda name: timers.since(game, name),
            "dice": self._dice,
            "say": lambda text: self._do(fx.Say, say=str(text)[: limits.PLAYER_INPUT]),
            "print": lambda *_: None,
        }
        return {
            **{name: starlark.BuiltinFunction(name, function) for name, function in functions.items()},
            "self": self._self,
            "owner": self._holder(call.holder.id) if call.holder.id in game.state.actors else None,
            "player": self._holder(game.now.active),
            "here": self._holder(game.now.location),
            "event": starlark.namespace(
                "event", {"name": call.timing, "quantity": call.quantity, "cause": call.cause}
            ),
            "minutes": game.now.minutes,
            "time": clock.day_part(game),
            "clock": clock.day_and_time(game)[1],
        }

    def _change(self, change: Callable[[], object]) -> bool:
        self._changes += 1
        if self._changes > limits.SCRIPT_CHANGES:
            raise starlark.EvalError(f"a script makes at most {limits.SCRIPT_CHANGES} changes")
        game, start = self._game, len(self._game.events)
        try_as_rule(game, change)
        self._read_self()
        return not any(isinstance(event, Declined) for event in game.events[start:])

    def _do(self, kind: Callable[..., Any], **fields: object) -> bool:
        effect = _checked(kind, **fields)
        for name, text in formulas_in(effect).items():
            try:
                formulas.parse(text, self._game.authored.id_of, aimed=False)
            except formulas.FormulaError as fault:
                raise starlark.EvalError(f"{name}: {fault}") from None
        return self._change(lambda: effects.run(self._game, [effect], self._game.now.active))

    def _holder(self, id_: str) -> starlark.Namespace:
        game = self._game
        who = actors.who(game, id_)
        fields: dict[str, object] = {
            "id": id_,
            "name": who.name,
            "count": lambda item: copies.count(game, id_, catalogue.item_id(game, item)),
            "give": lambda item, quantity=1: self._do(fx.GiveItem, give=item, quantity=quantity, to=id_),
            "take": lambda item, quantity=1: self._transfer(item, quantity, id_, ""),
        }
        if who.kind == "place":
            return starlark.namespace("place", fields)
        return starlark.namespace(
            "entity", {**fields, "is_player": who.kind == "player", **self._powers(id_)}
        )

    def _powers(self, who: str) -> dict[str, object]:
        game, index = self._game, self._game.index

        def currency_id(name: str) -> str:
            return _id(index.currencies, name, "currency") if name else ""

        def stat(name: str) -> float | None:
            meter = meters.find(game, who, _id(index.stats, name, "stat"))
            return unfixed(meter.value) if meter else None

        def funds(name: str = "") -> float | None:
            named = money.currency_named(game, currency_id(name))
            amount = money.balance(game, who, named) if named else None
            return None if amount is None else unfixed(amount)

        def change(name: str, **how: object) -> bool:
            return self._do(fx.ChangeStat, who=who, change=_id(index.stats, name, "stat"), **how)

        return {
            "stat": stat,
            "money": funds,
            "has_trait": lambda name: _id(index.traits, name, "trait") in game.state.actors[who].traits,
            "wears": lambda item: any(
                one.item == catalogue.item_id(game, item) for one in equipment.worn(game, who)
            ),
            "change": lambda name, by: change(name, by=by),
            "set_stat": lambda name, to: change(name, to=to),
            "grant": lambda name, duration=None: self._do(
                fx.GrantTrait, who=who, grant=_id(index.traits, name, "trait"), duration=duration
            ),
            "revoke": lambda name: self._do(fx.RevokeTrait, who=who, revoke=_id(index.traits, name, "trait")),
            "set_body": lambda name: self._do(
                fx.SetBody, who=who, body=NONE if name in (None, NONE) else _id(index.bodies, name, "Body")
            ),
            "equip": lambda item: self._do(fx.EquipItem, who=who, equip=item),
            "unequip": lambda item: self._do(fx.UnequipItem, who=who, unequip=item),
            "use": lambda item: self._do(fx.UseItem, who=who, use=item),
            "pay": lambda amount, to=None, currency="": self._do(
                fx.PayMoney, who=who, pay=amount, to=self._side(to), currency=currency_id(currency)
            ),
            "earn": lambda amount, currency="": self._do(
                fx.EarnMoney, who=who, earn=amount, currency=currency_id(currency)
            ),
            "roll": lambda skill, difficulty="": self._roll(who, skill, difficulty),
        }

    def _entity(self, name: str) -> starlark.Namespace | None:
        actor = actors.find_actor(self._game, _id(self._game.index.entities, name, "entity"), "rule")
        return self._holder(actor.id) if actor else None

    def _container(self, name: str) -> starlark.Namespace | None:
        """The nearest copy, as a place that things are given to and taken from."""
        item = self._game.index.items[_id(self._game.index.items, name, "item")]
        if not item.is_container:
            raise starlark.EvalError(f"{item.name!r} holds nothing")
        box = actors.find_container(self._game, item.id, "rule")
        return self._holder(box.id) if box else None

    @staticmethod
    def _side(holder: object) -> str:
        if holder is None:
            return ""
        if not isinstance(holder, starlark.Namespace) or "give" not in holder.fields:
            raise starlark.EvalError("an entity or a place is needed here, such as owner or here")
        return str(holder.fields["id"])

    def _move(self, item: str, giver: object, taker: object, quantity: int = 1) -> bool:
        return self._transfer(item, quantity, self._side(giver), self._side(taker))

    def _transfer(self, item: str, quantity: int, giver: str, taker: str) -> bool:
        order = _checked(Transfer, source="rule", item=item, quantity=quantity, giver=giver, taker=taker)
        return self._change(lambda: possessions.transfer(self._game, order))

    def _roll(self, who: str, skill: str, difficulty: object) -> bool:
        check = _checked(
            Check, source="rule", origin="rule", actor=who, skill=skill, difficulty=str(difficulty)
        )
        passed: list[bool] = []
        return self._change(lambda: passed.append(checks.roll(self._game, check))) and passed[0]

    def _dice(self, count: int, sides: int) -> int:
        if not all(
            isinstance(number, int) and 1 <= number <= most for number, most in ((count, 20), (sides, 1000))
        ):
            raise starlark.EvalError("dice() takes 1 to 20 dice, of 1 to 1000 sides")
        return sum(chance.dice(self._game, count, sides))

    def _own_copy(self) -> Copy | None:
        """The copy that the event was about or, if it has joined a stack since, that stack."""
        state, call = self._game.state, self._call
        alike = (one for one in state.copies.of(call.holder.id) if self._copy and one.item == call.face.item)
        return state.copies.get(self._copy) or next(alike, None)

    def _read_self(self) -> None:
        copy = self._own_copy()
        self._self.fields.update(
            id=self._call.face.item,
            name=self._call.face.true,
            state=copy.state if copy else "",
            uses=copy.uses if copy else 0,
            quantity=copy.quantity if copy else 0,
            equipped=bool(copy and copy.equipped),
            identified=bool(copy and copy.identified),
            hidden=bool(copy and copy.concealment != "visible"),
        )

    def _alter(self, change: Callable[[Copy], object]) -> bool:
        """Change the script's own copy, and go on following it if it leaves its stack."""
        game, copy = self._game, self._own_copy()
        if copy is None:
            return False
        before = {one.id: one.quantity for one in game.state.copies.of(copy.holder)}
        done = self._change(lambda: change(copy))
        grown = [one for one in game.state.copies.of(copy.holder) if one.quantity > before.get(one.id, 0)]
        self._copy = grown[0].id if grown else self._copy
        self._read_self()
        return done

    def _set_state(self, word: str) -> bool:
        order: SetState = _checked(SetState, source="rule", item="", state=word)
        return self._alter(lambda copy: uses.restate(self._game, copy, order.state))

    def _set_uses(self, count: int | None = None) -> bool:
        effect: fx.RechargeItem = _checked(fx.RechargeItem, recharge="", uses=count)
        return self._alter(lambda copy: uses.recharge(self._game, copy, effect.uses))

    def _reveal(self, item: str | None = None) -> bool:
        if item is not None:
            order = _checked(Reveal, source="rule", item=item)
            return self._change(lambda: secrecy.reveal(self._game, order))
        return self._alter(lambda copy: secrecy.reveal_one(self._game, [copy]))
