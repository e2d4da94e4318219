"""Which scripts an event sets off."""

from typing import Literal, NamedTuple

from lanternfall.rules import events as ev
from lanternfall.rules.game import Game

Timing = Literal["gained", "lost", "equipped", "unequipped", "used"]


class ScriptCall(NamedTuple):
    timing: Timing
    source: str
    face: ev.Face
    holder: ev.Who
    copy: str
    quantity: int
    cause: str


def calls_for(game: Game, event: ev.Event) -> list[ScriptCall]:
    occasions: list[tuple[Timing, ev.Who]]
    if isinstance(event, ev.Moved):
        occasions, quantity, cause = (
            [("lost", event.giver), ("gained", event.taker)],
            event.quantity,
            str(event.cause),
        )
    elif isinstance(event, ev.Unequipped):
        occasions, quantity, cause = [("unequipped", event.who)], 1, event.why
    elif isinstance(event, ev.Equipped | ev.Used):
        occasions, quantity, cause = (
            [("used" if isinstance(event, ev.Used) else "equipped", event.who)],
            1,
            "",
        )
    else:
        return []
    item = game.index.items.get(event.face.item)
    return [
        ScriptCall(timing, source, event.face, who, event.copy, quantity, cause)
        for timing, who in occasions
        if who.id and item and item.scripts and (source := getattr(item.scripts, timing)).strip()
    ]
