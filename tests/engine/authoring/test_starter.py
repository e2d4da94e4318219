from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from journeys import Page
from lanternfall.authoring.starter import starter_world
from lanternfall.world.reading.loading import load_world
from lanternfall.world.schema import world_schema

STARTER = starter_world('Salt: the "Marsh"')


def test_the_starter_world_can_be_finished_by_typing():
    page = Page().begin(load_world(STARTER), seed=1)
    page.act("ask Maren about the lamp", "west", "take the oil can", "east", "up", "light the lamp")
    assert page.screen["view"]["ending"]["name"] == "Safe Harbour"


def test_the_starter_world_fits_the_published_schema():
    document = YAML(typ="safe").load(STARTER["world.yaml"].decode())
    assert list(Draft202012Validator(world_schema()).iter_errors(document)) == []
    assert document["title"] == 'Salt: the "Marsh"'
