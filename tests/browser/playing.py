"""A small world, and what a person does to play one."""

from playwright.sync_api import expect

from marks import wait_for_mark

SALTMARSH = """
id: saltmarsh
title: Saltmarsh
summary: Light the beacon before the boats come in.
intro: The ferry leaves you in the fog.
items: [{name: Brass Key}, {name: Lamp}]
locations:
  - name: Quay
    description: Gulls wheel overhead.
    items: [Lamp]
    exits: [{to: Boathouse, direction: east}, {to: Tower, direction: north}]
  - name: Boathouse
    description: It smells of tar.
    items: [Brass Key]
  - name: Tower
    description: The beacon is cold.
    gate: {item: Brass Key, locked_text: The tower door is locked.}
    actions: [{name: Light the beacon, text: The wick catches., effects: [{end: Safe Home}]}]
objectives: [{name: Guide the boats in, starts_open: true}]
endings: [{name: Safe Home, text: One by one the boats come in.}]
"""


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def story(page):
    return page.get_by_role("log", name="Story")


def text_box(page):
    return page.get_by_role("textbox", name="What do you do?")


def centre(locator):
    area = locator.bounding_box()
    return area["x"] + area["width"] / 2, area["y"] + area["height"] / 2


def settle(page):
    expect(story(page)).to_have_attribute("aria-busy", "false")


def fix_dice(page, seed):
    """Journeys begun after the next page load have this seed."""
    page.add_init_script(f"""
      const random = crypto.getRandomValues.bind(crypto);
      crypto.getRandomValues = (to) => (to instanceof Uint32Array ? to.fill({seed}) : random(to));
    """)


def begin(page, url, title="Saltmarsh"):
    """From a first visit to the end of the opening passage."""
    page.goto(url)
    button(page, f"Play {title}").click()
    button(page, "Begin").click()
    settle(page)


def submit(page, line):
    text_box(page).fill(line)
    text_box(page).press("Enter")


def say(page, *lines):
    for line in lines:
        submit(page, line)
        expect(story(page)).to_contain_text(line)
        settle(page)


def press(page, name):
    """Presses a button that changes the journey, and waits for the change."""
    button(page, name).click()
    settle(page)


def choose(page, menu, item):
    button(page, menu).click()
    page.get_by_role("menuitem", name=item, exact=True).click()


def reload(page):
    page.reload()
    wait_for_mark(page, "engine-ready")


def give_file(page, opener, name, data):
    with page.expect_file_chooser() as chooser:
        button(page, opener).click()
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def export(page, item="Export journey"):
    """Exports from the story screen. Gives the file's name and bytes."""
    with page.expect_download() as download:
        choose(page, "Journey menu", item)
    return download.value.suggested_filename, download.value.path().read_bytes()


def hold_engine(page):
    """From the next page load on, the engine is not ready until the function that this returns is called."""
    page.add_init_script("""
      window.Worker = class extends Worker {
        set onmessage(hear) {
          const held = new Promise((go) => addEventListener("release-engine", go));
          super.onmessage = hear && ((event) => held.then(() => hear(event)));
        }
      };
    """)
    return lambda: page.evaluate("dispatchEvent(new Event('release-engine'))")
