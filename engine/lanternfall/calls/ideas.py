"""Starting from an idea, or from a template."""

import json
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from lanternfall.authoring.drafting import asking, finishing
from lanternfall.authoring.drafting.job import LONGEST_LANGUAGE, Job, SourceWorld, source_of
from lanternfall.authoring.ideas.improvising import improvise
from lanternfall.authoring.ideas.surprises import surprise, with_genre
from lanternfall.authoring.importing.recognition import OwnFormat, import_file
from lanternfall.calls.engine import Engine
from lanternfall.calls.files import shelve
from lanternfall.play.saves.shelf import Shelf
from lanternfall.protocol import ideas as messages
from lanternfall.protocol.results import WorldResult
from lanternfall.tasks import Task
from lanternfall.world import limits
from lanternfall.world.errors import LanternfallError
from lanternfall.world.model import World
from lanternfall.world.revision import world_data

Stored = TypeVar("Stored", bound=BaseModel)


def on_surprise(call: messages.SurpriseCall) -> messages.SurpriseResult:
    return {"type": "surprise", "idea": surprise(call["seed"], call["genre"])}


def on_read_source(call: messages.ReadSourceCall, data: bytes) -> messages.SourceResult:
    try:
        source = source_of(import_file(call["name"], data, merging=True).world.revision.world)
    except OwnFormat:
        raise LanternfallError("This is one of Lanternfall's own files. Open it in the library.") from None
    return {"type": "source", "title": source.title, "source": source.model_dump_json()}


def on_improvise_world(engine: Engine, call: messages.ImproviseCall) -> Task[WorldResult]:
    world = yield from improvise(engine.writer(), f"idea-{call['id'][:10]}", _idea(call), _source(call))
    return (yield from shelve(engine, world, Shelf(call["shelf"]), "keep_both"))


def on_plan_world(call: messages.PlanWorldCall) -> messages.JobResult:
    job = Job(
        idea=_idea(call),
        source=_source(call),
        shape=call["shape"],
        size=call["size"],
        seed=call["seed"],
        language=call["language"][:LONGEST_LANGUAGE],
    )
    return _standing(job, asking.progress(job))


def on_write_world(engine: Engine, call: messages.WriteWorldCall) -> Task[messages.JobResult]:
    step = yield from asking.advance(engine.writer(), _stored(Job, call["job"]))
    return _standing(step.job, step.progress)


def on_finish_world(call: messages.FinishWorldCall) -> messages.FinishedWorldResult:
    drafted = finishing.finish(_stored(Job, call["job"]))
    world = drafted.world.revision.world
    return {
        "type": "finished_world",
        "draft": _new_draft(world, call["draft"]),
        "report": {
            "title": world.title,
            "summary": world.summary,
            "language": world.language,
            "places": len(world.locations),
            "people": sum(one.role == "character" for one in world.entities),
            "proofs": sorted(map(len, drafted.walkthroughs.values())),
            "warnings": len(drafted.problems),
            "stand_ins": [{"what": one.what, "why": one.why, "text": one.text} for one in drafted.stand_ins],
            "usage": drafted.usage,
        },
    }


def on_template(call: messages.TemplateCall) -> messages.TemplateResult:
    world = finishing.template(call["shape"], call["size"], call["seed"]).revision.world
    return {"type": "template", "draft": _new_draft(world, call["draft"])}


def _idea(call: messages.IdeaCall) -> str:
    idea = with_genre(call["idea"], call["genre"])
    if len(idea) > limits.PLAYER_INPUT:
        raise LanternfallError(f"An idea can have at most {limits.PLAYER_INPUT:,} characters.")
    return idea


def _source(call: messages.IdeaCall) -> SourceWorld | None:
    return _stored(SourceWorld, call["source"]) if call["source"] else None


def _stored(model: type[Stored], text: str) -> Stored:
    try:
        return model.model_validate_json(text)
    except ValidationError:
        raise LanternfallError("This was begun in another version of Lanternfall. Start it again.") from None


def _standing(job: Job, progress: asking.DraftProgress) -> messages.JobResult:
    left = asking.estimate(job)
    return {
        "type": "job",
        "job": job.model_dump_json(),
        "title": progress.title,
        "doing": progress.doing,
        "done": progress.done,
        "total": progress.done + left.calls,
        "written": progress.written,
        "to_read": left.input_tokens,
        "to_write": left.output_tokens,
        "usage": job.usage,
    }


def _new_draft(world: World, id_: str) -> messages.NewDraft:
    # Journeys are tied to the id, so no two new worlds may share one.
    data = {**world_data(world), "id": f"world-{id_[:10]}"}
    document = json.dumps({"world": data, "assets": {}}, ensure_ascii=False)
    return {"title": world.title, "accent": world.accent, "document": document}
