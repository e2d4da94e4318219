"""Words for plans, and for the steps of a line that were left undone."""

from lanternfall.journey import commands as do
from lanternfall.journey.commands import Reason
from lanternfall.journey.reports import Report
from lanternfall.rules import events as ev
from lanternfall.rules.game import Game
from lanternfall.rules.growth.places import is_open_ended
from lanternfall.rules.plot import actions
from lanternfall.views.wording.counting import referred_to
from lanternfall.views.wording.grammar import capital, sentence, the
from lanternfall.views.wording.naming import spoken_name
from lanternfall.views.wording.scenes import passage
from lanternfall.views.wording.voice import Worder, player_voice, tell

_ONLY_SWAYED = (
    " They go along with it as far as words and small favours go. No lock opens for it, and they hand over"
    " nothing that matters."
)
_OTHER_MEANS = (
    "Had it been done another way, it would read as follows. Keep whatever that reveals or settles, but not"
    " its means:"
)


def _planned(game: Game, event: ev.Planned) -> Report:
    voice, means = player_voice(game), f" ({event.means})" if event.means else ""
    if event.worked:
        fact = f"The plan {event.purpose}{means} WORKS. Tell it by the player's own means."
        fact += _ONLY_SWAYED * (event.aim == "sway" and not is_open_ended(game))
        prose = f"{voice.does(event.who, 'try')} {event.purpose}, and it works"
    else:
        fact = f"The plan {event.purpose}{means} FAILS. Tell how the player's own means go wrong."
        prose = f"{voice.does(event.who, 'try')} {event.purpose}, but it does not come off"
    return Report(kind="", prose=sentence(prose), fact=fact)


def _stood_in(_game: Game, event: ev.StoodIn) -> Report | None:
    kept = f"{_OTHER_MEANS} {event.text}"
    direction = f"Direction for you alone: {event.direction}"
    fact = " ".join(part for part, wanted in ((kept, event.text), (direction, event.direction)) if wanted)
    return passage(event.text if event.shown else "", fact)


def _haggled(game: Game, event: ev.Haggled) -> Report | None:
    deal = f"agree to {'sell' if event.buying else 'buy'} {the(event.item)} for {event.price}"
    report = tell(
        game, lambda voice: voice.does(event.who, deal), chip=f"{event.item}: {event.price}", tone="good"
    )
    return report and report.model_copy(update={"fact": f"{report.fact} That only sets the price."})


def _subdued(game: Game, event: ev.Subdued) -> Report | None:
    verb, chip = {
        "hindered": ("are held up", "held up"),
        "calmed": ("calm down", "calmed"),
        "held_up": ("lose a chance to strike", ""),
    }[event.how]
    return tell(
        game,
        lambda voice: voice.does(event.who, verb),
        chip=chip and f"{event.who.name}: {chip}",
        tone="good",
    )


def _regard(game: Game, event: ev.RegardChanged) -> Report | None:
    way = "better" if event.amount > 0 else "less"
    return tell(
        game,
        lambda voice: voice.does(event.who, f"think {way} of {'the party' if voice.narrator else 'you'}"),
        seen=event.who.seen,
        known=event.who.known,
        aloud=False,
        chip=f"{capital(referred_to(event.who))} thinks {way} of you",
        tone="good" if event.amount > 0 else "bad",
    )


def _step(game: Game, command: do.Command) -> str:
    match command:
        case do.Check() | do.Hint():
            return ""
        case do.Act():
            offered = actions.find(game, command.action)
            return offered.label if offered else "what was to follow"
        case do.Travel():
            return f"go to {spoken_name(game, command.to)}"
        case do.Talk(to=who) if who:
            return f"talk to {spoken_name(game, who)}"
        case do.Plan():
            return command.means or "the plan that was to follow"
    names = (getattr(command, field, "") for field in ("item", "target", "to"))
    return f"{command.do.replace('_', ' ')} {spoken_name(game, next(filter(None, names), ''))}".strip()


def _skipped(game: Game, event: ev.Skipped) -> Report | None:
    """Steps beyond a move are told of once, and unnamed."""
    unnamed = [one for one in game.events if isinstance(one, ev.Skipped) and one.command is None]
    step = _step(game, event.command) if event.command else "what was to follow" * (event is unnamed[0])
    if not step:
        return None
    stays = f" The party is still at {game.here.name}." * (
        event.command is None or isinstance(event.command, do.Travel)
    )
    fact = f"NOT DONE, so do not tell of it as done: {step}.{stays}"
    return Report(
        kind="", fact=fact, chip=f"Not done: {step}" if event.command else "", log=f"Not done: {step}."
    )


WORDERS: dict[type, Worder] = {
    ev.Planned: _planned,
    ev.StoodIn: _stood_in,
    ev.Haggled: _haggled,
    ev.Subdued: _subdued,
    ev.RegardChanged: _regard,
    ev.Skipped: _skipped,
}

REASONS: dict[Reason, str] = {
    "no_plan": "No plan of your own will get round {obstacle}",
    "as_written": "There is no other way to do that. You could simply choose “{thing}”",
    "no_better_price": "{other} will not change the price of {the} in your favour",
    "for_a_roll": "{the} is spent on {roll}, so try something that calls for one",
}
