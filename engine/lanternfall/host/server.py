"""A static web server over a mapping of files, so no request can reach anything else on disk."""

import gzip
import hashlib
import os
import re
import socket
import sys
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socketserver import TCPServer
from typing import Any
from urllib.parse import unquote

from lanternfall.world.errors import LanternfallError

# Not `mimetypes`, which takes wrong answers from the Windows registry.
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".gif": "image/gif",
    ".jpeg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}
_WORTH_COMPRESSING = (".css", ".html", ".js", ".json", ".mjs", ".txt", ".wasm", ".whl", ".zip")
_TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))")
_PIECE = 64 * 1024

RELAY_PATH = "relay"


class SiteServer(ThreadingHTTPServer):
    """Serves `files` on loopback or, with `lan`, to the network. Assigning to `files` replaces the site."""

    request_queue_size = 512  # Fifty browsers may open six connections each at the same moment.
    allow_reuse_address = os.name != "nt"  # There it would let two servers share a port.

    def __init__(self, files: Mapping[str, bytes], port: int, *, lan: bool = False) -> None:
        self.files = files
        self.lan = lan
        self.relay_port: Callable[[], int] | None = None
        """Gives the loopback port of the broker, to which connections for `RELAY_PATH` are passed."""
        self._compressed: dict[str, tuple[str, bytes]] = {}
        self._compressing = threading.Lock()
        super().__init__(("0.0.0.0" if lan else "127.0.0.1", port), _Handler)

    def compressed(self, name: str, tag: str, body: bytes) -> bytes:
        """Each version of a file is compressed once, however many ask for it together."""
        with self._compressing:
            if name not in self._compressed or self._compressed[name][0] != tag:
                self._compressed[name] = tag, gzip.compress(body, compresslevel=6, mtime=0)
            return self._compressed[name][1]

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_address[1]}/"

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's own looks up a host name, which can take seconds offline.

    def handle_error(self, request: Any, client_address: Any) -> None:
        if isinstance(sys.exception(), LanternfallError):
            sys.stderr.write(f"{sys.exception()}\n")
        # Browsers hang up whenever a tab closes, and open connections that they never use.
        elif not isinstance(sys.exception(), ConnectionError | TimeoutError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer
    timeout = 60  # A phone that leaves the network never hangs up.

    def handle(self) -> None:
        opening = f"GET /{RELAY_PATH} ".encode()
        if self.server.relay_port and self.connection.recv(len(opening), socket.MSG_PEEK) == opening:
            with socket.create_connection(("127.0.0.1", self.server.relay_port())) as broker:
                threading.Thread(target=_pass_on, args=[broker, self.connection], daemon=True).start()
                _pass_on(self.connection, broker)
        else:
            super().handle()

    def do_GET(self) -> None:
        body = memoryview(self._send_headers())
        # The timeout is for each write, so a slow download is not cut off.
        for start in range(0, len(body), _PIECE):
            self.wfile.write(body[start : start + _PIECE])

    def do_HEAD(self) -> None:
        self._send_headers()

    def _send_headers(self) -> bytes:
        path = unquote(self.path.partition("?")[0])
        name = (f"{path}index.html" if path.endswith("/") else path).removeprefix("/")
        body = self.server.files.get(name)
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        # Visitors share one wireless network, which is slower than compressing. Loopback is not.
        compress = (
            self.server.lan
            and name.endswith(_WORTH_COMPRESSING)
            and _TAKES_GZIP.search(self.headers.get("Accept-Encoding", ""))
        )
        tag = f'"{hashlib.sha256(body).hexdigest()[:16]}{"-gzip" if compress else ""}"'
        if compress:
            body = self.server.compressed(name, tag, body)
        unchanged = self.headers["If-None-Match"] == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        self.send_header(
            "Content-Type", _MEDIA_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        )
        if compress:
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Vary", "Accept-Encoding")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-cache")
        self.send_header("ETag", tag)
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        return b"" if unchanged else body

    def log_message(self, *_: Any) -> None:
        """The terminal shows only the address."""


def _pass_on(source: socket.socket, target: socket.socket) -> None:
    """The broker pings its clients, so a live one is never silent for as long as the handler's timeout."""
    with suppress(OSError):
        target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while piece := source.recv(_PIECE):
            target.sendall(piece)
    with suppress(OSError):
        target.shutdown(socket.SHUT_RDWR)
