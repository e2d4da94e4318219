"""With no model, what a story has made can still be played by typing."""

import pytest

from growing import MARKET, Growing
from lanternfall.storytellers.builtin import shortcuts
from lanternfall.storytellers.builtin.parser_view import ParserView
from lanternfall.storytellers.builtin.scope import PLACES
from lanternfall.storytellers.builtin.words import words_of
from typist import Typist

CAT = "Find the cat and bring it home"


def typing_at(table):
    typist = Typist(MARKET)
    typist.game = table.game.fork()
    return typist


def meeting(world=MARKET):
    """In the Bakery, with Polly Finch and the Locksmith."""
    table = Growing(world)
    table.do("travel", to="Bakery")
    return table


def in_company():
    """In the Street, with Polly as a companion, and the Warden."""
    table = meeting().tell("join", who="Polly Finch")
    table.do("travel", to="Street")
    return table


def after(table, lines):
    """What the last of the lines, which " > " separates, comes to."""
    typist = typing_at(table)
    return [typist.type(line) for line in lines.split(" > ")][-1], typist.passage


@pytest.mark.parametrize(
    "line",
    [
        "ask Polly to come with me", "Polly, come along", "recruit Polly Finch", "ask Polly along",
        "come with us, Polly", "Polly, would you like to join us?", "ask Polly if she will come with me",
        "invite Polly", "take Polly with me", "persuade Polly to join my party", "talk to Polly > join us",
        'say "follow me" to Polly', "come with me > Polly", "recruit > Polly",
    ],
)  # fmt: skip
def test_asking_somebody_along_is_a_plan_to_recruit_them(line):
    assert after(meeting(), line)[0].startswith("plan recruit Polly Finch")


ORDERS = {
    "instruct Polly Finch wait": "Polly, wait here | tell Polly to stay | wait here, Polly | leave Polly here"
    " | ask Polly to wait for me | talk to Polly > tell her to wait",
    "instruct Polly Finch follow": "tell Polly to follow | Polly, come | Polly, wait > come with me",
    "instruct Polly Finch hold_back": "tell Polly to stay back | Polly, don't fight"
    " | order Polly not to fight",
    "instruct Polly Finch attack": "Polly, fight | tell Polly to defend me",
    "instruct Polly Finch leave": "dismiss Polly | send Polly home | Polly, go home | part with Polly",
    "instruct Polly Finch wait; travel Bakery": "tell Polly to wait here and go to the bakery",
    "instruct wait": 'everybody, wait here | say "wait here"',
    "give Rope Polly Finch": "Polly, carry the rope | give Polly the rope",
    "take Rope": "give Polly the rope > take back the rope | give Polly the rope > take it from Polly"
    " | give Polly the rope > ask Polly for the rope | give Polly the rope > Polly, give me the rope back",
    # What is no order keeps its meaning.
    "wait": "wait here",
    "talk Polly Finch fight": "ask Polly about fight",
    "talk Polly Finch advice": "ask Polly for advice",
    "talk Warden to wait": "tell the warden to wait",
    # A line that names nobody is for the other person.
    "talk Warden": "talk | Polly, follow me > hello",
    "pay Warden 3": "pay 3 | Polly, follow me > pay 3",
}


@pytest.mark.parametrize(
    ("line", "meant"), [(line, meant) for meant, lines in ORDERS.items() for line in lines.split(" | ")]
)
def test_a_line_with_a_companion_present(line, meant):
    assert after(in_company(), line)[0] == meant


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("tell Polly to attack the wolf", "instruct Polly Finch attack wolf"),
        ("Polly, stay back > Polly, attack it", "instruct Polly Finch attack wolf"),
        ("Polly, stay back > attack him", "attack wolf"),
        ("Polly, stay back > attack", "attack wolf"),
    ],
)
def test_in_a_fight_a_pronoun_or_no_name_is_the_foe_and_not_the_companion(line, meant):
    assert after(in_company().tell("confront", who="wolf", count=2), line)[0] == meant


@pytest.mark.parametrize(
    ("written", "line", "label"),
    [
        ("topics: [{name: joining us, text: No.}]", "Polly, come with me", "joining us"),
        (
            "actions: [{name: Ask Polly to come along}]",
            "join us, Polly",
            "Ask Polly to come along",
        ),
        ("actions: [{name: Recruit Polly, text: No.}]", "recruit Polly", "Recruit Polly"),
    ],
)
def test_an_authors_action_or_topic_that_asks_the_same_wins(written, line, label):
    done, _ = after(meeting(MARKET.replace("description: Floury to the elbows.", written)), line)
    assert done.startswith("act ")
    assert done.endswith(label)


def test_an_authors_action_that_asks_something_else_does_not():
    world = MARKET.replace("description: Floury to the elbows.", "actions: [{name: Ask Polly for bread}]")
    assert after(meeting(world), "ask Polly along")[0].startswith("plan recruit")


def on_a_quest():
    table = Growing().tell("arrive", who="Corin Ashby", description="A thin man in oilskins")
    return table.tell("undertake", quest=CAT, giver="Corin", reward=5)


