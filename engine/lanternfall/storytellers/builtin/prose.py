"""Sets a turn's reports as paragraphs."""

import re
from collections.abc import Sequence
from itertools import groupby

from lanternfall.journey.reports import Report
from lanternfall.views.wording.grammar import listing, number
from lanternfall.world.plurals import is_plural

_SENTENCES_A_PARAGRAPH = 5
_COUNTS = "|".join(map(number, range(2, 13)))
_PLAIN_DEED = re.compile(
    r"(?P<lead>\w+ \w+(?: up| down| on| off| away| through)?) "
    rf"(?P<thing>(?:(?:the|an?|some|your|\d+|{_COUNTS}) |(?<=through )|(?=[^.]* ×))[^.,:;!?]+?)"
    r"(?P<tail> (?:to|from) [^.,:;!?]+)?\."
)
_DONNED = re.compile(r"You (?P<verb>put on|take up) (?P<thing>.+)\.")


def compose(reports: Sequence[Report]) -> str:
    """The passage, as Markdown. It is empty if no report has prose."""
    paragraphs: list[str] = []
    told = [report for report in reports if report.prose.strip()]
    for apart, run in groupby(told, key=lambda report: report.paragraph):
        if apart:
            paragraphs += [report.prose.strip() for report in run]
        else:
            paragraphs += _paragraphs(_sentences(list(run)))
    return "\n\n".join(paragraphs)


def _sentences(reports: Sequence[Report]) -> list[str]:
    """Neighbours that differ only in their object become one: "You take the lamp and the key."."""
    sentences: list[str] = []
    for frame, group in groupby(reports, key=_frame):
        run = list(group)
        if frame is None:
            sentences += _without_repeated_refusals(run)
        else:
            things = [deed["thing"] for report in run if (deed := _deed(report))]
            sentences.append(f"{frame[1]} {listing(things)}{frame[2]}.")
    return _picked_up_and_donned(sentences)


def _picked_up_and_donned(sentences: Sequence[str]) -> list[str]:
    """One movement, not two: "You take the hat, and put it on."."""
    joined: list[str] = []
    for told in sentences:
        donned = _DONNED.fullmatch(told)
        if not donned or joined[-1:] != [f"You take {donned['thing']}."]:
            joined.append(told)
        elif donned["verb"] == "put on":
            joined[-1] = (
                f"You take {donned['thing']}, and put {'them' if is_plural(donned['thing']) else 'it'} on."
            )
        else:
            joined[-1] = told
    return joined


def _deed(report: Report) -> re.Match[str] | None:
    return None if report.tone == "refused" else _PLAIN_DEED.fullmatch(report.prose.strip())


def _frame(report: Report) -> tuple[str, str, str] | None:
    deed = _deed(report)
    handled = report.deed is not None and report.deed.verb in ("move", "equip", "unequip")
    if deed is None or not (handled or deed["lead"].endswith(" through")):
        return None
    return report.kind, deed["lead"], deed["tail"] or ""


def _without_repeated_refusals(reports: Sequence[Report]) -> list[str]:
    """Other repeats stay: two identical blows are two blows."""
    sentences: list[str] = []
    for report in reports:
        sentence = report.prose.strip()
        if report.kind == "cannot_afford" and any(one.startswith("You cannot afford") for one in sentences):
            sentence = "Nor can you afford the rest."
        if report.tone != "refused" or sentence not in sentences:
            sentences.append(sentence)
    return sentences


def _paragraphs(sentences: Sequence[str]) -> list[str]:
    """A long run is cut into even paragraphs, so that none is a straggler."""
    count = -(-len(sentences) // _SENTENCES_A_PARAGRAPH)
    size = -(-len(sentences) // count)
    return [" ".join(sentences[start : start + size]) for start in range(0, len(sentences), size)]
