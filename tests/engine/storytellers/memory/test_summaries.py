import re

import pytest

from endpoint import Fail, Say
from journeys import Killed, Page
from lanternfall.providers.calls import estimate_tokens
from model_table import FERRY, record
from remembering import FILLER, idle, prompt, summary, tell, until_summarised


def fits(request, context):
    return sum(map(estimate_tokens, request.contents)) + request.body["max_tokens"] <= context


def test_every_turn_is_either_in_the_prompt_or_has_been_summarised(page, endpoint):
    for number in range(1, 31):
        summarised = " ".join(request.text for request in endpoint.requests("summarise"))
        tell(page, endpoint, f"Knot {number} is tied. {FILLER}")
        told = [int(knot) for knot in re.findall(r"Knot (\d+)", summarised + prompt(endpoint))]
        assert told == list(range(1, number))
    assert 2 <= len(endpoint.requests("summarise")) <= 8


def test_each_summary_builds_on_the_last_and_replaces_it(page, endpoint):
    until_summarised(page, endpoint, summary("First there was rain."))
    until_summarised(page, endpoint, summary("Then there was more."))
    idle(page)
    assert "First there was rain." in endpoint.requests("summarise")[-1].text
    assert "Then there was more." in prompt(endpoint)
    assert "First there was rain." not in prompt(endpoint)


def test_a_summary_is_made_only_from_what_the_player_has_seen(page, endpoint):
    page.press({"do": "travel", "to": "Loft"})
    page.press({"do": "travel", "to": "Quay"})
    until_summarised(page, endpoint)
    asked = endpoint.requests("summarise")[0].text
    assert "The last ferry has gone." in asked
    assert not re.search("egret|Cormorant|Basilisk|Dormouse|flagon|Aardvark|quiet river tale", asked)


def test_a_branch_has_its_own_summary_and_memories(page, endpoint):
    fork = page.last["turn"]
    until_summarised(page, endpoint, summary("You sank the barge.", "Mara saw the barge sink."))
    sunk = page.last["turn"]
    page.do("go_to", turn=fork)
    idle(page)
    assert "barge" not in prompt(endpoint)
    until_summarised(page, endpoint, summary("You spared the skiff."))
    assert "barge" not in endpoint.requests("summarise")[-1].text
    page.do("go_to", turn=sunk)
    idle(page)
    assert "You sank the barge." in prompt(endpoint)
    assert "Mara saw the barge sink." in prompt(endpoint)
    assert "skiff" not in prompt(endpoint)


def test_regenerating_does_not_pay_for_the_summary_again(page, endpoint):
    until_summarised(page, endpoint, summary("It rained."))
    page.do("regenerate", turn=page.last["turn"])
    assert len(endpoint.requests("summarise")) == 1
    assert "It rained." in prompt(endpoint)


def test_a_summary_written_on_a_checkpoint_turn_survives_a_reload(endpoint):
    page = Page().begin(FERRY)
    idle(page, 31, FILLER)
    endpoint.defaults["summarise"] = summary("It rained.")
    idle(page.use(endpoint, context_tokens=4096))
    assert page.last["number"] == 32
    assert page.reload().do("memories")["summary"]["text"] == "It rained."


@pytest.mark.parametrize(
    "failure",
    [Fail(401, "Incorrect API key"), "No JSON here.", Say('{"summary": "It ra', "length"), {"summary": 7}],
)
def test_a_failed_summary_never_fails_the_turn_and_is_tried_again_later(page, endpoint, failure):
    endpoint.defaults["summarise"] = failure
    until_summarised(page, endpoint)
    assert (page.pending, page.last["notices"], page.last["unrecorded"]) == (None, [], False)
    assert "could not be written" in page.do("memories")["warnings"][0]
    asked = len(endpoint.requests("summarise"))
    tell(page, endpoint, FILLER)
    assert len(endpoint.requests("summarise")) == asked
    endpoint.defaults["summarise"] = summary("It rained.")
    until_summarised(page, endpoint)
    assert "The last ferry has gone." in endpoint.requests("summarise")[asked].text
    assert page.do("memories")["warnings"] == []
    assert all(fits(request, 4096) for request in endpoint.requests())


