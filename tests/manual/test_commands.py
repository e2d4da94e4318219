"""The manual's commands, run in each page's order, in a folder that starts with only what a reader has.

A YAML block marked with a path (```yaml orchard/world.yaml) is saved there. A block marked `output` is what
the commands before it print. The scripted server stands in for every endpoint that the manual gives.
"""

import importlib.util
import json
import re
import shlex
import subprocess
import sys

import httpx
import pytest
import typer.main
from typer.testing import CliRunner

from foreign import card
from lanternfall.host.cli import app
from manual.pages import PAGES, page_named
from nonsense import nonsense
from toolchain.stages import ROOT

COMMANDS = typer.main.get_command(app).commands
# Where the jobs, steps and options of the project's other programs are declared.
PROGRAMS = ("build.py", "toolchain/__main__.py", "tests/*/__main__.py", "tests/manual/pictures.py")

NOT_RUN = {
    r"python3? build\.py\b": "It sets up the checkout, and is what runs these tests.",
    r"(\.venv/bin/)?python -m (tests|toolchain)\b": "It measures for minutes, or rewrites the checkout.",
    r"(LANTERNFALL_\w+=\S+ )*\.venv/bin/pytest\b": "It is tests, most of which need a real model.",
    r"(\.venv/bin/)?pip (install|wheel)\b": "It installs, which tests/host/test_installing.py does once.",
    r"llama-server\b": "It is another project's, and needs a model.",
}


def lines(block):
    """Its commands, without their comments."""
    commands = [re.sub(r"(^|\s+)#.*", "", line) for line in block.text.replace("\\\n", "").splitlines()]
    return list(filter(None, commands))


def commands(page):
    return [line for block in page.blocks if block.language == "sh" for line in lines(block)]


def is_run(line):
    return not any(re.match(pattern, line) for pattern in NOT_RUN)


def options_of(name):
    return {flag for one in COMMANDS[name].params for flag in (*one.opts, *one.secondary_opts)} | {"--help"}


def flags_in(text):
    return set(re.findall(r"(?<![\w-])--[a-z][\w-]*", text))


