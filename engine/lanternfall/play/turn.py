"""The four steps of a turn: interpret, resolve, narrate, record.

    submitted ──▶ awaiting_roll ──▶ resolved ──▶ narrated ──▶ recorded
    └──────────── pending, in the head ───────┘  └──── in the tree ────┘

Each step starts from the stored turn alone, so going on after a reload is the same as never having
stopped. The turn is saved before every wait for a storyteller and at its end; one that never waits,
as with the built-in storyteller, is therefore saved once. A model may then write a summary, which no
turn depends on.

A turn is not interpreted until the one before it is recorded, or the player has chosen to go without.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, TypeVar

from lanternfall.journey.commands import Check, Command
from lanternfall.journey.position import StoryPosition, difference, merged
from lanternfall.journey.reports import Report
from lanternfall.journey.turns import Cost, Stage, Turn
from lanternfall.play.costs import metered
from lanternfall.play.playthrough import Playthrough, Working
from lanternfall.play.story_changes import settled
from lanternfall.play.turn_context import context_at, past_turn, read_back, reminded
from lanternfall.rules.dice.checks import RollWaiting
from lanternfall.rules.game import Game
from lanternfall.rules.growth.corrections import is_correction
from lanternfall.rules.people.actors import name_of
from lanternfall.rules.people.party import give_the_go
from lanternfall.rules.resolution import resolve, roll_mid_text
from lanternfall.storytellers.builtin import shortcuts
from lanternfall.storytellers.builtin.storyteller import BuiltinStoryteller
from lanternfall.storytellers.roles import Intent, Roller, StoryChanges, Storyteller, TurnContext
from lanternfall.tasks import Need, Show, StoppedError, Task, relayed
from lanternfall.views.text.literal import with_literal_names
from lanternfall.views.wording.reports import reports
from lanternfall.world import limits
from lanternfall.world.errors import LanternfallError

T = TypeVar("T")

MODEL_HISTORY = 200
"""Turns offered to a model. It must fit in the chronicle's window, or every turn would load some."""
_BUILTIN_HISTORY = 8
_OUR_FAULT = "Something went wrong inside Lanternfall."
_NO_READER = "Only a model can read it, and none is chosen."


@dataclass(frozen=True)
class PlayOptions:
    """How turns are played."""

    model: Storyteller | None = None
    """With none, the built-in storyteller tells them."""
    stop_for_rolls: bool = True
    """Whether to stop at roll cards, in worlds that ask for it."""

    @property
    def attended(self) -> bool:
        """Whether somebody watches the dice and can answer a question, as a script cannot."""
        return self.stop_for_rolls


