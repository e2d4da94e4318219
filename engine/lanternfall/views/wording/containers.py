"""Words for containers, lights and darkness."""

from collections.abc import Sequence

from lanternfall.journey.commands import Reason
from lanternfall.journey.reports import Report
from lanternfall.rules import events as ev
from lanternfall.rules.game import Game
from lanternfall.views.wording.grammar import be, listing, sentence, span_in_words, the
from lanternfall.views.wording.voice import Voice, Worder, player_voice, retold, tell


def contents_in_words(voice: Voice, contents: Sequence[ev.Contents]) -> str:
    """ "In the chest is a ring. There is nothing on the tray."."""

    def one(box: ev.Contents) -> str:
        if not box.things:
            return f"there is nothing {box.holds} {the(box.name)}"
        verb = be(*box.things[0]) if len(box.things) == 1 else "are"
        return f"{box.holds} {the(box.name)} {verb} {listing([voice.some(*thing) for thing in box.things])}"

    spent = [f"{the(name)} {be(name)} burnt out" for box in contents for name in box.burnt_out]
    return " ".join(map(sentence, (*map(one, contents), *spent)))


def _handled(game: Game, event: ev.Handled) -> Report | None:
    def words(voice: Voice) -> str:
        key = f" with {voice.thing(event.key)}" if event.key else ""
        deed = f"{voice.does(event.who, event.how)} {voice.thing(event.face)}{key}"
        return f"{deed}. {contents_in_words(voice, event.contents)}".strip()

    at = game.events.index(event)
    is_last = not any(isinstance(one, ev.Handled) and one.copy == event.copy for one in game.events[at + 1 :])
    state = "unlocked" if event.how == "unlock" else event.state
    report = tell(game, words, chip=f"{event.face.shown}: {state}" if is_last else "")
    before = game.events[at - 1] if at else None
    if isinstance(before, ev.Handled) and before.copy == event.copy and event.how == "open":
        inside = contents_in_words(player_voice(game), event.contents)
        return retold(report, f"{'it opens' if be(event.face.shown) == 'is' else 'they open'}. {inside}")
    return report


def _burned_down(game: Game, event: ev.BurnedDown) -> Report | None:
    name, left = event.face.shown, event.minutes_left
    has = "has" if be(name) == "is" else "have"
    how = f"{be(name)} burning low, with about {span_in_words(left)} left" if left else f"{has} burnt out"
    return tell(
        game,
        lambda voice: f"{voice.thing(event.face)} {how}",
        seen=bool(name) and event.who.seen,
        known=event.face.concealment != "undiscovered" and event.who.known,
        chip=f"{name}: {'burning low' if left else 'burnt out'}",
        tone="bad",
    )


WORDERS: dict[type, Worder] = {ev.Handled: _handled, ev.BurnedDown: _burned_down}

REASONS: dict[Reason, str] = {
    "fixed": "{the} {be} not going anywhere",
    "holds_nothing": "There is no good place for anything in or on {the}",
    "shut": "{the} {be} closed",
    "locked_shut": "{the} {be} locked",
    "no_lid": "There is no way to open or close {the}",
    "no_lock": "There is no lock on {the} that a key would turn",
    "no_key": "You have nothing that fits the lock of {the}",
    "wrong_key": "You try {the_other} in the lock of {the}, but it is no use",
    "already_so": "{the} {be} {other} already",
    "inside_itself": "You cannot put {the} inside itself, or inside anything that it holds",
    "too_deep": "That would be too many things one inside another",
    "sold_locked": "Nobody will buy {the} while it is locked",
    "too_dark": "It is too dark for that",
    "not_a_light": "You can get no light out of {the}",
    "always_lit": "There is no way to put out {the}",
    "burnt_out": "{the} {be} burnt out",
}
