"""Sets up, builds, serves, tests and measures Lanternfall. Needs only Python 3.11+ and Node.js 20+."""

import argparse
import contextlib
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from toolchain import environment, linters
from toolchain.stages import ROOT, BuildError

# One process more than there are cores, since a browser test spends part of its time waiting.
IN_PARALLEL = ["--numprocesses", str(min(4, (os.cpu_count() or 1) + 1))]
QUICK = ["tests/engine", "tests/shell"]


def serve(python: Path, extra: list[str]) -> bool:
    """build the site, serve it on loopback and print its URL (the default)"""
    return _run(python, "-m", "lanternfall", "serve", *extra)


def site(python: Path, extra: list[str]) -> bool:
    """build the site into dist/"""
    return _run(python, "-m", "lanternfall", "build", "--out", "dist", *extra)


def test(python: Path, extra: list[str]) -> bool:
    """lint, type-check and run every test, or with --quick only the unit tests"""
    quick = "--quick" in extra
    extra = [*(word for word in extra if word != "--quick"), *(QUICK if quick else ())]
    with ThreadPoolExecutor() as pool:
        linting = pool.submit(linters.failures, linters.for_python(python.parent))
        if not (_run(python, "-m", "toolchain", "types") if quick else _prepare_tests(python)):
            return False
        failed = [*linters.failures(linters.for_the_shell()), *linting.result()]
    print("\n== pytest", flush=True)
    # Otherwise the browser tests, which come first and take longest, would all be dealt to one process.
    if not _run(python.parent / "pytest", *IN_PARALLEL, "--dist", "worksteal", *extra):
        failed.append("pytest")
    print(f"\nFailed: {', '.join(failed)}." if failed else "\nEverything passed.")
    return not failed


def bench(python: Path, extra: list[str]) -> bool:
    """measure download size, start-up time and the cost of a turn"""
    return _run(python, "-m", "toolchain", "browser") and _run(python, "-m", "tests.bench", *extra)


def soak(python: Path, extra: list[str]) -> bool:
    """run the fault and fuzz tests at full length; further arguments go to pytest"""
    # The tests are few and long, so each process takes one at a time.
    options = ["--soak", *IN_PARALLEL, "--maxschedchunk", "1"]
    return _prepare_tests(python) and _run(python.parent / "pytest", *options, *extra)


def _prepare_tests(python: Path) -> bool:
    with ThreadPoolExecutor() as pool:
        return all(pool.map(lambda step: _run(python, "-m", "toolchain", step), ["browser", "player"]))


def _run(*command: str | Path) -> bool:
    return subprocess.run(command, cwd=ROOT, check=False).returncode == 0


def main() -> None:
    jobs = {job.__name__: job for job in (serve, site, test, bench, soak)}
    parser = argparse.ArgumentParser(
        description=__doc__,
        usage="python build.py [JOB] [ARGUMENT ...]",
        epilog="jobs:\n" + "\n".join(f"  {name:7}{job.__doc__}" for name, job in jobs.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    _, words = parser.parse_known_args()
    name = words.pop(0) if words and not words[0].startswith("-") else "serve"
    if name not in jobs:
        parser.error(f"there is no job called {name!r}: choose from {', '.join(jobs)}")
    try:
        with contextlib.suppress(KeyboardInterrupt):
            sys.exit(0 if jobs[name](environment.python_packages(), words) else 1)
    except BuildError as error:
        sys.exit(str(error))
    sys.exit(0 if name == "serve" else 130)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Lanternfall needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    main()
