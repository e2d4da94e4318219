"""Saving the site, playing with no server, and updates."""

import pytest
from playwright.sync_api import expect

from marks import wait_for_mark
from playing import SALTMARSH, begin, button, give_file, say, story
from toolchain import browser as chromium


def world(title):
    return f"id: marsh\ntitle: {title}\nlocations:\n  - {{name: Quay, description: Gulls wheel overhead.}}\n"


def play_button(page, title):
    return button(page, f"Play {title}")


def look_for_update(page):
    """Gives the state that the new version ends in: `installed` if it is whole, or else `redundant`."""
    return page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.getRegistration();
      let worker;
      registration.addEventListener("updatefound", () => (worker = registration.installing));
      while (!worker || worker.state === "installing") {
        if (!worker) await registration.update();
        await new Promise((wake) => setTimeout(wake, 200));
        // The browser looks for updates by itself too, and may have found this one first.
        worker ??= registration.waiting;
      }
      return worker.state;
    }""")


@pytest.mark.first_visit
def test_a_journey_goes_on_after_the_browser_and_the_server_have_closed(serve, launch_profile):
    host = serve(world("Saltmarsh"), path="games/salt marsh/")
    page = launch_profile()
    page.goto(host.url)
    wait_for_mark(page, "offline-ready")
    installing = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert installing["installabilityErrors"] == []
    begin(page, host.url)
    say(page, "wait a moment")
    page.context.close()
    host.stop()

    page = launch_profile(offline=True)
    page.goto(f"{host.url}index.html?from=bookmark")
    page.get_by_role("button", name="Continue Saltmarsh").click()
    expect(story(page)).to_contain_text("wait a moment")
    say(page, "look around")
    page.reload()
    expect(story(page)).to_contain_text("look around")
    wait_for_mark(page, "offline-ready")

    # Reading YAML takes a wheel that start-up leaves out.
    page.goto(host.url)
    give_file(page, "Open a world", "world.yaml", world("Highmoor").replace("marsh", "moor").encode())
    expect(play_button(page, "Highmoor")).to_be_visible()


def test_an_update_is_offered_only_when_whole_and_leaves_other_sites_alone(serve, build_site, new_page):
    host = serve(world("First Edition"))
    neighbour_url = host.publish(build_site(world("Neighbour"), id="neighbour"), "next-door/")
    page = new_page(service_workers="allow")
    for url in (host.url, neighbour_url):
        page.goto(url)
        wait_for_mark(page, "offline-ready")
    page.goto(host.url)
    wait_for_mark(page, "offline-ready")
    offer = button(page, "Update now")

    second = build_site(world("Second Edition"))
    document = next(name for name in second if name.startswith("worlds/"))
    host.publish({**second, document: b"half uploaded"})
    assert look_for_update(page) == "redundant"
    expect(offer).to_have_count(0)

    for name in second:
        if name.startswith("python/"):  # Unchanged, so they must not be needed again.
            host.remove(name)
    host.publish({document: second[document]})
    assert look_for_update(page) == "installed"
    host.stop()
    expect(play_button(page, "First Edition")).to_be_visible()
    offer.click()
    expect(play_button(page, "Second Edition")).to_be_visible()
    wait_for_mark(page, "offline-ready")

    page.goto(neighbour_url)
    expect(play_button(page, "Neighbour")).to_be_visible()
    wait_for_mark(page, "offline-ready")


@pytest.mark.first_visit
def test_a_plain_http_address_plays_uncached(serve, playwright, guard):
    host = serve(world("Saltmarsh"))
    flags = [*chromium.TEST_FLAGS, "--no-proxy-server", "--host-resolver-rules=MAP kiosk.test 127.0.0.1"]
    url = host.url.replace("127.0.0.1", "kiosk.test")
    guard.allow(url)
    with playwright.chromium.launch(executable_path=chromium.lightest(), args=flags) as browser:
        page = guard.watch(browser.new_context()).new_page()
        begin(page, url)
        assert page.evaluate("isSecureContext") is False
        say(page, "look around")


@pytest.mark.soak_only
def test_later_lasts_and_after_updating_the_story_says_that_an_edition_waits(serve, build_site, new_page):
    host = serve(SALTMARSH)
    page = new_page(service_workers="allow")
    begin(page, host.url)
    wait_for_mark(page, "offline-ready")
    host.publish(build_site(SALTMARSH.replace("of tar", "of paint")))
    assert look_for_update(page) == "installed"
    button(page, "Later").click()
    say(page, "take the lamp")
    expect(button(page, "Update now")).to_have_count(0)

    page.reload()
    button(page, "Update now").click()
    expect(page.get_by_text("A newer edition of this world is waiting")).to_be_visible()
