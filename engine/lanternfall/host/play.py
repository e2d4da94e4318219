"""`lanternfall play`."""

import codecs
import io
import json
import secrets
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lanternfall.host import endpoints
from lanternfall.story.providers.settings import DEFAULT_CONTEXT
from lanternfall.world.errors import LanternfallError

if TYPE_CHECKING:
    from lanternfall.host.console import StoryConsole
    from lanternfall.host.sitting import Sitting
    from lanternfall.story.screen import Screen

_SEEDS = 2**53
_RECAP = 3


def play(
    world: Annotated[Path, typer.Argument(metavar="WORLD", help="A world's folder, or its .world file.")],
    seed: Annotated[
        int | None,
        typer.Option(min=-_SEEDS, max=_SEEDS, metavar="N", help="Fixes the dice of a new journey."),
    ] = None,
    journey: Annotated[
        Path | None,
        typer.Option(
            dir_okay=False, metavar="FILE", help="Carry on from this file if it exists, and save to it."
        ),
    ] = None,
    endpoint: endpoints.Endpoint = "",
    model: endpoints.Model = "",
    context: endpoints.Context = DEFAULT_CONTEXT,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object for each line.")] = False,
) -> None:
    """Play a world in the terminal, an action a line."""
    from lanternfall.host.console import StoryConsole
    from lanternfall.host.driver import Driver
    from lanternfall.host.sitting import Sitting
    from lanternfall.host.world_files import read_world
    from lanternfall.story.turn import Table

    client, network = endpoints.connect(endpoint, model, context)
    interactive = sys.stdin.isatty() and not as_json
    teller = None
    if client:
        from lanternfall.story.model.teller import ModelStoryteller

        teller = ModelStoryteller(client)
    console = StoryConsole()
    watch = console.watch if interactive else lambda _: None
    driver = Driver(network, watch, stoppable=interactive)
    seed = secrets.randbelow(_SEEDS) if seed is None else seed
    sitting = Sitting(read_world(world), driver, Table(teller, stop_for_rolls=interactive), seed, journey)
    try:
        if as_json:
            _report(sitting)
        elif interactive:
            _converse(sitting, console)
        else:
            _read_aloud(sitting, console)
    finally:
        console.settle()
        sitting.write()


def _lines() -> Iterator[str]:
    """Standard input, as any editor or shell may have written it."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        start = sys.stdin.buffer.peek(2)[:2] if isinstance(sys.stdin.buffer, io.BufferedReader) else b""
        encoding = "utf-16" if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
        sys.stdin.reconfigure(encoding=encoding, errors="replace", newline=None)
    return (line.rstrip("\r\n") for line in sys.stdin)


def _turns(sitting: "Sitting") -> Iterator[tuple[str, "Screen", str | None]]:
    """Play each piped line, giving the screen after it and, if the turn did not stand, why not."""
    for line in _lines():
        error = None
        try:
            sitting.enter(line)
        except LanternfallError as refusal:
            error = str(refusal)
        screen = sitting.screen
        yield line, screen, error or (screen["pending"]["problem"] if screen["pending"] else None)


def _report(sitting: "Sitting") -> None:
    for _, screen, error in _turns(sitting):
        passage = screen["passages"][-1]
        ending = screen["view"]["ending"]
        text = "\n\n".join(filter(None, (passage["text"], ending["text"].strip() if ending else "")))
        report = {
            "turn": passage["number"],
            "text": "" if error else text,
            "view": screen["view"],
            "ending": screen["card"]["ending"],
            "error": error,
            "notices": [] if error else passage["notices"],
        }
        typer.echo(json.dumps(report))


def _read_aloud(sitting: "Sitting", console: "StoryConsole") -> None:
    console.passage(sitting.screen["passages"][-1])
    for line, screen, error in _turns(sitting):
        console.action(line)
        if error:
            console.say(error, "yellow")
            continue
        console.passage(screen["passages"][-1])
        if screen["view"]["ending"]:
            console.choices(screen)


def _converse(sitting: "Sitting", console: "StoryConsole") -> None:
    from lanternfall.host.sitting import HELP

    with suppress(ImportError):
        import readline  # noqa: F401 - importing it gives `input` line editing and history

    screen = sitting.screen
    console.say(screen["card"]["name"], "bold")
    console.say("Type what you do, or a suggestion's number. /help lists commands, and /quit leaves.")
    if sitting.outdated:
        console.say("The world has changed since this journey began. /update carries on in the new version.")
    for passage in screen["passages"][-_RECAP:]:
        if passage["input"]:
            console.action(passage["input"])
        console.passage(passage)
    _prompt(console, screen)
    while (line := _ask()) not in ("/quit", "/exit"):
        if line == "/help":
            console.say(
                "\n".join(f"{name:<12} {does}" for name, does in {**HELP, "/quit": "leave"}.items()), ""
            )
            continue
        try:
            _obey(sitting, console, screen, line)
        except LanternfallError as refusal:
            console.say(str(refusal), "yellow")
            continue
        screen = sitting.screen
        if not screen["pending"]:
            console.passage(screen["passages"][-1])
        _prompt(console, screen)


def _ask() -> str:
    try:
        return input("> ").strip()
    except (EOFError, KeyboardInterrupt):
        typer.echo()
        return "/quit"


def _prompt(console: "StoryConsole", screen: "Screen") -> None:
    pending = screen["pending"]
    if pending is None:
        console.choices(screen)
    elif pending["card"]:
        console.card(pending["card"])
    else:
        console.say(pending["problem"] or "", "yellow")
        console.say("/retry tries again, /builtin does without the model, and /undo drops the turn.")


def _obey(sitting: "Sitting", console: "StoryConsole", screen: "Screen", line: str) -> None:
    number = int(line) if line.isdecimal() and len(line) < 3 else 0
    card = screen["pending"]["card"] if screen["pending"] else None
    choices = [] if screen["pending"] else screen["view"]["suggestions"]
    if card and not line.startswith("/"):
        if line and not 0 < number <= len(card["boosts"]):
            raise LanternfallError("A roll is waiting. Press Enter, give a boost's number, or /undo.")
        sitting.answer(card["boosts"][number - 1]["id"] if number else None)
    elif 0 < number <= len(choices):
        console.action(choices[number - 1]["label"])
        sitting.choose(choices[number - 1])
    else:
        sitting.enter(line)
