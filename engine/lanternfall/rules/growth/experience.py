"""What made quests and foes are worth, in a world whose levels are open to the story."""

from lanternfall.journey.records import WORLD
from lanternfall.rules.events import StatChanged
from lanternfall.rules.game import Game
from lanternfall.rules.sheet import meters

FIFTHS = {"weak": 1, "ordinary": 2, "tough": 3, "deadly": 5, "quest": 4}
"""Of the most that the story may give in a turn."""


def pay(game: Game, deed: str) -> None:
    """To each of the party, and no further than the turn's cap."""
    levelled = (one for one in game.world.stats if one.levels and one.open_to_story)
    stat = next((one for one in levelled if not meters.locked(one, 1)), None)
    for owner in (*game.now.party, WORLD):
        if stat and (meter := meters.own(game, owner, stat.id)):
            cap, step = meters.story_cap(game, stat, meter), game.index.stat_steps[stat.id]
            changes = (one for one in game.events if isinstance(one, StatChanged) and one.facet == "value")
            had = sum(one.amount for one in changes if (one.who.id, one.stat) == (owner, stat.id))
            meters.change(
                game, meter, max(0, min(max(step, cap * FIFTHS[deed] // 5 // step * step), cap - had))
            )
