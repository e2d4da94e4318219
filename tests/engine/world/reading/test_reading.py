"""World files as people save and type them."""

import json
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from lanternfall.world import limits, migrations
from lanternfall.world.reading.loading import WorldError, build_world, load_world

FERRY = (Path(__file__).parents[1] / "ferry.yaml").read_text("utf-8")
FERRY_JSON = json.dumps(YAML(typ="safe").load(FERRY), indent=2, ensure_ascii=False)
QUAY = "title: T\nlocations:\n  - name: Quay\n"


def load(text, name="world.yaml"):
    return load_world({name: text if isinstance(text, bytes) else text.encode()})


def problems(text, name="world.yaml"):
    with pytest.raises(WorldError) as caught:
        load(text, name)
    return caught.value.problems


def with_tabs(text):
    return "\n".join(
        "\t" * ((len(line) - len(line.lstrip())) // 2) + line.lstrip() for line in text.split("\n")
    )


@pytest.mark.parametrize("name", ["world.yaml", "World.YML", "world.json"])
@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("utf-16-le"),
        lambda text: text.encode("utf-32"),
        lambda text: text.encode("utf-32-be"),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("é", "e\u0301"),
        lambda text: text.replace("\n  ", "\n\xa0\xa0"),
        lambda text: text.replace("title: ", "title:\xa0"),
        lambda text: text.replace("title: ", "title:\t"),
        lambda text: text.replace("one_way", "oneWay").replace("summary", "SUMMARY"),
        with_tabs,
    ],
)
@pytest.mark.fault(kind="untidy-files")
def test_a_file_gives_the_same_revision_however_it_was_saved(name, save):
    text = FERRY_JSON if name.endswith("json") else FERRY
    assert load(save(text), name).revision.document == load(FERRY).revision.document


def test_an_older_encoding_is_refused_at_its_first_accent():
    [error] = problems(FERRY.encode("cp1252"))
    assert (error.severity, error.line) == ("error", 4)


@pytest.mark.parametrize(
    "data",
    [
        "title: Přívoz\nlocations: [Břeh]".encode("cp1250"),
        "title: Kayıkçı\nlocations: [Kıyı]".encode("cp1254"),
        "title: Последний паром".encode("cp1251"),
        "title: 最後の渡し船".encode("shift_jis"),
        "title: café ".encode() + b"\xe9",
    ],
)
@pytest.mark.fault(kind="untidy-files")
def test_text_that_would_be_misread_is_refused_with_the_remedy(data):
    assert "UTF-8" in problems(data)[0].cause


@pytest.mark.parametrize("name", ["world.yaml", "world.json"])
@pytest.mark.parametrize("text", [f"```yaml\n{QUAY}```\n", "{\\rtf1\\ansi{\\fonttbl Times;}\ntitle: T}"])
@pytest.mark.fault(kind="untidy-files")
def test_a_code_fence_or_rich_text_is_refused_at_its_first_line(name, text):
    [problem] = problems(text, name)
    assert (problem.severity, problem.line) == ("error", 1)


@pytest.mark.fault(kind="untidy-files")
def test_json_may_have_comments_and_trailing_commas():
    text = '{"$schema": "s.json", // a note\n "title": "a // b, ]", /* " */ "locations": ["Quay",],\n}'
    assert load(text, "world.json").revision.world.title == "a // b, ]"


@pytest.mark.parametrize("word", ["No", "1.10", "007", "2024-01-02", "1e3", "0x1F", "12:30", "true", ".inf"])
def test_a_word_that_looks_like_another_type_stays_text(word):
    assert load(f"title: {word}\nlocations: {word}").revision.world.locations[0].name == word


def test_an_unquoted_colour_is_not_lost_as_a_comment():
    assert load(QUAY + "accent: #C72 # rust\nauthor: Me").revision.world.accent == "#cc7722"
    assert "not a colour" in problems(QUAY + "accent: #rust")[0].cause


def test_text_cut_short_by_a_comment_earns_a_warning():
    assert "'#3' was read as a comment" in load(QUAY + "    description: Berth #3").problems[0].cause


def test_anchors_and_merges_repeat_what_they_name():
    text = "title: T\nlocations:\n- &room {name: A, indoors: yes}\n- {<<: *room, name: B}"
    assert [(at.name, at.indoors) for at in load(text).revision.world.locations] == [("A", True), ("B", True)]


def test_escaped_surrogates_become_whole_characters():
    assert load('title: "\\ud83c\\udfee \\ud800"\nlocations: A').revision.world.title == "🏮 \ufffd"


