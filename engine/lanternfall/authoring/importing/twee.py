"""Twee as a draft map: passages are places, and links are one-way exits. Logic is listed, never run."""

import json
import re
from typing import NamedTuple

from lanternfall.authoring.importing.assembly import Assembly, Json
from lanternfall.authoring.importing.loose import Loose, as_text
from lanternfall.world import limits
from lanternfall.world.json_source import nesting
from lanternfall.world.problems import quoted

HEADER = re.compile(r"^::(.*)$", re.MULTILINE)
_NAME_AND_TAGS = re.compile(r"((?:\\.|[^\\\[{])*+)(?:\[((?:\\.|[^\\\]])*+)\])?\s*(\{.*)?")
_LINK = re.compile(r"\[\[(?!\[)([^\n]{1,500}?)\]\]")
_MACRO_START = re.compile(r"\([\w-]{1,40}:")
_TAG = re.compile(r"<<[^\n]{0,500}?>>|</?[A-Za-z][^<>]{0,500}>|\{[a-z][^{}\n]{0,200}\}")
_CONDITION = re.compile(r"\((?:if|unless|else-?if|else):|<<(?:if|switch)\b|^\[(?:if|unless) ", re.MULTILINE)
_CODE_TAGS = {"script", "stylesheet", "widget", "header", "footer", "startup", "init", "Twine.private"}
_NOT_PLACES = re.compile(
    r"Story(?:Init|Menu|Caption|Banner|Subtitle|Settings|Includes|Interface|Share)|Passage(?:Ready|Done|Header|Footer)|UserScript|UserStylesheet"
)
_MARKS_A_STEP = 3
"""Each of these may start a link, a macro or a tag, whose end is then searched for."""
_MAP_SCALE = 2
"""Twine's passages are about twice as far apart as places on the map."""


class Passage(NamedTuple):
    name: str
    tags: list[str]
    metadata: Loose
    body: str


def _object(world: Assembly, text: str, what: str) -> Loose:
    world.spend(text.count(","))
    try:
        return Loose(json.loads(text) if text.strip() and nesting(text) <= limits.NESTING else None)
    except ValueError:
        world.drop(f"{what}, which is not valid JSON.")
        return Loose(None)


def _passages(world: Assembly, text: str) -> dict[str, Passage]:
    passages: dict[str, Passage] = {}
    pieces = HEADER.split(text)
    for header, body in zip(pieces[1::2], pieces[2::2], strict=True):
        name, tags, metadata = (
            found.groups("") if (found := _NAME_AND_TAGS.match(header.strip())) else ("", "", "")
        )
        name = as_text(re.sub(r"\\(.)", r"\1", name))
        if not name or name in passages:
            world.drop(f"A second passage called {quoted(name)}." if name else "A passage with no name.")
            continue
        read = _object(world, metadata, f"The position of {quoted(name)}")
        passages[name] = Passage(name, re.sub(r"\\(.)", r"\1", tags).split(), read, as_text(body))
    return passages


def _link(inner: str) -> tuple[str, str]:
    """Its label and its target, in any story format's way of writing them."""
    inner = inner.partition("][")[0]
    if "->" in inner:
        label, _, target = inner.rpartition("->")
    elif "<-" in inner:
        target, _, label = inner.partition("<-")
    else:
        label, _, target = inner.rpartition("|")
    return (label or target).strip(), target.strip()


def _without_macros(body: str) -> str:
    """Harlowe's macros are in brackets that nest."""
    kept, at = [], 0
    while found := _MACRO_START.search(body, at):
        kept.append(body[at : found.start()])
        depth, at = 0, len(body)
        for bracket in re.compile(r'"[^"\n]*"|[()]').finditer(body, found.start()):
            depth += {"(": 1, ")": -1}.get(bracket[0], 0)
            if not depth:
                at = bracket.end()
                break
    return "".join([*kept, body[at:]])


def _prose(body: str) -> tuple[str, bool]:
    """What a reader would read, and whether any logic was taken out to leave it."""
    text = _LINK.sub(lambda found: _link(found[1])[0], body)
    variables, rule, rest = text.partition("\n--\n")
    plain = _TAG.sub("", _without_macros(rest if rule and ":" in variables else text))
    plain = re.sub(r"(?m)^\[(?:if|unless|else|continue)\b.*$", "", plain)
    logic = plain != text
    if logic:
        plain = re.sub(r"[\[\]]", "", plain)
    return re.sub(r"\n{3,}", "\n\n", re.sub(r"(?m)^[ \t]+", "", plain)).strip(), logic


def _place(world: Assembly, passage: Passage) -> Json:
    description, logic = _prose(passage.body)
    place = world.record("locations", passage.name, description=description, exits=[])
    if logic:
        place["author_notes"] = passage.body[: limits.AUTHOR_NOTES]
        world.drop(f"The logic of {quoted(passage.name)}. Its source is in that place's notes.")
    spot = Loose(dict(zip("xy", passage.metadata.text("position").split(","), strict=False)))
    if spot.number("x") is not None and spot.number("y") is not None:
        place["position"] = {"x": spot.whole("x") // _MAP_SCALE, "y": spot.whole("y") // _MAP_SCALE}
    return place


def _connect(world: Assembly, passage: Passage, places: dict[str, Json]) -> None:
    targets = dict.fromkeys(_link(inner)[1] for inner in _LINK.findall(passage.body))
    for target in targets:
        if target not in places:
            why = "a web address" if "://" in target else "not a passage"
            world.drop(f"The link from {quoted(passage.name)} to {quoted(target)}, which is {why}.")
        elif target != passage.name:
            places[passage.name]["exits"].append({"to": places[target]["id"], "one_way": True})
    if targets and _CONDITION.search(passage.body):
        world.change(
            f"Links from {quoted(passage.name)} may have had conditions. They are open until you lock them."
        )


def import_twee(text: str, title: str) -> Assembly:
    world = Assembly("twee", title)
    world.spend(text.count("\n::") + sum(map(text.count, "[({<\\")) // _MARKS_A_STEP)
    passages = _passages(world, text)
    special = {
        name: passages.pop(name).body
        for name in ("StoryTitle", "StoryAuthor", "StoryData")
        if name in passages
    }
    world.data["title"] = (
        " ".join(special.get("StoryTitle", "").split())[: limits.NAME] or world.data["title"]
    )
    world.data["author"] = special.get("StoryAuthor", "")
    for name, passage in list(passages.items()):
        if _CODE_TAGS & set(passage.tags) or _NOT_PLACES.fullmatch(name):
            world.drop(f"The passage {quoted(name)}, which is code or page furniture.")
            del passages[name]
    places = {name: _place(world, passage) for name, passage in passages.items()}
    for passage in passages.values():
        _connect(world, passage, places)
    first = _object(world, special.get("StoryData", ""), "StoryData").text("start")
    if start := places.get(first) or places.get("Start"):
        world.data["start"] = start["id"]
    return world
