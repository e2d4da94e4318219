import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from lanternfall.authoring.schema import world_schema
from lanternfall.authoring.starter import starter_world
from lanternfall.host import bundled

STARTER = starter_world("Saltmarsh")["world.yaml"].decode()


@pytest.fixture(scope="module")
def validator():
    Draft202012Validator.check_schema(schema := world_schema())
    return Draft202012Validator(schema)


def test_the_schema_accepts_the_starter_and_the_bundled_worlds_as_written(validator):
    for source in [STARTER, *(next(folder.glob("world.*")) for folder in bundled.world_folders())]:
        validator.validate(YAML(typ="safe").load(source))


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("locked_text:", "locked:"), ("when: { has:", "when: { holds:"), ("- take:", "- tkae:")],
)
def test_the_schema_refuses_a_misspelt_field(validator, right, wrong):
    assert not validator.is_valid(YAML(typ="safe").load(STARTER.replace(right, wrong)))
