"""Markdown from authors and models, as HTML that is safe to show.

The library only builds a tree. The HTML is written here from a short list of tags, with every piece of
text escaped, so nothing that the library lets through can become markup or load anything.
"""

import html
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from lanternfall.views.text.prose_lines import tidy_lines
from lanternfall.world.text import without_controls

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

    from markdown import Markdown


@dataclass(frozen=True)
class Mention:
    """Words that open a Codex page."""

    text: str
    page: str


Annotator = Callable[[str], Iterable[str | Mention]]
"""Splits a run of plain text, outside code, into text and mentions. It sees `[[links]]` whole."""

# The library is quadratic or worse in these, so text beyond them is shown without formatting.
_FORMATTED_CHARACTERS = 60_000
_FORMATTED_LINES = 2_000
_MARKS_IN_A_PARAGRAPH = 200
_INLINE_WORK = 4_000_000

_MARKS = re.compile(r"[*_`\[\\(<]")
_PLACEHOLDER = re.compile("\x02[^\x02\x03]*\x03?|\x03")
"""What the library can leave behind when marks overlap."""
_PARAGRAPH_BREAK = re.compile(r"\n\s*\n")

_BLOCKS = ("p", "blockquote", "ul", "ol", "li", "table", "thead", "tbody", "tr", "th", "td")
# A page has its own first and second headings.
_HEADINGS = {"h1": "h3", "h2": "h4", "h3": "h5", "h4": "h6", "h5": "h6", "h6": "h6"}
_TAGS = {tag: tag for tag in (*_BLOCKS, "em", "strong")} | _HEADINGS
_UNWANTED_BLOCKS = ("code", "setextheader", "reference")
_WANTED_INLINE = ("backtick", "escape", "link", "autolink", "not_strong", "em_strong", "em_strong2")


def render(text: str, annotate: Annotator | None = None) -> str:
    """HTML for a passage or a page. Raw HTML stays text, and a link or a picture becomes its words."""
    text = without_controls(text.replace("\r\n", "\n").replace("\r", "\n"))
    head = "\n".join(text[:_FORMATTED_CHARACTERS].split("\n")[:_FORMATTED_LINES])
    if len(head) < len(text):
        head = head[: head.rfind("\n") + 1]
    try:
        formatted = "".join(_element(block, annotate) for block in _tree(head))
    except RecursionError:
        _library.cache_clear()
        formatted = _unformatted(head)
    return formatted + _unformatted(text[len(head) :])


@cache
def _library() -> "Markdown":
    from markdown import Markdown
    from markdown.extensions.sane_lists import SaneListExtension
    from markdown.extensions.tables import TableExtension

    library = Markdown(extensions=[SaneListExtension(), TableExtension()])
    for name in _UNWANTED_BLOCKS:
        library.parser.blockprocessors.deregister(name)
    patterns = library.inlinePatterns
    wanted = [patterns[name] for name in (*_WANTED_INLINE, "image_link") if name in patterns]
    library.inlinePatterns = type(patterns)()
    for rank, pattern in enumerate(wanted):
        library.inlinePatterns.register(pattern, str(rank), -rank)
    library.treeprocessors["inline"].inlinePatterns = library.inlinePatterns  # type: ignore[attr-defined]
    return library


def _tree(text: str) -> "Element":
    from markdown.util import AtomicString

    library = _library()
    root = library.parser.parseDocument([*tidy_lines(text), "", ""]).getroot()
    assert root is not None
    work = 0

    def bounded(run: str | None) -> str | None:
        nonlocal work
        marks = len(_MARKS.findall(run or ""))
        cost = marks * len(run or "")
        if marks > _MARKS_IN_A_PARAGRAPH or work + cost > _INLINE_WORK:
            return AtomicString(run)
        work += cost
        return run

    for element in root.iter():
        element.text, element.tail = bounded(element.text), bounded(element.tail)
    for name in ("inline", "unescape"):
        library.treeprocessors[name].run(root)
    return root


def _element(element: "Element", annotate: Annotator | None) -> str:
    tag = element.tag
    if tag == "hr":
        return "<hr>"
    if tag == "img":
        return _text(element.get("alt"), annotate)
    if tag == "code":
        return f"<code>{_text(html.unescape(element.text or ''), None)}</code>"
    if tag not in _TAGS:
        return _content(element, annotate)
    start = f' start="{html.escape(element.attrib["start"])}"' if "start" in element.attrib else ""
    return f"<{_TAGS[tag]}{start}>{_content(element, annotate)}</{_TAGS[tag]}>"


def _content(element: "Element", annotate: Annotator | None) -> str:
    pieces = [_text(element.text, annotate)]
    for child in element:
        pieces += [_element(child, annotate), _text(child.tail, annotate)]
    return "".join(pieces)


def _text(text: str | None, annotate: Annotator | None) -> str:
    if not text:
        return ""
    text = _PLACEHOLDER.sub("", text)
    pieces = [
        _escaped(piece)
        if isinstance(piece, str)
        else f'<span data-codex="{html.escape(piece.page)}">{_escaped(piece.text)}</span>'
        for piece in (annotate(text) if annotate else [text])
    ]
    return "".join(pieces)


def _escaped(text: str) -> str:
    return html.escape(text, quote=False).replace("\n", "<br>")


def _unformatted(text: str) -> str:
    return "".join(
        f"<p>{_escaped(part.strip())}</p>" for part in _PARAGRAPH_BREAK.split(text) if part.strip()
    )
