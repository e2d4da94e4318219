"""What can be done with a row. The rules themselves are asked what they would refuse."""

from lanternfall.journey import commands as do
from lanternfall.journey.records import Copy
from lanternfall.rules.events import Unequipped
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, equipment, uses
from lanternfall.rules.people import actors
from lanternfall.rules.refusals import Refused
from lanternfall.views.player.choices import choice
from lanternfall.views.player.inventory.cards import Stack, count
from lanternfall.views.player.inventory.shapes import CountedButton, EquipButton, ItemButton, ItemView
from lanternfall.views.player.scene import called
from lanternfall.views.player.shapes import Choice
from lanternfall.views.wording.grammar import listing, the
from lanternfall.views.wording.refusals import reason

_ANY_COPY = "#"


def _thing(game: Game, copy: Copy) -> str:
    return the(catalogue.shown_name(game, copy))


def use_button(game: Game, stack: Stack) -> ItemButton | None:
    copy = stack[0]
    if not uses.usable(catalogue.item_of(game, copy.item)):
        return None
    return {
        "text": "Use",
        "choice": choice(game, f"Use {_thing(game, copy)}", do.Use(item=copy.id)),
        "obstacle": reason(game, Refused("used_up", _thing(game, copy))) if copy.uses == 0 else "",
    }


def unequip_button(game: Game, stack: Stack) -> ItemButton | None:
    copy = stack[-1]
    if not copy.equipped:
        return None
    label = f"Unequip {_thing(game, copy)}"
    return {"text": "Unequip", "choice": choice(game, label, do.Unequip(item=copy.id)), "obstacle": ""}


def equip_buttons(game: Game, stack: Stack) -> list[EquipButton]:
    """One for each slot that the player could choose, with those that look free first."""
    copy, item = stack[0], catalogue.item_of(game, stack[0].item)
    if copy.equipped or not item.equippable:
        return []
    room = equipment.capacities(game, game.state.actors[copy.holder])
    slots = [slot for slot in dict.fromkeys(item.slots) if slot in room]
    if item.fills == "all" or len(slots) < 2:
        buttons = [_equip_button(game, copy, slots, "")]
    else:
        buttons = [_equip_button(game, copy, [slot], slot) for slot in slots]
    return sorted(filter(None, buttons), key=lambda one: (bool(one["obstacle"]), bool(one["replaces"])))


def _equip_button(game: Game, copy: Copy, slots: list[str], wish: str) -> EquipButton | None:
    obstacle, start = "", len(game.events)
    with game.supposing():
        try:
            equipment.put_on(game, copy, wish)
        except Refused as refusal:
            if refusal.reason == "already_equipped":
                return None
            # What an unidentified copy asks of its wearer is learnt only by trying it on.
            if copy.identified or refusal.reason != "requirement_unmet":
                obstacle = reason(game, refusal)
        evicted = [event.face.shown for event in game.events[start:] if isinstance(event, Unequipped)]
    where = f" in {catalogue.slot_name(game, wish)}" if wish else ""
    return {
        "text": f"Equip{where}",
        "choice": choice(game, f"Equip {_thing(game, copy)}{where}", do.Equip(item=copy.id, slot=wish)),
        "obstacle": obstacle,
        "slots": slots,
        "replaces": listing([the(name) for name in evicted if name]),
    }


def _counted(game: Game, stack: Stack, text: str, command: do.Command) -> CountedButton:
    label = f"{text} {_thing(game, stack[0])}"
    return {"text": text, "choice": choice(game, label, command), "obstacle": "", "most": count(stack)}


def take_button(game: Game, stack: Stack) -> CountedButton:
    return _counted(game, stack, "Take", do.Take(item=stack[0].id))


def drop_buttons(game: Game, stack: Stack) -> list[CountedButton]:
    bound = catalogue.item_of(game, stack[0].item).bound
    return [] if bound else [_counted(game, stack, "Drop", do.Drop(item=stack[0].id))]


def takers(game: Game) -> list[CountedButton]:
    """For each who could be given something, a button that does not yet say what."""
    others = [actor for actor in game.party if actor.id != game.now.active]
    return [
        {
            "text": f"Give to {called(game, actor)}",
            "choice": choice(game, f"Give {called(game, actor)}", do.Give(item=_ANY_COPY, to=actor.id)),
            "obstacle": "",
            "most": 1,
        }
        for actor in (*others, *actors.present(game))
    ]


def give_button(taker: CountedButton, row: ItemView) -> CountedButton:
    """Made without asking the rules, since every row needs new ones whenever the company changes."""
    label, [command] = f"{taker['choice']['label']} {the(row['name'])}", taker["choice"]["commands"]
    given: Choice = {**taker["choice"], "label": label, "commands": [{**command, "item": row["handle"]}]}
    return {**taker, "choice": given, "most": row["quantity"]}


def put_button(where: str, container: str, row: ItemView) -> CountedButton:
    """Likewise. `where` is such as "in the chest"."""
    put: Choice = {
        "label": f"Put {the(row['name'])} {where}",
        "commands": [{"do": "put", "item": row["handle"], "to": container}],
        "check": "",
        "odds": None,
    }
    return {"text": f"Put {where}", "choice": put, "obstacle": "", "most": row["quantity"]}
