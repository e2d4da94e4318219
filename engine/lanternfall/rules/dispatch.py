"""The table of commands: what carries each out, who may ask for it, and what it costs."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from lanternfall.journey import commands as do
from lanternfall.rules.dice import checks
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, equipment, money, possessions, secrecy, trade, uses
from lanternfall.rules.people import actors, combat, party, spawning, stealth
from lanternfall.rules.places import passing_time, search, sight, travel
from lanternfall.rules.plot import actions, goals
from lanternfall.rules.refusals import Refused
from lanternfall.rules.sheet import meters, traits


class CommandRule(NamedTuple):
    run: Callable[[Game, Any], object]
    sources: tuple[do.Source, ...]
    time: Literal["none", "usual", "own"] = "usual"
    """What a player's doing it costs. Any time at all is also their go in a fight."""
    needs_inventory: bool = False


_PLAYER: tuple[do.Source, ...] = ("player",)
_STORY: tuple[do.Source, ...] = ("story",)
_BOTH: tuple[do.Source, ...] = ("player", "story")

# No command sets a flag, an objective or an ending, so neither the player nor the story can.
COMMANDS: dict[type, CommandRule] = {
    do.Attempt: CommandRule(stealth.attempt, _BOTH),
    do.Look: CommandRule(sight.look, _PLAYER, "none"),
    do.Hint: CommandRule(goals.hint, _PLAYER, "none"),
    do.Wait: CommandRule(passing_time.wait, _BOTH, "own"),
    do.Travel: CommandRule(travel.travel, _BOTH, "own"),
    do.Talk: CommandRule(actions.talk, _PLAYER),
    do.Act: CommandRule(actions.act, _PLAYER, "own"),
    do.Take: CommandRule(possessions.take, _BOTH, needs_inventory=True),
    do.Drop: CommandRule(possessions.drop, _BOTH, needs_inventory=True),
    do.Give: CommandRule(possessions.give, _BOTH, needs_inventory=True),
    do.Equip: CommandRule(equipment.equip, _BOTH, needs_inventory=True),
    do.Unequip: CommandRule(equipment.unequip, _BOTH, needs_inventory=True),
    do.Use: CommandRule(uses.use, _BOTH, needs_inventory=True),
    do.Buy: CommandRule(trade.buy, _BOTH, needs_inventory=True),
    do.Sell: CommandRule(trade.sell, _BOTH, needs_inventory=True),
    do.Pay: CommandRule(money.pay, _BOTH, needs_inventory=True),
    do.Transfer: CommandRule(possessions.transfer, _STORY, needs_inventory=True),
    do.SetState: CommandRule(uses.set_state, _STORY, needs_inventory=True),
    do.Reveal: CommandRule(secrecy.reveal, _STORY),
    do.Adjust: CommandRule(meters.adjust, _STORY),
    do.Arrive: CommandRule(spawning.arrive, _STORY),
    do.Depart: CommandRule(spawning.depart, _STORY),
    do.Check: CommandRule(checks.check, _PLAYER),
    do.Search: CommandRule(search.search, _PLAYER),
    do.Sneak: CommandRule(stealth.sneak, _PLAYER),
    do.Steal: CommandRule(stealth.steal, _PLAYER, needs_inventory=True),
    do.Attack: CommandRule(combat.attack, _PLAYER),
    do.Flee: CommandRule(combat.flee, _PLAYER),
    do.SwitchTrait: CommandRule(traits.switch, _PLAYER, "none"),
    do.PassTurn: CommandRule(party.pass_turn, _PLAYER, "none"),
}


def permit(game: Game, command: do.Command) -> CommandRule:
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
