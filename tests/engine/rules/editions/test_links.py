"""Whatever a state names in its world is described, so that it is both checked and relinked."""

from dataclasses import fields, replace
from typing import Literal, get_args, get_origin

import pytest

from lanternfall.journey.records import Row
from lanternfall.journey.state import MarkKind, State, StateError
from lanternfall.rules.editions import links
from lanternfall.rules.editions.integrity import verify
from support import Table


def holds_text(annotation):
    return annotation is str or (
        get_origin(annotation) is not Literal and any(map(holds_text, get_args(annotation)))
    )


@pytest.mark.parametrize("table", State().tables, ids=lambda table: table.kind)
def test_every_field_that_holds_text_says_what_it_names(table):
    texts = {field.name for field in fields(table.record_type) if holds_text(field.type)}
    assert set(links.FIELDS[table.record_type]) == texts


def test_every_kind_of_mark_says_what_it_names():
    assert set(links.MARKS) == set(get_args(MarkKind))


def test_a_row_needs_its_owner_but_may_outlive_its_table():
    game = Table("title: Rows\nlocations: [Quay]").game
    row = game.state.rows.put(Row("row", 9, game.now.active, "long-gone"))
    verify(game)
    game.state.rows.put(replace(row, owner="nobody"))
    with pytest.raises(StateError, match="the owner 'nobody'"):
        verify(game)
