"""`lanternfall check`: reports a world's errors and warnings, and finds a way to each ending."""

import json
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from lanternfall.authoring.bench import solver
from lanternfall.authoring.bench.checks import examine
from lanternfall.authoring.bench.closed_list import closed_list
from lanternfall.host.output import say
from lanternfall.host.world_files import read_world
from lanternfall.tasks import run
from lanternfall.views.bench_shapes import ClosedSection
from lanternfall.world.problems import Problem, WorldError, has_errors
from lanternfall.world.revision import Revision


def check(
    world: Annotated[Path, typer.Argument(metavar="WORLD", help="A world folder or .world file.")],
    solve: Annotated[bool, typer.Option("--solve", help="Search for a walkthrough to each ending.")] = False,
    budget: Annotated[
        int, typer.Option(min=1, metavar="TURNS", help="Turns to try for each ending.")
    ] = solver.BUDGET,
    seed: Annotated[
        int, typer.Option(min=-(2**53), max=2**53, metavar="N", help="The dice to solve with.")
    ] = solver.SEED,
    closed: Annotated[
        bool, typer.Option("--closed", help="List what is closed to the story, and why.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Find a world's mistakes. Warnings alone do not fail the check."""
    verdicts: list[solver.Verdict] = []
    sections: list[ClosedSection] = []
    try:
        loaded = read_world(world)
    except WorldError as error:
        problems, summary = list(error.problems), f"{world} cannot be played"
    else:
        revision = loaded.revision
        found = examine(revision.index)
        sections = closed_list(revision.index) if closed else []
        tried = [] if has_errors(found) else solver.trial(revision, seed)
        if closed and not as_json:
            _print_closed(sections)
        if solve:
            verdicts = _solved(revision, budget, seed)
            found = [one for one in found if one.steps[0] != "endings"] + solver.problems_of(
                revision, verdicts
            )
        found += {
            one.cause: one for one in (*tried, *(one for verdict in verdicts for one in verdict.mishaps))
        }.values()
        problems = [*loaded.problems, *map(loaded.place, found)]
        summary = f"{revision.world.title} {'needs mending' if has_errors(problems) else 'is ready to play'}"
    walkthroughs = {one.ending.name: one.lines for one in verdicts if one.status == "solved"}
    if as_json:
        listed = [{**problem.as_json(), "message": str(problem)} for problem in problems]
        report = {"problems": listed, "walkthroughs": walkthroughs, "seed": seed}
        if closed:
            report["closed"] = [row for section in sections for row in section["rows"]]
        typer.echo(json.dumps(report))
    else:
        _print(problems, walkthroughs, seed, summary)
    if has_errors(problems):
        raise typer.Exit(1)


def _solved(revision: Revision, budget: int, seed: int) -> list[solver.Verdict]:
    with Console(stderr=True, markup=False).status("Solving") as status:
        return run(
            solver.solve(revision, budget, seed),
            lambda so_far: status.update(f"Ending {len(so_far.verdicts) + 1}: {so_far.turns:,} turns tried"),
        )


def _print_closed(sections: list[ClosedSection]) -> None:
    if not sections:
        say("Nothing is closed to the story.\n")
    for section in sections:
        say(f"{section['title']}. {section['about']}", bold=True)
        say("".join(f"  {row['name']} ({row['label'].lower()}): {row['why']}\n" for row in section["rows"]))


def _print(problems: list[Problem], walkthroughs: dict[str, list[str]], seed: int, summary: str) -> None:
    for ending, lines in walkthroughs.items():
        say(f"{ending}, in {_count(len(lines), 'turn')} with --seed {seed}:", bold=True)
        say("".join(f"  {line}\n" for line in lines))
    for problem in problems:
        say(str(problem), colour="red" if problem.severity == "error" else "yellow")
    errors = sum(problem.severity == "error" for problem in problems)
    say(f"{summary}: {_count(errors, 'error')}, {_count(len(problems) - errors, 'warning')}.")


def _count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"
