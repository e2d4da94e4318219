"""The terminal shows what is closed to the story, and a plan's stakes."""

import json

import pytest

from lanternfall.host.console import StoryConsole
from lanternfall.rules.dice.checks import RollWaiting
from support import Table, command

VAULT = """
title: Vault
dice: {system: 2d6}
items: [Key]
entities: {name: Ida, home: Yard}
locations: [{name: Yard, items: Key, exits: Vault}, {name: Vault, gate: {item: Key}}]
"""


def test_check_lists_what_is_closed_only_when_asked(lanternfall, tmp_path):
    (tmp_path / "vault.yaml").write_text(VAULT)
    assert (
        "Key (closed): The gate of Vault needs it." in lanternfall("check", "vault.yaml", "--closed").stdout
    )
    listed = json.loads(lanternfall("check", "vault.yaml", "--closed", "--json").stdout)["closed"]
    assert [(row["name"], row["status"]) for row in listed] == [
        ("Key", "closed"),
        ("Yard to Vault", "no_plan"),
    ]
    assert "closed" not in json.loads(lanternfall("check", "vault.yaml", "--json").stdout)


def test_the_card_states_both_stakes_and_the_passage_the_one_that_applied(capsys):
    with pytest.raises(RollWaiting) as waiting:
        Table(VAULT).play(command("plan", aim="sway", target="Ida"), stop=True)
    card = waiting.value.card
    StoryConsole().card(card)
    shown = capsys.readouterr().out
    assert "If you succeed: Ida is won over" in shown
    assert "If you fail: You lose" in shown
    failed = {**card["roll"], "dice": [1, 1], "total": 2}
    StoryConsole().passage({"arrival": None, "rolls": [failed], "text": "", "chips": [], "notices": []})
    shown = capsys.readouterr().out
    assert ("Ida thinks less of you" in shown, "won over" in shown) == (True, False)
