"""The four steps of a turn, and what a reload or a failure leaves of each."""

import json

import pytest

from journeys import MILL, CallFailed, Killed, Page, Scripted, unreachable
from lanternfall.journey.commands import Check, Suggestion
from lanternfall.play.turn import PlayOptions
from lanternfall.storytellers.roles import StoryChanges
from lanternfall.tasks import Show, Sleep, StoppedError

CLIMB = {"do": "check", "skill": "Climb", "difficulty": "Moderate"}
TAKE_KEY = {"do": "take", "item": "Key"}
STOPS = MILL | {"dice": MILL["dice"] | {"stop_for_rolls": True}}


@pytest.fixture
def teller():
    return Scripted()


@pytest.fixture
def page(teller):
    return Page(teller).begin(seed=1)


def held(page):
    game = page.game
    return sorted(c.item for c in game.state.copies.of(game.now.active) for _ in range(c.quantity))


def waiting_in(role):
    return lambda need: need["type"] == "sleep" and need["reason"] == role


def die_in(page, role):
    def interrupt(need):
        if waiting_in(role)(need):
            raise Killed

    page.interrupt = interrupt


def test_the_opening_is_the_authors_and_waits_for_no_model(page, teller):
    assert "The wheel has stopped." in page.last["text"]
    assert (page.last["number"], page.last["input"], page.last["arrival"]["name"]) == (0, None, "Yard")
    assert teller.asked == []
    assert page.store.journeys["one"]["screen"] == page.screen


def test_a_world_can_be_played_to_its_ending_with_no_model():
    page = Page().begin()
    page.act("take the key", "go to the loft", "free the wheel")
    assert page.screen["card"]["ending"] == "Flour"
    assert [p["arrival"] and p["arrival"]["name"] for p in page.screen["passages"]] == [
        "Yard", None, "Loft", None,
    ]  # fmt: skip
    with pytest.raises(CallFailed, match="reached its ending"):
        page.act("look")


def test_what_happened_before_a_move_stands_above_the_name_of_the_new_place():
    page = Page().begin()
    page.act("take the key then go to the loft")
    arrival = page.last["arrival"]
    assert "You take the Key." in arrival["text_above"]
    assert page.last["text"].startswith(f"{arrival['text_above']}\n\n")
    assert page.last["html"].startswith(arrival["html_above"])
    page.act("go to the yard")
    assert "text_above" not in page.last["arrival"]


def test_a_turn_that_never_waits_is_saved_once():
    page = Page().begin()
    page.act("take the key")
    assert [need["type"] for need in page.needs] == ["save"]


def test_a_turn_is_saved_before_each_wait_for_a_model(page):
    page.act("hum an old tune backwards")
    saves = [need["screen"] for need in page.needs if need["type"] == "save"]
    assert [need["type"] for need in page.needs] == ["save", "sleep"] * 3 + ["save"]
    assert [save["pending"] and save["pending"]["phase"] for save in saves] == [
        "submitted", "resolved", None, None,
    ]  # fmt: skip
    assert [u["step"] for u in page.updates if u["type"] == "working"] == ["interpret", "narrate", "record"]


def test_buttons_and_text_understood_exactly_skip_the_interpret_call(page, teller):
    page.press(TAKE_KEY)
    page.act("take the lamp")
    assert teller.roles == ["narrate", "record"] * 2
    assert held(page) == ["key", "lamp"]


@pytest.mark.parametrize("model", [False, True])
def test_a_line_that_means_nothing_is_narrated_and_survives_a_reload(teller, model):
    page = Page(teller if model else None).begin()
    page.act("<b>xyzzy</b> plugh")
    last = page.reload().last
    assert (last["number"], last["input"]) == (1, "<b>xyzzy</b> plugh")
    assert last["text"]
    assert "<b>" not in last["html"]


@pytest.mark.parametrize(("line", "cause"), [(" \n", "Type what you do"), ("a" * 8001, "8,000 at most")])
def test_a_blank_or_overlong_line_is_refused_and_changes_nothing(page, line, cause):
    before = page.store.dump()
    with pytest.raises(CallFailed, match=cause):
        page.act(line)
    assert page.store.dump() == before


def test_half_an_emoji_from_the_player_or_the_model_is_stored(page, teller):
    teller.script("narrate", "She smiles \ud83d")
    page.act("grin \ud83d")
    assert page.reload().last["input"] == "grin \ufffd"
    assert page.last["text"].startswith("She smiles")


