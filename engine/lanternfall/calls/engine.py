"""What lasts from one call to the next: the storyteller, and the journeys in hand."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, TypeVar

from lanternfall.calls.spending import Spending
from lanternfall.journey.migrations import JourneyError
from lanternfall.play.playthrough import Playthrough, Worlds
from lanternfall.play.saves.turn_tree import TurnTree
from lanternfall.play.turn import PlayOptions
from lanternfall.tasks import Task
from lanternfall.views import reuse
from lanternfall.world.errors import LanternfallError

if TYPE_CHECKING:
    from lanternfall.authoring.editing.draft import Draft
    from lanternfall.play.kiosk.storyteller import KioskStoryteller
    from lanternfall.providers.client import Client

T = TypeVar("T")


class BusyError(LanternfallError):
    """Another call is changing the journey."""


@dataclass(frozen=True)
class File:
    """A result that is a file to download."""

    name: str
    media_type: str
    data: bytes
    left_out: Mapping[str, str] = field(default_factory=dict)


class Engine:
    """Storage has the truth. All that is only here is what storage has refused."""

    def __init__(self) -> None:
        self.options = PlayOptions()
        self.spending = Spending()
        self.worlds = Worlds()
        self.drafts: dict[str, Draft] = {}
        self.kiosk: KioskStoryteller | None = None
        """Set while journeys are a kiosk visitor's."""
        self.without_model: set[str] = set()
        """Playtests that the built-in storyteller tells, whatever the settings say."""
        self._journeys: dict[str, Playthrough] = {}
        self._busy: set[str] = set()

    def options_for(self, journey: str, *, builtin: bool = False) -> PlayOptions:
        builtin = builtin or journey in self.without_model
        resting = self.kiosk is not None and self.kiosk.resting
        return replace(self.options, model=None) if builtin or resting else self.options

    def forget(self, journeys: Iterable[str]) -> None:
        """Let go of these journeys, saved or not, and of every request and reply."""
        for id_ in journeys:
            self._journeys.pop(id_, None)
        self.spending.forget_exchanges()
        reuse.forget()

    def is_busy(self, id_: str) -> bool:
        return id_ in self._busy

    def keep(self, play: Playthrough) -> Playthrough:
        """Hold a journey, and let go of every other that storage can give back."""
        self._journeys = {
            id_: other for id_, other in self._journeys.items() if id_ in self._busy or not other.tree.saved
        }
        self._journeys[play.tree.journey] = play
        return play

    def journey(self, id_: str, *, afresh: bool = False) -> Task[Playthrough]:
        """Give a journey. With `afresh`, first see whether another tab has changed it."""
        held = self._journeys.get(id_)
        if held and not afresh:
            return held
        was_busy = id_ in self._busy
        stored = yield from TurnTree.load(id_)
        if held := self._journeys.get(id_):
            # Another call may have begun to change it, or saved it, while storage was answering.
            serial = held.tree.head.serial
            current = serial >= stored.head.serial if stored else serial == 0
            if current or (id_ in self._busy and not was_busy):
                return held
        if stored is None:
            self._journeys.pop(id_, None)
            raise JourneyError("That journey is not in storage. It may have been deleted.")
        return self.keep(Playthrough(stored, self.worlds))

    def latest(self, id_: str) -> Task[Playthrough]:
        """Give a journey to export: with what could not be saved, or else as storage now has it."""
        held = self._journeys.get(id_)
        in_hand = held is not None and (id_ in self._busy or not held.tree.saved)
        return self.journey(id_, afresh=not in_hand)

    def writer(self) -> "Client":
        """The storyteller's model, for work on a world."""
        if self.kiosk:
            raise LanternfallError("A kiosk's visitors cannot write worlds.")
        if self.spending.client is None:
            raise LanternfallError("This takes a model. Choose one under Settings, as the storyteller.")
        return self.spending.client

    def need_corrections(self) -> None:
        if self.kiosk:
            raise LanternfallError("A kiosk allows no corrections.")

    def change(self, id_: str, work: Callable[[Playthrough], Task[T]], *, afresh: bool = False) -> Task[T]:
        """Run something that changes a journey, which only one call may do at a time."""
        with self._alone(id_):
            play = yield from self.journey(id_, afresh=afresh)
            return (yield from self.kiosk.attend(play, work(play)) if self.kiosk else work(play))

    def create(self, id_: str, work: Task[Playthrough]) -> Task[Playthrough]:
        """Run something that makes a journey, under an id that no journey has."""
        with self._alone(id_):
            if id_ in self._journeys:
                raise JourneyError("There is a journey with that id already.")
            return self.keep((yield from work))

    @contextmanager
    def _alone(self, id_: str) -> Iterator[None]:
        if id_ in self._busy:
            raise BusyError("Wait for the turn to finish, or stop it.")
        self._busy.add(id_)
        try:
            yield
        finally:
            self._busy.remove(id_)
