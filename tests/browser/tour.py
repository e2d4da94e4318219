"""Walks through every screen, in legs. A stop is named after the component that it shows.

Tabs and the editor's sections are found on the page, so a new one is visited without being listed here.
"""

import json

from playwright.sync_api import expect

from brokers import Embedded
from editing import box, section, tab
from endpoint import MODEL, Fail, Hold
from harbour import KNOWN_DICE
from inspection import PHONE, WIDE, ZOOMED
from lanternfall.play.kiosk.config import kiosk_config
from nonsense import nonsense
from playing import button, choose, give_file, press, say, settle, submit

IDLE_SECONDS = 3000


def named(scope, start):
    return scope.get_by_role("button", name=start).first


def panel(page, name):
    """Opens a tab of the side panel, wherever that is at this width."""
    bar = page.get_by_role("navigation", name="Game table")
    (button(bar, name) if bar.count() else page.get_by_role("tab", name=name, exact=True)).click()
    return page.get_by_role("tabpanel")


def tab_names(scope):
    return [name.strip() for name in scope.get_by_role("tab").all_text_contents()]


def largest_text(page):
    button(page, "Settings").click()
    tab(page, "Appearance")
    page.get_by_role("radio", name="Largest").check()
    button(page, "Done").click()


def playing(inspector, serve, world, endpoint):
    page, look = inspector.page, inspector.look
    page.add_init_script(KNOWN_DICE)
    page.goto(serve(world.files).url)
    largest_text(page)
    button(page, f"Play {world.title}").click()
    button(page, "Add another player").click()
    look("SetupScreen", also=ZOOMED)
    press(page, "Begin")
    look("GameTable", also=PHONE)
    look("Menu", lambda: button(page, "Journey menu").click())

    say(page, f"take {world.key}", f"buy {world.tonic}", f"use {world.tonic}")
    named(page, world.scale).press("Enter")
    expect(button(page, "Roll")).to_be_visible()
    settle(page)
    look("RollPrompt", also=ZOOMED)
    press(page, "Roll")
    look("RollPrompt, failed")
    press(page, "Accept the failure")
    look("RollResult")

    for name in tab_names(page.get_by_role("tablist", name="Game table")):
        look(f"BottomSheet, {name}", lambda name=name: panel(page, name))
    look("ItemCard", lambda: named(panel(page, "Inventory"), f"{world.hand}: ").click())
    look("SlotPicker", lambda: named(panel(page, "Inventory"), f"{world.head}: ").click())

    look("TradeCounter", lambda: named(panel(page, "Inventory"), "Trade with").click(), also=ZOOMED)
    tab(page, "Scene")
    named(panel(page, "Inventory"), "Trade with").click()
    named(page, "Haggle").click()
    expect(page.get_by_text("If you succeed")).to_be_visible()
    settle(page)
    look("RollStakes", also=ZOOMED)
    press(page, "Roll")
    if button(page, "Accept the failure").count():
        press(page, "Accept the failure")
    look("RollResult, with a stake")
    look("ScoreDialog", lambda: named(panel(page, "Sheet"), world.climb).click())
    look("CodexReader", lambda: named(panel(page, "Codex"), world.keeper).click())

    def place(form):
        atlas = panel(page, "Map")
        atlas.get_by_role("radio", name=form).check()
        named(atlas, world.quay).press("Enter")
        expect(page.get_by_role("region", name=world.quay)).to_contain_text(world.fog)

    def enlarged():
        enlarge = button(panel(page, "Map"), "Enlarge the map")
        if enlarge.count():
            enlarge.click()

    look("PlaceList", lambda: place("List"))
    tab(page, "Scene")
    look("PlaceDetails", lambda: place("Chart"))
    look("Atlas", enlarged)

    say(page, "go east")
    expect(page.get_by_role("region", name="Fight")).to_be_visible()
    look("FightPanel")
    press(page, "Undo")
    say(page, "go north", world.light)
    look("EndingCard", also=ZOOMED)
    look("Branches", lambda: choose(page, "Journey menu", "Branches"))


