"""Asking the referee: a system message that lasts, and one message about this turn."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from lanternfall.providers.calls import MESSAGE_TOKENS, Call, Message, Purpose, Schema, estimate_tokens
from lanternfall.providers.client import Client
from lanternfall.providers.structured import ask_for_json
from lanternfall.storytellers.model.budget import fill
from lanternfall.storytellers.model.templates import Templates
from lanternfall.tasks import Task

T = TypeVar("T")

BAD_ANSWERS = ("unreadable", "empty", "too_long")
"""The server works but the model is not up to the question, so step 1 carries on without it."""

_REPLY_TOKENS: dict[Purpose, int] = {"interpret": 450, "search": 60, "gate": 60, "record": 1100}


@dataclass(frozen=True)
class Referee:
    client: Client
    templates: Templates

    def ask(
        self,
        purpose: Purpose,
        chips: Mapping[str, str],
        schema: Schema,
        read: Callable[[dict[str, Any]], T],
        reply_tokens: int = 0,
    ) -> Task[T]:
        def compose(tokens: int) -> Call:
            reply = min(reply_tokens or _REPLY_TOKENS[purpose], tokens // 5)
            system = fill(self.templates[purpose], chips, tokens * 2 // 5)
            room = tokens - reply - estimate_tokens(system) - 2 * MESSAGE_TOKENS
            turn = fill(self.templates[f"{purpose}.turn"], chips, room)
            return Call(purpose, system, (Message("user", turn),), reply, schema)

        return ask_for_json(self.client, compose, read)
