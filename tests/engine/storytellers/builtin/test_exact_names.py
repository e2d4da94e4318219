"""An exact name always wins, whatever else its words could mean."""

import json

import pytest

from lanternfall.world.names import fold, slug
from support import Table
from three_ways import interpreted, log_of
from typist import Typist

THINGS = [
    "Axe", "Axe +2", "Axe -2", "Spectacle", "Spectacles", "Fırın", "İğne", "Kır", "Kir", "C", "C++", "†",
    "All", "It", "Please", "Now and Then", "Letter from Home", "Note to Self", "Bread, Stale", "Bread",
    "All but One", "No. 5", "3 Wishes", "Wishes", "The Map", "A Map", "Hit and Run", "Why Not?",
    "My Hat", "Hat",
]  # fmt: skip
PEOPLE = ["Will", "Guard", "Guards", "2. Guard", "Cook and Bottle Washer"]
ATTIC = json.dumps(
    {
        "title": "Attic",
        "dice": {"system": "2d6"},
        "stats": ["Will to Live", "Art", "Arts"],
        "items": [{"name": "Cord", "aliases": ["rope", "Will", "Bread"]}, *THINGS],
        "entities": [
            *({"name": name, "home": "Attic", "description": f"It is {name}."} for name in PEOPLE),
            {
                "name": "Sage",
                "home": "Attic",
                "topics": [{"name": name, "text": "Hm."} for name in ("time", "times", "B", "B#")],
            },
        ],
        "locations": [
            {
                "name": "Attic",
                "items": ["Cord", *THINGS],
                "features": [{"name": "rope", "description": "It holds the roof on."}],
                "actions": [
                    {"name": name, "text": "Done."}
                    for name in ("Polish the spectacle", "Dial +1", "Dial -1", "Press #", "Press *")
                ],
                "exits": [
                    {"to": "Loft", "direction": "east"},
                    {"to": "East", "direction": "west"},
                    *("Well", "Wells", "Back", "Inn", "The Inn", "Way to Go"),
                ],
            },
            *("Loft", "East", "Well", "Wells", "Back", "Inn", "The Inn", "Way to Go"),
        ],
    }
)


@pytest.mark.parametrize("name", THINGS)
def test_a_thing_answers_to_its_exact_name(name):
    typist = Typist(ATTIC)
    assert typist.type(f"take {name}") == f"take {name}"
    assert typist.type(f"look at {name.lower()}") == f"look {name}"
    assert typist.type(f"give {name} to Sage") == f"give {name} Sage"


@pytest.mark.parametrize(
    ("line", "done"),
    [
        ("take FIRIN", "take Fırın"),
        ("take iğne", "take İğne"),
        ("take Axe -2, C++ and Now and Then", "take Axe -2; take C++; take Now and Then"),
        ("take the Axe +2. Then drop the axe +2", "take Axe +2; drop Axe +2"),
        ("go east then go west and take Hit and Run", "travel Loft; travel Attic; take Hit and Run"),
        ("Will, tell me about eels", "talk Will tell me about eels"),
        ("I will take the cord", "take Cord"),
        ("go to East", "travel East"),
        ("go east", "travel Loft"),
        ("go to the east", "travel Loft"),
        *(
            (f"go to {name}", f"travel {name}")
            for name in ("Well", "Wells", "Back", "Inn", "The Inn", "Way to Go")
        ),
        *((f"talk to {name}", f"talk {name}") for name in PEOPLE),
        *((f"roll {name}", f"check {name}") for name in ("Will to Live", "Art", "Arts")),
        *((f"ask sage about {name}", f"act Ask Sage about {name}") for name in ("time", "times", "B", "B#")),
        *((label.lower(), f"act {label}") for label in ("Dial +1", "Dial -1", "Press #", "Press *")),
        ("what about the times?", "act Ask Sage about times"),
        ("polish spectacles", ""),
    ],
)
def test_an_exact_name_beats_every_other_reading(line, done):
    assert Typist(ATTIC).type(line) == done


def test_a_thing_that_is_held_already_is_not_swapped_for_its_like():
    typist = Typist(ATTIC)
    typist.type("take Spectacles and Axe -2")
    assert [typist.type(line) for line in ("take Spectacles", "take Axe -2", "drop Axe +2")] == ["", "", ""]


def test_the_answer_to_a_question_may_be_an_exact_name():
    typist = Typist(ATTIC)
    assert typist.type("take map") == ""
    assert typist.type("A Map") == "take A Map"


def test_scenery_is_not_mistaken_for_an_items_alias():
    table = Table(ATTIC)
    table.act("Look at the rope")
    assert table.prose == "It holds the roof on."
    table.do("look", target="Will")
    assert table.prose == "It is Will."


@pytest.mark.parametrize(
    ("action", "logged"),
    [
        ({"do": "go", "what": "East"}, "Reached East."),
        ({"do": "go", "what": "the inn"}, "Reached the Inn."),
        ({"do": "take", "what": "FIRIN"}, "Fırın."),
        ({"do": "take", "what": "bread"}, "the Bread."),
        ({"do": "take", "what": "hat"}, "take the Hat."),
    ],
)
def test_a_models_exact_name_wins_too(endpoint, action, logged):
    assert logged in log_of(interpreted(endpoint, ATTIC, action))


def test_a_ware_is_not_mistaken_for_anothers_alias():
    table = Table("""
        title: Stall
        items: [{name: Loaf, aliases: [bread]}, Bread]
        entities: [{name: Baker, home: Stall, wares: [Loaf]}, {name: Cook, home: Stall, wares: [Loaf, Bread]}]
        locations: [Stall]
    """)
    table.do("buy", item="Bread")
    assert table.held() == {"Bread": 1}


def test_folding_does_not_depend_on_the_pythons_version_of_unicode():
    assert fold("\ua7cb\ua7dc\u1c89\U00010d50") == "\u0264\u019b\u1c8a\U00010d70"


def test_the_ids_of_saved_worlds_keep_their_dotless_i():
    assert slug("Fırın") == "fırın"
