"""Whatever line a plan or a check comes in, the card is the truth and a success is never taken back."""

import json
from collections import Counter
from itertools import count, islice
from random import Random

import pytest

from adversary import a_deal, cash, played, worth
from lanternfall.journey.commands import Setup
from lanternfall.journey.state import State
from lanternfall.rules import events as ev
from lanternfall.rules.dice.checks import RollWaiting
from lanternfall.rules.game import Game
from lanternfall.rules.items import prices
from lanternfall.rules.people import actors, combat
from lanternfall.rules.places import travel
from lanternfall.rules.plot import actions
from lanternfall.rules.resolution import resolve
from lanternfall.rules.setup import begin
from positions import WORLDS, beginning, positions
from random_worlds import random_world
from support import command

NOT_A_REFUSAL_OF_THE_AIM = ("already_here", "already_held")
LEFT_TO_THE_NARRATOR = ("not_trading", "not_for_sale")
"""After a plain check, the story may still strike the bargain."""


def a_line(game, random):
    """A plan or a check, perhaps with a payment before it and the aim as a plain command after it."""
    pick, here = random.choice, game.now.location
    people = actors.present(game)
    person = pick([*(one.id for one in people), "nobody"])
    place = pick(
        [*(way.to for way in game.index.exits[here] * 3), *(one.id for one in travel.known_places(game))]
    )
    action = pick([*(one.key for one in actions.within_reach(game)), "nothing"])
    thing = pick([*(one.id for one in game.state.copies.of(person)), "a stone"])
    ware = pick([*(offer.name for one in people for offer in prices.offers(game, one)), "the moon"])
    plan, aim = pick(
        [
            *[({"aim": "pass", "target": place}, command("travel", to=place))] * 4,
            *[({"aim": "act", "target": action}, command("act", action=action))] * 2,
            ({"aim": "take", "target": thing}, command("take", item=thing)),
            ({"aim": "price", "target": ware}, command("buy", item=ware)),
            *[({"aim": pick(["harm", "hinder", "calm", "sway"]), "target": person}, None)] * 2,
        ]
    )
    means = [command("pay", to=person, price=[{"amount": 1}])] * (random.random() < 0.3)
    shapes = [[*means, command("plan", **plan)]]
    if aim:
        shapes += [[*means, command("plan", **plan), aim], [command("check", difficulty="2"), *means, aim]]
    return pick(shapes)


def card_for(game, line):
    game = game.fork()
    try:
        resolve(game, line, stop=True)
    except RollWaiting as waiting:
        assert not game.state.changes()
        return waiting.card["roll"]
    return None


def assert_delivered(before, after, plan, roll):
    later, stated = after.events, roll["if_success"]
    if plan.aim == "pass":
        names = [one.survey.name for one in later if isinstance(one, ev.Arrived)]
        assert after.now.ending or any(name.removeprefix("The ") in stated for name in names) or names[1:]
    elif plan.aim == "take":
        assert any(isinstance(one, ev.Moved) and one.taker.kind == "player" for one in later)
    elif plan.aim == "price":
        assert [one.price in stated for one in later if isinstance(one, ev.Haggled)] == [True]
    elif plan.aim == "act":
        assert after.state.all_marked("done") != before.state.all_marked("done")
    elif plan.aim == "harm":
        hurt = (one for one in later if isinstance(one, ev.StatChanged | ev.Defeated))
        assert any(one.who.kind != "player" for one in hurt)
    elif "stops fighting" in stated:
        assert any(isinstance(one, ev.Subdued) for one in later)
        assert sum(map(combat.hostile, after.state.actors)) < sum(map(combat.hostile, before.state.actors))
    elif "two goes" in stated:
        assert any(one.hindered for one in after.state.actors)
    elif "Unseen" in stated:
        assert after.now.unseen
    elif "thinks better" in stated:
        assert sum(one.regard for one in after.state.actors) > sum(one.regard for one in before.state.actors)


def assert_paid_for(before, after, roll):
    stated = roll["if_failure"]
    if stated.startswith("You lose"):
        assert after.now.minutes > before.now.minutes
    if "thinks less" in stated:
        assert sum(one.regard for one in after.state.actors) < sum(one.regard for one in before.state.actors)
    if "a fight begins" in stated:
        assert any(isinstance(one, ev.FightBegan) for one in after.events)
    assert not any(isinstance(one, ev.Haggled) for one in after.events)


