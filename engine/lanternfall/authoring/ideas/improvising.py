"""Play now: one call makes a premise, a hero, a first place and an opening. The story adds the rest."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Final, NamedTuple, get_args

from pydantic import ValidationError

from lanternfall.authoring.drafting.job import SourceWorld
from lanternfall.authoring.editing.data import Data
from lanternfall.authoring.starter_rules import starter_rules
from lanternfall.providers.calls import MESSAGE_TOKENS, Call, Message, estimate_tokens
from lanternfall.providers.client import Client
from lanternfall.providers.structured import Unreadable, read_json
from lanternfall.storytellers.model.budget import clip
from lanternfall.storytellers.model.fields import closed
from lanternfall.tasks import Task
from lanternfall.world.errors import LanternfallError
from lanternfall.world.names import fold_accents
from lanternfall.world.places import Clock
from lanternfall.world.problems import WorldError
from lanternfall.world.reading.loading import LoadedWorld, build_world
from lanternfall.world.scenery import INDOORS, NEUTRAL, Scenery, fitting_scenery
from lanternfall.world.text import without_controls
from lanternfall.world.values import DAY


class _Question(NamedTuple):
    words: int
    asks: str
    needed: bool = True
    extra: bool = False
    """Whether it is left unasked in a small context."""


_NAME: Final = 5
_SCENERIES: Final[tuple[Scenery, ...]] = get_args(Scenery)
_PEOPLE: Final = ("person", "other_person")
_THINGS: Final = ("thing", "other_thing")
_FIXTURES: Final = ("fixture", "other_fixture")
_WAYS: Final = ("way", "other_way")
_WAY_SCENERY: Final = _Question(1, "its picture, from the list at scenery", needed=False, extra=True)


def _described(key: str, asks: str, *, extra: bool = True) -> dict[str, _Question]:
    return {
        key: _Question(_NAME, asks, needed=False, extra=extra),
        f"{key}_description": _Question(20, "what the player sees", needed=False, extra=extra),
    }


_QUESTIONS: Final = {
    "language": _Question(1, "the tag of the language that you write in, such as en or pt-BR", needed=False),
    "title": _Question(_NAME, "the story's title"),
    "premise": _Question(
        110,
        "for the storyteller alone: the setting, the tone, what the hero wants, and what is really going on",
    ),
    "summary": _Question(30, "what a player is told before choosing it, with no secret given away"),
    "hero": _Question(_NAME, "the name of the player's character"),
    "hero_description": _Question(35, "who the hero is, addressed as you", needed=False),
    "belonging": _Question(_NAME, "the name of one telling thing that the hero carries", needed=False),
    "place": _Question(_NAME, "the name of the place where it begins"),
    "time": _Question(1, "the time of day, such as 03:10 or 18:30", needed=False),
    "place_description": _Question(50, "its light, sound and smell, without its people"),
    "scenery": _Question(
        1,
        f"its picture: {', '.join(_SCENERIES[:-1])}, or {NEUTRAL} if none is like it. City shows modern "
        "tower blocks, town old gabled streets, lake wooded banks, room a papered parlour, and corridor a "
        "metal one",
        needed=False,
        extra=True,
    ),
    "person": _Question(
        _NAME, "the name of whoever or whatever else is there, acts, and matters most", needed=False
    ),
    "person_description": _Question(30, "what the player sees of them", needed=False),
    "person_secret": _Question(30, "for the storyteller alone: what they want and hide", needed=False),
    **_described("other_person", "the name of a second who is there, or nothing"),
    "other_person_secret": _Question(20, "what they want and hide", needed=False, extra=True),
    **_described("thing", "the name of the thing lying there that matters most", extra=False),
    **_described("other_thing", "the name of another that can be picked up, or nothing"),
    **_described("fixture", "the name of something fixed there, worth a look"),
    **_described("other_fixture", "the name of another, or nothing"),
    **_described("way", "the name of a place next to this one"),
    "way_scenery": _WAY_SCENERY,
    **_described("other_way", "the name of another, or nothing"),
    "other_way_scenery": _WAY_SCENERY,
    "opening": _Question(
        120,
        "the first passage, at that time and with only the people and things above. It shows the hero's "
        "belonging. The other things still lie there, and nobody holds or has been given them. A walk to the "
        "next place takes 10 minutes, so any deadline is hours away. It never names the hero, and ends on "
        "something that calls for action",
    ),
}
_SYSTEM: Final = """\
You write a text adventure's beginning from a player's idea. A storyteller will improvise the rest. Reply \
with only one JSON object, with a string for each field listed.
Write in {language}. Text for the player is in the second person and present tense. Be concrete and \
surprising, never generic. A name has no article. No Markdown, braces or brackets."""
_REPLY_TOKENS = 1_900
_ROOM_FOR_EXTRAS = 3_500
_MOST_CONTEXT = 6_000
_LONGEST_NAME = 60
_CHARACTERS_A_WORD = 14
_KNOWN_TOKENS = 200
_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,2}", re.IGNORECASE | re.ASCII)
_MARKUP = re.compile(r"[{}\[\]]")
"""In a world's text these would be read as values and links."""
_ACCENTS = ("#c9772b", "#2f8a8a", "#7a5cc2", "#b8474f", "#3f7fbf", "#5b8c3e")


