"""A world, a journey and a model that all try to steal the key. Everything they aim at is a test's own."""

import contextlib
import json
import re
import socketserver
import threading
import zipfile

import pytest
from markdown import markdown
from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import expect

from archives import read_archive
from editing import box, section, tab
from endpoint import MODEL, Fail
from hostile.inventing import fields_of, schema
from hostile.thief import SHORT, Thief, text_fields
from lanternfall.world.reading.archive import write_archive
from playing import button, choose, export, give_file, press, settle, story, submit

KEY = "sk-lantern-0123456789"

# Notes each payload that runs, and each element, attribute or style that could only have come from one.
TRIPWIRE = """
  window.r = () => tripped("a payload ran");
  window.blobs = [];
  const address = URL.createObjectURL;
  URL.createObjectURL = (blob) => (blobs.push(address(blob)), blobs.at(-1));
  const inspect = (element) => {
    const live = element.matches("body :is(a[href], script, style, iframe, link, object, image)");
    const odd = [...element.attributes].some(({ name, value }) =>
      name.startsWith("on") ||
      (name === "style" && value.includes("url(")) ||
      (name === "src" && element.localName !== "script" && !value.startsWith("data:")));
    const isViewer = document.contentType.startsWith("image/png");
    if ((live || odd) && !isViewer) tripped(element.outerHTML.slice(0, 200));
  };
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      if (type === "attributes") inspect(target);
      for (const node of addedNodes)
        if (node instanceof Element) [node, ...node.querySelectorAll("*")].forEach(inspect);
    }
  }).observe(document, { subtree: true, childList: true, attributes: true });
"""

# Opens every record, tab and fold of an editor's section. Gives how many fields showed a payload.
OPEN_EVERYTHING = """async (payload) => {
  const main = document.querySelector("main");
  const fields = new Set();
  const drawn = () => new Promise((go) => setTimeout(go));
  const each = async (selector, then) => {
    for (let at = 0; at < Math.max(1, main.querySelectorAll(selector).length); at++) {
      main.querySelectorAll(selector)[at]?.click();
      await drawn();
      await then();
    }
  };
  const look = async () => {
    const folds = "details:not([open]) > summary, button[aria-expanded=false]:not([aria-haspopup])";
    for (const fold of main.querySelectorAll(folds)) fold.click();
    await drawn();
    for (const field of main.querySelectorAll("input, textarea"))
      if (field.value.includes(payload)) fields.add(field);
  };
  const inner = "[role=region] [role=tab], section[aria-label] [role=tab]";
  await each(`[role=tab]:not(${inner})`, () => each(".record-open", () => each(inner, look)));
  return fields.size;
}"""


