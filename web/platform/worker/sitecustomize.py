"""Python imports this before anything else, so it also speeds the hundred modules of Pyodide's own start."""

import gc
import sys
import zipimport


class _Importer(zipimport.zipimporter):
    def get_filename(self, fullname: str) -> str:
        """The original inflates and loads a module to learn its name, which doubles the work of an import."""
        stem = f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}"
        return f"{stem}/__init__.pyc" if self.is_package(fullname) else f"{stem}.pyc"


gc.disable()  # Until start.py has run. Nothing that is made before then is garbage.
sys.path_hooks.insert(0, _Importer)
sys.path_importer_cache.clear()
