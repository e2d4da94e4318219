"""Step 4 with a model: what the passage did, and what to suggest."""

import pytest

from endpoint import Say
from lanternfall.journey.commands import Attempt, Buy, Take
from lanternfall.world import limits
from model_table import FERRY, Sitting, record


def recorded(endpoint, sitting, *changes, command=None, **rest):
    endpoint.script("record", record(*changes, **rest))
    return sitting.act("I try", command or Attempt())


def suggested(endpoint, sitting, *suggestions):
    recorded(endpoint, sitting, suggestions=suggestions)
    return {each.label: [command.do for command in each.commands] for each in sitting.turn.suggestions}


@pytest.mark.parametrize(
    ("change", "held"),
    [
        ({"op": "gain", "who": "player", "what": "Bun", "other": "", "amount": 2}, {"bun": 2}),
        ({"op": "gain", "who": "You", "what": "lamp", "other": "here", "amount": None}, {"lamp": 1}),
        ({"op": "lose", "what": "Boots", "other": "Mara"}, {"boots": 0}),
        ({"op": "pay", "who": "player", "what": "Penny", "other": "Mara", "amount": "15"}, {"penny": 185}),
        ({"op": "receive", "who": "player", "what": "Penny", "amount": 5}, {"penny": 205}),
        (
            {"op": "buy", "what": "Bun", "other": "Mara", "amount": 2, "detail": "3 Penny"},
            {"bun": 2, "penny": 197},
        ),
        ({"op": "sell", "who": "Mara", "what": "Bun", "other": "player"}, {"bun": 1, "penny": 198}),
        ({"op": "sell", "what": "Boots", "other": "a pedlar", "detail": "9"}, {"boots": 0, "penny": 209}),
    ],
)
def test_items_and_money_move_as_the_passage_says(endpoint, sitting, change, held):
    assert recorded(endpoint, sitting, change)["notices"] == []
    assert {item: sitting.held(item) for item in held} == held


@pytest.mark.parametrize(
    ("change", "chip"),
    [
        ({"op": "stat", "who": "player", "what": "Health", "amount": -2}, "Health"),
        ({"op": "unequip", "who": "player", "what": "Boots"}, "Boots"),
        ({"op": "state", "who": "player", "what": "Boots", "detail": "soaked"}, "soaked"),
        ({"op": "reveal", "what": "Basilisk Ring"}, "Basilisk Ring"),
        ({"op": "arrive", "who": "Tam", "detail": "A boy with a net."}, "Tam"),
        ({"op": "travel", "what": "Loft"}, "Loft"),
    ],
)
def test_every_other_operation_takes_effect(endpoint, sitting, change, chip):
    recorded(endpoint, sitting, change)
    reports = sitting.turn.recorded.reports
    assert any(chip in report.chip + report.log and report.tone != "refused" for report in reports)


def test_somebody_who_departs_leaves_the_scene(endpoint, sitting):
    for op, present in (("arrive", ["Mara", "Tam"]), ("depart", ["Mara"])):
        recorded(endpoint, sitting, {"op": op, "who": "Tam"})
        assert [person["name"] for person in sitting.screen["view"]["scene"]["people"]] == present


def test_the_time_of_a_turn_is_the_larger_of_the_two_figures(endpoint, sitting):
    recorded(endpoint, sitting, minutes=45)
    assert sitting.game.now.minutes == 45


@pytest.mark.parametrize("event", [0, 1])
@pytest.mark.parametrize("name", ["Lamp", "the lamp", "A Lamp"])
@pytest.mark.fault(kind="retold")
def test_a_lamp_that_the_story_also_reports_is_one_lamp(endpoint, sitting, event, name):
    change = {"op": "gain", "who": "player", "what": name, "event": event}
    recorded(endpoint, sitting, change, command=Take(item="Lamp"))
    assert (sitting.held("lamp"), list(sitting.game.state.additions)) == (1, [])
    assert "1. " in endpoint.requests("record")[0].contents[-1]


