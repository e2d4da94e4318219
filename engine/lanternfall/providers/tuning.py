"""What a player adds to a request: samplers, and fields of their own."""

import json
import re
from collections.abc import Container
from typing import Any

from lanternfall.providers.failures import ProviderError
from lanternfall.providers.settings import Connection, sampler_of
from lanternfall.world import limits
from lanternfall.world.json_text import nesting

_RESERVED = {
    "the story is sent in it": ("messages", "system", "prompt", "input"),
    "the model has a setting of its own": ("model",),
    "the server's address has a setting of its own": ("url", "base_url", "api_base", "endpoint", "host"),
    "the API key is entered separately, where it is protected, and no header can be set": (
        "key", "api_key", "x_api_key", "authorization", "headers", "extra_headers",
    ),
    "Lanternfall must be able to read the reply": (
        "stream", "n", "response_format", "format", "output_config.format",
    ),
    "Lanternfall works it out from the passage length and the context size": (
        "max_tokens", "max_completion_tokens", "options.num_predict", "options.num_ctx",
    ),
}  # fmt: skip
"""The fields that a player cannot set, by the reason."""

_EXAMPLE = '{"seed": 7}'


def tuned(
    body: dict[str, Any], connection: Connection, refused: Container[str], *, prose: bool
) -> dict[str, Any]:
    """Samplers are for prose alone, since a penalty on repeating would spoil JSON."""
    samplers = {
        name: value
        for name in connection.provider.samplers
        if prose and name not in refused and (value := getattr(connection, sampler_of(name))) is not None
    }
    if samplers:
        group = connection.provider.samplers_in
        body = _merged(body, {group: samplers} if group else samplers)
    return _merged(body, read_extra_fields(connection.extra_fields))


def read_extra_fields(text: str) -> dict[str, Any]:
    """Read the player's JSON object, or raise a `ProviderError` that says what is wrong with it."""
    if not text.strip():
        return {}
    if nesting(text) > limits.NESTING:
        raise _problem(f"are nested more than {limits.NESTING} deep.")
    try:
        fields = json.loads(text)
        json.dumps(fields, allow_nan=False)
    except json.JSONDecodeError as error:
        if re.search("[“”]", text):
            raise _problem(f"need straight quotation marks, as in {_EXAMPLE}.") from None
        where = f"line {error.lineno}, character {error.colno}"
        raise _problem(f"are not JSON at {where}. Write them like {_EXAMPLE}.") from None
    except ValueError:
        raise _problem("hold a number that cannot be sent.") from None
    if not isinstance(fields, dict):
        raise _problem(f"must be one object in braces, like {_EXAMPLE}.")
    _check_reserved(fields)
    return fields


def _check_reserved(fields: dict[str, Any]) -> None:
    reasons = {_plain(path): why for why, paths in _RESERVED.items() for path in paths}
    groups = {path.partition(".")[0] for path in reasons if "." in path}
    for name, value in fields.items():
        if _plain(name) in groups and not isinstance(value, dict):
            raise _problem(f"need an object in braces for “{name}”.")
        for path in (name, *(f"{name}.{inner}" for inner in (value if isinstance(value, dict) else ()))):
            if why := reasons.get(_plain(path)):
                raise _problem(f"cannot set “{path}”, because {why}.")


def _plain(path: str) -> str:
    """Some servers read a field's name in any case."""
    return re.sub(r"[\s_-]", "", path.casefold())


def _merged(ours: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    """Objects and lists are added to, and null takes a field away."""
    merged = dict(ours)
    for name, value in theirs.items():
        own = merged.get(name)
        if value is None:
            merged.pop(name, None)
        elif isinstance(own, dict) and isinstance(value, dict):
            merged[name] = _merged(own, value)
        else:
            merged[name] = own + value if isinstance(own, list) and isinstance(value, list) else value
    return merged


def _problem(what: str) -> ProviderError:
    return ProviderError("bad_fields", f"The extra request fields {what}")