def test_the_journal_gives_a_quests_giver_and_reward_until_it_is_collected():
    table = on_a_quest()
    assert f"**{CAT}** (for Corin Ashby, reward: 5 Pence)" in after(table, "quests")[1]
    assert after(table, "collect my reward") == ("", f"You have yet to finish **{CAT}**.")
    table.tell("conclude", quest=CAT)
    assert "Collect 5 Pence from Corin Ashby" in after(table, "journal")[1]
    assert "You last saw Corin Ashby at Street" in after(table, "bakery > collect my reward")[1]
    assert after(table, "ask Corin for my reward")[0] == f"collect {CAT}"
    assert after(table, "claim the reward > collect my reward") == ("", "Nobody owes you a reward.")


def test_a_quest_is_given_up_only_by_its_title_or_after_a_question():
    table, given_up = on_a_quest(), (f"conclude {CAT} failed", f"“{CAT}” is left undone.")
    for line in (f"Give up: {CAT}", f"abandon {CAT.lower()}", "give up the quest > yes"):
        assert after(table, line) == given_up
    for line in ("give up the quest", "give up on the cat", "drop the quest"):
        done, passage = after(table, line)
        assert (done, "Only **Undo** would bring it back" in passage) == ("", True)
    assert after(table, "give up the quest > no")[0] == ""
    assert after(table, "give up")[0] == "hint"


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("where is Corin?", "You last saw Corin Ashby at Street."),
        ("talk to Corin", "You last saw Corin Ashby at Street."),
        ("who is Corin?", "A thin man in oilskins."),
        ("what do I know about Corin?", "He fears water."),
        ("what do I know about Corin?", CAT),
        ("what do we know about water", "**Corin Ashby**: He fears water."),
        ("what do I know?", "He fears water."),
        ("where is the Queen?", "no answer comes"),
        ("what do I know about the Queen?", "You know nothing about “the Queen”."),
        ("who is with me?", "Nobody is with you."),
    ],
)
def test_questions_are_answered_from_what_the_player_knows(line, told):
    table = on_a_quest().tell("learn", subject="Corin", fact="He fears water.")
    table.do("travel", to="Bakery")
    done, passage = after(table, line)
    assert (done, told in passage) == ("", True), passage


def test_who_is_with_me_tells_of_those_who_were_left_waiting():
    table = on_a_quest().tell("join", who="Corin").tell("join", who="Tam")
    told = after(table, "Tam, wait here > bakery > who is with me?")[1]
    assert told == "Corin Ashby is with you. You left Tam waiting at Street."


def test_made_places_and_traders_answer_to_part_of_their_names():
    table = Growing().tell("hear_of", place="The Drowned Mill")
    table.tell("stock", who="barkeep", item="apple", price=[{"amount": 2}])
    assert "The barkeep offers an apple for 2 Pence." in table.prose
    assert after(table, "buy an apple")[1] == "You buy an apple from the barkeep for 2 Pence."
    assert after(table, "bakery > go to the mill")[1].endswith("You are at the Drowned Mill.")
    assert after(table, "go to the lake")[1].startswith("You know of no way to “lake”.")


def test_creatures_and_the_unnamed_are_told_of_with_an_article():
    table = Growing().tell("confront", who="wolf")
    table.story_refused("join", who="wolf")
    assert table.chips == ["Not recorded: the wolf will not come with you"]
    table.fight_out()
    assert after(table, "look at the wolf")[0] == "look wolf"
    assert table.tell("join", who="barkeep").chips[-1] == "The barkeep joins you"
    assert after(table, "barkeep, wait")[1] == "The barkeep agrees to wait here."


def test_a_name_keeps_its_capital_in_a_refusal():
    table = Growing()
    table.story_refused("join", who="Warden")
    assert table.chips[0].startswith("Not recorded: Warden has business")


def off_the_map():
    table = meeting().tell("join", who="Polly Finch")
    for place in ("Red Tavern", "High Moor", "Far Fell"):
        table.do("explore", to=place)
    return table.tell("arrive", who="Corin")


@pytest.mark.parametrize(
    "line",
    [
        "go to the lake", "north", "go north", "out", "go to the tavern", "talk to the barkeep",
        "look at the altar", "ask Corin along", "recruit Corin", "come with me", "tell Corin to wait",
        "Polly, attack the troll", "collect my reward", "what do I know about the moor?",
    ],
)  # fmt: skip
def test_with_a_model_the_referee_sees_what_may_add_to_the_world(line):
    assert shortcuts.read(typing_at(off_the_map()).context(line)) is None


@pytest.mark.parametrize("line", ["go to the Red Tavern", "go back", "Polly, wait here", "who is with me?"])
def test_with_a_model_what_is_plain_needs_no_referee(line):
    assert shortcuts.read(typing_at(off_the_map()).context(line))


def test_with_a_model_an_empty_place_that_the_story_made_is_the_narrators_to_people():
    table = Growing()
    table.do("explore", to="High Moor")
    assert shortcuts.read(typing_at(table).context("is anybody here?")) is None


def test_the_index_of_places_outlasts_a_trip_and_finds_what_a_full_search_would():
    table = off_the_map()
    scope = ParserView(table.game).scope
    for typed in ("tavern", "red taverns", "tavren", "redtavern", "tave", "the old red tavern", "bakry", "x"):
        assert scope.find(words_of(typed), PLACES) == scope.pick(words_of(typed), scope.of(*PLACES))
    table.do("travel", to="High Moor")
    assert ParserView(table.game).scope.places is scope.places
