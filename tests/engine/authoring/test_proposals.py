"""A change asked for in words, through the bridge and a scripted server."""

import json
import random
import re

import pytest

from drafting import Editor, steps
from endpoint import Fail, Say
from journeys import CallFailed, Page
from lanternfall.authoring.proposals.guide import EXAMPLE, guide
from lanternfall.providers.calls import estimate_tokens

HARBOUR = {
    "title": "Harbour",
    "author_notes": "PRIVATE plan",
    "items": [
        {"name": "Bell", "author_notes": "PRIVATE bell", "scripts": {"used": "x = 1 # PRIVATE remark"}},
        "Oil",
    ],
    "entities": [{"name": "Maren", "home": "Quay", "author_notes": "PRIVATE keeper"}],
    "locations": [
        {
            "name": "Quay",
            "description": "Wet stones and a bollard.",
            "author_notes": "PRIVATE quay",
            "exits": ["Tower"],
            "items": ["Bell", "Oil"],
            "features": ["bollard"],
        },
        {
            "name": "Tower",
            "actions": [
                {
                    "name": "Light the lamp",
                    "phrases": ["fill the lamp"],
                    "when": {"has": "Oil"},
                    "effects": [{"end": "Home"}],
                }
            ],
        },
    ],
    "endings": ["Home"],
}

SMUGGLER = {
    "note": "Jago buys the bell.",
    "entities": [
        {
            "name": "Jago",
            "home": "the Cove",
            "topics": {"the bell": {"text": "Bring it.", "effects": {"set": "deal"}}},
            "actions": [
                {
                    "name": "Sell the bell",
                    "when": [{"has": "bell"}, "deal", {"not": {"has": "Pearl"}}],
                    "text": "He pays.",
                    "effects": [{"take": "Bell"}, {"give": "Pearl"}, {"end": "Pearl"}],
                }
            ],
        }
    ],
    "items": [{"name": "Pearl"}],
    "endings": [{"name": "Pearl", "text": "You are rich."}],
    "locations": [{"name": "Cove"}, {"name": "Quay", "description": "Fog.", "exits": ["Cove"]}],
}


class Author(Editor):
    def __init__(self, endpoint, world=HARBOUR, **settings):
        super().__init__(world)
        self.endpoint = endpoint
        self.accepted = []
        self.page.use(endpoint, **settings)

    def ask(self, *replies, request="Change it.", about=""):
        self.endpoint.script("edit", *replies)
        self.proposed = self.call("propose", request=request, about=steps(about) if about else [])
        return self.weighed()["edits"]

    def weighed(self, *declined):
        return self.call(
            "weigh_proposal",
            proposal=self.proposed["proposal"],
            declined=list(declined),
            accepted=self.accepted,
        )

    def accept(self, *declined):
        self._patch(
            self.call(
                "accept_proposal",
                proposal=self.proposed["proposal"],
                declined=list(declined),
                accepted=self.accepted,
            )
        )

    @property
    def prompts(self):
        return [request.text for request in self.endpoint.requests("edit")]


@pytest.fixture
def author(endpoint):
    return Author(endpoint)


def headings(edits):
    return [(edit["do"], edit["field"], *edit["owners"]) for edit in edits]


def test_a_new_character_is_proposed_accepted_played_and_undone_in_one_step(author):
    before = author.world
    edits = author.ask(SMUGGLER, request="add a smuggler who wants the bell")
    assert headings(edits) == [
        ("add", "entities", "Jago"),
        ("add", "topics", "Jago", "the bell"),
        ("add", "actions", "Jago", "Sell the bell"),
        ("add", "items", "Pearl"),
        ("add", "endings", "Pearl"),
        ("add", "locations", "Cove"),
        ("set", "description", "Quay"),
        ("add", "exits", "Quay", "Cove"),
    ]
    assert (edits[6]["before"], edits[6]["after"]) == ("Wet stones and a bollard.", "Fog.")
    assert edits[2]["after"]["effects"] == [
        {"take": "Bell"},
        {"give": "Pearl"},
        {"end": "Pearl"},
    ]
    assert [sorted(edit["needs"]) for edit in edits] == [[5], [0], [0, 3, 4], [], [], [], [], [5]]
    assert (author.proposed["note"], author.proposed["usage"]["calls"]) == ("Jago buys the bell.", 1)
    assert author.page.bridge.engine.drafts["one"].world == before

    author.accept()
    player = Page().begin(author.exported())
    player.act("take bell", "go to cove", "ask jago about the bell", "sell the bell")
    assert "You are rich." in json.dumps(player.screen)
    assert author.undo()["can_undo"] is False
    assert author.world == before


