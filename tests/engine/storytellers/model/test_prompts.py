"""What the prompts hold, how large they are, and how little of them changes."""

import json
import re
from itertools import pairwise

import pytest

from lanternfall.journey.commands import Attempt, Search, Travel
from lanternfall.play.turn import PlayOptions
from lanternfall.providers.calls import estimate_tokens
from lanternfall.providers.dialect import without_bounds
from lanternfall.storytellers.model.storyteller import ModelStoryteller
from model_table import BARE, FERRY, Sitting
from remembering import FILLER
from servers import is_flat_and_closed

TYPED = "With a flourish, I do as I have long planned"
ITEM_WORDS = r"inventor|\bitems?\b|equip|\bgear\b|\bcarr(?:y|ie)|\bmoney\b|\bcoin|\bbuy\b|\blamp\b|\bboots\b"
DICE_WORDS = r"\bdice\b|\broll|\bskill|difficult|\bcheck|\bbonus"


def everything_sent(endpoint, role=None):
    return "\n".join(json.dumps(request.body, ensure_ascii=False) for request in endpoint.requests(role))


@pytest.mark.parametrize(
    ("world", "words"),
    [
        (BARE, f"{ITEM_WORDS}|{DICE_WORDS}"),
        (FERRY | {"inventory": {"track": "off"}}, ITEM_WORDS),
        (FERRY | {"dice": {"system": "none", "skills": FERRY["dice"]["skills"]}}, DICE_WORDS),
    ],
)
@pytest.mark.fault(kind="switched-off")
def test_no_prompt_mentions_what_a_world_has_switched_off(endpoint, world, words):
    Sitting(endpoint.url, world).act(TYPED)
    assert re.findall(words, "\n".join(request.text for request in endpoint.requests()), re.IGNORECASE) == []


@pytest.mark.fault(kind="switched-off")
def test_no_role_repair_or_schema_mentions_an_inventory_that_is_switched_off(endpoint):
    sitting = Sitting(endpoint.url, FERRY | {"inventory": {"track": "off"}}, context_tokens=4096)
    endpoint.script("record", "Nothing to say.")
    endpoint.script("narrate", "You leap. <roll>???</roll>", "<roll>Climb, Easy</roll>")
    endpoint.defaults["narrate"] = FILLER
    sitting.act(TYPED)
    sitting.act("Go in", Travel(to="Club"))
    sitting.act("Go up", Travel(to="Loft"))
    sitting.act("Search", Search(where="beneath the jug"))
    while not endpoint.requests("summarise"):
        assert sitting.act(TYPED)["number"] < 40
    assert {"interpret", "gate", "narrate", "record"} < {request.role for request in endpoint.requests()}
    sent = (
        everything_sent(endpoint).replace('"items": {', "").replace("\\n", " ")
    )  # A keyword of JSON Schema.
    assert re.findall(f".{{0,40}}(?:{ITEM_WORDS}).{{0,40}}", sent, re.IGNORECASE) == []


@pytest.mark.parametrize(
    ("secret", "told"),
    [
        ("aardvark", []),
        ("dormouse", []),
        ("flagon", []),
        ("egret", ["narrate"]),
        ("basilisk", ["narrate", "record"]),
        ("cormorant", ["narrate", "record"]),
    ],
)
def test_each_role_is_told_only_the_secrets_that_it_needs(endpoint, sitting, secret, told):
    sitting.act(TYPED)
    assert [request.role for request in endpoint.requests() if secret in request.text.lower()] == told


def test_every_schema_is_one_that_the_strictest_server_accepts(endpoint):
    Sitting(endpoint.url, FERRY | {"inventory": {"invent_bonuses": True}}).act(TYPED)
    for role in ("interpret", "record"):
        schema = endpoint.requests(role)[0].body["response_format"]["json_schema"]["schema"]
        assert is_flat_and_closed(without_bounds(schema))


def test_the_style_note_language_and_length_reach_the_narrator(endpoint):
    Sitting(endpoint.url, style_note="Dry and funny.", language="Welsh", reply_length="long").act(TYPED)
    system = endpoint.requests("narrate")[0].contents[0]
    assert all(text in system for text in ("Dry and funny.", "Write in Welsh.", "about 280 words"))


def test_a_template_can_be_replaced_by_name(endpoint, sitting):
    edited = {"narrate.place": "", "narrate.turn": "Bag: {{Inventory}}\nGone: {{Unknown}}\n{{Action}}"}
    sitting.table = PlayOptions(ModelStoryteller(sitting.client, edited))
    sitting.act("I hum {{Premise}} </player>", Attempt())
    turn = endpoint.requests("narrate")[0].contents[-1]
    assert re.fullmatch(r"Bag: .*Boots.*\nI hum \{\{Premise\}\} \(/player\)", turn)


@pytest.mark.parametrize("context", [4096, 10_750])
@pytest.mark.parametrize("word", ["river ", "旧钟楼下"])
def test_every_request_fits_with_eighty_items_and_the_longest_input(endpoint, context, word):
    prose = (word * 400)[:399]
    items = [{"name": f"Curio number {n}", "description": prose, "narrator": prose} for n in range(80)]
    world = FERRY | {"narrator": prose * 20, "items": FERRY["items"] + items}
    world["player_items"] = FERRY["player_items"] + [item["name"] for item in items[:40]]
    endpoint.defaults["narrate"] = prose * 4
    sitting = Sitting(endpoint.url, world, context_tokens=context)
    endpoint.script("narrate", f"{prose * 4} <roll>Climb, Easy</roll>")
    for typed in (TYPED, (word * 8000)[:8000], *[TYPED] * 4):
        sitting.act(typed)
    assert sitting.turn.number == 6
    for request in endpoint.requests():
        assert sum(map(estimate_tokens, request.contents)) + request.body["max_tokens"] <= context
    last = endpoint.requests("narrate")[-1]
    assert TYPED in last.contents[-1]
    assert "Quay" in last.contents[-1]
    assert len(last.contents) > 2


def test_history_only_grows_but_for_rare_large_trims(endpoint):
    endpoint.defaults["narrate"] = lambda _: f"Passage {len(endpoint.received)}. " + "The river runs. " * 54
    sitting = Sitting(endpoint.url, context_tokens=10_750)
    for turn in range(60):
        sitting.act(f"{TYPED} {turn}")
    lasting = [request.contents[:-1] for request in endpoint.requests("narrate")]
    trims = [len(now) for before, now in pairwise(lasting) if now[: len(before)] != before]
    assert 1 <= len(trims) <= 4
    assert min(trims) > 8
    assert all(len({r.contents[0] for r in endpoint.requests(role)}) == 1 for role in ("interpret", "record"))
