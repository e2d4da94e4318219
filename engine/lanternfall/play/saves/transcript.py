"""The story as Markdown, from the opening to where the journey stands."""

import re

from lanternfall.journey.turns import Turn
from lanternfall.play.passages import before_arrival, describe_roll
from lanternfall.play.playthrough import Playthrough
from lanternfall.play.saves.turn_tree import WINDOW
from lanternfall.tasks import Task
from lanternfall.world.text import without_controls

_MARKS = re.compile(r"[\\`*_\[\]<>#|~&]")
_ACTIVE = re.compile(r"<|&(?=#?\w+;)|(?<=!)\[|\](?=[(:])")

# Markdown cannot say which way a text runs, so Unicode's invisible marks say it.
_RIGHT_TO_LEFT = re.compile(r"[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_ENGLISH = re.compile(r"[^.!?؟]*(?:\b[a-z]{2}|→)")
_SIGNED_NUMBER = re.compile(r"[+−]\d+(?:[.,]\d+)*")
_LEFT_MARK, _RIGHT_MARK = "\u200e", "\u200f"
_LEFT_ISOLATE, _RIGHT_ISOLATE, _END_ISOLATE = "\u2066", "\u2067", "\u2069"
_PHRASE = re.compile(rf"{_RIGHT_TO_LEFT.pattern}(?:[^A-Za-z:·→×()]*{_RIGHT_TO_LEFT.pattern})?")


def export_story(play: Playthrough) -> Task[str]:
    screen = yield from play.screen()
    card, last = screen["card"], screen["passages"][-1]
    ids = yield from play.tree.path(last["turn"], last["number"] + 1)
    byline = f"{card['character']}, in {card['world_title']}"
    parts = [f"# {_plain(card['name'])}", f"*{_label(byline)}*"]
    for start in range(0, len(ids), WINDOW):
        for turn in (yield from play.tree.turns(ids[start : start + WINDOW])):
            parts += _turn(turn, named=len(screen["view"]["party"]) > 1)
    if ending := screen["view"]["ending"]:
        parts += [f"## The end: {_plain(ending['name'])}", _inert(ending["text"])]
    return "\n\n".join(filter(None, parts)) + "\n"


def _turn(turn: Turn, *, named: bool) -> list[str]:
    reports = [*turn.resolved.reports, *turn.recorded.reports]
    parts = []
    if turn.input:
        parts.append(f"> {f'**{_plain(turn.actor)}:** ' if named else ''}{_plain(turn.input)}")
    heading = [f"## {_plain(turn.arrival.name)}"] if turn.arrival else []
    rolls = [f"*{_label(describe_roll(report.roll))}*" for report in reports if report.roll]
    above = before_arrival(turn) if heading else ""
    parts += [*rolls, _inert(above), *heading] if above else [*heading, *rolls]
    parts.append(_inert(turn.text.removeprefix(above)))
    if chips := [_label(report.chip) for report in reports if report.chip]:
        parts.append(f"*{' · '.join(chips)}*")
    return parts


def _inert(markdown: str) -> str:
    """Other programs will draw this file, and many of them run HTML, fetch pictures and follow links."""
    inert = _ACTIVE.sub(lambda mark: f"&#{ord(mark[0])};", without_controls(markdown).strip())
    return "\n".join(map(_directed, inert.split("\n")))


def _directed(line: str) -> str:
    """Keep English left to right when it opens with a name, and any other line's last stop on its left."""
    if not _RIGHT_TO_LEFT.search(line):
        return line
    if _ENGLISH.match(line):
        return _LEFT_MARK + line if _RIGHT_TO_LEFT.match(line) else line
    return line + _RIGHT_MARK if line.endswith((".", "!", "»", "”")) else line


def _label(text: str) -> str:
    """Set a few words apart, so that neither their neighbours nor the names in them change places."""
    text = _plain(text)
    if not _RIGHT_TO_LEFT.search(text):
        return text
    if _ENGLISH.match(text):
        return _PHRASE.sub(rf"{_RIGHT_ISOLATE}\g<0>{_END_ISOLATE}", text)
    return _RIGHT_ISOLATE + _SIGNED_NUMBER.sub(rf"{_LEFT_ISOLATE}\g<0>{_END_ISOLATE}", text) + _END_ISOLATE


def _plain(text: str) -> str:
    return _MARKS.sub(r"\\\g<0>", without_controls(" ".join(text.split())))
