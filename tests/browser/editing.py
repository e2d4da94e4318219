"""What a person does in the editor."""

from archives import read_archive
from lanternfall.world.reading.loading import load_world
from playing import button, choose


def box(scope, name):
    return scope.get_by_label(name, exact=True)


def section(page, name):
    button(page.get_by_role("navigation", name="Sections"), name).click()


def tab(page, name):
    page.get_by_role("tab", name=name, exact=True).click()


def pick(scope, label, typed):
    picker = scope.get_by_role("combobox", name=label, exact=True).last
    picker.fill(typed)
    picker.press("Enter")


def exported(page):
    """Exports the open draft, and loads the file."""
    with page.expect_download() as download:
        choose(page, "Draft menu", "Export as .world")
    return load_world(read_archive(download.value.path().read_bytes()))
