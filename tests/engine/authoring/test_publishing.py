import io
import json
import zipfile

import pytest

from benches import Bench
from journeys import MILL, CallFailed
from lanternfall.authoring.site import SiteOptions, assemble_site
from lanternfall.world.reading.loading import build_world

LISTING = {
    "files": ["index.html", "main.js", "editor.js"],
    "editor": ["editor.js"],
    "service": "main.js",
    "runtime": {"wasm": "model.bin"},
    "server": "#!/usr/bin/env python3\n",
}
PLAYER = {
    "player.json": json.dumps(LISTING).encode(),
    "index.html": b"<!--site--><!--/site-->",
    "main.js": b"main" * 300_000,
    "editor.js": b"editor",
    "model.bin": b"model",
}


@pytest.fixture
def running_site():
    return assemble_site(PLAYER, [build_world({"title": "Highmoor", "locations": ["Tor"]})], SiteOptions())


def publish(site, bench=None, *, editor=True, **options):
    bench = bench or Bench(MILL)
    files = [(path, len(data)) for path, data in site.items()]
    bench.ask("publish", b"".join(site.values()), files=files, editor=editor, **options)
    with zipfile.ZipFile(io.BytesIO(bench.file)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_the_zip_holds_the_site_that_the_command_line_builds(running_site):
    assert publish(running_site) == assemble_site(PLAYER, [build_world(MILL)], SiteOptions())


def test_a_site_is_published_with_the_relay_that_was_entered(running_site):
    site = publish(running_site, relay=" wss://relay.example.org/mqtt ")
    assert json.loads(site["site.json"])["relay"] == "wss://relay.example.org/mqtt"


def test_a_published_site_can_publish_another(running_site):
    assert publish(publish(running_site)) == publish(running_site)


def test_a_site_keeps_its_id_when_its_world_is_renamed(running_site):
    bench = Bench(MILL)
    before = json.loads(publish(running_site, bench)["site.json"])
    bench.set(["title"], "The Old Mill")
    after = json.loads(publish(running_site, bench)["site.json"])
    assert (after["id"], after["title"]) == (before["id"], "The Old Mill")


def test_a_site_without_the_editor_has_no_trace_of_it(running_site):
    site = publish(running_site, editor=False)
    assert json.loads(site["site.json"])["editor"] is False
    assert [path for path, data in site.items() if path == "editor.js" or b"editor.js" in data] == []


def test_what_a_host_adds_to_the_page_is_not_passed_on(running_site):
    hosted = {**running_site, "index.html": running_site["index.html"] + b"<script src=//host></script>"}
    assert publish(hosted) == publish(running_site)


def test_a_player_file_that_a_host_has_replaced_is_refused(running_site):
    with pytest.raises(CallFailed, match=r"main\.js is missing, or is not as it was built"):
        publish({**running_site, "main.js": b"<h1>Sign in to this Wi-Fi</h1>"})


def test_a_model_runtime_that_did_not_arrive_whole_is_left_out(running_site):
    site = publish({**running_site, "model.bin": b"<h1>Not found</h1>"})
    assert ("model.bin" in site, json.loads(site["site.json"])["runtime"]) == (False, {})


def test_a_script_that_cannot_run_stops_publishing(running_site):
    bench = Bench(MILL)
    bench.set(["items", 0, "scripts"], {"used": "if"})
    with pytest.raises(CallFailed, match="This script cannot run"):
        publish(running_site, bench)


def test_packing_can_be_stopped(running_site):
    bench = Bench(MILL)
    bench.interrupt = lambda need: {"type": "stopped"} if need["type"] == "sleep" else None
    with pytest.raises(CallFailed) as failure:
        publish(running_site, bench)
    assert failure.value.kind == "stopped"


def test_a_site_holds_no_author_notes_and_a_backup_keeps_them(running_site):
    noted = {"author_notes": "Unfinished twist."}
    world = MILL | noted | {"locations": [place | noted for place in MILL["locations"]]}
    bench = Bench(world)
    assert publish(running_site, bench) == assemble_site(PLAYER, [build_world(MILL)], SiteOptions())
    bench.ask("export_draft")
    with zipfile.ZipFile(io.BytesIO(bench.file)) as archive:
        assert archive.read("world.json").count(b"Unfinished twist.") == 1 + len(MILL["locations"])
