"""What a person does to choose an in-browser model."""

from playing import button

# The right beginning, and nothing that llama.cpp can use.
DAMAGED = b"GGUF\3\0\0\0" + bytes([255]) * 4096

_STORED_BYTES = """async () => {
  const wait = (request) => new Promise((done) => { request.onsuccess = () => done(request.result); });
  const [{ name }] = await indexedDB.databases();
  const database = await wait(indexedDB.open(name));
  const files = await wait(database.transaction("modelFiles").objectStore("modelFiles").getAll());
  database.close();
  return files.reduce((sum, file) => sum + file.size, 0);
}"""


def open_model_settings(page):
    button(page, "Settings").click()
    page.get_by_label("Who tells the story").select_option(label="In this browser")
    return page.get_by_role("dialog", name="Settings")


def stored_bytes(page):
    return page.evaluate(_STORED_BYTES)
