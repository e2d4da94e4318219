"""A game's events, worded for storing with the turn."""

from lanternfall.journey.reports import Report
from lanternfall.rules import events as ev
from lanternfall.rules.authority import claims
from lanternfall.rules.game import Game
from lanternfall.views.wording import (
    containers,
    fighting,
    growth,
    mishaps,
    plans,
    refusals,
    scenes,
    sheet,
    talk,
    things,
)

_WORDERS = {
    kind: worder
    for module in (things, containers, talk, sheet, scenes, fighting, plans, growth, refusals, mishaps)
    for kind, worder in module.WORDERS.items()
}


def reports(game: Game, start: int = 0, end: int | None = None) -> list[Report]:
    """One report for each event in the slice that anybody is told of, or that step 4 must know."""
    worded = []
    for event in game.events[start:end]:
        worder = _WORDERS.get(type(event))
        report, deed = worder(game, event) if worder else None, claims.of_event(game, event)
        if report or deed:
            kind = event.refusal.reason if isinstance(event, ev.Declined) else type(event).__name__
            worded.append((report or Report(kind=kind)).model_copy(update={"kind": kind, "deed": deed}))
    return worded
