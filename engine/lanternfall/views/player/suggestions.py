"""The few buttons under the story: what is most worth doing next."""

from collections.abc import Sequence
from contextlib import suppress

from lanternfall.journey import commands as do
from lanternfall.rules.game import Game
from lanternfall.rules.growth import quests
from lanternfall.rules.items import catalogue, uses
from lanternfall.rules.people import actors, combat
from lanternfall.rules.places import sight, travel
from lanternfall.rules.plot.actions import Offered
from lanternfall.rules.refusals import Refused
from lanternfall.views.player.choices import choice
from lanternfall.views.player.handling import next_steps
from lanternfall.views.player.journal import collecting
from lanternfall.views.player.scene import action_choice, attack_choice, go_choice, lying, take_choice
from lanternfall.views.player.shapes import Choice
from lanternfall.views.player.talk import has_new_replies, openings, reply_choices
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


def _suits_a_fight(game: Game, one: Offered) -> bool:
    """A riddle or a code can wait, unless it is for a foe."""
    return not one.placed.action.answer or any(foe.id == one.about for foe in combat.foes(game))


def _as_a_button(game: Game, command: do.Command) -> do.Command:
    """A suggested check is a tagged action. Names become handles, so that a twin of our own button shows."""
    with suppress(Refused):
        match command:
            case do.Check():
                return command.model_copy(update={"origin": "action"})
            case do.Travel(to=to) if place := travel.destination(game, to):
                return do.Travel(to=place.id)
            case do.Attack(target=name, weapon="", situations=None | []) if name and (
                foe := actors.find_actor(game, name, "player")
            ):
                return do.Attack(target=foe.id)
            case do.Take(item=name) if found := catalogue.find_copies(
                game, name, [game.now.location], "player"
            ):
                return command.model_copy(update={"item": found[0].id})
    return command


def suggestions(game: Game, offered: list[Offered], suggested: Sequence[do.Suggestion]) -> list[Choice]:
    """What has not been done yet comes first, and there is always a way on."""
    if game.now.ending:
        return []
    if replies := reply_choices(game):
        return replies
    done = [one for one in offered if game.state.marked("done", one.placed.key)]
    fresh = [action_choice(game, one) for one in offered if one not in done]
    theirs = [
        choice(game, one.label, *(_as_a_button(game, command) for command in one.commands))
        for one in suggested[:_FROM_A_MODEL]
        if not any(
            isinstance(first, do.Flee) and not combat.can_flee(game, first) for first in one.commands[:1]
        )
    ]
    if game.state.fight:
        urgent = [
            action_choice(game, one) for one in offered if one not in done and _suits_a_fight(game, one)
        ]
        return _distinct([*_in_a_fight(game, urgent), *theirs])[: limits.SUGGESTIONS]
    ways = sorted(
        sight.ways_on(game),
        key=lambda way: (travel.obstacle(game, way) is not None, travel.visited(game, way.to)),
    )
    takes = [take_choice(game, copy) for copy in lying(game) if not catalogue.item_of(game, copy.item).fixed]
    goal = travel.bound_for(game)
    onward = [choice(game, f"Go on to {mid_sentence(goal.name)}", do.Travel(to=goal.id))] if goal else []
    rewards = [button for quest in quests.owed(game) if (button := collecting(game, quest))]
    here = _distinct(
        [
            *onward,
            *rewards[:1],
            *next_steps(game)[:2],
            *takes[:2],
            *openings(game),
            *fresh[:4],
            *theirs,
            *fresh[4:],
        ]
    )
    here = here[: limits.SUGGESTIONS - min(len(ways), _ROOM_FOR_EXITS)]
    again = [
        action_choice(game, one)
        for one in done
        if one.placed.home != "topic" or has_new_replies(game, one.placed.key)
    ]
    listed = _distinct([*here, *(go_choice(game, way) for way in ways), *again])
    return listed[: limits.SUGGESTIONS] or [choice(game, "Look around", do.Look())]


def _distinct(choices: list[Choice]) -> list[Choice]:
    kept: dict[str, Choice] = {}
    for one in choices:
        if not one["commands"] or all(one["commands"] != other["commands"] for other in kept.values()):
            kept.setdefault(fold(one["label"]), one)
    return list(kept.values())
