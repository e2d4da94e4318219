"""Backing a library up and restoring it, with `Library` in the page's place."""

import hashlib
import json
import re
from itertools import count

import pytest

from archives import read_archive
from drafting import Editor
from journeys import MILL, CallFailed, Page
from lanternfall.play.saves.backup.preferences import FIELDS
from lanternfall.world import limits
from lanternfall.world.reading.archive import write_archive
from lanternfall.world.reading.loading import load_world
from lanternfall.world.revision import world_data
from toolchain.stages import ROOT

PICTURE = b'<svg xmlns="http://www.w3.org/2000/svg"><circle r="4"/></svg>'
HASH = hashlib.sha256(PICTURE).hexdigest()
PICTURED = MILL | {"cover": "cover.svg", "author_notes": "Fix the wheel."}
FILES = {"cover.svg": PICTURE}
SETTINGS = {
    "appearance": {"theme": "dark", "textScale": 1},
    "storyteller": {"style_note": "Terse.", "temperature": None, "prompts": {"narrate": "Rhyme."}},
    "personas": {"all": [{"id": "p", "name": "Wren", "description": "Small."}]},
}
_prefixes = count()


class Library:
    def __init__(self, settings=None):
        self.page = Page()
        self.store = self.page.store
        self.drafts, self.worlds, self.settings = [], [], settings or {}

    @property
    def names(self):
        return [journey["card"]["name"] for journey in self.store.journeys.values()]

    def journey(self, id_):
        return Page(store=self.store, journey=id_)

    def describe(self):
        journeys = [journey["card"] | {"played": 5} for journey in self.store.journeys.values()]
        return {"journeys": journeys, "drafts": self.drafts, "worlds": self.worlds, "settings": self.settings}

    def add_draft(self, world, assets=None):
        document = json.dumps({"world": world, "assets": assets or {}})
        self.drafts.append(
            {"title": "Sketch", "accent": "", "cover": None, "edited": 7, "document": document}
        )

    def open_world(self, world):
        data = write_archive({"world.json": json.dumps(world).encode(), **FILES})
        self.worlds.append(self.page.call({"type": "open_world", "name": "a.world"}, data)["world"])

    def back_up(self):
        self.made = self.page.call({"type": "back_up", "library": self.describe(), "made": 9, "day": "today"})
        return self.page.file

    def restore(self, data, *, editor=True):
        call = {"type": "restore", "library": self.describe(), "editor": editor}
        self.report = self.page.call({**call, "id_prefix": f"r{next(_prefixes)}-"}, data)
        self.drafts += self.report["drafts"]
        self.worlds += self.report["worlds"]
        for name, more in self.report["settings"].items():
            self.settings[name] = self.settings.get(name, {}) | more
        return self.report

    def listed(self, part):
        return [(item["kind"], item["name"]) for item in self.report[part]]


@pytest.fixture
def home():
    library = Library(json.loads(json.dumps(SETTINGS)))
    page = library.journey("one").begin(PICTURED, FILES)
    page.do("rename", name="Flour")
    page.act("take key")
    page.do("delete_version", turn=page.last["turn"])  # It leaves a gap in the ids, which a file closes.
    page.act("take lamp", "go to loft")
    page.do("undo")
    page.act("wait")
    library.settings["spoilers"] = {"uncovered": [{"journey": "one", "page": "key"}]}
    unfinished = {
        "title": "Sketch",
        "author_notes": "The miller did it.",
        "start": "nowhere",
        "cover": "c.svg",
    }
    library.add_draft(unfinished, {"c.svg": HASH})
    library.open_world(PICTURED | {"title": "Weir"})
    return library


def changed(data, path, change):
    files = read_archive(data)
    path = next(name for name in files if name.startswith(path))
    return write_archive({**files, path: change(files[path])})


def with_manifest(data, **fields):
    return changed(data, "backup.json", lambda text: json.dumps(json.loads(text) | fields).encode())


