"""Formamorph's items, slots, Bodies, currencies and starting items."""

from lanternfall.authoring.importing.assembly import Json
from lanternfall.authoring.importing.formamorph.placeholders import TextOwner
from lanternfall.authoring.importing.formamorph.reading import FormamorphReader
from lanternfall.authoring.importing.loose import Loose
from lanternfall.world import limits
from lanternfall.world.model import StoryLimits
from lanternfall.world.values import HOUR

_TIMINGS = {"firstObtain": "obtained"}
_WHEN_EMPTY = {"changesState": "changes_state"}


def add_bodies(reading: FormamorphReader) -> None:
    for slot in reading.root.parts("slots"):
        reading.add("slots", slot)
    reading.world.data["bodies"] = []
    for body in reading.root.parts("bodies"):
        backdrop = body.part("backdrop")
        picture = reading.world.file(
            backdrop.text("image") or backdrop.part("image").text("data"), body.text("name")
        )
        figure = backdrop.text("kind") if backdrop.text("kind") in ("quadruped", "plain") else "humanoid"
        opacity = backdrop.number("opacity")
        reading.add(
            "bodies",
            body,
            figure="custom" if picture else figure,
            picture=picture,
            opacity=100 if opacity is None else round(opacity * 100 if opacity <= 1 else opacity),
            height=max(40, min(250, round(100 / max(0.3, body.number("aspect") or 0.5)))),
            slots=[
                _body_slot(reading, row)
                for row in body.parts("entries")
                if reading.id("slots", row.raw("slotId"))
            ],
        )


def _body_slot(reading: FormamorphReader, row: Loose) -> Json:
    sides = {"x": "x", "y": "y", "width": "w", "height": "h"}
    return {
        "slot": reading.id("slots", row.raw("slotId")),
        "capacity": max(1, min(limits.SLOT_CAPACITY, row.whole("capacity"))),
        "boxes": [
            {ours: round((box.number(theirs) or 0) * 100, 1) for ours, theirs in sides.items()}
            for box in row.parts("boxes")
        ],
    }


def add_item(reading: FormamorphReader, item: Loose) -> Json:
    """An item's own placeholders are still rolled once a journey."""
    choices = {one: reading.placeholders.values(one.text("id")) for one in item.parts("placeholders")}
    own = [one for one, values in choices.items() if values]
    rolled = {one.text("id"): one.text("name")[:20] or f"word {number}" for number, one in enumerate(own, 1)}
    scope = TextOwner("its bearer", rolled=rolled)
    shown, told = reading.texts(item, scope)
    rule = item.part("slotRule")
    record = reading.world.record(
        "items",
        reading.text(item, "name", scope=scope),
        narrator=told,
        reads="own" if told else "description",
        summary=reading.text(item, "aiSummary", scope=scope),
        icon="none" if item.text("icon") == "none" else "auto",
        unidentified_name=reading.text(item, "unidentifiedName", scope=scope)[: limits.ITEM_NAME],
        unidentified_description=reading.text(item, "unidentifiedDescription", scope=scope)[
            : limits.ITEM_DESCRIPTION
        ],
        value=None if item.number("value") is None else item.whole("value"),
        uses=item.whole("uses") or None,
        stackable=item.flag("stackable", otherwise=True),
        state=item.text("state"),
        bound=item.flag("bound"),
        slots=[slot for id_ in rule.items("slotIds") if (slot := reading.id("slots", id_))],
        fills="all" if rule.text("mode") == "all" else "either",
        placeholders=[
            {"label": rolled[one.text("id")], "values": [reading.settled(value) for value in choices[one]]}
            for one in own
        ],
    )
    reading.alias("items", item.text("id"), record)
    reading.world.describe_item(record, shown)
    if item.text("icon") not in ("", "none"):
        reading.world.change("An item's chosen icon is now picked from its name.")
    return record


def _effect(reading: FormamorphReader, row: Loose) -> Json:
    timing, hours = row.text("timing") or "equipped", row.part("duration").number("hours")
    timed = row.part("duration").text("kind") == "time" and hours
    return {
        "stat": reading.id("stats", row.raw("statId")),
        "trait": reading.id("traits", row.raw("traitId")),
        "facet": row.text("facet") or "value",
        "amount": row.number("amount") or 0,
        "timing": _TIMINGS.get(timing, timing),
        "duration": round(hours * HOUR) if timed and hours else None,
    }


def link_item(reading: FormamorphReader, item: Loose, record: Json) -> None:
    empty = item.part("whenEmpty")
    record.update(
        currency=reading.id("currencies", item.raw("currencyId")) or "none",
        when_empty=_WHEN_EMPTY.get(empty.text("kind"), empty.text("kind") or "gone"),
        becomes=reading.id("items", empty.raw("itemId")),
        empty_state=empty.text("state"),
        requires=reading.condition(item, "equipRequires"),
        effects=[_effect(reading, row) for row in (*item.parts("statEffects"), *item.parts("traitEffects"))],
        pictures=reading.pictures(item, "image"),
    )
    reading.done_with("items", item)


def add_currencies(reading: FormamorphReader) -> None:
    for currency in reading.root.parts("currencies"):
        backing = currency.part("backing")
        rows = backing.parts("items") if backing.text("kind") == "items" else []
        reading.add(
            "currencies",
            currency,
            stat=reading.id("stats", backing.raw("statId")) if backing.text("kind") == "stat" else "",
            coins=[
                {"item": coin, "worth": row.whole("worth")}
                for row in rows
                if (coin := reading.id("items", row.raw("itemId")))
            ],
        )


def allow_gifts(reading: FormamorphReader) -> None:
    """There, the story may hand over any item. Here, a new one counts against its cap on new money."""
    data = reading.world.data
    dearest = max((item.get("value") or 0 for item in data.get("items", [])), default=0)
    if StoryLimits().new_money < dearest <= limits.NUMBER and data.get("currencies"):
        data["story_limits"] = {"new_money": dearest}
        reading.world.change(
            f"A model may bring in {dearest:,} a turn, so that it can give the dearest item.", whole=True
        )


def place_items(reading: FormamorphReader) -> None:
    for placement in reading.root.parts("placements"):
        item, where = reading.id("items", placement.part("source").raw("itemId")), placement.part("where")
        holder = reading.find("entities" if where.text("kind") == "entity" else "locations", where.raw("id"))
        if not item or (holder is None and where.text("kind") != "you"):
            reading.world.drop("A starting item whose item or holder is missing.")
            continue
        rows = holder.setdefault("items", []) if holder else reading.world.data.setdefault("player_items", [])
        rows.append(
            {
                "item": item,
                "quantity": placement.whole("quantity", otherwise=1),
                "equipped": placement.flag("equipped"),
                "concealment": "concealed" if placement.flag("hidden") else "visible",
            }
        )
