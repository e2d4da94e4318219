"""The engine must behave the same on CPython and in Pyodide, down to the bytes that it stores."""

import base64
import json
import random

import pytest

from journeys import Page
from lanternfall.host import bundled
from lanternfall.world.reading.archive import write_archive
from snapshots import cache_name
from toolchain.stages import read_tree

TURNS = 60
TYPED = ["look", "search", "take everything", "wait an hour", "inventory", "hint", "ÅSK İt about ﬁre, 钟楼 ß"]

_REPLAY = """async ([script, name, calls]) => {
  const worker = new Worker(script, { type: "module", name });
  const steps = [];
  let restored;
  worker.addEventListener("message", ({ data }) => (restored ??= data.restored));
  for (const [message, data] of calls) {
    worker.postMessage({ message, data: Uint8Array.from(atob(data), (char) => char.charCodeAt(0)) });
    steps.push(await new Promise((resolve) => {
      worker.onmessage = ({ data }) => data.message && resolve(data.detail ?? data.message);
    }));
  }
  worker.terminate();
  return [restored, steps];
}"""


def wander(folder):
    """Loads a world and plays it on CPython. Gives each call to the engine, with its answer."""
    shell, transcript, chooser = Page(), [], random.Random(7)
    handle = shell.bridge.handle

    def recording(message, data):
        answer = handle(message, data)
        transcript.append(([message, base64.b64encode(data).decode()], answer[0]))
        return answer

    shell.bridge.handle = recording
    opened = shell.call({"type": "open_world", "name": "a.world"}, write_archive(read_tree(folder)))
    shell.do("begin", revision=opened["world"]["revision"], setup={"seed": 2**40 + 1})
    for _ in range(TURNS):
        view = shell.screen["view"]
        if shell.pending:
            shell.do("answer_roll", answer=None)
        elif view["ending"]:
            shell.do("undo")
        elif chooser.random() < 0.25 or not view["suggestions"]:
            shell.act(chooser.choice(TYPED))
        else:
            shell.act(chooser.choice(view["suggestions"])["label"])
    assert shell.last["number"] > TURNS // 2
    return transcript


@pytest.mark.parametrize(
    "folder",
    [
        pytest.param(folder, id=folder.name, marks=[pytest.mark.soak_only] * (folder.name != "tarry"))
        for folder in bundled.world_folders()
    ],
)
def test_a_seeded_journey_is_identical_in_pyodide_whether_started_or_restored(folder, serve, player, page):
    calls, on_cpython = zip(*wander(folder), strict=True)
    host = serve("title: Hut\nlocations: [Hut]", id="parity")
    page.goto(f"{host.url}notices.txt")  # Any page of the origin that starts no engine of its own.
    script = next(name for name in player if name.startswith("app/worker-"))
    for name in ("", cache_name("parity")):
        restored, in_pyodide = page.evaluate(_REPLAY, [script, name, list(calls)])
        assert restored == bool(name)
        for call, here, there in zip(calls, on_cpython, in_pyodide, strict=True):
            assert there == here, f"They differ on {call[0][:300]}, with {restored=}"
    assert sum(json.loads(step).get("need", {}).get("type") == "save" for step in in_pyodide) > TURNS // 2
