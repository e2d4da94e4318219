"""Whether a state from outside fits its world, so that the rules can trust every id in it."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from lanternfall.journey.records import WITH_PARTY, WORLD
from lanternfall.journey.state import NOW, Keyed, Patch, StateError, Table
from lanternfall.rules.game import Game
from lanternfall.world import limits

R = TypeVar("R", bound=Keyed)
_Checks = Iterator[tuple[bool, str]]


def verify(game: Game, changed: Patch | None = None) -> int:
    """Raise unless the state fits, and say how many checks that took.

    With `changed`, the state is known to have fitted before that patch.
    """
    if NOW not in game.state.progress:
        raise StateError("The saved state does not say where the journey stands.")
    if changed and None in changed.get("invention", {}).values():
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
    state, index, now = game.state, game.index, game.now
    yield now.location in index.locations, f"the place '{now.location}'"
    yield not now.came_from or now.came_from in index.locations, f"the place '{now.came_from}'"
    yield not now.ending or now.ending in index.endings, f"the ending '{now.ending}'"
    yield not now.weather or now.weather in index.weather, f"the weather '{now.weather}'"
    yield now.active in now.party, "a character to play"
    yield len(now.party) <= limits.PARTY, "room for so large a party"
    yield sorted(now.party) == sorted(actor.id for actor in state.actors.of(WITH_PARTY)), "the party"


def _records(game: Game, changed: Patch | None) -> _Checks:
    state, index = game.state, game.index
    gone = [id_ for id_, fields in (changed or {}).get("actor", {}).items() if fields is None]

    def touched(table: Table[R], *, owned: bool = False) -> Iterable[R]:
        if changed is None:
            return table
        orphans = [record for id_ in gone if owned for record in table.of(id_)]
        return [*(table[id_] for id_ in changed.get(table.kind, ()) if id_ in table), *orphans]

    for actor in touched(state.actors):
        yield not actor.entity or actor.entity in index.entities, f"the entity '{actor.entity}'"
        yield (
            actor.location in ("", WITH_PARTY) or actor.location in index.locations,
            f"the place '{actor.location}'",
        )
        for trait in (*actor.picked, *actor.traits):
            yield trait in index.traits, f"the trait '{trait}'"
    for copy in touched(state.copies, owned=True):
        yield copy.item in index.items or copy.item in state.inventions, f"the item '{copy.item}'"
        yield copy.holder in state.actors or copy.holder in index.locations, f"the holder '{copy.holder}'"
        yield copy.quantity > 0 and (copy.uses or 0) >= 0, f"a real quantity of '{copy.item}'"
        yield not copy.equipped or copy.holder in state.actors, f"a wearer for '{copy.item}'"
    for meter in touched(state.meters, owned=True):
        yield meter.stat in index.stats, f"the stat '{meter.stat}'"
        yield meter.owner == WORLD or meter.owner in state.actors, f"the owner '{meter.owner}'"
        yield meter.level >= 0, f"a real level of '{meter.stat}'"
    for grant in touched(state.grants, owned=True):
        yield grant.owner in state.actors, f"the owner '{grant.owner}'"
        yield grant.stat in index.stats or grant.trait in index.traits, f"the effect '{grant.id}'"
    for mark in touched(state.marks):
        kind, _, subject = mark.id.partition("/")
        yield kind != "visited" or subject in index.locations, f"the place '{subject}'"
        yield (
            kind != "alias" or mark.text in index.items or mark.text in state.inventions,
            f"the item '{mark.text}'",
        )
