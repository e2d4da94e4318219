"""Step 1: typed text becomes commands.

This call is told only names that the player knows, or will on arriving, since refusals repeat its words.
"""

from dataclasses import replace
from functools import partial
from typing import Any

from lanternfall.journey.commands import Attempt
from lanternfall.providers.calls import Schema
from lanternfall.providers.failures import ProviderError
from lanternfall.providers.structured import Unreadable
from lanternfall.rules.growth.quests import owed
from lanternfall.rules.people.actors import name_of, present
from lanternfall.rules.places.sight import actor_description, place_description
from lanternfall.storytellers.builtin.parser_view import ParserView
from lanternfall.storytellers.model.actions import Menu, situations_numbered
from lanternfall.storytellers.model.budget import ending
from lanternfall.storytellers.model.chips import joined, numbered, quoted
from lanternfall.storytellers.model.fields import ReplyObject, shape_of
from lanternfall.storytellers.model.later_steps import Steps, read_line
from lanternfall.storytellers.model.referee import BAD_ANSWERS, Referee
from lanternfall.storytellers.model.replies import MOST_ACTIONS, interpreting_schema
from lanternfall.storytellers.roles import Intent, TurnContext
from lanternfall.tasks import Task
from lanternfall.views.model.briefs import RefereeView
from lanternfall.views.model.known import places_named
from lanternfall.views.model.narrator import narrator_view
from lanternfall.views.model.referee import referee_view
from lanternfall.views.player.nouns import Noun, NounKind

_TOO_MANY = f"The rest of what you meant to do was not done: a line has a limit of {MOST_ACTIONS} actions."
_RECENT_TOKENS = 110
_REWARDS = 3

_PLACE_LABELS: dict[NounKind, str] = {
    "here": "Location",
    "feature": "Features",
    "exit": "Ways out",
    "person": "Present",
    "member": "Party",
    "trait": "Traits",
}
_ITEM_LABELS: dict[NounKind, str] = {
    "currency": "Money",
    "ware": "On sale",
    "carried": "Others have",
    "lying": "Lying here",
    "held": "The player has",
}


def interpret(referee: Referee, context: TurnContext) -> Task[Intent]:
    menu = Menu(context, narrator_view(context.game), referee_view(context.game), typed=True)

    def read(reply: dict[str, Any]) -> tuple[Steps, list[str]]:
        root = ReplyObject(reply)
        steps, situations = _steps(menu, root), situations_numbered(root.rows("situations"), menu.known)
        if len(root.rows("actions")) > MOST_ACTIONS:
            context.notices.append(_TOO_MANY)
        return steps, situations

    steps, situations = yield from referee.ask("interpret", *_question(referee, context, menu), read)
    commands = yield from read_line(menu, steps, situations, partial(_ask_again, referee, context))
    if context.game.index.answers:
        from lanternfall.storytellers.builtin import guessing

        commands = guessing.supplied(ParserView(context.game), commands, context.input)
    return Intent(commands or [Attempt()])


def _steps(menu: Menu, reply: ReplyObject) -> Steps:
    steps = [ReplyObject(row) for row in reply.rows("actions", required=True)[:MOST_ACTIONS]]
    menu.commands(steps, None)  # What cannot be read is asked for again.
    return steps


def _ask_again(referee: Referee, context: TurnContext, there: Menu) -> Task[Steps]:
    """Ask what follows a move, with the names of the place that it leads to."""

    def read(reply: dict[str, Any]) -> Steps:
        try:
            return _steps(there, ReplyObject(reply))
        except Unreadable:
            return []

    chips, schema = _question(referee, context, there)
    game = there.game
    looks = (f"{name_of(game, one)}: {game.read(actor_description(game, one))}" for one in present(game))
    chips |= {
        "Location name": game.here.name,
        "Location": joined((game.read(place_description(game)), *looks), " "),
    }
    # It follows the turn's template, so that it is sent however a player has worded that.
    turn = "\n\n".join(referee.templates[name] for name in ("interpret.turn", "interpret.onward"))
    onward = replace(referee, templates={**referee.templates, "interpret.turn": turn})
    try:
        return (yield from onward.ask("interpret", chips, schema, read))
    except ProviderError as error:
        if error.cause not in BAD_ANSWERS:
            raise
        return []


def _question(referee: Referee, context: TurnContext, menu: Menu) -> tuple[dict[str, str], Schema]:
    view, known = menu.view, menu.known
    schema = interpreting_schema(menu)
    places = (*known.destinations, *places_named(menu.game, context.input))
    near = {noun.name for noun in menu.nouns if noun.kind == "exit"}
    chips = {
        "Shape": shape_of(schema),
        "Action rules": menu.rules(referee.templates),
        "Situation rules": referee.templates["actions.situations"] if menu.situational else "",
        "Names": _names(menu.nouns, _PLACE_LABELS, known),
        "Item names": _names(menu.nouns, _ITEM_LABELS, known) if view.inventory else "",
        "Destinations": joined(place for place in dict.fromkeys(places) if place not in near),
        "Rewards": joined(quest.name for quest in owed(menu.game)[-_REWARDS:]),
        "Actions": numbered(
            [
                _with_phrases(action.label, action.phrases)
                + " (risky)" * action.takes_plans
                + " (a reply: choose it for any words that mean the same)" * action.is_reply
                + " (takes an answer: choose it for any guess)" * action.has_answer
                + f" (who = {action.target})" * bool(action.target)
                for action in known.actions
            ]
        ),
        "Situations": numbered(known.situations) if menu.situational else "",
        "Recent story": quoted(ending(context.history[-1].text, _RECENT_TOKENS)) if context.history else "",
        "Action": quoted(context.input),
    }
    return chips, schema


def _names(nouns: list[Noun], labels: dict[NounKind, str], known: RefereeView) -> str:
    return "\n".join(
        f"{label}: {names}"
        for kind, label in labels.items()
        if (names := joined(dict.fromkeys(_listed(noun, known) for noun in nouns if noun.kind == kind)))
    )


def _listed(noun: Noun, known: RefereeView) -> str:
    marks = (
        noun.direction,
        f"×{noun.quantity}" if noun.quantity > 1 else "",
        "companion" if noun.companion else "",
        "trades" if noun.trades else "",
        "equipped" if noun.equipped else "",
        noun.lid,
        "in something that the player carries" if noun.packed else "",
        "locked" if noun.kind == "exit" and noun.name in known.locked else "",
        f"use it before a roll of {helps}"
        if noun.kind == "held" and (helps := known.boosting.get(noun.name))
        else "",
    )
    return f"{noun.name} ({joined(marks, ', ')})" if any(marks) else noun.name


def _with_phrases(label: str, phrases: list[str]) -> str:
    others = [phrase for phrase in phrases if phrase.casefold() not in label.casefold()][:3]
    return f"{label} (or: {joined(others)})" if others else label
