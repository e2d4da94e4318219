"""Cuts text into words, and says when two words are the same but for an ending or a slip."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Final, Self

from lanternfall.storytellers.builtin.lexicon import EVERYDAY, IRREGULAR, SMALL, TITLES
from lanternfall.world.names import UNSPACED, fold_letters, normalised
from lanternfall.world.stems import stem

Words = tuple[str, ...]

QUOTE: Final = '"'
COMMA: Final = ","
STOP: Final = "."
MARKS: Final = frozenset({QUOTE, COMMA, STOP})

# Letters are "anything but punctuation", because \w leaves out the vowel signs of many scripts.
_BREAKS = (
    r"\s\x00-\x2f\x3a-\x40\x5b-\x60\x7b-\xbf\u060c\u061b\u061f\u2000-\u206f\u3000-\u3004\u3008-\u3020\ufeff"
)
_WHOLE: Final = "\ue000"
"""Stands on both sides of a name that has been made one word, which is written in hexadecimal."""
_LETTERS = rf"[^{_BREAKS}{UNSPACED}{_WHOLE}]+"
_TOKEN = re.compile(
    rf"(?P<whole>{_WHOLE}(?:[0-9a-f]{{2}})+{_WHOLE})|(?P<number>(?:\+|(?<![\w-])-)?[0-9]+(?:[.,:][0-9]+)*)"
    rf"|(?P<word>[{UNSPACED}]+|{_LETTERS}(?:'{_LETTERS})*)"
    r'|(?P<quote>["“”„«»「」『』])|(?P<comma>[,&、،])|(?P<stop>[.;!?。؟\n])'
)
_LONGEST_ECHO = 60
_SINGLE_QUOTED = re.compile(r"(?<!\S)'((?:[^']|'(?=\w)){1,500})'(?!\w)")
_PLAIN_SIGNS = str.maketrans("‘’`ʼ\u2212", "''''-")
_CLITIC = re.compile(r"'(?:s|d|m|ll|re|ve)$")
_NEGATED = re.compile(r"(?:\w+n't|dont|cant|wont|cannot|didnt)")


class Word(str):
    """A word as it is compared, which remembers how it was typed, and where in the `prepared` text."""

    __slots__ = ("at", "typed")
    typed: str
    at: int

    def __new__(cls, key: str, typed: str, at: int) -> Self:
        word = super().__new__(cls, key)
        word.typed, word.at = typed, at
        return word


def prepared(text: str) -> str:
    """With one form for each letter, apostrophe and minus sign."""
    plain = _SINGLE_QUOTED.sub(r'"\1"', normalised("NFKC", text).translate(_PLAIN_SIGNS))
    return plain.encode(errors="ignore").decode()


def split(text: str) -> Words:
    """Words without case, accents or possessive endings, and the marks that matter between them."""
    words: list[str] = []
    for token in _TOKEN.finditer(prepared(text)):
        match token.lastgroup:
            case "quote":
                words.append(QUOTE)
            case "comma":
                words.append(COMMA)
            case "stop":
                words += [] if words and words[-1] in TITLES else [STOP]
            case _:
                key = fold_letters(token[0])
                key = "not" if _NEGATED.fullmatch(key) else _CLITIC.sub("", key).replace("'", "")
                words.append(Word(key, token[0], token.start()))
    return tuple(words)


def as_one_word(name: str) -> str:
    """Text that `split` leaves in one piece, and that is kept through a save like any other word."""
    return f"{_WHOLE}{name.encode(errors='ignore').hex()}{_WHOLE}"


def name_in(word: str) -> str:
    """The name that has been made this word, if one has."""
    whole = _TOKEN.fullmatch(word) if word.startswith(_WHOLE) else None
    return bytes.fromhex(word[1:-1]).decode(errors="ignore") if whole else ""


def spelt_out(words: Iterable[str]) -> Words:
    """With the ordinary words of any name that has been made one."""
    return tuple(part for word in words for part in (words_of(name_in(word)) if name_in(word) else (word,)))


def as_typed(words: Iterable[str]) -> str:
    """The player's own spelling. Its only punctuation is apostrophes and signs, so it is safe in Markdown."""
    return " ".join(word.typed if isinstance(word, Word) else word for word in bare(spelt_out(words)))


