"""Plays a case, and judges it by its outcome."""

from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

import yaml

from lanternfall.journey.commands import Setup
from lanternfall.rules import events as ev
from lanternfall.rules.game import Game
from lanternfall.rules.resolution import resolve
from lanternfall.rules.setup import begin
from lanternfall.storytellers.builtin.parser import interpret
from lanternfall.storytellers.builtin.parser_memory import ParserMemory
from lanternfall.storytellers.builtin.storyteller import BuiltinStoryteller
from lanternfall.storytellers.roles import PastTurn, TurnContext
from lanternfall.tasks import run
from lanternfall.views.wording.reports import reports
from lanternfall.world.reading.loading import load_world

HERE = Path(__file__).parent
VERDICTS = ("right", "asked", "missed", "wrong")
_FIELDS = {"after", "say", "means", "or", "reply", "nothing"}
_IDLE = {"Looked", "Surveyed", "Spoke", "Hinted"}


class Faulty(Exception):
    """The case is badly written, which says nothing of the parser."""


@dataclass(frozen=True)
class Case:
    file: Path
    fields: dict

    @property
    def say(self):
        return str(self.fields.get("say", ""))

    def lines(self, field):
        return _lines(self.fields.get(field, []))

    @property
    def readings(self):
        others = self.fields.get("or", [])
        return [self.lines("means"), *map(_lines, others if isinstance(others, list) else [others])]


def _lines(value):
    return tuple(map(str, value if isinstance(value, list) else [value]))


@dataclass(frozen=True)
class Position:
    """A journey after some lines, and what those since `afresh` came to."""

    game: Game
    memory: dict = field(default_factory=dict)
    history: tuple = ()
    deeds: frozenset = frozenset()
    passage: str = ""
    understood: bool = True
    refused: bool = False
    choices: tuple = ()

    def afresh(self):
        return replace(self, deeds=frozenset())

    def typed(self, line):
        context = TurnContext(self.game, len(self.history) + 1, line, self.history, deepcopy(self.memory))
        intent = interpret(context)
        choices = tuple(name for name, _ in ParserMemory.stored(context).options)
        game = self.game.fork()
        resolve(game, intent.commands, stop=False)
        told = reports(game)
        passage = run(BuiltinStoryteller().narrate(replace(context, game=game), intent, told, list), print)
        return Position(
            Game(game.revision, game.state.fork()),
            context.memory,
            (*self.history, PastTurn(context.number, line, passage)),
            self.deeds.union(filter(None, map(_deed, game.events))),
            passage,
            intent.understood,
            any(report.tone == "refused" for report in told),
            choices,
        )

    def plainly(self, line):
        after = self.typed(line)
        if not after.understood or after.refused:
            raise Faulty(f"“{line}” gives: {after.passage}")
        return after

    @property
    def state(self):
        """Without the clock, since an idle word takes a minute or two and changes nothing that matters."""
        snapshot = self.game.state.snapshot()
        return {
            (kind, id_): {name: value for name, value in record.items() if name not in ("minutes", "carry")}
            for kind, records in snapshot.items()
            for id_, record in records.items()
            if not (kind == "mark" and id_.startswith("heard/"))
        }


def _deed(event):
    """What tells one outcome from another that leaves the same state. The player's own words are left out."""
    kind = type(event).__name__
    if isinstance(event, ev.Acted):
        return kind, event.label
    if isinstance(event, ev.Looked):
        return kind, event.name
    if isinstance(event, ev.Spoke):
        return kind, event.to.name
    return (
        (kind, "") if isinstance(event, ev.Surveyed | ev.Hinted | ev.Waited | ev.Searched | ev.Used) else None
    )


@cache
def _position(folder, lines):
    if lines:
        return _position(folder, lines[:-1]).plainly(lines[-1]).afresh()
    revision = load_world({"world.yaml": (folder / "world.yaml").read_bytes()}).revision
    game = begin(revision, Setup(seed=1))
    return Position(Game(revision, game.state.fork()))


def worlds(folder=HERE):
    return (
        [folder]
        if (folder / "world.yaml").exists()
        else sorted(p.parent for p in folder.glob("*/world.yaml"))
    )


def cases(world):
    files = sorted(file for file in world.glob("*.yaml") if file.name != "world.yaml")
    return [
        Case(file, fields | {"say": say})
        for file in files
        for fields in yaml.safe_load(file.read_text("utf-8"))
        for say in _lines(fields.get("say", ""))
    ]


def meant(case):
    """Where the case starts, and each step of each reading. Raises `Faulty`."""
    if unknown := set(case.fields) - _FIELDS:
        raise Faulty(f"There is no field {', '.join(map(str, unknown))}. Put a line with a comma in quotes.")
    if not case.say or len({"means", "reply", "nothing"} & set(case.fields)) != 1:
        raise Faulty("A case needs `say`, and one of `means`, `reply` and `nothing`.")
    start, readings = _position(case.file.parent, case.lines("after")), []
    for lines in filter(None, case.readings):
        steps = [start]
        for line in lines:
            steps.append(steps[-1].plainly(line))
        readings.append(steps)
    return start, readings


def _doings(position):
    return {deed for deed in position.deeds if deed[0] not in _IDLE}


def _same(got, wanted):
    return wanted.deeds <= got.deeds and _doings(got) == _doings(wanted) and got.state == wanted.state


def judge(case):
    """The verdict, and what the player read."""
    start, readings = meant(case)
    got = start.typed(case.say)
    return _verdict(case, start, readings, got), got.passage


def _is_right(case, start, readings, got):
    for steps in readings:
        wanted = steps[-1]
        only_answered = not wanted.deeds and wanted.state == start.state
        if _same(got, wanted) and (not only_answered or wanted.passage in got.passage):
            return True
    if "reply" in case.fields:
        passage = got.passage.replace("*", "").casefold()
        return got.game.here.id == start.game.here.id and all(
            word.casefold() in passage for word in case.lines("reply")
        )
    return "nothing" in case.fields and _is_idle(got, start)


def _is_idle(got, since):
    return _doings(got) == _doings(since) and got.state == since.state


def _verdict(case, start, readings, got):
    if _is_right(case, start, readings, got):
        return "right"
    answers = ["yes"] if len(got.choices) == 1 else got.choices
    if any(_is_right(case, start, readings, got.typed(answer)) for answer in answers):
        return "asked"
    if not any(_is_idle(got, step) for step in (start, *(step for steps in readings for step in steps))):
        return "wrong"
    kinds = {kind for kind, _ in got.deeds}
    seeing = {"Looked", "Surveyed", "Hinted"}
    is_question = "reply" in case.fields or all(
        {kind for kind, _ in steps[-1].deeds} <= seeing and steps[-1].state == start.state
        for steps in readings
    )
    answered = got.understood and not got.refused and (not kinds or (is_question and kinds <= seeing))
    return "wrong" if answered and got.state == start.state else "missed"
