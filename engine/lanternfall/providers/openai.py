"""OpenAI's chat API, as each of the servers that copy it really speaks it."""

from typing import Any

from lanternfall.providers import caching
from lanternfall.providers.calls import Call
from lanternfall.providers.dialect import (
    Delta,
    Options,
    chat_messages,
    count_at,
    dig,
    text_at,
    without_bounds,
)
from lanternfall.providers.presets import Provider

_DEAREST_CALL = 1000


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
        marks = caching.marks_for(provider, options.model)
        if marks and not options.refused & {"system", "cache_marks"}:
            for at in (0, *(at + 1 for at in caching.messages_to_mark(call, marks))):
                messages[at]["content"] = caching.marked(messages[at]["content"], marks)
            if marks == "prompt_cache_breakpoint":
                # Otherwise the end of every prompt is stored too, at a higher price, and never read.
                body["prompt_cache_options"] = {"mode": "explicit"}
        return body | options.reasoning | provider.extra_fields

    def delta(self, event: dict[str, Any]) -> Delta:
        choice = dig(event, "choices", 0)
        part = dig(choice, "delta") or dig(choice, "message")
        return Delta(
            text=text_at(part, "content"),
            reasoning=text_at(part, "reasoning") or text_at(part, "reasoning_content"),
            ending="refusal" if text_at(part, "refusal") else text_at(choice, "finish_reason"),
            counts={
                "input_tokens": count_at(event, "usage", "prompt_tokens"),
                "cached_tokens": count_at(event, "usage", "prompt_tokens_details", "cached_tokens"),
                "output_tokens": count_at(event, "usage", "completion_tokens"),
                "reasoning_tokens": count_at(event, "usage", "completion_tokens_details", "reasoning_tokens"),
                "cost": _cost(dig(event, "usage")),
            },
        )


def _cost(usage: Any) -> int | None:
    """In millionths of a dollar. With a player's own key for the model's maker, that bills separately."""
    charges = [dig(usage, "cost")]
    if dig(usage, "is_byok") is True:
        charges.append(dig(usage, "cost_details", "upstream_inference_cost") or 0)
    if all(type(charge) in (int, float) and 0 <= charge < _DEAREST_CALL for charge in charges):
        return sum(round(charge * 1_000_000) for charge in charges)
    return None
