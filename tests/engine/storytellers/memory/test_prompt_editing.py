import pytest

from endpoint import MODEL, Fail
from journeys import Page
from model_table import FERRY
from remembering import idle, prompt


def problems(name, text, **more):
    return Page().call({"type": "check_prompt", "name": name, "text": text, **more})["problems"]


def test_every_original_prompt_is_sound_even_in_the_smallest_context():
    prompts = Page().call({"type": "prompts"})["prompts"]
    assert {"Inventory", "Location"} <= {chip["name"] for chip in prompts[0]["chips"]}
    assert [problems(p["name"], p["original"], context_tokens=2048) for p in prompts] == [[]] * len(prompts)


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        ("narrate", "Bag: {{Inventroy}}", "Did you mean {{Inventory}}?"),
        ("narrate", "Bag: {{Inventory}", "does not end with }}"),
        ("narrate", " \n", "cannot be empty"),
        ("narrate", "x" * 8001, "8,000 characters at most"),
        ("narrate", "旧" * 3000, "too long for a context of 8,192"),
        ("narrate.turn", "{{Action}}", "needs the chip {{Facts}}"),
        ("record.turn", "{{Passage}} {{Location notes}}", "no chip {{Location notes}}"),
        ("summarise", "{{Shape}} {{Premise}}", "no chip {{Premise}}"),
    ],
)
def test_a_wording_with_a_problem_is_told_why(name, text, problem):
    [found] = problems(name, text)
    assert problem in found


def test_a_wording_is_used_however_it_was_pasted_and_a_broken_one_is_passed_over(page, endpoint):
    edited = {
        "narrate": "\ufeffBe brief.\r\nStyle: {{Style}}\r\n\r\nBag: {{ inventory }} \r\n",
        "narrate.turn": "{{Oops}}",
        "old": "",
    }
    idle(page.use(endpoint, prompts=edited))
    assert endpoint.requests("narrate")[-1].contents[0].startswith("Be brief.\n\nBag: ")
    assert "Boots" in endpoint.requests("narrate")[-1].contents[0]
    assert "<player>I idle</player>" in prompt(endpoint)
    idle(page.use(endpoint))
    assert prompt(endpoint).startswith("You narrate The Ferry")


def test_the_inspector_lists_each_request_across_a_change_of_settings(page, endpoint):
    endpoint.script("narrate", "Gulls.", Fail(401, "Incorrect API key"))
    idle(page)
    idle(page.use(endpoint, style_note="Dry."))
    result = page.call({"type": "exchanges"})
    failed, _, narrated = result["exchanges"]
    assert [each["purpose"] for each in result["exchanges"]] == ["narrate", "record", "narrate"]
    assert [message["text"] for message in narrated["messages"]] == endpoint.requests()[0].contents
    assert (narrated["reply"], narrated["model"], narrated["usage"]["cached_tokens"]) == ("Gulls.", MODEL, 60)
    assert failed["error"]
    assert result["usage"]["input_tokens"] == 200
    assert page.call({"type": "exchanges"}) == result


def test_a_long_place_is_described_once_a_visit_so_that_the_prompt_only_grows(endpoint):
    quay, *others = FERRY["locations"]
    world = FERRY | {"locations": [quay | {"description": "Wet stones. " * 120}, *others]}
    page = Page().begin(world).use(endpoint)
    page.press({"do": "travel", "to": "Loft"})
    page.press({"do": "travel", "to": "Quay"}, label="I go back")
    idle(page, 2)
    before, now = (request.contents for request in endpoint.requests("narrate")[-2:])
    assert now[: len(before) - 1] == before[:-1]
    [described] = [message for message in now if "<place>\n" in message]
    assert described.endswith("</place>\n\nI go back")
    page.press({"do": "travel", "to": "Loft"})
    assert "Wet stones. Wet stones." not in endpoint.requests("narrate")[-1].contents[-1]
    assert (
        prompt(endpoint).count("<place>\nLocation: ")
        == prompt(endpoint).count("<place>\nLocation: Loft")
        == 1
    )