@pytest.mark.parametrize(
    ("role", "asked_again"),
    [
        ("interpret", ["interpret", "narrate", "record"]),
        ("narrate", ["narrate", "record"]),
        ("record", ["record"]),
    ],
)
def test_a_reload_goes_on_from_the_last_phase_saved(page, teller, role, asked_again):
    steady = Page(Scripted()).begin(seed=1)
    for each in (teller, steady.teller):
        each.script("interpret", [TAKE_KEY, CLIMB])
    steady.act("do something daring")
    die_in(page, role)
    with pytest.raises(Killed):
        page.act("do something daring")
    teller.asked.clear()
    page = page.reload()
    assert teller.roles == asked_again
    assert (page.screen, page.state) == (steady.screen, steady.state)


def test_a_read_only_tab_sees_an_unfinished_turn_and_leaves_it_alone(page, teller):
    die_in(page, "narrate")
    with pytest.raises(Killed):
        page.press(TAKE_KEY)
    before = page.store.dump()
    assert page.reload(resume=False).pending["phase"] == "resolved"
    assert (page.store.dump(), teller.asked) == (before, [])


def test_a_failed_narration_keeps_its_text_and_dice_and_the_journey_stands_where_it_was(page, teller):
    before = page.state
    teller.script("interpret", [TAKE_KEY, CLIMB])
    teller.script("narrate", unreachable())
    page.act("scramble up somehow")
    page = page.reload()
    pending = page.pending
    assert (pending["input"], pending["offer_builtin"]) == ("scramble up somehow", True)
    assert "could not be reached" in pending["problem"]
    assert (page.state, page.last["number"]) == (before, 0)
    page.do("retry")
    assert page.last["rolls"] == pending["rolls"] != []
    assert teller.roles.count("interpret") == 1
    assert (held(page), page.pending) == (["key"], None)


def test_the_built_in_storyteller_can_finish_one_turn(page, teller):
    teller.script("narrate", unreachable())
    page.press(TAKE_KEY)
    page.do("retry", builtin=True)
    assert (page.last["teller"], held(page), teller.roles) == ("builtin", ["key"], ["narrate"])
    page.act("look")
    assert page.last["teller"] == "model"


def test_discarding_a_pending_turn_leaves_no_trace(page, teller):
    screen, state = page.screen, page.state
    teller.script("narrate", unreachable())
    page.press(TAKE_KEY)
    page.do("discard")
    assert (page.reload().screen, page.state) == (screen, state)


def test_lines_given_up_while_pending_stay_in_the_story(page, teller):
    teller.script("narrate", unreachable(), unreachable())
    page.act("take the key", "take the lamp", "look")
    last = page.reload().last
    assert (last["untold"], last["input"], held(page)) == (["take the key", "take the lamp"], "look", [])


def test_a_stopped_passage_can_be_kept_as_far_as_it_got(page, teller):
    def half(*_):
        yield Show("The key is *cold*")
        yield Sleep(0)
        return StoppedError("The key is *cold*")

    teller.script("narrate", half)
    page.press(TAKE_KEY)
    html = "<p>The key is <em>cold</em></p>"
    assert {"type": "draft", "html": html} in page.updates
    page = page.reload()
    assert page.pending["draft"] == html
    page.do("keep_draft")
    assert (page.last["html"], held(page), teller.roles) == (html, ["key"], ["narrate", "record"])


def test_a_failed_step_four_leaves_the_turn_standing_with_a_notice_and_a_retry(page, teller):
    teller.script("record", unreachable(), [{"do": "adjust", "stat": "Luck", "by": -1}])
    page.press(TAKE_KEY)
    page = page.reload()
    assert (page.last["unrecorded"], held(page)) == (True, ["key"])
    assert "could not be reached" in page.last["notices"][0]
    chips = len(page.last["chips"])
    page.do("retry_record")
    assert (page.last["unrecorded"], page.last["notices"], len(page.last["versions"])) == (False, [], 1)
    assert len(page.last["chips"]) == chips + 1
    with pytest.raises(CallFailed, match="nothing left to record"):
        page.do("retry_record")


def test_retrying_step_four_never_changes_the_ground_under_later_turns(page, teller):
    teller.script("record", unreachable(), unreachable(), [], [{"do": "adjust", "stat": "Luck", "by": -1}])
    page.bridge.engine.options = PlayOptions(
        teller, stop_for_rolls=False
    )  # A script plays on past a failed record.
    page.act("take the key", "take the lamp")
    later, state = page.last["turn"], page.state
    page.do("undo")
    page.do("retry_record")
    assert len(page.last["versions"]) == 2
    page.do("go_to", turn=later)
    assert page.reload().state == state


