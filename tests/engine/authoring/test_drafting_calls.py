"""What a model is asked while it writes a world, and what becomes of its answers."""

import re

import pytest

from driver import Driver
from endpoint import MODEL, Fail, Say
from foreign import card, imported
from lanternfall.authoring.drafting.asking import advance, estimate, progress
from lanternfall.authoring.drafting.finishing import finish
from lanternfall.authoring.drafting.job import SHAPES, Job, source_of
from lanternfall.authoring.drafting.outline import JobState
from lanternfall.authoring.drafting.prompts import compose
from lanternfall.authoring.drafting.vetting import most_characters
from lanternfall.providers.client import Client
from lanternfall.providers.failures import ProviderError
from lanternfall.providers.settings import StorytellerSettings
from lanternfall.world.base import Ref
from lanternfall.world.references import parts, unfolded
from nonsense import fields_of, nonsense

JOB = Job(idea="A parcel for the moon", shape="journey", language="en")


@pytest.fixture
def step(endpoint):
    endpoint.defaults["draft"] = nonsense
    client = Client(StorytellerSettings(preset="custom", base_url=endpoint.url, model=MODEL))
    return lambda job: Driver().run(advance(client, Job.model_validate_json(job.model_dump_json()))).job


def written(step, job):
    while not progress(job).written:
        job = step(job)
    return job


def but(**fields):
    return lambda request: {**nonsense(request), **fields}


def test_a_job_takes_the_calls_that_were_estimated_and_counts_them(step, endpoint):
    job, seen = JOB, []
    while not (now := progress(job)).written:
        seen.append(now.done)
        job = step(job)
    drafted = finish(job)
    assert seen == list(range(estimate(JOB).calls))
    assert (drafted.usage.calls, drafted.stand_ins) == (len(endpoint.requests()), [])
    assert sum("last try failed" not in one.text for one in endpoint.requests()) == estimate(JOB).calls
    assert estimate(job).calls == 0


def test_the_model_chooses_the_shape_and_names_the_language(step, endpoint):
    endpoint.script("draft", {"shape": "heist", "language": "pt-BR"})
    job = step(step(Job(idea="Roubar um sino")))
    assert (JobState(job).shape, JobState(job).language) == ("heist", "pt-BR")
    assert "the tag pt-BR" in endpoint.requests()[-1].text


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("the Old Mills", "already in use"), ("Health", "already in use"), ("North-east", "a direction"),
        ("take all", "the game itself uses"), ("player", "the game itself uses"), ("{Health}", "braces"),
        ("<b>Barn</b>", "markup"), ("Barn " * 12, "too long"), ("…", "game itself uses|no words"),
        (7, "not text"), (None, "missing"),
    ],
)  # fmt: skip
def test_a_bad_name_costs_one_retry_of_itself_and_then_gets_a_stand_in(step, endpoint, name, why):
    job = step(JOB)
    endpoint.script("draft", but(place="Old Mill", place_2=name), {"place_2": name})
    job = step(job)
    retry = endpoint.requests()[-1]
    assert (len(endpoint.requests()), list(fields_of(retry))) == (3, ["place_2"])
    assert re.search(why, job.given_up["place_2"])
    assert job.given_up["place_2"] in retry.text
    assert [JobState(job).texts.words[key] for key in ("place", "place_2")] == ["Old Mill", "Green Lane"]


def test_a_reply_that_is_cut_short_is_asked_for_again_and_never_mended(step, endpoint):
    endpoint.script("draft", Say('{"title": "The Moon Po', finish="length"), but(title="“Moon Post”"))
    job = step(JOB)
    assert (job.answers["title"], job.given_up) == ("Moon Post", {})
    assert "cut short" in endpoint.requests()[-1].text


@pytest.mark.parametrize("status", [401, 402, 404])
def test_a_server_that_fails_gives_no_stand_ins(step, endpoint, status):
    endpoint.script("draft", but(title=""), Fail(status))
    with pytest.raises(ProviderError):
        step(JOB)
    assert step(JOB).given_up == {}


def test_a_clue_or_hint_that_leaves_out_what_it_points_to_has_it_added(step):
    world = finish(written(step, JOB.model_copy(update={"shape": "mystery"}))).world.revision.world
    hidden = [(place, row) for place in world.locations for row in place.items if row.placement]
    hints = " ".join(hint.text for objective in world.objectives for hint in objective.hints)
    assert hidden
    for place, row in hidden:
        assert row.placement in {feature.name for feature in place.features}
        assert all(row.placement in text for text in (row.clue, place.description, hints))


