"""What somebody thinks of the party, and knows of it."""

from dataclasses import replace

from lanternfall.journey.commands import Regard
from lanternfall.journey.reports import Deed
from lanternfall.rules.declaring import STORY_ONLY, Declaration
from lanternfall.rules.events import RegardChanged
from lanternfall.rules.game import Game
from lanternfall.rules.growth import people
from lanternfall.rules.people import actors
from lanternfall.rules.refusals import Refused
from lanternfall.world import limits

WORDS = {-3: "resentful", -2: "cold", -1: "wary", 1: "warm", 2: "friendly", 3: "devoted"}


def change(game: Game, person: str, amount: int) -> None:
    actor = game.state.actors[person]
    regard = max(-limits.REGARD, min(limits.REGARD, actor.regard + amount))
    if regard != actor.regard:
        game.state.actors.put(replace(actor, regard=regard))
        game.emit(RegardChanged(actors.who(game, person), regard - actor.regard))


def regard(game: Game, command: Regard) -> None:
    person = people.met(game, command.who)
    if person is None or actors.is_player(person):
        raise Refused("nobody_here", command.who)
    earlier = sum(
        one.amount for one in game.events if isinstance(one, RegardChanged) and one.who.id == person.id
    )
    if abs(earlier + command.by) > limits.REGARD_A_TURN:
        raise Refused("over_the_cap", f"a further change in the regard of {actors.name_of(game, person)}")
    if command.learns and command.learns not in person.knows:
        game.state.actors.put(
            replace(person, knows=(*person.knows, command.learns)[-limits.KNOWN_OF_THE_PARTY :])
        )
    change(game, person.id, command.by)


def _claim(game: Game, command: Regard) -> Deed | None:
    person = people.met(game, command.who)
    return Deed(verb="regard", taker=person.id, amount=command.by) if person else None


COMMANDS = [Declaration(Regard, regard, STORY_ONLY, claim=_claim)]
