"""Opt-in: a real llama-server on loopback. docs/contributing/building.md says how to run it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from driver import Driver
from lanternfall.journey.commands import Attempt
from lanternfall.providers.connection import check_connection
from lanternfall.providers.settings import StorytellerSettings, Surroundings
from model_table import FERRY, Sitting

URL = os.environ.get("LANTERNFALL_LLAMA_URL", "")
pytestmark = pytest.mark.skipif(not URL, reason="LANTERNFALL_LLAMA_URL is not set")


@pytest.fixture(scope="module")
def report():
    settings = StorytellerSettings(preset="llamacpp", base_url=URL)
    return Driver(patience=600).run(check_connection(settings, Surroundings()))


def test_the_connection_test_finds_the_model_and_its_context(report):
    assert (report.ok, report.context_tokens) == (True, 4096)
    assert report.model


def test_typed_turns_are_played_from_the_command_line(report, tmp_path):
    (tmp_path / "world.json").write_text(json.dumps(FERRY))
    lines = ["take the lamp", "I smile at Mara and wonder aloud about the weather"]
    command = [Path(sys.executable).with_name("lanternfall"), "play", tmp_path, "--json", "--seed", "1"]
    command += ["--endpoint", URL, "--model", report.model, "--context", "4096"]
    played = subprocess.run(command, input="\n".join(lines), capture_output=True, text=True, check=True)
    turns = [json.loads(line) for line in played.stdout.splitlines()]
    assert [(turn["turn"], turn["error"]) for turn in turns] == [(1, None), (2, None)]
    assert all(turn["text"] and '{"' not in turn["text"] for turn in turns)


def test_a_context_set_too_high_is_survived_and_the_next_turn_hits_the_cache(report):
    world = FERRY | {"narrator": "The river is long and the night is cold. " * 500}
    sitting = Sitting(URL, world, preset="llamacpp", context_tokens=32_768, reply_length="short")
    for _ in range(2):
        sitting.act("I watch the water", Attempt())
    overflowed, *_, last = [each for each in sitting.client.take_exchanges() if each.purpose == "narrate"]
    assert "does not fit" in overflowed.error
    assert sitting.turn.number == 2
    assert last.usage.cached_tokens > 0
