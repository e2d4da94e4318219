"""The five ways to a roll through whole turns, with a model on loopback, and across reloads."""

from copy import deepcopy

import pytest

from journeys import CallFailed, Page
from model_table import record
from rolling import named

pytestmark = pytest.mark.dice

RIVER = {
    "title": "River",
    "dice": {"system": "2d6", "skills": [{"name": "Row", "base": 1}]},
    "stats": [{"name": "Breath", "start": 2, "min": 0}],
    "boosts": [{"name": "Heave", "kind": "reroll", "stat": "Breath"}],
    "items": [
        {
            "name": "Ash Oar",
            "bonuses": [
                {"skill": "Row", "amount": 1},
                {"skill": "Row", "amount": 2, "place": "River"},
                {"skill": "Row", "amount": 3, "situation": "against the tide"},
            ],
        },
        {"name": "Tiller", "bonuses": [{"skill": "Row", "amount": -1, "situation": "in reeds"}]},
    ],
    "player_items": [{"item": "Ash Oar", "equipped": True}, "Tiller"],
    "lore": [{"name": "Otters", "text": "They steal oars."}],
    "locations": [
        {"name": "Shallows", "parent": "River", "exits": ["Weir"]},
        {
            "name": "Weir",
            "parent": "River",
            "events": [
                {"name": "Drag", "trigger": "enter", "text": "It pulls.", "effects": [{"roll": "Row"}]}
            ],
        },
        "River",
    ],
}
STANDING = [("Row", 1), ("Ash Oar", 1), ("Ash Oar", 2)]
JUDGED = [*STANDING, ("Ash Oar (against the tide)", 3)]
TRY = {"do": "try", "what": "cross", "skill": "Row", "difficulty": "Hard"}


def river(endpoint, *, stop=True):
    world = deepcopy(RIVER)
    world["dice"]["stop_for_rolls"] = stop
    return Page().use(endpoint).begin(world, seed=1)


def listed(roll):
    return [(line["label"], line["amount"]) for line in roll["lines"]]


def finish(page, *, stops):
    """Roll and accept, and give the one roll of the turn, which must be what its card promised."""
    card = page.pending and page.pending["card"]
    assert bool(card) == stops
    while page.pending:
        page.do("answer_roll", answer=None)
    (roll,) = page.last["rolls"]
    assert not card or (card["roll"]["lines"], card["roll"]["odds"]) == (roll["lines"], roll["odds"])
    return roll


def told(endpoint, roll):
    return ("SUCCESS" if roll["success"] else "FAILURE") in endpoint.requests("narrate")[-1].contents[-1]


either_way = pytest.mark.parametrize("stop", [True, False])


@either_way
def test_a_roll_from_the_sheet_stops_at_its_card_and_is_then_narrated(endpoint, stop):
    page = river(endpoint, stop=stop)
    offer = named(page.screen["view"]["sheet"]["characters"][0]["skills"], "Row")["roll"]
    page.press({"do": "check", "skill": offer["skill"], "difficulty": "hard", "origin": "card"})
    assert not endpoint.requests("narrate")
    roll = finish(page, stops=True)
    assert (listed(roll), roll["odds"]["percent"]) == (STANDING, offer["percents"][2])
    assert told(endpoint, roll)


@either_way
def test_a_check_that_the_referee_calls_gets_the_situations_that_it_judged(endpoint, stop):
    page = river(endpoint, stop=stop)
    endpoint.script("interpret", {"actions": [TRY], "situations": [1]})
    page.act("I pull for the far bank")
    roll = finish(page, stops=stop)
    assert (listed(roll), roll["purpose"], roll["target"]) == (JUDGED, "to cross", 10)
    assert told(endpoint, roll)


def test_gear_put_on_in_the_same_breath_has_its_situation_judged_too(endpoint):
    page = river(endpoint)
    endpoint.script("interpret", {"actions": [{"do": "equip", "what": "Tiller"}, TRY], "situations": [2]})
    page.act("I grab the tiller and shove through the reeds")
    assert listed(finish(page, stops=True)) == [*STANDING, ("Tiller (in reeds)", -1)]


