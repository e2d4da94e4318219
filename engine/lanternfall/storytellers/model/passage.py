"""Finding the story in what a narrator writes: no tag, JSON or request for a roll may show.

Other angle brackets, HTML included, are the model's text and stay as text.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from lanternfall.providers.documents import end_of_json
from lanternfall.storytellers.model.sentences import SENTENCE_END

# Models misremember the form that they were given, so any bracketed "roll" is taken as a request.
_ROLL = re.compile(
    r"<roll[^<>]*/>|<roll[^<>]*+>[^\n]*?</roll\w*+>|<roll\w*+\s[^<>]*+>|<roll\w*+>\s*+[^\n]*\n"
    r"|\[\[?\s*+roll\b[^\]\n]{0,500}+\]\]?(?!\()"
    r"|\{\s*[\"']roll[\"']\s*:[^{}]*+(?:\{[^{}]*\}[^{}]*)?\}",
    re.IGNORECASE,
)
_ROLL_BEGUN = re.compile(r"(?:<roll|\[\[?\s*+roll\b(?![^\]\n]{0,500}+\]\())", re.IGNORECASE)

_DATA_BEGUN = re.compile(
    r"```(?:json|\s*[\[{])|<(?:tool_call|function_calls?|scene|facts|player|earlier|place)\b|(?:\[\s*)?\{\s*(?:\"[^\"\n]*(?:\"\s*(?::|\Z)|\Z)|'\w+'\s*:)",
    re.IGNORECASE,
)

_WRAPPERS = re.compile(
    r"</?(?:story|passage|narration|narrator|response|answer|output|scene|facts|player|roll"
    r"|end_of_turn|start_of_turn)>|<\|[\w ]{1,30}\|>|^```\w*[ \t]*$|```",
    re.IGNORECASE | re.MULTILINE,
)

# While text is still arriving, these endings may be the start of something to hide.
_UNDECIDED = re.compile(
    r"(?:<[/|]?[\w|]{0,20}|\[{1,2}\s*/?\w{0,5}|(?:\[\s*)?\{\s*(?:'\w*'?)?|`{1,3}\w{0,4}\s*)\Z"
)


@dataclass(frozen=True)
class PartialPassage:
    story: str
    roll: str | None
    """The request that interrupted the story, as written. All that followed it is discarded."""
    had_data: bool
    """JSON, or an echo of the prompt, was taken out."""


def read_draft(text: str, *, finished: bool, labels: Sequence[str] = ()) -> PartialPassage:
    """Split a reply, or as much of it as has arrived, into story and a request for a roll.

    A weak model copies out its briefing, secrets and all, so lines that start with `labels` go too.
    """
    roll = None
    if begun := _ROLL_BEGUN.search(text) or _ROLL.search(text):
        if whole := _ROLL.match(text, begun.start()):
            roll = whole[0]
        elif finished:
            roll = text[begun.start() :]
        text = text[: begun.start()]
    elif not finished:
        text = _UNDECIDED.sub("", text)
        earlier, _, last = text.rpartition("\n")
        if any(label.startswith(last) for label in labels) or last == "-":
            text = earlier
    story, had_data = _without_data(text)
    if labels:
        echo = rf"^(?:{'|'.join(map(re.escape, labels))}).*(?:\n- .*)*"
        story, echoes = re.subn(echo, "", story, flags=re.MULTILINE)
        had_data = had_data or echoes > 0
    story = re.sub(r"\n(?:[ \t]*\n){2,}", "\n\n", _WRAPPERS.sub("", story.replace("\r\n", "\n")))
    return PartialPassage(story.strip(), roll, had_data)


def to_last_sentence(story: str) -> str:
    """End a passage that ran into its limit at a full stop, if that loses little."""
    ends = [end.end() for end in SENTENCE_END.finditer(story)]
    return story[: ends[-1]] if ends and 2 * ends[-1] >= len(story) else f"{story}…"


def _without_data(text: str) -> tuple[str, bool]:
    kept: list[str] = []
    at = 0
    while begun := _DATA_BEGUN.search(text, at):
        kept.append(text[at : begun.start()])
        at = _end_of_data(text, begun)
    return "".join(kept) + text[at:], bool(kept)


def _end_of_data(text: str, begun: re.Match[str]) -> int:
    if begun[0][0] in "`<":
        closing = re.compile(
            "```"
            if begun[0][0] == "`"
            else r"</(?:tool_call|function_calls?|scene|facts|player|earlier|place)>"
        )
        end = closing.search(text, begun.end())
        return end.end() if end else len(text)
    return end_of_json(text, begun.start()) or len(text)
