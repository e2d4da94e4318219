"""One call of a draft in words: the story so far, and the fields to fill."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final

from lanternfall.authoring.drafting.job import Job
from lanternfall.authoring.drafting.outline import CONTEXT, JobState
from lanternfall.authoring.drafting.shapes import PLOTS
from lanternfall.authoring.drafting.slots import GAP, Kind, Phase, Scene, TextSlot
from lanternfall.authoring.drafting.vetting import most_characters
from lanternfall.providers.calls import MESSAGE_TOKENS, Call, Message, estimate_tokens

_CHOOSING = "You help to plan a text adventure. Reply with only one JSON object, with the fields listed."
_WRITING = """\
You write a text adventure whose map and puzzles are already fixed. Reply with only one JSON object, \
with a string for each field listed.
- Write in {language}, as a native writer would.
- Suit everything to this story's setting: a "key" may be a pass or a song, and a "foe" a goose.
- Be concrete and surprising, never generic. Give people voices, not catchphrases. Suit all ages.
- Text for the player is in the second person and present tense, with speech in quotation marks and its \
speaker named. It keeps the secret unless a field says otherwise, and promises no thing, way or deadline \
that is not listed.
- A name is short, has no article, and differs from every other. [field] means what you write in that field.
- In a sentence, give a name the article and ending that grammar needs, and no quotation marks.
- No Markdown, braces or brackets."""
_FORMS: Final[dict[Kind, str]] = {
    "title": "a title",
    "name": "a name",
    "feature": "a common noun of 1 to 3 words",
    "alias": "one word",
    "topic": "a noun phrase of 1 to 4 words, as in “ask about the old mill”",
    "label": "a label in the imperative, at most 8 words",
    "term": "one word",
    "password": "one word",
    "icon": "one English noun",
    "tag": "a tag",
}
_BARE_TOPIC = "a noun phrase of 1 to 4 words, with no article, as a dictionary would list it"
"""In another language. It follows English words, so that no case or article would be right."""
_INTRODUCTIONS: Final = {
    Phase.HINTS: "Hints for a stuck player, and goals for the journal. Reword each, with all its names."
}
_STORY = (
    ("hero", "The player"), ("setting", "Known to all"), ("truth", "The secret"),
    ("choice", "The last choice"), ("tone", "Tone"),
)  # fmt: skip
_NAMED = re.compile(rf"(?:\b[Tt]he )?{GAP.pattern}")
"""Only the model knows whether a name takes an article."""
_SENTENCES = re.compile(r".*(?:[.!?…][\"”»“]?(?=\s)|[。\uff01\uff1f])", re.DOTALL)
_IDEA_TOKENS = 500
_FACT_TOKENS = 90
_NOTE_TOKENS = 200
_STORY_TOKENS = 250


def compose(outline: JobState, scenes: Sequence[Scene], complaints: Mapping[str, str], room: int) -> Call:
    """The fields come first, and then as much of the background as there is room for."""
    slots = [slot for scene in scenes for slot in scene.slots]
    choosing = scenes[0].stage == Phase.CHOOSING
    named = outline.job.language not in ("", outline.language)
    language = outline.job.language if named else f"the language with the tag {outline.language}"
    system = _CHOOSING if choosing else _WRITING.format(language=language)
    fields = "\n".join(_fields(outline, scenes, complaints))
    room = min(room, CONTEXT) - estimate_tokens(system) - estimate_tokens(fields) - MESSAGE_TOKENS - 10
    reply = max(1, min(sum(map(outline.reply_tokens, slots)) + 20, room - 100))
    room -= reply
    told = []
    for line in _background(outline, scenes):
        if (cost := estimate_tokens(line) + 1) <= room:
            told.append(line)
            room -= cost
        elif not told:
            told.append(_cut(line, room))
            room = 0
    text = "\n".join([*told, fields])
    return Call("draft", system, (Message("user", text),), reply + min(room, reply // 2), _schema(slots))


def _schema(slots: Sequence[TextSlot]) -> dict[str, Any]:
    properties = {
        slot.key: {"type": "string"}
        | ({"enum": list(slot.choices)} if slot.choices else {"maxLength": most_characters(slot)})
        for slot in slots
    }
    return {
        "type": "object",
        "properties": properties,
        "required": [*properties],
        "additionalProperties": False,
    }


def _worded(outline: JobState, text: str) -> str:
    words = outline.texts.words
    return _NAMED.sub(
        lambda gap: f"“{words[gap[1]].rstrip('.')}”" if gap[1] in words else f"[{gap[1]}]", text
    )


def _fields(outline: JobState, scenes: Sequence[Scene], complaints: Mapping[str, str]) -> Iterator[str]:
    listed: dict[tuple[str, ...], str] = {}
    heading = None
    for scene in scenes:
        if heading != (heading := scene.heading or _INTRODUCTIONS.get(scene.stage, "Fields:")):
            yield f"\n{_worded(outline, heading)}"
        for slot in scene.slots:
            form = _FORMS.get(slot.kind, f"at most {slot.words} words")
            if slot.kind == "topic" and not outline.english:
                form = _BARE_TOPIC
            if slot.choices:
                first = listed.setdefault(tuple(slot.choices), slot.key)
                form = (
                    f"one of {', '.join(slot.choices)}" if first == slot.key else f"from the list at {first}"
                )
            again = f" Your last try failed: {complaints[slot.key]}." if slot.key in complaints else ""
            yield f"- {slot.key} ({form}): {_worded(outline, slot.ask).removesuffix('.')}.{again}"


def _background(outline: JobState, scenes: Sequence[Scene]) -> Iterator[str]:
    """The most needed first."""
    job, words, stage = outline.job, outline.texts.words, scenes[0].stage
    idea = job.idea.strip() or ("A story that grows from what follows." if job.source else "Surprise me.")
    yield f"The idea: {_cut(idea, _IDEA_TOKENS if stage <= Phase.STORY else _IDEA_TOKENS // 4)}"
    if stage > Phase.CHOOSING:
        yield f"The kind of game: {PLOTS[outline.shape]}"
    written = {key: text for key, text in words.items() if key not in outline.texts.stand_ins}
    yield from (f"{label}: {_cut(written[key], _STORY_TOKENS)}" for key, label in _STORY if key in written)
    lead = outline.skeleton.lead
    if job.source and job.source.people and lead and stage == Phase.STORY:
        yield f"{job.source.people[0].name} is {outline.skeleton.roles[lead.name]}."
    if stage == Phase.STORY:
        yield from _parts(outline)
    elif stage <= Phase.CAST and "parts" in written:
        yield f"The parts, as planned: {_cut(written['parts'], _STORY_TOKENS)}"
    if stage <= Phase.CAST:
        yield from _source(job)
    if any(scene.stage != Phase.HINTS for scene in scenes):
        yield from (_worded(outline, fact) for fact in outline.skeleton.facts if _is_known(outline, fact))
        yield from _roster(outline, scenes, written)


def _parts(outline: JobState) -> Iterator[str]:
    """What the game has room for, so that the story is planned to need nothing else."""

    def listed(roles: Iterator[str]) -> str:
        counts = Counter(GAP.sub("next place", role) for role in roles)
        return "; ".join(
            role if count == 1 else f"{role} ({count} of these)" for role, count in counts.items()
        )

    skeleton = outline.skeleton
    yield f"Its people: {listed(person.role for person in skeleton.people)}."
    yield f"Its places, in order: {listed(skeleton.roles[one.name] for one in skeleton.places)}."
    yield f"What the player can find: {'; '.join(skeleton.sights)}."
    yield "Nothing else can be met, visited or found, so the story must need nothing else."


def _is_known(outline: JobState, text: str) -> bool:
    return all(key in outline.texts.words for key in GAP.findall(text))


def _roster(outline: JobState, scenes: Sequence[Scene], written: Mapping[str, str]) -> Iterator[str]:
    """The places, people and things that are named so far, with their parts. Those in hand come first."""
    roles = {gap: role for gap, role in outline.skeleton.roles.items() if _is_known(outline, gap + role)}

    def entry(gap: str) -> str:
        notes = [written[slot.key] for slot in outline.slots if slot.about == gap and slot.key in written]
        told = " ".join(_cut(note, _NOTE_TOKENS) for note in notes)
        return f"{_worded(outline, f'{gap} is {roles[gap]}.')} {told}".strip()

    in_hand = [gap for gap in outline.in_hand(scenes) if gap in roles]
    people = [person.name for person in outline.skeleton.people]
    others = sorted((gap for gap in roles if gap not in in_hand), key=lambda gap: gap not in people)
    yield from map(entry, in_hand)
    for gap, what in {gap: what for scene in scenes for gap, what in scene.recalls.items()}.items():
        if text := written.get(gap[1:-1]):
            yield f"Already written, {_worded(outline, what)}: {_cut(text, _NOTE_TOKENS)}"
    if others:
        yield f"Other names in use: {', '.join(outline.texts.words[gap[1:-1]] for gap in others)}"
    if scenes[0].stage > Phase.CAST:
        yield from _source(outline.job)
    yield from (entry(gap) for gap in others if gap in people)


def _source(job: Job) -> Iterator[str]:
    if source := job.source:
        yield f"It is set in the world of {source.title}: use its people and places wherever they suit."
        yield _cut(source.premise, 2 * _FACT_TOKENS)
        for at, known in enumerate((*source.people, *source.facts)):
            yield f"From that world, {known.name}: {_cut(known.text, _FACT_TOKENS * (1 if at else 3))}"


def _cut(whole: str, tokens: int) -> str:
    """At the end of a sentence if that keeps half of what fits, and otherwise of a word."""
    text = whole
    while text and (size := estimate_tokens(text)) > tokens:
        text = text[: max(0, min(len(text) - 1, len(text) * tokens // size))]
    if text == whole:
        return text
    sentences = _SENTENCES.match(text)
    ends = (sentences.end() if sentences else 0, text.rfind(" "))
    return text[: next((end for end in ends if end > len(text) // 2), len(text))]
