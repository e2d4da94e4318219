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
from lanternfall.host.save_file import SaveFile, when_idle
from lanternfall.providers.settings import DEFAULT_CONTEXT
from lanternfall.world import limits
from lanternfall.world.errors import LanternfallError

if TYPE_CHECKING:
    from lanternfall.host.console import StoryConsole
    from lanternfall.host.terminal_game import TerminalGame
    from lanternfall.play.screen import PassageView, Screen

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
    story_only: Annotated[
        bool,
        typer.Option(
            "--story-only", help="Begin a new journey with no inventory, money, health, dice or levels."
        ),
    ] = False,
    party: Annotated[
        int,
        typer.Option(min=1, max=limits.PARTY, metavar="N", help="How many characters a new journey has."),
    ] = 1,
    provider: endpoints.Provider = "",
    endpoint: endpoints.Endpoint = "",
    model: endpoints.Model = "",
    context: endpoints.Context = DEFAULT_CONTEXT,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object for each line.")] = False,
) -> None:
    """Play a world in the terminal, an action a line."""
    from lanternfall.host.console import StoryConsole
    from lanternfall.host.driver import Driver
    from lanternfall.host.terminal_game import TerminalGame
    from lanternfall.host.world_files import read_world
    from lanternfall.journey.commands import Setup
    from lanternfall.play.turn import PlayOptions
    from lanternfall.rules.setup import usual_party

    client, network = endpoints.connect(provider, endpoint, model, context)
    interactive = sys.stdin.isatty() and not as_json
    teller = None
    if client:
        from lanternfall.storytellers.model.storyteller import ModelStoryteller

        teller = ModelStoryteller(client)
    console = StoryConsole()
    watch = console.watch if interactive else lambda _: None
    driver = Driver(network, watch, stoppable=interactive)
    seed = secrets.randbelow(_SEEDS) if seed is None else seed
    loaded, options = read_world(world), PlayOptions(teller, stop_for_rolls=interactive)
    with ExitStack() as leaving:
        file = leaving.enter_context(closing(SaveFile(journey))) if journey else None
        setup = Setup(seed=seed, party=usual_party(loaded.revision.world, party), story_only=story_only)
        terminal = TerminalGame(loaded, driver, options, setup, file)
        leaving.callback(terminal.write)
        leaving.callback(console.settle)
        _leave_tidily_on_signals()
        if as_json:
            _report(terminal)
        elif interactive:
            _converse(terminal, console)
        else:
            _read_aloud(terminal, console)


def _leave_tidily_on_signals() -> None:
    """So that closing the terminal's window, or shutting down, saves as leaving does."""
    for number in signal.Signals:
        if number.name in ("SIGTERM", "SIGHUP") and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda caught, _: sys.exit(128 + caught))


def _lines(terminal: "TerminalGame") -> Iterator[str]:
    """Standard input, as any editor or shell may have written it."""
    if isinstance(sys.stdin, io.TextIOWrapper) and isinstance(sys.stdin.buffer, io.BufferedReader):
        encoding = json.detect_encoding(sys.stdin.buffer.peek())
        sys.stdin.reconfigure(encoding=encoding, errors="replace", newline=None)
    while True:
        with when_idle(terminal.write):
            line = sys.stdin.readline()
        if not line:
            return
        yield line.rstrip("\r\n")


def _turns(terminal: "TerminalGame") -> Iterator[tuple[str, "Screen", str | None, list[str]]]:
    """Play each piped line. Give the screen after it, any error, and news of the turn before."""
    screen = terminal.screen
    for line in _lines(terminal):
        error = None
        try:
            if _UNREADABLE in line:
                raise LanternfallError("This line is damaged, or in an older encoding. Send it as UTF-8.")
            terminal.enter(line)
        except LanternfallError as refusal:
            error = str(refusal)
        before, screen = screen, terminal.screen
        problem = screen["pending"]["problem"] if screen["pending"] else None
        yield line, screen, error or problem, _late_record(before, screen)


def _late_record(before: "Screen", after: "Screen") -> list[str]:
    """Say what came of a record that had failed, now that the story has gone on from its passage."""
    old = before["passages"][-1]
    passages = after["passages"] if after["pending"] else after["passages"][:-1]
    new = passages[-1] if passages else None
    if not old["unrecorded"] or new is None or (new["number"], new["text"]) != (old["number"], old["text"]):
        return []
    if new["unrecorded"]:
        return (
            []
            if after["pending"]
            else [f"Play went on without the record of turn {new['number']}, which failed again."]
        )
    changes = ", ".join(chip["text"] for chip in new["chips"] if chip not in old["chips"])
    return [f"Turn {new['number']} was recorded first: {changes}."] if changes else []


def _unwritten_opening(screen: "Screen") -> str:
    pending = screen["pending"]
    failed = pending and pending["number"] == 0 and pending["problem"]
    return f"The model did not write the opening. {failed}" if failed else ""


def _report(terminal: "TerminalGame") -> None:
    for news in filter(None, (_unwritten_opening(terminal.screen), terminal.offer)):
        typer.echo(news, err=True)
    for _, screen, error, late in _turns(terminal):
        passage = screen["passages"][-1]
        ending = screen["view"]["ending"]
        text = "\n\n".join(filter(None, (passage["text"], ending["text"].strip() if ending else "")))
        report = {
            "turn": passage["number"],
            "text": "" if error else text,
            "view": screen["view"],
            "ending": screen["card"]["ending"],
            "error": error,
            "notices": late
            if error
            else [*late, *passage["notices"], *filter(None, [terminal.save_failure])],
        }
        typer.echo(json.dumps(report))


