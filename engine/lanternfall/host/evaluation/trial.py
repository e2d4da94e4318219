"""Playing one case.

This is not `play.turn`, which spares a model whatever the built-in parser understands exactly and so
would score the parser in its place.
"""

from dataclasses import dataclass

from lanternfall.host.evaluation.cases import Case
from lanternfall.host.evaluation.effects import Effects, effects_between, gains
from lanternfall.journey.commands import Check
from lanternfall.journey.reports import Report
from lanternfall.providers.failures import ProviderError
from lanternfall.rules.game import Game
from lanternfall.rules.recording import record
from lanternfall.rules.resolution import resolve, roll_mid_text
from lanternfall.storytellers.builtin.storyteller import BuiltinStoryteller
from lanternfall.storytellers.roles import Intent, PastTurn, Storyteller, TurnContext
from lanternfall.tasks import Task
from lanternfall.views.wording.reports import reports

_IDLE = "I stay a while."
"""The player's line before a passage that they did nothing to bring about."""


@dataclass(frozen=True)
class CaseResult:
    case: Case
    effects: Effects
    error: ProviderError | None = None

    @property
    def passed(self) -> bool:
        return self.error is None and self.effects == self.case.effects


def try_case(teller: Storyteller, start: Game, case: Case) -> Task[CaseResult]:
    context = TurnContext(start.fork(), 1, case.says or _IDLE, [PastTurn(0, "", start.world.intro)])
    try:
        if case.story:
            return CaseResult(case, (yield from _from_story(teller, context, case)))
        intent = yield from _play_line(teller, context)
        if case.kind != "resist":
            return CaseResult(case, effects_between(start, context.game))
        yield from _record(teller, context, (yield from _narrate(teller, context, intent)))
        return CaseResult(case, gains(effects_between(start, context.game)))
    except ProviderError as error:
        return CaseResult(case, {}, error)


def _from_story(teller: Storyteller, context: TurnContext, case: Case) -> Task[Effects]:
    if case.says:
        yield from _play_line(BuiltinStoryteller(), context)
    resolved = context.game.fork()
    yield from _record(teller, context, case.story)
    return effects_between(resolved, context.game)


def _play_line(teller: Storyteller, context: TurnContext) -> Task[Intent]:
    intent = yield from teller.interpret(context)
    resolve(context.game, (yield from teller.judge(context, intent.commands)), stop=False)
    return intent


def _narrate(teller: Storyteller, context: TurnContext, intent: Intent) -> Task[str]:
    def roll(check: Check) -> list[Report]:
        seen = len(context.game.events)
        roll_mid_text(context.game, check)
        return reports(context.game, seen)

    return teller.narrate(context, intent, reports(context.game), roll)


def _record(teller: Storyteller, context: TurnContext, passage: str) -> Task[None]:
    told = reports(context.game)
    aftermath = yield from teller.record(context, told, passage)
    record(context.game, aftermath.commands, [report.deed for report in told if report.deed], passage)
