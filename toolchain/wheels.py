"""The wheels that go to the browser, before compiling: downloaded, trimmed or zipped from the engine."""

import base64
import hashlib
import sys
import tomllib
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path

from toolchain.slimming import slimmed
from toolchain.stages import ROOT, read_tree, run, stage

PYODIDE = ROOT / "node_modules" / "pyodide"
_PLATFORM = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")

# Nothing that the engine, its libraries or micropip need. `pyodide/rehearse.py` checks that on each build.
_UNUSED_STDLIB = """
    __hello__ __phello__ _compat_pickle _py_abc _pydatetime _pyio _pyrepl _strptime _threading_local
    antigravity asyncio/__main__ asyncio/proactor_events asyncio/tools asyncio/windows_events
    asyncio/windows_utils bdb cProfile calendar cmd code colorsys compileall concurrent/futures/interpreter
    concurrent/futures/process concurrent/futures/thread concurrent/interpreters configparser ctypes doctest
    email/_header_value_parser email/contentmanager email/generator email/headerregistry email/mime
    email/policy filecmp fileinput ftplib getopt getpass graphlib gzip http imaplib json/tool logging/config
    logging/handlers mailbox mimetypes modulefinder multiprocessing netrc optparse pdb pickle pickletools
    plistlib poplib profile pstats pty py_compile pyclbr pydoc pyodide/_nodesock_transport pyodide/console
    queue rlcompleter runpy sched shelve smtplib socketserver sqlite3 statistics symtable sysconfig/__main__
    tabnanny this timeit tomllib trace tracemalloc tty unittest urllib/request urllib/robotparser wave
    webbrowser wsgiref xml/dom xml/etree/ElementInclude xml/sax xmlrpc zipapp
"""
# The interpreter has copies of these built in.
FROZEN_STDLIB = """
    _collections_abc _sitebuiltins abc codecs genericpath importlib/_bootstrap importlib/_bootstrap_external
    importlib/machinery importlib/util io ntpath os posixpath site stat zipimport
"""
_ENCODINGS = ("__init__", "aliases", "ascii", "charmap", "cp437", "idna", "latin_1", "punycode")
_ENCODING_FAMILIES = ("utf_", "unicode_", "raw_unicode_")
_UNUSED_IN_WHEELS = (
    "annotated_types/test_cases.py",
    "markdown/__main__.py",
    "markdown/test_tools.py",
    "micropip/_vendored/packaging/src/packaging/licenses/",
    "micropip/_vendored/packaging/src/packaging/metadata.py",
    "pydantic/color.py",
    "pydantic/deprecated/class_validators.py",
    "pydantic/deprecated/copy_internals.py",
    "pydantic/deprecated/decorator.py",
    "pydantic/experimental/",
    "pydantic/mypy.py",
    "pydantic/networks.py",
    "pydantic/v1/",
)
_MARKDOWN_EXTENSIONS = ("__init__", "sane_lists", "tables")
_EMPTIED = "snowballstemmer/__init__.py"
"""It imports the stemmer of every language, and only the English one is shipped."""


def downloaded(lock_name: str) -> Path:
    """A folder of the wheels that `locks/<lock_name>.txt` pins, checked against its hashes."""
    lock = ROOT / "locks" / f"{lock_name}.txt"

    def download(folder: Path) -> None:
        options = ("--quiet", "--no-deps", "--require-hashes", "--only-binary", ":all:", *_PLATFORM)
        run(sys.executable, "-m", "pip", "download", *options, "--requirement", lock, "--dest", folder)

    return stage(f"{lock_name}-wheels", [lock], download)


def write_trimmed(folder: Path) -> None:
    """Writes the standard library and the third-party wheels without what the browser never uses."""
    _copy_some(PYODIDE / "python_stdlib.zip", folder, _wanted_in_stdlib)
    for wheel in downloaded("browser").iterdir():
        _copy_some(wheel, folder, _wanted_in_wheel)


def _wanted_in_stdlib(name: str) -> bool:
    module = name.removesuffix(".py")
    top, _, rest = module.partition("/")
    if top == "encodings":
        return rest in _ENCODINGS or rest.startswith(_ENCODING_FAMILIES)
    left_out = (_UNUSED_STDLIB + FROZEN_STDLIB).split()
    return not any(f"{module}/".startswith(f"{each}/") for each in left_out)


def _wanted_in_wheel(name: str) -> bool:
    if name.startswith("snowballstemmer/") and name.endswith("_stemmer.py"):
        return name == "snowballstemmer/english_stemmer.py"
    if name.startswith("markdown/extensions/"):
        return Path(name).stem in _MARKDOWN_EXTENSIONS
    return not (name.startswith(_UNUSED_IN_WHEELS) or name.endswith(".pyi") or "/sboms/" in name)


def _copy_some(archive: Path, folder: Path, wanted: Callable[[str], bool]) -> None:
    with zipfile.ZipFile(archive) as source:
        names = filter(wanted, source.namelist())
        _write_zip(folder / archive.name, {name: _shortened(name, source.read(name)) for name in names})


def _shortened(name: str, data: bytes) -> bytes:
    if name.endswith(".dist-info/METADATA"):
        return data.partition(b"\n\n")[0] + b"\n"  # The rest is the project's README.
    return b"" if name == _EMPTIED else data


def split_extension(wheel: Path, folder: Path) -> None:
    """Writes a wheel without its one extension module, and that module beside it as WebAssembly.

    A snapshot needs the module before Python runs, and a browser inflates and compiles it as it arrives.
    """
    with zipfile.ZipFile(wheel) as archive:
        [extension] = (name for name in archive.namelist() if name.endswith(".so"))
        (folder / f"{extension.partition('/')[0]}.wasm").write_bytes(archive.read(extension))
    _copy_some(wheel, folder, lambda name: name != extension)


def engine_sources() -> dict[str, bytes]:
    """The engine's files by their path in a wheel. The host never goes to the browser."""
    host = ("lanternfall/host/", "lanternfall/__main__.py")
    return {name: data for name, data in read_tree(ROOT / "engine").items() if not name.startswith(host)}


def version() -> str:
    return str(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"])


def write_engine_wheels(folder: Path, sources: Mapping[str, bytes]) -> None:
    """Zips the engine as two wheels, so that players never load what only authors need."""
    sources = {name: slimmed(data) if name.endswith(".py") else data for name, data in sources.items()}
    authoring = {name: data for name, data in sources.items() if name.startswith("lanternfall/authoring/")}
    _write_wheel(folder, "lanternfall", {name: sources[name] for name in sources if name not in authoring})
    _write_wheel(folder, "lanternfall_authoring", authoring)


def _write_wheel(folder: Path, name: str, sources: Mapping[str, bytes]) -> None:
    info = f"{name}-{version()}.dist-info"
    files = {
        **sources,
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version()}\n".encode(),
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    rows = [f"{path},sha256={_record_hash(data)},{len(data)}\n" for path, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*rows, f"{info}/RECORD,,\n"]).encode()
    _write_zip(folder / f"{name}-{version()}-py3-none-any.whl", files)


def _record_hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")


def _write_zip(path: Path, files: Mapping[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
