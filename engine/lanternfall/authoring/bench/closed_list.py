"""Lists for an author what is closed to the story and why, and which locks a plan can pass."""

from collections.abc import Iterator
from typing import Literal

from lanternfall.authoring.bench.closed_reasons import ClosedReasons
from lanternfall.authoring.bench.lock_plans import LockPlans
from lanternfall.rules.authority.causes import CauseReader, PlotThing
from lanternfall.rules.authority.closure import closure_of
from lanternfall.views.bench_shapes import ClosedRow, ClosedSection, ClosedStatus
from lanternfall.world.index import WorldIndex
from lanternfall.world.problems import Steps
from lanternfall.world.references import KINDS, records_of, references

_Kind = Literal["item", "stat", "trait", "person"]
_LABELS: dict[ClosedStatus, str] = {
    "closed": "Closed",
    "capped": "Only capped",
    "never_made": "Cannot be made",
    "opened": "Opened by you",
    "by_action": "By an action",
    "by_outcome": "By its own outcome",
    "no_plan": "No plan passes",
}
_SECTIONS: dict[_Kind, tuple[str, str]] = {
    "item": (
        "Items",
        (
            "The story cannot give, take or use up a closed item. It may hand over one that is only capped, "
            "unless that alone would open a lock or reach a goal."
        ),
    ),
    "stat": (
        "Stats",
        "The story may change a closed stat, but not past a level or a number that the plot tests.",
    ),
    "trait": ("Traits", "The story cannot grant or remove a closed trait where that would move the plot."),
    "person": (
        "People",
        "The story may bring them in, send them off or change their regard, unless that would move the plot.",
    ),
}
_LOCKS = "The story never opens a lock. A player’s own plan may, if the dice grant it."


def closed_list(index: WorldIndex) -> list[ClosedSection]:
    """Rows are in the world's own order, so that opening a thing does not move it."""
    reasons = ClosedReasons(index)
    sections: list[ClosedSection] = [
        {"title": title, "about": about, "rows": list(_things(index, reasons, kind))}
        for kind, (title, about) in _SECTIONS.items()
    ]
    sections.append({"title": "Locks", "about": _LOCKS, "rows": list(_locks(index))})
    return [section for section in sections if section["rows"]]


def _things(index: WorldIndex, reasons: ClosedReasons, kind: _Kind) -> Iterator[ClosedRow]:
    listed = "entity" if kind == "person" else kind
    for at, record in enumerate(records_of(index.world, listed)):
        opened = getattr(record, "open_to_story", False)
        if found := _standing(index, reasons, PlotThing(kind, record.id), opened=opened):
            yield _row(kind, record.name, found, (*KINDS[listed], at), can_open=kind in ("item", "stat"))
    if kind == "item":
        yield from _plain_items(index, reasons)


def _plain_items(index: WorldIndex, reasons: ClosedReasons) -> Iterator[ClosedRow]:
    reader, left = CauseReader(index), {id_ for id_ in closure_of(index).items if id_ not in index.items}
    for named in references(index.world) if left else ():
        if named.ref.kinds == ("item",) and (thing := reader.item(named.value)).id in left:
            left.remove(thing.id)
            yield _row("item", named.value, ("closed", reasons.why(thing)), named.steps)


def _standing(
    index: WorldIndex, reasons: ClosedReasons, thing: PlotThing, *, opened: bool
) -> tuple[ClosedStatus, str] | None:
    if opened:
        return "opened", "The story may change it within the caps, even if that moves the plot."
    closure, is_item = closure_of(index), thing.kind == "item"
    status: ClosedStatus
    if thing in closure.closed:
        status, why = "closed", reasons.why(thing)
    elif is_item and (stat := closure.overriding.get(thing.id)):
        status, why = "never_made", f"It would change {stat.name}, which you have locked."
    else:
        return None
    if thing.kind == "person" and thing.id in closure.awaited:
        why += " Only an effect of yours makes them a companion."
    if is_item and (sales := closure.goods.get(thing.id)):
        when = " while it is on sale" * all(sales)
        return "capped", f"{why} But a trader sells it, so it is only capped{when}."
    return status, why


def _locks(index: WorldIndex) -> Iterator[ClosedRow]:
    plans, places = LockPlans(index), index.world.locations
    positions = {place.id: at for at, place in enumerate(places)}

    def written(origin: str, to: str) -> Steps:
        exits = enumerate(index.locations[origin].exits)
        return next((("locations", positions[origin], "exits", at) for at, way in exits if way.to == to), ())

    for lock in closure_of(index).locks:
        origin, to = lock.origin, lock.way.to
        path: Steps = ("locations", positions[to], "gate")
        name = f"{index.locations[origin].name} to {index.locations[to].name}"
        if lock.way.when:
            path = (*(written(origin, to) or written(to, origin)), "when")
            name += "" if written(origin, to) else ", the way back"
        yield _row("lock", name, plans.verdict(lock), path)


def _row(
    kind: _Kind | Literal["lock"],
    name: str,
    standing: tuple[ClosedStatus, str],
    path: Steps,
    *,
    can_open: bool = False,
) -> ClosedRow:
    status, why = standing
    return {
        "kind": kind,
        "name": name,
        "status": status,
        "label": _LABELS[status],
        "why": why,
        "path": list(path),
        "can_open": can_open,
    }