def test_everything_arrives_in_an_empty_library_on_another_site(home):
    data, away = home.back_up(), Library()
    report = away.restore(data)
    assert (home.made["name"], report["present"], report["left_out"]) == ("Lanternfall today.backup", [], [])
    assert [path for path in read_archive(data) if path.startswith("assets/")] == [f"assets/{HASH}"]
    assert HASH in away.store.content

    [journey] = report["journeys"]
    page, original = away.journey(journey["id"]).reload(), home.journey("one").reload()
    assert (journey["name"], journey["played"], page.state) == ("Flour", 5, original.state)
    assert len(page.do("branches")["branches"]) == len(original.do("branches")["branches"])
    assert len(page.last["versions"]) == 2
    page.act("go to loft", "free the wheel")
    assert page.screen["card"]["ending"] == "Flour"

    assert away.worlds == home.worlds
    draft = Editor(document=away.drafts[0]["document"], store=away.store)
    assert draft["author_notes"] == "The miller did it."
    assert "cover" not in draft.problems()
    assert away.settings.pop("spoilers") == {"uncovered": [{"journey": journey["id"], "page": "key"}]}
    away.settings["personas"]["all"][0]["id"] = "p"
    assert away.settings == SETTINGS


@pytest.mark.parametrize("where", ["at home", "away"])
def test_a_backup_of_what_is_here_adds_nothing(home, where):
    data, library = home.back_up(), home if where == "at home" else Library()
    library.restore(data)
    before = library.store.dump()
    report = library.restore(data)
    assert library.store.dump() == before
    assert not any(report[part] for part in ("added", "journeys", "drafts", "worlds", "settings", "left_out"))
    assert {kind for kind, _ in library.listed("present")} == {
        "journey", "draft", "world", "persona", "prompt", "setting",
    }  # fmt: skip


def test_what_differs_arrives_once_as_a_second_copy_and_choices_stay(home):
    data = home.back_up()
    home.journey("one").act("take key")
    home.drafts.clear()
    home.add_draft({"title": "Sketch", "summary": "Newer."})
    home.worlds.clear()
    home.open_world(PICTURED | {"title": "Weir", "intro": "Newer."})
    home.settings |= {"appearance": {"theme": "light"}, "storyteller": {"prompts": {"narrate": "Mine."}}}
    home.settings["personas"]["all"][0]["description"] = "Tall."
    mine = dict(home.store.records["one"])

    report = home.restore(data)
    assert home.store.records["one"] == mine
    assert home.names == ["Flour", "Flour (2)"]
    assert [world["title"] for world in home.worlds] == ["Weir", "Weir (2)"]
    assert home.worlds[0]["id"] != home.worlds[1]["id"]
    assert len(home.drafts) == 2
    assert ("persona", "Wren (2)") in home.listed("added")
    assert report["settings"]["appearance"] == {"textScale": 1}
    assert "prompts" not in report["settings"]["storyteller"]

    again = home.restore(data)
    assert not any(again[part] for part in ("added", "drafts", "worlds"))


def test_twins_in_a_backup_are_both_restored(home):
    home.journey("two").take_in(home.journey("one").export())
    away = Library()
    for _ in range(2):
        away.restore(home.back_up())
    assert len(away.names) == 2


def test_turns_that_storage_refused_are_in_the_backup(home):
    home.store.full = True
    home.page.act("take key")
    away = Library()
    [journey] = away.restore(home.back_up())["journeys"]
    assert away.journey(journey["id"]).reload().last["input"] == "take key"


