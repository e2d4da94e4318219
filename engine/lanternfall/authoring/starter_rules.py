"""The rules that a world is given when it has none of its own. They are ordinary fields of the world."""

from importlib.resources import files
from typing import Any

from lanternfall.world.reading.yaml_source import parse_yaml

SUMMARY = "an inventory, money, health, fights, six skills, levels, 2d6 and room for a party of six"


def starter_rules() -> dict[str, Any]:
    """Fields to lay over a world's data, as an author would write them. Each call gives a new copy."""
    rules = parse_yaml(files("lanternfall.authoring").joinpath("starter_rules.yaml").read_text("utf-8")).data
    assert isinstance(rules, dict)
    return rules


def ordinary_fighter() -> dict[str, Any]:
    """Fields for an entity that can be fought under those rules, and takes about three blows."""
    return {"stats": [{"stat": "Health", "value": 9, "max": 9}], "fighter": {"damage": "1d3"}}
