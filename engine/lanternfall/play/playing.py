"""Playing on: beginning a journey, acting, and dealing with a turn that is not finished."""

from collections.abc import Sequence

from lanternfall.journey.commands import Command, RollAnswer, Setup
from lanternfall.journey.migrations import JourneyError
from lanternfall.journey.outline import ROOT
from lanternfall.journey.seating import Seating
from lanternfall.journey.turns import Head, Stage, Turn
from lanternfall.play.playthrough import Playthrough, Worlds
from lanternfall.play.roll_cards import pressed
from lanternfall.play.saves.turn_tree import TurnTree
from lanternfall.play.turn import PlayOptions, TurnRunner, add_notice, storable, submitted
from lanternfall.rules import setup as setting_up
from lanternfall.rules.resolution import resolve
from lanternfall.tasks import Task
from lanternfall.views.wording.reports import reports
from lanternfall.world import limits

_UNTOLD_KEPT = 50


def begin(
    journey: str, worlds: Worlds, revision_id: str, setup: Setup, seating: Seating | None = None
) -> Task[Playthrough]:
    """Start a journey. It never waits for a model: see `opening` for a world that needs one to."""
    revision = yield from worlds.revision(revision_id)
    if seating:
        from lanternfall.play.guests.admitting import begin_together

        game, seating = begin_together(revision, setup, seating)
    else:
        game = setting_up.begin(revision, setup)
    opening = Turn(
        parent=ROOT,
        number=0,
        revision=revision.id,
        kind="opening",
        phase="resolved",
        resolved=Stage(patch=game.state.snapshot(), reports=reports(game)),
    )
    head = Head(name=revision.world.title, pending=opening, seating=seating)
    play = Playthrough(TurnTree(journey, head), worlds)
    yield from TurnRunner(play, PlayOptions()).run()
    return play


def resume(play: Playthrough, options: PlayOptions) -> Task[None]:
    """Draw the journey, and finish whatever a reload cut off."""
    turn = play.pending or (yield from play.last())
    if turn.problem or turn.phase in ("awaiting_roll", "recorded"):
        yield from play.publish()
    else:
        yield from play.draw()
        yield from TurnRunner(play, options).run()


def act(
    play: Playthrough,
    options: PlayOptions,
    text: str,
    commands: Sequence[Command] = (),
    *,
    only_answer: bool = False,
    seat: str = "",
    line_id: int = 0,
) -> Task[None]:
    """Play a turn from where the journey stands. With no commands, the text is interpreted.

    With guests, `seat` is the character that it is played for.
    """
    line, head = checked_line(text), play.tree.head
    pending = head.pending
    if pending and pending.card and not commands:
        boosts = (yield from play.worlds.revision(pending.revision)).world.boosts
        if press := pressed(pending.card, line, [boost.name for boost in boosts]):
            yield from answer_roll(play, options, press.answer)
            return
    if only_answer:
        return
    # A script has seen no dice, unless it carries on from a card that somebody else left.
    if pending and not pending.id and pending.thrown and (options.attended or pending.card):
        if seat:  # The go may be another's by the time that this line could be played.
            raise JourneyError("The dice have been thrown. Finish that turn first.")
        turn = yield from submit(play, (yield from play.last()), line, commands)
        play.change(following=turn.but(untold=_given_up(head.following)))
        yield from answer_roll(play, options, None) if pending.card else retry(play, options)
        return
    # Of a second telling only that is given up: the first still stands.
    retelling = pending is not None and pending.id != 0
    after = (retelling and head.back_to) or head.turn
    turn = yield from submit(play, (yield from play.tree.turn(after)), line, commands, seat)
    if pending and pending.text and pending.phase == "resolved" and not retelling:
        # What had been written of it can still be reached, as a branch.
        resolved = (yield from play.tree.position(pending.parent)).after(pending.resolved)
        play.tree.append(pending.but(phase="narrated", problem="", untold=[]), resolved)
    play.stand_at(after)
    play.change(
        pending=turn.but(line_id=line_id, untold=[] if retelling else _given_up(pending, head.following))
    )
    yield from TurnRunner(play, options).run()


