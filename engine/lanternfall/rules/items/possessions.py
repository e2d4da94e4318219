"""Taking, dropping and giving, and the story's and the rules' moving of things."""

from collections.abc import Iterator

from lanternfall.journey.commands import Drop, Gear, Give, OfCopies, Sell, Take, Transfer
from lanternfall.journey.records import Copy
from lanternfall.rules.authority import claims
from lanternfall.rules.declaring import (
    EITHER,
    OF_AN_ITEM,
    STORY_ONLY,
    WITH_SOMEBODY,
    Declaration,
    ModelVerb,
    Move,
)
from lanternfall.rules.events import Cause, Moved, Unhidden
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, copies, equipment, money, nesting, ordinary
from lanternfall.rules.people import actors, unseen
from lanternfall.rules.places import sight
from lanternfall.rules.plot.interests import Interests
from lanternfall.rules.refusals import Refused
from lanternfall.world.items import Item, plain_id


def need_enough(game: Game, stacks: list[Copy], command: OfCopies) -> None:
    if not stacks:
        raise Refused("not_held", command.item)
    if sum(copy.quantity for copy in stacks) < command.quantity:
        raise Refused("not_enough", catalogue.face(game, stacks[0]).shown)


def to_part_with(game: Game, command: OfCopies) -> list[Copy]:
    """The actor's copies that a command would have them give up. Bound stops only the player.

    What is in a container that they carry is taken out first.
    """
    actor = actors.doer(game, command).id
    held = catalogue.find_copies(game, command.item, nesting.in_view(game, actor), command.source)
    need_enough(game, held, command)
    if command.source == "player":
        # A container is emptied before it is sold.
        _need_unbound(game, held[: command.quantity], with_contents=not isinstance(command, Sell))
    if held[0].holder == actor:
        return held
    start = len(game.events)
    copies.move(game, held, command.quantity, actor, "take")
    taken = dict.fromkeys(event.copy for event in game.events[start:] if isinstance(event, Moved))
    return [game.state.copies[id_] for id_ in taken]


def _need_unbound(game: Game, stacks: list[Copy], *, with_contents: bool = True) -> None:
    """A bound thing that the player cannot see is not named: its container is."""
    for copy in stacks:
        inside = nesting.everything(game, copy.id) if with_contents else []
        for one in (copy, *inside):
            if catalogue.item_of(game, one.item).bound:
                in_view = not nesting.is_shut(game, copy) and one.holder in nesting.in_view(game, copy.id)
                shown = one if in_view and one.concealment == "visible" else copy
                raise Refused("bound", catalogue.shown_name(game, shown))


def take(game: Game, command: Take) -> None:
    actor = actors.doer(game, command)
    others = [holder for holder in actors.scene_holders(game, command.source) if holder != actor.id]
    others.sort(key=lambda holder: holder != game.now.location)
    named = actors.find_holder(game, command.holder, command.source)
    if (box := game.state.copies.get(named or "")) and nesting.is_shut(game, box):
        raise copies.shut_out(game, box)
    found = catalogue.find_copies(game, command.item, [named] if named in others else others, command.source)
    if not found:
        if command.source == "player" and (finds := _just_found(game, command.item)):
            copies.move(game, finds, sum(copy.quantity for copy in finds), actor.id, "take")
            return
        if command.source == "player" and not game.now.dark and ordinary.is_plainly_here(game, command.item):
            ordinary.pick_up(game, command)
            return
        if held := catalogue.find_copies(game, command.item, [actor.id], command.source):
            raise Refused("already_held", catalogue.face(game, held[0]).shown)
        feature = sight.find_feature(game, command.item)
        raise (
            Refused("scenery", feature.name)
            if feature
            else sight.missing(game, "no_such_thing", command.item)
        )
    holder, name = (
        actors.who(game, nesting.outermost(game, found[0].holder)),
        catalogue.face(game, found[0]).shown,
    )
    if holder.kind not in ("place", "player") and not is_shared(game, found[0], command.quantity):
        raise Refused("belongs_to_someone", name, holder.name)
    if holder.kind == "player" and holder.id != actor.id:
        _need_unbound(game, found[: command.quantity])
    need_enough(game, found, command)
    copies.move(game, found, command.quantity, actor.id, "take")


def is_shared(game: Game, copy: Copy, quantity: int) -> bool:
    """A companion hands back what the party gave them. A made one keeps only what they have bought.

    Coins are a payment, for which the story may have handed over goods.
    """
    outer = (copy, *nesting.around(game, copy.holder))[-1]
    if outer.item in game.index.coins:
        return False
    person, dealing = game.state.actors[outer.holder], f"{outer.holder}/{outer.item}"
    quantity = quantity if outer is copy else 1
    lent = game.state.marked("lent", dealing)
    freely = actors.is_made(game, person) and not game.state.marked("sold", dealing)
    return person.companion and (freely or bool(lent and lent.count >= quantity))


def _just_found(game: Game, name: str) -> list[Copy]:
    """ "Look under it and take whatever is there" is typed before the thing has a name."""
    if name.casefold().partition(" ")[0] not in ("whatever", "anything", "everything"):
        return []
    items = {event.face.item for event in game.events if isinstance(event, Unhidden) and event.face}
    lying = nesting.at_hand(game, [game.now.location])
    return [copy for copy in lying if copy.item in items and copy.concealment == "visible"]


def drop(game: Game, command: Drop) -> None:
    copies.move(game, to_part_with(game, command), command.quantity, game.now.location, "drop")


