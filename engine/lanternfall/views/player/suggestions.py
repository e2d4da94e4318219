"""The few buttons under the story: what is most worth doing next."""

from collections.abc import Sequence

from lanternfall.journey import commands as do
from lanternfall.rules.game import Game
from lanternfall.rules.growth import quests
from lanternfall.rules.items import catalogue, uses
from lanternfall.rules.people import combat
from lanternfall.rules.places import sight, travel
from lanternfall.rules.plot.actions import Offered
from lanternfall.views.player.choices import choice
from lanternfall.views.player.journal import collecting
from lanternfall.views.player.scene import action_choice, attack_choice, go_choice, take_choice
from lanternfall.views.player.shapes import Choice
from lanternfall.views.wording.grammar import the
from lanternfall.world import limits
from lanternfall.world.names import fold, mid_sentence

_FROM_A_MODEL = 3
_ROOM_FOR_EXITS = 2


def _in_a_fight(game: Game, fresh: list[Choice]) -> list[Choice]:
    usable = [
        choice(game, f"Use {the(catalogue.shown_name(game, copy))}", do.Use(item=copy.id))
        for copy in sight.visible(game, game.now.active)
        if copy.uses and copy.identified and uses.usable(catalogue.item_of(game, copy.item))
    ]
    return [
        *(attack_choice(game, foe) for foe in combat.foes(game)),
        *([choice(game, "Flee", do.Flee())] if combat.can_flee(game, do.Flee()) else []),
        *fresh,
        *usable,
    ]


def _as_the_players(suggestion: do.Suggestion) -> list[do.Command]:
    """A suggested check is a tagged action, whatever the model called it."""
    return [
        one.model_copy(update={"origin": "action"}) if isinstance(one, do.Check) else one
        for one in suggestion.commands
    ]


def suggestions(game: Game, offered: list[Offered], suggested: Sequence[do.Suggestion]) -> list[Choice]:
    """What has not been done yet comes first, and there is always a way on."""
    if game.now.ending:
        return []
    done = [one for one in offered if game.state.marked("done", one.placed.key)]
    fresh = [action_choice(game, one) for one in offered if one not in done]
    theirs = [
        choice(game, one.label, *_as_the_players(one))
        for one in suggested[:_FROM_A_MODEL]
        if not any(
            isinstance(first, do.Flee) and not combat.can_flee(game, first) for first in one.commands[:1]
        )
    ]
    if game.state.fight:
        return _distinct([*_in_a_fight(game, fresh), *theirs])[: limits.SUGGESTIONS]
    ways = sorted(
        sight.ways_on(game),
        key=lambda way: (travel.obstacle(game, way) is not None, travel.visited(game, way.to)),
    )
    takes = [take_choice(game, copy) for copy in sight.visible(game, game.now.location)]
    goal = travel.bound_for(game)
    onward = [choice(game, f"Go on to {mid_sentence(goal.name)}", do.Travel(to=goal.id))] if goal else []
    rewards = [button for quest in quests.owed(game) if (button := collecting(game, quest))]
    here = _distinct([*onward, *rewards[:1], *takes[:2], *fresh[:4], *theirs, *fresh[4:]])
    here = here[: limits.SUGGESTIONS - min(len(ways), _ROOM_FOR_EXITS)]
    again = [action_choice(game, one) for one in done if one.placed.home != "topic"]
    listed = _distinct([*here, *(go_choice(game, way) for way in ways), *again])
    return listed[: limits.SUGGESTIONS] or [choice(game, "Look around", do.Look())]


def _distinct(choices: list[Choice]) -> list[Choice]:
    kept: dict[str, Choice] = {}
    for one in choices:
        if not one["commands"] or all(one["commands"] != other["commands"] for other in kept.values()):
            kept.setdefault(fold(one["label"]), one)
    return list(kept.values())
