"""A game: a revision, a state, and what has happened to them since they were put together."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from lanternfall.journey.commands import RollAnswer
from lanternfall.journey.overlay import laid_over
from lanternfall.journey.records import Actor, Progress
from lanternfall.journey.state import NOW, State
from lanternfall.rules.events import EffectSkipped, Event, Limit, LimitReached
from lanternfall.rules.refusals import Refused
from lanternfall.world.index import WorldIndex
from lanternfall.world.placeholders import DEFAULT_NAME, named
from lanternfall.world.places import Location
from lanternfall.world.revision import Revision


@dataclass
class Answers:
    """The player's answers to this turn's roll cards, used up in order."""

    waiting: list[RollAnswer] = field(default_factory=list)
    stop: bool = False
    """Whether to stop at a card that has no answer yet, rather than roll on."""
    readied: str = ""
    """A boost that the player has asked for in words, to be spent on the next roll that it fits."""


class Savepoint(NamedTuple):
    changes: int
    events: int
    firings: int
    followed: int


def _as_chosen(revision: Revision, state: State) -> Revision:
    now = state.progress.get(NOW)
    return revision.story_only if now and now.story_only else revision


def _first_name(revision: Revision, state: State) -> str:
    """The party's first, whoever has the go, so that the world reads the same all through a journey."""
    now = state.progress.get(NOW)
    first = state.actors.get(now.party[0]) if now and now.party else None
    return character_name(revision, first.name, first.entity) if first else DEFAULT_NAME


def character_name(revision: Revision, own_name: str, entity: str) -> str:
    played = revision.index.entities.find(entity) if entity else None
    return own_name or (named(played.name) if played else DEFAULT_NAME)


class Game:
    """Rules change the state through this, and leave events on it."""

    def __init__(self, revision: Revision, state: State, player: str = "") -> None:
        """`player` names the first of the party, for a state that has no party yet."""
        self.revision = revision
        self.authored = _as_chosen(revision, state).played_by(player or _first_name(revision, state))
        """Only what the author wrote, as `world` is."""
        self.world = self.authored.world
        self._index = self.authored
        self._laid: object = None
        self.state = state
        self.events: list[Event] = []
        self.answers = Answers()
        self.firings = 0
        """Rules and scripts run so far, which bounds their chains."""
        self.followed: dict[Event, None] = {}
        """The events whose consequences have been worked out, in that order."""
        self.between_stops = False
        """Whether the clock is stopped part of the way through a stretch of time."""
        self.heading_for = ""
        """If that is on the road, where to. The party is then at neither end."""
        self.target = ""
        """The actor that the action under way is aimed at."""
        self.players: dict[str, str] = {}
        """With guests: each name at the table, and the id of their character. No rule depends on it."""
        self._limits_reached: dict[Limit, tuple[int, LimitReached]] = {}

    def fork(self) -> Self:
        """The same position, to play on from without touching this one."""
        fork = type(self)(self.revision, self.state.fork())
        fork.players = self.players
        return fork

    @property
    def index(self) -> WorldIndex:
        """The revision, with the journey's additions laid over it."""
        if self._laid is not self.state.additions.version:
            self._index = laid_over(self.authored, self.state.additions)
            self._laid = self.state.additions.version
        return self._index

    @property
    def now(self) -> Progress:
        return self.state.now

    @property
    def here(self) -> Location:
        return self.index.locations[self.now.location]

    @property
    def party(self) -> list[Actor]:
        return [self.state.actors[member] for member in self.now.party]

    def emit(self, event: Event, actor: str = "") -> None:
        """An author's text in it is filled in now, about `actor` or else whoever has the go."""
        if self.authored.live_texts:
            from lanternfall.rules.plot import live_texts

            live_texts.tell(self, event, actor)
        self.events.append(event)

    def read(self, text: str, actor: str = "") -> str:
        """An author's text as it stands now, for a view. Anybody else's comes back as it is."""
        if type(text) is str:
            return text
        from lanternfall.rules.plot import live_texts

        return live_texts.read(self, text, actor)

    @contextmanager
    def aiming(self, target: str) -> Iterator[None]:
        """Within the block, `target` means this actor."""
        before, self.target = self.target, target
        try:
            yield
        except Refused as refusal:
            refusal.target = target
            raise
        finally:
            self.target = before

    def has_reached(self, limit: Limit) -> bool:
        """Whether the events already tell of work that stopped at this limit."""
        at, event = self._limits_reached.get(limit, (0, None))
        return self.events[at : at + 1] == [event]

    def stop_at(self, event: LimitReached) -> None:
        """Tell of work that a limit leaves undone, once for each limit."""
        if not self.has_reached(event.limit):
            self._limits_reached[event.limit] = (len(self.events), event)
            self.emit(event)

    def allows(self, *, mature: bool) -> bool:
        """Whether something with this mark exists in this journey."""
        return not mature or self.now.mature

    @contextmanager
    def atomic(self) -> Iterator[None]:
        """Undo the block's changes and events if it raises."""
        savepoint = self.savepoint()
        try:
            yield
        except BaseException:
            self.rollback(savepoint)
            raise

    @contextmanager
    def supposing(self) -> Iterator[None]:
        """Undo the block's changes and events whatever happens: for asking "what if"."""
        savepoint = self.savepoint()
        try:
            yield
        finally:
            self.rollback(savepoint)

    @contextmanager
    def quietly(self) -> Iterator[None]:
        """Keep the block's changes, but trigger nothing, and log only what could not be done."""
        count = len(self.events)
        yield
        self.events[count:] = [
            event for event in self.events[count:] if isinstance(event, EffectSkipped | LimitReached)
        ]

    def savepoint(self) -> Savepoint:
        return Savepoint(self.state.savepoint(), len(self.events), self.firings, len(self.followed))

    def rollback(self, savepoint: Savepoint) -> None:
        self.state.rollback(savepoint.changes)
        del self.events[savepoint.events :]
        while len(self.followed) > savepoint.followed:
            self.followed.popitem()

    @contextmanager
    def rehearsing(self) -> Iterator[None]:
        """As `supposing`, but no roll stops at a card or takes an answer, and no rule is counted."""
        savepoint, answers, self.answers = self.savepoint(), self.answers, Answers()
        try:
            yield
        finally:
            self.rollback(savepoint)
            self.answers, self.firings = answers, savepoint.firings
