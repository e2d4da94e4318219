"""Which turns of a branch named each subject, kept to a size that does not grow with the journey.

It is part of a position, so it follows branches. Turns store only their own subjects, and the ids
here are worked out from those, so they survive the renumbering of an import.
"""

from collections.abc import Sequence
from typing import TypeAlias

SubjectIndex: TypeAlias = dict[str, tuple[int, ...]]
"""Turn ids by subject, oldest first."""

TURNS_A_SUBJECT = 10
_FIRST_KEPT = 3
"""A subject's first mentions are the ones that say who or what it is."""
_MOST_SUBJECTS = 2000


def extended(trail: SubjectIndex, turn: int, subjects: Sequence[str]) -> SubjectIndex:
    """Give the trail with one more turn on it."""
    longer = trail | {subject: _thinned((*trail.get(subject, ()), turn)) for subject in subjects}
    if len(longer) <= _MOST_SUBJECTS:
        return longer
    by_worth = sorted(
        longer, key=lambda each: (longer[each][-1] == turn, len(longer[each]), longer[each], each)
    )
    return {subject: longer[subject] for subject in by_worth[-_MOST_SUBJECTS * 9 // 10 :]}


def _thinned(turns: tuple[int, ...]) -> tuple[int, ...]:
    """Drop the mention whose neighbours are closest, which leaves some of each separate meeting."""
    if len(turns) <= TURNS_A_SUBJECT:
        return turns
    at = min(range(_FIRST_KEPT, len(turns) - 1), key=lambda at: turns[at + 1] - turns[at - 1])
    return turns[:at] + turns[at + 1 :]
