import json

from foreign import card, data_url, imported, png
from lanternfall.authoring.importing.merging import Merge
from lanternfall.calls.importing import on_preview_import
from lanternfall.world.reading.loading import build_world, world_files

DRAFT = {
    "title": "Mine",
    "intro": "Mine.",
    "narrator": "My premise.",
    "start": "inn",
    "locations": [{"id": "quay", "name": "Quay"}, {"id": "inn", "name": "Inn"}],
    "entities": [{"id": "odile", "name": "Odile"}],
    "items": [{"id": "tin-cup", "name": "Tin Cup"}],
}


def merged(data, draft=DRAFT):
    """The draft afterwards, and the report that was shown before."""
    call = {"type": "preview_import", "name": "file", "into": draft}
    preview = on_preview_import(call, json.dumps(data).encode())["preview"]
    result, _ = imported(data, merging=True)
    files = world_files(result.world.revision, result.world.assets)
    world = build_world({**draft, **Merge(draft, result).fields}, files).revision.world
    return world, " ".join(preview["changed"] + preview["dropped"])


def test_a_merged_card_keeps_its_background_and_openings_and_says_where_everything_went():
    background = [{"type": "background", "name": "main", "uri": data_url(png())}]
    world, report = merged(card(assets=background, scenario="Rain.", system_prompt="Be brief."))
    assert [len(place.backdrops) for place in world.locations] == [0, 1]
    assert (world.intro, world.narrator, world.openings[0].text) == ("Mine.", "My premise.", "Hello.")
    for said in (
        "becomes the backdrop of 'Inn'",
        "'Odile' starts at 'Inn'",
        "a character called 'Odile' too",
        "opening is added",
        "scenario and any notes on style go to the draft's author's notes",
    ):
        assert said in report
    assert "are a note on style" not in report


def test_a_renamed_item_is_reported():
    world, report = merged([{"keys": "cup", "title": "Tin Cup", "value": "Dented.", "type": "item"}])
    assert [item.name for item in world.items] == ["Tin Cup", "Tin Cup (2)"]
    assert "'Tin Cup' becomes 'Tin Cup (2)'" in report


def test_a_merged_world_keeps_its_cover_and_says_what_is_left_out():
    overview = {"name": "Theirs", "description": "A blurb.", "thumbnail": data_url(png())}
    world, report = merged({"worldOverview": overview, "locations": [{"id": "a", "name": "Cave"}]})
    assert world.cover.endswith(".png")
    for said in ("takes the file's", "still begin at 'Inn'", "The file's summary"):
        assert said in report
