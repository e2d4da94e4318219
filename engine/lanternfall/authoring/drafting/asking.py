"""Having a model write a job, one call at a time, so that it can be stored, stopped and taken up again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Final

from lanternfall.authoring.drafting.job import SHAPES, Job
from lanternfall.authoring.drafting.outline import CONTEXT, JobState
from lanternfall.authoring.drafting.prompts import compose
from lanternfall.authoring.drafting.slots import Phase, Scene
from lanternfall.authoring.drafting.vetting import BadAnswer
from lanternfall.providers.calls import Usage
from lanternfall.providers.client import Client
from lanternfall.providers.failures import ProviderError
from lanternfall.providers.structured import TruncatedReply, Unreadable, read_json
from lanternfall.tasks import Task

_DOING: Final = {
    Phase.CHOOSING: "Reading the idea",
    Phase.STORY: "Planning the story",
    Phase.TERMS: "Naming the places",
    Phase.MAP: "Naming the places",
    Phase.CAST: "Casting the people",
    Phase.PUZZLES: "Setting the puzzles",
    Phase.PLACES: "Describing the places",
    Phase.PEOPLE: "Giving people their voices",
    Phase.HINTS: "Writing the hints",
    Phase.ENDINGS: "Writing the beginning and the endings",
}
_BAD_REPLIES: Final = {
    "unreadable": "the reply could not be read",
    "empty": "the reply was empty",
    "cut_off": "the reply was cut short",
    "too_long": "the reply was too long",
    "refused": "the model declined to write it",
}
"""The model's own failures. Any other is the server's or the key's, and no stand-in would mend it."""
_BACKGROUND_TOKENS = 1_150
"""About what the story so far adds to a call."""


@dataclass(frozen=True)
class Estimate:
    """For the calls still to make, if none has to be repeated."""

    calls: int
    input_tokens: int
    output_tokens: int


@dataclass(frozen=True)
class DraftProgress:
    """It gives nothing of the story away."""

    done: int
    total: int
    """In calls. It may change once the model has chosen the shape and the language."""
    doing: str
    """What the next call is for."""
    title: str
    """Blank until it is written."""

    @property
    def written(self) -> bool:
        """Whether the job is ready for `finish`."""
        return self.done == self.total


@dataclass(frozen=True)
class Advanced:
    job: Job
    progress: DraftProgress


def estimate(job: Job) -> Estimate:
    """While the shape is open, it is that of the longest."""
    known = job.shape or "shape" in job.answers or "shape" in job.given_up
    jobs = [job] if known else [job.model_copy(update={"answers": {"shape": shape}}) for shape in SHAPES]
    estimates = []
    for outline in map(JobState, jobs):
        calls = outline.calls(left=True)
        asked = sum(compose(outline, call, {}, CONTEXT).prompt_tokens + _BACKGROUND_TOKENS for call in calls)
        most = sum(outline.reply_tokens(slot) for call in calls for scene in call for slot in scene.slots)
        estimates.append(Estimate(len(calls), asked, most * 2 // 3))
    return max(estimates, key=lambda one: one.input_tokens)


def progress(job: Job) -> DraftProgress:
    outline = JobState(job)
    left = outline.calls(left=True)
    total = max(len(left), len(outline.calls(left=False)))
    doing = _DOING[left[0][0].stage] if left else "Proving that it can be finished"
    return DraftProgress(total - len(left), total, doing, outline.texts.words.get("title", ""))


def advance(client: Client, job: Job) -> Task[Advanced]:
    """Make the next call, and one more for whatever in its reply could not be used.

    Raises `ProviderError` if the server fails, and `StoppedError`. The job that was given can then be
    given again.
    """
    outline, before = JobState(job), client.usage
    calls = outline.calls(left=True, room=client.context_tokens())
    if not calls:
        return Advanced(job, progress(job))
    scenes, answers = calls[0], dict(job.answers)
    complaints: dict[str, str] = {}
    for _ in range(2):
        reply = yield from _ask(client, outline, scenes, complaints)
        complaints = {}
        for slot in (slot for scene in scenes for slot in scene.slots):
            try:
                if isinstance(reply, str):
                    raise BadAnswer(reply)
                answers[slot.key] = outline.texts.accept(slot, reply.get(slot.key))
            except BadAnswer as problem:
                complaints[slot.key] = str(problem)
        scenes = [
            replace(scene, slots=failed)
            for scene in scenes
            if (failed := [slot for slot in scene.slots if slot.key in complaints])
        ]
        if not scenes:
            break
    given_up, usage = {**job.given_up, **complaints}, job.usage + _since(before, client.usage)
    job = job.model_copy(update={"answers": answers, "given_up": given_up, "usage": usage})
    return Advanced(job, progress(job))


def _ask(
    client: Client, outline: JobState, scenes: Sequence[Scene], complaints: Mapping[str, str]
) -> Task[dict[str, Any] | str]:
    """The reply's object, or what was wrong with it."""
    keys = {slot.key for scene in scenes for slot in scene.slots}

    def fields(reply: dict[str, Any]) -> dict[str, Any]:
        if keys.isdisjoint(reply):
            raise Unreadable
        return reply

    try:
        reply = yield from client.ask(lambda room: compose(outline, scenes, complaints, room))
        return read_json(reply.text, fields)
    except TruncatedReply:
        return _BAD_REPLIES["cut_off"]
    except Unreadable:
        return _BAD_REPLIES["unreadable"]
    except ProviderError as error:
        if error.cause not in _BAD_REPLIES:
            raise
        return _BAD_REPLIES[error.cause]


def _since(before: Usage, now: Usage) -> Usage:
    counts = ("calls", "input_tokens", "cached_tokens", "output_tokens", "unpriced")
    spent = {name: getattr(now, name) - getattr(before, name) for name in counts}
    return now.model_copy(update={**spent, "cost": now.cost and now.cost - (before.cost or 0)})
