"""Every limit holds on CPython under a cap on memory and time. tests/browser has the same in Pyodide."""

import sys

import pytest

from hostile.capped import CappedProcess
from hostile.overloads import CASES, put_to

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces a cap on memory.")


@pytest.fixture(scope="module")
def engine():
    process = CappedProcess()
    yield process
    process.close()


@pytest.mark.parametrize("check", CASES)
def test_an_overload_is_answered_within_the_caps_and_the_engine_plays_on(engine, check, size, tally):
    put_to(engine, check)
    tally["overloads on CPython"] += 1
