"""A revision: one exact version of a world, which journeys pin."""

import hashlib
import json
import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any, Self

from lanternfall.world import limits
from lanternfall.world.errors import LanternfallError
from lanternfall.world.index import WorldIndex
from lanternfall.world.json_text import canonical_json, has_more_values, nesting
from lanternfall.world.migrations import migrate
from lanternfall.world.model import WORLD_FORMAT, World
from lanternfall.world.placeholders import PLAYER_NAME, named, with_player
from lanternfall.world.private_notes import without_notes
from lanternfall.world.problems import WorldError
from lanternfall.world.story_only import without_rules

DOCUMENT_NESTING = limits.NESTING + 1
# Long forms and derived ids make a document larger than its source.
DOCUMENT_BYTES = limits.JOURNEY_RECORD_BYTES
_ESCAPED_HALF = re.compile(r"\\u[dD][89a-fA-F]")
_BRACE_IN_TEXT = re.compile(r'\{(?!["}]|player\})')
_DAMAGED = "The stored world is damaged, or from a newer Lanternfall."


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
        self._played: tuple[str, WorldIndex] | None = None

    @classmethod
    def from_document(cls, document: str) -> Self:
        """Read what `document` wrote. Its id stays that of the text, whatever has changed since.

        This checks its shape. For one from a stranger, `loading.verify_revision` checks its links.
        """
        if (
            len(document) > DOCUMENT_BYTES
            or has_more_values(document, limits.WORLD_VALUES)
            or nesting(document) > DOCUMENT_NESTING
        ):
            raise RevisionError(_DAMAGED)
        try:
            stored = json.loads(document)
            # Half of a surrogate pair parses, but could never be stored or shown again.
            (json.dumps(stored, ensure_ascii=False) if _ESCAPED_HALF.search(document) else document).encode()
            assets = stored["assets"]
            if not all(isinstance(hash_, str) for hash_ in assets.values()):
                raise RevisionError(_DAMAGED)
            return cls(World.model_validate(migrate(stored["world"])), assets, document)
        except WorldError as error:
            raise RevisionError(error.problems[0].cause) from None
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise RevisionError(_DAMAGED) from error

    @property
    def document(self) -> str:
        """The revision as canonical JSON."""
        if self._document is None:
            self._document = canonical_json({"world": world_data(self.world), "assets": self.assets})
        return self._document

    @cached_property
    def id(self) -> str:
        """The hash of the document."""
        return hashlib.sha256(self.document.encode()).hexdigest()

    @cached_property
    def public_document(self) -> str:
        """What a site or a journey's file holds: the document without the author's notes."""
        return without_notes(self.document)

    @cached_property
    def edition(self) -> str:
        """The id of the public document. Revisions that share it are the same to a player."""
        return hashlib.sha256(self.public_document.encode()).hexdigest()

    @cached_property
    def index(self) -> WorldIndex:
        """Look-ups over the world."""
        return WorldIndex(self.world)

    @cached_property
    def story_only(self) -> "Revision":
        """The same revision, as a journey plays it that has chosen to do without its rules."""
        bare = Revision(without_rules(self.live.world), self.assets, self.document)
        bare.live = WorldIndex(bare.world, self.live.live_texts) if self.live.live_texts else bare.index
        return bare

    def played_by(self, name: str) -> WorldIndex:
        """The world with a player character's name filled in, and look-ups over that."""
        if not self._times_named:
            return self.live
        if not self._played or self._played[0] != name:
            # Filling it in must not make a world many times the size that one may be.
            fitted = name[: limits.WORLD_TEXT_BYTES // self._times_named]
            live = {named(typed, fitted): named(text, fitted) for typed, text in self.live.live_texts.items()}
            self._played = (name, WorldIndex(with_player(self.live.world, fitted), live))
        return self._played[1]

    @cached_property
    def live(self) -> WorldIndex:
        """With the texts that show values read. That comes before any name is put into them."""
        if not _BRACE_IN_TEXT.search(self.document):
            return self.index
        from lanternfall.world.live_text import enlivened  # Most worlds have none.

        world, live = enlivened(self.world, self.index.id_of)
        return WorldIndex(world, live) if live else self.index

    @cached_property
    def _times_named(self) -> int:
        return self.document.count(PLAYER_NAME)
