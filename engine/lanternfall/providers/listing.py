"""Asking a server which models it has, and how much each can hold."""

import json
import re
from typing import Any

from lanternfall.providers.addresses import base_url
from lanternfall.providers.client import dialect_of
from lanternfall.providers.dialect import count_at, dig, text_at
from lanternfall.providers.documents import parse_json
from lanternfall.providers.failures import ProviderError
from lanternfall.providers.settings import ListedModel, PresetId, StorytellerSettings
from lanternfall.providers.transport import fetch_text
from lanternfall.tasks import Fetch, KeyHeader, Task

_STALL_SECONDS = 20
_LIST_PATHS: dict[PresetId, str] = {"ollama": "/api/tags", "anthropic": "/models?limit=1000"}
_SIZE_FIELDS = ("context_length", "max_input_tokens", "max_model_len", "context_window")
_NOT_FOR_CHAT = re.compile(r"embed|whisper|\btts\b|dall-e|moderation|rerank|transcribe|imagen|gpt-image")


def fetch_models(settings: StorytellerSettings) -> Task[tuple[ListedModel, ...]]:
    """List the server's chat models by name."""
    listing = yield from _get(settings, base_url(settings) + _LIST_PATHS.get(settings.preset, "/models"))
    rows = next((r for r in (dig(listing, "data"), dig(listing, "models"), listing) if type(r) is list), None)
    if rows is None:
        raise ProviderError("bad_address", status=200)
    models: dict[str, ListedModel] = {}
    for row in rows:
        model = text_at(row, "id") or text_at(row, "name")
        if settings.preset == "gemini":
            model = model.removeprefix("models/")
        if model and model.isprintable() and not _NOT_FOR_CHAT.search(model.lower()):
            name = text_at(row, "display_name") or text_at(row, "name") or model
            size = next(filter(None, (count_at(row, field) for field in _SIZE_FIELDS)), None)
            models[model] = ListedModel(
                id=model, name=name if name.isprintable() else model, context_tokens=size
            )
    return tuple(sorted(models.values(), key=lambda model: model.name.casefold()))


def detect_context(settings: StorytellerSettings) -> Task[int | None]:
    """Ask a server whose listing does not give the context size, in that server's own way."""
    root = base_url(settings).removesuffix("/v1")
    try:
        match settings.preset:
            case "llamacpp" | "custom":
                props = yield from _get(settings, f"{root}/props")
                return count_at(props, "default_generation_settings", "n_ctx")
            case "koboldcpp":
                return count_at(
                    (yield from _get(settings, f"{root}/api/extra/true_max_context_length")), "value"
                )
            case "lmstudio":
                return _loaded_size((yield from _get(settings, f"{root}/api/v1/models")), settings.model)
            case "ollama":
                shown = yield from _get(settings, f"{root}/api/show", {"model": settings.model})
                family = text_at(shown, "model_info", "general.architecture")
                return count_at(shown, "model_info", f"{family}.context_length")
            case "gemini":
                native = f"{root.removesuffix('/openai')}/models/{settings.model.removeprefix('models/')}"
                described = yield from _get(settings, native, key=KeyHeader("x-goog-api-key", ""))
                return count_at(described, "inputTokenLimit")
            case _:
                return None
    except ProviderError:
        return None  # The size is a convenience: the player can enter it, and overflow is survived.


def _loaded_size(listing: Any, model: str) -> int | None:
    rows = dig(listing, "models")
    for row in rows if isinstance(rows, list) else ():
        if model in (dig(row, "key"), dig(row, "loaded_instances", 0, "id")):
            return count_at(row, "loaded_instances", 0, "config", "context_length")
    return None


def _get(
    settings: StorytellerSettings, url: str, query: dict[str, str] | None = None, key: KeyHeader | None = None
) -> Task[Any]:
    headers = dialect_of(settings).headers | ({"Content-Type": "application/json"} if query else {})
    body = json.dumps(query) if query else None
    text = yield from fetch_text(
        Fetch("POST" if query else "GET", url, headers, body, key or KeyHeader(), _STALL_SECONDS)
    )
    return parse_json(text)
