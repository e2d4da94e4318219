"""The first passage of a world that has none of its own.

The journey is begun and saved with the built-in storyteller's few words, and a model's passage is a new
version of that turn. So it can be stopped, retried or given up as any other, and the journey still stands.
"""

from lanternfall.play.playthrough import Playthrough
from lanternfall.play.revising import regenerate
from lanternfall.play.turn import PlayOptions, add_notice
from lanternfall.rules.setup import lacks_opening
from lanternfall.tasks import Task

_NO_MODEL = (
    "This world has no opening of its own. Choose a model as the storyteller and regenerate this passage, "
    "and it will write one from the world's lore."
)


def write_if_lacking(play: Playthrough, options: PlayOptions) -> Task[None]:
    """For a journey that has just been begun."""
    opening = yield from play.last()
    if not lacks_opening((yield from play.game(opening))):
        return
    if options.model:
        yield from regenerate(play, options, opening.id)
    else:
        yield from add_notice(play, opening, _NO_MODEL)
        yield from play.publish()
