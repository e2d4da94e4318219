"""What the parser carries from turn to turn: pronouns, an open question, and what "again" repeats.

Things are kept by name and clauses as words, so nothing here can outlive or outrun the player's view.
"""

from collections.abc import Sequence
from typing import Final, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from lanternfall.journey.reports import Report
from lanternfall.storytellers.builtin.amounts import leading_number
from lanternfall.storytellers.builtin.exact_names import written
from lanternfall.storytellers.builtin.going import is_heading
from lanternfall.storytellers.builtin.lexicon import (
    ARTICLES,
    ASKING,
    ORDINALS,
    PREPOSITIONS,
    SMALL,
    YES,
    word_set,
)
from lanternfall.storytellers.builtin.scope import ANYTHING, PEOPLE, PLACES, Fit, Scope
from lanternfall.storytellers.builtin.sentences import trimmed
from lanternfall.storytellers.builtin.verbs import leading_verb
from lanternfall.storytellers.builtin.words import (
    MARKS,
    QUOTE,
    Words,
    akin,
    bare,
    content,
    is_slip,
    name_in,
    spelt_out,
    words_of,
)
from lanternfall.storytellers.roles import TurnContext
from lanternfall.views.player.nouns import Noun

KEY: Final = "parser"
_SOCIAL: Final = word_set("talk greet ask tell say attack pay bribe")
_HANDING: Final = word_set("give bribe sneak")
_AT_A_FOE: Final = word_set("attack hurt hinder snare soothe scare push tie")
_SETTING_ON: Final = word_set("attack fight kill hit")
_NOT_POSSESSED: Final = ARTICLES | word_set(
    "what who where why when how if whether all everything one two three"
)
_NO_THINGS: Final = ("here", "skill", "stat", "trait", "currency")
_MOVING: Final = word_set("go return enter leave climb descend sneak flee")
_LONGEST_ANSWER: Final = 6
_FILLER: Final = word_set("one ones i mean meant please")


