"""The manual's links lead somewhere, and its example worlds work."""

import re

import pytest

from lanternfall.authoring.bench.checks import examine
from lanternfall.authoring.bench.solver import solve
from support import revision_of
from toolchain.stages import ROOT

SVG = b'<svg xmlns="http://www.w3.org/2000/svg"/>'
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
WORLDS = {
    f"{page.stem}: {text.partition(chr(10))[0]} {number}": text
    for page in PAGES
    for number, text in enumerate(re.findall(r"```yaml\n(title: .*?)```", page.read_text("utf-8"), re.DOTALL))
}


def links(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    return [link for link in re.findall(r"\]\(([^)\s]+)\)", prose) if "://" not in link]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for link in links(page):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    assert {ROOT / link for link in links(PAGES[0])} >= set(PAGES[1:])


@pytest.mark.parametrize("name", WORLDS)
def test_an_example_world_is_sound_and_each_of_its_endings_can_be_reached(name):
    pictures = dict.fromkeys(re.findall(r"[\w/-]+\.svg", WORLDS[name]), SVG)
    revision = revision_of(WORLDS[name], pictures)
    assert [problem.cause for problem in examine(revision.index)] == []
    solving = solve(revision)
    with pytest.raises(StopIteration) as finished:  # noqa: PT012
        while True:
            next(solving)
    assert [verdict.status for verdict in finished.value.value] == ["solved"] * len(revision.world.endings)
