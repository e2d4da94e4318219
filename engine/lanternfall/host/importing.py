"""`lanternfall import`: makes a world of another tool's file."""

import io
import json
import shlex
from pathlib import Path
from typing import Annotated

import typer
from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import walk_tree

from lanternfall.authoring.importing.recognition import FORMAT_NAMES, import_file
from lanternfall.host.disk import write_folder
from lanternfall.host.new import need_free
from lanternfall.host.output import say
from lanternfall.world.reading.loading import LoadedWorld, world_files


def import_world(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A card, lore book, Formamorph world or Twine story.")
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder for the world.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Make a world from another tool's file. Nothing in it is run or fetched."""
    need_free(out)
    imported = import_file(file.name, file.read_bytes())
    write_folder(out, _as_folder(imported.world))
    if as_json:
        fields = ("format", "counts", "changed", "dropped")
        typer.echo(json.dumps({name: getattr(imported, name) for name in fields}))
        return
    kept = ", ".join(f"{field}: {count}" for field, count in imported.counts.items() if count)
    say(f"Read {file.name} as {FORMAT_NAMES[imported.format]}. Kept {kept or 'no entries'}.")
    for heading, notes in (("Changed", imported.changed), ("Dropped", imported.dropped)):
        if notes:
            say("\n".join([f"{heading}:", *(f"  {note}" for note in notes)]))
    say(f"Wrote {out / 'world.yaml'}. Play it with: lanternfall serve {shlex.quote(str(out))}")


def _as_written(digits: str) -> float:
    """An author writes 12, and not 12.0."""
    number = float(digits)
    return int(number) if number.is_integer() else number


def _as_folder(world: LoadedWorld) -> dict[str, bytes]:
    """With YAML for its JSON, since the author's next step is to edit it."""
    files = world_files(world.revision, world.assets)
    data = json.loads(files.pop("world.json"), parse_float=_as_written)
    text, writer = io.BytesIO(), YAML()
    walk_tree(data)
    writer.width = 1 << 30
    writer.dump(data, text)
    return {**files, "world.yaml": text.getvalue()}
