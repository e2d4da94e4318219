"""A published Twine story: a web page that holds its passages as data. The page's own code is never read."""

import re
from html.parser import HTMLParser

from lanternfall.authoring.importing.assembly import Assembly, ImportFailed
from lanternfall.authoring.importing.loose import Loose, as_text
from lanternfall.authoring.importing.twee import Story, TwinePassage, add_story

_ESCAPES = {"n": "\n", "t": "\t", "s": "\\"}
"""Twine 1 keeps each passage on one line."""


class _Page(HTMLParser):
    def __init__(self, world: Assembly) -> None:
        super().__init__()
        self._world = world
        self.stories: list[Loose] = []
        self.passages: list[tuple[Loose, list[str]]] = []
        self._open: list[str] | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._world.spend()
        given = Loose(dict(attrs))
        if tag == "tw-storydata":
            self.stories.append(given)
        elif (tag == "tw-passagedata" or "tiddler" in given) and not self.stories[1:]:
            self._open = []
            self.passages.append((given, self._open))

    def handle_data(self, data: str) -> None:
        if self._open is not None:
            self._open.append(data)

    def handle_endtag(self, tag: str) -> None:
        if tag in ("tw-passagedata", "div"):
            self._open = None


def import_page(text: str, title: str) -> Assembly:
    world = Assembly("twine", title)
    page = _Page(world)
    try:
        # It is not closed, since whatever is left unfinished at the end can be no passage.
        page.feed(text)
    except AssertionError:
        raise ImportFailed("This web page is damaged. Publish the story from Twine again.") from None
    if not page.passages:
        raise ImportFailed("This is a web page, with no Twine story in it.")
    if page.stories[1:]:
        world.drop("Every story of this archive but the first. Publish the others from Twine one at a time.")
    about = page.stories[0] if page.stories else Loose(None)
    passages, start = [], ""
    for given, pieces in page.passages:
        name, body = given.text("name", "tiddler"), "".join(pieces)
        if "tiddler" in given:
            body = re.sub(r"\\([nts])", lambda found: _ESCAPES[found[1]], body)
        if given.text("pid") == about.text("startnode") != "":
            start = name
        position = given.text("position", "twine-position")
        passages.append(TwinePassage(name, given.text("tags").split(), position, as_text(body)))
    add_story(world, Story(passages, about.text("name"), start, about.text("format")))
    return world
