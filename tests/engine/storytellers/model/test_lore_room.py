"""How much of the lore book reaches the narrator, and who is told of the rest."""

import json
import re

import pytest

from lanternfall.authoring.bench.checks import examine
from lanternfall.authoring.importing.recognition import import_file
from lanternfall.journey.commands import Attempt
from lanternfall.providers.calls import estimate_tokens
from lanternfall.world.reading.loading import build_world
from model_table import BARE, FERRY, Sitting


def law(name, sentences, **fields):
    text = " ".join(f"Clause {n} of {name} binds every ferryman on the river." for n in range(sentences))
    return {"name": name, "text": text, "always": "keys" not in fields, **fields}


def told(endpoint, lore, context, line="I wait", world=BARE):
    sitting = Sitting(endpoint.url, world | {"lore": lore}, context_tokens=context)
    sitting.act(line, Attempt())
    request = endpoint.requests("narrate")[-1]
    assert sum(map(estimate_tokens, request.contents)) + request.body["max_tokens"] <= context
    return sitting, request.text


def notices(sitting):
    return [notice for passage in sitting.screen["passages"] for notice in passage["notices"]]


@pytest.mark.parametrize(("context", "sentences"), [(8192, 38), (32_768, 170)])
@pytest.mark.parametrize("fields", [{}, {"keys": ["wait"]}])
def test_the_room_for_lore_grows_with_the_context(endpoint, context, sentences, fields):
    lore = [law(name, sentences, **fields) for name in ("Ash", "Elm", "Oak", "Yew")]
    sitting, prompt = told(endpoint, lore, context)
    assert [entry["name"] for entry in lore if entry["text"] not in prompt] == []
    assert notices(sitting) == []


@pytest.mark.parametrize("context", [2048, 4096, 8192])
@pytest.mark.parametrize("fields", [{}, {"keys": ["wait"]}])
def test_too_long_an_entry_is_cut_at_a_sentence_and_crowds_out_nothing(endpoint, context, fields):
    curios = [{"name": f"Curio {n}", "description": "Odd. " * 60} for n in range(80)]
    world = FERRY | {"items": FERRY["items"] + curios, "narrator": "A long tale. " * 600}
    lore = [law("Ash", 300, **fields), law("Elm", 1, keys=["wait"])]
    _, prompt = told(endpoint, lore, context, world=world)
    assert re.search(r"Ash: Clause 0 .* on the river\.$", prompt, re.MULTILINE)
    assert lore[1]["text"] in prompt
    assert "<player>I wait</player>" in prompt


def test_the_room_is_counted_in_tokens_whatever_the_script(endpoint):
    _, prompt = told(
        endpoint, [{"name": "钟", "always": True, "text": "旧钟楼下住着一位老船夫。" * 400}], 8192
    )
    [sent] = re.findall(r"钟: (.*)", prompt)
    assert sent.endswith("。")
    assert 2000 < estimate_tokens(sent) < 2500


def test_higher_priorities_and_then_always_on_entries_are_kept_whole_in_the_authors_order(endpoint):
    lore = [law("Ash", 24, keys=["wait"]), law("Elm", 24), law("Oak", 24, keys=["wait"], priority=1)]
    _, prompt = told(endpoint, lore, 4096)
    assert [entry["text"] in prompt for entry in lore] == [False, True, True]
    assert prompt.index("Ash: Clause 0") < prompt.index("Oak: Clause 0")


def test_lore_that_comes_up_does_not_move_the_cut_in_the_cached_part(endpoint):
    sitting, _ = told(endpoint, [law("Ash", 300), law("Elm", 5, keys=["elm"])], 4096)
    sitting.act("I think of the elm", Attempt())
    before, after = endpoint.requests("narrate")[-2:]
    assert before.contents[0] == after.contents[0]
    assert "Clause 4 of Elm" in after.contents[-1]


def test_the_player_is_told_once_what_does_not_fit_and_shown_none_of_it(endpoint):
    sitting, _ = told(endpoint, [law(f"Ash{n}", 10) for n in range(14)], 4096)
    sitting.act("I wait again", Attempt())
    [notice] = notices(sitting)
    assert re.search(r"4,096 tokens.* 10 entries .*cut short.* 4 .*left out.* 8,192", notice)
    assert "Ash" not in notice


def test_the_check_names_the_lore_that_a_small_context_cuts():
    lore = [law("Ash", 40), law("Elm", 40), law("Oak", 300, keys=["oak"]), law("Yew", 2, keys=["yew"])]
    standing, single = examine(build_world(BARE | {"lore": lore}).revision.index)
    assert (standing.steps, single.steps) == (("lore", 0, "text"), ("lore", 2, "text"))
    assert re.search("Ash.*Elm.*8,192", standing.cause)
    assert re.search("Oak.*16,384", single.cause)


def test_an_import_names_the_lore_that_a_small_context_cuts():
    entries = {
        str(uid): {"uid": uid, "key": [], "comment": name, "content": law(name, 40)["text"], "constant": True}
        for uid, name in enumerate(("Ash", "Elm"))
    }
    imported = import_file("laws.json", json.dumps({"entries": entries}).encode())
    assert any(re.search("Ash.*Elm.*8,192", note) for note in imported.changed)


@pytest.mark.parametrize(("context", "count"), [(4096, 1), (32_768, 0)])
def test_a_premise_that_is_cut_short_is_told_of_once(endpoint, context, count):
    sitting, _ = told(
        endpoint, [], context, world=BARE | {"narrator": "A long tale.\n\n\nIt goes on. " * 300}
    )
    sitting.act("I wait again", Attempt())
    assert ["cut short" in notice for notice in notices(sitting)] == [True] * count
