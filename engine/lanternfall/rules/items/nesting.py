"""What is inside what. A copy in a container has that container's id as its holder.

Each of these returns at once in a world that has no containers.
"""

from collections.abc import Callable, Iterable

from lanternfall.journey.records import Copy
from lanternfall.rules.game import Game
from lanternfall.world import limits
from lanternfall.world.items import CLOSED, LOCKED, OPEN
from lanternfall.world.names import fold


def lid(game: Game, copy: Copy) -> str:
    """Open, closed or locked. Nothing for what has no lid, or has one in some other State, as "smashed"."""
    if copy.item not in game.authored.containers or game.authored.items[copy.item].holds != "in":
        return ""
    return state if (state := fold(copy.state)) in (OPEN, CLOSED, LOCKED) else ""


def is_shut(game: Game, copy: Copy) -> bool:
    return lid(game, copy) in (CLOSED, LOCKED)


def containers(game: Game, holder: str, enters: Callable[[Copy], bool] = lambda _: True) -> list[Copy]:
    """A holder's containers that pass a test, each followed by those inside it that do."""
    kinds = game.authored.containers
    return [
        found
        for copy in (game.state.copies.group(holder) if kinds else ())
        if copy.item in kinds and enters(copy)
        for found in (copy, *containers(game, copy.id, enters))
    ]


def in_view(game: Game, holder: str) -> list[str]:
    """A holder, and those of its containers that anybody can see into."""
    opened = containers(game, holder, lambda one: one.concealment == "visible" and not is_shut(game, one))
    return [holder, *(one.id for one in opened)]


def at_hand(game: Game, holders: Iterable[str]) -> list[Copy]:
    """The copies that these hold, with those in their open containers."""
    if game.authored.containers:
        holders = dict.fromkeys(inner for one in holders for inner in in_view(game, one))
    return [copy for holder in holders for copy in game.state.copies.group(holder)]


def everything(game: Game, holder: str) -> list[Copy]:
    """All that a holder has, however well it is shut away."""
    holders = (holder, *(one.id for one in containers(game, holder)))
    return [copy for one in holders for copy in game.state.copies.group(one)]


def around(game: Game, holder: str) -> list[Copy]:
    """The containers around whatever a holder has, innermost first. A damaged state's loop is cut short."""
    found: list[Copy] = []
    while len(found) <= limits.CONTAINER_DEPTH and (box := game.state.copies.get(holder)):
        found.append(box)
        holder = box.holder
    return found


def outermost(game: Game, holder: str) -> str:
    """The actor or location that a holder is, or is with."""
    boxes = around(game, holder)
    return boxes[-1].holder if boxes else holder


def depth_inside(game: Game, copy: Copy) -> int:
    """How many containers deep its deepest contents lie, counting itself."""
    return max((1 + depth_inside(game, one) for one in game.state.copies.group(copy.id)), default=0)


def discard(game: Game, copy: Copy) -> None:
    """Take a copy out of the state without a trace, with all that is in it."""
    for one in (*everything(game, copy.id), copy):
        game.state.copies.drop(one.id)
