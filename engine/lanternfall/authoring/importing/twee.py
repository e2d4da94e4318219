"""Twee as a draft map: passages are places, and links are one-way exits. Logic is listed, never run."""

import json
import re
from typing import NamedTuple

from lanternfall.authoring.importing.assembly import Assembly, Json
from lanternfall.authoring.importing.loose import Loose, as_text
from lanternfall.authoring.importing.twine_prose import PassageContent
from lanternfall.world import limits
from lanternfall.world.json_text import nesting
from lanternfall.world.problems import quoted

HEADER = re.compile(r"^::(.*)$", re.MULTILINE)
_NAME_AND_TAGS = re.compile(r"((?>\\.|[^\\\[{])*+)(?:\[((?>\\.|[^\\\]])*+)\])?\s*(\{.*)?")
_CONDITION = re.compile(r"\((?:if|unless|else-?if|else):|<<(?:if|switch)\b|^\[(?:if|unless) ", re.MULTILINE)
_CODE_TAGS = {"script", "stylesheet", "widget", "header", "footer", "startup", "init", "Twine.private"}
_NOT_PLACES = re.compile(
    r"Story(?:Init|Menu|Caption|Banner|Subtitle|Settings|Includes|Interface|Share)|Passage(?:Ready|Done|Header|Footer)|UserScript|UserStylesheet"
)
_MARKS = (*"[({<|\\", "/*", "/%")
"""Each of these may start a link, a macro or a tag, whose end is then searched for."""
_MARKS_A_STEP = 3
_INCLUDED_DEPTH = 8
_CHARACTERS_A_STEP = 100
_MAP_SCALE = 2
"""Twine's passages are about twice as far apart as places on the map."""


class TwinePassage(NamedTuple):
    name: str
    tags: list[str]
    position: str
    body: str


class Story(NamedTuple):
    passages: list[TwinePassage]
    title: str
    start: str
    story_format: str


def _object(world: Assembly, text: str, what: str) -> Loose:
    world.spend(text.count(","))
    try:
        return Loose(json.loads(text) if text.strip() and nesting(text) <= limits.NESTING else None)
    except ValueError:
        world.drop(f"{what}, which is not valid JSON.")
        return Loose(None)


def _passage(world: Assembly, header: str, body: str) -> TwinePassage:
    name, tags, metadata = (
        found.groups("") if (found := _NAME_AND_TAGS.match(header.strip())) else ("", "", "")
    )
    name = as_text(re.sub(r"\\(.)", r"\1", name))
    position = _object(world, metadata, f"The position of {quoted(name)}").text("position")
    return TwinePassage(name, re.sub(r"\\(.)", r"\1", tags).split(), position, as_text(body))


def _read(
    world: Assembly, passages: dict[str, TwinePassage], story_format: str, first: str
) -> dict[str, PassageContent]:
    """The passages that are places. One that is only ever shown inside others is none."""
    readings: dict[str, PassageContent] = {}
    within: list[str] = []
    included: set[str] = set()

    def reading(name: str) -> PassageContent:
        if name not in readings:
            readings[name] = PassageContent(include)
            within.append(name)
            readings[name].read(passages[name].body, chapbook=story_format.lower() == "chapbook")
            within.pop()
        return readings[name]

    def include(name: str) -> PassageContent | None:
        if name not in passages or name in within or len(within) > _INCLUDED_DEPTH:
            world.drop(f"The passage {quoted(name)}, which could not be shown inside {quoted(within[-1])}.")
            return None
        included.add(name)
        world.spend(len(reading(name).targets) + len(reading(name).words) // _CHARACTERS_A_STEP)
        return reading(name)

    linked = {first, *(target for name in passages for target in reading(name).targets)}
    return {name: readings[name] for name in passages if name in linked or name not in included}


def _place(world: Assembly, passage: TwinePassage, reading: PassageContent) -> Json:
    place = world.record("locations", passage.name, description=as_text(reading.words), exits=[])
    if reading.has_logic:
        place["author_notes"] = passage.body[: limits.AUTHOR_NOTES]
        world.drop(f"The logic of {quoted(passage.name)}. Its source is in that place's notes.")
    spot = Loose(dict(zip("xy", passage.position.split(","), strict=False)))
    if spot.number("x") is not None and spot.number("y") is not None:
        place["position"] = {"x": spot.whole("x") // _MAP_SCALE, "y": spot.whole("y") // _MAP_SCALE}
    return place


def _connect(
    world: Assembly, passage: TwinePassage, reading: PassageContent, places: dict[str, Json]
) -> None:
    targets = reading.targets
    for target in dict.fromkeys(targets):
        if target not in places:
            why = "a web address" if "://" in target else "not a passage"
            world.drop(f"The link from {quoted(passage.name)} to {quoted(target)}, which is {why}.")
        elif target != passage.name:
            label = as_text(reading.labels.get(target, "")).strip(" .!?")
            typed = label if len(label) <= limits.NAME and label.casefold() != target.casefold() else ""
            places[passage.name]["exits"].append(
                {"to": places[target]["id"], "direction": typed, "one_way": True}
            )
    if targets and _CONDITION.search(passage.body):
        world.change(
            f"Links from {quoted(passage.name)} may have had conditions. They are open until you lock them."
        )


def add_story(world: Assembly, story: Story) -> None:
    passages: dict[str, TwinePassage] = {}
    for passage in story.passages:
        name = passage.name
        world.spend(1 + sum(map(passage.body.count, _MARKS)) // _MARKS_A_STEP)
        if not name or name in passages:
            world.drop(f"A second passage called {quoted(name)}." if name else "A passage with no name.")
        elif _CODE_TAGS & set(passage.tags) or _NOT_PLACES.fullmatch(name):
            world.drop(f"The passage {quoted(name)}, which is code or page furniture.")
        else:
            passages[name] = passage
    special = {
        name: passages.pop(name).body
        for name in ("StoryTitle", "StoryAuthor", "StoryData")
        if name in passages
    }
    about = _object(world, special.get("StoryData", ""), "StoryData")
    world.has_rules = True  # Its links are its rules, and its passages tell what each choice comes to.
    world.retitle(story.title or special.get("StoryTitle", ""))
    world.data["author"] = special.get("StoryAuthor", "")
    first = story.start or about.text("start")
    first = first if first in passages else "Start"
    readings = _read(world, passages, story.story_format or about.text("format"), first)
    places = {name: _place(world, passages[name], reading) for name, reading in readings.items()}
    for name, reading in readings.items():
        _connect(world, passages[name], reading, places)
    if first in places:
        world.data["start"] = places[first]["id"]


def import_twee(text: str, title: str) -> Assembly:
    world = Assembly("twee", title)
    world.spend(text.count("\n::") + text.count("\\") // _MARKS_A_STEP)
    pieces = HEADER.split(text)
    passages = [
        _passage(world, header, body) for header, body in zip(pieces[1::2], pieces[2::2], strict=True)
    ]
    add_story(world, Story(passages, "", "", ""))
    return world
