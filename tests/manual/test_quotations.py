"""What the manual quotes from The Drowned Mill is in it, word for word."""

import pytest
from ruamel.yaml import YAML

from manual.pages import PAGES, README
from toolchain.stages import ROOT

EXAMPLES = sorted(ROOT.glob("docs/examples/*/world.yaml"))
MILL = YAML(typ="safe").load(ROOT / "docs/examples/mill/world.yaml")
QUOTATIONS = {
    f"{page} {number}": text
    for page in PAGES
    for number, text in enumerate(page.worlds, 1)
    if f"title: {MILL['title']}\n" in text
}


def is_cut_from(part, whole):
    """A quotation may leave things out, drop the brackets of a list of one, and give a record as its name."""
    if isinstance(part, list):
        return all(is_cut_from(one, whole) for one in part)
    if isinstance(whole, list):
        return any(is_cut_from(part, one) for one in whole)
    if not isinstance(whole, dict):
        return part == whole
    if isinstance(part, dict):
        return all(key in whole and is_cut_from(part[key], whole[key]) for key in part)
    return part in (whole.get("name"), whole.get("to"), whole.get("item"))


@pytest.mark.parametrize("name", QUOTATIONS)
def test_a_quotation_only_leaves_things_out(name):
    for key, part in YAML(typ="safe").load(QUOTATIONS[name]).items():
        assert is_cut_from(part, MILL[key]), key


def test_a_misquotation_would_be_noticed():
    assert QUOTATIONS
    assert not is_cut_from({"items": {"name": "Lamp", "burns": "3 hours"}}, MILL)
    assert not is_cut_from({"player_items": ["Satchel", "Brass Key"]}, MILL)


def test_the_readme_leads_to_every_example():
    assert {example.relative_to(ROOT).as_posix() for example in EXAMPLES} <= set(README.links)
