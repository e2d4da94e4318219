"""Memories, prompts, the inspector and "That's wrong", against a scripted server."""

from playwright.sync_api import expect

from endpoint import MODEL, Endpoint
from playing import SALTMARSH, begin, button, choose, reload, say, settle, story

KEY = "sk-lantern-0123456789"
LONG_PASSAGE = "The fog thickens" + "-and-thickens" * 300 + "."


def last_prompt(endpoint):
    return endpoint.requests("narrate")[-1].text


def reword_the_narrators_prompt(page):
    button(page, "Settings").click()
    page.get_by_label("API key").fill(KEY)
    page.get_by_text("Style and tuning").click()
    page.get_by_label("Context size").fill("4096")
    page.get_by_role("tab", name="Prompts").click()
    wording = page.get_by_role("textbox", name="Wording")
    wording.fill("Tell it in rhyme. {{Inventroy}}")
    expect(page.get_by_text("Did you mean {{Inventory}}?")).to_be_visible()
    wording.fill("Tell it in rhyme. Pockets: ")
    button(page, "Insert Inventory").click()
    expect(wording).to_have_value("Tell it in rhyme. Pockets: {{Inventory}}")
    expect(wording).to_have_attribute("aria-invalid", "false")
    button(page, "Done").click()


def take_back_a_change(page, endpoint):
    gifts = [{"op": "gain", "who": "player", "what": name} for name in ("Seashell", "Toffee")]
    endpoint.script("record", {"changes": gifts})
    say(page, "take lamp")
    assert last_prompt(endpoint).startswith("Tell it in rhyme. Pockets: ")
    page.get_by_role("button", name="That’s wrong").filter(has_text="Seashell").click()
    button(page, "Take it back").click()
    expect(story(page)).not_to_contain_text("Seashell")
    expect(page.get_by_role("button", name="That’s wrong")).to_contain_text("Toffee")
    settle(page)
    say(page, "look")
    assert "this did not happen" in last_prompt(endpoint)
    expect(page.get_by_role("button", name="That’s wrong")).to_have_count(0)


def amend_the_memories(page, endpoint):
    noted = ["The ferryman is owed a favour.", "The tide turns at nine."]
    endpoint.defaults["summarise"] = {"summary": "You took a lamp into the fog.", "memories": noted}
    endpoint.script("narrate", *[LONG_PASSAGE] * 3)
    say(page, "wait", "go east", "go west")
    choose(page, "Journey menu", "Memories")
    dialog = page.get_by_role("dialog", name="Memories")
    expect(dialog).to_contain_text("You took a lamp into the fog.")
    favour, tide = (dialog.get_by_role("listitem").filter(has_text=text) for text in noted)
    button(favour, "Pin").click()
    expect(button(favour, "Pin")).to_have_attribute("aria-pressed", "true")
    button(tide, "Delete").click()
    button(page.get_by_role("dialog", name="Delete this memory?"), "Delete").click()
    expect(tide).to_have_count(0)
    button(dialog, "Edit the summary").click()
    dialog.get_by_role("textbox", name="Summary").fill("You stole a lamp.")
    button(dialog, "Save").click()
    expect(dialog.get_by_role("textbox")).to_have_count(0)
    button(dialog, "Add a memory").click()
    dialog.get_by_label("New memory").fill("x" * 401)
    button(dialog, "Save").click()
    expect(dialog).to_contain_text("400 characters at most")
    dialog.get_by_label("New memory").fill("You <b>never</b> swim.")
    button(dialog, "Save").click()
    expect(dialog.get_by_role("listitem").first).to_contain_text("You <b>never</b> swim.")
    button(dialog, "Close").click()
    settle(page)  # A slow save is drawn before it has ended.


def inspect_the_requests(page):
    choose(page, "Journey menu", "Inspector")
    dialog = page.get_by_role("dialog", name="Inspector")
    expect(dialog).to_contain_text("Spoilers ahead")
    expect(dialog).not_to_contain_text("Narrating")
    button(dialog, "Show the requests").click()
    request = dialog.get_by_role("listitem").filter(has_text="Narrating").first
    expect(request).to_contain_text("100 read60 cached20 written")
    request.get_by_role("button").click()
    expect(request).to_contain_text("<player>drop lamp</player>")
    expect(request).to_contain_text("The moment passes quietly.")
    expect(dialog).not_to_contain_text(KEY)
    button(dialog, "Close").click()


def test_a_player_steers_what_the_model_is_told(serve, page, guard):
    with Endpoint(key=KEY) as endpoint:
        guard.allow(endpoint.url)
        begin(page, serve(SALTMARSH, endpoint=endpoint.url, model=MODEL).url)
        reword_the_narrators_prompt(page)
        take_back_a_change(page, endpoint)
        amend_the_memories(page, endpoint)

        reload(page)
        button(page, "Settings").click()
        page.get_by_role("tab", name="Prompts").click()
        expect(page.get_by_role("textbox", name="Wording")).to_have_value(
            "Tell it in rhyme. Pockets: {{Inventory}}"
        )
        button(page, "Reset this prompt").click()
        button(page, "Reset").click()
        button(page, "Done").click()
        say(page, "drop lamp")
        told = last_prompt(endpoint)
        assert told.startswith("You narrate Saltmarsh")
        assert all(text in told for text in ("You stole a lamp.", "owed a favour", "You <b>never</b> swim."))
        assert "The tide turns" not in told
        inspect_the_requests(page)
