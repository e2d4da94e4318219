"""The README and docs/, read as Markdown."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt

from toolchain.stages import ROOT


@dataclass(frozen=True)
class Block:
    """A fenced block. `note` is what follows the language: `output`, or the file to save it as."""

    language: str
    note: str
    text: str


@dataclass(frozen=True)
class Page:
    path: Path

    def __str__(self):
        return self.path.name

    @property
    def text(self):
        return self.path.read_text("utf-8")

    @property
    def blocks(self):
        fences = [token for token in _parsed(self.text) if token.type == "fence"]
        return [Block(*fence.info.partition(" ")[::2], fence.content) for fence in fences]

    @property
    def worlds(self):
        return [block.text for block in self.blocks if block.language == "yaml" and is_world(block.text)]

    @property
    def code(self):
        """The code spans."""
        return [span.content for span in self._spans if span.type == "code_inline"]

    @property
    def bold(self):
        """What is in bold, but for the words that lead in an item of a list."""
        prose = re.sub(r"^```.*?^```|^ *- \*\*.*?\*\*", "", self.text, flags=re.MULTILINE | re.DOTALL)
        return [" ".join(words.split()) for words in re.findall(r"\*\*([^*]+)\*\*", prose)]

    @property
    def links(self):
        """Those within the project."""
        links = [span.attrs["href"] for span in self._spans if span.type == "link_open"]
        return [link for link in links if "://" not in link]

    @property
    def pictures(self):
        """Each one's description, by its file."""
        images = [span for span in self._spans if span.type == "image"]
        return {self.path.parent / image.attrs["src"]: image.content for image in images}

    @property
    def anchors(self):
        tokens = _parsed(self.text)
        headings = [tokens[at + 1].content for at, one in enumerate(tokens) if one.type == "heading_open"]
        return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}

    def table(self, *headings):
        """The rows of the table whose columns begin with these, each cell as Markdown."""
        found = re.search(
            rf"^\| {re.escape(' | '.join(headings))} \|.*\n.*\n((\|.*\n)+)", self.text, re.MULTILINE
        )
        return [[cell.strip() for cell in row.split("|")[1:-1]] for row in found[1].splitlines()]

    @property
    def _spans(self):
        return [span for token in _parsed(self.text) for span in token.children or ()]


@cache
def _parsed(text):
    return MarkdownIt("commonmark").enable("table").parse(text)


def is_world(text):
    return bool(re.search(r"^title: ", text, re.MULTILINE))


def code_in(cell):
    return re.findall(r"`([^`]+)`", cell)


def page_named(name):
    return Page(ROOT / "docs" / f"{name}.md")


README = Page(ROOT / "README.md")
PAGES = [README, *map(Page, sorted(ROOT.glob("docs/**/*.md")))]
