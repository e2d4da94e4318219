"""Fitting prompts into a number of tokens, in ways that change as little as possible between turns."""

from collections.abc import Mapping, Sequence

from lanternfall.story.model.templates import chips_in, render
from lanternfall.story.providers.calls import MESSAGE_TOKENS, Message, estimate_tokens
from lanternfall.story.teller import PastTurn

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
    "Inventory": 2,
    "Names": 4,
    "Actions": 3,
}

# Half an instruction is worse than none, so these are never clipped.
_INSTRUCTIONS = ("Shape", "Operations", "Cue", "Length")

_LONGEST_STEP = 64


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


def ending(text: str, tokens: int) -> str:
    """Keep the last `tokens` of a text, where a story is freshest."""
    return text if estimate_tokens(text) <= tokens else clip(" ".join(text.split())[::-1], tokens)[::-1]


def recent_turns(history: Sequence[PastTurn], tokens: int, turn_tokens: int, opening: str) -> list[Message]:
    """Write as much of the history as fits, starting at a turn whose number is a multiple of a step.

    The step is about half of what fits, so the start stays put, and a server's cache good, for many
    turns on end. It depends on no saved state, so it holds across branches and reloads too.
    """
    step = 1
    while step * 2 <= min(_LONGEST_STEP, tokens * 2 // (3 * turn_tokens)):
        step *= 2
    kept: list[PastTurn] = []
    room = tokens
    for turn in reversed(history):
        room -= estimate_tokens(turn.input or opening) + estimate_tokens(turn.text) + 2 * MESSAGE_TOKENS
        if room < 0:
            break
        kept.insert(0, turn)
    if history and not kept and tokens > 10 * MESSAGE_TOKENS:
        last = history[-1]
        kept = [PastTurn(last.number, clip(last.input, tokens // 5), ending(last.text, tokens // 2))]
    start = next((at for at, turn in enumerate(kept) if turn.number % step == 0), 0)
    if start <= len(kept) * 3 // 4:
        kept = kept[start:]
    messages: list[Message] = []
    for turn in kept:
        messages.append(Message("user", turn.input.strip() or opening))
        messages.append(Message("assistant", turn.text.strip() or "…", lasting=turn is kept[-1]))
    return messages


def _may_clip(name: str) -> bool:
    return name not in _INSTRUCTIONS and not name.endswith(" rules")
