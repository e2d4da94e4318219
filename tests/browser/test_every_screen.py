"""axe finds nothing, and nothing overflows, on any screen. `python build.py soak` takes every variant."""

import re
from pathlib import Path

import pytest

import tour
from harbour import harbour
from inspection import Inspector
from toolchain.stages import ROOT


# CI has no time for the editor's pages, which the soak's matrix below covers.
@pytest.mark.parametrize("leg", [leg for leg in tour.LEGS if leg is not tour.editor_pages])
def test_every_screen_passes_axe_and_fits_with_long_names(leg, serve, page, endpoint):
    inspector = Inspector(page)
    leg(inspector, serve, harbour(unbroken=True), endpoint)
    assert not inspector.report(), inspector.report()


@pytest.mark.soak_only
@pytest.mark.parametrize("leg", tour.LEGS)
@pytest.mark.parametrize(
    ("language", "accent", "unbroken"),
    [("en", "#fffff0", True), ("ar", "#000010", False)],
    ids=["pale", "dark"],
)
def test_every_screen_passes_in_every_size_and_theme_whatever_the_accent(
    leg, language, accent, unbroken, serve, page, endpoint
):
    inspector = Inspector(page, thorough=True)
    leg(inspector, serve, harbour(language, accent=accent, unbroken=unbroken), endpoint)
    assert not inspector.report(), inspector.report()


def test_the_tour_stops_at_every_component_that_is_a_page_or_a_dialog():
    stops = set(re.findall(r'look\(f?"(\w+)', Path(tour.__file__).read_text("utf-8")))
    sources = {path.stem: path.read_text("utf-8") for path in (ROOT / "web").rglob("*.tsx")}
    screens = {name for name, source in sources.items() if re.search(r"<(main|dialog|Dialog)\b", source)}
    assert screens - stops == {"Dialog"}
    assert stops <= set(sources)
