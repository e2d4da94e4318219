"""`lanternfall schema`: prints the world format."""

import json

import typer

from lanternfall.world.schema import world_schema


def schema() -> None:
    """Print the JSON Schema of world.yaml and world.json."""
    typer.echo(json.dumps(world_schema(), indent=2, ensure_ascii=False))
