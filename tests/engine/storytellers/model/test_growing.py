"""A model's replies, in the shapes that it sends, make the world grow."""

import pytest

from model_table import FERRY, Sitting

TYPED = "I see what the day brings"


def turn(sitting, endpoint, *actions, changes=(), suggestions=()):
    endpoint.script("interpret", {"actions": list(actions)})
    endpoint.script("record", {"changes": list(changes), "suggestions": list(suggestions)})
    return sitting.act(TYPED)


def facts(endpoint):
    return endpoint.requests("narrate")[-1].contents[-1].rpartition("<facts>")[2]


def test_a_place_is_asked_about_only_while_it_is_new(endpoint):
    sitting = Sitting(endpoint.url, FERRY)
    look = {"op": "place", "what": "Reed Marsh", "other": "here", "detail": "Reeds to the horizon."}
    turn(sitting, endpoint, {"do": "go", "what": "the marsh", "count": 40}, changes=[look])
    turn(sitting, endpoint)
    assert ["This place is new" in one.text for one in endpoint.requests("record")] == [True, False]
    assert (sitting.game.here.name, sitting.game.now.minutes) == ("Reed Marsh", 42)
    assert "Reeds to the horizon." in endpoint.requests("narrate")[-1].text


def test_the_recorder_can_open_a_short_cut(endpoint):
    sitting = Sitting(endpoint.url, FERRY)
    turn(sitting, endpoint, changes=[{"op": "place", "what": "Heath"}])
    door = {"op": "place", "what": "Heath", "other": "direct", "amount": 3}
    turn(sitting, endpoint, {"do": "go", "what": "the marsh", "count": 40}, changes=[door])
    assert 'other = "direct"' in endpoint.requests("record")[-1].text
    assert [way.minutes for _, way in sitting.game.index.short_cuts] == [3, 3]


def test_a_closed_world_offers_no_way_to_grow_and_refuses_what_is_sent_anyway(endpoint):
    sitting = Sitting(endpoint.url, FERRY | {"grows": False})
    told = turn(
        sitting, endpoint, {"do": "go", "what": "the marsh"}, changes=[{"op": "quest", "what": "Dig"}]
    )
    assert not any(word in one.text for one in endpoint.requests() for word in ("cannot_go", "quest_done"))
    assert (sitting.game.here.name, list(sitting.game.state.additions)) == ("Quay", [])
    assert "the author has closed this world" in told["chips"][-1]["text"]


@pytest.mark.parametrize(
    "action",
    [
        {"do": "talk", "who": "the eel catcher"},
        {"do": "give", "what": "Boots", "who": "the eel catcher"},
        {"do": "try", "aim": "sway", "target": "the eel catcher"},
        {"do": "attack", "who": "whatever is there"},
        {"do": "look", "what": "the nets"},
    ],
)
def test_what_is_at_a_made_place_is_left_to_the_narrator_and_at_an_authored_one_is_not(endpoint, action):
    sitting = Sitting(endpoint.url, FERRY)
    turn(sitting, endpoint, action)
    assert "REFUSED" in facts(endpoint) or "There is no" in facts(endpoint)
    turn(sitting, endpoint, {"do": "go", "what": "Reed Marsh"}, action)
    assert "REFUSED" not in facts(endpoint)
    assert "There is no" not in facts(endpoint)


def test_attacking_somebody_whom_only_the_story_has_named_starts_a_fight(endpoint):
    sitting = Sitting(
        endpoint.url, FERRY | {"combat": {"health": "Health"}, "dice": {"stop_for_rolls": False}}
    )
    endpoint.script("narrate", "A huge otter eyes you.")
    turn(sitting, endpoint)
    turn(sitting, endpoint, {"do": "attack", "who": "the otter"})
    assert [one.name for one in sitting.game.state.additions.of("person")] == ["otter"]
    assert "fight is on with" in facts(endpoint)


def test_no_addition_names_what_only_the_referee_was_told(endpoint):
    sitting = Sitting(endpoint.url, FERRY)
    secret = "She hides a Cormorant Dagger."
    changes = [
        {"op": "fact", "what": "Mara", "detail": secret},
        {"op": "regard", "who": "Mara", "amount": 1, "detail": secret},
        {"op": "arrive", "who": "Corin", "detail": secret, "what": secret},
        {"op": "place", "what": "Cormorant Dagger Point"},
        {"op": "quest", "what": "Ask Mara", "detail": secret},
    ]
    turn(sitting, endpoint, changes=changes)
    state = sitting.game.state.snapshot()
    assert "Cormorant Dagger" not in str([state["addition"], state["actor"]])
