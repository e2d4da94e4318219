import pytest

from benches import Bench, start
from endpoint import Endpoint
from journeys import CallFailed, Page

CRYPT = {
    "title": "The Crypt",
    "intro": "You come in out of the rain.",
    "narrator": "Gothic and dry.",
    "author_notes": "Remember the sequel.",
    "stats": [{"name": "Nerve", "start": 2.5, "max": 5}],
    "items": [{"name": "Candle", "state": "unlit"}, {"name": "Ring"}],
    "entities": [{"name": "Verger", "home": "Nave", "items": ["Candle"]}],
    "lore": [{"name": "The Abbot", "keys": ["abbot"], "text": "He was buried upright."}],
    "locations": [
        {
            "name": "Nave",
            "description": "Cold pews.",
            "exits": ["Vault"],
            "actions": [{"name": "Pray", "effects": [{"set": "Blessed"}, {"complete": "Find peace"}]}],
        },
        {
            "name": "Vault",
            "description": "Niches to the roof.",
            "narrator": "Something breathes.",
            "items": [{"item": "Ring", "concealment": "undiscovered", "placement": "under the slab"}],
            "events": [{"name": "Draught", "trigger": "enter", "text": "The air moves."}],
            "actions": [{"name": "Lie down", "when": "Blessed", "effects": [{"end": "Rest"}]}],
        },
    ],
    "objectives": [{"name": "Find peace", "starts_open": True}],
    "endings": [{"name": "Rest"}, {"name": "Riches"}],
}


def solved(bench, budget=500):
    step = bench.ask("solve", budget=budget, seed=1)
    while not step["finished"]:
        step = bench.ask("solve_on")
    return {ending["name"]: ending for ending in step["endings"]}


def playtest(**fields):
    bench = Bench(CRYPT)
    staged = bench.ask("stage", start=start(**fields))
    bench.do("begin", revision=staged["revision"], setup=staged["setup"])
    return bench


def state(page, *, changed=False):
    return {
        (section["title"], line["name"]): line["value"]
        for section in page.do("inspect")["sections"]
        for line in section["lines"]
        if line["changed"] or not changed
    }


def prompt(line="look", context_tokens=8192, world=CRYPT, **fields):
    return Bench(world).ask("preview", start=start(**fields), line=line, context_tokens=context_tokens)[
        "prompt"
    ]


def parts(preview):
    return {piece["part"]: piece["text"] for message in preview["messages"] for piece in message["pieces"]}


def test_a_drafts_problems_include_what_can_never_happen():
    problems = Bench(CRYPT).ask("check_draft")["problems"]
    assert [problem["path"][:2] for problem in problems if "Riches" in problem["cause"]] == [["endings", 1]]


def test_a_walkthrough_replays_to_its_ending():
    page = Page().begin(CRYPT, seed=1)
    page.act(*solved(Bench(CRYPT))["Rest"]["lines"])
    assert page.screen["view"]["ending"]["name"] == "Rest"


def test_no_way_is_told_from_none_found():
    endings = solved(Bench(CRYPT), budget=1)
    assert (endings["Rest"]["status"], endings["Riches"]["status"]) == ("not_found", "impossible")


def test_a_search_keeps_to_the_draft_as_it_was_while_edits_go_on():
    bench = Bench(CRYPT)
    step = bench.ask("solve", budget=500, seed=1)
    assert [ending["status"] for ending in step["endings"]] == ["searching", "waiting"]
    bench.set(["locations", 0, "exits"], None)
    while not step["finished"]:
        step = bench.ask("solve_on")
    assert step["endings"][0]["status"] == "solved"
    assert solved(bench)["Rest"]["status"] == "impossible"


def test_a_search_that_was_never_begun_is_refused():
    with pytest.raises(CallFailed, match="Start it again"):
        Bench(CRYPT).ask("solve_on")


def test_the_preview_is_the_request_that_a_model_is_really_sent():
    with Endpoint() as endpoint:
        Page().begin(CRYPT, seed=1).use(endpoint).act("pray")
        [request] = endpoint.requests("narrate")
    assert [(message["role"], message["content"]) for message in request.body["messages"]] == [
        (message["role"], "".join(piece["text"] for piece in message["pieces"]))
        for message in prompt("pray")["messages"]
    ]


def test_the_preview_names_the_part_that_each_text_belongs_to():
    found = parts(prompt("I wonder about the abbot", location="vault"))
    assert "Gothic and dry." in found["Premise"]
    assert "Niches to the roof." in found["Location"]
    assert "Something breathes." in found["Location notes"]
    assert "buried upright" in found["Lore"]
    assert not any(secret in "".join(found.values()) for secret in ("under the slab", "sequel"))


@pytest.mark.parametrize("context_tokens", [2048, 131_072])
def test_the_costs_add_up_and_fit_the_context(context_tokens):
    preview = prompt(context_tokens=context_tokens, world={**CRYPT, "narrator": "Gothic and dry. " * 600})
    assert sum(cost["tokens"] for cost in preview["costs"]) == preview["tokens"]
    assert min(cost["tokens"] for cost in preview["costs"]) > 0
    assert preview["tokens"] + preview["reply_tokens"] <= context_tokens


def test_a_playtest_begins_anywhere_as_anyone():
    page = playtest(location="vault", entity="verger")
    assert (page.screen["card"]["place"], page.screen["card"]["character"]) == ("Vault", "Verger")
    assert "out of the rain" not in page.last["text"]
    assert state(page)["Who holds what", "Verger"] == "Candle (unlit)"


def test_a_playtest_from_the_start_is_the_journey_that_players_get():
    assert playtest(location="nave").state == Page().begin(CRYPT, seed=1).state


def test_a_playtest_from_a_deleted_place_is_refused():
    with pytest.raises(CallFailed, match="no longer in the world"):
        playtest(location="belfry")


def test_the_inspector_shows_secrets_in_the_authors_words():
    assert state(playtest()).items() >= {
        (("Flags", "Blessed"), "Not set"),
        (("Hidden things", "Ring"), "Vault, under the slab (undiscovered)"),
        (("Rules", "Draught (Vault)"), "Not fired"),
        (("Stats and traits", "Traveller"), "Nerve 2.5 of 5"),
        (("Who is where", "Verger"), "Nave"),
    }


def test_the_inspector_marks_what_the_last_turn_changed():
    page = playtest()
    assert state(page, changed=True) == {}
    page.act("pray")
    assert state(page, changed=True).items() >= {
        (("Flags", "Blessed"), "Set"),
        (("Objectives", "Find peace"), "Complete"),
    }
    page.act("go to the vault")
    changes = state(page, changed=True)
    assert changes["Rules", "Draught (Vault)"] == "Fired once"
    assert ("Flags", "Blessed") not in changes
