"""Finds what a phrase names, among the things that the player can refer to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, lru_cache
from itertools import chain
from typing import Final

from lanternfall.storytellers.builtin.lexicon import PREPOSITIONS, SMALL, VAGUE
from lanternfall.storytellers.builtin.name_index import WordIndex, name_index
from lanternfall.storytellers.builtin.words import (
    Words,
    bare,
    content,
    cut,
    is_slip,
    name_in,
    singulars,
    spelt_out,
    words_of,
)
from lanternfall.views.player.nouns import Noun, NounKind, Vocabulary
from lanternfall.world.names import fold

Kinds = Sequence[NounKind]
"""Kinds of noun, the likeliest first."""

PEOPLE: Final[Kinds] = ("person", "member")
THINGS: Final[Kinds] = ("held", "lying", "ware", "carried")
PLACES: Final[Kinds] = ("exit", "place", "here")
IN_SIGHT: Final[Kinds] = (*PEOPLE, "lying", "held", "feature", "ware", "carried", "here", "exit")
ANYTHING: Final[Kinds] = (*IN_SIGHT, "place")


_LONGEST_NAME: Final = 16


class Fit(IntEnum):
    """How well a phrase names a noun."""

    NONE = 0
    LOOSE = 1
    """Only with some typed words set aside."""
    PART = 2
    """By words of its name that are not the head: "brass" for the brass key."""
    HEAD = 3
    ALIAS = 4
    NAME = 5


@dataclass(frozen=True)
class Found:
    nouns: list[Noun]
    """The best, one for each different name. More than one is an ambiguity."""
    fit: Fit
    guessed: bool = False

    def __bool__(self) -> bool:
        return bool(self.nouns)


@dataclass(frozen=True)
class Naming:
    """The words of a noun's name and aliases."""

    names: tuple[Words, ...]
    words: frozenset[str]
    heads: frozenset[str]


def meaningful(words: Words) -> Words:
    """The content words, or all of them in a name such as "The Inside"."""
    return content(words) or tuple(word for word in bare(words) if word != "the")


def head_of(words: Words) -> str:
    """The word that says what a thing is: the last before any "of" or "with"."""
    return (content(cut(words, *PREPOSITIONS)[0]) or meaningful(words) or ("",))[-1]


@lru_cache(maxsize=8_192)
def naming(name: str, aliases: tuple[str, ...] = ()) -> Naming:
    written = [words_of(text) for text in (name, *aliases)]
    names = tuple(meaningful(words) for words in written)
    heads = [head for words in written for head in (head_of(words), *content(words)[-1:])]
    return Naming(
        names,
        frozenset(root for words in names for word in words for root in singulars(word)),
        frozenset(root for head in heads for root in singulars(head)),
    )


def among(word: str, words: frozenset[str]) -> bool:
    """Whether the word or its singular is one of these."""
    return not words.isdisjoint(singulars(word))


def _same(typed: Words, name: Words) -> bool:
    return len(typed) == len(name) and all(
        among(one, frozenset(singulars(other))) for one, other in zip(typed, name, strict=True)
    )


@lru_cache(maxsize=4)
def _words_of_places(places: WordIndex) -> frozenset[str]:
    return frozenset().union(*(naming(*title).words for title in places.titles))


