"""Asking the referee: instructions that last, and one message about this turn."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from lanternfall.providers.calls import MESSAGE_TOKENS, Call, Message, Purpose, Schema, estimate_tokens
from lanternfall.providers.client import Client
from lanternfall.providers.structured import ask_for_json
from lanternfall.storytellers.model.budget import fill
from lanternfall.storytellers.model.history import unsummarised
from lanternfall.storytellers.model.shared_beginning import SharedBeginning, shared_beginning
from lanternfall.storytellers.model.templates import Templates, render
from lanternfall.storytellers.roles import PastTurn, TurnContext
from lanternfall.tasks import Task

T = TypeVar("T")

BAD_ANSWERS = ("unreadable", "empty", "too_long")
"""The server works but the model is not up to the question, so step 1 carries on without it."""

_REPLY_TOKENS: dict[Purpose, int] = {"interpret": 450, "search": 60, "gate": 60, "record": 1500}


@dataclass(frozen=True)
class StorySoFar:
    """The turns that a question follows in a shared beginning."""

    turns: Sequence[PastTurn]
    instead: Mapping[str, str]
    """What takes the place of the chips that would repeat them."""


@dataclass(frozen=True)
class Referee:
    client: Client
    templates: Templates
    context: TurnContext

    def ask(
        self,
        purpose: Purpose,
        chips: Mapping[str, str],
        schema: Schema,
        read: Callable[[dict[str, Any]], T],
        reply_tokens: int = 0,
        *,
        story: StorySoFar | None = None,
    ) -> Task[T]:
        def compose(tokens: int) -> Call:
            reply = min(reply_tokens or _REPLY_TOKENS[purpose], tokens // 5)
            if shared := shared_beginning(self.client.settings, self.templates, self.context, tokens):
                brief = reply if reply_tokens else min(reply, tokens // 8)
                # The question is never cut to make room for the story, which it can do without.
                for past in (story or StorySoFar(unsummarised(self.context), {"Recent story": ""}), None):
                    messages = self._after(shared, past, purpose, chips, tokens)
                    if Call(purpose, shared.system, messages, brief).prompt_tokens + brief <= tokens:
                        return Call(purpose, shared.system, messages, brief, schema)
            system = fill(self.templates[purpose], chips, tokens * 2 // 5)
            room = tokens - reply - estimate_tokens(system) - 2 * MESSAGE_TOKENS
            turn = fill(self.templates[f"{purpose}.turn"], chips, room)
            return Call(purpose, system, (Message("user", turn),), reply, schema)

        return ask_for_json(self.client, compose, read)

    def _after(
        self,
        shared: SharedBeginning,
        story: StorySoFar | None,
        job: Purpose,
        chips: Mapping[str, str],
        tokens: int,
    ) -> tuple[Message, ...]:
        chips = {**chips, **story.instead} if story else chips
        parts = (
            shared.heading(job),
            render(*shared.untold(job, chips)),
            render(self.templates[f"{job}.turn"], chips),
            self.templates.get(f"shared.{job}", ""),
        )
        question = "\n\n".join(filter(None, parts))
        return shared.messages(story.turns, question, tokens) if story else (Message("user", question),)
