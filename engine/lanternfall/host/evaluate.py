"""`lanternfall eval`."""

import json
import sys
from typing import Annotated

import typer

from lanternfall.host import endpoints
from lanternfall.providers.settings import DEFAULT_CONTEXT
from lanternfall.world.errors import LanternfallError


def evaluate(
    provider: endpoints.Provider = "",
    endpoint: endpoints.Endpoint = "",
    model: endpoints.Model = "",
    context: endpoints.Context = DEFAULT_CONTEXT,
    as_json: Annotated[bool, typer.Option("--json", help="Print one object, with every failure.")] = False,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="KIND", help="Score only this kind of case. Repeat it for more."),
    ] = None,
) -> None:
    """Score a model on labelled cases or, with no server named, the built-in parser."""
    from lanternfall.host.driver import Driver
    from lanternfall.host.evaluation import scores
    from lanternfall.host.evaluation.cases import KINDS, load_cases
    from lanternfall.host.evaluation.trial import try_case
    from lanternfall.providers.connection import check_connection
    from lanternfall.storytellers.builtin.storyteller import BuiltinStoryteller
    from lanternfall.storytellers.model.storyteller import ModelStoryteller

    if unknown := [kind for kind in only or () if kind not in KINDS]:
        raise typer.BadParameter(f"“{unknown[0]}” is not a kind of case. Choose from {', '.join(KINDS)}.")
    chosen = [case for case in load_cases() if not only or case.kind in only]
    client, network = endpoints.connect(provider, endpoint, model, context)
    driver = Driver(network, lambda _: None, stoppable=False)

    def answering(otherwise: str) -> str:
        """Name the storyteller. A server that is down has no score, rather than a bad one."""
        if client is None:
            return "the built-in parser"
        report = driver.run(check_connection(client.settings, client.surroundings))
        if not report.ok:
            raise LanternfallError(" ".join((otherwise, report.message, *report.advice)))
        return report.model or endpoint or client.settings.provider.name

    name = answering("Nothing was scored.")
    teller = ModelStoryteller(client, fall_back=False) if client else BuiltinStoryteller()
    verdicts = []
    with typer.progressbar(chosen, label="Scoring", show_pos=True, file=sys.stderr) as cases:
        for case in cases:
            verdicts.append(driver.run(try_case(teller, case)))
            if (error := verdicts[-1].error) and (
                error.unreachable or error.cause in ("bad_key", "no_credit", "not_on_plan", "daily_limit")
            ):
                answering(f"Scoring stopped at case {len(verdicts)}.")
    typer.echo(
        json.dumps(scores.as_json(name, verdicts)) if as_json else "\n".join(scores.as_lines(name, verdicts))
    )
