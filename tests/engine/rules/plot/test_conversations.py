"""Conversations with replies to choose, against the rules."""

import pytest

from lanternfall.world.problems import WorldError
from support import Table, relink, revision_of
from talk_worlds import FERRY

OPENING = ["What does it cost?", "I need to get across."]
DOG = ["Yes, I'll find your dog.", "No, I am too busy.", "Where did you lose him?"]


def replies(table):
    talk = table.view["talk"]
    return [one["label"] for one in table.view["suggestions"]] if talk and talk["replying"] else []


def choose(table, *labels):
    for label in labels:
        table.play(*next(one for one in table.view["suggestions"] if one["label"] == label)["commands"])
    return table


def about_the_dog(*first):
    return choose(Table(FERRY), *first, "Talk to Bram", OPENING[1])


def test_talking_opens_the_replies_which_are_then_the_only_buttons():
    table = choose(Table(FERRY), "Talk to Bram")
    assert "Crossing?" in table.prose
    assert (replies(table), table.view["talk"]["speaker"]) == (OPENING, "Bram")


def test_a_reply_branches_and_one_with_nothing_after_it_ends_the_conversation():
    table = about_the_dog()
    assert replies(table) == DOG
    choose(table, DOG[0])
    assert (table.prose, table.flag("promised"), table.game.now.conversation) == ("Bless you.", True, "")


def test_a_reply_leads_back_and_one_that_is_said_once_stays_gone():
    table = choose(Table(FERRY), "Talk to Bram", OPENING[0])
    assert replies(table) == OPENING[1:]
    assert replies(choose(table, OPENING[1], DOG[2])) == DOG
    assert replies(choose(table, DOG[1])) == OPENING[1:]


@pytest.mark.parametrize(("dice", "won"), [(7, False), (8, True)])
def test_a_reply_has_its_condition_and_its_check_and_a_failure_leaves_the_choice_open(dice, won):
    table = about_the_dog("Take the Lamp")
    assert table.view["suggestions"][3]["odds"]["percent"] == 42
    table.load_dice(dice)
    choose(table, "Surely the lamp will do instead.")
    assert ("Token" in table.held(), bool(replies(table))) == (won, not won)


def test_a_topic_an_action_and_an_item_each_start_one():
    table = Table(FERRY)
    table.act("Ask Bram about the river")
    assert replies(table) == ["I can swim.", "I can't swim."]
    table.act("Knock at the hut")
    assert replies(table) == ["Please", "Fine"]
    assert choose(table, "Fine").prose == ""
    table.act("Listen to the shell")
    table.do("take", item="Shell")
    assert replies(table) == ["A friend"]


@pytest.mark.parametrize(
    "commands",
    [
        [{"do": "travel", "to": "Hill"}, {"do": "travel", "to": "Quay"}],
        [{"do": "attack", "target": "Bram"}],
        [{"do": "act", "action": "location/quay/shoo-him-off"}],
        [{"do": "talk", "to": "Nell"}],
        [{"do": "break_off"}],
    ],
)
def test_walking_away_a_fight_the_speakers_leaving_or_turning_to_another_ends_it(commands):
    table = about_the_dog()
    table.play(*commands)
    assert (replies(table), table.game.now.conversation) == ([], "")
    assert table.refused("act", action="reply/no-i-am-too-busy") == "not_available"
    assert table.refused("break_off") == "not_talking"


def test_looking_about_and_another_topic_of_the_speakers_do_not():
    table = about_the_dog()
    for label in ("Look around", "Ask Bram about the tide", "Talk to Bram"):
        table.act(label)
        assert replies(table) == DOG


def test_a_reply_can_take_an_answer():
    table = choose(about_the_dog(), DOG[2], DOG[0])
    table.act("Talk to Bram")
    choose(table, "About that dog", "Name the dog")
    table.do("act", action=table.view["talk"]["question"]["action"], answer="Rex")
    assert replies(table) == ["Name the dog"]
    table.do("act", action="reply/name-the-dog", answer="biscuit")
    assert table.game.now.ending == "across"


def test_the_story_cannot_reply_or_send_the_speaker_away():
    table = about_the_dog()
    assert table.story_refused("act", action="reply/yes-i-ll-find-your-dog") == "not_permitted"
    table.story_refused("depart", who="Bram")
    assert "waits for the player's reply" in table.narrator.scene.status[-1]


def test_it_goes_on_in_an_edition_that_renames_the_speaker_and_the_replies():
    table = choose(Table(FERRY), "Talk to Bram", *OPENING)
    text = FERRY.replace("Bram", "Old Bram").replace("I need to get across.", "I must get across.")
    table.game = relink(table.game, revision_of(text.replace("What does it cost?", "What will it cost?")))
    assert replies(table) == DOG
    assert replies(choose(table, DOG[1])) == ["I must get across."]


def test_it_is_over_in_an_edition_that_has_lost_it():
    table = Table(FERRY)
    table.act("Knock at the hut")
    table.game = relink(
        table.game, revision_of(FERRY.replace("replies: [{name: Please, text: Oh all right.}, Fine]", ""))
    )
    assert table.view["talk"] is None
    table.do("wait")
    assert not table.game.now.conversation


def tree(replies):
    return f"{{title: T, locations: [Hall], actions: [{{name: Knock, replies: {replies}}}]}}"


def test_back_to_prefers_the_reply_that_led_here_among_those_of_one_name():
    branch = "{name: %s, replies: [{name: Yes, replies: [{name: Then %s, back_to: Yes}]}]}"
    table = Table(tree(f"[{branch % ('A', 'A')}, {branch % ('B', 'B')}]"))
    assert replies(choose(table, "Knock", "B", "Yes", "Then B")) == ["Then B"]


def test_replies_that_only_lead_to_each_other_end_it():
    table = Table(tree("[{name: A, back_to: B}, {name: B, back_to: A}]"))
    assert not choose(table, "Knock", "A").game.now.conversation


@pytest.mark.parametrize(
    ("world", "cause"),
    [
        (
            tree("[{name: Go on, replies: [{name: B, back_to: Go onn}]}]"),
            "no other reply called 'Go onn'.*Go on",
        ),
        (
            tree("[{name: A, replies: [X]}, {name: B, replies: [X]}, {name: C, back_to: X}]"),
            "More than one reply",
        ),
        ("{title: T, locations: [Hall], actions: [{name: Knock, back_to: start}]}", "Only a reply"),
    ],
)
def test_a_back_to_that_leads_nowhere_is_an_error(world, cause):
    with pytest.raises(WorldError, match=cause):
        revision_of(world)
