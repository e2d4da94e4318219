"""Files that a release wrote open, whole, in every later one. Mend the reader: never make them again."""

import gzip
import json

import pytest

from archives import read_archive
from frozen.grown import grown_journey
from frozen.keepsakes import FOLDERS, as_the_player_sees_it
from journeys import Page
from lanternfall.journey import migrations as journey_format
from lanternfall.journey.overlay import KINDS
from lanternfall.journey.turns import Head, Turn
from lanternfall.world import migrations as world_format
from lanternfall.world.reading.loading import load_world
from lanternfall.world.revision import Revision, world_data

JOURNEYS = [file for folder in FOLDERS for file in sorted(folder.glob("*.journey"))]
each_journey = pytest.mark.parametrize("file", JOURNEYS, ids=lambda file: f"{file.parent.name}/{file.stem}")


def lost(old, new, path=""):
    """The paths of whatever `old` holds and `new` does not. `new` may hold more."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [gone for key in old for gone in lost(old[key], new.get(key, ...), f"{path}/{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [gone for at in range(len(old)) for gone in lost(old[at], new[at], f"{path}/{at}")]
    return [] if old == new else [path]


def test_format_1_is_frozen():
    assert [file.stem for file in JOURNEYS if file.parent.name == "format-1"] == [
        "pennywade",
        "tarry",
        "wide-awake",
    ]


def need_all_that_a_story_adds(data):
    page = Page().take_in(data)
    assert {made.kind for made in page.game.state.additions} == set(KINDS)
    people = {one["name"]: one["companion"] for one in page.screen["view"]["people"]}
    assert (people["Thomas Reed"], people["Nan Tuck"]) == (True, False)
    assert page.game.index.entities.find("Nan Tuck").wares
    assert page.game.index.entities.find("wolf").fighter
    assert page.pending["input"] == "look"


def test_a_freeze_would_store_every_kind_of_addition_a_companion_and_a_correction():
    need_all_that_a_story_adds(grown_journey())


def test_frozen_additions_are_all_there():
    for file in JOURNEYS:
        if file.stem == "grown":
            need_all_that_a_story_adds(file.read_bytes())


@each_journey
def test_a_world_file_still_means_what_it_did(file):
    loaded = load_world(read_archive(file.with_suffix(".world").read_bytes()))
    parts = read_archive(file.read_bytes())
    opening = json.loads(parts["turns.jsonl"].splitlines()[0])
    document = parts[f"revisions/{opening['revision']}.json"].decode()
    stored = json.loads(document)
    then = world_format.migrate(stored["world"])
    assert lost(then, world_data(loaded.revision.world)) == []
    assert lost(then, world_data(Revision.from_document(document).world)) == []
    assert loaded.revision.assets == stored["assets"]


@each_journey
def test_no_field_of_a_journeys_records_is_dropped(file):
    parts = read_archive(file.read_bytes())
    records = [(Head, parts["journey.json"]), *((Turn, line) for line in parts["turns.jsonl"].splitlines())]
    for kind, record in records:
        then = journey_format.migrate(kind.record_kind, json.loads(record))
        assert lost(then, json.loads(kind.decode(record).encode())) == []


@each_journey
def test_a_journey_reads_as_it_did_on_every_branch(file):
    seen = json.loads(gzip.decompress(file.with_name("seen.json.gz").read_bytes()))[file.stem]
    assert as_the_player_sees_it(Page().take_in(file.read_bytes())) == seen


@each_journey
def test_a_journey_plays_on_from_its_unfinished_turn(file):
    page = Page().take_in(file.read_bytes())
    number = page.pending["number"]
    page.do("retry")
    page.act("wait an hour")
    page = Page().take_in(page.export())
    assert [(passage["number"], passage["input"]) for passage in page.screen["passages"][-2:]] == [
        (number, "look"),
        (number + 1, "wait an hour"),
    ]
