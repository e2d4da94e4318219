"""Likely mistakes in answers and conversations: a code on its own button, or a reply that can be lost."""

from collections.abc import Iterator, Sequence

from lanternfall.rules.plot.reach import Reach
from lanternfall.rules.plot.ways import Way, replies_fact
from lanternfall.world.answers import gives_away, is_code, spelling
from lanternfall.world.index import PlacedAction, WorldIndex
from lanternfall.world.names import fold_accents
from lanternfall.world.plot import Action
from lanternfall.world.problems import Problem, Steps, quoted
from lanternfall.world.reading.back_links import roots
from lanternfall.world.replies import branches

_MOST_WEIGHED = 12
"""Each takes a pass over every way in the world."""
_Finding = tuple[str, Steps]


def talk_problems(index: WorldIndex, ways: Sequence[Way], reach: Reach) -> list[Problem]:
    found: list[_Finding] = []
    places: dict[int, Steps] = {}
    for start, root in roots(index.world):
        for node in branches(root):
            steps = places[id(node.part)] = (
                *start,
                *(step for at in node.positions for step in ("replies", at)),
            )
            found += _twins(node.part.replies, steps)
            found += _answer(node.part, steps) if isinstance(node.part, Action) else ()
    if index.has_replies:
        placed = [(one, places[id(one.action)]) for listed in index.actions.values() for one in listed]
        found += [*_dead_ends(index, placed), *_one_chance(index, placed, ways, reach)]
    return [Problem(cause, steps, severity="warning") for cause, steps in found]


def _answer(action: Action, steps: Steps) -> Iterator[_Finding]:
    name, answers = quoted(action.name), action.answer
    if not answers:
        for field in ("question", "wrong"):
            if getattr(action, field):
                yield f"{name} has no answer, so this is never used, and anybody can do it.", (*steps, field)
        return
    if gives_away(action.name, answers):
        yield f"{name} has its answer in its name, which buttons show and models are told.", (*steps, "name")
    for phrase in action.phrases:
        if gives_away(phrase, answers):
            cause = f"The phrase {quoted(phrase)} gives the answer away, so it is not used."
            yield cause, (*steps, "phrases")
    if action.wrong and gives_away(f"{action.wrong.text} {action.wrong.direction}", answers):
        yield f"What follows a wrong answer to {name} gives the right one away.", (*steps, "wrong")
    if len(answers) > 2 and all(is_code(one) and len(spelling(one)) == 1 for one in answers):
        cause = f"Any one of these digits answers {name}. For one code, write {quoted(''.join(answers))}."
        yield cause, (*steps, "answer")


def _twins(replies: Sequence[Action], steps: Steps) -> Iterator[_Finding]:
    seen: set[str] = set()
    for at, reply in enumerate(replies):
        if not reply.when and fold_accents(reply.name) in seen:
            yield (
                f"Two replies here read {quoted(reply.name)}, so nobody can tell them apart.",
                (*steps, "replies", at, "name"),
            )
        seen |= set() if reply.when else {fold_accents(reply.name)}


def _dead_ends(index: WorldIndex, placed: Sequence[tuple[PlacedAction, Steps]]) -> Iterator[_Finding]:
    for one, steps in placed:
        to = index.leads_back.get(one.key)
        if to and ("reply", to) not in index.actions and to not in index.leads_back:
            cause = f"{quoted(one.action.name)} leads back to a reply with none of its own, so it ends there."
            yield cause, (*steps, "back_to")


def _one_chance(
    index: WorldIndex, placed: Sequence[tuple[PlacedAction, Steps]], ways: Sequence[Way], reach: Reach
) -> Iterator[_Finding]:
    """A player may always walk away, and what is done once cannot be opened again."""
    endings = [one for one in index.world.endings if ("ending", one.id) in reach]
    risky = [(one, steps) for one, steps in placed if one.action.once and one.action.replies]
    for one, steps in risky[:_MOST_WEIGHED] if endings else ():
        spent = f"done/{one.key}"
        rest = Reach(
            [way for way in ways if not (way.spent_by == spent and replies_fact(one.key) in way.makes)]
        )
        if lost := next((ending for ending in endings if ("ending", ending.id) not in rest), None):
            cause = (
                f"{quoted(one.action.name)} can be done only once, so whoever walks away from its replies "
                f"can never reach {quoted(lost.name)}. Use a condition that those replies change instead."
            )
            yield cause, (*steps, "once")
