"""Step 1: typed text becomes commands.

This call is told only names that the player knows, since a refusal or a roll card repeats its words.
"""

from typing import Any

from lanternfall.journey.commands import Attempt
from lanternfall.storytellers.model.actions import Menu, situations_numbered
from lanternfall.storytellers.model.budget import ending
from lanternfall.storytellers.model.chips import joined, numbered, quoted
from lanternfall.storytellers.model.fields import WHOLE, ReplyObject, closed, list_of, shape_of
from lanternfall.storytellers.model.referee import Referee
from lanternfall.storytellers.roles import Intent, TurnContext
from lanternfall.tasks import Task
from lanternfall.views.model.briefs import RefereeView
from lanternfall.views.model.narrator import narrator_view
from lanternfall.views.model.referee import referee_view
from lanternfall.views.player.nouns import Noun, NounKind

_MOST_ACTIONS = 5
_TOO_MANY = f"The rest of what you meant to do was not done: a line has a limit of {_MOST_ACTIONS} actions."
_RECENT_TOKENS = 110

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
    view, known = narrator_view(context.game), referee_view(context.game)
    menu = Menu(context, view, known, typed=True)
    # Room for one more, or a model that is held to the schema could not show that there were more.
    properties = {"actions": list_of(closed(menu.properties()), _MOST_ACTIONS + 1)}
    schema = closed(properties | ({"situations": list_of(WHOLE, 8)} if menu.situational else {}))
    near = {noun.name for noun in menu.nouns if noun.kind == "exit"}
    chips = {
        "Shape": shape_of(schema),
        "Action rules": menu.rules(referee.templates),
        "Situation rules": referee.templates["actions.situations"] if menu.situational else "",
        "Names": _names(menu.nouns, _PLACE_LABELS, known),
        "Item names": _names(menu.nouns, _ITEM_LABELS, known) if view.inventory else "",
        "Destinations": joined(place for place in known.destinations if place not in near),
        "Actions": numbered(
            [
                _with_phrases(action.label, action.phrases) + " (risky)" * action.takes_plans
                for action in known.actions
            ]
        ),
        "Situations": numbered(known.situations) if menu.situational else "",
        "Recent story": quoted(ending(context.history[-1].text, _RECENT_TOKENS)) if context.history else "",
        "Action": quoted(context.input),
    }

    def read(reply: dict[str, Any]) -> Intent:
        root = ReplyObject(reply)
        rows = root.rows("actions", required=True)
        entries = [ReplyObject(row) for row in rows[:_MOST_ACTIONS]]
        commands = menu.commands(entries, situations_numbered(root.rows("situations"), known))
        if len(rows) > _MOST_ACTIONS:
            context.notices.append(_TOO_MANY)
        return Intent(commands or [Attempt()])

    return referee.ask("interpret", chips, schema, read)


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
        "equipped" if noun.equipped else "",
        "locked" if noun.kind == "exit" and noun.name in known.locked else "",
        f"use it before a roll of {helps}"
        if noun.kind == "held" and (helps := known.boosting.get(noun.name))
        else "",
    )
    return f"{noun.name} ({joined(marks, ', ')})" if any(marks) else noun.name


def _with_phrases(label: str, phrases: list[str]) -> str:
    others = [phrase for phrase in phrases if phrase.casefold() not in label.casefold()][:3]
    return f"{label} (or: {joined(others)})" if others else label
