"""Backdrops, weather and sound, judged by what reaches the canvas and the speakers."""

import pytest
from playwright.sync_api import expect

from fleeting import wait_for_stored_settings
from keep import KEEP, enter
from playing import SALTMARSH, begin, button, reload, say

pytestmark = pytest.mark.places

# Puts an ear on whatever is connected to the speakers. `level` is the strongest pitch in a band, in decibels.
EAR = """
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (target) {
    if (target === this.context.destination) connect.call(this, window.ear = new AnalyserNode(this.context));
    return connect.call(this, target);
  };
  window.level = (low, high) => {
    if (window.ear?.context.state !== "running") return -Infinity;
    const bins = new Float32Array(ear.frequencyBinCount);
    ear.getFloatFrequencyData(bins);
    const bin = (pitch) => Math.round((pitch / ear.context.sampleRate) * ear.fftSize);
    return Math.max(...bins.slice(bin(low), bin(high)));
  };
"""
MOVES = """async (canvas) => {
  const frames = async (count) => { while (count--) await new Promise(requestAnimationFrame); };
  await frames(3);
  const before = canvas.toDataURL();
  await frames(10);
  return canvas.toDataURL() !== before;
}"""


def until(page, condition):
    page.wait_for_function(f"() => {condition}", polling=50)


def hide_tab(page, hidden):
    page.evaluate(
        """(value) => {
          Object.defineProperty(document, "hidden", { value, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def test_rain_is_seen_outdoors_muffled_indoors_and_paused_when_it_should_be(serve, new_page):
    page = new_page(reduced_motion="no-preference")
    page.add_init_script(EAR)
    enter(page, serve(KEEP).url)
    rain = page.locator("canvas")
    assert rain.evaluate(MOVES)
    until(page, "level(4000, 6000) > -85")

    hide_tab(page, True)
    until(page, "ear.context.state === 'suspended'")
    assert not rain.evaluate(MOVES)
    hide_tab(page, False)
    until(page, "level(4000, 6000) > -85")
    assert rain.evaluate(MOVES)
    page.emulate_media(reduced_motion="reduce")
    expect(page.locator("html")).to_have_attribute("data-motion", "reduced")
    assert not rain.evaluate(MOVES)

    backdrop = page.locator(".backdrop img").last
    by_day = backdrop.get_attribute("src")
    say(page, "wait 4 hours")
    expect(page.get_by_role("tabpanel").get_by_role("img", name="The yard after dark")).to_be_visible()
    expect(backdrop).not_to_have_attribute("src", by_day)

    say(page, "go west")
    expect(rain).to_have_count(0)
    expect(page.locator(".backdrop svg[data-kind=room][data-light=night] path").first).to_be_visible()
    # The smithy's own recording is a tone of 1,000 Hz.
    until(page, "level(4000, 6000) < -100 && level(100, 400) > -80 && level(950, 1050) > -50")

    button(page, "Mute").click()
    until(page, "ear.context.state === 'suspended'")
    wait_for_stored_settings(page)
    reload(page)
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")
    button(page, "Settings").click()
    page.get_by_role("tab", name="Sound").click()
    assert page.evaluate("window.ear") is None
    page.get_by_role("slider", name="Volume").fill("100")
    until(page, "level(950, 1050) > -35")
    button(page, "Done").click()
    button(page, "Library").click()
    until(page, "ear.context.state === 'closed'")


def test_weather_sound_and_scenery_are_not_fetched_for_a_world_without_them(serve, page):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    begin(page, serve(SALTMARSH).url)
    say(page, "go east")
    expect(button(page, "Mute")).to_have_count(0)
    scripts = [page.request.get(url).text() for url in fetched if url.endswith(".js")]
    assert scripts
    assert not any("BiquadFilterNode" in script or "data-ink" in script for script in scripts)
