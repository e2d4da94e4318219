"""The Codex as the player reads it. A turn's view says only that there is one; the rest is asked for."""

import re
import textwrap

from typing_extensions import TypedDict

from lanternfall.journey.records import Copy
from lanternfall.rules.game import Game
from lanternfall.rules.growth import making
from lanternfall.rules.items import catalogue
from lanternfall.rules.plot import codex
from lanternfall.views.player.inventory import cards
from lanternfall.views.player.inventory.shapes import ItemFact, ItemLine, ItemView, Tier
from lanternfall.views.player.pictures import picture
from lanternfall.views.player.shapes import PictureView
from lanternfall.views.text import links
from lanternfall.views.text.markdown import render
from lanternfall.world.errors import LanternfallError
from lanternfall.world.items import Item
from lanternfall.world.names import fold, fold_accents

_ITEMS = "Items"
_ROWS = 200
_EXCERPT = 140
_EXCERPT_LEAD = 4
"""Words shown before a match."""
_IN_NAME, _IN_SUMMARY, _IN_BODY = range(3)
_MARKS = re.compile(r"[*_#>`|\\]|-{3,}")


class CodexRow(TypedDict):
    id: str
    name: str
    type: str
    summary: str
    """Plain text. In a search, it may be the part of the page that matched."""
    picture: PictureView | None
    icon: str
    """An item's, for when it has no picture."""
    tier: Tier
    spoiler: bool


class CodexType(TypedDict):
    name: str
    count: int
    """How many of its pages match the search."""


class CodexIndex(TypedDict):
    types: list[CodexType]
    rows: list[CodexRow]
    more: int
    """How many rows were left off a long list."""


class CodexPage(CodexRow):
    facts: list[ItemFact]
    bonuses: list[ItemLine]
    """An item's While equipped."""
    effects: list[ItemLine]
    html: str
    addition: str
    """Its id, for a page of facts that the story established."""


def has_codex(game: Game) -> bool:
    """It goes by the world and not by what is found, so that the tab does not come and go."""
    return any(not page.unlisted and game.allows(mature=page.mature) for page in codex.pages(game))


def codex_index(game: Game, query: str = "", type_: str = "") -> CodexIndex:
    """Pages with every word of the query: those that have them in their name first, each lot by name."""
    words = _searchable(query).split()
    types: dict[str, CodexType] = {}
    found: list[tuple[int, str, codex.Page]] = []
    for page in codex.listed(game):
        kind = types.setdefault(fold(_type(page)), {"name": _type(page), "count": 0})
        rank = _rank(game, page, words)
        kind["count"] += rank is not None
        if rank is not None and fold(type_) in ("", fold(kind["name"])):
            found.append((rank, _sort_key(codex.page_name(game, page)), page))
    found.sort(key=lambda one: one[:2])
    rows = [_row(game, page) for _, _, page in found[:_ROWS]]
    for row, (rank, _, page) in zip(rows, found, strict=False):
        if rank == _IN_BODY or not row["summary"]:
            row["summary"] = _excerpt(_body(game, page), words if rank == _IN_BODY else [])
    return {"types": list(types.values()), "rows": rows, "more": len(found) - len(rows)}


def codex_page(game: Game, id_: str) -> CodexPage:
    listed = codex.listed(game)
    page = next((one for one in listed if codex.page_id(one) == id_), None)
    if page is None:
        raise LanternfallError("That page is not in this journey's Codex.")
    html = render(_filled(game, page, page.text), links.linking(game, listed, id_))
    if not isinstance(page, Item):
        made = making.addition(game, "fact", page.id)
        addition = made.id if made else ""
        return {
            **_row(game, page),
            "facts": [],
            "bonuses": [],
            "effects": [],
            "html": html,
            "addition": addition,
        }
    card = _specimen(game, page)
    rarity: list[ItemFact] = [{"label": "Rarity", "text": page.rarity}] if page.rarity else []
    return {
        **_row(game, page),
        "facts": rarity + card["facts"],
        "bonuses": _lit(card["bonuses"]),
        "effects": _lit(card["effects"]),
        "html": html,
        "addition": "",
    }


def _specimen(game: Game, item: Item) -> ItemView:
    """The inventory's own card, for a copy that is identified, so that the two never disagree."""
    return cards.card(game, [Copy("", 0, item.id, game.now.active)], frozenset())


def _lit(lines: list[ItemLine]) -> list[ItemLine]:
    """A page is about the item, whether or not anybody is wearing one."""
    return [{**line, "force": "lit"} if line["force"] == "dimmed" else line for line in lines]


def _type(page: codex.Page) -> str:
    """An entry whose type is Item sits with the items."""
    return _ITEMS if isinstance(page, Item) or fold(page.type) in ("item", "items") else page.type or "Lore"


def _filled(game: Game, page: codex.Page, text: str) -> str:
    return game.read(catalogue.fill(game, page, text) if isinstance(page, Item) else text)


def _title(game: Game, page: codex.Page) -> str:
    return " ".join(codex.names(game, page))


def _summary(game: Game, page: codex.Page) -> str:
    return links.unlinked(_filled(game, page, page.description if isinstance(page, Item) else page.summary))


def _body(game: Game, page: codex.Page) -> str:
    """As it reads: a search must not match the hidden half of a link."""
    return _MARKS.sub("", links.unlinked(_filled(game, page, page.text)))


def _row(game: Game, page: codex.Page) -> CodexRow:
    row: CodexRow = {
        "id": codex.page_id(page),
        "name": codex.page_name(game, page),
        "type": "Item" if _type(page) == _ITEMS else _type(page),
        "summary": _summary(game, page),
        "picture": None,
        "icon": "",
        "tier": "",
        "spoiler": page.spoiler,
    }
    if not isinstance(page, Item):
        return {**row, "picture": picture(game, page.picture)}
    card = _specimen(game, page)
    return {**row, "picture": card["picture"], "icon": card["icon"], "tier": card["tier"]}


def _searchable(text: str) -> str:
    return fold_accents(text.replace("\u2019", "'"))


def _sort_key(name: str) -> str:
    return re.sub(r"^(?:the|an?) ", "", fold_accents(name))


def _rank(game: Game, page: codex.Page, words: list[str]) -> int | None:
    """A spoiler is matched by name alone, since a match in its text would tell what it says."""
    if not words:
        return _IN_NAME
    missing = words
    for rank, part in enumerate((_title,) if page.spoiler else (_title, _summary, _body)):
        text = _searchable(part(game, page))
        missing = [word for word in missing if word not in text]
        if not missing:
            return rank
    return None


def _excerpt(body: str, words: list[str]) -> str:
    pieces = body.split()
    hits = (at for at, piece in enumerate(pieces) if any(word in _searchable(piece) for word in words))
    start = max(0, next(hits, 0) - _EXCERPT_LEAD) if words else 0
    lines = textwrap.wrap(" ".join(pieces[start : start + _EXCERPT])[: 2 * _EXCERPT], _EXCERPT) or [""]
    return f"{'…' if start else ''}{lines[0]}{'…' if len(lines) > 1 else ''}"
