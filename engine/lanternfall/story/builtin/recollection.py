"""What the parser carries from turn to turn: pronouns, an open question, and what "again" repeats.

Things are kept by name and clauses as words, so nothing here can outlive or outrun the player's view.
"""

from typing import Final, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from lanternfall.story.builtin.lexicon import ARTICLES, ORDINALS, YES, word_set
from lanternfall.story.builtin.scope import ANYTHING, PEOPLE, Fit, Scope
from lanternfall.story.builtin.verbs import leading_verb
from lanternfall.story.builtin.words import QUOTE, Words, akin, bare, content, is_slip, words_of
from lanternfall.story.teller import Moment
from lanternfall.views.nouns import Noun

KEY: Final = "parser"
_SOCIAL: Final = word_set("talk greet ask tell say attack pay")
_FILLER: Final = word_set("one ones i mean meant please")


class Recollection(BaseModel):
    model_config = ConfigDict(defer_build=True)

    things: list[str] = Field(default_factory=list)
    """What "them" stands for. The last is "it"."""
    person: str = ""
    latest: str = ""
    """The thing or person that was mentioned last."""
    turn: int = -1
    """When the rest was written. It holds for the next turn only."""
    line: str = ""
    """What that turn's input came to, if not just what was typed."""
    options: list[tuple[str, str]] = Field(default_factory=list)
    """The possible answers to an open question: a name, and the words to read if it is chosen."""
    unfinished: str = ""

    @classmethod
    def of(cls, moment: Moment) -> Self:
        """A journey may be a stranger's, so memory that does not fit is forgotten."""
        try:
            kept = cls.model_validate(moment.memory.get(KEY, {}))
        except ValidationError:
            return cls()
        if kept.turn != moment.number - 1:
            return cls(things=kept.things, person=kept.person, latest=kept.latest)
        return kept

    def keep(self, moment: Moment) -> None:
        asks = self.line or self.options or self.unfinished
        self.turn = moment.number if asks else -1
        moment.memory[KEY] = self.model_dump(mode="json", exclude_defaults=True)

    def note(self, nouns: list[Noun]) -> None:
        things = list(dict.fromkeys(noun.name for noun in nouns if noun.kind not in PEOPLE))
        people = [noun.name for noun in nouns if noun.kind in PEOPLE]
        self.things = things[:24] or self.things
        self.person = people[0] if people else self.person
        self.latest = (things or people or [self.latest])[0 if len(things) < 3 else -1]

    def with_names(self, words: Words, scope: Scope) -> Words:
        """The clause with its pronouns changed for what they stand for."""
        verb = leading_verb(words)
        social = verb is not None and verb.sense in _SOCIAL
        changed: list[str] = []
        for index, word in enumerate(words):
            following = words[index + 1 : index + 2]
            possessive = word == "her" and bool(content(following)) and following[0] not in _NOT_POSSESSED
            # In "ask her who did it", only the listener and what follows "about" refer to anything.
            spoken = social and index > 2 and words[index - 1] not in ("about", "to", "with", "for", "at")
            if QUOTE in changed or possessive or spoken or word in scope.noun_words:
                changed.append(word)
            elif word in ("him", "her") or (
                word == "them" and (words[index - 1] == "to" or (social and index < 3))
            ):
                changed += words_of(self._somebody(scope)) or ("someone",)
            elif word in ("them", "those", "these") and not content(following) and self.things:
                changed += ["all", *words_of(" and all ".join(self.things))]
            elif word == "it" or (word in ("that", "this", "there") and not following and index > 0):
                changed += words_of(self._something(scope, word)) or (word,)
            else:
                changed.append(word)
        return tuple(changed)

    def _somebody(self, scope: Scope) -> str:
        return self.person if any(noun.name == self.person for noun in scope.of(*PEOPLE)) else ""

    def _something(self, scope: Scope, pronoun: str) -> str:
        kinds = ("exit", "place") if pronoun == "there" else ANYTHING
        present = {noun.name: noun for noun in scope.of(*kinds)}
        latest = present.get(self.latest)
        # "It" may be a wolf, but it is not the miller.
        if latest and (latest.kind not in PEOPLE or latest.hostile or not self.things):
            return self.latest
        return self.things[-1] if self.things and pronoun != "there" else ""

    def completed(self, words: Words, scope: Scope) -> Words | None:
        """The clause that these words settle, if they answer the open question."""
        said = bare(words)
        if len(self.options) == 1 and said in YES:
            return tuple(self.options[0][1].split())
        if (chosen := self._chosen(said)) is not None:
            return tuple(chosen.split())
        is_command = leading_verb(said) is not None and scope.find(said, ANYTHING).fit < Fit.PART
        if self.unfinished and said and not is_command:
            return (*self.unfinished.split(), *words)
        return None

    def _chosen(self, said: Words) -> str | None:
        named = tuple(word for word in content(said) if word not in _FILLER)
        if not self.options or not named or len(named) > 12:
            return None
        fitting = [
            (name, line)
            for name, line in self.options
            if all(any(akin(one, word) or is_slip(one, word) for word in words_of(name)) for one in named)
        ]
        fitting = [option for option in fitting if content(words_of(option[0])) == named] or fitting
        if len(fitting) == 1 and (len(self.options) > 1 or leading_verb(said) is None):
            return fitting[0][1]
        if named in (("both",), ("all",)) and len(self.options) > 1:
            return " then ".join(line for _, line in self.options)
        place = ORDINALS.get(named[0], int(named[0]) - 1 if named[0] in tuple("123456") else None)
        if len(named) == 1 and place is not None and place < len(self.options):
            return self.options[place][1]
        return None


_NOT_POSSESSED: Final = ARTICLES | word_set(
    "what who where why when how if whether all everything one two three"
)
