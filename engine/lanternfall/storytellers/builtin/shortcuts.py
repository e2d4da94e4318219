"""Typed lines that no model need interpret, beyond those that the parser understands exactly."""

from copy import deepcopy
from dataclasses import replace
from typing import Final

from lanternfall.journey.commands import Act, Attempt
from lanternfall.storytellers.builtin import authored, parser, questions, table_talk
from lanternfall.storytellers.builtin.lexicon import MANNERS, word_set
from lanternfall.storytellers.builtin.parser_view import ParserView
from lanternfall.storytellers.builtin.sentences import trimmed
from lanternfall.storytellers.builtin.verbs import leading_verb
from lanternfall.storytellers.builtin.words import MARKS, QUOTE, Words, bare, split, words_of
from lanternfall.storytellers.roles import Intent, TurnContext

_LONGEST_LINE: Final = 400
_SPEAKING: Final = ("say", "greet", "sing")
_AROUND_SPEECH: Final = MANNERS | word_set("i we aloud out loud to myself ourselves nobody mutter murmur ask")
_MORE_TO_COME: Final = word_set("and then while as before after")
_LONGEST_UNQUOTED: Final = 3


def read(context: TurnContext) -> Intent | None:
    return parser.exact(context) or _guessed(context) or answered(context) or _spoken_to_nobody(context)


def _guessed(context: TurnContext) -> Intent | None:
    """A line that guesses at an answer is the engine's to judge, whatever else it does."""
    if not context.game.index.answers:
        return None
    memory = deepcopy(context.memory)
    commands = parser.interpret(replace(context, memory=memory)).commands
    guesses = [one.answer for one in commands if isinstance(one, Act) and one.answer]
    # Bare words that the parser was not sure of may be something to do, in a language that it does not know.
    if not guesses or words_of(guesses[0]) == words_of(context.input):
        return None
    context.memory.update(memory)
    return Intent(commands)


def answered(context: TurnContext) -> Intent | None:
    """The game's own answer, if the whole line is a question that it can answer or a word between friends."""
    if context.game.players and (said := table_talk.reply(ParserView(context.game), context.input)):
        return Intent(reply=said)
    words = split(context.input[:_LONGEST_LINE])
    if QUOTE in words or len(context.input) > _LONGEST_LINE:
        return None
    view = ParserView(context.game)
    asked = next((each for each in (words, trimmed(words)) if questions.is_on_record(view, each)), None)
    if asked is None:
        return None
    # An author's action of the same words comes first, as does an offer to help somebody.
    intent = parser.interpret(TurnContext(context.game, context.number, context.input))
    return intent if not intent.commands and intent.reply == questions.answer(view, asked) else None


def _spoken_to_nobody(context: TurnContext) -> Intent | None:
    words = split(context.input)
    if not _is_only_speech(words):
        return None
    view = ParserView(context.game)
    if view.puzzles or view.in_conversation:
        return None
    scope = view.scope
    if scope.of("person") or len(scope.of("member")) > 1:
        return None
    # A password or a call for the ferry is an action, in whatever words it is put.
    phrases = [words_of(phrase) for one in scope.vocabulary.phrasings for phrase in one.phrases]
    if any(map(_starts_speech, phrases)) or authored.matches(scope, bare(words)[:40]):
        return None
    return Intent([Attempt(quiet=False)])


def _is_only_speech(words: Words) -> bool:
    if QUOTE not in words:
        plain = trimmed(words)
        verb = leading_verb(plain)
        short = verb is not None and len(bare(verb.rest)) <= _LONGEST_UNQUOTED
        return (
            short
            and _starts_speech(plain)
            and _MORE_TO_COME.isdisjoint(plain)
            and MARKS.isdisjoint(plain[:-1])
        )
    outside, quoting = [], False
    for word in words:
        quoting ^= word == QUOTE
        if not quoting and word not in MARKS and word not in _AROUND_SPEECH:
            outside.append(word)
    return not quoting and all(_starts_speech((word,)) for word in outside)


def _starts_speech(words: Words) -> bool:
    verb = leading_verb(words)
    return verb is not None and verb.sense in _SPEAKING
