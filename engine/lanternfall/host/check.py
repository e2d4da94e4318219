"""`lanternfall check`: reports a world's errors and warnings."""

import json
from pathlib import Path
from typing import Annotated

import typer

from lanternfall.host.world_files import read_world
from lanternfall.world.problems import WorldError, has_errors


def check(
    world: Annotated[Path, typer.Argument(metavar="WORLD", help="A world folder or .world file.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Find a world's mistakes. Warnings alone do not fail the check."""
    try:
        loaded = read_world(world)
        problems, verdict = loaded.problems, f"{loaded.revision.world.title} is ready to play"
    except WorldError as error:
        problems, verdict = error.problems, f"{world} cannot be played"
    if as_json:
        found = [{**problem.as_json(), "message": str(problem)} for problem in problems]
        typer.echo(json.dumps({"problems": found, "walkthroughs": {}, "seed": 0}))
    else:
        for problem in problems:
            typer.secho(str(problem), fg="red" if problem.severity == "error" else "yellow")
        errors = sum(problem.severity == "error" for problem in problems)
        typer.echo(f"{verdict}: {_count(errors, 'error')}, {_count(len(problems) - errors, 'warning')}.")
    if has_errors(problems):
        raise typer.Exit(1)


def _count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"
