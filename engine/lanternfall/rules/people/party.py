"""Whose go it is."""

from dataclasses import replace

from lanternfall.journey.commands import PassTurn
from lanternfall.journey.records import Actor
from lanternfall.rules.declaring import PLAYER_ONLY, Declaration, ModelVerb
from lanternfall.rules.events import TurnPassed
from lanternfall.rules.game import Game
from lanternfall.rules.people import actors
from lanternfall.rules.refusals import Refused


def ready(game: Game) -> list[Actor]:
    """Those who can act, from the one after the active character round to that character."""
    members = game.party
    at = game.now.party.index(game.now.active) + 1
    fight = game.state.fight
    return [
        one
        for one in members[at:] + members[:at]
        if not one.defeated and not (fight and one.id in fight.acted)
    ]


def hand_to(game: Game, actor: Actor) -> None:
    if actor.id != game.now.active:
        game.state.progress.put(replace(game.now, active=actor.id))
        game.emit(TurnPassed(actors.who(game, actor.id)))


def give_the_go(game: Game, member: str) -> None:
    """Without a word, for somebody who has spoken up. Anybody but one of the party changes nothing."""
    if member != game.now.active and member in game.now.party:
        game.state.progress.put(replace(game.now, active=member))


def pass_turn(game: Game, command: PassTurn) -> None:
    others = [one for one in ready(game) if one.id != game.now.active]
    chosen = actors.need_actor(game, command.to, "player") if command.to else next(iter(others), None)
    if chosen is None or not actors.is_player(chosen) or chosen.id == game.now.active:
        raise Refused("nobody_here")
    if chosen not in others:
        raise Refused("actor_down" if chosen.defeated else "already_acted", actors.name_of(game, chosen))
    hand_to(game, chosen)


COMMANDS = [
    Declaration(
        PassTurn,
        pass_turn,
        PLAYER_ONLY,
        time="none",
        words=(),
        verbs=[
            ModelVerb(
                "pass",
                "let another of the party (who) act",
                "party",
                command=lambda it: PassTurn(to=it.who or it.what),
                checkable=False,
            )
        ],
    )
]
