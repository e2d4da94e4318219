import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from lanternfall.authoring.starter import starter_world
from lanternfall.host import bundled
from lanternfall.world.reading.loading import WorldError, load_world
from lanternfall.world.schema import canonical_schema, world_schema
from toolchain.format_reference import MARK, PAGE, refreshed

FERRY = (Path(__file__).parent / "ferry.yaml").read_text("utf-8")
QUAY = "title: T\nlocations: Quay\n"


@pytest.fixture(scope="module")
def validator():
    return Draft202012Validator(world_schema())


def load(text):
    return load_world({"world.yaml": text.encode()})


def test_both_schemas_are_valid_json_schema():
    for schema in (world_schema(), canonical_schema()):
        assert Draft202012Validator(Draft202012Validator.META_SCHEMA).is_valid(schema)


@pytest.mark.parametrize(
    "text",
    [
        FERRY,
        "title: 1984\nlocations: {Mill: A ruin., Pond: , hut: {name: Hut, indoors: yes, exits: Mill}}",
        "title: T\nlocations: [{Mill: {particles: Snow}}, {name: Pond, gate: }]",
        QUAY + "$schema: world.schema.json\nsummary:\ninventory: {track: false}",
        QUAY
        + "stats: {Wits: '+2', Grit: {bands: [{low: 0}]}}\ndice: {skills: {Pry: Grit}, ladder: {Fair: 7}}",
        QUAY + "rules: {R: {when: [not a, {not: {at: Quay}}], chance: 5%, effects: {wait: 2 hours}}}",
        QUAY
        + "rules: {name: R, when: {any: [a, [b, c]]}, effects: {roll: X, difficulty: 9, success: {set: a}}}",
    ],
    ids=range(7),
)
def test_the_schema_accepts_the_short_forms_that_load(validator, text):
    assert load(text).revision.world.title
    validator.validate(YAML(typ="safe").load(text))


@pytest.mark.parametrize(
    "rest",
    [
        "sumary: x",
        "items: [{name: A, descripton: x}]",
        "items: {A: {descripton: x}}",
        "items: {description: x}",
        "items: [{name: A, uses: many}]",
        "items: [{name: A, bound: perhaps}]",
        "items: [{name: A, fills: some}]",
        "rules: {R: {effects: {gvie: A}}}",
        "rules: {R: {when: {not: {hsa: A}}}}",
    ],
)
def test_the_schema_refuses_the_mistakes_that_loading_does(validator, rest):
    with pytest.raises(WorldError):
        load(QUAY + rest)
    assert not validator.is_valid(YAML(typ="safe").load(QUAY + rest))


def test_the_schema_accepts_the_starter_and_the_bundled_worlds_as_written(validator):
    bundled_files = [next(folder.glob("world.*")).read_bytes() for folder in bundled.world_folders()]
    for data in [starter_world("Saltmarsh")["world.yaml"], *bundled_files]:
        validator.validate(YAML(typ="safe").load(data))


def test_the_canonical_schema_takes_stored_worlds_and_no_short_forms():
    validator = Draft202012Validator(canonical_schema())
    validator.validate(json.loads(load(FERRY).revision.document)["world"])
    assert not validator.is_valid({"title": "T", "locations": ["Quay"]})


def test_the_canonical_schema_marks_references_widgets_and_tags():
    definitions = canonical_schema()["$defs"]
    assert definitions["Exit"]["properties"]["to"]["x-ref"]["kinds"] == ["location"]
    assert definitions["Exit"]["properties"]["when"]["x-widget"] == "condition"
    assert definitions["Effect"]["x-tags"]["give"] == "#/$defs/GiveItem"


def test_the_documented_reference_is_current():
    page = PAGE.read_text("utf-8")
    assert page == refreshed(page), "Run: python -m toolchain.format_reference"


def test_the_guides_examples_load():
    whole, *fragments = re.findall(
        r"```yaml\n(.*?)```", PAGE.read_text("utf-8").partition(MARK)[0], re.DOTALL
    )
    rule = "".join(f"    {line}\n" for fragment in fragments for line in fragment.splitlines())
    assert load(f"{whole}stats: [Strength, Health]\nrules:\n  - name: R\n{rule}").problems == ()
