"""The protocol itself, and whole turns against a server on loopback."""

import json
import subprocess
import sys
from typing import get_args, get_type_hints

import pytest
from pydantic import TypeAdapter

from archives import read_archive
from endpoint import Say
from journeys import MILL, CallFailed, Page
from lanternfall.bridge import Bridge
from lanternfall.calls import HANDLERS
from lanternfall.protocol import Step
from lanternfall.protocol.calls import Call

CLIMB = {"do": "check", "skill": "Climb", "difficulty": "Moderate"}


@pytest.fixture
def page(endpoint):
    return Page().use(endpoint).begin()


def test_every_call_of_the_protocol_has_a_handler():
    described = [name for call in get_args(Call) for name in get_args(get_type_hints(call)["type"])]
    assert sorted(described) == sorted(name for names in HANDLERS.values() for name in names)


def test_every_step_of_a_streamed_turn_fits_the_protocol(page, endpoint):
    endpoint.script("narrate", "You go *up*.")
    page.press(CLIMB)
    adapter = TypeAdapter(Step)
    for step in page.steps:
        assert json.loads(adapter.dump_json(adapter.validate_json(json.dumps(step), strict=True))) == step
    assert any(update["type"] == "draft" for update in page.updates)
    assert page.last["html"] == "<p>You go <em>up</em>.</p>"


@pytest.mark.parametrize("reply", [Say("You go up and", finish=None), Say("You go up and", error="Oh no")])
def test_a_stream_that_breaks_leaves_a_pending_turn_with_its_text_and_dice(page, endpoint, reply):
    state = page.state
    endpoint.script("narrate", *[reply] * 3)
    page.press(CLIMB, label="Climb the wheel")
    page = page.reload()
    rolls = page.pending["rolls"]
    assert (page.pending["input"], page.state) == ("Climb the wheel", state)
    assert page.pending["problem"]
    page.do("retry")
    assert page.last["rolls"] == rolls != []


def test_stop_closes_the_reply_and_leaves_the_turn_pending(page):
    page.interrupt = lambda need: {"type": "stopped"} if need["type"] == "read" else None
    page.act("take the key")
    assert [need["type"] for need in page.needs][-3:] == ["read", "close", "save"]
    assert page.pending["problem"] == "You stopped this turn."


def test_a_record_that_is_cut_short_pays_nothing(page, endpoint):
    cut = Say('{"changes": [{"op": "pay", "who": "player", "to": "Miller", "amount": 15', finish="length")
    endpoint.script("record", cut, cut, cut)
    page.act("talk to the miller")
    assert page.last["chips"] == []
    assert page.last["notices"]


def test_an_export_says_nothing_of_the_endpoint(page, endpoint):
    page.act("take the key")
    assert page.last["teller"] == "model"
    assert not any(b"127.0.0.1" in data for data in read_archive(page.export()).values())


def test_the_storyteller_can_be_changed_in_mid_journey(page):
    page.act("take the key")
    page.call({"type": "configure", "settings": {}, "surroundings": {}})
    page.act("take the lamp")
    assert [passage["teller"] for passage in page.screen["passages"]] == ["builtin", "model", "builtin"]


def test_presets_models_and_the_connection_test_are_offered(page, endpoint):
    assert page.call({"type": "presets"})["presets"][0]["id"] == "builtin"
    call = {"settings": {"preset": "custom", "base_url": endpoint.url}, "surroundings": {}}
    assert page.call({"type": "list_models", **call})["report"]["models"][0]["id"] == "scripted"
    assert page.call({"type": "test_connection", **call})["report"]["ok"]


def test_a_value_out_of_range_is_refused_by_name():
    with pytest.raises(CallFailed, match="Check the context tokens"):
        Page().call({"type": "configure", "settings": {"context_tokens": 5}, "surroundings": {}})


@pytest.mark.parametrize(
    "request_", [{"type": "start", "call": {"type": "fly"}}, {"type": "resume", "answer": {"type": "ok"}}]
)
def test_a_broken_protocol_is_reported_as_a_bug(request_):
    message, _ = Bridge().handle(json.dumps({"task": 1, **request_}))
    assert json.loads(message)["error"]["kind"] == "bug"


def test_a_call_that_needs_an_uninstalled_module_can_be_made_again(monkeypatch):
    page = Page()
    call = {"type": "open_world", "name": "mill.yaml"}
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "lanternfall.world.reading.yaml_source", None)
        with pytest.raises(ModuleNotFoundError):
            page.call(call, json.dumps(MILL).encode())
    assert page.call(call, json.dumps(MILL).encode())["world"]["title"] == "The Mill"


@pytest.mark.parametrize("install_works", [True, False])
def test_a_world_with_scripts_waits_for_their_interpreter_before_any_rule_runs(monkeypatch, install_works):
    lamp = {"name": "Lamp", "scripts": {"gained": 'say("It hums.")'}}
    page = Page(store=Page().begin(MILL | {"items": [{"name": "Key"}, lamp]}).store)
    module, handle = "lanternfall.rules.scripts.running", page.bridge.handle
    monkeypatch.setitem(sys.modules, module, None)
    failures = []

    def worker(*request):
        try:
            return handle(*request)
        except ModuleNotFoundError as error:
            failures.append(error.name)
            monkeypatch.undo()
            if not install_works:
                raise
            return handle(*request)

    page.bridge.handle = worker
    if not install_works:
        with pytest.raises(ModuleNotFoundError):
            page.act("take the lamp")
    page.act("take the lamp")
    assert (failures, page.last["number"]) == ([module], 1)
    assert "It hums." in page.last["text"]


def test_the_bridge_starts_without_what_only_some_calls_need():
    script = "import sys, lanternfall.bridge; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    late = {"markdown", "ruamel", "json_repair", "lanternfall.authoring", "lanternfall.storytellers.model"}
    assert not late & set(loaded.stdout.split())
