"""Lighting a light, and putting it out."""

from collections.abc import Iterator
from dataclasses import replace

from lanternfall.journey.commands import Extinguish, Light
from lanternfall.journey.records import Copy
from lanternfall.rules.authority import claims
from lanternfall.rules.declaring import PLAYER_ONLY, Declaration, ModelVerb, Move
from lanternfall.rules.events import Handled
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, containers, copies, flames
from lanternfall.rules.people import actors
from lanternfall.rules.places import sight
from lanternfall.rules.plot.interests import Interests
from lanternfall.rules.refusals import Refused
from lanternfall.world.items import BURNT_OUT, LIT, UNLIT
from lanternfall.world.names import fold


def _switch(game: Game, command: Light | Extinguish) -> None:
    was, state = (UNLIT, LIT) if isinstance(command, Light) else (LIT, UNLIT)
    found = containers.to_handle(game, command)
    stack = next((one for one in found if flames.flame(game, one) == was), None)
    if stack is None:
        raise _why_not(game, found[0], state)
    copy = copies.put(game, replace(copies.split(game, stack), state=state))
    who = actors.who(game, actors.doer(game, command).id)
    game.emit(
        Handled(catalogue.face(game, copy), who, "light" if state == LIT else "put out", state, copy.id)
    )


def _why_not(game: Game, copy: Copy, wanted: str) -> Refused:
    name, shines = catalogue.shown_name(game, copy), flames.shines(game, copy)
    if copy.item in game.authored.lights and fold(copy.state) == BURNT_OUT:
        return Refused("burnt_out", name)
    if flames.flame(game, copy) or (shines and wanted == LIT):
        return Refused("already_so", name, wanted)
    return Refused("always_lit" if shines else "not_a_light", name)


def _lightings(game: Game, _: Interests) -> Iterator[Move]:
    for name, copy in sight.within_reach(game) if game.authored.lights else ():
        if flames.flame(game, copy) == UNLIT:
            yield Move(Light(item=name), [f"light {name}"], 0 if game.now.dark else 2)


def _dousings(game: Game, interests: Interests) -> Iterator[Move]:
    for name, copy in sight.within_reach(game) if game.authored.lights else ():
        worth_it = (
            interests.darkness or copy.item in interests.stated or copy.item in game.authored.burning_lights
        )
        if flames.flame(game, copy) == LIT and worth_it:
            yield Move(Extinguish(item=name), [f"put out {name}"], 3)


_SWITCHING = "a lamp, torch or the like (what)"
COMMANDS = [
    Declaration(
        Light,
        _switch,
        PLAYER_ONLY,
        needs_inventory=True,
        claim=claims.restating,
        moves=_lightings,
        verbs=[ModelVerb("light", _SWITCHING, "lights")],
    ),
    Declaration(
        Extinguish,
        _switch,
        PLAYER_ONLY,
        needs_inventory=True,
        claim=claims.restating,
        moves=_dousings,
        verbs=[ModelVerb("extinguish", _SWITCHING, "lights")],
    ),
]
