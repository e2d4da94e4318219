"""`.journey` files, `.world` files and the story as Markdown."""

import io
import json
import random
import zipfile

import pytest

from archives import read_archive
from journeys import MILL, CallFailed, Page, Scripted, unreachable
from lanternfall.world.reading.archive import write_archive

PICTURE = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'
PICTURED = MILL | {"cover": "assets/mill.svg"}


@pytest.fixture(scope="module")
def source():
    page = Page(Scripted()).begin(PICTURED, {"assets/mill.svg": PICTURE}, seed=5)
    page.act("take the key", "take the lamp")
    page.do("regenerate", turn=page.last["turn"])
    page.press({"do": "check", "skill": "Climb", "difficulty": "Easy"})
    page.teller.script("narrate", unreachable())
    page.act("go to the loft")
    return page


@pytest.fixture(scope="module")
def exported(source):
    return source.export()


def altered(exported, name, change):
    files = read_archive(exported)
    path = next(path for path in files if path.startswith(name))
    files[path] = change(files[path])
    return write_archive({path: data for path, data in files.items() if data is not None})


def with_turn(exported, index, **fields):
    def change(data):
        turns = [json.loads(line) for line in data.splitlines()]
        turns[index] |= fields
        return "\n".join(map(json.dumps, turns)).encode()

    return altered(exported, "turns", change)


def with_head(exported, **fields):
    return altered(exported, "journey", lambda data: json.dumps(json.loads(data) | fields).encode())


def test_an_export_opens_on_another_site_with_its_world_branches_and_pending_turn(source, exported):
    friend = Page().take_in(exported).reload()
    assert (friend.screen, friend.state) == (source.screen, source.state)
    assert friend.store.content[friend.screen["card"]["cover"]].startswith("data:image/svg+xml;")
    assert friend.export() == exported
    friend.do("retry")
    assert friend.screen["card"]["place"] == "Loft"


def test_a_journey_past_its_checkpoints_and_with_gaps_in_its_ids_imports_whole():
    page = Page().begin()
    page.act("look")
    page.do("delete_version", turn=page.last["turn"])
    page.act(*["take the key", "drop the key", "wait"] * 12)
    assert Page().take_in(page.export()).reload().state == page.state


def test_an_import_never_overwrites_another_journey(exported):
    page = Page().begin()
    stored = page.store.records["one"].copy()
    for importer in (page, Page(store=page.store)):
        with pytest.raises(CallFailed):
            importer.take_in(exported)
    Page(store=page.store, journey="two").take_in(exported)
    assert (page.store.records["one"], list(page.store.journeys)) == (stored, ["one", "two"])


def test_an_import_into_full_storage_says_so(exported):
    page = Page()
    page.store.full = True
    with pytest.raises(CallFailed, match="Storage is full"):
        page.take_in(exported)
    page.store.full = False
    assert page.take_in(exported).last["number"] == 3


def test_a_file_that_was_unpacked_opened_in_an_editor_and_zipped_again_imports(source, exported):
    files = read_archive(exported)
    for name in ("journey.json", "turns.jsonl"):
        files[name] = b"\xef\xbb\xbf" + files[name].replace(b"\n", b"\r\n")
    again = write_archive({f"Mill/{path}": data for path, data in files.items()} | {"__MACOSX/x": b""})
    assert Page().take_in(again).screen == source.screen


def escaping(_):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("../journey.json", "{}")
    return buffer.getvalue()


