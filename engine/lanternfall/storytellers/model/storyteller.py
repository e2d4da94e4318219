"""The storyteller that asks a model to fill each role."""

from collections.abc import Sequence

from lanternfall.journey.commands import Attempt, Command
from lanternfall.journey.reports import Report
from lanternfall.providers.calls import Usage
from lanternfall.providers.client import Client
from lanternfall.providers.failures import ProviderError
from lanternfall.storytellers.builtin import parser
from lanternfall.storytellers.model.budget import summary_words
from lanternfall.storytellers.model.interpreting import interpret
from lanternfall.storytellers.model.judging import judged
from lanternfall.storytellers.model.narrating import Narration
from lanternfall.storytellers.model.narrator_prompt import NarratorPrompt
from lanternfall.storytellers.model.recording import Recording
from lanternfall.storytellers.model.referee import BAD_ANSWERS, Referee
from lanternfall.storytellers.model.summarising import abridged, due, summarise
from lanternfall.storytellers.model.templates import TEMPLATES, Templates
from lanternfall.storytellers.roles import Intent, PastTurn, Reader, Roller, StoryChanges, TurnContext
from lanternfall.tasks import StoppedError, Task

_TURNS_BEFORE_RETRY = 3
"""After a summary has failed, so that a model that cannot write one is not asked on every turn."""
_AT_HAND = 180
"""Turns that a moment will still be given when the summary is next tried."""


class ModelStoryteller:
    """Any role may raise `ProviderError` or `StoppedError`. `templates` replace ours by name.

    Without `fall_back`, a bad answer in step 1 is raised rather than left to the built-in parser.
    """

    def __init__(self, client: Client, templates: Templates | None = None, *, fall_back: bool = True) -> None:
        self.client = client
        self._forgiven = BAD_ANSWERS if fall_back else ()
        self._templates = {**TEMPLATES, **(templates or {})}

    def _referee(self, context: TurnContext) -> Referee:
        return Referee(self.client, self._templates, context)

    @property
    def usage(self) -> Usage:
        return self.client.usage

    def interpret(self, context: TurnContext) -> Task[Intent]:
        try:
            return (yield from interpret(self._referee(context), context))
        except ProviderError as error:
            if error.cause not in self._forgiven:
                raise
            notice = f"{error.message} Your words were read by the built-in parser instead."
            read = parser.interpret(context)
            cut = f" {parser.TOO_MUCH}" if parser.TOO_MUCH in read.reply else ""
            context.notices.append(notice + cut)
            return Intent(read.commands or [Attempt()])

    def judge(self, context: TurnContext, commands: list[Command]) -> Task[list[Command]]:
        settled: list[Command] = []
        notices: list[str] = []
        for command in commands:
            try:
                settled.append((yield from judged(self._referee(context), context, settled, command)))
            except ProviderError as error:
                if error.cause not in self._forgiven:
                    raise
                settled.append(command)
                notices = [f"{error.message} The built-in rules judged your action instead."]
        context.notices.extend(notices)
        return settled

    def narrate(
        self, context: TurnContext, intent: Intent, reports: Sequence[Report], roll: Roller
    ) -> Task[str]:
        narration = Narration(self.client, self._templates, context, reports)
        passage = yield from narration.write(roll)
        context.notices.extend(narration.notices)
        return passage

    def record(self, context: TurnContext, reports: Sequence[Report], passage: str) -> Task[StoryChanges]:
        return Recording(self._referee(context), context, reports, passage).ask()

    def remember(self, context: TurnContext, read: Reader) -> Task[None]:
        notebook = context.notebook
        if context.game.now.ending or (
            notebook.setback and 0 <= context.number - notebook.setback.turn < _TURNS_BEFORE_RETRY
        ):
            return
        first = notebook.summarised + 1
        room = NarratorPrompt(self.client.settings, self._templates, context, ()).history_room(
            self.client.context_tokens()
        )
        last = due([turn for turn in context.history if turn.number >= first], room)
        if last is None:
            return
        turns: list[PastTurn] = []
        try:
            turns = yield from read(first, last)
            yield from summarise(self._referee(context), notebook, turns, self.client.settings.language)
        except ProviderError as error:
            notebook.note_setback(context.number, error.message)
        except StoppedError:
            notebook.note_setback(context.number, "You stopped it.")
        if old := [turn for turn in turns if notebook.summarised < turn.number < context.number - _AT_HAND]:
            notebook.note_stopgap(
                old[-1].number, abridged(old, 2 * summary_words(self.client.context_tokens()))
            )
