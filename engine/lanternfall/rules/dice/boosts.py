"""Which boosts somebody can pay for, and paying."""

from lanternfall.journey.records import Copy
from lanternfall.rules.dice import bonuses
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, uses
from lanternfall.rules.sheet import meters
from lanternfall.world.dice import Boost
from lanternfall.world.values import fixed, unfixed


def _token(game: Game, owner: str, boost: Boost) -> Copy | None:
    """The copy that pays. One that is hidden or unidentified cannot: the offer would give it away."""
    fit = [
        copy
        for copy in catalogue.find_copies(game, boost.item, [owner], "rule")
        if copy.concealment == "visible" and copy.identified and copy.uses != 0
    ]
    return next((copy for copy in fit if copy.equipped or not boost.while_equipped), None)


def _affordable(game: Game, owner: str, boost: Boost) -> bool:
    if boost.item:
        return _token(game, owner, boost) is not None
    meter = meters.reach(game, owner, boost.stat)
    return meter is not None and meter.value - fixed(boost.points) >= (meter.min or 0)


def available(game: Game, owner: str, rolled: bonuses.Ability) -> list[Boost]:
    dice = game.world.dice
    if not dice.boosts or dice.system == "none":
        return []
    return [
        boost
        for boost in game.world.boosts
        if game.allows(mature=boost.mature)
        and (not boost.skills or any(bonuses.helps(game, skill, rolled) for skill in boost.skills))
        and _affordable(game, owner, boost)
    ]


def cost(game: Game, owner: str, boost: Boost) -> str:
    """In words for the card. A hidden tracker's is left unsaid."""
    if token := boost.item and _token(game, owner, boost):
        price = "With" if not boost.used_up else "1 use of" if (token.uses or 0) > 1 else "Uses up"
        return f"{price} {catalogue.shown_name(game, token)}"
    stat = game.index.stats[boost.stat]
    return "" if stat.hidden else f"{unfixed(fixed(boost.points))} {stat.name}"


def spend(game: Game, owner: str, boost: Boost) -> None:
    """Using an item up runs When Empty, but not its After Use effects."""
    if boost.item:
        token = _token(game, owner, boost)
        if token and boost.used_up:
            uses.spend(game, token)
    elif meter := meters.reach(game, owner, boost.stat):
        meters.change(game, meter, -fixed(boost.points), because=boost.name)
