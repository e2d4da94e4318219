"""Runs inside Pyodide, after lock.py: imports all that the browser will, from the trimmed libraries.

That fails the build if trimming took something that is needed. It also writes /work/compiled.zlib: the
regular expressions and dataclass methods that start-up would compile, for web/platform/worker/start.py.
"""

import dataclasses
import importlib
import marshal
import pkgutil
import re
import zlib
from pathlib import Path
from types import CodeType
from typing import Any

_LIBRARIES = ("json_repair", "markdown", "ruamel.yaml", "snowballstemmer.english_stemmer", "starlark")


def record_methods() -> dict[str, CodeType]:
    methods: dict[str, CodeType] = {}

    def run(source: str, *scopes: Any) -> None:
        methods[source] = compile(source, "<string>", "exec")
        exec(methods[source], *scopes)

    vars(dataclasses)["exec"] = run
    return methods


def record_patterns() -> dict[tuple[str, int], tuple[Any, ...]]:
    """What the C half of `re` is given, by each pattern and its flags."""
    patterns: dict[tuple[str, int], tuple[Any, ...]] = {}
    given: list[Any] = []
    compiler, matcher = (vars(importlib.import_module(name)) for name in ("re._compiler", "_sre"))
    translate, assemble = compiler["compile"], matcher["compile"]

    def note_parts(pattern: str, flags: int, code: list[int], *groups: Any) -> Any:
        given[:] = pattern, int(flags), [int(word) for word in code], *groups
        return assemble(*given)

    def note_pattern(pattern: str, flags: int = 0) -> Any:
        compiled = translate(pattern, flags)
        patterns[pattern, int(flags)] = tuple(given)
        return compiled

    compiler["compile"], matcher["compile"] = note_pattern, note_parts
    re.purge()
    return patterns


async def main() -> None:
    compiled = record_methods(), record_patterns()
    importlib.import_module("lanternfall.bridge")
    Path("/work/compiled.zlib").write_bytes(zlib.compress(marshal.dumps(compiled), 9))

    engine = importlib.import_module("lanternfall")
    for name in [
        *_LIBRARIES,
        *(each.name for each in pkgutil.walk_packages(engine.__path__, "lanternfall.")),
    ]:
        importlib.import_module(name)
