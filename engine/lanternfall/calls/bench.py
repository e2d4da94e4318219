"""The Test Bench's calls: the solver, what is closed, the narrator's preview and playtests."""

from collections.abc import Generator, Iterator
from weakref import WeakKeyDictionary

from lanternfall.authoring.bench import solver
from lanternfall.authoring.bench.checks import examine
from lanternfall.authoring.bench.closed_list import closed_list
from lanternfall.authoring.editing.draft import Draft
from lanternfall.authoring.playtest.inspector import inspect
from lanternfall.authoring.playtest.mishaps import mishaps
from lanternfall.authoring.playtest.preview import preview
from lanternfall.authoring.playtest.staging import stage
from lanternfall.calls.editing import loaded_draft, open_draft
from lanternfall.calls.engine import Engine
from lanternfall.play.playthrough import PASSAGES, Require
from lanternfall.protocol import bench as messages
from lanternfall.protocol.calls import PlainJourneyCall
from lanternfall.tasks import Task, relayed
from lanternfall.world.errors import LanternfallError
from lanternfall.world.problems import WorldError, has_errors
from lanternfall.world.reading.loading import LoadedWorld
from lanternfall.world.revision import Revision

_searches: WeakKeyDictionary[Draft, Iterator[messages.SolvingResult]] = WeakKeyDictionary()
"""Each goes when its draft is closed. The shell stops one by no longer asking."""


def playable_draft(engine: Engine, id_: str) -> Task[LoadedWorld]:
    """The draft as a world whose scripts can run. Raises `WorldError` if it has errors."""
    loaded = yield from loaded_draft(engine, id_)
    if loaded.revision.index.has_scripts:
        yield Require("lanternfall.rules.scripts.running")
        if has_errors(problems := examine(loaded.revision.index)):
            raise WorldError(problems)
    return loaded


def on_solve(engine: Engine, call: messages.SolveCall) -> Task[messages.SolvingResult]:
    loaded = yield from playable_draft(engine, call["draft"])
    search = _search(loaded.revision, call["budget"], call["seed"])
    _searches[open_draft(engine, call["draft"])] = search
    return next(search)


def on_solve_on(engine: Engine, call: messages.SolveOnCall) -> messages.SolvingResult:
    result = next(_searches.get(open_draft(engine, call["draft"]), iter(())), None)
    if result is None:
        raise LanternfallError("The search was cut off. Start it again.")
    return result


def on_list_closed(engine: Engine, call: messages.ListClosedCall) -> Task[messages.ClosedListResult]:
    loaded = yield from loaded_draft(engine, call["draft"])
    return {"type": "closed_list", "sections": closed_list(loaded.revision.index)}


def on_preview(engine: Engine, call: messages.PreviewCall) -> Task[messages.PreviewResult]:
    loaded = yield from playable_draft(engine, call["draft"])
    staged = stage(loaded.revision, **call["start"])
    return {"type": "preview", "prompt": preview(staged, call["line"], call["context_tokens"])}


def on_stage(engine: Engine, call: messages.StageCall) -> Task[messages.StagedResult]:
    loaded = yield from playable_draft(engine, call["draft"])
    revision, setup = stage(loaded.revision, **call["start"])
    return {"type": "staged", "revision": engine.worlds.keep(revision).id, "setup": setup}


def on_inspect(engine: Engine, call: PlainJourneyCall) -> Task[messages.StateResult]:
    play = yield from engine.journey(call["journey"])
    last = yield from play.last()
    game = yield from play.game(last)
    before = (yield from play.game((yield from play.tree.turn(last.parent)))) if last.number else game
    recent = yield from play.tree.lineage(last.id, PASSAGES)
    return {"type": "state", "sections": [*mishaps(recent), *inspect(game, before)]}


def _search(revision: Revision, budget: int, seed: int) -> Iterator[messages.SolvingResult]:
    def report(progress: solver.SolverProgress) -> Generator[messages.SolvingResult, None, None]:
        yield _standing(revision, progress.verdicts, progress.turns)

    yield _standing(revision, [], 0)
    verdicts = yield from relayed(solver.solve(revision, budget, seed), report)
    yield _standing(revision, verdicts, 0)


def _standing(revision: Revision, verdicts: list[solver.Verdict], turns: int) -> messages.SolvingResult:
    endings = [
        messages.EndingVerdict(
            id=one.id, name=one.name, status="waiting", lines=[], reason="", turns=0, mishaps=[]
        )
        for one in revision.world.endings
    ]
    for ending, verdict in zip(endings, verdicts, strict=False):
        ending.update(
            {
                "status": verdict.status,
                "lines": verdict.lines,
                "reason": verdict.reason,
                "turns": verdict.turns,
                "mishaps": [one.cause for one in verdict.mishaps],
            }
        )
    finished = len(verdicts) == len(endings)
    if not finished:
        endings[len(verdicts)].update({"status": "searching", "turns": turns})
    return {"type": "solving", "endings": endings, "finished": finished}
