"""Mistakes in a world that loads: what can never work, be reached or be found."""

from collections.abc import Iterator, Sequence

from lanternfall.authoring.bench.containers import containers_and_lights
from lanternfall.authoring.bench.health import unused_health
from lanternfall.authoring.bench.lore_patterns import faulty_patterns
from lanternfall.authoring.bench.oversights import oversights
from lanternfall.authoring.bench.slips import slips
from lanternfall.authoring.bench.talk import talk_problems
from lanternfall.authoring.bench.timing import mistimings
from lanternfall.authoring.lore_size import oversized_lore
from lanternfall.rules.authority.closure import closure_of
from lanternfall.rules.plot.codex import Page
from lanternfall.rules.plot.reach import Reach
from lanternfall.rules.plot.ways import Fact, Way, item_fact, ways_of
from lanternfall.world.conditions import ItemTest
from lanternfall.world.entities import Entity
from lanternfall.world.index import WorldIndex
from lanternfall.world.items import Item, Placement
from lanternfall.world.names import fold, fold_accents
from lanternfall.world.places import Location
from lanternfall.world.plot import Action, Rule
from lanternfall.world.problems import Problem, quoted
from lanternfall.world.references import parts
from lanternfall.world.values import NONE


def _warning(cause: str, *steps: str | int) -> Problem:
    return Problem(cause, steps, severity="warning")


def examine(index: WorldIndex) -> list[Problem]:
    """Every finding, with the steps to its field. Only a script that cannot run is an error."""
    ways = ways_of(index)
    reach = Reach(ways)
    return [
        *_scripts(index),
        *_places(index, ways, reach),
        *_never_happening(index, ways, reach),
        *_goals(index, ways, reach),
        *_secrets(index, reach),
        *_items(index),
        *containers_and_lights(index, reach),
        *_bodies(index),
        *_currencies(index),
        *_prices(index, reach),
        *oversights(index, ways),
        *mistimings(index),
        *slips(index),
        *talk_problems(index, ways, reach),
        *oversized_lore(index.world.lore),
        *faulty_patterns(index.world.lore),
        *unused_health(index),
    ]


def _item_name(index: WorldIndex, key: str) -> str:
    return next((item.name for item in index.items if fold_accents(item.id) == key), key)


def why_not(index: WorldIndex, fact: Fact | None) -> str:
    """Why something that is needed never comes about."""
    if fact is None:
        return "its condition contradicts itself"
    kind, subject = fact[0], fact[-1]
    if kind == "replies":
        return "the conversation never comes to the reply that leads there"
    if kind == "flag":
        return f"nothing that can happen sets the flag {quoted(subject)}"
    if kind == "has":
        return f"{quoted(_item_name(index, subject))} cannot be had"
    if kind == "light":
        return "it is dark there, and no light can be had"
    if kind == "opened":
        return f"{quoted(_item_name(index, subject))} is never unlocked"
    if kind == "companion":
        name = quoted(entity.name if (entity := index.entities.get(subject)) else subject)
        return f"no effect that can happen has {name} join the party"
    records = index.locations if kind == "at" else index.entities if kind == "meet" else index.objectives
    name = quoted(record.name if (record := records.get(subject)) else subject)
    return {"at": f"{name} cannot be reached", "meet": f"{name} is never met"}.get(
        kind, f"{name} is never {kind}"
    )


def _keys(index: WorldIndex, place: Location) -> list[str]:
    conditions = [way.when for ways in index.exits.values() for way in ways if way.to == place.id]
    conditions += [place.gate.when] if place.gate else []
    tested = [test.has for rows in conditions for test in rows.tests() if isinstance(test, ItemTest)]
    return [*([place.gate.item] if place.gate and place.gate.item else []), *tested]


def _places(index: WorldIndex, ways: list[Way], reach: Reach) -> Iterator[Problem]:
    parents = {place.parent for place in index.world.locations}
    for at, place in enumerate(index.world.locations):
        # A region only groups other places, so nobody need get there unless it has something to do.
        region = place.id in parents and not (index.exits[place.id] or place.actions or place.items)
        if region or ("at", place.id) in reach:
            continue
        name = quoted(place.name)
        entrances = [way for way in ways if ("at", place.id) in way.makes]
        lacking = [key for key in _keys(index, place) if item_fact("has", key) not in reach]
        inside = Reach(ways, [("at", place.id)]) if lacking else reach
        if key := next((key for key in lacking if item_fact("has", key) in inside), None):
            cause = (
                f"{quoted(_item_name(index, fold_accents(key)))} opens {name}, but can only be had beyond it."
            )
            yield _warning(cause, "locations", at, *(("gate",) if place.gate else ()))
        elif not entrances:
            nested = " Lying inside another place makes no route." if place.parent else ""
            yield _warning(f"No connection leads to {name}.{nested}", "locations", at, "exits")
        else:
            reasons = sorted(
                (reach.obstacle(way) or () for way in entrances), key=lambda fact: fact[:1] == ("at",)
            )
            yield _warning(
                f"{name} cannot be reached: {why_not(index, reasons[0] or None)}.", "locations", at
            )


