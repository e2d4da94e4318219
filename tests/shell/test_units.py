"""Runs the shell's unit tests, which need no browser: esbuild bundles each file for Node's test runner."""

import subprocess
from pathlib import Path

import pytest

from toolchain import environment
from toolchain.stages import ROOT

BUNDLE = """
  const [entry, outfile] = process.argv.slice(1);
  require("esbuild").buildSync({
    entryPoints: [entry], outfile, bundle: true, platform: "node", sourcemap: "inline",
  });
"""


@pytest.mark.parametrize("file", sorted(Path(__file__).parent.glob("*.test.ts")), ids=lambda file: file.name)
def test_the_units_of_the_shell(file, tmp_path):
    environment.node_packages()
    bundle = tmp_path / "test.cjs"
    subprocess.run(["node", "--eval", BUNDLE, file, bundle], cwd=ROOT, check=True)
    subprocess.run(["node", "--enable-source-maps", "--test", "--test-reporter=spec", bundle], check=True)
