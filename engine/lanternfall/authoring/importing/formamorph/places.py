"""Formamorph's locations, the ways between them, and who starts where."""

import re

from lanternfall.authoring.importing.assembly import Json
from lanternfall.authoring.importing.formamorph.placeholders import TextOwner, pins_of
from lanternfall.authoring.importing.formamorph.reading import FormamorphReader
from lanternfall.authoring.importing.formamorph.schedules import keep_schedule, place_id
from lanternfall.authoring.importing.loose import Loose, as_text
from lanternfall.world.names import fold
from lanternfall.world.problems import quoted

Pairs = list[tuple[Loose, Json]]

_PERSON = re.compile(r"(?i)person|character|npc|human")
_KIND_OF_BEING = re.compile(
    r"(?i)creature|monster|animal|beast|enem(?:y|ies)|wildlife|fauna|species|\bmobs?\b|generic"
)


def add_locations(reading: FormamorphReader) -> Pairs:
    added = []
    for place in reading.root.parts("locations"):
        scope = TextOwner(pins=pins_of([place]))
        shown, told = reading.texts(place, scope)
        sound = reading.world.file(place.part("ambientSound").text("data"), place.text("name"), "sound")
        record = reading.add(
            "locations",
            place,
            scope,
            description=shown,
            narrator=told or reading.text(place, "aiSummary", scope=scope),
            sound=sound,
            exits=[],
        )
        place.ignore("aiSummary")
        added.append((place, record))
    starts = [record for place, record in added if place.flag("isStarting", "isStartLocation")]
    if len(starts) > 1:
        reading.world.change("Of several starting places, a journey begins at the first.", whole=True)
    reading.world.data["start"] = (
        starts[0]["id"] if starts else added[0][1]["id"] if added else reading.world.start()
    )
    return added


def _join(origin: Json | None, end: Json | None, text: str = "") -> None:
    if origin and end and origin is not end and all(way["to"] != end["id"] for way in origin["exits"]):
        origin["exits"].append({"to": end["id"], "one_way": True, "text": text})


def _connect(reading: FormamorphReader) -> set[frozenset[str]]:
    """The pairs that a connection speaks for. An empty direction still counts as one."""
    spoken = set()
    for link in reading.root.parts("connections"):
        one, other = (reading.find("locations", link.raw(*names)) for names in (("a", "from"), ("b", "to")))
        if not one or not other:
            reading.world.drop("A connection to a missing place.")
            continue
        spoken.add(frozenset((one["id"], other["id"])))
        if link.raw("aToB") is not None or "from" in link:
            _join(one, other, link.part("aToB").text("hint") or link.text("aiHint"))
        if link.raw("bToA") is not None or link.flag("twoWay"):
            _join(other, one, link.part("bToA").text("hint"))
    return spoken


def link_locations(reading: FormamorphReader, places: Pairs) -> None:
    spoken = _connect(reading)
    by_name = {fold(record["name"]): record for _, record in places}
    for place, record in places:
        record["backdrops"] = reading.pictures(place, "backgroundImage")
        near = [by_name.get(fold(name)) for name in place.words("connections")]
        if parent := reading.find("locations", place.raw("parentId")):
            record["parent"] = parent["id"]
            near.append(parent)
        for other in near:
            if other and frozenset((record["id"], other["id"])) not in spoken:
                _join(record, other)
                _join(other, record)
        place.ignore("canvasPosition", "entities", "entity", "openings", "openingWeights")
        reading.done_with("locations", place)
    _reach_the_rest(reading, [record for _, record in places])


def _reach_the_rest(reading: FormamorphReader, places: list[Json]) -> None:
    """There a player could go anywhere, and connections bound only the model. Here they bind everybody."""
    by_id = {place["id"]: place for place in places}
    start = by_id.get(reading.world.data["start"])
    reached: set[str] = set()
    for place in [start, *places] if start else []:
        if place["id"] not in reached and place is not start:
            _join(start, place)
            _join(place, start)
            reading.world.change("A place that no connection led to is now joined to the start.")
        frontier = [place["id"]]
        while frontier:
            if (id_ := frontier.pop()) not in reached:
                reached.add(id_)
                frontier += [way["to"] for way in by_id[id_]["exits"]]


def house(reading: FormamorphReader, entity: Loose, record: Json, places: Pairs) -> None:
    """Of a kind of being, there is one at each of its places. One person is met at each of theirs."""
    starts = entity.parts("starts")
    named = [one.raw("place") for one in starts] or entity.items("locations")
    homes = [place_id(reading, id_) for id_ in named]
    homes = homes or [
        made["id"]
        for place, made in places
        if entity.text("id") in map(as_text, place.items("entities", "entity"))
    ]
    homes = list(dict.fromkeys(filter(None, homes)))
    if any(one.flag("beginsFollowing") for one in starts):
        record["attitude"] = "follows"
    scheduled = [one for one in starts if one.raw("schedule")]
    haunts = [made for _, made in places if made["id"] in homes]
    several = len(haunts) > 1 and record["role"] == "character" and not record["playable"]
    if several and _is_generic(reading, entity, record, haunts):
        record["role"] = "creature"
        for place in haunts:
            place.setdefault("creatures", []).append({"entity": record["id"]})
    elif homes:
        record["home"] = homes[0]
        if several and entity.text("kind") != "unique":
            _meet_at_each(reading, record, haunts)
        if scheduled:
            start = scheduled.pop(0)
            record["home"] = place_id(reading, start.raw("place")) or homes[0]
            keep_schedule(reading, start, record)
    if scheduled:
        reading.world.drop("The daily schedule of a kind of being, or a second one for one person.")
    entity.ignore("locations", "startingLocationId", "presence", "movement", "openings", "openingWeights")


def _is_generic(reading: FormamorphReader, entity: Loose, record: Json, haunts: list[Json]) -> bool:
    """Older files do not say. Then its label tells, or else whether the texts say "an eel" or "eels"."""
    if entity.text("kind"):
        return entity.text("kind") == "generic"
    if _KIND_OF_BEING.search(entity.text("type")):
        return True
    if _PERSON.search(entity.text("type")):
        return False
    texts = "\n".join(one[field] for one in (record, *haunts) for field in ("description", "narrator"))
    reading.world.spend(len(texts) // 2_000)
    name = re.escape(record["name"])
    return record["name"].islower() or bool(re.search(rf"(?i)\b(?:an? {name}|{name}e?s)\b", texts))


def _meet_at_each(reading: FormamorphReader, record: Json, haunts: list[Json]) -> None:
    reading.world.spend(len(haunts))
    for place in haunts:
        event = {"id": record["id"], "name": record["name"], "trigger": "enter", "repeat": True}
        place.setdefault("events", []).append({**event, "effects": [{"bring": record["id"]}]})
    reading.world.change(
        f"{quoted(record['name'])} was in several places at once, and is one person who turns up at each."
    )
