"""What every test can use, and which tests `python build.py soak` runs."""

import compileall
import gc
from collections import Counter

import pytest

from brokers import Embedded, Mosquitto
from endpoint import Endpoint
from lanternfall.host import bundled
from toolchain.mosquitto import ensure as ensure_mosquitto


@pytest.fixture(scope="session")
def player():
    """The built player's files. The build is cached, so this costs little after the first time."""
    return bundled.player_files()


@pytest.fixture
def endpoint():
    """A scripted model server on loopback."""
    with Endpoint() as running:
        yield running


@pytest.fixture
def broker():
    """The broker of `lanternfall serve`, in a process of its own."""
    with Embedded() as running:
        yield running


@pytest.fixture
def mosquitto(tmp_path):
    if not (program := ensure_mosquitto()):
        pytest.skip("Mosquitto is not installed")
    with Mosquitto(program, tmp_path) as running:
        yield running


@pytest.fixture(scope="session")
def size(pytestconfig):
    """`size(20, 5000)` is 20 in CI and 5000 in the soak, which runs every test that uses this."""
    return lambda short, long: long if pytestconfig.getoption("soak") else short


@pytest.fixture
def tally(record_property):
    """A counter of the work done, by name. The soak ends by printing every test's, added up."""
    counts = Counter()
    yield counts
    record_property("tally", dict(counts))


def pytest_addoption(parser):
    parser.addoption("--soak", action="store_true", help="run only the fault and fuzz tests, at full length")


def pytest_configure(config):
    # Where Python is told to write no bytecode, each command that a test runs would compile the whole engine.
    if not hasattr(config, "workerinput"):
        compileall.compile_dir(config.rootpath / "engine", quiet=2)
    gc.set_threshold(50_000)  # The default has a tenth of the time go on looking for cycles.


def pytest_collection_finish():
    gc.freeze()


def pytest_collection_modifyitems(config, items):
    def wanted(test):
        if test.get_closest_marker("soak_only"):
            return config.getoption("soak")
        return "size" in test.fixturenames or not config.getoption("soak")

    config.hook.pytest_deselected(items=[test for test in items if not wanted(test)])
    items[:] = filter(wanted, items)


def pytest_terminal_summary(terminalreporter, config):
    totals = Counter()
    for report in terminalreporter.getreports(""):
        if report.when == "teardown":
            totals.update(dict(report.user_properties).get("tally", {}))
    if totals and config.getoption("soak"):
        terminalreporter.section("work done")
        for name, count in sorted(totals.items()):
            terminalreporter.line(f"{count:>9,}  {name}")
