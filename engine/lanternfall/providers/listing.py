"""Asking a server which models it has, and how much each can hold."""

import json
import re
from typing import Any

from lanternfall.providers.addresses import base_url
from lanternfall.providers.dialect import count_at, dig, text_at
from lanternfall.providers.dialects import dialect_of
from lanternfall.providers.documents import parse_json
from lanternfall.providers.failures import ProviderError
from lanternfall.providers.settings import ListedModel, StorytellerSettings
from lanternfall.providers.transport import fetch_text
from lanternfall.tasks import Fetch, KeyHeader, Task

_STALL_SECONDS = 20
_SIZE_FIELDS = ("context_length", "max_input_tokens", "max_model_len", "context_window")
_NOT_FOR_CHAT = re.compile(r"embed|whisper|\btts\b|dall-e|moderation|rerank|transcribe|imagen|gpt-image")


def fetch_models(settings: StorytellerSettings) -> Task[tuple[ListedModel, ...]]:
    """List the server's chat models by name."""
    listing = yield from _get(settings, base_url(settings) + settings.provider.list_route)
    rows = next((r for r in (dig(listing, "data"), dig(listing, "models"), listing) if type(r) is list), None)
    if rows is None:
        raise ProviderError("bad_address", status=200)
    models: dict[str, ListedModel] = {}
    for row in rows:
        model = (text_at(row, "id") or text_at(row, "name")).removeprefix(settings.provider.model_prefix)
        if model and model.isprintable() and not _NOT_FOR_CHAT.search(model.lower()):
            name = text_at(row, "display_name") or text_at(row, "name") or model
            size = next(filter(None, (count_at(row, field) for field in _SIZE_FIELDS)), None)
            models[model] = ListedModel(
                id=model, name=name if name.isprintable() else model, context_tokens=size
            )
    return tuple(sorted(models.values(), key=lambda model: model.name.casefold()))


def detect_context(settings: StorytellerSettings) -> Task[int | None]:
    """Ask a server whose listing does not give the context size, in that server's own way."""
    query = settings.provider.size_query
    if query is None:
        return None
    model = settings.model.removeprefix(settings.provider.model_prefix)
    url = base_url(settings).removesuffix("/v1").removesuffix(query.beside) + query.route.format(model=model)
    key = KeyHeader(query.key_header, "") if query.key_header else None
    try:
        reply = yield from _get(settings, url, {"model": model} if query.post else None, key)
    except ProviderError:
        return None  # The size is a convenience: the player can enter it, and overflow is survived.
    if query.found == "loaded_instances":
        return _loaded_size(reply, model)
    if query.found == "model_info":
        family = text_at(reply, "model_info", "general.architecture")
        return count_at(reply, "model_info", f"{family}.context_length")
    return count_at(reply, *query.found)


def _loaded_size(listing: Any, model: str) -> int | None:
    rows = dig(listing, "models")
    for row in rows if isinstance(rows, list) else ():
        if model in (dig(row, "key"), dig(row, "loaded_instances", 0, "id")):
            return count_at(row, "loaded_instances", 0, "config", "context_length")
    return None


def _get(
    settings: StorytellerSettings, url: str, query: dict[str, str] | None = None, key: KeyHeader | None = None
) -> Task[Any]:
    headers = dialect_of(settings.provider).headers | ({"Content-Type": "application/json"} if query else {})
    body = json.dumps(query) if query else None
    text = yield from fetch_text(
        Fetch("POST" if query else "GET", url, headers, body, key or KeyHeader(), _STALL_SECONDS)
    )
    return parse_json(text)
