"""What the manual points at is there: pages, files, buttons and pictures."""

import ast
import re
from functools import cache

import pytest

from hosting import site_files
from lanternfall.world.schema import canonical_schema
from manual.pages import PAGES, README, Page
from toolchain.stages import ROOT

each_page = pytest.mark.parametrize("page", PAGES, ids=str)

SOURCE_FOLDERS = ("engine", "web", "toolchain", "tests", "worlds", "locks", "docs", ".ci")
FILE_OR_FOLDER = re.compile(r"[\w./-]+(/|\.(py|ts|tsx|mjs|js|css|json|toml|in|txt))")
# What the build, or a command that the page describes, makes.
MADE = {".build/", "dist/", "model/", "assets/", "world.json", "journey.json", "backup.json"}


@cache
def sources():
    files = [file for folder in SOURCE_FOLDERS for file in (ROOT / folder).rglob("*") if file.is_file()]
    return [*ROOT.glob("*.*"), *files]


@cache
def interface():
    """The code that words the page, without its comments, and the fields that the editor labels itself."""
    shell = [file for file in ROOT.glob("web/**/*.ts*") if "generated" not in file.parts]
    code = "\n".join(file.read_text("utf-8") for file in [*shell, *ROOT.glob("engine/**/*.py")])
    code = re.sub(r'^\s*(/\*.*?\*/|""".*?"""|(//|#)[^\n]*)', "", code, flags=re.MULTILINE | re.DOTALL)
    schema = canonical_schema()
    fields = {name for part in (schema, *schema["$defs"].values()) for name in part.get("properties", ())}
    return code + "".join(f'"{name.replace("_", " ").capitalize()}"' for name in fields)


def labels(page):
    """Bold is for labels, but for figures, signs and whole statements."""
    named = [words for words in page.bold if words[0].isupper() and words[-1] not in ".:"]
    return {label for words in named if len(words.split()) < 8 for label in re.split(" [→›] ", words)}


def is_shown(label):
    """As the whole of a string or of an element's text, or its start where a name is filled in."""
    words = re.escape(label.removesuffix("…")).replace("'", "['’]")
    code = interface()
    starts = (found.start() for found in re.finditer(rf"""{words}…?(["`<]| ?\$?\{{|$)""", code, re.MULTILINE))
    return any(code[start - 80 : start].rstrip(" ").endswith(tuple('"`>}\n')) for start in starts)


@each_page
def test_every_link_leads_to_a_file_and_a_heading(page):
    for link in page.links:
        path, _, anchor = link.partition("#")
        target = page.path.parent / path if path else page.path
        assert target.exists(), link
        assert not anchor or anchor in Page(target).anchors, link


def test_the_readme_lists_every_page():
    assert {Page(ROOT / link) for link in README.links} >= set(PAGES[1:])


def test_every_file_and_folder_that_is_named_is_in_the_project_or_in_a_site(player):
    paths = [file.relative_to(ROOT).as_posix() for file in sources()]
    paths += site_files(player, "title: Named\nlocations: Here")
    listing = "".join(f"/{path}\n" for path in paths)
    missing = [
        f"{page}: {name}"
        for page in PAGES
        for name in page.code
        if FILE_OR_FOLDER.fullmatch(name) and name not in MADE
        if f"/{name}" + ("" if name.endswith("/") else "\n") not in listing
    ]
    assert missing == []


def names_in(code):
    """The variables, attributes and keyword arguments that some Python uses, or defines."""
    fields = ("id", "attr", "arg", "name")
    return {getattr(node, field, None) for node in ast.walk(ast.parse(code)) for field in fields} - {None}


def test_a_python_example_uses_only_names_that_the_engine_has_or_its_page_introduces():
    engine = set().union(*(names_in(file.read_text("utf-8")) for file in ROOT.glob("engine/**/*.py")))
    for page in PAGES:
        code = "\n".join(block.text for block in page.blocks if block.language == "python")
        introduced = {*page.code, *re.findall(r"\b(?:def|class) (\w+)", code)}
        assert names_in(code) - engine - introduced == set(), page


@each_page
def test_every_label_in_bold_is_one_that_the_page_shows(page):
    assert {label for label in labels(page) if not is_shown(label)} == set()


def test_part_of_a_label_is_not_taken_for_one():
    assert is_shown("Test connection")
    assert not is_shown("Test conn")
    assert not is_shown("Begin the journey")


def test_every_picture_is_shown_described_and_can_be_taken_again():
    shown = {file: text for page in PAGES for file, text in page.pictures.items()}
    assert set(shown) == set((ROOT / "docs" / "pictures").iterdir())
    assert [file.name for file, text in shown.items() if len(text.split()) < 8] == []
    script = (ROOT / "tests" / "manual" / "pictures.py").read_text("utf-8")
    assert {file.stem for file in shown} == set(re.findall(r'studio\.take\("([\w-]+)"', script))
    assert sum(file.stat().st_size for file in shown) < 1_500_000
