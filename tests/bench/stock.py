"""The yardstick for start-up: the same engine on Pyodide as it comes, with source wheels through micropip.

It installs only the wheels that Lanternfall loads at start-up, and it has no shell to draw.
"""

import json
import tempfile
from pathlib import Path

from toolchain import wheels

_PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
_NOT_AT_START = ("micropip", "ruamel", "starlark", "lanternfall_authoring")

_PAGE = """<!doctype html><title>Stock</title><script>
new Worker("worker.js", { type: "module" }).onmessage = () => performance.mark("engine-ready");
</script>"""

_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const here = (name) => new URL(name, location.href).href;
const pyodide = await loadPyodide();
await pyodide.loadPackage(here(%s));
await pyodide.pyimport("micropip").install.callKwargs(pyodide.toPy(%s.map(here)), { deps: false });
pyodide.runPython(%s);
postMessage("ready");
"""


def stock_site():
    with tempfile.TemporaryDirectory() as folder:
        wheels.write_engine_wheels(Path(folder), wheels.engine_sources())
        paths = [*wheels.downloaded("browser").iterdir(), *Path(folder).iterdir()]
        files = {path.name: path.read_bytes() for path in paths}
    micropip = next(name for name in files if name.startswith("micropip"))
    at_start = sorted(name for name in files if not name.startswith(_NOT_AT_START))
    glue = (wheels.ROOT / "web/platform/worker/glue.py").read_text("utf-8")
    return {
        **files,
        **{name: (wheels.PYODIDE / name).read_bytes() for name in _PYODIDE_FILES},
        "index.html": _PAGE.encode(),
        "worker.js": (_WORKER % tuple(map(json.dumps, (micropip, at_start, glue)))).encode(),
    }
