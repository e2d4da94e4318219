"""The first time that the story names each Codex page.

Step 4 marks it with the words used, so the turn's own patch says what its passage underlines. That
follows branches and edits for free, and an old passage is drawn without its state.
"""

import re
from collections.abc import Iterator, Mapping

from lanternfall.journey.state import Patch
from lanternfall.rules.game import Game
from lanternfall.rules.plot import codex, lore
from lanternfall.world.items import Item

_MARK = "mentioned/"


def note(game: Game, passage: str) -> None:
    """Only a page that is listed counts, so a secret's underline waits until it is found."""
    story, labelled = lore.plain(passage), game.state.all_marked("label")
    # Most items answer only to the name that their author gave them, which is quick to rule out.
    pages: list[codex.Page] = [*game.world.codex]
    pages += [
        item
        for item in game.world.items
        if item.placeholders or item.id in labelled or lore.plain_key(item.name) in story
    ]
    named = [
        (name, page)
        for page in (pages if story else ())
        for name in codex.names(game, page)
        if lore.plain_key(name) in story
    ]
    if all(game.state.marked("mentioned", codex.page_id(page)) for _, page in named):
        return
    listed = set(map(codex.page_id, codex.listed(game)))
    names: dict[str, str] = {}
    by_case: set[str] = set()
    for name, page in named:
        if codex.page_id(page) in listed:
            names.setdefault(name, codex.page_id(page))
            # Otherwise somebody called Will would be mentioned by "you will".
            if not isinstance(page, Item) and " " not in name and name[0].isupper():
                by_case.add(name)
    for start, end, id_ in spans(passage, names, frozenset(by_case)):
        if not game.state.marked("mentioned", id_):
            game.state.mark("mentioned", id_, passage[start:end])


def spans(text: str, names: Mapping[str, str], by_case: frozenset[str]) -> list[tuple[int, int, str]]:
    """Where names stand in a text, in order, each with its page. Of two that overlap, the longer wins."""
    found: list[tuple[int, int, str]] = []
    taken = bytearray(len(text))
    for name in sorted(names, key=len, reverse=True):
        for start, end in _occurrences(name, text, by_case=name in by_case):
            if not any(taken[start:end]):
                taken[start:end] = b"\1" * (end - start)
                found.append((start, end, names[name]))
    return sorted(found)


def _occurrences(name: str, text: str, *, by_case: bool) -> Iterator[tuple[int, int]]:
    pattern = re.sub("['\u2019]", "['\u2019]", r"\s+".join(map(re.escape, name.split())))
    for match in re.finditer(pattern, text, 0 if by_case else re.IGNORECASE):
        if match[0] and lore.stands_alone(text, *match.span()):
            yield match.span()


def made_by(patch: Patch) -> tuple[tuple[str, str], ...]:
    """The words, and the page, of each first mention that a step 4 recorded."""
    return tuple(
        (words, id_.removeprefix(_MARK))
        for id_, mark in patch.get("mark", {}).items()
        if id_.startswith(_MARK) and mark and isinstance(words := mark.get("text"), str)
    )
