import base64
import hashlib
import json

import pytest

from lanternfall.authoring.player_files import SiteError
from lanternfall.authoring.site import MOST_FILES, SiteOptions, assemble_site, listed_paths
from lanternfall.world.reading.loading import load_world
from lanternfall.world.revision import Revision

PLAYER = {
    "index.html": b"<head><!--site--><title>Lanternfall</title><!--/site--></head>",
    "app/main.js": b"main",
    "app/service.js": b"service",
    "player.json": b'{"files": ["index.html", "app/main.js", "app/service.js"], "service": "app/service.js"}',
}


def picture(label):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><desc>{label}</desc></svg>'.encode()


def world(title="Saltmarsh", assets=None, **fields):
    document = {"title": title, "locations": ["Quay"], **fields}
    return load_world({"world.json": json.dumps(document).encode(), **(assets or {})})


def gallery(title, count, padding=0):
    assets = {f"assets/{n}.svg": picture(f"{title} {n}{'.' * padding}") for n in range(count)}
    places = [{"name": f"Room {n}", "backdrops": [path]} for n, path in enumerate(assets)]
    return world(title, assets, locations=places)


def site(*worlds, player=PLAYER, **options):
    return assemble_site(player, worlds, SiteOptions(**options))


def index(files):
    return json.loads(files["site.json"])


def test_the_index_leads_to_each_worlds_revision_and_assets():
    loaded = gallery("Saltmarsh", 3)
    files = site(loaded)
    [entry] = index(files)["worlds"]
    assert Revision.from_document(files[entry["document"]].decode()).id == entry["revision"]
    assert entry["assets"].keys() == loaded.assets.keys()
    for name, path in entry["assets"].items():
        assert base64.b64decode(json.loads(files[path])[name].partition(",")[2]) == loaded.assets[name].data


def test_the_library_needs_only_the_covers_own_pack():
    files = site(gallery("Saltmarsh", 3))
    [entry] = index(files)["worlds"]
    assert list(json.loads(files[entry["assets"][entry["cover"]]])) == [entry["cover"]]


def test_no_svg_becomes_a_file_even_as_the_icon():
    files = site(world(assets={"assets/icon.svg": picture("icon")}, icon="assets/icon.svg"))
    assert [path for path, data in files.items() if b"<svg" in data] == []
    assert b'rel="icon" href="data:image/svg+xml' in files["index.html"]


def test_a_lone_world_lends_the_site_its_title_and_colour():
    files = site(world(accent="#336699"))
    manifest = json.loads(files["manifest.webmanifest"])
    assert (manifest["name"], manifest["theme_color"]) == ("Saltmarsh", "#336699")
    assert b"<title>Saltmarsh</title>" in files["index.html"]
    assert ".nojekyll" in files


def test_markup_in_a_title_or_summary_stays_text():
    page = site(world(r"</title><script>\1<!--/site-->", summary='"><img src=x>'))["index.html"].decode()
    assert "<script" not in page
    assert "<img" not in page
    assert r"&lt;script&gt;\1" in page


def test_the_site_id_outlasts_changed_and_added_worlds():
    before = index(site(world(id="marsh")))
    after = index(site(world("Saltmarsh, Revised", id="marsh"), world("Highmoor")))
    assert before["id"] == after["id"]
    assert before["version"] != after["version"]


def test_the_service_worker_names_the_hash_of_every_other_file():
    files = site(gallery("Saltmarsh", 2))
    assert set(listed_paths(files["sw.js"])) == files.keys() - {"sw.js", ".nojekyll", "serve.py"}
    for path in listed_paths(files["sw.js"]):
        assert base64.b64encode(hashlib.sha256(files[path]).digest()) in files["sw.js"]


def test_a_site_can_stand_in_for_the_player():
    assert site(world("Highmoor"), player=site(gallery("Saltmarsh", 2))) == site(world("Highmoor"))


def test_packs_grow_to_keep_a_site_within_the_file_limit():
    names = [f"app/{n}.js" for n in range(MOST_FILES - 20)]
    listing = json.dumps({"files": ["index.html", *names], "service": names[0]}).encode()
    crowded = {**PLAYER, **dict.fromkeys(names, b""), "player.json": listing}
    assert len(site(gallery("Saltmarsh", 30, padding=500_000), player=crowded)) <= MOST_FILES


def test_a_long_sound_is_written_in_parts_that_every_host_takes():
    sound = b"RIFF\0\0\0\0WAVEfmt " + bytes(20_000_000)
    loaded = world(assets={"assets/sea.wav": sound}, locations=[{"name": "Quay", "sound": "assets/sea.wav"}])
    files = site(loaded)
    assert max(map(len, files.values())) <= 25 * 2**20
    [(name, pack)] = index(files)["worlds"][0]["assets"].items()
    parts = index(files)["parts"][pack]
    assert json.loads(b"".join(map(files.get, parts)))[name] == loaded.assets[name].data_url
    assert set(parts) <= set(listed_paths(files["sw.js"]))


def test_more_worlds_than_fit_are_refused():
    with pytest.raises(SiteError, match="400 worlds will not fit"):
        site(*[world()] * 400)


def test_two_worlds_with_one_id_are_refused():
    with pytest.raises(SiteError, match="“One” and “Two” both have the id “same”"):
        site(world("One", id="same"), world("Two", id="same"))


def test_the_models_runtime_ships_only_if_the_player_comes_with_it():
    listing = json.loads(PLAYER["player.json"]) | {"runtime": {"wasm": "wllama/w.bin"}}
    without = {**PLAYER, "player.json": json.dumps(listing).encode()}
    assert index(site(world(), player=without))["runtime"] == {}
    files = site(world(), player={**without, "wllama/w.bin": b"wasm"})
    assert index(files)["runtime"] == {"wasm": {"path": "wllama/w.bin", "size": 4}}
    assert site(world(), player=files) == files
