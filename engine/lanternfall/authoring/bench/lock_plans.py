"""Whether a player's own plan can pass each lock, as far as the world alone can tell."""

from collections.abc import Iterator

from lanternfall.rules.authority.causes import CauseReader, PlotThing
from lanternfall.rules.authority.closure import LockedWay, closure_of
from lanternfall.views.bench_shapes import ClosedStatus
from lanternfall.world.conditions import Rows
from lanternfall.world.index import WorldIndex, nested
from lanternfall.world.plot import Action


class LockPlans:
    def __init__(self, index: WorldIndex) -> None:
        self._index, self._reader = index, CauseReader(index)
        # A rule that waits for the turn to end comes too late for a plan.
        self._rules = [one for one in closure_of(index).causes if one.what == "rule" and not one.unprompted]

    def verdict(self, lock: LockedWay) -> tuple[ClosedStatus, str]:
        index, way = self._index, lock.way
        if not index.world.dice.plans:
            return "no_plan", "Plans are switched off for the whole world."
        gate = index.locations[way.to].gate
        key = (known.name if (known := index.items.get(gate.item)) else gate.item) if gate else ""
        outcomes = [part.plans for part in (way, gate) if part and part.when]
        if any(
            one and not one.allowed and not one.when
            for one in (*outcomes, gate.plans if gate and key else None)
        ):
            return "no_plan", "You have forbidden plans here."
        if outcomes and all(one and one.allowed for one in outcomes):
            provisos = ", while that outcome’s condition holds" * any(
                bool(one and one.when) for one in outcomes
            )
            provisos += f". The party must still hold {key}" * bool(key)
            return "by_outcome", f"A plan passes by the outcome that you gave it{provisos}."
        if names := list(dict.fromkeys(f"‘{action.name}’" for action in self._openers(lock))):
            return "by_action", f"A plan may stand in for {' or '.join(names)}, whenever that would open it."
        keyed = f"No plan does without {key}, and no" if key else "No"
        return "no_plan", f"{keyed} action here that opens it has a roll for a plan to stand in for."

    def _openers(self, lock: LockedWay) -> Iterator[Action]:
        wanted = self._opening(lock)
        for action in self._within_reach(lock.origin):
            changes = (thing for effect in nested(action.effects) for thing in self._reader.named_by(effect))
            if action.takes_plans and not wanted.isdisjoint(changes):
                yield action

    def _opening(self, lock: LockedWay) -> set[PlotThing]:
        """What an action could change to get through, by itself or by setting off rules."""
        gate = self._index.locations[lock.way.to].gate
        wanted = {PlotThing("place", lock.way.to), *self._tested(lock.conditions)}
        wanted |= {self._reader.item(gate.item)} if gate and gate.item else set()
        count = 0
        while count != (count := len(wanted)):
            for rule in self._rules:
                if not wanted.isdisjoint(rule.changes):
                    wanted |= {*rule.needs, *self._tested(rule.conditions)}
        return wanted

    def _tested(self, conditions: tuple[Rows, ...]) -> list[PlotThing]:
        """An action that takes the party to some other place has not got it through."""
        read = (
            thing for rows in conditions for test in rows.tests() for thing in self._reader.named_by(test)
        )
        return [thing for thing in read if thing.kind != "place"]

    def _within_reach(self, place: str) -> Iterator[Action]:
        index = self._index
        spawned = {row.entity for row in index.locations[place].creatures}
        for placed in index.actions.values():
            home, owner = placed[0].origin
            if home in ("entity", "topic"):
                haunts = (
                    index.entities[owner].home,
                    *(stop.place for stop in index.entities[owner].schedule),
                )
                near = place in haunts or owner in spawned or owner in index.staged
            else:
                near = home != "location" or owner == place
            yield from (one.action for one in placed if near)