class TurnRunner:
    """Takes a journey's unfinished turn as far as it will go."""

    def __init__(self, play: Playthrough, options: PlayOptions) -> None:
        self._play = play
        self._options = options
        self._teller: Storyteller = options.model or BuiltinStoryteller()
        self._unpublished = True
        self._draft = ""
        self._late_cost = Cost()
        """Of calls for the last told turn, until they are stored with it."""

    @property
    def _turn(self) -> Turn:
        assert self._play.pending is not None
        return self._play.pending

    def run(self) -> Task[None]:
        """Do whatever is unfinished: the last turn's step 4, the pending turn and any that follows it."""
        try:
            if not self._play.pending:
                yield from self._take_up_following()
            while (yield from self._catch_up()) and (yield from self._tell()):
                yield from self._take_up_following()
        except Exception:
            # Our own bug. The turn is kept, and marked so that a reload does not walk into it again.
            if self._play.pending:
                self._halt(_OUR_FAULT)
            else:
                last = yield from self._play.last()
                position = yield from self._play.tree.position(last.id)
                self._play.tree.rewrite(last.but(problem=_OUR_FAULT), position)
            yield from self._play.publish()
            raise
        yield from self._play.publish()

    def _catch_up(self) -> Task[bool]:
        """Record the last turn if need be, and say whether there is a pending one that may then be told."""
        play, waiting = self._play, self._play.pending
        if (waiting and waiting.kind == "opening") or not play.awaits_record((yield from play.last())):
            return waiting is not None
        if waiting:
            self._update(problem="")
        yield from self._record()
        if waiting is None:
            return False
        last = yield from play.last()
        game = yield from play.game(last)
        if game.now.ending:
            play.stand_at(last.id)
            yield from add_notice(play, last, f"The journey ended before “{waiting.input}” could be played.")
            return False
        play.change(pending=waiting.but(parent=last.id, actor=_actor_in(game, waiting.seat)))
        if last.problem and self._options.attended:
            self._update(problem=last.problem)
            return False
        return True

    def _take_up_following(self) -> Task[None]:
        if line := self._play.tree.head.following:
            turn = yield from submitted(self._play, (yield from self._play.last()), line.input, line.commands)
            self._play.change(pending=turn.but(untold=line.untold), following=None)

    def _tell(self) -> Task[bool]:
        """Say whether the turn came to be told. Any text that it has stays until there is new text."""
        self._update(problem="", teller="model" if self._options.model else "builtin")
        try:
            before = yield from self._play.tree.position(self._turn.parent)
            if self._turn.phase == "submitted":
                yield from self._interpret(before)
            if self._turn.phase != "resolved":
                yield from self._resolve(before)
            if self._turn.phase == "resolved":
                yield from self._narrate(before)
        except StoppedError as stop:
            self._draft = stop.passage or self._draft
            self._halt("You stopped this turn.")
        except LanternfallError as error:
            self._halt(str(error))
        return self._play.pending is None

    def _halt(self, problem: str) -> None:
        self._update(problem=problem, text=self._written())

    def _written(self) -> str:
        return storable(self._draft) or self._turn.text

    def _interpret(self, before: StoryPosition) -> Task[None]:
        turn = self._turn
        context = yield from self._context(turn, before)
        if turn.kind in ("button", "correction"):
            intent = Intent(turn.commands)
        elif self._options.model and (understood := shortcuts.read(context)):
            intent = understood
        else:
            intent = yield from self._attend("interpret", self._teller.interpret(context))
        commands = yield from self._attend("interpret", self._teller.judge(context, intent.commands))
        stage = Stage(memory=difference(before.memory, context.memory), notices=context.notices)
        self._update(commands=commands, reply=intent.reply, resolved=stage)

    def _resolve(self, before: StoryPosition) -> Task[None]:
        turn = self._turn
        game = Game((yield from self._play.worlds.revision(turn.revision)), before.state.fork())
        give_the_go(game, turn.seat)
        if seating := self._play.tree.head.seating:
            game.players = seating.players(game.now.party)
        try:
            resolve(game, turn.commands, turn.answers, stop=self._options.stop_for_rolls)
        except RollWaiting as waiting:
            self._update(phase="awaiting_roll", card=waiting.card)
        else:
            stage = turn.resolved.model_copy(update={"patch": game.state.changes(), "reports": reports(game)})
            self._update(phase="resolved", card=None, resolved=stage)

    def _narrate(self, before: StoryPosition) -> Task[None]:
        turn = self._turn
        context = yield from self._context(turn, before.after(turn.resolved))
        teller = self._teller
        asked = self._options.model and turn.reply and not turn.commands
        if turn.kind == "correction" or (asked and shortcuts.answered(context)):
            teller = BuiltinStoryteller()
            self._update(teller="builtin")
        elif self._options.model:
            context = yield from reminded(self._play.tree, context, turn, before)
        intent = Intent(turn.commands, turn.reply)
        telling = teller.narrate(context, intent, turn.resolved.reports, self._roller(context.game))
        try:
            passage = yield from self._attend("narrate", telling)
        finally:
            # What it has come to remember is about earlier turns, and was paid for even if it then failed.
            self._amend(memory=difference(before.memory, context.memory))
        text = storable(with_literal_names(context.game, passage))
        # Its notices are about this version alone, so they cannot go in the stage that all versions share.
        told = self._turn.but(phase="narrated", text=text, recorded=Stage(notices=context.notices))
        self._play.tree.append(told, before.after(told.resolved))
        self._draft = ""
        self._unpublished = True

    def _roller(self, game: Game) -> Roller:
        """A turn that is told again gets its earlier rolls back, in order, before any new dice."""
        earlier = list(self._turn.mid_text)

        def roll(check: Check) -> list[Report]:
            stage = self._turn.resolved
            if earlier:
                start, end = earlier.pop(0)
                return stage.reports[start:end]
            seen = len(game.events)
            roll_mid_text(game, check)
            rolled = reports(game, seen)
            self._amend(patch=merged(stage.patch, game.state.changes()), reports=[*stage.reports, *rolled])
            span = (len(stage.reports), len(stage.reports) + len(rolled))
            self._update(mid_text=[*self._turn.mid_text, span], text=self._written())
            return rolled

        return roll

    def _record(self) -> Task[None]:
        tree = self._play.tree
        turn = yield from self._play.last()
        resolved = yield from tree.position(turn.id)
        if turn.problem and turn.problem != _OUR_FAULT and not self._options.model:
            tree.rewrite(turn.but(problem=_NO_READER), (yield from _resolved(self._play, turn)))
            return
        if turn.problem or tree.outline.children(turn.id):
            resolved = yield from _resolved(self._play, turn)
            turn = turn.unrecorded()
            if tree.outline.children(turn.id):
                waiting = self._play.pending
                turn = tree.append(turn, resolved)
                self._play.change(pending=waiting and waiting.but(parent=turn.id))
            else:
                tree.rewrite(turn, resolved)
        context = yield from self._context(turn, resolved)
        # The built-in storyteller's own prose tells only what the rules did.
        unread = (turn.teller == "model" or turn.edited) and not resolved.state.now.ending
        teller = self._teller if unread else BuiltinStoryteller()
        problem, changes = "", StoryChanges()
        try:
            changes = yield from self._attend(
                "record", teller.record(context, turn.resolved.reports, turn.text)
            )
        except StoppedError:
            problem = "You stopped it."
        except LanternfallError as error:
            problem = str(error)
        if turn.aside:
            changes = StoryChanges(suggestions=(yield from tree.turn(turn.parent)).suggestions)
        notices = [*turn.recorded.notices, *context.notices]
        stage = Stage(memory=difference(resolved.memory, context.memory), notices=notices)
        turn = turn.but(
            phase="narrated" if problem else "recorded",
            problem=problem,
            recorded=stage,
            cost=self._with_late_cost(turn),
            suggestions=changes.suggestions[: limits.SUGGESTIONS],
        )
        turn = yield from settled(self._play, turn, resolved, changes.commands, changes.left_out)
        tree.rewrite(turn, resolved)
        self._unpublished = True
        if self._options.model and not (problem or self._play.pending or turn.aside):
            yield from self._remember(turn, resolved)

    def _remember(self, turn: Turn, resolved: StoryPosition) -> Task[None]:
        """A summary is of earlier turns, so it is kept with step 2, which every version shares."""
        context = yield from self._context(turn, resolved)
        context = replace(context, history=[*context.history, past_turn(turn)])
        with suppress(StoppedError, LanternfallError):  # The turn stands whatever happens here.
            read = partial(read_back, self._play.tree, turn)
            yield from self._attend("remember", self._teller.remember(context, read))
        cost = self._with_late_cost(turn)
        if (learnt := difference(resolved.memory, context.memory)) or cost != turn.cost:
            stage = turn.resolved.model_copy(update={"memory": turn.resolved.memory | learnt})
            self._play.tree.amend(turn.but(resolved=stage, cost=cost), resolved.after(Stage(memory=learnt)))

    def _context(self, turn: Turn, position: StoryPosition) -> Task[TurnContext]:
        history = MODEL_HISTORY if self._options.model else _BUILTIN_HISTORY
        return context_at(self._play, turn, position, history, asides=not self._options.model)

    def _attend(self, step: Literal["interpret", "narrate", "record", "remember"], task: Task[T]) -> Task[T]:
        """Run a storyteller's task, saving whatever has happened before each of its waits."""
        announced = False

        def attended(need: Need) -> Task[object]:
            nonlocal announced
            if self._unpublished:
                self._unpublished = False
                yield from self._play.publish()
            if not announced:
                announced = True
                yield Working(step)
            if isinstance(need, Show):
                self._draft = need.text
            return (yield need)

        def charge(cost: Cost) -> None:
            self._play.change(cost=self._play.tree.head.cost + cost)
            if step in ("interpret", "narrate"):
                self._play.change(pending=self._turn.but(cost=self._turn.cost + cost))
            else:
                self._late_cost += cost

        model = self._options.model
        return relayed(metered(task, model, charge) if model else task, attended)

    def _with_late_cost(self, turn: Turn) -> Cost:
        late, self._late_cost = self._late_cost, Cost()
        return turn.cost + late

    def _update(self, **changes: object) -> None:
        self._play.change(pending=self._turn.but(**changes))
        self._unpublished = True

    def _amend(self, **changes: object) -> None:
        self._update(resolved=self._turn.resolved.model_copy(update=changes))


