"""Running one change so that a refusal leaves nothing behind but the news of it."""

from collections.abc import Callable, Sequence

from lanternfall.journey.commands import Source
from lanternfall.journey.reports import Deed
from lanternfall.rules.events import Declined
from lanternfall.rules.game import Game
from lanternfall.rules.people import actors
from lanternfall.rules.refusals import Refused


def decline(game: Game, refusal: Refused, source: Source, actor: str, deeds: Sequence[Deed] = ()) -> None:
    about = (source != "player" and refusal.holder) or actor or game.now.active
    game.emit(Declined(refusal, source, actors.who(game, about), list(deeds)))


def try_as_rule(game: Game, change: Callable[[], object], actor: str = "") -> bool:
    """A rule's change that cannot be made is logged and skipped."""
    try:
        with game.atomic():
            change()
    except Refused as refusal:
        decline(game, refusal, "rule", actor)
        return False
    return True
