import json

import command
from lanternfall.host.world_files import read_world

CARD = {"name": "no", "first_mes": "yes: 007\n  indented\n\n# end ", "description": "null"}


def run_import(file, out):
    return command.run("import", file, "--out", out, "--json")


def test_import_writes_a_world_whose_text_is_unchanged_and_never_overwrites(tmp_path):
    file, out = tmp_path / "card.json", tmp_path / "world"
    file.write_text(json.dumps(CARD))
    report = json.loads(run_import(file, out).stdout)
    assert (report["format"], report["counts"]["entities"], report["dropped"]) == ("card-v1", 1, [])
    world = read_world(out).revision.world
    assert (world.title, world.intro, world.entities[0].narrator) == ("no", CARD["first_mes"].strip(), "null")
    assert "\n  max: 12\n" in (out / "world.yaml").read_text("utf-8")
    again = run_import(file, out)
    assert (again.returncode, "already in use" in again.stderr) == (1, True)


def test_a_file_that_cannot_be_imported_writes_nothing(tmp_path):
    (tmp_path / "notes.txt").write_text("Dear diary")
    result = run_import(tmp_path / "notes.txt", tmp_path / "world")
    assert (result.returncode, "not a character card" in result.stderr, (tmp_path / "world").exists()) == (
        1,
        True,
        False,
    )