@pytest.mark.parametrize(
    ("name", "item"),
    [("The Tide", "the-tide"), ("tide", "the-tide"), ("the dull band", "basilisk-ring"), ("a cork", "+cork")],
)
def test_an_article_too_many_or_too_few_makes_no_other_item(endpoint, name, item):
    sitting = Sitting(endpoint.url, FERRY | {"items": [*FERRY["items"], {"name": "The Tide"}]})
    before = sitting.held(item)
    recorded(endpoint, sitting, {"op": "gain", "who": "player", "what": name})
    assert sitting.held(item) == before + 1


def test_an_entry_that_a_looping_model_repeats_counts_once(endpoint, sitting):
    recorded(endpoint, sitting, *[{"op": "pay", "what": "Penny", "other": "Mara", "amount": 5}] * 8)
    assert sitting.held("penny") == 195


def test_a_blank_entry_means_that_nothing_changed(endpoint, sitting):
    assert recorded(endpoint, sitting, {"op": "gain", "who": "", "what": "", "amount": 0})["notices"] == []
    assert len(endpoint.requests("record")) == 1


def test_a_gift_that_cites_an_unrelated_event_still_counts(endpoint, sitting):
    recorded(endpoint, sitting, {"op": "gain", "who": "player", "what": "Bun", "event": 1})
    assert sitting.held("bun") == 1


@pytest.mark.parametrize(
    "change",
    [
        {"op": "gain", "who": "player", "what": "Sword", "other": "Mara"},
        {"op": "gain", "who": "You", "what": "the sword", "other": ""},
        {"op": "lose", "who": "Mara", "what": "Sword", "other": "player"},
        {"op": "buy", "who": "player", "what": "Sword", "other": "Mara", "detail": "1 Penny"},
        {"op": "sell", "who": "Mara", "what": "Sword", "other": "player", "detail": "1 Penny"},
        {"op": "equip", "who": "player", "what": "Sword"},
    ],
)
@pytest.mark.fault(kind="overruled")
def test_a_refused_purchase_is_not_handed_over_by_the_record(endpoint, sitting, change):
    before = sitting.game.state.snapshot()["copy"]
    recorded(endpoint, sitting, change, command=Buy(item="Sword", seller="Mara"))
    assert (sitting.held("sword"), sitting.held("penny")) == (0, 200)
    assert sitting.game.state.snapshot()["copy"] == before


@pytest.mark.parametrize("finish", ["length", "stop", None])
@pytest.mark.fault(kind="cut-number")
def test_nothing_is_paid_by_a_record_that_was_cut_short(endpoint, sitting, finish):
    cut = '{"changes": [{"op": "pay", "who": "player", "what": "Penny", "other": "Mara", "amount": 15'
    endpoint.defaults["record"] = Say(cut, finish)
    passage = sitting.act("I try", Attempt())
    assert sitting.held("penny") == 200
    assert passage["unrecorded"]
    assert ("cut short" if finish else "before") in passage["notices"][0]


@pytest.mark.parametrize("mended", [True, False])
@pytest.mark.fault(kind="unreadable")
def test_an_unreadable_record_is_asked_for_once_more_and_then_noticed(endpoint, sitting, mended):
    bun = record({"op": "gain", "who": "player", "what": "Bun"})
    endpoint.script("record", "They get a bun, I think.", bun if mended else '{"changes": "a bun"}')
    passage = sitting.act("I try", Attempt())
    assert len(endpoint.requests("record")) == 2
    assert passage["text"] == "The moment passes quietly."
    assert (sitting.held("bun"), len(passage["notices"])) == ((1, 0) if mended else (0, 1))


def not_recorded(passage):
    return [chip["text"] for chip in passage["chips"] if chip["text"].startswith("Not recorded")]


@pytest.mark.parametrize(
    "bad",
    [
        {"op": "win", "who": "player"},
        "a bun",
        {"op": "gain", "who": "player"},
        {"op": "pay", "what": "Penny", "other": "Mara"},
        {"op": "stat", "what": "Health"},
        {"op": "depart", "who": "player"},
        {"op": "state", "what": "Boots", "detail": "cut by the Cormorant Dagger"},
    ],
)
def test_one_bad_entry_costs_only_itself_and_gets_a_chip_that_tells_no_secret(endpoint, sitting, bad):
    passage = recorded(endpoint, sitting, bad, {"op": "gain", "what": "Bun"})
    assert sitting.held("bun") == 1
    assert not_recorded(passage) == ["Not recorded: a change that could not be used"]
    assert "Cormorant" not in str(sitting.screen)


