"""Anthropic's own Messages API."""

from typing import Any

from lanternfall.providers.caching import marked, messages_to_mark
from lanternfall.providers.calls import Call
from lanternfall.providers.dialect import Delta, Options, count_at, dig, text_at, without_bounds


class AnthropicDialect:
    def __init__(self) -> None:
        self.path = "/messages"
        self.headers = {
            "anthropic-version": "2026-10-21",
            "anthropic-dangerous-direct-browser-access": "true",
        }

    def body(self, call: Call, options: Options) -> dict[str, Any]:
        lasting = messages_to_mark(call, "cache_control")
        # No temperature: this version of the API rejects every sampling parameter.
        body: dict[str, Any] = {
            "model": options.model,
            "system": marked(call.system, "cache_control"),
            "messages": [
                {"role": m.role, "content": marked(m.text, "cache_control") if at in lasting else m.text}
                for at, m in enumerate(call.messages)
            ],
            "max_tokens": options.max_tokens,
            "stream": True,
            **options.reasoning,
        }
        if options.schema is not None:
            schema = without_bounds(options.schema)
            wanted = {"format": {"type": "json_schema", "schema": schema}}
            body["output_config"] = body.get("output_config", {}) | wanted
        return body

    def delta(self, event: dict[str, Any]) -> Delta:
        usage = dig(event, "usage") or dig(event, "message", "usage")
        counts = {"output_tokens": count_at(usage, "output_tokens")}
        if (uncached := count_at(usage, "input_tokens")) is not None:
            # Unlike the others, Anthropic counts cached tokens in addition to `input_tokens`.
            read = count_at(usage, "cache_read_input_tokens") or 0
            written = count_at(usage, "cache_creation_input_tokens") or 0
            counts |= {"input_tokens": uncached + read + written, "cached_tokens": read}
        return Delta(
            text=text_at(event, "delta", "text") or text_at(event, "content"),
            reasoning=text_at(event, "delta", "thinking"),
            ending=text_at(event, "delta", "stop_reason") or text_at(event, "stop_reason"),
            counts=counts,
            last=event.get("type") == "message_stop",
        )
