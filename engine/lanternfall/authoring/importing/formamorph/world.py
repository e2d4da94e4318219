"""A whole Formamorph world. Every record is made before any is linked, since they refer to each other."""

from lanternfall.authoring.importing.assembly import Assembly
from lanternfall.authoring.importing.formamorph import places, sheets, things
from lanternfall.authoring.importing.formamorph.reading import Reading
from lanternfall.authoring.importing.loose import Loose
from lanternfall.authoring.importing.lorebooks import add_entry


def import_formamorph(root: Loose, title: str) -> Assembly:
    overview = root.part("worldOverview")
    reading = Reading(Assembly("formamorph", overview.text("name") or title), root)
    things.add_bodies(reading)
    # Items and traits change their owner's own stats, so what was the world's is the player's.
    for stat in root.parts("stats"):
        sheets.add_stat(
            reading, stat, "listed" if sheets.is_template(root.parts("statGroups"), stat) else "players"
        )
    traits = sheets.add_traits(reading, root, for_players=True)
    locations = places.add_locations(reading)
    entities = []
    for entity in root.parts("entities"):
        record, own_traits = sheets.add_entity(reading, entity)
        entities.append((entity, record))
        traits += own_traits
    items = [(item, things.add_item(reading, item)) for item in root.parts("items")]
    things.add_currencies(reading)

    for trait, record in traits:
        sheets.link_trait(reading, trait, record)
    for item, record in items:
        things.link_item(reading, item, record)
    for entity, record in entities:
        places.house(reading, entity, record, locations)
        record["pictures"] = reading.pictures(entity, "image")
        reading.done_with("entities", entity)
    places.link_locations(reading, locations)
    things.place_items(reading)
    things.allow_gifts(reading)
    _lore(reading)
    _overview(reading, overview, [place for place, _ in locations] + [entity for entity, _ in entities])
    root.ignore("version", "formamorphKind", "statUpdates", "statGroups", "entityGroups", "placeholderGroups")
    reading.done_with("the world", root)
    return reading.world


def _lore(reading: Reading) -> None:
    flat = Loose({"entries": reading.root.raw("dictionary")})
    for book in reading.root.parts("dictionaries") or [flat]:
        reading.own_placeholders(book)
        for entry in book.parts("entries"):
            settled = Loose({**entry.data, "value": reading.text(entry, "value")})
            add_entry(
                reading.world,
                settled,
                on=book.flag("enabled", otherwise=True),
                patterns=entry.flag("useRegex"),
            )


def _overview(reading: Reading, overview: Loose, others: list[Loose]) -> None:
    world = reading.world
    world.data.update(
        author=overview.text("author"),
        summary=reading.text(overview, "description", for_player=True),
        narrator=reading.text(overview, "systemPrompt"),
        cover=world.file(overview.text("thumbnail"), "the cover"),
        own_personas=overview.text("allowedPersonas") != "world",
    )
    if tags := overview.words("tags"):
        world.append("credits", f"Tags: {', '.join(tags)}")
    if music := world.file(overview.text("bgm"), "the music", "sound"):
        for place in world.data.get("locations", []):
            place["sound"] = place.get("sound") or music
    openings = [
        reading.text(opening, "text", for_player=True)
        for owner in (overview, *others)
        for opening in owner.parts("openings")
        if opening.text("kind") != "action" and owner.part("openingWeights").data.get(opening.text("id")) != 0
    ]
    world.append(
        "intro", reading.text(overview, "introReadme"), reading.text(overview, "readme"), *openings[:1]
    )
    for opening in openings[1:]:
        world.append("author_notes", f"Another opening:\n{opening}")
        world.change("A world has one opening, so another is kept in the author's notes.")
    if first := reading.find("entities", overview.part("startPersona").raw("entityId")):
        world.data["entities"].sort(key=lambda entity: entity is not first)
    reading.done_with("the overview", overview)
