"""`lanternfall draft`: has a model write a whole world, and proves that it can be finished."""

import json
import shlex
import zlib
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from pydantic import ValidationError

from lanternfall.authoring.drafting.job import LONGEST_LANGUAGE, Job, Shape, Size, source_of
from lanternfall.host import endpoints
from lanternfall.host.disk import write_files, write_folder
from lanternfall.host.new import need_free
from lanternfall.host.output import say
from lanternfall.providers.settings import DEFAULT_CONTEXT
from lanternfall.world import limits
from lanternfall.world.errors import LanternfallError
from lanternfall.world.text import without_controls

if TYPE_CHECKING:
    from lanternfall.authoring.drafting.finishing import Drafted
    from lanternfall.host.driver import Network
    from lanternfall.providers.client import Client

UNFINISHED = ".draft.json"
"""The job, which is kept in the folder until the world is written."""
_PROGRESS = {"answers", "given_up", "usage"}


def draft(
    idea: Annotated[str, typer.Argument(metavar="IDEA", help='A sentence or two. With "", a surprise.')],
    *,
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder for the world.")],
    shape: Annotated[
        Shape | None, typer.Option(help="The kind of game. The model chooses, if left out.")
    ] = None,
    size: Annotated[Size, typer.Option(help="How much there is to it.")] = "small",
    seed: Annotated[
        int | None,
        typer.Option(min=-(2**53), max=2**53, metavar="N", help="Lays out another map and other puzzles."),
    ] = None,
    language: Annotated[
        str, typer.Option(metavar="NAME", help="A name or a tag, such as de. The idea's own, if left out.")
    ] = "",
    source: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="A card or lore book to start from.")
    ] = None,
    provider: endpoints.Provider = "",
    endpoint: endpoints.Endpoint = "",
    model: endpoints.Model = "",
    context: endpoints.Context = DEFAULT_CONTEXT,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object, with spoilers.")] = False,
) -> None:
    """Have a model write a whole world from an idea. If it stops, the same command carries on."""
    from lanternfall.authoring.drafting.finishing import finish
    from lanternfall.authoring.importing.recognition import import_file
    from lanternfall.host.world_yaml import world_yaml

    if len(idea) > limits.PLAYER_INPUT:
        raise typer.BadParameter(f"IDEA has more than {limits.PLAYER_INPUT:,} characters.")
    if len(language) > LONGEST_LANGUAGE:
        raise typer.BadParameter("--language takes a language's name or tag, such as German or de.")
    client, network = endpoints.connect(provider, endpoint, model, context)
    if client is None:
        raise typer.BadParameter("A draft needs a model. Give --endpoint or --provider.")
    need_free(out)
    idea = without_controls(idea)
    imported = import_file(source.name, source.read_bytes()) if source else None
    job = Job(
        idea=idea,
        shape=shape,
        size=size,
        seed=zlib.crc32(idea.encode()) if seed is None else seed,
        language=without_controls(language).strip(),
        source=source_of(imported.world.revision.world) if imported else None,
    )
    job = _written(_resumed(job, out), out, client, network)
    drafted = finish(job)
    write_folder(out, {"world.yaml": world_yaml(drafted.data)})
    (out / UNFINISHED).unlink(missing_ok=True)
    if as_json:
        typer.echo(json.dumps(_report(job, drafted)))
    else:
        _print(drafted, out)


def _resumed(job: Job, out: Path) -> Job:
    file = out / UNFINISHED
    if not file.exists():
        return job
    try:
        kept = Job.model_validate_json(file.read_bytes())
    except ValidationError:
        raise LanternfallError(f"{file} is damaged. Delete it to start again.") from None
    asked, earlier = job.model_dump(exclude=_PROGRESS), kept.model_dump(exclude=_PROGRESS)
    if other := next((field for field in asked if asked[field] != earlier[field]), None):
        raise LanternfallError(
            f"{out} holds an unfinished draft with another {other}. Repeat the command that began it, "
            f"or name another folder, or delete {file}."
        )
    return kept


def _written(job: Job, out: Path, client: "Client", network: "Network") -> Job:
    from lanternfall.authoring.drafting import asking
    from lanternfall.host.driver import Driver
    from lanternfall.providers.failures import ProviderError
    from lanternfall.tasks import StoppedError

    driver = Driver(network, lambda _: None, stoppable=True)
    progress, cost = asking.progress(job), asking.estimate(job)
    typer.echo(
        f"About {cost.calls} calls and {cost.input_tokens + cost.output_tokens:,} tokens to go.", err=True
    )
    while not progress.written:
        typer.echo(f"{progress.done + 1}/{progress.total} {progress.doing}", err=True)
        try:
            advanced = driver.run(asking.advance(client, job))
        except (ProviderError, StoppedError) as error:
            kept = " What was written is kept: run the same command to carry on."
            raise LanternfallError(f"{error}{kept if job.answers or job.given_up else ''}") from None
        job, progress = advanced.job, advanced.progress
        write_files(out, {UNFINISHED: job.model_dump_json().encode()})
    return job


def _report(job: Job, drafted: "Drafted") -> dict[str, object]:
    return {
        "problems": [{**problem.as_json(), "message": str(problem)} for problem in drafted.problems],
        "walkthroughs": drafted.walkthroughs,
        "seed": drafted.seed,
        "title": drafted.data["title"],
        "skeleton": {"shape": drafted.shape, "size": job.size, "seed": job.seed},
        "stand_ins": [{"field": one.field, "why": one.why, "text": one.text} for one in drafted.stand_ins],
        "usage": drafted.usage.model_dump(include={"calls", "input_tokens", "output_tokens", "estimated"}),
    }


def _print(drafted: "Drafted", out: Path) -> None:
    """Whoever asked may mean to play it, so this spoils nothing."""
    world, usage, folder = drafted.world.revision.world, drafted.usage, shlex.quote(str(out))
    say(world.title, bold=True)
    say(world.summary)
    say(
        f"\nIt has {len(world.locations)} places, and each of its {len(world.endings)} endings was played to."
    )
    about = "about " if usage.estimated else ""
    say(f"That took {usage.calls} calls, and {about}{usage.input_tokens + usage.output_tokens:,} tokens.")
    if drafted.stand_ins:
        say("Plain words stand in for these:", colour="yellow")
        for (what, why), count in Counter((one.what, one.why) for one in drafted.stand_ins).items():
            say(f"  {what}: {why}{f' ({count} times)' if count > 1 else ''}.")
    if drafted.problems:
        say(
            f"The Test Bench has warnings, which may be spoilers: lanternfall check {folder}", colour="yellow"
        )
    say(f"Wrote {out / 'world.yaml'}. Play it with: lanternfall serve {folder}")
