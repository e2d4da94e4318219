"""Moving a journey to another revision of its world. Starting items are never dealt again."""

from dataclasses import replace

from lanternfall.journey.records import WITH_PARTY, Copy, Grant, Invention
from lanternfall.rules import (
    actors,
    catalogue,
    combat,
    copies,
    equipment,
    influence,
    meters,
    population,
    setup,
)
from lanternfall.rules.game import Game
from lanternfall.world.revision import Revision


def relink(old: Game, revision: Revision) -> Game:
    """Everything is matched by id. A deleted item turns plain, and what else is gone is let go."""
    game = Game(revision, old.state.fork())
    before = Game(old.revision, game.state)
    for actor in game.state.actors:
        # Given back under the old rules, to be given again under the new.
        influence.end_where(before, actor.id, lambda grant: _is_outdated(game, before, grant))
    _relink_places(game)
    _relink_actors(game, before)
    _relink_copies(game, before)
    _drop_orphans(game)
    setup.fill_world(game)
    for entity in game.world.entities:
        if entity.home and entity.id not in old.index.entities:
            population.summon(game, entity, entity.home)
    for actor in game.state.actors:
        population.fill_sheet(game, actor)
        equipment.settle(game, actor.id)
    if not combat.foes(game):
        combat.end_fight(game, "over")
        combat.revive(game)
    game.events.clear()
    return game


def _is_outdated(game: Game, before: Game, grant: Grant) -> bool:
    """An effect whose rows are as they were stays, since ending and beginning it again can cost points."""
    if grant.cause in ("timed", "lasting"):
        return False
    if grant.stat and not meters.own(game, grant.owner, grant.stat):
        return True  # It was skipped, and its owner may be about to get the stat.
    if grant.cause == "trait":
        old_trait, trait = before.index.traits.get(grant.origin), game.index.traits.get(grant.origin)
        return not (old_trait and trait and old_trait.modifiers == trait.modifiers)
    old_item, item = before.index.items.get(grant.origin), game.index.items.get(grant.origin)
    return not (old_item and item and old_item.effects == item.effects)


def _relink_places(game: Game) -> None:
    now, index = game.now, game.index
    game.state.progress.put(
        replace(
            now,
            location=now.location if now.location in index.locations else index.start,
            came_from=now.came_from if now.came_from in index.locations else "",
            weather=now.weather if now.weather in index.weather else "",
            ending=now.ending if now.ending in index.endings else "",
        )
    )
    for place in game.state.all_marked("visited"):
        if place not in index.locations:
            game.state.unmark("visited", place)
    if not game.state.marked("visited", game.now.location):
        game.state.mark("visited", game.now.location)


def _relink_actors(game: Game, before: Game) -> None:
    for actor in game.state.actors:
        kept = game.index.entities.get(actor.entity)
        stays = actor.location in game.index.locations and game.allows(mature=bool(kept and kept.mature))
        game.state.actors.put(
            replace(
                actor,
                entity=actor.entity if kept else "",
                name=actor.name if kept else actors.name_of(before, actor),
                location=actor.location if stays or actor.location == WITH_PARTY else "",
                picked=tuple(trait for trait in actor.picked if trait in game.index.traits),
                traits=tuple(trait for trait in actor.traits if trait in game.index.traits),
            )
        )


def _relink_copies(game: Game, before: Game) -> None:
    """All are taken out first, or one could join a stack that is yet to be put back as it was."""
    state, old = game.state, list(game.state.copies)
    for copy in old:
        state.copies.drop(copy.id)
    for copy in old:
        placed = copy.holder in state.actors or copy.holder in game.index.locations
        if placed and (linked := _relinked(game, before, copy)):
            copies.put(game, linked)


def _relinked(game: Game, before: Game, copy: Copy) -> Copy | None:
    """A plain copy becomes the catalogue item that now has its name."""
    invention = game.state.inventions.get(copy.item)
    item = game.index.items.find(invention.name) if invention else game.index.items.get(copy.item)
    if item is None and invention:
        return copy
    if item is None:
        name = catalogue.shown_name(before, copy)
        if catalogue.plain_id(name) not in game.state.inventions:
            game.state.inventions.put(Invention(catalogue.plain_id(name), name))
        return replace(copy, item=catalogue.plain_id(name), uses=None, identified=True, equipped=0, slots=())
    if not game.allows(mature=item.mature):
        return None
    fits = item.equippable and set(copy.slots) <= set(item.slots) and bool(copy.slots) == bool(item.slots)
    uses = item.uses if copy.uses is None or item.uses is None else min(copy.uses, item.uses)
    linked = replace(copy, item=item.id, uses=uses, identified=copy.identified or not item.disguised)
    return linked if fits else replace(linked, equipped=0, slots=())


def _drop_orphans(game: Game) -> None:
    state, index = game.state, game.index
    for meter in state.meters:
        stat = index.stats.get(meter.stat)
        if stat is None or not game.allows(mature=stat.mature):
            state.meters.drop(meter.id)
    for grant in state.grants.where(
        lambda one: one.stat not in index.stats and one.trait not in index.traits
    ):
        state.grants.drop(grant.id)
    for label, alias in state.all_marked("alias").items():
        if alias.text not in index.items and alias.text not in state.inventions:
            state.unmark("alias", label)
