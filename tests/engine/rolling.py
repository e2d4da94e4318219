"""Short ways to roll at a `Table`, and to read what came of it."""

import pytest

from lanternfall.rules.dice.checks import RollWaiting
from support import command


def lines(roll):
    by_label = {line["label"]: line["amount"] for line in roll["lines"]}
    assert len(by_label) == len(roll["lines"])
    return by_label


def last_roll(table):
    return [report.roll for report in table.reports if report.roll][-1]


def rolled(table, *, answers=(), **check):
    table.do("check", answers=answers, **check)
    return last_roll(table)


def card_at(table, *commands, answers=()):
    """The card that these commands stop at, which must leave the game as it was."""
    before = table.game.state.snapshot()
    with pytest.raises(RollWaiting) as waiting:
        table.play(*commands, answers=answers, stop=True)
    assert table.game.state.snapshot() == before
    return waiting.value.card


def card_for(table, *, answers=(), **check):
    return card_at(table, command("check", **check), answers=answers)


def sheet(table):
    return next(one for one in table.view["sheet"]["characters"] if one["active"])


def named(rows, name):
    return next(row for row in rows if row["name"] == name)


def score(table, name):
    """A stat or a skill as the sheet prints it: "5 +2"."""
    row = named(sheet(table)["skills"] + sheet(table)["stats"], name)
    gear = sum(line["amount"] for line in row["gear"])
    return f"{row['value']} {gear:+}" if gear else str(row["value"])
