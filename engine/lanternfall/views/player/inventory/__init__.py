"""The Inventory tab: what whoever is acting carries, wears and can spend, and what is within reach."""

from collections.abc import Sequence
from functools import partial

from lanternfall.journey.commands import Take
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, money
from lanternfall.rules.people.actors import name_of
from lanternfall.rules.places import sight
from lanternfall.rules.plot import codex
from lanternfall.rules.plot.actions import Offered
from lanternfall.rules.sheet import meters
from lanternfall.views import reuse
from lanternfall.views.player.choices import choice
from lanternfall.views.player.inventory import cards
from lanternfall.views.player.inventory.cards import Stack
from lanternfall.views.player.inventory.figure import figure_view
from lanternfall.views.player.inventory.rows import held_rows, item_row
from lanternfall.views.player.inventory.running import running_effects
from lanternfall.views.player.inventory.shapes import InventoryView, ItemView, MoneyView
from lanternfall.views.player.inventory.trading import trader_views
from lanternfall.world.money import Currency

__all__ = ["InventoryView", "inventory_view"]

_HINT = "To equip something, put it on or take it up in the story."


def inventory_view(game: Game, offered: Sequence[Offered]) -> InventoryView | None:
    """None in a world where nothing is carried. `offered` are the authored actions that have buttons."""
    if not catalogue.tracks_inventory(game):
        return None
    settings, owner, playing = game.world.inventory, game.now.active, not game.now.ending
    pages = frozenset(map(codex.page_id, codex.listed(game)))
    [held] = reuse.rows("stacks", game, {owner: sight.visible(game, owner)}, partial(cards.stacks, game))
    lying = cards.stacks(game, sight.visible(game, game.now.location))
    rows = list(zip(held, held_rows(game, held, pages, offered), strict=True))
    gear = (stack for stack in held if catalogue.item_of(game, stack[0].item).equippable)
    unworn = not any(stack[-1].equipped for stack in held) and any(gear)
    coins = game.index.coins
    takes = [
        Take(item=stack[0].id, quantity=cards.count(stack))
        for stack in lying
        if not catalogue.item_of(game, stack[0].item).fixed
    ]
    return {
        "title": settings.title,
        "owner": name_of(game, game.state.actors[owner]) if len(game.now.party) > 1 else "",
        "figure": figure_view(game, {copy.id: stack[0].id for stack in held for copy in stack}),
        "equip_buttons": settings.equip_buttons,
        "hint": _HINT if unworn and playing and not settings.equip_buttons else "",
        "items": [view for stack, view in rows if not (coins and _is_coin(game, stack))],
        "money": [purse for currency in money.tracked(game) if (purse := _purse(game, currency, rows))],
        "running": running_effects(game),
        "here": [item_row(game, stack, pages, offered) for stack in lying],
        "take_all": choice(game, "Take everything", *takes) if playing and len(takes) > 1 else None,
        "traders": trader_views(game, held, pages) if playing else [],
    }


def _is_coin(game: Game, stack: Stack) -> bool:
    return stack[0].item in game.index.coins and stack[0].identified


def _purse(game: Game, currency: Currency, rows: list[tuple[Stack, ItemView]]) -> MoneyView | None:
    if currency.stat:
        meter = meters.reach(game, game.now.active, currency.stat)
        if meter is None or not cards.shows_stat(game, currency.stat):
            return None
        amount = money.spell(game, money.Money(currency, meter.value))
        return {"name": currency.name, "amount": amount, "coins": [], "counts": []}
    coins = [
        view
        for coin in sorted(currency.coins, key=lambda one: -one.worth)
        for stack, view in rows
        if stack[0].item == coin.item and _is_coin(game, stack)
    ]
    # The coins that are really there: fifteen coppers are not a silver and five.
    counts = [money.spell_coins(game, view["name"], view["quantity"]) for view in coins]
    return {
        "name": currency.name,
        "amount": ", ".join(counts) or money.spell(game, money.Money(currency, 0)),
        "coins": coins,
        "counts": counts,
    }
