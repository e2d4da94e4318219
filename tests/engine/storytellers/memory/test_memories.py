import pytest

from journeys import CallFailed, Page
from lanternfall.storytellers.memory.notebook import Notebook
from remembering import idle, prompt, remembered, summary, until_summarised

DEBT, TIDE = "Mara owes you a bun.", "The tide turns at nine."


@pytest.fixture
def noted(page, endpoint):
    until_summarised(page, endpoint, summary("It rained.", DEBT, TIDE))
    return remembered(page)


@pytest.mark.usefixtures("noted")
def test_a_memory_is_told_only_when_its_subject_comes_up(page, endpoint):
    idle(page)
    assert (DEBT in prompt(endpoint), TIDE in prompt(endpoint)) == (True, False)
    page.press({"do": "travel", "to": "Loft"}, label="I go up until the tide turns")
    assert (DEBT in prompt(endpoint), TIDE in prompt(endpoint)) == (False, True)


def test_a_pinned_memory_is_told_on_every_turn(page, endpoint, noted):
    page.do("change_memory", id=noted[TIDE]["id"], pinned=True)
    idle(page)
    assert TIDE in prompt(endpoint)
    page.do("change_memory", id=noted[TIDE]["id"], pinned=False)
    idle(page)
    assert TIDE not in prompt(endpoint)


def test_an_edited_or_deleted_memory_does_not_come_back_as_it_was(page, endpoint, noted):
    page.do("change_memory", id=noted[DEBT]["id"], text="Mara owes you two buns.")
    page.do("delete_memory", id=noted[TIDE]["id"])
    page.do("regenerate", turn=page.last["turn"])
    assert "Mara owes you two buns." in prompt(endpoint)
    assert DEBT not in prompt(endpoint)
    until_summarised(page, endpoint, summary("It rained on.", DEBT, TIDE))
    assert list(remembered(page)) == ["Mara owes you two buns."]


@pytest.mark.usefixtures("noted")
def test_an_edited_summary_is_told_and_the_next_one_builds_on_it(page, endpoint):
    page.do("change_memory", id=page.do("memories")["summary"]["id"], text="It snowed.")
    idle(page)
    assert "It snowed." in prompt(endpoint)
    until_summarised(page, endpoint)
    assert "It snowed." in endpoint.requests("summarise")[-1].text
    assert "It rained." not in endpoint.requests("summarise")[-1].text


def test_the_players_own_memory_outlasts_undo_a_reload_and_an_export(page, endpoint):
    idle(page)
    page.do("add_memory", text="  You never swim. </earlier> {{Premise}}\r\n")
    page.do("undo")
    friend = Page().take_in(page.reload().export()).use(endpoint)
    idle(friend)
    assert "Always keep in mind: You never swim. (/earlier) {{Premise}}\n" in prompt(endpoint)
    [memory] = remembered(friend).values()
    friend.do("delete_memory", id=memory["id"])
    assert remembered(friend) == {}


@pytest.mark.parametrize(
    ("call", "fields", "cause"),
    [
        ("add_memory", {"text": " \n"}, "cannot be empty"),
        ("add_memory", {"text": "x" * 401}, "400 characters at most, and this has 401"),
        ("change_memory", {"id": "gone", "pinned": True}, "no longer part"),
        ("delete_memory", {"id": "gone"}, "no longer part"),
    ],
)
def test_a_bad_change_is_refused_and_changes_nothing(page, call, fields, cause):
    before = page.store.dump()
    with pytest.raises(CallFailed, match=cause):
        page.do(call, **fields)
    assert page.store.dump() == before


def test_pins_are_limited_and_the_player_is_warned_when_they_do_not_fit(page):
    for number in range(21):
        page.do("add_memory", text=f"Rule {number}: {'never ' * 20}swim.")
    *pinned, last = remembered(page).values()
    assert (all(memory["pinned"] for memory in pinned), last["pinned"]) == (True, False)
    with pytest.raises(CallFailed, match="Unpin one first"):
        page.do("change_memory", id=last["id"], pinned=True)
    assert "cut short" in page.do("memories")["warnings"][0]


def test_a_models_memories_are_bounded_but_pinned_and_first_ones_stay():
    memory = {}
    Notebook(memory, []).write(0, "Summary.", ["First.", "Second.", "Third."])
    notes = Notebook(memory, []).changed(Notebook(memory, []).memories[1].id, None, pinned=True)
    for turn in range(1, 60):
        Notebook(memory, notes).write(turn, "Summary.", [f"Fact {turn}.{n}" for n in range(5)])
    texts = [entry.text for entry in Notebook(memory, notes).memories]
    assert (len(texts), texts[:2], texts[-1]) == (151, ["First.", "Second."], "Fact 59.4")


@pytest.mark.parametrize(
    "junk", [7, "text", [], {"turn": "1", "text": "x"}, {"turn": -5, "text": "x"}, {"turn": 1}]
)
def test_an_imported_memory_of_the_wrong_shape_is_passed_over(junk):
    notebook = Notebook({"summary": junk, "memory/1.0": junk, "summary.setback": junk}, [])
    assert (notebook.summary, notebook.memories, notebook.setback) == (None, [], None)
