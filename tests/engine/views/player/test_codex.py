"""The Codex, read through the bridge as the page reads it."""

import json
import re

import pytest

from journeys import CallFailed, Page, Scripted

pytestmark = pytest.mark.dice

ABBEY = {
    "title": "Abbey",
    "intro": "The *Abbess* rings for the abbess's supper. You will eat.",
    "dice": {"system": "2d6"},
    "stats": ["Wit", {"name": "Doom", "hidden": True}],
    "slots": ["Neck"],
    "bodies": [{"name": "Person", "slots": ["Neck"]}],
    "lore": [{"name": "Bees", "keys": ["hive"]}, {"name": "Heresy", "secret": True}],
    "codex": [
        {
            "name": "The Abbess",
            "type": "Person",
            "aliases": ["Abbess"],
            "summary": "She keeps the [[Bead String|beads]].",
            "text": "**Stern.** See [[bead string]], [[Crypt|below]], [[Nowhere]], [[Abbess]] "
            "and `[[Will]]`.",
        },
        {
            "name": "Will",
            "type": "person",
            "text": "A cook at the Café Royal, now a beekeeper. <b>x</b>",
        },
        {"name": "Crypt", "type": "Place", "secret": True, "announce": True, "text": "Zinc coffins."},
        {"name": "Apiary", "type": "Place", "secret": True, "found_by_lore": "Bees"},
        {"name": "Schism", "secret": True, "found_by_lore": "Heresy"},
        {"name": "Last Rites", "spoiler": True, "text": "The porter did it."},
        {"name": "Ledger", "secret": True, "unlisted": True, "announce": True},
        {"name": "Revels", "mature": True},
    ],
    "items": [
        {
            "name": "Bead String",
            "description": "Worn smooth.",
            "rarity": "Rare",
            "slots": ["Neck"],
            "bonuses": [
                {"skill": "Wit", "amount": 2, "situation": "at prayer"},
                {"skill": "Doom", "amount": 1},
            ],
            "text": "Given by [[The Abbess]].",
            "narrator": "Okapi.",
            "author_notes": "Aardvark.",
        },
        {"name": "Bead"},
        {"name": "Relic", "secret": True, "announce": True},
        {"name": "Disc", "secret": True, "found_by_holding": False},
        {"name": "Honeycomb", "secret": True, "found_by_holding": False, "found_by_lore": "Bees"},
        {"name": "Viper Ring", "unidentified_name": "Green Ring"},
        {"name": "Spoon", "unlisted": True},
        {"name": "Lost Seal"},
    ],
    "locations": [
        {
            "name": "Cloister",
            "items": [
                "Relic",
                "Disc",
                "Viper Ring",
                "Spoon",
                {"item": "Lost Seal", "concealment": "undiscovered"},
            ],
        }
    ],
    "actions": [
        {
            "name": "Dig",
            "text": "A crypt!",
            "effects": [{"unlock_codex": "Crypt"}, {"unlock_codex": "Ledger"}],
        },
        {"name": "Pry", "effects": [{"reveal_lore": "Heresy"}]},
        {"name": "Play the disc", "effects": [{"unlock_codex": "Disc"}]},
        {"name": "Appraise", "effects": [{"identify": "Viper Ring"}]},
    ],
}
AT_FIRST = ["The Abbess", "Bead", "Bead String", "Last Rites", "Will"]


def abbey(teller=None, **changes):
    return Page(teller).begin({**ABBEY, **changes})


def index(page, query="", of_type=""):
    return page.do("codex", query=query, of_type=of_type)["index"]


def titles(page, query="", of_type=""):
    return [row["name"] for row in index(page, query, of_type)["rows"]]


def found(page):
    return [name for name in titles(page) if name not in AT_FIRST]


def read(page, id_):
    return page.do("codex_page", page=id_)["page"]


def links(html):
    return re.findall(r'<span data-codex="([^"]*)">([^<]*)</span>', html)


def cards(page):
    return [(chip["text"], chip["page"]) for chip in page.last["chips"] if chip["page"]]


def tell(page, passage):
    page.teller.script("narrate", passage)
    page.act("go on")
    return links(page.last["html"])


def test_entries_and_items_are_listed_together_by_name_with_a_chip_for_each_type():
    page = abbey()
    assert titles(page) == AT_FIRST
    assert [tuple(chip.values()) for chip in index(page)["types"]] == [
        ("Person", 2),
        ("Lore", 1),
        ("Items", 2),
    ]
    assert titles(page, of_type="Items") == ["Bead", "Bead String"]


def test_a_mature_page_is_only_in_a_mature_journey():
    assert found(Page().begin(ABBEY, mature=True)) == ["Revels"]


def test_a_turns_view_says_only_whether_there_is_a_codex():
    view = abbey().screen["view"]
    assert view["codex"]
    assert "Stern" not in json.dumps(view)
    assert not Page().begin({"title": "T", "locations": ["Room"]}).screen["view"]["codex"]


def test_an_item_has_a_page_with_its_card_and_none_of_its_notes():
    beads = read(abbey(), "item/bead-string")
    assert (beads["summary"], beads["tier"]) == ("Worn smooth.", "rare")
    assert beads["facts"] == [{"label": "Rarity", "text": "Rare"}, {"label": "Slot", "text": "Neck"}]
    assert beads["bonuses"] == [{"text": "+2 Wit at prayer", "harmful": False, "force": "lit"}]
    assert links(beads["html"]) == [("entry/the-abbess", "The Abbess")]
    assert not re.search("Okapi|Aardvark|Doom", json.dumps(beads))


def test_items_are_pages_even_without_an_inventory():
    assert "Bead String" in titles(abbey(inventory={"track": "off"}))


