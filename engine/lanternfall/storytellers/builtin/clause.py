"""One command's worth of words, and what its reader needs to make sense of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from lanternfall.journey.commands import Command
from lanternfall.storytellers.builtin.exact_names import written
from lanternfall.storytellers.builtin.lexicon import AMBIENT, ANYBODY, PREPOSITIONS, SELF, VAGUE
from lanternfall.storytellers.builtin.parser_view import ParserView
from lanternfall.storytellers.builtin.scope import PEOPLE, Fit, Found, Kinds, Scope
from lanternfall.storytellers.builtin.verbs import Verb
from lanternfall.storytellers.builtin.words import Words, akin, content, cut, quoted, replaced, words_of
from lanternfall.views.player.nouns import Noun
from lanternfall.views.wording.grammar import listing

Meaning: TypeAlias = list[Command] | str
"""Commands, or the answer to a question."""

_MOST_OPTIONS = 6
_WITH_A_THING = ("take", "drop", "sell", "give", "put", "use", "consume", "equip", "light", "read")


@dataclass(frozen=True)
class Option:
    """An answer to "which do you mean?": its name, and the clause as if that had been typed."""

    name: str
    words: Words


class Unclear(Exception):
    """The clause comes to no command. `reply` says why, and may ask for what would settle it."""

    def __init__(
        self, reply: str, *, options: Sequence[Option] = (), unfinished: Words = (), final: bool = False
    ) -> None:
        super().__init__(reply)
        self.reply = reply
        self.options = options
        self.unfinished = unfinished
        """The start of a clause that the player's next words may complete."""
        self.mentioned: list[Noun] = []
        self.final = final or bool(options or unfinished)
        """Whether the reply already says what to do next."""
        self.conclusive = False
        """Whether the clause was understood, so that any other reading of it would be a wrong one."""


