"""Runs `lanternfall` to its end in a process of its own.

The process is forked from one that has imported the engine, which is most of a command's time.
"""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from lanternfall.host.cli import main

_processes = multiprocessing.get_context("spawn" if os.name == "nt" else "forkserver")
if os.name != "nt":
    _processes.set_forkserver_preload(["lanternfall.host.cli", "lanternfall.host.terminal_game"])


def run(*words, typed="", folder="."):
    """Gives a `CompletedProcess`. Its output is text, unless what is typed is bytes."""
    with tempfile.TemporaryDirectory() as scratch:
        streams = [Path(scratch, name) for name in ("in", "out", "err")]
        streams[0].write_bytes(typed if isinstance(typed, bytes) else typed.encode())
        arguments = [*map(str, words)], Path(folder).resolve(), dict(os.environ), streams
        process = _processes.Process(target=_command, args=arguments)
        process.start()
        process.join()
        output = [
            one.read_bytes() if isinstance(typed, bytes) else one.read_text("utf-8") for one in streams[1:]
        ]
    return subprocess.CompletedProcess(words, process.exitcode, *output)


def _command(words, folder, environment, streams):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv[1:] = words
    sys.stdin, sys.stdout, sys.stderr = map(open, streams, "rww")
    main()
