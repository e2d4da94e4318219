"""What a server's models have taught us, and that as text which the page keeps across a reload."""

from dataclasses import dataclass, field

from pydantic import BaseModel, ConfigDict, ValidationError

from lanternfall.providers.settings import StorytellerSettings


@dataclass
class Quirks:
    """What one model has taught us."""

    context_tokens: int
    thinking_tokens: int
    refused: set[str] = field(default_factory=set)
    buffered: bool = False
    """It has reasoned with no opening tag, so nothing of its can be shown before the closing one."""
    thinks_at: set[str] = field(default_factory=set)
    """The levels of reasoning, or "auto", at which it has been seen to think."""


class _Notes(BaseModel):
    model_config = ConfigDict(defer_build=True)

    server: tuple[str, str, int]
    models: dict[str, Quirks]


def written(settings: StorytellerSettings, quirks: dict[str, Quirks]) -> str:
    return _Notes(server=_server(settings), models=quirks).model_dump_json()


def recalled(settings: StorytellerSettings, text: str) -> dict[str, Quirks]:
    """Notes on another server, or that cannot be read, are none: it can all be learnt again."""
    try:
        notes = _Notes.model_validate_json(text)
    except ValidationError:
        return {}
    return notes.models if notes.server == _server(settings) else {}


def _server(settings: StorytellerSettings) -> tuple[str, str, int]:
    """A player who changes the context size has usually changed the server's too."""
    return settings.preset, settings.base_url, settings.context_tokens
