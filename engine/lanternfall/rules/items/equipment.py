"""Slots and Bodies: putting things on, taking them off, and what no longer fits."""

from dataclasses import replace
from operator import attrgetter
from typing import Literal

from lanternfall.journey.commands import Equip, Unequip
from lanternfall.journey.records import Actor, Copy
from lanternfall.rules.authority import claims
from lanternfall.rules.declaring import EITHER, OF_AN_ITEM, Declaration, ModelVerb, Move
from lanternfall.rules.events import BodyChanged, Equipped, LimitReached, Unequipped
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, copies
from lanternfall.rules.people import actors
from lanternfall.rules.places import sight
from lanternfall.rules.plot import conditions
from lanternfall.rules.plot.interests import Interests
from lanternfall.rules.refusals import Refused
from lanternfall.rules.sheet import passive_effects
from lanternfall.world import limits
from lanternfall.world.equipment import Body
from lanternfall.world.items import Item
from lanternfall.world.values import NONE

Why = Literal["chosen", "evicted", "requirement", "no_slot"]


def _body_id(game: Game, actor: Actor) -> str:
    from_traits = [body for trait in actor.traits if (body := game.index.traits[trait].body)]
    return from_traits[-1] if from_traits else actor.body


def body_of(game: Game, actor: Actor) -> Body | None:
    chosen = _body_id(game, actor)
    return None if chosen == NONE else game.index.bodies.get(chosen) or next(iter(game.world.bodies), None)


def capacities(game: Game, actor: Actor) -> dict[str, int]:
    """How many items fit in each of somebody's slots."""
    if body := body_of(game, actor):
        return {row.slot: row.capacity for row in body.slots}
    made = () if _body_id(game, actor) == NONE else game.state.additions.group("slot")
    return dict.fromkeys(sorted(slot.subject for slot in made), 1)


def worn(game: Game, owner: str) -> list[Copy]:
    """Equipped copies, the longest worn first."""
    since = attrgetter("equipped")
    return sorted(filter(since, game.state.copies.of(owner)), key=since)


def _make_room(game: Game, actor: Actor, item: Item, wish: str) -> tuple[tuple[str, ...], list[Copy]] | None:
    """The slots that an item would take and the copies that would have to go, or None if it cannot fit."""
    room = capacities(game, actor)
    options = [slot for slot in dict.fromkeys(item.slots) if slot in room]
    if _body_id(game, actor) == NONE or (item.slots and not options):
        return None
    if item.fills == "all" and len(options) < len(set(item.slots)):
        return None
    on = worn(game, actor.id)
    if item.fills == "either" and options:
        free = [slot for slot in options if sum(slot in copy.slots for copy in on) < room[slot]]
        options = [wish] if wish in options else (free or options)[:1]
    evicted: list[Copy] = []
    for slot in options:
        rivals = [copy for copy in on if slot in copy.slots and copy not in evicted]
        evicted += rivals[: max(0, len(rivals) - room[slot] + 1)]
    return tuple(options), evicted


def put_on(game: Game, copy: Copy, wish: str = "") -> None:
    actor, item = game.state.actors[copy.holder], catalogue.item_of(game, copy.item)
    name = catalogue.face(game, copy).shown
    if not item.equippable:
        raise Refused("not_equippable", name)
    room = _make_room(game, actor, item, wish)
    if room is None:
        raise Refused("slot_missing", name, actors.unless_acting(game, actor.id), holder=actor.id)
    slots, evicted = room
    # Of slotless gear one is worn at a time, but a refusal must not tell that two faces are one item.
    doubled = not slots and any(
        catalogue.face(game, one) == catalogue.face(game, copy) for one in worn(game, actor.id)
    )
    if copy.equipped or doubled or any(catalogue.same_condition(one, copy) for one in evicted):
        raise Refused("already_equipped", name)
    chosen = copies.split(game, copy)
    # Marked as worn before the others come off, so that none of them stacks with it.
    chosen = game.state.copies.put(replace(chosen, equipped=game.state.next_serial(), slots=slots))
    for rival in evicted:
        take_off(game, rival, "evicted")
    if not _qualifies(game, chosen):
        raise Refused("requirement_unmet", name, condition=item.requires, holder=actor.id)
    game.emit(Equipped(catalogue.face(game, chosen), actors.who(game, actor.id), chosen.id))


