"""Assembles a static site from the built player, worlds and options.

A site holds the player whole, and `player.json` lists which files those are. So the files of any site
can be given back as the player, which is how a site can publish another.

The in-browser model and its runtime are fetched on demand, so the service worker is not told of them.
A player given without the runtime's files makes a site without an in-browser model.
"""

import hashlib
import html
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from typing_extensions import TypedDict

from lanternfall.authoring.player_files import PAGE, SiteError, checksum, compact_json, read_player
from lanternfall.play.kiosk.config import KioskConfig
from lanternfall.play.screen import WorldCard, world_card
from lanternfall.world.reading.loading import LoadedWorld

INDEX = "site.json"
SERVICE = "sw.js"
MOST_FILES = 1000
"""The strictest limit among common static hosts."""
PART_BYTES = 20_000_000
"""A larger file is written in parts, since some hosts take none over 25 MiB."""

_SERVICE_START = b"const SITE_FILES="
_NAME = "Lanternfall"
_NIGHT = "#1b1712"
_SMALLEST_PACK = 500_000
_SITE_HEAD = re.compile("<!--site-->.*?<!--/site-->", re.DOTALL)


class SiteWorld(WorldCard):
    """A world that came with the site."""

    document: str
    """The path of the revision's document, which has none of the author's notes."""
    assets: dict[str, str]
    """For each asset's hash, the path of a JSON file that maps hashes to `data:` URLs."""


class SiteDefaults(TypedDict):
    """The storyteller for a player who has not chosen one. With no endpoint it is the built-in one."""

    endpoint: str | None
    model: str | None


class SiteFile(TypedDict):
    """A file that is fetched on demand. Its path holds its hash."""

    path: str
    size: int


class ShippedModel(TypedDict):
    """A GGUF file that comes with the site."""

    name: str
    parts: list[SiteFile]
    """Joined in order, they are the file."""


class SiteIndex(TypedDict):
    """`site.json`: all that the library needs before Python has started."""

    format: Literal[1]
    id: str
    """Names the site's storage. It stays the same when the site is updated or moved."""
    version: str
    """Changes whenever anything in the site does."""
    title: str
    options: SiteDefaults
    worlds: list[SiteWorld]
    parts: dict[str, list[str]]
    """For a document or pack that is too large to be one file, the files that are it when joined."""
    runtime: dict[str, SiteFile]
    """wllama's files, compressed with zlib, by role."""
    gguf: ShippedModel | None
    editor: bool
    """Without it, none of the editor's code is there to be fetched."""
    watched: bool
    """It is served by `serve --watch`, so the page follows its changes and saves none of it."""
    kiosk: KioskConfig | None
    relay: str
    """The MQTT broker that carries games with guests. If it is empty, the host enters one."""
    guest_address: str
    """The site as guests reach it. It is empty where the page's own address will do."""


@dataclass(frozen=True)
class SiteOptions:
    id: str | None = None
    """By default the first world's id, so that changing worlds or adding more keeps players' journeys."""
    title: str | None = None
    """By default a lone world's title. A lone world also lends the site its summary, colour and icon."""
    endpoint: str | None = None
    model: str | None = None
    gguf: ShippedModel | None = None
    """Its parts are too large to hold in memory, so the caller adds them to the site."""
    editor: bool = True
    watched: bool = False
    kiosk: KioskConfig | None = None
    relay: str = ""
    guest_address: str = ""


