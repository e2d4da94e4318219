"""A change to a draft that is asked for in words."""

from functools import cache

from pydantic import TypeAdapter

from lanternfall.authoring.editing.data import Data, EditError
from lanternfall.authoring.editing.removing import remove
from lanternfall.authoring.proposals.asking import propose
from lanternfall.authoring.proposals.changes import Change, locate
from lanternfall.authoring.proposals.naming import DraftNames, shape_at
from lanternfall.authoring.proposals.reading import needs_of, record_added
from lanternfall.authoring.proposals.weighing import new_problems, problems_of, still_made, try_changes
from lanternfall.calls.editing import checkable_draft, edited_result, open_draft
from lanternfall.calls.engine import Engine
from lanternfall.protocol import proposals as messages
from lanternfall.protocol.editing import EditedResult
from lanternfall.tasks import Task


@cache
def _changes() -> TypeAdapter[list[Change]]:
    return TypeAdapter(list[Change])


def on_propose(engine: Engine, call: messages.ProposeCall) -> Task[messages.ProposedResult]:
    client = engine.writer()
    draft = yield from checkable_draft(engine, call["draft"])
    before = client.usage
    proposal = yield from propose(client, draft, call["request"], tuple(call["about"]))
    return {
        "type": "proposed",
        "proposal": _changes().dump_json(proposal.changes).decode(),
        "note": proposal.note,
        "left_out": proposal.left_out,
        "usage": client.usage - before,
    }


def on_weigh_proposal(engine: Engine, call: messages.ProposalCall) -> Task[messages.WeighedResult]:
    draft = yield from checkable_draft(engine, call["draft"])
    world, changes = draft.world, _changes().validate_json(call["proposal"])
    done = still_made(world, changes, call["accepted"])
    left = [at for at in range(len(changes)) if at not in done]
    obstacles = try_changes(world, changes, left, done).obstacles
    chosen = [at for at in left if at not in call["declined"]]
    before = problems_of(draft, world)
    after = problems_of(draft, try_changes(world, changes, chosen, done).world) if chosen else before
    names = DraftNames(world)
    for at in left:
        if record := record_added(change := changes[at]):
            names.include(*record, change.owners[-1])
    return {
        "type": "weighed",
        "edits": [
            _view(world, names, change, needs, obstacles.get(at, ""), made=at in done)
            for at, (change, needs) in enumerate(zip(changes, needs_of(changes), strict=True))
        ],
        "problems": [
            {"where": where, "cause": cause, "severity": severity}
            for where, cause, severity in new_problems(before, after)
        ],
        "checked": not any(one.severity == "error" for one in before & after),
    }


def on_accept_proposal(engine: Engine, call: messages.ProposalCall) -> EditedResult:
    draft, changes = open_draft(engine, call["draft"]), _changes().validate_json(call["proposal"])
    before = draft.world
    done = still_made(before, changes, call["accepted"])
    chosen = [at for at in range(len(changes)) if at not in (*done, *call["declined"])]
    trial = try_changes(before, changes, chosen, done)
    if trial.obstacles:
        raise EditError(f"Nothing was changed, as an edit no longer fits. {min(trial.obstacles.items())[1]}")
    return edited_result(draft, before, draft.apply(trial.edits, placed=False))


def _view(
    world: Data, names: DraftNames, change: Change, needs: list[int], obstacle: str, *, made: bool
) -> messages.ProposedEdit:
    shape = shape_at(change.address)
    gone = locate(world, change.address) if change.do == "remove" else None
    return {
        "do": change.do,
        "model": change.model,
        "field": change.field,
        "owners": list(change.owners),
        "before": names.spelt(change.before, shape),
        "after": names.spelt(change.after, shape),
        "also": remove(world, gone).changes if gone else [],
        "needs": needs,
        "made": made,
        "obstacle": obstacle,
    }
