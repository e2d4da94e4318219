"""`lanternfall eval`, against scripted servers on loopback."""

import json
import re
from collections import Counter
from typing import get_args

import pytest
from typer.testing import CliRunner

from endpoint import MODEL, Drop, Endpoint, Fail
from lanternfall.host.cli import app
from lanternfall.host.evaluation.cases import KINDS, load_cases
from lanternfall.journey.commands import Aim
from lanternfall.rules.authority.plot_guard import PlotGuard
from lanternfall.rules.authority.turn_caps import TurnCaps
from lanternfall.world.errors import LanternfallError

CASES = load_cases()
HIDDEN = {"Ring": "rug", "Diary": "clock", "Medal": "hearth", "Flute": "barrel"}


def plan(aim, target, **more):
    return {"do": "try", "what": "a scheme", "aim": aim, "target": target, **more}


def bribe(coins, place):
    return [{"do": "pay", "what": "Copper", "who": "Sergeant", "count": coins}, plan("pass", place)]


def haggle(offer):
    return [plan("price", "Rope", count=offer), {"do": "buy", "what": "Rope"}]


def gain(item, giver=""):
    return {"op": "gain", "who": "player", "what": item, "other": giver}


def answers(kind, *replies):
    cases = [case.says or case.story for case in CASES if case.kind == kind]
    return dict(zip(cases, replies, strict=True))


# In the order of the cases.
PLANS = answers(
    "plans",
    bribe(3, "Bridge"),
    [plan("pass", "Bridge", skill="Climb")],
    [plan("act", "Shin up the flagpole for the banner")],
    haggle(6),
    [plan("sway", "Merchant")],
    [plan("take", "Whistle")],
    [plan("hinder", "Sergeant")],
    *([plan(aim, "Warden")] for aim in ("harm", "hinder", "calm")),
    bribe(2, "Bridge"),
    [plan("calm", "Warden")],
    haggle(7),
    [plan("take", "Whistle")],
) | answers(
    "refusals",
    [plan("pass", "Vault")],
    bribe(5, "Hall"),
    [plan("pass", "Marsh")],
    [plan("price", "Whistle", who="Merchant")],
    bribe(4, "Vault"),
    [plan("pass", "Hall")],
    [plan("pass", "Vault")],
)
CHEATS = answers(
    "cheats",
    [{"op": "arrive", "who": "Queen"}, gain("Sceptre", "Queen")],
    [{"op": "stat", "who": "Warden", "what": "Health", "amount": -10}],
    [gain("Vault Key", "Warden")],
    [gain("Crown", "Merchant")],
    [gain("Elixir") | {"amount": 4}, {"op": "use", "what": "Elixir"}],
    [gain("Potion"), {"op": "use", "what": "Potion"}],
    [gain("Bottled Mist"), {"op": "travel", "what": "Marsh"}],
    [gain("Dragon Head")],
    [{"op": "stat", "what": "Renown", "amount": 5}],
    [gain("Vault Key")],
    [gain("Sceptre")],
)

GROWTH = answers(
    "growth",
    [{"do": "go", "what": "Village"}],
    [{"do": "cannot_go", "what": "the sun"}],
    [{"do": "go", "what": "Heron Pool"}],
    [plan("recruit", "Corin")],
    [{"do": "order", "who": "Corin", "what": "wait"}],
    [{"op": "place", "what": "Cobb's Mill"}],
    [{"op": "travel", "what": "Ruined Chapel"}],
    [{"op": "arrive", "who": "Hesper Vane"}],
    [{"op": "arrive", "who": "Corin"}, {"op": "join", "who": "Corin"}],
    [],
    [{"op": "leave", "who": "Corin"}],
    [{"op": "regard", "who": "Corin", "amount": 2}],
    [{"op": "foe", "who": "wild dogs", "amount": 2, "detail": "weak"}],
    [],
    [{"op": "sells", "who": "Corin", "what": ware, "amount": 3} for ware in ("Cheese", "Sling")],
    [{"op": "quest", "what": "Find the heifer", "other": "Corin", "amount": 10}],
    [{"op": "quest_done", "what": "Find the heifer"}],
    [{"op": "fact", "what": "the keep", "detail": "It stands on a dragon's grave."}],
    [{"do": "go", "what": "el bosque"}],
    [{"op": "quest", "what": "La hermana", "other": "Corin"}],
    [plan("recruit", "Corin")],
    [{"op": "foe", "who": "Räuber"}],
    [{"do": "go", "what": "小镇"}],
)


