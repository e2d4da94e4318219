"""A static web server over a mapping of files, so no request can reach anything else on disk."""

import hashlib
import os
import sys
from collections.abc import Mapping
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


class SiteServer(ThreadingHTTPServer):
    """Serves `files` on loopback. Assigning to `files` replaces the whole site at once."""

    request_queue_size = 64
    allow_reuse_address = os.name != "nt"  # There it would let two servers share a port.

    def __init__(self, files: Mapping[str, bytes], port: int) -> None:
        self.files = files
        super().__init__(("127.0.0.1", port), _Handler)

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_address[1]}/"

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's own looks up a host name, which can take seconds offline.

    def handle_error(self, request: Any, client_address: Any) -> None:
        if isinstance(sys.exception(), LanternfallError):
            sys.stderr.write(f"{sys.exception()}\n")
        elif not isinstance(sys.exception(), ConnectionError):  # Browsers hang up whenever a tab closes.
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        self.wfile.write(self._send_headers())

    def do_HEAD(self) -> None:
        self._send_headers()

    def _send_headers(self) -> bytes:
        path = unquote(self.path.partition("?")[0])
        name = (f"{path}index.html" if path.endswith("/") else path).removeprefix("/")
        body = self.server.files.get(name)
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        tag = f'"{hashlib.sha256(body).hexdigest()[:16]}"'
        unchanged = self.headers["If-None-Match"] == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        self.send_header(
            "Content-Type", _MEDIA_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        )
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-cache")
        self.send_header("ETag", tag)
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        return b"" if unchanged else body

    def log_message(self, *_: Any) -> None:
        """The terminal shows only the address."""
