"""Containers and darkness under a model."""

from model_table import Sitting, record
from support import revision_of
from vault import IN_THE_CELLAR, IN_THE_CHEST, VAULT

TYPED = "With a flourish, I do as I have long planned"


def chooses(endpoint, sitting, *actions):
    endpoint.script("interpret", {"actions": list(actions)})
    return sitting.act(TYPED)


def leaks(endpoint, words):
    return [word for word in words if any(word in request.text.lower() for request in endpoint.requests())]


def test_no_request_holds_what_is_shut_away_or_in_the_dark_until_the_player_gets_at_it(endpoint):
    sitting = Sitting(endpoint.url, revision_of(VAULT))
    endpoint.script("record", record({"op": "state", "what": "Chest", "detail": "open"}))
    chooses(endpoint, sitting, {"do": "open", "what": "the chest"})
    chooses(endpoint, sitting, {"do": "put", "what": "spoon", "who": "bag"}, {"do": "go", "what": "Cellar"})
    assert (leaks(endpoint, (*IN_THE_CHEST, *IN_THE_CELLAR)), sitting.held("spoon")) == ([], 0)
    assert "pitch dark" in endpoint.requests("narrate")[-1].text
    chooses(endpoint, sitting, {"do": "light", "what": "lamp"})
    assert "quince" in endpoint.requests("narrate")[-1].text
    sitting.act("up")
    sitting.act("take the brass key")
    chooses(endpoint, sitting, {"do": "open", "what": "chest"}, {"do": "take", "what": "Ruby Ring"})
    assert sitting.held("ruby-ring") == 1


def test_a_world_without_them_is_offered_none_of_their_verbs(endpoint, sitting):
    sitting.act(TYPED)
    assert [word for word in ("unlock", "extinguish") if word in endpoint.requests("interpret")[0].text] == []
