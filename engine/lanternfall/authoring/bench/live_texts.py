"""Braces in an author's texts that will not do what they seem to."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from lanternfall.world.base import Part
from lanternfall.world.formulas import Formula, FormulaError
from lanternfall.world.index import WorldIndex
from lanternfall.world.live_text import InTurn, Setting, TextReader, every_piece, prose_fields, reworded
from lanternfall.world.problems import Problem, Steps, quoted
from lanternfall.world.reading.formula_checks import meant

_MEANT_AS_ONE = re.compile(r"\{\s*(?:if |in turn|cycle|\d*d\d|(?:count|name|min|max|floor)\()", re.IGNORECASE)
_UNKNOWN_FORM = re.compile(r"\{\s*\w[\w ]{0,20}:[^{}]*\|")
_SHOWN = 30
_FOR_A_MODEL = ("narrator", "direction", "direct")
_NEVER_TOLD = (
    "narrator",
    "lore",
    "summary",
    "clue",
    "codex",
    "endings",
    "stats",
    "traits",
    "boosts",
    "weather",
)


@dataclass
class TextFindings:
    problems: list[Problem] = field(default_factory=list)
    accounted_for: dict[Steps, str] = field(default_factory=dict)
    """Each text with braces, less those that are understood or have been warned of."""


def examine_texts(index: WorldIndex, found: list[tuple[Steps, Part]]) -> TextFindings:
    """`found` is every part of the world."""
    findings = TextFindings()
    if not any("{" in getattr(part, name) for _, part in found for name in prose_fields(type(part))):
        return findings

    def examine(steps: Steps, text: str, setting: Setting) -> str:
        reader = TextReader(text, index.id_of, setting)
        rest = list(text)
        for start, end in reader.understood:
            rest[start] = rest[end] = " "
        left = "".join(rest)
        for braced, fault in reader.faults.items():
            if problem := _fault(index, steps, braced, fault):
                findings.problems.append(problem)
                left = left.replace(braced, "")
        findings.accounted_for[steps] = left
        for at in reader.unclosed:
            if _MEANT_AS_ONE.match(text, at) and text[at - 1 : at] != "\\":
                cause = f"{quoted(text[at : at + _SHOWN])} is shown as it stands: it needs a closing brace."
                findings.problems.append(Problem(cause, steps, severity="warning"))
                break
        findings.problems += (
            Problem(cause, steps, severity="warning") for cause in _doubts(index, steps, reader)
        )
        return text

    reworded(index.world, examine)
    return findings


def _fault(index: WorldIndex, steps: Steps, braced: str, fault: FormulaError) -> Problem | None:
    """Braces round ordinary words, or round data for a model, are nobody's attempt at a value."""
    if _UNKNOWN_FORM.match(braced) and not _MEANT_AS_ONE.match(braced):
        forms = "text varies by {if …: a | b}, {in turn: a | b} or {cycle: a | b}"
        return Problem(f"{quoted(braced)} is shown as it stands: {forms}.", steps, severity="warning")
    nearest = meant(index.world, fault.name, fault.kinds)
    is_one_name = fault.name == braced[1:-1].strip()
    if not (
        nearest
        or _MEANT_AS_ONE.match(braced)
        or "target" in str(fault)
        or ("." in braced and fault.name and not is_one_name)
    ):
        return None
    return Problem(f"{quoted(braced)} is shown as it stands: {fault}.", steps, nearest, "warning")


def _doubts(index: WorldIndex, steps: Steps, reader: TextReader) -> Iterator[str]:
    pieces, path = list(every_piece(reader.pieces)), [step for step in steps if isinstance(step, str)]
    is_told = (
        path[-1] not in _NEVER_TOLD
        and (path[0] not in _NEVER_TOLD or "levels" in path)
        and path != ["items", "text"]
    )
    if not is_told and any(isinstance(piece, InTurn) for piece in pieces):
        yield "This text is read and never told in the story, so it stays at the first of its turns."
    if path[-1] not in _FOR_A_MODEL and path[0] != "lore":
        shown = (one for piece in pieces if isinstance(piece, Formula) for one in piece.readings)
        for id_ in dict.fromkeys(
            one.id for one in shown if one.kind == "stat" and index.stats[one.id].hidden
        ):
            yield f"{quoted(index.stats[id_].name)} is hidden from players, but this text shows it."
