"""Moving a journey to another revision of its world. Starting items are never dealt again."""

from dataclasses import replace

from lanternfall.journey.records import WITH_PARTY, Invention
from lanternfall.rules import actors, catalogue, copies, equipment, influence, population, setup
from lanternfall.rules.game import Game
from lanternfall.world.revision import Revision


def relink(old: Game, revision: Revision) -> Game:
    """Everything is matched by id. A deleted item turns plain, and what else is gone is let go."""
    game = Game(revision, old.state.fork())
    before = Game(old.revision, game.state)
    for actor in game.state.actors:
        # Given back under the old rules, to be given again under the new.
        influence.end_where(before, actor.id, lambda grant: grant.cause in ("equipped", "owned", "trait"))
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
    game.events.clear()
    return game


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
        kept = actor.entity in game.index.entities
        game.state.actors.put(
            replace(
                actor,
                entity=actor.entity if kept else "",
                name=actor.name if kept else actors.name_of(before, actor),
                location=actor.location
                if actor.location == WITH_PARTY or actor.location in game.index.locations
                else "",
                picked=tuple(trait for trait in actor.picked if trait in game.index.traits),
                traits=tuple(trait for trait in actor.traits if trait in game.index.traits),
            )
        )


def _relink_copies(game: Game, before: Game) -> None:
    for copy in game.state.copies:
        game.state.copies.drop(copy.id)
        item = game.index.items.get(copy.item)
        if copy.holder not in game.state.actors and copy.holder not in game.index.locations:
            continue
        if item:
            fits = (
                item.equippable
                and all(slot in item.slots for slot in copy.slots)
                and bool(copy.slots) == bool(item.slots)
            )
            uses = item.uses if copy.uses is None or item.uses is None else min(copy.uses, item.uses)
            linked = replace(copy, uses=uses, identified=copy.identified or not item.disguised)
            copies.put(game, linked if fits else replace(linked, equipped=0, slots=()))
        elif copy.item in game.state.inventions:
            copies.put(game, copy)
        else:
            name = catalogue.shown_name(before, copy)
            if catalogue.plain_id(name) not in game.state.inventions:
                game.state.inventions.put(Invention(catalogue.plain_id(name), name))
            copies.put(
                game,
                replace(
                    copy, item=catalogue.plain_id(name), uses=None, identified=True, equipped=0, slots=()
                ),
            )


def _drop_orphans(game: Game) -> None:
    state, index = game.state, game.index
    for meter in state.meters.where(lambda one: one.stat not in index.stats):
        state.meters.drop(meter.id)
    for grant in state.grants.where(
        lambda one: one.stat not in index.stats and one.trait not in index.traits
    ):
        state.grants.drop(grant.id)
    for label, alias in state.all_marked("alias").items():
        if alias.text not in index.items and alias.text not in state.inventions:
            state.unmark("alias", label)
