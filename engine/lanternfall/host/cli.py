"""The `lanternfall` command. It exits with 0 when fine, 1 on bad input or a failed check, 2 on bad usage."""

import gc
import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from lanternfall.host.build import build
from lanternfall.host.check import check
from lanternfall.host.draft import draft
from lanternfall.host.evaluate import evaluate
from lanternfall.host.importing import import_world
from lanternfall.host.new import new
from lanternfall.host.play import play
from lanternfall.host.schema import schema
from lanternfall.host.serve import serve
from lanternfall.world.errors import LanternfallError
from lanternfall.world.text import without_controls

# Rich's help marks every switch `<bool>`, as if it took a value.
app = typer.Typer(
    add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None
)
for command in (new, draft, check, play, serve, build, schema):
    app.command()(command)
app.command("import")(import_world)
app.command("eval")(evaluate)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"lanternfall {version('lanternfall')}")
        raise typer.Exit


@app.callback()
def _lanternfall(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Write, check, play and publish role-playing worlds."""


def main() -> None:
    gc.freeze()  # Or a quarter of a short command would go on sweeping the imported modules, as it ends.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Worlds are in any language, whatever the locale is.
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(prog_name="lanternfall")
    except LanternfallError as error:
        sys.exit(without_controls(str(error)))
    except OSError as error:
        sys.exit(": ".join(filter(None, (str(error.filename or ""), f"{error.strerror or error}."))))