def test_new_input_waits_for_step_four(page):
    kinds = []

    def impatient(need):
        if waiting_in("record")(need):
            with pytest.raises(CallFailed) as failure:
                page.act("look")
            kinds.append(failure.value.kind)

    page.interrupt = impatient
    page.press(TAKE_KEY)
    assert (kinds, page.last["number"]) == (["busy"], 1)


def test_coming_back_to_a_journey_in_mid_turn_shows_it_without_telling_it_twice(page, teller):
    seen = []

    def return_(need):
        if waiting_in("narrate")(need):
            page.do("open", resume=True)
            seen.append(page.pending["phase"])

    page.interrupt = return_
    page.press(TAKE_KEY)
    assert (seen, teller.roles) == (["resolved"], ["narrate", "record"])


def test_each_turn_says_which_of_the_party_acted():
    page = Page().begin(MILL | {"party_size": 2}, party=[{"name": "Ash"}, {"name": "Birch"}])
    page.press({"do": "pass_turn"})
    page.act("take the key")
    assert [passage["actor"] for passage in page.screen["passages"]] == [None, "Ash", "Birch"]


@pytest.mark.fault(kind="retold")
def test_a_lamp_taken_by_the_player_and_reported_by_the_story_is_one_lamp(page, teller):
    teller.script("record", [{"do": "transfer", "item": "Lamp", "taker": "player"}])
    page.act("take the lamp")
    assert held(page) == ["lamp"]


def test_a_models_suggestions_come_back_with_their_turn(page, teller):
    teller.script(
        "record",
        StoryChanges(suggestions=[Suggestion(label="Whistle for the dog", commands=[{"do": "attempt"}])]),
    )
    page.act("look", "look")
    page.do("undo")
    assert "Whistle for the dog" in [c["label"] for c in page.reload().screen["view"]["suggestions"]]


def test_what_only_the_narrator_may_know_never_reaches_the_screen(page):
    page.act("look at the miller")
    assert "stopped the wheel himself" not in json.dumps(page.updates)


def test_a_bug_in_a_turn_keeps_the_line_and_is_not_walked_into_again(page, teller):
    teller.script("narrate", ZeroDivisionError())
    with pytest.raises(CallFailed) as failure:
        page.act("take the key")
    assert failure.value.kind == "bug"
    page = page.reload()
    assert (page.pending["input"], teller.roles) == ("take the key", ["narrate"])


@pytest.mark.dice
def test_a_reload_neither_loses_a_waiting_roll_nor_rerolls_a_finished_one():
    page = Page().begin(STOPS, seed=1)
    page.press(CLIMB | {"difficulty": "Very hard"})
    ready = page.pending
    assert (ready["phase"], ready["card"]["stage"], ready["card"]["roll"]["dice"]) == (
        "awaiting_roll", "ready", [],
    )  # fmt: skip
    page = page.reload()
    assert page.pending == ready
    page.do("answer_roll", answer=None)
    failed = page.pending["card"]
    page = page.reload()
    assert (failed["stage"], page.pending["card"]) == ("failed", failed)
    page.do("answer_roll", answer=None)
    assert page.last["rolls"][0]["dice"] == failed["roll"]["dice"]


@pytest.mark.dice
def test_a_boost_that_is_not_on_offer_is_refused():
    page = Page().begin(STOPS)
    page.press(CLIMB)
    before = page.store.dump()
    with pytest.raises(CallFailed, match="not on offer"):
        page.do("answer_roll", answer="loaded-dice")
    assert page.store.dump() == before


@pytest.mark.dice
def test_a_roll_in_mid_text_outlasts_a_failure_and_every_regeneration(page, teller):
    seen = []

    def rolling(difficulty, ending):
        def narrate(context, reports, roll):
            seen.append([r.roll for r in roll(Check(skill="Climb", difficulty=difficulty)) if r.roll])
            return ending

        return narrate

    teller.script("narrate", rolling("Hard", unreachable()), rolling("Easy", "Up."), rolling("Easy", "Over."))
    page.act("look")
    page = page.reload()
    page.do("retry")
    state = page.state
    page.do("regenerate", turn=page.last["turn"])
    assert seen == [page.last["rolls"]] * 3
    assert (page.last["rolls"][0]["difficulty"], page.state) == ("Hard", state)
