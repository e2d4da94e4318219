"""Every limit holds in the built player's worker, under a cap on WebAssembly's memory."""

import pytest

from hostile.capped import MEMORY_BYTES, WASM_CAP, CappedWorker
from hostile.overloads import CASES, HUT, put_to
from hosting import Host, site_files
from toolchain import browser as chromium


@pytest.fixture(scope="module")
def capped_page(playwright, player):
    host = Host()
    host.publish(site_files(player, HUT))
    flags = [*chromium.FLAGS, f"--js-flags={WASM_CAP}"]
    with playwright.chromium.launch(executable_path=chromium.lightest(), args=flags) as browser:
        page = browser.new_page(service_workers="block")
        page.goto(f"{host.url}notices.txt")  # Any page of the origin that starts no engine of its own.
        yield page, host
    host.stop()


@pytest.fixture(scope="module")
def engine(capped_page, player):
    return CappedWorker(*capped_page, next(name for name in player if name.startswith("app/worker-")))


def test_the_cap_on_memory_is_in_force(capped_page):
    grow = """bytes => {
      try { return new WebAssembly.Memory({ initial: 1 }).grow(bytes / 65536); } catch { return 0; }
    }"""
    assert [capped_page[0].evaluate(grow, size) for size in (MEMORY_BYTES // 2, MEMORY_BYTES)] == [1, 0]


@pytest.mark.parametrize("check", CASES)
def test_an_overload_is_answered_within_the_caps_and_the_worker_plays_on(engine, check, size, tally):
    put_to(engine, check)
    tally["overloads in Pyodide"] += 1
