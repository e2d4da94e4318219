"""The shape of a journey's tree: which turn follows which, apart from what the turns hold.

Turns get rising ids and are never moved, so a turn's id is greater than its parent's. Parents are
stored in pages by id. It follows that the pages from a turn's own to the last one name everything
that comes after it, and that ordinary play needs only the last page or two, however long the journey.
"""

from collections import defaultdict
from collections.abc import Iterator

ROOT = 0
"""The parent of an opening. No turn has this id."""

PAGE = 128


def page_of(turn: int) -> int:
    """Say which page holds a turn."""
    return turn // PAGE


class Outline:
    """The parents of every turn from some page on. Ask only about turns that it `covers`."""

    def __init__(self, first_page: int = 0) -> None:
        self.first_page = first_page
        self._parents: dict[int, int] = {}
        self._children: defaultdict[int, list[int]] = defaultdict(list)

    def __contains__(self, turn: int) -> bool:
        return turn in self._parents

    def __iter__(self) -> Iterator[int]:
        """Go through the turns, parents before their children."""
        return iter(sorted(self._parents))

    def covers(self, turn: int) -> bool:
        """Tell whether the turn's page, and so all that follows it, is here."""
        return page_of(turn) >= self.first_page

    def add(self, turn: int, parent: int) -> None:
        """Note a turn."""
        self._parents[turn] = parent
        self._children[parent].append(turn)

    def remove(self, turn: int) -> None:
        """Forget a turn."""
        parent = self._parents.pop(turn)
        self._children[parent].remove(turn)
        if not self._children[parent]:
            del self._children[parent]

    def page(self, number: int) -> list[int | None]:
        """List the parents of a page's ids, with None where there is no turn."""
        parents = [self._parents.get(turn) for turn in range(number * PAGE, (number + 1) * PAGE)]
        while parents and parents[-1] is None:
            parents.pop()
        return parents

    def prepend(self, parents: list[int | None]) -> None:
        """Take in the page before the first one here."""
        self.first_page -= 1
        for turn, parent in enumerate(parents, self.first_page * PAGE):
            if parent is not None:
                self.add(turn, parent)

    def forget_before(self, turn: int) -> None:
        """Let go of the pages before a turn's own."""
        while self.first_page < page_of(turn):
            for old in range(self.first_page * PAGE, (self.first_page + 1) * PAGE):
                if old in self:
                    self.remove(old)
            self.first_page += 1

    def parent(self, turn: int) -> int:
        """Give the turn before this one."""
        return self._parents[turn]

    def children(self, turn: int) -> list[int]:
        """List the turns that follow this one directly, oldest first."""
        return sorted(self._children.get(turn, ()))

    def subtree(self, turn: int) -> list[int]:
        """List a turn and all that follows it."""
        found = [turn]
        for each in found:
            found.extend(self.children(each))
        return found

    def latest(self, turn: int) -> int:
        """Find the turn played most recently among this one and all that follows it."""
        return max(self.subtree(turn))

    def descent(self, turn: int, later: int) -> list[int]:
        """List the turns from this one down to a later one. If that does not follow it, only this one."""
        found = []
        while later > turn and later in self:
            found.append(later)
            later = self.parent(later)
        return [turn, *reversed(found)] if later == turn else [turn]
