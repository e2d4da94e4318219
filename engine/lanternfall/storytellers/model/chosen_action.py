"""Reading the fields of an action that a model has chosen, against what the player can refer to."""

from functools import cached_property

from lanternfall.journey.commands import Act, Sum
from lanternfall.providers.structured import Unreadable
from lanternfall.rules.game import Game
from lanternfall.storytellers.model.counts import counted, priced
from lanternfall.storytellers.model.fields import ARTICLE, ReplyObject
from lanternfall.storytellers.words import mentions
from lanternfall.views.model.briefs import RefereeView
from lanternfall.views.player.nouns import Noun, Vocabulary
from lanternfall.views.player.vocabulary import vocabulary
from lanternfall.world import limits
from lanternfall.world.directions import heading
from lanternfall.world.names import best_named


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
        headings = [heading(noun.direction) for noun in self._names.nouns if noun.direction]
        as_it_stands = self.words in self._names.referee.destinations or heading(self.words) in headings
        return self.words if as_it_stands else self.what or self.who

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
            if listener and each.topic and each.available and each.about == listener.handle
            for phrase in each.phrases
        ]
        found = best_named(self.words, topics, lambda topic: topic[1]) or best_named(
            ARTICLE.sub("", self.words), topics, lambda topic: ARTICLE.sub("", topic[1])
        )
        return Act(action=found[0][0]) if found else None

    @property
    def action(self) -> Act:
        chosen, actions = self.words, self._names.referee.actions
        numbered = [one for at, one in enumerate(actions, 1) if chosen.split(".", maxsplit=1)[0] == str(at)]
        labelled = [] if numbered and chosen.isdigit() else best_named(chosen, actions, lambda one: one.label)
        if found := labelled or numbered:
            return Act(action=found[0].key)
        raise Unreadable('"act" needs the number of a listed action as its "what"')
