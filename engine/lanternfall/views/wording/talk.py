"""Words for questions, answers and conversations."""

from lanternfall.journey.commands import Reason
from lanternfall.journey.reports import Report
from lanternfall.rules import events as ev
from lanternfall.rules.game import Game
from lanternfall.views.wording.voice import Voice, Worder, tell


def _asked(_game: Game, event: ev.Asked) -> Report | None:
    fact = f"{event.who.name} is about to try “{event.label}”, and must first answer. Nothing happens yet."
    fact += f" Put this to them word for word: {event.question}" if event.question else " Ask for it."
    return Report(kind="", prose=event.question or "What is your answer?", paragraph=True, fact=fact)


def _answered(_game: Game, event: ev.Answered) -> Report | None:
    fact = f"{event.who.name} gives the right answer. You are not told it, so do not say what it was."
    return Report(
        kind="", chip="Right answer", tone="good", log=f"{event.label} (the right answer)", fact=fact
    )


def _misanswered(_game: Game, event: ev.Misanswered) -> Report | None:
    return Report(
        kind="",
        chip="Wrong answer",
        tone="bad",
        log=f"{event.label} (a wrong answer)",
        prose="That is not the answer." if event.wordless else "",
        fact=f"{event.who.name} gives a WRONG answer for “{event.label}”, and does not manage it.",
    )


def _broke_off(game: Game, event: ev.BrokeOff) -> Report | None:
    def words(voice: Voice) -> str:
        if event.speaker:
            return f"{voice.does(event.who, 'end')} the conversation with {voice.name(event.speaker)}"
        return f"{voice.does(event.who, 'leave')} it for now"

    return tell(game, words)


WORDERS: dict[type, Worder] = {
    ev.Asked: _asked,
    ev.Answered: _answered,
    ev.Misanswered: _misanswered,
    ev.BrokeOff: _broke_off,
}

REASONS: dict[Reason, str] = {"not_talking": "Nobody is waiting for you to reply"}
