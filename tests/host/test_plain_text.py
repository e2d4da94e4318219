"""Names and replies reach the terminal, the page and the Markdown export as text."""

import json

import pytest

from journeys import MILL, Page, Scripted
from lanternfall.host.console import StoryConsole

CLEAR = "\x1b]0;owned\x07\x1b[2J\x9b"
NAMES = ["**Star** Map", "M*A*S*H Tape", "__init__ Scroll", "Note a<b", "`Tick` Box", "Salt &amp; Pepper"]


def world_with(name):
    return {"title": "Shed", "items": [{"name": name}], "locations": [{"name": "Shed", "items": [name]}]}


def in_the_terminal(passage, capsys):
    StoryConsole().passage({**passage, "chips": []})
    return capsys.readouterr().out


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_shown_as_it_was_written(name, capsys):
    page = Page().begin(world_with(name))
    page.press({"do": "take", "item": name})
    assert f"You take the {name}." in in_the_terminal(page.last, capsys)
    assert name.replace("&", "&amp;").replace("<", "&lt;") in page.last["html"]


def test_a_models_emphasis_still_works_beside_such_a_name():
    page = Page(Scripted()).begin(world_with("M*A*S*H Tape"))
    page.teller.script("narrate", "The M*A*S*H Tape is *warm*.")
    page.act("look")
    assert "M*A*S*H Tape" in page.last["html"]
    assert "<em>warm</em>" in page.last["html"]


@pytest.mark.parametrize(
    ("reply", "shown"),
    [
        ("She writes `a<b` and <sighs>.", "She writes a<b and <sighs>."),
        ("Dusk.\n\n    If a<b, she **runs**.", "If a<b, she runs."),
        (f"Quiet{CLEAR}.", "Quiet]0;owned[2J."),
    ],
)
def test_the_terminal_reads_a_reply_as_the_page_does(reply, shown, capsys):
    page = Page(Scripted()).begin()
    page.teller.script("narrate", reply)
    page.act("look")
    assert shown in in_the_terminal(page.last, capsys)


def test_the_markdown_export_has_no_control_codes():
    page = Page(Scripted()).begin()
    page.teller.script("narrate", f"Quiet{CLEAR}.")
    page.act(f"look{CLEAR}")
    page.do("rename", name=f"Mine{CLEAR}")
    page.do("export_story")
    assert "Quiet" in page.file.decode()
    assert not {"\x1b", "\x07", "\x9b"} & set(page.file.decode())


def test_check_prints_no_control_codes(lanternfall, tmp_path):
    (tmp_path / "mill.json").write_text(json.dumps(MILL | {"title": f"Mill{CLEAR}"}))
    done = lanternfall("check", "mill.json")
    assert "Mill" in done.stdout
    assert not {"\x1b", "\x07", "\x9b"} & set(done.stdout)
