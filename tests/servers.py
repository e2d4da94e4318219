"""Each provider's server in miniature: it rejects what the real one is documented to reject."""

import json
from typing import ClassVar

from endpoint import MODEL, Endpoint, Fail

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


class Server(Endpoint):
    fields = CHAT_FIELDS | {"max_tokens", "stream_options"}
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
        if request.body["model"] != MODEL:
            return self.unknown_model
        roles = [message["role"] for message in request.body["messages"]]
        turns = roles[1:] if roles[0] == "system" else roles
        assert turns == ["user", "assistant"] * (len(turns) // 2) + ["user"]
        assert set(request.body) <= self.fields
        if self.strict_schemas and (schema := self.schema(request)):
            assert is_flat_and_closed(schema)
        self.check(request)
        return None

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
        assert request.body["max_tokens"] > 0


class OpenAI(Server):
    fields = CHAT_FIELDS | {"max_completion_tokens", "stream_options"}
    strict_schemas = True
    overflow = Fail(400, "Your input exceeds the context window of this model.")

    def check(self, request):
        assert request.body["max_completion_tokens"] > 0


class Gemini(Server):
    base_path = "/v1beta/openai"
    chat_path = "/v1beta/openai/chat/completions"
    fields = CHAT_FIELDS | {"max_tokens"}
    strict_schemas = True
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


class OpenRouter(Server):
    base_path = "/api/v1"
    chat_path = "/api/v1/chat/completions"
    fields = CHAT_FIELDS | {"max_tokens", "provider", "plugins"}
    unknown_model = Fail(400, "other is not a valid model ID")
    overflow = Fail(
        400, {"error": {"message": "Error", "metadata": {"error_type": "context_length_exceeded"}}}
    )
    routes: ClassVar = {"/api/v1/models": {"data": [{"id": MODEL, "name": "A", "context_length": CONTEXT}]}}

    def check(self, request):
        assert {"id": "context-compression", "enabled": False} in request.body["plugins"]
        assert not self.schema(request) or request.body["provider"]["require_parameters"]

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


class LlamaCpp(Server):
    overflow = Fail(
        400, {"error": {"message": "Too long", "type": "exceed_context_size_error", "n_ctx": 4096}}
    )
    routes: ClassVar = {"/props": {"default_generation_settings": {"n_ctx": CONTEXT}}}


class KoboldCpp(Server):
    fields = CHAT_FIELDS | {"max_tokens"}
    overflow = LlamaCpp.overflow
    routes: ClassVar = {"/api/extra/true_max_context_length": {"value": CONTEXT}}

    def delta(self, delta, finish=None):
        return super().delta(delta, finish and "length").replace("\n", "\r\n")


class VLLM(Server):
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
    fields = frozenset({"model", "system", "messages", "max_tokens", "stream", "output_config"})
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
            reason = {"stop": "end_turn", "length": "max_tokens", "content_filter": "refusal"}[say.finish]
            yield self.named("content_block_stop")
            yield self.named("message_delta", delta={"stop_reason": reason}, usage={"output_tokens": 20})
            yield self.named("message_stop")


class Ollama(Server):
    base_path = ""
    chat_path = "/api/chat"
    stream_type = "application/x-ndjson"
    fields = frozenset({"model", "messages", "stream", "options", "truncate", "format"})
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
        assert request.body["options"]["num_predict"] > 0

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
    "custom": LlamaCpp,
}
