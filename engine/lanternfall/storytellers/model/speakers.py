"""Ending a passage where the narrator starts to write the player's side of the conversation."""

import re
from collections.abc import Sequence

from lanternfall.storytellers.model.fields import ARTICLE
from lanternfall.storytellers.words import plain

_ROLES = ("user", "player", "human", "you", "instruction", "{{user}}")
_OWN_NAMES = ("assistant", "narrator", "response")
_OWN_LABEL = re.compile(rf"\A[\s#*]*+(?:{'|'.join(_OWN_NAMES)})\**:\**\s*", re.IGNORECASE)

# How chat templates, and our own prompt, begin the player's turn.
_TURN = (
    r"<player>|<\|im_start\|>user|<\|user\|>|<start_of_turn>user|<\|turn>user|\[INST\]"
    r"|<\|start_header_id\|>user<\|end_header_id\|>"
)
_COLON = r"[*_\]]{0,3}(?: ?\([^()\n]{0,40}\))?[*_]{0,3} ?[:：][*_]{0,3}[ \t]*"
_LAST_WORDS = re.compile(
    r"(?:^|(?<=[.!?…”\"] ))[ \t#>*_\[]*([^\n.!?…:：*_\](]{0,60})"
    r"[*_\] ]{0,4}(?:\([^()\n]{0,40}\)?)?[*_ :：]{0,6}\Z|(?:<\|\w+\|>|<start_of_turn>|<\|turn>)\w{0,4}\Z",
    re.MULTILINE,
)
_LONGEST_LABEL = 120


class Speakers:
    """`party` are the names that only the player speaks for, and `typed` is what they really said."""

    def __init__(self, party: Sequence[str], others: Sequence[str], typed: str) -> None:
        names = [ARTICLE.sub("", name) for name in party if name.strip()]
        shared = {word for name in others for word in name.casefold().split()}
        first_names = [first for name in names if (first := name.split()[0]).casefold() not in shared]
        self._names = {name.casefold() for name in (*_ROLES, *party, *names, *first_names) if name}
        name = f"(?:{'|'.join(map(re.escape, sorted(self._names)))})"
        # In the middle of a line it is a label only before speech: "You: a stranger" is prose.
        self._label = re.compile(
            rf"^[ \t#>*_\[]{{0,8}}{name}{_COLON}"
            rf"|(?<=[.!?…”\"] )[*_]{{0,3}}{name}{_COLON}(?=[\"“«「])|{_TURN}",
            re.IGNORECASE | re.MULTILINE,
        )
        self._typed = plain(typed)
        self.has_cut = False
        """Whether the latest text had a line that was made up for the player."""

    def narrators_part(self, text: str, *, finished: bool) -> str:
        """Cut before the first line that is made up for the player. A copy of their own is passed over."""
        kept: list[str] = []
        start, self.has_cut = 0, False
        for label in self._label.finditer(text):
            if label.start() < start or _is_read_out(text, label.start()):
                continue
            kept.append(text[start : label.start()])
            closing = "</player>" if label[0] == "<player>" else "\n"
            end = text.find(closing, label.end())
            if end < 0 or not (words := plain(text[label.end() : end])) or words not in self._typed:
                self.has_cut = True
                break
            start = end + len(closing)
        else:
            kept.append(text[start:] if finished else self._decided(text[start:]))
        return _OWN_LABEL.sub("", "".join(kept))

    def _decided(self, text: str) -> str:
        """Hold back an ending that may turn out to be a label."""
        last = _LAST_WORDS.search(text, max(0, len(text) - _LONGEST_LABEL))
        begun = (last[1] or "").strip().casefold() if last else ""
        if last and any(name.startswith(begun) for name in (*self._names, *_OWN_NAMES)):
            return text[: last.start()]
        return text


def _is_read_out(text: str, at: int) -> bool:
    """Whether the story introduces the line, as it does the words of a letter or a sign."""
    before = text[max(0, at - _LONGEST_LABEL) : at]
    return re.search(r"\b(?:reads?|says?|written|words)[*_]*:\s*\Z", before) is not None
