"""The story as Markdown, from the opening to where the journey stands."""

import re

from lanternfall.journey.turns import Turn
from lanternfall.story.chronicle import WINDOW
from lanternfall.story.passages import describe_roll
from lanternfall.story.playthrough import Playthrough
from lanternfall.story.tasks import Task

_MARKS = re.compile(r"[\\`*_\[\]<>#|~&]")
_ACTIVE = re.compile(r"<|(?<=!)\[")


def export_story(play: Playthrough) -> Task[str]:
    screen = yield from play.screen()
    card, last = screen["card"], screen["passages"][-1]
    ids = yield from play.chronicle.path(last["turn"], last["number"] + 1)
    parts = [f"# {_plain(card['name'])}", f"*{_plain(card['character'])}, in {_plain(card['world_title'])}*"]
    for start in range(0, len(ids), WINDOW):
        for turn in (yield from play.chronicle.turns(ids[start : start + WINDOW])):
            parts += _turn(turn, named=len(screen["view"]["party"]) > 1)
    if ending := screen["view"]["ending"]:
        parts += [f"## The end: {_plain(ending['name'])}", _inert(ending["text"])]
    return "\n\n".join(filter(None, parts)) + "\n"


def _turn(turn: Turn, *, named: bool) -> list[str]:
    reports = [*turn.resolved.reports, *turn.recorded.reports]
    parts = []
    if turn.input:
        parts.append(f"> {f'**{_plain(turn.actor)}:** ' if named else ''}{_plain(turn.input)}")
    if turn.arrival:
        parts.append(f"## {_plain(turn.arrival.name)}")
    parts += [f"*{_plain(describe_roll(report.roll))}*" for report in reports if report.roll]
    parts.append(_inert(turn.text))
    if chips := [_plain(report.chip) for report in reports if report.chip]:
        parts.append(f"*{' · '.join(chips)}*")
    return parts


def _inert(markdown: str) -> str:
    """Other programs will draw this file, and many of them run HTML and fetch pictures."""
    return _ACTIVE.sub(lambda mark: f"&#{ord(mark[0])};", markdown.strip())


def _plain(text: str) -> str:
    return _MARKS.sub(r"\\\g<0>", " ".join(text.split()))
