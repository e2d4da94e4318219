"""Finds the browsers for the tests and benchmarks, or installs them."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from toolchain.installing import from_apt, install
from toolchain.stages import BuildError

_CHROMIUM_SETTING = "LANTERNFALL_CHROMIUM"
_CHROMIUM_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)
_SHELL = "chromium-headless-shell"
_FIREFOX_SETTING = "LANTERNFALL_FIREFOX"
_FIREFOX_NAMES = (
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:/Program Files/Mozilla Firefox/firefox.exe",
)

# Chromium draws the pop-ups of its address bar as web pages, at a second of processor time for each window.
_COSTLY_FEATURES = "WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup"
# Only the last `--disable-features` counts, so ours must repeat what Playwright turns off.
_OFF_IN_PLAYWRIGHT = """
    AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
    DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter
    NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch
    SuppressFullscreenFromUnfocusedView TcpPortRandomizationWin ThirdPartyStoragePartitioning
"""
_FEATURES_OFF = ",".join([*_COSTLY_FEATURES.split(), *_OFF_IN_PLAYWRIGHT.split()])

FLAGS = ["--disable-gpu", "--disable-quic", f"--disable-features={_FEATURES_OFF}"]
# Optimising WebAssembly costs a third of the work of a short visit, and a test is over before it pays.
TEST_FLAGS = [*FLAGS, "--js-flags=--liftoff-only"]


def find() -> str | None:
    return _program(_CHROMIUM_SETTING, _CHROMIUM_NAMES) or _playwrights_own()


@cache
def ensure() -> str:
    """Give the path of a Chromium. As root on Debian it installs the system's, and otherwise Playwright's."""
    playwrights = [[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]
    choices = (from_apt("chromium", _SHELL), from_apt("chromium"), playwrights)
    installers = [commands for commands in choices if commands]
    while not (found := find()):
        if not installers:
            raise BuildError(
                f"No browser could be installed. Install Chromium, or set {_CHROMIUM_SETTING} to one."
            )
        install("Chromium", installers.pop(0))
    return found


@cache
def lightest() -> str:
    """Give Chromium's headless shell if there is one: the same engine, with no window around a page."""
    whole = ensure()
    return whole if os.environ.get(_CHROMIUM_SETTING) else shutil.which(_SHELL) or whole


@cache
def ensure_firefox() -> str | None:
    """Give the path of a Firefox, if there is one or, as root on Debian, one can be installed."""
    if not _program(_FIREFOX_SETTING, _FIREFOX_NAMES) and (commands := from_apt("firefox-esr")):
        install("Firefox", commands)
    return _program(_FIREFOX_SETTING, _FIREFOX_NAMES)


def _program(setting: str, names: tuple[str, ...]) -> str | None:
    chosen = os.environ.get(setting)
    if chosen and not shutil.which(chosen):
        raise BuildError(f"{setting} is {chosen}, which is not a program.")
    return next(filter(None, map(shutil.which, [chosen] if chosen else names)), None)


def _playwrights_own() -> str | None:
    # In a process of its own, because the caller may already be running Playwright.
    ask = "import playwright.sync_api as a\nwith a.sync_playwright() as p: print(p.chromium.executable_path)"
    path = subprocess.run([sys.executable, "-c", ask], capture_output=True, text=True, check=False).stdout
    return path.strip() if Path(path.strip()).is_file() else None
