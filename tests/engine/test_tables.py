"""A command, an event, a refusal, a test or an effect is listed in several tables, which must agree."""

import inspect
import re
from collections import Counter
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import get_args

import pytest

from lanternfall.journey import commands
from lanternfall.rules import dispatch, events
from lanternfall.rules.plot import conditions, effects
from lanternfall.storytellers.builtin import grammar, verbs
from lanternfall.storytellers.model import changes, growth_changes
from lanternfall.views.wording import refusals as refusal_words
from lanternfall.views.wording import reports
from lanternfall.world import conditions as tests
from lanternfall.world import effects as fx
from lanternfall.world.plot import CommandWord

CORRECTIONS = {"Amend", "Conclude", "Correct"}
"""Only the player's own buttons ask for these."""


def members(union):
    """The models of a tagged union."""
    return {get_args(one)[0] if get_args(one) else one for one in get_args(get_args(union)[0])}


def test_every_command_is_in_the_union_that_turns_store_and_in_the_dispatch_table():
    described = {
        model
        for model in vars(commands).values()
        if isinstance(model, type) and issubclass(model, commands.Order) and "do" in model.model_fields
    }
    assert described == members(commands.Command) == set(dispatch.COMMANDS)


def declared(wanted):
    return {kind.__name__ for kind, declaration in dispatch.COMMANDS.items() if wanted(declaration)}


def test_no_command_or_verb_is_declared_twice():
    every = [each for module in dispatch._MODULES for each in module.COMMANDS]
    words = [(verb.word, verb.offered) for each in every for verb in each.verbs]
    assert (len(every), len(words)) == (len(dispatch.COMMANDS), len(set(words)))


def test_rules_have_a_word_for_whatever_a_player_may_do():
    words = {word for it in dispatch.COMMANDS.values() if "player" in it.sources for word in it.own_words}
    assert words | {"timed", "stray"} == set(get_args(CommandWord)), "Add it to CommandWord in world/plot.py."
    assert declared(lambda it: not it.own_words) == {"BreakOff", "Hint", "PassTurn", *CORRECTIONS}


def test_a_model_has_a_verb_for_whatever_a_player_may_do():
    # A check and a plan are asked for beside another verb.
    assert declared(lambda it: "player" in it.sources and not it.verbs) == {
        "Check",
        "Plan",
        "Confront",  # It comes before an attack on somebody unlisted.
        *CORRECTIONS,
    }


def test_the_solver_tries_whatever_a_player_may_do_to_bring_an_ending_nearer():
    untried = declared(lambda it: "player" in it.sources and not it.moves)
    assert untried == {"Attempt", "Check", "Hint", "PassTurn", "Pay", "BreakOff"} | CORRECTIONS | {
        "Collect",
        "Confront",
        "Explore",
        "Instruct",  # An ending never needs what the story has made.
    }


def test_whatever_the_story_may_do_has_a_claim_unless_doing_it_twice_changes_nothing():
    # The story's time is the larger of two figures, and not their sum.
    assert declared(lambda it: "story" in it.sources and not it.claim) == {
        "Arrive",
        "Attempt",
        "Depart",
        "Wait",
        *("HearOf", "Leave", "Confront", "Stock", "Undertake", "Conclude", "Learn"),
    }


def test_a_model_can_record_whatever_only_the_story_may_do():
    recordable = set(
        re.findall(r"\bc\.(\w+)\(", inspect.getsource(changes) + inspect.getsource(growth_changes))
    )
    assert declared(lambda it: "player" not in it.sources) <= recordable


def test_every_event_is_worded_but_those_that_only_the_rules_hear():
    assert set(events.Event.__subclasses__()) - set(reports._WORDERS) == {events.Left}


def test_every_reason_for_a_refusal_is_worded():
    assert set(get_args(commands.Reason)) == set(refusal_words._REASONS)


def test_every_sense_that_has_a_reader_has_verbs():
    assert set(grammar._READERS) - set(verbs.SENSES) == {"appraise"}  # It is asked as a question.


def test_every_test_has_a_key_a_place_in_the_union_and_a_rule():
    assert set(tests.TESTS.values()) == members(tests.Test) == set(conditions._TESTS)


def test_every_effect_has_a_key_a_place_in_the_union_and_a_rule():
    assert set(fx.EFFECTS.values()) == members(fx.Effect) == set(effects._EFFECTS)


@pytest.mark.parametrize(
    "name",
    [
        "world",
        "world.reading",
        "rules",
        "rules.growth",
        "views",
        "views.player",
        "play",
        "storytellers",
        "storytellers.builtin",
    ],
)
def test_the_docstring_of_a_large_package_maps_every_module_in_it(name):
    package = import_module(f"lanternfall.{name}")
    modules = {module.name for module in iter_modules(package.__path__)}
    assert modules - set(re.findall(r"\w+", package.__doc__)) == set()


def test_no_two_classes_of_the_engine_have_one_name():
    files = Path(commands.__file__).parents[1].rglob("*.py")
    names = Counter(
        name for file in files for name in re.findall(r"(?m)^class _?(\w+)", file.read_text("utf-8"))
    )
    assert [name for name, count in names.items() if count > 1] == []
