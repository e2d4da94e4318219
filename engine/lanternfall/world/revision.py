"""A revision: one exact version of a world, which journeys pin."""

import hashlib
import json
from collections.abc import Mapping
from functools import cached_property
from typing import Any, Self

from lanternfall.world.errors import LanternfallError
from lanternfall.world.index import WorldIndex
from lanternfall.world.model import WORLD_FORMAT, World


class RevisionError(LanternfallError):
    """A stored revision cannot be read."""


def world_data(world: World) -> dict[str, Any]:
    """A world as plain data without its defaults, which reads back as the same world."""
    data: dict[str, Any] = {"format": WORLD_FORMAT, **world.model_dump(mode="json", exclude_defaults=True)}
    # These two defaults are not what leaving the field out would come to.
    if world.slots and not world.bodies:
        data["bodies"] = []
    for item, fields in zip(world.items, data.get("items", []), strict=True):
        if item.becomes or item.empty_state:
            fields["when_empty"] = item.when_empty
    return data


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
            stored = {"world": world_data(self.world), "assets": self.assets}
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