def _read_aloud(terminal: "TerminalGame", console: "StoryConsole") -> None:
    console.passage(terminal.screen["passages"][-1])
    if problem := _unwritten_opening(terminal.screen):
        console.say(problem, "yellow")
    _offer_update(terminal, console)
    before = terminal.screen
    console.party(before)
    for line, screen, error, late in _turns(terminal):
        console.action(line, before)
        before = screen
        for news in late:
            console.say(news, "yellow")
        if error:
            console.say(error, "yellow")
            continue
        _tell(terminal, console, screen["passages"][-1])
        _warn_if_unsaved(terminal, console)
        if screen["view"]["ending"] or ((talk := screen["view"].get("talk")) and talk["replying"]):
            console.choices(screen)


def _converse(terminal: "TerminalGame", console: "StoryConsole") -> None:
    from lanternfall.host.terminal_game import HELP

    with suppress(ImportError):
        import readline  # noqa: F401 - importing it gives `input` line editing and history

    screen = terminal.screen
    console.say(screen["card"]["name"], "bold")
    console.say("Type what you do, or a suggestion's number. /help lists commands, and /quit leaves.")
    for passage in screen["passages"][-_RECAP:]:
        if passage["input"]:
            console.action(passage["input"])
        console.passage(passage)
    offered = _offer_update(terminal, console)
    console.party(screen)
    _prompt(terminal, console, screen)
    while (line := _ask(terminal, console)) is not None:
        if line == "/help":
            console.say(
                "\n".join(f"{name:<12} {does}" for name, does in {**HELP, "/quit": "leave"}.items()), ""
            )
            continue
        if line.lower().startswith("/update") and terminal.offer not in ("", offered):
            offered = _offer_update(terminal, console)
            console.say(f"Play has changed what an update would do. To go ahead, type {line} again.")
            continue
        try:
            _obey(terminal, console, screen, line)
        except LanternfallError as refusal:
            console.say(str(refusal), "yellow")
            continue
        before, screen = screen, terminal.screen
        for news in _late_record(before, screen):
            console.say(news, "yellow")
        *earlier, last = screen["passages"]
        waited = before["pending"]["number"] if before["pending"] and line != "/undo" else None
        # A line that waited behind a roll brings that turn's passage as well as its own.
        if earlier and earlier[-1]["number"] == waited:
            console.passage(earlier[-1])
        if not screen["pending"] or last["number"] == waited:
            _tell(terminal, console, last)
        _warn_if_unsaved(terminal, console)
        _prompt(terminal, console, screen)


def _ask(terminal: "TerminalGame", console: "StoryConsole") -> str | None:
    """The next line, or None to leave. Leaving turns unsaved takes asking twice."""
    if (line := _typed(terminal, console)) is not None:
        return line
    try:
        terminal.write()
    except WriteFailed as failure:
        console.say(f"{failure} /quit tries once more, and then leaves.", "yellow")
        return _typed(terminal, console)
    return None


def _typed(terminal: "TerminalGame", console: "StoryConsole") -> str | None:
    try:
        with when_idle(terminal.write):
            line = input(console.prompt(terminal.screen)).strip()
    except (EOFError, KeyboardInterrupt):
        typer.echo()
        return None
    return None if line in ("/quit", "/exit") else line


def _tell(terminal: "TerminalGame", console: "StoryConsole", passage: "PassageView") -> None:
    """The storyteller's answer to "save" or "quit" is true only of a journey that has a file."""
    from lanternfall.storytellers.builtin.questions import KEPT

    unkept = "This journey is not being kept. To keep one, play with --journey FILE."
    console.passage(
        passage if terminal.has_file else {**passage, "text": passage["text"].replace(KEPT, unkept)}
    )


def _offer_update(terminal: "TerminalGame", console: "StoryConsole") -> str:
    if offer := terminal.offer:
        console.say(offer, "yellow")
    return offer


def _warn_if_unsaved(terminal: "TerminalGame", console: "StoryConsole") -> None:
    if terminal.save_failure:
        console.say(terminal.save_failure, "yellow")


def _prompt(terminal: "TerminalGame", console: "StoryConsole", screen: "Screen") -> None:
    pending = screen["pending"]
    if pending is None:
        if screen["passages"][-1]["unrecorded"]:
            console.say("/retry or your next action tries to record it again, and /skip goes on without.")
        console.choices(screen)
    elif pending["card"]:
        console.card(pending["card"])
    elif pending["unrecorded"]:
        console.say(f"What the last passage changed has not been recorded. {pending['problem']}", "yellow")
        console.say("Your action is waiting. /retry tries again, and /skip goes on without the record.")
    else:
        if terminal.draft:
            console.draft(terminal.draft)
        console.say(pending["problem"] or "", "yellow")
        keep = "/keep keeps what was written, " if terminal.draft else ""
        console.say(f"/retry tries again, {keep}/builtin does without the model, and /undo drops the turn.")
    if pending and pending["following"]:
        console.say(f"“{pending['following']}” will be played next.")


def _obey(terminal: "TerminalGame", console: "StoryConsole", screen: "Screen", line: str) -> None:
    number = int(line) if line.isdecimal() and len(line) < 3 else 0
    choices = [] if screen["pending"] or console.awaits_a_code(screen) else screen["view"]["suggestions"]
    if screen["pending"] and screen["pending"]["card"] and not line.startswith("/"):
        terminal.answer(line)
    elif 0 < number <= len(choices):
        console.action(choices[number - 1]["label"])
        terminal.choose(choices[number - 1])
    else:
        terminal.enter(line)
