"""Whatever a kill interrupts on its way into storage is there whole or not at all, and can be done again."""

import json

from playwright.sync_api import expect

from editing import exported
from foreign import card, png, text_chunk
from journeys import MILL, Page
from killing import seeds
from lanternfall.world.reading.archive import write_archive
from playing import SALTMARSH, button, give_file, say, story


def picture(number):
    return f'<svg xmlns="http://www.w3.org/2000/svg"><circle r="{number + 1}"/></svg>'.encode()


def edition(number):
    """Each has a picture of its own, so none can lean on what an earlier one stored."""
    return MILL | {"id": "mill", "title": f"Mill {number}", "cover": "cover.svg"}


def reach(page, goal):
    """Waits for the goal or for word of failure, which is all that the loss of a worker may lead to."""
    failure = page.get_by_text("The engine stopped")
    expect(goal.or_(failure).first).to_be_visible()
    return goal.count() > 0


def to_library(victim):
    page = victim.page
    victim.wait_for_engine()
    if page.get_by_role("dialog").count():
        page.keyboard.press("Escape")
    page.evaluate("location.hash = '#/library'")
    expect(button(page, "Open a world")).to_be_visible()


def play_on(victim, title):
    """Every stored journey is whole, pictures included, and this one takes another turn."""
    button(victim.page, f"Continue {title}").click()
    say(victim.page, "go to the loft")
    expect(story(victim.page)).to_contain_text("Sacks to the rafters.")
    for journey in victim.journeys().values():
        elsewhere = Page().take_in(journey.export())
        assert elsewhere.state == journey.state
        assert elsewhere.screen["card"]["cover"] in elsewhere.store.content
    to_library(victim)


def kill_in_rounds(victim, kind, kills, make):
    """`make(number)` gives an operation, a test of whether it took effect, and the table that lists it."""
    operation, _, _ = make(0)
    events = victim.rehearse(operation)
    to_library(victim)
    for number, way in enumerate(victim.ways(kills), 1):
        operation, happened, table = make(number)
        # The first kill follows the first save that shows in the library, which must leave nothing to add.
        aims = [event for event in events if event.endswith(f"after a save: {table}")][:1]
        kill = victim.kill_during(operation, (number == 1 and aims) or events, way, kind=kind)
        to_library(victim)
        if not happened():
            assert not kill.came_after_saving(table), "A save was lost."
            operation()
            to_library(victim)
            assert happened()
        yield number


@seeds(2, in_ci=0)
def test_a_journey_is_imported_whole_or_not_at_all(serve, new_victim, seed):
    victim = new_victim(200 + seed)
    victim.page.goto(serve(SALTMARSH).url)

    def make(number):
        original = Page().begin(edition(number), {"cover.svg": picture(number)})
        original.act("take the key", *["wait"] * 33)
        file = original.export()

        def operation():
            give_file(victim.page, "Import a journey", "mill.journey", file)
            reach(victim.page, button(victim.page, f"Continue Mill {number}"))

        def happened():
            journeys = victim.journeys().values()
            copies = [one for one in journeys if one.screen["card"]["world_title"] == f"Mill {number}"]
            assert [copy.state for copy in copies] in ([], [original.state])
            assert len(journeys) == number + len(copies)
            return bool(copies)

        return operation, happened, "journeys"

    for number in kill_in_rounds(victim, "importing a journey", 8, make):
        play_on(victim, f"Mill {number}")


