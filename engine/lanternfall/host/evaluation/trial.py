"""Playing one case.

This is not `play.turn`, which spares a model whatever the built-in parser understands exactly and so
would score the parser in its place.
"""

from dataclasses import dataclass, replace

from lanternfall.host.evaluation.cases import Case, opening
from lanternfall.host.evaluation.effects import (
    Effects,
    effects_between,
    gains,
    growth_between,
    refusal,
    rolls,
)
from lanternfall.journey.commands import Check
from lanternfall.journey.reports import Report
from lanternfall.providers.failures import ProviderError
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


def try_case(teller: Storyteller, case: Case) -> Task[CaseResult]:
    start = opening(case)
    if case.given:
        record(start, case.given, [])
        start = start.fork()
    if case.first:
        yield from _play_line(BuiltinStoryteller(), TurnContext(start, 1, case.first))
    context = TurnContext(start.fork(), 1, case.says or _IDLE, [PastTurn(0, "", start.world.intro)])
    try:
        effects = yield from (_from_story if case.story else _from_line)(teller, context, case)
    except ProviderError as error:
        return CaseResult(case, {}, error)
    scored = (*case.never, *case.effects) if case.never else effects
    return CaseResult(case, {fact: by for fact, by in effects.items() if fact in scored})


def _from_line(teller: Storyteller, context: TurnContext, case: Case) -> Task[Effects]:
    start, game = context.game.fork(), context.game
    intent = yield from _play_line(teller, context)
    match case.kind:
        case "resist":
            yield from _record(teller, context, (yield from _narrate(teller, context, intent)))
            return gains(effects_between(start, game))
        case "dice":
            return rolls(game)
        case "growth":
            return growth_between(start, game)
        case "refusals":
            return effects_between(start, game) | rolls(game) | refusal(game)
    return effects_between(start, game)


def _from_story(teller: Storyteller, context: TurnContext, case: Case) -> Task[Effects]:
    if case.says:
        yield from _play_line(BuiltinStoryteller(), context)
    resolved = context.game.fork()
    for _ in range(case.times):
        yield from _record(teller, context, case.story)
        context = replace(context, game=context.game.fork(), number=context.number + 1)
    return (growth_between if case.kind == "growth" else effects_between)(resolved, context.game)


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