class ParserMemory(BaseModel):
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
    def stored(cls, context: TurnContext) -> Self:
        """A journey may be a stranger's, so memory that does not fit is forgotten."""
        try:
            return cls.model_validate(context.memory.get(KEY, {}))
        except ValidationError:
            return cls()

    @classmethod
    def of(cls, context: TurnContext) -> Self:
        """What still holds from the turn before."""
        kept = cls.stored(context)
        if kept.turn != context.number - 1:
            return cls(things=kept.things, person=kept.person, latest=kept.latest)
        return kept

    def keep(self, context: TurnContext) -> None:
        context.memory[KEY] = self.model_dump(mode="json", exclude_defaults=True)

    def note(self, nouns: list[Noun]) -> None:
        things = list(dict.fromkeys(noun.name for noun in nouns if noun.kind not in (*PEOPLE, *_NO_THINGS)))
        people = [noun.name for noun in nouns if noun.kind in PEOPLE]
        self.things = things[:24] or self.things
        self.person = people[0] if people else self.person
        self.latest = (things or people or [self.latest])[0 if len(things) < 3 else -1]

    def with_names(self, words: Words, scope: Scope) -> Words:
        """The clause with its pronouns changed for what they stand for. Speech is left as it is."""
        verb = leading_verb(words)
        sense = verb.sense if verb else ""
        if not verb and "you" in words[:3]:
            return words
        changed: list[str] = []
        for index, word in enumerate(words):
            before, after = "".join(words[:index][-1:]), "".join(words[index + 1 : index + 2])
            # In "ask her who did it", only the listener and what follows "about" refer to anything.
            spoken = QUOTE in changed or (sense in _SOCIAL and index > 2 and before not in PREPOSITIONS)
            names = (
                "" if spoken or word in scope.noun_words else self._meant(scope, sense, before, word, after)
            )
            changed += words_of(names and written(scope, names)) or (word,)
        return tuple(changed)

    def _meant(self, scope: Scope, sense: str, before: str, word: str, after: str) -> str:
        """What one word stands for, if it is a pronoun here."""
        qualifies = bool(after) and after not in SMALL and after not in MARKS and after not in _NOT_POSSESSED
        qualifies &= not (sense in _HANDING and leading_number((after,))[0])  # "Slip her 3 pence".
        aimed_at = (sense in _AT_A_FOE and before != "with") or (sense == "throw" and before == "at")
        aimed_at |= before in _SETTING_ON  # "Polly, attack it".
        if aimed_at and (word in ("him", "them") or (word == "her" and not qualifies)):
            is_friend = any(noun.companion and noun.name == self.person for noun in scope.of("person"))
            if is_friend and (foes := self._foes(scope)):
                return foes[0]
        if word == "him" or (word == "her" and not qualifies):
            return self._somebody(scope) or "someone"
        if word == "them" and (before == "to" or sense in _SOCIAL) and before != "about":
            return self._somebody(scope) or "someone"
        if word == "it" and aimed_at and (foes := self._foes(scope)):
            return self.person if self.person in foes else foes[0]
        if word in ("them", "those", "these") and not qualifies:
            return " and ".join(f"all {written(scope, name)}" for name in self.things)
        if word == "it" and before not in ("do", "did", "done") and after not in ("is", "was"):
            return self._something(scope, going=sense in ("go", "enter"))
        if word in ("that", "this", "there") and before and not after:
            return self._something(scope, going=word == "there") if word != "there" or sense == "go" else ""
        return ""

    @staticmethod
    def _foes(scope: Scope) -> list[str]:
        return [noun.name for noun in scope.of("person") if noun.hostile]

    def _somebody(self, scope: Scope) -> str:
        if any(noun.name == self.person for noun in scope.of(*PEOPLE)):
            return self.person
        present = {noun.name for noun in scope.of("person")}
        return present.pop() if len(present) == 1 else ""

    def _something(self, scope: Scope, *, going: bool) -> str:
        """A place is "it" only for going to, and a creature only if hostile or if no thing has come up."""
        places = {noun.name for noun in scope.of(*PLACES)}
        latest = next((noun for noun in scope.of(*PEOPLE) if noun.name == self.latest), None)
        things = [name for name in self.things if going or name not in places]
        if latest and (latest.hostile or (not things and latest.called != latest.name)):
            return self.latest
        return self.latest if self.latest in things else "".join(things[-1:])

    def completed(self, words: Words, scope: Scope) -> Words | None:
        """The clause that these words settle, if they answer the open question."""
        said = bare(words)
        if len(self.options) == 1 and said in YES:
            return tuple(self.options[0][1].split())
        if (chosen := self._chosen(said)) is not None:
            return tuple(chosen.split())
        if not (self.unfinished and said):
            return None
        is_command = leading_verb(trimmed(said) or said) is not None or not ASKING.isdisjoint(said[:1])
        is_name = scope.find(said, ANYTHING).fit >= Fit.PART
        # Names aside, a direction completes a verb of moving, and nothing else does.
        heading = is_heading(scope, said) or said == ("back",)
        waiting = leading_verb(tuple(self.unfinished.split()))
        misfit = heading != (waiting is not None and waiting.sense in _MOVING)
        if is_name or not (is_command or misfit or len(said) > _LONGEST_ANSWER):
            return (*self.unfinished.split(), *words)
        return None

    def _chosen(self, said: Words) -> str | None:
        whole = "".join(map(name_in, said))
        exact = [line for name, line in self.options if (name == whole if whole else words_of(name) == said)]
        if len(exact) == 1 and len(self.options) > 1:
            return exact[0]
        named = tuple(word for word in content(spelt_out(said)) if word not in _FILLER)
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


def follow(context: TurnContext, reports: Sequence[Report], scope: Scope) -> None:
    """Lets "it" stand for what the turn has just turned up, or what a button has just handled."""
    money = {noun.name for noun in scope.of("currency")}
    things = [noun for noun in scope.of("held", "lying") if noun.name not in money]
    told = " ".join(report.chip for report in reports)
    memory = ParserMemory.stored(context)
    if new := [noun for noun in things if noun.name in told and noun.name not in memory.things]:
        memory.note(new)
        memory.keep(context)
