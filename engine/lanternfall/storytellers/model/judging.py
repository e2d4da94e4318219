"""Step 1's two rarer questions: where a search looks, and whether a soft gate opens.

The call that sees hiding places can give back nothing but one of their opaque ids.
"""

from typing import Any

from lanternfall.journey.commands import Command, Flee, Search, Travel
from lanternfall.providers.structured import Unreadable
from lanternfall.rules.game import Game
from lanternfall.rules.resolution import resolve
from lanternfall.storytellers.model.budget import ending
from lanternfall.storytellers.model.chips import joined, quoted, scene_chips
from lanternfall.storytellers.model.fields import TEXT, ReplyObject, closed
from lanternfall.storytellers.model.referee import Referee
from lanternfall.storytellers.roles import TurnContext
from lanternfall.tasks import Task
from lanternfall.views.model.briefs import HidingPlace
from lanternfall.views.model.narrator import narrator_view
from lanternfall.views.model.referee import hiding_places, soft_gates

_RECENT_TURNS = 4
_RECENT_TOKENS = 700


def judged(referee: Referee, context: TurnContext, before: list[Command], command: Command) -> Task[Command]:
    """Fill in the referee's part of a command that follows `before`, if it has one."""
    if isinstance(command, Search) and command.spot is None:
        return (yield from _search(referee, context, _after(context.game, before), command))
    if isinstance(command, Travel) and not command.barred:
        return (yield from _travel(referee, context, _after(context.game, before), command))
    return command


def _after(game: Game, commands: list[Command]) -> Game:
    """Play ahead, for "go to the mill and search the loft" is judged at the mill."""
    if not any(isinstance(command, Travel | Flee) for command in commands):
        return game
    ahead = game.fork()
    resolve(ahead, commands, stop=False)
    return ahead


def _spot(place: HidingPlace) -> str:
    clue = f" (its clue, which counts as the same place: {joined([place.clue])})" if place.clue else ""
    return f"{place.id}: {joined([place.placement])}{clue}"


def _search(referee: Referee, context: TurnContext, game: Game, search: Search) -> Task[Search]:
    places = hiding_places(game)
    if not places or not search.where:
        return search.model_copy(update={"spot": ""})

    def read(reply: dict[str, Any]) -> str:
        spot = ReplyObject(reply).text("spot")
        if "spot" not in reply or (spot and all(place.id != spot for place in places)):
            raise Unreadable('"spot" must be a listed id, or ""')
        return spot

    chips = {
        "Spots": "\n".join(map(_spot, places)),
        "Action": quoted(context.input),
        "Where": quoted(search.where),
    }
    spot = yield from referee.ask("search", chips, closed({"spot": TEXT}), read)
    return search.model_copy(update={"spot": spot})


def _travel(referee: Referee, context: TurnContext, game: Game, travel: Travel) -> Task[Travel]:
    for gate in soft_gates(game, travel):
        recent = "\n".join(turn.text for turn in context.history[-_RECENT_TURNS:])
        chips = scene_chips(narrator_view(game)) | {
            "Gate": f"{gate.name}. Condition: {gate.hint}",
            "Recent story": quoted(ending(recent, _RECENT_TOKENS)),
            "Action": quoted(context.input),
        }
        if not (yield from referee.ask("gate", chips, closed({"passes": {"type": "boolean"}}), _passes)):
            return travel.model_copy(update={"barred": gate.location})
    return travel


def _passes(reply: dict[str, Any]) -> bool:
    answer = str(reply.get("passes")).lower()
    if answer not in ("true", "false", "yes", "no"):
        raise Unreadable('"passes" must be true or false')
    return answer in ("true", "yes")
