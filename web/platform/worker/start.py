"""Makes the downloaded wheels importable, and imports the engine as quickly as it can be done."""

import dataclasses
import gc
import marshal
import site
import sys
import zipfile
import zipimport
import zlib
from pathlib import Path
from typing import Any


class _Importer(zipimport.zipimporter):
    def get_filename(self, fullname: str) -> str:
        """The original inflates and loads a module to learn its name, which doubles the work of an import."""
        stem = f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}"
        return f"{stem}/__init__.pyc" if self.is_package(fullname) else f"{stem}.pyc"


def start(folder: str) -> None:
    gc.disable()  # Nothing that is made here is garbage.
    sys.path_hooks.insert(0, _Importer)
    sys.path_importer_cache.clear()
    [packages] = site.getsitepackages()
    for wheel in sorted(Path(folder).glob("*.whl")):
        if wheel.name.endswith("-any.whl"):
            sys.path.append(str(wheel))  # Only the modules that are imported are ever inflated.
            continue
        with zipfile.ZipFile(wheel) as archive:
            for name in archive.namelist():  # In one write each: this file system copies a file to extend it.
                Path(packages, name).parent.mkdir(parents=True, exist_ok=True)
                Path(packages, name).write_bytes(archive.read(name))
        wheel.unlink()
    _reuse_methods(Path(folder, "methods.zlib").read_bytes())

    import lanternfall.bridge

    lanternfall.__path__.append(f"{packages}/lanternfall")  # Where micropip will put `authoring`.
    gc.freeze()  # No later collection, in the middle of a turn, walks all this again.
    gc.enable()


def _reuse_methods(stored: bytes) -> None:
    """A dataclass writes its methods as source and compiles that. The build has done the compiling."""
    compiled = marshal.loads(zlib.decompress(stored))

    def run(source: str, *scopes: Any) -> None:
        exec(compiled.pop(source, source), *scopes)

    vars(dataclasses)["exec"] = run
