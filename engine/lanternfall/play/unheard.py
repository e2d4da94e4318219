"""What a turn's step 4 brought that its own passage had not told."""

from collections.abc import Iterator, Sequence

from lanternfall.journey import commands as do
from lanternfall.journey.reports import TAKEN_BACK, Report
from lanternfall.journey.turns import Turn
from lanternfall.rules import events as ev

_OWN_EVENTS: dict[type, tuple[type, ...]] = {
    do.Transfer: (ev.Moved, ev.Unequipped),
    do.Buy: (ev.Moved, ev.Paid),
    do.Sell: (ev.Moved, ev.Paid),
    do.Pay: (ev.Paid,),
    do.Equip: (ev.Equipped, ev.Unequipped),
    do.Unequip: (ev.Unequipped,),
    do.Use: (ev.Used,),
    do.SetState: (ev.StateChanged,),
    do.Reveal: (ev.Unhidden, ev.Identified),
    do.Adjust: (ev.StatChanged,),
    do.Arrive: (ev.Met,),
    do.Depart: (ev.Met, ev.Parted),
    do.Join: (ev.Met, ev.Joined),
    do.Leave: (ev.Parted,),
    do.Regard: (ev.RegardChanged,),
    do.Confront: (ev.Met, ev.FightBegan),
    do.Stock: (ev.Met, ev.Stocked),
    do.Undertake: (ev.ObjectiveChanged,),
    do.Conclude: (ev.ObjectiveChanged,),
}
"""The events that only retell a claim. The first of each kind is the claim's, and others may be a rule's."""


def unheard(turn: Turn) -> list[Report]:
    """Refusals, corrections and authored consequences."""
    if turn.kind == "correction":
        made = (report for report in turn.resolved.reports if report.tone != "refused")
        return [report.model_copy(update={"kind": TAKEN_BACK}) for report in made]
    told = {id(one) for at, claim in enumerate(turn.claims) for one in _retelling(claim, turn.caused_by(at))}
    return [report for report in turn.recorded.reports if id(report) not in told]


def _retelling(claim: do.Command, caused: Sequence[Report]) -> Iterator[Report]:
    if isinstance(claim, do.Travel):
        yield from (report for report in caused if report.kind == ev.Arrived.__name__)
    for kind in _OWN_EVENTS.get(type(claim), ()):
        alike = [report for report in caused if report.kind == kind.__name__]
        yield from alike[:1]
        # Several stacks of one item move one by one.
        yield from (report for report in alike[1:] if report.deed and _parties(report) == _parties(alike[0]))
    if isinstance(claim, do.Use):
        yield from (one for one in caused if one.deed and one.deed.verb == "move" and not one.deed.taker)


def _parties(report: Report) -> tuple[str, str, str] | None:
    return (report.deed.thing, report.deed.giver, report.deed.taker) if report.deed else None
