"""The page's performance marks: `first-screen`, `engine-ready` and `offline-ready`."""

_WHEN_MARKED = """(name) => new Promise((resolve, reject) => {
  setTimeout(() => {
    const made = performance.getEntriesByType("mark").map((mark) => mark.name);
    const shown = document.body.innerText;
    reject(new Error(`The page never marked ${name}. It marked [${made}], and says: ${shown}`));
  }, 90000);
  new PerformanceObserver((marks) => {
    for (const mark of marks.getEntriesByName(name)) resolve(mark.startTime);
  }).observe({ type: "mark", buffered: true });
})"""


def wait_for_mark(page, name):
    """Returns the milliseconds from the start of navigation to the mark."""
    return page.evaluate(_WHEN_MARKED, name)