@pytest.mark.parametrize(("stop", "counted"), [(True, JUDGED), (False, STANDING)])
def test_a_suggested_action_rolls_at_the_odds_on_its_button(endpoint, stop, counted):
    page = river(endpoint, stop=stop)
    endpoint.script("record", record(suggestions=[{"label": "Cross over", **TRY, "situations": [1]}]))
    page.press({"do": "wait"})
    button = next(one for one in page.screen["view"]["suggestions"] if one["label"] == "Cross over")
    page.press(*button["commands"])
    roll = finish(page, stops=stop)
    assert (listed(roll), roll["odds"]) == (counted, button["odds"])


@either_way
def test_a_roll_that_the_narrator_asks_for_ignores_its_arithmetic_and_never_stops(endpoint, stop):
    page = river(endpoint, stop=stop)
    endpoint.script("narrate", "A wave. <roll>Row, Hard, 1, Ash Oar +2</roll>", "You ride it.")
    page.press({"do": "wait"})
    assert listed(finish(page, stops=False)) == JUDGED


@either_way
def test_a_roll_that_a_beat_forces_gets_no_situation(endpoint, stop):
    page = river(endpoint, stop=stop)
    endpoint.script("interpret", {"actions": [{"do": "go", "what": "Weir"}], "situations": [1]})
    page.act("I let the current have me")
    assert not stop or page.pending["lead_in"] == "<p>It pulls.</p>"
    roll = finish(page, stops=stop)
    assert listed(roll) == STANDING
    assert told(endpoint, roll)


def test_a_key_in_the_players_words_puts_its_lore_in_the_prompt(endpoint):
    page = river(endpoint)
    page.act("I hum", "I sing of otters")
    assert ["They steal oars." in "".join(one.contents) for one in endpoint.requests("narrate")] == [
        False,
        True,
    ]


def failed_roll():
    for seed in range(50):
        page = Page().begin(RIVER, seed=seed)
        page.press({"do": "check", "skill": "Row", "difficulty": "Heroic"})
        ready = page.pending["card"]
        page = page.reload()
        assert page.pending["card"] == ready
        page.do("answer_roll", answer=None)
        if page.pending:
            return page
    raise AssertionError("no seed fails")


def test_a_reload_keeps_a_card_at_each_stage_and_then_its_result():
    page = failed_roll()
    failed = page.pending["card"]
    page = page.reload()
    assert (page.pending["card"], failed["stage"]) == (failed, "failed")
    page.do("answer_roll", answer="heave")
    (roll,) = page.last["rolls"]
    assert failed["roll"]["dice"] in (roll["dice"], roll["discarded"])
    assert page.reload().last["rolls"] == [roll]


@pytest.mark.fault(kind="versions")
def test_regenerating_keeps_the_roll_and_pays_for_its_boost_once():
    page = failed_roll()
    page.do("answer_roll", answer="heave")
    rolls = page.last["rolls"]
    page.do("regenerate", turn=page.last["turn"])
    assert page.last["rolls"] == rolls
    assert named(page.screen["view"]["sheet"]["characters"][0]["stats"], "Breath")["value"] == 1


def test_walking_away_from_a_failure_does_not_buy_new_dice():
    page = failed_roll()
    dice = page.pending["card"]["roll"]["dice"]
    page.press({"do": "check", "skill": "Row", "difficulty": "Heroic"})
    (stood,) = page.screen["passages"][-1]["rolls"]
    assert (stood["dice"], stood["success"]) == (dice, False)
    assert page.pending["number"] == page.screen["passages"][-1]["number"] + 1


def test_a_boost_that_is_not_on_offer_is_refused_and_the_card_still_waits():
    page = failed_roll()
    with pytest.raises(CallFailed, match="not on offer"):
        page.do("answer_roll", answer="miracle")
    assert page.reload().pending["card"] == page.pending["card"]
