"""The lines of a check: the roller's own number, then their gear's."""

from collections.abc import Sequence
from typing import NamedTuple

from lanternfall.journey.commands import Modifier
from lanternfall.journey.reports import RollLine
from lanternfall.rules import catalogue, conditions, equipment, meters
from lanternfall.rules.game import Game
from lanternfall.world import limits
from lanternfall.world.items import Bonus
from lanternfall.world.names import fold_accents
from lanternfall.world.values import SCALE

HIDDEN_ITEM = "An item"


class Ability(NamedTuple):
    """A skill, or a stat rolled by its own name."""

    id: str
    name: str
    stat: str = ""
    base: int = 0


def ability(game: Game, name: str) -> Ability:
    """A name that the world does not know is rolled with no number of its own."""
    if skill := game.index.skills.find(name):
        namesake = game.index.stats.find(skill.name)
        return Ability(skill.id, skill.name, skill.stat or (namesake.id if namesake else ""), skill.base)
    stat = game.index.stats.find(name)
    if stat and not stat.hidden and game.allows(mature=stat.mature):
        return Ability(stat.id, stat.name, stat.id)
    return Ability(stat.id, "Luck", stat.id) if stat else Ability(name, name)


def helps(game: Game, name: str, rolled: Ability) -> bool:
    """Whether what names a skill or a stat applies to a check. A stat reaches the skills that read it."""
    return bool(name) and (
        name == rolled.stat or fold_accents(ability(game, name).id) == fold_accents(rolled.id)
    )


def own_line(game: Game, owner: str, rolled: Ability) -> list[RollLine]:
    meter = meters.reach(game, owner, rolled.stat)
    if meter is None and not rolled.base:
        return []
    return [{"label": rolled.name, "amount": rolled.base + (meter.value // SCALE if meter else 0)}]


def gear(game: Game, owner: str) -> list[tuple[str, Bonus]]:
    """Each bonus of each equipped item, once however many copies are worn, under the name that shows."""
    names: dict[str, str] = {}
    for copy in equipment.worn(game, owner):
        names[copy.item] = names.get(copy.item) or catalogue.face(game, copy).shown
    return [
        (name or HIDDEN_ITEM, bonus)
        for item, name in names.items()
        for bonus in catalogue.item_of(game, item).bonuses
    ]


def gear_lines(
    game: Game, owner: str, rolled: Ability, situations: Sequence[str], *, by_condition: bool
) -> list[RollLine]:
    """A situation holds if it is listed or, where nobody judged, if the author's condition for it does."""
    judged = {fold_accents(situation) for situation in situations}
    lines: list[RollLine] = []
    for name, bonus in gear(game, owner):
        if not helps(game, bonus.skill, rolled):
            continue
        if bonus.place and bonus.place not in game.index.lineage(game.now.location):
            continue
        if bonus.situation and fold_accents(bonus.situation) not in judged:
            if not (by_condition and bonus.when and conditions.holds(game, bonus.when, owner)):
                continue
        elif not bonus.situation and not conditions.holds(game, bonus.when, owner):
            continue
        told = bonus.situation and name != HIDDEN_ITEM
        lines.append({"label": f"{name} ({bonus.situation})" if told else name, "amount": bonus.amount})
    return lines


def narrator_lines(game: Game, owner: str, rolled: Ability, offered: Sequence[Modifier]) -> list[RollLine]:
    """The narrator's own lines, kept small. One about the skill or anything held would count it twice."""
    taken = [rolled.name]
    for copy in game.state.copies.of(owner):
        item = catalogue.item_of(game, copy.item)
        if item.bonuses or copy.equipped:
            taken += [
                catalogue.true_name(game, item),
                catalogue.shown_name(game, copy),
                item.id,
                *item.aliases,
            ]
    taken += [bonus.situation for _, bonus in gear(game, owner) if bonus.situation]
    keys = [fold_accents(name) for name in taken if name]
    size = limits.INVENTED_BONUS_SIZE
    lines: list[RollLine] = [
        {"label": line.label[: limits.SITUATION], "amount": max(-size, min(size, line.amount))}
        for line in offered
        if line.amount
        and not any(key in fold_accents(line.label) or fold_accents(line.label) in key for key in keys)
    ]
    return lines[: limits.INVENTED_BONUSES]
