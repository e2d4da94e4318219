"""A stored draft, which need not be a valid world."""

import hashlib
import json
import re
from typing import Annotated, Any, Self

from pydantic import Field, StringConstraints, ValidationError

from lanternfall.journey.commands import Stored
from lanternfall.play.saves.backup.contents import BackupError, parsed
from lanternfall.world.migrations import migrate
from lanternfall.world.reading.assets import clean_path
from lanternfall.world.reading.loading import WORLD_FILES

_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


def whole(document: str) -> str:
    """The page's text may hold half an emoji, which no strict reader takes."""
    return _HALF_A_CHARACTER.sub("\ufffd", json.dumps(json.loads(document), ensure_ascii=False))


class DraftDocument(Stored):
    world: dict[str, Any]
    assets: dict[str, Annotated[str, StringConstraints(pattern="^[0-9a-f]{64}$")]]
    former_names: list[tuple[str, str, str]] = Field(default_factory=list)

    @classmethod
    def read(cls, document: str) -> Self:
        try:
            draft = cls.model_validate(parsed(document))
        except ValidationError as error:
            raise BackupError("It is not a draft.") from error
        if any(not path or clean_path(path) != path or path.lower() in WORLD_FILES for path in draft.assets):
            raise BackupError("It names a file that a world cannot have.")
        return draft

    def fingerprint(self) -> str:
        """The same for two drafts that an author could not tell apart."""
        text = json.dumps([migrate(self.world), self.assets], sort_keys=True)
        return hashlib.sha256(text.encode()).hexdigest()
