"""Calls about the map."""

from lanternfall.calls.engine import Engine
from lanternfall.protocol.calls import PlaceCardCall
from lanternfall.protocol.results import PlaceCardResult
from lanternfall.tasks import Task
from lanternfall.views.player.map.card import place_card


def on_place_card(engine: Engine, call: PlaceCardCall) -> Task[PlaceCardResult]:
    play = yield from engine.journey(call["journey"])
    game = yield from play.game((yield from play.last()))
    return {"type": "place_card", "card": place_card(game, call["place"])}
