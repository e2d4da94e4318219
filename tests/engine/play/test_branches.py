"""Undo, versions and branches: each turn has its own whole state."""

import random

import pytest

from journeys import MILL, CallFailed, Page, Scripted, unreachable

CLIMB = {"do": "check", "skill": "Climb", "difficulty": "Moderate"}
PAY_AND_LINGER = [{"do": "pay", "to": "Miller", "price": [{"amount": 5}]}, {"do": "wait", "minutes": 45}]


@pytest.fixture
def teller():
    return Scripted()


@pytest.fixture
def page(teller):
    return Page(teller).begin(seed=7)


def silver(page):
    game = page.game
    return next(m.value for m in game.state.meters.of(game.now.active) if m.stat == "silver") // 1000


def inputs(page):
    return [passage["input"] for passage in page.screen["passages"][1:]]


@pytest.mark.fault(kind="branch")
def test_a_branch_has_the_whole_state_of_its_turn_with_the_same_clock_and_dice(page):
    page.act("wait", "wait", "wait")
    third, state = page.last["turn"], page.state
    page.press(CLIMB)
    roll = page.last["rolls"]
    page.act("take the key")
    page = page.reload()
    page.do("go_to", turn=third)
    assert page.state == state
    page.press(CLIMB)
    assert (page.last["rolls"], len(page.last["versions"])) == (roll, 2)


@pytest.mark.fault(kind="versions")
def test_regenerating_counts_time_and_payments_once_and_each_version_keeps_its_state(page, teller):
    teller.script("record", PAY_AND_LINGER, PAY_AND_LINGER, [], PAY_AND_LINGER)
    page.act("talk to the miller")
    states = [page.state]
    for _ in range(3):
        page.do("regenerate", turn=page.last["turn"])
        states.append(page.state)
    assert (silver(page), page.game.now.minutes) == (15, 45)
    assert states[0] == states[1] == states[3] != states[2]
    first, second, third, fourth = page.last["versions"]
    page.do("delete_version", turn=second)
    page = page.reload()
    assert (page.last["turn"], page.last["versions"]) == (fourth, [first, third, fourth])
    for version, state in ((first, states[0]), (third, states[2]), (fourth, states[3])):
        page.do("switch", turn=version)
        assert page.state == state


def test_regenerating_keeps_the_commands_and_rolls_and_asks_only_for_prose(page, teller):
    teller.script("interpret", [CLIMB])
    teller.script("narrate", "First.", "Second.")
    page.act("shin up the drainpipe")
    rolls = page.last["rolls"]
    page.do("regenerate", turn=page.last["turn"])
    assert (page.last["text"], page.last["rolls"]) == ("Second.", rolls)
    assert teller.roles.count("interpret") == 1


@pytest.mark.parametrize("turn", [1, 2, 3])
def test_a_failed_regeneration_gives_way_to_the_story_as_it_was(page, teller, turn):
    page.act("take the key", "take the lamp")
    before = page.screen
    teller.script("narrate", unreachable(), unreachable())
    page.do("regenerate", turn=turn)
    page = page.reload()
    assert page.pending["number"] == turn - 1
    page.do("discard")
    assert page.screen == before
    page.do("regenerate", turn=turn)
    page.act("look")
    assert (inputs(page), page.last["untold"]) == (["take the key", "take the lamp", "look"], [])


def test_editing_a_passage_rebuilds_from_step_two(page, teller):
    teller.script(
        "record", PAY_AND_LINGER, lambda context, reports, passage: [] if "free" in passage else None
    )
    page.press({"do": "take", "item": "Key"})
    old, chip = page.last["turn"], page.last["chips"][0]
    page.do("edit_passage", turn=old, text="The key is free.")
    assert (page.last["text"], page.last["edited"], page.last["chips"]) == ("The key is free.", True, [chip])
    assert silver(page) == 20
    page.do("switch", turn=old)
    assert silver(page) == 15


def test_an_edit_that_changes_nothing_makes_no_version(page):
    page.act("look")
    page.do("edit_passage", turn=page.last["turn"], text=page.last["text"] + "\n")
    assert len(page.last["versions"]) == 1


def test_resending_an_input_starts_a_branch_and_the_old_one_keeps_what_followed(page):
    page.act("take the key", "go to the loft", "wait")
    state, old = page.state, page.screen["passages"][1]["turn"]
    page.do("resend", turn=old, text="take the lamp")
    assert inputs(page) == ["take the lamp"]
    branches = page.do("branches")["branches"]
    assert [(b["input"], b["current"]) for b in branches] == [("take the lamp", True), ("wait", False)]
    page.do("switch", turn=old)
    assert (inputs(page), page.state) == (["take the key", "go to the loft", "wait"], state)


def test_undo_can_be_taken_back_a_turn_at_a_time_after_a_reload(page):
    page.act("take the key", "take the lamp")
    screen = page.screen
    page.do("undo")
    page.do("undo")
    with pytest.raises(CallFailed, match="nothing to undo"):
        page.do("undo")
    page = page.reload()
    for _ in range(2):
        page.do("go_to", turn=page.screen["redo"])
    assert page.screen == screen


