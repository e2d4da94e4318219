"""Fitting prompts into a number of tokens, in ways that change as little as possible between turns."""

from collections.abc import Mapping, Sequence

from lanternfall.providers.calls import MESSAGE_TOKENS, estimate_tokens
from lanternfall.storytellers.model.sentences import SENTENCE_END
from lanternfall.storytellers.model.templates import chips_in, render
from lanternfall.storytellers.roles import PastTurn

# When room is short, a chip gets it in proportion to its weight. Any other weighs 1.
_WEIGHTS = {
    "Facts": 8,
    "Passage": 12,
    "Action": 4,
    "Events": 3,
    "Premise": 3,
    "Catalogue": 3,
    "Location": 2,
    "Characters": 3,
    "People": 4,
    "Inventory": 2,
    "Names": 3,
    "Item names": 3,
    "Actions": 3,
    "Style": 3,
    "Turns": 6,
    "Summary": 2,
    "Pinned": 3,
    "Memories": 2,
    "Recalled": 3,
}

# Half an instruction is worse than none, and lore comes cut to its own room.
_NEVER_CLIPPED = ("Shape", "Operations", "Cue", "Length", "Language", "Standing lore", "Lore")

_LONGEST_STEP = 64

PASSAGE_LENGTHS = {"short": (70, 350), "medium": (140, 600), "long": (280, 1100)}
"""Words asked for, and the tokens allowed, which leave room for languages that cost more than English."""


def fill(template: str, chips: Mapping[str, str], tokens: int) -> str:
    """Render a template within `tokens`. Small chips stay whole, and large ones share what is left."""
    whole = render(template, chips)
    if estimate_tokens(whole) <= tokens:
        return whole
    names = [name for name in dict.fromkeys(chips_in(template)) if chips.get(name) and _may_clip(name)]
    room = tokens - estimate_tokens(render(template, {**chips, **dict.fromkeys(names, " ")}))
    weight = sum(_WEIGHTS.get(name, 1) for name in names)
    fitted = dict(chips)
    for name in sorted(names, key=lambda name: estimate_tokens(chips[name]) // _WEIGHTS.get(name, 1)):
        fitted[name] = clip(chips[name], room * _WEIGHTS.get(name, 1) // weight)
        room -= estimate_tokens(fitted[name])
        weight -= _WEIGHTS.get(name, 1)
    return render(template, fitted)


def clip(text: str, tokens: int) -> str:
    """Shorten text to `tokens`. Its longest lines lose their ends first, so that a list keeps its entries."""
    if estimate_tokens(text) <= tokens:
        return text
    lines = text.split("\n")
    width = max(map(len, lines))
    while width > 60 and len(lines) > 1:
        width = max(60, min(width * 9 // 10, tokens * 4))
        shorter = "\n".join(line if len(line) <= width else f"{line[:width]}…" for line in lines)
        if estimate_tokens(shorter) <= tokens:
            return shorter
        text = shorter
    text = text[: max(0, tokens * 4)]
    while text and estimate_tokens(f"{text}…") > tokens:
        text = text[: len(text) * 19 // 20]
    return f"{text}…" if text else ""


def opening(text: str, tokens: int) -> str:
    """Keep the first whole sentences that fit in `tokens` or, if none does, the start of the first."""
    start = clip(text, tokens)
    if start == text:
        return text
    ends = [end.end() for end in SENTENCE_END.finditer(text, 0, len(start)) if end.end() < len(start)]
    return text[: ends[-1]] if ends else start


def ending(text: str, tokens: int) -> str:
    """Keep the last `tokens` of a text, where a story is freshest."""
    return text if estimate_tokens(text) <= tokens else clip(" ".join(text.split())[::-1], tokens)[::-1]


def summary_words(context: int) -> int:
    return max(80, min(context // 48, 600))


def pinned_tokens(context: int) -> int:
    return context // 10


def reminder_tokens(context: int) -> int:
    """Reminders differ from turn to turn, so no cache spares them, and they get little room."""
    return max(min(200, context // 16), min(context // 54, 700))


def history_tokens(turns: Sequence[PastTurn]) -> int:
    return sum(
        estimate_tokens(turn.input) + estimate_tokens(turn.text) + 3 * MESSAGE_TOKENS for turn in turns
    )


def recent_turns(history: Sequence[PastTurn], tokens: int, turn_tokens: int) -> Sequence[PastTurn]:
    """Keep as much of the history as fits, which is all of it unless a summary is overdue.

    Otherwise it starts at a turn whose number is a multiple of about half of what fits, so that the
    start stays put, and a server's cache good, for many turns on end.
    """
    if history_tokens(history) <= tokens:
        return history
    step = 1
    while step * 2 <= min(_LONGEST_STEP, tokens * 2 // (3 * turn_tokens)):
        step *= 2
    kept: list[PastTurn] = []
    room = tokens
    for turn in reversed(history):
        room -= history_tokens([turn])
        if room < 0:
            break
        kept.insert(0, turn)
    if history and not kept and tokens > 10 * MESSAGE_TOKENS:
        last = history[-1]
        kept = [PastTurn(last.number, clip(last.input, tokens // 5), ending(last.text, tokens // 2))]
    start = next((at for at, turn in enumerate(kept) if turn.number % step == 0), 0)
    return kept[start:] if start <= len(kept) * 3 // 4 else kept


def _may_clip(name: str) -> bool:
    return name not in _NEVER_CLIPPED and not name.endswith(" rules")
