"""What an author writes for themselves reaches no player."""

import json

import pytest

import command
from archives import read_archive
from journeys import CallFailed, Page
from lanternfall.world.reading.loading import load_world

NOTED = """
title: Noted # PRIVATE remark
author_notes: PRIVATE world
locations: {name: Quay, author_notes: PRIVATE place, actions: {name: Leap, check: {difficulty: 9}}}
dice: {system: d20, stop_for_rolls: true}
entities: {name: Ida, home: Quay, author_notes: PRIVATE person}
codex: {name: Tides, author_notes: PRIVATE entry}
player_items: Bell
items:
  name: Bell
  author_notes: PRIVATE item
  scripts:
    used: |
      # PRIVATE script, and isn't that "so"
      set_flag('ring #1')  # PRIVATE too
"""


def loaded(text=NOTED):
    return load_world({"world.yaml": text.encode(), "assets/plan.txt": b"PRIVATE file"})


def leaks(files):
    return [path for path, data in files.items() if b"PRIVATE" in data]


def test_an_exported_journey_holds_no_notes_and_plays_on():
    page = Page().begin(loaded())
    page.act("wait", "leap")
    assert page.pending
    assert leaks(read_archive(page.export())) == []
    copy = Page().take_in(page.export())
    copy.do("answer_roll", answer=None)
    copy.act("use the bell")
    assert "flag/ring #1" in copy.state["mark"]


def test_a_journey_is_offered_no_update_for_a_change_of_notes():
    page = Page().begin(loaded())
    here = page.screen["card"]["revision"]

    def differs(text):
        call = {"type": "compare_revisions", "revisions": [here, page.publish(loaded(text))]}
        return page.call(call)["differ"]

    assert not differs(NOTED.replace("PRIVATE", "OTHER"))
    assert differs(NOTED.replace("Ida", "Ada"))
    with pytest.raises(CallFailed, match="already in that version"):
        page.do("update_world", revision=page.publish(loaded(NOTED.replace("PRIVATE", "OTHER"))))


def test_the_terminal_saves_no_notes_and_offers_no_update_for_their_lack(tmp_path):
    (tmp_path / "world.yaml").write_text(NOTED)
    for turn in (1, 2):
        done = command.run("play", tmp_path, "--journey", tmp_path / "j", "--json", typed="wait\n")
        assert (json.loads(done.stdout)["turn"], done.stderr) == (turn, "")
    assert leaks(read_archive((tmp_path / "j").read_bytes())) == []