def library_and_models(inspector, serve, world, endpoint):
    page, look = inspector.page, inspector.look
    host = serve(world.files, endpoint=endpoint.url, model=MODEL)
    page.goto(host.url)
    largest_text(page)
    button(page, f"Play {world.title}").click()
    press(page, "Begin")

    writing = Hold(world.fog, world.bell)
    endpoint.script("narrate", writing, Fail(401, world.title))
    made = [
        {"op": "gain", "who": "player", "what": world.storm},
        {"op": "join", "who": world.sailor},
        {"op": "regard", "who": world.sailor, "amount": 2, "detail": world.fog},
    ]
    endpoint.script("record", {"changes": made})
    submit(page, f"take {world.key}")
    expect(page.get_by_text("The storyteller is writing")).to_be_visible()
    look("PendingTurn, being told")
    writing.release()
    settle(page)
    look("ChangeChip")
    say(page, "wait")
    expect(button(page, "Retry")).to_be_visible()
    look("PendingTurn, failed")
    press(page, "Retry")
    look("QuestionDialog", lambda: button(page, "Edit").click())

    look("PeopleTab", lambda: expect(panel(page, "People")).to_contain_text("Knows of you"))
    choose(page, "Journey menu", "Corrections")
    look("Corrections")
    named(page.get_by_role("dialog"), world.sailor).click()
    look("CorrectionDialog")
    button(page, "Cancel").click()
    button(page, "Close").click()

    choose(page, "Journey menu", "Memories")
    button(page, "Add a memory").click()
    box(page, "New memory").fill(f"{world.mara} {world.fog}")
    button(page, "Save").click()
    expect(button(page, "Pin")).to_be_visible()
    look("Memories")
    button(page, "Close").click()
    choose(page, "Journey menu", "Inspector")
    button(page, "Show the requests").click()
    named(page.get_by_role("dialog"), "Narrating").click()
    look("Inspector")
    button(page, "Close").click()

    button(page, "Settings").click()
    button(page, "Test connection").click()
    for fold in ("Style and tuning", "Samplers and extra fields", "Name, copy or delete"):
        page.get_by_text(fold).click()
    for name in tab_names(page.get_by_role("dialog")):
        tab(page, name)
        look(f"Settings, {name}")
    tab(page, "Storyteller")
    for preset in ("browser", "builtin"):
        box(page, "Who tells the story").select_option(preset)
        look(f"Settings, {preset}")
    button(page, "Done").click()

    button(page, "Library").click()
    choose(page, f"More for {world.title}", "Export journey")
    expect(button(page, "Dismiss")).to_be_visible()
    look("Library")
    look("Credits", lambda: button(page, "Credits").click())
    with page.expect_download() as backup:
        button(page, "Back up everything").click()
    give_file(page, "Restore", "mine.backup", backup.value.path().read_bytes())
    expect(page.get_by_text("Already here")).to_be_visible()
    look("RestoreReport")
    button(page, "Done").click()
    give_file(page, "Open a world", "world.yaml", f"title: A\nstart: {world.quay}\nlocations: [B]".encode())
    expect(page.get_by_role("dialog")).to_be_visible()
    look("FileReportDialog")
    button(page, "Close").first.click()
    card = {"name": world.mara, "first_mes": world.fog, "creator": world.osk, world.storm: 1}
    give_file(page, "Import a card or lore book", "card.json", json.dumps(card).encode())
    expect(button(page, "Import")).to_be_visible()
    look("ImportDialog")
    page.keyboard.press("Escape")

    quay = {"name": world.quay, "items": ["Oil"]}
    revised = {"id": "harbour", "title": world.title, "locations": [quay]}
    give_file(page, "Open a world", "world.json", json.dumps(revised).encode())
    expect(page.get_by_text("Its world has been updated")).to_be_visible()
    choose(page, f"More for {world.title}", "Move to the updated world")
    expect(page.get_by_text("Newly placed")).to_be_visible()
    look("EditionDialog")
    page.keyboard.press("Escape")
    expect(page.locator(".toast")).to_have_count(0)

    page.goto(f"{host.url}#/journey/gone")
    look("PlayScreen, with no journey")
    page.goto(f"{host.url}#/edit/gone")
    expect(page.get_by_text("This draft cannot be opened")).to_be_visible()
    look("EditorScreen, with no draft")

    host = serve(world.files, watched=True)
    version = page.request.get(f"{host.url}site.json").json()["version"]
    host.publish({"watch.json": json.dumps({"version": version, "errors": [world.quay, world.fog]}).encode()})
    page.goto(host.url)
    expect(page.get_by_role("dialog", name="The world has errors")).to_be_visible()
    look("Watch")
    host.remove("site.json")
    page.reload()
    expect(page.get_by_text("The lantern went out")).to_be_visible()
    look("Breakdown")