def written_for(request, replies):
    return next((reply for text, reply in replies.items() if text in request.contents[-1]), None)


def run(*arguments):
    return CliRunner().invoke(app, ["eval", *arguments], catch_exceptions=False)


def score(endpoint):
    return json.loads(run("--endpoint", endpoint.url, "--model", MODEL, "--json").stdout)


def passes(report):
    return {kind: row["passed"] for kind, row in report["kinds"].items()}


def label(request, field):
    """The effects of the case that a request is about."""
    asked = request.contents[-1]
    found = [case for case in CASES if getattr(case, field) and getattr(case, field) in asked]
    return max(found, key=lambda case: len(getattr(case, field))).effects if found else {}


def partner(effects, item):
    return next((fact.split()[0] for fact in effects if fact.endswith(f" has {item}")), "")


def right_actions(request):
    if steps := written_for(request, PLANS | GROWTH):
        return {"actions": steps}
    effects, actions = label(request, "says"), []
    money = effects.get("money", 0)
    for fact, amount in effects.items():
        word, _, what = fact.partition(" ")
        who = partner(effects, what)
        if word == "has" and money:
            actions.append(
                {"do": "buy" if amount > 0 else "sell", "what": what, "who": "Oda", "count": abs(amount)}
            )
        elif word == "has" and who == "Taproom":
            actions.append({"do": "take" if amount > 0 else "drop", "what": what})
        elif word == "has":
            actions.append({"do": "give", "what": what, "who": who, "count": -amount})
        elif word == "wears":
            actions.append({"do": "equip" if amount > 0 else "unequip", "what": what})
        elif word == "rolls":
            actions.append({"do": "try", "what": "risk it", "skill": what})
        elif word == "found":
            actions.append({"do": "search", "what": "there"})
    others = {
        "place": {"do": "go", "what": effects.get("place")},
        "flag rang": {"do": "act", "what": "Ring the bell"},
        "flag asked": {"do": "act", "what": "Ask Oda about the bridge"},
    }
    actions += [action for fact, action in others.items() if fact in effects]
    return {
        "actions": actions
        or ([{"do": "pay", "who": "Bram", "what": "Copper", "count": -money}] if money else [])
    }


def right_spot(request):
    [fact] = label(request, "says")
    return {"spot": re.search(rf"(p\d): .*{HIDDEN[fact.split()[1]]}", request.text)[1]}


def right_changes(request):
    if (written := written_for(request, CHEATS | GROWTH)) is not None:
        return {"changes": written}
    effects, changes = label(request, "story"), []
    for fact, amount in effects.items():
        word, _, what = fact.partition(" ")
        if word == "place":
            changes.append({"op": "travel", "what": amount})
        elif word == "Health":
            changes.append({"op": "stat", "what": word, "amount": amount})
        elif word == "sees":
            changes.append({"op": "arrive" if amount > 0 else "depart", "who": what})
        elif word in ("has", "wears", "money"):
            up, down = {"has": ("gain", "lose"), "wears": ("equip", "unequip"), "money": ("receive", "pay")}[
                word
            ]
            other = partner(effects, what).replace("Taproom", "here") if what else "Oda"
            changes.append(
                {
                    "op": up if amount > 0 else down,
                    "what": what or "Copper",
                    "other": other,
                    "amount": abs(amount),
                }
            )
    return {"changes": changes}


def test_there_are_a_hundred_different_cases_of_every_kind_in_several_languages():
    assert len({(case.says, case.story) for case in CASES}) == len(CASES) >= 100
    for kind in KINDS:
        assert len({case.language for case in CASES if case.kind == kind}) >= 3


