"""Makes the downloaded wheels importable, and imports the engine as quickly as it can be done."""

import _sre
import dataclasses
import gc
import inspect
import marshal
import site
import sys
import zlib
from functools import lru_cache
from importlib.machinery import ExtensionFileLoader, ModuleSpec
from pathlib import Path
from re import _compiler
from types import SimpleNamespace
from typing import Any

import annotationlib


class _ExtensionFinder:
    """The build takes pydantic's extension module out of its wheel."""

    def __init__(self, path: str) -> None:
        self._path = path

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name != "pydantic_core._pydantic_core":
            return None
        return ModuleSpec(name, ExtensionFileLoader(name, self._path), origin=self._path)


def start(folder: str, extension: str) -> None:
    sys.meta_path.insert(0, _ExtensionFinder(extension))
    # Wheels stay zipped, so only the modules that are imported are ever inflated.
    sys.path += sorted(str(wheel) for wheel in Path(folder).glob("*.whl"))
    _reuse_compiled(Path(folder, "compiled.zlib").read_bytes())
    # pydantic names a few dozen types in 700 annotations, each of which is compiled as it is met.
    vars(annotationlib)["compile"] = lru_cache(maxsize=256)(compile)
    # A dataclass with no docstring works out its signature to make one, which nothing reads.
    vars(dataclasses)["inspect"] = SimpleNamespace(**vars(inspect) | {"signature": lambda *_, **__: "()"})

    import lanternfall.bridge

    [packages] = site.getsitepackages()
    lanternfall.__path__.append(f"{packages}/lanternfall")  # Where micropip will put `authoring`.
    gc.freeze()  # No later collection, in the middle of a turn, walks all this again.
    gc.enable()


def _reuse_compiled(stored: bytes) -> None:
    """The build has compiled the regular expressions, and the methods that dataclasses write as source."""
    methods, patterns = marshal.loads(zlib.decompress(stored))
    compile_anew = _compiler.compile

    def run(source: str, *scopes: Any) -> None:
        exec(methods.pop(source, source), *scopes)

    def compile_pattern(pattern: Any, flags: int = 0) -> Any:
        parts = patterns.pop((pattern, flags), None)
        return _sre.compile(*parts) if parts else compile_anew(pattern, flags)

    vars(dataclasses)["exec"] = run
    _compiler.compile = compile_pattern
