"""`lanternfall play`."""

import json
import os
import subprocess
import sys

import pytest

from command import run
from endpoint import Endpoint, Fail, Say
from journeys import MILL, Page

STOPS = MILL | {"dice": MILL["dice"] | {"stop_for_rolls": True}}
CLIMBABLE = STOPS | {"actions": [{"name": "Scale the wall", "check": "Climb", "text": "Up you go."}]}


@pytest.fixture
def world(tmp_path):
    (tmp_path / "mill").mkdir()
    (tmp_path / "mill/world.json").write_text(json.dumps(CLIMBABLE))
    return tmp_path / "mill"


def command(*arguments):
    return [sys.executable, "-m", "lanternfall", "play", *map(str, arguments)]


def play(lines, *arguments, **environment):
    data = lines if isinstance(lines, bytes) else lines.encode()
    if not environment:
        return run("play", *arguments, typed=data)
    return subprocess.run(
        command(*arguments), input=data, capture_output=True, env=os.environ | environment, check=False
    )


def turns(*arguments, **environment):
    done = play(*arguments, "--json", **environment)
    assert done.returncode == 0, done.stderr.decode()
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_piped_play_prints_an_object_a_line_rolls_without_stopping_and_goes_on_after_errors(world):
    played = turns(f"xyzzy\n\n{'a' * 9000}\nscale the wall\ngo to the loft\nfree the wheel\nlook", world)
    assert [(turn["turn"], bool(turn["error"]), bool(turn["text"]), turn["ending"]) for turn in played] == [
        (1, False, True, None),
        (1, True, False, None),
        (1, True, False, None),
        (2, False, True, None),
        (3, False, True, None),
        (4, False, True, "Flour"),
        (4, True, False, "Flour"),
    ]
    assert played[4]["view"]["scene"]["name"] == "Loft"
    assert played[5]["text"].endswith("There will be bread.")


def test_a_seed_gives_the_same_story_however_the_lines_were_saved(world):
    lines = "scale the wall\n" * 4
    plain = play(lines, world, "--seed", 4).stdout
    assert plain.count(b"rolled") == 4
    for encoding in ("utf-8-sig", "utf-16"):
        assert play(lines.replace("\n", "\r\n").encode(encoding), world, "--seed", 4).stdout == plain


def test_a_journey_file_is_carried_on_and_opens_in_the_page(world, tmp_path):
    file = tmp_path / "mine.journey"
    turns("take the key\ntake the lamp\n", world, "--journey", file)
    assert [turn["turn"] for turn in turns("/undo\ngo to the loft\n", world, "--journey", file)] == [1, 2]
    page = Page().take_in(file.read_bytes())
    assert [passage["input"] for passage in page.screen["passages"]] == [
        None,
        "take the key",
        "go to the loft",
    ]


@pytest.mark.parametrize("cause", ["not a .journey file", "The Forge"])
def test_a_bad_journey_file_is_refused_and_left_alone(world, tmp_path, cause):
    file = tmp_path / "mine.journey"
    data = Page().begin(MILL | {"title": cause}).export() if cause == "The Forge" else b"notes"
    file.write_bytes(data)
    done = play("look\n", world, "--journey", file)
    assert (done.returncode, file.read_bytes()) == (1, data)
    assert cause in done.stderr.decode()


def test_an_endpoint_gets_the_key_and_its_failure_is_one_lines_error(world, tmp_path):
    file = tmp_path / "mine.journey"
    with Endpoint(key="sk-secret-123") as endpoint:
        endpoint.script("narrate", "A cold key.", Fail(402, "No credit"), "Sacks.")
        options = ["--endpoint", endpoint.url, "--model", "scripted", "--journey", file]
        lines = "take the key\ntake the lamp\ngo to the loft\n"
        played = turns(lines, world, *options, LANTERNFALL_API_KEY="sk-secret-123")
    assert [(turn["turn"], turn["text"]) for turn in played] == [(1, "A cold key."), (1, ""), (2, "Sacks.")]
    assert "credit" in played[1]["error"]
    assert "sk-secret" not in Page().take_in(file.read_bytes()).store.dump()


def test_at_a_terminal_a_roll_waits_for_the_player(world):
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    os.write(ours, b"scale the wall\nlook\n\n\n/help\n/quit\n")
    done = subprocess.run(
        command(world, "--seed", 1), stdin=theirs, capture_output=True, check=True, timeout=120
    )
    for end in (ours, theirs):
        os.close(end)
    shown = done.stdout.decode()
    marks = [
        shown.index(text) for text in ("Press Enter to roll", "A roll is waiting", "rolled", "take back")
    ]
    assert marks == sorted(marks)


