"""Asks a model for a change, with one more call to let it look at records, and one to mend its mistakes."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from lanternfall.authoring.editing.data import Data
from lanternfall.authoring.editing.draft import Draft
from lanternfall.authoring.proposals.changes import Change, KeyedRow, Proposal
from lanternfall.authoring.proposals.excerpt import Excerpts
from lanternfall.authoring.proposals.guide import guide
from lanternfall.authoring.proposals.reading import read_changes
from lanternfall.authoring.proposals.tidying import tidied
from lanternfall.authoring.proposals.weighing import new_problems, problems_of, try_changes
from lanternfall.providers.calls import MESSAGE_TOKENS, Call, Message, estimate_tokens
from lanternfall.providers.client import Client
from lanternfall.providers.documents import parse_json
from lanternfall.providers.failures import ProviderError
from lanternfall.providers.structured import TruncatedReply, Unreadable, read_json
from lanternfall.storytellers.model.budget import clip
from lanternfall.tasks import Task
from lanternfall.world.base import field_key
from lanternfall.world.errors import LanternfallError
from lanternfall.world.model import World
from lanternfall.world.problems import Steps, quoted

_MOST_CONTEXT = 16_000
"""More of a large world than this costs the author more than it helps."""
_USUAL_REPLY = 1_000
_LONGEST_NOTE = 600
_MOST_CUTS = 200
_FAULTS_TOLD = 5
_MOST_FAULTS = 20
_CUT_SHORT = "The reply was cut short, so these may not be all. Accept them, then ask for the rest."


class _Answer(NamedTuple):
    proposal: Proposal
    mistakes: list[str]
    """What the model could do better, if it were told."""
    unseen: list[str]
    """Records that it asks to see, or has rewritten without seeing."""


def propose(client: Client, draft: Draft, request: str, about: Steps) -> Task[Proposal]:
    """Raises `LanternfallError` if the model gives nothing that can be used, and `StoppedError`."""
    if not request.strip():
        raise LanternfallError("Say what you would like changed.")
    if estimate_tokens(request) > client.context_tokens() // 6:
        raise LanternfallError("That is too long for the model's context. Ask for one part of it at a time.")
    ask = partial(_ask, client, draft, draft.world, request.strip(), about)
    answer = yield from ask((), ())
    wanted = answer.unseen
    try:
        if wanted:
            answer = max((yield from ask(wanted, ())), answer, key=lambda one: bool(one.proposal.changes))
        if answer.mistakes:
            answer = max((yield from ask(wanted, answer.mistakes)), answer, key=_merit)
    except ProviderError:
        if not answer.proposal.changes:
            raise
    if answer.mistakes and not answer.proposal.changes:
        raise LanternfallError(f"The model's reply could not be used. {answer.mistakes[0]}")
    return answer.proposal


def _merit(answer: _Answer) -> tuple[bool, int]:
    return bool(answer.proposal.changes), -len(answer.mistakes)


def _ask(
    client: Client,
    draft: Draft,
    world: Data,
    request: str,
    about: Steps,
    wanted: Sequence[str],
    mistakes: Sequence[str],
) -> Task[_Answer]:
    excerpts = Excerpts(world, request, about, wanted)
    shown: set[tuple[str, str]] = set()

    def compose(tokens: int) -> Call:
        nonlocal shown
        tokens = min(tokens, _MOST_CONTEXT)
        reply = min(tokens * 3 // 10, _USUAL_REPLY + tokens // 8)
        system = guide(tokens)
        ending = f"The author asks: {request}"
        if wanted:
            ending += "\nYou have been shown all that fits, so write the change now."
        if mistakes:
            told = clip("\n".join(mistakes[:_FAULTS_TOLD]), tokens // 16)
            ending += (
                f"\n\nYour last reply was not used. Write it whole again, without these mistakes:\n{told}"
            )
        text, shown = excerpts.within(tokens - reply - estimate_tokens(system + ending) - 2 * MESSAGE_TOKENS)
        return Call("edit", system, (Message("user", f"{text}\n\n{ending}"),), reply)

    # With no schema: one that held the whole format would be larger than a small context.
    text = (yield from client.ask(compose)).text
    try:
        reply, whole = _parsed(text)
    except Unreadable as problem:
        return _Answer(Proposal(), [f"{str(problem)[:1].upper()}{str(problem)[1:]}."], [])
    note, asked = reply.pop("note", ""), reply.pop("show", None)
    changes, faults = read_changes(world, reply)
    changes = tidied(changes)
    trial = try_changes(world, changes, range(len(changes)))
    faults += [f"{', '.join(map(quoted, changes[at].owners))}: {why}" for at, why in trial.obstacles.items()]
    changes = [change for at, change in enumerate(changes) if at not in trial.obstacles]
    errors = []
    if changes:
        found = new_problems(problems_of(draft, world), problems_of(draft, trial.world))
        errors = [f"{quoted(one.where)}: {one.cause}" for one in found if one.severity == "error"]
    proposal = Proposal(changes, _note(note), [*faults[:_MOST_FAULTS], *([] if whole else [_CUT_SHORT])])
    unseen = [change.owners[0] for change in changes if _is_blind(change, shown)]
    if not changes and isinstance(asked, list):
        unseen = [name for name in asked if isinstance(name, str)]
        proposal = replace(proposal, note=proposal.note or "The model could not find what you meant.")
    return _Answer(proposal, [*faults, *errors], unseen)


def _is_blind(change: Change, shown: set[tuple[str, str]]) -> bool:
    field, row = (*change.address, "")[:2]
    return bool(
        change.do == "set" and change.before and isinstance(row, KeyedRow) and (field, row.value) not in shown
    )


def _parsed(text: str) -> tuple[Data, bool]:
    """The reply, and whether it is whole. Of one that was cut short, only whole records are kept."""
    try:
        return read_json(text, _about_a_world), True
    except TruncatedReply:
        start, end = text.find("{"), len(text)
        for _ in range(_MOST_CUTS):
            end = text.rfind("}", start, end)
            if end < 0:
                break
            if isinstance(kept := parse_json(text[start : end + 1] + "]}"), dict):
                return {key.strip().lower(): value for key, value in kept.items()}, False
        raise


def _about_a_world(reply: Data) -> Data:
    if not any(field_key(key) in (*World.model_fields, "note", "show") for key in reply):
        raise Unreadable("it had none of a world's fields, such as locations, entities or items")
    return reply


def _note(note: Any) -> str:
    text = " ".join(note.encode(errors="ignore").decode().split()) if isinstance(note, str) else ""
    return text[:_LONGEST_NOTE]
