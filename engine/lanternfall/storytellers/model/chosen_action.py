"""Reading the fields of an action that a model has chosen, against what the player can refer to."""

from collections.abc import Sequence
from functools import cached_property
from typing import get_args

from lanternfall.journey.commands import Act, Aim, Plan, Sum
from lanternfall.providers.structured import Unreadable
from lanternfall.rules.game import Game
from lanternfall.rules.places import travel
from lanternfall.storytellers.model.counts import counted, priced
from lanternfall.storytellers.model.fields import ARTICLE, ReplyObject
from lanternfall.storytellers.words import mentions
from lanternfall.views.model.briefs import ActionBrief, RefereeView
from lanternfall.views.player.nouns import Noun, Vocabulary
from lanternfall.views.player.vocabulary import vocabulary
from lanternfall.world import limits
from lanternfall.world.directions import heading
from lanternfall.world.names import best_named

AIMS: tuple[Aim, ...] = get_args(Aim)


class NamesAtHand:
    def __init__(self, game: Game, referee: RefereeView) -> None:
        self.game = game
        self.referee = referee

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return vocabulary(self.game)

    @property
    def nouns(self) -> list[Noun]:
        return self.vocabulary.nouns

    def noun(self, name: str) -> Noun | None:
        wanted = ARTICLE.sub("", name)
        found = best_named(name, self.nouns, lambda noun: noun.name) or best_named(
            wanted,
            self.nouns,
            lambda noun: noun.name,
            lambda noun: (ARTICLE.sub("", known) for known in (noun.name, *noun.aliases)),
        )
        if found:
            return found[0]
        partly = {noun.name: noun for noun in self.nouns if mentions(noun.name, wanted)}
        return next(iter(partly.values())) if len(partly) == 1 else None

    def action(self, chosen: str) -> ActionBrief | None:
        """A listed action, by its number or its label."""
        actions = self.referee.actions
        numbered = [one for at, one in enumerate(actions, 1) if chosen.split(".", maxsplit=1)[0] == str(at)]
        labelled = [] if numbered and chosen.isdigit() else best_named(chosen, actions, lambda one: one.label)
        return next(iter(labelled or numbered), None)

    def bare(self, name: str) -> str:
        """Without its article, unless that is part of something's name."""
        index = self.game.index
        whole = index.items.find(name) or index.entities.find(name) or index.locations.find(name)
        return name if whole else ARTICLE.sub("", name)


class ChosenAction:
    """What a verb's declaration builds its command from. See `declaring.Choosing`."""

    def __init__(
        self, entry: ReplyObject, names: NamesAtHand, situations: list[str] | None, *, moved: bool
    ) -> None:
        self._entry, self._names = entry, names
        self.situations, self.moved = situations, moved
        self.words = entry.text("what")
        self.what, self.who = self._name(self.words), self._name(entry.text("who"))

    def _name(self, written: str) -> str:
        noun = self._names.noun(written) if written and not self.moved else None
        return noun.name if noun else self._names.bare(written)

    @cached_property
    def _counted(self) -> tuple[str, int]:
        words, count = self.words, self._entry.count("count")
        return (words, count) if self._names.noun(words) else counted(self._names.game, words, count)

    @property
    def item(self) -> str:
        if name := self._name(self._counted[0]):
            return name
        raise Unreadable(f'"{self._entry.word("do")}" needs a "what"')

    @property
    def quantity(self) -> int:
        return self._counted[1]

    @property
    def minutes(self) -> int:
        return min(int(self._entry.number("count")), limits.MINUTES)

    @property
    def price(self) -> Sum:
        price = priced(self._names.game, self.words, max(0, self._entry.number("count")))
        if not price.amount:
            raise Unreadable(f'"{self._entry.word("do")}" needs a "count"')
        return price

    @property
    def way(self) -> str:
        return self.words if self._is_way(self.words) else self.what or self.who

    @property
    def is_known_way(self) -> bool:
        return not (self.words or self.who) or travel.destination(self._names.game, self.way) is not None

    def _is_way(self, name: str) -> bool:
        """Whether the rules can be left to follow it as it stands."""
        headings = [heading(noun.direction) for noun in self._names.nouns if noun.direction]
        return name in self._names.referee.destinations or heading(name) in headings

    @property
    def weapon(self) -> str:
        in_hand = (noun.name for noun in self._names.nouns if noun.kind == "held" and noun.weapon)
        return self.what if self.what in in_hand else ""

    @property
    def topic(self) -> Act | None:
        """A model may say "talk" of the very subject of a topic, which would otherwise get a shrug."""
        listener = self._names.noun(self.who) if self.who and not self.moved else None
        topics = [
            (each.key, phrase)
            for each in self._names.vocabulary.phrasings
            if listener and (each.topic or each.reply) and each.available and each.about == listener.handle
            for phrase in each.phrases
        ]
        found = best_named(self.words, topics, lambda topic: topic[1]) or best_named(
            ARTICLE.sub("", self.words), topics, lambda topic: ARTICLE.sub("", topic[1])
        )
        return Act(action=found[0][0]) if found else None

    @property
    def action(self) -> Act:
        act, listed = self._listed(self.words), self._names.action(self.words)
        aimed = self.moved or (listed and listed.target)
        return (
            act.model_copy(update={"target": self.who or self._name(self._entry.text("target"))})
            if aimed
            else act
        )

    def _listed(self, chosen: str) -> Act:
        if found := self._names.action(chosen):
            return Act(action=found.key)
        if self.moved:
            return Act(action=chosen)  # The new place's actions were not listed.
        raise Unreadable('"act" needs the number of a listed action as its "what"')

    @cached_property
    def plan(self) -> Plan | None:
        entry, referee, aim = self._entry, self._names.referee, self._entry.word("aim")
        if not aim:
            return None
        if aim not in AIMS:
            raise Unreadable(f'"aim" must be one of {", ".join(AIMS)}, or ""')
        written, offer = entry.text("target"), max(0, entry.number("count")) if aim == "price" else 0
        if aim == "act":
            target = self._listed(written or self.words).action
        else:
            target = written if aim == "pass" and self._is_way(written) else self._name(written)
        return Plan(
            aim=AIMS[AIMS.index(aim)],
            target=target or (self.what if aim in ("price", "take") else self.who),
            who=self.who if aim in ("price", "take") else "",
            offer=[Sum(amount=offer)] if offer else [],
            means=self.words.removeprefix("to "),
            skill=skill_in(entry.text("skill"), referee),
            difficulty=named_in(entry.text("difficulty"), referee.difficulties),
            situations=self.situations,
        )


def named_in(text: str, names: Sequence[str]) -> str:
    """Find the longest of the names that a text holds, so that "Very hard" is not taken for "Hard"."""
    exact = best_named(text, names, str)
    return max(exact or (name for name in names if mentions(text, name)), key=len, default="")


def skill_in(text: str, referee: RefereeView) -> str:
    """What a text asks to roll. A skill comes before a stat that it only mentions."""
    exact = best_named(text, referee.rollable, str)
    return exact[0] if exact else named_in(text, referee.skills) or named_in(text, referee.rollable)
