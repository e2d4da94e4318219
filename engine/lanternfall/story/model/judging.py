"""Step 1's two rarer questions: where a search looks, and whether a soft gate opens.

The call that sees hiding places can give back nothing but one of their opaque ids.
"""

from typing import Any

from lanternfall.journey.commands import Command, Flee, Search, Travel
from lanternfall.rules.game import Game
from lanternfall.rules.resolution import resolve
from lanternfall.story.model.budget import ending
from lanternfall.story.model.chips import joined, quoted, scene_chips
from lanternfall.story.model.fields import TEXT, Entry, closed
from lanternfall.story.model.referee import Referee
from lanternfall.story.providers.structured import Unreadable
from lanternfall.story.tasks import Task
from lanternfall.story.teller import Moment
from lanternfall.views.briefs import HidingPlace
from lanternfall.views.narrator import narrator_view
from lanternfall.views.referee import hiding_places, soft_gates

_RECENT_TURNS = 4
_RECENT_TOKENS = 700


def judged(referee: Referee, moment: Moment, before: list[Command], command: Command) -> Task[Command]:
    """Fill in the referee's part of a command that follows `before`, if it has one."""
    if isinstance(command, Search) and command.spot is None:
        return (yield from _search(referee, moment, _after(moment.game, before), command))
    if isinstance(command, Travel) and not command.barred:
        return (yield from _travel(referee, moment, _after(moment.game, before), command))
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


def _search(referee: Referee, moment: Moment, game: Game, search: Search) -> Task[Search]:
    places = hiding_places(game)
    if not places or not search.where:
        return search.model_copy(update={"spot": ""})

    def read(reply: dict[str, Any]) -> str:
        spot = Entry(reply).text("spot")
        if "spot" not in reply or (spot and all(place.id != spot for place in places)):
            raise Unreadable('"spot" must be a listed id, or ""')
        return spot

    chips = {
        "Spots": "\n".join(map(_spot, places)),
        "Action": quoted(moment.input),
        "Where": quoted(search.where),
    }
    spot = yield from referee.ask("search", chips, closed({"spot": TEXT}), read)
    return search.model_copy(update={"spot": spot})


def _travel(referee: Referee, moment: Moment, game: Game, travel: Travel) -> Task[Travel]:
    for gate in soft_gates(game, travel):
        recent = "\n".join(turn.text for turn in moment.history[-_RECENT_TURNS:])
        chips = scene_chips(narrator_view(game)) | {
            "Gate": f"{gate.name}. Condition: {gate.hint}",
            "Recent story": quoted(ending(recent, _RECENT_TOKENS)),
            "Action": quoted(moment.input),
        }
        if not (yield from referee.ask("gate", chips, closed({"passes": {"type": "boolean"}}), _passes)):
            return travel.model_copy(update={"barred": gate.location})
    return travel


def _passes(reply: dict[str, Any]) -> bool:
    answer = str(reply.get("passes")).lower()
    if answer not in ("true", "false", "yes", "no"):
        raise Unreadable('"passes" must be true or false')
    return answer in ("true", "yes")
