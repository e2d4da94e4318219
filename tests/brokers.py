"""MQTT brokers on loopback that a test can kill, behind a tap that notes all that they carry."""

import contextlib
import socket
import subprocess
import sys
import threading
import time

from websockets import WebSocketException
from websockets.sync.client import connect
from websockets.sync.server import serve

CONNACK, PUBLISH, SUBACK = 2, 3, 9


def packet(first_byte, body):
    size, left = bytearray(), len(body)
    while left > 127:
        size.append(left % 128 | 128)
        left //= 128
    return bytes([first_byte, *size, left]) + body


def take_packet(stream):
    """Removes the first packet from the bytearray, if it is whole. Gives its first byte and its body."""
    size = 0
    for at, byte in enumerate(stream[1:5]):
        size |= (byte & 127) << 7 * at
        if byte < 128:
            start = at + 2
            if len(stream) < start + size:
                return None
            first, body = stream[0], bytes(stream[start : start + size])
            del stream[: start + size]
            return first, body
    return None


def published(first_byte, body):
    end = 2 + int.from_bytes(body[:2])
    return body[2:end].decode(), body[end + (2 if first_byte & 6 else 0) :]


def _counted(text):
    return len(text.encode()).to_bytes(2) + text.encode()


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


class Client:
    """Just enough of MQTT 3.1.1 to send what a test likes."""

    def __init__(self, url, name, origin=None):
        self.socket = connect(url, subprotocols=["mqtt"], origin=origin, proxy=None)
        self._stream = bytearray()
        self.socket.send(packet(0x10, _counted("MQTT") + b"\x04\x02\x00\x00" + _counted(name)))
        assert self.hear() == (CONNACK << 4, b"\x00\x00")

    def subscribe(self, topics):
        """Whether it was allowed."""
        self.socket.send(packet(0x82, b"\x00\x01" + _counted(topics) + b"\x00"))
        first, body = self.hear()
        assert first >> 4 == SUBACK
        return body[-1] != 0x80

    def publish(self, topic, payload, retain=False):
        self.socket.send(packet(PUBLISH << 4 | retain, _counted(topic) + payload))

    def hear(self):
        while not (found := take_packet(self._stream)):
            self._stream += self.socket.recv(timeout=60)
        return found

    def message(self):
        return published(*self.hear())


class Broker:
    """`url` leads through the tap, which lists each (topic, payload) in `carried`. `direct_url` does not."""

    def __init__(self):
        self.carried = []
        self.port = _free_port()
        self.direct_url = f"ws://127.0.0.1:{self.port}/"
        self._tap = serve(self._pass_on, "127.0.0.1", 0, subprotocols=["mqtt"], compression=None)
        self.url = f"ws://127.0.0.1:{self._tap.socket.getsockname()[1]}/"

    def __enter__(self):
        threading.Thread(target=self._tap.serve_forever, daemon=True).start()
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self._tap.shutdown()

    def start(self):
        """Starts, or starts again at the same address."""
        self._process = subprocess.Popen(self.command())
        while self._process.poll() is None:
            with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
                return
            time.sleep(0.05)
        raise AssertionError("The broker did not start.")

    def kill(self):
        self._process.kill()
        self._process.wait()

    def _pass_on(self, client):
        def pass_back(broker):
            with contextlib.suppress(WebSocketException):
                for message in broker:
                    client.send(message)
            client.close()

        stream = bytearray()
        with (
            contextlib.suppress(OSError, EOFError, WebSocketException),
            connect(self.direct_url, subprotocols=["mqtt"], proxy=None, compression=None) as broker,
        ):
            threading.Thread(target=pass_back, args=[broker], daemon=True).start()
            for message in client:
                stream += message
                while found := take_packet(stream):
                    if found[0] >> 4 == PUBLISH:
                        self.carried.append(published(*found))
                broker.send(message)


class Embedded(Broker):
    def command(self):
        program = f"""
import re, threading
from lanternfall.host.broker import start_broker
start_broker(re.compile("http://127.0.0.1:[0-9]+"), {self.port})
threading.Event().wait()
"""
        return [sys.executable, "-c", program]


class Mosquitto(Broker):
    def __init__(self, program, folder):
        super().__init__()
        self._program, self._settings = program, folder / "mosquitto.conf"
        lines = [f"listener {self.port} 127.0.0.1", "protocol websockets", "socket_domain ipv4"]
        lines.append(f"listener {_free_port()} 127.0.0.1")  # It will not start with WebSockets alone.
        self._settings.write_text("\n".join([*lines, "allow_anonymous true", "log_dest none", ""]))

    def command(self):
        return [self._program, "-c", self._settings]
