"""Words that open Codex pages: `[[links]]` in a page, and first mentions in the story."""

import re
from collections.abc import Callable, Iterable, Iterator

from lanternfall.rules.game import Game
from lanternfall.rules.plot import codex, mentions
from lanternfall.views.text.markdown import Annotator, Mention
from lanternfall.world.names import fold_accents

_LINK = re.compile(r"\[\[([^\[\]|\n]+)(?:\|([^\[\]\n]*))?\]\]")
"""`[[Name]]`, or `[[Name|the words to show]]`."""


def _words(link: re.Match[str]) -> str:
    return (link[2] or "").strip() or link[1].strip()


def unlinked(text: str) -> str:
    """The text with each link as the words that it shows."""
    return _LINK.sub(_words, text)


def linking(game: Game, listed: Iterable[codex.Page], current: str) -> Annotator:
    """A link to a page that is not listed is plain words, exactly like a link to nothing."""
    titles: dict[str, str] = {}
    others: dict[str, str] = {}
    for page in listed:
        title, *aliases = codex.names(game, page)
        titles.setdefault(fold_accents(title), codex.page_id(page))
        for alias in (*aliases, page.id):
            others.setdefault(fold_accents(alias), codex.page_id(page))
    targets = {name: page for name, page in (others | titles).items() if page != current}
    return following(lambda name: targets.get(fold_accents(name)))


def following(page_for: Callable[[str], str | None]) -> Annotator:
    """Each link opens the page that its name gives, or is plain words if that gives none."""

    def annotate(text: str) -> Iterator[str | Mention]:
        at = 0
        for link in _LINK.finditer(text):
            target = page_for(link[1])
            yield text[at : link.start()]
            yield _words(link) if target is None else Mention(_words(link), target)
            at = link.end()
        yield text[at:]

    return annotate


def underlining(first_mentions: Iterable[tuple[str, str]]) -> Annotator:
    """For one rendering of one passage: each of these words is a link the first time that it comes."""
    names = dict(first_mentions)
    exact = frozenset(names)
    waiting = set(names.values())

    def annotate(text: str) -> Iterator[str | Mention]:
        at = 0
        for start, end, page in mentions.spans(text, names, exact) if waiting else ():
            if page in waiting:
                waiting.remove(page)
                yield text[at:start]
                yield Mention(text[start:end], page)
                at = end
        yield text[at:]

    return annotate
