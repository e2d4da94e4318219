"""Telling when an entry of the story's record is only another way of saying what has been counted.

It may retell step 2, or spell out a part of another entry: the payment for a purchase, a potion's effect.
"""

from collections.abc import Iterable, Sequence

from lanternfall.journey import commands as do
from lanternfall.journey.reports import Deed
from lanternfall.rules import dispatch
from lanternfall.rules.game import Game
from lanternfall.rules.growth import names, places
from lanternfall.rules.people import actors
from lanternfall.rules.refusals import Refused

Whole = do.Buy | do.Sell | do.Use | do.Equip | do.Unequip
"""Commands with parts that a model may list as well."""
_SIDES = ("actor", "giver", "taker", "holder", "to", "buyer", "seller")


def same(claim: Deed, deed: Deed) -> bool:
    """Models are vague about the other party, so one side in common is enough."""
    if (claim.verb, claim.thing) != (deed.verb, deed.thing):
        return False
    if claim.verb not in ("move", "pay"):
        return claim.taker == deed.taker and (claim.amount > 0) == (deed.amount > 0 or deed.refused)
    if deed.refused and not deed.giver and not deed.taker:
        return True
    one_way = claim.giver == deed.giver != "" and (deed.refused or not claim.taker or not deed.taker)
    return claim.taker == deed.taker != "" or one_way


class Account:
    """Deeds that have happened, and how much of each the story has yet to retell."""

    def __init__(self, done: Iterable[Deed] = (), *, exact_sums: bool = False) -> None:
        self.deeds = list(done)
        self._untold = [abs(deed.amount) for deed in self.deeds]
        self._exact_sums = exact_sums
        """Whether a payment of another amount is another payment, such as a tip."""

    def add(self, deed: Deed, times: int = 1) -> None:
        self.deeds.append(deed)
        self._untold.append(abs(deed.amount) * times)

    def subtract(self, claim: Deed, left: int) -> int:
        """What remains of so much of a claim."""
        for at, deed in enumerate(self.deeds):
            if same(claim, deed) and not (self._exact_sums and deed.verb == "pay" and deed.amount != left):
                told = min(left, self._untold[at])
                self._untold[at] -= told
                left -= told
        return left

    def paid_by(self, buyer: str) -> int:
        """Money that the player handed over for nothing, in what the story now calls a purchase."""
        paid = 0
        for at, deed in enumerate(self.deeds):
            if deed.verb == "pay" and deed.giver == buyer and all(one.verb != "move" for one in self.deeds):
                paid, self._untold[at] = paid + self._untold[at], 0
        return paid


def as_the_storys(game: Game, command: do.Command, done: Sequence[Deed]) -> do.Command:
    """To the story, "the player" is whoever took the turn, though a fight may have passed the go on."""
    if isinstance(command, do.Explore) and _renames_the_arrival(game, command.to, done):
        command = do.HearOf(place=command.to, description=command.description, here=True)
    acted = next((deed.giver for deed in done if deed.verb == "wait"), "")
    update = {"source": "story"}
    if acted in game.now.party and acted != game.now.active:
        for side in _SIDES:
            name = getattr(command, side, "")
            if (name or side == "actor") and actors.means_oneself(name):
                update[side] = acted
    return command.model_copy(update=update)


def _renames_the_arrival(game: Game, name: str, done: Sequence[Deed]) -> bool:
    """The player went to "the glade", and the story says that they reached the Moonlit Glade.

    An opening is likewise set where the party stands, whatever trip it tells of.
    """
    if not game.now.minutes and game.here.stand_in and places.place_called(game, name) is None:
        return game.world.grows
    arrived = any(
        deed.verb == "travel" and deed.thing == game.now.location and not deed.refused for deed in done
    )
    if not (arrived and places.is_undescribed(game)) or places.place_called(game, name) not in (
        None,
        game.here,
    ):
        return False
    called = names.own_words(game.here.name)
    return called[:1] == ("somewhere",) or not set(called).isdisjoint(names.own_words(name)[-1:])


def wholes_first(game: Game, commands: Sequence[do.Command]) -> list[int]:
    """The order to apply them in: as given, but with what may be a part of a later one just after it.

    A payment goes just before the goods that it pays for, which would otherwise be a gift.
    """
    if not any(isinstance(command, Whole | do.Pay) for command in commands[1:]):
        return list(range(len(commands)))
    claims = [_claim(game, command) for command in commands]
    wholes = [(at, claim) for at, claim in enumerate(claims) if claim and isinstance(commands[at], Whole)]

    bought = [
        (at, claim) for at, claim in enumerate(claims) if claim and _priced_goods(game, commands[at], claim)
    ]

    def position(at: int) -> tuple[int, int]:
        part = None if isinstance(commands[at], Whole) else claims[at]
        later = (after for after, whole in wholes if part and after > at and _may_be_part(game, part, whole))
        after = next(later, at)
        if after == at and part and part.verb == "pay":
            for before, goods in bought:
                if before < at and goods.taker == part.giver != "":
                    return before, -1
        return after, after != at

    return sorted(range(len(commands)), key=position)


def _priced_goods(game: Game, command: do.Command, claim: Deed) -> bool:
    item = game.index.items.get(claim.thing) if claim.verb == "move" else None
    return isinstance(command, do.Transfer) and bool(item and item.value)


def _claim(game: Game, command: do.Command) -> Deed | None:
    try:
        return dispatch.claim(game, command)
    except Refused:
        return None


def _may_be_part(game: Game, part: Deed, whole: Deed) -> bool:
    if whole.verb in ("move", "pay"):
        price = part.verb == "pay" and (part.giver == whole.taker != "" or part.taker == whole.giver != "")
        return price or same(part, whole)
    if part.verb == "adjust":
        item = game.index.items.get(whole.thing)
        return bool(item and any(f"{row.stat}/{row.facet}" == part.thing for row in item.effects))
    return whole.verb == "use" and (part.verb, part.thing, part.giver) == ("move", whole.thing, whole.taker)
