"""OpenAI's chat API, as each of the servers that copy it really speaks it."""

from typing import Any

from lanternfall.providers.calls import Call, Finish
from lanternfall.providers.dialect import (
    Delta,
    Options,
    cache_marked,
    chat_messages,
    count_at,
    dig,
    text_at,
    without_bounds,
)
from lanternfall.providers.settings import HOSTED, PresetId

_FINISHES: dict[str, Finish] = {"length": "length", "content_filter": "refused", "error": "error"}

# OpenRouter sends usage unasked, and the other two are not known to accept the option.
_NO_STREAM_OPTIONS = ("openrouter", "gemini", "koboldcpp")


class OpenAIDialect:
    def __init__(self, preset: PresetId) -> None:
        self._preset = preset
        self.path = "/chat/completions"
        self.headers: dict[str, str] = {}

    def body(self, call: Call, options: Options) -> dict[str, Any]:
        messages = chat_messages(call, options)
        body: dict[str, Any] = {"model": options.model, "messages": messages, "stream": True}
        newer_limit = self._preset == "openai" or "max_tokens" in options.refused
        body["max_completion_tokens" if newer_limit else "max_tokens"] = options.max_tokens
        if self._preset not in _NO_STREAM_OPTIONS and "stream_options" not in options.refused:
            body["stream_options"] = {"include_usage": True}
        if options.temperature is not None:
            body["temperature"] = options.temperature
        if options.schema is not None:
            schema = without_bounds(options.schema) if self._preset in HOSTED else options.schema
            described = {"name": call.purpose, "strict": True, "schema": schema}
            body["response_format"] = {"type": "json_schema", "json_schema": described}
        if self._preset == "openrouter":
            # Left on, this plugin cuts the middle out of a long prompt without a word.
            body["plugins"] = [{"id": "context-compression", "enabled": False}]
            if options.schema is not None:
                body["provider"] = {"require_parameters": True}
            if options.model.startswith("anthropic/") and messages[0]["role"] == "system":
                for message, lasting in zip(
                    messages, (True, *(m.lasting for m in call.messages)), strict=True
                ):
                    if lasting:
                        message["content"] = cache_marked(message["content"])
        return body

    def delta(self, event: dict[str, Any]) -> Delta:
        choice = dig(event, "choices", 0)
        part = dig(choice, "delta") or dig(choice, "message")
        reason = text_at(choice, "finish_reason")
        finish = _FINISHES.get(reason, "stop") if reason else None
        return Delta(
            text=text_at(part, "content"),
            reasoning=text_at(part, "reasoning") or text_at(part, "reasoning_content"),
            finish="refused" if text_at(part, "refusal") else finish,
            counts={
                "input_tokens": count_at(event, "usage", "prompt_tokens"),
                "cached_tokens": count_at(event, "usage", "prompt_tokens_details", "cached_tokens"),
                "output_tokens": count_at(event, "usage", "completion_tokens"),
            },
        )
