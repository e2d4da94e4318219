"""What the narrator and the recording call are told, and what they are not told twice."""

import pytest

from lanternfall.journey.commands import Act, Attempt, Plan, Search, Sneak, Take, Talk, Travel
from model_table import FERRY, Sitting, record
from support import Table

KEEP = {
    "title": "The Keep",
    "intro": "Rain on the ramparts.",
    "dice": {"system": "2d6", "skills": ["Climb"]},
    "stats": [
        {"name": "Grit", "start": 5, "description": "How much more you can stand."},
        {"name": "Doom", "hidden": True, "description": "Nearness of the wyvern."},
    ],
    "items": ["Vault Key", "Apple", "Horn"],
    "entities": [{"name": "Warden", "home": "Ward", "items": ["Vault Key", "Apple"]}],
    "locations": [
        {"name": "Ward", "exits": ["Vault", "Old Well"]},
        {"name": "Vault", "gate": {"item": "Vault Key"}},
        {
            "name": "Old Well",
            "events": [
                {
                    "name": "Bucket",
                    "trigger": "enter",
                    "text": "A bucket creaks.",
                    "effects": [{"give": "Horn"}],
                }
            ],
        },
    ],
}


def facts_after(endpoint, *changes):
    sitting = Sitting(endpoint.url, KEEP)
    endpoint.script("record", record(*changes))
    sitting.act("I try", Attempt())
    sitting.act("I try again", Attempt())
    turn = endpoint.requests("narrate")[-1].contents[-1]
    return turn.partition("<facts>")[2].partition("</facts>")[0].strip().splitlines()


def test_what_the_last_passage_told_is_not_a_fact_to_tell_again(endpoint):
    assert not facts_after(
        endpoint,
        {"op": "gain", "what": "Apple", "other": "Warden"},
        {"op": "state", "what": "Apple", "detail": "bruised"},
        {"op": "stat", "what": "Grit", "amount": -1},
        {"op": "arrive", "who": "Tam"},
    )


def test_an_authored_consequence_of_the_last_passage_is_still_to_be_told(endpoint):
    beat, gift = facts_after(endpoint, {"op": "travel", "what": "Old Well"})
    assert beat == "Not yet told, from the last turn: A bucket creaks."
    assert gift.startswith("Not yet told")
    assert "Horn" in gift


def test_a_refused_change_comes_back_as_a_correction(endpoint):
    [fact] = facts_after(endpoint, {"op": "gain", "what": "Vault Key", "other": "Warden"})
    assert fact.startswith("A correction, to keep to and not to tell")


def test_the_narrator_alone_is_told_what_the_plot_keeps(endpoint):
    sitting = Sitting(endpoint.url, KEEP)
    endpoint.script("narrate", "He shakes his head.\nKept by the plot: Vault Key")
    assert sitting.act("I beg", Attempt())["text"] == "He shakes his head."
    sent = endpoint.requests("narrate")[0].contents
    assert all("Kept by the plot: Vault Key" in part.splitlines() for part in (sent[0], sent[-1]))
    for rule in ("through a locked way", "anything from a foe", "Such a roll wins nothing"):
        assert rule in sent[0]
    assert "Kept by" not in f"{endpoint.requests('record')[0].text} {sitting.screen}"


def test_stats_come_with_their_meanings_and_a_hidden_one_is_not_suggested(endpoint):
    sitting = Sitting(endpoint.url, KEEP)
    endpoint.script("record", record(suggestions=[{"label": "Watch for the wyvern", "do": "think"}]))
    sitting.act("I try", Attempt())
    for role in ("narrate", "record"):
        assert "Grit: How much more you can stand." in endpoint.requests(role)[0].contents[0]
    assert sitting.turn.suggestions == []


def test_finding_an_item_changes_no_system_message(endpoint):
    locket = {"name": "Dormouse Locket", "description": "It holds a whisker."}
    sitting = Sitting(endpoint.url, FERRY | {"items": [*FERRY["items"][:-1], locket]})
    sitting.act("Go up", Travel(to="Loft"))
    endpoint.script("search", lambda request: {"spot": request.contents[-1].split()[1].rstrip(":")})
    sitting.act("Search", Search(where="the flagon"), Take(item="Dormouse Locket"))
    assert "It holds a whisker." in endpoint.requests("narrate")[-1].contents[-1]
    sitting.act("Go down", Travel(to="Quay"))
    sitting.act("I hum", Attempt())
    assert "It holds a whisker." in endpoint.requests("narrate")[-1].text
    for role in ("narrate", "record"):
        assert len({request.contents[0] for request in endpoint.requests(role)}) == 1


@pytest.mark.parametrize(("intro", "sent"), [("", True), ("You wake.", False)])
def test_a_bare_lore_book_reaches_the_first_turn(endpoint, intro, sent):
    lore = [
        {"name": "Glade", "text": "A warded haven."},
        {"name": "Traitor", "text": "It was the heron.", "secret": True},
    ]
    sitting = Sitting(endpoint.url, {"title": "Book", "intro": intro, "locations": ["Start"], "lore": lore})
    for _ in range(2):
        sitting.act("I stir", Attempt())
    first, second = (request.text for request in endpoint.requests("narrate"))
    assert ("A warded haven." in first, "heron" in first, "A warded haven." in second) == (sent, False, False)


PORCH = """
title: Porch
dice: {system: 2d6, skills: [{name: Creep, base: 20}], sneak: Creep}
entities:
  - {name: Ida, home: Hall, attitude: greets, greetings: Well met., topics: {name: rain, text: It pours.}}
locations: [{name: Porch, exits: Hall}, Hall]
"""


@pytest.mark.parametrize("talk", ["small talk", "topic", "plan"])
def test_a_greeting_comes_before_the_talk_that_it_opens(talk):
    table = Table(PORCH)
    table.play(Sneak(), Travel(to="Hall"))
    assert "Met" not in table.kinds
    [topic] = table.game.index.actions["topic", "ida"]
    ways = {
        "small talk": Talk(to="Ida", about="cheese"),
        "topic": Act(action=topic.key),
        "plan": Plan(aim="sway", target="Ida"),
    }
    table.play(ways[talk])
    first, *rest = [report.fact for report in table.reports if "Ida" in report.fact]
    assert "Well met." in first
    assert rest
