"""Reading a line of commands as a whole, so that no roll is won for something that is then refused.

"Slip him three pennies and walk on" may arrive as a check, a payment and a move. If the way is locked, that
is a plan to pass it, whatever the referee called it.
"""

from lanternfall.journey import commands as do
from lanternfall.rules import dispatch
from lanternfall.rules.dice import bonuses
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, uses
from lanternfall.rules.people import actors
from lanternfall.rules.places import travel
from lanternfall.rules.refusals import Refused
from lanternfall.world.dice import Boost

Means = do.Pay | do.Give | do.Use | do.Drop | do.Talk | do.Attempt
"""What a player may do on the way to an aim."""


def with_implied_plan(game: Game, line: list[do.Command]) -> list[do.Command]:
    """What is left of a line.

    If it starts with a roll for something that needs a plan, it has that plan instead.
    """
    first, rest = line[0], line[1:]
    at = next((at for at, one in enumerate(rest) if not isinstance(one, Means)), len(rest))
    means, aim, later = rest[:at], next(iter(rest[at:]), None), rest[at + 1 :]
    kept: list[do.Command] = [one for one in means if not isinstance(one, do.Attempt)]
    if isinstance(first, do.Use) and (boost := boost_paid_by(game, first)):
        return _with_boost(game, line, boost, kept, aim, later)
    if isinstance(first, do.Check) and isinstance(aim, do.Plan):
        return [*kept, aim, *later]
    if isinstance(first, do.Check) and isinstance(aim, do.Travel) and (place := _before_a_lock(game, aim)):
        return [aim.model_copy(update={"to": place}), *line]
    winning_over = isinstance(first, do.Plan) and first.aim == "sway"
    if not (isinstance(first, do.Check) or winning_over) or (plan := _plan_for(game, aim, means)) is None:
        return line
    if winning_over and plan.aim != "pass":
        return line
    how = first.model_dump(include={"actor", "skill", "difficulty", "situations", "means"})
    how.setdefault("means", getattr(first, "purpose", "").removeprefix("to "))
    assert aim is not None
    return [*kept, plan.model_copy(update=how), aim, *later]


def _before_a_lock(game: Game, trip: do.Travel) -> str:
    """The place further on at which a trip would meet a lock. That is where its roll belongs."""
    try:
        route = travel.route(game, trip)
    except Refused:
        return ""
    at = next((at for at, way in enumerate(route) if travel.obstacle(game, way)), 0)
    return route[at - 1].to if at else ""


def _with_boost(
    game: Game,
    line: list[do.Command],
    boost: Boost,
    means: list[do.Command],
    aim: do.Command | None,
    later: list[do.Command],
) -> list[do.Command]:
    """A thing that is spent on rolls goes to the roll that follows, in a skill that it helps."""
    plan = _plan_for(game, aim, means) if isinstance(aim, do.Travel) else None
    roller = plan or aim
    if roller is None or dispatch.COMMANDS[type(roller)].check is None:
        return line
    game.answers.readied = boost.id
    if isinstance(roller, do.Plan | do.Check) and boost.skills:
        rolled = bonuses.ability(game, roller.skill)
        if not any(bonuses.helps(game, skill, rolled) for skill in boost.skills):
            roller = roller.model_copy(update={"skill": boost.skills[0]})
    return [*means, roller, *([aim] if plan and aim else []), *later]


def boost_paid_by(game: Game, command: do.Use) -> Boost | None:
    try:
        held = catalogue.find_copies(game, command.item, [actors.doer(game, command).id], "player")
    except Refused:
        return None
    if not held or not held[0].identified or uses.usable(catalogue.item_of(game, held[0].item)):
        return None
    return next((boost for boost in game.world.boosts if boost.item == held[0].item), None)


def _plan_for(game: Game, aim: do.Command | None, means: list[do.Command]) -> do.Plan | None:
    if isinstance(aim, do.Buy) and not means:
        return do.Plan(aim="price", target=aim.item, who=aim.seller)
    refusal = foreseen_refusal(game, [*means, aim]) if isinstance(aim, do.Travel | do.Take) else None
    if refusal and isinstance(aim, do.Travel) and refusal.reason == "locked":
        return do.Plan(aim="pass", target=aim.to)
    if refusal and isinstance(aim, do.Take) and refusal.reason == "belongs_to_someone":
        return do.Plan(aim="take", target=aim.item, who=aim.holder)
    return None


def foreseen_refusal(game: Game, commands: list[do.Command]) -> Refused | None:
    """What the last of some commands would meet, once the others had been tried."""
    refusal = None
    with game.rehearsing():
        for command in commands:
            try:
                with game.atomic():
                    dispatch.permit(game, command).run(game, command)
                refusal = None
            except Refused as refused:
                refusal = refused
    return refusal


def is_delivered(game: Game, plan: do.Plan, command: do.Command) -> bool:
    """Whether a command after a plan that has worked only asks for the plan's aim again."""
    match command:
        case do.Travel() if plan.aim in ("pass", "act"):
            there = travel.destination(game, command.to)
            return there is game.here or (plan.aim == "pass" and command.to == plan.target and there is None)
        case do.Take() | do.Steal() if plan.aim == "take":
            return command.item == plan.target
        case do.Act() if plan.aim == "act":
            return command.action == plan.target
    return False