def _never_happening(index: WorldIndex, ways: list[Way], reach: Reach) -> Iterator[Problem]:
    plot = {steps: part for steps, part in parts(index.world) if isinstance(part, Action | Rule)}
    for way in ways:
        if not way.steps or reach.allows(way):
            continue
        obstacle = reach.obstacle(way)
        if obstacle and obstacle[0] == "at" and way.steps[0] == "locations":
            continue  # The place's own finding says it.
        if obstacle and obstacle[0] == "replies":
            continue  # So does that of whatever the reply answers.
        verb = "fire" if way.steps[-2] in ("rules", "events") else "be done"
        yield _warning(
            f"{quoted(plot[way.steps].name)} can never {verb}: {why_not(index, obstacle)}.",
            *way.steps,
            "when",
        )
    for steps, rule in plot.items():
        if not isinstance(rule, Rule):
            continue
        if not rule.chance:
            yield _warning(f"{quoted(rule.name)} can never fire: its chance is 0.", *steps, "chance")
        narrowing = {
            "item": ("gain", "lose", "equip", "unequip", "use", "find", "before"),
            "entity": ("defeat", "find", "before"),
            "skill": ("success", "failure"),
        }
        for field, triggers in narrowing.items():
            if getattr(rule, field) and rule.trigger not in triggers:
                cause = (
                    f"{quoted(rule.name)} can never fire: the trigger {quoted(rule.trigger)} has no {field}."
                )
                yield _warning(cause, *steps, field)


def why_no_ending(index: WorldIndex, ways: list[Way], reach: Reach, ending: str) -> str:
    """Empty if the ending may be within reach."""
    if ("ending", ending) in reach:
        return ""
    routes = [way for way in ways if ("ending", ending) in way.makes]
    return (
        why_not(index, reach.obstacle(routes[0]))
        if routes
        else "it has no condition, and no effect leads to it"
    )


def _goals(index: WorldIndex, ways: list[Way], reach: Reach) -> Iterator[Problem]:
    for at, ending in enumerate(index.world.endings):
        if why := why_no_ending(index, ways, reach, ending.id):
            yield _warning(f"With no model, there is no way to {quoted(ending.name)}: {why}.", "endings", at)
    for at, objective in enumerate(index.world.objectives):
        if not any((status, objective.id) in reach for status in ("open", "complete", "failed")):
            yield _warning(f"Nothing that can happen opens {quoted(objective.name)}.", "objectives", at)


def _findable(index: WorldIndex, page: Page, reach: Reach) -> bool:
    lore = index.lore.get(page.found_by_lore)
    if ("page", page.id) in reach or (lore and (not lore.secret or ("lore", lore.id) in reach)):
        return True
    if not isinstance(page, Item) or not page.found_by_holding or index.world.inventory.track == "off":
        return False
    return page.tell or item_fact("has", page.id) in reach


def _secrets(index: WorldIndex, reach: Reach) -> Iterator[Problem]:
    world = index.world
    lists: dict[str, Sequence[Page]] = {"codex": world.codex, "items": world.items}
    for field, pages in lists.items():
        for at, page in enumerate(pages):
            if page.secret and not page.unlisted and not _findable(index, page, reach):
                yield _warning(
                    f"{quoted(page.name)} is secret, and nothing can find it.", field, at, "secret"
                )
    for at, entry in enumerate(world.lore):
        if entry.secret and ("lore", entry.id) not in reach:
            yield _warning(f"{quoted(entry.name)} is secret, and nothing reveals it.", "lore", at, "secret")


