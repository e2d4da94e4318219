"""Timed effects in force on whoever is acting, the soonest to end first."""

from lanternfall.journey.records import Grant
from lanternfall.rules.dice.bonuses import HIDDEN_ITEM
from lanternfall.rules.game import Game
from lanternfall.views.player.inventory.cards import change_words, shows_stat
from lanternfall.views.player.inventory.shapes import ItemLine, RunningEffect
from lanternfall.world.values import span


def running_effects(game: Game) -> list[RunningEffect]:
    """One dose's rows share an entry. An item keeps the name that it had when it was used."""
    timed = [grant for grant in game.state.grants.of(game.now.active) if grant.expires is not None]
    doses: dict[tuple[str, int], RunningEffect] = {}
    for grant in sorted(timed, key=lambda one: (one.expires, one.serial)):
        if change := _change(game, grant):
            left = (grant.expires or 0) - game.now.minutes
            name = grant.shown_as or (HIDDEN_ITEM if grant.origin else "For a while")
            dose: RunningEffect = {
                "name": name,
                "changes": [],
                "time_left": f"{span(left)} left",
                "percent_left": _percent_left(game, grant, left),
            }
            doses.setdefault((name, left), dose)["changes"].append(change)
    return list(doses.values())


def _change(game: Game, grant: Grant) -> ItemLine | None:
    """What it really did, which is nothing for an owner who lacks the stat or the trait."""
    if grant.trait:
        on = grant.trait in game.state.actors[grant.owner].traits
        return {"text": game.index.traits[grant.trait].name, "harmful": False, "force": "lit"} if on else None
    amount = grant.gain if grant.facet == "value" else grant.shift
    if not amount or not shows_stat(game, grant.stat):
        return None
    return {
        "text": change_words(game, grant.stat, grant.facet, amount),
        "harmful": amount < 0,
        "force": "lit",
    }


def _percent_left(game: Game, grant: Grant, left: int) -> int | None:
    item, target = game.index.items.get(grant.origin), (grant.stat, grant.trait, grant.facet)
    rows = [row for row in item.effects if (row.stat, row.trait, row.facet) == target] if item else []
    whole = max((row.duration or 0 for row in rows), default=0)
    return min(100, left * 100 // whole) if whole else None
