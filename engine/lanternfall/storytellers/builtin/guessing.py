"""Finds the guess in a line that answers a code, a riddle or a password. The rules then judge it.

A line is a frame around a core: "set the dials to | 417", "is it | a shadow | ?". Only words of the frame
are ever taken off, so a line that lists several guesses has them all in its core, and is wrong. The answer
is consulted only to choose between ways of cutting one line, since it may be made of such words itself.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Final

from lanternfall.journey.commands import Act, Command
from lanternfall.rules.plot.actions import Offered
from lanternfall.storytellers.builtin import authored, going, grammar, questions, talking
from lanternfall.storytellers.builtin.amounts import leading_number
from lanternfall.storytellers.builtin.authored import Grade
from lanternfall.storytellers.builtin.clause import Clause, Unclear
from lanternfall.storytellers.builtin.lexicon import (
    ASKING,
    EVERYTHING,
    MANNERS,
    ORDINALS,
    PREPOSITIONS,
    SMALL,
    phrase_list,
    word_set,
)
from lanternfall.storytellers.builtin.parser_view import ParserView
from lanternfall.storytellers.builtin.scope import ANYTHING, IN_SIGHT, Fit, among, naming
from lanternfall.storytellers.builtin.sentences import trimmed
from lanternfall.storytellers.builtin.verbs import Verb, leading_verb
from lanternfall.storytellers.builtin.words import (
    COMMA,
    MARKS,
    QUOTE,
    STOP,
    Words,
    akin,
    as_typed,
    bare,
    content,
    name_in,
    split,
    starts_with,
    words_of,
)
from lanternfall.world import limits
from lanternfall.world.answers import gives_away, is_code, is_right

_SAYING: Final = word_set(
    "say says said shout whisper yell answer reply respond call cry recite utter speak tell guess think "
    "believe reckon declare announce murmur mutter"
)
_ENTERING: Final = word_set(
    "enter type input key dial punch tap press try use set turn spin rotate put write spell give"
)
_FOR_AN_ANSWER: Final = word_set(
    "answer password passphrase passcode code combination number numbers word words riddle solution pin "
    "reponse antwort losung respuesta resposta risposta ответ пароль код 答案 答え 密码 暗号 合言葉"
)
_LINKING: Final = word_set("is be was its are cest est ist es sono это 是 は")
_HEDGES: Final = word_set(
    "i we you me him her them they thats must might could would should will can has have got maybe perhaps "
    "probably surely obviously definitely clearly course how what if please pls now ok okay so well um hmm "
    "oh ah aha let lets just next instead final secret magic right correct correctly read reads show "
    "know easy sure whether ask "
    "吗 嗎 吧 です ですか だ"
)
_FRAME: Final = SMALL | MANNERS | MARKS | _SAYING | _ENTERING | _FOR_AN_ANSWER | _LINKING | _HEDGES
_PROPOSALS: Final = phrase_list(
    "is it, is that, is the, it is, it was, it must be, it has to be, it could be, it might be, could it be, "
    "might it be, would it be, how about, what about, are you, you are, its, it a, it an, it the, that is"
)
_ONCE_MORE: Final = phrase_list(
    "what, pardon, sorry, come again, say again, say that again, repeat that, repeat the question, "
    "repeat the riddle, what was the question, what was the riddle, what is the question, what is the riddle"
)
_NOT_HEARD: Final = word_set("repeat again pardon huh eh question understand hear heard catch mean")
_AROUND_NOT_HEARD: Final = _FRAME | ASKING | word_set("not do did quite sorry beg one once more time back")
_FOR_HELP: Final = word_set("hint hints clue clues help")
_AFTERTHOUGHTS: Final = phrase_list("i think, i guess, i reckon, i believe")
_GLUED = re.compile("^(答案|答え|密码|暗号|合言葉)?(是|は)?(.+?)(吗|嗎|吧|ですか|です|だ)?$")
_JOINS: Final = frozenset({COMMA, STOP, "and", "then", "or"})
_BETWEEN_THINGS: Final = PREPOSITIONS | _JOINS | word_set("down away back out up")
_LONGEST_LINE: Final = 40
_LONGEST_GUESS: Final = 4
_LONGEST_UNASKED: Final = 2
"""In words that carry meaning. Anything longer that is said unasked is talk, unless it is the answer."""


@dataclass(frozen=True)
class Guess:
    command: Act
    right: bool
    certain: bool
    """Whether it could be meant as nothing else, not even as one of a conversation's replies."""
    single: bool
    """Whether its core is in one piece."""
    doubtful: bool
    """Whether it is only some words that mean nothing else here, which a model may yet understand."""


