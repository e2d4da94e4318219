"""Moves that do nothing in themselves, but that a rule before them may make something of."""

from collections.abc import Iterator

from lanternfall.journey import commands as do
from lanternfall.rules.declaring import Move
from lanternfall.rules.game import Game
from lanternfall.rules.people import actors
from lanternfall.rules.places import sight, travel
from lanternfall.rules.plot import occasions
from lanternfall.rules.plot.interests import Interests

_HEADINGS = ("north", "east", "south", "west", "up", "down")


def provocations(game: Game, interests: Interests) -> Iterator[Move]:
    rules = [rule for rule in interests.choosy if rule.place in ("", game.now.location)]
    for move in _idle_moves(game) if rules else ():
        words = occasions.words_of(game, move.command)
        if any(rule.counts(words) for rule in rules):
            yield move


def _idle_moves(game: Game) -> Iterator[Move]:
    for heading in [one for one in _HEADINGS if travel.destination(game, one) is None][:1]:
        yield Move(do.Travel(to=heading), [f"go {heading}"], 1)
    yield Move(do.Look(), ["look"], 2)
    yield Move(do.Search(), ["search"], 2)
    for holder in (game.now.active, game.now.location):
        for name, _copy, _item in sight.named(game, holder):
            yield Move(do.Look(target=name), [f"look at {name}"], 2)
    for person in actors.present(game):
        name, who = actors.name_of(game, person), actors.lasting_handle(person)
        yield Move(do.Talk(to=who), [f"talk to {name}"], 2)
        yield Move(do.Look(target=who), [f"look at {name}"], 2)
