"""Plans that do what an authored action does by other means, and plans that get past a lock."""

from functools import partial

from lanternfall.journey.commands import Plan
from lanternfall.journey.reports import Deed
from lanternfall.rules import consequences
from lanternfall.rules import events as ev
from lanternfall.rules.authority.plans.stakes import (
    Stakes,
    authored,
    authored_for,
    costs_of,
    skill_for,
    target_of,
)
from lanternfall.rules.dice import bonuses
from lanternfall.rules.game import Game
from lanternfall.rules.people import actors
from lanternfall.rules.places import sight, travel
from lanternfall.rules.plot import actions, conditions, conversations, effects
from lanternfall.rules.plot.actions import Offered
from lanternfall.rules.refusals import Refused
from lanternfall.world.effects import PayMoney, TakeItem
from lanternfall.world.names import best_named, mid_sentence
from lanternfall.world.places import Exit
from lanternfall.world.plot import Outcome, PlanOutcome


def acting(game: Game, plan: Plan) -> Stakes:
    within = actions.within_reach(game)
    named = [one for one in within if one.key == plan.target] or best_named(
        plan.target, within, lambda one: one.label
    )
    if not named:
        raise Refused("not_available")
    offered = named[0]
    actions.need_available(game, offered)
    if not _takes_plans(game, offered):
        raise Refused("as_written", offered.label)
    forbidden = [way for way in sight.exits(game, game.now.location) if _forbids_plans(game, way)]
    with game.rehearsing():
        _succeed(game, plan, offered, shown=False)  # It may be refused, as when it cannot be paid for.
        if any(_is_passed(game, way) for way in forbidden):
            raise Refused("as_written", offered.label)
    return _standing_in(
        game,
        plan,
        offered,
        f"to {_in_mid_sentence(offered.label)}",
        f"You {_in_mid_sentence(offered.label)}, in your own way",
        shown=True,
    )


def passing(game: Game, plan: Plan) -> Stakes:
    if game.state.fight:
        raise Refused("in_a_fight")
    way = _way_meant(game, plan)
    place = game.index.locations[way.to]
    purpose, success = (f"{verb} through to {mid_sentence(place.name)}" for verb in ("to get", "You get"))
    stakes = Stakes(f"pass/{place.id}", purpose, success, [], quiet=True)
    if (obstacle := travel.obstacle(game, way)) is not None:
        if own := _own_outcomes(game, way):
            for outcome in own:
                add_outcome(game, plan, stakes, outcome)
            usual = None if skill_for(game, plan, "") else _opener(game, plan, way)
            stakes.skill = usual.action.check.skill if usual and usual.action.check else ""
        elif offered := _opener(game, plan, way):
            stakes = _standing_in(game, plan, offered, purpose, success, shown=False)
        else:
            raise Refused("no_plan", f"the way to {place.name}", text=obstacle.text)
    stakes.wins.append(partial(_go_through, game, way))
    stakes.denied = [Deed(verb="travel", thing=place.id, amount=1, refused=True)]
    return stakes


def add_outcome(game: Game, plan: Plan, stakes: Stakes, outcome: PlanOutcome) -> None:
    """Lay an author's own outcome for plans over the stakes."""
    actor = actors.doer(game, plan).id
    with game.rehearsing():
        effects.unfold(game, outcome, actor)  # It may be refused, as when it cannot be paid for.
    least = target_of(game, outcome.difficulty)
    stakes.least = least if stakes.least is None else max(stakes.least, least)
    stakes.minutes = stakes.minutes if outcome.minutes is None else outcome.minutes
    stakes.wins.append(partial(effects.unfold, game, outcome, actor))
    stakes.costs += costs_of(game, outcome.failure)
    if outcome.failure:
        stakes.losses.append(partial(effects.unfold, game, outcome.failure, actor))


def _in_mid_sentence(label: str) -> str:
    return label[:1].lower() + label[1:]


def _way_meant(game: Game, plan: Plan) -> Exit:
    """A plan that names no place, or names whoever is in the way, is about the one locked way here."""
    ways = sight.exits(game, game.now.location)
    place = travel.destination(game, plan.target) if plan.target else None
    if place is None:
        locked = {way.to: way for way in ways if travel.obstacle(game, way)}
        in_the_way = (
            not plan.target
            or actors.find_actor(game, plan.target, "player")
            or sight.find_feature(game, plan.target)
        )
        if len(locked) == 1 and in_the_way:
            return next(iter(locked.values()))
        raise Refused("no_way", plan.target)
    if place is game.here:
        raise Refused("already_here", place.name)
    direct = sorted(
        (way for way in ways if way.to == place.id), key=lambda way: travel.obstacle(game, way) is not None
    )
    onward = direct or travel.routes(game, through_locks=True).get(place.id, [])[:1]
    if not onward or not (direct or travel.obstacle(game, onward[0])):
        raise Refused("no_way", place.name)
    return onward[0]


