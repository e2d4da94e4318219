"""The editor's calls, and their results.

The engine holds an open draft and its history. The shell keeps a copy up to date from patches, and
stores it. A worker that has restarted knows no drafts until `open_draft` is sent again.
"""

from typing import Any, Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from lanternfall.play.saves.shelf import ShelvedWorld

Path: TypeAlias = list[str | int]
"""Field names and positions in lists, from the world down."""


class SetEdit(TypedDict):
    """Set a field. Null leaves it to its default."""

    op: Literal["set"]
    path: Path
    value: Any


class AddEdit(TypedDict):
    """Add a row to the end of a list. What `value` leaves out is filled in."""

    op: Literal["add"]
    path: Path
    value: NotRequired[Any]
    name: NotRequired[str]
    """A record's name, or the leading key of an effect or a test."""
    link: NotRequired[Path]
    """A field to point at the new record."""


class RowEdit(TypedDict):
    """Copy a row, or turn a Codex entry into an item."""

    op: Literal["duplicate", "make_item"]
    path: Path


class MoveEdit(TypedDict):
    """Give a row another position in its list."""

    op: Literal["move"]
    path: Path
    to: int


class RemoveEdit(TypedDict):
    """Delete a row, and mend all that named it."""

    op: Literal["remove"]
    path: Path
    keep: NotRequired[bool]
    """Let what names an item go on naming a plain one."""


class RetypeEdit(TypedDict):
    """Bring up to date all that still says a record's old name."""

    op: Literal["retype"]
    path: Path
    old: str


Edit: TypeAlias = SetEdit | AddEdit | RowEdit | MoveEdit | RemoveEdit | RetypeEdit


class DraftCall(TypedDict):
    """A call about one draft."""

    draft: str
    """Its id, which the shell makes up."""


class OpenDraftCall(DraftCall):
    """Open a stored `document`, or else a copy of a `revision`, or else a new world. Gives `draft`."""

    type: Literal["open_draft"]
    document: NotRequired[str]
    revision: NotRequired[str]


class EditDraftCall(DraftCall):
    """Make edits as one undo step, or refuse them all. Gives `edited`."""

    type: Literal["edit_draft"]
    edits: list[Edit]
    merge: bool
    """Join the last step, if that set the same fields."""


class ShelveDraftCall(TypedDict):
    """Store a draft, open or not, as a world that can be played, in place of its last. Gives `world`."""

    type: Literal["shelve_draft"]
    draft: str
    document: str
    shelf: list[ShelvedWorld]


class PlainDraftCall(DraftCall):
    """`undo_edit` and `redo_edit` give `edited`, `check_draft` gives `checked`, `export_draft` a `file`.

    `export_unchecked` gives one even of a draft with errors, so that work can always leave the browser.
    """

    type: Literal["undo_edit", "redo_edit", "check_draft", "export_draft", "export_unchecked", "close_draft"]


class WeighRemovalCall(DraftCall):
    """Ask what deleting a row would change. Gives `removal`."""

    type: Literal["weigh_removal"]
    path: Path


class AddAssetCall(DraftCall):
    """Check and store the file sent beside the message. Gives `asset`."""

    type: Literal["add_asset"]
    name: str
    kind: Literal["picture", "sound"]


EditingCall: TypeAlias = (
    OpenDraftCall | EditDraftCall | PlainDraftCall | ShelveDraftCall | WeighRemovalCall | AddAssetCall
)


class DraftResult(TypedDict):
    """An open draft."""

    type: Literal["draft"]
    world: Any
    assets: dict[str, str]
    """The hash of each file, by its path."""
    former_names: list[list[str]]
    """What records were called before. The shell stores them in the document, beside `world` and `assets`."""
    moved: int
    """How many Codex entries have just become items."""


class DraftPatch(TypedDict):
    """One change to the shell's copy of a draft. It has `value` or `rows`."""

    path: Path
    value: NotRequired[Any]
    """What is there now. Null removes the field."""
    rows: NotRequired[list[int | list[Any]]]
    """The list that is there now: each row's old position, or a new row alone in a list."""


class EditOffer(TypedDict):
    """An edit that the author may want next."""

    text: str
    action: str
    edit: AddEdit


class EditedResult(TypedDict):
    """What an edit, an undo or a redo changed."""

    type: Literal["edited"]
    patches: list[DraftPatch]
    path: Path
    """The place that it concerns, such as a new row."""
    former_names: list[list[str]]
    can_undo: bool
    can_redo: bool
    offer: EditOffer | None


class FieldProblem(TypedDict):
    """Something wrong, which stops publishing if it is an error."""

    path: Path
    cause: str
    severity: Literal["error", "warning"]


class StaleName(TypedDict):
    """A renamed record, and the records that still say its old name."""

    path: Path
    old: str
    places: list[str]


class CheckedResult(TypedDict):
    """The state of a whole draft."""

    type: Literal["checked"]
    problems: list[FieldProblem]
    stale_names: list[StaleName]
    item_entries: dict[str, str]
    """Codex entries of the type Item, by id: why each cannot be moved, or nothing if it can."""


class RemovalResult(TypedDict):
    """What a delete would change besides. With no changes, there is nothing to ask."""

    type: Literal["removal"]
    changes: list[str]
    changes_if_kept: list[str] | None
    """The changes if it stayed as a plain item, where it could."""


class AssetResult(TypedDict):
    """A file that is now in storage, and the path by which fields name it."""

    type: Literal["asset"]
    path: str
    hash: str


EditingResult: TypeAlias = DraftResult | EditedResult | CheckedResult | RemovalResult | AssetResult
