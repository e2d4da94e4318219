"""Where the sentences of a text end, and leaving out those that a narrator writes twice."""

import re
from itertools import pairwise

from lanternfall.world.names import UNSPACED

SENTENCE_END = re.compile(
    r"(?:(?<!\bMr)(?<!\bMrs)(?<!\bMs)(?<!\bDr)(?<!\bSt)[.!?…।؟][\"'”’»*_)]*+(?=\s|\Z)|[。！？][”’」』）]*+)"
)
"""With any marks that close after it. The point in "1.5" or "Mr. Fox" is none."""

# Speech, verse and emphasis, in which saying a thing twice is meant. One still open runs to the line's end.
_SET_APART = re.compile(
    r"“[^”\n]*+”?|\"[^\"\n]*+\"?|„[^“”\n]*+[“”]?|«[^»\n]*+»?|「[^」\n]*+」?|\*++[^*\n]*+\**+|^[>—].*"
    r"|(?<!\w)[‘'](?>[^’'\n]|[’'](?=\w))*+[’']?",
    re.MULTILINE,
)
_BREAK = re.compile(rf"{SENTENCE_END.pattern}|(?<=\S)(?=[ \t]*\n)")
_WORD = re.compile(rf"[{UNSPACED}]{{1,2}}|[\w'’]+")
_FEWEST_WORDS = 4
"""To repeat less, as in “Knock. Knock.”, is a way of writing."""
_LONGEST_RUN = 24
_LONGEST_PASSAGE = 20_000
"""Several times what a narrator is allowed, so that only a broken server's reply is not read to its end."""


def said_once(story: str, *, finished: bool) -> str:
    """Leave out a sentence, or a run of them, that only repeats the one just before it.

    Of a story that is still arriving, an ending that may turn out to be such a repeat is held back.
    """
    story, beyond = story[:_LONGEST_PASSAGE], story[_LONGEST_PASSAGE:]
    narration = _SET_APART.sub(_blanked, story)
    ends = sorted({0, *(end.end() for end in _BREAK.finditer(narration)), len(story)})
    spans = [slice(start, end) for start, end in pairwise(ends)]
    wordings = [" ".join(story[span].split()) for span in spans]
    weighty = [
        _WORD.search(narration[span]) is not None and len(_WORD.findall(story[span])) >= _FEWEST_WORDS
        for span in spans
    ]

    def repeats(run: list[int], at: int) -> bool:
        if not wordings[run[0]].startswith(wordings[at]):
            return False
        said, coming = [wordings[each] for each in run], wordings[at : at + len(run)]
        may_yet = not finished and at + len(run) >= len(spans) and " ".join(said).startswith(" ".join(coming))
        return said == coming or may_yet

    kept: list[int] = []
    at, shortest = 0, _LONGEST_RUN + 1  # A run must reach back to a weighty sentence.
    while at < len(spans):
        lengths = range(shortest, min(len(kept), _LONGEST_RUN) + 1)
        repeated = next((length for length in lengths if repeats(kept[-length:], at)), 0)
        if not repeated:
            kept.append(at)
            shortest = 1 if weighty[at] else shortest + 1
        at += repeated or 1
    return "".join(story[spans[at]] for at in kept) + beyond


def _blanked(apart: re.Match[str]) -> str:
    """Hide what is set apart, all but a stop at its end that also ends the sentence around it."""
    goes_on = apart.string[apart.end() : apart.end() + 2].strip().islower()
    stop = (
        not goes_on
        and apart[0].rstrip("”\"“»」*’'")[-1:] in tuple(".!?…。！？")
        and apart[0][-1] not in ".!?…"
    )
    return "-" * (len(apart[0]) - 1) + ("。" if stop else "-")
