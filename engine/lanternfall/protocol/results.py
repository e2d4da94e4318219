"""What a task gives the shell: updates on the way, then a result or a failure."""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from lanternfall.play.playthrough import Draw, Share, Working
from lanternfall.play.saves.shelf import Outcome
from lanternfall.play.screen import Branch, JourneyCard, PassageView, WorldCard
from lanternfall.protocol.backups import RestoredResult
from lanternfall.protocol.bench import BenchResult
from lanternfall.protocol.corrections import CorrectingResult
from lanternfall.protocol.editing import EditingResult
from lanternfall.protocol.ideas import IdeasResult
from lanternfall.protocol.importing import ImportingResult
from lanternfall.protocol.keeping import KeptWorldResult
from lanternfall.protocol.kiosk import PinResult
from lanternfall.protocol.memory import MemoryResult
from lanternfall.protocol.parts import PartsResult
from lanternfall.protocol.proposals import ProposingResult
from lanternfall.protocol.updating import UpdatingResult
from lanternfall.providers.calls import Usage
from lanternfall.providers.settings import BookkeepingReport, ConnectionReport, Preset
from lanternfall.views.player.codex import CodexIndex, CodexPage
from lanternfall.views.player.map.card import PlaceCard


class DraftUpdate(TypedDict):
    """The pending turn's whole passage so far, in place of the last draft."""

    type: Literal["draft"]
    html: str


Update: TypeAlias = Draw | Share | DraftUpdate | Working


class DoneResult(TypedDict):
    """The call has nothing to give but its updates."""

    type: Literal["done"]


class PassagesResult(TypedDict):
    """A page of the story, oldest first."""

    type: Literal["passages"]
    passages: list[PassageView]


class BranchesResult(TypedDict):
    """The lines of play in a journey, latest first. Go to one with `switch`."""

    type: Literal["branches"]
    branches: list[Branch]


class CodexResult(TypedDict):
    """The Codex's type chips, and the pages that were asked for."""

    type: Literal["codex"]
    index: CodexIndex


class CodexPageResult(TypedDict):
    """A page of the Codex, whole."""

    type: Literal["codex_page"]
    page: CodexPage


class PlaceCardResult(TypedDict):
    """What the party knows of a place. There is no card for one that it has not heard of."""

    type: Literal["place_card"]
    card: PlaceCard | None


class FileResult(TypedDict):
    """A file to download. Its bytes travel beside the message."""

    type: Literal["file"]
    name: str
    media_type: str
    left_out: NotRequired[dict[str, str]]
    """Why something is not in a backup, by `journey/<id>`, `draft/<position>` or `world/<id>`."""


class JourneyResult(TypedDict):
    """A journey that is now in storage."""

    type: Literal["journey"]
    card: JourneyCard


class WorldResult(TypedDict):
    """A world whose revision and assets are now in storage. The shell keeps the card."""

    type: Literal["world"]
    world: WorldCard
    assets: list[str]
    warnings: list[str]
    outcome: Outcome
    """With `undecided` nothing is stored: a different world on the shelf has its id. See `OpenWorldCall`."""


class QuirksResult(TypedDict):
    """What has been learnt of the server, as text for the shell to keep unread."""

    type: Literal["quirks"]
    quirks: str


class UsageResult(TypedDict):
    """Tokens spent on the story, over every model used."""

    type: Literal["usage"]
    usage: Usage


class PresetsResult(TypedDict):
    """The storytellers on offer, in the order to show them."""

    type: Literal["presets"]
    presets: list[Preset]


class ConnectionResult(TypedDict):
    """What a connection test or a model listing found."""

    type: Literal["connection"]
    report: ConnectionReport


class BookkeepingResult(TypedDict):
    type: Literal["bookkeeping"]
    report: BookkeepingReport


class ExtraFieldsResult(TypedDict):
    type: Literal["extra_fields"]
    problem: str | None


Result: TypeAlias = (
    DoneResult
    | PassagesResult
    | BranchesResult
    | CodexResult
    | CodexPageResult
    | PlaceCardResult
    | FileResult
    | JourneyResult
    | WorldResult
    | PresetsResult
    | UsageResult
    | QuirksResult
    | ConnectionResult
    | BookkeepingResult
    | ExtraFieldsResult
    | MemoryResult
    | CorrectingResult
    | EditingResult
    | PartsResult
    | ImportingResult
    | KeptWorldResult
    | IdeasResult
    | ProposingResult
    | BenchResult
    | PinResult
    | UpdatingResult
    | RestoredResult
)


class Failure(TypedDict):
    """Why a call did not do what was asked. Stored journeys are as its last save left them."""

    kind: Literal["refused", "busy", "stopped", "bug"]
    """`refused` is bad input or a bad file. `bug` is our fault, or the shell's."""
    message: str
    """Fit to show a person, as plain text."""
    details: list[str]
    """Further lines: each problem of a world or, for a bug, the traceback."""
