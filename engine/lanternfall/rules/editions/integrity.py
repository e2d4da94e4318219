"""Whether a state from outside fits its world, so that the rules can trust every id in it."""

from collections.abc import Iterable, Iterator

from lanternfall.journey.overlay import KINDS, LISTS
from lanternfall.journey.records import WITH_PARTY, Addition, Copy, Grant, Meter
from lanternfall.journey.state import NOW, Keyed, Patch, StateError
from lanternfall.rules.editions import links
from lanternfall.rules.game import Game
from lanternfall.rules.items import nesting
from lanternfall.world import limits

_NOUNS = {"location": "place", "whereabouts": "place", "actor": "character"}
_Checks = Iterator[tuple[bool, str]]


def verify(game: Game, changed: Patch | None = None) -> int:
    """Raise unless the state fits, and say how many checks that took.

    With `changed`, the state is known to have fitted before that patch.
    """
    if NOW not in game.state.progress:
        raise StateError("The saved state does not say where the journey stands.")
    if changed and None in changed.get("addition", {}).values():
        changed = None
    count = 0
    for checks in (_progress(game), _records(game, changed)):
        for sound, missing in checks:
            count += 1
            if not sound:
                raise StateError(
                    f"The saved state does not fit its world, which lacks {missing[: 2 * limits.NAME]}."
                )
    return count


def _progress(game: Game) -> _Checks:
    state, now = game.state, game.now
    yield now.active in now.party, "a character to play"
    yield len(now.party) <= limits.PARTY, "room for so large a party"
    yield sorted(now.party) == sorted(actor.id for actor in state.actors.of(WITH_PARTY)), "the party"
    yield not any(one.companion or one.post for one in game.party), "room for a player as a companion"
    yield len(state.additions.group("place")) <= limits.ADDITIONS["place"], "room for so many places"


def _records(game: Game, changed: Patch | None) -> _Checks:
    gone = [
        id_
        for kind in ("actor", "copy")
        for id_, fields in (changed or {}).get(kind, {}).items()
        if fields is None
    ]
    for table in game.state.tables:
        touched: Iterable[Keyed] = table
        if changed is not None:
            touched = [table[id_] for id_ in changed.get(table.kind, ()) if id_ in table]
            # Tables are grouped by owner, so this is whatever those who are gone have left behind.
            touched = [*touched, *(record for id_ in gone for record in table.of(id_))]
        for record in touched:
            for sound, kind, id_ in links.trusted(game, record):
                yield sound, f"the {_NOUNS.get(kind, kind)} '{id_}'"
            yield from _amounts(game, record)


def _amounts(game: Game, record: Keyed) -> _Checks:
    match record:
        case Copy():
            yield record.quantity > 0 and (record.uses or 0) >= 0, f"a real quantity of '{record.item}'"
            yield not record.equipped or record.holder in game.state.actors, f"a wearer for '{record.item}'"
            boxes = nesting.around(game, record.holder)
            fits = len(boxes) <= limits.CONTAINER_DEPTH and all(
                one.item in game.authored.containers for one in boxes
            )
            yield fits and record.burnt >= 0, f"room for '{record.item}' where it is"
        case Meter():
            yield record.level >= 0, f"a real level of '{record.stat}'"
        case Addition():
            yield record.kind in KINDS and bool(record.subject), f"such additions as '{record.id}'"
            # Only a slot, or a name for a place, may have the id of something that the author wrote.
            shared = record.kind == "slot" or (record.kind == "place" and not record.near)
            own = shared or record.subject not in getattr(game.authored, LISTS[record.kind])
            yield own and record.subject in getattr(game.index, LISTS[record.kind]), f"room for '{record.id}'"
            yield 0 <= record.paid <= record.reward <= limits.NUMBER, f"a real reward for '{record.name}'"
            if record.kind == "place":
                joined = game.index.anchor(record.subject) in game.authored.locations
                yield joined, f"a way to '{record.name}'"
        case Grant():
            yield bool(record.stat or record.trait), f"the effect '{record.id}'"