@pytest.mark.parametrize("how", ["stop", "close the page"])
def test_a_turn_is_recorded_and_saved_before_its_summary_is_asked_for(page, endpoint, how):
    cut = []

    def interrupt(need):
        if need["type"] == "fetch" and '"summarise"' in need["body"]:
            cut.append(page.last["number"])
            if how == "stop":
                return {"type": "stopped"}
            raise Killed
        return None

    page.interrupt = interrupt
    endpoint.defaults["record"] = record({"op": "pay", "what": "Penny", "amount": 1, "other": "Mara"})
    try:
        while not cut:
            tell(page, endpoint, FILLER)
    except Killed:
        assert how == "close the page"
    last = page.reload().last
    assert ([last["number"]], last["unrecorded"], len(last["chips"])) == (cut, False, 1)


def test_a_model_that_takes_over_at_turn_500_catches_up_in_a_few_calls(endpoint):
    world = FERRY | {"objectives": [{"name": "Wake the ferryman", "starts_open": True}]}
    page = Page().begin(world)
    for number in range(1, 501):
        line = f"I count the {number} stars over the water, slowly, and then all over again"
        page.press({"do": "travel", "to": "Loft" if number % 2 else "Quay"}, label=line)
    endpoint.defaults["summarise"] = summary("You paced between the quay and the loft.")
    page = page.reload().use(endpoint, context_tokens=4096)
    idle(page, 2)
    asked = endpoint.requests("summarise")
    assert [request.role for request in endpoint.requests()[:2]] == ["narrate", "record"]
    assert 1 <= len(asked) <= 3
    assert "The last ferry has gone." in asked[0].text
    assert "Wake the ferryman" in asked[0].text
    assert page.do("memories")["summary"]["turn"] > 470
    assert "You paced between the quay and the loft." in prompt(endpoint)
    assert all(fits(request, 4096) for request in endpoint.requests())


@pytest.mark.parametrize("word", ["river ", "旧钟楼下"])
def test_everything_is_told_within_4096_tokens_with_eighty_items(endpoint, word):
    prose = (word * 400)[:399]
    items = [{"name": f"Curio number {n}", "description": prose} for n in range(80)]
    page = Page().begin(FERRY | {"items": FERRY["items"] + items})
    page.use(endpoint, context_tokens=4096, style_note="Dry and funny.", language="Welsh")
    endpoint.defaults["summarise"] = summary(f"It rained. {prose * 50}", "Mara owes you a bun.")
    page.do("add_memory", text="You never swim.")
    tell(page, endpoint, "Mara hides a tin whistle in her hat.")
    for number in range(14):
        tell(page, endpoint, f"Knot {number} is tied. {prose}{prose if word.isascii() else ''}")
    page.act("I wonder, idly, what Mara makes of it all")
    wanted = ("Dry and funny.", "Write in Welsh.", "Curio number 79", "It rained.", "You never swim.")
    assert [text for text in wanted if text not in prompt(endpoint)] == []
    assert all(
        text in prompt(endpoint) for text in ("Mara owes you a bun.", "tin whistle", "Knot 13 is tied.")
    )
    assert "in Welsh" in endpoint.requests("summarise")[-1].text
    assert all(fits(request, 4096) for request in endpoint.requests())


def test_turns_that_no_summary_covers_stay_in_the_prompt_abridged(page, endpoint):
    endpoint.defaults["summarise"] = Fail(400, "No.")
    for number in range(1, 31):
        tell(page, endpoint, f"Knot {number} is tied. {FILLER}")
        assert [int(knot) for knot in re.findall(r"Knot (\d+)", prompt(endpoint))] == list(range(1, number))
    assert all(fits(request, 4096) for request in endpoint.requests())


def test_the_start_of_a_long_journey_stays_in_the_prompt_while_summaries_fail(endpoint):
    page = Page().begin(FERRY)
    idle(page, 210)
    endpoint.defaults["summarise"] = Fail(400, "No.")
    idle(page.use(endpoint, context_tokens=4096), 2)
    assert "The last ferry has gone." in prompt(endpoint)
    assert fits(endpoint.requests("narrate")[-1], 4096)
