"""What hosts and networks ask of a site: small files, and a declared way from https to a LAN."""

import ssl
import subprocess
import threading

import pytest
from playwright.sync_api import expect

from endpoint import Endpoint
from keep import KEEP, enter
from lanternfall.authoring import site
from lanternfall.host.server import SiteServer
from toolchain import browser as chromium
from toolchain.stages import ROOT

ASK = """async ([url, declared]) => {
  const { fetchNearOrFar } = await import("./network.js");
  const ask = declared ? fetchNearOrFar : fetch;
  return ask(url, { method: "POST", body: "{}" }).then(() => true, () => false);
}"""


def test_a_world_that_is_written_in_parts_is_played_with_its_pictures(serve, page, monkeypatch):
    monkeypatch.setattr(site, "PART_BYTES", 150)
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    enter(page, serve(KEEP).url)
    expect(page.locator(".backdrop img").last).to_have_js_property("complete", True)
    assert page.locator(".backdrop img").last.evaluate("(picture) => picture.naturalWidth") > 0
    assert {url.split("/")[-2] for url in fetched if url.endswith("-2.txt")} == {"worlds", "assets"}


@pytest.fixture
def secure_port(tmp_path):
    """Serves a blank page, with the shell's way of fetching beside it, over https on loopback."""
    bundle = [ROOT / "node_modules/.bin/esbuild", "--bundle", "--format=esm"]
    script = subprocess.check_output([*bundle, ROOT / "web/platform/network/localNetwork.ts"])
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=site -keyout key.pem -out site.pem"
    subprocess.run(make.split(), cwd=tmp_path, check=True, capture_output=True)
    secure = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    secure.load_cert_chain(tmp_path / "site.pem", tmp_path / "key.pem")
    with SiteServer({"index.html": b"<!doctype html>", "network.js": script}, 0) as server:
        server.socket = secure.wrap_socket(server.socket, server_side=True, do_handshake_on_connect=False)
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server.server_address[1]
        server.shutdown()


def test_a_secure_page_reaches_plain_http_by_a_name_on_its_own_network_and_no_further(
    playwright, secure_port
):
    with Endpoint() as lan, Endpoint() as here, Endpoint() as far:
        # Every server is on loopback. The browser is told to treat some as further away.
        spaces = {f"127.0.0.1:{secure_port}": "public", lan.origin[7:]: "local", far.origin[7:]: "public"}
        flags = [
            *chromium.FLAGS,
            "--no-proxy-server",
            "--host-resolver-rules=MAP mypc 127.0.0.1",
            f"--ip-address-space-overrides={','.join(map('='.join, spaces.items()))}",
        ]
        with playwright.chromium.launch(executable_path=chromium.ensure(), args=flags) as browser:
            page = browser.new_page(ignore_https_errors=True, permissions=["local-network-access"])
            page.goto(f"https://127.0.0.1:{secure_port}/")
            urls = [f"{server.url.replace('127.0.0.1', 'mypc')}/models" for server in (lan, here, far)]
            assert not page.evaluate(ASK, [urls[0], False])
            assert [page.evaluate(ASK, [url, True]) for url in urls] == [True, True, False]
    assert [len(server.received) for server in (lan, here, far)] == [1, 1, 0]
