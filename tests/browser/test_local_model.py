"""Choosing an in-browser model. Playing with one needs a real file: see test_real_wllama.py."""

import json

from playwright.sync_api import expect

from lanternfall.host.model_file import ModelFile
from local_models import DAMAGED, open_model_settings, stored_bytes
from marks import wait_for_mark
from playing import SALTMARSH, begin, button, give_file, settle, story, submit

FILLABLE_DISK = """
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...parts) {
    if (window.diskFull && this.name === "modelFiles") throw new DOMException("Full.", "QuotaExceededError");
    return put.apply(this, parts);
  };
"""


def on_demand_requests(page):
    seen = []

    def note(request):
        if "/wllama/" in request.url or "/model/" in request.url:
            seen.append(request.url.rpartition("/")[2].partition("-")[0])

    page.context.on("request", note)
    return seen


def test_bad_files_are_refused_and_the_runtime_waits_for_a_likely_one(serve, new_page):
    page = new_page(service_workers="allow")
    page.add_init_script(FILLABLE_DISK)
    fetched = on_demand_requests(page)
    begin(page, serve(SALTMARSH).url)
    wait_for_mark(page, "offline-ready")
    settings = open_model_settings(page)
    expect(settings).to_contain_text("The software that runs it is a download of")

    for name, data, cause in [
        ("page.gguf", b"<!doctype html>", "“page.gguf” is not a GGUF model"),
        ("old.gguf", b"GGUF\1\0\0\0", "a version of GGUF that cannot be read"),
        ("big-00001-of-00003.gguf", DAMAGED, "one piece of a split model"),
    ]:
        give_file(page, "Choose a model file", name, data)
        expect(settings.get_by_role("alert")).to_contain_text(cause)
    page.evaluate("window.diskFull = true")
    give_file(page, "Choose a model file", "large.gguf", DAMAGED)
    expect(settings.get_by_role("alert")).to_contain_text("no room to keep 1 MB")
    assert fetched == []

    page.evaluate("window.diskFull = false")
    give_file(page, "Choose a model file", "damaged.gguf", DAMAGED)
    expect(settings.get_by_role("alert")).to_contain_text("damaged or incomplete")
    assert fetched == ["library", "wasm"]
    runtime = json.loads(page.request.get(page.url.partition("#")[0] + "site.json").text())["runtime"]
    assert stored_bytes(page) == runtime["library"]["size"] + runtime["wasm"]["size"]

    button(page, "Done").click()
    submit(page, "take lamp")
    expect(story(page)).to_contain_text("No model is chosen.")
    button(page, "Use the built-in storyteller").click()
    settle(page)
    expect(story(page)).not_to_contain_text("No model is chosen.")


def test_a_sites_own_model_is_offered_and_a_broken_download_is_told(serve, page, tmp_path):
    (tmp_path / "tiny.gguf").write_bytes(DAMAGED)
    parts = ModelFile(tmp_path / "tiny.gguf")
    host = serve(SALTMARSH, gguf=parts.shipped)
    host.publish(dict.fromkeys(parts, DAMAGED[:100]))
    fetched = on_demand_requests(page)
    page.goto(host.url)
    wait_for_mark(page, "engine-ready")
    download = page.get_by_role("button", name="Download")
    expect(download).to_contain_text(" MB")
    assert fetched == []

    download.click()
    expect(page.get_by_role("alert")).to_contain_text("The download did not finish.")
    button(page, "No, thanks").click()
    expect(download).to_be_hidden()
    expect(open_model_settings(page)).to_contain_text("tiny.gguf")
