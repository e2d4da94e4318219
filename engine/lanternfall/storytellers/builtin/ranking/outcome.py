"""What ranking made of a line, and whether that is better than what the grammar did."""

from dataclasses import dataclass, field

from lanternfall.journey import commands as do
from lanternfall.storytellers.builtin.clause import Unclear
from lanternfall.storytellers.builtin.words import words_of


@dataclass
class RankedReading:
    commands: list[do.Command] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    """How each step was read."""
    replies: list[str] = field(default_factory=list)
    problem: Unclear | None = None
    idle: bool = False
    """Whether all that it found is a last resort."""
    held_back: bool = False
    """Whether the line only denies or supposes."""
    is_in_doubt: bool = False
    """Whether the problem is a close choice, or a step that cannot be taken back."""
    has_asides: bool = False
    """Whether there is more to the line than one command."""
    skips_manner: bool = False
    """Whether the line starts with mere manner, so that its failure lies further on."""

    def is_better_than(self, commands: list[do.Command], problem: Unclear | None) -> bool:
        """Whether it should replace what the grammar made of the line."""
        ours, theirs = deeds(self.commands), deeds(commands)
        is_talk = all(isinstance(one, do.Talk) for one in theirs)
        if self.held_back:
            return not is_talk or problem is not None
        if self.commands == commands and not self.replies and not self.problem:
            return problem is not None and bool(commands)  # What the grammar stopped at was only colour.
        if self.idle:
            return problem is not None and not commands and (self.has_asides or not problem.unfinished)
        if not (self.commands or self.replies or (self.problem and self.problem.options)):
            return self.problem is not None and (bool(commands) or self.skips_manner) and problem is not None
        if problem is not None:
            return self.commands != commands or self.is_in_doubt or not (self.problem and problem.options)
        if self.problem and not self.is_in_doubt and not self.commands:
            return False
        if any(isinstance(one, do.Plan) and (len(theirs) > 1 or one.aim == "price") for one in theirs):
            return False
        if _actions(ours) - _actions(theirs):
            return True
        # The grammar knows how a bribe, an offer or an order hangs together with the next clause.
        if any(isinstance(one, do.Plan | do.Instruct) for one in theirs) and not self.problem:
            return False
        if _actions(theirs) and (not _actions(ours) or len(ours) == len(theirs) == 1):
            is_risky = self.is_in_doubt and self.problem is not None and len(self.problem.options) == 1
            return is_risky or bool(self.replies)
        if _is_one_search(ours, theirs):
            return False
        return ours != theirs or not ours


def _is_one_search(ours: list[do.Command], theirs: list[do.Command]) -> bool:
    """Whether both look in one place, which ours only names more fully."""
    if not (
        len(ours) == len(theirs) == 1 and isinstance(ours[0], do.Search) and isinstance(theirs[0], do.Search)
    ):
        return False
    return bool(theirs[0].where) and set(words_of(theirs[0].where)) <= set(words_of(ours[0].where))


def _actions(commands: list[do.Command]) -> set[str]:
    return {one.action for one in commands if isinstance(one, do.Act)}


def deeds(commands: list[do.Command]) -> list[do.Command]:
    return [one for one in commands if not isinstance(one, do.Look)]