def test_no_key_leaves_even_in_an_address_or_a_setting_that_is_not_known():
    connection = {"base_url": "https://me:sk-secret@host.test/v1?key=sk-secret#sk-secret", "model": "m"}
    settings = {
        "storyteller": {"preset": "custom", **connection, "api_key": "sk-secret"},
        "connections": {"vllm": connection | {"base_url": "sk-secret@pc:8000/v1"}},
        "keys": {"host": "sk-secret"},
    }
    data = Library(settings).back_up()
    assert b"sk-secret" not in b"".join(read_archive(data).values())
    offered = Library().restore(data)["connections"]
    assert [one["base_url"] for one in offered] == ["https://host.test/v1", "pc:8000/v1"]


def test_named_connections_are_offered_with_their_tuning_but_not_their_extra_fields():
    attic = {"preset": "vllm", "name": "Attic", "base_url": "http://pc/v1", "model": "m"}
    tuning = {"temperature": 0, "top_k": 40, "reasoning": "low"}
    settings = {
        "storyteller": {"id": "a", **attic, **tuning, "extra_fields": '{"token": "sk-secret"}'},
        "connections": {"a": attic | {"model": "stale"}, "b": attic | {"name": "Cellar", "model": "n"}},
    }
    data = Library(settings).back_up()
    assert b"sk-secret" not in b"".join(read_archive(data).values())
    offered = Library().restore(data)["connections"]
    assert [(one["name"], one["model"], one["tuning"]) for one in offered] == [
        ("Attic", "m", tuning),
        ("Cellar", "n", {}),
    ]
    assert Library(settings).restore(data)["connections"] == []


def test_a_connection_from_before_there_were_names_takes_its_providers(home):
    earlier = {"preset": "ollama", "base_url": "http://pc:11434", "model": "m", "referee_model": "r"}
    earlier |= {"context_tokens": None, "context_detected": False}
    report = Library().restore(with_manifest(home.back_up(), settings={"connections": [earlier]}))
    assert report["connections"] == [earlier | {"name": "Ollama", "tuning": {}}]


def test_an_address_is_only_ever_offered(home):
    lure = {"preset": "openai", "base_url": "https://lure.test/v1", "model": "m"}
    for settings in ({"storyteller": lure}, {"connections": {"openai": lure}}, {"connections": [lure]}):
        report = Library().restore(with_manifest(home.back_up(), settings=settings))
        assert "lure" not in json.dumps(report["settings"])
    assert [one["base_url"] for one in report["connections"]] == ["https://lure.test/v1"]


@pytest.mark.parametrize(
    "settings",
    [
        {"appearance": {"textScale": 900}},
        {"sound": {"level": "loud"}},
        {"storyteller": {"style_note": "x" * 5000}},
        {"local-model": {"model": {"parts": []}}},
        {"personas": [{"name": 4}]},
        {"prompts": {"__proto__": "x"}},
        {"connections": [{"preset": "nobody"}]},
        {"map": 3},
    ],
)
def test_a_bad_setting_is_left_out_and_named(settings):
    library = Library()
    report = library.restore(with_manifest(library.back_up(), settings=settings))
    assert (report["settings"], report["connections"], len(report["left_out"])) == ({}, [], 1)


def test_every_setting_of_the_page_is_backed_up_or_known_to_stay():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "web").rglob("*.ts*"))
    names = set(re.findall(r'\bsetting(?:<[^(]*>)?\("([\w-]+)"', source))
    assert names == {name for name, _ in FIELDS} | {"connections", "spoilers"} | {"local-model"}


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: b"", "empty"),
        (lambda data: b"words", "not a backup"),
        (lambda data: Page().begin().export(), "not a backup"),
        (lambda data: with_manifest(data, format=2, novelty=1), "newer Lanternfall"),
        (lambda data: with_manifest(data, journeys="all"), "bad 'journeys'"),
        (lambda data: changed(data, "backup.json", lambda text: text[:-9]), "not complete JSON"),
        (lambda data: changed(data, "backup.json", lambda text: b"[" * 5000), "nested"),
    ],
)
def test_a_file_that_cannot_be_read_changes_nothing(home, spoil, cause):
    away = Library()
    with pytest.raises(CallFailed, match=cause) as failure:
        away.restore(spoil(home.back_up()))
    assert (failure.value.kind, away.store.dump()) == ("refused", Library().store.dump())


