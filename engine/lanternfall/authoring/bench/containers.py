"""Likely mistakes with containers, lights and dark places."""

from collections.abc import Iterator

from lanternfall.rules.items.flames import shines_in
from lanternfall.rules.plot.reach import Reach
from lanternfall.rules.plot.ways import LIGHT, item_fact
from lanternfall.world.conditions import DarkTest
from lanternfall.world.index import WorldIndex
from lanternfall.world.items import CLOSED, LIT, LOCKED, OPEN, UNLIT, Item, with_contents
from lanternfall.world.names import fold
from lanternfall.world.problems import Problem, Steps, quoted
from lanternfall.world.references import parts


def containers_and_lights(index: WorldIndex, reach: Reach) -> Iterator[Problem]:
    for steps, cause in (*_items(index, reach), *_dark_places(index, reach), *_carried(index)):
        yield Problem(cause, steps, severity="warning")


def _items(index: WorldIndex, reach: Reach) -> Iterator[tuple[Steps, str]]:
    for at, item in enumerate(index.world.items):
        for field, cause in (*_as_a_container(index, item, reach), *_as_a_light(item)):
            yield ("items", at, field), f"{quoted(item.name)} {cause}"


def _as_a_container(index: WorldIndex, item: Item, reach: Reach) -> Iterator[tuple[str, str]]:
    state = fold(item.first_state)
    if item.holds != "in":
        if item.key:
            yield "key", "has a key, but only a container that things go in has a lock."
        elif item.holds == "on" and state in (CLOSED, LOCKED):
            yield "state", f"is a surface, so being {state} hides nothing that is on it."
    elif item.key and state not in (OPEN, CLOSED, LOCKED):
        yield "state", "has a key but no lid. Make its State open, closed or locked."
    elif state == LOCKED and item_fact("has", item.id) in reach and item_fact("opened", item.id) not in reach:
        lists = [index.world.player_items, *(one.items for one in (*index.locations, *index.entities))]
        boxes = (row for rows in lists for row in with_contents(rows) if row.item == item.id)
        if not item.key:
            yield "state", "can never be opened: it has no key, and no effect that can happen unlocks it."
        elif any(row.item == item.key for box in boxes for row in with_contents(box.contents)):
            yield "key", "can never be opened: its key is locked inside it."
        else:
            yield "key", "can never be opened: its key cannot be had."


def _as_a_light(item: Item) -> Iterator[tuple[str, str]]:
    if item.burns and not item.light:
        yield "burns", "burns down, but is not a light."
    elif item.light and item.is_container and item.key and fold(item.state) in (LIT, UNLIT):
        yield "state", "has one State, which cannot say both whether it is lit and whether it is locked."


def _dark_places(index: WorldIndex, reach: Reach) -> Iterator[tuple[Steps, str]]:
    for at, place in enumerate(index.world.locations):
        lying = (index.items.get(row.item) for row in with_contents(place.items))
        lights = [item for item in lying if item and item.light]
        always = place.dark is not None and not place.dark
        if always and ("at", place.id) in reach and LIGHT not in reach and (place.items or place.features):
            unlit = next((one for one in lights if not shines_in(one, one.state)), None)
            why = f"{quoted(unlit.name)} lies unlit in the dark" if unlit else "no light can be had"
            yield ("locations", at, "dark"), f"Nothing in {quoted(place.name)} can ever be seen: {why}."
    if not index.has_darkness:
        for steps, part in parts(index.world):
            if isinstance(part, DarkTest) and part.dark != part.negated:
                yield (*steps, "dark"), "This never holds, since no location is dark."


def _carried(index: WorldIndex) -> Iterator[tuple[Steps, str]]:
    for at, row in enumerate(index.world.player_items):
        if (item := index.items.get(row.item)) and item.fixed:
            yield ("player_items", at), f"{quoted(item.name)} is fixed, so once put down it stays there."
