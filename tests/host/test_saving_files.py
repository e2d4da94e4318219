"""What the commands write is whole or absent, and no turn is lost on its way to the file."""

import json
import signal
import subprocess
import time
from contextlib import contextmanager

import pytest

from journeys import MILL, Page

resource = pytest.importorskip("resource")
PLAY = ("play", "mill.json", "--seed", "1", "--journey", "mine.journey", "--json")


@pytest.fixture
def journey(tmp_path):
    (tmp_path / "mill.json").write_text(json.dumps(MILL))
    return tmp_path / "mine.journey"


@contextmanager
def playing(lanternfall):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*lanternfall.program, *PLAY], **pipes, **lanternfall.options) as process:
        try:
            yield process
        finally:
            process.kill()


def send(process, *lines):
    process.stdin.write("".join(f"{line}\n" for line in lines))
    process.stdin.flush()
    return [json.loads(process.stdout.readline()) for _ in lines]


def saved_turn(journey):
    return Page().take_in(journey.read_bytes()).last["number"]


def wait_for_save(journey, turn):
    give_up = time.monotonic() + 30
    while saved_turn(journey) < turn and time.monotonic() < give_up:
        time.sleep(0.1)


def with_room_for(size, lanternfall):
    lanternfall.options["preexec_fn"] = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def with_slow_disk(lanternfall):
    """Each save takes long enough for the next few to be skipped."""
    slow = (
        "import os, time; from lanternfall.host.cli import main; replace = os.replace; "
        "os.replace = lambda *paths: (time.sleep(0.5), replace(*paths)); main()"
    )
    lanternfall.program = (lanternfall.program[0], "-c", slow)


def test_a_journey_that_is_being_played_is_refused_to_a_second_player(lanternfall, journey):
    with playing(lanternfall) as first:
        send(first, "take the key")
        with playing(lanternfall) as second:
            out, error = second.communicate("take the lamp\nlook\nlook\n")
        assert (second.returncode, out) == (1, "")
        assert "mine.journey is open in another" in error
        wait_for_save(journey, 1)  # After one slow save, the next waits for input to be idle.
    with playing(lanternfall) as after_a_kill:
        assert send(after_a_kill, "look")[0]["turn"] == 2


def test_a_skipped_save_is_made_once_input_is_idle(lanternfall, journey):
    with_slow_disk(lanternfall)
    with playing(lanternfall) as process:
        send(process, "look", "take the key", "take the lamp", "look")
        wait_for_save(journey, 4)
    assert saved_turn(journey) == 4


def test_closing_the_terminal_saves_as_leaving_does(lanternfall, journey):
    # Under nohup it would inherit that the signal is ignored, and rightly go on.
    lanternfall.options["preexec_fn"] = lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL)
    with_slow_disk(lanternfall)
    with playing(lanternfall) as process:
        send(process, "look", "take the key")
        process.send_signal(signal.SIGHUP)
        process.wait()
    assert saved_turn(journey) == 2


def test_a_private_journey_stays_private(lanternfall, journey):
    journey.touch(0o600)
    with playing(lanternfall) as process:
        process.communicate("look\n")
    assert (journey.stat().st_mode & 0o777, saved_turn(journey)) == (0o600, 1)


def test_a_full_disk_names_the_file_and_what_it_lacks_and_play_goes_on(lanternfall, journey):
    with playing(lanternfall) as process:
        process.communicate("look\n")
    before = journey.read_bytes()
    with_room_for(len(before) - 1, lanternfall)
    with playing(lanternfall) as process:
        out, error = process.communicate("take the key\ntake the lamp\n")
    turns = [json.loads(line) for line in out.splitlines()]
    assert (process.returncode, [turn["turn"] for turn in turns], journey.read_bytes()) == (1, [2, 3], before)
    for told in (error, turns[-1]["notices"][0]):
        assert "mine.journey could not be written" in told
        assert "It stands at turn 1" in told
    assert not list(journey.parent.glob("*.partial"))


@pytest.mark.parametrize("words", [("import", "card.json", "--out"), ("new",)])
def test_a_full_disk_leaves_no_half_of_a_world(lanternfall, tmp_path, words):
    card = {"name": "Odo", "description": "A ferryman. " * 200, "first_mes": "Mind the step."}
    (tmp_path / "card.json").write_text(json.dumps(card))
    with_room_for(500, lanternfall)
    done = lanternfall(*words, "worlds/odo")
    assert done.returncode == 1
    assert "world.yaml could not be written" in done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["card.json"]


def test_a_full_disk_leaves_an_earlier_site_as_it_was(lanternfall, journey, tmp_path, player):
    def site():
        return {path: path.read_bytes() for path in (tmp_path / "site").rglob("*") if path.is_file()}

    assert lanternfall("build", "mill.json", "--out", "site").returncode == 0
    before = site()
    with_room_for(1_000_000, lanternfall)
    done = lanternfall("build", "mill.json", "--out", "site", "--title", "Another")
    assert "Nothing was saved in site" in done.stderr
    assert site() == before
