"""Every command's declaration, and the questions that are answered from them."""

from typing import Any, get_args

from lanternfall.journey import commands as do
from lanternfall.journey.reports import Deed
from lanternfall.rules.authority import claims
from lanternfall.rules.authority.plans import planning
from lanternfall.rules.declaring import Declaration, OwnCheck
from lanternfall.rules.dice import checks
from lanternfall.rules.game import Game
from lanternfall.rules.growth import belongings, corrections, facts, foes, people, places, quests, stalls
from lanternfall.rules.items import (
    catalogue,
    containers,
    equipment,
    lights,
    money,
    possessions,
    secrecy,
    trade,
    uses,
)
from lanternfall.rules.people import actors, combat, companions, party, regard, stealth
from lanternfall.rules.places import passing_time, search, sight, travel
from lanternfall.rules.plot import actions, conversations, goals
from lanternfall.rules.refusals import Refused
from lanternfall.rules.sheet import meters, traits

_MODULES = (
    actions, belongings, checks, combat, companions, corrections, equipment, facts, foes, goals, meters,
    money, party, passing_time, people, places, planning, possessions, quests, regard, search, secrecy,
    containers, conversations, lights, sight, stalls, stealth, trade, traits, travel, uses,
)  # fmt: skip
_DECLARED = {each.command: each for module in _MODULES for each in module.COMMANDS}

# No command sets a flag, an authored objective or an ending, so neither the player nor the story can.
COMMANDS: dict[type, Declaration[Any]] = {kind: _DECLARED[kind] for kind in get_args(get_args(do.Command)[0])}

LEFT_TO_THE_STORY: tuple[do.Reason, ...] = (
    "not_trading", "not_for_sale", "no_price", "not_usable", "already_held", "already_here", "ambiguous",
    "belongs_to_someone", "inventory_off", "already_so", "no_lid", "not_a_light", "holds_nothing",
)  # fmt: skip
"""Refusals that only say the engine cannot do it alone: a narrator may still strike the bargain."""


def permit(game: Game, command: do.Command) -> Declaration[Any]:
    """The command's declaration, if its source may ask for it now."""
    entry = COMMANDS[type(command)]
    if game.now.ending:
        raise Refused("journey_over")
    if command.source not in entry.sources:
        raise Refused("not_permitted")
    if entry.needs_inventory and not catalogue.tracks_inventory(game):
        raise Refused("inventory_off")
    if command.source == "player" and entry.time != "none":
        actor, fight = actors.doer(game, command), game.state.fight
        if actor.defeated or (fight and actor.id in fight.acted):
            raise Refused("actor_down" if actor.defeated else "already_acted", actors.name_of(game, actor))
    return entry


def check_of(game: Game, command: do.Command) -> OwnCheck | None:
    """The check that a command would roll: for printing its odds."""
    check_for = COMMANDS[type(command)].check
    check = check_for(game, command) if check_for and not game.now.story_only else None
    return OwnCheck(check) if isinstance(check, do.Check) else check


def claim(game: Game, command: do.Command) -> Deed | None:
    """What a command would do, whether or not it can."""
    claim_of = COMMANDS[type(command)].claim
    return claim_of(game, command) if claim_of else None


def denied(game: Game, command: do.Command, refusal: Refused) -> list[Deed]:
    """What the story may not achieve this turn, now that the player has been refused it."""
    if refusal.reason in LEFT_TO_THE_STORY:
        return []
    if refusal.reason == "barred" and isinstance(command, do.Travel):
        return [Deed(verb="travel", thing=command.barred, amount=1, refused=True)]
    try:
        if refusal.reason in ("nothing_to_see", "not_held", "too_dark") and isinstance(
            command, do.Look | do.OfItem
        ):
            # It is not there, so it must not appear.
            name = command.target if isinstance(command, do.Look) else command.item
            return [Deed(verb="move", thing=claims.item(game, name), refused=True)]
        claimed = claim(game, command)
    except Refused:
        return []
    return [claimed.model_copy(update={"refused": True})] if claimed else []
