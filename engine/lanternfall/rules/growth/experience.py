"""What made quests and foes are worth, in a world whose levels are open to the story."""

from collections import Counter
from collections.abc import Sequence

from lanternfall.journey.records import WORLD
from lanternfall.journey.reports import Deed
from lanternfall.rules.events import StatChanged
from lanternfall.rules.game import Game
from lanternfall.rules.sheet import meters
from lanternfall.world.sheet import Stat

FIFTHS = {"weak": 1, "ordinary": 2, "tough": 3, "deadly": 5, "quest": 4}
"""Of the most that the story may give in a turn."""


def _stat(game: Game) -> Stat | None:
    levelled = (one for one in game.world.stats if one.levels and one.open_to_story)
    return next((one for one in levelled if not meters.locked(one, 1)), None)


def won_in_a_fight(game: Game, done: Sequence[Deed]) -> Counter[tuple[str, str, str]]:
    """What made foes have paid in step 2, by owner, stat and facet. The story has that much less to give."""
    won: Counter[tuple[str, str, str]] = Counter()
    since = game.now.minutes - sum(deed.amount for deed in done if deed.verb == "wait")
    beaten = (one.beaten_at for one in game.state.actors.of(game.now.location))
    if (stat := _stat(game)) and any(at is not None and at >= since for at in beaten):
        for deed in done:
            if (deed.verb, deed.thing) == ("adjust", f"{stat.id}/value") and deed.amount > 0:
                cap = meters.story_cap(game, stat, meters.own(game, deed.taker, stat.id))
                won[deed.taker, stat.id, "value"] = min(cap, won[deed.taker, stat.id, "value"] + deed.amount)
    return won


def pay(game: Game, deed: str, earlier: Counter[tuple[str, str, str]] | None = None) -> None:
    """To each of the party, and no further than the turn's cap. `earlier` is what `won_in_a_fight` gave."""
    stat = _stat(game)
    for owner in (*game.now.party, WORLD):
        if stat and (meter := meters.own(game, owner, stat.id)):
            cap, step = meters.story_cap(game, stat, meter), game.index.stat_steps[stat.id]
            changes = (one for one in game.events if isinstance(one, StatChanged) and one.facet == "value")
            had = sum(one.amount for one in changes if (one.who.id, one.stat) == (owner, stat.id))
            had += earlier[owner, stat.id, "value"] if earlier else 0
            meters.change(
                game, meter, max(0, min(max(step, cap * FIFTHS[deed] // 5 // step * step), cap - had))
            )
