import contextlib
import re
import subprocess
import sys

import pytest

from command import run

PROGRAM = (sys.executable, "-m", "lanternfall")


class Command:
    """`lanternfall`, run as a person would run it, in a folder outside the checkout."""

    def __init__(
        self,
        folder,
    ):
        self.program = PROGRAM
        self.options = {"cwd": folder, "encoding": "utf-8"}

    def __call__(self, *words):
        if self.program == PROGRAM and self.options.keys() == {"cwd", "encoding"}:
            return run(*words, folder=self.options["cwd"])
        return subprocess.run([*self.program, *words], capture_output=True, check=False, **self.options)

    @contextlib.contextmanager
    def serving(self, *words):
        """Gives the address that `serve` prints."""
        command = [*self.program, "serve", "--port", "0", *words]
        with subprocess.Popen(command, stdout=subprocess.PIPE, **self.options) as server:
            try:
                yield re.search(r"http://\S+", server.stdout.readline())[0]
            finally:
                server.terminate()


@pytest.fixture
def lanternfall(tmp_path):
    return Command(tmp_path)
