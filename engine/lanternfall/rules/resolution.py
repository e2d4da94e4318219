"""Step 2 of a turn: the player's commands are applied or refused, and the world answers."""

from collections.abc import Callable, Sequence

from lanternfall.journey.commands import (
    Attack,
    Attempt,
    Buy,
    Check,
    Command,
    Confront,
    Flee,
    Give,
    Instruct,
    Pay,
    Plan,
    RollAnswer,
    Sell,
    Talk,
    Travel,
)
from lanternfall.rules import before_rules, consequences, dispatch
from lanternfall.rules import events as ev
from lanternfall.rules.attempts import decline
from lanternfall.rules.authority.plans import lines, planning
from lanternfall.rules.dice import checks
from lanternfall.rules.game import Answers, Game, Savepoint
from lanternfall.rules.growth import corrections
from lanternfall.rules.people import actors, combat, encounters
from lanternfall.rules.places import news, passing_time, travel
from lanternfall.rules.plot import occasions
from lanternfall.rules.plot.triggers import Cue
from lanternfall.rules.refusals import Refused
from lanternfall.world import limits

_Played = tuple[frozenset[str], ...]
"""The words of each command of a turn that stands."""


def resolve(
    game: Game, commands: Sequence[Command], answers: Sequence[RollAnswer] = (), *, stop: bool = True
) -> None:
    """Play a turn's commands. With `stop`, an unanswered roll card undoes it all and raises `RollWaiting`."""
    game.answers = Answers(list(answers), stop)
    if game.now.story_only:  # No rule decides a fight, so the narrator does.
        commands = [Attempt(quiet=False) if isinstance(one, Attack | Flee) else one for one in commands]
    try:
        with game.atomic():
            _play(game, [command.model_copy(update={"source": "player"}) for command in commands])
    finally:
        game.answers = Answers()


def _play(game: Game, commands: list[Command]) -> None:
    line, beyond = commands[: limits.COMMANDS_A_TURN], commands[limits.COMMANDS_A_TURN :]
    played: _Played = ()
    outlay = _Outlay()
    while line:
        command, *line = lines.with_implied_plan(game, line)
        prepares = isinstance(command, Check | Confront) and bool(line)
        if prepares and before_rules.will_replace(game, line[0]):
            continue  # No roll is won, and no fight picked, for what is not going to happen.
        outlay.note(game, command, played=played)
        if isinstance(command, Plan) and outlay.commands and before_rules.will_replace(game, command):
            played = outlay.take_back(game, played=played)
            _skip(game, outlay.commands)
            outlay = _Outlay()
        start, fighting = len(game.events), game.state.fight
        words = occasions.words_of(game, command) if "turn" in game.index.rules else frozenset()
        if refusal := _hopeless(game, command, line):
            played = outlay.take_back(game, played=played)
            decline(game, refusal, "player", "")
            _skip(game, outlay.commands)
            _skip(game, _not_left_open(game, command, refusal, line), moved=_moves(command))
            break
        if isinstance(command, Travel):
            done = follow_route(game, command, lambda leg: _perform(game, leg))
        else:
            leads_on = isinstance(command, Check | Instruct) and bool(line)
            done = _perform(game, command, leads_on=leads_on, prepares=prepares)
        events = game.events[start:]
        stands = done or any(isinstance(one, ev.Replaced) and one.has_effects for one in events)
        if stands and not corrections.is_correction(command):
            played += (words,)
        fought = (fighting or game.state.fight) and any(isinstance(event, ev.TimePassed) for event in events)
        if _foiled(command, events) or (not done and isinstance(command, Pay | Give) and _has_plan(line)):
            _skip(game, line, moved=_moves(command))
            break
        if isinstance(command, Plan) and line and lines.is_delivered(game, command, line[0]):
            line = line[1:]
        if game.now.ending:
            break
        if fought or not line:
            if not all(isinstance(left, Attempt) for left in (*line, *beyond)):
                game.emit(ev.CutShort(by_fight=bool(fought)))
            break
    if played:
        consequences.cue_rules(game, Cue("turn", played=played))
        react(game, len(game.events))


class _Outlay:
    """What has been handed over on the way to a plan, which is not lost if the plan is refused."""

    def __init__(self) -> None:
        self.commands: list[Command] = []
        self._before: tuple[Savepoint, _Played] | None = None

    def note(self, game: Game, command: Command, *, played: _Played) -> None:
        if self._before is None and isinstance(command, Talk | Attempt):
            return  # Nothing has been handed over yet, so there is nothing to take back.
        if isinstance(command, lines.Means):
            self._before = self._before or (game.savepoint(), played)
            self.commands.append(command)
        elif not isinstance(command, Plan):
            self.commands, self._before = [], None

    def take_back(self, game: Game, *, played: _Played) -> _Played:
        """Give what still stands of the turn. A roll always does, and so all before it."""
        if self._before is None or any(
            isinstance(one, ev.Rolled | ev.Thrown) for one in game.events[self._before[0].events :]
        ):
            self.commands = []
            return played
        game.rollback(self._before[0])
        return self._before[1]


