"""The solver finds every ending of the bundled worlds, and the command line plays what it found."""

import json

import pytest

import command
from lanternfall.host.bundled import world_folders
from lanternfall.host.world_files import read_world


def lanternfall(*words, typed=()):
    done = command.run(*words, "--json", typed="".join(f"{line}\n" for line in typed))
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.soak_only
@pytest.mark.parametrize("folder", world_folders(), ids=lambda folder: folder.name)
def test_every_ending_is_solved_and_its_walkthrough_plays_to_it(folder, tally):
    report = json.loads(lanternfall("check", folder, "--solve"))
    assert report["problems"] == []
    assert set(report["walkthroughs"]) == {end.name for end in read_world(folder).revision.world.endings}
    for ending, lines in report["walkthroughs"].items():
        played = lanternfall("play", folder, "--seed", report["seed"], typed=lines)
        turns = [json.loads(line) for line in played.splitlines()]
        assert [turn["error"] for turn in turns] == [None] * len(lines)
        assert [turn["ending"] for turn in turns] == [None] * (len(lines) - 1) + [ending]
        tally["endings solved and replayed"] += 1
