"""Quests that the story gives. They stand in the journal beside the author's objectives, and touch none."""

from collections import Counter
from dataclasses import replace

from lanternfall.journey.commands import Collect, Conclude, Undertake
from lanternfall.journey.records import Addition
from lanternfall.journey.reports import Deed
from lanternfall.rules.declaring import EITHER, PLAYER_ONLY, STORY_ONLY, Declaration, ModelVerb
from lanternfall.rules.game import Game
from lanternfall.rules.growth import experience, making, names, people
from lanternfall.rules.items import catalogue, money
from lanternfall.rules.people import actors
from lanternfall.rules.plot import goals
from lanternfall.rules.refusals import Refused
from lanternfall.world import limits
from lanternfall.world.names import best_named
from lanternfall.world.values import SCALE


def with_status(game: Game, status: goals.Status) -> list[Addition]:
    return [one for one in game.state.additions.group("quest") if goals.status(game, one.subject) == status]


def _called(name: str, quests: list[Addition]) -> Addition | None:
    """By its title, or by some of its words."""
    found = [one for one in quests if one.subject == name]
    found = found or best_named(name, quests, lambda one: one.name, lambda one: one.aliases)
    said = set(names.words(name))
    alike = [one for one in quests if said and (said <= (own := set(names.words(one.name))) or said >= own)]
    return found[0] if found else alike[0] if len(alike) == 1 else None


def in_money(game: Game, amount: int) -> money.Money | None:
    """Rewards are in the first currency. None where that is not counted."""
    currency = money.currency_named(game, "") if catalogue.tracks_inventory(game) else None
    return money.Money(currency, amount * SCALE) if currency and money.counted(game, currency) else None


def giver_name(game: Game, quest: Addition) -> str:
    giver = game.state.actors.get(quest.giver)
    return actors.name_of(game, giver) if giver else quest.giver_name


def is_known(game: Game, name: str) -> bool:
    """Whether the journal has it already."""
    objective, made = game.authored.objectives.find(name), game.state.additions.group("quest")
    listed = objective and goals.status(game, objective.id)
    return bool(listed or best_named(name, made, lambda one: one.name, lambda one: one.aliases))


def undertake(game: Game, command: Undertake) -> None:
    """To be told again of a quest, or of one of the author's, changes nothing."""
    if is_known(game, command.quest):
        return
    making.need_growth(game)
    making.need_free_name(game, command.quest, "quest")
    if len(with_status(game, "open")) >= limits.OPEN_QUESTS:
        raise Refused("too_many_quests", command.quest, other=str(limits.OPEN_QUESTS))
    giver = people.met(game, command.giver)
    giver = None if giver and (actors.is_player(giver) or giver.concealment != "visible") else giver
    made = making.make(
        game,
        "quest",
        command.quest,
        text=command.description,
        giver=giver.id if giver else "",
        giver_name="" if giver or actors.means_oneself(command.giver) else command.giver[: limits.NAME],
        reward=command.reward if in_money(game, 1) else 0,
    )
    goals.set_status(game, made.subject, "open")


def conclude(game: Game, command: Conclude, earlier: Counter[tuple[str, str, str]] | None = None) -> None:
    """A player may always give a quest up. To call it done is a correction."""
    if objective := game.authored.objectives.find(command.quest):
        if goals.status(game, objective.id) == command.outcome:
            return
        shown = objective.name if goals.status(game, objective.id) else ""
        raise Refused("beyond_the_story" if command.source == "story" else "not_permitted", shown, shown)
    if command.source == "player" and command.outcome == "complete" and not game.world.corrections:
        raise Refused("no_corrections")
    quest = _called(command.quest, with_status(game, "open"))
    if quest is None:
        if command.source == "story" and _called(command.quest, with_status(game, command.outcome)):
            return
        raise Refused("no_such_quest", command.quest)
    goals.set_status(game, quest.subject, command.outcome)
    if command.outcome == "complete":
        experience.pay(game, "quest", earlier)


def owed(game: Game) -> list[Addition]:
    """Finished quests that have not been paid for in full."""
    quests = game.state.additions.group("quest")
    return [one for one in quests if one.paid < one.reward and goals.status(game, one.subject) == "complete"]


def can_collect(game: Game, quest: Addition) -> bool:
    """A giver who has left the story has left the money behind."""
    giver = game.state.actors.get(quest.giver)
    return (
        giver is None or not giver.location or (giver in actors.present(game) and giver.beaten != "senseless")
    )


def collect(game: Game, command: Collect) -> None:
    """A promise counted against the story's caps when it was made."""
    due = owed(game)
    quest = _called(command.quest, due) or next((one for one in due if can_collect(game, one)), None)
    if quest is None or (reward := in_money(game, quest.reward - quest.paid)) is None:
        raise Refused("nothing_owed")
    if not can_collect(game, quest):
        raise Refused("nobody_here", giver_name(game, quest))
    payer = quest.giver if quest.giver and money.balance(game, quest.giver, reward.currency) is None else None
    money.transfer(game, reward, payer, actors.doer(game, command).id, "player")
    game.state.additions.put(replace(quest, paid=quest.reward))


def note_payment(game: Game, deed: Deed) -> None:
    """What the story has a giver pay the party is no longer owed."""
    unit = in_money(game, 1)
    if deed.verb != "pay" or deed.taker not in game.now.party or not unit or deed.thing != unit.currency.id:
        return
    left = deed.amount // SCALE
    for quest in (*owed(game), *with_status(game, "open")):
        if quest.giver == deed.giver and (share := min(left, quest.reward - quest.paid)) > 0:
            game.state.additions.put(replace(quest, paid=quest.paid + share))
            left -= share


COMMANDS = [
    Declaration(Undertake, undertake, STORY_ONLY),
    Declaration(Conclude, conclude, EITHER, time="none", words=()),
    Declaration(
        Collect,
        collect,
        PLAYER_ONLY,
        words=("talk",),
        needs_inventory=True,
        verbs=[
            ModelVerb(
                "collect",
                "claim a reward that is listed as owed; what = the quest",
                "rewards",
                command=lambda it: Collect(quest=it.words),
                checkable=False,
            )
        ],
    ),
]
