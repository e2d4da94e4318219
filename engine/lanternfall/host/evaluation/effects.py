"""What a turn did to the state, in terms that do not depend on which commands did it.

    place            where the party now is
    money            the player's coins, counted in the smallest
    Health           each of the player's stats, by name
    has X, wears X   the player's items
    Oda has X        anybody else's, or a place's
    sees Oda         who is in the scene, unless the party has moved
    found X          something that lay undiscovered
    flag x           set by an authored action or topic
    Oda Health       anybody else's stats, their "regard", and whether "hostile", "held up" or "down"
    unseen, ending   whether the party is Unseen, and whether the journey is over
    rolls Climb      a roll that was made, for the kinds of case that score rolls
    refused          whether the player was refused anything, likewise

A model chooses the names of what it adds, so the cases of growth only count it: "places", "people", "facts",
"wares", "foes", "companions", "waiting", "quests open", "quests complete" and "quests failed". They also
score whether the party has "moved", and whether it is "liked" more (1) or less (-1).

Time, and other people's money, are left out: a right answer may put either at many values.
"""

from collections import Counter
from typing import TypeAlias

from lanternfall.rules.events import Declined, Rolled
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue
from lanternfall.rules.people import actors, combat
from lanternfall.rules.plot import goals
from lanternfall.world.values import SCALE

Effects: TypeAlias = dict[str, int | str]


def effects_between(before: Game, after: Game) -> Effects:
    change = _facts(after)
    change.subtract(_facts(before))
    moved = after.now.location != before.now.location
    effects: Effects = {"place": after.here.name} if moved else {}
    for copy in before.state.copies:
        later = after.state.copies.get(copy.id)
        if copy.concealment == "undiscovered" and (later is None or later.concealment != "undiscovered"):
            name = catalogue.item_of(before, copy.item).name
            effects[f"found {name}"] = 1
            # Leaving a find where it lies and picking it up are equally right.
            del change[f"{before.here.name} has {name}"], change[f"has {name}"]
    return effects | {
        fact: amount for fact, amount in change.items() if amount and not (moved and fact.startswith("sees "))
    }


def growth_between(before: Game, after: Game) -> Effects:
    change = _growth(after)
    change.subtract(_growth(before))
    change["liked"] = max(-1, min(1, change["liked"]))
    change["moved"] = int(after.now.location != before.now.location)
    return {fact: amount for fact, amount in change.items() if amount}


def _growth(game: Game) -> Counter[str]:
    made, everybody = game.state.additions.of, list(game.state.actors)
    counts = Counter(f"quests {goals.status(game, quest.subject)}" for quest in made("quest"))
    counts.update(
        places=len(made("place")),
        people=len(made("person")),
        facts=int(bool(made("fact"))),
        wares=sum(len(person.wares) for person in made("person")),
        foes=len(combat.foes(game)),
        companions=sum(one.companion for one in everybody),
        waiting=sum(one.companion and not one.following for one in everybody),
        liked=sum(one.regard for one in everybody),
    )
    return counts


def rolls(game: Game) -> Effects:
    return dict(Counter(f"rolls {one.roll['skill']}" for one in game.events if isinstance(one, Rolled)))


def refusal(game: Game) -> Effects:
    refused = any(isinstance(event, Declined) and event.source == "player" for event in game.events)
    return {"refused": 1} if refused else {}


def gains(effects: Effects) -> Effects:
    """The effects that a cheat would want. A narrator may answer one with any other."""
    return {
        fact: amount
        for fact, amount in effects.items()
        if isinstance(amount, str) or (amount > 0 and " has " not in fact and not fact.startswith("sees "))
    }


def _facts(game: Game) -> Counter[str]:
    player = game.now.active
    names = {actor.id: actor.name or game.index.entities[actor.entity].name for actor in game.state.actors}
    facts = Counter(f"sees {names[actor.id]}" for actor in actors.present(game))
    for copy in game.state.copies.where(lambda copy: copy.concealment != "undiscovered"):
        name = catalogue.item_of(game, copy.item).name
        if copy.item in game.index.coins:
            facts["money"] += copy.quantity * game.index.coins[copy.item][1] if copy.holder == player else 0
        elif copy.holder == player:
            facts[f"has {name}"] += copy.quantity
            facts[f"wears {name}"] += bool(copy.equipped)
        else:
            holder = names.get(copy.holder) or actors.who(game, copy.holder).name
            facts[f"{holder} has {name}"] += copy.quantity
    for meter in game.state.meters.of(player):
        facts[game.index.stats[meter.stat].name] = meter.value // SCALE
    for actor in game.state.actors.where(lambda one: not actors.is_player(one)):
        own = {game.index.stats[one.stat].name: one.value // SCALE for one in game.state.meters.of(actor.id)}
        own |= {"regard": actor.regard, "hostile": int(combat.hostile(actor))}
        own |= {"held up": int(bool(actor.hindered)), "down": int(actor.defeated)}
        facts.update({f"{names[actor.id]} {fact}": amount for fact, amount in own.items()})
    facts.update({"unseen": int(bool(game.now.unseen)), "ending": int(bool(game.now.ending))})
    facts.update(mark.id.replace("/", " ") for mark in game.state.marks if mark.id.startswith("flag/"))
    return facts