def read(view: ParserView, words: Words, *, asked: str = "") -> Guess | None:
    """`asked` is the key of an action to treat as having asked, in place of any that has."""
    if len(words) > _LONGEST_LINE:
        return None
    readings = [
        _GuessReading(view, one, words, asked=one.key == (asked or view.asked)) for one in view.puzzles
    ]
    meant = [one for one in readings if one.is_meant()] or [one for one in readings if one.is_untimely()]
    # A line that names one of them is not tried on the others.
    meant = [one for one in meant if one.named] or meant
    best = max(meant, key=lambda one: (one.right, one.asked, one.puzzle.available), default=None)
    return best.guess() if best else None


def asks_for(view: ParserView, words: Words) -> Act | None:
    """An action that the line sets about with no guess, as "turn the dials" does, or wants repeated."""
    if view.asked and _wants_it_again(bare(words)):
        return Act(action=view.asked, target=view.asked_target)
    offered = (one for one in view.puzzles if one.available and one.action.suggested)
    for puzzle in offered if 1 < len(words) <= _LONGEST_LINE else ():
        reading = _GuessReading(view, puzzle, words, asked=False)
        if not reading.core and reading.sets_about_it:
            try:
                grammar.read(view, words, "")
            except Unclear:
                return Act(action=puzzle.key)
    return None


def _wants_it_again(words: Words) -> bool:
    """No other word may stand in the line, or it could carry a guess that costs nothing."""
    rest = set(words) - _AROUND_NOT_HEARD
    return words in _ONCE_MORE or (bool(rest) and rest <= _NOT_HEARD)


def supplied(view: ParserView, commands: list[Command], line: str) -> list[Command]:
    """A model's reading of a line, with the guess that the line itself holds for the action that it chose."""
    for at, command in enumerate(commands):
        if isinstance(command, Act):
            there = view.after(commands[:at]) if at else view
            if puzzle := next((one for one in there.puzzles if one.key == command.action), None):
                reading = _GuessReading(there, puzzle, _offered_in(split(line), puzzle), asked=True)
                fits = reading.right or 0 < len(content(reading.core)) <= _LONGEST_GUESS
                return [*commands[:at], reading.guess().command if fits else command, *commands[at + 1 :]]
    return commands


def _offered_in(words: Words, puzzle: Offered) -> Words:
    """The one part of a long line that could be a guess: what is quoted, the number, or what is said."""
    if "or" in words or words.count(QUOTE) > 2:
        return ()
    if words.count(QUOTE) == 2:
        return words[words.index(QUOTE) : len(words) - words[::-1].index(QUOTE)][:_LONGEST_LINE]
    if all(map(is_code, puzzle.answers)):
        runs = [tuple(run) for digits, run in groupby(bare(words), is_code) if digits]
        return runs[0][:_LONGEST_LINE] if len(runs) == 1 else ()
    marks = [at for at, word in enumerate(words) if word in _SAYING or word in _LINKING]
    if marks and _JOINS.isdisjoint(words[marks[0] : marks[-1]]):
        return words[marks[-1] :][:_LONGEST_LINE]
    return words if len(content(words)) <= _LONGEST_GUESS else ()


def shows_an_answer(view: ParserView, text: str) -> bool:
    return gives_away(text, [*view.answers, *(answer for one in view.puzzles for answer in one.answers)])


