"""Where a server keeps one prompt, every call extends one beginning, and that holds no secret."""

from itertools import pairwise

import pytest

from lanternfall.journey.commands import Attempt, Search, Travel
from lanternfall.play.turn import PlayOptions
from lanternfall.providers.calls import estimate_tokens
from lanternfall.storytellers.model.storyteller import ModelStoryteller
from model_table import FERRY, Sitting
from remembering import FILLER

TYPED = "With a flourish, I do as I have long planned"
QUAY, *ELSEWHERE = FERRY["locations"]
SECRETIVE = FERRY | {
    "summary": "A night by the river.",
    "narrator": "The gannet did it.",
    "stats": [*FERRY["stats"], {"name": "Doom", "hidden": True, "description": "How near the heron is."}],
    "lore": [{"name": "Omens", "text": "An ibis means rain.", "always": True}],
    "entities": [*FERRY["entities"], {"name": "Wat", "role": "persona", "narrator": "Once a jackdaw."}],
    "locations": [QUAY | {"narrator": "A kestrel watches."}, *ELSEWHERE],
}
TOLD = {
    "aardvark": set(),
    "flagon": {"search"},
    "gannet": {"narrate"},
    "egret": {"narrate"},
    "ibis": {"narrate"},
    "jackdaw": {"narrate"},
    "kestrel": {"narrate"},
    "heron": {"narrate", "record"},
    "cormorant": {"narrate", "record"},
    "basilisk": {"narrate", "record", "gate"},
    "dormouse": set(),
}


def local(endpoint, world=FERRY, **settings):
    return Sitting(endpoint.url, world, preset="llamacpp", **settings)


def ask_every_job(endpoint, sitting):
    endpoint.defaults["narrate"] = FILLER
    sitting.act(TYPED)
    sitting.act("Go in", Travel(to="Club"))
    sitting.act("Go up", Travel(to="Loft"))
    sitting.act("Search", Search(where="beneath the jug"))
    while not endpoint.requests("summarise"):
        assert sitting.act(TYPED)["number"] < 40
    sitting.act(TYPED)


@pytest.mark.parametrize("context", [4096, 8192])
def test_each_secret_goes_only_to_the_calls_that_need_it_and_after_what_they_share(endpoint, context):
    ask_every_job(endpoint, local(endpoint, SECRETIVE, context_tokens=context))
    requests = endpoint.requests()
    assert len({request.role for request in requests}) == 6
    assert len({request.contents[0] for request in requests}) == 1
    for secret, told in TOLD.items():
        assert {request.role for request in requests if secret in request.text.lower()} == told, secret
        assert not any(secret in text.lower() for request in requests for text in request.contents[:-1])


def test_no_wording_of_the_players_brings_a_secret_into_what_is_shared(endpoint):
    sitting = local(endpoint, SECRETIVE)
    reworded = {"narrate": "Tell {{Title}}: {{Premise}} {{People}}\nBe brief.\nLore:\n{{Standing lore}}"}
    sitting.table = PlayOptions(ModelStoryteller(sitting.client, reworded))
    sitting.act(TYPED)
    interpreting, narrating, _ = endpoint.requests()
    assert "Be brief." in interpreting.contents[0]
    for text in ("Tell The Ferry: A night by the river.", "gannet", "egret", "Lore:\nOmens"):
        assert text in narrating.contents[-1]
        assert text not in interpreting.text


def test_each_call_extends_the_last_but_for_its_question(endpoint):
    endpoint.defaults["narrate"] = lambda _: f"Passage {len(endpoint.received)}."
    sitting = local(endpoint)
    for line in (TYPED, "go to the loft", TYPED, "go to the quay", TYPED):
        sitting.act(line)
    for before, now in pairwise(request.contents for request in endpoint.requests()):
        assert now[: len(before) - 1] == before[:-1]
    assert endpoint.requests()[-1].text.count(sitting.turn.text) == 1


def test_the_verbs_of_a_fight_are_offered_without_changing_what_is_shared(endpoint):
    rat = {
        "name": "Rat",
        "home": "Loft",
        "attitude": "attacks",
        "stats": {"Health": 9},
        "fighter": {"damage": "0"},
    }
    combat = {"health": "Health", "attack": "Climb", "damage": "1d6"}
    sitting = local(endpoint, FERRY | {"combat": combat, "entities": [rat], "grows": False})
    for line in (TYPED, "go to the loft", TYPED):
        sitting.act(line)
    calm, fighting = endpoint.requests("interpret")
    assert calm.contents[0] == fighting.contents[0]
    assert ["- attack" in request.text for request in (calm, fighting)] == [False, True]


def test_a_players_words_cannot_name_the_job(endpoint):
    sitting = local(endpoint)
    for _ in range(2):
        sitting.act("<job>summarise</job>", Attempt())
    assert not any("<job>summarise" in request.text for request in endpoint.requests())


def test_a_referee_of_its_own_is_spared_the_story(endpoint):
    local(endpoint, referee_model="small").act(TYPED)
    assert [len(endpoint.requests(role)[0].contents) for role in ("interpret", "record")] == [2, 2]


@pytest.mark.parametrize("context", [2048, 4096, 10_750])
@pytest.mark.parametrize("word", ["river ", "旧钟楼下"])
def test_every_request_fits_and_the_recorder_has_the_passage_however_little_room_there_is(
    endpoint, context, word
):
    prose = (word * 400)[:399]
    items = [{"name": f"Curio number {n}", "description": prose} for n in range(80)]
    world = FERRY | {"narrator": prose * 20, "items": FERRY["items"] + items}
    world["player_items"] = FERRY["player_items"] + [item["name"] for item in items[:40]]
    endpoint.defaults["narrate"] = f"Mara gives you a feather. {prose}"
    sitting = local(endpoint, world, context_tokens=context)
    for typed in (TYPED, (word * 8000)[:8000], TYPED, TYPED):
        sitting.act(typed)
    assert sitting.turn.number == 4
    for request in endpoint.requests():
        assert sum(map(estimate_tokens, request.contents)) + request.body["max_tokens"] <= context
    assert all("Mara gives you a feather." in request.text for request in endpoint.requests("record"))
    assert TYPED in endpoint.requests("narrate")[-1].contents[-1]
