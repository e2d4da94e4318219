"""Who tells the story: the player's choice, and the presets that the settings screen offers.

The API key is deliberately absent. It stays with the driver (see `tasks.KeyHeader`).
"""

from typing import Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

PresetId: TypeAlias = Literal[
    "builtin",
    "browser",
    "openai",
    "anthropic",
    "gemini",
    "openrouter",
    "ollama",
    "lmstudio",
    "llamacpp",
    "koboldcpp",
    "vllm",
    "custom",
]

HOSTED: tuple[PresetId, ...] = ("openai", "anthropic", "gemini", "openrouter")

SMALLEST_CONTEXT = 2048
DEFAULT_CONTEXT = 8192

KEY_VARIABLE = "LANTERNFALL_API_KEY"
"""Where a terminal finds the key."""


class StorytellerSettings(BaseModel):
    """The storyteller and how to reach it. The defaults choose the built-in one."""

    model_config = ConfigDict(frozen=True, defer_build=True, str_strip_whitespace=True)

    preset: PresetId = "builtin"
    base_url: str = Field(default="", max_length=2000)
    """Blank means the preset's own address."""
    model: str = Field(default="", max_length=300)
    referee_model: str = Field(default="", max_length=300)
    """A cheaper model on the same server for the structured calls. Blank means `model`."""
    context_tokens: int = Field(default=DEFAULT_CONTEXT, ge=SMALLEST_CONTEXT, le=10_000_000)
    """The most that one request and its reply may hold together."""
    context_detected: bool = False
    """The connection test put that size there, and not the player, so it may put another."""
    reply_length: Literal["short", "medium", "long"] = "medium"
    temperature: float | None = Field(default=None, ge=0, le=2)
    """For narration only. None leaves it to the server."""
    style_note: str = Field(default="", max_length=1000)
    language: str = Field(default="", max_length=60)
    """The language to tell the story in. Blank follows the world and the player."""
    prompts: dict[str, str] = Field(default_factory=dict)
    """The player's own wording, by the prompt's name. Any with a problem is passed over."""


class Preset(BaseModel):
    """One choice on the settings screen."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    id: PresetId
    name: str
    base_url: str
    key: Literal["required", "optional", "none"]
    help: str
    other_urls: tuple[str, ...] = ()
    """Further addresses at which this server is often found."""
    takes_temperature: bool = True


def presets() -> tuple[Preset, ...]:
    """List every choice, in the order to show them."""
    return (
        Preset(
            id="builtin",
            name="Built-in storyteller",
            base_url="",
            key="none",
            help="No model and no network. It tells the story from the world's own text.",
        ),
        Preset(
            id="browser",
            name="In this browser",
            base_url="",
            key="none",
            help="Runs a small model file on this device. It is free, private and works offline, but slowly.",
        ),
        Preset(
            id="openai",
            name="OpenAI",
            base_url="https://api.openai.com/v1",
            key="required",
            help="Needs an API key with credit. A ChatGPT subscription does not include one.",
        ),
        Preset(
            id="anthropic",
            name="Anthropic",
            base_url="https://api.anthropic.com/v1",
            key="required",
            help="Needs an API key with credit. A Claude subscription does not include one.",
            takes_temperature=False,
        ),
        Preset(
            id="gemini",
            name="Gemini",
            base_url="https://generativelanguage.googleapis.com/v1beta/openai",
            key="required",
            help="Needs an API key from Google AI Studio.",
        ),
        Preset(
            id="openrouter",
            name="OpenRouter",
            base_url="https://openrouter.ai/api/v1",
            key="required",
            help="One API key for models from many makers.",
        ),
        Preset(
            id="ollama",
            name="Ollama",
            base_url="http://localhost:11434",
            key="optional",
            help="Runs on your computer. Unless this page is on localhost too, "
            "set OLLAMA_ORIGINS to this site's address.",
        ),
        Preset(
            id="lmstudio",
            name="LM Studio",
            base_url="http://localhost:1234/v1",
            key="optional",
            help="Runs on your computer. Start its server and switch on “Enable CORS”.",
        ),
        Preset(
            id="llamacpp",
            name="llama.cpp",
            base_url="http://localhost:9931/v1",
            key="optional",
            help="Runs on your computer. Start llama-server with a model; older builds listen on port 8080.",
            other_urls=("http://localhost:8080/v1",),
        ),
        Preset(
            id="koboldcpp",
            name="KoboldCpp",
            base_url="http://localhost:5001/v1",
            key="optional",
            help="Runs on your computer. Launch it with a model loaded.",
        ),
        Preset(
            id="vllm",
            name="vLLM",
            base_url="http://localhost:8000/v1",
            key="optional",
            help="Runs on your own server. Start it with “vllm serve” and a model.",
        ),
        Preset(
            id="custom",
            name="Custom",
            base_url="",
            key="optional",
            help="Any server that speaks OpenAI's chat API. Its address usually ends in /v1.",
        ),
    )


def preset_of(settings: StorytellerSettings) -> Preset:
    """Find the preset that the settings name."""
    return next(preset for preset in presets() if preset.id == settings.preset)


class Surroundings(BaseModel):
    """What the page knows about itself, to explain a blocked request. A terminal has no origin."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    origin: str = ""
    """`location.origin`."""
    user_agent: str = ""
    online: bool = True
    framed: bool = False
    local_network: Literal["granted", "denied", "prompt", "unknown"] = "unknown"
    """The state of the browser's permission to reach this computer or its network."""
    has_key: bool = False
    """Whether the driver holds a key for the endpoint."""


class ListedModel(BaseModel):
    """A model that a server offers."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    id: str
    name: str
    context_tokens: int | None = None


Cause: TypeAlias = Literal[
    "bad_address",
    "no_model",
    "not_loaded",
    "bad_key",
    "forbidden",
    "no_credit",
    "unknown_model",
    "rate_limited",
    "overloaded",
    "server_error",
    "rejected",
    "overflow",
    "refused",
    "unreachable",
    "offline",
    "cors",
    "mixed_content",
    "permission",
    "stalled",
    "cut_off",
    "too_long",
    "empty",
    "unreadable",
]


class ConnectionReport(BaseModel):
    """What the connection test or a model listing found."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    ok: bool
    cause: Cause | None = None
    message: str
    advice: tuple[str, ...] = ()
    """What to do about it, a step an entry."""
    models: tuple[ListedModel, ...] = ()
    model: str = ""
    """The model that was tried: the chosen one or, if none was, the server's only one."""
    context_tokens: int | None = None
    """The context size to put in the settings, if the server tells its own."""
