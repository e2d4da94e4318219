"""The referee's view: what structured calls need beyond the narrator's. Their text is never shown."""

from lanternfall.journey.commands import Travel
from lanternfall.journey.records import WORLD
from lanternfall.rules.dice import bonuses, checks
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, equipment, money
from lanternfall.rules.people import actors, combat
from lanternfall.rules.places import search, travel
from lanternfall.rules.plot import actions
from lanternfall.rules.refusals import Refused
from lanternfall.rules.sheet import meters
from lanternfall.views.model.briefs import ActionBrief, HidingPlace, RefereeView, SoftGate


def skills(game: Game) -> list[str]:
    """What is offered for rolling: the skills or, where there are none, the acting character's open stats."""
    if not checks.has_dice(game):
        return []
    stats = [game.index.stats[meter.stat] for meter in game.state.meters.of(game.now.active)]
    spent = {
        game.world.combat.health,
        *(one.stat for one in game.world.boosts),
        *(one.stat for one in game.world.currencies),
    }
    return [skill.name for skill in game.world.dice.skills] or [
        stat.name for stat in stats if not stat.hidden and not stat.levels and stat.id not in spent
    ]


def rollable(game: Game) -> list[str]:
    """The skills, and then the open stats, each of which can be rolled by its own name."""
    if not checks.has_dice(game):
        return []
    stats = (
        one for one in game.world.stats if not one.hidden and meters.reach(game, game.now.active, one.id)
    )
    return list(dict.fromkeys([*skills(game), *(bonuses.ability(game, stat.name).name for stat in stats)]))


def _changeable_stats(game: Game) -> list[str]:
    purses = (
        {currency.stat for currency in game.world.currencies} if catalogue.tracks_inventory(game) else set()
    )
    owners = [*game.now.party, WORLD, *(actor.id for actor in actors.present(game, "story"))]
    in_play = {meter.stat for owner in owners for meter in game.state.meters.of(owner)}
    return [
        stat.name
        for stat in game.world.stats
        if stat.id in in_play - purses and stat.story_cap != 0 and not {"raise", "lower"} <= set(stat.locks)
    ]


def referee_view(game: Game) -> RefereeView:
    inventory, dice = catalogue.tracks_inventory(game), checks.has_dice(game)
    slots = equipment.capacities(game, game.state.actors[game.now.active])
    return RefereeView(
        actions=[ActionBrief(one.key, one.label, one.action.phrases) for one in actions.within_reach(game)],
        destinations=[place.name for place in travel.known_places(game) if place is not game.here],
        skills=skills(game),
        rollable=rollable(game),
        difficulties=[rung.name for rung in game.index.rungs] if dice else [],
        situations=bonuses.situations(game, game.now.active) if dice else [],
        stats=_changeable_stats(game),
        slots=[catalogue.slot_name(game, slot) for slot in slots] if inventory else [],
        invent_bonuses=inventory and game.world.inventory.invent_bonuses,
        can_fight=any(combat.can_be_attacked(game, actor) for actor in actors.present(game)),
        can_trade=inventory and bool(money.tracked(game)),
    )


def hiding_places(game: Game) -> list[HidingPlace]:
    """For the call that judges a search, and no other."""
    places = search.hiding_places(game).items()
    return [HidingPlace(id_, placement, search.clue_to(game, placement)) for id_, placement in places]


def soft_gates(game: Game, command: Travel) -> list[SoftGate]:
    """Those on the way to where a command leads."""
    try:
        places = [game.index.locations[way.to] for way in travel.route(game, command)]
    except Refused:
        return []
    return [
        SoftGate(place.id, place.name, place.gate.hint) for place in places if place.gate and place.gate.hint
    ]
