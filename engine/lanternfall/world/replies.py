"""The shape of a conversation: a tree of replies, any of which may lead back into it."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from lanternfall.world.entities import Entity
from lanternfall.world.names import fold_accents
from lanternfall.world.plot import Action

START: Final = "start"
"""What `back_to` calls the beginning of its conversation."""


class ReplyNode(NamedTuple):
    """A reply or, with an empty path, whatever the conversation starts from."""

    path: tuple[str, ...]
    """The ids of the replies that lead to it, and its own."""
    positions: tuple[int, ...]
    part: Action | Entity


def branches(root: Action | Entity) -> list[ReplyNode]:
    """Each comes before its own replies."""

    def below(branch: ReplyNode) -> Iterator[ReplyNode]:
        yield branch
        for at, reply in enumerate(branch.part.replies):
            yield from below(ReplyNode((*branch.path, reply.id), (*branch.positions, at), reply))

    return list(below(ReplyNode((), (), root)))


class Destinations:
    """Finds what the `back_to`s of one conversation name."""

    def __init__(self, tree: Sequence[ReplyNode]) -> None:
        self._start = tree[0]
        self._named: dict[str, list[ReplyNode]] = {}
        for branch in tree:
            for name in dict.fromkeys(map(fold_accents, (branch.part.id, branch.part.name))):
                self._named.setdefault(name, []).append(branch)

    def of(self, origin: ReplyNode, name: str) -> list[ReplyNode]:
        """Branches may share a name, as "Yes" will. One that has replies is preferred, then one that leads
        to the origin, then the nearest. There are several only if they are equally near.
        """
        if fold_accents(name) == START and not any(one.part.replies for one in self._named.get(START, ())):
            return [self._start]

        def nearness(branch: ReplyNode) -> tuple[bool, bool, int]:
            pairs = zip(branch.path, origin.path, strict=False)
            shared = next((at for at, (one, other) in enumerate(pairs) if one != other), None)
            if shared is None:
                shared = min(len(branch.path), len(origin.path))
            return bool(branch.part.replies), shared == len(branch.path), shared

        found = [one for one in self._named.get(fold_accents(name), ()) if one.path != origin.path]
        best = max(map(nearness, found), default=None)
        return [one for one in found if nearness(one) == best]
