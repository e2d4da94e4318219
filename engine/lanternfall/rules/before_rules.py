"""Rules that come before a command, and may replace it.

The player's commands set them off. The story sets off those that let a command go on, and is refused
whatever another would have replaced.
"""

from typing import NamedTuple

from lanternfall.journey.commands import Command, Drop, Take
from lanternfall.rules import consequences, dispatch
from lanternfall.rules import events as ev
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue
from lanternfall.rules.people import actors
from lanternfall.rules.plot import effects, occasions, triggers
from lanternfall.rules.plot.occasions import Occasion
from lanternfall.rules.refusals import Refused
from lanternfall.world.index import PlacedRule


class Prelude(NamedTuple):
    """What came of the rules before one command."""

    replaced: ev.Replaced | None = None
    hopeless: bool = False
    """Whether the command would have been refused without them."""


def _cue(game: Game, placed: PlacedRule, actor: str) -> triggers.Cue:
    """For a rule whose item and entity are already known to fit."""
    rule = placed.rule
    item = catalogue.item_id(game, rule.item) if rule.item else ""
    return triggers.Cue("before", actor, item=item, entity=rule.entity)


def _in_force_here(game: Game) -> list[PlacedRule]:
    return [one for one in game.index.rules.get("before", ()) if one.place in ("", game.now.location)]


def _suited(game: Game, rules: list[PlacedRule], found: list[Occasion]) -> list[PlacedRule]:
    return [placed for placed in rules if any(one.suits(game, placed.rule) for one in found)]


def _for_the_player(game: Game, command: Command) -> tuple[list[PlacedRule], bool]:
    """The rules that suit a command, and whether it is hopeless."""
    if not (rules := _in_force_here(game)) or not occasions.words_of(game, command):
        return [], False
    events = occasions.foreseen(game, command)
    return _suited(game, rules, occasions.of_the_player(game, command, events or ())), events is None


def will_replace(game: Game, command: Command) -> bool:
    """Whether a rule is sure to replace the player's command."""
    try:
        actor = actors.doer(game, command).id
    except Refused:
        return False
    return any(
        one.rule.instead
        and triggers.is_sure(game, one)
        and triggers.answers(game, one, _cue(game, one, actor))
        for one in _for_the_player(game, command)[0]
    )


def run(game: Game, command: Command, actor: str) -> Prelude:
    """Fire the rules for a player's command, in order, until one replaces it.

    If that one cannot be paid for, the command is refused.
    """
    rules, hopeless = _for_the_player(game, command)
    for placed in rules:
        start, cue, rule = len(game.events), _cue(game, placed, actor), placed.rule
        if game.now.ending:
            break
        if not rule.instead:
            if triggers.fire(game, placed, cue):
                consequences.follow(game, start, consequences.Chain(rules=1))
        elif triggers.comes_up(game, placed, cue):
            deeds = dispatch.denied(game, command, Refused("refused_this_turn"))
            handling = (command.do, command.item) if isinstance(command, Take | Drop) else None
            replaced = ev.Replaced(
                actors.who(game, actor), deeds, bool(rule.effects), not rule.text, handling
            )
            game.emit(replaced)
            game.firings += 1
            game.state.mark("fired", placed.key)
            effects.unfold(game, rule, actor)
            return Prelude(replaced)
    return Prelude(hopeless=hopeless)


def run_for_the_story(game: Game, command: Command) -> None:
    """Refuse a change that a rule might replace, whatever its chance. Otherwise fire the rules for it."""
    if not (rules := _in_force_here(game)) or (events := occasions.foreseen(game, command)) is None:
        return
    actor = game.now.active
    suited = _suited(game, rules, occasions.of_the_story(game, command, events))
    if any(one.rule.instead and triggers.answers(game, one, _cue(game, one, actor)) for one in suited):
        raise Refused("beyond_the_story")
    for placed in suited:
        start = len(game.events)
        if not placed.rule.instead and triggers.fire(game, placed, _cue(game, placed, actor)):
            consequences.follow(game, start, consequences.Chain(rules=1))
