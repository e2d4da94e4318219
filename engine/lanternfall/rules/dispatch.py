"""The table of commands: what carries each out, who may ask for it, and what it costs."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from lanternfall.journey import commands as do
from lanternfall.rules import (
    actions,
    actors,
    catalogue,
    checks,
    combat,
    equipment,
    goals,
    meters,
    money,
    party,
    population,
    possessions,
    search,
    secrecy,
    sight,
    stealth,
    timekeeping,
    trade,
    traits,
    travel,
    uses,
)
from lanternfall.rules.game import Game
from lanternfall.rules.refusals import Refused


class Entry(NamedTuple):
    run: Callable[[Game, Any], object]
    sources: tuple[do.Source, ...]
    time: Literal["none", "usual", "own"] = "usual"
    """What a player's doing it costs. Any time at all is also their go in a fight."""
    needs_inventory: bool = False


_PLAYER: tuple[do.Source, ...] = ("player",)
_STORY: tuple[do.Source, ...] = ("story",)
_BOTH: tuple[do.Source, ...] = ("player", "story")

# No command sets a flag, an objective or an ending, so neither the player nor the story can.
COMMANDS: dict[type, Entry] = {
    do.Attempt: Entry(stealth.attempt, _BOTH),
    do.Look: Entry(sight.look, _PLAYER, "none"),
    do.Hint: Entry(goals.hint, _PLAYER, "none"),
    do.Wait: Entry(timekeeping.wait, _BOTH, "own"),
    do.Travel: Entry(travel.travel, _BOTH, "own"),
    do.Talk: Entry(actions.talk, _PLAYER),
    do.Act: Entry(actions.act, _PLAYER, "own"),
    do.Take: Entry(possessions.take, _BOTH, needs_inventory=True),
    do.Drop: Entry(possessions.drop, _BOTH, needs_inventory=True),
    do.Give: Entry(possessions.give, _BOTH, needs_inventory=True),
    do.Equip: Entry(equipment.equip, _BOTH, needs_inventory=True),
    do.Unequip: Entry(equipment.unequip, _BOTH, needs_inventory=True),
    do.Use: Entry(uses.use, _BOTH, needs_inventory=True),
    do.Buy: Entry(trade.buy, _BOTH, needs_inventory=True),
    do.Sell: Entry(trade.sell, _BOTH, needs_inventory=True),
    do.Pay: Entry(money.pay, _BOTH, needs_inventory=True),
    do.Transfer: Entry(possessions.transfer, _STORY, needs_inventory=True),
    do.SetState: Entry(uses.set_state, _STORY, needs_inventory=True),
    do.Reveal: Entry(secrecy.reveal, _STORY),
    do.Adjust: Entry(meters.adjust, _STORY),
    do.Arrive: Entry(population.arrive, _STORY),
    do.Depart: Entry(population.depart, _STORY),
    do.Check: Entry(checks.check, _PLAYER),
    do.Search: Entry(search.search, _PLAYER),
    do.Sneak: Entry(stealth.sneak, _PLAYER),
    do.Steal: Entry(stealth.steal, _PLAYER, needs_inventory=True),
    do.Attack: Entry(combat.attack, _PLAYER),
    do.Flee: Entry(combat.flee, _PLAYER),
    do.SwitchTrait: Entry(traits.switch, _PLAYER, "none"),
    do.PassTurn: Entry(party.pass_turn, _PLAYER, "none"),
}


def permit(game: Game, command: do.Command) -> Entry:
    """The command's entry, if its source may ask for it now."""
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


def check_of(game: Game, command: do.Command) -> tuple[do.Check, list[str]] | None:
    """The check that a command would roll, with its authored situations: for printing its odds."""
    match command:
        case do.Check():
            return command, []
        case do.Search():
            return search.check_for(game, command), []
        case do.Sneak():
            return stealth.sneak_check(game, command), []
        case do.Steal():
            return stealth.steal_check(game, command), []
        case do.Attack():
            return combat.attack_check(game, command), []
        case do.Flee():
            return combat.flee_check(game, command), []
        case do.Act() if (offered := actions.find(game, command.action)) and offered.action.check:
            check = actions.check_for(offered, command.actor)
            return (check, offered.action.check.situations) if check else None
    return None
