"""Where a world from a file goes on the shelf, which holds one edition under each id."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from lanternfall.play.saves.storage import LoadContent, load
from lanternfall.play.screen import WorldCard, world_card
from lanternfall.tasks import Task
from lanternfall.world import limits
from lanternfall.world.base import LONGEST_ID
from lanternfall.world.model import World
from lanternfall.world.names import Numbering, fold_accents
from lanternfall.world.revision import Revision, RevisionError

Clash: TypeAlias = Literal["replace", "keep_both"]
"""What the player wants done with a different world that has the id of one on the shelf."""
Outcome: TypeAlias = Literal["added", "present", "replaced", "undecided"]

_NUMBER = re.compile(r" \(\d+\)$")


class ShelvedWorld(TypedDict):
    """As much of a world's card as another is compared with."""

    id: str
    title: str
    revision: str


def distinct_name(wanted: str, taken: Iterable[str]) -> str:
    """A name for a row of the library: "Tides", or if that is taken "Tides (2)"."""
    return numbering(taken).take(wanted, stem=unnumbered(wanted))


def numbering(taken: Iterable[str]) -> Numbering:
    return Numbering(" ({})", limits.NAME, taken)


def unnumbered(name: str) -> str:
    return _NUMBER.sub("", name)


class Shelf:
    """A world that is kept beside another of its id gets an id of its own, so that journeys stay apart."""

    def __init__(self, worlds: Sequence[ShelvedWorld]) -> None:
        self._worlds = {world["id"]: world for world in worlds}

    def holding(self, revision: Revision) -> Revision | None:
        """The world as the shelf has it, if it has exactly this edition."""
        return next((one for one, there in self._taken(revision) if there["revision"] == one.id), None)

    def place(self, revision: Revision, clash: Clash | None) -> Task[tuple[Revision, Outcome]]:
        """The world under the id that it is to have. Unasked, it replaces only an edition of itself."""
        if held := self.holding(revision):
            return held, "present"
        for one, there in self._taken(revision):
            [document] = yield from load(LoadContent("revision", [there["revision"]]))
            if document is not None and _same_work(one, document):
                return one, "replaced"
        if revision.world.id not in self._worlds or clash == "keep_both":
            return self.beside(revision), "added"
        return revision, "replaced" if clash else "undecided"

    def beside(self, revision: Revision) -> Revision:
        """The world under an id that nothing on the shelf has."""
        while (free := next((id_ for id_ in _ids(revision) if id_ not in self._worlds), None)) is None:
            revision = _under(revision, [*_ids(revision)][-1])
        return _under(revision, free)

    def put(self, revision: Revision) -> WorldCard:
        """Give the world's card, with a title unlike any other here."""
        card = world_card(revision)
        others = (world["title"] for world in self._worlds.values() if world["id"] != card["id"])
        card["title"] = distinct_name(card["title"], others)
        self._worlds[card["id"]] = {"id": card["id"], "title": card["title"], "revision": card["revision"]}
        return card

    def _taken(self, revision: Revision) -> Iterator[tuple[Revision, ShelvedWorld]]:
        return ((_under(revision, id_), self._worlds[id_]) for id_ in _ids(revision) if id_ in self._worlds)


def _ids(revision: Revision) -> Iterator[str]:
    """Its own id, then one that later editions under this title will find again, then this edition's."""
    world = revision.world
    yield world.id
    for mark in (hashlib.sha256(world.title.encode()).hexdigest()[:8], revision.id[:8]):
        yield f"{world.id[: LONGEST_ID - len(mark) - 1]}-{mark}"


def _under(revision: Revision, id_: str) -> Revision:
    if id_ == revision.world.id:
        return revision
    return Revision(revision.world.model_copy(update={"id": id_}), revision.assets)


def _same_work(revision: Revision, document: str) -> bool:
    """An id is often only the title, so two strangers' worlds may share one."""
    try:
        one, other = revision.world, Revision.from_document(document).world
    except RevisionError:
        return False
    return (
        fold_accents(one.title) == fold_accents(other.title)
        and (one.author == other.author or not (one.author and other.author))
        and not _places(one).isdisjoint(_places(other))
    )


def _places(world: World) -> set[str]:
    return {key for place in world.locations for key in (place.id, place.name)}
