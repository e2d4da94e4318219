"""What an imported card, book or Formamorph world comes to in play."""

import json

import pytest

from foreign import card, imported
from lanternfall.views.model.lore import lore_for
from support import Table


def played(data, **setup):
    return Table(imported(data)[0].world.revision, **setup)


@pytest.mark.parametrize(("party", "name"), [([], "Traveller"), ([{"name": "Mira"}], "Mira")])
def test_the_user_is_the_players_character_in_texts_names_and_lore(party, name):
    book = {
        "entries": [{"comment": "Debt of {{user}}", "keys": ["{{user}}'s tab"], "content": "<USER> owes."}]
    }
    data = card(
        name="{{user}}'s Landlady",
        first_mes="{{user}} is wet. {{char}} nods at {{random:{{User}},nobody}}.",
        description="She mothers {{user}}.",
        character_book=book,
    )
    table = played(data, party=party)
    assert f"{name} is wet. {name}'s Landlady nods at {name}." in table.prose
    assert f"She mothers {name}." in repr(table.narrator)
    [debt] = lore_for(table.game, f"She shows {name}'s tab.")
    assert (debt.name, debt.text, table.game.world.title) == (
        f"Debt of {name}",
        f"{name} owes.",
        "Your Landlady",
    )


def test_a_creators_notes_reach_no_model_and_a_depth_prompt_does():
    extensions = {"depth_prompt": {"prompt": "{{char}} limps.", "depth": 4}, "regex_scripts": [{"a": 1}]}
    result, world = imported(card(creator_notes="Please leave a like.", extensions=extensions))
    told = repr(Table(result.world.revision).narrator)
    assert ("leave a like" in told, "Odile limps." in told, "leave a like" in world.credits) == (
        False,
        True,
        True,
    )
    assert "regex_scripts" in result.dropped[0]


def test_a_formamorph_blurb_is_for_the_library_alone():
    table = played({"worldOverview": {"name": "W", "description": "Rate me.", "systemPrompt": "Fog."}})
    assert (table.game.world.summary, table.narrator.premise) == ("Rate me.", "Fog.")


@pytest.mark.parametrize("field", ["firstMessage", "first_message", "greeting"])
def test_the_first_message_is_the_opening_and_other_greetings_can_be_chosen(field):
    data = {"name": "Odile", field: "Come in.", "alternateGreetings": ["Go away, {{user}}."]}
    assert "Come in." in played(data).prose
    assert "Go away, Traveller." in played(data, opening=1).prose


def test_line_macros_are_settled():
    assert imported(card(first_mes="One{{newline}}two\n\n{{trim}}\n.{{noop}}"))[1].intro == "One\ntwo."


def given(entries, story, book=lambda entries: {"entries": dict(enumerate(entries))}):
    filled = [
        {"content": f"Text {number}.", "comment": f"E{number}", **one} for number, one in enumerate(entries)
    ]
    return [int(entry.name[1:]) for entry in lore_for(played(book(filled)).game, story)]


@pytest.mark.parametrize(
    ("entry", "yes", "no"),
    [
        ({"key": ["smith"], "matchWholeWords": False}, "Two blacksmiths.", "A smit."),
        ({"key": ["smith"], "matchWholeWords": None}, "The Smith.", "A blacksmith."),
        ({"key": ["кузнец"]}, "У кузнеца.", "Кузня."),
        ({"key": ["red door"], "matchWholeWords": True}, "Red doors.", "Red floor."),
        ({"key": ["/colou?rs?\\b/i"]}, "COLORS!", "Colourful."),
        ({"key": ["/(?<!sea )gull/"]}, "A gull.", "A sea gull. A Gull."),
        ({"key": ["/{{user}}'s (hat|cap)/"]}, "Traveller's cap.", "Bo's cap."),
        ({"key": ["inn"], "keysecondary": ["a", "b"], "selectiveLogic": 0}, "inn b", "inn"),
        ({"key": ["inn"], "keysecondary": ["a", "b"], "selectiveLogic": 1}, "inn a", "inn a b"),
        ({"key": ["inn"], "keysecondary": ["a", "/b+/"], "selectiveLogic": 2}, "inn", "inn bb"),
        ({"key": ["inn"], "keysecondary": ["a", "b"], "selectiveLogic": 3}, "b inn a", "inn a"),
        ({"key": ["inn"], "content": "@@exclude_keys shut, burnt\nText."}, "inn", "burnt inn"),
    ],
)
def test_keys_match_as_in_sillytavern(entry, yes, no):
    assert (given([entry], yes), given([entry], no)) == ([0], [])


@pytest.mark.parametrize(
    ("first", "second", "story", "expected"),
    [
        ({}, {}, "crow", [0, 1, 2]),
        ({"preventRecursion": True}, {}, "crow", [0]),
        ({}, {"excludeRecursion": True}, "crow", [0]),
        ({}, {"delayUntilRecursion": True}, "tower", []),
        ({}, {"delayUntilRecursion": 1}, "crow", [0, 1, 2]),
        ({}, {"keysecondary": ["dusk"]}, "crow at dusk", [0, 1, 2]),
        ({"disable": True}, {}, "crow", []),
    ],
)
def test_entries_bring_each_other_up(first, second, story, expected):
    entries = [
        {"key": ["crow"], "content": "It nests in the tower.", **first},
        {"key": ["tower"], "content": "It has a bell, and a crow.", **second},
        {"key": ["bell"]},
    ]
    assert given(entries, story) == expected


