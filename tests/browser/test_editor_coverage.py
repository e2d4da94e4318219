"""The editor's forms against the world format. The layout is plain code, so Node is enough."""

import json
from pathlib import Path

import pytest

from lanternfall.world.schema import canonical_schema
from toolchain.stages import ROOT, run


@pytest.fixture(scope="module")
def coverage(player, tmp_path_factory):
    """Building the player is what generates the schema that the layout reads."""
    folder = tmp_path_factory.mktemp("coverage")
    options = {"entryPoints": [str(Path(__file__).with_name("editor_coverage.js"))], "bundle": True}
    options |= {"outfile": str(folder / "coverage.js"), "absWorkingDir": str(ROOT)}
    run("node", "--eval", f"require('esbuild').buildSync({json.dumps(options)})")
    return json.loads(run("node", folder / "coverage.js"))


def test_every_field_of_the_format_has_a_control(coverage):
    schema = canonical_schema()
    models = {**schema["$defs"], "World": schema}
    fields = {f"{model}.{name}" for model, part in models.items() for name in part.get("properties", ())}
    without = fields - set(coverage["drawn"])
    assert {field for field in without if not field.endswith(".id")} == {"World.format"}


def test_the_layout_names_no_field_that_the_format_lacks(coverage):
    assert coverage["unknown"] == []
