"""The yardsticks for start-up: Pyodide as it comes, with source wheels through micropip and no shell to draw.

The targets are set against `plain_site`, which does not change as the engine does.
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

_PLAIN_WHEELS = ("annotated_types", "markdown", "pydantic", "typing_")

_SMALL_MODEL = """
class Model%d(pydantic.BaseModel):
    id: str
    name: str = ""
    count: int = 0
    tags: list[str] = []
    note: str | None = None
"""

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


def plain_site():
    """It imports pydantic and markdown, and defines 80 small models."""
    files = _read(wheels.downloaded("browser"))
    program = "import markdown, pydantic\n" + "".join(_SMALL_MODEL % number for number in range(80))
    return _site(files, [name for name in files if name.startswith(_PLAIN_WHEELS)], program)


def engine_site():
    """It imports the engine, from only the wheels that Lanternfall loads at start-up."""
    with tempfile.TemporaryDirectory() as folder:
        wheels.write_engine_wheels(Path(folder), wheels.engine_sources())
        files = _read(wheels.downloaded("browser")) | _read(Path(folder))
    glue = (wheels.ROOT / "web/platform/worker/glue.py").read_text("utf-8")
    return _site(files, [name for name in files if not name.startswith(_NOT_AT_START)], glue)


def _read(folder):
    return {path.name: path.read_bytes() for path in sorted(folder.iterdir())}


def _site(files, installed, program):
    micropip = next(name for name in files if name.startswith("micropip"))
    return {
        **files,
        **{name: (wheels.PYODIDE / name).read_bytes() for name in _PYODIDE_FILES},
        "index.html": _PAGE.encode(),
        "worker.js": (_WORKER % tuple(map(json.dumps, (micropip, installed, program)))).encode(),
    }
