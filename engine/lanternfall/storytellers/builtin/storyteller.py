"""The storyteller that needs no model."""

from collections.abc import Sequence

from lanternfall.journey.commands import Command
from lanternfall.journey.reports import Report
from lanternfall.providers.calls import Usage
from lanternfall.storytellers.builtin.parser import READ_AS, YOU_ARE_AT, interpret
from lanternfall.storytellers.builtin.parser_memory import follow
from lanternfall.storytellers.builtin.parser_view import ParserView
from lanternfall.storytellers.builtin.prose import compose
from lanternfall.storytellers.roles import Intent, Reader, Roller, StoryChanges, TurnContext
from lanternfall.tasks import Task, done


class BuiltinStoryteller:
    """Fills every role without IO, so none of its tasks ever yields a need."""

    @property
    def usage(self) -> Usage:
        return Usage()

    def interpret(self, context: TurnContext) -> Task[Intent]:
        return done(interpret(context))

    def judge(self, context: TurnContext, commands: list[Command]) -> Task[list[Command]]:
        """The rules match a search's words themselves, and a soft gate lets the party pass."""
        return done(commands)

    def narrate(
        self, context: TurnContext, intent: Intent, reports: Sequence[Report], roll: Roller
    ) -> Task[str]:
        if any(report.chip for report in reports):
            follow(context, reports, ParserView(context.game).scope)
        leads = intent.reply.startswith((READ_AS, YOU_ARE_AT))
        note, _, reply = intent.reply.partition("\n\n") if leads else ("", "", intent.reply)
        passage = "\n\n".join(filter(None, (note, compose(reports), reply)))
        return done(passage or ("The story begins." if context.number == 0 else "A moment passes."))

    def record(self, context: TurnContext, reports: Sequence[Report], passage: str) -> Task[StoryChanges]:
        """Its prose tells only what the rules did, so there is nothing more to record."""
        return done(StoryChanges())

    def remember(self, context: TurnContext, read: Reader) -> Task[None]:
        """It tells each turn from the state alone, and needs no summary."""
        return done(None)