def test_some_edits_are_accepted_alone_but_none_without_what_it_needs(author):
    author.ask(SMUGGLER)
    before = author.world
    with pytest.raises(CallFailed, match="It needs 'Cove'"):
        author.accept(1, 2, 5)
    assert author.page.bridge.engine.drafts["one"].world == before
    [unreached] = author.weighed(0, 1, 2, 3, 4, 7)["problems"]
    assert (unreached["where"], unreached["severity"]) == ("Cove", "warning")
    author.accept(0, 1, 2, 3, 5, 7)
    assert [ending["id"] for ending in author["endings"]] == ["home", "pearl-2"]
    assert (author["locations/0/description"], len(author["items"]), author.problems()) == ("Fog.", 2, {})


def test_edits_are_accepted_one_by_one_each_as_a_step_that_can_be_undone(author):
    every = range(len(author.ask(SMUGGLER)))

    def accept_only(*wanted):
        author.accept(*(at for at in every if at not in wanted))
        author.accepted += wanted
        return author.weighed()["edits"]

    accept_only(5)
    accept_only(0)
    edits = accept_only(1)
    assert [(at, one["obstacle"]) for at, one in enumerate(edits) if one["made"] or one["obstacle"]] == [
        (0, ""),
        (1, ""),
        (5, ""),
    ]
    assert (len(author["entities/1/topics"]), author["entities/1/actions"]) == (1, None)
    assert author.undo()["path"] == []
    assert not author.weighed()["edits"][1]["made"]
    author.accept()
    page = Page().begin(author.exported())
    page.act("take bell", "go to cove", "ask jago about the bell", "sell the bell")
    assert "You are rich." in json.dumps(page.screen)


def test_a_proposed_side_question_leads_back_to_the_replies_beside_it(author):
    price = {
        "name": "Haggle",
        "replies": [{"name": "Why so little?"}, {"name": "Shake on it", "text": "DEAL"}],
    }
    topic = {"name": "the favour", "replies": [{"name": "Ask what is inside"}, price]}
    author.ask({"entities": [{"name": "Corvin", "home": "Quay", "topics": [topic]}]})
    author.accept()
    page = Page().begin(author.exported())
    page.act("ask Corvin about the favour", "ask what is inside", "haggle", "why so little?", "shake on it")
    assert "DEAL" in json.dumps(page.screen)
    assert not page.game.now.conversation


def test_the_model_is_shown_one_way_to_say_not_and_the_types_of_fields(endpoint):
    world = {**HARBOUR, "actions": [{"name": "Sulk", "when": {"not": {"has": "Oil"}}}]}
    author = Author(endpoint, world, context_tokens=16_000)
    author.ask({"title": "Port"})
    [prompt] = author.prompts
    assert "negated" not in prompt
    assert "withheld" not in prompt
    for words in (
        '[{"not":{"has":"Oil"}}]',
        "target:foe|friend|anyone ",
        "cost:ActionCost[]",
        "Action.back_to: ",
    ):
        assert words in prompt


def test_each_field_that_the_guide_explains_is_one_that_it_lists():
    listed, explained = guide(16_000).split("What some of them mean:\n")
    fields = {line.split(":")[0]: re.findall(r" (\w+)", line) for line in listed.splitlines()}
    named = [line.split(":")[0].split(".") for line in explained.splitlines()]
    assert named
    assert [(model, name) for model, name in named if name not in fields[model]] == []


def test_a_playtest_can_leave_the_model_alone_while_it_stays_connected(author):
    author.page.do("begin", revision=author.page.publish(HARBOUR), setup={}, builtin=True)
    author.page.act("take bell", "wonder at the sea")
    assert author.endpoint.requests() == []
    assert len(author.ask({"title": "Port"})) == 1


