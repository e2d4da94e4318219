"""Storage that is full, shared or damaged, and journeys that are long."""

import json
import re

import pytest

from journeys import CallFailed, Page, Scripted
from lanternfall.journey import migrations
from lanternfall.play import story_changes, turn
from lanternfall.play.saves.turn_tree import WINDOW
from lanternfall.rules import resolution
from lanternfall.tasks import StoppedError


def test_a_turn_that_cannot_be_saved_stays_on_screen_and_can_be_exported():
    page = Page().begin()
    stored = page.store.dump()
    page.store.full = True
    page.act("take the key", "take the lamp")
    assert (page.saved, page.last["number"], page.store.dump()) == (False, 2, stored)
    assert Page().take_in(page.export()).state == page.state


def test_the_next_save_that_works_catches_up():
    page = Page()
    page.store.full = True
    page.begin().act("take the key")
    page.store.full = False
    page.act("take the lamp")
    page.store.site.clear()
    assert page.saved
    assert page.reload().screen == page.screen


def test_unsaved_turns_outlast_a_visit_to_another_journey():
    page = Page().begin()
    page.store.full = True
    page.act("take the key")
    page.journey = "two"
    page.begin()
    page.journey = "one"
    page.do("open", resume=True)
    assert page.last["input"] == "take the key"


@pytest.mark.fault(kind="two-tabs")
def test_a_tab_that_has_fallen_behind_overwrites_nothing_and_catches_up_when_opened_again():
    first = Page().begin()
    second = first.reload()
    second.act("take the key")
    stored = first.store.dump()
    first.act("take the lamp")
    assert (first.saved, first.store.dump()) == (False, stored)
    first.do("open", resume=True)
    assert first.screen == second.screen


def test_an_export_holds_what_another_tab_has_played_since():
    first = Page().begin()
    first.reload().act("take the key")
    assert Page().take_in(first.export()).last["input"] == "take the key"


def test_a_slow_answer_from_storage_does_not_put_the_journey_back():
    page = Page().begin()

    def overtaken(need):
        page.interrupt = lambda need: None
        stale = page.store.meet(need)
        page.act("take the key")
        return stale

    page.interrupt = overtaken
    page.do("open", resume=False)
    page.act("take the lamp")
    assert (page.saved, page.reload().last["number"]) == (True, 2)


def test_opening_a_journey_runs_no_rules(monkeypatch):
    page = Page().begin()
    page.act("take the key", "go to the loft")
    for module in (resolution, turn):
        monkeypatch.setattr(module, "resolve", None)
    monkeypatch.setattr(story_changes, "record", None)
    assert page.reload().state == page.state


@pytest.mark.parametrize("key", ["head", "turn/2", "outline/0"])
@pytest.mark.parametrize("damage", [None, "", '{"format":1', "[9,9,9]"])
def test_a_damaged_record_gives_a_clear_error_and_is_left_as_it_is(key, damage):
    page = Page().begin()
    page.act("take the key")
    page.store.records["one"][key] = damage
    stored = page.store.dump()
    with pytest.raises(CallFailed, match=r"damaged|storage") as failure:
        page.reload()
    assert (failure.value.kind, page.store.dump()) == ("refused", stored)


def test_records_of_an_older_format_are_migrated_as_they_are_read(monkeypatch):
    page = Page().begin()
    page.act("take the key")
    exported = page.export()

    def shout(kind, fields):
        return fields | {"input": fields.get("input", "").upper()} if kind == "turn" else fields

    monkeypatch.setattr(migrations, "JOURNEY_FORMAT", 3)
    monkeypatch.setitem(migrations.MIGRATIONS, 2, shout)
    page = page.reload()
    page.act("look")
    assert [p["input"] for p in page.reload().screen["passages"]] == [None, "TAKE THE KEY", "look"]
    assert Page().take_in(exported).last["input"] == "TAKE THE KEY"


def test_a_migration_meets_the_pending_turn_and_every_record_of_state(monkeypatch):
    teller = Scripted()
    page = Page(teller).begin()
    for number in range(33):
        page.press({"do": "drop" if number % 2 else "take", "item": "Key"})
    teller.script("narrate", StoppedError())
    page.press({"do": "take", "item": "Lamp"})
    exported = page.export()

    def doubled(kind, fields):
        return fields | {"quantity": 2 * fields.get("quantity", 1)} if kind == "copy" else fields

    monkeypatch.setattr(migrations, "JOURNEY_FORMAT", 3)
    monkeypatch.setitem(migrations.MIGRATIONS, 2, doubled)
    for opened in (page.reload(), Page(teller).take_in(exported)):
        opened.do("retry")
        assert [copy["quantity"] for copy in opened.reload().state["copy"].values()] == [2, 2]


@pytest.mark.parametrize("record", [{"resolved": 5}, {"resolved": {"patch": {"copy": []}}}])
def test_a_damaged_record_of_an_older_format_is_refused_and_does_not_break_its_migration(monkeypatch, record):
    monkeypatch.setattr(migrations, "JOURNEY_FORMAT", 2)
    monkeypatch.setitem(migrations.MIGRATIONS, 1, lambda _, fields: fields)
    with pytest.raises(migrations.JourneyError, match="a turn record is not in format 1"):
        migrations.migrate("turn", {"format": 1, **record})


def test_every_older_format_has_a_migration():
    assert sorted(migrations.MIGRATIONS) == list(range(1, migrations.JOURNEY_FORMAT))


@pytest.fixture(scope="module")
def long():
    """A journey of 672 turns, and the bytes that each turn stored."""
    page = Page(Scripted()).begin()
    stored = []
    for number in range(672):
        page.press({"do": "drop" if number % 2 else "take", "item": "Key"})
        assert "load" not in [need["type"] for need in page.needs]
        stored.append(sum(len(json.dumps(need)) for need in page.needs))
    return page, stored


def test_a_late_turn_writes_no_more_than_an_early_one(long):
    _, stored = long
    assert sum(stored[-128:]) < 1.05 * sum(stored[32:160])


def test_a_long_journey_has_let_go_of_its_early_turns(long):
    page, _ = long
    page.do("earlier", turn=page.last["turn"] - WINDOW - 100)
    asked = {key.partition("/")[0] for need in page.needs for key in need["keys"]}
    assert asked == {"outline", "turn"}


def test_resuming_a_long_journey_reads_only_its_latest_turns(long):
    page, _ = long
    resumed = page.reload()
    assert sum(len(need["keys"]) for need in resumed.needs if need["type"] == "load") < 40
    assert (resumed.screen, resumed.state) == (page.screen, page.state)


def test_a_long_import_tells_its_progress_and_can_be_stopped(long):
    page = Page()
    page.interrupt = lambda need: {"type": "stopped"}
    with pytest.raises(CallFailed) as failure:
        page.take_in(long[0].export())
    assert re.fullmatch(r"Reading turn \d+ of 673…", page.needs[0]["reason"])
    assert (failure.value.kind, page.store.content) == ("stopped", {})


def test_older_passages_page_back_to_the_opening(long):
    page = long[0].reload()
    passages = page.screen["passages"]
    while passages[0]["number"]:
        passages = page.do("earlier", turn=passages[0]["parent"])["passages"] + passages
    assert [passage["number"] for passage in passages] == list(range(673))
