"""What a new revision puts in the world that a journey under way has never had."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from lanternfall.journey.records import Copy
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, copies, equipment, nesting
from lanternfall.rules.people import spawning
from lanternfall.world import limits
from lanternfall.world.items import Placement
from lanternfall.world.model import World
from lanternfall.world.places import Spawn
from lanternfall.world.values import PLAYER

INSIDE = "/"
"""Joins a holder to a container that it has, as in "cellar/chest". No id has one."""


@dataclass(frozen=True)
class Placing:
    """A row of contents, cut down to the quantity that is new. Its holder is a location, an entity or a
    container.
    """

    holder: str
    row: Placement | Spawn
    moved_from: str = ""
    """Where the old revision had it, if the author has only moved it."""


def placings(game: Game, old: World) -> list[Placing]:
    """`game` is in the new revision, and `old` has been rewritten to use that one's ids."""

    def key(row: Placement | Spawn) -> tuple[str, str]:
        return (
            ("entity", row.entity) if isinstance(row, Spawn) else ("item", catalogue.item_id(game, row.item))
        )

    spare: Counter[tuple[tuple[str, str], str]] = Counter()
    for holder, row in _rows(old):
        spare[key(row), holder] += row.quantity
    new = []
    for holder, row in _rows(game.world):
        had = min(row.quantity, spare[key(row), holder])
        spare[key(row), holder] -= had
        quantity = row.quantity if _was_missed(game, row) else row.quantity - had
        if quantity and _exists(game, row) and _holders(game, holder.partition(INSIDE)[0]):
            new.append((holder, row.model_copy(update={"quantity": quantity})))
    vacated: dict[tuple[str, str], list[str]] = {}
    for thing, holder in +spare:
        vacated.setdefault(thing, []).append(holder)
    found = []
    for holder, row in new:
        former = vacated.get(key(row)) and not _was_missed(game, row)
        found.append(Placing(holder, row, vacated[key(row)].pop(0) if former else ""))
    return found


def place(game: Game, placing: Placing) -> None:
    row = placing.row
    if placing.moved_from:
        move(game, placing, placing.moved_from)
    elif isinstance(row, Placement):
        for holder in _holders(game, placing.holder):
            # What a player has on stays on.
            spawning.stock(
                game,
                holder,
                [row.model_copy(update={"equipped": False}) if holder in game.now.party else row],
            )
    else:
        spawning.spawn(game, placing.holder, spawning.spawn_key(placing.holder, row), row, row.quantity)


def move(game: Game, placing: Placing, origin: str) -> None:
    """Take what still lies where the old revision put it to where the new one does."""
    row, taker = placing.row, next(iter(_holders(game, placing.holder)), None)
    if taker is None:
        return
    if isinstance(row, Spawn):
        herd = [one for one in game.state.actors.of(origin) if one.entity == row.entity and not one.defeated]
        for actor in herd[: row.quantity]:
            game.state.actors.put(replace(actor, location=taker, spawn=spawning.spawn_key(taker, row)))
        return
    if origin in game.now.party:
        return
    item, left = catalogue.item_id(game, row.item), row.quantity
    for copy in lying_at(game, origin):
        if copy.item == item and left and _has_room(game, taker, copy):
            part = copies.split(game, copy, left)
            left -= part.quantity
            known = catalogue.item_of(game, item)
            hidden = row.concealment != "visible" and copy.concealment != "visible"
            copies.put(
                game,
                replace(
                    part,
                    holder=taker,
                    equipped=0,
                    slots=(),
                    concealment=row.concealment if hidden else "visible",
                    placement=(row.placement or known.placement) if hidden else "",
                    clue=(row.clue or known.clue) if hidden else "",
                ),
            )
    for holder in (origin, taker):
        if holder in game.state.actors:
            equipment.settle(game, holder)


def _rows(world: World) -> Iterator[tuple[str, Placement | Spawn]]:
    lists: list[tuple[str, list[Placement] | list[Spawn]]] = [(PLAYER, world.player_items)]
    lists += [(entity.id, entity.items) for entity in world.entities]
    lists += [(spot.id, rows) for spot in world.locations for rows in (spot.items, spot.creatures)]
    for holder, rows in lists:
        for row in rows:
            if isinstance(row, Placement) and row.starts_here and row.contents:
                lists.append((holder + INSIDE + row.item, row.contents))
                yield holder, row.model_copy(update={"contents": []})
            elif row.starts_here:
                yield holder, row


def lying_at(game: Game, holder: str) -> list[Copy]:
    """The copies that a placing's holder has."""
    holders = _holders(game, holder) if INSIDE in holder else [holder]
    return [copy for one in holders for copy in game.state.copies.of(one)]


def _has_room(game: Game, taker: str, copy: Copy) -> bool:
    boxes = nesting.around(game, taker)
    return copy not in boxes and len(boxes) + nesting.depth_inside(game, copy) <= limits.CONTAINER_DEPTH


def _holders(game: Game, holder: str) -> list[str]:
    if holder == PLAYER:
        return list(game.now.party)
    if INSIDE in holder:
        outer, _, item = holder.rpartition(INSIDE)
        boxes = game.state.copies.where(lambda one: one.item == item and item in game.authored.containers)
        boxes = [box for box in boxes if len(nesting.around(game, box.id)) <= limits.CONTAINER_DEPTH]
        # One that has been carried off is still the one meant.
        owners = _holders(game, outer)
        return [box.id for box in boxes if box.holder in owners] or [box.id for box in boxes[:1]]
    if holder in game.index.locations:
        return [holder]
    return [actor.id for actor in game.state.actors.where(lambda one: one.entity == holder)]


def _exists(game: Game, row: Placement | Spawn) -> bool:
    if isinstance(row, Spawn):
        return game.allows(mature=game.index.entities[row.entity].mature)
    item = game.index.items.get(row.item)
    return game.world.inventory.track != "off" and game.allows(mature=bool(item and item.mature))


def _was_missed(game: Game, row: Placement | Spawn) -> bool:
    """Whether it is a key that this journey has never had, since an earlier update did without it."""
    return (
        isinstance(row, Placement)
        and row.item in game.index.items
        and catalogue.plot_needs(game, row.item)
        and not game.state.marked("known", row.item)
        and not game.state.copies.where(lambda copy: copy.item == row.item)
    )
