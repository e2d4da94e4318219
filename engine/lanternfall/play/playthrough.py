"""A journey being played: its tree of turns, the worlds that it stands in, and its screen."""

from dataclasses import dataclass
from typing import Literal

from lanternfall.journey.migrations import JourneyError
from lanternfall.journey.outline import ROOT
from lanternfall.journey.turns import Turn
from lanternfall.play.passages import cost_view, passage_of, pending_view
from lanternfall.play.saves.storage import LoadContent, Pin, load
from lanternfall.play.saves.turn_tree import TurnTree
from lanternfall.play.screen import JourneyCard, PassageView, Screen, SeatingView, Shared, cover_of
from lanternfall.rules.game import Game
from lanternfall.tasks import Need, Task
from lanternfall.views.player.scenery import opening_scenery
from lanternfall.views.player.view import PlayerView, player_view
from lanternfall.world.revision import Revision

PASSAGES = 20
"""On a screen, and in a page of older ones."""


@dataclass(frozen=True)
class Draw(Need):
    """Draw this in place of the journey's last screen, and of any draft. It is answered with None."""

    screen: Screen
    type: Literal["screen"] = "screen"


@dataclass(frozen=True)
class Share(Need):
    """Send each guest their screen. It comes just before the host's own, and is answered with None."""

    shared: Shared
    type: Literal["share"] = "share"


@dataclass(frozen=True)
class Working(Need):
    """Say which step waits for a model, until the next of these or the task's end. Answered with None."""

    step: Literal["interpret", "narrate", "record", "remember"]
    type: Literal["working"] = "working"


@dataclass(frozen=True)
class Require(Need):
    """Make sure that a module can be imported, before code that cannot wait for it. Answered with None."""

    module: str


class Worlds:
    """The revisions used most recently, since reading one takes far longer than a turn."""

    _KEPT = 3

    def __init__(self) -> None:
        self._revisions: dict[str, Revision] = {}

    def keep(self, revision: Revision) -> Revision:
        self._revisions.pop(revision.id, None)
        self._revisions[revision.id] = revision
        if len(self._revisions) > self._KEPT:
            del self._revisions[next(iter(self._revisions))]
        return revision

    def revision(self, id_: str) -> Task[Revision]:
        """Give a revision that is ready to play."""
        revision = self.keep(self._revisions.get(id_) or (yield from self._load(id_)))
        if revision.index.has_scripts:
            yield Require("lanternfall.rules.scripts.running")
        return revision

    def _load(self, id_: str) -> Task[Revision]:
        [document] = yield from load(LoadContent("revision", [id_]))
        if document is None:
            raise JourneyError(
                "This version of the world is not in storage. Open its file, or import the journey again."
            )
        revision = Revision.from_document(document)
        if revision.id != id_:
            raise JourneyError("The stored world is damaged. Open its file, or import the journey again.")
        return revision


class Playthrough:
    def __init__(self, tree: TurnTree, worlds: Worlds) -> None:
        self.tree = tree
        self.worlds = worlds
        self._pinned = ""
        self._viewed: tuple[Turn, PlayerView] | None = None

    @property
    def pending(self) -> Turn | None:
        return self.tree.head.pending

    def change(self, **changes: object) -> None:
        """Change the head, in memory."""
        self.tree.head = self.tree.head.but(**changes)

    def stand_at(self, turn: int) -> None:
        self.change(turn=turn, pending=None, back_to=ROOT, following=None)

    def undone(self) -> list[int]:
        """List the turn that the journey stands at, then those that it has stepped back from."""
        return self.tree.outline.descent(self.tree.head.turn, self.tree.head.undone)

    def awaits_record(self, last: Turn) -> bool:
        """Whether the last turn's step 4 has to be done, or given up, before the story goes on."""
        fresh = self.pending is None or (self.pending.phase == "submitted" and not self.tree.head.back_to)
        return fresh and last.phase == "narrated"

    def last(self) -> Task[Turn]:
        """Give the turn that the journey stands at."""
        return self.tree.turn(self.tree.head.turn)

    def game(self, turn: Turn) -> Task[Game]:
        """Give a game to play on from a turn, which nothing else shares."""
        revision = yield from self.worlds.revision(turn.revision)
        return Game(revision, (yield from self.tree.position(turn.id)).state.fork())

    def passages(self, last: int) -> Task[list[PassageView]]:
        turns = yield from self.tree.lineage(last, PASSAGES)
        yield from self.tree.reach(turns[0].parent)
        return [passage_of(turn, self.tree.outline.children(turn.parent)) for turn in turns]

    def screen(self) -> Task[Screen]:
        last = yield from self.last()
        revision = yield from self.worlds.revision(last.revision)
        view, seating = yield from self._view(last)
        passages = yield from self.passages(last.id)
        outline, head = self.tree.outline, self.tree.head
        unrecorded = bool(last.problem) and self.awaits_record(last)
        screen: Screen = {
            "card": self._card(last, revision, view),
            "view": view,
            "passages": passages,
            "pending": pending_view(head.pending, head.following, unrecorded=unrecorded)
            if head.pending
            else None,
            "redo": max(self.undone()[1:2] or outline.children(last.id), key=outline.latest, default=None),
            "cost": cost_view(head.cost),
        }
        return {**screen, "seating": seating} if seating else screen

    def _view(self, last: Turn) -> Task[tuple[PlayerView, SeatingView | None]]:
        if self.tree.head.seating:
            from lanternfall.play.guests.screens import hosts_part

            return (yield from hosts_part(self))
        if self._viewed is None or self._viewed[0] is not last:
            self._viewed = (last, player_view((yield from self.game(last)), last.suggestions))
        return self._viewed[1], None

    def draw(self) -> Task[Screen]:
        screen = yield from self.screen()
        if self.tree.head.seating:
            from lanternfall.play.guests.screens import share

            yield (yield from share(self, screen))
        yield Draw(screen)
        return screen

    def publish(self) -> Task[None]:
        """Draw the journey, then save it. If the save fails, the driver knows, and play goes on."""
        screen = yield from self.draw()
        revision = yield from self.worlds.revision(screen["card"]["revision"])
        if self._pinned != revision.id:
            failure = yield Pin(revision.id, sorted(set(revision.assets.values())))
            self._pinned = "" if failure else revision.id
        if not self.tree.saved:
            yield from self.tree.save(screen)

    def _card(self, last: Turn, revision: Revision, view: PlayerView) -> JourneyCard:
        return {
            "id": self.tree.journey,
            "name": self.tree.head.name,
            "world_id": revision.world.id,
            "world_title": revision.world.title,
            "language": revision.world.language,
            "revision": revision.id,
            "accent": revision.world.accent,
            "cover": cover_of(revision),
            "scenery": opening_scenery(revision.world),
            "character": ", ".join(member["name"] for member in view["party"]),
            "place": view["scene"]["name"],
            "turn": last.number,
            "ending": view["ending"]["name"] if view["ending"] else None,
        }
