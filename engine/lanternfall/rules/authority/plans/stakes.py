"""What a plan stands to win and lose, and how hard that makes it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from lanternfall.journey.commands import Check, CheckLine, Plan
from lanternfall.journey.records import Actor
from lanternfall.journey.reports import Deed
from lanternfall.rules.dice import bonuses, checks
from lanternfall.rules.game import Game
from lanternfall.rules.people import actors
from lanternfall.rules.plot import amounts, conditions
from lanternfall.rules.refusals import Refused
from lanternfall.world import effects as fx
from lanternfall.world.index import nested
from lanternfall.world.plot import Outcome, PlanOutcome
from lanternfall.world.values import DAY

MOST_STEPS = 2
"""However often a plan is tried, so that a way which only plans open is never shut for good."""
_OF_TALK = re.compile(
    r"persua|charm|charis|cheek|talk|natter|speech|diplom|barter|haggl|bargain|presence|wit", re.IGNORECASE
)

Change = Callable[[], object]


@dataclass
class Stakes:
    key: str
    """Plans with one key are the same plan, whatever their means."""
    purpose: str
    """Such as "to get through to Bargetown"."""
    success: str
    wins: list[Change]
    skill: str = ""
    """Rolled if the plan names none."""
    least: int | None = None
    """The lowest that the roll's target may be."""
    costs: list[str] = field(default_factory=list)
    """What failure brings besides lost time, each as a clause."""
    losses: list[Change] = field(default_factory=list)
    minutes: int | None = None
    quiet: bool = False
    """Whether success leaves the party Unseen."""
    regard: int = 0
    situations: list[str] | None = None
    """Those that an author has said to hold."""
    denied: list[Deed] = field(default_factory=list)
    """What the story may not do after a failure."""
    rolled: bool = True


def target_of(game: Game, difficulty: str) -> int:
    return checks.rung(game, difficulty).target


def harder(game: Game, target: int, steps: int = 1) -> int:
    """So many rungs higher. Past the top, the ladder goes on as it ended."""
    ladder = sorted(rung.target for rung in game.index.rungs)
    gap = max(1, ladder[-1] - ladder[-2]) if ladder[1:] else 2
    for _ in range(steps):
        target = next((one for one in ladder if one > target), target + gap)
    return target


def earlier_tries(game: Game, stakes: Stakes) -> int:
    """People forget in a day."""
    mark = game.state.marked("tried", stakes.key)
    return mark.count if mark and game.now.minutes - mark.minutes < DAY else 0


def note_try(game: Game, stakes: Stakes) -> None:
    if not earlier_tries(game, stakes):
        game.state.unmark("tried", stakes.key)
    game.state.mark("tried", stakes.key)


def skill_for(game: Game, plan: Plan, usual: str) -> str:
    """The plan's own, if it is an ability. Health or money is no skill to win an argument with."""
    named = bonuses.ability(game, plan.skill)
    abilities = [bonuses.ability(game, name) for name in checks.skills(game)]
    known = any(named.id in (one.id, one.stat) for one in abilities)
    return plan.skill if plan.skill and known else usual


def skill_of_talk(game: Game) -> str:
    return next((name for name in checks.skills(game) if _OF_TALK.search(name)), "")


def check_for(game: Game, plan: Plan, stakes: Stakes) -> Check:
    """A referee may make a plan harder than the rules would, and never easier."""
    named = [target_of(game, plan.difficulty)] if plan.difficulty or stakes.least is None else []
    easiest = min(rung.target for rung in game.index.rungs)
    target = max([*named, easiest if stakes.least is None else stakes.least])
    return Check(
        actor=plan.actor,
        skill=skill_for(game, plan, stakes.skill),
        difficulty=str(harder(game, target, min(MOST_STEPS, earlier_tries(game, stakes)))),
        purpose=stakes.purpose,
        situations=plan.situations,
        lines=[CheckLine(label="Their regard", amount=stakes.regard)] if stakes.regard else [],
    )


def authored(game: Game, outcomes: Sequence[PlanOutcome | None], name: str) -> PlanOutcome | None:
    """The first of an author's outcomes for plans that holds. One that forbids them refuses the plan."""
    outcome = next((one for one in outcomes if one and conditions.holds(game, one.when)), None)
    if outcome and not outcome.allowed:
        raise Refused("no_plan", name, text=outcome.text)
    return outcome


def authored_for(game: Game, person: Actor, aim: str) -> PlanOutcome | None:
    entity = actors.entity_of(game, person)
    fitting = [one for one in entity.plans if one.aim in ("any", aim)] if entity else []
    if fitting and actors.is_away_from_post(game, person):
        raise Refused("away_from_post", actors.name_of(game, person), game.index.locations[person.post].name)
    return authored(game, fitting, actors.name_of(game, person))


def costs_of(game: Game, failure: Outcome | None) -> list[str]:
    """What an authored failure may cost, as far as the player may be told beforehand."""
    return list(dict.fromkeys(_costs(game, failure.effects))) if failure else []


def _may_be_a_loss(game: Game, by: float | str) -> bool:
    try:
        return amounts.span(game, by).low < 0
    except Refused:
        return False


def _costs(game: Game, effects: Sequence[fx.Effect]) -> Iterator[str]:
    for effect in nested(effects):
        match effect:
            case fx.ChangeStat(change=stat, by=by) if (
                _may_be_a_loss(game, by) and not game.index.stats[stat].hidden
            ):
                yield f"you may lose {game.index.stats[stat].name}"
            case fx.StartFight() | fx.SetAttitude(attitude="attacks"):
                yield "it may come to a fight"
            case fx.PayMoney() | fx.TakeItem():
                yield "you may lose something"
            case fx.Say() | fx.Direct():
                pass
            case _:
                yield "more may come of it"
