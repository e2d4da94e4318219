"""The solver waits when it must, and the Test Bench warns of mistakes in timing."""

import pytest

from lanternfall.authoring.bench.checks import examine
from lanternfall.authoring.bench.solver import solve
from support import revision_of
from typist import Typist

HARBOUR = """
title: The Harbour
items: [Ticket, Fuse]
locations:
  - {name: Quay, exits: [{to: Office, minutes: 20}, {to: Hill, minutes: 2 hours}]}
  - {name: Hill, exits: {to: Office, minutes: 2 hours}}
  - {name: Office, actions: [{name: Light the fuse, once: yes, effects: {set: lit}}]}
entities:
  - name: Clerk
    schedule: {"13:10": Office, "13:40": away}
    shop_hours: {after: "13:25", until: "13:30"}
    wares: Ticket
objectives:
  - {name: Sail, starts_open: yes, deadline: 6 hours, complete_when: [{has: Ticket}, {at: Quay}]}
rules:
  - {name: Shush, trigger: before, commands: talk, entity: Clerk, effects: {end: Thrown Out}}
endings:
  - {name: Sailed, when: {objective: Sail}}
  - {name: Left Behind, when: {objective: Sail, status: failed}}
  - {name: Fireworks, when: [{since: lit, at_least: 47}, {not: {since: lit, at_least: 49}}, {at: Quay}]}
  - Thrown Out
"""


def test_the_solver_keeps_appointments_meets_deadlines_and_provokes_rules():
    solving = solve(revision_of(HARBOUR), budget=3_000)
    with pytest.raises(StopIteration) as finished:  # noqa: PT012
        while True:
            next(solving)
    assert [verdict.status for verdict in finished.value.value] == ["solved"] * 4
    for verdict in finished.value.value:
        typist = Typist(HARBOUR)
        for line in verdict.lines:
            typist.type(line)
        assert typist.game.now.ending == verdict.ending.id


@pytest.mark.parametrize(
    ("written", "warning"),
    [
        ("rules: [{name: R, instead: yes}]", "replaces nothing"),
        ("rules: [{name: R, trigger: enter, commands: go}]", "are ignored"),
        ("rules: [{name: R, commands: go, except_for: go}]", "leaves out every command"),
        ("rules: [{name: R, trigger: before, instead: yes, text: Never.}]", "every command, for ever"),
        ("rules: [{name: R, trigger: before, instead: yes, commands: go}]", "without saying why"),
        ("rules: [{name: R, when: {since: lit, at_least: 5}}]", "sets the flag 'lit'"),
        ("rules: [{name: R, when: {after: 9 am, until: 9 am}}]", "the whole day"),
        ("entities: [{name: E, shop_hours: {after: 9 am}}]", "does not trade"),
        ("entities: [{name: E, schedule: {9 am: Hall}}]", "never moves"),
        ("entities: [{name: E, schedule: [{9 am: Hall}, {9 am: away}]}]", "the same time"),
    ],
)
def test_a_likely_mistake_is_pointed_out(written, warning):
    (problem,) = examine(revision_of(f"title: T\nlocations: [Hall]\n{written}").index)
    assert warning in problem.cause
