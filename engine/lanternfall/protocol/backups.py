"""Backing the library up as one file, and restoring one."""

from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from lanternfall.play.saves.backup.shapes import Library, Restored


class BackUpCall(TypedDict):
    """Pack all that `library` lists. Gives `file`, whose `left_out` says what could not be packed."""

    type: Literal["back_up"]
    library: Library
    made: int
    """Milliseconds since the epoch."""
    day: str
    """For the file's name."""


class RestoreCall(TypedDict):
    """Add what `library` lacks from the backup sent beside the message. Gives `restored`.

    If it is refused, nothing has been stored.
    """

    type: Literal["restore"]
    library: Library
    """Here its worlds are the whole shelf, with the site's own."""
    id_prefix: str
    """Made up at random, to begin the id of each new journey and persona."""
    editor: bool
    """Whether the site has the editor, and so a place for drafts."""


class RestoredResult(Restored):
    type: Literal["restored"]


BackupCall: TypeAlias = BackUpCall | RestoreCall