def _in_digits(words: Words) -> str:
    """ "Four one seven" and "four hundred and seventeen" as 417. Empty unless it is all a number."""
    plain = bare(words)
    singly = [leading_number((word,))[0] for word in plain]
    if plain and all(one is not None and one.denominator == 1 and one < 10 for one in singly):
        return "".join(word if word.isdigit() else str(one) for word, one in zip(plain, singly, strict=True))
    whole, rest = leading_number(plain)
    return str(whole) if whole is not None and not rest and plain[0].isalpha() else ""


class _GuessReading:
    """One line as a guess at one action's answer."""

    def __init__(self, view: ParserView, puzzle: Offered, words: Words, *, asked: bool) -> None:
        self.view, self.puzzle, self.asked = view, puzzle, asked
        self.phrases = [words_of(text) for text in (puzzle.label, *puzzle.phrases) if words_of(text)]
        self.words = tuple(part for word in words for part in self._parts(word))
        self.plain = trimmed(self.words) or self.words
        self.lead = self._after_a_phrase()
        start, end = self.lead, len(self.words)
        while start < end and self._is_frame(self.words[start]):
            start += 1
        while start < end and self._is_frame(self.words[end - 1]):
            end -= 1
        self.start, self.end = start, end
        self.core, self.frame = self.words[start:end], (*self.words[:start], *self.words[end:])

    def _parts(self, word: str) -> Words:
        """Names are spelt out again, and a script without spaces is cut where a frame ends."""
        if name := name_in(word):
            return split(name)
        if word.isascii() or not (glued := _GLUED.match(word)):
            return (word,)
        for phrase in self.phrases:
            if word != phrase[0] and word.startswith(phrase[0]) and phrase[0][-1] >= "\u0e00":
                return (phrase[0], *self._parts(word.removeprefix(phrase[0])))
        return tuple(filter(None, glued.groups())) if glued[3] != word else (word,)

    def _after_a_phrase(self) -> int:
        """Where the line goes on, if it starts with one of the action's phrases word for word."""
        places = [at for at, word in enumerate(self.words) if word not in MARKS]
        length = starts_with(bare(self.words), self.phrases)
        return places[length - 1] + 1 if length else 0

    @cached_property
    def _own(self) -> frozenset[str]:
        """The words for what the action is done to, and for whoever could be spoken to about it."""
        scope = self.view.scope
        written = [word for phrase in self.phrases for word in content(phrase[1:]) if not is_code(word)]
        nouns = [noun for word in written for noun in scope.find((word,), IN_SIGHT).nouns[:1]]
        owner = scope.by_handle(self.puzzle.about)
        nouns += [owner] if owner else [*scope.of("person"), *scope.of("feature")] if self.asked else []
        return frozenset(written).union(*(naming(noun.name, noun.aliases).words for noun in nouns))

    @cached_property
    def _around(self) -> frozenset[str]:
        """An action of a place may be about any of its features, or be heard by anybody there."""
        nouns = () if self.puzzle.about else self.view.scope.of("person", "feature")
        return frozenset().union(*(naming(noun.name, noun.aliases).words for noun in nouns))

    @cached_property
    def _has_its_verb(self) -> bool:
        first, verb = "".join(self.plain[:1]), leading_verb(self.plain)
        written = [leading_verb(phrase) for phrase in self.phrases] if verb else []
        return any(akin(first, phrase[0]) for phrase in self.phrases) or any(
            verb and one and not set(verb.senses).isdisjoint(one.senses) for one in written
        )

    def _is_frame(self, word: str) -> bool:
        if word in _FRAME or among(word, self._own) or among(word, self._around):
            return True
        opening = self.words[: max(0, self.words.index(self.plain[0]))]
        is_verb = word is self.plain[0] and not self.lead and (self._has_its_verb or self._opens)
        return is_verb or any(word is one for one in opening)

    @property
    def _opens(self) -> bool:
        verb = leading_verb(self.plain)
        return verb is not None and verb.sense == "open" and "with" in self.plain

    def _cuts(self) -> Iterator[Words]:
        """The core, with more and more of the frame. With no core, whatever follows the first words."""
        if self.core:
            for start in range(self.start, max(self.lead, self.start - 6) - 1, -1):
                yield from (self.words[start:end] for end in range(self.end, len(self.words) + 1)[:7])
            return
        proposal = starts_with(self.words, _PROPOSALS)
        linked = [at + 1 for at, word in enumerate(self.words) if word in _LINKING or word in _SAYING]
        starts = [self.lead] if self.lead else [0, proposal, *linked[:2]]
        yield from (self.words[start:] for start in starts)

    @cached_property
    def _figures(self) -> str:
        """The core as a number. Single digits may stand apart: "the first to 4, and the second to 1"."""
        apart = tuple(
            word for word in self.core if word == "or" or not (word in ORDINALS or self._is_frame(word))
        )
        digits = _in_digits(apart)
        return _in_digits(self.core) or (digits if len(digits) == len(apart) else "")

    @property
    def sets_about_it(self) -> bool:
        written = {word for phrase in self.phrases for word in content(phrase[1:])}
        return self.plain[0] in _ENTERING | _SAYING and not written.isdisjoint(self.words)

    @cached_property
    def _winning(self) -> str:
        spelt = [self._figures, *map(as_typed, self._cuts())]
        return next((text for text in spelt if is_right(self.puzzle.answers, text)), "")

    @property
    def right(self) -> bool:
        return bool(self._winning)

    @property
    def named(self) -> bool:
        return bool(self.lead) or any(among(word, self._own) for word in self.frame if word not in _FRAME)

    @property
    def _is_number(self) -> bool:
        figures = [word for word in bare(self.core) if word not in _JOINS]
        return bool(self._figures) or (bool(figures) and all(map(is_code, figures)))

    @property
    def _is_said(self) -> bool:
        before = self.words[: self.start] if self.core else self.words
        starts = (0, *(at + 1 for at, word in enumerate(before) if word in (COMMA, "if", "whether")))
        proposed = any(starts_with(self.words[at:], _PROPOSALS) for at in starts)
        proposed = proposed or bool(starts_with(self.plain, _PROPOSALS))
        if self.core and bare(self.words[self.end :]) in _AFTERTHOUGHTS:
            proposed = proposed or not _is_a_command(self.view, self.words[: self.end])
        return bool(proposed or QUOTE in before or _SAYING.intersection(before)) or self._is_announced

    @property
    def _is_announced(self) -> bool:
        """As in "the password is"."""
        return not (_FOR_AN_ANSWER.isdisjoint(self.frame) or ASKING.intersection(self.words[:1]) - {"is"})

    @property
    def _is_a_question(self) -> bool:
        """To ask about a thing is no guess, though to ask whether it is that thing is one."""
        return self.plain[0] == "ask" and not self.lead and {"if", "whether"}.isdisjoint(self.words)

    def is_meant(self) -> bool:
        """Whatever would win with the right answer in it must lose with a wrong one, or guesses were free."""
        action = self.puzzle.action
        if not (self.words and (self.core or self.right)) or self._is_a_question:
            return False
        if self.asked and self.right:
            return True
        doing = self._has_its_verb or self._opens or self.plain[0] in _ENTERING
        aimed = bool(self.lead) or (self.named and (doing or self._is_said))
        # A wrong guess at what the player has to think of must not tell them that there is anything to guess.
        is_known = action.suggested or action.wrong or self.right
        if not (aimed or self.asked or (self.puzzle.available and is_known)):
            return False
        if self._is_number and any(map(is_code, self.puzzle.answers)):
            alone = self.asked or not self.view.in_conversation
            return aimed or doing or self._is_said or (alone and not leading_verb(self.plain))
        if all(map(is_code, self.puzzle.answers)) and not (self.asked and self._is_said):
            return False
        return self._is_a_word_for_it(aimed=aimed, doing=doing)

    def is_untimely(self) -> bool:
        """ "Enter 374", right or wrong, at a lock that says why it cannot be tried now."""
        puzzle = self.puzzle
        if puzzle.available or not (puzzle.action.suggested and puzzle.action.otherwise and self.core):
            return False
        return self.plain[0] in _ENTERING and self._is_number and any(map(is_code, puzzle.answers))

    def _is_a_word_for_it(self, *, aimed: bool, doing: bool) -> bool:
        scope, length = self.view.scope, len(content(self.core))
        if not self.right and (self._is_another_action() or self._asks_for_help):
            return False
        if self._is_said:
            if self.right or self.lead or self._is_announced:
                return True
            if self.asked or aimed:
                return length <= 2 * _LONGEST_GUESS and not _names_somebody(self.view, self.core)
            return length <= _LONGEST_UNASKED and not self._is_talk()
        if doing and self.start:
            # "Open the door with the key" and "enter the mill" are about those things.
            is_thing = self._names_things or going.is_heading(scope, self.core)
            bare_verb = self.plain[0] in _ENTERING or self.asked
            return (aimed or bare_verb) and (self.right or (not is_thing and length <= _LONGEST_GUESS))
        if self.asked:
            breaks = [at + 1 for at, word in enumerate(self.words[: self.start]) if word in MARKS]
            return length <= _LONGEST_GUESS and not _is_a_command(
                self.view, self.words[max(breaks, default=0) :]
            )
        wrong = self.puzzle.action.wrong
        is_free = self.right and not (wrong and wrong.effects)
        return is_free and not (_is_a_command(self.view, self.words) or scope.find(self.words, ANYTHING))

    @property
    def _names_things(self) -> bool:
        """Whether the core is a thing, or has one on either side of a link: "the gem in the sack"."""
        parts = [tuple(run) for links, run in groupby(self.core, _BETWEEN_THINGS.__contains__) if not links]
        return any(
            part[0] in EVERYTHING or self.view.scope.find(part, ANYTHING).fit >= Fit.HEAD
            for part in (self.core, *parts)
            if part
        ) or any(self.view.scope.find(leading_number(part)[1], ("held",)).fit >= Fit.HEAD for part in parts)

    @property
    def _asks_for_help(self) -> bool:
        return bool(content(self.core)) and _FOR_HELP.issuperset(content(self.core))

    def _is_another_action(self) -> bool:
        found = authored.matches(self.view.scope, self.plain)
        return any(one.grade >= Grade.FULL and one.exact for one in found) or (
            questions.answer(self.view, self.words) is not None
        )

    def _is_talk(self) -> bool:
        if talking.is_small_talk(self.core) or _names_somebody(self.view, self.core):
            return True
        try:
            return bool(
                talking.topic(Clause(self.core, Verb((), (), self.core), self.view, ""), self.core, None)
            )
        except Unclear:
            return True

    def guess(self) -> Guess:
        text = (self._winning or self._figures or as_typed(self.core))[: 2 * limits.NAME]
        certain = (
            self.right
            or bool(self.lead)
            or (self.asked and self._is_number and is_code(self.puzzle.answers[0]))
        )
        doubtful = not (certain or self._is_number or bare(self.frame)) and len(bare(self.core)) > 1
        command = Act(action=self.puzzle.key, answer=text)
        single = bool(self._figures) or _JOINS.isdisjoint(self.core)
        return Guess(command, self.right, certain, single, doubtful)


def _names_somebody(view: ParserView, core: Words) -> bool:
    """Whether it is said to somebody else."""
    ends = (core[core.index("to") :] if "to" in core else (), core[:1] if core[1:] else ())
    return any(view.scope.find(end, ("person",)).fit >= Fit.HEAD for end in ends if end)


def _is_a_command(view: ParserView, words: Words) -> bool:
    """A lone verb that lacks its object, as "light" does, is more likely a guess."""
    plain = trimmed(words) or words
    if questions.answer(view, plain) is not None or going.is_heading(view.scope, plain):
        return True
    verb = leading_verb(plain)
    if verb is None or bare(verb.rest):
        return verb is not None or plain[0] in ASKING or words[0] in ("i", "we")
    try:
        return not grammar.read(view, words, "").guessed
    except Unclear:
        return False
