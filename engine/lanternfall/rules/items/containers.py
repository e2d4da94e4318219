"""Opening, closing, locking and unlocking containers, and putting things in them and on surfaces."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from lanternfall.journey.commands import (
    Depart,
    Lock,
    OfItem,
    Open,
    Order,
    Put,
    SetState,
    Shut,
    Travel,
    Unlock,
    WithKey,
)
from lanternfall.journey.records import Copy
from lanternfall.rules.authority import claims
from lanternfall.rules.declaring import PLAYER_ONLY, Declaration, ModelVerb, Move
from lanternfall.rules.events import Handled
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, copies, nesting, possessions
from lanternfall.rules.people import actors
from lanternfall.rules.places import sight
from lanternfall.rules.plot.interests import Interests
from lanternfall.rules.refusals import Refused
from lanternfall.world.items import CLOSED, LOCKED, OPEN

_SIDES = ("actor", "giver", "taker", "holder", "seller", "buyer", "to")


def to_handle(game: Game, command: OfItem, name: str = "") -> list[Copy]:
    """The copies that a name means, of those that the party has or that lie in sight."""
    name, scene = name or command.item, actors.scene_holders(game, command.source)
    named = (
        found for holder in scene if (found := catalogue.find_copies(game, name, [holder], command.source))
    )
    matches = [copy for found in named for copy in found]
    if not matches:
        if feature := sight.find_feature(game, name):
            raise Refused("holds_nothing" if isinstance(command, Put) else "scenery", feature.name)
        raise sight.missing(game, "no_such_thing", name)
    ours = (*game.now.party, game.now.location)
    if mine := [copy for copy in matches if nesting.outermost(game, copy.holder) in ours]:
        return mine
    owner = actors.who(game, nesting.outermost(game, matches[0].holder))
    raise Refused("belongs_to_someone", catalogue.shown_name(game, matches[0]), owner.name)


def _lidded(game: Game, command: OfItem, *wanted: str) -> Copy:
    """Of several with one name, the first whose lid stands as the command would find it useful."""
    found = to_handle(game, command)
    box = next((one for one in found if nesting.lid(game, one) in wanted), found[0])
    if not nesting.lid(game, box):
        raise Refused(
            "no_lock" if isinstance(command, WithKey) else "no_lid", catalogue.shown_name(game, box)
        )
    return box


def key_to(game: Game, box: Copy) -> Copy | None:
    """Its key, if the party has that at hand. One that is inside it does not count."""
    key = catalogue.item_of(game, box.item).key
    wanted = catalogue.item_id(game, key) if key else ""
    keys = (one for one in nesting.at_hand(game, game.now.party) if one.item == wanted)
    return next(
        (one for one in keys if one.concealment == "visible" and box not in nesting.around(game, one.holder)),
        None,
    )


def _fitting_key(game: Game, command: WithKey, box: Copy) -> Copy:
    name, item, key = catalogue.shown_name(game, box), catalogue.item_of(game, box.item), key_to(game, box)
    if command.key:
        pockets = [holder for member in game.now.party for holder in nesting.in_view(game, member)]
        tried = catalogue.find_copies(game, command.key, pockets, command.source)
        if not tried:
            raise Refused("not_held", command.key)
        if tried[0].item != catalogue.item_id(game, item.key):
            raise Refused("wrong_key", name, catalogue.shown_name(game, tried[0]))
    if key is None:
        text = item.locked_text if nesting.lid(game, box) == LOCKED else ""
        raise Refused("no_key", name, text=catalogue.fill(game, item, text))
    return key


def _work(
    game: Game,
    command: OfItem,
    box: Copy,
    how: Literal["open", "close", "lock", "unlock"],
    key: Copy | None = None,
) -> Copy:
    state = {"open": OPEN, "lock": LOCKED}.get(how, CLOSED)
    box = game.state.copies.put(replace(copies.split(game, box), state=state))
    game.emit(
        Handled(
            catalogue.face(game, box),
            actors.who(game, actors.doer(game, command).id),
            how,
            state,
            box.id,
            catalogue.face(game, key) if key else None,
            sight.contents(game, box),
        )
    )
    return box


def open_(game: Game, command: Open) -> None:
    box = _lidded(game, command, CLOSED, LOCKED)
    if nesting.lid(game, box) == OPEN:
        raise Refused("already_so", catalogue.shown_name(game, box), OPEN)
    if nesting.lid(game, box) == LOCKED:
        if (key := key_to(game, box)) is None:
            raise copies.shut_out(game, box)
        box = _work(game, command, box, "unlock", key)
    _work(game, command, box, "open")


def close(game: Game, command: Shut) -> None:
    box = _lidded(game, command, OPEN)
    if nesting.is_shut(game, box):
        raise Refused("already_so", catalogue.shown_name(game, box), CLOSED)
    _work(game, command, box, "close")


def unlock(game: Game, command: Unlock) -> None:
    box = _lidded(game, command, LOCKED)
    if nesting.lid(game, box) != LOCKED:
        raise Refused("already_so", catalogue.shown_name(game, box), "unlocked")
    _work(game, command, box, "unlock", _fitting_key(game, command, box))


def lock(game: Game, command: Lock) -> None:
    box = _lidded(game, command, OPEN, CLOSED)
    if nesting.lid(game, box) == LOCKED:
        raise Refused("already_so", catalogue.shown_name(game, box), LOCKED)
    if not catalogue.item_of(game, box.item).key:
        raise Refused("no_lock", catalogue.shown_name(game, box))
    key = _fitting_key(game, command, box)
    _work(
        game, command, box if nesting.is_shut(game, box) else _work(game, command, box, "close"), "lock", key
    )


def put(game: Game, command: Put) -> None:
    held = possessions.to_part_with(game, command)
    found = [one for one in to_handle(game, command, command.to or "it") if one.id != held[0].id] or held
    box = next((one for one in found if not nesting.is_shut(game, one)), found[0])
    if box.item not in game.authored.containers:
        raise Refused("holds_nothing", catalogue.shown_name(game, box))
    if nesting.is_shut(game, box):
        raise copies.shut_out(game, box)
    copies.move(game, held, command.quantity, copies.split(game, box).id, "put")


def need_none_shut(game: Game, command: Order) -> None:
    """The story gets nothing out of a shut container and puts nothing in, not even what is new."""
    for side in _SIDES if game.authored.containers else ():
        name = getattr(command, side, "")
        box = game.state.copies.get(actors.find_holder(game, name, "story") or "")
        if box and nesting.is_shut(game, box) and not isinstance(command, SetState | Travel | Depart):
            raise copies.shut_out(game, box)


def _on_the_way(game: Game, command: OfItem) -> list[str]:
    """Opening what is locked is also unlocking it, and locking what is open is also closing it."""
    box = actors.find_container(game, command.item, "player")
    lid = nesting.lid(game, box) if box else ""
    return {(Open, LOCKED): ["unlock"], (Lock, OPEN): ["close"]}.get((type(command), lid), [])


def _boxes(game: Game, *lids: str) -> list[tuple[str, Copy]]:
    reached = sight.within_reach(game) if game.authored.containers else []
    return [
        (name, one)
        for name, one in reached
        if one.item in game.authored.containers and nesting.lid(game, one) in lids
    ]


def _openings(game: Game, _: Interests) -> list[Move]:
    return [Move(Open(item=name), [f"open {name}"]) for name, _box in _boxes(game, CLOSED, LOCKED)]


def _closings(game: Game, interests: Interests) -> list[Move]:
    boxes = _boxes(game, OPEN)
    return [
        Move(Shut(item=name), [f"close {name}"], 3)
        for name, box in boxes
        if box.item in interests.stated or interests.darkness or interests.lacks
    ]


def _lockings(game: Game, interests: Interests) -> list[Move]:
    boxes = _boxes(game, OPEN, CLOSED)
    return [Move(Lock(item=name), [f"lock {name}"], 3) for name, box in boxes if box.item in interests.stated]


def _unlockings(game: Game, interests: Interests) -> list[Move]:
    boxes = _boxes(game, LOCKED)
    return [
        Move(Unlock(item=name), [f"unlock {name}"], 2) for name, box in boxes if box.item in interests.stated
    ]


def _puttings(game: Game, interests: Interests) -> Iterator[Move]:
    for where, box in _boxes(game, OPEN, ""):
        link = catalogue.item_of(game, box.item).holds
        for name, _copy, item in sight.named(game, game.now.active):
            asked = (item.id, box.item) in interests.stowed or (item.name, box.item) in interests.stowed
            if asked or interests.in_parting_with(item) or (interests.darkness and item.light):
                yield Move(Put(item=name, to=where), [f"put {name} {link} {where}"], 1 if asked else 4)


_WORKING = "a container (what). Use these, and not handle, for one"
COMMANDS = [
    Declaration(
        Put,
        put,
        PLAYER_ONLY,
        needs_inventory=True,
        claim=lambda game, it: claims.parting(game, it, it.to),
        moves=_puttings,
        also=lambda game, it: [] if actors.who(game, claims.holder(game, it.to)).carried else ["drop"],
        verbs=[
            ModelVerb(
                "put", "what = the item; who = the container or surface that it goes in or on", "containers"
            )
        ],
    ),
    *(
        Declaration(
            command,
            rule,  # type: ignore[arg-type]  # Each row pairs a command with its own rule.
            PLAYER_ONLY,
            needs_inventory=True,
            claim=claims.restating,
            moves=moves,
            also=_on_the_way,
            verbs=[ModelVerb(word, _WORKING, "containers")],
        )
        for command, rule, moves, word in (
            (Open, open_, _openings, "open"),
            (Shut, close, _closings, "close"),
            (Lock, lock, _lockings, "lock"),
            (Unlock, unlock, _unlockings, "unlock"),
        )
    ),
]
