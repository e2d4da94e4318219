"""`lanternfall draft`, against models that write nonsense and garbage."""

import json
from functools import partial

import pytest
import yaml
from typer.testing import CliRunner

from endpoint import Fail
from lanternfall.authoring.drafting.job import SHAPES, SIZES
from lanternfall.host.cli import app
from lanternfall.world.errors import LanternfallError
from nonsense import garbage, nonsense


def run(*words, lines=()):
    """In this process, since starting Python would be most of the cost."""
    return CliRunner().invoke(app, list(map(str, words)), input="\n".join(lines), catch_exceptions=False)


def draft(endpoint, out, *words, idea="A goose steals the moon"):
    return run("draft", idea, "--out", out, "--endpoint", endpoint.url, "--model", "any", *words)


def places_on_the_way(folder, report, ending):
    played = run("play", folder, "--seed", report["seed"], "--json", lines=report["walkthroughs"][ending])
    turns = [json.loads(line) for line in played.stdout.splitlines()]
    assert [(turn["error"], turn["ending"]) for turn in turns] == [
        *[(None, None)] * (len(turns) - 1),
        (None, ending),
    ]
    return {turn["view"]["scene"]["name"] for turn in turns}


@pytest.mark.parametrize(("model", "drafts"), [(nonsense, 200), (garbage, 50)], ids=["nonsense", "garbage"])
def test_whatever_a_model_answers_the_world_is_solved_and_replays(
    endpoint, tmp_path, size, tally, model, drafts
):
    for seed in range(size(1, drafts)):
        endpoint.defaults["draft"], folder = partial(model, seed=seed), tmp_path / str(seed)
        endpoint.received.clear()
        shape = SHAPES[(seed + 1 + (model is garbage)) % 4]
        scale = SIZES[{8: 1, 9: 2}.get(seed // 4 % 10, 0)]
        drafted = draft(endpoint, folder, "--seed", seed, "--shape", shape, "--size", scale, "--json")
        written, checked = (
            json.loads(one.stdout) for one in (drafted, run("check", folder, "--solve", "--json"))
        )
        assert (seed, written["problems"], checked["problems"]) == (seed, [], [])
        assert list(written["walkthroughs"]) == list(checked["walkthroughs"])
        assert len(checked["walkthroughs"]) >= 2
        assert written["stand_ins"] or model is nonsense
        first, second, *_ = reversed(checked["walkthroughs"])
        assert len(places_on_the_way(folder, written, first)) >= 6, seed
        assert len(places_on_the_way(folder, checked, second)) >= 6, seed
        tally[f"drafts from {model.__name__}"] += 1


def test_a_failed_draft_is_carried_on_by_the_same_command_and_spoils_nothing(endpoint, tmp_path):
    endpoint.defaults["draft"] = nonsense
    endpoint.script("draft", {"shape": "journey", "language": "en"}, nonsense, Fail(401))
    with pytest.raises(LanternfallError, match=r"API key.*run the same command"):
        draft(endpoint, tmp_path)
    assert [file.name for file in tmp_path.iterdir()] == [".draft.json"]
    with pytest.raises(LanternfallError, match="unfinished draft with another idea"):
        draft(endpoint, tmp_path, idea="Something else")
    assert len(endpoint.requests()) == 3

    printed = draft(endpoint, tmp_path).output
    assert endpoint.requests()[3].text == endpoint.requests()[2].text
    assert [file.name for file in tmp_path.iterdir()] == ["world.yaml"]
    assert f"That took {len(endpoint.requests()) - 1} calls" in printed
    endings = (tmp_path / "world.yaml").read_text("utf-8").partition("\nendings:")[2]
    assert not any(
        line.partition("name: ")[2] in printed for line in endings.splitlines() if "- name: " in line
    )
    with pytest.raises(LanternfallError, match="already in use"):
        draft(endpoint, tmp_path)


def test_a_draft_needs_a_model_and_leaves_nothing_if_its_first_call_fails(endpoint, tmp_path):
    assert run("draft", "A goose", "--out", tmp_path / "goose").exit_code == 2
    endpoint.script("draft", Fail(401))
    with pytest.raises(LanternfallError, match="API key"):
        draft(endpoint, tmp_path / "goose")
    assert list(tmp_path.iterdir()) == []


def test_a_deed_can_be_typed_in_plain_english_whatever_the_model_called_its_button(endpoint, tmp_path):
    endpoint.defaults["draft"] = nonsense
    report = json.loads(draft(endpoint, tmp_path, "--shape", "journey", "--language", "de", "--json").stdout)
    (ending, lines), *_ = report["walkthroughs"].items()
    played = run("play", tmp_path, "--seed", report["seed"], "--json", lines=lines[:-1])
    assert json.loads(played.stdout.splitlines()[-1])["ending"] is None
    world = yaml.safe_load((tmp_path / "world.yaml").read_text("utf-8"))
    receiver = next(
        one for one in world["entities"] if lines[-1] in [a["name"] for a in one.get("actions", ())]
    )
    lines[-1] = f"give {world['player_items'][0]} to {receiver['name']}"
    assert places_on_the_way(tmp_path, report, ending)
