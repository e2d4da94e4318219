"""What ranking knows beyond the names of things: how they are described, and what is declared.

An action's text is only ever compared with what was typed. It is taken from actions that have a button, and
without the name of anything that is out of sight, so that a secret matches no better than nonsense does.
"""

from functools import cached_property, lru_cache

from lanternfall.journey.commands import Act, Order
from lanternfall.rules import dispatch
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue
from lanternfall.rules.places import sight
from lanternfall.rules.plot import actions, conditions
from lanternfall.rules.plot.interests import Interests
from lanternfall.storytellers.builtin.lexicon import SMALL
from lanternfall.storytellers.builtin.parser_view import ParserView
from lanternfall.storytellers.builtin.scope import among
from lanternfall.storytellers.builtin.words import Words, singulars, split, words_of
from lanternfall.views.player.nouns import Noun
from lanternfall.world.revision import Revision

_LONGEST_TEXT = 400
_FRAMED = frozenset({
    "act", "travel", "look", "search", "wait", "sneak", "take", "drop", "equip", "unequip", "use", "give",
    "steal", "buy", "sell", "attack", "flee", "plan",
})  # fmt: skip
"""Commands that `frames` makes from the line's own words. Some of their moves would name hiding places."""


class Background:
    def __init__(self, view: ParserView) -> None:
        self.view, self.scope, self._game = view, view.scope, view.game
        self._told: dict[str, Words] = {}
        self._described: dict[Noun, Words] = {}

    def description(self, noun: Noun) -> Words:
        """What looking at it would show."""
        if noun not in self._described:
            self._described[noun] = split(_description(self._game, noun)[:_LONGEST_TEXT])
        return self._described[noun]

    def text(self, key: str) -> Words:
        """What an action or topic with a button would say."""
        if key not in self._told:
            self._told[key] = self._without_secrets(self._texts.get(key, ""))
        return self._told[key]

    def _without_secrets(self, text: str) -> Words:
        hidden, seen = _names(self._game.revision), self.scope.noun_words
        words = split(text[:_LONGEST_TEXT])
        return tuple(word for word in words if word in SMALL or among(word, seen) or not among(word, hidden))

    @cached_property
    def _texts(self) -> dict[str, str]:
        offered = (one for one in actions.within_reach(self._game) if one.available and one.action.suggested)
        return {one.key: one.action.text for one in offered if not one.answers}

    @cached_property
    def declared_lines(self) -> list[str]:
        """What the other commands' declarations say could be typed here, unless it names a secret."""
        game, seen = self._game, self.scope.noun_words | SMALL
        lines = [
            move.lines[0]
            for kind, declared in dispatch.COMMANDS.items()
            if declared.moves and _word_for(kind) not in _FRAMED
            for move in declared.moves(game, _interests(game.revision))
            if move.lines and not isinstance(move.command, Act)
        ]
        return [line for line in lines if all(among(word, seen) for word in words_of(line)[1:])]


def _word_for(kind: type[Order]) -> str:
    return str(kind.model_fields["do"].default)


def _description(game: Game, noun: Noun) -> str:
    if noun.kind == "here":
        return sight.place_description(game)
    if noun.kind == "person":
        return sight.actor_description(game, game.state.actors[noun.handle])
    if noun.kind == "feature" and (feature := sight.find_feature(game, noun.name)):
        return conditions.first_text(game, feature.variants, feature.description)
    copy = game.state.copies.get(noun.handle)
    return catalogue.shown_description(game, copy) if copy else ""


@lru_cache(maxsize=2)
def _interests(revision: Revision) -> Interests:
    return Interests(revision.world)


@lru_cache(maxsize=2)
def _names(revision: Revision) -> frozenset[str]:
    world = revision.world
    features = (feature for place in world.locations for feature in place.features)
    named = (*world.items, *world.entities, *world.locations, *world.codex, *features)
    return frozenset(root for one in named for word in words_of(one.name) for root in singulars(word))
