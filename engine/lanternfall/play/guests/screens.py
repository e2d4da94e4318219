"""What each guest is sent: the story as shown, and their own character's view."""

from collections.abc import Sequence
from functools import lru_cache
from weakref import WeakKeyDictionary

from lanternfall.journey.migrations import JourneyError
from lanternfall.journey.seating import Seat
from lanternfall.journey.turns import Turn
from lanternfall.play.guests.table import Gathering
from lanternfall.play.playthrough import Playthrough, Share
from lanternfall.play.screen import OfferView, PassageView, PendingView, Screen, SeatingView
from lanternfall.tasks import Task
from lanternfall.views.player.setup import setup_view
from lanternfall.views.player.view import PlayerView, player_view

_STUCK = "The host has to settle this turn."

_setup_view = lru_cache(maxsize=1)(setup_view)
_views: WeakKeyDictionary[Playthrough, tuple[Turn, dict[tuple[str, str], PlayerView]]] = WeakKeyDictionary()
"""A turn is drawn several times, and each viewer's view of it is made once."""


def view_for(table: Gathering, character: str) -> PlayerView:
    # A model's suggestions were written for whoever acted.
    suggested = table.last.suggestions if character == table.game.now.active else ()
    return player_view(table.game, suggested, viewer=character, go=table.go or character)


def hosts_part(play: Playthrough) -> Task[tuple[PlayerView, SeatingView]]:
    table = yield from Gathering.of(play)
    return _view(play, table, table.character(None)), _seating_view(play, table, None)


def share(play: Playthrough, screen: Screen) -> Task[Share]:
    """Cut every guest's screen from the host's."""
    table = yield from Gathering.of(play)
    passages = _passages(screen["passages"])
    pending = screen["pending"] and _pending(screen["pending"])

    def screen_for(seat: Seat) -> Screen:
        character = table.character(seat)
        view: PlayerView = {**_view(play, table, character), "corrections": False}
        return {
            "card": screen["card"],
            "view": view
            if character
            else {**view, "inventory": None, "sheet": None, "suggestions": [], "talk": None},
            "passages": passages,
            "pending": pending,
            "redo": None,
            "seating": _seating_view(play, table, seat),
        }

    screens = {seat.guest: screen_for(seat) for seat in table.seating.seats}
    return Share({"offer": _offer(table), "screens": screens})


def earlier(play: Playthrough, turn: int) -> Task[list[PassageView]]:
    """Only on the way to where the journey stands, since another branch may have found what this has not."""
    last = yield from play.last()
    if turn not in (yield from play.tree.path(last.id, last.number + 1)):
        raise JourneyError("That turn is no longer part of this journey.")
    return _passages((yield from play.passages(turn)))


def _view(play: Playthrough, table: Gathering, character: str) -> PlayerView:
    if play not in _views or _views[play][0] is not table.last:
        _views[play] = (table.last, {})
    made, viewer = _views[play][1], character or table.go or table.game.now.active
    key = (viewer, table.go or viewer)
    if key not in made:
        made[key] = view_for(table, viewer)
    return made[key]


def _passages(passages: Sequence[PassageView]) -> list[PassageView]:
    """Notices and problems can quote the model's server."""
    return [
        {
            **one,
            "text": "",
            "notices": [],
            "unrecorded": False,
            "asks_for_key": False,
            "at_referee": False,
            "versions": [one["turn"]],
            "cost": None,
        }
        for one in passages
    ]


def _pending(pending: PendingView) -> PendingView:
    problem = pending["problem"] and _STUCK
    return {**pending, "problem": problem, "offer_builtin": False, "asks_for_key": False, "at_referee": False}


def _seating_view(play: Playthrough, table: Gathering, seat: Seat | None) -> SeatingView:
    character, seating = table.character(seat), table.seating
    settled = not (play.pending or play.awaits_record(table.last))
    return {
        "order": seating.order,
        "go": table.go,
        "you": character,
        "may_act": table.may_act(character),
        "line": seat.line if seat else 0,
        "members": list(table.game.now.party),
        "guests": [
            {"id": one.guest, "name": one.name, "member": table.character(one), "joining": bool(one.wish)}
            for one in seating.seats
        ],
        "due": settled and any(one.wish for one in seating.seats),
    }


def _offer(table: Gathering) -> OfferView:
    game = table.game
    has_room = len(game.now.party) < game.world.party_size and not game.now.ending
    return {
        "title": game.world.title,
        "characters": [
            one
            for one in (_setup_view(game.revision)["characters"] if has_room else ())
            if game.allows(mature=one["mature"]) and one["entity"] not in game.state.actors
        ],
        "members": [{"id": member, "name": table.name(member)} for member in table.hosts_own],
    }
