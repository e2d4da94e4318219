"""Python for the browser: Pyodide, and the byte-compiled and locked standard library and wheels."""

import json
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from toolchain import wheels
from toolchain.stages import TOOLCHAIN, digest, run, stage

_SCRIPTS = TOOLCHAIN / "pyodide"
_STDLIB = "python_stdlib.zip"

_SETTINGS = {
    # Repeatable output, so that an update downloads only what really changed.
    "SOURCE_DATE_EPOCH": "315619200",
    "PYTHONHASHSEED": "0",
    # Tracebacks keep their lines. Columns would only underline source, which the browser does not have.
    "PYTHONNODEBUGRANGES": "1",
}

# Wheels that stay off the start-up path, by the module whose import asks for them.
_ON_DEMAND = {
    "ruamel": "ruamel-yaml",
    "starlark": "starlark",
    "lanternfall.authoring": "lanternfall-authoring",
}


@dataclass(frozen=True)
class Runtime:
    files: dict[str, bytes]
    """By path in the player. Each path changes with its content, so browsers may cache it for ever."""
    plan: dict[str, object]
    """What the worker needs to start: `BootPlan` in web/platform/worker/boot.ts."""


def build(sources: Mapping[str, bytes]) -> Runtime:
    recipe = [Path(__file__), Path(wheels.__file__), wheels.PYODIDE / "package.json"]
    recipe += [_SCRIPTS / "run.mjs", _SCRIPTS / "compile.py"]
    tools = wheels.downloaded("compiler")

    def compile_libraries(folder: Path) -> None:
        print("Byte-compiling Python for the browser (only the first build does this)…", file=sys.stderr)
        wheels.write_trimmed(folder)
        _in_pyodide("compile.py", {"/work": folder, "/tools": tools}, PYTHONOPTIMIZE="2")

    libraries = stage(
        "libraries", [*recipe, tools.name, wheels.downloaded("browser").name], compile_libraries
    )

    def compile_engine(folder: Path) -> None:
        # Not optimised, since the docstrings of models are part of the schemas sent to a storyteller.
        wheels.write_engine_wheels(folder, sources)
        _in_pyodide("compile.py", {"/work": folder, "/tools": tools})
        mounts = {"/work": folder, "/libraries": libraries}
        _in_pyodide("lock.py rehearse.py", mounts, stdlib=libraries / _STDLIB)

    steps = [
        libraries.name,
        wheels.version(),
        digest([TOOLCHAIN / "slimming.py", _SCRIPTS / "lock.py", _SCRIPTS / "rehearse.py"]),
    ]
    engine = stage("engine", [*steps, *sources, *sources.values()], compile_engine)
    [native] = libraries.glob("pydantic_core-*.whl")
    core = stage("core", [libraries.name], lambda folder: wheels.split_extension(native, folder))
    return _lay_out(libraries, engine, core)


def _in_pyodide(scripts: str, mounts: Mapping[str, Path], stdlib: Path | None = None, **env: str) -> None:
    job = {
        "scripts": [_SCRIPTS / script for script in scripts.split()],
        "mounts": mounts,
        "stdlib": stdlib,
        "env": {**env, **_SETTINGS},
    }
    run("node", _SCRIPTS / "run.mjs", json.dumps(job, default=str))


def _lay_out(libraries: Path, engine: Path, core: Path) -> Runtime:
    files: dict[str, bytes] = {}

    def add(*paths: Path) -> str:
        folder = f"python/{digest(paths)}"
        files.update({f"{folder}/{path.name}": path.read_bytes() for path in paths})
        return f"{folder}/{paths[0].name}"

    lock = json.loads((engine / "lock.json").read_text("utf-8"))
    frozen = lock["packages"]
    lock["packages"] = {}
    for wheel in sorted([*libraries.glob("*-any.whl"), *engine.glob("*.whl")]):
        name = re.sub(r"[._]", "-", wheel.name.split("-")[0]).lower()
        entry = next(entry for entry in frozen.values() if entry["file_name"].endswith(f"/{wheel.name}"))
        lock["packages"][name] = {**entry, "name": name, "file_name": add(wheel)}

    later = {"micropip", *_ON_DEMAND.values()}
    at_start = [entry["file_name"] for name, entry in lock["packages"].items() if name not in later]
    at_start += [add(*core.glob("*.whl")), add(engine / "compiled.zlib")]
    extension = add(*core.glob("*.wasm"))
    wasm, stdlib = add(wheels.PYODIDE / "pyodide.asm.wasm"), add(libraries / _STDLIB)
    plan: dict[str, object] = {
        "wasm": wasm,
        "stdlib": stdlib,
        "extension": extension,
        "packages": at_start,
        "bytes": sum(len(files[path]) for path in [wasm, stdlib, extension, *at_start]),
        "onDemand": _ON_DEMAND,
        "lock": lock,
    }
    return Runtime(files, plan)
