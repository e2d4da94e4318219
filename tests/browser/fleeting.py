"""Waits for what the page shows only for a while, or does not show at all."""

import contextlib

NOTE_WEB_STORAGE = """
  window.written = [];
  const set = Storage.prototype.setItem;
  Storage.prototype.setItem = function (...parts) { written.push(parts); set.apply(this, parts); };
"""

_WATCH_FOR_TOAST = """(text) => {
  const toast = { seen: false };
  const observer = new MutationObserver(() => {
    const all = [...document.querySelectorAll(".toast")];
    toast.seen = all.some((one) => one.textContent.includes(text) && one.checkVisibility());
    if (toast.seen) observer.disconnect();
  });
  observer.observe(document.body, { subtree: true, childList: true });
  return toast;
}"""

_READ_SETTINGS = """async () => {
  const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
  const [{ name }] = await indexedDB.databases();
  const database = await done(indexedDB.open(name));
  await done(database.transaction("settings").objectStore("settings").count());
  database.close();
}"""


@contextlib.contextmanager
def expect_toast(page, text):
    """The page itself does the watching, since a toast may come and go between two looks from outside."""
    toast = page.evaluate_handle(_WATCH_FOR_TOAST, text)
    yield
    page.wait_for_function("(toast) => toast.seen", arg=toast)


def wait_for_stored_settings(page):
    """A setting shows before it is stored, which a reload would cut off. A read waits for earlier writes."""
    page.evaluate(_READ_SETTINGS)