def _has_plan(line: list[Command]) -> bool:
    return isinstance(next((one for one in line if not isinstance(one, lines.Means)), None), Plan)


def _hopeless(game: Game, command: Command, line: list[Command]) -> Refused | None:
    """Why a plan, or whatever a check is for, would be refused even if the dice were kind."""
    try:
        if isinstance(command, Plan):
            dispatch.permit(game, command)
            planning.stakes_of(game, command)
    except Refused as refusal:
        # Somebody who offers the full price needs no roll, and may go on to buy.
        return None if refusal.reason == "no_better_price" and line else refusal
    if isinstance(command, Check) and line:
        aim = next((at for at, one in enumerate(line) if not isinstance(one, Pay | Give)), 0)
        foreseen = lines.foreseen_refusal(game, line[:1]) or lines.foreseen_refusal(game, line[: aim + 1])
        return foreseen if foreseen and foreseen.reason not in dispatch.LEFT_TO_THE_STORY else None
    return None


def _not_left_open(game: Game, command: Command, refusal: Refused, line: list[Command]) -> list[Command]:
    """If a plan's aim is left to the story, so is the step that would have completed it."""
    if not (isinstance(command, Plan) and line and refusal.reason in dispatch.LEFT_TO_THE_STORY):
        return line
    closes_a_deal = command.aim == "price" and isinstance(line[0], Buy | Sell)
    return line[1:] if closes_a_deal or lines.is_delivered(game, command, line[0]) else line


def _skip(game: Game, commands: list[Command], *, moved: bool = False) -> None:
    """`moved` says that they were to be done after a move."""
    for command in (one for one in commands if not isinstance(one, Attempt)):
        deeds = dispatch.denied(game, command, Refused("refused_this_turn"))
        game.emit(ev.Skipped(deeds, None if moved else command))
        moved |= _moves(command)


def _moves(command: Command) -> bool:
    return isinstance(command, Travel | Flee) or (isinstance(command, Plan) and command.aim == "pass")


def _foiled(command: Command, events: list[ev.Event]) -> bool:
    """Whether what the player meant to do next depended on something that has not come off."""
    if isinstance(command, Check | Plan | Travel | Flee) and any(
        isinstance(one, ev.Replaced) for one in events
    ):
        return True
    if isinstance(command, Check | Plan):
        return _failed(events)
    if isinstance(command, Travel):
        refused = (one.refusal.reason for one in events if isinstance(one, ev.Declined))
        return any(why != "already_here" for why in refused) or any(
            isinstance(one, ev.Halted) for one in events
        )
    if any(isinstance(event, ev.Waited) and event.cut_short for event in events):
        return True
    return any(
        isinstance(event, ev.Thwarted | ev.PartyDefeated | ev.Asked | ev.Misanswered) for event in events
    )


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


def _perform(game: Game, command: Command, *, leads_on: bool = False, prepares: bool = False) -> bool:
    """An order, or a check that succeeds, that leads on to another command costs no time of its own.

    Rules come before the command that it `prepares` for, and not before both.
    """
    savepoint, prelude = game.savepoint(), before_rules.Prelude()
    try:
        with game.atomic():
            entry = dispatch.permit(game, command)
            actor = actors.doer(game, command).id
            if not prepares:
                prelude = before_rules.run(game, command, actor)
        start = len(game.events)
        if not (prelude.replaced or game.now.ending):
            with game.atomic():
                dispatch.permit(game, command).run(game, command)
    except Refused as refusal:
        if prelude.hopeless and not any(
            isinstance(one, ev.Rolled | ev.Thrown) for one in game.events[savepoint.events :]
        ):
            game.rollback(savepoint)  # No trap is sprung by reaching for what is not there.
        sprung = len(game.events) > savepoint.events
        decline(game, refusal, "player", "", dispatch.denied(game, command, refusal))
        if sprung:
            react(game, len(game.events))
        return False
    if prelude.replaced:
        start = game.events.index(prelude.replaced)
        free = entry.time == "none" or not prelude.replaced.has_effects
    else:
        free = entry.time == "none" or (leads_on and not _failed(game.events[start:]))
        free |= any(isinstance(event, ev.Asked) for event in game.events[start:])
    consequences.follow(game, start)
    start = len(game.events)
    if not free and not game.now.ending:
        if entry.time == "usual" or prelude.replaced:
            passing_time.pass_time(game, 1 if game.state.fight else game.world.clock.action)
        combat.spend_go(game, actor)
    react(game, start)
    return not prelude.replaced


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
