"""A line or a button from one seat, which acts for that seat's character and no other."""

from collections.abc import Callable, Sequence

from lanternfall.journey import commands as do
from lanternfall.journey.migrations import JourneyError
from lanternfall.journey.seating import Seat
from lanternfall.journey.turns import PASSED_OVER
from lanternfall.play import playing
from lanternfall.play.guests.screens import view_for
from lanternfall.play.guests.table import Gathering
from lanternfall.play.playthrough import Playthrough
from lanternfall.play.turn import PlayOptions
from lanternfall.rules.growth.corrections import is_correction
from lanternfall.tasks import Task

_A_REFEREES_FIELDS = ("lines", "situations", "spot", "bonuses", "price", "used_up", "barred")


def host_acts(
    play: Playthrough, options: PlayOptions, text: str, commands: Sequence[do.Command], *, only_answer: bool
) -> Task[None]:
    table = yield from Gathering.of(play)
    character = table.character(None)
    if only_answer and not table.may_act(character):
        return
    if not character:
        raise JourneyError("Your guests play all of the party. To play, take over a seat under Invite.")
    _need_the_go(table, character)
    _need_no_roll_to_pass(play, commands)
    yield from playing.act(play, options, text, commands, only_answer=only_answer, seat=character)


def guest_acts(
    play: Playthrough, options: PlayOptions, guest: str, line: int, text: str, commands: Sequence[do.Command]
) -> Task[None]:
    def act(table: Gathering, seat: Seat) -> Task[None]:
        _need_own_buttons(table, seat.actor, commands)
        _need_no_roll_to_pass(play, commands)
        return playing.act(play, options, text, commands, seat=seat.actor, line_id=line)

    return _once(play, guest, line, act)


def guest_answers(
    play: Playthrough, options: PlayOptions, guest: str, line: int, answer: do.RollAnswer
) -> Task[None]:
    return _once(play, guest, line, lambda *_: playing.answer_roll(play, options, answer))


def pass_over(play: Playthrough, options: PlayOptions, character: str) -> Task[None]:
    """Move the go on from somebody who is not playing it. Their waiting roll is made, with no boost."""
    table = yield from Gathering.of(play)
    if not character or character != table.go:
        raise JourneyError("The go has moved on already.")
    if play.pending and play.pending.card:
        yield from playing.answer_roll(play, options, None)
        return
    # Merely handing over would leave a fight's round waiting for them.
    command = do.Attempt() if table.game.state.fight else do.PassTurn()
    yield from playing.act(play, options, PASSED_OVER, [command], seat=character)


def _once(
    play: Playthrough, guest: str, line: int, work: Callable[[Gathering, Seat], Task[None]]
) -> Task[None]:
    """Do it unless it has counted before. The count and the turn are in one save, so both last or neither."""
    table = yield from Gathering.of(play)
    seat = table.seat(guest)
    if line <= seat.line:
        yield from play.publish()
        return
    if not table.character(seat):
        raise JourneyError("You are watching, and have no character to act for.")
    _need_the_go(table, seat.actor)
    # To give up a turn, or go on without its record, is for the host.
    if (play.pending and not play.pending.card) or play.awaits_record(table.last):
        raise JourneyError("The last turn is not finished. The host has to settle it first.")
    counted = play.tree.head = play.tree.head.but(
        seating=table.seating.with_seat(seat.model_copy(update={"line": line}))
    )
    try:
        yield from work(table, seat)
    except JourneyError:
        if play.tree.head is counted:
            play.change(seating=table.seating)
        raise


def _need_the_go(table: Gathering, character: str) -> None:
    if not table.may_act(character):
        raise JourneyError(f"It is {table.name(table.go)}\u2019s go.")


def _need_no_roll_to_pass(play: Playthrough, commands: Sequence[do.Command]) -> None:
    if play.pending and play.pending.card and any(isinstance(one, do.PassTurn) for one in commands):
        raise JourneyError("Make your roll before you pass.")


def _need_own_buttons(table: Gathering, character: str, commands: Sequence[do.Command]) -> None:
    """A guest's page can send any command, but only a referee may set terms, and only the host correct."""
    if any(command.actor not in ("", character) for command in commands):
        raise JourneyError("You can act only for your own character.")
    if any(map(is_correction, commands)):
        raise JourneyError("Only the host can do that.")
    refereed = any(
        isinstance(one, do.Plan | do.Explore | do.Confront)
        or (isinstance(one, do.Check) and (one.origin != "card" or len(commands) > 1))
        or any(getattr(one, field, None) for field in _A_REFEREES_FIELDS)
        for one in commands
    )
    if refereed:
        sent = [{**one.model_dump(mode="json", exclude_defaults=True), "do": one.do} for one in commands]
        if not _has_button(view_for(table, character), sent):
            raise JourneyError("That is not on offer any more.")


def _has_button(part: object, commands: list[dict[str, object]]) -> bool:
    if isinstance(part, dict):
        return part.get("commands") == commands or _has_button(list(part.values()), commands)
    return isinstance(part, list) and any(_has_button(each, commands) for each in part)
