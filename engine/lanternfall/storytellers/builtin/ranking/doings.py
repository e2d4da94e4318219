"""Finds what some words say is done, by the broad table, and weighs one verb against another."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Final

from lanternfall.storytellers.builtin.lexicon import ARTICLES, OPPOSITES, PREPOSITIONS, phrase_list, word_set
from lanternfall.storytellers.builtin.ranking.likeness import bases
from lanternfall.storytellers.builtin.ranking.thesaurus import (
    ANTONYMS,
    HANDLING,
    MECHANICAL,
    RARER,
    RELATED,
    REVERSED,
    WIDER,
)
from lanternfall.storytellers.builtin.verbs import SENSES
from lanternfall.storytellers.builtin.words import Words, is_slip

SAME: Final = 1.0
SYNONYM: Final = 0.95
NEAR: Final = 0.65
VAGUE: Final = 0.42
"""For a verb that could mean anything: "use", or one that is in no table."""
FAINT: Final = 0.05

_PARTICLES: Final = word_set(
    "on off up down out in away back over open aside shut free loose apart together along laugh know working "
    "through awake alight ablaze"
)
_OWN: Final = {
    **dict.fromkeys(("our", "your"), "my"),
    **dict.fromkeys(("ourselves", "yourself", "yourselves"), "myself"),
}
_LIGHT: Final = word_set(
    "give have take do pay make say offer get run go try steal sneak cast throw grab enjoy put mumble mutter "
    "murmur whisper utter"
)
"""Verbs that leave the meaning to a noun: "give it a tug", "have a quick look"."""
_MIXED: Final = word_set("gesture think fool")
"""Senses whose verbs have only in common that they change nothing."""
_AS_NOUNS: Final = {
    "go": "use",
    "try": "use",
    "shot": "use",
    "whirl": "use",
    "hand": "help",
    "drink": "consume",
}
_COUNTING: Final = word_set("a an another some one two three four several")
_WORKING: Final = word_set("go going work working run running start started ready moving")
_LETTING: Final = {"have": "give", "keep": "give", "see": "show", "read": "show"}
_RESULTS: Final = {"open": "open", "shut": "close", "closed": "close"}
_MOVING: Final = tuple(
    (sense,) for sense in ("push", "pull", "move", "throw", "turn", "shake", "knock", "take", "close")
)
_LONGEST_PHRASE: Final = 5


@dataclass(frozen=True)
class Doing:
    phrase: Words
    senses: tuple[str, ...]
    """The likeliest first. None for a word that is in no table."""
    at: frozenset[int]
    """Where its words are."""
    weight: float = 1.0
    """Less for the bare verb of a phrasal one."""


@cache
def _table() -> dict[str, dict[Words, tuple[str, ...]]]:
    table: dict[str, dict[Words, tuple[str, ...]]] = {}
    for sense, phrases in (*SENSES.items(), *WIDER.items(), *RARER.items()):
        for phrase in (one for one in phrase_list(phrases) if one[0] != "have" or one[-1] not in _COUNTING):
            known = table.setdefault(phrase[0], {})
            # A verb that a sense is named after has that sense first.
            before = tuple(one for one in known.get(phrase, ()) if one != sense)
            known[phrase] = (sense, *before) if phrase == (sense,) else (*before, sense)
    return table


def senses_of(word: str) -> tuple[str, ...]:
    table = _table()
    return next((table[base][base,] for base in bases(word) if (base,) in table.get(base, ())), ())


def is_verb(words: Words) -> bool:
    """Whether the words start with a verb that is in the table."""
    return bool(words and doings(words)[0].senses)


@lru_cache(maxsize=1_024)
def doings(words: Words) -> tuple[Doing, ...]:
    """Each way to read the verb that the words start with, the likeliest first."""
    if not words:
        return ()
    plain = tuple(_OWN.get(word, word) for word in words)
    for base in bases(words[0]):
        if base == "let" and plain[1:2] != ("go",) and (caused := _caused((base, *plain[1:]))):
            return (*caused, *_phrases(base, plain))
        if found := _phrases(base, plain):
            is_idiom = not (_PARTICLES | PREPOSITIONS | {"a", "an", "some"}).issuperset(found[0].phrase[1:])
            if (
                not is_idiom
                and words[2:]
                and (state := _RESULTS.get(words[-1]))
                and found[-1].senses[:1] in _MOVING
            ):
                return (Doing((state,), (state,), frozenset({0, len(words) - 1})),)  # "Push the door shut".
            if base in ("get", "make", "have") and (caused := _caused((base, *plain[1:]))):
                return (*found[: 1 if is_idiom else 0], *caused, *found[-1:])
            found = found[:1] if is_idiom or base == "look" else found
            nominal = _nominal(plain) if base in _LIGHT and not is_idiom else []
            lesser = found if nominal else found[1:]
            return (*(nominal or found[:1]), *(Doing(one.phrase, one.senses, one.at, 0.9) for one in lesser))
    return (Doing(words[:1], (), frozenset({0})),)


def _phrases(base: str, words: Words) -> list[Doing]:
    known, unlikely = _table().get(base, {}), []
    starts = ((base, *words[1:end]) for end in range(min(len(words), _LONGEST_PHRASE), 1, -1))
    found = [Doing(one, known[one], frozenset(range(len(one)))) for one in starts if one in known]
    for at in range(2, min(len(words), 9)):
        ends = at + 1 == len(words) or words[at + 1] in (PREPOSITIONS - {"of"}) | {"so", "and", "again", "as"}
        if words[at] in _PARTICLES and ends and (phrase := (base, words[at])) in known:
            found.append(Doing(phrase, known[phrase], frozenset({0, at})))
        elif words[at] == "off" and (phrase := (base, "off")) in known:  # "Take the lid off the pot".
            unlikely.append(Doing(phrase, known[phrase], frozenset({0, at})))
    return [*found, *([Doing((base,), known[base,], frozenset({0}))] if (base,) in known else []), *unlikely]


def _caused(words: Words) -> list[Doing]:
    """ "Make the kite fly" is to fly it, and "get it going" is to do whatever makes it go."""
    if words[0] == "let" and (at := next((at for at, word in enumerate(words[:6]) if word in _LETTING), 0)):
        return [Doing(("let", words[at]), (_LETTING[words[at]],), frozenset({0, at}))]
    start = 3 if words[1:2] and words[1] in ARTICLES - _COUNTING else 2
    if words[1:2] and words[1] in PREPOSITIONS | _COUNTING | {"back", "me", "myself", "rid", "hold", "going"}:
        return []
    for at in range(start, min(len(words), 6)):
        if words[at] in PREPOSITIONS:
            break
        if words[at] in _WORKING:
            return [Doing(("use",), ("use",), frozenset({0, at}))]
        is_last = PREPOSITIONS.issuperset(words[at + 1 : at + 2])
        if (
            is_last
            and senses_of(words[at])
            and (words[0] != "get" or words[at].endswith(("ed", "ing", "open")))
        ):
            if words[at].endswith("s") or (words[0] == "have" and not words[at].endswith("ed")):
                break
            verb = doings(words[at:])[0]
            return [Doing(verb.phrase, verb.senses, frozenset({0, at}), 0.95)]
    return []


def _nominal(words: Words) -> list[Doing]:
    start = next((at for at, word in enumerate(words[:7]) if word in _COUNTING), None)
    if start is None or not PREPOSITIONS.isdisjoint(set(words[1:start]) - {"for", "up"}):
        return []
    end = next((at for at in range(start, len(words)) if words[at] in PREPOSITIONS), len(words))
    if not start + 1 < end <= start + 5 or not senses_of(words[end - 1]):
        return []
    verb = doings(words[end - 1 :])[0]
    senses = (_AS_NOUNS[verb.phrase[0]],) if verb.phrase[0] in _AS_NOUNS else verb.senses
    return [Doing(verb.phrase, senses, frozenset({0, *range(start, end - 1 + len(verb.phrase))}))]


@cache
def _pairs(groups: tuple[str, ...]) -> frozenset[tuple[str, str]]:
    return frozenset((one, other) for group in groups for one in group.split() for other in group.split())


def are_reversed(typed: Doing, written: Doing) -> bool:
    """ "Turn off" and "turn on", or "shut" and "open"."""
    if any({*typed.phrase[1:], *written.phrase[1:]} == set(pair) for pair in OPPOSITES):
        return typed.phrase[0] == written.phrase[0]
    if (typed.phrase[0], written.phrase[0]) in _pairs(ANTONYMS) and typed.phrase[0] != written.phrase[0]:
        return True
    if not set(typed.senses).isdisjoint(written.senses):
        return False
    if f"un{typed.phrase[0]}" == written.phrase[0] or f"un{written.phrase[0]}" == typed.phrase[0]:
        return True
    return bool(typed.senses and written.senses) and (typed.senses[0], written.senses[0]) in _pairs(REVERSED)


def affinity(typed: Doing, written: Doing) -> float:
    """How well a typed verb stands for a written one, from 0 to `SAME`."""
    weight = min(typed.weight, written.weight)
    if typed.phrase[1:] == written.phrase[1:] and set(bases(typed.phrase[0])) & set(bases(written.phrase[0])):
        return SAME * weight
    if shared := set(typed.senses) & set(written.senses) - _MIXED:
        # It counts for less to meet in a side sense of one verb, and for less again in one of each.
        return (0.75, 0.86, SYNONYM)[(typed.senses[0] in shared) + (written.senses[0] in shared)] * weight
    related = _pairs(RELATED)
    if any((one, other) in related for one in typed.senses[:2] for other in written.senses[:2]):
        return (NEAR if (typed.senses[0], written.senses[0]) in related else 0.55) * weight
    ours, theirs = typed.senses[:1], written.senses[:1]
    if not ours and is_slip(typed.phrase[0], written.phrase[0]):
        return SYNONYM * weight
    if not ours or ours == ("use",):
        return (0.5 if ours else VAGUE) * weight
    if theirs in ((), ("use",)) and ours[0] not in ("look", "think", "gesture", "fool", "go", "search"):
        return VAGUE * weight
    if MECHANICAL.issuperset((*ours, *theirs)):
        return VAGUE * weight
    return FAINT if HANDLING.issuperset((*ours, *theirs)) else 0.0
