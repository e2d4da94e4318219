"""What is news to the party, and so worth stopping a trip for."""

from zlib import crc32

from lanternfall.rules import events as ev
from lanternfall.rules.game import Game

_ROUTINE = (
    ev.Left, ev.Arrived, ev.TimePassed, ev.WeatherChanged, ev.StatChanged, ev.TraitChanged, ev.EffectSkipped,
    ev.ScriptFailed, ev.Thrown,
)  # fmt: skip


def hear(game: Game, speaker: str, words: str) -> bool:
    """Note what somebody, or some place, has told the party. True if it has been told so before."""
    subject = format(crc32(f"{speaker}/{words}".encode(errors="replace")), "x")
    if game.state.marked("heard", subject):
        return True
    game.state.mark("heard", subject)
    return False


def take_in(game: Game, events: list[ev.Event]) -> bool:
    """Note what has happened since the party arrived, and say whether any of it is news."""
    news = [event for event in events if _is_news(game, event)]
    return bool(news)


def _is_news(game: Game, event: ev.Event) -> bool:
    """What the player cannot see is none: a stop would give it away."""
    if isinstance(event, ev.Told):
        return not hear(game, game.now.location, event.text + event.direction)
    if isinstance(event, ev.Met) and event.again:
        return False
    parts = vars(event).values()
    sides = [part for part in parts if isinstance(part, ev.Who)]
    hidden = any(isinstance(part, ev.Face) and not part.shown for part in parts)
    return not isinstance(event, _ROUTINE) and not hidden and (not sides or any(one.seen for one in sides))
