"""Fixtures for tests in real Chromium.

    def test_the_library_lists_a_world(serve, page):
        page.goto(serve(WORLD_YAML).url)
        expect(page.get_by_role("button", name="Play Saltmarsh")).to_be_visible()

Any test fails if a page throws, breaks its CSP, or requests an origin that the test did not serve or allow.

Python starts as on a return visit, from a snapshot, unless the test is marked `first_visit`. No page makes a
snapshot of its own unless the mark is `first_visit(makes_snapshot=True)`.
"""

import contextlib
import logging
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from hosting import Host, site_files
from killing import Victim
from snapshots import SHORT_OF_ROOM, ReturnVisits, Snapshot
from toolchain import browser as chromium

# A wait that succeeds costs nothing, and Python starts slowly on a busy machine.
PATIENCE_MS = 60_000
CONTEXT = {"viewport": {"width": 1280, "height": 800}, "reduced_motion": "reduce"}

expect.set_options(timeout=PATIENCE_MS)


class Guard:
    def __init__(self):
        self.faults = []
        self._origins = set()

    def allow(self, url):
        """Let pages request this address's origin, as for a model's endpoint."""
        self._origins.add(urlsplit(url)[:2])

    def watch(self, context):
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: self.faults.append(f"{event.error}\n{event.error.stack}"))
        context.on("request", self._check_request)
        context.on("console", self._check_message)
        return context

    def _check_request(self, request):
        address = urlsplit(request.url)
        if address.scheme not in ("data", "blob") and address[:2] not in self._origins:
            self.faults.append(f"A request went to {request.url}")

    def _check_message(self, message):
        if message.type in ("warning", "error"):
            logging.getLogger("console").warning(message.text)  # pytest shows it if the test fails.
        if message.type == "error" and "Content Security Policy" in message.text:
            self.faults.append(message.text)


@pytest.fixture
def guard():
    watching = Guard()
    yield watching
    assert watching.faults == []


@pytest.fixture
def endpoint(endpoint, guard):
    """The scripted model server, which pages may request."""
    guard.allow(endpoint.url)
    return endpoint


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    launched = playwright.chromium.launch(executable_path=chromium.lightest(), args=chromium.TEST_FLAGS)
    yield launched
    launched.close()


@pytest.fixture(scope="session")
def snapshot(browser, player):
    return Snapshot(browser, player)


@pytest.fixture
def return_visits(request):
    if request.node.get_closest_marker("first_visit"):
        return None
    return ReturnVisits(request.getfixturevalue("snapshot"))


@pytest.fixture
def prepare_profile(request, guard, return_visits):
    """`prepare_profile(context, profile)` gives the context's first page."""
    mark = request.node.get_closest_marker("first_visit")

    def prepare(context, profile):
        if not (mark and mark.kwargs.get("makes_snapshot")):
            context.add_init_script(SHORT_OF_ROOM)
        guard.watch(context)
        # The page comes first, or the tab that stores the snapshot would cost a window of its own.
        page = context.pages[0] if context.pages else context.new_page()
        if return_visits:
            return_visits.add_profile(context, profile)
        return page

    return prepare


@pytest.fixture
def new_page(browser, prepare_profile):
    """Opens a page in a fresh profile. Takes Playwright's context options.

    Service workers are off, since saving the site costs seconds, unless `service_workers="allow"`.
    For a second tab in the same profile, use `page.context.new_page()`.
    """
    with contextlib.ExitStack() as stack:

        def open_page(**options):
            context = browser.new_context(**{**CONTEXT, "service_workers": "block", **options})
            return prepare_profile(stack.enter_context(context), context)

        yield open_page


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def open_on_plain_http(playwright, guard):
    """Opens a site as a phone on the network would see it, under a name that maps to loopback."""
    flags = [*chromium.TEST_FLAGS, "--no-proxy-server", "--host-resolver-rules=MAP kiosk.test 127.0.0.1"]
    with playwright.chromium.launch(executable_path=chromium.lightest(), args=flags) as browser:

        def open_page(url, script=""):
            url = url.replace("127.0.0.1", "kiosk.test", 1)
            guard.allow(url)
            phone = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "reduced_motion": "reduce"}
            page = guard.watch(browser.new_context(**phone)).new_page()
            page.clock.install()
            page.add_init_script(script)
            page.goto(url)
            assert page.evaluate("isSecureContext") is False
            return page

        yield open_page


@pytest.fixture
def launch_profile(playwright, prepare_profile, tmp_path):
    """Starts a whole Chromium on this test's profile on disk, and gives a page. Closing its context quits."""
    with contextlib.ExitStack() as stack:

        def launch(**options):
            context = playwright.chromium.launch_persistent_context(
                tmp_path / "profile",
                executable_path=chromium.ensure(),
                args=chromium.TEST_FLAGS,
                **CONTEXT | options,
            )
            return prepare_profile(stack.enter_context(context), "on disk")

        yield launch


@pytest.fixture
def new_victim(launch_profile, guard, tally):
    """`new_victim(seed)` starts a browser to be killed. See killing.py."""
    with contextlib.ExitStack() as stack:
        yield lambda seed, service_workers="block": stack.enter_context(
            Victim(launch_profile, guard, tally, seed, service_workers=service_workers)
        )


@pytest.fixture
def build_site(player):
    """`build_site(*worlds, **options)` gives a site's files. See `hosting.site_files`."""
    return lambda *worlds, **options: site_files(player, *worlds, **options)


@pytest.fixture
def serve(build_site, guard, return_visits):
    """`serve(*worlds, path="", **options)` builds a site, and gives the `Host` that serves it."""
    with contextlib.ExitStack() as stack:

        def start(*worlds, path="", **options):
            host = Host(return_visits.add_site) if return_visits else Host()
            stack.callback(host.stop)
            guard.allow(host.origin)
            host.publish(build_site(*worlds, **options), path)
            return host

        yield start
