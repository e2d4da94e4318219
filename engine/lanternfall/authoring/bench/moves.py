"""What the solver tries, each with the lines that a player might type for it."""

from collections.abc import Iterator
from dataclasses import dataclass

from lanternfall.journey import commands as do
from lanternfall.journey.records import Actor, Copy
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, prices, uses
from lanternfall.rules.people import actors, combat
from lanternfall.rules.places import clock, search, sight, travel
from lanternfall.rules.plot import actions
from lanternfall.rules.sheet import passive_effects
from lanternfall.views.wording.voice import place as mid_sentence
from lanternfall.world import conditions as tests
from lanternfall.world.model import World
from lanternfall.world.plot import Rule
from lanternfall.world.references import parts
from lanternfall.world.values import DAY, HOUR, SCALE, fixed


@dataclass(frozen=True)
class Move:
    command: do.Command
    lines: tuple[str, ...]
    reluctance: int = 0
    """How unlikely it is to help. It is tried that much later, but it is tried."""


class Interests:
    """What a world's conditions and rules pay attention to, so that nothing else need be tried."""

    def __init__(self, world: World) -> None:
        found = [part for _, part in parts(world)]
        rules = [part for part in found if isinstance(part, Rule)]
        self.tests = [part for part in found if isinstance(part, tests.Negatable)]
        tested = [test for test in self.tests if isinstance(test, tests.ItemTest)]
        self.parted_with = {test.has for test in tested if test.negated or test.who not in ("", "player")}
        self.parted_with |= {item.id for item in world.items if item.scripts or item.effects}
        self.parted_with |= {rule.item for rule in rules if rule.trigger in ("lose", "gain")}
        self.hours = sorted({fixed(test.hours) for test in self.tests if isinstance(test, tests.ElapsedTest)})
        self.day_parts = sorted({test.time for test in self.tests if isinstance(test, tests.TimeTest)})
        self.timed = bool(
            self.hours
            or self.day_parts
            or any(rule.trigger == "time" or rule.cooldown for rule in rules)
            or any(isinstance(test, tests.WeatherTest) for test in self.tests)
            or any(getattr(part, field, None) for part in found for field in ("regen", "respawn", "duration"))
        )


def _move(command: do.Command, *lines: str, reluctance: int = 0) -> Move:
    return Move(command, lines, reluctance)


def moves(game: Game, interests: Interests) -> list[Move]:
    listed = [*_plot(game), *_things(game, interests), *_people(game)]
    if game.state.fight:
        return [*listed, _move(do.Flee(), "flee", reluctance=1)]
    return [*listed, *_searches(game), *_journeys(game), *_waits(game, interests)]


def _plot(game: Game) -> Iterator[Move]:
    for offered in actions.within_reach(game):
        if offered.available:
            done = game.state.marked("done", offered.placed.key)
            idle = not (offered.action.effects or offered.action.failure)
            yield _move(do.Act(action=offered.key), offered.label, reluctance=4 if idle else 2 if done else 0)
    for feature in sight.features(game):
        if feature.effects:
            yield _move(do.Look(target=feature.name), f"look at {feature.name}")
    actor = game.state.actors[game.now.active]
    for trait in passive_effects.trait_list(game, actor):
        if trait.switchable:
            on = trait.id not in actor.picked
            line = f"turn {'on' if on else 'off'} {trait.name}"
            yield _move(do.SwitchTrait(trait=trait.id, on=on), line, reluctance=2)


def _things(game: Game, interests: Interests) -> Iterator[Move]:
    for copy in sight.visible(game, game.now.location):
        name = catalogue.shown_name(game, copy)
        counted = f"take {copy.quantity} {name}" if copy.quantity > 1 else f"take {name}"
        yield _move(do.Take(item=name, quantity=copy.quantity), counted, f"take all {name}")
    for copy in sight.visible(game, game.now.active):
        name, item = catalogue.shown_name(game, copy), catalogue.item_of(game, copy.item)
        if copy.equipped:
            yield _move(do.Unequip(item=name), f"unequip {name}", reluctance=3)
        elif item.equippable:
            yield _move(do.Equip(item=name), f"equip {name}", reluctance=1)
        if uses.usable(item):
            yield _move(do.Use(item=name), f"use {name}", reluctance=2)
        if interests.parted_with & {"", item.id, item.name}:
            yield _move(do.Drop(item=name), f"drop {name}", reluctance=3)
            for actor in actors.present(game):
                line = f"give {name} to {actors.name_of(game, actor)}"
                yield _move(do.Give(item=name, to=_handle(actor)), line, reluctance=3)


def _handle(actor: Actor) -> str:
    """Serial numbers shift when a walkthrough is shortened, and an entity's id does not."""
    return actor.entity or actor.id


def _people(game: Game) -> Iterator[Move]:
    for actor in actors.present(game):
        who, handle = actors.name_of(game, actor), _handle(actor)
        if combat.can_be_attacked(game, actor):
            yield _move(
                do.Attack(target=handle), f"attack {who}", reluctance=0 if combat.hostile(actor) else 3
            )
        for offer in prices.offers(game, actor):
            held = any(copy.item == offer.item.id for copy in game.state.copies.of(game.now.active))
            line = f"buy {offer.name} from {who}"
            yield _move(do.Buy(item=offer.name, seller=handle), line, reluctance=3 if held else 1)
        for copy in sight.visible(game, game.now.active) if prices.trades(game, actor) else ():
            name = catalogue.shown_name(game, copy)
            yield _move(do.Sell(item=name, buyer=handle), f"sell {name} to {who}", reluctance=2)
        for copy in sight.visible(game, actor.id):
            name = catalogue.shown_name(game, copy)
            line = f"steal {name} from {who}"
            yield _move(do.Steal(item=name, holder=handle), line, reluctance=1 if game.now.unseen else 3)
    if game.index.rewards_sneaking and not game.now.unseen and not game.state.fight:
        yield _move(do.Sneak(), "sneak", reluctance=2)


def _searches(game: Game) -> Iterator[Move]:
    hidden: list[Copy | Actor] = search.undiscovered(game)
    for placement in dict.fromkeys(one.placement for one in hidden):
        names = [feature.name for feature in sight.features(game)]
        where = next((name for name in names if search.matched_by_words(game, name) == placement), placement)
        where = where if placement else ""
        yield _move(do.Search(where=where), f"search {where}".strip(), f"search the {where}")


def _journeys(game: Game) -> Iterator[Move]:
    for place, path in travel.routes(game).items():
        if path:
            name = game.index.locations[place].name
            yield _move(
                do.Travel(to=place),
                f"go to {mid_sentence(name)}",
                name,
                reluctance=travel.visited(game, place),
            )


def _waits(game: Game, interests: Interests) -> Iterator[Move]:
    spans = [game.world.clock.action or 1]
    if interests.timed:
        until = clock.until_parts(game)
        spans += [until[part] for part in interests.day_parts] + [HOUR, 8 * HOUR, DAY]
        spans += [
            left for hours in interests.hours if (left := -(-hours * HOUR // SCALE) - game.now.minutes) > 0
        ]
    for minutes in dict.fromkeys(spans):
        yield _move(do.Wait(minutes=minutes), f"wait {minutes} minutes", reluctance=2)
