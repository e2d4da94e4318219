"""Matches a clause with the actions that an author wrote.

A phrase is a verb and some objects: "Pour | the oil | into the lamp". A clause matches when its verb
is a synonym, it names the objects in any order and by any of their aliases, and it says nothing that
points elsewhere. Sharing a noun is never enough.
"""

import re
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise

from lanternfall.storytellers.builtin.lexicon import (
    ARTICLES,
    DIRECTIONS,
    MANNERS,
    NEGATIONS,
    OPPOSITES,
    PREPOSITIONS,
    PRONOUNS,
    SELF,
    SMALL,
    VAGUE,
    word_set,
)
from lanternfall.storytellers.builtin.scope import ANYTHING, Fit, Scope, among, naming
from lanternfall.storytellers.builtin.sentences import trimmed
from lanternfall.storytellers.builtin.verbs import INTRANSITIVE, NEAR, Verb, leading_verb, mistyped_verb
from lanternfall.storytellers.builtin.words import (
    Words,
    akin,
    bare,
    content,
    cut,
    is_slip,
    prepared,
    spelt_out,
    words_of,
)
from lanternfall.views.player.nouns import Noun, Phrasing
from lanternfall.world.names import fold

_MOST_EXTRA_WORDS = 6
_STATING = word_set("is are was that it")
_ASIDE = re.compile(r"\s[(\[].*")


class Grade(IntEnum):
    DOUBTFUL = 0
    """Not done without asking."""
    WEAK = 1
    """Taken only if the clause means nothing else."""
    PARTIAL = 2
    """The verb and the first object, or the only part that matters, are there."""
    FULL = 3
    WORD_FOR_WORD = 4


@dataclass(frozen=True)
class Match:
    phrasing: Phrasing
    grade: Grade
    exact: bool
    """Whether every typed word is accounted for."""
    weight: int = 0
    """Decides between matches of one grade."""


@dataclass(frozen=True)
class _Phrase:
    words: Words
    verb: Verb
    objects: tuple[Words, ...]


def _verb_of(words: Words) -> Verb:
    """A verb that the table lacks is still a verb, with no synonyms."""
    return leading_verb(words) or Verb(words[:1], (), words[1:])


@lru_cache(maxsize=4_096)
def _phrase(text: str) -> _Phrase:
    written = words_of(_ASIDE.sub("", text))
    words = trimmed(written) or written
    verb = _verb_of(words)
    objects: list[Words] = [()]
    for word in verb.rest:
        if word in SMALL:
            objects.append(())
        elif word not in MANNERS and word not in SELF and word not in PRONOUNS:
            objects[-1] += (word,)
    return _Phrase(words, verb, tuple(filter(None, objects)))


@lru_cache(maxsize=4_096)
def _heading(words: Words) -> str:
    """The direction, if the words only say to go in one: "n", or "walk to the north"."""
    verb = leading_verb(words) if len(words) < 6 else None
    rest = verb.rest if verb and verb.sense == "go" else words
    return DIRECTIONS.get("".join(word for word in rest if word not in ("to", "towards", "the")), "")


def is_offered(phrasing: Phrasing) -> bool:
    """Whether the player can already see it as a button."""
    return phrasing.available and phrasing.suggested


def labelled(scope: Scope, text: str) -> Phrasing | None:
    """The action or topic whose button reads just so."""
    typed = words_of(text) or text.strip()
    same = [one for one in scope.vocabulary.phrasings if (words_of(one.label) or one.label.strip()) == typed]
    same = [one for one in same if fold(prepared(one.label)) == fold(prepared(text))] or same
    return max(same, key=lambda one: (one.available, one.suggested), default=None)


def first_words(scope: Scope) -> frozenset[str]:
    """The verbs of this scene's actions, known to the table or not."""
    actions = [one for one in scope.vocabulary.phrasings if not one.topic]
    return frozenset(word for one in actions for text in one.phrases for word in _phrase(text).words[:1])


