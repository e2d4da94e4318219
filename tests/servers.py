"""Each provider's server in miniature: it rejects what the real one is documented to reject."""

import json
import re
from dataclasses import replace
from typing import ClassVar

from endpoint import MODEL, Endpoint, Fail, Say

CONTEXT = 12_288
CHAT_FIELDS = {"model", "messages", "stream", "temperature", "response_format"}


def schema_nodes(schema):
    yield schema
    for child in [*schema.get("properties", {}).values(), *([schema["items"]] if "items" in schema else [])]:
        yield from schema_nodes(child)


def is_flat_and_closed(schema):
    allowed = {"type", "properties", "required", "additionalProperties", "items", "enum"}
    return schema["type"] == "object" and all(
        set(node) <= allowed
        and (
            node["type"] != "object"
            or (node["additionalProperties"] is False and node["required"] == list(node["properties"]))
        )
        for node in schema_nodes(schema)
    )


def tokens(text):
    return len(text) // 4


class Server(Endpoint):
    fields = CHAT_FIELDS | {"max_tokens", "stream_options", "reasoning_effort"}
    model = MODEL
    thinks = 0
    """The tokens that its model spends on reasoning, out of the reply's limit, unless told not to."""
    shows_reasoning = True
    efforts = ("none", "minimal", "low", "medium", "high")
    """What its model accepts. With none, it does not know the field."""
    strict_schemas = False
    unknown_model = Fail(404, f"The model `other` does not exist. Try {MODEL}.")
    bad_key = Fail(401, "Incorrect API key provided: sk-wrong-key")
    overflow: Fail
    routes: ClassVar[dict] = {}

    def __init__(self):
        super().__init__(key="sk-right-key")
        self.pages |= self.routes

    def objection(self, request):
        if not self.has_key(request):
            return self.bad_key
        if request.path != self.chat_path:
            return None
        if request.body["model"] != self.model:
            return self.unknown_model
        roles = [message["role"] for message in request.body["messages"]]
        turns = roles[1:] if roles[0] == "system" else roles
        assert turns == ["user", "assistant"] * (len(turns) // 2) + ["user"]
        assert set(request.body) <= self.fields
        if self.strict_schemas and (schema := self.schema(request)):
            assert is_flat_and_closed(schema)
        self.check(request)
        return self.refusal(request)

    def refusal(self, request):
        """The `Fail` for a well-formed request that this model will not take."""
        effort = self.effort(request)
        if effort and not self.efforts:
            return Fail(400, "Unrecognized request argument supplied: reasoning_effort")
        if effort and effort not in self.efforts:
            return Fail(400, f"Unsupported value: 'reasoning_effort' does not support '{effort}'.")
        return None

    def effort(self, request):
        """How long the request lets the model think, in OpenAI's words, or None if it does not say."""
        return request.body.get("reasoning_effort")

    def limit(self, request):
        return request.body["max_tokens"]

    def answer(self, request):
        say = super().answer(request)
        spent = {"none": 0, "minimal": 20, "low": 50}.get(self.effort(request), self.thinks)
        if not (self.thinks and spent and isinstance(say, Say)):
            return say
        left = self.limit(request) - spent
        say = replace(say, reasoning="Hm, well." * self.shows_reasoning)
        return (
            say
            if left >= tokens(say.text)
            else replace(say, text=say.text[: max(0, 4 * left)], finish="length")
        )

    def has_key(self, request):
        return request.headers.get("authorization") == f"Bearer {self.key}"

    def schema(self, request):
        if wanted := request.body.get("response_format"):
            assert wanted["type"] == "json_schema"
            assert wanted["json_schema"]["strict"] is True
            return wanted["json_schema"]["schema"]
        return None

    def check(self, request):
        """Fail, which drops the connection, on a request that the real server would mishandle."""
        assert self.limit(request) > 0


class CachingAtBreakpoints:
    """From gpt-5.6 on, a prompt is stored, and looked for, only up to a breakpoint."""

    def __init__(self):
        super().__init__()
        self.stored = set()
        self.cache_use = []
        """For each request, how many of its messages were read from the cache, and how many written."""

    def refusal(self, request):
        if not re.search(r"gpt-(5\.[6-9]|6)", self.model):
            unknown = "prompt_cache" in json.dumps(request.body)
            return (
                Fail(400, "prompt_cache_breakpoint is not supported.")
                if unknown
                else super().refusal(request)
            )
        ends = [
            at + 1
            for at, message in enumerate(request.body["messages"])
            if message["role"] != "assistant"
            and isinstance(message["content"], list)
            and message["content"][-1].get("prompt_cache_breakpoint") == {"mode": "explicit"}
        ]
        if request.body.get("prompt_cache_options", {}).get("mode") != "explicit":
            ends.append(len(request.contents))
        read = max((end for end in ends if tuple(request.contents[:end]) in self.stored), default=0)
        self.stored |= {tuple(request.contents[:end]) for end in ends[-4:]}
        self.cache_use.append((read, max(ends, default=0) - read))
        return super().refusal(request)


class CountingTheLimit:
    """The reply's whole limit has to fit in the context beside the prompt."""

    context = 1_000_000

    def refusal(self, request):
        asked = tokens(request.text) + self.limit(request)
        if asked > self.context:
            return Fail(400, f"The maximum context length is {self.context} tokens. You requested {asked}.")
        return super().refusal(request)


class OpenAI(CachingAtBreakpoints, CountingTheLimit, Server):
    fields = CHAT_FIELDS | {
        "max_completion_tokens",
        "stream_options",
        "reasoning_effort",
        "prompt_cache_options",
    }
    strict_schemas = True
    shows_reasoning = False
    overflow = Fail(400, "Your input exceeds the context window of this model.")

    def limit(self, request):
        return request.body["max_completion_tokens"]


class Gemini(Server):
    base_path = "/v1beta/openai"
    chat_path = "/v1beta/openai/chat/completions"
    fields = CHAT_FIELDS | {"max_tokens", "reasoning_effort"}
    strict_schemas = True
    shows_reasoning = False
    bad_key = Fail(400, [{"error": {"code": 400, "message": "API key not valid. Please pass a valid one."}}])
    unknown_model = Fail(404, [{"error": {"message": "models/other is not found for API version v1beta"}}])
    overflow = Fail(400, [{"error": {"message": "The input token count (9) exceeds the maximum allowed."}}])
    routes: ClassVar = {
        "/v1beta/openai/models": {"data": [{"id": f"models/{MODEL}"}, {"id": "models/text-embedding-004"}]},
        f"/v1beta/models/{MODEL}": {"inputTokenLimit": CONTEXT},
    }

    def has_key(self, request):
        native = not request.path.startswith(self.base_path)
        return request.headers.get("x-goog-api-key") == self.key if native else super().has_key(request)

    no_credit = Fail(429, [{"error": {"code": 429, "message": "Your prepayment credits are depleted."}}])

    @staticmethod
    def over_quota(period, limit, wait):
        """One sentence and one status, whether the limit is a minute's, a day's or nothing at all."""
        message = (
            "You exceeded your current quota, please check your plan and billing details.\n"
            f"* Quota exceeded for metric: example/generate_content_free_tier_requests, limit: {limit}"
        )
        details = [{"violations": [{"quotaId": f"GenerateRequests{period}-FreeTier"}]}, {"retryDelay": wait}]
        return Fail(429, [{"error": {"code": 429, "message": message, "details": details}}])

    def delta(self, delta, finish=None):
        return super().delta(
            delta, "content_filter: PROHIBITED_CONTENT" if finish == "content_filter" else finish
        )


class OpenRouter(CachingAtBreakpoints, CountingTheLimit, Server):
    base_path = "/api/v1"
    chat_path = "/api/v1/chat/completions"
    fields = CHAT_FIELDS | {"max_tokens", "provider", "plugins", "reasoning", "prompt_cache_options"}
    unknown_model = Fail(400, "other is not a valid model ID")
    overflow = Fail(
        400, {"error": {"message": "Error", "metadata": {"error_type": "context_length_exceeded"}}}
    )
    routes: ClassVar = {"/api/v1/models": {"data": [{"id": MODEL, "name": "A", "context_length": CONTEXT}]}}

    @staticmethod
    def passed_on(status, raw):
        error = {"code": status, "message": "Provider returned error", "metadata": {"raw": raw}}
        return Fail(status, {"error": error})

    @staticmethod
    def flagged(text):
        metadata = {"reasons": ["violence"], "flagged_input": text}
        return Fail(403, {"error": {"code": 403, "message": "Your input was flagged", "metadata": metadata}})

    def check(self, request):
        assert {"id": "context-compression", "enabled": False} in request.body["plugins"]
        assert not self.schema(request) or request.body["provider"]["require_parameters"]

    def effort(self, request):
        return request.body.get("reasoning", {}).get("effort")

    def refusal(self, request):
        effort = self.effort(request)
        if effort and not self.efforts:
            unrouted = Fail(404, "No endpoints found that can handle the requested parameters.")
            return unrouted if "provider" in request.body else None
        if effort == "none" and effort not in self.efforts:
            return Fail(400, "Reasoning is mandatory for this endpoint and cannot be disabled.")
        return super().refusal(request)

    def opening(self, say):
        yield ": OPENROUTER PROCESSING\n\n"
        yield self.delta({"reasoning": say.reasoning})

    def closing(self, say, request):
        if say.error:
            yield self.event({"error": {"message": say.error}, "choices": [{"finish_reason": "error"}]})
        elif say.finish:
            yield from (self.delta({}, say.finish), self.usage(), "data: [DONE]\n\n")


class LMStudio(Server):
    overflow = Fail(400, {"error": "The number of tokens to keep is greater than the context length."})
    routes: ClassVar = {
        "/api/v1/models": {
            "models": [
                {"key": MODEL, "loaded_instances": [{"id": MODEL, "config": {"context_length": CONTEXT}}]}
            ]
        }
    }

    schema_binds_reasoning = False

    def answer(self, request):
        say = super().answer(request)
        bound = self.schema_binds_reasoning and self.schema(request)
        return replace(say, text="", reasoning=say.text) if bound else say


class Templated(Server):
    """Reasoning is up to the model's chat template, which is handed these arguments."""

    fields = Server.fields | {"chat_template_kwargs"}

    def effort(self, request):
        given = request.body.get("chat_template_kwargs", {})
        return "none" if given.get("enable_thinking") is False else given.get("reasoning_effort")

    def refusal(self, request):
        return None


class LlamaCpp(Templated):
    overflow = Fail(
        400, {"error": {"message": "Too long", "type": "exceed_context_size_error", "n_ctx": 4096}}
    )
    routes: ClassVar = {"/props": {"default_generation_settings": {"n_ctx": CONTEXT}}}


class Custom(Server):
    overflow = LlamaCpp.overflow
    routes = LlamaCpp.routes
    gives_reason = True
    """Some proxies end a stream with `[DONE]` alone."""

    def delta(self, delta, finish=None):
        return super().delta(delta, finish if self.gives_reason else None)


class KoboldCpp(Server):
    fields = CHAT_FIELDS | {"max_tokens", "reasoning_effort"}
    overflow = LlamaCpp.overflow
    routes: ClassVar = {"/api/extra/true_max_context_length": {"value": CONTEXT}}

    def delta(self, delta, finish=None):
        return super().delta(delta, finish and "length").replace("\n", "\r\n")


class VLLM(CountingTheLimit, Templated):
    overflow = Fail(
        400, {"object": "error", "message": "This model's maximum context length is 4096 tokens."}
    )
    routes: ClassVar = {"/v1/models": {"data": [{"id": MODEL, "max_model_len": CONTEXT}]}}

    def closing(self, say, request):
        if say.error:
            yield self.event({"object": "error", "message": say.error})
        else:
            yield from super().closing(say, request)


class Anthropic(Server):
    chat_path = "/v1/messages"
    fields = frozenset({"model", "system", "messages", "max_tokens", "stream", "output_config", "thinking"})
    thinking_types = ("adaptive", "disabled")
    strict_schemas = True
    unknown_model = Fail(
        404, {"type": "error", "error": {"type": "not_found_error", "message": "model: other"}}
    )
    overflow = Fail(400, "prompt is too long: 9000 tokens > 4096 maximum")
    routes: ClassVar = {
        "/v1/models": {"data": [{"id": MODEL, "display_name": "A", "max_input_tokens": CONTEXT}]}
    }

    def objection(self, request):
        assert request.headers["anthropic-version"] == "2026-10-21"
        assert request.headers["anthropic-dangerous-direct-browser-access"] == "true"
        return super().objection(request)

    def schema(self, request):
        return request.body.get("output_config", {}).get("format", {}).get("schema")

    def check(self, request):
        super().check(request)
        assert request.body["messages"][0]["role"] == "user"
        assert 1 <= json.dumps(request.body).count("cache_control") <= 4

    def effort(self, request):
        off = request.body.get("thinking", {}).get("type") in ("disabled", "between_tools")
        return "none" if off else request.body.get("output_config", {}).get("effort")

    def refusal(self, request):
        thinking = request.body.get("thinking", {"type": "adaptive"})
        if "thinking" in request.body and thinking["type"] not in self.thinking_types:
            return Fail(
                400,
                f'"thinking.type.{thinking["type"]}" is not supported for this model. '
                'Use "thinking.type.adaptive" and "output_config.effort".',
            )
        assert thinking.get("budget_tokens", 0) < self.limit(request)
        return None

    def named(self, kind, **data):
        return f"event: {kind}\n" + self.event({"type": kind, **data})

    def opening(self, say):
        usage = {"input_tokens": 30, "cache_read_input_tokens": 60, "cache_creation_input_tokens": 10}
        yield self.named("message_start", message={"content": [], "usage": usage | {"output_tokens": 1}})
        yield self.named("ping")
        yield self.named("content_block_delta", delta={"type": "thinking_delta", "thinking": say.reasoning})
        yield self.named("content_block_start", content_block={"type": "text", "text": ""})

    def piece(self, text):
        return self.named("content_block_delta", delta={"type": "text_delta", "text": text})

    def closing(self, say, request):
        if say.error:
            yield self.named("error", error={"type": "api_error", "message": say.error})
        elif say.finish:
            reason = {"stop": "end_turn", "length": "max_tokens", "content_filter": "refusal"}
            reason = reason.get(say.finish, say.finish)
            yield self.named("content_block_stop")
            yield self.named("message_delta", delta={"stop_reason": reason}, usage={"output_tokens": 20})
            yield self.named("message_stop")


class Ollama(Server):
    base_path = ""
    chat_path = "/api/chat"
    stream_type = "application/x-ndjson"
    fields = frozenset({"model", "messages", "stream", "options", "truncate", "format", "think"})
    unknown_model = Fail(404, {"error": "model 'other' not found"})
    overflow = Fail(400, {"error": "the input length exceeds the context length"})
    routes: ClassVar = {
        "/api/tags": {"models": [{"name": MODEL}]},
        "/api/show": {"model_info": {"general.architecture": "llama", "llama.context_length": CONTEXT}},
    }

    def schema(self, request):
        return request.body.get("format")

    def check(self, request):
        assert request.body["truncate"] is False
        assert request.body["options"]["num_ctx"] == 16_384
        assert self.limit(request) > 0

    def limit(self, request):
        return request.body["options"]["num_predict"]

    def effort(self, request):
        think = request.body.get("think")
        return {False: "none", True: "medium"}.get(think, think)

    def refusal(self, request):
        if request.body.get("think") and not self.efforts:
            return Fail(400, {"error": f'"{self.model}" does not support thinking'})
        return None

    def event(self, data):
        return json.dumps(data, ensure_ascii=False) + "\n"

    def opening(self, say):
        yield self.event({"message": {"content": "", "thinking": say.reasoning}, "done": False})

    def piece(self, text):
        return self.event({"message": {"content": text}, "done": False})

    def closing(self, say, request):
        if say.error:
            yield self.event({"error": say.error})
        elif say.finish:
            yield self.event(
                {"done": True, "done_reason": say.finish, "prompt_eval_count": 100, "eval_count": 20}
            )


SERVERS = {
    "openai": OpenAI,
    "anthropic": Anthropic,
    "gemini": Gemini,
    "openrouter": OpenRouter,
    "ollama": Ollama,
    "lmstudio": LMStudio,
    "llamacpp": LlamaCpp,
    "koboldcpp": KoboldCpp,
    "vllm": VLLM,
    "custom": Custom,
}