def test_a_line_in_an_older_encoding_is_refused_rather_than_misread(world):
    refused, played = turns("take the klíč\nlook\n".encode("cp1250"), world)
    assert "UTF-8" in refused["error"]
    assert (played["turn"], played["error"]) == (1, None)


GIFT = {"changes": [{"op": "gain", "who": "player", "what": "Lamp"}], "minutes": 0, "suggestions": []}
DOWN = Fail(402, "No credit")


def served(endpoint):
    return ["--endpoint", endpoint.url, "--model", "scripted"]


def at_a_terminal(lines, *arguments):
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    os.write(ours, f"{lines}\n/quit\n".encode())
    done = subprocess.run(command(*arguments), stdin=theirs, capture_output=True, check=True, timeout=120)
    for end in (ours, theirs):
        os.close(end)
    return " ".join(done.stdout.decode().split())


def test_piped_play_makes_a_failed_record_first_or_says_that_it_went_on_without(world):
    with Endpoint() as endpoint:
        endpoint.script("record", DOWN, GIFT, DOWN, DOWN)
        played = turns("look\nlook\nlook\n", world, *served(endpoint))
    assert [(turn["turn"], turn["error"]) for turn in played] == [(1, None), (2, None), (3, None)]
    assert "not been recorded" in played[0]["notices"][0]
    assert "Turn 1 was recorded first" in played[1]["notices"][0]
    assert "Lamp" in json.dumps(played[1]["view"]["inventory"])
    assert "without the record of turn 2" in played[2]["notices"][0]


def test_at_a_terminal_partial_text_is_kept_and_a_line_waits_for_a_failed_record(world):
    with Endpoint() as endpoint:
        endpoint.script("narrate", Say("The key is cold.", finish=None), DOWN, DOWN, "The lamp is warm.")
        endpoint.script("record", DOWN, DOWN)
        lines = "take the key\n/retry\n/regenerate\n/keep\ntake the lamp\n/skip"
        shown = at_a_terminal(lines, world, *served(endpoint))
    assert shown.count("The key is cold.") == 4
    assert shown.index("Your action is waiting") < shown.index("The lamp is warm.")


def test_at_a_terminal_words_press_the_buttons_of_a_roll_card(world):
    hard = {"name": "Scale the wall", "check": {"skill": "Climb", "difficulty": 12}, "text": "Up."}
    (world / "world.json").write_text(json.dumps(STOPS | {"actions": [hard]}))
    shown = at_a_terminal("scale the wall\nroll\ntake the key\nsecond wind", world, "--seed", 1)
    assert shown.index("failure") < shown.index("A roll is waiting") < shown.index("[Luck")


def test_story_only_is_kept_in_the_journeys_file_and_refused_where_a_world_needs_its_rules(world, tmp_path):
    refused = play("look\n", world, "--story-only")
    assert (refused.returncode, b"needs its rules" in refused.stderr) == (1, True)
    (world / "world.json").write_text(json.dumps(CLIMBABLE | {"story_only": True}))
    for choice in (["--story-only"], []):
        [turn] = turns("wait\n", world, "--journey", tmp_path / "mine.journey", *choice)
        assert (turn["view"]["inventory"], turn["view"]["sheet"]) == (None, None)


def test_a_model_opens_a_world_that_has_no_opening_and_play_goes_on_if_it_fails(world, endpoint):
    (world / "world.json").write_text(
        json.dumps({"title": "Lore", "locations": [{"name": "X", "stand_in": True}]})
    )
    endpoint.script("narrate", "The weir roars.", Fail(401, "Incorrect API key"), "Time goes by.")
    model = ("--endpoint", endpoint.url, "--model", "scripted")
    assert b"The weir roars." in play("", world, *model).stdout
    failed = play("wait\n", world, *model, "--json")
    assert b"did not write the opening" in failed.stderr
    assert json.loads(failed.stdout)["text"] == "Time goes by."


def test_a_party_takes_turns_with_the_worlds_characters_first(tmp_path):
    world = tmp_path / "world.yaml"
    camp = "title: Camp\nparty_size: 3\nentities: [{name: Ida, role: persona}]\nitems: [Rope]\n"
    world.write_text(camp + "locations: [{name: Camp, items: Rope}]")
    passed, took = turns("pass\ntake the rope", world, "--party", 3)
    assert [(one["name"], one["active"]) for one in passed["view"]["party"]] == [
        ("Ida", False),
        ("Traveller 2", True),
        ("Traveller 3", False),
    ]
    assert "Traveller 2" in took["text"]
    read = play("pass\ninventory\nquit", world, "--party", 2).stdout.decode()
    for said in (
        "The party is Ida and Traveller 2.",
        "Ida> pass",
        "Traveller 2> inventory",
        "not being kept",
    ):
        assert said in read
    too_many = play("", world, "--party", 4)
    assert (too_many.returncode, b"at most 3" in too_many.stderr) == (1, True)
