"""What every server's way of speaking has to provide, and the terms that they share."""

from dataclasses import dataclass, field
from typing import Any, Protocol

from lanternfall.providers.calls import Call, Schema


@dataclass(frozen=True)
class Options:
    """How to put one call to this server, given the settings and what it has refused before."""

    model: str
    max_tokens: int
    context_tokens: int
    temperature: float | None
    schema: Schema | None
    refused: frozenset[str]
    reasoning: dict[str, Any] = field(default_factory=dict)
    """The fields that say how long to think."""
    reasoning_way: str = ""
    """What to remember those fields by, if they are rejected."""


@dataclass
class Delta:
    """What one event adds to a reply. Counts are totals so far, by their names in `Usage`."""

    text: str = ""
    reasoning: str = ""
    ending: str = ""
    """The server's own word for why the reply is over."""
    counts: dict[str, Any] = field(default_factory=dict)
    last: bool = False


class Dialect(Protocol):
    path: str
    headers: dict[str, str]

    def body(self, call: Call, options: Options) -> dict[str, Any]:
        """Write the request, with only fields that this server accepts."""

    def delta(self, event: dict[str, Any]) -> Delta:
        """Read one event of a stream, or the whole of a reply that was not streamed."""


def dig(value: Any, *path: str | int) -> Any:
    """Follow a path into JSON from a stranger, giving None wherever its shape differs."""
    for step in path:
        if isinstance(step, int):
            value = value[step] if isinstance(value, list) and len(value) > step else None
        else:
            value = value.get(step) if isinstance(value, dict) else None
    return value


def text_at(value: Any, *path: str | int) -> str:
    """Find a string, or the text of a list of content blocks, or nothing."""
    found = dig(value, *path)
    if isinstance(found, list):
        return "".join(text for block in found if isinstance(text := dig(block, "text"), str))
    return found if isinstance(found, str) else ""


def count_at(value: Any, *path: str | int) -> int | None:
    found = dig(value, *path)
    return found if type(found) is int and 0 <= found < 2**31 else None


def all_required(schema: Schema) -> Schema:
    """Require every property, as the servers with a strict mode demand."""
    if "items" in schema:
        return {**schema, "items": all_required(schema["items"])}
    if "properties" not in schema:
        return schema
    properties = {name: all_required(child) for name, child in schema["properties"].items()}
    return {**schema, "properties": properties, "required": list(properties)}


def without_bounds(schema: Any) -> Any:
    """Drop the size bounds that stop a small model looping, since hosted servers may reject them."""
    if isinstance(schema, dict):
        return {
            key: without_bounds(value)
            for key, value in schema.items()
            if key not in ("maxItems", "maxLength")
        }
    return schema


def chat_messages(call: Call, options: Options) -> list[dict[str, Any]]:
    """List the messages with the system's first, or folded in where a template has no such role."""
    messages = [{"role": message.role, "content": message.text} for message in call.messages]
    if "system" in options.refused:
        return [{"role": "user", "content": f"{call.system}\n\n{call.messages[0].text}"}, *messages[1:]]
    return [{"role": "system", "content": call.system}, *messages]
