"""Telling a visitor's turns, with nobody at hand to press Retry."""

from typing import TypeVar

from lanternfall.play import playing
from lanternfall.play.playthrough import Playthrough
from lanternfall.play.turn import PlayOptions
from lanternfall.providers.settings import StorytellerSettings
from lanternfall.tasks import Need, Sleep, Stopped, Task, relayed

T = TypeVar("T")

_RESTS = (3, 6, 12)
"""Turns for which the model is left alone after one, two and more failures in a row."""


class KioskStoryteller:
    """Has the built-in storyteller finish what a model did not, and rests that model for a while."""

    def __init__(self) -> None:
        self._failures = 0
        self._rest = 0

    @property
    def resting(self) -> bool:
        return self._rest > 0

    def attend(self, play: Playthrough, work: Task[T]) -> Task[T]:
        before = play.tree.head.turn
        result = yield from relayed(work, _without_backing_off)
        last = yield from play.last()
        if (play.pending or last).problem:
            self._rest = _RESTS[min(self._failures, len(_RESTS) - 1)]
            self._failures += 1
            if play.awaits_record(last):
                yield from playing.skip_record(play, PlayOptions(), chosen=False)
            else:
                yield from playing.retry(play, PlayOptions())
        elif last.id != before and self.resting:
            self._rest -= 1
        elif last.id != before and last.teller == "model":
            self._failures = 0
        return result


def for_all_ages(settings: StorytellerSettings) -> StorytellerSettings:
    """Pass over a reworded narrator's prompt that has lost the instruction to suit all ages."""
    if "narrate" not in settings.prompts:
        return settings
    from lanternfall.storytellers.model.prompts import tidied

    if "{{Content rules}}" in tidied("narrate", settings.prompts["narrate"]):
        return settings
    prompts = {name: text for name, text in settings.prompts.items() if name != "narrate"}
    return settings.model_copy(update={"prompts": prompts})


def _without_backing_off(need: Need) -> Task[object]:
    """A pause before a retry would keep the visitor waiting and show them its cause, so it ends the try."""
    return Stopped() if isinstance(need, Sleep) and need.milliseconds else (yield need)
