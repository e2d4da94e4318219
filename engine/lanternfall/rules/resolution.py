"""Step 2 of a turn: the player's commands are applied or refused, and the world answers."""

from collections.abc import Callable, Sequence

from lanternfall.journey.commands import Attempt, Check, Command, RollAnswer, Travel
from lanternfall.rules import consequences, dispatch
from lanternfall.rules import events as ev
from lanternfall.rules.attempts import decline
from lanternfall.rules.dice import checks
from lanternfall.rules.game import Answers, Game
from lanternfall.rules.people import actors, combat, encounters
from lanternfall.rules.places import news, passing_time, travel
from lanternfall.rules.plot.triggers import Cue
from lanternfall.rules.refusals import Refused
from lanternfall.world import limits


def resolve(
    game: Game, commands: Sequence[Command], answers: Sequence[RollAnswer] = (), *, stop: bool = True
) -> None:
    """Play a turn's commands. With `stop`, an unanswered roll card undoes it all and raises `RollWaiting`."""
    game.answers = Answers(list(answers), stop)
    try:
        with game.atomic():
            _play(game, [command.model_copy(update={"source": "player"}) for command in commands])
    finally:
        game.answers = Answers()


def _play(game: Game, commands: list[Command]) -> None:
    played = False
    for number, command in enumerate(commands[: limits.COMMANDS_A_TURN], 1):
        start, fighting = len(game.events), game.state.fight
        if isinstance(command, Travel):
            done = follow_route(game, command, lambda leg: _perform(game, leg))
        else:
            done = _perform(game, command, leads_on=isinstance(command, Check) and number < len(commands))
        played |= done
        events = game.events[start:]
        fought = (fighting or game.state.fight) and any(isinstance(event, ev.TimePassed) for event in events)
        if _foiled(command, events):
            for skipped in commands[number : limits.COMMANDS_A_TURN]:
                game.emit(ev.Skipped(dispatch.denied(game, skipped, Refused("refused_this_turn"))))
            break
        if game.now.ending:
            break
        if fought or number == limits.COMMANDS_A_TURN:
            if not all(isinstance(left, Attempt) for left in commands[number:]):
                game.emit(ev.CutShort(by_fight=bool(fought)))
            break
    if played:
        consequences.cue_rules(game, Cue("turn"))
        react(game, len(game.events))


def _foiled(command: Command, events: list[ev.Event]) -> bool:
    """Whether what the player meant to do next depended on something that has not come off."""
    if isinstance(command, Check):
        return _failed(events)
    if isinstance(command, Travel):
        refused = (one.refusal.reason for one in events if isinstance(one, ev.Declined))
        return any(why != "already_here" for why in refused) or any(
            isinstance(one, ev.Halted) for one in events
        )
    return any(isinstance(event, ev.Thwarted | ev.PartyDefeated) for event in events)


def _failed(events: list[ev.Event]) -> bool:
    return next((not event.roll["success"] for event in events if isinstance(event, ev.Rolled)), False)


def follow_route(game: Game, command: Travel, take_leg: Callable[[Travel], bool]) -> bool:
    """Follow a route leg by leg, until it ends or there is news."""
    origin = game.now.location
    goal = travel.destination(game, command.to)
    leg = command.model_copy(update={"to": goal.id}) if goal else command
    for _ in game.index.locations:
        start = len(game.events)
        if not take_leg(leg):
            return game.now.location != origin
        happened = game.events[start:]
        arrivals = [at for at, event in enumerate(happened) if isinstance(event, ev.Arrived)]
        eventful = bool(arrivals) and news.take_in(game, happened[arrivals[0] :])
        if goal is None or game.here is goal or game.now.ending or not arrivals:
            break
        if eventful or len(arrivals) > 1:
            travel.halt(game, goal)
            break
    return True


def _perform(game: Game, command: Command, *, leads_on: bool = False) -> bool:
    """A check that succeeds and leads on to another command costs no time of its own."""
    start = len(game.events)
    try:
        with game.atomic():
            entry = dispatch.permit(game, command)
            actor = actors.doer(game, command).id
            entry.run(game, command)
    except Refused as refusal:
        decline(game, refusal, "player", "", dispatch.denied(game, command, refusal))
        return False
    free = entry.time == "none" or (leads_on and not _failed(game.events[start:]))
    consequences.follow(game, start)
    start = len(game.events)
    if not free and not game.now.ending:
        if entry.time == "usual":
            passing_time.pass_time(game, 1 if game.state.fight else game.world.clock.action)
        combat.spend_go(game, actor)
    react(game, start)
    return True


def react(game: Game, start: int) -> None:
    """Follow up the events from `start` on, then let whoever can now see the party respond."""
    consequences.follow(game, start)
    start = len(game.events)
    combat.close_round(game)  # The last who was to act may have fallen out of turn.
    encounters.meet(game)
    if len(game.events) > start:
        consequences.follow(game, start)


def roll_mid_text(game: Game, check: Check) -> None:
    """A roll that the narrator asks for while writing. It never stops at a card, and takes no time."""
    start = len(game.events)
    try:
        with game.atomic():
            checks.check(game, check.model_copy(update={"source": "story", "origin": "narrator"}))
    except Refused as refusal:
        decline(game, refusal, "story", "")
        return
    react(game, start)
