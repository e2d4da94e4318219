"""Formamorph's stats, traits and entities."""

from dataclasses import replace

from lanternfall.authoring.importing.assembly import Json
from lanternfall.authoring.importing.formamorph.placeholders import TextOwner, pins_of
from lanternfall.authoring.importing.formamorph.reading import FormamorphReader, share_of
from lanternfall.authoring.importing.loose import Loose
from lanternfall.world import limits
from lanternfall.world.names import fold
from lanternfall.world.placeholders import PLAYER_NAME

_LOCKS = {
    "noIncrease": "raise",
    "noDecrease": "lower",
    "noIncreaseMax": "raise_max",
    "noDecreaseMax": "lower_max",
}
_FACETS = {"starting": "value", "min": "min", "max": "max", "regen": "regen"}
_JUST_OVER = 0.001
_AUTOMATIC = ("alwaysOn", "hidden")

Traits = list[tuple[Loose, Json]]


def lineage(groups: list[Loose], id_: str) -> list[Loose]:
    """A group and those that it is inside."""
    by_id = {group.text("id"): group for group in groups}
    line: list[Loose] = []
    while id_ in by_id and len(line) < limits.NESTING:
        line.append(by_id[id_])
        id_ = line[-1].text("parentId")
    return line


def is_template(groups: list[Loose], part: Loose) -> bool:
    return any(group.text("system") == "blueprints" for group in lineage(groups, part.text("groupId")))


def _numbers(stat: Loose) -> Json:
    """`starting` is not where a stat starts, and a value of 0 means its minimum."""
    low, high = (
        (0.0, 100.0) if stat.text("type") == "percentage" else (stat.number("min"), stat.number("max"))
    )
    return {
        "value": stat.number("value") or low or 0,
        "min": low,
        "max": high,
        "regen": stat.number("regen") or 0,
    }


def add_stat(reading: FormamorphReader, stat: Loose, owner: TextOwner, scope: str) -> Json:
    numbers = _numbers(stat)
    record = reading.add(
        "stats",
        stat,
        scope=scope,
        description=reading.text(stat, "description", scope=owner),
        start=numbers.pop("value"),
        hidden=stat.flag("hidden"),
        locks=[lock for key, lock in _LOCKS.items() if stat.flag(key)],
        **numbers,
    )
    if stat.text("type") == "list":
        reading.world.drop(f"The list in the stat '{record['name']}', which is now a number.")
    if not stat.flag("enabled", otherwise=True):
        record["hidden"] = True
        reading.world.change("A dormant stat is hidden instead.")
    version = reading.root.text("version")
    percent = stat.text("thresholdUnit") == "percent" or (
        not stat.text("thresholdUnit") and version in ("", "2.0.0")
    )
    floor, record["bands"] = record["min"] or 0, []
    # Its thresholds are where bands end, and ours are where they start.
    for band in sorted(stat.parts("descriptors"), key=lambda one: one.number("threshold") or 0):
        if word := reading.text(band, "description", scope=owner)[: limits.NAME]:
            record["bands"].append({"word": word, "at_least": floor})
        if band.raw("placeholderPins"):
            reading.world.drop("A placeholder's value that followed a stat.")
        edge = band.number("threshold") or 0
        floor = round((share_of(record, edge) if percent else edge) + _JUST_OVER, 3)
    stat.ignore("starting", "regenUnit")
    reading.done_with("stats", stat)
    return record


def add_traits(reading: FormamorphReader, owner: Loose, scope: TextOwner, *, for_players: bool) -> Traits:
    """The traits of the world or of an entity, still to be linked."""
    groups = owner.parts("traitGroups")
    for group in groups:
        most = 1 if group.flag("exclusive") else group.whole("maxPicks")
        reading.add(
            "trait_groups",
            group,
            description=reading.texts(group, scope)[0],
            min_picks=group.whole("minPicks"),
            max_picks=most,
        )
    return [
        (trait, _add_trait(reading, trait, scope, for_players=for_players and not is_template(groups, trait)))
        for trait in owner.parts("traits")
    ]


def _while_held(trait: Loose, bearer: TextOwner) -> TextOwner:
    return replace(bearer, pins={**bearer.pins, **pins_of([trait])})


def _add_trait(reading: FormamorphReader, trait: Loose, bearer: TextOwner, *, for_players: bool) -> Json:
    scope = _while_held(trait, bearer)
    shown, told = reading.texts(trait, scope)
    automatic = trait.text("mode") in _AUTOMATIC
    if trait.text("mode") == "hidden":
        reading.world.change("A hidden trait is automatic, and shows on the sheet.")
    if trait.raw("placeholderPins"):
        reading.world.change(
            f"The trait '{trait.text('name')}' sets placeholders. "
            "Other texts show its values only if it is held from the start."
        )
    group_id = reading.id("trait_groups", trait.raw("groupId"))
    if not group_id and not automatic:
        if not reading.find("trait_groups", "/loose"):
            reading.alias(
                "trait_groups", "/loose", reading.world.record("trait_groups", "Traits", max_picks=0)
            )
        group_id = reading.id("trait_groups", "/loose")
    return reading.add(
        "traits",
        trait,
        scope,
        description=shown,
        narrator=told,
        group=group_id,
        automatic=automatic,
        for_players=for_players,
        starts_on=trait.flag("isDefault"),
        switchable=trait.flag("playerToggle"),
    )


