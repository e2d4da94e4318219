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
from lanternfall.providers.presets import Provider

_FINISHES: dict[str, Finish] = {"length": "length", "content_filter": "refused", "error": "error"}


class OpenAIDialect:
    def __init__(self, provider: Provider) -> None:
        self._provider = provider
        self.path = "/chat/completions"
        self.headers: dict[str, str] = {}

    def body(self, call: Call, options: Options) -> dict[str, Any]:
        provider, messages = self._provider, chat_messages(call, options)
        body: dict[str, Any] = {"model": options.model, "messages": messages, "stream": True}
        limit = "max_completion_tokens" if "max_tokens" in options.refused else provider.limit_field
        body[limit] = options.max_tokens
        if provider.takes_stream_options and "stream_options" not in options.refused:
            body["stream_options"] = {"include_usage": True}
        if options.temperature is not None:
            body["temperature"] = options.temperature
        if options.schema is not None:
            schema = without_bounds(options.schema) if provider.hosted else options.schema
            described = {"name": call.purpose, "strict": True, "schema": schema}
            body["response_format"] = {"type": "json_schema", "json_schema": described}
            body |= provider.extra_with_schema
        if options.model.startswith(provider.cache_marks_for) and messages[0]["role"] == "system":
            for message, lasting in zip(messages, (True, *(m.lasting for m in call.messages)), strict=True):
                if lasting:
                    message["content"] = cache_marked(message["content"])
        return body | provider.extra_fields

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