NOWHERE = {"patch": {"progress": {"now": {"seed": 1, "location": "moon"}}}}
RUSTY = {"patch": {"copy": {"#9": {"serial": 9, "item": "key", "holder": "yard", "rust": 1}}}}
NO_MILLER = {"patch": {"actor": {"miller": None}}}
GIFT = {"patch": {"copy": {"#99": {"serial": 99, "item": "key", "holder": "miller"}}}}
BAD_FILES = {
    "empty": (lambda _: b"", "is empty"),
    "text": (lambda _: b"Dear diary", "not a .journey file"),
    "another zip": (lambda _: write_archive({"a.txt": b"a"}), "not a .journey file"),
    "a world": (lambda _: write_archive({"world.json": b"{}"}), "a world, not a journey"),
    "cut short": (lambda file: file[: len(file) // 2], "cut short"),
    "escaping path": (escaping, "outside its folder"),
    "newer": (lambda file: with_head(file, format=2, more=1), "newer Lanternfall"),
    "newer turn": (lambda file: with_turn(file, 1, format=7), "newer Lanternfall"),
    "newer field": (lambda file: with_turn(file, 1, mood="grim"), "newer Lanternfall: .* 'mood'"),
    "newer command": (lambda file: with_turn(file, 1, commands=[{"do": "repair"}]), "newer Lanternfall"),
    "newer field of state": (lambda file: with_turn(file, 1, recorded=RUSTY), "rust: .* newer Lanternfall"),
    "no turns": (lambda file: altered(file, "turns", lambda _: None), "no turns.jsonl"),
    "half a turn": (lambda file: altered(file, "turns", lambda data: data[:-30]), "not complete JSON"),
    "deep": (lambda file: altered(file, "journey", lambda _: b"[" * 100_000), "more than 64 deep"),
    "lost head": (lambda file: with_head(file, turn=99), "stands at is missing"),
    "loop": (lambda file: with_turn(file, 1, parent=2), "is missing"),
    "repeated id": (lambda file: with_turn(file, 2, id=2), "repeated"),
    "misnumbered": (lambda file: with_turn(file, 1, number=32), "out of order"),
    "bad field": (lambda file: with_turn(file, 1, text=5), "bad 'text'"),
    "unknown kind": (lambda file: with_turn(file, 1, recorded={"patch": {"x": {"y": {}}}}), "unknown kind"),
    "no state": (lambda file: with_turn(file, 0, resolved={}), "at turn 0"),
    "impossible state on a side branch": (lambda file: with_turn(file, 2, recorded=NOWHERE), "at turn 2"),
    "things left with nobody": (
        lambda file: with_turn(with_turn(file, 1, recorded=GIFT), 2, recorded=NO_MILLER),
        "lacks the holder",
    ),
    "no world": (lambda file: altered(file, "revisions", lambda _: None), "has no revisions/"),
    "altered world": (
        lambda file: altered(file, "revisions", lambda data: data.replace(b"Mud", b"Sun")),
        "world has been altered",
    ),
    "no picture": (lambda file: altered(file, "assets", lambda _: None), "damaged"),
    "altered picture": (lambda file: altered(file, "assets", lambda data: data + b" "), "altered"),
    "script for a picture": (lambda file: altered(file, "assets", lambda _: b"<script>"), "not a picture"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause_and_nothing_is_stored(exported, name):
    spoil, cause = BAD_FILES[name]
    page = Page()
    with pytest.raises(CallFailed, match=cause) as failure:
        page.take_in(spoil(exported))
    assert (failure.value.kind, page.needs) == ("refused", [])


def leaves(value):
    for key, member in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(member, dict | list):
            yield from leaves(member)


def test_a_file_with_any_one_value_changed_is_refused_or_plays(exported):
    dice = random.Random(1)
    files = read_archive(exported)
    outcomes = set()
    for _ in range(150):
        records = [json.loads(line) for line in [files["journey.json"], *files["turns.jsonl"].splitlines()]]
        holder, key = dice.choice(list(leaves(records)))
        holder[key] = dice.choice([None, "", "x", -1, 0, 3, 10**30, 1.5, True, [], {}, ["x"], {"x": 1}])
        head, *turns = (json.dumps(record).encode() for record in records)
        page = Page()
        try:
            page.take_in(write_archive(files | {"journey.json": head, "turns.jsonl": b"\n".join(turns)}))
        except CallFailed as failure:
            if failure.kind != "refused" or page.store.content:
                raise
            outcomes.add("refused")
        else:
            page.act("drop it", "go to the loft")
            page.do("export_story")
            outcomes.add("played")
    assert outcomes == {"refused", "played"}


def test_a_world_file_is_stored_and_can_be_begun():
    page = Page()
    data = write_archive({"world.json": json.dumps(PICTURED).encode(), "assets/mill.svg": PICTURE})
    opened = page.call({"type": "open_world", "name": "mill.world"}, data)
    assert (opened["world"]["title"], opened["assets"]) == ("The Mill", [opened["world"]["cover"]])
    page = Page(store=page.store)
    page.do("begin", revision=opened["world"]["revision"], setup={})
    assert page.screen["card"]["place"] == "Yard"


def test_a_lone_yaml_file_opens_as_a_world():
    opened = Page().call({"type": "open_world", "name": "Hut.YAML"}, b"title: Hut\nlocations: [Inside]")
    assert opened["world"]["title"] == "Hut"


def test_a_bad_world_lists_its_problems_and_stores_nothing(exported):
    page = Page()
    bad = b"title: Hut\nlocations:\n  - {name: Inside, exits: [Moon, Mars]}"
    with pytest.raises(CallFailed, match=r"(?s)Moon.*Mars|Mars.*Moon"):
        page.call({"type": "open_world", "name": "hut.yaml"}, bad)
    with pytest.raises(CallFailed, match="a journey, not a world"):
        page.call({"type": "open_world", "name": "mill.journey"}, exported)
    assert page.store.content == {}


def test_the_story_as_markdown_is_this_branch_and_keeps_text_as_text():
    page = Page(Scripted()).begin()
    page.act("take the lamp")
    page.do("undo")
    page.teller.script("narrate", "A *cold* key. <script>x</script> ![a](a.png) [b](javascript:x)\n\n[c]: d")
    page.press({"do": "take", "item": "Key"}, label="# grab <it>")
    page.act("go to the loft", "free the wheel")
    page.do("rename", name="A/B: test?")
    result = page.do("export_story")
    story = page.file.decode()
    assert (result["name"], result["media_type"]) == ("A B test.md", "text/markdown")
    assert story.startswith("# A/B: test?\n")
    assert "\n> \\# grab \\<it\\>\n\nA *cold* key. " in story
    assert story.endswith("## The end: Flour\n\nThere will be bread.\n")
    assert not any(text in story for text in ("<script", "![", "](", "]:", "take the lamp"))
