"""Stacks of copies, and the one function that moves them. Split before changing; merge afterwards."""

from dataclasses import replace

from lanternfall.journey.records import Concealment, Copy
from lanternfall.rules.events import Cause, Moved, Unequipped, Who
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, dealings, nesting
from lanternfall.rules.people import actors
from lanternfall.rules.refusals import Refused
from lanternfall.world import limits
from lanternfall.world.items import LOCKED, Item
from lanternfall.world.names import fold


def _stack_key(copy: Copy) -> tuple[object, ...]:
    return (
        copy.item,
        copy.concealment,
        copy.identified,
        fold(copy.state),
        copy.uses,
        copy.burnt,
        copy.placement,
        copy.clue,
    )


def put(game: Game, copy: Copy) -> Copy:
    """Store a copy, joining it to a matching stack in the same place."""
    if not copy.equipped and catalogue.item_of(game, copy.item).stacks:
        for other in game.state.copies.of(copy.holder):
            if other.id != copy.id and not other.equipped and _stack_key(other) == _stack_key(copy):
                game.state.copies.drop(copy.id)
                return game.state.copies.put(replace(other, quantity=other.quantity + copy.quantity))
    return game.state.copies.put(copy)


def split(game: Game, copy: Copy, quantity: int = 1) -> Copy:
    """So many of a stack, as a record of their own."""
    if quantity >= copy.quantity:
        return copy
    game.state.copies.put(replace(copy, quantity=copy.quantity - quantity))
    serial = game.state.next_serial()
    return game.state.copies.put(replace(copy, id=f"#{serial}", serial=serial, quantity=quantity))


def count(game: Game, holder: str, item: str) -> int:
    return sum(copy.quantity for copy in game.state.copies.of(holder) if copy.item == item)


def create(
    game: Game,
    item: Item,
    quantity: int,
    holder: str,
    cause: Cause,
    *,
    concealment: Concealment = "visible",
    placement: str = "",
    clue: str = "",
) -> list[Copy]:
    """Make new copies."""
    room = limits.SEPARATE_COPIES
    if not item.stacks and cause != "setup":
        room = min(room, limits.STACKS_A_HOLDER - len(game.state.copies.of(holder)))
    if not item.stacks and quantity > room:
        raise Refused("too_many", catalogue.fill(game, item, item.unidentified_name or item.name))
    if len(nesting.around(game, holder)) > limits.CONTAINER_DEPTH:
        raise Refused("too_deep", actors.who(game, holder).name)
    hidden = concealment != "visible"
    made = []
    for size in [quantity] if item.stacks else [1] * quantity:
        serial = game.state.next_serial()
        copy = Copy(
            f"#{serial}",
            serial,
            item.id,
            holder,
            size,
            item.first_state,
            item.uses,
            not item.disguised,
            concealment,
            (placement or item.placement) if hidden else "",
            (clue or item.clue) if hidden else "",
        )
        made.append(put(game, copy))
        _note_purse(game, holder, item.id, cause)
        game.emit(
            Moved(catalogue.face(game, copy), size, Who(), actors.who(game, holder), cause, made[-1].id)
        )
    return made


def move(game: Game, stacks: list[Copy], quantity: int, taker: str | None, cause: Cause) -> int:
    """Move up to so many copies, or with no taker destroy them. Every change of holder comes here."""
    left = quantity
    for stack in stacks:
        if not left:
            break
        _need_movable(game, stack, taker, cause)
        part = split(game, game.state.copies[stack.id], left)
        left -= part.quantity
        face, giver = catalogue.face(game, part), actors.who(game, part.holder)
        if part.equipped:
            game.emit(Unequipped(face, giver, part.id, "lost"))
        if taker is None:
            spill(game, part)
            game.state.copies.drop(part.id)
            game.emit(Moved(face, part.quantity, giver, Who(), cause))
        else:
            moved = put(game, replace(part, holder=taker, equipped=0, slots=()))
            _note_purse(game, taker, part.item, cause)
            history = dealings.note_move(game, part.item, part.quantity, part.holder, taker, cause)
            game.emit(Moved(face, part.quantity, giver, actors.who(game, taker), cause, moved.id, history))
    return quantity - left


def _need_movable(game: Game, copy: Copy, taker: str | None, cause: Cause) -> None:
    is_fixed = catalogue.item_of(game, copy.item).fixed and copy.holder not in game.state.actors
    if is_fixed and cause not in ("rule", "spill"):
        raise Refused("fixed", catalogue.shown_name(game, copy))
    if taker is None and cause != "rule" and cause != "use" and nesting.lid(game, copy) == LOCKED:
        raise shut_out(game, copy)  # To destroy it would be to open it.
    if boxes := nesting.around(game, taker or ""):
        if any(box.id == copy.id for box in boxes):
            raise Refused("inside_itself", catalogue.shown_name(game, copy))
        if len(boxes) + nesting.depth_inside(game, copy) > limits.CONTAINER_DEPTH:
            raise Refused("too_deep", catalogue.shown_name(game, boxes[0]))


def shut_out(game: Game, box: Copy) -> Refused:
    """Why nothing goes into a shut container, or comes out."""
    name, item = catalogue.shown_name(game, box), catalogue.item_of(game, box.item)
    if nesting.lid(game, box) == LOCKED:
        return Refused("locked_shut", name, text=catalogue.fill(game, item, item.locked_text))
    return Refused("shut", name)


def spill(game: Game, box: Copy) -> None:
    """What was in a container is left with whoever, or whatever, has the container."""
    for copy in game.state.copies.of(box.id):
        move(game, [copy], copy.quantity, box.holder, "spill")


def _note_purse(game: Game, holder: str, item: str, cause: Cause) -> None:
    """Whoever the author gives a coin can run out of its currency, even after spending the last.

    A coin from the player or the story is only a payment: a tip must not ruin a merchant.
    """
    if item in game.index.coins and cause in ("setup", "rule", "loot") and holder in game.state.actors:
        purse = f"{holder}/{game.index.coins[item][0].id}"
        if not game.state.actors[holder].purse and not game.state.marked("purse", purse):
            game.state.mark("purse", purse)
