"""Whether what a model wrote for a slot can go into a world as it is."""

import re
from collections.abc import Mapping
from typing import Final

from lanternfall.authoring.drafting.slots import Kind, TextSlot
from lanternfall.storytellers.builtin import lexicon
from lanternfall.storytellers.builtin.verbs import leading_verb
from lanternfall.storytellers.builtin.words import words_of
from lanternfall.views.player.icons import FALLBACK, icon_for
from lanternfall.world.directions import SPELLINGS, heading
from lanternfall.world.names import fold, fold_letters, is_unspaced, normalised, slug
from lanternfall.world.text import without_controls

_LONGEST: Final[dict[Kind, int]] = {
    "label": 80,
    "topic": 60,
    "title": 60,
    "term": 24,
    "password": 24,
    "tag": 16,
}
_LONGEST_NAME = 48
_MARKUP = re.compile(
    r"[\[\]<>*_#`|\\/@+=~^$%\"]|\n|[\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ue000-\uf8ff]"
)
_GAP_COPIED = re.compile(r"[\[<]([a-z][a-z0-9_]*)[\]>]")
_QUOTED = re.compile(r"[\"“«„「'\u2018](.*)[\"”»“」'\u2019]")
_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,2}", re.IGNORECASE | re.ASCII)
_GRAMMAR = (
    lexicon.SMALL | lexicon.SELF | lexicon.EVERYTHING | lexicon.PRONOUNS | lexicon.NEGATIONS | lexicon.ASKING
    | lexicon.THIS_PLACE | lexicon.word_set("i you yes no nothing top bottom side thing")
    | lexicon.word_set("player party none away target start")
)  # fmt: skip
_COMMANDS = lexicon.word_set(
    """look l x examine go walk take get drop give use open close search wait z rest sleep talk ask tell say
    buy sell attack fight flee sneak steal hide wear equip unequip inventory inv help hint hints undo again g
    quit exit exits save status time journal objectives"""
)
_TYPED: Final[tuple[Kind, ...]] = ("name", "feature", "label", "term", "alias")
"""The kinds that share one text box, so that no two of them may read alike."""


class BadAnswer(ValueError):
    """The message tells the model, and later the player, what was wrong."""


def most_characters(slot: TextSlot) -> int:
    """Models run well over the words that they are asked for."""
    return 10 * slot.words + 70 if slot.kind == "prose" else _LONGEST.get(slot.kind, _LONGEST_NAME)


class Register:
    """The words that are in use."""

    def __init__(self) -> None:
        self._users: dict[str, list[TextSlot]] = {}

    def add(self, slot: TextSlot, text: str) -> None:
        for form in _forms(text):
            self._users.setdefault(form, []).append(slot)

    def taken(self, slot: TextSlot, text: str) -> bool:
        return any(_rivals(slot, other) for form in _forms(text) for other in self._users.get(form, ()))


def _forms(text: str) -> set[str]:
    """What a name comes to as an id, and as the parser reads it."""
    if len(text) > max(_LONGEST.values()):
        return {fold(text)}
    typed = " ".join(word.removesuffix("s") for word in words_of(text) if word not in lexicon.ARTICLES)
    return {slug(fold_letters(text)), typed} - {""}


def _rivals(one: TextSlot, other: TextSlot) -> bool:
    if one.scope and other.scope and one.scope != other.scope:
        return False
    if one.kind in _TYPED and other.kind in _TYPED:
        return True
    if {one.kind, other.kind} == {"topic", "name"}:
        return True  # Somebody may be asked about that thing by its name.
    return one.kind == other.kind and one.kind in ("prose", "topic", "title", "password")


def vetted(slot: TextSlot, answer: object, register: Register, texts: Mapping[str, str]) -> str:
    """The answer, tidied. Raises `BadAnswer`. Whatever it returns, it accepts again unchanged."""
    if not isinstance(answer, str):
        raise BadAnswer("it was missing" if answer is None else "it was not text")
    if len(answer) > 2 * most_characters(slot):
        raise BadAnswer("it was too long")
    text = _GAP_COPIED.sub(lambda gap: texts.get(gap[1], gap[0]), without_controls(answer))
    text = normalised("NFC", text).strip()
    if slot.kind == "choice":
        if fold(text) not in slot.choices:
            raise BadAnswer("it was not one of the choices")
        return fold(text)
    if slot.kind == "icon":
        return icon if (icon := icon_for(text or "auto", "")) not in ("", FALLBACK) else slot.plain
    if slot.kind == "tag":
        if not _TAG.fullmatch(text) or len(text) > most_characters(slot):
            raise BadAnswer("it was not a language tag")
        return text
    text = _prose(slot, text) if slot.kind == "prose" else _name(slot, text)
    if not any(map(str.isalpha, text)):
        raise BadAnswer("it had no words")
    if "{" in text or "}" in text or _GAP_COPIED.search(text):
        raise BadAnswer("it had braces, or a field's name in brackets")
    # A server that holds a model to the schema's length breaks it off there, in mid-word.
    if len(text) >= most_characters(slot):
        raise BadAnswer("it was too long")
    if register.taken(slot, text):
        if slot.kind == "alias":
            return ""
        raise BadAnswer("it was already in use for something else")
    return text


def _prose(slot: TextSlot, text: str) -> str:
    if fold(text) in (fold(slot.ask), slot.key):
        raise BadAnswer("it only repeated the request")
    if re.search(r"\[\[|\]\(|<[a-z/!]", text, re.IGNORECASE):
        raise BadAnswer("it had markup")
    return text


def _name(slot: TextSlot, text: str) -> str:
    while (inner := _unwrapped(text)) != text:
        text = inner
    if _MARKUP.search(text):
        raise BadAnswer("it had markup, quotation marks or a line break")
    text = " ".join(text.split())
    if slot.kind in ("title", "topic") or (slot.kind == "term" and fold(text) == fold(slot.plain)):
        return text
    if slot.kind == "password" and " " in text:
        raise BadAnswer("it was more than one word")
    words = [word for word in words_of(text) if word not in lexicon.ARTICLES]
    if heading(text) in SPELLINGS.values() and not (slot.kind == "term" and heading(text) == slot.plain):
        raise BadAnswer("it was a direction")
    if _is_command(slot, words):
        raise BadAnswer("it was a word that the game itself uses")
    return text


def _unwrapped(text: str) -> str:
    quoted = _QUOTED.fullmatch(text)
    return (quoted[1] if quoted else text).strip().rstrip(".。")


def _is_command(slot: TextSlot, words: list[str]) -> bool:
    if all(
        word in _GRAMMAR or word in _COMMANDS or (len(word) < 2 and not is_unspaced(word)) for word in words
    ):
        return True
    verb = leading_verb(tuple(words)) if slot.kind == "label" else None
    return bool(verb and verb.sense == "go" and heading(" ".join(words[1:])) in SPELLINGS.values())
