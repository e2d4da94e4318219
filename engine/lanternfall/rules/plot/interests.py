"""What a world's conditions and rules pay attention to, so that the solver need try nothing else."""

from lanternfall.world import conditions as tests
from lanternfall.world.items import BURNT_OUT, Item
from lanternfall.world.model import World
from lanternfall.world.names import fold
from lanternfall.world.plot import Rule
from lanternfall.world.references import parts
from lanternfall.world.timetable import Timed


def _names_parting(rule: Rule) -> bool:
    return not {"drop", "give", "put"}.isdisjoint(rule.commands)


class Interests:
    def __init__(self, world: World) -> None:
        found = [part for _, part in parts(world)]
        rules = [part for part in found if isinstance(part, Rule)]
        self.tests = [part for part in found if isinstance(part, tests.Negatable)]
        tested = [test for test in self.tests if isinstance(test, tests.ItemTest)]
        self._parted_with = {test.has for test in tested if test.negated or test.who not in ("", "player")}
        self._parted_with |= {
            test.has
            for place in world.locations
            if place.dark
            for test in place.dark.tests()
            if isinstance(test, tests.ItemTest)
        }
        self._parted_with |= {item.id for item in world.items if item.scripts or item.effects}
        self._parted_with |= {rule.item for rule in rules if rule.trigger in ("lose", "gain")}
        self.choosy = [rule for rule in rules if rule.effects and (rule.trigger == "before" or rule.commands)]
        """The rules that make something of a command, even if it does nothing in itself."""
        self._parted_with |= {rule.item for rule in self.choosy if rule.item or _names_parting(rule)}
        self.stated = {test.has for test in tested if test.state}
        self.stowed = {(test.has, test.who) for test in tested}
        """Each item that is looked for somewhere, and where."""
        self.lacks = any(test.negated for test in tested)
        self.darkness = any(isinstance(test, tests.DarkTest) for test in self.tests)
        self.regarded = {test.regard for test in self.tests if isinstance(test, tests.RegardTest)}
        self.timers: list[Timed] = [test for test in self.tests if isinstance(test, Timed)]
        self.day_parts = sorted({test.time for test in self.tests if isinstance(test, tests.TimeTest)})
        self.timed = bool(
            self.timers
            or any(getattr(part, field, None) for part in found for field in ("schedule", "deadline"))
            or self.day_parts
            or any(fold(test.state) == BURNT_OUT for test in tested)
            or any(rule.trigger == "time" or rule.cooldown for rule in rules)
            or any(isinstance(test, tests.WeatherTest) for test in self.tests)
            or any(getattr(part, field, None) for part in found for field in ("regen", "respawn", "duration"))
        )

    def in_parting_with(self, item: Item) -> bool:
        return not self._parted_with.isdisjoint(("", item.id, item.name))
