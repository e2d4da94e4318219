"""Finds a Chromium for the tests and benchmarks, or installs one."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from toolchain.stages import BuildError

_SETTING = "LANTERNFALL_CHROMIUM"
_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)

FLAGS = ["--disable-gpu", "--disable-quic"]


def find() -> str | None:
    chosen = os.environ.get(_SETTING)
    if chosen and not shutil.which(chosen):
        raise BuildError(f"{_SETTING} is {chosen}, which is not a program.")
    found = next(filter(None, map(shutil.which, [chosen] if chosen else _NAMES)), None)
    return found or _playwrights_own()


def _playwrights_own() -> str | None:
    # In a process of its own, because the caller may already be running Playwright.
    ask = "import playwright.sync_api as a\nwith a.sync_playwright() as p: print(p.chromium.executable_path)"
    path = subprocess.run([sys.executable, "-c", ask], capture_output=True, text=True, check=False).stdout
    return path.strip() if Path(path.strip()).is_file() else None


@cache
def ensure() -> str:
    """The path of a Chromium. As root on Debian it installs the system's, and otherwise Playwright's."""
    installers = [[[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]]
    if shutil.which("apt-get") and os.geteuid() == 0:
        apt = ["apt-get", "--quiet", "--yes"]
        installers.insert(0, [[*apt, "update"], [*apt, "install", "--no-install-recommends", "chromium"]])
    while not (found := find()):
        if not installers:
            raise BuildError(f"No browser could be installed. Install Chromium, or set {_SETTING} to one.")
        print("Installing Chromium…", flush=True)
        for command in installers.pop(0):
            subprocess.run(command, check=False, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})
    return found
