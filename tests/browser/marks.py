"""The page's performance marks: `first-screen`, `engine-ready` and `offline-ready`."""

_WHEN_MARKED = """(name) => new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error(`The page never marked ${name}.`)), 90000);
  new PerformanceObserver((marks) => {
    for (const mark of marks.getEntriesByName(name)) resolve(mark.startTime);
  }).observe({ type: "mark", buffered: true });
})"""


def wait_for_mark(page, name):
    """Returns the milliseconds from the start of navigation to the mark."""
    return page.evaluate(_WHEN_MARKED, name)