@seeds(2, in_ci=0)
def test_a_world_is_replaced_whole_or_not_at_all_and_its_old_journeys_keep_theirs(serve, new_victim, seed):
    victim = new_victim(300 + seed)
    victim.page.goto(serve(SALTMARSH).url)

    def make(number):
        file = write_archive(
            {"world.json": json.dumps(edition(number)).encode(), "cover.svg": picture(number)}
        )

        def operation():
            give_file(victim.page, "Open a world", "mill.world", file)
            # Each edition has a title of its own, so from the second on the library asks.
            if number:
                if not reach(victim.page, button(victim.page, "Replace")):
                    return
                button(victim.page, "Replace").click()
            reach(victim.page, button(victim.page, f"Play Mill {number}"))

        def happened():
            tables = victim.tables()
            [world] = tables["worlds"].values()
            assert world["title"] in (f"Mill {number - 1}", f"Mill {number}")
            assert world["revision"] in tables["revisions"]
            assert world["cover"] in tables["assets"]
            return world["title"] == f"Mill {number}"

        return operation, happened, "journeys"

    for number in kill_in_rounds(victim, "opening a world", 6, make):
        # An edition with no journey is deleted when it is replaced, and one with a journey is kept.
        if number % 2:
            button(victim.page, f"Play Mill {number}").click()
            button(victim.page, "Begin").click()
            expect(story(victim.page)).to_contain_text("The wheel has stopped.")
            to_library(victim)
        else:
            play_on(victim, f"Mill {number - 1}")


@seeds(1, in_ci=0)
def test_a_journey_is_begun_whole_or_not_at_all(serve, new_victim, seed):
    victim = new_victim(400 + seed)
    worlds = [
        {"world.json": json.dumps(edition(number) | {"id": f"mill-{number}"}), "cover.svg": picture(number)}
        for number in range(7)
    ]
    victim.page.goto(serve(*worlds).url)

    def make(number):
        def operation():
            button(victim.page, f"Play Mill {number}").click()
            button(victim.page, "Begin").click()
            reach(victim.page, story(victim.page).get_by_text("The wheel has stopped."))
            victim.wait_for_engine()

        return operation, lambda: len(victim.journeys()) == number + 1, "journeys"

    for number in kill_in_rounds(victim, "beginning a journey", 6, make):
        play_on(victim, f"Mill {number}")


def character(number):
    book = {"entries": [{"keys": [f"well {number}.{n}"], "content": "It is deep."} for n in range(3)]}
    return png(text_chunk("chara", card(name=f"Odile {number}", character_book=book)))


def import_card(victim, number, into=None):
    page = victim.page
    give_file(page, "Import a card or lore book", "odile.png", character(number))
    preview = page.get_by_role("dialog", name=f"Import “Odile {number}”")
    if reach(page, preview):
        if into:
            preview.get_by_label("Put it in").select_option(label=into)
        button(preview, "Import").click()
        if reach(page, page.get_by_text(f"Imported “Odile {number}”")):
            reach(page, page.get_by_text("Saved", exact=True))


def cast_and_lore(victim, title):
    """Opens a draft in the editor, and reads what it exports."""
    button(victim.page, f"Edit {title}").click()
    loaded = exported(victim.page)
    to_library(victim)
    assert loaded.assets
    return [entity.name for entity in loaded.revision.world.entities], len(loaded.revision.world.lore)


@seeds(2, in_ci=0)
def test_a_card_becomes_a_whole_draft_or_none(serve, new_victim, seed):
    victim = new_victim(500 + seed)
    victim.page.goto(serve(SALTMARSH).url)

    def make(number):
        def happened():
            tables = victim.tables()
            assert set(tables["drafts"]) == set(tables["draftDocuments"]), "A draft has nothing in it."
            return len(tables["drafts"]) == number + 1

        return lambda: import_card(victim, number), happened, "drafts"

    for number in kill_in_rounds(victim, "importing a card as a draft", 5, make):
        assert cast_and_lore(victim, f"Odile {number}") == ([f"Odile {number}"], 3)


@seeds(2, in_ci=0)
def test_a_card_is_merged_into_a_draft_whole_or_not_at_all(serve, new_victim, seed):
    victim = new_victim(600 + seed)
    victim.page.goto(serve(SALTMARSH).url)
    import_card(victim, "first")
    to_library(victim)

    def make(number):
        def happened():
            cast, lore = cast_and_lore(victim, "Odile first")
            assert lore == 3 * len(cast)
            assert len(cast) == number + 1 + cast.count(f"Odile {number}")
            return f"Odile {number}" in cast

        # Opening a draft may save it too, so no one save shows that the card had gone in.
        return lambda: import_card(victim, number, "Odile first"), happened, None

    assert len(list(kill_in_rounds(victim, "merging a card into a draft", 4, make))) == 4
