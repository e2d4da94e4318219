"""Plans against somebody: to hurt, slow or calm a foe, to distract, to win over, or to recruit."""

from dataclasses import replace
from functools import partial

from lanternfall.journey.commands import Plan
from lanternfall.journey.records import Actor
from lanternfall.journey.reports import Deed
from lanternfall.rules.authority.plans.stakes import Stakes, authored_for, harder, skill_of_talk, target_of
from lanternfall.rules.authority.plans.stand_ins import add_outcome
from lanternfall.rules.events import Subdued
from lanternfall.rules.game import Game
from lanternfall.rules.growth import names
from lanternfall.rules.people import actors, combat, companions, regard, stealth, unseen
from lanternfall.rules.plot import conditions
from lanternfall.rules.refusals import Refused
from lanternfall.world import limits
from lanternfall.world.effects import JoinParty
from lanternfall.world.names import mid_sentence

_FRIENDLY = 2
_GOES_LOST = 2
"""One would only make up for the go that the plan took."""


def against_somebody(game: Game, plan: Plan) -> Stakes:
    person = _person(game, plan)
    aim = plan.aim
    if aim in ("calm", "sway"):
        aim = "calm" if combat.hostile(person) else "sway"
    if person.beaten == "senseless" and aim != "harm":
        raise Refused("senseless", actors.name_of(game, person))
    aims = {
        "harm": _harming,
        "hinder": _hindering,
        "calm": _calming,
        "sway": _swaying,
        "recruit": _recruiting,
    }
    return with_own_outcome(game, plan, aims[aim](game, plan, person), person, aim)


def with_own_outcome(game: Game, plan: Plan, stakes: Stakes, person: Actor, aim: str) -> Stakes:
    if outcome := authored_for(game, person, aim):
        add_outcome(game, plan, stakes, outcome)
    return stakes


def risking_regard(game: Game, stakes: Stakes, person: Actor) -> Stakes:
    if person.regard > -limits.REGARD:
        stakes.costs.append(f"{named_in_stakes(game, person)} thinks less of you")
        stakes.losses.append(partial(regard.change, game, person.id, -1))
    return stakes


def _person(game: Game, plan: Plan) -> Actor:
    if name := plan.target or plan.who:
        person = actors.need_actor(game, name, "player")
    elif (
        len(near := combat.foes(game)[:1] or [one for one in actors.present(game) if not one.companion]) == 1
    ):
        person = near[0]
    else:
        raise Refused("nobody_here")
    if actors.is_player(person):
        raise Refused("not_permitted")
    return person


def named_in_stakes(game: Game, person: Actor) -> str:
    name, who = actors.name_of(game, person), actors.who(game, person.id)
    is_common = who.kind == "creature" or who.unnamed
    return f"the {names.bare(name)}" if is_common else mid_sentence(name)


def _defence(game: Game, foe: Actor) -> int:
    return target_of(game, combat.defence_against(game, foe))


def _harming(game: Game, plan: Plan, foe: Actor) -> Stakes:
    """It does what the attacker's best blow could, for certain."""
    name, actor = named_in_stakes(game, foe), actors.doer(game, plan)
    if not combat.can_be_attacked(game, foe):
        raise Refused("peaceful", other=actors.name_of(game, foe))
    damage, meter = combat.best_blow(game, actor), combat.health(game, foe)
    stat = game.index.stats[meter.stat] if meter else None
    loses = "is beaten" if stat is None else "is hurt" if stat.hidden else f"loses {damage} {stat.name}"
    engage = partial(combat.set_upon, game, foe)
    return Stakes(
        f"harm/{foe.id}",
        f"to hurt {name}",
        f"{name} {loses}",
        [engage, partial(combat.wound, game, foe.id, damage)],
        skill=game.world.combat.attack,
        least=_defence(game, foe),
        costs=[] if game.state.fight else ["a fight begins"],
        losses=[engage],
    )


def _hindering(game: Game, _plan: Plan, person: Actor) -> Stakes:
    name = named_in_stakes(game, person)
    if combat.hostile(person) or person in combat.foes(game):
        return Stakes(
            f"hinder/{person.id}",
            f"to hinder {name}",
            f"{name} loses two goes",
            [partial(_subdue, game, person.id, hindered=_GOES_LOST)],
            skill=game.world.combat.attack,
            least=_defence(game, person),
        )
    if game.state.fight:
        raise Refused("in_a_fight")
    watchers = [one for one in actors.present(game) if not one.following]
    stakes = Stakes(
        f"hinder/{person.id}",
        f"to distract {name}",
        f"{name} looks away, and you are Unseen",
        [partial(unseen.set_unseen, game, unseen=True)],
        skill=game.world.dice.sneak,
        least=target_of(game, stealth.alertness(game, watchers)),
        quiet=True,
    )
    return risking_regard(game, stakes, person)


def _calming(game: Game, _plan: Plan, foe: Actor) -> Stakes:
    """It ends a fight at a stroke, so it is a rung harder than a blow."""
    name = named_in_stakes(game, foe)
    return Stakes(
        f"calm/{foe.id}",
        f"to calm {name}",
        f"{name} stops fighting",
        [partial(_subdue, game, foe.id, hindered=0)],
        skill=skill_of_talk(game),
        least=harder(game, max(_defence(game, foe), target_of(game, stealth.alertness(game, [foe])))),
        regard=foe.regard,
    )


def _swaying(game: Game, _plan: Plan, person: Actor) -> Stakes:
    name = named_in_stakes(game, person)
    stakes = Stakes(
        f"sway/{person.id}",
        f"to win over {name}",
        f"{name} is won over" + ", and thinks better of you" * (person.regard < limits.REGARD),
        [partial(regard.change, game, person.id, 1)],
        skill=skill_of_talk(game),
        regard=person.regard,
    )
    return risking_regard(game, stakes, person)


def _recruiting(game: Game, _plan: Plan, person: Actor) -> Stakes:
    """A friend needs no persuading, unless the author has something to say about it."""
    outcome = authored_for(game, person, "recruit")
    sent = any(
        isinstance(one, JoinParty) and one.join == person.entity and conditions.holds(game, one.when)
        for one in (outcome.effects if outcome else ())
    )
    companions.need_free(game, person, sent=sent)
    if game.state.fight:
        raise Refused("in_a_fight")
    name = named_in_stakes(game, person)
    return Stakes(
        f"recruit/{person.id}",
        f"to get {name} to come along",
        f"{name} joins you",
        [partial(companions.enlist, game, person.id)],
        skill=skill_of_talk(game),
        regard=person.regard,
        denied=[Deed(verb="join", taker=person.id, amount=1, refused=True)],
        rolled=person.regard < _FRIENDLY or outcome is not None,
    )


def _subdue(game: Game, id_: str, *, hindered: int) -> None:
    """With no goes to lose, it is calmed."""
    foe = game.state.actors[id_]
    game.emit(Subdued(actors.who(game, id_), "hindered" if hindered else "calmed"))
    if hindered:
        game.state.actors.put(replace(foe, hindered=hindered))
    else:
        combat.set_attitude(game, foe, "neutral")
