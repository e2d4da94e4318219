"""Step 4 of a turn: what the story says that it did, within the story's limits.

Each command is first reduced by what has already been counted, then run like any other, and then judged
with all its consequences: against the turn's caps, and against the plot.
"""

from bisect import bisect_left
from collections.abc import Sequence

from lanternfall.journey import commands as do
from lanternfall.journey.commands import Reason
from lanternfall.journey.reports import Deed
from lanternfall.rules import before_rules, dispatch, resolution
from lanternfall.rules import events as ev
from lanternfall.rules.attempts import decline
from lanternfall.rules.authority import claims, duplicates
from lanternfall.rules.authority.plot_guard import PlotGuard, judge_time
from lanternfall.rules.authority.turn_caps import TurnCaps
from lanternfall.rules.authority.wealth_cap import NewWealth
from lanternfall.rules.game import Game
from lanternfall.rules.growth import experience, quests
from lanternfall.rules.items import containers, money, trade
from lanternfall.rules.people import actors
from lanternfall.rules.places import passing_time, travel
from lanternfall.rules.plot import codex, mentions
from lanternfall.rules.refusals import Refused
from lanternfall.world import limits
from lanternfall.world.values import unfixed

_ALREADY_SO: tuple[Reason, ...] = (
    "already_equipped",
    "not_equipped",
    "already_held",
    "already_here",
    "already_joined",
    "nothing_to_reveal",
)
"""The story only said what was already so. Any other refusal gets a chip."""


def record(
    game: Game, commands: Sequence[do.Command], done: Sequence[Deed], passage: str = ""
) -> list[tuple[int, int]]:
    """Apply the story's commands, and give each one's slice of the events. `done` is step 2's deeds."""
    actors.forget_doings(game)
    ledger = _Ledger(game, done)
    claimed = [duplicates.as_the_storys(game, one, done) for one in commands[: limits.COMMANDS_A_TURN]]
    caused = [(0, 0)] * len(claimed)
    for at in duplicates.wholes_first(game, claimed):
        command = claimed[at]
        start = len(game.events)
        if isinstance(command, do.Travel):
            resolution.follow_route(game, command, ledger.enter)
        elif not isinstance(command, do.Wait):
            ledger.enter(command)
        caused[at] = (start, len(game.events))
    minutes = max((command.minutes for command in claimed if isinstance(command, do.Wait)), default=0)
    start = len(game.events)
    if not game.now.ending and not game.state.fight:
        ledger.pass_time(min(minutes, game.world.story_limits.minutes))
    waited = (start, len(game.events))
    start = len(game.events)
    codex.note_narration(game, passage)
    if len(game.events) > start:
        resolution.react(game, start)
    mentions.note(game, passage)
    return [waited if isinstance(one, do.Wait) else span for one, span in zip(claimed, caused, strict=True)]


