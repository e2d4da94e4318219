"""`--gguf`, with files that only begin like a model."""

import json
import random
import tracemalloc

import httpx
import pytest

from lanternfall.authoring.site import listed_paths
from lanternfall.host.cli import app
from lanternfall.host.model_file import ModelFile
from lanternfall.world.errors import LanternfallError

HEADER = b"GGUF\3\0\0\0"


@pytest.fixture(autouse=True)
def marsh(tmp_path):
    (tmp_path / "marsh").mkdir()
    (tmp_path / "marsh/world.yaml").write_text("title: Saltmarsh\nlocations: [Quay]\n")
    return tmp_path / "marsh"


@pytest.fixture
def model(tmp_path):
    (tmp_path / "tiny.gguf").write_bytes(HEADER + random.Random(1).randbytes(21_000_000))
    return tmp_path / "tiny.gguf"


def sparse(path, size):
    with path.open("wb") as file:
        file.write(HEADER)
        file.truncate(size)
    return path


def test_a_model_ships_in_parts_that_are_not_precached_and_goes_with_the_next_build(lanternfall, model):
    site = model.parent / "site"
    assert lanternfall("build", "marsh", "--out", "site", "--gguf", "tiny.gguf").returncode == 0
    index = json.loads((site / "site.json").read_text())
    parts = [part["path"] for part in index["gguf"]["parts"]]
    assert (index["gguf"]["name"], len(parts)) == ("tiny.gguf", 2)
    assert b"".join((site / part).read_bytes() for part in parts) == model.read_bytes()
    runtime = [file["path"] for file in index["runtime"].values()]
    assert runtime
    assert all((site / path).is_file() for path in runtime)
    assert not {*parts, *runtime} & set(listed_paths((site / "sw.js").read_bytes()))

    assert lanternfall("build", "marsh", "--out", "site").returncode == 0
    assert not (site / "model").exists()


def test_serve_reads_the_parts_from_the_file(lanternfall, model):
    with (
        lanternfall.serving("marsh", "--gguf", "tiny.gguf") as url,
        httpx.Client(base_url=url, trust_env=False, timeout=60) as client,
    ):
        parts = client.get("site.json").json()["gguf"]["parts"]
        assert b"".join(client.get(part["path"]).content for part in parts) == model.read_bytes()
        assert client.get("tiny.gguf").status_code == 404


def test_a_large_model_is_never_whole_in_memory(tmp_path):
    path = sparse(tmp_path / "large.gguf", 200_000_000)
    tracemalloc.start()
    try:
        parts = ModelFile(path)
        assert sum(len(parts[part["path"]]) for part in parts.shipped["parts"]) == 200_000_000
        assert tracemalloc.get_traced_memory()[1] < 70_000_000
    finally:
        tracemalloc.stop()


def test_a_site_too_large_for_itch_is_built_with_a_warning(marsh, model, monkeypatch, capsys):
    monkeypatch.setattr("lanternfall.host.build._ITCH_MEGABYTES", 40)
    app(
        ["build", str(marsh), "--out", str(model.parent / "site"), "--gguf", str(model)],
        standalone_mode=False,
    )
    assert "too large for itch.io" in capsys.readouterr().err
    assert (model.parent / "site/index.html").is_file()


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("empty.gguf", b"", "is not a GGUF model"),
        ("pointer.gguf", b"version https://git-lfs", "is not a GGUF model"),
        ("old.gguf", b"GGUF\1\0\0\0", "version of GGUF that cannot be read"),
        ("big-00001-of-00002.gguf", HEADER, "one piece of a split model"),
    ],
)
def test_what_wllama_cannot_load_is_refused(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(LanternfallError, match=cause):
        ModelFile(tmp_path / name)


@pytest.mark.parametrize(
    ("name", "cause"), [("huge.gguf", "more than 2.14 GB"), ("gone.gguf", "No such file")]
)
def test_a_refused_model_builds_nothing(lanternfall, tmp_path, name, cause):
    sparse(tmp_path / "huge.gguf", 2**31)
    refused = lanternfall("build", "marsh", "--out", "site", "--gguf", name)
    assert (refused.returncode, (tmp_path / "site").exists()) == (1, False)
    assert cause in refused.stderr


def test_a_file_that_changes_meanwhile_is_not_shipped_half_and_half(model):
    parts = ModelFile(model)
    model.write_bytes(HEADER)
    with pytest.raises(LanternfallError, match="changed while it was in use"):
        dict(parts)