class Scope:
    """A vocabulary, ready to be searched. Secret things are absent from it, so from every answer."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self._found: dict[tuple[Words, tuple[NounKind, ...]], Found] = {}

    def of(self, *kinds: NounKind) -> list[Noun]:
        return list(chain.from_iterable(self._by_kind.get(kind, ()) for kind in kinds))

    @cached_property
    def _by_kind(self) -> dict[NounKind, list[Noun]]:
        grouped: dict[NounKind, list[Noun]] = {}
        for noun in self.vocabulary.nouns:
            grouped.setdefault(noun.kind, []).append(noun)
        return grouped

    def by_handle(self, handle: str) -> Noun | None:
        return self._by_handle.get(handle)

    @cached_property
    def _by_handle(self) -> dict[str, Noun]:
        return {noun.handle: noun for noun in reversed(self.of(*ANYTHING))}

    @cached_property
    def noun_words(self) -> frozenset[str]:
        """Every word of every noun."""
        return _words_of_places(self.places).union(
            *(naming(one.name, one.aliases).words for one in self.near)
        )

    @cached_property
    def near(self) -> list[Noun]:
        """All but the far places, of which there may be hundreds."""
        return self.of(*(kind for kind in self._by_kind if kind != "place"))

    @cached_property
    def places(self) -> WordIndex:
        index = name_index(frozenset([(noun.name, noun.aliases) for noun in self.of(*PLACES)]))
        index.scopes += 1
        return index

    @cached_property
    def _heads(self) -> frozenset[str]:
        return frozenset().union(*(naming(noun.name, noun.aliases).heads for noun in self.of(*THINGS)))

    def is_money(self, noun: Noun) -> bool:
        return any(noun.name == coin.name for coin in self.of("currency"))

    def find(self, phrase: Words, kinds: Kinds) -> Found:
        """The nouns of these kinds that the phrase names best."""
        key = phrase, tuple(kinds)
        if key not in self._found:
            lists = (self._far_places(phrase) if kind == "place" else self.of(kind) for kind in kinds)
            self._found[key] = self.pick(phrase, list(chain.from_iterable(lists)))
        return self._found[key]

    def _far_places(self, phrase: Words) -> list[Noun]:
        far = self._by_kind.get("place", [])
        return self._suggested(phrase, far, self.places) if far and self.places.scopes > 1 else far

    def pick_of_many(self, phrase: Words, nouns: list[Noun]) -> Found:
        """As `pick`, for a long list that changes little from turn to turn."""
        index = name_index(frozenset((noun.name, noun.aliases) for noun in nouns))
        return self.pick(phrase, self._suggested(phrase, nouns, index))

    @staticmethod
    def _suggested(phrase: Words, nouns: list[Noun], index: WordIndex) -> list[Noun]:
        """Those that the phrase could name, however loosely."""
        if any(map(name_in, phrase)):
            return nouns
        typed = meaningful(phrase)[:_LONGEST_NAME]
        names = frozenset().union(*map(index.suggested_by, (*typed, "".join(typed))))
        return [noun for noun in nouns if noun.name in names] if names else []

    def pick(self, phrase: Words, nouns: Sequence[Noun]) -> Found:
        """The best of these nouns. An exact name wins, and then those of a kind that comes earlier."""
        if exact := self.exactly(phrase, nouns):
            return Found(exact[:1], Fit.NAME)
        if len(named := content(phrase)) == 1 and name_in(named[0]) in self._names:
            return Found([], Fit.NONE)  # It is the very name of something else.
        phrase = spelt_out(phrase)
        typed = meaningful(phrase)
        if not 0 < len(typed) <= _LONGEST_NAME:
            return Found([], Fit.NONE)
        found = self._best(typed, nouns)
        if found.fit > Fit.LOOSE:
            return found
        mended = tuple(word for typo in typed for word in self._mend(typo, nouns))
        if mended != typed and (other := self._best(mended, nouns)).fit > found.fit:
            found = other
        front = content(cut(phrase, *PREPOSITIONS, "that", "which")[0])
        if not found and front and front != typed and (other := self._best(front, nouns)):
            found = Found(other.nouns, Fit.LOOSE)
        return Found(found.nouns, found.fit, guessed=True)

    @cached_property
    def _names(self) -> frozenset[str]:
        return frozenset(noun.name for noun in self.vocabulary.nouns)

    @staticmethod
    def exactly(phrase: Words, nouns: Sequence[Noun]) -> list[Noun]:
        """Those whose own name the phrase is, less as few of its first small words as need be."""
        words = bare(phrase)
        for start, word in enumerate(words[:_LONGEST_NAME]):
            rest = words[start:]
            if whole := len(rest) == 1 and name_in(word):
                found = [noun for noun in nouns if fold(noun.name) == fold(whole)]
                return sorted(found, key=lambda noun: noun.name != whole)
            found = [noun for noun in nouns if words_of(noun.name) == rest]
            if found or word not in SMALL:
                return found if len({fold(noun.name) for noun in found}) == 1 else []
        return []

    def _mend(self, typed: str, nouns: Sequence[Noun]) -> Words:
        """The word of a name that this one is a slip for or the start of, or two that it runs together."""
        too_short = len(typed) < 3 and typed.isascii() and typed.isalpha()
        if too_short or typed in VAGUE or among(typed, self.noun_words):
            return (typed,)
        names = [name for noun in nouns for name in naming(noun.name, noun.aliases).names]
        if typed in (joined := list(map("".join, names))):
            return names[joined.index(typed)]
        words = dict.fromkeys(chain.from_iterable(names))
        if len(signed := [word for word in words if word in (f"+{typed}", f"-{typed}")]) == 1:
            return (signed[0],)
        slips = (word for word in words if any(is_slip(root, word) for root in singulars(typed)))
        least = 4 if typed.isascii() else 2
        parts = (
            word for word in words if len(typed) >= least and (word.startswith(typed) or word.endswith(typed))
        )
        return (next(slips, None) or next(parts, typed),)

    def _best(self, typed: Words, nouns: Sequence[Noun]) -> Found:
        kinds = list(dict.fromkeys(noun.kind for noun in nouns))
        ranked = [
            (
                (min(fit, Fit.HEAD), -kinds.index(noun.kind), fit, among(typed[-1], naming(noun.name).words)),
                noun,
            )
            for noun in self._candidates(typed, nouns)
            if (fit := self._fit(typed, noun))
        ]
        if not ranked:
            return Found([], Fit.NONE)
        # A whole name of several words is meant as it stands, whatever kind the verb prefers.
        whole = [pair for pair in ranked if pair[0][2] == Fit.NAME] if len(typed) > 1 else []
        top = max(rank for rank, _ in whole or ranked)
        best: dict[str, Noun] = {}
        for rank, noun in ranked:
            if rank == top:
                best.setdefault(fold(noun.name), noun)
        return Found(list(best.values()), top[2], guessed=top[2] <= Fit.PART)

    @staticmethod
    def _candidates(typed: Words, nouns: Sequence[Noun]) -> Iterator[Noun]:
        """A quick sieve of what may be hundreds. A thing needs its head typed, or no stray word."""
        forms = [singulars(word) for word in typed]
        roots, joined = frozenset().union(*forms), ("".join(typed),)
        for noun in nouns:
            named = naming(noun.name, noun.aliases)
            if named.words.isdisjoint(roots):
                if joined in named.names:
                    yield noun
            elif (
                noun.holder
                or noun.kind in PEOPLE
                or not named.heads.isdisjoint(roots)
                or not any(map(named.words.isdisjoint, forms))
            ):
                yield noun

    def _fit(self, typed: Words, noun: Noun) -> Fit:
        named = naming(noun.name, noun.aliases)
        own = [word for word in typed if among(word, named.words)]
        if not own:
            return Fit.ALIAS if ("".join(typed),) in named.names else Fit.NONE
        if _same(typed, named.names[0]):
            return Fit.NAME
        has_head = noun.kind in PEOPLE or any(among(word, named.heads) for word in own)
        holder = self.by_handle(noun.holder) if noun.holder else None
        owner = naming(holder.name, holder.aliases).words if holder else frozenset()
        extra = [word for word in typed if word not in own and not among(word, owner)]
        if extra:
            # "The iron key" is not the brass key, but "the rusty brass key" may be.
            whole = all(
                among(word, frozenset(r for w in own for r in singulars(w))) for word in named.names[0]
            )
            unknown = len(extra) < 3 and not any(among(word, self._heads) for word in extra)
            harmless = all(word in VAGUE for word in extra) or (whole and unknown and typed[-1] in own)
            return Fit.LOOSE if has_head and harmless else Fit.NONE
        # An alias that is only part of the name says no more than the name does.
        if any(_same(typed, alias) and not set(alias) <= set(named.names[0]) for alias in named.names[1:]):
            return Fit.ALIAS
        return Fit.HEAD if has_head else Fit.PART
