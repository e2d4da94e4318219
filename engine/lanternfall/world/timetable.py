"""What in a world comes about by the clock, so that a long stretch of time can stop at each in turn."""

from collections.abc import Iterable

from lanternfall.world import conditions as tests
from lanternfall.world.model import World
from lanternfall.world.plot import Rule

_TIMERS = (tests.SinceTest, tests.ClockTest)
Timed = tests.SinceTest | tests.ClockTest | tests.ElapsedTest
"""The tests that change at a minute that can be worked out."""


class Timetable:
    """It is empty for a world with no timer, deadline or schedule, whose time passes in one stride."""

    def __init__(self, world: World, rules: Iterable[tuple[str, Rule]]) -> None:
        """`rules` have their keys."""
        self.scheduled = [one for one in world.entities if one.schedule]
        self.deadlines = [one for one in world.objectives if one.deadline]
        unprompted = {key: rule for key, rule in rules if _keeps_time(rule)}
        conditions = [rule.when for rule in unprompted.values()]
        conditions += [one.when for one in world.endings] + [one.complete_when for one in world.objectives]
        conditions += [stop.when for one in self.scheduled for stop in one.schedule]
        self.tests: list[Timed] = [
            one for rows in conditions for one in rows.tests() if isinstance(one, Timed)
        ]
        self.in_use = bool(self.scheduled or self.deadlines) or any(
            isinstance(one, _TIMERS) for one in self.tests
        )
        self.punctual = frozenset(unprompted if self.in_use else ())
        """The keys of the rules that are looked at along the way, and not only when the time has passed."""
        self.strikes = [rule.at for rule in unprompted.values() if rule.at is not None]
        """Times of day."""


def _keeps_time(rule: Rule) -> bool:
    if rule.trigger == "time":
        return rule.at is not None or any(isinstance(one, Timed) for one in rule.when.tests())
    one_off = rule.trigger == "turn" and not (rule.repeats or rule.commands or rule.except_for)
    return one_off and any(isinstance(one, Timed) for one in rule.when.tests())