def test_a_model_may_list_more_changes_than_a_turn_takes_and_the_rest_get_a_chip(endpoint, sitting):
    wet = [{"op": "state", "what": "Boots", "detail": f"wet {n}"} for n in range(limits.COMMANDS_A_TURN + 1)]
    assert not_recorded(recorded(endpoint, sitting, *wet)) == [
        "Not recorded: 2 changes that could not be used"
    ]
    schema = endpoint.requests("record")[0].body["response_format"]["json_schema"]["schema"]
    assert schema["properties"]["changes"].get("maxItems", limits.COMMANDS_A_TURN) == limits.COMMANDS_A_TURN


def test_a_change_that_cites_a_refusal_is_no_retelling(endpoint, sitting):
    sword = {"op": "gain", "what": "Sword", "other": "Mara", "event": 1}
    passage = recorded(endpoint, sitting, sword, command=Buy(item="Sword", seller="Mara"))
    assert (sitting.held("sword"), len(not_recorded(passage))) == (0, 1)


def test_a_gift_that_cites_the_taking_of_something_else_still_counts(endpoint, sitting):
    recorded(endpoint, sitting, {"op": "gain", "what": "Bun", "event": 1}, command=Take(item="Lamp"))
    assert sitting.held("bun") == 1


def test_a_suggestion_may_be_a_plan_unless_it_would_be_refused(endpoint, sitting):
    assert suggested(
        endpoint,
        sitting,
        {"label": "Flatter her", "do": "try", "aim": "sway", "target": "Mara", "skill": "Charm"},
        {"label": "Swim across", "do": "try", "aim": "pass", "target": "far bank", "skill": "Climb"},
        {"label": "Make a din", "do": "try", "aim": "act", "target": "1"},
    ) == {"Flatter her": ["plan"]}


def test_invented_gear_gets_its_slot_and_bonus_where_the_world_allows(endpoint):
    sitting = Sitting(endpoint.url, FERRY | {"inventory": {"invent_bonuses": True}})
    gear = [{"what": "Clogs", "slot": "Feet", "skill": "Charm", "amount": 1, "situation": ""}]
    endpoint.script("record", record({"op": "gain", "who": "player", "what": "Clogs"}) | {"gear": gear})
    sitting.act("I try", Attempt())
    [clogs] = sitting.game.state.snapshot()["addition"].values()
    assert (clogs["slot"], len(clogs["bonuses"])) == ("feet", 1)


def test_suggestions_arrive_as_commands(endpoint, sitting):
    assert suggested(
        endpoint,
        sitting,
        {"label": "Pick up the lamp", "do": "take", "what": "Lamp"},
        {"label": "Scale the wall", "do": "try", "what": "scale it", "skill": "Climb", "difficulty": "Hard"},
        {"label": "Toll the bell", "do": "try"},
    ) == {"Pick up the lamp": ["take"], "Scale the wall": ["check", "attempt"], "Toll the bell": ["act"]}


@pytest.mark.parametrize(
    "leak",
    [
        {"label": "Ask about her dagger", "do": "talk", "who": "Mara"},
        {"label": "Beware of basilisks", "do": "think"},
        {"label": "Look closer", "do": "look", "what": "Cormorant Dagger"},
    ],
)
def test_a_suggestion_that_betrays_a_secret_is_dropped(endpoint, sitting, leak):
    assert suggested(endpoint, sitting, leak) == {}


def test_a_secret_that_the_passage_has_shown_may_be_suggested(endpoint, sitting):
    endpoint.script("narrate", "A dagger glints in her sleeve.")
    ask = {"label": "Ask about her dagger", "do": "talk", "who": "Mara"}
    assert suggested(endpoint, sitting, ask) == {"Ask about her dagger": ["talk"]}


def test_a_known_item_is_not_found_inside_another_word(endpoint):
    sitting = Sitting(endpoint.url, FERRY)
    endpoint.script("narrate", "A bundle lies by the lamps.")
    sitting.act("I try", Attempt())
    assert "Known items in the passage: Lamp\n" in endpoint.requests("record")[-1].text
