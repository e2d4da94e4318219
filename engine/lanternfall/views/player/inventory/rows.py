"""An item's row, with its buttons. A pack may hold hundreds, and a turn changes few, so they are reused."""

from collections.abc import Sequence
from functools import partial

from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, equipment, nesting
from lanternfall.rules.places import sight
from lanternfall.rules.plot import codex
from lanternfall.rules.plot.actions import Offered
from lanternfall.views import reuse
from lanternfall.views.player import handling
from lanternfall.views.player.inventory import buttons, cards
from lanternfall.views.player.inventory.cards import Stack
from lanternfall.views.player.inventory.shapes import ItemView
from lanternfall.views.player.scene import action_choice
from lanternfall.views.player.shapes import Choice
from lanternfall.world.text import apart


def item_row(game: Game, stack: Stack, pages: frozenset[str], offered: Sequence[Offered]) -> ItemView:
    """With every button but those for giving it away."""
    view = cards.card(game, stack, pages)
    copy, item = stack[0], catalogue.item_of(game, stack[0].item)
    if item.is_container and not nesting.is_shut(game, copy):
        inside = cards.stacks(game, sight.visible(game, copy.id))
        view["holds"], view["contents"] = item.holds, [item_row(game, one, pages, offered) for one in inside]
    if game.now.ending:
        return view
    if verbs := handling.verbs_for(game, copy):
        choices = handling.handling_choices(game, copy)
        view["handling"] = [
            {"text": verb, "choice": one, "obstacle": ""}
            for (verb, _), one in zip(verbs, choices, strict=True)
        ]
    view["actions"] = _actions(game, stack, offered)
    if stack[0].holder != game.now.active:
        view["moves"] = [] if item.fixed else [buttons.take_button(game, stack)]
        return view
    view["use"] = buttons.use_button(game, stack)
    view["moves"] = buttons.drop_buttons(game, stack)
    if game.world.inventory.equip_buttons:
        view["equip"] = buttons.equip_buttons(game, stack)
        view["unequip"] = buttons.unequip_button(game, stack)
    return view


def held_rows(
    game: Game, held: list[Stack], pages: frozenset[str], offered: Sequence[Offered]
) -> list[ItemView]:
    now = game.now
    outfit = (game.state.actors[now.active], equipment.worn(game, now.active))

    items = {stack[0].item: stack[0].item for stack in held}
    kinds = dict(zip(items, reuse.rows("kinds", game, items, partial(_kind, game)), strict=True))

    def source(stack: Stack) -> tuple[Stack, bool, object]:
        """Whatever of the state a row is made from, besides what all of them share."""
        page, gear, conditional = kinds[stack[0].item]
        # An author's conditions may turn on anything, so a row that has some is never the same.
        return stack, page in pages, object() if conditional else gear and outfit

    sources = {stack[0].id: source(stack) for stack in held}
    shared = (now.ending, now.mature, game.state.rows.of(now.active))
    rows = reuse.rows("held", game, sources, lambda one: item_row(game, one[0], pages, offered), *shared)
    takers = buttons.takers(game)
    boxes = [
        (where, [one.id for one in nesting.around(game, box.id)])
        for where, box in handling.open_containers(game)
    ]

    def with_gifts(row: ItemView) -> ItemView:
        """What can be dropped can be put away, or given."""
        gifts = [buttons.give_button(taker, row) for taker in takers] if row["moves"] else []
        puts = [
            buttons.put_button(where, around[0], row)
            for where, around in (boxes if row["moves"] else ())
            if row["handle"] not in around
        ]
        return {**row, "moves": [*row["moves"], *puts, *gifts]} if gifts or puts else row

    return reuse.rows("gifts", game, dict(zip(sources, rows, strict=True)), with_gifts, takers, boxes)


def _kind(game: Game, id_: str) -> tuple[str, bool, bool]:
    """An item's Codex page, whether it is gear, and whether it has conditions or shows values."""
    item = catalogue.item_of(game, id_)
    conditional = (
        item.is_container or item.actions or item.requires or any(picture.when for picture in item.pictures)
    )
    varies = any(apart(text)[1] for text in (item.description, item.unidentified_description))
    return codex.page_id(item), item.equippable, bool(conditional) or varies


def _actions(game: Game, stack: Stack, offered: Sequence[Offered]) -> list[Choice]:
    """An item's action is offered once, for one copy, but belongs on the card of each that is like it."""
    about = [(one, game.state.copies.get(one.about)) for one in offered]
    alike = (stack[0].item, stack[0].identified)
    return [action_choice(game, one) for one, copy in about if copy and (copy.item, copy.identified) == alike]
