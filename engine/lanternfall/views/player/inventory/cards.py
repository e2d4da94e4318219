"""What the player knows of a row of copies. Everything true of an item passes through `_known`."""

from collections.abc import Iterable, Sequence

from lanternfall.journey.records import Copy
from lanternfall.rules.dice import checks
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, money
from lanternfall.rules.plot import codex
from lanternfall.rules.sheet import table_reading
from lanternfall.views.model.narrator_items import bonus_words
from lanternfall.views.player import icons
from lanternfall.views.player.handling import fuel
from lanternfall.views.player.inventory.shapes import Force, ItemFact, ItemLine, ItemView, Tier
from lanternfall.views.player.pictures import first_picture
from lanternfall.views.wording.grammar import capital, signed_amount
from lanternfall.views.wording.requirements import requirement
from lanternfall.world.items import Item, ItemEffect
from lanternfall.world.names import fold
from lanternfall.world.values import INVENTORY, fixed, span

Stack = Sequence[Copy]
"""The copies of one row, with those that are not equipped first."""

_TIERS: tuple[Tier, ...] = ("common", "uncommon", "rare", "epic", "legendary")
_FACETS = {"value": "{}", "min": "minimum {}", "max": "maximum {}", "regen": "{} an hour"}
_TIMINGS = {
    "equipped": "while equipped",
    "owned": "while owned",
    "used": "when used",
    "obtained": "when first obtained",
}


def stacks(game: Game, copies: Iterable[Copy]) -> list[Stack]:
    """In the order that they were come by, which unlike an item's name or id tells nothing."""
    rows: dict[object, list[Copy]] = {}
    for copy in sorted(copies, key=lambda one: one.serial):
        alike = (copy.item, copy.identified, fold(copy.state), copy.uses, copy.burnt)
        rows.setdefault(alike if catalogue.item_of(game, copy.item).stacks else copy.id, []).append(copy)
    return [sorted(row, key=lambda one: one.equipped) if len(row) > 1 else row for row in rows.values()]


def count(stack: Stack) -> int:
    return sum(copy.quantity for copy in stack)


def _known(game: Game, copy: Copy) -> Item:
    """The item or, for an unidentified copy, a blank one with only what anybody can see."""
    item = catalogue.item_of(game, copy.item)
    if copy.identified:
        return item
    return Item.model_construct(id="", name="", slots=item.slots, fills=item.fills)


def card(game: Game, stack: Stack, pages: frozenset[str]) -> ItemView:
    """With no buttons yet. `pages` are the Codex pages that are listed."""
    copy, item = stack[0], _known(game, stack[0])
    name, held = catalogue.shown_name(game, copy), copy.holder == game.now.active
    worn = sum(bool(one.equipped) for one in stack)
    slots = [catalogue.slot_name(game, slot) for slot in item.slots]
    worth = money.worth(game, item)
    picture = first_picture(game, item.pictures, copy.holder)
    return {
        "handle": copy.id,
        "name": name,
        "icon": icons.icon_for(item.icon, name, slots, also_known_as=_other_names(game, item)),
        "picture": picture and {**picture, "alt": catalogue.fill(game, item, picture["alt"])},
        "description": game.read(catalogue.shown_description(game, copy)),
        "rarity": item.rarity,
        "tier": next((tier for tier in _TIERS if tier == fold(item.rarity)), ""),
        "identified": copy.identified,
        "state": copy.state,
        "quantity": count(stack),
        "equipped": worn,
        "uses": _uses(game, copy) or fuel(game, copy),
        "worth": money.spell(game, worth) if worth else "",
        "bound": catalogue.item_of(game, copy.item).bound,
        "cells": _cells(game, item) if held and copy.identified else [],
        "facts": _facts(game, item, slots),
        "bonuses": _bonuses(game, item, worn=bool(worn)),
        "effects": _effects(game, item, held=held, worn=bool(worn)),
        "page": codex.page_id(item) if codex.page_id(item) in pages else "",
        "use": None,
        "equip": [],
        "unequip": None,
        "moves": [],
        "actions": [],
    }


def _other_names(game: Game, item: Item) -> list[str]:
    """An item that the story calls something else, perhaps in another language, keeps its icon."""
    return [catalogue.true_name(game, item), *item.aliases] if item.id else []


def _uses(game: Game, copy: Copy) -> str:
    most = catalogue.item_of(game, copy.item).uses
    if copy.uses is None or copy.uses == most == 1:
        return ""
    return f"{copy.uses} of {most} uses" if copy.uses else "No uses left"


def _cells(game: Game, item: Item) -> list[ItemFact]:
    return [
        {"label": column, "text": text}
        for column in game.world.inventory.columns
        if fold(column) not in ("quantity", "equipped", "state", "rarity")
        and (text := table_reading.cell(game, game.now.active, INVENTORY, item.id, column))
    ]


def _facts(game: Game, item: Item, slots: list[str]) -> list[ItemFact]:
    facts = {
        "Slots" if len(slots) > 1 else "Slot": (" and " if item.fills == "all" else " or ").join(slots),
        "Damage": item.damage,
        "Needs": capital(requirement(game, item.requires)) if item.requires and item.equippable else "",
    }
    return [{"label": label, "text": text} for label, text in facts.items() if text]


def shows_stat(game: Game, name: str) -> bool:
    stat = game.index.stats.find(name)
    return not stat or (not stat.hidden and game.allows(mature=stat.mature))


def _bonuses(game: Game, item: Item, *, worn: bool) -> list[ItemLine]:
    force: Force = "inactive" if not checks.has_dice(game) else "lit" if worn else "dimmed"
    return [
        {"text": bonus_words(game, bonus), "harmful": bonus.amount < 0, "force": force}
        for bonus in item.bonuses
        if game.index.skills.find(bonus.skill) or shows_stat(game, bonus.skill)
    ]


def change_words(game: Game, stat: str, facet: str, amount: int) -> str:
    return f"{signed_amount(amount)} {_FACETS[facet].format(game.index.stats[stat].name)}"


def _effects(game: Game, item: Item, *, held: bool, worn: bool) -> list[ItemLine]:
    applies = {"equipped": worn, "owned": held}
    return [
        {
            "text": _effect_words(game, row),
            "harmful": row.amount < 0,
            "force": "lit" if applies.get(row.timing, True) else "dimmed",
        }
        for row in item.effects
        if row.trait or shows_stat(game, row.stat)
    ]


def _effect_words(game: Game, row: ItemEffect) -> str:
    if row.trait:
        what = f"Grants {game.index.traits[row.trait].name}"
    else:
        what = change_words(game, row.stat, row.facet, fixed(row.amount))
    lasting = f", for {span(row.duration)}" if row.timing == "used" and row.duration else ""
    return f"{what} {_TIMINGS[row.timing]}{lasting}"