def matches(scope: Scope, words: Words) -> list[Match]:
    """The best matches. There are several only if they fit equally well."""
    words = bare(spelt_out(words))
    found = []
    for phrasing in scope.vocabulary.phrasings if words else ():
        if words == words_of(phrasing.label):
            found.append(Match(phrasing, Grade.WORD_FOR_WORD, exact=True, weight=len(words) + 1))
        elif not phrasing.topic:
            texts = (phrasing.label, *phrasing.phrases)
            found += filter(
                None, (_PhraseComparison(scope, words, phrasing, _phrase(text)).match() for text in texts)
            )

    def rank(match: Match) -> tuple[int, int, bool]:
        return match.grade, match.weight, match.phrasing.available

    # Asking "did you mean" must not give away an action that the player has to think of.
    found = [match for match in found if match.grade > Grade.DOUBTFUL or is_offered(match.phrasing)]
    best = max(map(rank, found), default=None)
    return list({match.phrasing.key: match for match in found if rank(match) == best}.values())


class _PhraseComparison:
    """One clause against one phrase."""

    def __init__(self, scope: Scope, words: Words, phrasing: Phrasing, phrase: _Phrase) -> None:
        self.scope, self.words, self.phrasing, self.phrase = scope, words, phrasing, phrase
        self.verb = _verb_of(words)
        self.slipped = False

    def match(self) -> Match | None:
        if not self.phrase.words or self._contradicts():
            return None
        if self.words == self.phrase.words or _heading(self.words) == (_heading(self.phrase.words) or None):
            return Match(self.phrasing, Grade.WORD_FOR_WORD, exact=True, weight=len(self.words))
        if self._names_its_twin():
            return None
        closeness = self._verb_closeness()
        if closeness is None:
            return self._reordered()
        typed = tuple(word for word in content(self.verb.rest) if word not in SELF | PRONOUNS)
        named = [[word for word in typed if self._names(word, part)] for part in self.phrase.objects]
        covered = [self._covers(words, part) for words, part in zip(named, self.phrase.objects, strict=True)]
        accounted = {word for words in named for word in words}
        extra = [word for word in typed if word not in accounted and not self._belongs(word)]
        grade = (
            self._by_use(typed, covered, extra) if closeness == "use" else self._grade(typed, covered, extra)
        )
        if grade is None or (closeness == "near" and (extra or not any(covered))):
            return None
        if extra and not covered and closeness != "same":
            # "Use the twig" is not an author's bare "work", though the verbs can mean the same.
            return None
        if closeness == "near":
            grade = min(grade, Grade.WEAK)
        if (
            "about" in self.words
            and "about" not in self.phrase.words
            and self.verb.sense in ("ask", "tell", "talk")
        ):
            # To tell somebody about the ghost is not to tell them that it was the ghost.
            grade = Grade.DOUBTFUL
        exact = grade == Grade.FULL and not extra and not self.slipped and closeness != "use"
        literal = sum(word in self.phrase.words for word in typed)
        weight = 2 * (len(accounted) - covered.count(False)) + literal - len(extra) + (closeness == "same")
        return Match(self.phrasing, grade, exact, weight)

    def _contradicts(self) -> bool:
        typed, written = set(self.words), set(self.phrase.words)
        if typed.isdisjoint(NEGATIONS) != written.isdisjoint(NEGATIONS):
            return True
        only_typed, only_written = typed - written, written - typed
        if "search" in self.verb.senses or "take" in self.verb.senses:
            return False
        return any(
            (one in only_typed and other in only_written) or (other in only_typed and one in only_written)
            for one, other in OPPOSITES
        )

    def _names_its_twin(self) -> bool:
        """ "Polish the glasses" is not "Polish the glass" where both are things."""
        typed, written = content(self.verb.rest), content(self.phrase.verb.rest)
        if typed == written or len(typed) != len(written) or not all(map(akin, typed, written)):
            return False
        nouns = self.scope.vocabulary.nouns
        return bool(self.scope.exactly(typed, nouns) and self.scope.exactly(written, nouns))

    def _verb_closeness(self) -> str | None:
        written = self.phrase.verb
        if not self.verb.senses and not akin(self.words[0], written.phrase[0]):
            self.slipped = True
            if is_slip(self.words[0], written.phrase[0]):
                self.verb = _verb_of((written.phrase[0], *self.words[1:]))
            else:
                self.verb = mistyped_verb(self.words) or self.verb
        typed = self.verb
        if typed.phrase == written.phrase or (not written.senses and akin(self.words[0], written.phrase[0])):
            return "same"
        if not set(typed.senses).isdisjoint(written.senses):
            return "synonym"
        if typed.sense == "use":
            return "use"
        return "near" if any(sense in NEAR.get(typed.sense, ()) for sense in written.senses) else None

    def _reordered(self) -> Match | None:
        """The same words in another order, for phrases that do not start with a verb."""
        typed, written = content(self.words), content(self.phrase.words)
        states = not _STATING.isdisjoint({*self.words[:-1]} - {*self.phrase.words})
        if self.phrase.verb.senses and (states or self.words[0] in ARTICLES):
            return None  # "Is the stove lit?" does not light it.
        if typed and len(typed) == len(written) and all(any(akin(a, b) for a in typed) for b in written):
            return Match(self.phrasing, Grade.FULL, exact=False)
        return None

    def _noun(self, part: Words) -> Noun | None:
        found = self.scope.find(part, ANYTHING)
        if found.fit < Fit.HEAD:
            return None
        return next((noun for noun in found.nouns if noun.handle == self.phrasing.about), found.nouns[0])

    def _names(self, word: str, part: Words) -> bool:
        if any(akin(word, written) for written in part):
            return True
        if any(one + other in part for one, other in pairwise(self.words) if word in (one, other)):
            return True
        if (noun := self._noun(part)) and among(word, naming(noun.name, noun.aliases).words):
            return True
        slipped = not among(word, self.scope.noun_words) and any(is_slip(word, written) for written in part)
        self.slipped |= slipped
        return slipped

    def _covers(self, words: list[str], part: Words) -> bool:
        """Whether these words are the object itself, and not only an adjective of it."""
        if any(akin(word, part[-1]) or is_slip(word, part[-1]) for word in words):
            return True
        noun = self._noun(part) if words else None
        return noun is not None and noun in self.scope.find(tuple(words), (noun.kind,)).nouns

    def _tools(self) -> list[Noun]:
        handles = (self.phrasing.about, *self.phrasing.tools)
        return [noun for handle in handles if (noun := self.scope.by_handle(handle))]

    def _belongs(self, word: str) -> bool:
        """Whether the word is about this action, though not in this phrase of it."""
        return (
            word in VAGUE
            or any(among(word, naming(noun.name, noun.aliases).words) for noun in self._tools())
            or any(akin(word, other) for text in self.phrasing.phrases for other in words_of(text)[1:])
        )

    def _grade(self, typed: Words, covered: list[bool], extra: list[str]) -> Grade | None:
        if not typed and covered:
            return Grade.WEAK if self.verb.sense in INTRANSITIVE else Grade.DOUBTFUL
        if not all(covered):
            if extra:
                return None
            if covered[0]:
                return Grade.PARTIAL
            return Grade.DOUBTFUL if any(covered) or self._names_owner(typed) else None
        if not extra:
            return Grade.FULL
        if len(extra) > _MOST_EXTRA_WORDS or self._is_about_something_else(extra):
            return None
        if self.phrasing.about and not (covered and self.phrasing.available):
            return None
        trailing = set(cut(self.verb.rest[1:], *PREPOSITIONS)[1])
        return Grade.PARTIAL if covered and trailing.issuperset(extra) else Grade.WEAK

    def _names_owner(self, typed: Words) -> bool:
        owner = self.scope.by_handle(self.phrasing.about)
        return owner is not None and self.scope.pick(typed, [owner]).fit >= Fit.HEAD

    def _is_about_something_else(self, extra: list[str]) -> bool:
        """ "Open the trap door" is not "Open the door" where there is a trap door."""
        direct = cut(tuple(word for word in self.verb.rest if word not in ARTICLES)[1:], *PREPOSITIONS)[1]
        elsewhere = [word for word in extra if word not in direct]
        means = cut(self.verb.rest, "with", "using")[1]
        if self.phrasing.tools and any(
            word in means and among(word, self.scope.noun_words) for word in extra
        ):
            return True
        return any(among(word, self.scope.noun_words) for word in elsewhere)

    def _by_use(self, typed: Words, covered: list[bool], extra: list[str]) -> Grade | None:
        """ "Use" stands for any verb, once the things that it names are the action's own."""
        if extra or not typed or self.phrase.verb.sense in ("take", "drop", "look", "go", "buy", "sell"):
            return None
        thing, target = cut(self.verb.rest, "on", "with", "in", "at", "to", "against")
        if content(thing) and not SELF.issuperset(content(target)):
            return Grade.PARTIAL if any(covered) else Grade.DOUBTFUL
        is_tool = any(noun.kind == "held" and self.scope.pick(typed, [noun]) for noun in self._tools())
        return Grade.DOUBTFUL if is_tool or any(covered) else None
