"""What is wrong with a world, and where."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from lanternfall.world.errors import LanternfallError

Steps = tuple[str | int, ...]
"""A way into a world: field names and positions in lists."""
Severity = Literal["error", "warning"]

REPORTED = 1_000
"""The most problems that one load places and lists."""
_QUOTED_LENGTH = 60
_LISTED_PROBLEMS = 20
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def path_text(steps: Steps) -> str:
    """Steps as an author reads them: `locations[2].exits[0].to`."""
    return "".join(
        f"[{step}]" if isinstance(step, int) else f".{_printable(step)}" for step in steps
    ).removeprefix(".")


def quoted(value: object) -> str:
    """Somebody's text, short and printable enough to stand in a message."""
    return f"'{_printable(str(value))}'"


def _printable(text: str) -> str:
    text = _UNPRINTABLE.sub("\ufffd", " ".join(text[: 4 * _QUOTED_LENGTH].split()))
    return text if len(text) <= _QUOTED_LENGTH else text[:_QUOTED_LENGTH] + "…"


@dataclass(frozen=True)
class Problem:
    """One mistake. An error stops the world from loading, and a warning does not."""

    cause: str
    """A full sentence."""
    steps: Steps = ()
    """Where it is in the `World` model, for an editor to go to."""
    nearest: str | None = None
    """The valid name that was most likely meant."""
    severity: Severity = "error"
    file: str = ""
    line: int | None = None
    path: str = ""
    """Where it is as the author wrote it, short forms and all."""

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.file and self.line else self.file
        label = "warning" if self.severity == "warning" else ""
        hint = f" Did you mean '{self.nearest}'?" if self.nearest else ""
        return ": ".join(part for part in (place, label, self.path, self.cause + hint) if part)

    def as_json(self) -> dict[str, str | int | None]:
        """The problem as `lanternfall check --json` prints it."""
        names = ("severity", "file", "line", "path", "cause", "nearest")
        return {name: getattr(self, name) for name in names}


class WorldError(LanternfallError):
    """A world cannot be loaded. `problems` has every error, and any warnings."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = tuple(problems)

    def __str__(self) -> str:
        errors = [str(problem) for problem in self.problems if problem.severity == "error"]
        more = len(errors) - _LISTED_PROBLEMS
        return "\n".join(errors[:_LISTED_PROBLEMS] + ([f"…and {more:,} more."] if more > 0 else []))


def refusal(cause: str, line: int | None = None) -> WorldError:
    """The error for a file that cannot be read any further."""
    return WorldError([Problem(cause, line=line)])


def has_errors(problems: Sequence[Problem]) -> bool:
    """Whether any of them stops a world from loading."""
    return any(problem.severity == "error" for problem in problems)
