"""From typed text to commands: splits the input into clauses and reads each in turn."""

from dataclasses import dataclass, field
from typing import Final

from lanternfall.journey.commands import (
    Act,
    Attack,
    Buy,
    Command,
    Flee,
    Look,
    Plan,
    Search,
    Sell,
    Talk,
    Travel,
)
from lanternfall.storytellers.builtin import (
    authored,
    company,
    grammar,
    in_vain,
    obstacles,
    questions,
    quests,
    table_talk,
    targeting,
)
from lanternfall.storytellers.builtin.advice import ideas
from lanternfall.storytellers.builtin.authored import Grade
from lanternfall.storytellers.builtin.clause import Unclear
from lanternfall.storytellers.builtin.exact_names import kept_whole
from lanternfall.storytellers.builtin.lexicon import AGAIN, NO
from lanternfall.storytellers.builtin.parser_memory import ParserMemory
from lanternfall.storytellers.builtin.parser_view import ParserView
from lanternfall.storytellers.builtin.scope import IN_SIGHT, PEOPLE, Fit
from lanternfall.storytellers.builtin.sentences import breaks, first_clause, trimmed
from lanternfall.storytellers.builtin.verbs import leading_verb
from lanternfall.storytellers.builtin.words import COMMA, STOP, Word, Words, bare, prepared, split
from lanternfall.storytellers.roles import Intent, TurnContext
from lanternfall.views.player.nouns import Phrasing
from lanternfall.world import limits

_MOST_CLAUSES: Final = 12
_MOST_WORDS: Final = 160
_JOINS: Final = ("and", "then", COMMA, STOP)
TOO_MUCH: Final = "That is as much as you can do at once."
READ_AS: Final = "(Read as "
"""The start of a reply's first paragraph, if that says how the line was read."""
YOU_ARE_AT: Final = "You are at **"
"""The start of one that names the place, which its description need not."""
_LONGEST_RANKED: Final = 400
_AND_CONTENTS: Final = ("and", "everything", "in", "it")
_CHATTY: Final = ("i", "we", "wait", "look", "listen")


def interpret(context: TurnContext) -> Intent:
    """The best reading of the input: commands, a reply, or the commands before a clause that failed."""
    reader = _LineReader(context)
    reader.read()
    if not reader.is_sure:
        reader.reconsider()
    reader.name_the_place()
    reader.remember()
    return Intent(reader.commands, "\n\n".join(reader.replies), reader.problem is None)


def exact(context: TurnContext) -> Intent | None:
    """The commands, if every word of the input is accounted for without guessing."""
    reader = _LineReader(context, strict=True)
    reader.read()
    if reader.guessed or reader.rehearsed or reader.replies or not reader.commands:
        return None
    reader.remember()
    return Intent(reader.commands)


def _attacks(commands: list[Command]) -> int:
    return sum(isinstance(command, Attack) for command in commands)


