"""Nothing of an unfinished turn is lost to what comes next: not its text, its record or its dice."""

import pytest

from journeys import MILL, CallFailed, Killed, Page, Scripted, unreachable
from lanternfall.tasks import Show, Sleep

TAKE_KEY = {"do": "take", "item": "Key"}
GIFT = [{"do": "transfer", "item": "Lamp", "taker": "player"}]
HOPELESS = {"do": "check", "skill": "Climb", "difficulty": "Very hard"}
CARDS = MILL | {
    "dice": MILL["dice"] | {"stop_for_rolls": True},
    "boosts": [*MILL["boosts"], {"name": "Long Look", "kind": "bonus", "amount": 1, "stat": "Luck"}],
}


@pytest.fixture
def teller():
    return Scripted()


@pytest.fixture
def page(teller):
    return Page(teller).begin(CARDS, seed=1)


def held(page):
    game = page.game
    return sorted(copy.item for copy in game.state.copies.of(game.now.active))


def luck(page):
    game = page.game
    return next(meter.value for meter in game.state.meters.of(game.now.active) if meter.stat == "luck") / 1000


def inputs(page):
    return [passage["input"] for passage in page.screen["passages"][1:]]


def breaking_after(text):
    def narrate(*_):
        yield Show(text)
        yield Sleep(0)
        return unreachable()

    return narrate


def killed_in(page, role, act):
    """Give the page that a reload brings up."""

    def interrupt(need):
        if need["type"] == "sleep" and need["reason"] == role:
            raise Killed

    page.interrupt = interrupt
    with pytest.raises(Killed):
        act()
    return page.reload()


def test_partial_text_outlasts_a_retry_that_fails_until_new_text_arrives(page, teller):
    teller.script("narrate", breaking_after("The key is cold"), unreachable(), breaking_after("Rust flakes"))
    page.press(TAKE_KEY)
    page.do("retry")
    assert {update["screen"]["pending"]["draft"] for update in page.updates if "screen" in update} == {
        "<p>The key is cold</p>"
    }
    page.do("retry")
    page.do("keep_draft")
    assert page.last["text"] == "Rust flakes"


def test_partial_text_of_a_turn_that_is_given_up_is_kept_as_a_branch(page, teller):
    teller.script("narrate", breaking_after("The key is cold"))
    page.press(TAKE_KEY)
    page.press({"do": "wait"})
    assert "key" not in held(page)
    (kept,) = [one for one in page.reload().do("branches")["branches"] if not one["current"]]
    page.do("go_to", turn=kept["turn"])
    assert (page.last["text"], "key" in held(page)) == ("The key is cold", True)


def test_partial_text_outlasts_a_reload_during_its_retry(page, teller):
    teller.script("narrate", breaking_after("The key is cold"), unreachable())
    page.press(TAKE_KEY)
    assert killed_in(page, "narrate", lambda: page.do("retry")).pending["draft"] == "<p>The key is cold</p>"


def test_a_passage_stays_in_sight_until_its_new_version_arrives(page, teller):
    teller.script("narrate", "It is yours.", unreachable(), breaking_after("Rust"), unreachable())
    page.press(TAKE_KEY)
    turn = page.last["turn"]
    page.do("regenerate", turn=turn)
    assert page.pending["draft"] == "<p>It is yours.</p>"
    page.do("keep_draft")
    assert page.last["versions"] == [turn]
    page.do("regenerate", turn=turn)
    page.do("regenerate", turn=turn)
    assert page.pending["draft"] == "<p>Rust</p>"


@pytest.mark.parametrize("thrown", [False, True])
@pytest.mark.parametrize(
    "call", ["regenerate", "go_to", "switch", "resend", "edit_passage", "delete_version"]
)
def test_revising_an_earlier_turn_drops_neither_partial_text_nor_thrown_dice(page, teller, call, thrown):
    page.act("look")
    turn = page.last["turn"]
    teller.script("narrate", breaking_after("The key is cold"))
    page.press(HOPELESS if thrown else TAKE_KEY)
    if thrown:
        page.do("answer_roll", answer=None)
    before = page.store.dump()
    with pytest.raises(CallFailed, match=r"Finish (the roll|or discard)"):
        page.do(call, turn=turn, **({"text": "wait"} if call in ("resend", "edit_passage") else {}))
    assert page.store.dump() == before


def test_a_failed_record_is_made_before_the_next_turn(page, teller):
    teller.script("record", unreachable(), GIFT)
    page.act("look", "drop the lamp")
    assert teller.roles == ["narrate", "record", "record", "narrate", "record"]
    assert [passage["notices"] for passage in page.screen["passages"]] == [[], [], []]
    assert page.last["log"] == ["You put down the Lamp."]


def test_a_line_waits_while_the_record_before_it_goes_on_failing(page, teller):
    teller.script("record", unreachable(), unreachable(), GIFT)
    page.act("look", "take the key")
    page = page.reload()
    assert (inputs(page), page.pending["input"], page.pending["unrecorded"]) == (
        ["look"],
        "take the key",
        True,
    )
    assert "could not be reached" in page.pending["problem"]
    page.do("retry")
    assert (inputs(page), held(page)) == (["look", "take the key"], ["key", "lamp"])


@pytest.mark.parametrize("waiting", [False, True])
def test_the_player_may_go_on_without_a_record(page, teller, waiting):
    teller.script("record", *[unreachable()] * (1 + waiting))
    page.act("look", *["take the key"] * waiting)
    page.do("skip_record")
    page.act(*["take the key"] * (not waiting))
    skipped = page.screen["passages"][1]
    assert (inputs(page), held(page), skipped["unrecorded"]) == (["look", "take the key"], ["key"], False)
    assert "went on without" in skipped["notices"][0]
    with pytest.raises(CallFailed, match="nothing left to record"):
        page.do("skip_record")


