"""The journal: the author's objectives, and the story's quests."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from lanternfall.journey.commands import Collect, Conclude
from lanternfall.journey.records import Addition
from lanternfall.rules.game import Game
from lanternfall.rules.growth import making, quests
from lanternfall.rules.items import money
from lanternfall.rules.places import clock, timers
from lanternfall.rules.plot import goals
from lanternfall.views.player.choices import choice
from lanternfall.views.player.shapes import Choice
from lanternfall.world.plot import Objective
from lanternfall.world.values import span

_STATUSES: tuple[goals.Status, ...] = ("open", "complete", "failed")


class ObjectiveView(TypedDict):
    name: str
    description: str
    status: Literal["open", "complete", "failed"]
    time_left: NotRequired[str]
    """Such as "2 hours left, until 14:00", while it is open and has a deadline."""
    giver: NotRequired[str]
    """Only a made quest has this, and the fields below."""
    reward: NotRequired[str]
    owed: NotRequired[str]
    """What is left to collect, once it is done."""
    collect: NotRequired[Choice | None]
    finish: NotRequired[Choice | None]
    """A correction."""
    give_up: NotRequired[Choice | None]
    addition: NotRequired[str]


def journal(game: Game) -> list[ObjectiveView]:
    statuses = {id_: mark.text for id_, mark in game.state.all_marked("objective").items()}
    rows: list[ObjectiveView] = []
    for status in _STATUSES:
        for objective in (one for one in game.index.objectives if statuses.get(one.id) == status):
            row: ObjectiveView = {
                "name": objective.name,
                "description": game.read(objective.description),
                "status": status,
            }
            if not game.now.ending and (left := time_left(game, objective)):
                row["time_left"] = left
            made = making.addition(game, "quest", objective.id)
            rows.append(_quest(game, row, made) if made else row)
    return rows


def time_left(game: Game, objective: Objective) -> str:
    left = timers.time_left(game, objective)
    if not left:
        return ""
    hour = (
        f", until {clock.reading(game, game.now.minutes + left)}"
        if left < clock.local_clock(game).day_length
        else ""
    )
    return f"{span(left)} left{hour}"


def in_words(game: Game, amount: int) -> str:
    reward = quests.in_money(game, amount) if amount else None
    return money.spell(game, reward) if reward else ""


def collecting(game: Game, quest: Addition) -> Choice | None:
    owed = in_words(game, quest.reward - quest.paid)
    return (
        choice(game, f"Collect {owed}", Collect(quest=quest.subject))
        if owed and quests.can_collect(game, quest)
        else None
    )


def _quest(game: Game, row: ObjectiveView, made: Addition) -> ObjectiveView:
    is_open, done = row["status"] == "open" and not game.now.ending, row["status"] == "complete"
    finish = choice(game, f"Mark as done: {made.name}", Conclude(quest=made.subject)) if is_open else None
    return {
        **row,
        "giver": quests.giver_name(game, made),
        "reward": in_words(game, made.reward),
        "owed": in_words(game, made.reward - made.paid) if done else "",
        "collect": collecting(game, made) if done else None,
        "finish": finish if game.world.corrections else None,
        "give_up": choice(game, f"Give up: {made.name}", Conclude(quest=made.subject, outcome="failed"))
        if is_open
        else None,
        "addition": made.id,
    }
