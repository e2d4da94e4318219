"""Step 1 with a model: typed text, searches and soft gates."""

import re

import pytest

from lanternfall.journey.commands import Search, Travel

TYPED = "With a flourish, I do as I have long planned"


def interpreted(endpoint, sitting, *actions, typed=TYPED, **reply):
    endpoint.script("interpret", {"actions": list(actions), **reply})
    return sitting.act(typed)


def facts(endpoint):
    return endpoint.requests("narrate")[-1].contents[-1].partition("<facts>")[2]


def test_typed_text_costs_three_calls_and_a_button_two(endpoint, sitting):
    sitting.act(TYPED)
    sitting.act("Go to the Loft", Travel(to="Loft"))
    roles = [request.role for request in endpoint.requests()]
    assert roles == ["interpret", "narrate", "record", "narrate", "record"]


def test_actions_are_resolved_in_order_before_the_narrator_hears_of_them(endpoint, sitting):
    buns = {"do": "buy", "what": "bun", "who": "Mara", "count": "3"}
    interpreted(endpoint, sitting, {"do": "take", "what": "the lamp"}, buns, {"do": "go", "what": "Loft"})
    assert (sitting.held("lamp"), sitting.held("bun"), sitting.held("penny")) == (1, 3, 194)
    assert re.search("Lamp.*Bun.*Loft", facts(endpoint), re.DOTALL | re.IGNORECASE)


def test_an_authored_action_is_chosen_by_its_number(endpoint, sitting):
    def choose(request):
        return {"actions": [{"do": "act", "what": re.search(r"(\d+)\. Toll the bell", request.text)[1]}]}

    endpoint.script("interpret", choose)
    sitting.act(TYPED)
    assert "The bell clangs." in facts(endpoint)


@pytest.mark.parametrize(("situations", "bonus"), [([1], True), ([], False), ([7], False)])
def test_a_check_counts_the_situations_that_the_referee_says_hold(endpoint, sitting, situations, bonus):
    climb = {"do": "try", "what": "scale the wall", "skill": "climb", "difficulty": "very hard"}
    [roll] = interpreted(endpoint, sitting, climb, situations=situations)["rolls"]
    assert (roll["skill"], roll["difficulty"], roll["purpose"]) == ("Climb", "Very hard", "to scale the wall")
    assert any("Boots" in line["label"] for line in roll["lines"]) == bonus


@pytest.mark.fault(kind="conjured")
def test_the_narrator_is_told_that_there_is_no_chest_however_often_it_is_asked(endpoint, sitting):
    endpoint.defaults["narrate"] = "You look for a chest, and there is none."
    endpoint.defaults["record"] = {"changes": [{"op": "gain", "who": "here", "what": "Chest"}]}
    scene = sitting.screen["view"]["scene"]
    for _ in range(2):
        interpreted(
            endpoint, sitting, {"do": "handle", "what": "chest"}, typed="Gingerly, I prise open the chest"
        )
        assert [report.tone for report in sitting.turn.resolved.reports if "chest" in report.fact] == [
            "refused"
        ]
        assert "chest" in facts(endpoint)
        assert sitting.screen["view"]["scene"] == scene


@pytest.mark.parametrize("thing", ["mug", "coil of rope"])
def test_a_detail_of_the_story_is_left_to_the_narrator_rather_than_denied(endpoint, sitting, thing):
    endpoint.script("narrate", "Two mugs steam on a bollard.")
    sitting.act(TYPED)
    interpreted(endpoint, sitting, {"do": "take", "what": thing})
    assert [command.do for command in sitting.turn.commands] == ["attempt"]


@pytest.mark.fault(kind="unreadable")
def test_an_unreadable_answer_is_asked_for_again_and_then_noticed(endpoint, sitting):
    endpoint.script("interpret", "Sure!", {"actions": [{"do": "win"}]})
    passage = sitting.act(TYPED)
    assert len(endpoint.requests("interpret")) == 2
    assert passage["text"] == "The moment passes quietly."
    assert "built-in parser" in passage["notices"][0]


@pytest.mark.parametrize("matches", [True, False])
def test_a_search_is_judged_by_opaque_id_where_it_takes_place(endpoint, sitting, matches):
    def judge(request):
        return {"spot": re.search(r"(\S+): under the flagon", request.text)[1] if matches else ""}

    endpoint.script("search", judge)
    interpreted(endpoint, sitting, {"do": "go", "what": "Loft"}, {"do": "search", "what": "beneath the jug"})
    assert "dormouse" not in endpoint.requests("search")[0].text.lower()
    assert ("Dormouse" in facts(endpoint)) == matches


def test_a_search_with_nothing_to_judge_costs_no_call(endpoint, sitting):
    sitting.act("Search the rope", Search(where="the rope"))
    assert endpoint.requests("search") == []


@pytest.mark.parametrize(("passes", "place"), [(True, "Club"), (False, "Quay")])
def test_the_referee_may_keep_a_soft_gate_shut_even_against_a_button(endpoint, sitting, passes, place):
    endpoint.script("gate", {"passes": passes})
    sitting.act("Go to the Club", Travel(to="Club"))
    assert "Members only." in endpoint.requests("gate")[0].text
    assert sitting.screen["card"]["place"] == place


def test_a_gate_that_cannot_be_judged_opens_with_a_notice_that_does_not_linger(endpoint, sitting):
    endpoint.defaults["gate"] = "Hmm."
    assert "built-in rules" in sitting.act("Go to the Club", Travel(to="Club"))["notices"][0]
    assert sitting.screen["card"]["place"] == "Club"
    assert sitting.act(TYPED)["notices"] == []


@pytest.mark.parametrize(("subject", "answered"), [("Ferry", True), ("the weather", False)])
def test_talk_of_a_topics_very_subject_raises_that_topic(endpoint, sitting, subject, answered):
    endpoint.script("interpret", {"actions": [{"do": "talk", "who": "Mara", "what": subject}]})
    sitting.act("I sound her out, in a roundabout sort of way")
    assert ("Gone until dawn" in endpoint.requests("narrate")[-1].text) == answered
