"""The broker inside `lanternfall serve`, and the option that names another."""

import json

import httpx
import pytest
from websockets import ConnectionClosed, InvalidStatus

from brokers import Client, packet
from lanternfall.host.broker import PACKET_BYTES
from lanternfall.host.lan import own_origins


def site_index(url):
    return httpx.get(f"{url}site.json", trust_env=False).json()


def test_serve_carries_games_for_its_own_pages_and_nothing_else(lanternfall):
    with lanternfall.serving() as url:
        index = site_index(url)
        relay = index["relay"]
        assert (relay, index["guest_address"]) == (f"{url.replace('http', 'ws')}relay", "")
        for stranger in ("https://example.org", "http://127.0.0.1:1", f"{url[:-1]}.example.org", "null"):
            with pytest.raises(InvalidStatus, match="403"):
                Client(relay, "stranger", stranger)
        host, guest = Client(relay, "host", url[:-1]), Client(relay, "guest", url[:-1])

        for too_wide in ("#", "lanternfall/#", "lanternfall/+/up", "$SYS/#", "chat/room"):
            assert not host.subscribe(too_wide)
        guest.publish("lanternfall/room/kept", b"old", retain=True)
        assert guest.subscribe("lanternfall/room/down")
        guest.publish("lanternfall/room/down", b"so that has been dealt with")
        guest.message()
        assert host.subscribe("lanternfall/room/#")
        guest.publish("lanternfall/room/a/b/c/too-deep", b"no")
        guest.publish("lanternfall/room/not a level", b"no")
        largest = bytes(PACKET_BYTES - 100)
        guest.publish("lanternfall/room/up", largest)
        assert host.message() == ("lanternfall/room/up", largest)

        guest.socket.send(packet(0x30, b"\x00\x13lanternfall/room/up" + largest * 2)[:1000])
        with pytest.raises(ConnectionClosed):
            guest.hear()
        Client(relay, "guest").publish("lanternfall/room/up", b"back again")
        assert host.message() == ("lanternfall/room/up", b"back again")


def test_pages_from_the_network_may_use_the_broker():
    origins = own_origins(["192.168.1.20"], 8471)
    assert origins.fullmatch("http://192.168.1.20:8471")
    assert origins.fullmatch("http://localhost:8471")
    assert not origins.fullmatch("http://192x168.1.20:8471")
    assert not origins.fullmatch("http://192.168.1.21:8471")


def test_a_site_names_the_relay_that_it_is_given(lanternfall, tmp_path):
    lanternfall("build", "--out", "site", "--relay", "wss://relay.example.org/mqtt")
    index = json.loads((tmp_path / "site/site.json").read_text())
    assert index["relay"] == "wss://relay.example.org/mqtt"


@pytest.mark.parametrize(
    ("address", "cause"), [("mqtt://example.org", "WebSocket"), ("wss://me:secret@example.org", "password")]
)
def test_a_relay_that_a_page_could_not_use_or_that_holds_a_secret_is_refused(lanternfall, address, cause):
    done = lanternfall("build", "--out", "site", "--relay", address)
    assert (done.returncode, cause in done.stderr) == (2, True)


def test_the_tap_sees_what_mosquitto_carries_before_and_after_it_is_killed(mosquitto):
    for word in (b"before", b"after"):
        client = Client(mosquitto.url, "one")
        assert client.subscribe("lanternfall/room/up")
        client.publish("lanternfall/room/up", word)
        assert client.message() == mosquitto.carried[-1] == ("lanternfall/room/up", word)
        mosquitto.kill()
        mosquitto.start()