@pytest.mark.parametrize(
    ("rest", "line", "words"),
    [
        ("    description: He said: go", 4, "double quotes"),
        ('    description: "Go," he said', 4, "after a closing quote"),
        ('    description: "Go\n  - name: B', 4, "never closed"),
        ("    description: *Go* he said", 4, "quote it"),
        ("   description: x", 4, "lined up"),
        ("    exits: [A\n  - name: B", 4, "not closed"),
        ("    name: Again", 4, "already on line 3"),
        ("    lore: !!python/object:os.system x", 4, "tag"),
        ("    lore: a\x07", 4, "U+0007"),
        ("    lore: a\x90", 4, "U+0090"),
        ("---\ntitle: U", 5, "second document"),
        ("format: 2", 4, "newer Lanternfall"),
        ("format: one", 4, "not a format"),
    ],
)
def test_broken_yaml_is_explained_at_its_line(rest, line, words):
    [problem] = problems(QUAY + rest)
    assert (problem.file, problem.line) == ("world.yaml", line)
    assert words in problem.cause


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('{"title": "T"\n"locations": []}', 2, "comma"),
        ('{\n"title": “T”}', 2, "straight double quotes"),
        ('{"title": "T",\n"locations": [', 2, "cut short"),
        ('{"title": "T",\n"cover": "assets\\map.png"}', 2, "backslash"),
        ('{"title": "T",\n\n"title": "U"}', 3, "already on line 1"),
        ('{"title": "T", "locations": [\n"A",\n{"name": "B",\n"parent": "Z"}]}', 4, "no location"),
    ],
)
def test_broken_json_is_explained_at_its_line(text, line, words):
    [problem] = problems(text, "world.json")
    assert problem.line == line
    assert words in problem.cause


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({}, "no world.yaml"),
        ({"world.yaml.txt": b""}, "rename it"),
        ({"inner/world.yaml": b""}, "inner/world.yaml"),
        ({"world.yaml": b"", "world.json": b""}, "Keep only one"),
        ({"world.yaml": b"# nothing\n"}, "empty"),
        ({"world.json": b"[1]"}, "not a world"),
    ],
)
def test_a_folder_without_one_world_says_what_it_has(files, words):
    with pytest.raises(WorldError, match=words):
        load_world(files)


def doubling(levels):
    return "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(levels))


@pytest.mark.parametrize(
    ("name", "make", "words"),
    [
        ("world.json", lambda: "[" * 200_000, "nested"),
        ("world.yaml", lambda: "a: " + "[" * 200_000, "nested"),
        ("world.yaml", lambda: "- " * 200_000, "nested"),
        ("world.yaml", lambda: doubling(60).replace("[x, x]", "[]"), "Aliases"),
        ("world.yaml", lambda: "- &a0 x\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(99)), "nested"),
        ("world.yaml", lambda: f"- &a {'x' * 30_000}\n" + "- *a\n" * 1_000, "Aliases"),
        ("world.yaml", lambda: "&a [*a]", "anchor"),
        ("world.yaml", lambda: " " * (limits.WORLD_TEXT_BYTES + 1), "20 MB"),
        ("world.json", lambda: json.dumps({"title": "T", "locations": ["A"] * 5_001}), "5,000"),
    ],
)
def test_a_file_past_a_limit_is_refused(name, make, words):
    assert words in problems(make(), name)[0].cause


def test_parsed_data_that_holds_itself_is_refused():
    data = {"title": "T"}
    data["locations"] = [data]
    with pytest.raises(WorldError, match="nested"):
        build_world(data)


@pytest.mark.parametrize("effect", [{"say": "x"}, {"sya": "x"}])
def test_short_forms_cannot_nest_deeper_than_a_revision_can_store(effect):
    for _ in range(40):
        effect = {"roll": "Luck", "success": effect}
    with pytest.raises(WorldError, match="nested"):
        build_world({"title": "T", "locations": "A", "stats": "Luck", "rules": {"R": {"effects": effect}}})


def test_an_older_format_passes_through_each_migration(monkeypatch):
    monkeypatch.setattr(migrations, "WORLD_FORMAT", 3)
    steps = {1: lambda old: {**old, "title": "Two"}, 2: lambda old: {**old, "title": old["title"] + " three"}}
    monkeypatch.setattr(migrations, "MIGRATIONS", steps)
    assert load(QUAY).revision.world.title == "Two three"


def test_every_older_format_has_a_migration():
    assert sorted(migrations.MIGRATIONS) == list(range(1, migrations.WORLD_FORMAT))