def give(game: Game, command: Give) -> None:
    giver, taker = actors.doer(game, command).id, actors.find_actor(game, command.to, command.source)
    named = catalogue.find_copies(game, command.item, [giver], command.source)
    if taker and taker.id != giver and money.pay_instead(game, command, named, giver, taker.id):
        return
    held = to_part_with(game, command)
    if taker is None:
        raise Refused("nobody_here", command.to)
    if taker.id == giver:
        raise Refused("already_held", catalogue.face(game, held[0]).shown)
    unseen.note_dealing(game, giver, taker.id, command.source)
    copies.move(game, held, command.quantity, taker.id, "give")


def transfer(game: Game, command: Transfer) -> None:
    """Move what there is. A giver whom the world does not know, or who lacks the thing, brings a new one."""
    giver = actors.find_holder(game, command.giver, command.source)
    taker = actors.find_holder(game, command.taker, command.source)
    if giver == taker:
        raise Refused(
            "nobody_here" if giver is None else "already_held",
            command.taker if giver is None else command.item,
        )
    cause: Cause = "story" if command.source == "story" else "rule"
    # A story that hands over what is lying in plain view means that one, not another like it.
    sources = (
        [giver] if giver else [game.now.location] if cause == "story" and taker != game.now.location else []
    )
    if cause == "story":
        sources = [inner for one in sources for inner in nesting.in_view(game, one) if inner != taker]
    stacks = catalogue.find_copies(game, command.item, sources, command.source)
    handed = cause == "story" and giver in game.now.party and command.taker and taker != game.now.location
    handed = handed and (taker or "") not in game.state.copies
    if giver and handed and money.pay_instead(game, command, stacks, giver, taker):
        return
    if giver in game.now.party or taker is None or (giver and cause == "rule"):
        if not stacks:
            raise Refused("not_held", command.item)
        if cause == "story" and taker:
            need_enough(game, stacks, command)
        missing = 0
    else:
        missing = 0 if stacks and giver else max(0, command.quantity - sum(copy.quantity for copy in stacks))
    unseen.note_dealing(game, giver, taker, command.source)
    item = catalogue.item_of(game, stacks[0].item) if stacks else new_item(game, command, taker)
    if cause == "story":
        catalogue.add_label(game, item, command.label)
    copies.move(game, stacks, command.quantity, taker, cause)
    if missing and taker:
        copies.create(game, item, missing, taker, cause)


def new_item(game: Game, command: Gear, taker: str | None) -> Item:
    """What the story writes on a catalogue item, or on one already invented, is dropped."""
    gear = game.world.inventory.invent_bonuses and (command.slot or command.bonuses)
    known = catalogue.find_item(game, command.item)
    item = catalogue.meant_by(game, command.item, command.source)
    if not gear or known or item.id != plain_id(command.item):
        return item
    owner = game.state.actors.get(taker or "") or game.state.actors[game.now.active]
    authored = game.authored.slots.find(command.slot)
    slot = authored.id if authored and authored.id in equipment.capacities(game, owner) else ""
    if command.slot and not game.world.bodies:
        slot = catalogue.invent_slot(game, command.slot)
    return catalogue.invent_gear(game, command.item, slot, command.bonuses)


def _is_coin(game: Game, name: str) -> bool:
    copy = game.state.copies.get(name)
    return (copy.item if copy else catalogue.item_id(game, name)) in game.index.coins


def _takings(game: Game, _: Interests) -> Iterator[Move]:
    lying = [one for holder in nesting.in_view(game, game.now.location) for one in sight.named(game, holder)]
    packed = [
        one for holder in nesting.in_view(game, game.now.active)[1:] for one in sight.named(game, holder)
    ]
    for name, copy, item in (*lying, *packed):
        if item.fixed:
            continue
        counted = f"take {copy.quantity} {name}" if copy.quantity > 1 else f"take {name}"
        yield Move(Take(item=name, quantity=copy.quantity), [counted, f"take all {name}"])


def _worth_parting_with(game: Game, interests: Interests) -> list[str]:
    return [name for name, _, item in sight.named(game, game.now.active) if interests.in_parting_with(item)]


def _drops(game: Game, interests: Interests) -> list[Move]:
    return [Move(Drop(item=name), [f"drop {name}"], 3) for name in _worth_parting_with(game, interests)]


def _gifts(game: Game, interests: Interests) -> Iterator[Move]:
    for name, _, item in sight.named(game, game.now.active):
        for actor in actors.present(game) if interests.in_parting_with(item) else ():
            line = f"give {name} to {actors.name_of(game, actor)}"
            awaited = (item.id, actor.entity) in interests.stowed
            yield Move(Give(item=name, to=actors.lasting_handle(actor)), [line], 1 if awaited else 3)


COMMANDS = [
    Declaration(
        Take,
        take,
        EITHER,
        needs_inventory=True,
        claim=lambda game, it: claims.getting(game, it, it.holder),
        moves=_takings,
        verbs=[ModelVerb("take", OF_AN_ITEM)],
    ),
    Declaration(
        Drop,
        drop,
        EITHER,
        needs_inventory=True,
        claim=lambda game, it: claims.moving(game, it, claims.doer(game, it), game.now.location),
        moves=_drops,
        verbs=[ModelVerb("drop", OF_AN_ITEM)],
    ),
    Declaration(
        Give,
        give,
        EITHER,
        needs_inventory=True,
        claim=lambda game, it: claims.parting(game, it, it.to),
        moves=_gifts,
        also=lambda game, it: ["pay"] if _is_coin(game, it.item) else [],
        verbs=[ModelVerb("give", WITH_SOMEBODY)],
    ),
    Declaration(
        Transfer,
        transfer,
        STORY_ONLY,
        needs_inventory=True,
        claim=lambda game, it: claims.moving(
            game, it, claims.holder(game, it.giver), claims.holder(game, it.taker)
        ),
    ),
]