def quoted(words: Words) -> str:
    """As much of what was typed as a reply has room to repeat."""
    text = as_typed(words)
    return text if len(text) <= _LONGEST_ECHO else f"{text[:_LONGEST_ECHO].rsplit(' ', 1)[0]}…"


def bare(words: Iterable[str]) -> Words:
    """Without the marks."""
    return tuple(word for word in words if word not in MARKS)


def content(words: Iterable[str]) -> Words:
    """The words that carry meaning."""
    return tuple(word for word in words if word not in SMALL and word not in MARKS)


@lru_cache(maxsize=16_384)
def words_of(name: str) -> Words:
    """The words of something that an author wrote."""
    return bare(split(name))


def cut(words: Words, *at: str) -> tuple[Words, Words]:
    """What comes before and after the first of these words. With none of them, nothing comes after."""
    for index, word in enumerate(words):
        if word in at:
            return words[:index], words[index + 1 :]
    return words, ()


def replaced(words: Words, old: Words, new: Words) -> Words:
    """With the first run of `old` changed for `new`, or with `new` at the end if there is no such run."""
    for start in range(len(words) - len(old) + 1):
        if old and words[start : start + len(old)] == old:
            return (*words[:start], *new, *words[start + len(old) :])
    return (*words, *new)


@lru_cache(maxsize=16_384)
def singulars(word: str) -> Words:
    """The word, and whatever it might be the plural of."""
    found = [str(word), IRREGULAR.get(word, "")]
    if len(word) > 3 and word.endswith("s") and not word.endswith("ss"):
        found.append(word[:-1])
        if word.endswith(("ses", "xes", "ches", "shes", "oes")):
            found.append(word[:-2])
        if word.endswith("ies"):
            found.append(word[:-3] + "y")
        if word.endswith("ves"):
            found += [word[:-3] + "f", word[:-3] + "fe"]
    return tuple(filter(None, found))


def roots(word: str, verbs: Iterable[str]) -> Words:
    """The word, whatever it might be the plural of, and those of the verbs that it is a tense of."""
    tenses = [verb for verb in verbs if akin(word, verb)] if word.endswith(("ed", "ing")) else []
    return (*singulars(word), *tenses)


def akin(one: str, other: str) -> bool:
    """Whether they are forms of one word."""
    if one == other or any(form in singulars(other) for form in singulars(one)):
        return True
    return one[:1] == other[:1] and stem(one) == stem(other)  # Stemming is slow, and keeps the first letter.


def is_slip(typed: str, word: str) -> bool:
    """Whether `typed` is a likely mistyping of `word`.

    Short words may not differ by a changed letter, nor at their start: a rose is not a rope.
    """
    allowed = 2 if len(word) >= 8 else 1
    if min(len(typed), len(word) - 1) < 3 or abs(len(typed) - len(word)) > allowed:
        return False
    if typed in EVERYDAY or len(set(typed) ^ set(word)) > 2 * allowed:
        return False
    if sorted(typed) == sorted(word):
        return _within(typed, word, 1)
    if len(word) < 7 and typed[0] != word[0]:
        return False
    return (len(word) > 4 or len(typed) != len(word)) and _within(typed, word, allowed)


def _within(one: str, other: str, edits: int) -> bool:
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    if edits == 0 or not one or not other:
        return max(len(one), len(other)) <= edits
    rests = [(one[1:], other), (one, other[1:]), (one[1:], other[1:])]
    if one[:2] == other[1::-1]:
        rests.append((one[2:], other[2:]))
    return any(_within(left, right, edits - 1) for left, right in rests)


def starts_with(words: Sequence[str], openings: Iterable[Words]) -> int:
    """The length of the longest of these openings that the words have, or 0."""
    return max((len(opening) for opening in openings if tuple(words[: len(opening)]) == opening), default=0)