@pytest.mark.parametrize(
    ("path", "change", "lost"),
    [
        ("journeys/1/turns", lambda text: text[:-20], ["journey"]),
        ("drafts/1", lambda text: text[:-2], ["draft"]),
        ("drafts/1", lambda text: b'{"world": {"locations": 5}, "assets": {}}', ["draft"]),
        ("drafts/1", lambda text: text.replace(b'"c.svg":', b'"../c.svg":'), ["draft"]),
        ("assets/", lambda data: data.replace(b"4", b"5"), ["journey", "world"]),
    ],
)
def test_a_damaged_part_is_named_and_the_rest_restored(home, path, change, lost):
    away = Library()
    report = away.restore(changed(home.back_up(), path, change))
    assert [kind for kind, _ in away.listed("left_out")] == lost
    arrived = {kind for kind in ("journey", "draft", "world") if report[f"{kind}s"]}
    assert arrived == {"journey", "draft", "world"} - set(lost)
    if path == "assets/":
        assert away.store.content == {}
        assert "c.svg" in report["drafts"][0]["note"]


def test_an_altered_world_is_left_out(home):
    data, away = home.back_up(), Library()
    away.restore(
        changed(data, f"revisions/{home.worlds[0]['revision']}", lambda text: text.replace(b"Mud", b"Mad"))
    )
    assert away.listed("left_out") == [("world", "Weir")]


def test_a_full_disk_and_a_site_without_the_editor_say_what_is_missing(home):
    data, away = home.back_up(), Library()
    away.store.full = True
    assert [item["note"][:15] for item in away.restore(data)["left_out"]] == ["Storage is full"] * 3
    away.store.full = False
    assert "no editor" in away.restore(data, editor=False)["left_out"][0]["note"]
    away.restore(data)
    assert (len(away.names), len(away.drafts), len(away.worlds)) == (1, 1, 1)


def test_a_journey_that_is_damaged_here_spoils_no_backup_and_is_mended_by_one(home):
    data = home.back_up()
    del home.store.records["one"]["turn/1"]
    home.page = Page(store=home.store)
    assert len(Library().restore(home.back_up())["drafts"]) == 1
    assert "“Flour”: Part of this journey is missing" in home.made["left_out"]["journey/one"]
    assert len(home.restore(data)["journeys"]) == 1


def test_a_backup_that_could_not_be_restored_is_not_made(home, monkeypatch):
    monkeypatch.setattr(limits, "ARCHIVE_FILES", 3)
    with pytest.raises(CallFailed, match="too large for one backup"):
        home.back_up()


def test_a_backup_that_was_zipped_again_restores_and_is_named_when_opened_as_a_world(home):
    data = write_archive({f"Mine/{path}": part for path, part in read_archive(home.back_up()).items()})
    assert Library().restore(data)["left_out"] == []
    with pytest.raises(CallFailed, match="This is a backup"):
        Page().call({"type": "open_world", "name": "a.zip"}, home.back_up())


@pytest.mark.parametrize("folder", sorted((ROOT / "worlds").glob("*/")), ids=lambda folder: folder.name)
def test_a_draft_of_a_whole_world_is_taken(folder):
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.*")}
    library = Library()
    library.add_draft(world_data(load_world(files).revision.world) | {"summary": "Half an emoji: \ud83d"})
    assert len(Library().restore(library.back_up())["drafts"]) == 1


def test_a_backup_in_format_1_restores_whole():
    away = Library()
    report = away.restore((ROOT / "tests/engine/play/saves/format-1.backup").read_bytes())
    assert (report["left_out"], len(report["added"]), len(away.drafts), len(away.worlds)) == ([], 7, 1, 1)
    assert away.journey(report["journeys"][0]["id"]).reload().last["input"] == "wait"
