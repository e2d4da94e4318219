"""The page's performance marks: `first-screen`, `engine-ready` and `offline-ready`."""

from playwright.sync_api import TimeoutError as GaveUp

_MARK = "(name) => performance.getEntriesByName(name, 'mark')[0]?.startTime"
_STATE = """() => ({
  marks: performance.getEntriesByType("mark").map(({ name }) => name),
  fetched: performance.getEntriesByType("resource").map(({ name }) => name.split("/").pop()),
  text: document.body.innerText,
})"""


def wait_for_mark(page, name):
    """Returns the milliseconds from the start of navigation to the mark."""
    try:
        return page.wait_for_function(_MARK, arg=name, polling=100, timeout=90_000).json_value()
    except GaveUp:
        raise AssertionError(f"The page never marked {name}: {page.evaluate(_STATE)}") from None
