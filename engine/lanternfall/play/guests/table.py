"""Whose go it is, and who holds which character."""

from dataclasses import dataclass
from typing import Self

from lanternfall.journey.migrations import JourneyError
from lanternfall.journey.seating import Seat, Seating
from lanternfall.journey.turns import Turn
from lanternfall.play.playthrough import Playthrough
from lanternfall.rules import dispatch
from lanternfall.rules.game import Game
from lanternfall.rules.people import actors, party
from lanternfall.tasks import Task

_LOOKING_BACK = 20


@dataclass(frozen=True)
class Gathering:
    """A journey's seats, where it now stands."""

    seating: Seating
    game: Game
    last: Turn
    go: str
    """The one character who may act, or nobody if any may."""

    @classmethod
    def of(cls, play: Playthrough) -> Task[Self]:
        seating = play.tree.head.seating
        if seating is None:
            raise JourneyError("Nobody is invited to this journey.")
        turns = yield from play.tree.lineage(play.tree.head.turn, _LOOKING_BACK)
        game = yield from play.game(turns[-1])
        return cls(seating, game, turns[-1], _go(game, seating, turns, play.pending))

    @property
    def hosts_own(self) -> list[str]:
        return [member for member in self.game.now.party if not self.seating.holder(member)]

    def character(self, seat: Seat | None) -> str:
        """Whom a guest plays or, with no seat, the host would now. Nobody for one who watches."""
        if seat:
            return seat.actor if seat.actor in self.game.now.party else ""
        own = self.hosts_own
        return next((one for one in (self.go, self.game.now.active, *own) if one in own), "")

    def may_act(self, character: str) -> bool:
        return bool(character) and self.go in ("", character)

    def name(self, character: str) -> str:
        return actors.name_of(self.game, self.game.state.actors[character])

    def seat(self, guest: str) -> Seat:
        seat = self.seating.of(guest)
        if seat is None:
            raise JourneyError("That guest is not at this table.")
        return seat


def _go(game: Game, seating: Seating, turns: list[Turn], pending: Turn | None) -> str:
    """Strict turns are worked out and not stored, so the story still tells a turn of whoever played it."""
    now = game.now
    if pending and pending.card:
        rolling = [one.id for one in game.party if actors.name_of(game, one) == pending.card["roll"]["actor"]]
        return pending.seat if pending.seat in rolling else next(iter(rolling), now.active)
    if game.state.fight:
        return now.active
    if seating.order == "free":
        return ""
    played = next((turn for turn in reversed(turns) if turn.kind not in ("correction", "update")), None)
    if played and played.seat == now.active and _spends_a_go(played):
        return next((one.id for one in party.ready(game)), now.active)
    return now.active


def _spends_a_go(turn: Turn) -> bool:
    """Looking about, a hint and a line that was not understood do not."""
    if turn.aside or turn.kind == "joining":
        return False
    return not turn.commands or any(dispatch.COMMANDS[type(one)].time != "none" for one in turn.commands)
