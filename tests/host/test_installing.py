"""The two ways to install. Each gets a new virtual environment, and so needs the package registries."""

import os
import shutil
import subprocess
import sys
import zipfile

import httpx
import pytest

from toolchain.stages import ROOT


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel_built_here(folder):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation", "-w", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the working tree, so that changes are tested before they are committed."""
    for name in run("git", "ls-files", "-zco", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for words in (["init"], ["add", "."], [*author, "commit", "--no-verify", "--message", "Snapshot"]):
        run("git", *words, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel_built_here, pytest.param(git_url, marks=pytest.mark.soak_only)])
def test_an_installed_lanternfall_builds_and_serves_without_node(source, lanternfall, tmp_path):
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(sys.executable, "-m", "venv", "--without-pip", programs.parent)
    pip = [sys.executable, "-m", "pip", "--python", programs.parent]
    run(*pip, "install", "--no-compile", source(tmp_path / "source"))
    shutil.rmtree(tmp_path / "source")
    lanternfall.program = [programs / "lanternfall"]
    unset = dict.fromkeys(["LANTERNFALL_PLAYER", "PYTHONDONTWRITEBYTECODE"], "")
    lanternfall.options["env"] = {**os.environ, "PATH": str(programs), **unset}

    assert lanternfall("new", "marsh").returncode == 0
    assert lanternfall("build", "marsh", "--out", "site").returncode == 0
    [engine] = (tmp_path / "site").glob("python/*/lanternfall-*.whl")
    names = zipfile.ZipFile(engine).namelist()
    assert "lanternfall/bridge.pyc" in names
    assert [name for name in names if name.endswith(".py") or "/host/" in name or "/authoring/" in name] == []
    with lanternfall.serving() as url, httpx.Client(base_url=url, trust_env=False) as client:
        assert len(client.get("site.json").json()["worlds"]) == len(list(ROOT.glob("worlds/*/world.*")))
        assert client.get(engine.relative_to(tmp_path / "site").as_posix()).content == engine.read_bytes()
