"""Installs the programs that tests need and that no lock file can hold."""

import os
import shutil
import subprocess


def from_apt(*packages: str) -> list[list[str]]:
    """The commands that install them, or none unless this is root on a system with apt."""
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return []
    apt = ["apt-get", "--quiet", "--yes", "--option", "DPkg::Lock::Timeout=300"]
    return [[*apt, "update"], [*apt, "install", "--no-install-recommends", *packages]]


def install(name: str, commands: list[list[str]]) -> None:
    print(f"Installing {name}…", flush=True)
    for command in commands:
        subprocess.run(command, check=False, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})
