"""A key that a server repeats goes no further than the code that holds it, in the terminal or the page."""

import base64
import html
import io
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.parse import quote

import pytest

from endpoint import Endpoint, Fail, Say
from model_table import BARE

ROOT = Path(__file__).parents[2]
ODD = 'k/3+"y&='
PROSE = "There is none left, and a bun is a bun.\nYou have 1 key."

IN_THE_PAGE = """
import { readFileSync } from "node:fs";
import { Redaction } from "./web/platform/network/redaction.ts";
const passed = JSON.parse(readFileSync(0, "utf8")).map(([key, failed, body, size]) => {
  const redaction = new Redaction(key, failed);
  const bytes = Buffer.from(body);
  const out = [];
  for (let at = 0; at < bytes.length; at += size) out.push(redaction.push(bytes.subarray(at, at + size)));
  return Buffer.concat([...out, redaction.flush()]).toString();
});
console.log(JSON.stringify(passed));
"""


def error(message):
    return json.dumps({"error": {"message": message, "code": 1, "param": None}})


def stream(*pieces):
    events = [json.dumps({"choices": [{"index": 1, "delta": {"content": piece}}]}) for piece in pieces]
    return "".join(f"data: {event}\n\n" for event in (*events, "[DONE]"))


def echoes(key):
    """The ways in which a key is usually written down."""
    return [
        key,
        quote(key, safe=""),
        quote(key, safe="").lower(),
        html.escape(key),
        json.dumps(key)[1:-1].replace("/", "\\/"),
        "".join(f"\\u{ord(letter):04X}" for letter in key),
        base64.b64encode(key.encode()).decode(),
        base64.b64encode(f"Bearer {key}".encode()).decode(),
    ]


# The key, whether the status is an error's, what the server sends, and what is passed on.
CASES = [
    *((ODD, True, error(f"Bad «{echo}» here"), error("Bad «***» here")) for echo in echoes(ODD)),
    (ODD, True, f"[error] {ODD} is unknown", "[error] *** is unknown"),
    ("hunter2", True, error("Bearer%20hunter2, key_hunter2"), error("Bearer%20***, key_***")),
    ("hunter", True, '{\n "detail":\n "No hunter"\n}', '{\n "detail":\n "No ***"\n}'),
    ("1234567", True, "1234567", "***"),
    ("a", True, error("Unknown token 'a' again"), error("Unknown token '***' again")),
    ("n", True, error("Key:\nn"), error("Key:\n***")),
    ("1", True, error("Key 1 of 12"), error("Key *** of 12")),
    ("code", True, error("Bad code"), error("Bad ***")),
    ("none", False, f"data: {error('Key none ran out')}\n\n", f"data: {error('Key *** ran out')}\n\n"),
    ("none", False, "error: none ran out\n", "error: *** ran out\n"),
    *((key, False, stream(PROSE), stream(PROSE)) for key in ("a", "none", "1", "n", "content", "DONE", '"')),
    ("none", False, stream("Sent Bearer none."), stream("Sent Bearer ***.")),
    ("hunter2", False, stream("It is hunter2."), stream("It is ***.")),
    ("hunter2", False, stream("It is hu", "nte", "r2."), stream("It is ***.", "", "")),
    ("hunter2", False, stream("A hun", "t. A hun"), stream("A hun", "t. A hun")),
    ("zq7x", False, stream("Your key zq7x is spent."), stream("Your key *** is spent.")),
    ("anything", False, stream("Ask anything."), stream("Ask anything.")),
]


def in_the_terminal(runs):
    from lanternfall.host.redaction import Redaction

    for key, failed, body, size in runs:
        redaction, data = Redaction(key, failed=failed), body.encode()
        passed = [redaction.push(data[at : at + size]) for at in range(0, len(data), size)]
        yield b"".join((*passed, redaction.flush())).decode()


def in_the_page(runs):
    bundle = [ROOT / "node_modules/.bin/esbuild", "--bundle", "--platform=node"]
    script = subprocess.check_output(bundle, input=IN_THE_PAGE, cwd=ROOT, text=True)
    return json.loads(subprocess.check_output(["node", "-e", script], input=json.dumps(runs), text=True))


def meaning(text):
    """A text's lines, with any that is JSON parsed."""

    def parsed(line):
        try:
            return json.loads(line.removeprefix("data:"))
        except ValueError:
            return line

    return [parsed(line) for line in text.split("\n")]


@pytest.mark.parametrize("size", [1, 7, 10_000])
@pytest.mark.parametrize("redact", [in_the_terminal, in_the_page])
def test_a_key_is_blanked_and_nothing_else_is_touched_wherever_the_reply_is_split(redact, size):
    passed = redact([(key, failed, body, size) for key, failed, body, _ in CASES])
    assert [meaning(text) for text in passed] == [meaning(wanted) for *_, wanted in CASES]


def played(tmp_path, endpoint, key, turns):
    """Each turn, and all that the command printed or saved."""
    (tmp_path / "world.json").write_text(json.dumps(BARE))
    file = tmp_path / "moor.journey"
    options = ["--json", "--journey", file, "--endpoint", endpoint.url]
    done = subprocess.run(
        [sys.executable, "-m", "lanternfall", "play", tmp_path / "world.json", *options],
        input=b"wait\n" * turns,
        capture_output=True,
        env=os.environ | {"LANTERNFALL_API_KEY": key},
        check=True,
    )
    with zipfile.ZipFile(io.BytesIO(file.read_bytes())) as archive:
        saved = b"".join(map(archive.read, archive.namelist()))
    return [json.loads(line) for line in done.stdout.splitlines()], done.stdout + done.stderr + saved


@pytest.mark.parametrize("key", ["zq7", "quokkas", "a-rather-long-secret"])
@pytest.mark.fault(kind="shared-key")
def test_a_key_in_a_servers_error_is_neither_printed_nor_saved(tmp_path, key):
    with Endpoint(key=key) as endpoint:
        endpoint.script("narrate", Say("Half", error=f"{key} ran dry"), Fail(403, f"{key} is barred"))
        turns, written = played(tmp_path, endpoint, key, 2)
    assert "*** ran dry" in turns[0]["error"]
    assert b"*** is barred" in written
    assert key.encode() not in written


def test_a_placeholder_key_leaves_the_story_alone(tmp_path):
    with Endpoint(key="a") as endpoint:
        endpoint.defaults["narrate"] = PROSE
        [turn], _ = played(tmp_path, endpoint, "a", 1)
    assert (turn["text"], turn["notices"]) == (PROSE, [])


def test_the_terminal_says_when_no_key_was_given_and_where_to_put_one(tmp_path):
    with Endpoint(key="wanted") as endpoint:
        [turn], _ = played(tmp_path, endpoint, "", 1)
    assert turn["error"].startswith("No API key is entered")
    assert "LANTERNFALL_API_KEY" in turn["error"]
