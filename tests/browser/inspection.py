"""Looks at a screen in several sizes and both themes, with axe and for faults of layout."""

import itertools
import os
import re
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import expect

from toolchain.stages import ROOT

# A window of 1280 by 800 that is zoomed to 200% lays its page out in 640 by 400.
WIDE, PHONE, ZOOMED = (1280, 800), (360, 640), (640, 400)
VARIANTS = list(itertools.product((PHONE, ZOOMED, WIDE), ("light", "dark")))

_DEEPEST = 3
"""A sheet, a dialog over it, and a card or a list in that."""
_SCRIPTS = (ROOT / "node_modules/axe-core/axe.min.js", Path(__file__).with_name("layout_faults.js"))
_DRAWN = """async () => {
  await document.fonts.ready;
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
}"""
_AXE = """async () => {
  const dialog = document.elementFromPoint(1, 1)?.closest("dialog:modal");
  const { violations } = await axe.run(dialog ?? document, { resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, impact, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id} (${impact}): ${html.slice(0, 120)} ${failureSummary}`));
}"""


class Inspector:
    """Unless it is `thorough`, it gives each screen one variant, taking them in turn.

    If `LANTERNFALL_PICTURES` names a folder, a screenshot of all that it sees is put there.
    """

    def __init__(self, page, *, thorough=False):
        self.page = page
        self._thorough = thorough
        self._turns = itertools.cycle(VARIANTS)
        self._faults = defaultdict(list)

    def look(self, name, reach=None, *, also=None):
        """Inspects what is on the screen, or what `reach` opens, which is then closed again.

        The side panel is rebuilt when it becomes a sheet, so `reach` is called once for each of its forms.
        `also` is a size in which this screen is always inspected.
        """
        variants = VARIANTS if self._thorough else [next(self._turns)]
        if also and also not in dict(variants):
            variants = [*variants, (also, "light")]
        for _, alike in itertools.groupby(variants, key=lambda variant: variant[0] == WIDE):
            for number, (size, theme) in enumerate(alike):
                self.resize(size)
                if reach and number == 0:
                    reach()
                self._inspect(f"{name} at {size[0]}, {theme}", theme)
            if reach:
                self._close_dialogs()
        self.resize(WIDE)

    def look_as_it_is(self, name):
        """Inspects the screen in the size that it was reached in."""
        self._inspect(name, "light")

    def report(self):
        return "\n".join(
            f"{' '.join(fault.split())}\n    in {'; '.join(places[:4])}"
            for fault, places in self._faults.items()
        )

    def resize(self, size):
        """Waits for the next frame, before which the page's scripts have not heard of the new size."""
        wanted = {"width": size[0], "height": size[1]}
        if self.page.viewport_size != wanted:
            self.page.set_viewport_size(wanted)
            self.page.evaluate(_DRAWN)

    def _inspect(self, place, theme):
        if not self.page.evaluate("'axe' in window"):
            for script in _SCRIPTS:
                self.page.evaluate("(source) => void (0, eval)(source)", script.read_text("utf-8"))
        self.page.emulate_media(color_scheme=theme)
        expect(self.page.locator("html")).to_have_attribute("data-theme", theme)
        expect(self.page.locator("[role=progressbar]")).to_have_count(0)
        self.page.evaluate(_DRAWN)
        if folder := os.environ.get("LANTERNFALL_PICTURES"):
            self.page.screenshot(path=Path(folder, re.sub(r"\W+", "-", place) + ".png"))
        for fault in self.page.evaluate(_AXE) + self.page.evaluate("layoutFaults()"):
            self._faults[fault].append(place)

    def _close_dialogs(self):
        dialogs = self.page.locator("dialog:modal")
        for _ in range(_DEEPEST):
            if not dialogs.count():
                return
            self.page.keyboard.press("Escape")
            self.page.evaluate(_DRAWN)
        expect(dialogs).to_have_count(0)
