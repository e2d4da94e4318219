"""A whole Formamorph world. Every record is made before any is linked, since they refer to each other."""

from lanternfall.authoring.importing.assembly import Assembly
from lanternfall.authoring.importing.formamorph import places, sheets, things
from lanternfall.authoring.importing.formamorph.placeholders import NOBODY, TextOwner, pins_of
from lanternfall.authoring.importing.formamorph.reading import FormamorphReader
from lanternfall.authoring.importing.loose import Loose
from lanternfall.authoring.importing.lorebooks import add_entry


def import_formamorph(root: Loose, title: str) -> Assembly:
    overview = root.part("worldOverview")
    reading = FormamorphReader(Assembly("formamorph", overview.text("name") or title), root)
    player = sheets.players_scope(reading)
    scopes = {entity: sheets.scope_of(reading, entity) for entity in root.parts("entities")}
    things.add_bodies(reading)
    # Items and traits change their owner's own stats, so what was the world's is the player's.
    for stat in root.parts("stats"):
        sheets.add_stat(
            reading,
            stat,
            player,
            "listed" if sheets.is_template(root.parts("statGroups"), stat) else "players",
        )
    traits = sheets.add_traits(reading, root, player, for_players=True)
    locations = places.add_locations(reading)
    entities = []
    for entity, scope in scopes.items():
        record, own_traits = sheets.add_entity(reading, entity, scope)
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
    owners = [(place, TextOwner(pins=pins_of([place]))) for place, _ in locations]
    _overview(reading, overview, owners + [(entity, scopes[entity]) for entity, _ in entities])
    root.ignore("version", "formamorphKind", "statUpdates", "statGroups", "entityGroups", "placeholderGroups")
    reading.done_with("the world", root)
    reading.world.has_rules = any(map(reading.world.data.get, ("stats", "items", "slots", "currencies")))
    return reading.world


def _lore(reading: FormamorphReader) -> None:
    flat = Loose({"entries": reading.root.raw("dictionary")})
    for book in reading.root.parts("dictionaries") or [flat]:
        for entry in book.parts("entries"):
            filled = {name: reading.text(entry, name) for name in ("name", "value")}
            keys = {
                name: [reading.settled(key) for key in entry.words(name)] for name in ("key", "secondaryKeys")
            }
            add_entry(
                reading.world,
                Loose(filled | keys).with_fallback(entry),
                on=book.flag("enabled", otherwise=True),
            )


def _overview(reading: FormamorphReader, overview: Loose, others: list[tuple[Loose, TextOwner]]) -> None:
    world = reading.world
    world.data.update(
        author=overview.text("author"),
        summary=reading.text(overview, "description"),
        tell_summary=False,
        narrator=reading.text(overview, "systemPrompt"),
        cover=world.file(overview.text("thumbnail"), "the cover"),
        own_personas=overview.text("allowedPersonas") != "world",
    )
    if tags := overview.words("tags"):
        world.append("credits", f"Tags: {', '.join(tags)}")
    if music := world.file(overview.text("bgm"), "the music", "sound"):
        for place in world.data.get("locations", []):
            place["sound"] = place.get("sound") or music
    preface = [reading.text(overview, "introReadme"), reading.text(overview, "readme")]
    openings = [
        reading.text(opening, "text", scope=scope)
        for owner, scope in [(overview, NOBODY), *others]
        for opening in owner.parts("openings")
        if opening.text("kind") != "action" and owner.part("openingWeights").data.get(opening.text("id")) != 0
    ]
    world.add_openings("\n\n".join(filter(None, [*preface, opening])) for opening in openings or [""])
    if first := reading.find("entities", overview.part("startPersona").raw("entityId")):
        world.data["entities"].sort(key=lambda entity: entity is not first)
    reading.done_with("the overview", overview)
