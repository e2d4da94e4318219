import contextlib
import re
import subprocess
import sys

import pytest


class Command:
    """`lanternfall`, run as a person would run it, in a folder outside the checkout."""

    def __init__(self, folder, program=(sys.executable, "-m", "lanternfall"), env=None):
        self.program = program
        self.options = {"cwd": folder, "env": env, "encoding": "utf-8"}

    def __call__(self, *words):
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