def submitted(
    play: Playthrough, parent: Turn, line: str, commands: Sequence[Command] = (), seat: str = ""
) -> Task[Turn]:
    """Make the turn that follows `parent`, not yet interpreted."""
    return Turn(
        parent=parent.id,
        number=parent.number + 1,
        revision=parent.revision,
        kind="typed" if not commands else "correction" if all(map(is_correction, commands)) else "button",
        phase="submitted",
        input=line,
        actor=_actor_in((yield from play.game(parent)), seat),
        seat=seat,
        commands=list(commands),
    )


def add_notice(play: Playthrough, turn: Turn, notice: str) -> Task[None]:
    """Store a told turn with one more notice under it."""
    stage = turn.recorded.model_copy(update={"notices": [*turn.recorded.notices, *filter(None, [notice])]})
    play.tree.rewrite(turn.but(recorded=stage), (yield from _resolved(play, turn)))


def _resolved(play: Playthrough, turn: Turn) -> Task[StoryPosition]:
    return (yield from play.tree.position(turn.parent)).after(turn.resolved)


def _actor_in(game: Game, seat: str) -> str:
    give_the_go(game, seat)
    return name_of(game, game.state.actors[game.now.active])


def storable(text: str) -> str:
    """Make text fit to keep. Half a surrogate pair, which JSON can carry, cannot be written as UTF-8."""
    return text[: limits.REPLY_BYTES].encode(errors="replace").decode().replace("\0", "").strip()