def test_edits_follow_rows_that_moved_and_spare_what_the_author_has_changed_meanwhile(author):
    reply = {
        "locations": [{"name": "Quay", "description": "Fog."}, {"name": "Tower", "description": "Glass."}],
        "items": [{"name": "Rope"}],
        "entities": [{"name": "Maren", "description": "Old."}, {"name": "Jago", "items": ["Oil"]}],
        "actions": [{"name": "Coil it", "when": {"has": "Rope"}}],
    }
    author.ask(reply)
    author.set("locations/0/description", "My own words.")
    author.edit("move", "locations/1", to=0)
    author.set("locations/0/name", "Lighthouse")
    author.edit("add", "items", name="rope")
    author.edit("remove", "entities/0")
    author.edit("remove", "items/1")
    assert [edit["obstacle"] for edit in author.weighed()["edits"]] == [
        "You have changed this since you asked.",
        "",
        "The draft has gained its own 'Rope' since you asked.",
        "What it would change is no longer in the draft.",
        "It names 'oil', which is not in the draft.",
        "It needs 'Rope', which is not being added.",
    ]
    with pytest.raises(CallFailed, match="Nothing was changed"):
        author.accept()
    author.accept(0, 2, 3, 4, 5)
    assert [place["description"] for place in author["locations"]] == ["Glass.", "My own words."]


def test_words_are_added_to_and_what_is_only_repeated_is_no_edit(author):
    action = {"name": "light the lamp", "when": [{"has": "Oil"}], "once": False, "text": None}
    reply = {
        "title": "Harbour",
        "locations": [{"name": "Tower", "actions": [action | {"phrases": ["ignite"]}]}],
    }
    [edit] = author.ask(reply, about="locations/1/actions/0/text")
    assert edit["after"] == ["fill the lamp", "ignite"]
    assert 'locations "Tower", and in it actions "Light the lamp".' in author.prompts[0]
    author.accept()
    action["phrases"] = [{"remove": "Fill the lamp"}]
    [edit] = author.ask({"locations": [{"name": "Tower", "actions": [action]}]})
    assert edit["after"] == ["ignite"]


def test_a_rename_keeps_the_id_and_a_removal_says_what_else_it_changes(author):
    reply = {
        "locations": [{"name": "Quay", "rename": "Wharf", "features": [{"name": "bollard", "remove": True}]}],
        "entities": [{"name": "Jago", "home": "Wharf"}],
        "items": [{"remove": "Oil"}],
    }
    edits = author.ask(reply)
    assert "It leaves the starting items of Quay." in edits[-1]["also"]
    author.accept()
    assert (author["locations/0/name"], author["entities/1/home"]) == ("Wharf", "quay")
    assert (author["locations/0/features"], len(author["items"]), author.problems()) == ([], 1, {})


def test_the_rules_of_a_world_can_be_proposed_too(author):
    reply = {
        "dice": {"system": "2d6", "skills": [{"name": "Climb", "stat": "Grip"}]},
        "stats": [{"name": "Grip", "start": 2}],
        "entities": [{"name": "Maren", "items": [{"item": "Gloves", "equipped": True}]}],
        "items": [{"name": "Gloves", "slots": ["Hands"], "bonuses": {"Climb": 1}}],
    }
    author.ask(reply)
    author.accept()
    world = author.exported().revision.world
    assert (world.dice.skills[0].stat, world.items[-1].bonuses[0].skill) == ("grip", "climb")
    assert [slot.name for slot in world.slots] == ["Hands"]


def test_containers_darkness_answers_replies_schedules_and_formulas_can_be_proposed(author):
    dials = {"name": "Turn the dials", "answer": [417], "effects": {"change": "Grip", "by": "1d6 + Grip"}}
    talk = {"name": "the bell", "text": "Well?", "replies": [{"name": "Say nothing", "text": "She nods."}]}
    chest = {"item": "Chest", "contents": ["Oil"]}
    reply = {
        "stats": ["Grip"],
        "items": [{"name": "Chest", "holds": "in", "key": "Bell"}, {"name": "Bell", "light": True}],
        "locations": [{"name": "Tower", "dark": True, "items": [chest], "actions": [dials]}],
        "entities": [{"name": "Maren", "topics": [talk], "schedule": {"7 am": "Quay", "noon": "Tower"}}],
    }
    assert len(author.ask(reply)) == 8
    author.accept()
    world = author.exported().revision.world
    assert world.locations[1].dark is not None
    assert (world.locations[1].items[0].contents[0].item, world.entities[0].schedule[1].place) == (
        "oil",
        "tower",
    )

    author.ask({"stats": [{"name": "Grip", "rename": "Hold"}], "locations": [{"remove": "Quay"}]})
    author.accept()
    assert author["locations/0/actions/1/effects/0/by"] == "1d6 + Hold"
    assert author.problems() == {}


