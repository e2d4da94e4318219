"""Seeded nonsense: the parser always answers, changes nothing itself, and gives no secret away."""

import random

import pytest

from lanternfall.storytellers.builtin.lexicon import DIRECTIONS, SMALL
from lanternfall.storytellers.builtin.parser import exact, interpret
from lanternfall.storytellers.builtin.verbs import SENSES
from lanternfall.storytellers.builtin.words import words_of
from lanternfall.world import limits
from typist import MILL, SECRETS, Typist

VERBS = [phrase for phrases in SENSES.values() for phrase in phrases.split(", ")]
NOUNS = [word for word in dict.fromkeys(words_of(MILL)) if word not in SECRETS]
GLUE = [
    *sorted(SMALL),
    *DIRECTIONS,
    "all",
    "except",
    "them",
    "him",
    "not",
    "until",
    "two",
    "half",
    "yes",
    "what",
]
JUNK = [
    '"',
    "'",
    ",",
    ".",
    "?",
    "0",
    "1e9",
    "9" * 40,
    "1,5",
    "25:99",
    "٣",
    "²",
    "\x00",
    "\ud800",
    "<b>",
    "🙂",
    "*",
]


def sentence(dice):
    pools = dice.choices([VERBS, NOUNS, GLUE, JUNK], weights=[1, 5, 5, 1], k=dice.randint(0, 7))
    return " ".join([dice.choice(VERBS if dice.random() < 0.8 else GLUE), *map(dice.choice, pools)])


@pytest.mark.parametrize("seed", range(4))
def test_random_sentences_get_commands_or_a_reply_with_no_secret_in_it(seed):
    dice, typist = random.Random(seed), Typist()
    before = typist.game.state.snapshot()
    for _ in range(100):
        line = sentence(dice)
        vouched = exact(typist.context(line))
        intent = interpret(typist.context(line))
        typist.history.append(typist.past(line))
        assert intent.commands or intent.reply, line
        assert vouched is None or vouched.commands, line
        assert "<" not in intent.reply, line
        assert not [word for word in SECRETS if word in intent.reply.casefold() and word not in line], line
    assert typist.game.state.snapshot() == before


@pytest.mark.parametrize(
    "piece",
    [
        "a",
        "take ",
        "take an apple and ",
        "n then s ",
        '"',
        "' ",
        ", ",
        "please ",
        "9",
        "灯",
        "say so ",
        "it ",
        "and ",
    ],
)
@pytest.mark.parametrize("opening", ["", "take ", "ask Mara about ", "search "])
def test_the_longest_input_gets_a_short_answer_and_a_bounded_turn(opening, piece):
    intent = interpret(Typist().context((opening + piece * limits.PLAYER_INPUT)[: limits.PLAYER_INPUT]))
    assert intent.commands or intent.reply
    assert len(intent.commands) <= limits.COMMANDS_A_TURN
    assert len(intent.reply) < 600


@pytest.mark.parametrize("verb", ["take", "x", "go to", "use", "drop", "ask about", "where is"])
@pytest.mark.parametrize("secret", ["zircon", "zircom", "amulet", "grotto", "xebec", "torc"])
def test_a_secret_thing_is_answered_for_just_as_one_that_does_not_exist(verb, secret):
    one, other = Typist(), Typist()
    done = one.type(f"{verb} {secret}"), one.reply
    nothing = other.type(f"{verb} wombat"), other.reply
    assert [text.replace(secret, "wombat") for text in done] == list(nothing)
