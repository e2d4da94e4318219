"""Runs inside Pyodide, after lock.py: imports all that the browser will, from the trimmed libraries.

That fails the build if trimming took something that is needed. It also writes /work/methods.zlib: the
methods of the dataclasses made at start-up, compiled, for web/platform/worker/start.py.
"""

import dataclasses
import importlib
import marshal
import pkgutil
import zlib
from pathlib import Path
from types import CodeType
from typing import Any

_LIBRARIES = ("json_repair", "markdown", "ruamel.yaml", "snowballstemmer.english_stemmer", "starlark")


async def main() -> None:
    compiled: dict[str, CodeType] = {}

    def run(source: str, *scopes: Any) -> None:
        compiled[source] = compile(source, "<string>", "exec")
        exec(compiled[source], *scopes)

    vars(dataclasses)["exec"] = run
    importlib.import_module("lanternfall.bridge")
    Path("/work/methods.zlib").write_bytes(zlib.compress(marshal.dumps(compiled), 9))

    engine = importlib.import_module("lanternfall")
    for name in [
        *_LIBRARIES,
        *(each.name for each in pkgutil.walk_packages(engine.__path__, "lanternfall.")),
    ]:
        importlib.import_module(name)