def _items(index: WorldIndex) -> Iterator[Problem]:
    world = index.world
    becomes = {item.becomes for item in world.items if not item.mature}
    for at, item in enumerate(world.items):
        name = quoted(item.name)
        if item.bonuses and world.dice.system == "none":
            yield _warning(
                f"The bonuses of {name} are inactive, since the world has no dice.", "items", at, "bonuses"
            )
        if item.uses and item.when_empty == "becomes" and not item.becomes:
            yield _warning(
                f"{name} becomes another item when empty, but none is chosen.", "items", at, "becomes"
            )
        roles = {
            "a key": closure_of(index).items,
            "a coin": index.coins,
            "what another item becomes": becomes,
        }
        for role in [role for role, items in roles.items() if item.mature and item.id in items]:
            yield _warning(
                f"{name} is {role}, and does not exist unless mature content is on.", "items", at, "mature"
            )
        for position, row in enumerate(item.effects):
            steps = ("items", at, "effects", position)
            if row.timing == "equipped" and not item.equippable:
                yield _warning(f"{name} has no slot or bonus, so it is never equipped.", *steps, "timing")
            if row.stat and index.stats[row.stat].scope == "global":
                yield _warning(
                    "An item changes only its owner's own stats, and this one is global.", *steps, "stat"
                )
            if row.trait and index.traits[row.trait].automatic:
                yield _warning("An automatic trait cannot be granted.", *steps, "trait")


def _cannot_wear(index: WorldIndex, wearer: Entity | None, row: Placement) -> str:
    item = index.items.get(row.item)
    if not row.equipped or item is None:
        return ""
    if not item.equippable:
        return f"{quoted(item.name)} has no slot or bonus, so it starts carried."
    chosen = wearer.body if wearer else ""
    body = None if chosen == NONE else index.bodies.get(chosen) or next(iter(index.bodies), None)
    fitting = [any(slot == one.slot for one in body.slots) if body else False for slot in item.slots]
    if chosen == NONE or (item.slots and not (all(fitting) if item.fills == "all" else any(fitting))):
        whose = f"The Body {quoted(body.name)}" if body else "With no Body, its owner"
        return f"{whose} lacks the slots for {quoted(item.name)}, so it starts carried."
    return ""


def _bodies(index: WorldIndex) -> Iterator[Problem]:
    world = index.world
    names = [fold(body.name) for body in world.bodies]
    for at, body in enumerate(world.bodies):
        if names.index(names[at]) < at:
            cause = f"Two Bodies are called {quoted(body.name)}, and a script would pick the first."
            yield _warning(cause, "bodies", at, "name")
    for at, entity in enumerate(world.entities):
        for position, row in enumerate(entity.items):
            if cause := _cannot_wear(index, entity, row):
                yield _warning(cause, "entities", at, "items", position, "equipped")
    players = [entity for entity in world.entities if entity.can_be_played or entity.role == "custom"]
    for position, row in enumerate(world.player_items):
        causes = [_cannot_wear(index, wearer, row) for wearer in players] or [_cannot_wear(index, None, row)]
        if cause := next(filter(None, causes), ""):
            yield _warning(cause, "player_items", position, "equipped")


def _currencies(index: WorldIndex) -> Iterator[Problem]:
    for at, currency in enumerate(index.world.currencies):
        if currency.coins and all(coin.worth != 1 for coin in currency.coins):
            cause = f"No coin of {quoted(currency.name)} is worth 1, so some prices cannot be paid."
            yield _warning(cause, "currencies", at, "coins")


def _prices(index: WorldIndex, reach: Reach) -> Iterator[Problem]:
    world = index.world
    counted = {currency.id for currency in world.currencies if currency.kind != "name"}

    def priced(item: Item) -> bool:
        return (
            item.value is not None
            and (item.currency or next((one.id for one in world.currencies), "")) in counted
        )

    for at, item in enumerate(world.items):
        dear = priced(item) and (item.value or 0) > world.story_limits.new_money
        if dear and item.tell and item.id not in index.coins and item_fact("has", item.id) not in reach:
            cause = (
                f"{quoted(item.name)} is nowhere to be had, and is worth more than a model may give away "
                "in a turn. Place it somewhere, or raise new_money in story_limits."
            )
            yield _warning(cause, "items", at, "value")
    for at, entity in enumerate(world.entities):
        for position, ware in enumerate(entity.wares):
            item = index.items[ware.item]
            if item.disguised and ware.price is None and priced(item):
                cause = f"{quoted(item.name)} is not sold without a price: its value would give it away."
                yield _warning(cause, "entities", at, "wares", position, "price")


def _scripts(index: WorldIndex) -> Iterator[Problem]:
    if not index.has_scripts:
        return
    from lanternfall.authoring.bench.scripts import script_problems

    yield from script_problems(index)
