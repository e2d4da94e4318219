"""Going back: undo, new versions of a turn, and moving about the tree.

Only `delete_version` loses a told turn. A new version stands beside the old one, which keeps
whatever followed it.
"""

from lanternfall.journey.migrations import JourneyError
from lanternfall.journey.outline import ROOT
from lanternfall.journey.turns import Turn
from lanternfall.play.playing import adopt, checked_line, discard, has_new_text, retry, submit
from lanternfall.play.playthrough import Playthrough
from lanternfall.play.turn import PlayOptions, TurnRunner, storable
from lanternfall.tasks import Task
from lanternfall.world import limits


def undo(play: Playthrough) -> Task[None]:
    if play.pending:
        yield from discard(play)
        return
    last = yield from play.last()
    if last.parent == ROOT:
        raise JourneyError("This is the start of the journey, so there is nothing to undo.")
    yield from go_to(play, last.parent)


def go_to(play: Playthrough, turn: int) -> Task[None]:
    yield from _check_nothing_is_lost(play)
    # Everything that can fail comes first, so that a journey never stands where it cannot be drawn.
    yield from play.game((yield from play.tree.turn(turn)))
    yield from play.passages(turn)
    play.change(undone=play.undone()[-1])
    play.stand_at(turn)
    if len(play.undone()) == 1:
        play.change(undone=ROOT)
    yield from play.publish()


def switch(play: Playthrough, turn: int) -> Task[None]:
    yield from play.tree.turn(turn)
    yield from go_to(play, play.tree.outline.latest(turn))


def regenerate(play: Playthrough, options: PlayOptions, turn: int) -> Task[None]:
    if play.pending and play.pending.id == turn:
        yield from retry(play, options)
        return
    old = yield from _changeable(play, turn)
    yield from _tell_instead(play, options, old.retold(text=old.text))


def edit_passage(play: Playthrough, options: PlayOptions, turn: int, text: str) -> Task[None]:
    old = yield from _changeable(play, turn)
    if len(text.encode(errors="replace")) > limits.REPLY_BYTES:
        raise JourneyError("A passage may be 1 MB at most.")
    if not (passage := storable(text)):
        raise JourneyError("A passage cannot be empty. To take the turn back, undo it.")
    if passage == old.text:
        yield from play.publish()
    else:
        yield from adopt(play, options, old.retold(text=passage, edited=True))


def resend(play: Playthrough, options: PlayOptions, turn: int, text: str) -> Task[None]:
    old = yield from _changeable(play, turn)
    if old.kind == "opening":
        raise JourneyError("The opening has no action to change.")
    line = checked_line(text)
    # A button's label need not be something that the parser knows.
    commands = old.commands if old.kind == "button" and line == old.input else []
    new = yield from submit(play, (yield from play.tree.turn(old.parent)), line, commands, old.seat)
    yield from _tell_instead(play, options, new.but(untold=old.untold))


def delete_version(play: Playthrough, turn: int) -> Task[None]:
    tree = play.tree
    doomed = yield from tree.turn(turn)
    yield from tree.reach(doomed.parent)
    others = [each for each in tree.outline.children(doomed.parent) if each != turn]
    if not others and doomed.parent == ROOT:
        raise JourneyError("This is the journey's only opening. To be rid of it, delete the journey.")
    gone = tree.outline.subtree(turn)
    neighbour = max((each for each in others if each < turn), default=min(others, default=None))
    refuge = tree.outline.latest(neighbour) if neighbour else doomed.parent
    if tree.head.turn in gone:
        yield from _check_nothing_is_lost(play)
        yield from play.game((yield from tree.turn(refuge)))
        play.stand_at(refuge)
    elif tree.head.back_to in gone:
        play.change(back_to=refuge)
    tree.delete(turn)
    yield from play.publish()


def rename(play: Playthrough, name: str) -> Task[None]:
    name = " ".join(storable(name).split())
    if not 0 < len(name) <= limits.NAME:
        raise JourneyError(f"A journey's name needs from 1 to {limits.NAME} characters.")
    play.change(name=name)
    yield from play.publish()


def _check_nothing_is_lost(play: Playthrough) -> Task[None]:
    """Going elsewhere drops the pending turn. Its dice or its text go only when the player says so."""
    turn = play.pending
    if turn and turn.card and turn.thrown:
        raise JourneyError("The dice have been thrown. Finish the roll first.")
    if turn and ((turn.thrown and not turn.id) or (yield from has_new_text(play, turn))):
        raise JourneyError("Finish or discard the turn in hand first.")


def _changeable(play: Playthrough, turn: int) -> Task[Turn]:
    yield from _check_nothing_is_lost(play)
    found = yield from play.tree.turn(turn)
    marks = {"update": "an update of the world", "correction": "a correction", "joining": "a new player"}
    if what := marks.get(found.kind):
        raise JourneyError(f"This turn only marks {what}. To take it back, undo it.")
    return found


def _tell_instead(play: Playthrough, options: PlayOptions, turn: Turn) -> Task[None]:
    head = play.tree.head
    # An opening has no parent to stand at meanwhile.
    play.change(pending=turn, turn=turn.parent or head.turn, back_to=head.back_to or head.turn)
    yield from TurnRunner(play, options).run()
