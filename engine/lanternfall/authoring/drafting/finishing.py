"""From a written job to a world that is proved, and from a bare skeleton to a template."""

import hashlib
from dataclasses import dataclass
from typing import Final

from lanternfall.authoring.bench.checks import examine
from lanternfall.authoring.bench.solver import SEED
from lanternfall.authoring.bench.trials import Mishaps
from lanternfall.authoring.drafting.job import Job, Shape, Size
from lanternfall.authoring.drafting.outline import JobState
from lanternfall.authoring.drafting.proving import walkthroughs
from lanternfall.authoring.drafting.skeleton import Data
from lanternfall.authoring.drafting.slots import Kind
from lanternfall.journey.commands import Setup
from lanternfall.providers.calls import Usage
from lanternfall.rules.setup import begin
from lanternfall.world.errors import LanternfallError
from lanternfall.world.model import WORLD_FORMAT
from lanternfall.world.names import slug
from lanternfall.world.problems import Problem, WorldError, has_errors
from lanternfall.world.reading.loading import LoadedWorld, build_world
from lanternfall.world.scenery import INDOORS

_WHAT: Final[dict[Kind, str]] = {
    "title": "A title", "name": "A name", "feature": "A name", "alias": "Another word",
    "topic": "A topic", "label": "A button or a goal", "term": "A word of the rules",
    "password": "A password", "prose": "A passage", "choice": "A choice from a list", "icon": "An icon",
    "tag": "The language",
}  # fmt: skip
_SUSPECTS: Final[tuple[tuple[Kind, ...], ...]] = (
    (), ("alias",), ("label", "topic"), ("feature", "password"), ("name", "term", "title"), tuple(_WHAT),
)  # fmt: skip
"""If answers that each passed do not work together, these kinds are given up in turn until the world does."""


@dataclass(frozen=True)
class StandIn:
    field: str
    """Its slot's key."""
    what: str
    """This and `why` give nothing away."""
    why: str
    text: str
    """What the world has instead. It may be a spoiler."""


@dataclass(frozen=True)
class Drafted:
    data: Data
    """The world as an author would write it."""
    world: LoadedWorld
    shape: Shape
    stand_ins: list[StandIn]
    usage: Usage
    walkthroughs: dict[str, list[str]]
    """The proof: lines that reach each ending, by its name. They are spoilers."""
    seed: int
    """The dice that they were played with."""
    problems: list[Problem]
    """The Test Bench's warnings."""


def finish(job: Job) -> Drafted:
    """Build the world, examine it and play it to every ending. What is not yet written gets a stand-in."""
    slots = JobState(job).slots
    job = _giving_up(job, [slot.key for slot in slots if slot.ask and slot.key not in job.answers])
    for kinds in _SUSPECTS:
        keys = [slot.key for slot in slots if slot.kind in kinds and slot.key not in ("shape", "language")]
        if kinds and not any(key in job.answers for key in keys):
            continue
        job = _giving_up(
            job, [key for key in keys if key in job.answers], "the game could not be played with it"
        )
        if drafted := _proved(JobState(job)):
            return drafted
    raise LanternfallError(
        "This world could not be proved finishable, so it is not offered. Try another seed."
    )


def template(shape: Shape, size: Size = "small", seed: int = 1) -> LoadedWorld:
    """A skeleton with plain words, for an author to rewrite."""
    job = Job(shape=shape, size=size, seed=seed, language="en")
    return build_world(world_data(JobState(_giving_up(job, [slot.key for slot in JobState(job).slots]))))


def _giving_up(job: Job, keys: list[str], why: str = "it was not written") -> Job:
    answers = {key: text for key, text in job.answers.items() if key not in keys}
    return job.model_copy(update={"answers": answers, "given_up": dict.fromkeys(keys, why) | job.given_up})


def world_data(outline: JobState) -> Data:
    data: Data = outline.texts.filled(outline.skeleton.world)
    for place in data["locations"]:
        if place["scenery"] in INDOORS:
            place["indoors"] = True
    if (source := outline.job.source) and source.lore:
        data["lore"] = source.lore
    # Journeys are tied to the id, and two drafts of one idea may well share a title.
    mark = hashlib.sha256(repr(data).encode()).hexdigest()[:6]
    head = {"format": WORLD_FORMAT, "id": f"{slug(data['title'])}-{mark}", "title": data["title"]}
    return {**head, "language": outline.language, **data}


def _proved(outline: JobState) -> Drafted | None:
    data, texts, mishaps = world_data(outline), outline.texts, Mishaps()
    try:
        world = build_world(data)
    except WorldError:
        return None
    revision = world.revision
    proof = walkthroughs(outline.skeleton, texts, begin(revision, Setup(seed=SEED)), mishaps)
    problems = [*world.problems, *map(world.place, (*examine(revision.index), *mishaps))]
    if has_errors(problems) or len(proof) < len(revision.world.endings):
        return None
    stand_ins = [
        StandIn(slot.key, _WHAT[slot.kind], texts.stand_ins[slot.key], texts.words[slot.key])
        for slot in outline.slots
        if slot.key in texts.stand_ins
    ]
    return Drafted(data, world, outline.shape, stand_ins, outline.job.usage, proof, SEED, problems)
