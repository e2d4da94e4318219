"""Whom an action can be aimed at, and what it costs."""

from lanternfall.journey.records import Actor
from lanternfall.rules.game import Game
from lanternfall.rules.people import actors, combat
from lanternfall.rules.plot import conditions
from lanternfall.rules.refusals import Refused
from lanternfall.rules.sheet import meters
from lanternfall.world.plot import Action
from lanternfall.world.values import fixed, unfixed


def in_range(game: Game, action: Action) -> list[Actor]:
    """Those of the right kind in plain sight. A friend who is down can still be helped."""
    present = actors.present(game)
    if action.target == "foe":
        able = [one for one in present if combat.can_be_attacked(game, one)]
        return list({one.id: one for one in (*combat.foes(game), *able)}.values())
    others = [one for one in present if one.companion or action.target == "anyone"]
    return [*game.party, *others, *actors.fallen_companions(game)]


def fits(game: Game, action: Action, target: Actor) -> bool:
    with game.aiming(target.id):
        return conditions.holds(game, action.when)


def is_available(game: Game, action: Action) -> bool:
    """Whether its condition holds, for somebody if it is aimed."""
    near = in_range(game, action) if action.target else []
    return any(fits(game, action, one) for one in near) if near else conditions.holds(game, action.when)


def likely(game: Game, action: Action) -> list[Actor]:
    """Those who get a button, and among whom a player who names nobody must choose.

    Somebody peaceful is struck only by name.
    """
    near = (one for one in in_range(game, action) if action.target != "foe" or combat.hostile(one))
    return [one for one in near if fits(game, action, one)]


def chosen(game: Game, action: Action, name: str) -> Actor:
    """With no name, whoever it must be. Of several namesakes, the first whom it can be done to."""
    near = in_range(game, action)
    if not name:
        meant = likely(game, action)
        names = list(dict.fromkeys(actors.name_of(game, one) for one in meant))
        if len(names) != 1:
            raise Refused("which_target", other=" or ".join(names)) if names else Refused("no_target")
        return meant[0]
    named = [one for one in near if name in (one.id, one.entity, actors.name_of(game, one))]
    named = named or [actors.need_actor(game, name, "player")]
    if named[0] not in near:
        bystander = action.target == "foe" and not actors.is_player(named[0])
        raise Refused("peaceful" if bystander else "wrong_target", other=actors.name_of(game, named[0]))
    return next((one for one in named if fits(game, action, one)), named[0])


def cost_in_words(game: Game, action: Action) -> str:
    """Such as "3 Mana". A hidden stat is left out."""
    stats = ((row, game.index.stats[row.stat]) for row in action.cost)
    return ", ".join(f"{unfixed(fixed(row.amount))} {stat.name}" for row, stat in stats if not stat.hidden)


def shortfall(game: Game, action: Action, actor: str) -> Refused | None:
    """A cost cannot take a stat below its minimum or, if it has none, below zero."""
    owed: dict[str, int] = {}
    for row in action.cost:
        stat, meter = game.index.stats[row.stat], meters.find(game, actor, row.stat)
        owed[row.stat] = owed.get(row.stat, 0) + fixed(row.amount)
        spare = max(0, meter.value - (meter.min or 0)) if meter else 0
        if spare < owed[row.stat]:
            if stat.hidden:
                return Refused("not_available")
            return Refused(
                "too_costly", other=f"{unfixed(owed[row.stat])} {stat.name}, and you have {unfixed(spare)}"
            )
    return None


def pay(game: Game, action: Action, actor: str) -> None:
    for row in action.cost:
        if meter := meters.find(game, actor, row.stat):
            meters.change(game, meter, -fixed(row.amount))