def test_the_example_in_the_prompt_is_a_sound_reply(endpoint):
    author = Author(endpoint, {"title": "T", "locations": [{"name": "Yard", "features": ["cart"]}]})
    assert len(author.ask(EXAMPLE)) == 6
    assert (author.proposed["left_out"], author.weighed()["problems"]) == ([], [])


def test_mistakes_are_told_to_the_model_once_and_what_stays_wrong_is_left_out(author):
    reply = {
        "items": [{"name": "Net", "desc": "Torn."}, {"name": "Hook"}],
        "entities": [{"name": "Jago", "home": "Qay"}, {"name": "Pim", "wares": ["Net"]}],
    }
    assert headings(author.ask(reply, reply)) == [("add", "items", "Hook")]
    assert author.proposed["left_out"] == [
        "'Net': There is no field 'desc' here. Did you mean 'description'? (At desc.)",
        "'Jago': There is no location called 'Qay'. Did you mean 'Quay'?",
        "'Pim': It names 'net', which is not in the draft.",
    ]
    assert "Did you mean 'Quay'?" in author.prompts[1]
    assert headings(author.ask(reply, {"items": ["Net"]})) == [("add", "items", "Net")]
    assert headings(author.ask(reply, Fail(400))) == [("add", "items", "Hook")]


@pytest.mark.parametrize(
    "reply",
    [
        "Sorry, {player}.",
        '{"items": [{"name": "Ne',
        {"places": ["Cove"]},
        {"items": [{"name": 5 * "x" * 99}]},
    ],
)
def test_a_bad_reply_changes_nothing_and_says_so(author, reply):
    before = author.world
    with pytest.raises(CallFailed, match="The model's reply could not be used") as failure:
        author.ask(reply, reply)
    assert (failure.value.kind, len(author.prompts)) == ("refused", 2)
    assert author.page.bridge.engine.drafts["one"].world == before


def test_of_a_reply_that_is_cut_short_only_whole_records_are_offered(author):
    hook = {"name": "Hook", "actions": [{"name": "Cast", "text": "Splash. " * 400}], "value": 150}
    cut = json.dumps({"items": [{"name": "Net", "value": 150}, hook]}).removesuffix("0}]}")
    assert headings(author.ask(Say(cut, "length"))) == [("add", "items", "Net")]
    assert "cut short" in author.proposed["left_out"][0]


def test_no_shape_of_reply_is_a_bug_or_keeps_the_draft_from_loading_unannounced(author):
    chance = random.Random(1)
    words = ["Quay", "Bell", "Maren", "Tower", "Light the lamp", "", "player", "\ud800", "New", "none"]
    keys = ["name", "remove", "rename", "id", "to", "item", "when", "has", "give", "effects", "actions", "x"]
    keys += ["exits", "items", "gate", "home", "phrases", "aliases", "description", "position", "slots"]

    def junk(depth):
        kind = chance.randrange(6 if depth else 2)
        if kind < 2:
            return chance.choice(words if kind else [*words, None, True, -1, 1e99, [], {}])
        if kind == 2:
            return [junk(depth - 1) for _ in range(2)]
        return {"name": chance.choice(words)} | {chance.choice(keys): junk(depth - 1) for _ in range(2)}

    failures = set()
    for _ in range(12):
        fields = chance.sample(["locations", "items", "entities", "dice", "actions", "start", "title"], 4)
        reply = json.dumps(
            {field: [junk(3), junk(3)] if chance.random() < 0.8 else junk(3) for field in fields}
        )
        author.endpoint.defaults["edit"] = reply
        try:
            author.ask()
        except CallFailed as failure:
            failures.add(failure.kind if failure.kind == "refused" else f"{reply}\n{failure}")
            continue
        errors = [one for one in author.weighed()["problems"] if one["severity"] == "error"]
        author.accept()
        assert bool(author.problems()) == bool(errors), reply
        author.undo()
    assert failures <= {"refused"}