def test_an_answer_that_passes_but_cannot_be_played_is_given_up_with_its_kind(step):
    job = written(step, JOB.model_copy(update={"shape": "mystery"}))
    job.answers["hiding_place"] = "something hidden"  # A search passes over both words.
    drafted = finish(job)
    assert len(drafted.walkthroughs) == 3
    assert "hiding_place" in [one.field for one in drafted.stand_ins]
    assert {one.why for one in drafted.stand_ins} == {"the game could not be played with it"}
    assert drafted.world.revision.world.locations[0].name == job.answers["place"]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_world_in_another_language_has_no_english_even_where_the_model_failed(step, shape):
    job = written(step, Job(shape=shape, language="de"))
    failed = [slot.key for slot in JobState(job).slots if slot.kind == "prose"][::2]
    answers = {key: text for key, text in job.answers.items() if key not in failed}
    world = finish(job.model_copy(update={"answers": answers})).world.revision.world
    unseen = {"id", "icon", "language", "accent", "scenery", "state", "set", "flag", "back_to", "damage"}
    texts = [
        value
        for _, part in parts(world)
        for name, field in type(part).model_fields.items()
        if name in part.model_fields_set - unseen and isinstance(value := getattr(part, name), str)
        if "Literal" not in str(field.annotation)
        and not any(isinstance(mark, Ref) for mark in (*field.metadata, *unfolded(field.annotation)))
    ]
    known = set(re.findall(r"[a-z]+", " ".join(answers.values()).lower()))
    assert len(texts) > 100
    assert set(re.findall(r"[a-z]+", " ".join(texts).lower())) <= known


@pytest.mark.parametrize("room", [2_048, 100_000])
@pytest.mark.parametrize("shape", SHAPES)
def test_every_call_fits_with_its_reply_however_much_has_been_written(shape, room):
    job = Job(idea="灯" * 8_000, shape=shape, size="large", language="zh")
    slots = [slot for slot in JobState(job).slots if slot.ask and not slot.choices]
    answers = {
        slot.key: chr(0x4E00 + at) * (most_characters(slot) - 1 if slot.kind == "prose" else 8)
        for at, slot in enumerate(slots)
    }
    outline = JobState(job.model_copy(update={"answers": answers}))
    for scenes in outline.calls(left=False, room=room):
        complaints = {slot.key: "it was too long" for scene in scenes for slot in scene.slots}
        call = compose(outline, scenes, complaints, room)
        assert call.prompt_tokens + call.reply_tokens <= min(room, 4_096)
        assert call.reply_tokens >= sum(slot.words for scene in scenes for slot in scene.slots)


def test_a_cards_character_and_lore_are_in_the_world_and_the_model_is_told_of_them(step, endpoint):
    book = {"entries": [{"keys": ["weir"], "content": "The weir sings at night.", "name": "The weir"}]}
    _, world = imported(card(description="A miller who fears water.", character_book=book))
    drafted = finish(written(step, JOB.model_copy(update={"idea": "", "source": source_of(world)})))
    made = drafted.world.revision.world
    assert "Odile" in [one.name for one in made.entities]
    assert "The weir sings at night." in [one.text for one in made.lore]
    assert all(words in endpoint.requests()[0].text for words in ("fears water", "sings at night"))


@pytest.mark.parametrize("shape", SHAPES)
def test_a_call_is_told_whole_every_note_and_passage_that_it_has_to_agree_with(shape):
    job = JOB.model_copy(update={"shape": shape})
    slots = [slot for slot in JobState(job).slots if slot.kind == "prose"]
    full = {slot.key: f"{slot.key}{' word' * (slot.words - 2)} end" for slot in slots}
    names = {slot.key: "" for slot in JobState(job).slots if slot.key not in full}
    outline, recalled = JobState(job.model_copy(update={"answers": full, "given_up": names})), 0
    for scenes in outline.calls(left=False):
        told = compose(outline, scenes, {}, 4_096).messages[0].text
        own = {slot.key for scene in scenes for slot in scene.slots}
        passages = {gap[1:-1] for scene in scenes for gap in scene.recalls}
        names_in_hand = [gap for gap in outline.in_hand(scenes) if gap[1:-1] not in own]
        notes = {slot.key for slot in slots if slot.about in names_in_hand}
        assert [key for key in (passages | notes) - own if full[key] not in told] == []
        recalled += len(passages)
    assert recalled >= 3


def test_the_story_is_planned_for_the_people_and_places_that_the_game_has(step, endpoint):
    step(JOB)
    skeleton = JobState(JOB).skeleton
    roles = [skeleton.lead.role, skeleton.roles[skeleton.places[-1].name], *skeleton.sights]
    assert all(role in endpoint.requests()[0].text for role in roles)


def test_a_long_idea_is_cut_at_the_end_of_a_sentence():
    outline = JobState(JOB.model_copy(update={"idea": "A parcel goes to the moon. " * 200}))
    told = compose(outline, outline.calls(left=True)[0], {}, 4_096).messages[0].text
    assert told.splitlines()[0].endswith("to the moon.")
    assert len(told.splitlines()[0]) < 2_000
