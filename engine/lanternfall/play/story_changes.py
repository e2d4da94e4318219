"""Applying what a passage is said to have done, and taking one of those changes back."""

from collections.abc import Sequence

from lanternfall.journey.commands import Command
from lanternfall.journey.migrations import JourneyError
from lanternfall.journey.position import StoryPosition
from lanternfall.journey.reports import TAKEN_BACK, Report
from lanternfall.journey.turns import Drawing, Place, Turn
from lanternfall.play.playthrough import Playthrough
from lanternfall.rules.game import Game
from lanternfall.rules.recording import record
from lanternfall.storytellers.memory.subjects import subjects_of
from lanternfall.tasks import Task
from lanternfall.views.player.scene import outlook
from lanternfall.views.wording.refusals import left_out
from lanternfall.views.wording.reports import reports


def settled(
    play: Playthrough, turn: Turn, resolved: StoryPosition, claims: Sequence[Command], unusable: int = 0
) -> Task[Turn]:
    """Give the turn with these claims applied as its step 4. `resolved` is where its step 2 left off."""
    game = Game((yield from play.worlds.revision(turn.revision)), resolved.state.fork())
    deeds = [report.deed for report in turn.resolved.reports if report.deed]
    caused = record(game, claims, deeds, turn.text)
    worded = [reports(game, at, at + 1) for at in range(len(game.events))]
    spans = [(sum(map(len, worded[:start])), sum(map(len, worded[:end]))) for start, end in caused]
    told = [report for each in (*worded, left_out(unusable)) for report in each]
    stage = {"patch": game.state.changes(), "reports": told}
    left = (yield from play.tree.turn(turn.parent)).location if turn.parent else None
    return turn.but(
        recorded=turn.recorded.model_copy(update=stage),
        claims=list(claims[: len(spans)]),
        claimed=spans,
        subjects=subjects_of(game, f"{turn.input}\n{turn.text}", resolved.trail),
        location=game.now.location,
        arrival=None if left == game.now.location else _place(game),
    )


def strike(play: Playthrough, id_: int, claim: int) -> Task[None]:
    """Make a version of the last turn in which one recorded change never happened."""
    turn = yield from play.last()
    if play.pending or turn.id != id_:
        raise JourneyError("Only a change of the last turn can be taken back. Undo to reach an earlier one.")
    if not 0 <= claim < len(turn.claims) or not (wrong := _changes(turn, claim)):
        raise JourneyError("The last turn has no such change to take back.")
    # What was refused stays refused, although the change that goes may have left room under a cap.
    kept = [
        command
        for at, command in enumerate(turn.claims)
        if at != claim and (_changes(turn, at) or not turn.caused_by(at))
    ]
    resolved = (yield from play.tree.position(turn.parent)).after(turn.resolved)
    again = yield from settled(play, turn, resolved, kept)
    standing = [
        report
        for report in turn.recorded.reports
        if (report.kind == TAKEN_BACK or report.tone == "refused") and report not in again.recorded.reports
    ]
    told = [*again.recorded.reports, *standing, _correction(wrong)]
    play.tree.append(again.but(recorded=again.recorded.model_copy(update={"reports": told})), resolved)
    yield from play.publish()


def _changes(turn: Turn, claim: int) -> list[Report]:
    return [report for report in turn.caused_by(claim) if report.tone != "refused"]


def _correction(wrong: Sequence[Report]) -> Report:
    seen = " ".join(report.log for report in wrong if report.log) or ", ".join(
        r.chip for r in wrong if r.chip
    )
    facts = " ".join(report.fact for report in wrong if report.fact)[:400] or seen
    return Report(
        kind=TAKEN_BACK,
        log=f"Taken back, as it never happened: {seen}",
        fact=f"Whatever was written, this did not happen. Carry on without it, and without comment: {facts}",
    )


def _place(game: Game) -> Place:
    backdrop, scenery = outlook(game)
    return Place(
        name=game.here.name,
        picture=backdrop["asset"] if backdrop else None,
        scenery=Drawing(**scenery) if scenery else None,
    )
