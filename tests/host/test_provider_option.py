"""`--provider`, always with `--endpoint` on a stand-in or with a mistake that stops it before any request."""

import json

import pytest
from typer.testing import CliRunner

from contracts import KEY
from endpoint import MODEL
from lanternfall.host import endpoints
from lanternfall.host.cli import app
from lanternfall.providers.addresses import base_url
from lanternfall.world.errors import LanternfallError
from model_table import BARE
from servers import SERVERS


@pytest.fixture
def play(tmp_path):
    (tmp_path / "world.json").write_text(json.dumps(BARE))
    command = ["play", str(tmp_path / "world.json"), "--json"]
    return lambda *options: CliRunner().invoke(
        app, [*command, *options], input="wait\n", env={"LANTERNFALL_API_KEY": KEY}
    )


def said(result):
    return " ".join(result.output.replace("│", " ").split())


@pytest.mark.parametrize(
    ("typed", "preset"), [*((name, name) for name in SERVERS), ("LM Studio", "lmstudio"), (None, "custom")]
)
def test_a_turn_is_played_in_the_providers_own_way_at_the_address_given(play, typed, preset):
    with SERVERS[preset]() as server:
        named = ["--provider", typed] if typed else []
        result = play(*named, "--endpoint", server.url, "--model", MODEL, "--context", "16384")
    turn = json.loads(result.stdout)
    assert (turn["text"], turn["error"], turn["notices"]) == (server.defaults["narrate"], None, [])


def test_a_provider_alone_means_its_usual_address():
    client, _ = endpoints.connect("koboldcpp", "", "", 4096)  # Nothing is sent until it is asked.
    assert base_url(client.settings) == "http://localhost:5001/v1"


def test_scoring_speaks_the_providers_way_too():
    with SERVERS["anthropic"]() as server:
        options = ["--provider", "anthropic", "--endpoint", server.url, "--model", "other"]
        result = CliRunner().invoke(app, ["eval", *options], env={"LANTERNFALL_API_KEY": KEY})
    assert "does not have that model" in str(result.exception)
    assert server.received[-1].path == "/v1/messages"


@pytest.mark.parametrize("name", ["opnai", "builtin", "browser"])
def test_an_unknown_provider_is_bad_usage_that_lists_the_names(play, name):
    result = play("--provider", name)
    assert result.exit_code == 2
    assert all(preset in said(result) for preset in SERVERS)


@pytest.mark.parametrize(("name", "lacking"), [("custom", "--endpoint"), ("ollama", "--model")])
def test_what_a_provider_cannot_do_without_is_asked_for(play, endpoint, name, lacking):
    result = play("--provider", name, *(["--endpoint", endpoint.url] if name != "custom" else []))
    assert (result.exit_code, endpoint.received) == (2, [])
    assert f"needs {lacking}" in said(result)


def test_a_hosted_provider_is_not_tried_without_a_key(monkeypatch):
    monkeypatch.delenv("LANTERNFALL_API_KEY", raising=False)
    with pytest.raises(LanternfallError, match="LANTERNFALL_API_KEY"):
        endpoints.connect("openai", "", "gpt-6", 4096)
