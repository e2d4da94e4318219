"""What the shell may ask for. A call gives the result `done` unless it says otherwise.

A call that names a journey loads it if need be, so none depends on an earlier `open`. Calls that
change a journey send `screen` updates as they go. A storyteller that fails or is stopped is not
an error: the call ends with `done`, and the last screen has the pending turn and its problem.
"""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from lanternfall.journey.commands import Command, RollAnswer, Setup
from lanternfall.journey.seating import Seating
from lanternfall.play.saves.shelf import Clash, ShelvedWorld
from lanternfall.protocol.backups import BackupCall
from lanternfall.protocol.bench import BenchCall
from lanternfall.protocol.corrections import CorrectingCall
from lanternfall.protocol.editing import EditingCall
from lanternfall.protocol.guests import TableCall
from lanternfall.protocol.ideas import IdeasCall
from lanternfall.protocol.importing import ImportingCall
from lanternfall.protocol.keeping import KeepWorldCall
from lanternfall.protocol.kiosk import KioskCall
from lanternfall.protocol.memory import MemoryCall
from lanternfall.protocol.parts import PartsCall
from lanternfall.protocol.proposals import ProposingCall
from lanternfall.protocol.updating import UpdatingCall
from lanternfall.providers.settings import StorytellerSettings, Surroundings


class JourneyCall(TypedDict):
    """A call about one journey."""

    journey: str
    """Its id, which the shell makes up (at random) for `begin` and `import_journey`."""


class BeginCall(JourneyCall):
    """Start a new journey, with its opening in the author's own words."""

    type: Literal["begin"]
    revision: str
    setup: Setup
    seating: NotRequired[Seating]
    """Guests who were admitted at set-up, each with their wish."""
    builtin: NotRequired[bool]
    """For a playtest: use the built-in storyteller for as long as the engine runs."""


class OpenCall(JourneyCall):
    """Read a journey afresh from storage and send its screen. Call it after taking over, too."""

    type: Literal["open"]
    resume: bool
    """Also finish a turn that a reload cut off. A read-only tab says no, and nothing is saved."""


class ActCall(JourneyCall):
    """Play a turn, once the last one is recorded. Words for a button of the roll card press that instead.

    A pending turn whose dice have been thrown is finished first. Any other is given up, and its line stays in
    the story as untold.
    """

    type: Literal["act"]
    text: str
    """What was typed, or the button's label."""
    commands: NotRequired[list[Command]]
    """What the button carried. With none, the text is taken as typed."""
    only_answer: NotRequired[bool]
    """Do nothing, and send no screen, unless the text presses a button of the roll card."""


class AnswerRollCall(JourneyCall):
    """Answer the pending turn's roll card."""

    type: Literal["answer_roll"]
    answer: RollAnswer


class RetryCall(JourneyCall):
    """Go on with the pending turn."""

    type: Literal["retry"]
    builtin: NotRequired[bool]
    """Use the built-in storyteller, for this turn only."""


class PlainJourneyCall(JourneyCall):
    """A call that needs only the journey.

    `discard` drops the pending turn; `keep_draft` takes the text that it had when it stopped as
    its passage. `undo` steps back a turn and deletes nothing. `save` tries a failed save again.
    `retry_record` tries the last turn's step 4 again, and `skip_record` goes on without it.
    `branches` gives `branches`. `export_journey` and `export_story` (Markdown) give a `file`.
    `memories` gives those of the branch in hand, and `inspect` the whole `state`, for an author.
    """

    type: Literal[
        "discard",
        "keep_draft",
        "retry_record",
        "skip_record",
        "undo",
        "save",
        "branches",
        "export_journey",
        "export_story",
        "memories",
        "inspect",
    ]


class TurnCall(JourneyCall):
    """A call about one turn.

    `regenerate` tells it again, as a new version with the same commands and dice. `go_to` stands
    the journey at it, so that the next action branches from there. `switch` goes to a version or a
    branch, and on to the latest turn played after it. `delete_version` deletes it and all that
    follows it. `earlier` gives `passages`: a page of the story that ends with this turn.
    """

    type: Literal["regenerate", "go_to", "switch", "delete_version", "earlier"]
    turn: int


class EditCall(JourneyCall):
    """Make a new version of a turn, with another passage (`edit_passage`) or input (`resend`)."""

    type: Literal["edit_passage", "resend"]
    turn: int
    text: str


class PlaceCardCall(JourneyCall):
    """Ask about a place on the map. Gives `place_card`."""

    type: Literal["place_card"]
    place: str


class RenameCall(JourneyCall):
    """Give a journey another name."""

    type: Literal["rename"]
    name: str


class CodexCall(JourneyCall):
    """List the Codex's pages that match a search, or with an empty one all of them. Gives `codex`."""

    type: Literal["codex"]
    query: str
    of_type: str
    """The name of a type chip, or empty for every type."""


class CodexPageCall(JourneyCall):
    """Read a page of the Codex. Gives `codex_page`, or is refused if the page is not listed."""

    type: Literal["codex_page"]
    page: str


class ImportJourneyCall(JourneyCall):
    """Store the `.journey` file sent beside the message under a new id. Gives `journey`."""

    type: Literal["import_journey"]
    names: NotRequired[list[str]]
    """Those of the journeys in the library. If one is the file's, the new journey's is numbered."""


class OpenWorldCall(TypedDict):
    """Check and store the world file sent beside the message. Gives `world`."""

    type: Literal["open_world"]
    name: str
    """The file's name."""
    shelf: NotRequired[list[ShelvedWorld]]
    clash: NotRequired[Clash]
    """The player's answer, once the call has given `undecided`."""


class PlainCall(TypedDict):
    """A question that needs nothing but its name, and gives the result of that name."""

    type: Literal["presets", "usage", "quirks", "prompts", "exchanges"]


class StorytellerCall(TypedDict):
    """A call about storyteller settings, which the shell stores and which never hold the key.

    `configure` chooses the storyteller for all journeys: send it first whenever the worker has
    started, and whenever the settings change. `list_models` and `test_connection` give `connection`,
    and `test_bookkeeping` gives `bookkeeping`.
    """

    type: Literal["configure", "list_models", "test_connection", "test_bookkeeping"]
    settings: StorytellerSettings
    surroundings: Surroundings
    kiosk: NotRequired[bool]
    """For `configure`: journeys are a visitor's, so none is mature and no turn waits on a failed model."""
    quirks: NotRequired[str]
    """For `configure`: what the call `quirks` last gave. `test_connection` forgets them."""


class CheckExtraFieldsCall(TypedDict):
    """Asks what is wrong with a connection's `extra_fields`, and gives `extra_fields`."""

    type: Literal["check_extra_fields"]
    text: str


Call: TypeAlias = (
    BeginCall
    | OpenCall
    | ActCall
    | AnswerRollCall
    | RetryCall
    | PlainJourneyCall
    | TurnCall
    | EditCall
    | PlaceCardCall
    | RenameCall
    | UpdatingCall
    | CodexCall
    | CodexPageCall
    | ImportJourneyCall
    | OpenWorldCall
    | PlainCall
    | StorytellerCall
    | CheckExtraFieldsCall
    | MemoryCall
    | CorrectingCall
    | EditingCall
    | PartsCall
    | ImportingCall
    | KeepWorldCall
    | IdeasCall
    | ProposingCall
    | BenchCall
    | KioskCall
    | TableCall
    | BackupCall
)
