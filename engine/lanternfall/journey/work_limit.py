"""A bound on the work of checking a stranger's journey, which a long honest one never meets.

Every turn earns an allowance far above an ordinary turn's cost, and a reserve covers the few large
ones. So length alone never refuses a file, and one that is built to be costly is refused early.
"""

from lanternfall.journey.migrations import JourneyError
from lanternfall.world import limits

BYTES_A_UNIT = 32
"""The unit is one value read, or one link checked."""
_UNITS_A_PAUSE = 20_000
_UNITS_A_TURN_AT_LEAST = 200


class WorkLimit:
    def __init__(self) -> None:
        self._reserve = limits.JOURNEY_WORK
        self._since_pause = 0

    def next_turn(self) -> None:
        self._reserve = min(limits.JOURNEY_WORK, self._reserve + limits.JOURNEY_WORK_A_TURN)
        self._since_pause += _UNITS_A_TURN_AT_LEAST

    def spend(self, units: int) -> None:
        self._reserve -= units
        self._since_pause += units
        if self._reserve < 0:
            raise too_large("its turns hold far more than play could have put in them")

    def pause_due(self) -> bool:
        """Whether it is time to say something. A worker that stays silent for long is taken to have hung."""
        due = self._since_pause >= _UNITS_A_PAUSE
        if due:
            self._since_pause = 0
        return due


def too_large(cause: str) -> JourneyError:
    return JourneyError(f"This journey is too large to import: {cause}.")


def check_text_size(size: int) -> None:
    if size > limits.JOURNEY_TEXT_BYTES:
        raise too_large(f"it holds over {limits.JOURNEY_TEXT_BYTES // limits.MEGABYTE} MB of text")
