"""Words for refusals."""

from lanternfall.journey.commands import Reason
from lanternfall.journey.reports import Report
from lanternfall.rules import events as ev
from lanternfall.rules.game import Game
from lanternfall.rules.people import actors
from lanternfall.rules.refusals import Refused
from lanternfall.views.wording import containers, fighting, growth, plans, scenes, sheet, talk, things
from lanternfall.views.wording.counting import referred_to
from lanternfall.views.wording.grammar import be, sentence, the
from lanternfall.views.wording.naming import spoken_name
from lanternfall.views.wording.requirements import requirement
from lanternfall.views.wording.voice import Worder

# {thing} and {other} are the refusal's names, and {the} is the thing with its article.
_REASONS: dict[Reason, str] = {
    "journey_over": "This journey has reached its end",
    "not_permitted": "That is not something you can simply decide",
    "ambiguous": "More than one thing here could be called {thing}",
    "refused_this_turn": "That was refused this turn",
    "beyond_the_story": "The storyteller has no say over {matter}",
    "over_the_cap": "That is more than the storyteller may hand out in one turn",
    **things.REASONS,
    **containers.REASONS,
    **scenes.REASONS,
    **sheet.REASONS,
    **fighting.REASONS,
    **plans.REASONS,
    **growth.REASONS,
    **talk.REASONS,
}
_OPEN: tuple[Reason, ...] = (
    "not_trading",
    "not_for_sale",
    "no_price",
    "not_usable",
    "belongs_to_someone",
    "no_lid",
    "not_a_light",
    "holds_nothing",
)
"""What the engine could not do alone, but a narrator may play out."""
_WORTH_LOGGING: tuple[Reason, ...] = (
    "requirement_unmet",
    "slot_missing",
    "cannot_afford",
    "no_change",
    "no_bid",
    "purse_full",
)


_GIVES_NOTHING_AWAY: tuple[Reason, ...] = (
    "refused_this_turn", "beyond_the_story", "over_the_cap", "journey_over", "inventory_off", "no_money_here",
    "no_such_stat", "in_a_fight", "locked", "will_not_come", "needed_here", "party_full", "senseless",
    "no_such_quest", "too_many_quests", "closed_to_growth", "shut_in", "turn_full", "journey_full",
    "too_many_foes", "shut", "locked_shut", "fixed", "shop_shut",
)  # fmt: skip


def _named(game: Game, refusal: Refused) -> str:
    name = spoken_name(game, refusal.thing)
    return "" if name == "it" else name


def _somebody(game: Game, name: str) -> str:
    here = (actors.who(game, one.id) for one in actors.present(game))
    return next((referred_to(who) for who in here if who.name == name), name or "somebody")


def reason(game: Game, refusal: Refused) -> str:
    named = _named(game, refusal)
    thing = named or "such thing"
    line = _REASONS[refusal.reason].format(
        thing=thing.removeprefix("the "),
        the="that" if thing == "such thing" else the(thing),
        other=refusal.other,
        the_other=the(refusal.other),
        be=be(thing),
        somebody=_somebody(game, named),
        obstacle=named or "that here",
        matter=refusal.other or "that",
        roll=f"a roll of {refusal.other}" if refusal.other else "a roll",
        payer=refusal.other or "You",
        wearer=f"{refusal.other} has" if refusal.other else "You have",
        trader=f"{refusal.other} is not" if refusal.other else "Nobody here is",
        needs=requirement(game, refusal.condition) if refusal.condition else "",
    )
    return sentence(line)


def _declined(game: Game, event: ev.Declined) -> Report | None:
    refusal = event.refusal
    line = reason(game, refusal)
    if event.source == "rule":
        # Its names are the author's, not the player's, so only refusals that use shown names are told.
        return Report(kind="", log=line) if refusal.reason in _WORTH_LOGGING and event.who.seen else None
    if event.source == "story":
        return _recorded_in_vain(game, refusal, line, seen=event.who.seen)
    if refusal.reason == "inventory_off":
        fact = "The rules settle nothing here. What comes of it is yours to tell."
    elif refusal.reason in _OPEN:
        fact = f"The rules settle nothing here ({line}) What comes of it is yours to tell."
    elif refusal.reason == "nothing_to_see":
        thing = _named(game, refusal) or "such thing"
        fact = f"There is no {thing} here to open, take or use. Do not make one appear."
    else:
        fact = f"REFUSED, so {event.who.name} does not manage it: {line} {refusal.text}".strip()
    log = line if refusal.reason in _WORTH_LOGGING else ""
    return Report(
        kind="", prose=refusal.text or line, paragraph=bool(refusal.text), fact=fact, log=log, tone="refused"
    )


def _recorded_in_vain(game: Game, refusal: Refused, line: str, *, seen: bool) -> Report:
    """The story may have named something that the player cannot see, so the player is told less."""
    named = f" ({name})" if (name := _named(game, refusal)) else ""
    fact = f"Something that the last passage described did not really happen{named}: {line}"
    shown = line if seen and refusal.reason in (*_WORTH_LOGGING, *_GIVES_NOTHING_AWAY) else ""
    is_name = bool(name) and shown.startswith(name) and not name.startswith("The ")
    why = shown[:-1] if is_name else shown[:1].lower() + shown[1:-1]
    return Report(
        kind="",
        chip=f"Not recorded: {why or 'a change that could not happen'}",
        tone="refused",
        log=f"Not recorded. {shown or 'The story told of a change that could not happen.'}",
        fact=fact if game.world.story_limits.tell_refusals else "",
    )


def left_out(count: int) -> list[Report]:
    """For entries of a record that never came to commands. Their words may be secret, so none is shown."""
    what = f"{'a change' if count == 1 else f'{count} changes'} that could not be used"
    log = f"Not recorded. The story told of {what}."
    return [Report(kind="LeftOut", chip=f"Not recorded: {what}", tone="refused", log=log)] if count else []


WORDERS: dict[type, Worder] = {ev.Declined: _declined}
