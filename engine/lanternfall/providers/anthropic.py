"""Anthropic's own Messages API."""

from typing import Any

from lanternfall.providers.calls import Call, Finish
from lanternfall.providers.dialect import Delta, Options, cache_marked, count_at, dig, text_at, without_bounds

_FINISHES: dict[str, Finish] = {
    "max_tokens": "length",
    "model_context_window_exceeded": "length",
    "refusal": "refused",
}


class AnthropicDialect:
    def __init__(self) -> None:
        self.path = "/messages"
        self.headers = {
            "anthropic-version": "2026-10-21",
            "anthropic-dangerous-direct-browser-access": "true",
        }

    def body(self, call: Call, options: Options) -> dict[str, Any]:
        # No temperature: this version of the API rejects every sampling parameter.
        body: dict[str, Any] = {
            "model": options.model,
            "system": cache_marked(call.system),
            "messages": [
                {"role": m.role, "content": cache_marked(m.text) if m.lasting else m.text}
                for m in call.messages
            ],
            "max_tokens": options.max_tokens,
            "stream": True,
        }
        if options.schema is not None:
            schema = without_bounds(options.schema)
            body["output_config"] = {"format": {"type": "json_schema", "schema": schema}}
        return body

    def delta(self, event: dict[str, Any]) -> Delta:
        usage = dig(event, "usage") or dig(event, "message", "usage")
        reason = text_at(event, "delta", "stop_reason") or text_at(event, "stop_reason")
        counts = {"output_tokens": count_at(usage, "output_tokens")}
        if (uncached := count_at(usage, "input_tokens")) is not None:
            # Unlike the others, Anthropic counts cached tokens in addition to `input_tokens`.
            read = count_at(usage, "cache_read_input_tokens") or 0
            written = count_at(usage, "cache_creation_input_tokens") or 0
            counts |= {"input_tokens": uncached + read + written, "cached_tokens": read}
        return Delta(
            text=text_at(event, "delta", "text") or text_at(event, "content"),
            reasoning=text_at(event, "delta", "thinking"),
            finish=_FINISHES.get(reason, "stop") if reason else None,
            counts=counts,
            last=event.get("type") == "message_stop",
        )
