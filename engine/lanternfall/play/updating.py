"""Carrying a journey on in another revision of its world: the offer, and then the move."""

from lanternfall.journey.migrations import JourneyError
from lanternfall.journey.position import patch_between
from lanternfall.journey.turns import Stage, Turn
from lanternfall.play.playing import adopt
from lanternfall.play.playthrough import Playthrough
from lanternfall.play.turn import PlayOptions
from lanternfall.rules.editions.relinking import Relinking
from lanternfall.tasks import Task
from lanternfall.views.player.edition import UpdateOffer, update_offer, update_passage
from lanternfall.views.text.literal import with_literal_names


def offer(play: Playthrough, revision_id: str) -> Task[UpdateOffer]:
    """Say what `update_world` would do from where the journey stands, and change nothing."""
    return update_offer((yield from _relinking(play, revision_id)))


def update_world(play: Playthrough, revision_id: str, *, place: bool = False) -> Task[None]:
    """Move, as a turn of its own, so that earlier turns keep their revision.

    With `place`, the journey also gets what the revision newly puts in the world.
    """
    if play.pending:
        raise JourneyError("Finish or discard the turn in hand before updating the world.")
    last = yield from play.last()
    if last.problem:
        raise JourneyError("Record the last turn, or go on without, before updating the world.")
    relinking = yield from _relinking(play, revision_id, place=place)
    updated = relinking.with_placings() if place else relinking.game
    if relinking.placings and not place:
        updated.state.mark("update", "left out")
    turn = Turn(
        parent=last.id,
        number=last.number + 1,
        revision=revision_id,
        kind="update",
        phase="resolved",
        resolved=Stage(patch=patch_between(relinking.old.state.snapshot(), updated.state.snapshot())),
        text=with_literal_names(updated, update_passage(update_offer(relinking), placed=place)),
    )
    yield from adopt(play, PlayOptions(), turn)


def _relinking(play: Playthrough, revision_id: str, *, place: bool = False) -> Task[Relinking]:
    game = yield from play.game((yield from play.last()))
    revision = yield from play.worlds.revision(revision_id)
    if revision.world.id != game.world.id:
        raise JourneyError(f"“{revision.world.title}” is another world, not a version of this one.")
    relinking = Relinking(game, revision)
    # What an ending needs can still be had, if an earlier update did without it.
    owed = place and relinking.placings and game.state.marked("update", "left out")
    if revision.edition == game.revision.edition and not owed:
        raise JourneyError("This journey is already in that version of the world.")
    return relinking
