"""What can be told from the style sheets alone."""

import re

from toolchain.stages import ROOT


def test_no_selector_watches_the_whole_page():
    """The browser would restyle every passage of the story at each change."""
    sheets = list((ROOT / "web").rglob("*.css"))
    watching = re.compile(r"(?<![\w.-])(html|body|:root|#app)[^\s,{]*:has\(")
    assert sheets
    assert [sheet.name for sheet in sheets if watching.search(sheet.read_text("utf-8"))] == []
