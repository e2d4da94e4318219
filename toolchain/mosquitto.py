"""Finds or installs Mosquitto, with which tests show that a standard broker carries a game."""

import shutil
from functools import cache

from toolchain.installing import from_apt, install


def _find() -> str | None:
    return shutil.which("mosquitto") or shutil.which("mosquitto", path="/usr/sbin:/usr/local/sbin")


@cache
def ensure() -> str | None:
    """Give its path, if there is one or, as root on Debian, one can be installed."""
    if not _find() and (commands := from_apt("mosquitto")):
        install("Mosquitto", commands)
    return _find()