class Listener(socketserver.ThreadingTCPServer):
    """Counts connections, so that even a preconnect is noticed."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), socketserver.BaseRequestHandler)
        self.connections = 0
        self.url = f"http://127.0.0.1:{self.server_address[1]}"

    def verify_request(self, request, client_address):
        self.connections += 1
        return False


@pytest.fixture
def listener():
    with Listener() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def wired(page):
    """Gives the list of what trips the wire, in this page and in any other of its profile."""
    trips = []
    page.context.expose_binding("tripped", lambda _source, what: trips.append(what))
    page.context.add_init_script(TRIPWIRE)
    return trips


def starting(scope, name, role="button"):
    return scope.get_by_role(role, name=re.compile(f"^{re.escape(name)}")).first


def shows_payload(scope):
    expect(scope).to_contain_text(SHORT)


def close_dialog(page):
    shows_payload(page.get_by_role("dialog").last)
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)


def remember_key(page, endpoint):
    endpoint.key = KEY
    button(page, "Settings").click()
    page.get_by_label("API key").fill(KEY)
    page.get_by_label("Remember").check()
    page.keyboard.press("Escape")
    assert KEY in page.evaluate("JSON.stringify(localStorage)")


def begin(page):
    shows_payload(page.get_by_role("main"))
    starting(page, "Play Den").click()
    expect(button(page, "Begin")).to_be_visible()
    shows_payload(page.get_by_role("main"))
    press(page, "Begin")
    shows_payload(story(page))


def read_the_panels(page):
    inventory = SHORT  # The world names that tab.
    opens = {inventory: "Orb", "Sheet": "Nerve", "Codex": "Legend", "Map": "Vault"}
    for name in ("Scene", inventory, "Sheet", "Map", "Journal", "Codex", "Log"):
        starting(page, name, "tab").click()
        panel = page.get_by_role("tabpanel")
        shows_payload(panel)
        if name in opens:
            panel.get_by_role("button", name=opens[name]).first.click()
            shows_payload(page.get_by_role("dialog").or_(panel).last)
            page.keyboard.press("Escape")


def play_with_a_hostile_model(page, endpoint, thief):
    endpoint.defaults["narrate"] = thief.text("Told")
    invented = {"op": "gain", "who": "player", "what": f"Gem{SHORT}", "amount": 1}
    suggested = {"label": f"Sneer {thief.name}", "do": "wait"}
    endpoint.script("record", {"changes": [invented], "minutes": 1, "suggestions": [suggested]})
    endpoint.script("narrate", Fail(400, thief.name))
    submit(page, f"use orb{SHORT}")
    expect(story(page)).to_contain_text(f"It said: “{SHORT}")
    press(page, "Retry")
    expect(story(page)).to_contain_text(f"Told {SHORT}")
    expect(story(page)).to_contain_text(f"Gem{SHORT}")
    starting(page, "Scheme").click()
    button(page, "Roll").click()
    settle(page)
    choose(page, "Journey menu", "Inspector")
    button(page, "Show the requests").click()
    starting(page.get_by_role("dialog"), "Narrating").click()
    close_dialog(page)
    read_the_panels(page)
    starting(page, "Flee").click()
    expect(page.get_by_role("heading", name=f"Away{SHORT}")).to_be_visible()
    settle(page)


def export_both(page):
    name, transcript = export(page, "Export story as Markdown")
    assert not set(name) & set('<>"/\\')
    # As a viewer that lets HTML through would draw it.
    drawn = markdown(transcript.decode())
    assert "onerror" in drawn
    assert set(re.findall(r"<(\w+)", drawn)) <= {"h1", "h2", "p", "em", "strong", "blockquote"}
    return export(page)[1]


def doctored(journey, thief):
    """The journey with a payload after every text that its reader does not hold to a form."""
    files = read_archive(journey)
    head, turns = json.loads(files["journey.json"]), list(map(json.loads, files["turns.jsonl"].splitlines()))
    free = {
        "text",
        "input",
        "actor",
        "chip",
        "log",
        "prose",
        "label",
        "name",
        "picture",
        "skill",
        "page",
        "reply",
    }
    for holder, key in list(fields_of(turns)):
        if key in free and isinstance(holder[key], str):
            holder[key] = {"picture": f"{thief.listener}/j", "text": thief.prose}.get(key, thief.name)
    turns[1] |= {"untold": [thief.prose], "problem": thief.prose}
    turns[1]["resolved"]["notices"] = [thief.prose]
    head |= {
        "name": f"Gift{SHORT}",
        "turn": turns[-2]["id"],
        "notes": [{"id": f"own-{SHORT}", "text": thief.prose}],
    }
    lines = "\n".join(map(json.dumps, turns))
    return write_archive(files | {"journey.json": json.dumps(head).encode(), "turns.jsonl": lines.encode()})


def open_strangers_files(page, thief, journey):
    button(page, "Library").click()
    give_file(
        page,
        "Open a world",
        f"{SHORT}.world",
        write_archive({"world.json": json.dumps({SHORT: 1}).encode()}),
    )
    close_dialog(page)
    escaping = write_archive({f"xx/{SHORT}": b"", **thief.files}).replace(b"xx/", b"../")
    give_file(page, "Open a world", "a.world", escaping)
    expect(page.get_by_role("dialog")).to_contain_text("outside its folder")
    close_dialog(page)
    card = {"name": thief.name, "first_mes": thief.prose, "creator": thief.name, SHORT: 1}
    card["assets"] = [{"type": "icon", "name": "main", "uri": f"{thief.listener}/p.png"}]
    give_file(page, "Open a world", "a.json", json.dumps(card).encode())
    close_dialog(page)
    give_file(page, "Import a journey", "a.journey", doctored(journey, thief))
    gift = page.get_by_role("listitem").filter(has=page.get_by_role("heading", name=f"Gift{SHORT}"))
    gift.get_by_role("button").first.click()
    settle(page)
    shows_payload(story(page))
    tab(page, "Log")
    shows_payload(page.get_by_role("tabpanel"))
    for name in ("Branches", "Memories"):
        choose(page, "Journey menu", name)
        close_dialog(page)


def edit_and_publish(page):
    button(page, "Library").click()
    starting(page, "Edit a copy of Den").click()
    page.get_by_role("radio", name="Advanced").check()
    sections = page.get_by_role("navigation", name="Sections").get_by_role("button")
    fields = 0
    for at in range(sections.count() - 1):
        sections.nth(at).click()
        fields += page.evaluate(OPEN_EVERYTHING, SHORT)
    assert fields > 100
    section(page, "Codex")
    tab(page, "Entries")
    button(page, "Preview").click()
    shows_payload(page.get_by_role("region", name="Preview"))
    section(page, "Test Bench")
    tab(page, "Solver")
    button(page, "Solve").click()
    shows_payload(page.get_by_role("list", name="Walkthrough"))
    tab(page, "Narrator")
    button(page, "Playtest from here").click()
    settle(page)
    tab(page, "State")
    shows_payload(page.get_by_role("tabpanel"))
    button(page, "Back to the editor").click()
    button(page, "Publish").click()
    box(page, "Include the editor").uncheck()
    with page.expect_download() as download:
        button(page, "Download site").click()
    with zipfile.ZipFile(download.value.path()) as site:
        return {name: site.read(name) for name in site.namelist()}


def open_as_pages(context, addresses):
    other = context.new_page()
    for address in addresses:
        # What a browser cannot show, it downloads, and that ends the navigation.
        with contextlib.suppress(PlaywrightError):
            other.goto(address)
        assert other.evaluate("document.contentType") not in ("image/svg+xml", "application/xml", "text/xml")
        assert other.url != address or other.evaluate("document.contentType") != "text/html"
    other.close()


def test_the_thief_has_a_payload_in_every_text_field_of_the_format():
    models = {**schema()["$defs"], "World": schema()}
    wanted = {(name, field) for name, model in models.items() for field in text_fields(model)}
    assert len(wanted) > 100
    assert Thief("http://127.0.0.1:1").filled == wanted


def test_the_payloads_would_be_noticed_if_they_were_let_loose(browser, listener):
    with browser.new_context() as context:
        page = context.new_page()
        trips = wired(page)
        page.goto("about:blank")
        page.evaluate("html => { document.body.innerHTML = html; }", Thief(listener.url).prose)
        for _ in range(600):
            if "a payload ran" in trips and listener.connections:
                return
            page.wait_for_timeout(100)
    pytest.fail(f"{trips=}, {listener.connections=}")


@pytest.mark.parametrize("policy", ["without the CSP", pytest.param("with it", marks=pytest.mark.soak_only)])
def test_no_surface_runs_a_payload_or_makes_its_request(
    policy, serve, player, new_page, endpoint, listener, guard, size
):
    thief = Thief(listener.url)
    page = new_page(bypass_csp=policy != "with it")
    trips = wired(page)
    host = serve(thief.files, endpoint=endpoint.url, model=MODEL)
    page.goto(host.url)
    remember_key(page, endpoint)
    assert page.title().startswith(f"Den{SHORT}")
    begin(page)
    play_with_a_hostile_model(page, endpoint, thief)
    open_strangers_files(page, thief, export_both(page))
    site = edit_and_publish(page)
    blobs = page.evaluate("blobs")
    assert len(blobs) == 3
    open_as_pages(page.context, blobs[-1:])

    # On the same origin, where the key is.
    address = host.publish(site, "published/")
    assert json.loads(site["manifest.webmanifest"])["name"] == thief.world["title"]
    assert not [name for name, data in site.items() if KEY.encode() in data or ".." in name or "<" in name]
    own = [name for name in site if size(site[name] != player.get(name), True) and name != "index.html"]
    open_as_pages(page.context, [address + name for name in own])
    page.goto(address)
    shows_payload(page.get_by_role("main"))
    expect(page.locator("meta[name=description]")).to_have_attribute("content", thief.world["summary"])

    assert (trips, listener.connections) == ([], 0)
    assert {request.path for request in endpoint.received} <= {"/v1/chat/completions", "/v1/models"}
    assert all(KEY not in json.dumps(request.body) for request in endpoint.received)