def _held_at_start(traits: list[Loose]) -> list[Loose]:
    return [
        trait
        for trait in traits
        if trait.flag("isDefault") or (trait.text("mode") in _AUTOMATIC and not trait.raw("requires"))
    ]


def players_scope(reading: FormamorphReader) -> TextOwner:
    """The pins of the player's starting traits hold all through the world."""
    groups = reading.root.parts("traitGroups")
    traits = [trait for trait in reading.root.parts("traits") if not is_template(groups, trait)]
    reading.placeholders.pin_everywhere(pins_of(_held_at_start(traits)))
    return TextOwner(PLAYER_NAME)


def scope_of(reading: FormamorphReader, entity: Loose) -> TextOwner:
    pins = pins_of(_held_at_start([*entity.parts("traits"), *_linked(reading, entity, "trait")]))
    scope = reading.placeholders.own(entity, pins)
    name = PLAYER_NAME if entity.flag("customPersona") else reading.text(entity, "name", scope=scope)
    return replace(scope, character=name)


def _linked_traits(reading: FormamorphReader, entity: Loose, scope: TextOwner) -> tuple[Traits, Traits]:
    """Those that are just as their templates, and a copy of each that differs on this bearer."""
    templates = {one.text("id"): one for one in reading.root.parts("traits")}
    shared, copies = [], []
    for trait in _linked(reading, entity, "trait"):
        record, held = reading.find("traits", trait.raw("id")), _while_held(trait, scope)
        words = (reading.text(trait, "name", scope=held), *reading.texts(trait, held))
        template = templates.get(trait.text("id"), trait)
        if (
            record
            and words == (record["name"], record["description"], record["narrator"])
            and {**trait.data, "isDefault": None} == {**template.data, "isDefault": None}
        ):
            shared.append((trait, record))
        else:
            copies.append((trait, _add_trait(reading, trait, scope, for_players=False)))
    return shared, copies


def body_pick(reading: FormamorphReader, pick: Loose) -> str:
    return "none" if pick.text("kind") == "none" else reading.id("bodies", pick.raw("id"))


def link_trait(reading: FormamorphReader, trait: Loose, record: Json) -> None:
    record["requires"] = reading.condition(trait, "requires")
    record["body"] = body_pick(reading, trait.part("body").part("pick"))
    record["modifiers"] = [
        {"stat": stat, "facet": _FACETS[change.text("type")], "amount": change.number("value") or 0}
        for change in trait.parts("statChanges")
        if change.text("type") in _FACETS and (stat := reading.id("stats", change.raw("statId")))
    ]
    reading.done_with("traits", trait)


def _linked(reading: FormamorphReader, entity: Loose, kind: str) -> list[Loose]:
    """The templates that an entity attaches, singly or by the group, with its overrides applied."""
    groups, found = reading.root.parts(f"{kind}Groups"), []
    for link in entity.parts(f"{kind}Links"):
        for template in reading.root.parts(f"{kind}s"):
            inside = [group.text("id") for group in lineage(groups, template.text("groupId"))]
            if (
                link.text("originalId") in (template.text("id"), *inside)
                or link.text("originalName") == template.text("name") != ""
            ):
                changes = Loose(link.part("overrides").data.get(template.text("id"))).data
                found.append(
                    Loose(
                        {
                            **template.data,
                            **{key: Loose(pair).data.get("value") for key, pair in changes.items()},
                        }
                    )
                )
    return found


def _own_stats(reading: FormamorphReader, entity: Loose, scope: TextOwner) -> list[Json]:
    """Stats of one name are one stat here, with each entity's own numbers."""
    rows: dict[str, Json] = {}
    for stat in [*entity.parts("stats"), *_linked(reading, entity, "stat")]:
        namesakes = (
            one for one in reading.world.data.get("stats", []) if fold(one["name"]) == fold(stat.text("name"))
        )
        record = (
            reading.find("stats", stat.raw("id"))
            or next(namesakes, None)
            or add_stat(reading, stat, scope, "listed")
        )
        reading.alias("stats", stat.text("id"), record)
        rows[record["id"]] = {"stat": record["id"], **_numbers(stat)}
    return list(rows.values())


def add_entity(reading: FormamorphReader, entity: Loose, scope: TextOwner) -> tuple[Json, Traits]:
    shown, told = reading.texts(entity, scope)
    role = (
        "custom" if entity.flag("customPersona") else "persona" if entity.flag("personaOnly") else "character"
    )
    facts = [
        told or reading.text(entity, "aiSummary", scope=scope),
        entity.text("type"),
        entity.text("pronouns"),
    ]
    entity.ignore("aiSummary")
    traits = add_traits(reading, entity, scope, for_players=False)
    shared, copies = _linked_traits(reading, entity, scope)
    traits += copies
    listed = [*traits, *shared]
    record = reading.add(
        "entities",
        entity,
        scope,
        role=role,
        playable=entity.flag("persona"),
        description=shown,
        narrator="\n".join(filter(None, facts)),
        aliases=[reading.settled(alias, scope) for alias in entity.words("aliases")],
        stats=_own_stats(reading, entity, scope),
        body=body_pick(reading, entity.part("body")),
        items=[],
        traits=[made["id"] for trait, made in listed if trait.flag("isDefault")],
        possible_traits=[made["id"] for trait, made in listed if not trait.flag("isDefault")],
    )
    entity.ignore("statGroups")
    return record, traits
