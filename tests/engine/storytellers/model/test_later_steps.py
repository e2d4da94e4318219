"""The steps of a line that follow a move are read in the new place."""

import pytest

from model_table import Sitting

TYPED = "With a flourish, I pop over there and do as I have long planned"
WHOEVER = {"do": "talk", "who": "whoever is behind the counter", "what": "the flood"}
BRIBE = {"do": "try", "what": "slip him a coin", "aim": "pass", "target": "Mint", "skill": "Charm"}


def street(charm=0):
    return {
        "title": "The Street",
        "intro": "A wet morning.",
        "dice": {"system": "2d6", "skills": [{"name": "Charm", "base": charm}]},
        "items": ["Seed Cake", "Brass Key"],
        "entities": [
            {"name": "Porter", "home": "Street"},
            {
                "name": "Odile",
                "home": "Bakery",
                "topics": [{"name": "the flood", "text": "Up to the sills."}],
            },
            {"name": "Quillon", "home": "Mint", "topics": [{"name": "the flood", "text": "Not a drop."}]},
            {"name": "Ames", "home": "Inn"},
            {"name": "Birch", "home": "Inn", "description": "Behind the counter."},
        ],
        "locations": [
            {
                "name": "Street",
                "items": ["Brass Key"],
                "exits": ["Bakery", "Inn", {"to": "Mint", "when": "never", "plans": True}],
                "actions": [{"name": "Whistle", "text": "A dog looks round."}],
            },
            {
                "name": "Bakery",
                "items": ["Seed Cake"],
                "actions": [{"name": "Knead the dough", "text": "It sighs."}],
            },
            {"name": "Inn", "gate": {"item": "Brass Key"}},
            "Mint",
        ],
    }


def go(place):
    return {"do": "go", "what": place}


def play(endpoint, *replies, charm=0):
    sitting = Sitting(endpoint.url, street(charm))
    endpoint.script("interpret", *({"actions": one} if isinstance(one, list) else one for one in replies))
    sitting.act(TYPED)
    return sitting


def facts(endpoint):
    return endpoint.requests("narrate")[-1].contents[-1].partition("<facts>")[2]


@pytest.mark.parametrize(
    ("step", "fact"),
    [
        ({"do": "take", "what": "cake"}, "takes the Seed Cake"),
        ({"do": "talk", "who": "Odile", "what": "flood"}, "Up to the sills."),
        ({"do": "act", "what": "Knead the dough"}, "It sighs."),
        ({"do": "look"}, "looks around"),
    ],
)
def test_a_step_that_names_something_there_costs_no_further_call(endpoint, step, fact):
    play(endpoint, [go("Bakery"), step])
    assert fact in facts(endpoint)
    assert len(endpoint.requests("interpret")) == 1


@pytest.mark.parametrize(
    "step",
    [{"do": "try", "what": "help with the baking"}, {"do": "talk", "who": "Odile", "what": "the dough"}],
)
def test_a_step_that_may_be_one_of_the_new_places_actions_is_read_again(endpoint, step):
    play(endpoint, [go("Bakery"), step], [{"do": "act", "what": "1"}])
    assert "It sighs." in facts(endpoint)


@pytest.mark.parametrize("repeated", [[], [go("the inn")], [{"do": "take", "what": "key"}, go("Inn")]])
def test_the_referee_is_asked_again_with_the_names_of_the_new_place(endpoint, repeated):
    line = [{"do": "take", "what": "Brass Key"}, go("Inn"), WHOEVER]
    sitting = play(endpoint, line, [*repeated, {"do": "talk", "who": "Birch"}])
    first, second = endpoint.requests("interpret")
    assert "Birch" not in first.text
    assert "Birch: Behind the counter." in second.text
    assert [command.do for command in sitting.turn.commands] == ["take", "travel", "talk"]
    assert "speaks to Birch" in facts(endpoint)


@pytest.mark.parametrize("again", [[[]], [[{"do": "win"}]], ["Hm.", "Hm."], [[go("Bakery"), WHOEVER]]])
def test_failing_that_it_is_the_only_person_there(endpoint, again):
    sitting = play(endpoint, [go("Bakery"), WHOEVER], *again)
    assert "Up to the sills." in facts(endpoint)
    assert sitting.screen["passages"][-1]["notices"] == []


def test_somebody_who_is_elsewhere_is_not_taken_for_the_only_person_there(endpoint):
    play(endpoint, [go("Bakery"), {"do": "talk", "who": "Porter"}], [])
    assert "nobody like that here" in facts(endpoint)


def test_an_actions_number_is_not_read_from_the_new_places_list(endpoint):
    play(endpoint, [go("Bakery"), {"do": "act", "what": "1"}], [])
    assert "It sighs." not in facts(endpoint)


@pytest.mark.parametrize("move", [go("Inn"), go("Mint"), {"do": "cannot_go", "what": "Atlantis"}])
def test_nothing_is_read_beyond_a_way_that_stays_shut(endpoint, move):
    sitting = play(endpoint, [move, WHOEVER])
    assert (len(endpoint.requests("interpret")), sitting.game.here.name) == (1, "Street")


@pytest.mark.parametrize("line", [[BRIBE, WHOEVER], [BRIBE, go("Mint"), WHOEVER]])
def test_steps_after_a_plan_are_read_beyond_the_lock(endpoint, line):
    play(endpoint, line, [], charm=20)
    assert "Not a drop." in facts(endpoint)


def test_nothing_beyond_the_lock_is_told_if_the_plan_fails(endpoint):
    sitting = play(endpoint, [BRIBE, WHOEVER], [{"do": "talk", "who": "Quillon"}], charm=-20)
    assert (len(endpoint.requests("interpret")), sitting.game.here.name) == (2, "Street")
    sitting.act(TYPED)
    later = [request.text for request in endpoint.requests()[2:]]
    assert "quillon" not in f"{sitting.screen} {later}".lower()