def _open_the_editor(page, serve, world):
    page.goto(serve(world.files).url)
    button(page, f"Edit a copy of {world.title}").click()
    page.get_by_role("radio", name="Advanced").check()


def editor_pages(inspector, serve, world, endpoint):
    page = inspector.page
    _open_the_editor(page, serve, world)
    main = page.get_by_role("main")
    sections = page.get_by_role("navigation", name="Sections").get_by_role("button").locator("span")
    for name in sections.all_text_contents():
        section(page, name)
        pages = tab_names(main.get_by_role("tablist", name=name, exact=True))
        for label in pages or [name]:
            if pages:
                tab(main.get_by_role("tablist", name=name, exact=True), label)
            # Until a record is chosen a phone shows the list, and afterwards the form.
            records = main.locator(".record-open")
            if records.count():
                if name == "Items":
                    inspector.look("RecordList")
                records.first.click()
            details = main.get_by_role("tablist", name="Details")
            for detail in tab_names(details) or [""]:
                if detail:
                    tab(details, detail)
                inspector.look(f"EditorScreen, {name}, {label} {detail}")


def editor_dialogs(inspector, serve, world, endpoint):
    page, look = inspector.page, inspector.look
    _open_the_editor(page, serve, world)
    section(page, "Items")
    button(page, world.hook).click()
    look("IconField", lambda: named(page, "Icon: ").click())
    choose(page, f"More for {world.hook}", "Delete")
    expect(page.get_by_role("dialog", name="Delete")).to_be_visible()
    look("RemovalDialog")
    button(page, "Cancel").click()
    tab(page, "Properties")
    look("Bonuses", lambda: button(page, "Add a bonus").click())
    section(page, "Codex")
    button(page, world.keeper).click()
    look("Combobox", lambda: page.get_by_role("combobox", name="Type").fill("P"))
    page.get_by_role("combobox", name="Type").fill("Item")
    page.keyboard.press("Enter")
    expect(button(page, "Make it an item")).to_be_visible()
    look("ReferenceControls")
    button(page, "Cancel").click()

    section(page, "Test Bench")
    tab(page, "Solver")
    box(page, "Budget").fill("200")
    button(page, "Solve").click()
    expect(button(page, "Copy walkthrough")).to_be_visible()
    look("SolverPage")
    tab(page, "Closed")
    expect(page.get_by_role("list", name="Locks")).to_be_visible()
    look("ClosedPage")
    button(page, "Publish").click()
    page.get_by_role("dialog").get_by_label("kiosk").first.check()
    look("PublishDialog")
    page.keyboard.press("Escape")
    button(page, "Playtest").click()
    look("PlaytestDialog")
    press(page, "Playtest from here")
    look("PlaytestSwitch")
    look("StateTab", lambda: panel(page, "State"))
    button(page, "Back to the editor").click()
    section(page, "Overview")
    box(page, "Title").fill("")
    expect(box(page, "Title")).to_have_attribute("aria-invalid", "true")
    look("EditorScreen, with an error")
    section(page, "Test Bench")
    tab(page, "Problems")
    look("ProblemsPage")
    button(page, "Library").click()
    look("Drafts")