@dataclass
class Clause:
    words: Words
    verb: Verb
    view: ParserView
    listener: str = ""
    """The name of whoever was last mentioned."""
    guessed: bool = False
    """Whether any word was set aside, corrected or assumed."""
    mentioned: list[Noun] = field(default_factory=list)
    """What a later pronoun may stand for."""

    @property
    def scope(self) -> Scope:
        return self.view.scope

    @property
    def rest(self) -> Words:
        return self.verb.rest

    @property
    def doing(self) -> str:
        """The verb, for use in a reply."""
        phrase = self.verb.phrase
        return " ".join(phrase[:-1] if phrase[-1:] in (("a",), ("an",), ("some",)) else phrase)

    def maybe(self, phrase: Words, kinds: Kinds) -> Noun | None:
        """What the phrase names, if anything. Raises a question if it names several things."""
        return self.settle(phrase, self.scope.find(phrase, kinds))

    def settle(self, phrase: Words, found: Found) -> Noun | None:
        if not found:
            return None
        if len(found.nouns) > 1:
            raise self.which(phrase, found.nouns)
        self.guessed |= found.guessed
        self.mentioned.append(found.nouns[0])
        return found.nouns[0]

    def noun(self, phrase: Words, kinds: Kinds) -> Noun:
        """What the phrase names. Raises the reason if that is not one thing."""
        if not phrase or not (content(phrase) or self.scope.find(phrase, kinds)):
            raise self.what()
        if noun := self.maybe(phrase, kinds):
            return noun
        raise self.absent(phrase)

    def person(
        self, phrase: Words, *, likely: Callable[[Noun], bool] | None = None, joiner: str = "to"
    ) -> Noun:
        """Somebody by name or, when the phrase names nobody in particular, whoever it must be."""
        if noun := self.maybe(phrase, PEOPLE):
            return noun
        named = content(phrase)
        if named and named[-1] in SELF:
            raise Unclear("That needs somebody other than yourself.")
        if named and named[-1] not in ANYBODY:
            if thing := self.maybe(phrase, ("lying", "held", "feature")):
                raise Unclear(f"You get no response from {thing.called}.")
            nobody = f"There is nobody here who answers to “{quoted(named)}”."
            raise Unclear(f"{nobody} {self.last_seen(phrase)}".strip())
        self.guessed |= bool(named)
        present = self.scope.of("person")
        people = [noun for noun in present if likely and likely(noun)] or present
        others = [noun for noun in people if not noun.companion and not noun.senseless]
        self.guessed |= 0 < len(others) < len(people)
        people = others or [noun for noun in people if not noun.senseless] or people
        different = list({noun.name: noun for noun in reversed(people)}.values())[::-1]
        if not different:
            raise Unclear("There is nobody else here.")
        if len(different) > 1:
            last = [noun for noun in different if noun.name == self.listener]
            # A follower is always here, so whoever has just been met is the likelier.
            last = last or [noun for noun in different if not noun.follows]
            if len(last) != 1:
                raise self.which(phrase, different, joiner=() if phrase else (joiner,))
            different, self.guessed = last, True
        self.mentioned.append(different[0])
        return different[0]

    def last_seen(self, phrase: Words, least: Fit = Fit.HEAD) -> str:
        """Where they were, if the phrase names somebody who has been met and is not here."""
        found = self.scope.pick_of_many(phrase, self.view.absent_people)
        people = found.nouns[:_MOST_OPTIONS] if found.fit >= least else []
        return " ".join(map(self.view.last_seen, people))

    def which(self, phrase: Words, nouns: Sequence[Noun], joiner: Words = ()) -> Unclear:
        shown = nouns[:_MOST_OPTIONS]
        options = [
            Option(
                noun.name, replaced(self.words, phrase, (*joiner, *words_of(written(self.scope, noun.name))))
            )
            for noun in shown
        ]
        asking = "Who" if all(noun.kind in PEOPLE for noun in shown) else "Which"
        return Unclear(f"{asking} do you mean: {listing([n.called for n in shown], 'or')}?", options=options)

    def what(self) -> Unclear:
        return Unclear(f"What do you want to {self.doing}?", unfinished=self.verb.phrase)

    def absent(self, phrase: Words) -> Unclear:
        """The same reply whether the thing is hidden, elsewhere or nowhere at all."""
        head = content(phrase)
        if head == ("someone",):
            return Unclear(
                "It is not clear who you mean." if self.scope.of("person") else "There is nobody else here."
            )
        if self.verb.sense in ("drop", "sell") and head:
            return Unclear(f"You are carrying no “{quoted(_named(phrase))}”{self._unless_shut_away()}.")
        if place := self.scope.find(phrase, ("place",)):
            return Unclear(f"You would have to go to {place.nouns[0].called} for that.")
        if self.scope.vocabulary.dark:
            unless = self._unless_shut_away()
            return Unclear(
                f"It is too dark to find {'it' if unless else 'anything but what you carry'}{unless}."
            )
        scene = self.view.view["scene"]
        described = (*AMBIENT, *words_of(scene["description"]))
        if head and any(akin(head[-1], word) for word in described):
            if self.verb.sense in ("look", "read", "touch"):
                return Unclear(f"There is nothing more to notice about the {quoted(head[-1:])}.")
            return Unclear(f"You decide to leave the {quoted(head[-1:])} be.")
        return self.clue(head) or Unclear(
            f"You see no “{quoted(_named(phrase))}” here{self._unless_shut_away()}."
        )

    def _unless_shut_away(self) -> str:
        """It is said whatever they hold, since the player may never have seen inside."""
        ours = (one for one in self.scope.of("held", "lying") if one.kind == "held" or one.packed)
        boxes = list(dict.fromkeys(one.called for one in ours if one.lid in ("closed", "locked")))
        if not boxes or self.verb.sense not in _WITH_A_THING:
            return ""
        return f", unless it is in {listing(boxes[:_MOST_OPTIONS], 'or')}, which you would have to open"

    def clue(self, phrase: Words) -> Unclear | None:
        """The reply, if the phrase is about one of the scene's clues."""
        for clue in self.view.view["scene"]["clues"]:
            if any(
                akin(one, word) for one in content(phrase) for word in words_of(clue) if word not in VAGUE
            ):
                return Unclear(f"{clue} You would have to search to find out more.", final=True)
        return None


def _named(phrase: Words) -> Words:
    """The thing alone, to repeat: "cup of tea" from "a cup of tea on the table"."""
    head = content(phrase)
    if not head:
        return phrase
    thing = cut(phrase[phrase.index(head[0]) :], *(PREPOSITIONS - {"of"}))[0]
    return thing[: len(thing) - thing[::-1].index(content(thing)[-1])]


Readers = dict[Callable[[Clause], Meaning], str]
"""Each function that reads a clause, and the senses in `verbs` that it reads."""
PlanReaders = dict[Callable[[Clause], Meaning | None], str]
"""The same for plans. None leaves the clause to its ordinary reader."""
