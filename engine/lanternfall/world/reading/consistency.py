"""What must hold between the records of a linked world, and the limits that only earn a warning."""

from collections import defaultdict
from collections.abc import Iterator

from lanternfall.world import limits
from lanternfall.world.base import Part
from lanternfall.world.conditions import DarkTest
from lanternfall.world.items import Placement
from lanternfall.world.model import World
from lanternfall.world.problems import Problem, Steps, quoted
from lanternfall.world.reading.formula_checks import formula_faults
from lanternfall.world.references import parts, reference_fields

_BLANK = "This cannot be empty."


def inconsistencies(world: World) -> Iterator[Problem]:
    """Every one of them. A reference that did not link is passed over, having been reported."""
    found = dict(parts(world))
    yield from _blanks(found)
    yield from formula_faults(world, found)
    for check in (
        _parent_cycles,
        _coins,
        _custom_entities,
        _repeated_slots,
        _picks,
        _containers,
        _darkness,
        _crowding,
        _junctions,
        _advice,
    ):
        yield from check(world)


def _blanks(found: dict[Steps, Part]) -> Iterator[Problem]:
    """An empty reference means "none given", which a list or a part that needs one cannot take."""
    for steps, part in found.items():
        for name, required in reference_fields(type(part)):
            value = getattr(part, name)
            if isinstance(value, list):
                yield from (Problem(_BLANK, (*steps, name, at)) for at, one in enumerate(value) if one == "")
            elif required and value == "":
                yield Problem(_BLANK, (*steps, name))


def _parent_cycles(world: World) -> Iterator[Problem]:
    positions = {place.id: at for at, place in enumerate(world.locations)}
    reached_from: dict[str, str] = {}
    for start in positions:
        id_ = start
        while id_ in positions and id_ not in reached_from:
            reached_from[id_] = start
            id_ = world.locations[positions[id_]].parent
        if reached_from.get(id_) == start and id_ in positions:
            place = world.locations[positions[id_]]
            parent = world.locations[positions[place.parent]]
            through = "" if parent is place else f", by way of {quoted(parent.name)}"
            cause = f"{quoted(place.name)} would lie inside itself{through}."
            yield Problem(cause, ("locations", positions[id_], "parent"))


def _coins(world: World) -> Iterator[Problem]:
    items = {item.id: item for item in world.items}
    owners: dict[str, str] = {}
    for at, currency in enumerate(world.currencies):
        for position, coin in enumerate(currency.coins):
            if (item := items.get(coin.item)) is None:
                continue
            steps = ("currencies", at, "coins", position, "item")
            if not item.stacks:
                cause = f"{quoted(item.name)} cannot be a coin: a coin is stackable, with one use at most."
                yield Problem(cause, steps)
            if item.id in owners:
                yield Problem(f"{quoted(item.name)} is already a coin of {quoted(owners[item.id])}.", steps)
            owners.setdefault(item.id, currency.name)


def _custom_entities(world: World) -> Iterator[Problem]:
    custom = [(at, entity) for at, entity in enumerate(world.entities) if entity.role == "custom"]
    for at, _ in custom[1:]:
        cause = f"Only one entity can have the role custom, and {quoted(custom[0][1].name)} has it."
        yield Problem(cause, ("entities", at, "role"))


def _repeated_slots(world: World) -> Iterator[Problem]:
    for at, body in enumerate(world.bodies):
        seen: set[str] = set()
        for position, row in enumerate(body.slots):
            if row.slot in seen:
                cause = (
                    f"{quoted(body.name)} already has this slot. List it once, with a capacity of 2 or more."
                )
                yield Problem(cause, ("bodies", at, "slots", position, "slot"))
            seen.add(row.slot)


def _picks(world: World) -> Iterator[Problem]:
    for at, group in enumerate(world.trait_groups):
        if 0 < group.max_picks < group.min_picks:
            cause = (
                f"Nobody could pick at least {group.min_picks:,} and at most {group.max_picks:,}. "
                "Raise max_picks, or make it 0 for any number."
            )
            yield Problem(cause, ("trait_groups", at, "min_picks"))