def correct(play: Playthrough, options: PlayOptions, text: str, command: Command) -> Task[None]:
    """Play a correction. One that the rules would refuse is an error, so that it spends no turn."""
    last = yield from play.last()
    if play.pending or play.awaits_record(last):
        raise JourneyError("The last turn is not finished. Settle it in the story, and then correct this.")
    trial = yield from play.game(last)
    resolve(trial, [command])
    if refusal := next((one for one in reports(trial) if one.tone == "refused"), None):
        raise JourneyError(refusal.prose)
    yield from act(play, options, text, [command])


def _given_up(*turns: Turn | None) -> list[str]:
    return [line for turn in turns if turn for line in (*turn.untold, turn.input)][-_UNTOLD_KEPT:]


def checked_line(text: str) -> str:
    line = storable(text)
    if not line:
        raise JourneyError("Type what you do first.")
    if len(line) > limits.PLAYER_INPUT:
        raise JourneyError(
            f"That is {len(text):,} characters, and an action may have {limits.PLAYER_INPUT:,} at most."
        )
    return line


def submit(
    play: Playthrough, parent: Turn, line: str, commands: Sequence[Command] = (), seat: str = ""
) -> Task[Turn]:
    if (yield from play.game(parent)).now.ending:
        raise JourneyError("This journey has reached its ending. Undo a turn, or begin another journey.")
    return (yield from submitted(play, parent, line, commands, seat))


def answer_roll(play: Playthrough, options: PlayOptions, answer: RollAnswer) -> Task[None]:
    turn = play.pending
    if turn is None or turn.card is None:
        raise JourneyError("No roll is waiting.")
    if answer is not None and answer not in [boost["id"] for boost in turn.card["boosts"]]:
        raise JourneyError("That boost is not on offer for this roll.")
    play.change(pending=turn.but(answers=[*turn.answers, answer], card=None))
    yield from TurnRunner(play, options).run()


def retry(play: Playthrough, options: PlayOptions) -> Task[None]:
    _pending(play)
    yield from TurnRunner(play, options).run()


def retry_record(play: Playthrough, options: PlayOptions) -> Task[None]:
    yield from _unrecorded(play)
    yield from TurnRunner(play, options).run()


def skip_record(play: Playthrough, options: PlayOptions, *, chosen: bool = True) -> Task[None]:
    """Let the last turn stand without its step 4, and go on with any line that waits for it."""
    last = yield from _unrecorded(play)
    notice = "You went on without recording what this passage changed." if chosen else ""
    yield from add_notice(play, last.but(phase="recorded", problem=""), notice)
    yield from TurnRunner(play, options).run()


def _unrecorded(play: Playthrough) -> Task[Turn]:
    last = yield from play.last()
    if not play.awaits_record(last):
        raise JourneyError("The last turn has nothing left to record.")
    return last


def discard(play: Playthrough) -> Task[None]:
    _pending(play)
    play.stand_at(play.tree.head.back_to or play.tree.head.turn)
    yield from play.publish()


def keep_draft(play: Playthrough, options: PlayOptions) -> Task[None]:
    turn = _pending(play)
    if not turn.text or turn.phase != "resolved":
        raise JourneyError("None of this turn has been written yet.")
    yield from adopt(play, options, turn) if (yield from has_new_text(play, turn)) else discard(play)


def has_new_text(play: Playthrough, pending: Turn) -> Task[bool]:
    """A second telling shows the first one's text until it has some of its own."""
    if pending.id in play.tree.outline:
        return pending.text not in ("", (yield from play.tree.turn(pending.id)).text)
    return bool(pending.text)


def adopt(play: Playthrough, options: PlayOptions, turn: Turn) -> Task[None]:
    """Let a resolved turn stand with the text that it has, and run its step 4."""
    resolved = (yield from play.tree.position(turn.parent)).after(turn.resolved)
    play.tree.append(turn.but(phase="narrated", problem=""), resolved)
    yield from TurnRunner(play, options).run()


def _pending(play: Playthrough) -> Turn:
    if play.pending is None:
        raise JourneyError("No turn is waiting to be finished.")
    return play.pending
