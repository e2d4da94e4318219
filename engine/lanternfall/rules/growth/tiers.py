"""A made foe's numbers, from its tier and the party that it meets."""

from dataclasses import replace
from typing import NamedTuple

from lanternfall.journey.records import Actor, Tier
from lanternfall.rules.dice import checks
from lanternfall.rules.game import Game
from lanternfall.rules.growth import making
from lanternfall.rules.sheet import meters


class PartyStrength(NamedTuple):
    fighters: int
    """Companions count."""
    blow: int
    """Twice what a player character's hit does on average."""
    health: int
    defence: int
    """What a foe must roll to hit one."""


class _Numbers(NamedTuple):
    half_blows: int
    """How many halves of a blow it takes from a party of one. Each further fighter adds half as much."""
    edge: int
    """On 2d6, for its attacks beside an even fight."""
    twelfths: int
    """Its worst blow, as a share of a player character's health."""


_TIERS = {
    "weak": _Numbers(2, -1, 2),
    "ordinary": _Numbers(4, 0, 4),
    "tough": _Numbers(6, 1, 6),
    "deadly": _Numbers(9, 2, 8),
}
_MOST = 100


def arm(game: Game, foe: Actor, tier: Tier, party: PartyStrength) -> None:
    """Give a made person numbers, and full health."""
    made, numbers = making.addition(game, "person", foe.entity), _TIERS[tier]
    if made is None:
        return
    stat = game.index.stats.get(game.world.combat.health)
    usual = checks.rung(game, game.world.combat.defence).target
    step = 2 if game.world.dice.system == "d20" else 1
    health = int(stat.min or 0 if stat else 0) + max(
        1, party.blow * numbers.half_blows * (party.fighters + 1) // 8
    )
    attack = party.defence - usual + numbers.edge * step
    defence = max(1, usual - 2 * step * (tier == "weak"))
    sides = max(1, min(_MOST, party.health * numbers.twelfths // 12))
    game.state.additions.put(replace(made, tier=tier, fighting=(health, attack, defence, sides)))
    if stat and game.allows(mature=stat.mature):
        meters.start(game, foe.id, stat, game.index.entities[foe.entity].stats[0])
