"""Says why a thing is closed to the story, by following its chain back to a lock, a goal or a level."""

from lanternfall.rules.authority.causes import PlotCause, PlotThing
from lanternfall.rules.authority.closure import ClosedBecause, closure_of
from lanternfall.world.index import WorldIndex
from lanternfall.world.items import INVENTED

_MOST_LINKS = 4
_SUBJECTS = {
    **{what: f"the {what} ‘{{}}’" for what in ("action", "topic", "rule", "ending", "objective")},
    "feature": "the scenery ‘{}’",
    "level of": "a level of {}",
    "plan for": "a plan to reach {}",
    "plan against": "a plan against {}",
    "table": "the loot table ‘{}’",
    "trader": "a sale by {}",
}
_NEEDS = {
    "gate of": "needs",
    "lock of": "needs",
    "darkness of": "gives way to",
    "action": "belongs to",
    "topic": "belongs to",
    "rule": "waits for",
}
_CHANGES = {
    "item": "can give or change {}",
    "stat": "changes {}",
    "trait": "can grant or remove {}",
    "person": "affects {}",
    "flag": "changes {}",
    "table": "writes in {}",
    "place": "takes the party to {}",
    "objective": "affects the objective ‘{}’",
    "ending": "brings the ending ‘{}’",
    "scene": "changes {}",
}
_OWN_CHANGES = {"holder": "holds {}", "trader": "sells {}"}
_SCENE = {"unseen": "whether the party is Unseen", "weather": "the weather"}


class ClosedReasons:
    def __init__(self, index: WorldIndex) -> None:
        self._index, self._closed = index, closure_of(index).closed
        self._next: dict[PlotThing, PlotThing] = {}
        self._last: dict[PlotThing, PlotThing] = {}
        for thing, reason in self._closed.items():
            # What a link changes was closed before it, or else is itself a goal.
            if reason.changes in self._last:
                self._next[thing] = reason.changes
            self._last[thing] = self._last[self._next[thing]] if thing in self._next else thing

    def why(self, thing: PlotThing) -> str:
        """The middle of a long chain is left out."""
        text, last = self._link(thing, first=True), self._last[thing]
        for _ in range(_MOST_LINKS - 1):
            if thing == last:
                break
            thing = self._next[thing]
            text += self._onward(thing)
        if thing != last:
            text += f". That leads in the end to {self.name(last)}{self._onward(last)}"
        return f"{text}."

    def name(self, thing: PlotThing) -> str:
        index = self._index
        if thing.kind == "flag":
            return f"the flag ‘{thing.id}’"
        if thing.kind == "scene":
            return _SCENE[thing.id]
        records = {
            "item": index.items.get,
            "stat": index.stats.get,
            "trait": index.traits.get,
            "person": index.entities.get,
            "table": index.tables.get,
            "place": index.locations.get,
            "objective": index.objectives.get,
            "ending": index.endings.get,
        }
        record = records[thing.kind](thing.id)
        return record.name if record else thing.id.removeprefix(INVENTED)

    def _onward(self, thing: PlotThing) -> str:
        """What follows a clause that ends with the thing."""
        cause, changes = self._closed[thing]
        if changes:
            return f". {self._link(thing, first=False)}"
        if cause.what == "level of":
            return ", which has levels"
        return f", which {_subject(cause)} {_reading(cause, thing)}"

    def _link(self, thing: PlotThing, *, first: bool) -> str:
        reason, name = self._closed[thing], self.name(thing)
        cause, changes = reason
        if cause.what == "level of" and not changes:
            return "It has levels"
        if changes and _is_own(reason, thing):
            does = _OWN_CHANGES.get(cause.what, _CHANGES[changes.kind]).format(self.name(changes))
            return f"{'It' if first and thing.kind != 'person' else name} {does}"
        it = name if not first else "them" if thing.kind == "person" else "it"
        if changes and cause.what in ("item", "trait"):
            return f"{'It' if first else _capital(name)} is a requirement of {self.name(changes)}"
        text = f"{_capital(_subject(cause))} {_reading(cause, thing)} {it}"
        return f"{text}, and {_CHANGES[changes.kind].format(self.name(changes))}" if changes else text


def _is_own(reason: ClosedBecause, thing: PlotThing) -> bool:
    """Whether the thing itself makes the change."""
    return reason.cause.what in ("holder", "trader", "item", "trait") and thing in reason.cause.needs


def _subject(cause: PlotCause) -> str:
    return _SUBJECTS.get(cause.what, f"the {cause.what} {{}}").format(cause.name)


def _reading(cause: PlotCause, thing: PlotThing) -> str:
    return _NEEDS.get(cause.what, "depends on") if thing in cause.needs else "tests"


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
