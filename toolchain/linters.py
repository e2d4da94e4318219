"""The linters and type checkers of `python build.py test`. Standard library only."""

import subprocess
from collections.abc import Sequence
from pathlib import Path

from toolchain.stages import ROOT

Command = Sequence[str | Path]


def for_python(tools: Path) -> dict[str, Command]:
    return {
        "ruff check": [tools / "ruff", "check"],
        "ruff format": [tools / "ruff", "format", "--check"],
        "import-linter": [tools / "lint-imports"],
        "mypy": [tools / "mypy"],
    }


def for_the_shell() -> dict[str, Command]:
    """These need the packages and the generated types that building the player leaves."""
    tools = ROOT / "node_modules"
    tsc: Command = ["node", tools / "typescript/bin/tsc", "--project"]
    return {
        "Biome": ["node", tools / "@biomejs/biome/bin/biome", "ci", "--error-on-warnings"],
        "tsc": [*tsc, "."],
        "tsc for the service worker": [*tsc, "web/platform/offline/service"],
    }


def failures(checks: dict[str, Command]) -> list[str]:
    """Runs each, and names those that fail. Each one's output is printed in one piece, as others may run."""
    failed = []
    for name, command in checks.items():
        done = subprocess.run(
            command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False
        )
        print(f"\n== {name}\n{done.stdout.decode(errors='replace')}", end="", flush=True)
        if done.returncode:
            failed.append(name)
    return failed
