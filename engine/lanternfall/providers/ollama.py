"""Ollama's own chat API. Its OpenAI route cannot set the context size, and loses errors."""

from typing import Any

from lanternfall.providers.calls import Call
from lanternfall.providers.dialect import Delta, Options, chat_messages, count_at, text_at


class OllamaDialect:
    def __init__(self) -> None:
        self.path = "/api/chat"
        self.headers: dict[str, str] = {}

    def body(self, call: Call, options: Options) -> dict[str, Any]:
        # A change of num_ctx reloads the model, so every call must give the same one.
        tuning: dict[str, float] = {"num_ctx": options.context_tokens, "num_predict": options.max_tokens}
        if options.temperature is not None:
            tuning["temperature"] = options.temperature
        body: dict[str, Any] = {
            "model": options.model,
            "messages": chat_messages(call, options),
            "stream": True,
            "truncate": False,
            "options": tuning,
            **options.reasoning,
        }
        if options.schema is not None:
            body["format"] = options.schema
        return body

    def delta(self, event: dict[str, Any]) -> Delta:
        done = event.get("done") is True
        return Delta(
            text=text_at(event, "message", "content"),
            reasoning=text_at(event, "message", "thinking"),
            ending=text_at(event, "done_reason") or ("stop" if done else ""),
            counts={
                "input_tokens": count_at(event, "prompt_eval_count"),
                "output_tokens": count_at(event, "eval_count"),
            },
            last=done,
        )