def test_a_link_to_an_unfound_secret_is_plain_words_until_it_is_found():
    page = abbey()
    abbess = read(page, "entry/the-abbess")
    assert abbess["summary"] == "She keeps the beads."
    assert abbess["html"] == (
        '<p><strong>Stern.</strong> See <span data-codex="item/bead-string">bead string</span>, '
        "below, Nowhere, Abbess and <code>[[Will]]</code>.</p>"
    )
    page.act("Dig")
    assert ("entry/crypt", "below") in links(read(page, "entry/the-abbess")["html"])


def test_a_pages_html_stays_text():
    assert "&lt;b&gt;x" in read(abbey(), "entry/will")["html"]


@pytest.mark.parametrize(
    "id_", ["entry/crypt", "entry/ledger", "item/viper-ring", "entry/revels", "nonsense"]
)
def test_a_page_that_is_not_listed_is_refused_like_one_that_does_not_exist(id_):
    with pytest.raises(CallFailed, match="not in this journey's Codex") as failed:
        read(abbey(), id_)
    assert failed.value.kind == "refused"


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("BEAD", ["Bead", "Bead String", "The Abbess"]),
        ("cafe  will", ["Will"]),
        ("rites", ["Last Rites"]),
        ("porter", []),
        ("zinc", []),
        ("crypt", []),
        ("okapi", []),
        ("(.*", []),
    ],
)
def test_a_search_reads_whole_pages_names_first_but_no_secret_or_spoiler(query, names):
    assert titles(abbey(), query) == names


def test_a_match_in_a_pages_text_is_shown_in_its_row():
    (row,) = index(abbey(), "beekeeper")["rows"]
    assert row["summary"].startswith("…Café Royal, now a beekeeper.")


def test_a_long_list_is_cut_and_says_by_how_much():
    listed = index(
        Page().begin({"title": "T", "locations": ["Room"], "codex": [f"P{n}" for n in range(230)]})
    )
    assert (len(listed["rows"]), listed["more"]) == (200, 30)


def test_a_beat_finds_a_page_once_with_a_card_but_never_one_that_is_hidden_for_good():
    page = abbey()
    page.act("Dig")
    assert (found(page), cards(page)) == (["Crypt"], [("Crypt", "entry/crypt")])
    page.act("Dig")
    assert cards(page) == []


def test_the_world_can_switch_the_cards_off():
    page = abbey(announce_codex=False)
    page.act("Dig")
    assert (found(page), cards(page)) == (["Crypt"], [])


def test_holding_a_secret_item_finds_it_for_good_unless_its_author_says_otherwise():
    page = abbey()
    page.act("take relic")
    assert cards(page) == [("Relic", "item/relic")]
    page.act("take disc", "take spoon", "drop relic")
    assert found(page) == ["Relic"]
    page.act("Play the disc")
    assert (found(page), cards(page)) == (["Disc", "Relic"], [])


def test_a_secret_item_held_from_the_start_is_found_at_once():
    assert found(abbey(player_items=["Relic", {"item": "Disc"}])) == ["Relic"]


def test_a_concealed_copy_finds_nothing():
    assert found(abbey(player_items=[{"item": "Relic", "concealment": "concealed"}])) == []


def test_a_disguised_item_is_listed_only_once_it_is_identified():
    page = abbey()
    page.act("take green ring")
    assert found(page) == []
    page.act("Appraise")
    assert found(page) == ["Viper Ring"]


def test_a_key_of_open_lore_finds_its_pages_when_the_storyteller_says_it_and_not_the_player():
    page = abbey(Scripted())
    page.act("where is the hive")
    assert found(page) == []
    tell(page, "The archive is shut.")
    assert found(page) == []
    tell(page, "A hive hums.")
    assert found(page) == ["Apiary", "Honeycomb"]


def test_secret_lore_finds_its_page_when_a_beat_reveals_it_and_not_by_its_key():
    page = abbey(Scripted())
    tell(page, "Heresy!")
    assert found(page) == []
    page.act("Pry")
    assert found(page) == ["Schism"]


def test_undoing_a_find_takes_the_page_away():
    page = abbey()
    page.act("Dig")
    page.do("undo")
    assert found(page) == []


def test_only_a_names_first_mention_in_the_story_is_underlined_and_a_reload_keeps_it():
    page = abbey(Scripted())
    assert links(page.last["html"]) == [("entry/the-abbess", "Abbess")]
    assert tell(page, "The Abbess has a bead\nstring, Will says.")[-1] == ("entry/will", "Will")
    assert 'data-codex="item/bead-string">bead<br>string' in page.last["html"]
    assert tell(page, "Will drops the beaded bag, and a bead.") == [("item/bead", "bead")]
    assert page.reload().screen["passages"] == page.screen["passages"]


def test_no_underline_gives_away_a_secret_and_its_first_comes_once_it_is_found():
    page = abbey(Scripted())
    assert tell(page, "Crypt, Ledger, viper ring, green ring, spoon, lost seal, Revels.") == []
    page.teller.script("narrate", "So this is the Crypt.")
    page.act("Dig")
    assert links(page.last["html"]) == [("entry/crypt", "Crypt")]


def test_each_version_of_a_passage_has_its_own_first_mentions():
    page = abbey(Scripted())
    assert tell(page, "Will waves.")
    page.teller.script("narrate", "Nobody waves.")
    page.do("regenerate", turn=page.last["turn"])
    assert tell(page, "Now Will waves.") == [("entry/will", "Will")]


def test_a_name_in_a_script_without_spaces_is_underlined_inside_a_sentence():
    page = Page().begin({"title": "T", "intro": "旧钟楼下", "locations": ["Room"], "codex": ["钟楼"]})
    assert [words for _, words in links(page.last["html"])] == ["钟楼"]