def test_no_prompt_holds_the_authors_notes_and_no_reply_writes_them(author):
    reply = {
        "author_notes": "x",
        "items": [{"name": "Bell", "author_notes": "x"}, {"name": "N", "Scripts": "x"}],
    }
    [edit] = author.ask({"show": ["Bell", "Maren"]}, reply, about="locations/0/author_notes")
    assert edit["after"] == {"name": "N"}
    assert all("Wet stones" in prompt and "PRIVATE" not in prompt for prompt in author.prompts)


def large_world():
    places = [
        {
            "name": f"Field {at}",
            "description": f"Furrow {at}. " + "Mud and stubble lie here. " * 30,
            "exits": [f"Field {(at + 1) % 300}"],
        }
        for at in range(300)
    ]
    places[150]["actions"] = [{"name": f"Dig {at}", "text": f"Hole {at}. " * 40} for at in range(40)]
    return {"title": "Acres", "narrator": "Grim. " * 3000, "locations": places, "stats": ["Grit"]}


@pytest.mark.parametrize("context", [2048, 4096, 8192])
def test_a_large_world_fits_a_small_context_with_what_the_request_is_about(endpoint, context):
    author = Author(endpoint, large_world(), context_tokens=context)
    author.ask({"note": "No."}, request="Make this lead to Field 77", about="locations/150/actions/33")
    [request] = endpoint.requests("edit")
    assert estimate_tokens(request.text) + request.body["max_tokens"] <= context
    assert all(words in request.text for words in ("Furrow 150.", "Hole 33.", "Furrow 77.", "Grit"))


def test_a_record_is_shown_to_a_model_that_asks_for_it_or_would_rewrite_it_unseen(endpoint):
    author = Author(endpoint, large_world(), context_tokens=4096)
    blind, informed = ({"locations": [{"name": "Field 222", "description": text}]} for text in ("A.", "B."))
    for first in ({"show": ["field 222"]}, blind):
        [edit] = author.ask(first, informed)
        assert edit["after"] == "B."
        assert ["Furrow 222." in prompt for prompt in author.prompts[-2:]] == [False, True]
    assert author.ask({"narrator": "Grim. Grim.…"}) == []


def test_errors_elsewhere_in_the_draft_do_not_stop_a_proposal(author):
    author.edit("add", "locations/0/exits")
    author.ask({"locations": [{"name": "Quay", "features": ["gulls"]}]})
    assert (author.weighed()["problems"], author.weighed()["checked"]) == ([], False)
    author.accept()
    assert author["locations/0/features/1/name"] == "gulls"


def test_it_takes_a_model_and_a_request_that_fits(author):
    with pytest.raises(CallFailed, match="This takes a model"):
        Editor(HARBOUR).call("propose", request="More.", about=[])
    for request, cause in ((" ", "Say what"), ("more " * 2000, "too long")):
        with pytest.raises(CallFailed, match=cause):
            author.ask(request=request)
    assert author.prompts == []


@pytest.mark.parametrize("erasure", [[], "", [{"remove": "swordfish"}]])
def test_no_prompt_holds_an_answer_and_no_reply_erases_one(endpoint, erasure):
    reply = {"name": "Give the word", "answer": "marlin"}
    action = {"name": "Knock", "answer": "swordfish", "replies": [reply]}
    author = Author(endpoint, {"title": "Door", "locations": [{"name": "Step", "actions": [action]}]})
    changed = {"name": "Knock", "text": "It opens.", "answer": erasure}
    edits = author.ask({"locations": [{"name": "Step", "actions": [changed]}]}, about="locations/0/actions/0")
    assert headings(edits) == [("set", "text", "Step", "Knock")]
    assert all("Knock" in one and "swordfish" not in one and "marlin" not in one for one in author.prompts)
    assert 'do not supply one unless asked: "Knock", "Give the word"' in author.prompts[0]
    author.accept()
    assert author.world["locations"][0]["actions"][0]["answer"] == ["swordfish"]
