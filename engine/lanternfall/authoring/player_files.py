"""The part of a site that does not depend on its worlds, and `player.json`, which lists it.

The list carries the page and `serve.py` as text. Hosts add their own scripts to pages and may refuse
to hand out a `.py`, so neither could be fetched back from a running site as it was built.
"""

import base64
import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from lanternfall.world.errors import LanternfallError

LISTING = "player.json"
PAGE = "index.html"


class SiteError(LanternfallError):
    """These worlds, or this player, cannot make a site."""


@dataclass(frozen=True)
class Player:
    files: dict[str, bytes]
    """All that a browser saves for offline use, but for the page."""
    page: str
    server: str
    service: str
    """The path of the service worker's code."""
    runtime: dict[str, str]
    """The paths of the in-browser model's runtime, by role. Empty unless all of it was given."""
    has_editor: bool
    checksums: dict[str, str]
    """By path. Working them out again would take seconds in a browser."""


def read_player(given: Mapping[str, bytes], *, editor: bool) -> Player:
    """Picks the player out of a built player's files, or out of any site's."""
    listing = json.loads(given[LISTING])
    known = listing.get("checksums", {})

    @cache
    def checksum_of(path: str) -> str:
        return checksum(given[path])

    def is_sound(path: str) -> bool:
        return path in given and known.get(path) in (None, checksum_of(path))

    editor_paths = listing.get("editor", [])
    paths = [path for path in listing["files"] if path != PAGE and (editor or path not in editor_paths)]
    if damaged := next((path for path in paths if not is_sound(path)), None):
        raise SiteError(
            f"The player's file {damaged} is missing, or is not as it was built. "
            "If this site has just been updated, reload the page and try again."
        )
    runtime = listing.get("runtime", {})
    runtime = runtime if all(map(is_sound, runtime.values())) else {}
    kept = {
        "files": paths,
        "editor": editor_paths if editor else [],
        "service": listing["service"],
        "runtime": runtime,
        "checksums": {path: checksum_of(path) for path in (*paths, *runtime.values())},
        "page": listing.get("page") or given[PAGE].decode(),
        "server": listing.get("server", ""),
    }
    files = {LISTING: compact_json(kept), **{path: given[path] for path in paths}}
    has_editor = bool(kept["editor"])
    return Player(
        files, kept["page"], kept["server"], kept["service"], runtime, has_editor, kept["checksums"]
    )


def checksum(data: bytes) -> str:
    """In the form that a browser's integrity check takes."""
    return base64.b64encode(hashlib.sha256(data).digest()).decode()


def compact_json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