def _containers(world: World) -> Iterator[Problem]:
    items = {item.id: item for item in world.items}

    def faults(rows: list[Placement], steps: Steps, depth: int) -> Iterator[Problem]:
        for at, row in enumerate(rows):
            if not row.contents:
                continue
            item, inside = items.get(row.item), (*steps, at, "contents")
            if not (item and item.is_container):
                name = quoted(item.name if item else row.item)
                yield Problem(
                    f"{name} cannot have contents. Give the item `holds: in` or `holds: on`.", inside
                )
            elif depth == limits.CONTAINER_DEPTH:
                yield Problem(f"Things go at most {limits.CONTAINER_DEPTH} containers deep.", inside)
            else:
                yield from faults(row.contents, inside, depth + 1)

    for steps, rows in _starting_items(world):
        yield from faults(rows, steps, 0)


def _darkness(world: World) -> Iterator[Problem]:
    for at, place in enumerate(world.locations):
        if place.dark and any(isinstance(test, DarkTest) for test in place.dark.tests()):
            yield Problem(
                "Whether a place is dark cannot depend on whether it is dark.", ("locations", at, "dark")
            )


def _starting_items(world: World) -> list[tuple[Steps, list[Placement]]]:
    holders: list[tuple[Steps, list[Placement]]] = [(("player_items",), world.player_items)]
    holders += [(("entities", at, "items"), one.items) for at, one in enumerate(world.entities)]
    return holders + [(("locations", at, "items"), one.items) for at, one in enumerate(world.locations)]


def _crowding(world: World) -> Iterator[Problem]:
    """A short file can multiply creatures by what each carries, into more than a journey could begin with."""
    separate = {item.id for item in world.items if not item.stacks}

    def stacks(rows: list[Placement]) -> int:
        return sum(
            (min(row.quantity, limits.SEPARATE_COPIES) if row.item in separate else 1)
            * (1 + stacks(row.contents))
            for row in rows
        )

    for steps, rows in _starting_items(world):
        if stacks(rows) > limits.STACKS_A_HOLDER:
            cause = f"This is {stacks(rows):,} stacks of items, and the limit is {limits.STACKS_A_HOLDER:,}."
            yield Problem(cause, steps)
    each = {one.id: 1 + len(one.stats) + len(one.rows) + stacks(one.items) for one in world.entities}
    things = sum(each.values()) + world.party_size * stacks(world.player_items)
    for place in world.locations:
        things += stacks(place.items) + sum(row.quantity * each.get(row.entity, 0) for row in place.creatures)
    if things > limits.THINGS_AT_START:
        yield Problem(
            f"This world places {things:,} entities, stats and stacks of items, "
            f"and the limit is {limits.THINGS_AT_START:,}."
        )


def _junctions(world: World) -> Iterator[Problem]:
    neighbours: defaultdict[str, set[str]] = defaultdict(set)
    for at, place in enumerate(world.locations):
        for position, way in enumerate(place.exits):
            ends = [(place.id, way.to), *([] if way.one_way else [(way.to, place.id)])]
            for one, other in ends:
                neighbours[one].add(other)
            if any(len(neighbours[one]) > limits.WAYS_A_PLACE for one, _ in ends):
                cause = (
                    f"A location has ways to {limits.WAYS_A_PLACE:,} others at most, and this is one more."
                )
                yield Problem(cause, ("locations", at, "exits", position))


def _advice(world: World) -> Iterator[Problem]:
    if len(world.items) > limits.ADVISED_ITEMS:
        cause = f"With over {limits.ADVISED_ITEMS} items, a model may not be told of them all."
        yield Problem(cause, ("items",), severity="warning")
    if len(world.codex) > limits.ADVISED_CODEX_ENTRIES:
        cause = f"A Codex of over {limits.ADVISED_CODEX_ENTRIES} entries is hard for players to browse."
        yield Problem(cause, ("codex",), severity="warning")
    for at, item in enumerate(world.items):
        if len(item.narrator) > limits.ADVISED_STORYTELLER_TEXT:
            cause = (
                f"This is over {limits.ADVISED_STORYTELLER_TEXT} characters, which crowds a model's prompt."
            )
            yield Problem(cause, ("items", at, "narrator"), severity="warning")
