"""`lanternfall play`."""

import io
import json
import secrets
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lanternfall.host import endpoints
from lanternfall.host.disk import WriteFailed
from lanternfall.host.journey_file import JourneyFile, when_idle
from lanternfall.story.providers.settings import DEFAULT_CONTEXT
from lanternfall.world.errors import LanternfallError

if TYPE_CHECKING:
    from lanternfall.host.console import StoryConsole
    from lanternfall.host.sitting import Sitting
    from lanternfall.story.screen import Screen

_SEEDS = 2**53
_RECAP = 3
_UNREADABLE = "\ufffd"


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
    loaded, table = read_world(world), Table(teller, stop_for_rolls=interactive)
    with ExitStack() as leaving:
        file = leaving.enter_context(closing(JourneyFile(journey))) if journey else None
        sitting = Sitting(loaded, driver, table, seed, file)
        leaving.callback(sitting.write)
        leaving.callback(console.settle)
        _leave_tidily_on_signals()
        if as_json:
            _report(sitting)
        elif interactive:
            _converse(sitting, console)
        else:
            _read_aloud(sitting, console)


def _leave_tidily_on_signals() -> None:
    """So that closing the terminal's window, or shutting down, saves as leaving does."""
    for number in signal.Signals:
        if number.name in ("SIGTERM", "SIGHUP") and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda caught, _: sys.exit(128 + caught))


def _lines(sitting: "Sitting") -> Iterator[str]:
    """Standard input, as any editor or shell may have written it."""
    if isinstance(sys.stdin, io.TextIOWrapper) and isinstance(sys.stdin.buffer, io.BufferedReader):
        encoding = json.detect_encoding(sys.stdin.buffer.peek())
        sys.stdin.reconfigure(encoding=encoding, errors="replace", newline=None)
    while True:
        with when_idle(sitting.write):
            line = sys.stdin.readline()
        if not line:
            return
        yield line.rstrip("\r\n")


def _turns(sitting: "Sitting") -> Iterator[tuple[str, "Screen", str | None]]:
    """Play each piped line, giving the screen after it and, if the turn did not stand, why not."""
    for line in _lines(sitting):
        error = None
        try:
            if _UNREADABLE in line:
                raise LanternfallError("This line is damaged, or in an older encoding. Send it as UTF-8.")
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
            "notices": [] if error else [*passage["notices"], *filter(None, [sitting.save_failure])],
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
        _warn_if_unsaved(sitting, console)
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
    while (line := _ask(sitting, console)) is not None:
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
        _warn_if_unsaved(sitting, console)
        _prompt(console, screen)


def _ask(sitting: "Sitting", console: "StoryConsole") -> str | None:
    """The next line, or None to leave. Leaving turns unsaved takes asking twice."""
    if (line := _typed(sitting)) is not None:
        return line
    try:
        sitting.write()
    except WriteFailed as failure:
        console.say(f"{failure} /quit tries once more, and then leaves.", "yellow")
        return _typed(sitting)
    return None


def _typed(sitting: "Sitting") -> str | None:
    try:
        with when_idle(sitting.write):
            line = input("> ").strip()
    except (EOFError, KeyboardInterrupt):
        typer.echo()
        return None
    return None if line in ("/quit", "/exit") else line


def _warn_if_unsaved(sitting: "Sitting", console: "StoryConsole") -> None:
    if sitting.save_failure:
        console.say(sitting.save_failure, "yellow")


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
