"""Every provider, each as one entry. Advice, listing, requests and the settings form are derived from it."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

Marks: TypeAlias = Literal["cache_control", "prompt_cache_breakpoint"]


@dataclass(frozen=True)
class SizeQuery:
    """How to ask a server for its context size, when its list of models does not give it."""

    route: str
    """From the server's address without its `/v1` or `beside`. It may hold `{model}`."""
    found: tuple[str, ...] | Literal["loaded_instances", "model_info"]
    """The path to the number in the reply, or the part of the reply that `listing` has to search."""
    post: bool = False
    beside: str = ""
    key_header: str = ""


@dataclass(frozen=True)
class Provider:
    id: str
    name: str
    help: str
    base_url: str = ""
    other_urls: tuple[str, ...] = ()
    mistaken_paths: tuple[str, ...] = ()
    """Endings that people give its address, and that it must not have."""
    key: Literal["required", "optional", "none"] = "optional"
    console: str = ""
    """Where keys and credit come from, if it is a hosted service."""
    signs_in: bool = False
    """The page can get a key from it by OpenRouter's PKCE flow."""
    reports_cost: bool = False

    dialect: Literal["openai", "anthropic", "ollama"] = "openai"
    needs_model: bool = True
    takes_temperature: bool = True
    samplers: tuple[str, ...] = ()
    """Those that it takes besides the temperature, by its own names for them."""
    samplers_in: str = ""
    """The object that holds them, if it is not the request itself."""
    takes_stream_options: bool = True
    limit_field: str = "max_tokens"
    extra_fields: dict[str, Any] = field(default_factory=dict)
    extra_with_schema: dict[str, Any] = field(default_factory=dict)
    cache_marks: dict[str, Marks] = field(default_factory=dict)
    """For models that cache only what is marked: a pattern for how their names start, and the mark."""
    reasoning_field: Literal["reasoning_effort", "reasoning", "chat_template_kwargs", "think", "thinking"] = (
        "reasoning_effort"
    )
    may_be_anything: bool = False
    """Nothing is known of the server, so it is sent no field that it has not shown a need for."""
    roomy: bool = False
    """Its models hold far more than a player asks for, so reasoning may run past the context size."""
    overstates_length: bool = False
    """It may say that a reply reached its limit when it only reached its end."""
    keeps_one_prompt: bool = False
    """It often keeps only the last prompt that it read, so all calls are given one beginning."""

    list_route: str = "/models"
    model_prefix: str = ""
    """What its list puts before a model's name."""
    size_query: SizeQuery | None = None
    reserves_context: bool = False
    """It sets aside memory for whatever size we ask, so only the player raises that."""

    if_not_running: str = "Check that the server is running."
    if_cors: str = "Set the server to allow requests from {origin} (CORS)."
    cors_likely: bool = False
    if_unknown_model: str = "Choose a model from the list in the storyteller settings."
    if_browsers_forbidden: str = ""

    @property
    def hosted(self) -> bool:
        return bool(self.console)


_PROPS = SizeQuery("/props", ("default_generation_settings", "n_ctx"))
_GPT_FROM_5_6 = r"gpt-(5\.([6-9]|\d\d)|[6-9]|([a-z]+-)?latest)"

_COMMON_SAMPLERS = ("top_p", "frequency_penalty", "presence_penalty")
_LLAMA_SAMPLERS = (*_COMMON_SAMPLERS, "top_k", "min_p", "repeat_penalty")
_VLLM_SAMPLERS = (*_COMMON_SAMPLERS, "top_k", "min_p", "repetition_penalty")

