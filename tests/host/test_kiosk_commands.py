"""`--kiosk` and `serve --lan`. Whatever a server listens on, these tests connect only to loopback."""

import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import ifaddr
import pytest
import segno
from rich.text import Text

from lanternfall.authoring.site import listed_paths
from lanternfall.host import lan
from lanternfall.play.kiosk.config import opens

PIN = "907214365"


def test_a_kiosk_site_holds_its_options_but_neither_pin_nor_key(lanternfall, tmp_path, monkeypatch):
    monkeypatch.setenv("LANTERNFALL_API_KEY", "sk-never-published")
    options = ["--kiosk", "--pin", PIN, "--idle", "45", "--endpoint", "http://localhost:8080/v1"]
    assert lanternfall("build", "--out", "site", *options).returncode == 0
    index = json.loads((tmp_path / "site/site.json").read_text())
    assert (index["kiosk"]["idle_seconds"], index["kiosk"]["typing"]) == (45, False)
    assert index["options"]["endpoint"] == "http://localhost:8080/v1"
    assert opens(index["kiosk"]["lock"], PIN)
    everything = b"".join(path.read_bytes() for path in (tmp_path / "site").rglob("*") if path.is_file())
    assert PIN.encode() not in everything
    assert b"sk-never-published" not in everything


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("build --out site --pin 1234", "--kiosk"),
        ("serve --idle 30", "--kiosk"),
        ("build --out site --kiosk --pin open", "digits"),
        ("build --out site --kiosk --idle 0", "idle time"),
    ],
)
def test_a_kiosk_option_that_cannot_work_is_bad_usage(lanternfall, tmp_path, words, cause):
    refused = lanternfall(*words.split())
    assert (refused.returncode, list(tmp_path.iterdir())) == (2, [])
    assert cause in Text.from_ansi(refused.stderr).plain


def adapter(name, *addresses):
    return ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name) for address in addresses])


def test_the_address_that_a_phone_can_reach_comes_first():
    adapters = [
        adapter("lo", "127.0.0.1", ("::1", 0, 0)),
        adapter("eth0", "169.254.7.7"),
        adapter("docker0", "172.17.0.1"),
        adapter("wlan0", ("fe80::1", 0, 3), "192.168.1.20"),
    ]
    assert lan.local_addresses(adapters) == ["192.168.1.20", "172.17.0.1", "169.254.7.7"]


def test_finding_the_address_opens_no_socket_and_looks_up_no_name(monkeypatch):
    for name in ("socket", "getaddrinfo", "gethostbyname", "getfqdn"):
        monkeypatch.setattr(socket, name, lambda *_: pytest.fail("The network was used."))
    assert "127.0.0.1" not in lan.local_addresses()


def test_the_invitation_draws_the_first_address_as_a_qr_code():
    first, _, *code, _, last = Text.from_ansi(lan.invitation(["192.0.2.7", "192.0.2.8"], 8471)).plain.split(
        "\n"
    )
    assert first.endswith("http://192.0.2.7:8471/")
    assert last.endswith("http://192.0.2.8:8471/")
    dark = [[int(block not in light) for block in line] for line in code for light in ("█▀", "█▄")]
    wanted = [list(row) for row in segno.make_qr("http://192.0.2.7:8471/").matrix_iter()]
    assert dark[: len(wanted)] == wanted


def test_with_no_network_the_invitation_says_so():
    assert "no network" in lan.invitation([], 8471)


@pytest.mark.parametrize(
    ("host", "own"), [("localhost", True), ("127.0.0.1", True), ("[::1]", True), ("192.0.2.7", False)]
)
def test_an_endpoint_that_other_devices_cannot_reach_is_recognised(host, own):
    assert lan.is_own_computer(f"http://{host}:8080/v1") is own


def test_a_room_of_visitors_loading_at_once_all_get_the_whole_site(lanternfall, size):
    visitors = size(15, 50)
    with lanternfall.serving("--kiosk", "--lan") as url:
        assert url.startswith("http://127.0.0.1:")
        options = {"base_url": url, "trust_env": False, "verify": False, "timeout": 60}
        with httpx.Client(**options, headers={"Accept-Encoding": "identity"}) as plain:
            site = {path: plain.get(path).content for path in listed_paths(plain.get("sw.js").content)}
        doors = threading.Barrier(visitors, timeout=60)

        def visit(_):
            with httpx.Client(**options) as client:
                doors.wait()
                replies = ((client.get(path), body) for path, body in site.items())
                return [(reply.content == body, reply.num_bytes_downloaded) for reply, body in replies]

        with ThreadPoolExecutor(visitors) as crowd:
            visits = list(crowd.map(visit, range(visitors)))
    assert [whole for files in visits for whole, _ in files] == [True] * visitors * len(site)
    assert sum(count for _, count in visits[0]) < 0.7 * sum(map(len, site.values()))
