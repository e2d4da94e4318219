"""Where a journey stands after some turn, and how stored stages add up to that."""

from dataclasses import dataclass, field, replace
from typing import Self

from lanternfall.journey.state import Patch, State
from lanternfall.journey.subject_index import SubjectIndex, extended
from lanternfall.journey.turns import Checkpoint, Memory, Stage, Turn

CHECKPOINT_EVERY = 32
"""Part of the format. It bounds the patches read on opening, and spares 31 turns in 32 a snapshot."""


def has_checkpoint(number: int) -> bool:
    """Tell whether turns of this number keep a checkpoint. An opening's patch is whole already."""
    return number > 0 and number % CHECKPOINT_EVERY == 0


@dataclass(frozen=True)
class StoryPosition:
    """The state and the storytellers' memory. Positions are shared, so fork before changing either."""

    state: State = field(default_factory=State)
    memory: Memory = field(default_factory=dict)
    trail: SubjectIndex = field(default_factory=dict)

    @classmethod
    def restore(cls, checkpoint: Checkpoint) -> Self:
        return cls(State.restore(checkpoint.state), checkpoint.memory, checkpoint.trail)

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(state=self.state.snapshot(), memory=self.memory, trail=self.trail)

    def after(self, *stages: Stage) -> Self:
        state, memory = self.state.fork(), dict(self.memory)
        for stage in stages:
            state.apply(stage.patch)
            memory |= stage.memory
        kept = {key: value for key, value in memory.items() if value is not None}
        return type(self)(state, kept, self.trail)

    def ended(self, first: Turn, *rest: Turn) -> Self:
        """Go on from the first turn's step 2 to the end of the last."""
        stages = [first.recorded, *(stage for turn in rest for stage in (turn.resolved, turn.recorded))]
        trail = self.trail
        for turn in (first, *rest):
            trail = extended(trail, turn.id, turn.subjects)
        return replace(self.after(*stages), trail=trail)


def difference(before: Memory, after: Memory) -> Memory:
    """Give the entries that changed, with None for any that went."""
    return {key: after.get(key) for key in sorted(before | after) if after.get(key) != before.get(key)}


def patch_between(before: Patch, after: Patch) -> Patch:
    """Give the patch that turns one snapshot into another."""
    kinds = {kind: difference(before.get(kind, {}), after.get(kind, {})) for kind in sorted(before | after)}
    return {kind: records for kind, records in kinds.items() if records}


def merged(first: Patch, then: Patch) -> Patch:
    """Give one patch that does what two do in turn."""
    return {kind: first.get(kind, {}) | then.get(kind, {}) for kind in sorted(first | then)}