class _Ledger:
    """One turn's account of what has been done, refused and spent."""

    def __init__(self, game: Game, done: Sequence[Deed]) -> None:
        self._game = game
        self._first_event = len(game.events)
        self._refused = [deed for deed in done if deed.refused]
        self._done = duplicates.Account(deed for deed in done if not deed.refused)
        self._parts = duplicates.Account(exact_sums=True)
        """What the story's own commands have entailed."""
        self._won = experience.won_in_a_fight(game, done)
        self._caps = TurnCaps(NewWealth.following(game, done), changed=self._won)

    def pass_time(self, minutes: int) -> None:
        """Bring the whole turn's length up to the story's estimate."""
        game, start = self._game, len(self._game.events)
        try:
            with game.atomic():
                passing_time.pass_time(game, minutes - self._elapsed())
                if len(game.events) > start:
                    resolution.react(game, start)
                    judge_time(game.events[start:])
        except Refused as refusal:
            decline(game, refusal, "story", "")

    def _elapsed(self) -> int:
        since = [
            event.minutes
            for event in self._game.events[self._first_event :]
            if isinstance(event, ev.TimePassed)
        ]
        return sum(since) + sum(deed.amount for deed in self._done.deeds if deed.verb == "wait")

    def enter(self, command: do.Command) -> bool:
        game, start = self._game, len(self._game.events)
        claim = None
        try:
            dispatch.permit(game, command)
            containers.need_none_shut(game, command)
            claim = dispatch.claim(game, command)
            if rest := self._remainder(command, claim) if claim else command:
                guard = PlotGuard(game)
                if isinstance(rest, do.Adjust):
                    rest = self._as_far_as_allowed(rest, guard)
                rest = self._cut_down(rest, guard)
                paid = self._done.paid_by(claim.taker) if claim and isinstance(rest, do.Buy) else 0
                with game.atomic():
                    self._caps = self._apply(rest, guard, paid)
        except Refused as refusal:
            if refusal.reason not in _ALREADY_SO:
                decline(game, refusal, "story", "")
                if isinstance(command, do.Buy | do.Sell) and claim:
                    self._refused.append(claim.model_copy(update={"refused": True}))
            return False
        if isinstance(command, do.Reveal) and claim:
            # Hidden and unidentified takes two reveals, and saying it twice in one breath is one.
            self._done.add(claim, limits.COMMANDS_A_TURN)
        for deed in self._deeds_since(start):
            if isinstance(command, do.Pay | do.Transfer):
                quests.note_payment(game, deed)
            traded = deed.verb in ("move", "pay") and isinstance(command, duplicates.Whole)
            entailed = deed.verb == "adjust" and not isinstance(command, do.Adjust)
            if entailed and isinstance(command, do.Conclude):
                # No passage has told of what a new level brings.
                entailed = bool(game.index.stats[deed.thing.partition("/")[0]].levels)
            if traded or entailed:
                self._parts.add(deed)
        return True

    def _apply(self, command: do.Command, guard: PlotGuard, paid: int = 0) -> TurnCaps:
        """Run a command and all that follows from it, and give the caps as it leaves them."""
        game, first = self._game, len(self._game.events)
        before_rules.run_for_the_story(game, command)
        start = len(game.events)
        if isinstance(command, do.Buy):
            trade.buy(game, command, paid)
        elif isinstance(command, do.Conclude):
            quests.conclude(game, command, self._won)
        else:
            dispatch.COMMANDS[type(command)].run(game, command)
        for deed in self._deeds_since(start):
            if deed.verb == "travel":
                self._need_not_refused(deed, game.here.name)  # A route may lead through it.
        own = game.events[start:]
        resolution.react(game, start)
        caps = self._caps.after(game, command, game.events[first:])
        guard.judge(command, own, game.events[first:])
        if isinstance(command, do.Undertake) and own and (unit := quests.in_money(game, 1)):
            return caps.promising(unit.currency.id, command.reward)
        return caps

    def _cut_down(self, command: do.Command, guard: PlotGuard) -> do.Command:
        """A reward is cut down to its cap, which the narrator is told. Regard stops short of a line."""
        game = self._game
        if isinstance(command, do.Undertake) and (unit := quests.in_money(game, 1)):
            most = self._caps.money_left(game, unit.currency.id)
            if command.reward > most and not quests.is_known(game, command.quest):
                decline(game, Refused("over_the_cap", f"the full reward for {command.quest}"), "story", "")
            return command.model_copy(update={"reward": min(command.reward, most)})
        if isinstance(command, do.Regard) and abs(command.by) > 1:
            try:
                with game.rehearsing():
                    self._apply(command, guard)
            except Refused:
                return command.model_copy(update={"by": command.by // abs(command.by)})
        return command

    def _as_far_as_allowed(self, command: do.Adjust, guard: PlotGuard) -> do.Adjust:
        """A change to a stat is cut down to its cap, and stops short of a line.

        It is refused if none is left.
        """
        game, claim = self._game, dispatch.claim(self._game, command)
        if claim is None:
            return command
        room, step = self._caps.room_for(game, claim), game.index.stat_steps[claim.thing.partition("/")[0]]
        if not room and abs(claim.amount) * 2 >= step:
            raise Refused("over_the_cap")

        def by(steps: int) -> do.Adjust:
            return command.model_copy(
                update={"by": unfixed(min(steps * step, abs(room)) * (1 if room > 0 else -1))}
            )

        def is_refused(steps: int) -> bool:
            try:
                with game.rehearsing():
                    self._apply(by(steps), guard)
            except Refused:
                return True
            return False

        most = -(-abs(room) // step)
        return by(max(1, bisect_left(range(1, most), True, key=is_refused)) if is_refused(most) else most)

    def _deeds_since(self, start: int) -> list[Deed]:
        return [deed for event in self._game.events[start:] if (deed := claims.of_event(self._game, event))]

    def _need_not_refused(self, claim: Deed, name: str) -> None:
        # A party that has been turned back does not get somewhere new instead.
        anywhere = claim.thing == travel.OFF_THE_MAP and claim.verb == "travel"
        if any(duplicates.same(claim, one) or (anywhere and one.verb == "travel") for one in self._refused):
            raise Refused("refused_this_turn", name)

    def _remainder(self, command: do.Command, claim: Deed) -> do.Command | None:
        """What is left of a command once all that has been counted is taken away."""
        self._need_not_refused(claim, getattr(command, "item", "") or getattr(command, "to", ""))
        left = self._done.subtract(claim, abs(claim.amount))
        if not isinstance(command, duplicates.Whole):
            left = self._parts.subtract(claim, left)
        if left == abs(claim.amount):
            return command
        if isinstance(command, do.Regard):
            return command.model_copy(update={"by": left if claim.amount > 0 else -left})
        if isinstance(command, do.Explore) and command.description and claim.thing == self._game.now.location:
            return do.HearOf(source="story", place=claim.thing, description=command.description)
        if isinstance(command, do.OfCopies) and (quantity := command.quantity * left // claim.amount):
            stated: dict[str, object] = {"price": []} if isinstance(command, do.Buy | do.Sell) else {}
            return command.model_copy(update={"quantity": quantity, **stated})
        if isinstance(command, do.Pay) and left:
            return command.model_copy(
                update={"price": [do.Sum(amount=unfixed(left), unit=money.SMALLEST + claim.thing)]}
            )
        if isinstance(command, do.Adjust) and left:
            return command.model_copy(update={"by": unfixed(left if claim.amount > 0 else -left)})
        return None