def test_changing_to_the_built_in_storyteller_does_not_pass_over_a_record(page, teller):
    teller.script("record", unreachable())
    page.act("look")
    page = Page(store=page.store)
    page.act("take the key")
    assert (inputs(page), page.last["unrecorded"]) == (["look"], True)
    assert "model" in page.pending["problem"]


def test_a_line_outlasts_a_reload_during_the_record_before_it(page, teller):
    teller.script("record", unreachable(), GIFT)
    page.act("look")
    page = killed_in(page, "record", lambda: page.act("take the key"))
    assert (inputs(page), held(page)) == (["look", "take the key"], ["key", "lamp"])


def test_a_world_is_not_updated_past_a_failed_record(page, teller):
    teller.script("record", unreachable())
    page.act("look")
    with pytest.raises(CallFailed, match="go on without"):
        page.do("update_world", revision=page.publish(CARDS | {"intro": "All is still."}))


@pytest.mark.dice
@pytest.mark.parametrize(
    ("line", "boosts"),
    [
        *((line, []) for line in ("roll", "Roll!", "I roll the dice", "roll climb", "throw", "roll 2d6")),
        *((line, ["Long Look"]) for line in ("long look", "use Long Look", "roll with my long look", "1")),
        ("spend luck", ["Long Look"]),
    ],
)
def test_words_press_the_buttons_of_a_roll_card(page, line, boosts):
    page.press(HOPELESS)
    page.act(line)
    card = page.pending["card"]
    assert (page.pending["input"], page.pending["untold"]) == ("Button", [])
    assert (card["stage"], card["roll"]["boosts"]) == ("failed", boosts)


@pytest.mark.dice
@pytest.mark.parametrize(
    ("line", "boosts"),
    [
        *((line, []) for line in ("accept", "Accept the failure", "accept it", "no")),
        *((line, ["Second wind"]) for line in ("Second Wind", "reroll", "re-roll", "roll again")),
    ],
)
def test_words_press_the_buttons_of_a_failed_card(page, line, boosts):
    page.press(HOPELESS)
    page.do("answer_roll", answer=None)
    page.act(line)
    assert (inputs(page), page.last["rolls"][0]["boosts"], luck(page)) == (
        ["Button"],
        boosts,
        3 - len(boosts),
    )


@pytest.mark.dice
@pytest.mark.parametrize(
    ("failed", "line"), [(False, "second wind"), (False, "reroll"), (True, "roll"), (True, "long look")]
)
def test_words_for_a_button_that_the_card_lacks_change_nothing(page, failed, line):
    page.press(HOPELESS)
    if failed:
        page.do("answer_roll", answer=None)
    before = page.store.dump()
    with pytest.raises(CallFailed, match="Second wind" if failed else "Long Look"):
        page.act(line)
    assert page.store.dump() == before


@pytest.mark.dice
@pytest.mark.parametrize("line", ["look", "roll the barrel down the yard"])
def test_another_action_takes_the_place_of_a_roll_that_was_never_thrown(page, line):
    page.press(HOPELESS)
    page.act(line)
    assert (inputs(page), page.last["untold"], luck(page)) == ([line], ["Button"], 3)


@pytest.mark.dice
@pytest.mark.parametrize("model", [False, True])
@pytest.mark.parametrize("commands", [[], [TAKE_KEY]])
def test_a_thrown_roll_stands_whatever_comes_next(teller, model, commands):
    page = Page(teller if model else None).begin(CARDS, seed=1)
    page.press(HOPELESS)
    page.do("answer_roll", answer="long-look")
    failure = page.pending["card"]["roll"]
    page.do("act", text="take the key", commands=commands)
    assert (inputs(page), page.screen["passages"][1]["rolls"]) == (["Button", "take the key"], [failure])
    assert (luck(page), held(page)) == (2, ["key"])


@pytest.mark.dice
def test_a_roll_whose_telling_failed_stands_and_the_next_line_waits_for_it(page, teller):
    teller.script("narrate", unreachable(), unreachable())
    page.press(HOPELESS)
    page.do("answer_roll", answer=None)
    page.do("answer_roll", answer="second-wind")
    page.act("take the key")
    page = Page(teller).take_in(page.export())
    assert (page.pending["input"], page.pending["following"]) == ("Button", "take the key")
    page.do("retry")
    assert (inputs(page), luck(page), held(page)) == (["Button", "take the key"], 2, ["key"])


@pytest.mark.dice
def test_a_line_behind_a_roll_that_ends_the_journey_is_not_played():
    fall = {"name": "Fall", "trigger": "failure", "effects": [{"end": "Flour"}]}
    page = Page().begin(CARDS | {"rules": [fall]}, seed=1)
    page.press(HOPELESS)
    page.act("roll", "take the key")
    assert (page.screen["card"]["ending"], page.pending, held(page)) == ("Flour", None, [])
    assert "take the key" in page.last["notices"][0]


@pytest.mark.dice
def test_a_line_that_may_only_answer_a_card_does_nothing_else(page):
    page.press(HOPELESS)
    page.do("act", text="look", only_answer=True)
    assert (page.updates, page.needs) == ([], [])
    page.do("act", text="roll", only_answer=True)
    assert page.pending["card"]["stage"] == "failed"
