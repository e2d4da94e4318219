"""Finding what one task was charged, though other journeys may use the same storyteller meanwhile."""

from collections.abc import Callable
from typing import TypeVar

from lanternfall.journey.turns import Cost
from lanternfall.storytellers.roles import Storyteller
from lanternfall.tasks import Task

T = TypeVar("T")


def metered(task: Task[T], teller: Storyteller, charge: Callable[[Cost], None]) -> Task[T]:
    """Nothing else runs between one need and the next, so whatever is spent there is this task's."""
    answer: object = None
    while True:
        before = teller.usage
        try:
            need = task.send(answer)
        except StopIteration as finished:
            result: T = finished.value
            return result
        finally:
            after = teller.usage
            spent, partial = (after.cost or 0) - (before.cost or 0), after.unpriced > before.unpriced
            if spent or partial:
                charge(Cost(millionths=spent, partial=partial))
        answer = yield need
