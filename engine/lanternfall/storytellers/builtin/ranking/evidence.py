"""What one part of a line has to show for itself, and the shape of a reading of it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Final

from lanternfall.journey.commands import Command
from lanternfall.storytellers.builtin.clause import Unclear
from lanternfall.storytellers.builtin.lexicon import PREPOSITIONS, PRONOUNS, SELF, THIS_PLACE, VAGUE, word_set
from lanternfall.storytellers.builtin.parser_memory import ParserMemory
from lanternfall.storytellers.builtin.ranking.background import Background
from lanternfall.storytellers.builtin.ranking.doings import Doing, doings
from lanternfall.storytellers.builtin.ranking.likeness import best_likeness
from lanternfall.storytellers.builtin.ranking.mentions import MentionFinder, NounMention
from lanternfall.storytellers.builtin.ranking.parts import LinePart, Mood
from lanternfall.storytellers.builtin.scope import Scope
from lanternfall.storytellers.builtin.words import Words, content, cut, words_of
from lanternfall.views.player.nouns import Noun

WORTH_DOING: Final = 3.0
"""A verb and its objects are each worth up to 3."""

_PARTING: Final = word_set("give drop put throw")
_NO_OBJECTS: Final = (
    VAGUE | SELF | PRONOUNS | THIS_PLACE
    | word_set("one thing things something anything everything stuff lot while time moment good quick few "
    "way")
)  # fmt: skip


@dataclass
class Candidate:
    score: float
    line: Words
    """What could be typed for it."""
    label: str
    meaning: list[Command] | str | Unclear
    nouns: list[Noun] = field(default_factory=list)
    authored: bool = False
    offered: bool = True
    """Whether it may be named in a question. An action with no button is the player's to think of."""
    plain: bool = False
    """Whether the words say just this, so that what it costs was meant."""
    literal: bool = False
    """Whether they say it with its own verb, or one that the grammar has for it."""
    idle: bool = False
    """Whether it is only a last resort, as looking at a thing is for touching it."""
    partial: bool = False
    """Whether the grammar came to it by passing over a thing that is named, or half of the verb."""


@dataclass
class Evidence:
    around: Background
    finder: MentionFinder
    memory: ParserMemory
    part: LinePart
    others: list[LinePart]
    """The parts of the line that may throw light on this one."""
    listener: Noun | None = None

    @property
    def scope(self) -> Scope:
        return self.around.scope

    @property
    def words(self) -> Words:
        return self.part.words

    @cached_property
    def doings(self) -> tuple[Doing, ...]:
        if self.part.mood in (Mood.DOING, Mood.AIM):
            found = doings(self.words)
            orders = self.part.polite and found[0].phrase[0] in (
                "like",
                "love",
                "take",
                "have",
                "get",
                "want",
                "need",
            )
            found += (Doing(("order",), ("buy",), frozenset({0}), 0.95),) * (
                orders or found[0].phrase[1:] == ("me",)
            )
            pays = not _PARTING.isdisjoint(found[0].senses[:2]) and self._names_money
            return found + (Doing(("pay",), ("pay",), found[0].at, 0.95),) * pays
        return (Doing(("",), (), frozenset()),)

    @property
    def _names_money(self) -> bool:
        coins = (word for noun in self.scope.of("currency") for word in words_of(noun.name)[-1:])
        return bool(best_likeness(self.words, ("money", *coins)))

    @property
    def sense(self) -> str:
        return "".join(self.doings[0].senses[:1])

    @cached_property
    def mentions(self) -> list[NounMention]:
        verb = frozenset.intersection(*(one.at for one in self.doings))
        return self.finder.mentions(self.words, verb, self.memory)

    @cached_property
    def named(self) -> list[NounMention]:
        return [one for one in self.mentions if not one.pronoun]

    @cached_property
    def context(self) -> Words:
        return tuple(word for part in self.others for word in (*part.words, "and"))

    @cached_property
    def context_mentions(self) -> list[NounMention]:
        return [
            mention
            for part in self.others
            for mention in self.finder.mentions(
                part.words, (0,) if part.mood in (Mood.DOING, Mood.AIM) else ()
            )
        ]

    def rest(self, doing: Doing) -> Words:
        return tuple(word for at, word in enumerate(self.words) if at not in doing.at)

    @cached_property
    def unknown_goal(self) -> Words:
        """Where a thing is put, if that is nowhere here: "pond" in "pour it into the pond"."""
        goal = cut(cut(self.words[2:], "into", "onto", "in")[1], *PREPOSITIONS)[0]
        is_known = bool(self.finder.mentions(goal)) or goal[:1] not in (("the",), ("a",))
        return () if is_known else tuple(word for word in content(goal) if word not in _NO_OBJECTS)

    def unknown_object(self, doing: Doing) -> Words:
        """What the verb is done to, if that is nothing here: "unicorn" in "take the unicorn to Mara"."""
        spans = {at for one in self.mentions for at in range(one.start, one.end)}
        people = {at for one in self.mentions if one.of(("person",)) for at in range(one.start, one.end)}
        after = range(min(doing.at, default=0), len(self.words))
        places = [at for at in after if at not in doing.at and at not in people]
        direct = cut(tuple(self.words[at] for at in places), *(PREPOSITIONS - {"of"}), "and")[0]
        if spans.intersection(places[: len(direct)]):
            return ()
        return tuple(word for word in content(direct) if word not in _NO_OBJECTS)
