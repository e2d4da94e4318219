"""From one sentence to a site that somebody else finishes."""

import zipfile

from playwright.sync_api import expect

from editing import box
from endpoint import MODEL, Fail, Hold
from journeys import Page
from lanternfall.authoring.drafting.finishing import finish
from lanternfall.authoring.drafting.job import Job
from marks import wait_for_mark
from nonsense import nonsense
from playing import SALTMARSH, button, fix_dice, press, reload, settle, story, submit

IDEA = "A goose must deliver a crown."
SEED = 1


def same_world(endpoint):
    """The scripted server's answers depend only on what it is asked, so the page's world can be known."""
    page = Page().use(endpoint)
    choices = {"genre": None, "source": None, "shape": "journey", "size": "small", "language": ""}
    standing = page.call({"type": "plan_world", "idea": IDEA, "seed": SEED, **choices})
    while not standing["written"]:
        standing = page.call({"type": "write_world", "job": standing["job"]})
    return finish(Job.model_validate_json(standing["job"]))


def test_an_idea_is_written_through_interruptions_published_and_finished_offline(serve, new_page, endpoint):
    endpoint.defaults["draft"] = nonsense
    drafted = same_world(endpoint)
    world, calls = drafted.world.revision.world, len(endpoint.requests())
    host, author = serve(SALTMARSH, endpoint=endpoint.url, model=MODEL), new_page()
    fix_dice(author, SEED)
    author.goto(host.url)
    button(author, "Start from an idea").click()
    box(author, "Your idea").fill(IDEA)
    author.get_by_role("radio", name="A whole world").check()
    box(author, "Shape").select_option("journey")
    expect(author.get_by_text("It will take about")).to_contain_text("tokens read")
    assert len(endpoint.requests()) == calls

    stopped, reloaded = Hold(), Hold()
    endpoint.script("draft", nonsense, nonsense, Fail(401), stopped, nonsense, reloaded)
    button(author, "Write a whole world").click()
    expect(author.get_by_role("alert")).to_contain_text("API key")
    button(author, "Resume").click()
    assert stopped.reached.wait(60)
    button(author, "Stop").click()
    button(author, "Resume").click()
    assert reloaded.reached.wait(60)
    reload(author)
    button(author, "Resume").click()
    expect(author.get_by_text("Proved finishable")).to_be_visible()
    asked = [request.text for request in endpoint.requests()[calls:]]
    assert asked.count(asked[0]) == 1, "what was written before an interruption is not asked for again"
    shown = author.get_by_role("main").inner_text()
    assert world.title in shown
    assert [one.name for one in world.endings if one.name in shown] == []

    button(author, "Open in the editor").click()
    button(author, "Publish").click()
    box(author, "Include the editor").uncheck()
    with author.expect_download() as download:
        button(author, "Download site").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        url = host.publish({name: archive.read(name) for name in archive.namelist()}, "goose/")
    author.context.close()

    page = new_page(service_workers="allow")
    fix_dice(page, drafted.seed)
    page.goto(url)
    wait_for_mark(page, "offline-ready")
    host.stop()
    page.context.set_offline(True)
    page.reload()
    button(page, f"Play {world.title}").click()
    expect(button(page, "Start from an idea")).to_have_count(0)
    press(page, "Begin")
    ending, lines = min(drafted.walkthroughs.items(), key=lambda proof: len(proof[1]))
    for line in lines:
        submit(page, line)
        expect(story(page)).to_contain_text(line)
        settle(page)
        while button(page, "Roll").count():
            press(page, "Roll")
    expect(page.get_by_role("region", name="The end")).to_contain_text(ending)
    assert len(endpoint.requests()) == calls + len(asked)
