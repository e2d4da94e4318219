"""A conversation's replies, and a question that waits for its answer."""

from typing_extensions import TypedDict

from lanternfall.journey import commands as do
from lanternfall.rules.game import Game
from lanternfall.rules.people import actors
from lanternfall.rules.plot import actions, conversations
from lanternfall.views.player.choices import choice
from lanternfall.views.player.scene import action_choice, called
from lanternfall.views.player.shapes import Choice
from lanternfall.views.text.markdown import render


class QuestionView(TypedDict):
    label: str
    text: str
    """The author's question, to show wherever the last passage has not put it word for word."""
    html: str
    action: str
    """The key for an `act` command, which takes what is entered as its `answer`."""
    keys: list[list[str]]
    """A keypad's rows. They say what kind of answer it is, and never how long."""
    digits: bool
    """Whether those are all that the keypad has."""


class TalkView(TypedDict):
    speaker: str
    """Whom the conversation is with, if it is with anybody."""
    replying: bool
    """Whether the suggestions are replies, which can be typed by their numbers."""
    question: QuestionView | None
    leave: Choice


def reply_choices(game: Game) -> list[Choice]:
    within = actions.within_reach(game) if game.now.conversation else ()
    listed = (one for one in within if one.placed.home == "reply" and one.available and one.action.suggested)
    return [action_choice(game, one) for one in listed]


def openings(game: Game) -> list[Choice]:
    """A button for each person here to whom there is something new to say."""
    return [
        choice(game, f"Talk to {called(game, actor)}", do.Talk(to=actor.id))
        for actor in (actors.present(game) if game.index.has_replies else ())
        if actor.id != game.now.speaker
        and actor.beaten != "senseless"
        and has_new_replies(game, f"talk/{actor.entity}")
    ]


def has_new_replies(game: Game, key: str) -> bool:
    return any(
        one.action.suggested and not game.state.marked("done", one.key) and conversations.is_open(game, one)
        for one in game.index.actions.get(("reply", key), ())
    )


def talk_view(game: Game) -> TalkView | None:
    asking, replying = actions.awaiting_answer(game), bool(reply_choices(game))
    if game.now.ending or not (asking or replying):
        return None
    return {
        "speaker": actors.who(game, game.now.speaker).name if game.now.speaker else "",
        "replying": replying,
        "question": _question(game, asking) if asking else None,
        "leave": choice(game, "End the conversation" if replying else "Leave it for now", do.BreakOff()),
    }


def _question(game: Game, asking: actions.Offered) -> QuestionView:
    from lanternfall.views.player import keypad

    text = game.read(asking.action.question)
    prose = (text, game.here.description, game.world.title)
    keys = keypad.keys_for(asking.answers, " ".join(prose))
    return {
        "label": asking.label,
        "text": text,
        "html": render(text),
        "action": asking.key,
        "keys": keys,
        "digits": keys == keypad.DIGITS,
    }
