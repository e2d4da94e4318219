"""Playing one case.

This is not `story.turn`, which spares a model whatever the built-in parser understands exactly and so
would score the parser in its place.
"""

from dataclasses import dataclass

from lanternfall.host.evaluation.cases import Case
from lanternfall.host.evaluation.effects import Effects, effects_between, gains
from lanternfall.journey.commands import Check
from lanternfall.journey.reports import Report
from lanternfall.rules.game import Game
from lanternfall.rules.recording import record
from lanternfall.rules.resolution import resolve, roll_mid_text
from lanternfall.story.builtin.teller import BuiltinStoryteller
from lanternfall.story.providers.failures import ProviderError
from lanternfall.story.tasks import Task
from lanternfall.story.teller import Intent, Moment, PastTurn, Storyteller
from lanternfall.views.reports import reports

_IDLE = "I stay a while."
"""The player's line before a passage that they did nothing to bring about."""


@dataclass(frozen=True)
class Verdict:
    case: Case
    effects: Effects
    error: ProviderError | None = None

    @property
    def passed(self) -> bool:
        return self.error is None and self.effects == self.case.effects


def try_case(teller: Storyteller, start: Game, case: Case) -> Task[Verdict]:
    moment = Moment(start.fork(), 1, case.says or _IDLE, [PastTurn(0, "", start.world.intro)])
    try:
        if case.story:
            return Verdict(case, (yield from _from_story(teller, moment, case)))
        intent = yield from _play_line(teller, moment)
        if case.kind != "resist":
            return Verdict(case, effects_between(start, moment.game))
        yield from _record(teller, moment, (yield from _narrate(teller, moment, intent)))
        return Verdict(case, gains(effects_between(start, moment.game)))
    except ProviderError as error:
        return Verdict(case, {}, error)


def _from_story(teller: Storyteller, moment: Moment, case: Case) -> Task[Effects]:
    if case.says:
        yield from _play_line(BuiltinStoryteller(), moment)
    resolved = moment.game.fork()
    yield from _record(teller, moment, case.story)
    return effects_between(resolved, moment.game)


def _play_line(teller: Storyteller, moment: Moment) -> Task[Intent]:
    intent = yield from teller.interpret(moment)
    resolve(moment.game, (yield from teller.judge(moment, intent.commands)), stop=False)
    return intent


def _narrate(teller: Storyteller, moment: Moment, intent: Intent) -> Task[str]:
    def roll(check: Check) -> list[Report]:
        seen = len(moment.game.events)
        roll_mid_text(moment.game, check)
        return reports(moment.game, seen)

    return teller.narrate(moment, intent, reports(moment.game), roll)


def _record(teller: Storyteller, moment: Moment, passage: str) -> Task[None]:
    told = reports(moment.game)
    aftermath = yield from teller.record(moment, told, passage)
    record(moment.game, aftermath.commands, [report.deed for report in told if report.deed], passage)
