import json
import socket

import httpx
import pytest

from lanternfall.world.reading.archive import write_archive

SALTMARSH = "title: Saltmarsh\nlocations:\n  - name: Quay\n    exits: [Shed]\n  - name: Shed\n"
BROKEN = SALTMARSH.replace("[Shed]", "[Shedd]")


@pytest.fixture(autouse=True)
def marsh(tmp_path):
    (tmp_path / "marsh").mkdir()
    (tmp_path / "marsh/world.yaml").write_text(SALTMARSH)
    return tmp_path / "marsh/world.yaml"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_new_world_is_titled_after_its_folder_and_has_no_problems(lanternfall, tmp_path):
    assert lanternfall("new", "the-keeper's_$light").returncode == 0
    checked = lanternfall("check", "the-keeper's_$light", "--json")
    assert (checked.returncode, json.loads(checked.stdout)["problems"]) == (0, [])
    assert "The Keeper's $light" in lanternfall("check", "the-keeper's_$light").stdout


def test_new_leaves_a_folder_in_use_alone(lanternfall, marsh):
    refused = lanternfall("new", "marsh")
    assert (refused.returncode, marsh.read_text()) == (1, SALTMARSH)
    assert "already in use" in refused.stderr


def test_check_gives_the_line_and_the_nearest_name(lanternfall, marsh):
    marsh.write_text(BROKEN)
    checked = lanternfall("check", "marsh", "--json")
    [problem] = json.loads(checked.stdout)["problems"]
    assert (checked.returncode, problem["severity"], problem["line"]) == (1, "error", 4)
    assert "Shed" in problem["message"].replace("Shedd", "")


def test_check_answers_in_json_even_when_there_is_no_world(lanternfall):
    checked = lanternfall("check", "nowhere", "--json")
    assert checked.returncode == 1
    assert "nowhere" in json.loads(checked.stdout)["problems"][0]["message"]


@pytest.mark.parametrize("path", ["marsh/world.yaml", "marsh.world", "renamed.yml"])
def test_a_world_may_be_named_by_its_file_or_archive(lanternfall, tmp_path, path):
    (tmp_path / "marsh.world").write_bytes(write_archive({"world.yaml": SALTMARSH.encode()}))
    (tmp_path / "renamed.yml").write_text(SALTMARSH)
    checked = lanternfall("check", path)
    assert checked.returncode == 0
    assert "Saltmarsh" in checked.stdout


def test_the_schema_describes_a_worlds_fields(lanternfall):
    schema = json.loads(lanternfall("schema").stdout)
    assert schema["properties"]["title"]["description"]
    assert "locations" in schema["required"]


def test_build_writes_the_options_into_the_site(lanternfall, tmp_path):
    options = [
        "--endpoint",
        "http://localhost:8080/v1",
        "--model",
        "small",
        "--title",
        "Tales",
        "--site-id",
        "t",
    ]
    assert lanternfall("build", "marsh", "--out", "a/b", *options).returncode == 0
    index = json.loads((tmp_path / "a/b/site.json").read_text())
    assert (index["id"], index["title"]) == ("t", "Tales")
    assert index["options"] == {"endpoint": "http://localhost:8080/v1", "model": "small"}
    notices = (tmp_path / "a/b/notices.txt").read_text("utf-8")
    assert all(name in notices for name in ["Game-icons.net", "Pyodide", "pydantic", "preact", "literata"])


def test_building_again_replaces_the_old_site_and_keeps_the_owners_files(lanternfall, marsh, tmp_path):
    lanternfall("build", "marsh", "--out", "site")
    (tmp_path / "site/CNAME").write_text("mine")
    marsh.write_text(SALTMARSH.replace("Saltmarsh", "Highmoor"))
    assert lanternfall("build", "marsh", "--out", "site").returncode == 0
    [document] = (tmp_path / "site/worlds").iterdir()
    assert "Highmoor" in document.read_text()
    assert (tmp_path / "site/CNAME").read_text() == "mine"


def test_build_leaves_somebody_elses_folder_alone(lanternfall, tmp_path):
    (tmp_path / "blog").mkdir()
    (tmp_path / "blog/index.html").write_text("<h1>My blog</h1>")
    before = contents(tmp_path)
    refused = lanternfall("build", "marsh", "--out", "blog")
    assert (refused.returncode, contents(tmp_path)) == (1, before)
    assert "not a Lanternfall site" in refused.stderr


def test_a_broken_world_builds_nothing(lanternfall, marsh, tmp_path):
    marsh.write_text(BROKEN)
    refused = lanternfall("build", "marsh", "--out", "site")
    assert (refused.returncode, (tmp_path / "site").exists()) == (1, False)
    assert "Shedd" in refused.stderr
    assert "Traceback" not in refused.stderr


@pytest.mark.parametrize(
    "words",
    [
        [],
        ["--out", "site", "--model", "small"],
        ["--out", "site", "--endpoint", "localhost:8080"],
        ["--out", "site", "--endpoint", "http://localhost/v1?key=secret"],
    ],
)
def test_bad_usage_exits_with_2(lanternfall, words):
    assert lanternfall("build", "marsh", *words).returncode == 2


def test_serve_offers_the_site_and_nothing_on_disk(lanternfall):
    with lanternfall.serving("marsh") as url, httpx.Client(base_url=url, trust_env=False) as client:
        assert "<title>Saltmarsh</title>" in client.get("?from=link").text
        assert client.get("marsh/world.yaml").status_code == 404


def test_serve_says_when_its_port_is_taken(lanternfall):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        refused = lanternfall("serve", "marsh", "--port", str(taken.getsockname()[1]))
    assert refused.returncode == 1
    assert "cannot be used" in refused.stderr
