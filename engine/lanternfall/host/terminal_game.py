"""A journey being played in a terminal: the same tasks as the page runs, and a file to keep it in."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from pydantic import TypeAdapter

from lanternfall.host.disk import WriteFailed
from lanternfall.host.driver import Driver
from lanternfall.host.offer import describe
from lanternfall.host.save_file import SaveFile
from lanternfall.journey.commands import Command, Setup
from lanternfall.play import opening, playing, revising, updating
from lanternfall.play.playthrough import Playthrough, Worlds
from lanternfall.play.saves import transfer
from lanternfall.play.screen import Screen
from lanternfall.play.turn import PlayOptions
from lanternfall.tasks import Task
from lanternfall.views.player.shapes import Choice
from lanternfall.world.errors import LanternfallError
from lanternfall.world.reading.loading import LoadedWorld

HELP = {
    "/undo": "take back a turn",
    "/redo": "take back an undo",
    "/regenerate": "tell the last turn again, with the same dice",
    "/retry": "go on with a turn that failed",
    "/builtin": "finish that turn with the built-in storyteller",
    "/keep": "finish that turn with what had been written",
    "/skip": "go on without recording what the last passage changed",
    "/update": "carry on in the world as it now is",
    "/update place": "do that, and add the things that the world now starts with",
}

_JOURNEY = "terminal"


class TerminalGame:
    def __init__(
        self, world: LoadedWorld, driver: Driver, options: PlayOptions, setup: Setup, file: SaveFile | None
    ) -> None:
        self._latest = world.revision
        self._run = driver.run
        self._options = options
        self._file = file
        self._saved_turn: int | None = None
        self.save_failure = ""
        """Why the file is behind the journey, if it is."""
        worlds = Worlds()
        self._run(transfer.store_world([worlds.keep(world.revision)], world.assets))
        if file and (stored := file.read()):
            self._play = self._continue(file, stored, worlds)
            self._written = self._play.tree.head.serial
            self._saved_turn = self._run(self._play.last()).number
            self._run(playing.resume(self._play, options))
        else:
            self._play = self._run(playing.begin(_JOURNEY, worlds, world.revision.id, setup))
            self._run(opening.write_if_lacking(self._play, options))
            self._written = 0
        self.write()

    @property
    def screen(self) -> Screen:
        return self._run(self._play.screen())

    @property
    def draft(self) -> str:
        """What had been written of the pending turn when it stopped, as Markdown."""
        return self._play.pending.text if self._play.pending else ""

    @property
    def offer(self) -> str:
        """What `/update` would do now. Empty unless the world has changed."""
        revision = self._run(self._play.worlds.revision(self.screen["card"]["revision"]))
        if revision.edition == self._latest.edition:
            return ""
        return describe(self._run(updating.offer(self._play, self._latest.id)))

    @property
    def has_file(self) -> bool:
        return self._file is not None

    def enter(self, line: str) -> None:
        """Play a line: an action, or one of `HELP`."""
        play, options = self._play, self._options
        commands: dict[str, Callable[[], Task[None]]] = {
            "/undo": lambda: revising.undo(play),
            "/redo": self._redo,
            "/regenerate": self._regenerate,
            "/retry": lambda: (playing.retry if play.pending else playing.retry_record)(play, options),
            "/builtin": self._without_model,
            "/keep": lambda: playing.keep_draft(play, options),
            "/skip": lambda: playing.skip_record(play, options),
            "/update": lambda: updating.update_world(play, self._latest.id),
            "/update place": lambda: updating.update_world(play, self._latest.id, place=True),
        }
        self._do(commands.get(line.strip().lower(), lambda: playing.act(play, options, line))())

    def choose(self, choice: Choice) -> None:
        commands = TypeAdapter(list[Command]).validate_python(choice["commands"])
        self._do(playing.act(self._play, self._options, choice["label"], commands))

    def answer(self, line: str) -> None:
        """Press a button of the roll card. An empty line rolls, or accepts a failure."""
        play, options, waiting = self._play, self._options, self._play.pending
        self._do(
            playing.act(play, options, line, only_answer=True)
            if line
            else playing.answer_roll(play, options, None)
        )
        if play.pending is waiting:
            raise LanternfallError("A roll is waiting. Press Enter, give a boost's name or number, or /undo.")

    def write(self) -> None:
        """Bring the file up to date, or raise `WriteFailed` and leave it as it was."""
        serial = self._play.tree.head.serial
        if self._file is None or serial == self._written:
            return
        try:
            self._file.write(lambda: self._run(transfer.export_journey(self._play)))
        except WriteFailed as error:
            self.save_failure = (
                f"{error} The journey was not saved."
                if self._saved_turn is None
                else f"{error} It stands at turn {self._saved_turn}, and what was played since is not saved."
            )
            raise WriteFailed(self.save_failure) from error
        self._written, self._saved_turn = serial, self._run(self._play.last()).number
        self.save_failure = ""

    def _do(self, task: Task[None]) -> None:
        self._run(task)
        # A model's prose was paid for, and its next reply may be long in coming.
        if self._file and (self._options.model or not self._file.resting):
            with suppress(WriteFailed):  # The turn stands, and `save_failure` tells of this.
                self.write()

    def _continue(self, file: SaveFile, stored: bytes, worlds: Worlds) -> Playthrough:
        try:
            play = self._run(transfer.import_journey(_JOURNEY, worlds, stored))
        except LanternfallError as error:
            raise LanternfallError(f"{file.path}: {error}") from error
        card = self._run(play.screen())["card"]
        if card["world_id"] != self._latest.world.id:
            raise LanternfallError(
                f"{file.path} is a journey in “{card['world_title']}”, not in “{self._latest.world.title}”."
            )
        return play

    def _redo(self) -> Task[None]:
        turn = (yield from self._play.screen())["redo"]
        if turn is None:
            raise LanternfallError("There is nothing to redo.")
        yield from revising.go_to(self._play, turn)

    def _regenerate(self) -> Task[None]:
        play = self._play
        if play.pending and (play.pending.id or play.pending.text):
            return playing.retry(play, self._options)
        return revising.regenerate(play, self._options, play.tree.head.turn)

    def _without_model(self) -> Task[None]:
        unrecorded = self._play.awaits_record((yield from self._play.last()))
        finish = playing.skip_record if unrecorded else playing.retry
        yield from finish(self._play, replace(self._options, model=None))
