"""The referee's view: what structured calls need beyond the narrator's. Their text is never shown."""

from lanternfall.journey.commands import Travel
from lanternfall.journey.records import WORLD
from lanternfall.rules.dice import bonuses, checks
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, equipment, money
from lanternfall.rules.people import actors, combat
from lanternfall.rules.places import search, sight, travel
from lanternfall.rules.plot import actions
from lanternfall.rules.refusals import Refused
from lanternfall.rules.sheet import meters
from lanternfall.views.model.briefs import ActionBrief, HidingPlace, RefereeView, SoftGate
from lanternfall.views.reuse import once_a_state
from lanternfall.world.sheet import Stat

_NEWEST_PLACES = 8
_TARGETS = {
    "foe": "the foe it is aimed at",
    "friend": "the friend it is for, or me",
    "anyone": "whom it is aimed at",
}


def rollable(game: Game) -> list[str]:
    """The skills, and then the open stats, each of which can be rolled by its own name."""
    if not checks.has_dice(game):
        return []
    stats = (
        one for one in game.world.stats if not one.hidden and meters.reach(game, game.now.active, one.id)
    )
    return list(
        dict.fromkeys([*checks.skills(game), *(bonuses.ability(game, stat.name).name for stat in stats)])
    )


def may_change(stat: Stat) -> bool:
    return stat.story_cap != 0 and not {"raise", "lower"} <= set(stat.locks)


def _changeable_stats(game: Game) -> list[str]:
    purses = (
        {currency.stat for currency in game.world.currencies} if catalogue.tracks_inventory(game) else set()
    )
    owners = [*game.now.party, WORLD, *(actor.id for actor in actors.present(game, "story"))]
    in_play = {meter.stat for owner in owners for meter in game.state.meters.of(owner)}
    return [stat.name for stat in game.world.stats if stat.id in in_play - purses and may_change(stat)]


def _boosting(game: Game) -> dict[str, str]:
    return {
        name: " or ".join(bonuses.ability(game, skill).name for skill in boost.skills) or "any"
        for name, copy, _ in sight.named(game, game.now.active)
        for boost in game.world.boosts
        if boost.item == copy.item and copy.identified
    }


def _destinations(game: Game) -> list[str]:
    index = game.index
    written = [place.id for place in travel.known_authored_places(game)]
    newest = [made.subject for made in game.state.additions.group("place")[-_NEWEST_PLACES:]]
    places = dict.fromkeys((*written, *(way.to for way in sight.ways_on(game)), *newest))
    return [index.locations[place].name for place in places if place != game.now.location]


@once_a_state
def referee_view(game: Game) -> RefereeView:
    inventory, dice = catalogue.tracks_inventory(game), checks.has_dice(game)
    slots = equipment.capacities(game, game.state.actors[game.now.active])
    return RefereeView(
        actions=[
            ActionBrief(
                one.key,
                one.label,
                one.phrases,
                one.action.takes_plans,
                one.placed.home == "topic",
                one.placed.home == "reply",
                bool(one.answers),
                _TARGETS.get(one.action.target or "", ""),
            )
            for one in actions.within_reach(game)
        ],
        destinations=_destinations(game),
        locked=[
            game.index.locations[way.to].name for way in sight.ways_on(game) if travel.obstacle(game, way)
        ],
        boosting=_boosting(game) if inventory and dice else {},
        skills=checks.skills(game),
        rollable=rollable(game),
        difficulties=[rung.name for rung in game.index.rungs] if dice else [],
        situations=bonuses.situations(game, game.now.active) if dice else [],
        stats=_changeable_stats(game),
        slots=[catalogue.slot_name(game, slot) for slot in slots] if inventory else [],
        invent_bonuses=inventory and game.world.inventory.invent_bonuses,
        can_fight=(game.world.grows and not game.now.story_only)
        or any(combat.can_be_attacked(game, actor) for actor in actors.present(game)),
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
        SoftGate(place.id, place.name, game.read(place.gate.hint))
        for place in places
        if place.gate and place.gate.hint
    ]
