"""Which copies give light."""

from lanternfall.journey.records import Copy
from lanternfall.rules.game import Game
from lanternfall.rules.items import nesting
from lanternfall.rules.people import actors
from lanternfall.world.items import BURNT_OUT, LIT, UNLIT, Item
from lanternfall.world.names import fold
from lanternfall.world.values import span


def shines_in(item: Item, state: str) -> bool:
    """A light that can be put out shines only while lit. Any other does until it is said not to."""
    if fold(item.state) in (LIT, UNLIT):
        return item.light and fold(state) == LIT
    return item.light and fold(state) not in (UNLIT, BURNT_OUT)


def shines(game: Game, copy: Copy) -> bool:
    return copy.item in game.authored.lights and shines_in(game.authored.items[copy.item], copy.state)


def flame(game: Game, copy: Copy) -> str:
    """Lit or unlit, for a light that can be changed from the one to the other."""
    return state if copy.item in game.authored.lights and (state := fold(copy.state)) in (LIT, UNLIT) else ""


def minutes_left(game: Game, copy: Copy) -> int | None:
    if copy.item not in game.authored.burning_lights:
        return None
    return max(0, game.authored.items[copy.item].burns - copy.burnt)


def in_words(game: Game, copy: Copy) -> str:
    """A light's State and the time that it has left, as in "lit, 20 minutes left"."""
    if copy.item not in game.authored.lights:
        return ""
    left = minutes_left(game, copy) if copy.identified else None
    return ", ".join(filter(None, (copy.state, f"{span(left)} left" if left else "")))


def light_the_scene(game: Game) -> bool:
    """Whether a light shines here that is neither hidden nor shut away, whoever has it."""
    holders = [*game.now.party, game.now.location, *(one.id for one in actors.present(game))]
    return any(
        copy.concealment == "visible" and shines(game, copy) for copy in nesting.at_hand(game, holders)
    )
