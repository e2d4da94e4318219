"""Words for what the story adds, for companions, and for the player's corrections."""

from lanternfall.journey.commands import Reason
from lanternfall.journey.reports import Report
from lanternfall.rules import events as ev
from lanternfall.rules.game import Game
from lanternfall.views.wording.counting import referred_to
from lanternfall.views.wording.grammar import capital
from lanternfall.views.wording.voice import Voice, Worder, tell
from lanternfall.world.names import mid_sentence

_ORDERS = {
    "follow": ("agree to come along", "fall in behind {us}"),
    "wait": ("agree to wait here", "settle down to wait"),
    "hold_back": ("agree to stay out of fights", "hang back, and will stay out of fights"),
    "attack": ("agree to fight beside {us}", "make ready to fight beside {us}"),
}
"""How a person takes each order, and how a creature does."""
_OBEYING = {"follow": "following", "wait": "waiting here", "hold_back": "holding back", "attack": "fighting"}


def _us(voice: Voice) -> str:
    return "the party" if voice.narrator else "you"


def _added(game: Game, event: ev.Added) -> Report | None:
    """A person is told of as they arrive, and a quest as it opens."""
    if event.kind == "fact" and not event.new:
        return Report(kind="", chip=f"Learned more: {event.name}", log=f"Learned more of {event.name}.")
    if event.kind == "fact":
        page = next(one for one in game.state.additions.group("fact") if one.name == event.name)
        return Report(kind="", chip=event.name, page=f"entry/{page.subject}", log=f"Learned of {event.name}.")
    if event.kind == "name":
        return Report(kind="", chip=f"Named: {event.name}", log=f"Learned a name: {event.name}.")
    if event.kind == "short cut":
        return Report(kind="", chip=f"Short cut: {event.name}", log=f"Found a short cut to {event.name}.")
    if event.kind != "place":
        return None
    reached = any(isinstance(one, ev.Arrived) and one.survey.name == event.name for one in game.events)
    heard = not reached and event.name != game.here.name
    return Report(
        kind="",
        chip=f"{'Heard of' if heard else 'New place'}: {event.name}",
        log=f"Heard of {mid_sentence(event.name)}." if heard else "",
    )


def _instructed(game: Game, event: ev.Instructed) -> Report | None:
    def words(voice: Voice) -> str:
        if event.target.id:
            return voice.does(event.who, f"turn on {voice.name(event.target)}")
        return voice.does(event.who, _ORDERS[event.order][event.who.kind == "creature"].format(us=_us(voice)))

    chip = f"{capital(event.who.name)}: {_OBEYING.get(event.order)}"
    return None if event.order == "leave" else tell(game, words, chip=chip)


def _beaten(game: Game, event: ev.Beaten) -> Report | None:
    verb, chip = {
        "yielded": ("give up the fight", "yields"),
        "senseless": ("are knocked senseless", "senseless"),
        "down": ("are down", "down"),
    }[event.how]
    who = event.who
    report = tell(
        game,
        lambda voice: voice.does(who, verb),
        chip=f"{capital(who.name)}: {chip}",
        tone="bad" if event.how == "down" else "good",
    )
    return report and report.model_copy(update={"fact": f"{report.fact} They are alive, and still here."})


def _corrected(_game: Game, event: ev.Corrected) -> Report:
    name, now = event.name, event.now
    line, chip = {
        "rename": (f"{name} is now called {now}.", f"Renamed: {now}"),
        "edit": (f"{name} is described anew.", f"Edited: {name}"),
        "merge": (f"{name} and {now} are one and the same.", f"Merged: {name} into {now}"),
        "delete": (f"{name} is no longer part of the story.", f"Deleted: {name}"),
        "amend": (f"The count of {name} is now {now}.", ""),
    }[event.change]
    line = capital(line)
    fact = f"{line} {now}" if event.change == "edit" else line
    return Report(kind="", prose=line, chip=chip, log=f"Corrected: {line}", fact=fact)


WORDERS: dict[type, Worder] = {
    ev.Added: _added,
    ev.Joined: lambda game, it: tell(
        game,
        lambda voice: voice.does(it.who, f"join {_us(voice)}"),
        chip=f"{capital(referred_to(it.who))} joins you",
        tone="good",
    ),
    ev.Parted: lambda game, it: tell(
        game,
        lambda voice: voice.does(it.who._replace(seen=True, known=True), f"part company with {_us(voice)}"),
        chip=f"{capital(referred_to(it.who))} leaves you",
    ),
    ev.Instructed: _instructed,
    ev.Beaten: _beaten,
    ev.Stocked: lambda game, it: tell(
        game,
        lambda voice: voice.does(it.who, f"offer {voice.some(it.item)} for {it.price}"),
        chip=f"For sale: {it.item}, {it.price}",
    ),
    ev.Corrected: _corrected,
}

REASONS: dict[Reason, str] = {
    "not_a_companion": "{somebody} is not travelling with you, and takes no orders",
    "already_joined": "{somebody} is with you already",
    "will_not_come": "{somebody} will not come with you",
    "needed_here": "{somebody} has business that cannot be left, and will not come",
    "party_full": "You can have {other} companions at most",
    "away_from_post": "For that, {somebody} would have to be back at {other}",
    "senseless": "{somebody} lies senseless",
    "no_such_quest": "There is no such quest in the journal",
    "too_many_quests": "The journal has room for {other} open quests. Finish one, or give one up",
    "nothing_owed": "Nobody owes you a reward",
    "closed_to_growth": "The author has closed this {other}, so the story adds nothing like that to it",
    "shut_in": "Every way out of here is locked",
    "name_taken": "That name is already taken in this world",
    "turn_full": "The story may add {other} at most in one turn",
    "journey_full": "A journey has room for {other}. Delete or merge some to make room",
    "too_many_foes": "The story may set {other} foes at most on you at once",
    "no_corrections": "This world’s author does not allow corrections",
    "no_such_addition": "That is not something that the story has added",
    "cannot_merge": "{somebody} cannot be merged with that",
    "kept_by_the_plot": "{somebody} is part of the author’s plot, so that cannot be changed",
    "no_name": "That needs a name",
    "too_long": "That may have {other} characters at most",
}
