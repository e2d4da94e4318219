"""The shapes of what the shell draws of a journey. All of it is cut from the player's view."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from lanternfall.journey.reports import Roll, RollCard, Tone
from lanternfall.journey.seating import TurnOrder
from lanternfall.journey.turns import TellerKind
from lanternfall.views.player.scenery import opening_scenery
from lanternfall.views.player.setup import CharacterOption, SetupView, setup_view, usual_world
from lanternfall.views.player.shapes import SceneryView
from lanternfall.views.player.view import PlayerView
from lanternfall.world.revision import Revision


class WorldCard(TypedDict):
    """A world as the library lists it."""

    id: str
    title: str
    summary: str
    language: str
    accent: str
    cover: str | None
    """An asset hash."""
    scenery: NotRequired[SceneryView | None]
    """Drawn if there is no cover."""
    revision: str
    setup: SetupView


def cover_of(revision: Revision) -> str | None:
    """Give the hash of a world's picture in the library: its cover, or else its first backdrop."""
    world = revision.world
    backdrops = (picture.file for place in world.locations for picture in place.backdrops if not picture.when)
    return revision.assets.get(world.cover or next(backdrops, ""))


def world_card(revision: Revision) -> WorldCard:
    world = revision.world
    return {
        "id": world.id,
        "title": world.title,
        "summary": usual_world(revision).summary,
        "language": world.language,
        "accent": world.accent,
        "cover": cover_of(revision),
        "scenery": opening_scenery(world),
        "revision": revision.id,
        "setup": setup_view(revision),
    }


class JourneyCard(TypedDict):
    """A journey as the library lists it. The engine has no clock, so the shell adds the dates."""

    id: str
    name: str
    world_id: str
    world_title: str
    language: str
    revision: str
    """The world revision that the journey now stands in."""
    accent: str
    cover: str | None
    """An asset hash."""
    scenery: NotRequired[SceneryView | None]
    """Drawn if there is no cover."""
    character: str
    place: str
    turn: int
    """How many turns lie between the opening and where the journey stands."""
    ending: str | None
    """The title of the ending reached, if any."""


class Chip(TypedDict):
    """A change, in a few words."""

    text: str
    tone: Tone
    page: str
    """If not empty, this announces a new Codex page, and `text` is its name."""
    claim: NotRequired[int]
    """Set if the story recorded it, rather than the rules. On the last turn, `strike` takes it back."""


class Arrival(TypedDict):
    """The place that a turn brought the party to."""

    name: str
    picture: str | None
    """An asset hash."""
    scenery: SceneryView | None
    text_above: NotRequired[str]
    """The start of the passage's text, if that is set in the place that was left. The name goes below it."""
    html_above: NotRequired[str]
    """The same start of its HTML."""


class CostView(TypedDict):
    """What servers have said that they charged."""

    millionths: int
    """Of a US dollar."""
    partial: bool
    """The true cost is higher."""


class PassageView(TypedDict):
    """One turn of the story as told."""

    turn: int
    """Its id, which calls take. Never shown."""
    parent: int
    """The id of the turn before it, or 0 for the opening."""
    number: int
    """Its place in the story: 0 for the opening, then 1, 2, 3..."""
    actor: str | None
    """Who acted, by name. None for the opening."""
    input: str | None
    """What the player typed, or the label of their button. Plain text."""
    untold: list[str]
    """Lines submitted just before this one and given up while pending. Plain text."""
    text: str
    """The passage as Markdown, for the edit box."""
    html: str
    chips: list[Chip]
    rolls: list[Roll]
    log: list[str]
    """This turn's lines in the Log."""
    arrival: Arrival | None
    notices: list[str]
    teller: TellerKind
    edited: bool
    fixed: bool
    """It is a correction, or marks an update of the world, so it cannot be regenerated or edited."""
    correction: NotRequired[bool]
    passed_over: NotRequired[bool]
    """The host skipped this go for its player."""
    unrecorded: bool
    """Step 4 failed, and a notice says why. On the last passage, offer `retry_record` and `skip_record`."""
    asks_for_key: NotRequired[bool]
    """Step 4 failed for want of a key. It and `at_referee` are as in `PendingView`."""
    at_referee: NotRequired[bool]
    versions: list[int]
    """The ids of every turn that follows the same parent, this one included, oldest first."""
    cost: NotRequired[CostView | None]


class PendingView(TypedDict):
    """A turn that is not narrated yet. The journey still stands at its parent."""

    phase: Literal["submitted", "awaiting_roll", "resolved"]
    number: int
    """Draw it in place of any passages from this number on: it may be a new version of one."""
    actor: str | None
    input: str | None
    untold: list[str]
    chips: list[Chip]
    rolls: list[Roll]
    card: RollCard | None
    """The roll card that waits for `answer_roll`."""
    lead_in: str
    """HTML of what leads up to that card, if anything does."""
    draft: str
    """HTML of the text that had arrived when the turn stopped. If any, offer `keep_draft`."""
    problem: str | None
    """Why the turn stopped. Offer `retry` and `discard`."""
    offer_builtin: bool
    """A model failed or was stopped, so also offer `retry` with `builtin`."""
    asks_for_key: NotRequired[bool]
    """The server lacked a key or refused it, so ask for one there."""
    at_referee: NotRequired[bool]
    """It is the referee's own connection that failed."""
    unrecorded: NotRequired[bool]
    """It waits for step 4 of the turn before, so also offer `skip_record`."""
    following: NotRequired[str | None]
    """A line that will be played once this turn is told. Plain text."""


class GuestView(TypedDict):
    id: str
    name: str
    member: str
    """The id of their character. Empty while they watch."""
    joining: bool
    """They join the party once the turn under way has ended."""


class SeatingView(TypedDict):
    """The table, as the host or one guest sees it."""

    order: TurnOrder
    go: str
    """The id of the one character who may act. Empty if any may."""
    you: str
    may_act: bool
    line: int
    """The last of this guest's lines that has counted."""
    members: list[str]
    """The id of each of the view's party."""
    guests: list[GuestView]
    due: bool
    """Somebody who is `joining` now can. Call `arrange`."""


class Screen(TypedDict):
    """Everything needed to draw a journey. Its size does not grow with the journey.

    `passages` are the latest few, oldest first. Older ones already drawn stay valid as long as the
    last of them is `passages[0].parent`; fetch more with the `earlier` call until `number` is 0.
    """

    card: JourneyCard
    view: PlayerView
    passages: list[PassageView]
    pending: PendingView | None
    redo: int | None
    """After an undo, the turn to `go_to` to take it back."""
    cost: NotRequired[CostView | None]
    """Of the whole journey."""
    seating: NotRequired[SeatingView]


class SpareMember(TypedDict):
    id: str
    name: str


class OfferView(TypedDict):
    """Whom a guest could play."""

    title: str
    characters: list[CharacterOption]
    members: list[SpareMember]
    """Those of the party that are the host's."""


class Shared(TypedDict):
    """All that the host may send to others."""

    offer: OfferView
    screens: dict[str, Screen]
    """By guest."""


class Branch(TypedDict):
    """The far end of one line of play."""

    turn: int
    number: int
    input: str | None
    excerpt: str
    """How its passage starts. Plain text."""
    ending: str | None
    """The title of the ending that it reached, if any."""
    current: bool
