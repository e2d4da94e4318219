"""Makes the downloaded wheels importable, and imports the engine as quickly as it can be done."""

import dataclasses
import gc
import marshal
import site
import sys
import zipimport
import zlib
from importlib.machinery import ExtensionFileLoader, ModuleSpec
from pathlib import Path
from typing import Any


class _Importer(zipimport.zipimporter):
    def get_filename(self, fullname: str) -> str:
        """The original inflates and loads a module to learn its name, which doubles the work of an import."""
        stem = f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}"
        return f"{stem}/__init__.pyc" if self.is_package(fullname) else f"{stem}.pyc"


class _ExtensionFinder:
    """The build takes pydantic's extension module out of its wheel."""

    def __init__(self, path: str) -> None:
        self._path = path

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name != "pydantic_core._pydantic_core":
            return None
        return ModuleSpec(name, ExtensionFileLoader(name, self._path), origin=self._path)


def start(folder: str, extension: str) -> None:
    gc.disable()  # Nothing that is made here is garbage.
    sys.path_hooks.insert(0, _Importer)
    sys.path_importer_cache.clear()
    sys.meta_path.insert(0, _ExtensionFinder(extension))
    # Wheels stay zipped, so only the modules that are imported are ever inflated.
    sys.path += sorted(str(wheel) for wheel in Path(folder).glob("*.whl"))
    _reuse_methods(Path(folder, "methods.zlib").read_bytes())

    import lanternfall.bridge

    [packages] = site.getsitepackages()
    lanternfall.__path__.append(f"{packages}/lanternfall")  # Where micropip will put `authoring`.
    gc.freeze()  # No later collection, in the middle of a turn, walks all this again.
    gc.enable()


def _reuse_methods(stored: bytes) -> None:
    """A dataclass writes its methods as source and compiles that. The build has done the compiling."""
    compiled = marshal.loads(zlib.decompress(stored))

    def run(source: str, *scopes: Any) -> None:
        exec(compiled.pop(source, source), *scopes)

    vars(dataclasses)["exec"] = run
