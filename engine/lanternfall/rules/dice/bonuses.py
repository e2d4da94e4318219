"""The lines of a check: the roller's own number, then their gear's."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from lanternfall.journey.commands import CheckLine
from lanternfall.journey.records import Copy
from lanternfall.journey.reports import RollLine
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, equipment
from lanternfall.rules.plot import conditions, lore
from lanternfall.rules.sheet import meters
from lanternfall.world import limits
from lanternfall.world.items import Bonus
from lanternfall.world.names import fold_accents
from lanternfall.world.values import SCALE

HIDDEN_ITEM = "An item"
_HIDDEN_STAT = "Something unseen"
_WORD = re.compile(r"[^\W\d_]{4,}")
_EMPTY_WORDS = frozenset(("with", "from", "that", "your", "their", "into", "over", "under", "when", "while"))
_ABOUT_A_NUMBER = re.compile(r"\b(?:your|skill|stat|score|bonus|modifier|base)\b|[-+\d():]")


class Ability(NamedTuple):
    """A skill, or a stat rolled by its own name."""

    id: str
    name: str
    stat: str = ""
    base: int = 0


def ability(game: Game, name: str) -> Ability:
    """A name that the world does not know has no number of its own, and a hidden stat has no name."""
    if skill := game.index.skills.find(name):
        namesake = game.index.stats.find(skill.name)
        return Ability(skill.id, skill.name, skill.stat or (namesake.id if namesake else ""), skill.base)
    stat = game.index.stats.find(name)
    if stat and not stat.hidden and game.allows(mature=stat.mature):
        return Ability(stat.id, stat.name, stat.id)
    return Ability(stat.id, "", stat.id) if stat else Ability(name, name)


def helps(game: Game, name: str, rolled: Ability) -> bool:
    """Whether what names a skill or a stat applies to a check. A stat reaches the skills that read it."""
    return bool(name) and (
        name == rolled.stat or fold_accents(ability(game, name).id) == fold_accents(rolled.id)
    )


def own_line(game: Game, owner: str, rolled: Ability) -> list[RollLine]:
    meter = meters.reach(game, owner, rolled.stat)
    if meter is None and not rolled.base:
        return []
    amount = rolled.base + (meter.value // SCALE if meter else 0)
    return [{"label": rolled.name or _HIDDEN_STAT, "amount": amount}]


def gear(game: Game, owner: str) -> list[tuple[str, Bonus]]:
    """Each bonus of each equipped item, once however many copies are worn, under its line's label."""
    best: dict[str, Copy] = {}
    for copy in equipment.worn(game, owner):
        if copy.item not in best or _plainness(copy) > _plainness(best[copy.item]):
            best[copy.item] = copy
    return [
        (_label(game, copy, bonus), bonus)
        for copy in best.values()
        for bonus in catalogue.item_of(game, copy.item).bonuses
    ]


def situations(game: Game, owner: str) -> list[str]:
    """What a storyteller has to judge. Gear in the pack is included: one turn can put it on and roll."""
    copies = sorted(game.state.copies.of(owner), key=lambda copy: not copy.equipped)
    items = (
        catalogue.item_of(game, one.item) for one in copies if one.equipped or one.concealment == "visible"
    )
    return list(dict.fromkeys(bonus.situation for item in items for bonus in item.bonuses if bonus.situation))


def _plainness(copy: Copy) -> tuple[bool, bool]:
    return copy.concealment == "visible", copy.identified


def _label(game: Game, copy: Copy, bonus: Bonus) -> str:
    """A situation says what an item is for, so only one that the player knows for what it is shows it."""
    name = catalogue.face(game, copy).shown or HIDDEN_ITEM
    return f"{name} ({bonus.situation})" if bonus.situation and all(_plainness(copy)) else name


def standing_lines(game: Game, owner: str, rolled: Ability) -> list[RollLine]:
    """The lines that count whatever the moment, which are the ones that the sheet shows."""
    return [
        {"label": label, "amount": bonus.amount}
        for label, bonus in gear(game, owner)
        if not (bonus.place or bonus.situation or bonus.when) and helps(game, bonus.skill, rolled)
    ]


def gear_lines(
    game: Game, owner: str, rolled: Ability, holding: Sequence[str], *, by_condition: bool
) -> list[RollLine]:
    """A situation holds if it is listed or, where nobody judged, if the author's condition for it does."""
    judged = {_phrase(situation) for situation in holding}

    def counts(bonus: Bonus) -> bool:
        if bonus.place and bonus.place not in game.index.lineage(game.now.location):
            return False
        if not bonus.situation:
            return conditions.holds(game, bonus.when, owner)
        if _phrase(bonus.situation) in judged:
            return True
        return by_condition and bool(bonus.when) and conditions.holds(game, bonus.when, owner)

    return [
        {"label": label, "amount": bonus.amount}
        for label, bonus in gear(game, owner)
        if helps(game, bonus.skill, rolled) and counts(bonus)
    ]


def _phrase(text: str) -> str:
    return fold_accents(text).strip(" .\"'\u201c\u201d")


def narrator_lines(game: Game, owner: str, rolled: Ability, offered: Sequence[CheckLine]) -> list[RollLine]:
    """The narrator's own lines, kept small. One about the skill or an item would count it twice."""
    size = limits.INVENTED_BONUS_SIZE
    lines: dict[str, RollLine] = {}
    for line in offered:
        key = fold_accents(line.label)
        if key and line.amount and not _is_own_number(game, rolled, key) and not _is_gear(game, owner, key):
            amount = max(-size, min(size, line.amount))
            lines.setdefault(key, {"label": line.label[: limits.SITUATION], "amount": amount})
    return list(lines.values())[: limits.INVENTED_BONUSES]


def _is_own_number(game: Game, rolled: Ability, label: str) -> bool:
    """A label such as "Climb bonus" is the skill's own line again, but "a slippery climb" is not."""
    stat = game.index.stats.get(rolled.stat)
    bare = " ".join(_ABOUT_A_NUMBER.sub(" ", label).split())
    return bare in ("", fold_accents(rolled.name), fold_accents(stat.name) if stat else "")


def _is_gear(game: Game, owner: str, label: str) -> bool:
    """Whether a label names a catalogue item, or carried gear by any word of its name, or its situation."""
    phrases = [catalogue.true_name(game, item) for item in game.world.items]
    names: list[str] = []
    for copy in game.state.copies.of(owner):
        item = catalogue.item_of(game, copy.item)
        if item.bonuses or copy.equipped:
            names += [catalogue.true_name(game, item), catalogue.shown_name(game, copy)]
            phrases += [item.id, *item.aliases, *(bonus.situation for bonus in item.bonuses if copy.equipped)]
    phrases += [*names, *(word for name in names for word in _WORD.findall(name))]
    keys = (key for phrase in phrases if (key := fold_accents(phrase)) not in _EMPTY_WORDS)
    return any(lore.occurs(key, label) for key in keys)