def test_deleting_the_version_in_hand_takes_what_follows_and_moves_to_its_neighbour(page):
    page.act("look")
    first = page.last["turn"]
    page.do("regenerate", turn=first)
    second = page.last["turn"]
    page.act("take the key")
    page.do("delete_version", turn=second)
    assert (page.last["turn"], page.last["versions"]) == (first, [first])
    assert "take the key" not in page.store.dump()
    with pytest.raises(CallFailed, match="no longer part"):
        page.do("go_to", turn=second)


def test_the_only_opening_cannot_be_deleted(page):
    with pytest.raises(CallFailed, match="only opening"):
        page.do("delete_version", turn=page.last["turn"])


def test_a_storytellers_memory_and_history_follow_the_branch(page, teller):
    def note(context, *_):
        context.memory["seen"] = [*context.memory.get("seen", []), context.input]
        return []

    teller.script("record", note, note, note)
    page.act("take the key", "take the lamp")
    page.do("undo")
    page.reload().act("wait", "look")
    context = teller.asked[-1][1]
    assert context.memory["seen"] == ["take the key", "wait"]
    assert [turn.input for turn in context.history] == ["", "take the key", "wait"]


@pytest.mark.fault(kind="republished")
def test_a_journey_keeps_its_revision_when_the_world_is_republished_until_it_is_updated(page):
    page.act("take the key")
    page.store.site.clear()
    yard = MILL["locations"][0] | {"description": "Swept at last."}
    latest = page.publish(MILL | {"locations": [yard, MILL["locations"][1]]})
    page = page.reload()
    assert page.screen["view"]["scene"]["description"] == "Mud and chaff."
    page.do("update_world", revision=latest)
    page = page.reload()
    assert (page.screen["view"]["scene"]["description"], page.last["fixed"]) == ("Swept at last.", True)
    assert page.screen["card"]["revision"] == latest
    assert Page().take_in(page.export()).state == page.state
    page.do("undo")
    assert page.screen["view"]["scene"]["description"] == "Mud and chaff."


def test_a_journey_cannot_be_updated_to_another_world(page):
    with pytest.raises(CallFailed, match="another world"):
        page.do("update_world", revision=page.publish(MILL | {"title": "The Forge"}))


def test_a_journey_can_be_renamed_from_the_library(page):
    library = Page(store=page.store)
    library.do("rename", name="  Second \n try ")
    assert page.store.journeys["one"]["card"]["name"] == "Second try"
    with pytest.raises(CallFailed, match="from 1 to"):
        library.do("rename", name=" ")


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.fault(kind="branch")
def test_any_walk_about_the_tree_finds_each_turn_as_it_was_left(page, teller, seed):
    dice = random.Random(seed)
    states = {page.last["turn"]: page.state}
    lines = ["take the key", "drop the key", "wait", "go to the loft", "go to the yard"]
    for _ in range(330):
        turn = dice.choice(list(states)[-dice.choice([3, 3, 3, 40, 400]) :])
        move = dice.choices(
            ["act", "fail", "undo", "regenerate", "go_to", "switch", "delete_version", "reload", "full"],
            [40, 2, 2, 3, 1, 2, 1, 3, 2],
        )[0]
        if move == "full":
            page.store.full = not page.store.full
        elif move == "reload":
            page.store.full = False
            page.do("save")
            screen, page = page.screen, page.reload()
            assert page.screen == screen
        elif move in ("act", "fail"):
            teller.script(dice.choice(["narrate", "record"]), *[unreachable()] * (move == "fail"))
            page.act(dice.choice(lines))
        else:
            try:
                page.do(move, turn=turn)
            except CallFailed as failure:
                if failure.kind != "refused" or "damaged" in str(failure) or "missing" in str(failure):
                    raise
        assert states.setdefault(page.last["turn"], page.state) == page.state
    assert Page().take_in(page.export()).state == page.state


def branches(page):
    return [(branch["input"], branch["current"]) for branch in page.do("branches")["branches"]]


def test_each_action_tried_from_one_turn_is_a_branch_and_its_retellings_are_not(page):
    page.act("take the key")
    page.do("regenerate", turn=page.last["turn"])
    page.do("undo")
    page.act("take the lamp")
    page.do("regenerate", turn=page.last["turn"])
    page.do("switch", turn=page.last["versions"][-2])
    assert branches(page) == [("take the lamp", True), ("take the key", False)]


def test_an_ending_that_was_undone_is_still_among_the_branches(page):
    page.act("go to the loft", "free the wheel")
    page.do("undo")
    page.act("wait", "wait")
    assert [branch["ending"] for branch in page.do("branches")["branches"]] == [None, "Flour"]


def test_no_branch_is_left_off_the_list():
    page = Page().begin()
    for minutes in range(1, 106):
        page.press({"do": "wait", "minutes": minutes}, label="Wait")
        page.do("undo")
    assert len(branches(page)) == 105


def test_redo_reverses_undo_on_an_older_branch(page):
    page.act("take the key", "wait")
    page.do("undo")
    page.act("look")
    page.do("switch", turn=page.last["versions"][0])
    older = page.last["turn"]
    for _ in range(2):
        page.do("undo")
    page = Page().take_in(page.export())
    assert branches(page) == [("look", False), ("wait", True)]
    for _ in range(2):
        page.do("go_to", turn=page.screen["redo"])
    assert page.last["turn"] == older
