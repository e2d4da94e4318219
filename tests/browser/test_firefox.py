"""A smoke test in stock Firefox, which Playwright cannot drive. Mozilla's Marionette can."""

import socket

import pytest

from endpoint import MODEL, Hold
from playing import SALTMARSH
from snapshots import STORED
from toolchain.browser import ensure_firefox

pytestmark = [pytest.mark.first_visit, pytest.mark.filterwarnings("ignore:'telnetlib' is deprecated")]

PATIENCE_SECONDS = 90
ENTER = "\ue007"
STORY = "//*[@role='log'][@aria-label='Story']"


class Firefox:
    def __init__(self, driver):
        self.driver = driver

    def find(self, path):
        """Waits for an element."""
        return self.driver.find_element("xpath", path)

    def press(self, name):
        self.find(f"//button[@aria-label='{name}' or normalize-space()='{name}']").click()

    def say(self, line):
        self.find("//textarea[@aria-label='What do you do?']").send_keys(line + ENTER)

    def read(self, words, *, busy=False):
        self.find(f"{STORY}[@aria-busy='{str(busy).lower()}'][contains(., '{words}')]")

    def reload(self):
        """Marionette's own refresh is a forced one, which goes past the service worker."""
        address = self.driver.get_url()
        self.driver.navigate("about:blank")
        self.driver.navigate(address)

    def wait_for_mark(self, name):
        """Gives its detail."""
        return self.driver.execute_async_script(
            """const [name, done] = arguments;
            new PerformanceObserver((marks) => marks.getEntriesByName(name).map((mark) => done(mark.detail)))
              .observe({ type: "mark", buffered: true });""",
            [name],
            sandbox=None,
        )

    def wait_for_snapshot(self):
        self.driver.execute_async_script(
            f"""const [done] = arguments, stored = {STORED};
            const look = async () => ((await stored()).length ? done() : setTimeout(look, 200));
            look();""",
            sandbox=None,
        )


@pytest.fixture
def firefox(tmp_path):
    from marionette_driver.marionette import Marionette

    program = ensure_firefox()
    if not program:
        pytest.skip("There is no Firefox, and none could be installed. Set LANTERNFALL_FIREFOX to one.")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    driver = Marionette(
        bin=program,
        port=port,
        headless=True,
        workspace=str(tmp_path),
        gecko_log=str(tmp_path / "firefox.log"),
        prefs={"ui.prefersReducedMotion": 1, "javascript.options.wasm_optimizingjit": False},
    )
    try:
        driver.start_session()
        driver.timeout.implicit = driver.timeout.script = PATIENCE_SECONDS
        driver.set_window_rect(width=1280, height=900)
        yield Firefox(driver)
    finally:
        driver.cleanup()


def test_firefox_plays_streams_resumes_and_edits_with_the_site_gone(firefox, serve, endpoint):
    host = serve(SALTMARSH, endpoint=endpoint.url, model=MODEL)
    firefox.driver.navigate(host.url)
    firefox.press("Play Saltmarsh")
    firefox.press("Begin")
    firefox.read("The ferry leaves you in the fog.")

    flowing = Hold("You lift the lamp ", "and the fog steps back.")
    endpoint.script("narrate", flowing)
    firefox.say("take lamp")
    firefox.read("You lift the lamp", busy=True)
    flowing.release()
    firefox.read("You lift the lamp and the fog steps back.")

    firefox.press("Settings")
    firefox.find("//option[@value='builtin']").click()
    firefox.press("Done")
    firefox.say("go east")
    firefox.read("It smells of tar.")

    firefox.wait_for_mark("offline-ready")
    firefox.wait_for_snapshot()
    host.stop()
    firefox.reload()
    assert firefox.wait_for_mark("engine-ready") == {"restored": True}
    firefox.read("You lift the lamp and the fog steps back.")
    firefox.say("take key, then go west, then go north")
    firefox.read("The beacon is cold.")
    firefox.say("light the beacon")
    firefox.read("One by one the boats come in.")

    firefox.press("Library")
    firefox.press("New world")
    firefox.press("Publish")
    firefox.find("//button[normalize-space()='Download site'][not(@disabled)]")