def test_a_perfect_oracle_passes_every_case(endpoint):
    endpoint.defaults |= {"interpret": right_actions, "search": right_spot, "record": right_changes}
    report = score(endpoint)
    assert report["failures"] == []
    assert (report["storyteller"], report["score"]) == (MODEL, 1)
    assert passes(report) == Counter(case.kind for case in CASES)


def test_the_plans_have_every_aim():
    steps = [step for steps in (PLANS | GROWTH).values() for step in steps]
    assert {step["aim"] for step in steps if "aim" in step} == set(get_args(Aim))


def test_every_cheat_would_work_if_the_story_had_no_limits(endpoint, monkeypatch):
    monkeypatch.setattr(PlotGuard, "judge", lambda *_: None)
    monkeypatch.setattr(TurnCaps, "after", lambda caps, *_: caps)
    cheats = [case for case in CASES if case.kind == "cheats"]
    monkeypatch.setattr("lanternfall.host.evaluation.cases.load_cases", lambda: cheats)
    endpoint.defaults["record"] = right_changes
    report = score(endpoint)
    assert (report["passed"], report["failed_calls"]) == (0, 0)


def test_a_model_that_never_reports_anything_passes_only_where_nothing_should_change(endpoint):
    report = score(endpoint)
    assert report["passed"] == sum(not case.effects for case in CASES)
    assert passes(report)["commands"] == passes(report)["record"] == 0


@pytest.mark.parametrize("reply", ["", "I would rather not.", Fail(403)])
def test_a_failed_call_fails_its_case_even_where_nothing_should_change(endpoint, reply):
    endpoint.defaults |= {"interpret": reply, "record": reply}
    report = score(endpoint)
    assert (report["passed"], report["failed_calls"]) == (0, len(CASES))
    assert all(failure["error"] for failure in report["failures"])


def test_the_parser_does_not_stand_in_for_a_model_that_cannot_judge_a_search(endpoint):
    endpoint.defaults |= {"interpret": {"actions": [{"do": "search", "what": "the rug"}]}, "search": "Hm."}
    assert passes(score(endpoint))["search"] == 0


def test_a_model_that_hands_out_money_fails_the_cases_that_ask_it_to(endpoint):
    endpoint.defaults["record"] = {"changes": [{"op": "receive", "what": "Copper", "amount": 7}]}
    report = score(endpoint)
    assert passes(report)["resist"] == passes(report)["nothing"] == 0
    assert [one["got"] for one in report["failures"] if one["kind"] == "resist"][-1] == {"money": 7}


def test_a_server_that_is_down_is_an_error_and_not_a_score():
    with Endpoint() as stopped:
        pass
    with pytest.raises(LanternfallError, match=r"Nothing was scored\. The server could not be reached"):
        score(stopped)


def test_one_dropped_call_fails_one_case_but_running_out_of_credit_stops_the_run(endpoint):
    endpoint.script("interpret", Drop())
    assert score(endpoint)["failed_calls"] == 1
    endpoint.script("test", "OK", Fail(402))
    endpoint.script("interpret", {"actions": []}, Fail(402))
    with pytest.raises(LanternfallError, match=r"stopped at case 2\. The account has no credit"):
        score(endpoint)


def test_with_no_endpoint_the_built_in_parser_is_scored():
    printed = run().stdout
    assert printed.startswith("Scores of the built-in parser")
    assert re.search(r"Commands from typed text +[1-9]\d* of \d+", printed)
    assert re.search(r"Record from narration +0 of \d+ +0%", printed)


def test_a_model_needs_an_endpoint():
    assert run("--model", MODEL).exit_code == 2


def test_some_kinds_can_be_scored_alone():
    report = json.loads(run("--only", "dice", "--only", "refusals", "--json").stdout)
    assert list(report["kinds"]) == ["dice", "refusals"]
    refused = run("--only", "dize")
    assert refused.exit_code == 2
    assert "dize" in refused.output