def try_line(before, line, counts):
    after, card = played(before, *line), card_for(before, line)
    reloaded = Game(before.revision, State.restore(json.loads(json.dumps(before.state.snapshot()))))
    assert played(reloaded, *line).state.changes() == after.state.changes()
    rolls = [(at, one.roll) for at, one in enumerate(after.events) if isinstance(one, ev.Rolled)]
    refusals = [
        (at, one.refusal.reason)
        for at, one in enumerate(after.events)
        if isinstance(one, ev.Declined) and one.source == "player"
    ]
    for arrival in (one for one in after.events if isinstance(one, ev.Arrived)):
        gate = before.index.locations[arrival.survey.location].gate
        by_the_author = any(isinstance(one, ev.StoodIn) for one in after.events)
        assert not gate or travel.has_key(after, gate) or by_the_author, "a hard gate yielded"
    if not rolls:
        assert card is None, "a card was shown for a roll that did not stand"
        if refusals and not any(isinstance(one, ev.Arrived | ev.Moved) for one in after.events):
            assert not after.state.changes(), "a refused aim changed something"
            counts["refused before the roll"] += 1
        return after
    (rolled_at, roll), plan = (
        rolls[0],
        next((one for one in after.events if isinstance(one, ev.Planned)), None),
    )
    if card:
        assert all(card.get(key) == roll.get(key) for key in ("target", "lines", "if_success", "if_failure"))
    if roll["success"]:
        excused = NOT_A_REFUSAL_OF_THE_AIM + (() if plan else LEFT_TO_THE_NARRATOR)
        assert [why for at, why in refusals if at > rolled_at and why not in excused] == []
    if plan and roll["success"]:
        assert_delivered(before, after, plan, roll)
    elif plan:
        assert_paid_for(before, after, roll)
    counts["won" if roll["success"] else "lost"] += 1
    return after


def try_lines(games, each, tally):
    counts = Counter()
    for seed, start in enumerate(games):
        game, random = start, Random(seed)
        for _ in range(each):
            line = a_line(game, random)
            try:
                after = try_line(game, line, counts)
            except AssertionError as error:
                error.add_note(f"In {game.world.title}, at {game.here.name}: {line}")
                raise
            game = game if after.now.ending else after
    assert counts["won"]
    assert counts["refused before the roll"]
    tally.update({f"plans and checks {name}": done for name, done in counts.items()})


def generated():
    return (begin(random_world(seed), Setup(seed=seed)) for seed in count())


@pytest.mark.parametrize("name", [name for name in WORLDS if name != "wide-awake"])
def test_plans_keep_their_word_in_the_bundled_worlds_that_have_dice(name, size, tally):
    try_lines(positions(name, size(1, 3))[:: size(2, 1)], size(4, 20), tally)


def test_plans_keep_their_word_in_generated_worlds(size, tally):
    try_lines(islice(generated(), size(5, 60)), size(25, 50), tally)


def rewards(game):
    """The worth of what the world's own rules have just handed out."""
    given = (one for one in game.events if isinstance(one, ev.Moved) and one.cause == "rule")
    return sum(worth(game, one.face.item) * one.quantity for one in given)


def test_no_order_of_haggling_buying_and_selling_makes_money(size, tally):
    market = played(beginning("tarry"), command("travel", to="Fishmarket"))
    for seed, start in enumerate([market, *islice(generated(), size(3, 40))]):
        game, random = start, Random(seed)
        held = [one for one in game.state.copies.of(game.now.active) if one.item not in game.index.coins]
        most = cash(game) + sum(worth(game, one.item) * one.quantity for one in held)
        for _ in range(size(30, 100)):
            line = a_deal(game, random)
            game = played(game, *line)
            most += rewards(game)
            assert cash(game) <= most, line
            tally["deals"] += 1
        goods = [one for one in game.state.copies.of(game.now.active) if one.item not in game.index.coins]
        for copy in goods:
            game = played(game, command("sell", item=copy.id, quantity=copy.quantity))
            most += rewards(game)
        assert cash(game) <= most
