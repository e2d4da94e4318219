"""The words for every slot that is settled: the model's where they passed, and otherwise a stand-in."""

import re
from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any

from lanternfall.authoring.drafting.slots import GAP, TextSlot
from lanternfall.authoring.drafting.vetting import BadAnswer, Register, most_characters, vetted
from lanternfall.storytellers.builtin.lexicon import SMALL
from lanternfall.world.answers import gives_away
from lanternfall.world.names import fold_letters, is_unspaced

_TWO_ARTICLES = re.compile(r"\b([Tt]he) (?:The|the|A|a|An|an) ")
_WORD = re.compile(r"\w+")
_STEM = 5
_ENDING = 3


class Texts:
    """Answers are vetted again on every reading, since a stored job may come from another release."""

    def __init__(
        self,
        slots: Sequence[TextSlot],
        answers: Mapping[str, str],
        given_up: Mapping[str, str],
        *,
        english: bool,
    ) -> None:
        self.words: dict[str, str] = {}
        self.stand_ins: dict[str, str] = {}
        """Why each slot that has one does."""
        self._slots = {slot.key: slot for slot in slots}
        self._register = Register()
        self._english = english
        for slot in slots:
            if not slot.ask and slot.kind == "term":
                self._settle(slot, slot.plain)
        for slot in slots:
            if slot.kind == "alias" and answers.get(slot.key) == "":
                self.words[slot.key] = ""
            elif slot.key in answers:
                try:
                    self.accept(slot, answers[slot.key])
                except BadAnswer as problem:
                    self.stand_ins[slot.key] = str(problem)
            elif slot.key in given_up:
                self.stand_ins[slot.key] = given_up[slot.key]
        for slot in slots:
            if slot.key not in self.words and (slot.key in self.stand_ins or not slot.ask):
                self._settle(slot, self._stand_in(slot))

    def accept(self, slot: TextSlot, answer: object) -> str:
        """Raises `BadAnswer`, and then nothing has changed."""
        return self._settle(slot, vetted(slot, answer, self._register, self.words))

    def _settle(self, slot: TextSlot, text: str) -> str:
        self.words[slot.key] = text
        self._register.add(slot, text)
        return text

    def _stand_in(self, slot: TextSlot) -> str:
        """In another language an English sentence would be no help, so it gives only what it speaks of."""
        spoken_of = [self.words.get(key, "") for key in dict.fromkeys(GAP.findall(slot.plain))]
        if self._english or not (spoken_of or slot.kind == "prose"):
            text = _TWO_ARTICLES.sub(r"\1 ", GAP.sub(lambda gap: self.words.get(gap[1], ""), slot.plain))
        else:
            text = " → ".join(spoken_of) or "…"
        if slot.kind in ("prose", "choice", "icon", "tag", "alias"):
            return text
        text = text[: most_characters(slot)].strip()
        numbered = (text if number == 1 else f"{text} {number}" for number in count(1))
        return next(one for one in numbered if not self._register.taken(slot, one))

    def final(self, key: str) -> str:
        """A slot's words as they go into the world."""
        slot, text = self._slots[key], self.words[key]
        if slot.kind == "choice":
            return slot.choices[text]
        named = [(self.words[gap[1:-1]], self._slots[gap[1:-1]].kind == "password") for gap in slot.mentions]
        missing = [
            name
            for name, exact in named
            if not (gives_away(text, [name]) if exact else _mentions(text, name))
        ]
        return f"{text} ({', '.join(missing)})" if missing else text

    def filled(self, data: Any) -> Any:
        """A copy of a skeleton's data with words in its gaps. An empty alias or idle phrase is left out."""
        if isinstance(data, str):
            text = GAP.sub(lambda gap: self.final(gap[1]), data)
            return _TWO_ARTICLES.sub(r"\1 ", text) if data.startswith("the <") else text
        if isinstance(data, list):
            return [member for member in map(self.filled, data) if member != ""]
        if isinstance(data, dict):
            fields = {self.filled(key): self.filled(value) for key, value in data.items()}
            if "phrases" in fields:
                fields["phrases"] = [one for one in fields["phrases"] if one != fields["name"]]
            return {key: value for key, value in fields.items() if value not in ("", [])}
        return data


def _mentions(text: str, name: str) -> bool:
    """By the start of any telling word, since prose shortens names and languages bend their endings."""
    text, name = fold_letters(text), fold_letters(name)
    words = [word for word in _WORD.findall(name) if word not in SMALL]
    starts = [
        word[-2:] if is_unspaced(word[0]) else word[: max(_STEM, len(word) - _ENDING)] for word in words
    ]
    return name in text or any(start in text for start in starts if len(start) > 3 or not start.isascii())