def ideas(inspector, serve, world, endpoint):
    page, look = inspector.page, inspector.look
    page.goto(serve(world.files).url)
    button(page, "Start from an idea").click()
    box(page, "Your idea").fill(world.fog)
    expect(button(page, "Play now")).to_be_disabled()
    look("StartPage, with no model")
    button(page, "From a template").click()
    page.get_by_role("radio", name="A heist").check()
    look("TemplateScreen")
    button(page, "Open in the editor").click()
    button(page, "Ask for a change").click()
    expect(button(page, "Connect a model")).to_be_visible()
    look("AskDialog, with no model")

    page.goto(serve(world.files, endpoint=endpoint.url, model=MODEL).url)
    button(page, "Start from an idea").click()
    button(page, "Comedy").click()
    button(page, "Surprise me").click()
    expect(box(page, "Your idea")).not_to_be_empty()
    card = {"name": world.mara, "first_mes": world.fog}
    give_file(page, "Use a card or lore book", "card.json", json.dumps(card).encode())
    expect(button(page, "Remove")).to_be_visible()
    endpoint.defaults["draft"] = nonsense
    endpoint.script("draft", Fail(401, world.title))
    button(page, "Play now").click()
    expect(button(page, "Storyteller settings")).to_be_visible()
    look("PlayNow, failed")
    button(page, "Play now").click()
    press(page, "Begin")
    button(page, "Library").click()
    button(page, "Start from an idea").click()
    page.get_by_role("radio", name="A whole world").check()
    expect(page.get_by_text("It will take about")).to_be_visible()
    look("WholeWorld")
    endpoint.script("draft", nonsense, nonsense, "No.", "No.")
    button(page, "Write a whole world").click()
    page.get_by_text("may be spoilers").click()
    look("WrittenWorld")
    button(page, "Open in the editor").click()
    button(page, "Ask for a change").click()
    box(page, "What should change?").fill(world.fog)
    look("AskDialog")
    added = [{"name": world.mara, "topics": [{"name": world.key, "text": world.fog, "when": "met"}]}]
    endpoint.script("edit", *[{"note": world.fog, "title": world.title, "entities": added, "x": 1}] * 2)
    button(page, "Propose edits").click()
    expect(button(page, "Accept 2 edits")).to_be_visible()
    look("ReviewDialog")


def kiosk(inspector, serve, world, endpoint):
    page, look = inspector.page, inspector.look
    config = kiosk_config(pin="2580", salt="sea", idle_seconds=IDLE_SECONDS, typing=False)
    page.goto(serve(world.files, {"title": world.tower, "locations": ["Here"]}, kiosk=config).url)
    expect(button(page, "Operator")).to_be_visible()
    look("Attract, with several worlds")
    page.goto(serve(world.files, kiosk=config).url)
    expect(button(page, "Operator")).to_be_visible()
    look("Attract")
    look("PinDialog", lambda: button(page, "Operator").click())
    button(page, f"Play {world.title}").click()
    expect(button(page, "Begin")).to_be_visible()
    look("SetupScreen, for a visitor")
    press(page, "Begin")
    look("PlayLayout, for a visitor")
    look(
        "Atlas, for a visitor",
        lambda: expect(button(panel(page, "Map"), "Zoom out")).to_be_visible(),
        also=WIDE,
    )
    # Time stands still from here, just short of the end of the visit.
    page.evaluate(
        "(ms) => { const then = Date.now() + ms; Date.now = () => then; }", IDLE_SECONDS * 1000 - 15000
    )
    expect(page.get_by_role("alertdialog")).to_be_visible()
    look("IdleWatch")

    page.reload()
    button(page, "Operator").click()
    expect(button(page, "Unlock")).to_be_visible()
    page.keyboard.type("2580\n")
    expect(button(page, "Lock the kiosk")).to_be_visible()
    look("Kiosk, unlocked")
    button(page, f"Play {world.title}").click()
    expect(button(page, "Begin")).to_be_visible()
    look("SetupScreen, for the operator", also=WIDE)
    press(page, "Begin")
    look("GameTable, for the operator")


def with_guests(inspector, serve, world, _endpoint):
    """The guest is another tab of the same profile."""
    page, look = inspector.page, inspector.look
    page.goto(serve(world.files).url)
    button(page, f"Play {world.title}").click()
    press(page, "Begin")
    button(page, "Invite").click()
    relay = page.get_by_role("textbox", name="Relay address")
    expect(relay).to_be_visible()
    look("InviteDialog, asking for a relay")
    with Embedded() as broker:
        relay.fill(broker.url)
        relay.press("Enter")
        guest = page.context.new_page()
        guest.goto(page.get_by_role("textbox", name="Invitation link").input_value())
        expect(button(guest, "Join")).to_be_visible()
        inspector.page = guest
        look("Door")
        button(guest, "Join").click()
        inspector.page = page
        expect(button(page, "Admit Guest")).to_be_visible()
        look("InviteDialog")
        button(page, "Admit Guest").click()
        button(page, "Big screen").click()
        expect(page.get_by_text("Scan to join")).to_be_visible()
        look("BigScreen", also=WIDE)
        inspector.page = guest
        settle(guest)
        look("GuestTable")
        guest.goto(guest.url.partition("?")[0])
        expect(guest.get_by_text("This invitation cannot be used")).to_be_visible()
        look("BadInvitation")


LEGS = (playing, library_and_models, editor_pages, editor_dialogs, ideas, kiosk, with_guests)
