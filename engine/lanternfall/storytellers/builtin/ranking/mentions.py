"""Finds the things, people and places that some words speak of, wherever in them that is."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Final

from lanternfall.storytellers.builtin.exact_names import written
from lanternfall.storytellers.builtin.lexicon import (
    ANYBODY,
    ARTICLES,
    EVERYDAY,
    FOES,
    PREPOSITIONS,
    SMALL,
    VAGUE,
    word_set,
)
from lanternfall.storytellers.builtin.parser_memory import ParserMemory
from lanternfall.storytellers.builtin.ranking.background import Background
from lanternfall.storytellers.builtin.ranking.likeness import best_likeness
from lanternfall.storytellers.builtin.scope import IN_SIGHT, PEOPLE, Fit, Kinds, Scope, among, naming
from lanternfall.storytellers.builtin.verbs import leading_verb
from lanternfall.storytellers.builtin.words import COMMA, MARKS, STOP, Words, content, cut, name_in, split
from lanternfall.views.player.nouns import Noun

NAMED: Final = 1.0
_ALIKE: Final = 0.85
_DESCRIBED: Final = 0.8
_PARTLY: Final = 0.7

_CONTRASTS: Final = (
    word_set("red blue green yellow black white brown grey purple pink orange"),
    word_set("gold golden silver brass iron copper bronze steel tin wooden stone glass bone leather"),
    word_set("north south east west left right front back upper lower"),
)
_SEXES: Final = (
    word_set("man guy boy fellow sir mister gentleman bloke chap lad he his him mr"),
    word_set("woman lady girl madam lass miss she her mrs ms"),
)
_CALLED: Final = (ANYBODY | _SEXES[0] | _SEXES[1] | word_set("buddy pal dear maam")) - word_set(
    "everyone everybody people anyone anybody someone somebody his her he she him"
)
_PARTS: Final = word_set("door doors lid handle cover top drawer drawers button switch")
_THAT: Final = word_set("it that this them those these one")
_SOMEBODY: Final = word_set("him her them his")


@dataclass(frozen=True)
class NounMention:
    start: int
    end: int
    nouns: dict[Noun, float]
    """What it may be, and how surely, the likeliest first."""
    pronoun: bool = False

    def of(self, kinds: Kinds) -> list[Noun]:
        """The likeliest of these kinds, one for each name."""
        fitting = {noun: sure for noun, sure in self.nouns.items() if noun.kind in kinds}
        if fitting and max(fitting.values()) <= _PARTLY and NAMED in self.nouns.values():
            return []  # Where there is an oven, "the oven" is not the oven gloves.
        best = [noun for noun, sure in fitting.items() if sure == max(fitting.values())]
        kind = min((noun.kind for noun in best), key=kinds.index, default=None)
        return list({noun.name: noun for noun in reversed(best) if noun.kind == kind}.values())[::-1]


def spoken(scope: Scope, noun: Noun) -> Words:
    """Words that the grammar reads as this noun, and that keep its spelling."""
    whole = written(scope, noun.name)
    return split(whole if whole != noun.name else noun.called or noun.name)


class MentionFinder:
    def __init__(self, around: Background) -> None:
        self._around, self._scope = around, around.scope
        self._nouns = around.scope.of(*IN_SIGHT)
        self._named: dict[Words, list[Noun]] = {}
        self._known: dict[str, dict[Noun, float]] = {}

    def mentions(
        self, words: Words, skip: Collection[int] = (), memory: ParserMemory | None = None
    ) -> list[NounMention]:
        """`skip` is where the verb is. With a memory, pronouns count too."""
        found, at = [], 0
        while at < len(words):
            mention = (
                None
                if at in skip
                else self._joined(words, at)
                or self._run(words, at)
                or (memory and self._pronoun(words, at, memory))
            )
            found += [mention] if mention else []
            at = mention.end if mention else at + 1
        return found

    def named_in(self, written: Words) -> list[Noun]:
        """What an author's own words name, which needs no guessing."""
        if written not in self._named:
            names = tuple(word if among(word, self._scope.noun_words) else COMMA for word in written)
            found = (pair for one in self.mentions(names) for pair in one.nouns.items())
            self._named[written] = [noun for noun, sure in found if sure == NAMED and noun.kind != "place"]
        return self._named[written]

    def is_somebody(self, words: Words) -> bool:
        """Whether the words are all one name, of somebody here or of a creature in the scenery."""
        named = tuple(word for word in words if word not in VAGUE and word not in ("my", "good", "mr", "mrs"))
        if not named or not ARTICLES.isdisjoint(named):
            return False
        if len(named) == 1 and named[0] in _CALLED:
            return bool(self._scope.of("person"))
        run = self._run(named, 0)
        kinds: Kinds = ("person", "feature") if named != words else ("person",)
        return run is not None and run.end == len(named) and bool(run.of(kinds))

    def _joined(self, words: Words, at: int) -> NounMention | None:
        """ "The hat box", for a hatbox."""
        word = "".join(words[at : at + 2])
        is_name = at + 1 < len(words) and among(word, self._scope.noun_words)
        return NounMention(at, at + 2, self._by_word(word)) if is_name and self._by_word(word) else None

    def _run(self, words: Words, start: int) -> NounMention | None:
        totals, end = dict(self._by_word(words[start])), start + 1
        best = dict(totals)
        while totals and end < len(words):
            step = 2 if words[end] == "of" and end + 1 < len(words) else 1
            more = self._by_word(words[end + step - 1])
            if totals.keys().isdisjoint(more):
                break
            totals = {noun: total + more[noun] for noun, total in totals.items() if noun in more}
            best = {noun: max(best[noun], more[noun], _ALIKE) for noun in totals}
            end += step
        is_part = end < len(words) and words[end] in _PARTS and not among(words[end], self._scope.noun_words)
        end += is_part  # "The locker door".
        # Of "the brass band", "brass" is no key.
        qualifies = end < len(words) and bool(content(words[end : end + 1])) and words[end] not in EVERYDAY
        qualifies = qualifies and not leading_verb(words[end : end + 1])
        nouns = {
            noun: best[noun]
            for noun in sorted(totals, key=lambda noun: -totals[noun])
            if (best[noun] > _PARTLY or not qualifies) and not self._is_another(noun, words[:start][-1:])
        }
        if len(nouns) > 1 and all(noun.kind == "person" for noun in nouns):  # "The woman in the green scarf".
            told = content(words[end : end + 6]) or words[start:end]
            fitting = {
                noun: sure
                for noun, sure in nouns.items()
                if best_likeness((*told, *words[start:end]), self._around.description(noun)) == 1
            }
            nouns = fitting or nouns
        return NounMention(start, end, nouns) if nouns else None

    def _is_another(self, noun: Noun, before: Words) -> bool:
        """The gold key is not the brass key, though the rusty key may be."""
        own = naming(noun.name, noun.aliases).words
        return any(
            word in kind and not kind.isdisjoint(own) and word not in (*own, *self._around.description(noun))
            for word in before
            for kind in _CONTRASTS
        )

    def _by_word(self, word: str) -> dict[Noun, float]:
        if word not in self._known:
            self._known[word] = {} if word in SMALL or word in MARKS else dict(self._named_by(word))
        return self._known[word]

    def _named_by(self, word: str) -> Iterator[tuple[Noun, float]]:
        if name := name_in(word):
            yield from ((noun, NAMED) for noun in self._scope.vocabulary.nouns if noun.name == name)
            return
        is_near = False
        exact = [noun for noun in self._nouns if naming(noun.name).names[0] == (word,)]
        for noun in self._nouns if among(word, self._scope.noun_words) else ():
            named = naming(noun.name, noun.aliases)
            if exact and len(named.names[0]) == 1 and named.names[0] != (word,) and not noun.aliases:
                continue  # The Glasses are not the Glass.
            if among(word, named.heads) or (
                noun.kind in PEOPLE and among(word, named.words) and word not in VAGUE
            ):
                is_near = True
                yield noun, NAMED
            elif among(word, named.words) and word not in VAGUE:
                yield noun, _PARTLY
        if is_near or (word in EVERYDAY and word != "water") or word in VAGUE:
            return
        if self._scope.of("place"):
            far = self._scope.find((word,), ("place",))
            yield from ((noun, NAMED if far.fit >= Fit.HEAD else _PARTLY) for noun in far.nouns)
        for noun in self._nouns:
            named = naming(noun.name, noun.aliases)
            if noun.kind != "member" and best_likeness((word,), tuple(named.heads)):
                yield noun, _ALIKE
            elif best_likeness((word,), self._kinds.get(noun, ())) or self._is_called(noun, word):
                yield noun, _DESCRIBED

    @cached_property
    def _kinds(self) -> dict[Noun, Words]:
        """What each description says that its subject is: "innkeeper" and "woman", and not her "arms"."""
        kinds: dict[Noun, Words] = {}
        for noun in self._scope.of("person", "lying", "held", "feature")[:60]:
            rest = cut(self._around.description(noun), STOP)[0]
            while rest and rest[0] in ("a", "an", "the"):
                phrase, rest = cut(rest, COMMA, "and")
                head = content(cut(phrase, *PREPOSITIONS, "who", "that", "which")[0])
                if noun.kind == "person" or (noun.kind != "feature" and phrase[0] != "the"):
                    kinds[noun] = (*kinds.get(noun, ()), *head[-1:] * (len(head) < 5))
                elif phrase[0] != "the" and 0 < len(head) < 4:
                    kinds[noun] = (*kinds.get(noun, ()), head[-1])
        return kinds

    def _is_called(self, noun: Noun, word: str) -> bool:
        if word in ("beast", "creature", "animal", "critter"):
            return noun.hostile or (noun.kind == "person" and noun.called != noun.name)
        if word in FOES:
            return noun.hostile
        if word in ("coin", "coins", "money", "cash"):
            return noun.kind in ("held", "lying") and self._scope.is_money(noun)
        if noun.kind != "person" or word not in _CALLED or word == "miss":
            return False
        known = {*self._around.description(noun), *naming(noun.name).words}
        return not noun.hostile and not any(
            word in one and known.isdisjoint(one) and not known.isdisjoint(other)
            for one, other in (_SEXES, _SEXES[::-1])
        )

    def _pronoun(self, words: Words, at: int, memory: ParserMemory) -> NounMention | None:
        word, people = words[at], self._scope.of("person")
        stands_alone = not content(words[at + 1 : at + 2]) or word in ("it", "him", "them")
        nouns: list[Noun] = []
        if word in _THAT and stands_alone:
            names = (
                memory.things if word in ("them", "those", "these") else [memory.latest, *memory.things[-1:]]
            )
            nouns = [noun for name in names for noun in self._nouns if noun.name == name]
            nouns = nouns or [noun for noun in people if noun.hostile]
            nouns = nouns or [noun for noun in people if word == "it" and noun.called != noun.name]
        if word in _SOMEBODY and not nouns:
            nouns = [noun for noun in people if noun.name == memory.person] or people
        return NounMention(at, at + 1, dict.fromkeys(nouns, _ALIKE), pronoun=True) if nouns else None