def v3(entries, **book):
    return {"spec": "lorebook_v3", "data": {"entries": entries, **book}}


def test_a_v3_book_is_believed_about_patterns_and_recursion_unless_sillytavern_wrote_it():
    entries = [
        {"keys": ["wol(f|ves)"], "use_regex": True, "content": "They fear fire."},
        {"keys": ["C++"], "use_regex": True},
        {"keys": ["who?"], "use_regex": True, "extensions": {"display_index": 2}},
        {"keys": ["fir"], "extensions": {"match_whole_words": False}},
    ]
    assert given([{"keys": ["Anne (elder)"], "use_regex": True}], "Anne (elder)", v3) == [0]
    assert given(entries, "Wolves write C++ while we wait.", v3) == [0, 1, 3]
    assert given(entries, "Wolves. Who?", lambda entries: v3(entries, recursive_scanning=False)) == [0, 2]


def test_an_entry_with_no_key_does_not_come_up_by_its_title():
    assert given([{"key": []}, {"key": [], "constant": True}], "E0") == [1]
    assert not lore_for(played([{"keys": "", "title": "Moss", "value": "Green."}]).game, "Moss")


def test_novelai_keys_joined_by_an_ampersand_need_every_part():
    def book(entries):
        return {"lorebookVersion": 5, "entries": entries}

    entries = [{"keys": ["red & old & door"]}, {"keys": ["gate", "red & door"]}]
    assert [given(entries, story, book) for story in ("red", "door, red", "old red door")] == [
        [],
        [1],
        [0, 1],
    ]


def test_a_pattern_that_cannot_be_used_is_reported_with_why():
    result, _ = imported({"entries": {"0": {"key": ["/(ha)\\1/", "laugh"], "content": "Text."}}})
    assert "refers back to a group" in result.dropped[0]


HARBOUR = {
    "worldOverview": {"name": "Harbour", "systemPrompt": "The sky is {{ph:sky:world:a}}."},
    "locations": [
        {"id": "q", "name": "Quay", "isStarting": True, "playerDescription": "Gulls wheel."},
        {
            "id": "s",
            "name": "Shed",
            "playerDescription": "All is {{ph:sky:world:b}}.",
            "placeholderPins": [{"placeholderId": "sky", "value": "black"}],
        },
    ],
    "placeholders": [
        {"id": "sky", "values": [{"id": "1", "text": "blue"}, {"id": "2", "text": "grey"}]},
        {"id": "mark", "values": [{"id": "1", "text": "a scar"}, {"id": "2", "text": "a tattoo"}]},
    ],
    "traitGroups": [{"id": "b", "name": "Templates", "system": "blueprints"}],
    "traits": [
        {
            "id": "sailor",
            "name": "Sailor",
            "groupId": "b",
            "aiDescription": "{{char}} shows {{ph:mark:world:c}}.",
            "placeholderPins": [{"placeholderId": "mark", "valueId": "2"}],
        },
        {
            "id": "glum",
            "name": "Glum",
            "isDefault": True,
            "aiDescription": "{{char}} sighs.",
            "placeholderPins": [{"placeholderId": "sky", "valueId": "2"}],
        },
    ],
    "entities": [
        {
            "id": "i",
            "name": "Ines",
            "locations": ["q"],
            "playerDescription": "{{char}} has {{ph:own:world:d}}.",
            "placeholders": [
                {
                    "id": "own",
                    "blueprintId": "mark",
                    "valueOverrides": {"2": {"text": {"value": "an anchor"}}},
                }
            ],
            "traitLinks": [{"originalId": "sailor", "overrides": {"sailor": {"isDefault": {"value": True}}}}],
        },
        {"id": "c", "name": "Captain Roe", "locations": ["q", "s"]},
        {"id": "g", "name": "Gull", "locations": ["q", "s"]},
    ],
}


def test_formamorph_pins_overrides_and_bearers_are_followed():
    table = played(HARBOUR)
    told = repr(table.narrator)
    for said in ("Ines has an anchor.", "Ines shows an anchor.", "Traveller sighs.", "The sky is grey."):
        assert said in told
    assert table.game.world.locations[1].description == "All is black."


def test_a_formamorph_person_in_two_places_is_one_person_met_at_both():
    table = played(HARBOUR)
    for _ in range(2):
        assert "Captain Roe" in json.dumps(table.view["scene"])
        assert "a Captain Roe" not in table.prose
        table.do("travel", to="Shed" if table.game.here.name == "Quay" else "Quay")
    assert sorted(one.entity for one in table.game.state.actors if one.entity) == [
        "captain-roe", "gull", "gull", "ines"
    ]  # fmt: skip
