"""A revision survives storage and export, and one from a stranger is checked."""

import json
from pathlib import Path

import pytest

from lanternfall.world.reading.assets import AssetError
from lanternfall.world.reading.loading import Asset, build_world, load_world, verify_revision, world_files
from lanternfall.world.revision import Revision, RevisionError

SVG = b"<svg xmlns='http://www.w3.org/2000/svg'/>"


def ferry():
    text = (Path(__file__).parent / "ferry.yaml").read_bytes()
    return load_world({"world.yaml": text + b"cover: boat.svg", "assets/boat.svg": SVG})


def awkward():
    """Everything whose default differs from what leaving it out comes to."""
    flask = {"name": "Flask", "slots": "Belt", "becomes": "Flask", "when_empty": "gone", "clue": "\x07\x90"}
    return build_world(
        {"title": "T", "locations": ["A", "A"], "bodies": [], "items": flask, "clock": {"start": 5}}
    )


@pytest.mark.parametrize("make", [ferry, awkward])
def test_a_revision_comes_back_the_same_from_its_document_and_from_its_files(make):
    loaded = make()
    stored = Revision.from_document(loaded.revision.document)
    assert stored.world == loaded.revision.world
    again = load_world(world_files(stored, loaded.assets))
    assert (again.revision.id, again.assets) == (loaded.revision.id, loaded.assets)


@pytest.mark.parametrize(
    "document",
    [
        "",
        "[]",
        "[" * 100_000,
        '{"world": [], "assets": {}}',
        '{"world": {"title": "T", "locations": "A"}, "assets": []}',
        '{"world": {"title": "T", "locations": "A"}, "assets": {"a": 1}}',
        '{"world": {"title": "T", "locations": "A"}, "assets": {"\\ud800": ""}}',
    ],
    ids=range(7),
)
def test_a_damaged_document_is_refused(document):
    with pytest.raises(RevisionError, match="damaged"):
        Revision.from_document(document)


def test_a_document_in_a_newer_format_says_so():
    with pytest.raises(RevisionError, match="format 2, from a newer"):
        Revision.from_document('{"world": {"format": 2}, "assets": {}}')


@pytest.mark.parametrize(
    "tamper",
    [
        lambda stored: stored["world"].update(start="Landing"),
        lambda stored: stored["world"].update(cover="https://example.com/a.png"),
        lambda stored: stored["world"].update(combat={"defence": "²"}),
        lambda stored: stored["world"]["locations"][0].update(parent="landing"),
        lambda stored: stored["world"]["locations"][0].update(sound="assets/boat.svg"),
        lambda stored: stored["world"]["entities"][0].update(id="landing"),
        lambda stored: stored["world"]["entities"][0].update(id="player"),
        lambda stored: stored["assets"].update({"../boat.svg": stored["assets"]["assets/boat.svg"]}),
        lambda stored: stored["assets"].update({"assets/boat.svg": "0" * 64}),
    ],
)
def test_a_revision_whose_links_do_not_hold_is_refused(tamper):
    loaded = ferry()
    stored = json.loads(loaded.revision.document)
    tamper(stored)
    with pytest.raises(RevisionError, match="damaged"):
        verify_revision(Revision.from_document(json.dumps(stored)), loaded.assets)


def test_an_asset_that_does_not_match_its_hash_is_refused():
    loaded = ferry()
    with pytest.raises(RevisionError, match="altered"):
        verify_revision(loaded.revision, {hash_: Asset.read(SVG + b" ") for hash_ in loaded.assets})


def test_a_data_url_is_trusted_only_for_its_bytes():
    url = Asset.read(SVG).data_url
    assert Asset.from_data_url(url.replace("image/svg+xml", "text/html")).data_url == url
    with pytest.raises(AssetError):
        Asset.from_data_url("data:image/png;base64,PGh0bWw+")
