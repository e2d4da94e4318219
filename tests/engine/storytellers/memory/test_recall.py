import pytest

from journeys import Page
from lanternfall.journey.subject_index import extended
from lanternfall.providers.calls import estimate_tokens
from model_table import FERRY, record
from remembering import idle, prompt, summary, tell, until_summarised

FACT = "Mara was born in a lighthouse. She has never told anyone else."
LOFT, QUAY = ({"do": "travel", "to": place} for place in ("Loft", "Quay"))


def test_an_early_fact_is_in_the_prompt_when_its_subject_returns_hundreds_of_turns_later(endpoint, size):
    world = {
        "title": "The Quay",
        "entities": [{"name": "Mara", "home": "Quay"}],
        "locations": [{"name": "Quay", "exits": ["Loft"]}, "Loft"],
    }
    page = Page().begin(world).use(endpoint, context_tokens=4096)
    endpoint.defaults["narrate"] = lambda _: f"Rafters{'-creak' * 40} {len(endpoint.received)}."
    endpoint.defaults["summarise"] = lambda _: summary(
        "You wait.", f"Beam {len(endpoint.received)} is warped."
    )
    tell(page, endpoint, f"The tide turns. {FACT} A gull lands.")
    page.press(LOFT)
    written, turns = [], size(400, 1000)
    for _ in range(turns):
        idle(page)
        written.append(sum(len(record) for need in page.needs for record in need.get("put", {}).values()))
    assert "lighthouse" not in prompt(endpoint)
    assert not [need for need in page.needs if need["type"] == "load"]
    assert sorted(written[-100:])[50] < 1.2 * sorted(written[100:200])[50]
    page = page.reload().use(endpoint, context_tokens=4096)
    page.press(QUAY)
    assert page.last["number"] == turns + 3
    assert f"Turn 1: {FACT}" in prompt(endpoint)
    assert sum(len(need["keys"]) for need in page.needs if need["type"] == "load") < 256
    assert max(sum(map(estimate_tokens, request.contents)) for request in endpoint.requests()) < 4096


@pytest.mark.parametrize(
    ("passage", "typed"),
    [
        ("They say that Orlov drowned his brother.", "I ask about orlov"),
        ("They say that Émile drowned his brother.", "where is EMILE?"),
        ("The lamp once lit a wrecker's path, and drowned a crew.", "I polish the lamp"),
    ],
)
def test_whatever_the_player_names_is_recalled_even_far_from_it(page, endpoint, passage, typed):
    tell(page, endpoint, passage)
    page.press({"do": "take", "item": "Lamp"}, LOFT)
    until_summarised(page, endpoint)
    idle(page)
    assert "drowned" not in prompt(endpoint)
    idle(page, label=typed)
    assert passage in prompt(endpoint)


def test_somebody_whom_the_story_made_up_is_recalled_in_a_script_without_spaces(page, endpoint):
    endpoint.script("record", record({"op": "arrive", "who": "老王"}))
    tell(page, endpoint, "下雨了。老王把钥匙埋在钟楼下。")
    until_summarised(page, endpoint)
    idle(page)
    assert "Turn 1: 老王把钥匙埋在钟楼下。" in prompt(endpoint)


def test_among_many_mentions_the_one_that_the_player_asks_about_is_chosen(page, endpoint):
    for number in range(8):
        topic = "buried the anchor under the elm" if number == 5 else f"sighs for time number {number}"
        tell(page, endpoint, f"Mara {topic}, and says so at {'very, ' * 25}very great length.")
    until_summarised(page, endpoint)
    idle(page, label="I ask Mara where the anchor is")
    assert "under the elm" in prompt(endpoint)


def test_a_turn_that_is_still_in_the_prompt_is_not_recalled_as_well(page, endpoint):
    tell(page, endpoint, FACT)
    idle(page)
    assert prompt(endpoint).count("lighthouse") == 1


def test_recall_follows_the_branch_and_its_edits_through_an_export(page, endpoint):
    tell(page, endpoint, "Mara was born in a windmill.")
    doomed = page.last["turn"]
    page.do("edit_passage", turn=doomed, text=FACT)
    fork = page.last["turn"]
    tell(page, endpoint, "Mara keeps a tame otter.")
    page.do("go_to", turn=fork)
    until_summarised(page, endpoint)
    page.do("delete_version", turn=doomed)  # So that the import gives every turn another id.
    friend = Page().take_in(page.export()).use(endpoint, context_tokens=4096)
    idle(friend)
    assert FACT in prompt(endpoint)
    assert "otter" not in prompt(endpoint)
    assert "windmill" not in prompt(endpoint)


def test_turns_that_the_built_in_storyteller_told_are_recalled_too(endpoint):
    page = Page().begin(FERRY)
    page.act("ask Mara about the ferry", "go to the loft")
    until_summarised(page.use(endpoint, context_tokens=4096), endpoint)
    page.press(QUAY)
    assert "Gone until dawn" in prompt(endpoint)


def test_the_trail_stays_small_and_keeps_something_of_each_meeting():
    trail = {}
    for turn in (*range(1, 30), *range(400, 430), *range(900, 930)):
        trail = extended(trail, turn, ["mara", *(f"name {turn}.{n}" for n in range(23))])
    assert len(trail) <= 2000
    assert (trail["mara"][:3], trail["mara"][-1], len(trail["mara"])) == ((1, 2, 3), 929, 10)
    assert any(400 <= turn < 430 for turn in trail["mara"])
