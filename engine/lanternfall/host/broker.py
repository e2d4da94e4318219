"""The MQTT broker inside `lanternfall serve`, which carries games with guests and nothing else.

It listens on loopback alone. Guests reach it through the site's own port, so a room opens one port and
its address survives a restart.
"""

import asyncio
import logging
import re
import threading
from contextlib import suppress
from typing import Any

import amqtt.broker
from amqtt.adapters import ReaderAdapter, WebSocketsWriter
from amqtt.contexts import Action
from amqtt.plugins.base import BaseTopicPlugin
from amqtt.session import Session
from websockets import ConnectionClosed, Subprotocol
from websockets.asyncio.server import ServerConnection, serve

PACKET_BYTES = 256 * 1024
MOST_CLIENTS = 200

_LEVEL = "[A-Za-z0-9_-]{1,64}"
_TOPIC = re.compile(f"lanternfall/{_LEVEL}(/{_LEVEL}){{0,3}}")
# A room's name is the secret that keeps strangers from listening, so no wildcard stands for it.
_FILTER = re.compile(f"lanternfall/{_LEVEL}(/({_LEVEL}|[+#])){{0,3}}")
_CONFIG = {
    "listeners": {"default": {"type": "external"}},
    "plugins": {
        "amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True},
        f"{__name__}.GameTopics": {},
    },
    "session_expiry_interval": 0,
}

# A phone that walks out of range is no news to whoever runs the room.
for _name in ("amqtt", "transitions", "websockets"):
    logging.getLogger(_name).setLevel(logging.CRITICAL)


class GameTopics(BaseTopicPlugin):
    async def topic_filtering(
        self, *, session: Session | None = None, topic: str | None = None, action: Action | None = None
    ) -> bool:
        return bool((_FILTER if action == Action.SUBSCRIBE else _TOPIC).fullmatch(topic or ""))


class _ForgetfulBroker(amqtt.broker.Broker):
    async def retain_message(self, *_: Any, **__: Any) -> None:
        """Nothing is kept, so nobody can fill the memory."""


class _LimitedReader(ReaderAdapter):
    """A packet may span many WebSocket messages, so their own limit does not bound it."""

    def __init__(self, connection: ServerConnection) -> None:
        self._connection = connection
        self._waiting = bytearray()

    async def read(self, n: int = -1) -> bytes:
        if n > PACKET_BYTES:
            await self._connection.close(1009, "packet too large")
            return b""
        try:
            while len(self._waiting) < n:
                self._waiting += await self._connection.recv(decode=False)
        except ConnectionClosed:
            return b""
        taken = bytes(self._waiting[:n])
        del self._waiting[:n]
        return taken

    def feed_eof(self) -> None:
        """The connection itself says when it has ended."""


def start_broker(origins: re.Pattern[str], port: int = 0) -> int:
    """Runs until the process ends, and gives its port. Only pages of these `origins` may connect."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return asyncio.run_coroutine_threadsafe(_listen(origins, port), loop).result()


async def _listen(origins: re.Pattern[str], port: int) -> int:
    broker = _ForgetfulBroker(dict(_CONFIG))
    await broker.start()

    async def carry(connection: ServerConnection) -> None:
        if len(server.connections) > MOST_CLIENTS:
            await connection.close(1013, "the relay is full")
            return
        with suppress(ConnectionClosed):
            await broker.external_connected(
                _LimitedReader(connection), WebSocketsWriter(connection), "default"
            )

    server = await serve(
        carry,
        "127.0.0.1",
        port,
        # Only a browser must say where its page is from. Any other program could claim what it liked.
        origins=[None, origins],
        subprotocols=[Subprotocol("mqtt")],
        max_size=PACKET_BYTES,
        compression=None,
    )
    return int(next(iter(server.sockets)).getsockname()[1])
