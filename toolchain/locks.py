"""Rewrites the Python locks. Versions already locked are kept wherever they still fit."""

import sys

from toolchain.stages import run

_IN_PYODIDE = ("--python-version", "3.14", "--python-platform", "wasm32-pyemscripten_2026_0")
_LOCKS = {
    "host": ("pyproject.toml", "--group", "dev", "--universal", "--python-version", "3.11"),
    "browser": ("locks/browser.in", *_IN_PYODIDE),
    "compiler": ("locks/compiler.in", "--no-deps", *_IN_PYODIDE),
}


def write() -> None:
    for name, arguments in _LOCKS.items():
        options = ("--generate-hashes", "--no-header", "--output-file", f"locks/{name}.txt")
        run(sys.executable, "-m", "uv", "pip", "compile", *arguments, *options)