def take_off(game: Game, copy: Copy, why: Why) -> None:
    carried = copies.put(game, replace(copy, equipped=0, slots=()))
    game.emit(Unequipped(catalogue.face(game, copy), actors.who(game, copy.holder), carried.id, why))


def _qualifies(game: Game, copy: Copy) -> bool:
    requires = catalogue.item_of(game, copy.item).requires
    if not requires:
        return True
    with passive_effects.leaving_out(game, copy.holder, copy.item):
        return conditions.holds(game, requires, copy.holder)


def _misfits(game: Game, actor: Actor) -> list[tuple[Copy, Why]]:
    """What has lost its slot or its requirement. Where there is too little room, the newest stay."""
    room = capacities(game, actor)
    misfits: list[tuple[Copy, Why]] = []
    for copy in reversed(worn(game, actor.id)):
        if _body_id(game, actor) == NONE or any(room.get(slot, 0) < 1 for slot in copy.slots):
            misfits.append((copy, "no_slot"))
        elif not _qualifies(game, copy):
            misfits.append((copy, "requirement"))
        else:
            room |= {slot: room[slot] - 1 for slot in copy.slots}
    return misfits[::-1]


def settle(game: Game, owner: str) -> None:
    """Apply effects and take off what no longer fits, round after round, since each can cause the other."""
    passive_effects.note_first_obtains(game, owner)
    passive_effects.reconcile(game, owner)
    for _ in range(limits.SETTLE_ROUNDS):
        misfits = _misfits(game, game.state.actors[owner])
        if not misfits:
            return
        for copy, why in misfits:
            take_off(game, copy, why)
        passive_effects.reconcile(game, owner)
    if _misfits(game, game.state.actors[owner]):
        game.stop_at(LimitReached("settling"))


def set_body(game: Game, actor: Actor, body: str) -> None:
    if actor.body != body:
        game.state.actors.put(replace(actor, body=body))
        game.emit(BodyChanged(actors.who(game, actor.id), body))


def equip(game: Game, command: Equip) -> None:
    held = catalogue.find_copies(game, command.item, [actors.doer(game, command).id], command.source)
    if not held:
        raise Refused("not_held", command.item)
    if held[0].id == command.item:
        held = [copy for copy in held if catalogue.same_condition(copy, held[0])]
    slot = game.index.slots.find(command.slot)
    put_on(game, next((copy for copy in held if not copy.equipped), held[0]), slot.id if slot else "")


def unequip(game: Game, command: Unequip) -> None:
    held = catalogue.find_copies(game, command.item, [actors.doer(game, command).id], command.source)
    if not held:
        raise Refused("not_held", command.item)
    on = next((copy for copy in held if copy.equipped), None)
    if on is None:
        raise Refused("not_equipped", catalogue.face(game, held[0]).shown)
    take_off(game, on, "chosen")


def _puttings_on(game: Game, _: Interests) -> list[Move]:
    held = sight.named(game, game.now.active)
    return [
        Move(Equip(item=name), [f"equip {name}"], 1)
        for name, copy, item in held
        if item.equippable and not copy.equipped
    ]


def _takings_off(game: Game, _: Interests) -> list[Move]:
    held = sight.named(game, game.now.active)
    return [Move(Unequip(item=name), [f"unequip {name}"], 3) for name, copy, _item in held if copy.equipped]


COMMANDS = [
    Declaration(
        Equip,
        equip,
        EITHER,
        needs_inventory=True,
        claim=claims.handling,
        moves=_puttings_on,
        verbs=[ModelVerb("equip", OF_AN_ITEM)],
    ),
    Declaration(
        Unequip,
        unequip,
        EITHER,
        needs_inventory=True,
        claim=claims.handling,
        moves=_takings_off,
        verbs=[ModelVerb("unequip", OF_AN_ITEM)],
    ),
]
