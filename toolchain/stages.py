"""Build stages, cached under the hash of their inputs.

A stage is made in a private folder and renamed into place, so any number of builds can run at once and
an interrupted one leaves nothing that a later one would trust.
"""

import hashlib
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLCHAIN = ROOT / "toolchain"
CACHE = ROOT / ".build" / "cache"

_VERSIONS_KEPT = 4
_MAY_BE_IN_USE_SECONDS = 3600


class BuildError(Exception):
    """A build step failed. The message is fit to print."""


def digest(parts: Iterable[bytes | str | Path]) -> str:
    """A short hash of texts, bytes and the contents of files."""
    total = hashlib.sha256()
    for part in parts:
        data = part.read_bytes() if isinstance(part, Path) else part
        total.update(hashlib.sha256(data.encode() if isinstance(data, str) else data).digest())
    return total.hexdigest()[:12]


def stage(name: str, inputs: Iterable[bytes | str | Path], make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills, made only if these inputs have not been seen before."""
    versions = CACHE / name
    folder = versions / digest(inputs)
    if folder.is_dir():
        folder.touch()
        return folder
    versions.mkdir(parents=True, exist_ok=True)
    with one_at_a_time(name), tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        if folder.is_dir():
            return folder
        made = Path(scratch, name)
        made.mkdir()
        make(made)
        try:
            made.rename(folder)
        except OSError:
            if not folder.is_dir():  # Otherwise another build finished the same stage first.
                raise
    _prune(versions)
    return folder


@contextmanager
def one_at_a_time(name: str) -> Iterator[None]:
    """Spares builds that start together from each doing the same work."""
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / f"{name}.lock").open("w") as lock:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def _prune(versions: Path) -> None:
    for old in sorted(versions.iterdir(), key=lambda path: path.stat().st_mtime)[:-_VERSIONS_KEPT]:
        if time.time() - old.stat().st_mtime > _MAY_BE_IN_USE_SECONDS:
            shutil.rmtree(old, ignore_errors=True)


def run(program: str, *arguments: str | Path, env: Mapping[str, str] | None = None) -> str:
    """Runs a tool in the checkout and returns what it printed. Its errors are shown only if it fails."""
    found = shutil.which(program)
    if found is None:
        raise BuildError(f"{program} was not found. Building needs Python 3.11+ and Node.js 20+.")
    done = subprocess.run(
        [found, *arguments], cwd=ROOT, env=env, capture_output=True, encoding="utf-8", check=False
    )
    if done.returncode:
        command = " ".join(str(part) for part in [Path(program).name, *arguments[:3]])
        raise BuildError(f"{done.stdout}{done.stderr}\n`{command}` failed.".lstrip())
    return done.stdout


def read_tree(folder: Path) -> dict[str, bytes]:
    """Every file under a folder by its relative path, in order, without caches and hidden files."""
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return {
        name: files[name].read_bytes()
        for name in sorted(files)
        if not any(part.startswith(".") or part == "__pycache__" for part in name.split("/"))
    }


def write_tree(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