def assemble_site(
    player: Mapping[str, bytes], worlds: Sequence[LoadedWorld], options: SiteOptions
) -> dict[str, bytes]:
    """Every file of the site, by path, in a safe order for replacing an older version.

    The same arguments always give the same bytes.
    """
    built = read_player(player, editor=options.editor)
    files, runtime = dict(built.files), built.runtime
    on_demand = len(runtime) + (len(options.gguf["parts"]) if options.gguf else 0)
    asset_bytes = sum(len(asset.data) for world in worlds for asset in world.assets.values())
    text_bytes = sum(len(world.revision.public_document.encode()) for world in worlds)
    extra_parts = (asset_bytes * 3 // 2 + text_bytes) // PART_BYTES
    # A world takes up to three files besides its full packs: its document, its cover and its last pack.
    spare = MOST_FILES - len(files) - on_demand - extra_parts - 3 * len(worlds) - 10
    if spare < 1:
        raise SiteError(f"{len(worlds)} worlds will not fit in {MOST_FILES:,} files. Make several sites.")
    entries = [_add_world(files, world, max(_SMALLEST_PACK, asset_bytes // spare + 1)) for world in worlds]
    _refuse_shared_ids(entries)
    written = {path for entry in entries for path in (entry["document"], *entry["assets"].values())}
    parts = {path: _split(files, path) for path in sorted(written) if len(files[path]) > PART_BYTES}

    lone = entries[0] if len(entries) == 1 else None
    title = options.title or (lone["title"] if lone else _NAME)
    summary = (lone and lone["summary"]) or "Role-playing worlds that you can play offline."
    colour = (lone and lone["accent"]) or _NIGHT
    icon = _own_icon(files, worlds[0]) if lone else None
    files["manifest.webmanifest"] = compact_json(_manifest(title, summary, colour, icon))
    index = SiteIndex(
        format=1,
        id=options.id or (entries[0]["id"] if entries else _NAME.lower()),
        version=_short_hash(compact_json(_checksums(files, built.checksums))),
        title=title,
        options=SiteDefaults(endpoint=options.endpoint, model=options.model),
        worlds=entries,
        parts=parts,
        runtime={role: SiteFile(path=path, size=len(player[path])) for role, path in runtime.items()},
        gguf=options.gguf,
        editor=built.has_editor,
        watched=options.watched,
        kiosk=options.kiosk,
        relay=options.relay,
        guest_address=options.guest_address,
    )
    files[INDEX] = compact_json(index)
    head = _head(title, summary, colour, icon, checksum(files[INDEX]))
    files[PAGE] = _SITE_HEAD.sub(lambda _: head, built.page).encode()
    # A browser looks for updates by comparing this script, so it names the hash of everything else.
    imports = b";\nimportScripts(%s);\n" % compact_json(built.service)
    files[SERVICE] = _SERVICE_START + compact_json(_checksums(files, built.checksums)) + imports
    files[".nojekyll"] = b""
    files["serve.py"] = built.server.encode()
    return {path: player[path] for path in runtime.values()} | files


def listed_paths(service: bytes) -> list[str]:
    """The files of the site that this `sw.js` came from: none, if it is not one of ours."""
    if not service.startswith(_SERVICE_START):
        return []
    try:
        return list(json.loads(service.splitlines()[0].removeprefix(_SERVICE_START).removesuffix(b";")))
    except ValueError:
        return []


def on_demand_paths(index: bytes) -> list[str]:
    """The files of the site that this `site.json` came from and that its `sw.js` leaves out."""
    try:
        site = json.loads(index)
        parts = site["gguf"]["parts"] if site["gguf"] else []
        return [file["path"] for file in (*site["runtime"].values(), *parts)]
    except (ValueError, LookupError, TypeError):
        return []


def _add_world(files: dict[str, bytes], world: LoadedWorld, pack_size: int) -> SiteWorld:
    card = world_card(world.revision)
    card["revision"] = world.revision.edition
    document = f"worlds/{card['revision'][:16]}.json"
    files[document] = world.revision.public_document.encode()
    where: dict[str, str] = {}
    # Assets are packed in JSON because an SVG that could be opened as a page would run in the site's origin.
    for hashes in _packs(world, card["cover"], pack_size):
        pack = compact_json({name: world.assets[name].data_url for name in hashes})
        path = f"assets/{_short_hash(pack)}.json"
        files[path] = pack
        where.update(dict.fromkeys(hashes, path))
    return SiteWorld(**card, document=document, assets=where)


def _packs(world: LoadedWorld, cover: str | None, pack_size: int) -> Iterator[list[str]]:
    """The cover goes alone, since the library needs nothing else. Sounds come last, apart from pictures."""
    if cover is not None:
        yield [cover]
    pack: list[str] = []
    size = 0
    for name in sorted(world.assets, key=lambda name: (world.assets[name].kind, name)):
        if name != cover:
            pack.append(name)
            size += len(world.assets[name].data)
        if size >= pack_size:
            yield pack
            pack, size = [], 0
    if pack:
        yield pack


def _split(files: dict[str, bytes], path: str) -> list[str]:
    whole, stem = files.pop(path), path.removesuffix(".json")
    starts = range(0, len(whole), PART_BYTES)
    parts = {f"{stem}-{number}.txt": whole[at : at + PART_BYTES] for number, at in enumerate(starts, 1)}
    files.update(parts)
    return list(parts)


def _refuse_shared_ids(entries: Sequence[SiteWorld]) -> None:
    titles: dict[str, str] = {}
    for entry in entries:
        if entry["id"] in titles:
            raise SiteError(
                f"“{titles[entry['id']]}” and “{entry['title']}” both have the id “{entry['id']}”. "
                "Give one of them another id, or leave it out of the site."
            )
        titles[entry["id"]] = entry["title"]


def _own_icon(files: dict[str, bytes], world: LoadedWorld) -> str | None:
    """The address of a world's icon. An SVG gets no file, for the same reason that assets are packed."""
    asset = world.assets.get(world.revision.assets.get(world.revision.world.icon, ""))
    if asset is None:
        return None
    if "svg" in asset.media_type:
        return asset.data_url
    path = f"assets/{_short_hash(asset.data)}.{asset.media_type.removeprefix('image/')}"
    files[path] = asset.data
    return path


def _manifest(title: str, summary: str, colour: str, icon: str | None) -> dict[str, object]:
    lanterns = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in (("any",) if icon else ("any", "maskable"))
    ]
    return {
        "name": title,
        "description": summary,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _NIGHT,
        "theme_color": colour,
        # Of equally good icons a browser takes the last. The lantern stands in if that is too small.
        "icons": [*lanterns, {"src": icon, "sizes": "512x512 any"}] if icon else lanterns,
    }


def _head(title: str, summary: str, colour: str, icon: str | None, version: str) -> str:
    touch_icon = icon if icon and icon.endswith((".png", ".jpeg")) else "icon-192.png"
    return f"""<!--site-->
    <title>{html.escape(title)}</title>
    <meta name="description" content="{html.escape(summary)}">
    <meta name="theme-color" content="{html.escape(colour)}">
    <meta name="lanternfall-version" content="{version}">
    <link rel="icon" href="{icon or "icon-192.png"}">
    <link rel="apple-touch-icon" href="{touch_icon}">
    <link rel="preload" href="{INDEX}" as="fetch" crossorigin>
    <!--/site-->"""


def _checksums(files: Mapping[str, bytes], known: Mapping[str, str]) -> dict[str, tuple[str, int]]:
    return {path: (known.get(path) or checksum(files[path]), len(files[path])) for path in sorted(files)}


def _short_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
