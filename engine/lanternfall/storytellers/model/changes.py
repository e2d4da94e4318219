"""The changes that a model may report of a passage, and the commands that they come to."""

import re
from collections.abc import Sequence
from typing import TypeVar

from lanternfall.journey import commands as c
from lanternfall.journey.reports import Deed
from lanternfall.providers.calls import Schema
from lanternfall.providers.structured import Unreadable
from lanternfall.rules.game import Game
from lanternfall.storytellers.model import growth_changes
from lanternfall.storytellers.model.counts import counted, priced
from lanternfall.storytellers.model.fields import (
    NUMBER,
    TEXT,
    WHOLE,
    ReplyObject,
    Unusable,
    closed,
    list_of,
    one_of,
)
from lanternfall.storytellers.model.secrecy import Secrets
from lanternfall.views.model.briefs import NarratorView, RefereeView
from lanternfall.world import limits
from lanternfall.world.names import fold_accents
from lanternfall.world.values import PLAYER

G = TypeVar("G", bound=c.Gear)

# Each line: the operations that it offers, what a world must have for it, and its help.
_OPERATIONS = (
    (
        ("gain", "lose"),
        "inventory",
        (
            'who gets or parts with an amount of an item (what); other = from or to whom, "" if it is new '
            'or destroyed; either is "here" for the ground; detail = what the passage calls it, only if '
            "that is in another language"
        ),
    ),
    (("equip", "unequip", "use", "use_up"), "inventory", "who does so with an item (what)"),
    (
        ("state",),
        "inventory",
        'an item (what) held by who is now in a state (detail), such as "lit" or "broken"',
    ),
    (("pay", "receive"), "money", "who pays to, or gets from, other an amount of a coin (what)"),
    (
        ("buy", "sell"),
        "money",
        (
            "who trades an amount of an item (what) with other; detail = the whole price if stated, as in "
            '"5 silver". This covers both the item and the money'
        ),
    ),
    (
        ("stat", "stat_max"),
        "stats",
        "a stat (what) of who, or its maximum, changes by amount, negative for a loss",
    ),
    (
        ("reveal",),
        "",
        "the player discovers, or learns the truth of, something marked concealed or unknown (what)",
    ),
    *growth_changes.OPERATIONS,
)

# The deeds that an operation can be a retelling of. Citing any other event is the model's mistake.
_RETELLS = {
    "gain": ("move", "pay"),
    "lose": ("move", "pay", "use"),
    "buy": ("move", "pay"),
    "sell": ("move", "pay"),
    "pay": ("pay", "move"),
    "receive": ("pay", "move"),
    "use_up": ("use", "move"),
    "stat": ("adjust",),
    "stat_max": ("adjust",),
}

_PRICE = re.compile(r"(\d{1,3}(?:,\d{3})+|\d{1,9})(?:[.,](\d{1,3}))?\s*([^\d,;+]*)")
_STRANGER = "somebody"
_DETAIL: Schema = {"type": "string", "maxLength": 320}