def _shut(game: Game, way: Exit) -> list[PlanOutcome | None]:
    """What each lock that is shut says of plans."""
    gate = game.index.locations[way.to].gate
    shut = [] if conditions.holds(game, way.when) else [way.plans]
    return (
        [*shut, gate.plans]
        if gate and not (travel.has_key(game, gate) and conditions.holds(game, gate.when))
        else shut
    )


def _forbids_plans(game: Game, way: Exit) -> bool:
    return any(one and not one.allowed and conditions.holds(game, one.when) for one in _shut(game, way))


def _own_outcomes(game: Game, way: Exit) -> list[PlanOutcome]:
    """Empty unless the author lets a plan through every lock that is shut.

    A gate's item is never done without.
    """
    place = game.index.locations[way.to]
    outcomes = [authored(game, [one], f"the way to {place.name}") for one in _shut(game, way)]
    yields = all(outcomes) and (place.gate is None or travel.has_key(game, place.gate))
    return [one for one in outcomes if one and yields]


def _takes_plans(game: Game, offered: Offered) -> bool:
    if person := game.state.actors.get(offered.about):
        authored_for(game, person, "act")
    return offered.action.takes_plans


def _is_passed(game: Game, way: Exit) -> bool:
    return game.now.location == way.to or travel.obstacle(game, way) is None


def _opener(game: Game, plan: Plan, way: Exit) -> Offered | None:
    """An action whose success surely gets through: one of the plan's skill, or else the easiest."""

    def opens(offered: Offered) -> bool:
        start, origin = len(game.events), game.now.location
        try:
            with game.rehearsing():
                if not offered.available or not _takes_plans(game, offered):
                    return False
                _succeed(game, plan, offered, shown=False)
                consequences.follow(game, start)  # A rule may be what opens it.
                certain = not any(isinstance(event, ev.Rolled | ev.Thrown) for event in game.events[start:])
                return certain and game.now.location in (origin, way.to) and _is_passed(game, way)
        except Refused:
            return False

    def fit(offered: Offered) -> tuple[bool, int]:
        check = offered.action.check
        own = bonuses.ability(game, skill_for(game, plan, ""))
        return not (check and bonuses.helps(game, check.skill, own)), target_of(
            game, check.difficulty if check else ""
        )

    return min(filter(opens, actions.within_reach(game)), key=fit, default=None)


def _standing_in(
    game: Game, plan: Plan, offered: Offered, purpose: str, success: str, *, shown: bool
) -> Stakes:
    action, check = offered.action, offered.action.check
    assert check is not None
    pays = any(isinstance(effect, PayMoney | TakeItem) for effect in action.effects)
    return Stakes(
        key=offered.placed.key,
        purpose=purpose,
        success=success + ", at the usual cost" * pays,
        wins=[partial(_succeed, game, plan, offered, shown=shown)],
        skill=check.skill,
        least=target_of(game, check.difficulty),
        costs=costs_of(game, action.failure),
        losses=[partial(_tell_and_do, game, plan, action.failure, shown=False)] if action.failure else [],
        minutes=action.minutes,
        quiet=action.quiet and offered.placed.home != "topic",
        situations=check.situations,
    )


def _succeed(game: Game, plan: Plan, offered: Offered, *, shown: bool) -> None:
    game.state.mark("done", offered.placed.key)
    _tell_and_do(game, plan, offered.action, shown=shown)
    conversations.go_on(game, offered.placed, offered.about)


def _tell_and_do(game: Game, plan: Plan, outcome: Outcome, *, shown: bool) -> None:
    if outcome.text or outcome.direction:
        game.emit(ev.StoodIn(outcome.text, outcome.direction, shown))
    effects.run(game, outcome.effects, actors.doer(game, plan).id)


def _go_through(game: Game, way: Exit) -> None:
    """The dice have granted the way.

    What the plan did may already have taken the party there, or ended it all.
    """
    if not game.now.ending and any(one is way for one in game.index.exits[game.now.location]):
        travel.cross(game, way, despite_locks=True)
