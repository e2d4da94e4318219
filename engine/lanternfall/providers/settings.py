"""Who tells the story: the player's choice, and the presets that the settings screen offers.

The API key is deliberately absent. It stays with the driver (see `tasks.KeyHeader`).
"""

from typing import TYPE_CHECKING, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, field_validator

from lanternfall.providers.calls import Usage
from lanternfall.providers.presets import PROVIDERS, Provider

if TYPE_CHECKING:
    PresetId: TypeAlias = str
else:
    PresetId = Literal[tuple(PROVIDERS)]

Reasoning: TypeAlias = Literal["auto", "off", "low", "medium", "high"]

SMALLEST_CONTEXT = 2048
DEFAULT_CONTEXT = 8192

KEY_VARIABLE = "LANTERNFALL_API_KEY"
"""Where a terminal finds the key."""


Sampler: TypeAlias = Literal[
    "top_p", "top_k", "min_p", "repetition_penalty", "frequency_penalty", "presence_penalty"
]


def sampler_of(field: str) -> str:
    """Give the setting that fills a field of a request."""
    return "repetition_penalty" if field == "repeat_penalty" else field


class Connection(BaseModel):
    """A model, how to reach it and how to tune it."""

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
    temperature: float | None = Field(default=None, ge=0, le=2)
    """For narration only, as are the other samplers. None leaves it to the server."""
    top_p: float | None = Field(default=None, ge=0, le=1)
    top_k: int | None = Field(default=None, ge=0, le=1000)
    min_p: float | None = Field(default=None, ge=0, le=1)
    repetition_penalty: float | None = Field(default=None, ge=0.5, le=2)
    frequency_penalty: float | None = Field(default=None, ge=-2, le=2)
    presence_penalty: float | None = Field(default=None, ge=-2, le=2)
    reasoning: Reasoning = "auto"
    """How long a model may think. `auto` is `off` for the referee, and the server's own way for narration.

    A model that cannot stop thinking takes `off` as the least that it allows.
    """
    extra_fields: str = Field(default="", max_length=4000)
    """A JSON object as the player typed it, to add to every call."""

    @property
    def provider(self) -> Provider:
        return PROVIDERS[self.preset]


class StorytellerSettings(Connection):
    """The storyteller and how it tells the story. The defaults choose the built-in one."""

    referee: Connection | None = None
    """Another connection that takes the structured calls, in place of `referee_model`."""
    reply_length: Literal["short", "medium", "long"] = "medium"
    style_note: str = Field(default="", max_length=1000)
    language: str = Field(default="", max_length=60)
    """The language to tell the story in. Blank follows the world and the player."""
    prompts: dict[str, str] = Field(default_factory=dict)
    """The player's own wording, by the prompt's name. Any with a problem is passed over."""

    @property
    def referee_settings(self) -> "StorytellerSettings | None":
        """These settings with the referee's connection in place of the narrator's, if it has its own."""
        if self.referee is None:
            return None
        telling = self.model_dump(exclude={"referee", *Connection.model_fields})
        return StorytellerSettings(**telling, **self.referee.model_dump(exclude_unset=True))

    @property
    def shares_one_prompt(self) -> bool:
        """Whether the narrator's calls and the referee's may take turns in a single cache."""
        one_model = self.referee is None and self.referee_model in ("", self.model)
        return self.provider.keeps_one_prompt and one_model


class Preset(BaseModel):
    """What the settings screen knows of a provider."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    id: PresetId
    name: str
    base_url: str
    key: Literal["required", "optional", "none"]
    help: str
    other_urls: tuple[str, ...] = ()
    """Further addresses at which this server is often found."""
    takes_temperature: bool = True
    samplers: tuple[Sampler, ...] = ()
    signs_in: bool = False

    @field_validator("samplers", mode="before")
    @classmethod
    def _as_settings(cls, fields: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(sampler_of, fields)))


def presets() -> tuple[Preset, ...]:
    """List every choice, in the order to show them."""
    return tuple(Preset.model_validate(provider, from_attributes=True) for provider in PROVIDERS.values())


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
    referee: "Surroundings | None" = None
    """The same for the referee's server, if it has a connection of its own."""


class ListedModel(BaseModel):
    """A model that a server offers."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    id: str
    name: str
    context_tokens: int | None = None


Cause: TypeAlias = Literal[
    "bad_address",
    "bad_fields",
    "no_model",
    "not_loaded",
    "bad_key",
    "forbidden",
    "no_credit",
    "not_on_plan",
    "daily_limit",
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


class BookkeepingReport(BaseModel):
    """How the referee did on a few cases with known answers."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    grade: Literal["good", "fair", "poor", "untried"]
    message: str
    advice: tuple[str, ...] = ()
    usage: Usage | None = None
