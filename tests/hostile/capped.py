"""The engine under a cap on memory and time: in a process of its own, or in the built player's worker.

Each has the bridge's `handle`, so a `journeys.Page` can drive it. Run as a script, this is that process.
"""

import base64
import json
import pickle
import signal
import subprocess
import sys

MEGABYTE = 1024 * 1024
MEMORY_BYTES = 1024 * MEGABYTE
SECONDS_A_MESSAGE = 30
"""As long as the page waits before it takes a worker to have hung."""

_WASM_PAGE = 64 * 1024
WASM_CAP = f"--wasm-max-mem-pages={MEMORY_BYTES // _WASM_PAGE}"
_PATIENCE_ON_A_BUSY_MACHINE = 4

_ASK = """async ([script, message, data, milliseconds]) => {
  window.engine ??= new Worker(script, { type: "module" });
  const bytes = data.url
    ? new Uint8Array(await (await fetch(data.url, { cache: "no-store" })).arrayBuffer())
    : Uint8Array.from(atob(data.base64), (char) => char.charCodeAt(0));
  const reply = await new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds, { kind: "hung", message: "" });
    engine.onmessage = ({ data }) => data.message && (clearTimeout(timer), resolve(data));
    engine.postMessage({ message, data: bytes }, [bytes.buffer]);
  });
  if (reply.kind !== "answer") {
    engine.terminate();
    window.engine = undefined;
  }
  return [reply.kind, reply.detail ?? reply.message];
}"""


class EngineLost(AssertionError):
    """It died, ran out of memory or went silent. The next message starts another."""


class CappedProcess:
    def __init__(self):
        self._process = None

    def handle(self, message, data):
        pipe = subprocess.PIPE
        self._process = self._process or subprocess.Popen([sys.executable, __file__], stdin=pipe, stdout=pipe)
        try:
            pickle.dump((message, data), self._process.stdin)
            self._process.stdin.flush()
            return pickle.load(self._process.stdout)
        except (EOFError, BrokenPipeError):
            raise EngineLost(f"The engine's process ended with status {self.close()}.") from None

    def close(self):
        process, self._process = self._process, None
        if process:
            process.communicate()
        return process and process.returncode


class CappedWorker:
    """`page` is a page of `host`'s site, in a browser that was started with `WASM_CAP`."""

    def __init__(self, page, host, script):
        self._page, self._host, self._script = page, host, script

    def handle(self, message, data):
        if len(data) > 10_000:
            sent = {"url": self._host.publish_unlisted({"upload.bin": data}) + "upload.bin"}
        else:
            sent = {"base64": base64.b64encode(data).decode()}
        patience = SECONDS_A_MESSAGE * _PATIENCE_ON_A_BUSY_MACHINE * 1000
        # As one string, since Playwright passes those fastest.
        kind, answer = self._page.evaluate(
            f"(given) => ({_ASK})(JSON.parse(given))", json.dumps([self._script, message, sent, patience])
        )
        if kind != "answer":
            raise EngineLost(f"The worker's answer was: {kind}. {answer}")
        return answer, b""


def _serve():
    import resource

    from lanternfall.bridge import handle

    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    while sys.stdin.buffer.peek(1):
        # Its signal ends the process. RLIMIT_CPU would not do: its clock drifts from getrusage's.
        signal.setitimer(signal.ITIMER_PROF, SECONDS_A_MESSAGE)
        pickle.dump(handle(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
