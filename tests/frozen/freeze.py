"""`python -m tests.frozen.freeze format-N` stores what today's Lanternfall writes, for later ones to open.

Run it once, when a new format of world, journey or database is released. A folder is never made again.
"""

import gzip
import json
import sys
from pathlib import Path

TESTS = Path(__file__).parent.parent
sys.path += [str(TESTS), str(TESTS / "engine"), str(TESTS / "browser")]

from playwright.sync_api import expect, sync_playwright  # noqa: E402

from editing import box  # noqa: E402
from endpoint import Endpoint, Fail  # noqa: E402
from frozen.grown import GROWN, grown_journey  # noqa: E402
from frozen.keepsakes import DUMP, SITE, as_the_player_sees_it  # noqa: E402
from frozen.mill import MILL, mill_journey  # noqa: E402
from hosting import Host, site_files  # noqa: E402
from journeys import Page  # noqa: E402
from lanternfall.host import bundled  # noqa: E402
from lanternfall.world.reading.archive import write_archive  # noqa: E402
from lanternfall.world.reading.loading import load_world  # noqa: E402
from lanternfall.world.revision import Revision  # noqa: E402
from playing import button, give_file, say, settle  # noqa: E402
from remembering import summary, until_summarised  # noqa: E402
from toolchain import browser as chromium  # noqa: E402
from toolchain.stages import read_tree  # noqa: E402


def eventful_journey(files, walkthrough):
    """Played to an ending, then back along a branch that has all that a journey can store."""
    page = Page().begin(load_world(files), seed=int(walkthrough.stem.rpartition("-")[2]))
    lines = walkthrough.read_text("utf-8").splitlines()
    for line in lines:
        page.act(line)
        while page.pending:
            page.do("answer_roll", answer=None)
    assert page.screen["view"]["ending"]
    page.do("go_to", turn=len(lines) // 2)
    page.act("look around")
    page.do("edit_passage", turn=page.last["turn"], text="You look, and *write it down*: 旧钟楼, مرحبا.")
    page.do("add_memory", text="We came this way before.")
    page.do("rename", name=f"Kept in {page.screen['card']['world_title']}")
    revision = load_world(files).revision
    edition = Revision(revision.world.model_copy(update={"summary": "A second edition."}), revision.assets)
    page.store.site[edition.id] = edition.document
    page.do("update_world", revision=edition.id)
    with Endpoint() as endpoint:
        page.use(endpoint, context_tokens=8192)
        until_summarised(page, endpoint, summary("It rained for a long time.", "The rain was warm."))
        endpoint.script("narrate", Fail(401))
        page.act("look")
    assert page.pending
    return page.export()


def used_browser(world, journey):
    """The storage of a browser in which somebody has played, imported, chosen settings and begun a world."""
    host = Host()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium.ensure(), args=chromium.FLAGS).new_page()
        expect.set_options(timeout=120_000)
        page.set_default_timeout(120_000)
        page.goto(host.publish(site_files(bundled.player_files(), SITE)))
        give_file(page, "Open a world", "kept.world", world)
        button(page, "Play Wide Awake on Little Often").wait_for()
        give_file(page, "Import a journey", "kept.journey", journey)
        button(page, "Continue Wide Awake on Little Often").wait_for()

        button(page, "Play The Ice House").click()
        page.get_by_role("textbox", name="Your name").fill("Wren")
        button(page, "Save as a persona").click()
        button(page, "Begin").click()
        settle(page)
        say(page, "look around", "force the door")
        button(page, "Roll").wait_for()

        button(page, "Settings").click()
        page.get_by_role("tab", name="Appearance").click()
        page.get_by_role("radio", name="Dark").check()
        button(page, "Done").click()
        button(page, "Library").click()
        button(page, "New world").click()
        box(page, "Title").fill("Half Written")
        expect(page.get_by_role("heading", level=1)).to_have_text("Half Written")
        button(page, "Library").click()
        page.get_by_text("Half Written").first.wait_for()
        dump = page.evaluate(DUMP)
    host.stop()
    return dump


def main(name):
    files, seen = {}, {}
    for folder in bundled.world_folders():
        source = read_tree(folder)
        walkthrough = max(
            (TESTS / "worlds/walkthroughs" / folder.name).iterdir(), key=lambda f: f.stat().st_size
        )
        files[f"{folder.name}.world"] = write_archive(source)
        files[f"{folder.name}.journey"] = journey = eventful_journey(source, walkthrough)
        seen[folder.name] = as_the_player_sees_it(Page().take_in(journey))
    for stem, source, journey in (("grown", GROWN, grown_journey()), ("mill", MILL, mill_journey())):
        files[f"{stem}.world"], files[f"{stem}.journey"] = write_archive(source), journey
        seen[stem] = as_the_player_sees_it(Page().take_in(journey))
    dump = used_browser(files["wide-awake.world"], files["wide-awake.journey"])
    files["browser.json.gz"] = gzip.compress(dump.encode(), mtime=0)
    files["seen.json.gz"] = gzip.compress(json.dumps(seen, ensure_ascii=False, indent=1).encode(), mtime=0)
    out = Path(__file__).with_name(name)
    out.mkdir()
    for file, data in files.items():
        (out / file).write_bytes(data)


main(sys.argv[1])