@dataclass
class _LineReader:
    context: TurnContext
    strict: bool = False
    """Whether to stop at the first guess."""
    commands: list[Command] = field(default_factory=list)
    replies: list[str] = field(default_factory=list)
    guessed: bool = False
    rehearsed: bool = False
    """Whether a clause was read as if a move or a search before it had gone as the rules alone say."""
    problem: Unclear | None = None
    text: str = ""
    """What the words that are being read were cut from."""
    line: str = ""
    """The whole of what is read, unless that is a button's label, an answer or a reply."""
    ability: Phrasing | None = None
    """An aimed action whose name began a clause. No reading may turn that into a plain attack."""

    def __post_init__(self) -> None:
        self.view = ParserView(self.context.game)
        self.earlier = ParserMemory.of(self.context)
        self.memory = self._recalled()

    def read(self) -> None:
        text = self.context.input[: limits.PLAYER_INPUT]
        words = self._words_in(text)
        again = trimmed(bare(words)) in AGAIN or bare(words) in AGAIN
        if again and not authored.labelled(self.view.scope, text):
            text = self.memory.line = self._last_line()
            words, self.guessed = self._words_in(text), True
            if not text:
                self.replies.append(f"You have done nothing yet to do again. {ideas(self.view)}")
                return
        if (button := authored.labelled(self.view.scope, text)) and not button.aimed:
            self.commands.append(Act(action=button.key))
            self.memory.note([noun for noun in (self.view.scope.by_handle(button.about),) if noun])
        elif not bare(words):
            self.replies.append(f"You pause to consider. {ideas(self.view)}")
        elif said := table_talk.reply(self.view, text):
            self.replies.append(said)
        elif bare(words) in NO and (self.earlier.options or self.earlier.unfinished):
            self.replies.append("You let it be.")
        else:
            self.line, answer = self.text, words if again else self._as_answer(words)
            self._read_clauses(answer)
            if answer != words and not self.problem:
                self.line = ""

    @property
    def is_sure(self) -> bool:
        """Whether the grammar's reading needs no second opinion."""
        words = bare(split(self.line))
        if not words or len(self.line) > _LONGEST_RANKED or TOO_MUCH in self.replies:
            return True
        if self.problem and self.problem.conclusive:
            return True
        if self.problem and self.problem.options and self.problem.reply.startswith(("Which", "Who")):
            return len(words) < 7
        if self.guessed or self.rehearsed or self.problem:
            return False
        if (
            self.commands
            and all(isinstance(command, Act) for command in self.commands)
            and "?" not in self.line
        ):
            return True
        is_loose = len(words) > 4 and any(isinstance(command, Search | Talk) for command in self.commands)
        is_chatty = len(self.commands) > 1 and words[0] in _CHATTY
        is_loose |= any(isinstance(one, Search) and self._is_vague(one) for one in self.commands)
        is_loose |= not self.commands and questions.answer(self.view, words) is None
        return not (is_loose or is_chatty or (self.commands and "?" in self.line))

    def _is_vague(self, search: Search) -> bool:
        found = self.view.scope.find(split(search.where), IN_SIGHT)
        return bool(search.where) and (found.guessed or found.fit < Fit.HEAD)

    def reconsider(self) -> None:
        """Ranks what is possible against the line, and takes that reading where it is the better."""
        from lanternfall.storytellers.builtin.ranking import reading

        view, memory = ParserView(self.context.game), self._recalled()
        second = reading.read(view, self.line, memory)
        if not second.is_better_than(self.commands, self.problem):
            return
        is_plain = self.rehearsed and not (self.guessed or self.problem or "?" in self.line)
        if is_plain and second.is_in_doubt and second.commands == self.commands[:-1]:
            return  # "Go up, then give her the deed" needs no more asking than its last clause alone.
        if self.ability and _attacks(second.commands) > _attacks(self.commands):
            if self.problem:
                self.replies.remove(self.problem.reply)
                self._ask(targeting.in_doubt(self.ability, self.ability.targets), ())
            return
        self.memory, self.commands, self.problem = memory, second.commands, None
        if view.puzzles:
            from lanternfall.storytellers.builtin import guessing

            self.commands = guessing.supplied(view, self.commands, self.line)
        steps = ", then ".join(f"*{label}*" for label in second.labels)
        self.replies = [f"{READ_AS}{steps}.)"] * bool(steps) + second.replies
        if second.problem:
            self._ask(second.problem, ())

    def name_the_place(self) -> None:
        if self.commands == [Look()] and questions.WHERE_AM_I.search(" ".join(bare(split(self.line)))):
            names = [f"{YOU_ARE_AT}{here.called}**." for here in self.view.scope.of("here")]
            self.replies = names + [reply for reply in self.replies if not reply.startswith(READ_AS)]

    def _recalled(self) -> ParserMemory:
        """What pronouns stand for as the line begins."""
        return ParserMemory(
            things=self.earlier.things, person=self.earlier.person, latest=self.earlier.latest
        )

    def remember(self) -> None:
        """The turn is noted only when something needs it, so that memory seldom changes."""
        if self.memory.line or self.memory.options or self.memory.unfinished:
            self.memory.turn = self.context.number
        self.memory.keep(self.context)

    def _words_in(self, text: str) -> Words:
        self.text = prepared(kept_whole(self.view.scope, text))
        return split(self.text)

    def _last_line(self) -> str:
        history = self.context.history
        return (self.earlier.line or (history[-1].input if history else ""))[: limits.PLAYER_INPUT]

    def _as_answer(self, words: Words) -> Words:
        settled = self.earlier.completed(words, self.view.scope)
        if settled is None or questions.answer(self.view, words) is not None:
            return words
        self.guessed = True
        self.memory.line = " ".join(settled)
        return settled

    def _read_clauses(self, words: Words) -> None:
        dropped, words = len(words) > _MOST_WORDS, words[:_MOST_WORDS]
        self.guessed |= dropped
        latest: list[Command] = []
        for _ in range(_MOST_CLAUSES):
            if latest:
                # A model may bar the way or judge the search, and then the rehearsal would be wrong.
                self.rehearsed |= any(isinstance(command, Travel | Flee | Search) for command in latest)
                self.view = ParserView(self.context.game).after(self.commands)
                if isinstance(words[0], Word):  # Other names may have come into view.
                    words = self._words_in(self.text[words[0].at :])[: len(words)]
            if self.strict and (self.guessed or self.rehearsed):
                return
            whole, (clause, words) = words, self._next_clause(words)
            try:
                if responded := self._respond(whole, clause, words):
                    latest, words = responded
                else:
                    latest = self._read_clause(clause)
            except Unclear as problem:
                if tried := in_vain.replaced_try(self.view, clause, problem):
                    self.commands.append(tried)
                    self.guessed = True
                else:
                    self._ask(problem, words)
                return
            words = self._beyond_the_aim(latest, words)
            room = limits.COMMANDS_A_TURN - len(self.commands)
            self.commands += latest[:room]
            if len(latest) > room or (dropped and not words):
                break
            if not words:
                return
        self.replies.append(TOO_MUCH)

    def _respond(self, whole: Words, clause: Words, rest: Words) -> tuple[list[Command], Words] | None:
        """A guess or a reply, and what is left of the line after it."""
        if not (self.view.puzzles or self.view.in_conversation):
            return None
        from lanternfall.storytellers.builtin import responding

        later: list[Words] = []
        unread = rest
        while unread and len(later) < _MOST_CLAUSES:
            following, unread = self._next_clause(unread)
            later.append(following)
        line, self.line = self.line, ""  # Nor is there a second opinion if it asks which reply is meant.
        found = responding.read(self.view, whole, clause, later)
        if found is None:
            self.line = line
            return None
        response, took_all = found
        self.guessed |= response.guessed
        self.memory.note(responding.addressed(self.view, response))
        return [response.command], () if took_all else rest

    def _beyond_the_aim(self, latest: list[Command], words: Words) -> Words:
        """What is left once a clause that only says what the last one was for has been read into it.

        "Bribe him and walk on" is one walk, and "offer six for the rope and buy it" is one rope.
        """
        if not (words and latest):
            return words
        clause, rest = self._next_clause(words)
        clause, last = trimmed(clause) or clause, latest[-1]
        if isinstance(last, Buy | Sell):
            verb = leading_verb(clause)
            return rest if verb and verb.sense == last.do and verb.rest in ((), ("it",)) else words
        if not isinstance(last, Plan):
            return words
        latest[-1] = plan = obstacles.aimed_by(self.view, last, clause)
        return rest if obstacles.only_goes_on(self.view.scope, plan, clause) else words

    def _next_clause(self, words: Words) -> tuple[Words, Words]:
        """The first clause, and what is left after the words that join it to the next."""
        end = self._clause_end(words)
        clause, rest = words[:end], words[end:]
        while rest and rest[0] in _JOINS:
            rest = rest[1:]
        if not trimmed(rest) and rest != ("i",):
            rest = ()
        if rest and not trimmed(clause) and clause != ("i",):
            return self._next_clause(rest)
        # "Take and light the lamp": a lone verb shares the object of the next.
        lone, following = leading_verb(trimmed(clause)), leading_verb(rest[: breaks(rest)[0]])
        if lone and following and not lone.rest and lone.sense in ("take", "buy", "open", "read", "equip"):
            clause += following.rest
        return clause, rest

    def _clause_end(self, words: Words) -> int:
        scope = self.view.scope
        end = first_clause(words, lambda following: grammar.starts_clause(scope, following))
        # An action's own phrase may hold an "and": "Lift the latch and go in".
        for later in reversed([at for at in breaks(words) if end < at <= 24][:3]):
            found = authored.matches(scope, trimmed(words[:later]))
            if found and found[0].grade >= Grade.FULL and found[0].exact:
                return later
            if quests.given_up(self.view, trimmed(words[:later])):
                return later
        # "Mara, tell me about the mill" is all speech.
        addressed = words[end : end + 1] == (COMMA,) and scope.find(words[:end], PEOPLE).fit >= Fit.HEAD
        addressed |= words[1:2] == (COMMA,) and words[0] in company.EVERYBODY
        if addressed or grammar.is_remark(scope, words):
            return next((at for at in breaks(words) if words[at : at + 1] == (STOP,)), len(words))
        return end

    def _read_clause(self, clause: Words) -> list[Command]:
        named = self._into_it(clause) or self.memory.with_names(clause, self.view.scope)
        if named != clause and self._is_set_phrase(clause):
            named = clause
        # After a model's turn, what a pronoun stood for in an earlier one may be out of date.
        self.guessed |= named != clause and not self.commands
        ability = targeting.opening(self.view.scope, trimmed(named))[0]
        self.ability = ability or self.ability
        reading = grammar.read(self.view, named, self.memory.person)
        if ability and isinstance(reading.meaning, list) and _attacks(reading.meaning):
            raise targeting.in_doubt(ability, ability.targets)
        self.guessed |= reading.guessed
        self.memory.note(reading.mentioned)
        if isinstance(reading.meaning, str):
            self.replies.append(reading.meaning)
            return []
        return reading.meaning

    def _into_it(self, clause: Words) -> Words:
        """ "Look inside" with its object, if what was last mentioned is a container."""
        verb = leading_verb(clause) if len(clause) == 2 and clause[1] in ("in", "inside") else None
        if verb is None or verb.sense not in ("look", "search"):
            return ()
        named = self.memory.with_names((*clause, "it"), self.view.scope)
        return named if any(one.holds for one in self.view.scope.find(named[2:], IN_SIGHT).nouns) else ()

    def _is_set_phrase(self, clause: Words) -> bool:
        """Whether the clause's pronoun belongs there: "what time is it", or an author's "Wake her"."""
        if any(clause[at : at + len(_AND_CONTENTS)] == _AND_CONTENTS for at in range(2, len(clause))):
            return True
        if questions.answer(self.view, clause) is not None or quests.given_up(self.view, trimmed(clause)):
            return True
        found = authored.matches(self.view.scope, trimmed(clause)) if len(clause) < 24 else []
        return len(found) == 1 and found[0].grade >= Grade.FULL

    def _ask(self, problem: Unclear, unread: Words) -> None:
        self.problem = problem
        self.replies.append(problem.reply)
        self.memory.note(problem.mentioned)
        later = ("then", *unread) if unread else ()
        self.memory.options = [(option.name, " ".join((*option.words, *later))) for option in problem.options]
        self.memory.unfinished = " ".join(problem.unfinished)
