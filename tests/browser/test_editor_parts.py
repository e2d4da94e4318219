"""The editor's purpose-built parts, by pointer and by keyboard."""

import io
import struct
import wave
import zlib

import pytest
from playwright.sync_api import expect

from editing import box, exported, pick, section, tab
from playing import button, centre

FARM = {
    "title": "Farm",
    "stats": {"Nerve": 1},
    "locations": [
        {
            "name": "Yard",
            "exits": [{"to": "Barn", "direction": "east"}, {"to": "Lane", "direction": "south"}],
        },
        {"name": "Barn", "gate": {"item": "Old Sword"}},
        "Lane",
        "Loft",
    ],
    "slots": ["Head", "Hand"],
    "bodies": [{"name": "Person", "slots": {"Head": 1, "Hand": 2}}],
    "items": [{"name": "Old Sword", "slots": ["Hand"]}, "Penny", "Shilling"],
    "currencies": ["Money"],
    "codex": [{"name": "The Smith"}],
}
DRAWING = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="throw 1">
<circle cx="4.5" cy="4.5" r="4" fill="teal"/></svg>"""
ALPHAS = """image => {
    const context = new OffscreenCanvas(8, 1).getContext("2d");
    context.drawImage(image, 0, 0, 8, 1);
    return [0, 7].map(x => context.getImageData(x, 0, 1, 1).data[3]);
}"""


def half_clear_png(width, height):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    row = b"\0" + b"\0\0\0\0" * (width // 2) + b"\xc0\x40\x20\xff" * (width // 2)
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(row * height)) + chunk(b"IEND", b"")


def silent_wav():
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(8000))
    return file.getvalue()


def choose_file(control, name, kind, data):
    with control.page.expect_file_chooser() as chooser:
        control.click()
    chooser.value.set_files({"name": name, "mimeType": kind, "buffer": data})


def drag(locator, *, by=(0, 0), onto=None):
    locator.hover()
    x, y = centre(onto or locator)
    mouse = locator.page.mouse
    mouse.down()
    mouse.move(x + by[0], y + by[1], steps=4)
    mouse.up()


@pytest.fixture
def editor(serve, page):
    page.goto(serve(FARM).url)
    button(page, "Edit a copy of Farm").click()
    return page


def test_an_item_is_given_a_price_bonuses_a_picture_an_icon_a_page_and_a_script(editor):
    page = editor
    section(page, "Currencies")
    page.get_by_role("radio", name="Coin Items").click()
    pick(page, "Item", "Penny")
    button(page, "Add coin").click()
    expect(box(page, "Worth").last).to_have_value("10")
    pick(page, "Item", "Shilling")
    button(page, "Move Shilling up").click()
    expect(box(page, "Worth").first).to_have_value("10")

    section(page, "Items")
    button(page, "Icon: Auto: Broadsword").click()
    box(page, "Search icons").fill("axe")
    button(page, "Battle axe").click()
    pictures = page.get_by_role("group", name="Pictures")
    choose_file(button(pictures, "Choose a picture"), "notes.png", "image/png", b"only words")
    expect(pictures).to_contain_text("“notes.png” cannot be read as a picture.")
    choose_file(button(pictures, "Choose a picture"), "blade.png", "image/png", half_clear_png(3072, 2048))
    expect(pictures.get_by_role("img")).to_have_js_property("naturalWidth", 1536)
    assert pictures.get_by_role("img").evaluate(ALPHAS) == [0, 255]
    dropped = page.evaluate_handle(
        "text => { const d = new DataTransfer(); d.items.add(new File([text], 'ring.svg')); return d; }",
        DRAWING,
    )
    button(pictures, "Add another").dispatch_event("drop", {"dataTransfer": dropped})
    assert pictures.get_by_role("img", name="ring.svg").get_attribute("src").startswith("data:image/svg+xml;")

    tab(page, "Properties")
    price = page.get_by_role("group", name="Value")
    box(price, "Penny").fill("25")
    box(price, "Penny").press("Tab")
    expect(box(price, "Shilling")).to_have_value("2")
    expect(box(price, "Penny")).to_have_value("5")
    for timing, amount in (("At a place", "2"), ("When the story says", "-1")):
        button(page, "Add a bonus").click()
        button(page.get_by_role("dialog", name="When does it count?"), timing).click()
        expect(box(page, "Skill or stat")).to_have_value("")
        expect(box(page, "Skill or stat")).to_be_focused()
        pick(page, "Skill or stat", "Nerve")
        box(page, "Bonus").fill(amount)
    box(page, "Situation").fill("in the dark")
    button(page, "Move −1 Nerve in the dark up").click()
    expect(button(page, "At a place +2 Nerve at Yard Inactive")).to_have_attribute("aria-expanded", "false")
    button(page, "Open Dice").click()
    expect(box(page, "System")).to_be_focused()

    section(page, "Items")
    tab(page, "Codex")
    text = box(page, "Codex text")
    text.press_sequentially("Made by [[smi")
    page.get_by_role("option", name="The Smith Lore").click()
    page.keyboard.type(" for [[Nobody]], for a coin")
    for _ in "coin":
        text.press("Shift+ArrowLeft")
    button(page, "Link").click()
    page.keyboard.type("shi\n")
    button(page, "Preview").click()
    preview = page.get_by_role("region", name="Preview")
    expect(preview).to_contain_text("Made by The Smith for Nobody, for a coin")
    expect(preview).to_contain_text("No page is called “Nobody”")

    page.get_by_label("Advanced").click()
    tab(page, "Scripts")
    box(page, "When Used").press_sequentially("if owner:\nsya('Ouch')")
    expect(page.get_by_text("Line 2: 'sya' is not defined", exact=True)).to_be_visible()
    button(page, "Go to line 2").click()
    page.keyboard.type("    say('Ouch')")
    expect(button(page, "Go to line 2")).to_be_hidden()

    loaded = exported(page)
    sword = loaded.revision.world.items[0]
    assert (sword.value, sword.icon, sword.scripts.used) == (25, "battle-axe", "if owner:\n    say('Ouch')")
    assert [(one.amount, one.place, one.situation) for one in sword.bonuses] == [
        (-1, "", "in the dark"),
        (2, "yard", ""),
    ]
    assert sword.text == "Made by [[The Smith]] for [[Nobody]], for a [[Shilling|coin]]"
    assert loaded.assets[loaded.revision.assets[sword.pictures[0].file]].longer_side == 1536


def test_a_script_is_coloured_undone_with_the_draft_and_left_by_tab(editor):
    page = editor
    section(page, "Items")
    page.get_by_label("Advanced").click()
    tab(page, "Scripts")
    script = page.get_by_role("textbox", name="When Used")
    script.fill("say('Ouch')")
    colour = "element => getComputedStyle(element).color"
    assert script.get_by_text("'Ouch'", exact=True).evaluate(colour) != script.evaluate(colour)
    script.press("Control+z")
    expect(script).to_have_text("")
    script.press("Control+y")
    expect(script).to_have_text("say('Ouch')")
    script.press("Tab")
    expect(script).not_to_be_focused()
    assert exported(page).revision.world.items[0].scripts.used == "say('Ouch')"


def test_places_and_a_bodys_boxes_are_laid_out_with_one_undo_step_to_a_drag(editor):
    page = editor
    section(page, "Locations")
    tab(page, "Ambient")
    box(page, "Ambient sound").select_option("Rain")
    button(page, "Listen").click()
    choose_file(button(page, "Choose a file"), "hens.ogg", "audio/ogg", b"only words")
    expect(page.get_by_text("'hens.ogg' is not a sound.")).to_be_visible()
    choose_file(button(page, "Choose a file"), "hens.wav", "audio/wav", silent_wav())
    expect(box(page, "Ambient sound").locator(":checked")).to_have_text("hens.wav")
    button(page, "Stop").click()

    tab(page, "Map")
    chart = page.get_by_role("group", name="Map")
    barn, lane, loft = (button(chart, name) for name in ("Barn", "Lane", "Loft"))
    expect(lane).to_be_visible()
    assert chart.locator(".road-sign[data-locked=true]").count() == 1, "The Barn's gate has a padlock."
    before = lane.get_attribute("style")
    drag(lane, by=(60, 30))
    expect(lane).not_to_have_attribute("style", before)
    button(page, "Undo").click()
    expect(lane).to_have_attribute("style", before)
    lane.press("Shift+ArrowLeft")
    drag(loft, onto=barn)
    expect(box(page, "Lies inside")).to_have_value("Barn")
    button(page, "Connect them").click()
    lane.click()
    drag(page.get_by_title("Drag to connect"), onto=barn)
    expect(button(page, "Remove the connection to Barn")).to_be_visible()
    pick(page, "Connect to", "Pond")
    expect(button(chart, "Pond")).to_be_visible()
    drag(page.get_by_title("Drag to connect"), by=(150, 90))
    expect(box(page, "Name")).to_have_value("New Location")
    expect(button(page, "Remove the connection from Lane")).to_be_visible()
    button(page, "Undo").click()
    expect(button(chart, "New Location")).to_be_hidden()

    section(page, "Slots and Bodies")
    head, first, second = (button(page, f"{name} box") for name in ("Head", "Hand 1", "Hand 2"))
    for found in (first, second, first):
        expect(found).to_be_visible()
        button(page, "Find Hand").click()
        expect(found).to_have_attribute("aria-pressed", "true")
    box(page, "Snap to Others").check()
    level = second.bounding_box()["y"]
    drag(first, by=(-12, 4))
    assert first.bounding_box()["y"] == level
    page.keyboard.down("Alt")
    drag(first, by=(0, 5))
    page.keyboard.up("Alt")
    assert first.bounding_box()["y"] == pytest.approx(level + 5, abs=1)
    width = first.evaluate("box => getComputedStyle(box).width")
    drag(page.get_by_title("Resize from the bottom right"), by=(150, 40))
    expect(first).not_to_have_css("width", width)
    second.click()  # It is now covered by a larger box.
    button(page, "Undo").click()
    expect(first).to_have_css("width", width)
    head.press("ArrowDown")
    head.press("Shift+ArrowRight")
    box(page.get_by_role("listitem", name="Head"), "Capacity").fill("2")
    pick(page, "Add Slot", "Tail")
    expect(button(page, "Tail box")).to_be_visible()
    drag(page.get_by_role("slider", name="Figure height"), by=(0, -30))
    box(page, "Backdrop").select_option("Custom Image")
    choose_file(button(page, "Choose a picture"), "ring.svg", "image/svg+xml", DRAWING.encode())
    expect(button(page, "Replace")).to_be_visible()
    box(page, "Opacity").fill("40")

    world = exported(page).revision.world
    yard, _, lane, loft, _ = world.locations
    assert (lane.position.x - yard.position.x, [way.to for way in lane.exits]) == (-50, ["barn", "pond"])
    assert (yard.sound[:11], loft.parent, loft.exits[0].to) == ("assets/hens", "barn", "barn")
    [body] = world.bodies
    assert (body.figure, body.opacity, body.picture[:11]) == ("custom", 40, "assets/ring")
    placed, added = body.slots[0].boxes
    assert ([row.slot for row in body.slots], body.height < 110) == (["head", "hand", "tail"], True)
    assert placed.width == pytest.approx(body.slots[1].boxes[1].width + 1)
    assert (added.x + added.width / 2, added.y + added.height / 2) == (50, 50)
