"""Whether a state from outside fits its world, so that the rules can trust every id in it."""

from collections.abc import Iterator

from lanternfall.journey.records import WITH_PARTY, WORLD
from lanternfall.journey.state import StateError
from lanternfall.rules.game import Game


def _faults(game: Game) -> Iterator[tuple[bool, str]]:
    state, index, now = game.state, game.index, game.now
    yield now.location in index.locations, f"the place '{now.location}'"
    yield not now.came_from or now.came_from in index.locations, f"the place '{now.came_from}'"
    yield not now.ending or now.ending in index.endings, f"the ending '{now.ending}'"
    yield not now.weather or now.weather in index.weather, f"the weather '{now.weather}'"
    yield now.active in now.party, "a character to play"
    yield sorted(now.party) == sorted(actor.id for actor in state.actors.of(WITH_PARTY)), "the party"
    for actor in state.actors:
        yield not actor.entity or actor.entity in index.entities, f"the entity '{actor.entity}'"
        yield (
            actor.location in ("", WITH_PARTY) or actor.location in index.locations,
            f"the place '{actor.location}'",
        )
        for trait in (*actor.picked, *actor.traits):
            yield trait in index.traits, f"the trait '{trait}'"
    for copy in state.copies:
        yield copy.item in index.items or copy.item in state.inventions, f"the item '{copy.item}'"
        yield copy.holder in state.actors or copy.holder in index.locations, f"the holder '{copy.holder}'"
        yield copy.quantity > 0 and (copy.uses or 0) >= 0, f"a real quantity of '{copy.item}'"
        yield not copy.equipped or copy.holder in state.actors, f"a wearer for '{copy.item}'"
    for meter in state.meters:
        yield meter.stat in index.stats, f"the stat '{meter.stat}'"
        yield meter.owner == WORLD or meter.owner in state.actors, f"the owner '{meter.owner}'"
        yield meter.level >= 0, f"a real level of '{meter.stat}'"
    for grant in state.grants:
        yield grant.owner in state.actors, f"the owner '{grant.owner}'"
        yield grant.stat in index.stats or grant.trait in index.traits, f"the effect '{grant.id}'"
    for place in state.all_marked("visited"):
        yield place in index.locations, f"the place '{place}'"
    for alias in state.all_marked("alias").values():
        yield alias.text in index.items or alias.text in state.inventions, f"the item '{alias.text}'"


def verify(game: Game) -> None:
    for sound, missing in _faults(game):
        if not sound:
            raise StateError(f"The saved state does not fit its world, which lacks {missing}.")