_IN_ORDER = (
    Provider(
        id="builtin",
        name="Built-in storyteller",
        help="No model and no network. It tells the story from the world's own text.",
        key="none",
    ),
    Provider(
        id="browser",
        name="In this browser",
        help="Runs a small model file on this device. It is free, private and works offline, but slowly.",
        key="none",
        reasoning_field="chat_template_kwargs",
    ),
    Provider(
        id="openai",
        name="OpenAI",
        help="Needs an API key with credit. A ChatGPT subscription does not include one.",
        base_url="https://api.openai.com/v1",
        key="required",
        console="platform.openai.com",
        samplers=_COMMON_SAMPLERS,
        limit_field="max_completion_tokens",
        cache_marks={f"(ft:)?{_GPT_FROM_5_6}": "prompt_cache_breakpoint"},
        roomy=True,
        if_cors="OpenAI hides some of its errors from browsers. Check the API key and the account's credit.",
        cors_likely=True,
    ),
    Provider(
        id="anthropic",
        name="Anthropic",
        help="Needs an API key with credit. A Claude subscription does not include one.",
        base_url="https://api.anthropic.com/v1",
        key="required",
        console="platform.claude.com",
        dialect="anthropic",
        takes_temperature=False,
        reasoning_field="thinking",
        roomy=True,
        list_route="/models?limit=1000",
        if_browsers_forbidden="Your organisation does not allow calls from a browser. "
        "Use another key, or OpenRouter.",
    ),
    Provider(
        id="gemini",
        name="Gemini",
        help="Needs an API key from Google AI Studio.",
        base_url="https://generativelanguage.googleapis.com/v1beta/openai",
        key="required",
        console="aistudio.google.com",
        samplers=("top_p",),
        takes_stream_options=False,
        roomy=True,
        model_prefix="models/",
        size_query=SizeQuery(
            "/models/{model}", ("inputTokenLimit",), beside="/openai", key_header="x-goog-api-key"
        ),
    ),
    Provider(
        id="openrouter",
        name="OpenRouter",
        help="One account for models from many makers.",
        base_url="https://openrouter.ai/api/v1",
        key="required",
        console="openrouter.ai",
        signs_in=True,
        reports_cost=True,
        samplers=_VLLM_SAMPLERS,
        takes_stream_options=False,  # It sends usage unasked.
        # Left on, this plugin cuts the middle out of a long prompt without a word.
        extra_fields={"plugins": [{"id": "context-compression", "enabled": False}]},
        extra_with_schema={"provider": {"require_parameters": True}},
        cache_marks={"~?anthropic/": "cache_control", f"~?openai/{_GPT_FROM_5_6}": "prompt_cache_breakpoint"},
        reasoning_field="reasoning",
    ),
    Provider(
        id="ollama",
        name="Ollama",
        help="Runs on your computer. Unless this page is on localhost too, "
        "set OLLAMA_ORIGINS to this site's address.",
        base_url="http://localhost:11434",
        samplers=_LLAMA_SAMPLERS,
        samplers_in="options",
        mistaken_paths=("/v1", "/api"),
        dialect="ollama",
        reasoning_field="think",
        list_route="/api/tags",
        size_query=SizeQuery("/api/show", "model_info", post=True),
        reserves_context=True,
        if_not_running="Start the Ollama app, or run “ollama serve”. To reach it from another device, "
        "set OLLAMA_HOST to 0.0.0.0.",
        if_cors="Set the environment variable OLLAMA_ORIGINS to {origin}, then quit and restart Ollama.",
        cors_likely=True,
        if_unknown_model="Run “ollama pull {model}”, or choose a model from the list.",
        keeps_one_prompt=True,
    ),
    Provider(
        id="lmstudio",
        name="LM Studio",
        help="Runs on your computer. Start its server and switch on “Enable CORS”.",
        base_url="http://localhost:1234/v1",
        samplers=(*_COMMON_SAMPLERS, "top_k", "repeat_penalty"),
        size_query=SizeQuery("/api/v1/models", "loaded_instances"),
        if_not_running="In LM Studio, open the Developer tab and start the server.",
        if_cors="Switch on “Enable CORS” in LM Studio's server settings, or run “lms server start --cors”.",
        cors_likely=True,
        keeps_one_prompt=True,
    ),
    Provider(
        id="llamacpp",
        name="llama.cpp",
        help="Runs on your computer. Start llama-server with a model; older builds listen on port 8080.",
        base_url="http://localhost:9931/v1",
        samplers=_LLAMA_SAMPLERS,
        other_urls=("http://localhost:8080/v1",),
        needs_model=False,
        reasoning_field="chat_template_kwargs",
        size_query=_PROPS,
        if_not_running="Run “llama-server -m MODEL.gguf”. "
        "New builds listen on port 9931, older ones on 8080.",
        if_cors="Start llama-server without --tools or --agent, which admit only pages on localhost.",
        keeps_one_prompt=True,
    ),
    Provider(
        id="koboldcpp",
        name="KoboldCpp",
        help="Runs on your computer. Launch it with a model loaded.",
        base_url="http://localhost:5001/v1",
        samplers=("top_p", "presence_penalty", "top_k", "min_p", "repetition_penalty"),
        needs_model=False,
        takes_stream_options=False,
        overstates_length=True,
        size_query=SizeQuery("/api/extra/true_max_context_length", ("value",)),
        if_not_running="Launch KoboldCpp with a model, and wait until it prints its address.",
        keeps_one_prompt=True,
    ),
    Provider(
        id="vllm",
        name="vLLM",
        help="Runs on your own server. Start it with “vllm serve” and a model.",
        base_url="http://localhost:8000/v1",
        reasoning_field="chat_template_kwargs",
        samplers=_VLLM_SAMPLERS,
        if_not_running="Run “vllm serve MODEL”, and wait until it has started.",
    ),
    Provider(
        id="custom",
        name="Custom",
        help="Any server that speaks OpenAI's chat API. Its address usually ends in /v1.",
        samplers=(*_VLLM_SAMPLERS, "repeat_penalty"),  # It may know either name.
        needs_model=False,
        may_be_anything=True,
        overstates_length=True,
        size_query=_PROPS,
        cors_likely=True,
    ),
)

PROVIDERS = {provider.id: provider for provider in _IN_ORDER}
