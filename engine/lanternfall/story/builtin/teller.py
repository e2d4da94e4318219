"""The storyteller that needs no model."""

from collections.abc import Sequence

from lanternfall.journey.commands import Command
from lanternfall.journey.reports import Report
from lanternfall.story.builtin.parser import interpret
from lanternfall.story.builtin.prose import compose
from lanternfall.story.builtin.recollection import follow
from lanternfall.story.builtin.stage import Stage
from lanternfall.story.tasks import Task, done
from lanternfall.story.teller import Aftermath, Intent, Moment, Reader, Roller


class BuiltinStoryteller:
    """Fills every role without IO, so none of its tasks ever yields a need."""

    def interpret(self, moment: Moment) -> Task[Intent]:
        return done(interpret(moment))

    def judge(self, moment: Moment, commands: list[Command]) -> Task[list[Command]]:
        """The rules match a search's words themselves, and a soft gate lets the party pass."""
        return done(commands)

    def narrate(self, moment: Moment, intent: Intent, reports: Sequence[Report], roll: Roller) -> Task[str]:
        if any(report.chip for report in reports):
            follow(moment, reports, Stage(moment.game).scope)
        passage = "\n\n".join(filter(None, (compose(reports), intent.reply)))
        return done(passage or ("The story begins." if moment.number == 0 else "A moment passes."))

    def record(self, moment: Moment, reports: Sequence[Report], passage: str) -> Task[Aftermath]:
        """Its prose tells only what the rules did, so there is nothing more to record."""
        return done(Aftermath())

    def remember(self, moment: Moment, read: Reader) -> Task[None]:
        """It tells each turn from the state alone, and needs no summary."""
        return done(None)