class Changes:
    """The operations that this world has a use for."""

    def __init__(
        self, game: Game, view: NarratorView, referee: RefereeView, secrets: Secrets, deeds: Sequence[Deed]
    ) -> None:
        has = {
            "": True,
            "inventory": view.inventory,
            "money": view.inventory and bool(view.money),
            "stats": bool(referee.stats),
            "closed": not view.grows,
            "growing": view.grows,
            "fights": view.grows and not game.now.story_only,
            "traders": view.grows and referee.can_trade,
            "unpaid": view.grows and not referee.can_trade,
        }
        self.inventing = view.inventory and referee.invent_bonuses and bool(referee.skills)
        self._lines = [(ops, help_) for ops, needs, help_ in _OPERATIONS if has[needs]]
        self._ops = [op for ops, _ in self._lines for op in ops]
        self._party = {PLAYER, "you", *(fold_accents(member.name) for member in view.party)}
        self._secrets = secrets
        self._deeds = deeds
        self._game = game
        self._growing = growth_changes.GrowthChanges(game, secrets)

    def help(self) -> str:
        return "\n".join(f"- {', '.join(ops)}: {help_}" for ops, help_ in self._lines)

    def properties(self) -> dict[str, Schema]:
        change = {"op": one_of(self._ops), "who": TEXT, "what": TEXT, "other": TEXT}
        change |= {"amount": NUMBER, "detail": _DETAIL, "event": WHOLE}
        gear = closed({"what": TEXT, "slot": TEXT, "skill": TEXT, "amount": WHOLE, "situation": TEXT})
        return {"changes": list_of(closed(change), limits.COMMANDS_A_TURN)} | (
            {"gear": list_of(gear, 4)} if self.inventing else {}
        )

    def command(self, entry: ReplyObject, gear: Sequence[object]) -> c.Command | None:
        """Read one change. It comes to nothing only if it is blank, or retells what is already so."""
        op = entry.word("op")
        if not any(entry.text(name) for name in ("who", "what", "other")) and not entry.number("amount"):
            return None  # A weak model says "nothing" by copying the blank entry that it was shown.
        if op in growth_changes.WORDS:  # One that a closed world does not offer is for its rules to refuse.
            grown = self._growth(op, entry)
            return self._geared(grown, grown.item, gear) if isinstance(grown, c.Stock) else grown
        if op not in self._ops:
            raise Unreadable(f'"op" must be one of {", ".join(self._ops)}')
        if self._retells(op, entry):
            return None
        who, what, other = _holder(entry.text("who")), entry.text("what"), _holder(entry.text("other"))
        if op in ("pay", "receive"):
            price = [priced(self._game, what, abs(entry.number("amount")))]
            payer, payee = (who or PLAYER, other) if op == "pay" else (other or _STRANGER, who or PLAYER)
            if not price[0].amount:
                raise Unusable
            return c.Pay(actor=payer, to=payee, price=price)
        if not what:
            raise Unreadable(f'"{op}" needs a "what"')
        if op in ("gain", "lose", "buy", "sell"):
            return self._exchange(op, who or PLAYER, what, other, entry, gear)
        if op in ("stat", "stat_max"):
            if not (by := entry.number("amount")):
                raise Unusable
            return c.Adjust(actor=who, stat=what, by=by, facet="value" if op == "stat" else "max")
        if op == "state" and self._secrets.betrayed_by(entry.text("detail"), whole_names_only=True):
            raise Unusable
        what = what if op == "reveal" else counted(self._game, what, 1)[0]
        simple: dict[str, c.Command] = {
            "equip": c.Equip(actor=who, item=what),
            "unequip": c.Unequip(actor=who, item=what),
            "use": c.Use(actor=who, item=what),
            "use_up": c.Use(actor=who, item=what, used_up=True),
            "state": c.SetState(item=what, holder=who, state=entry.text("detail")[: limits.ITEM_STATE]),
            "reveal": c.Reveal(item=what),
        }
        return simple[op]

    def _retells(self, op: str, entry: ReplyObject) -> bool:
        """Whether it cites an event that did the same. One that was refused did nothing."""
        cited, index = int(entry.number("event")), self._game.authored
        deed = self._deeds[cited - 1] if 1 <= cited <= len(self._deeds) else None
        if deed is None or deed.refused or deed.verb not in _RETELLS.get(op, (op,)):
            return False
        item = index.items.find(entry.text("what")) if deed.verb == "move" else None
        return item is None or item.id in index.coins or item.id == deed.thing

    def _growth(self, op: str, entry: ReplyObject) -> c.Command | None:
        command = self._growing.command(op, entry)
        if isinstance(command, c.Arrive | c.Depart) and fold_accents(_holder(command.who)) in self._party:
            if op == "depart":
                raise Unusable  # The party leaves only by travelling.
            return None
        if not self._retells(op, entry):
            return command
        if isinstance(command, c.Explore) and command.description:
            return c.HearOf(place=command.to, description=command.description, here=True)
        return command.model_copy(update={"by": 0}) if isinstance(command, c.Regard) else None

    def _exchange(
        self, op: str, who: str, what: str, other: str, entry: ReplyObject, gear: Sequence[object]
    ) -> c.Command:
        item, count = counted(self._game, what, entry.count("amount"))
        if op in ("buy", "sell"):
            buyer, seller = (who, other) if op == "buy" else (other, who)
            price = _price(entry.text("detail"))
            if fold_accents(seller) in self._party:
                return c.Sell(actor=seller, item=item, quantity=count, buyer=buyer, price=price)
            bought = c.Buy(actor=buyer or _STRANGER, item=item, quantity=count, seller=seller, price=price)
            return self._geared(bought, what, gear)
        giver, taker = (other, who) if op == "gain" else (who, other)
        label, _ = counted(self._game, self._public(entry.text("detail")), count)
        moved = c.Transfer(
            item=item, quantity=count, giver=giver, taker=taker, label=label[: limits.ITEM_NAME]
        )
        return self._geared(moved, what, gear)

    def _geared(self, command: G, written: str, gear: Sequence[object]) -> G:
        rows = [ReplyObject(row) for row in gear if self.inventing]
        names = [*map(fold_accents, (written, command.item))]
        rows = [row for row in rows if fold_accents(row.text("what")) in names]
        bonuses = [
            c.CheckLine(label=row.text("skill"), amount=amount, situation=self._public(row.text("situation")))
            for row in rows
            if (amount := int(row.number("amount")))
        ]
        slot = next(filter(None, (row.text("slot") for row in rows)), "")
        return command.model_copy(update={"slot": slot, "bonuses": bonuses})

    def _public(self, text: str) -> str:
        return "" if self._secrets.betrayed_by(text) else text


def _holder(name: str) -> str:
    return PLAYER if name.lower() in (PLAYER, "the player", "you") else name


def _price(text: str) -> list[c.Sum]:
    return [
        c.Sum(
            amount=min(float(f"{whole.replace(',', '')}.{fraction or 0}"), limits.NUMBER),
            unit=unit.strip().removesuffix(" and").rstrip("."),
        )
        for whole, fraction, unit in _PRICE.findall(text)[:4]
    ]
