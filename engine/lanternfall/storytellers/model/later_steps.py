"""Reading the steps of a line that follow a move, against the names of the place where they are done.

Those names reach the player only on arrival: the rules leave unnamed whatever follows a move that fails.
"""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from lanternfall.journey.commands import Check, Command
from lanternfall.providers.structured import Unreadable
from lanternfall.rules.looking_ahead import after_move
from lanternfall.storytellers.model.actions import Menu
from lanternfall.storytellers.model.fields import ReplyObject
from lanternfall.tasks import Task

Steps: TypeAlias = list[ReplyObject]


def read_line(
    menu: Menu, steps: Steps, situations: list[str], ask_again: Callable[[Menu], Task[Steps]]
) -> Task[list[Command]]:
    """`steps` are readable by `menu`. The referee is asked again once at most, and may give no steps."""
    done, later = _to_first_move(menu, steps)
    commands = leg = menu.commands(done, situations)
    offered_by, may_ask = menu, True
    while later:
        checked = any(isinstance(command, Check) for command in commands)
        later = [menu.by_label(step) for step in later]
        if (game := after_move(menu.game, leg)) is None:
            return commands + offered_by.commands(later, situations, moved=True, checked=checked)
        left, menu = menu, menu.at(game)
        if left.aim(done[-1]) == "pass" and _repeats(menu, later[0], done[-1]):
            later = later[1:]
        if may_ask and not all(map(menu.knows, _to_first_move(menu, later)[0])):
            may_ask = False
            if answer := _without_repeats(menu, (yield from ask_again(menu)), done):
                later, offered_by = answer, menu
        now, later = _to_first_move(menu, later)
        done, leg = done + now, []
        for step in now:
            checked |= any(isinstance(command, Check) for command in leg)
            try:
                leg += menu.commands([_to_whoever_is_there(menu, left, step)], situations, checked=checked)
            except Unreadable:
                leg += offered_by.commands([step], situations, moved=True, checked=checked)
        commands = commands + leg
    return commands


def _to_first_move(menu: Menu, steps: Steps) -> tuple[Steps, Steps]:
    end = next((at + 1 for at, step in enumerate(steps) if menu.moves(step)), len(steps))
    return steps[:end], steps[end:]


def _way(menu: Menu, step: ReplyObject) -> str:
    return (step.text("target") if menu.aim(step) == "pass" else step.text("what")).casefold()


def _repeats(there: Menu, step: ReplyObject, move: ReplyObject) -> bool:
    return there.moves(step) and (_way(there, step) == _way(there, move) or there.is_here(_way(there, step)))


def _without_repeats(there: Menu, answer: Steps, done: Sequence[ReplyObject]) -> Steps:
    """A model may give the whole line again, though it was asked only for the rest."""
    repeated = [at for at, step in enumerate(answer[: len(done)]) if _repeats(there, step, done[-1])]
    return answer[repeated[-1] + 1 :] if repeated else answer


def _to_whoever_is_there(there: Menu, left: Menu, step: ReplyObject) -> ReplyObject:
    """Only for talk and trade: a gift or a blow is too costly to aim by guesswork."""
    came_along = {noun.handle for noun in left.nouns}
    people = [noun for noun in there.nouns if noun.kind == "person" and noun.handle not in came_along]
    if len(people) == 1 and step.word("do") in ("talk", "buy", "sell") and there.is_nobody(step.text("who")):
        return step.but("who", people[0].name)
    return step