class Reader:
    """Somebody who follows a page, in the current folder."""

    def __init__(self, folder, endpoint):
        self.folder = folder
        self.endpoint = endpoint
        endpoint.defaults["draft"] = nonsense

    def follow(self, page):
        self.bring_what_is_assumed(page)
        printed = ""
        for block in page.blocks:
            if block.language == "sh":
                printed = "".join(map(self.run, filter(is_run, lines(block))))
            elif block.note == "output":
                assert printed.strip() == block.text.strip()
            elif block.note:
                (self.folder / block.note).parent.mkdir(exist_ok=True)
                (self.folder / block.note).write_text(block.text, "utf-8")

    def bring_what_is_assumed(self, page):
        (self.folder / "worlds").symlink_to(ROOT / "worlds")
        (self.folder / "model.gguf").write_bytes(b"GGUF\3\0\0\0" + bytes(100))
        (self.folder / "card.json").write_text(json.dumps(card()))
        if not re.search(r"(new|--out) my-world", "\n".join(commands(page))):
            self.run("lanternfall new my-world")

    def run(self, line):
        """Gives what the line prints."""
        match shlex.split(line):
            case ["lanternfall", "serve", *words]:
                return self.visit("-m", "lanternfall", "serve", *self.redirected(words))
            case ["python3", script, *words]:
                return self.visit(script, *words, "--no-browser")
            case ["lanternfall", *words]:
                return self.lanternfall(words, "look\n")
            case ["printf", typed, "|", "lanternfall", *words]:
                return self.lanternfall(words, typed.replace(r"\n", "\n"))
        raise AssertionError(f"Teach Reader to run `{line}`, or give its reason in NOT_RUN.")

    def redirected(self, words):
        assert not any(word.startswith("--endpoint=") for word in words), "Write it as two words."
        named = any(word.startswith("--provider") for word in words)
        assert not named or "--endpoint" in words, "Give an --endpoint, or the real provider would be called."
        return [self.endpoint.url if words[at - 1] == "--endpoint" else word for at, word in enumerate(words)]

    def lanternfall(self, words, typed):
        """In this process, since starting Python would be most of the cost."""
        asked = len(self.endpoint.requests())
        result = CliRunner().invoke(app, self.redirected(words), input=typed, catch_exceptions=False)
        assert (result.exit_code, "warning" in result.stderr.lower()) == (0, False), result.output
        if words[0] in ("play", "eval"):
            assert (len(self.endpoint.requests()) > asked) == ("--endpoint" in words)
        if words[0] == "play" and "--json" in words:
            assert [json.loads(turn)["error"] for turn in result.stdout.splitlines()] == [
                None for _ in typed.splitlines()
            ]
        return result.stdout

    def visit(self, *words):
        """Starts a server, fetches its site from loopback, and stops it."""
        command = [sys.executable, *words, "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
            try:
                printed = server.stdout.readline()
                url = re.search(r"http://(127\.0\.0\.1|localhost):\d+/", printed)[0]
                with httpx.Client(base_url=url, trust_env=False, timeout=60) as site:
                    assert 'id="app"' in site.get("").text
                    assert site.get("site.json").json()["worlds"]
            finally:
                server.terminate()
        return printed


@pytest.mark.usefixtures("player")
@pytest.mark.parametrize("page", [page for page in PAGES if any(map(is_run, commands(page)))], ids=str)
def test_a_pages_commands_work_and_print_what_it_shows(page, endpoint, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("LANTERNFALL_API_KEY", raising=False)
    Reader(tmp_path, endpoint).follow(page)


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_every_block_is_of_a_kind_that_is_tested(page):
    assert {block.language for block in page.blocks} <= {"sh", "yaml", "python", "text", "mermaid"}


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_a_command_that_is_not_run_names_only_what_exists(page):
    declared = "".join(file.read_text("utf-8") for pattern in PROGRAMS for file in ROOT.glob(pattern))
    for line in [*commands(page), *page.code]:
        if named := re.search(r"^lanternfall (\w+)", line):
            assert flags_in(line) <= options_of(named[1]), line
        if named := re.search(r"build\.py ([a-z]+)", line):
            assert f"def {named[1]}(" in declared, line
        if named := re.search(r"python -m ((?:tests|toolchain)[\w.]*)( [a-z_]+)?", line):
            assert importlib.util.find_spec(named[1]), line
            assert not named[2] or re.search(rf"\b{named[2].strip()}\b", declared), line
        if re.search(r"python.* (build\.py|-m )", line):
            passed_on = options_of("serve") | {"--help"}
            assert all(f'"{flag}"' in declared for flag in flags_in(line) - passed_on), line
        if "pytest" in line:
            assert all((ROOT / path).exists() for path in re.findall(r"tests/[\w/.]+", line)), line


def test_every_option_and_variable_that_is_mentioned_is_read_somewhere():
    folders = ("engine", "toolchain", "tests")
    files = [ROOT / "build.py", *(file for folder in folders for file in (ROOT / folder).rglob("*.py*"))]
    code = "".join(file.read_text("utf-8") for file in files if file.suffix != ".pyc")
    options = {flag for name in COMMANDS for flag in options_of(name)}
    for page in PAGES:
        mentioned = {flag for span in page.code if span.startswith("--") for flag in flags_in(span)}
        mentioned |= set(re.findall(r"LANTERNFALL_\w+", page.text))
        assert {word for word in mentioned - options if f'"{word}"' not in code} == set(), page


@pytest.mark.parametrize("name", COMMANDS)
def test_the_command_line_page_has_every_command_and_option(name):
    page = page_named("command-line")
    assert name in page.anchors
    assert options_of(name) - {"--help", "--editor"} - flags_in(page.text) <= {
        argument.name for argument in COMMANDS[name].params
    }


def test_the_built_in_parsers_scores_are_the_ones_that_it_gets():
    scores = json.loads(CliRunner().invoke(app, ["eval", "--json"]).stdout)
    tallies = [*scores["kinds"].values(), scores, *scores["languages"].values()]
    rows = page_named("models").table("Kind of case", "Cases", "Built-in parser")
    printed = [(int(cases), int(passed.strip("*").split()[0])) for _, cases, passed, *_ in rows]
    assert printed == [(tally["cases"], tally["passed"]) for tally in tallies]