def improvise(client: Client, id_: str, idea: str, source: SourceWorld | None) -> Task[LoadedWorld]:
    """Asks once more after a reply that cannot be used, and then raises `LanternfallError`."""
    complaint = ""

    def compose(tokens: int) -> Call:
        tokens = min(tokens, _MOST_CONTEXT)
        system = _SYSTEM.format(language=client.settings.language or "the language of the idea")
        asked = {key: one for key, one in _QUESTIONS.items() if tokens >= _ROOM_FOR_EXTRAS or not one.extra}
        fields = "\n".join(
            f"- {key} (at most {one.words} word{'s' * (one.words > 1)}): {one.asks}."
            for key, one in asked.items()
        )
        fields += f"\n\nYour last reply could not be used: {complaint}." if complaint else ""
        reply = min(_REPLY_TOKENS, tokens // 2)
        room = tokens - reply - estimate_tokens(system + fields) - 4 * MESSAGE_TOKENS
        told = clip("\n".join(_background(idea, source, room)), room)
        schema = closed({key: {"type": "string", "maxLength": _longest(one)} for key, one in asked.items()})
        return Call("draft", system, (Message("user", f"{told}\n\n{fields}"),), reply, schema)

    for _ in range(2):
        text = (yield from client.ask(compose)).text
        try:
            return read_json(text, lambda reply: _world(id_, _answers(reply), source))
        except Unreadable as problem:
            complaint = str(problem)
    raise LanternfallError(
        f"The model's reply could not be used: {complaint}. Try again, or try another model."
    )


def _longest(question: _Question) -> int:
    return _LONGEST_NAME if question.words <= _NAME else question.words * _CHARACTERS_A_WORD


def _background(idea: str, source: SourceWorld | None, room: int) -> Iterator[str]:
    idea = clip(idea, room // 2 if source else room - 5) or "A story that grows from what follows."
    yield f"The idea: {idea}"
    if source:
        yield f"It is set in the world of {source.title}. {clip(source.premise, _KNOWN_TOKENS)}"
        if source.people:
            yield f"The person who is there is {source.people[0].name}, and the hero is somebody else."
        for known in (*source.people, *source.facts):
            yield f"From that world, {known.name}: {clip(known.text, _KNOWN_TOKENS)}"


def _answers(reply: dict[str, Any]) -> dict[str, str]:
    answers = {}
    for key, question in _QUESTIONS.items():
        given = reply.get(key)
        text = _MARKUP.sub("", without_controls(given)).strip() if isinstance(given, str) else ""
        if question.words <= _NAME:
            text = " ".join(text.split()).strip('"“”*#+@/ ')
        if len(text) > _longest(question) * (1 if question.words <= _NAME else 2):
            text = ""
        if question.needed and not any(map(str.isalpha, text)):
            raise Unreadable(f"its {key.replace('_', ' ')} was missing or too long")
        answers[key] = text
    return answers


def _pictured(place: Data, chosen: str) -> Data:
    scenery = next((one for one in _SCENERIES if one == chosen.lower()), None)
    fitting = fitting_scenery(place["name"], place["description"])
    # Mist is the picture of nowhere in particular, so it does not say whether there is a roof.
    indoors = (fitting if scenery in (None, NEUTRAL) else scenery) in INDOORS
    return {**place, "scenery": scenery or fitting, "indoors": indoors}


def _secret(name: str, written: str, source: SourceWorld | None) -> str:
    known = (one.text for one in source.people if one.name == name) if source else ()
    return "\n\n".join(filter(None, (*known, written)))


def _world(id_: str, said: dict[str, str], source: SourceWorld | None) -> LoadedWorld:
    names = {fold_accents(said[key]) for key in ("hero", "belonging", "place")}

    def named(keys: tuple[str, ...]) -> Iterator[tuple[str, Data]]:
        """A name is given once, so that whatever is both a person and a thing is one record."""
        for key in keys:
            if any(map(str.isalpha, said[key])) and fold_accents(said[key]) not in names:
                names.add(fold_accents(said[key]))
                yield key, {"name": said[key], "description": said[f"{key}_description"]}

    people = [
        {**person, "narrator": _secret(person["name"], said[f"{key}_secret"], source), "home": "start"}
        for key, person in named(_PEOPLE)
    ]
    things, fixtures = ([one for _, one in named(keys)] for keys in (_THINGS, _FIXTURES))
    ways = [
        {**_pictured(way, said[f"{key}_scenery"]), "id": f"way-{number}"}
        for number, (key, way) in enumerate(named(_WAYS), 1)
    ]
    place = {
        **_pictured({"name": said["place"], "description": said["place_description"]}, said["scenery"]),
        "id": "start",
        "items": [{"item": thing["name"]} for thing in things],
        "features": fixtures,
        "exits": [{"to": way["id"]} for way in ways],
    }
    hero: Data = {"name": said["hero"], "role": "persona", "description": said["hero_description"]}
    data: Data = {
        "id": id_,
        "title": said["title"],
        "summary": said["summary"],
        "language": said["language"] if _TAG.fullmatch(said["language"]) else "en",
        "accent": _ACCENTS[sum(map(ord, said["title"])) % len(_ACCENTS)],
        "intro": said["opening"],
        "narrator": said["premise"],
        **starter_rules(),
        "locations": [place, *ways],
        "entities": [hero, *people],
        "items": things,
        "lore": source.lore if source else [],
    }
    if said["belonging"]:
        data["items"] = [{"name": said["belonging"]}, *things]
        data["player_items"] = [{"item": said["belonging"]}]
    with suppress(ValidationError):
        # A number alone would be taken for minutes after midnight.
        if not said["time"].isdigit():
            start = Clock.model_validate({"start": said["time"]}).start % DAY
            data["clock"] = {**data.get("clock", {}), "start": start}
    try:
        return build_world(data)
    except WorldError as error:
        raise Unreadable(f"it made no world ({error.problems[0].cause.removesuffix('.')})") from None
