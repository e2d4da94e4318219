"""Which scenery the words of a place call for."""

from typing import get_args

import pytest

from lanternfall.world.names import fold_accents
from lanternfall.world.scenery import NEUTRAL, Scenery, fitting_scenery
from lanternfall.world.scenery_words import ALSO, WORDS

pytestmark = pytest.mark.places


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("The Whispering Woods", "forest"),
        ("Mirkwood", "forest"),
        ("The Forest Inn", "tavern"),
        ("Temple of the Sea", "hall"),
        ("Road to the Mountains", "road"),
        ("Heart of the Swamp", "marsh"),
        ("The Salt Marshes", "marsh"),
        ("Ruined Temple", "ruin"),
        ("Cargo Bay", "corridor"),
        ("Smugglers' Bay", "shore"),
        ("JOE'S CAFÉ", "tavern"),
        ("La Ciénaga Negra", "marsh"),
        ("Forêt des Ombres", "forest"),
        ("Drachenhöhle", "cave"),
        ("黑森林", "forest"),
        ("山间客栈", "tavern"),
    ],
)
def test_a_name_is_enough(name, kind):
    assert fitting_scenery(name, "") == kind


def test_the_name_counts_for_more_than_the_description():
    assert fitting_scenery("Dripping Cave", "Pines, oaks and ferns crowd the forest outside.") == "cave"


def test_the_description_decides_when_the_name_says_nothing():
    assert fitting_scenery("The Drowned Rat", "Ale drips from the bar, across the road.") == "tavern"


@pytest.mark.parametrize(
    ("name", "description", "kind"),
    [
        ("The Bridge", "Moss covers its stones.", "road"),
        ("The Bridge", "Consoles blink under the viewport.", "corridor"),
        ("Mercer Street", "Geese run over the cobbles.", "town"),
        ("Mercer Street", "Taxis crawl under the neon.", "city"),
        ("The Last Tram", "Amber bulbs tremble over rattan seats.", "town"),
        ("The Last Tram", "Neon slides over the windows.", "city"),
        ("Ferryman's Hut", "Half a boat stood on end on the quay.", "shore"),
        ("Ferryman's Hut", "A bed, a shelf and a stove.", "room"),
    ],
)
def test_the_description_chooses_between_the_meanings_of_a_name(name, description, kind):
    assert fitting_scenery(name, description) == kind


@pytest.mark.parametrize("name", ["", "Elsewhere", "The Beginning", "???", "Нигде"])
def test_a_place_that_nothing_fits_is_neutral(name):
    assert fitting_scenery(name, "It is hard to say.") == NEUTRAL


def test_every_kind_has_words_and_every_word_can_be_matched():
    assert set(WORDS) == set(get_args(Scenery))
    for kind, words in WORDS.items():
        assert {fitting_scenery(word, "") for word in words.split()} == {kind}
    assert all(word == fold_accents(word) for words in ALSO.values() for word in words.split())
