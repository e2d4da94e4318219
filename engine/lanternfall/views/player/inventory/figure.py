"""The Body figure: a box for each unit of each slot, and what is seen to be in it."""

from collections.abc import Mapping

from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, equipment
from lanternfall.views.player.inventory.layout import lay_out
from lanternfall.views.player.inventory.shapes import FigureView, SlotBox
from lanternfall.views.player.pictures import picture
from lanternfall.world.equipment import Body, BodySlot


def figure_view(game: Game, rows: Mapping[str, str]) -> FigureView | None:
    """`rows` gives the row of each copy in sight. The box of any other copy looks empty."""
    actor = game.state.actors[game.now.active]
    room = equipment.capacities(game, actor)
    if not room:
        return None
    body = equipment.body_of(game, actor) or Body.model_construct(
        name="", figure="plain", slots=[BodySlot.model_construct(slot=slot) for slot in room]
    )
    names = {slot: catalogue.slot_name(game, slot) for slot in room}
    worn = [copy for copy in equipment.worn(game, actor.id) if copy.id in rows]
    height, places = lay_out(body, names)
    boxes: list[SlotBox] = []
    for slot, unit, (x, y, width, box_height) in places:
        inside = [rows[copy.id] for copy in worn if slot in copy.slots]
        boxes.append(
            {
                "slot": slot,
                "name": f"{names[slot]} {unit + 1}" if room[slot] > 1 else names[slot],
                "x": x,
                "y": y,
                "width": width,
                "height": box_height,
                "item": inside[unit] if unit < len(inside) else "",
            }
        )
    return {
        "name": body.name,
        "backdrop": body.figure,
        "picture": picture(game, body.picture) if body.figure == "custom" else None,
        "opacity": body.opacity,
        "height": height,
        "boxes": sorted(boxes, key=lambda box: -box["width"] * box["height"]),
    }
