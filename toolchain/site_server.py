#!/usr/bin/env python3
"""Plays this site on this computer. It needs only Python 3.8 or later.

    python3 serve.py [--port N] [--no-browser]

A web host does not need this file: upload the folder as it is.
"""

import argparse
import contextlib
import os
import sys
import threading
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

# A browser keeps journeys by address, so the same port is tried first every time.
USUAL_PORT = 8472
# Python's own table takes wrong answers from the Windows registry, and browsers are strict about these.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class Handler(SimpleHTTPRequestHandler):
    extensions_map = MEDIA_TYPES

    def end_headers(self) -> None:
        # Every site that is served this way shares the address, so none may be cached as another.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_: object) -> None:
        """The terminal shows only the address."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64
    allow_reuse_address = os.name != "nt"  # There it would let two servers share a port.


def listen(port: "int | None") -> Server:
    handler = partial(Handler, directory=str(Path(__file__).resolve().parent))
    try:
        return Server(("127.0.0.1", USUAL_PORT if port is None else port), handler)
    except (OSError, OverflowError) as error:
        if port is not None:
            sys.exit(f"Port {port} cannot be used ({error}). Try another.")
    print(f"Port {USUAL_PORT} is busy. Journeys saved there will not show at this address.", file=sys.stderr)
    return Server(("127.0.0.1", 0), handler)


def main() -> None:
    parser = argparse.ArgumentParser(description="Play this site on this computer.")
    parser.add_argument("--port", type=int, metavar="N", help=f"{USUAL_PORT} by default; 0 is any")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    options = parser.parse_args()
    with listen(options.port) as server, contextlib.suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{server.server_address[1]}/"
        print(f"The site is at {address}\nPress Ctrl+C to stop.", flush=True)
        if not options.no_browser:
            # A text browser would hold this thread, and nothing would be served.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()


if __name__ == "__main__":
    main()
