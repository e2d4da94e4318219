"""A revision: one exact version of a world, which journeys pin."""

import hashlib
import json
from collections.abc import Mapping
from functools import cached_property
from typing import Self

from lanternfall.world.errors import LanternfallError
from lanternfall.world.index import WorldIndex
from lanternfall.world.model import WORLD_FORMAT, World


class RevisionError(LanternfallError):
    """A stored revision cannot be read."""


class Revision:
    """A linked world, and the content hash of each asset that it names."""

    def __init__(self, world: World, assets: Mapping[str, str], document: str | None = None) -> None:
        self.world = world
        self.assets = dict(assets)
        self._document = document

    @classmethod
    def from_document(cls, document: str) -> Self:
        """Read what `document` wrote. Its id stays that of the text, whatever has changed since."""
        try:
            stored = json.loads(document)
            return cls(World.model_validate(stored["world"]), stored["assets"], document)
        except (ValueError, KeyError, TypeError, RecursionError) as error:
            raise RevisionError("The stored world is damaged, or from a newer Lanternfall.") from error

    @property
    def document(self) -> str:
        """The revision as canonical JSON."""
        if self._document is None:
            world = {**self.world.model_dump(mode="json", exclude_defaults=True), "format": WORLD_FORMAT}
            stored = {"world": world, "assets": self.assets}
            self._document = json.dumps(stored, ensure_ascii=False, sort_keys=True, separators=(",", ":"))
        return self._document

    @cached_property
    def id(self) -> str:
        """The hash of the document."""
        return hashlib.sha256(self.document.encode()).hexdigest()

    @cached_property
    def index(self) -> WorldIndex:
        """Look-ups over the world."""
        return WorldIndex(self.world)
