"""Getting a JSON object out of a model, whether or not its server enforces the schema."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, TypeVar

from lanternfall.providers.calls import Call, Message, estimate_tokens
from lanternfall.providers.client import Client, Compose
from lanternfall.providers.documents import end_of_json, parse_json
from lanternfall.providers.failures import ProviderError
from lanternfall.tasks import Task

T = TypeVar("T")

_MOST_CANDIDATES = 8
_LONGEST_REPAIR = 20_000
_MOST_BRACKETS = 120
_THOUSANDS = re.compile(r"(?<=[\"']):\s*-?\d{1,3}(?:,\d{3})+(?!\d)")
"""Left to the repairer, an amount of 1,200 would become 1."""


class Unreadable(ValueError):
    """A reply is not the object that was asked for. The message tells the model why."""


class TruncatedReply(Unreadable):
    """A reply ends inside its object. Closing it would turn an amount of 150 into 15."""


def ask_for_json(client: Client, compose: Compose, read: Callable[[dict[str, Any]], T]) -> Task[T]:
    """Ask the referee, and once more if `read` raises `Unreadable`. Then raise `ProviderError`."""
    try:
        return read_json((yield from client.ask(compose, referee=True)).text, read)
    except Unreadable as problem:
        again = _with_complaint(compose, problem)
    except ProviderError as error:
        if error.cause != "unreadable":
            raise
        again = _with_complaint(compose, Unreadable("it did not match the schema"))
    try:
        return read_json((yield from client.ask(again, referee=True)).text, read)
    except TruncatedReply:
        raise ProviderError("unreadable", "The model's reply was cut short.") from None
    except Unreadable:
        raise ProviderError("unreadable") from None


def read_json(text: str, read: Callable[[dict[str, Any]], T]) -> T:
    """Read the first complete object that `read` accepts, mending slips such as trailing commas."""
    problem = Unreadable("it held no JSON object")
    for _, candidate in zip(range(_MOST_CANDIDATES), _objects(text), strict=False):
        try:
            return read(_parsed(candidate))
        except Unreadable as error:
            problem = error
    raise problem


def _objects(text: str) -> Iterator[str]:
    start = text.find("{")
    while start >= 0:
        end = end_of_json(text, start)
        if end is None:
            raise TruncatedReply("it was cut short, so keep this one brief")
        yield text[start:end]
        start = text.find("{", end)


def _parsed(candidate: str) -> dict[str, Any]:
    value = parse_json(candidate)
    if value is None:
        value = _repaired(candidate)
    if not isinstance(value, dict):
        raise Unreadable("it was not valid JSON")
    return {str(key).strip().lower(): item for key, item in value.items()}


def _repaired(candidate: str) -> object:
    import json_repair

    # The repairer has its own idea of where strings end, so here every bracket counts as nesting.
    if len(candidate) > _LONGEST_REPAIR or sum(map(candidate.count, "[{(")) > _MOST_BRACKETS:
        return None
    try:
        return json_repair.loads(_THOUSANDS.sub(lambda number: number[0].replace(",", ""), candidate))
    except (ValueError, RecursionError):
        return None


def _with_complaint(compose: Compose, problem: Unreadable) -> Compose:
    # The bad reply is left out: a model shown half an amount would finish it by guessing.
    complaint = f"\n\nYour last reply could not be used: {problem}. Reply with only the JSON object."

    def again(tokens: int) -> Call:
        call = compose(tokens - estimate_tokens(complaint))
        spare = max(0, tokens - call.prompt_tokens - estimate_tokens(complaint) - call.reply_tokens)
        more = min(call.reply_tokens, spare) if isinstance(problem, TruncatedReply) else 0
        last = Message("user", call.messages[-1].text + complaint)
        return replace(call, messages=(*call.messages[:-1], last), reply_tokens=call.reply_tokens + more)

    return again
