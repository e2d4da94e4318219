"""The settings screen's two questions: which models are there, and does this one answer?"""

from lanternfall.providers.addresses import base_url
from lanternfall.providers.calls import Call, Message
from lanternfall.providers.client import Client
from lanternfall.providers.failures import AT_REFEREE, ProviderError
from lanternfall.providers.listing import detect_context, fetch_models
from lanternfall.providers.settings import (
    SMALLEST_CONTEXT,
    ConnectionReport,
    ListedModel,
    StorytellerSettings,
    Surroundings,
)
from lanternfall.providers.transport import fetch_text
from lanternfall.tasks import Fetch, Task

# Every token of history is paid for on every turn, so a vast context is the player's to choose.
_THRIFTY_CONTEXT = 32_768
_COMFORTABLE_CONTEXT = 4096

_GREETING = Call("test", "This is a connection test.", (Message("user", "Reply with the word OK."),), 16)


def list_models(settings: StorytellerSettings, around: Surroundings) -> Task[ConnectionReport]:
    """List the server's models, which costs nothing."""
    if settings.preset == "builtin":
        return _built_in()
    try:
        models = yield from fetch_models(settings)
    except ProviderError as error:
        return (yield from _failed(error, settings, around, ()))
    count = f"{len(models)} models" if len(models) != 1 else "one model"
    return ConnectionReport(ok=True, message=f"The server has {count}.", models=models)


def check_connection(settings: StorytellerSettings, around: Surroundings) -> Task[ConnectionReport]:
    """Have each chosen model say a word, since only that proves the key, the credit and the name."""
    if settings.preset == "builtin":
        return _built_in()
    models: tuple[ListedModel, ...] = ()
    try:
        Client(settings, around).require_key()
        models = yield from _models_if_listed(settings)
        if not settings.model and len(models) == 1:
            settings = settings.model_copy(update={"model": models[0].id})
        if not settings.model and models:
            raise ProviderError("no_model", "The server answers, but no model is chosen.")
        client = Client(settings, around)
        yield from client.ask(lambda _: _GREETING)
        if not settings.referee and settings.referee_model not in ("", settings.model):
            yield from _greet_referee(client)
    except ProviderError as error:
        return (yield from _failed(error, settings, around, models))
    if elsewhere := settings.referee_settings:
        found = yield from check_connection(elsewhere, around.referee or Surroundings())
        if not found.ok:
            message = f"The narrator answers. {AT_REFEREE} {found.message}"
            return found.model_copy(update={"message": message, "models": models, "model": settings.model})
    size = next((model.context_tokens for model in models if model.id == settings.model), None)
    return _connected(settings, models, size or (yield from detect_context(settings)))


def _built_in() -> ConnectionReport:
    return ConnectionReport(ok=True, message="The built-in storyteller needs no connection.")


def _models_if_listed(settings: StorytellerSettings) -> Task[tuple[ListedModel, ...]]:
    try:
        return (yield from fetch_models(settings))
    except ProviderError as error:
        # Some servers, and some keys, can chat but not list.
        if not settings.model or error.cause == "stalled":
            raise
        return ()


def _greet_referee(client: Client) -> Task[None]:
    try:
        yield from client.ask(lambda _: _GREETING, referee=True)
    except ProviderError as error:
        error.message = f"The narrator's model answers, but the referee's does not. {error.message}"
        raise


def _connected(
    settings: StorytellerSettings, models: tuple[ListedModel, ...], size: int | None
) -> ConnectionReport:
    message = f"Connected to {settings.model or 'the server'}."
    advice: tuple[str, ...] = ()
    usable = None
    if size:
        message += f" It can hold {size:,} tokens."
        typed = "context_tokens" in settings.model_fields_set and not settings.context_detected
        thrifty = 0 if typed or settings.provider.reserves_context else _THRIFTY_CONTEXT
        usable = max(SMALLEST_CONTEXT, min(size, max(thrifty, settings.context_tokens)))
        if typed and usable < settings.context_tokens:
            advice = (f"Your context size of {settings.context_tokens:,} was lowered to {usable:,}.",)
        elif typed and usable < size:
            advice = (f"Your context size of {usable:,} is kept.",)
        elif usable < size:
            cost = "costs more" if settings.provider.hosted else "is slower"
            advice = (f"A context of {usable:,} is plenty. A larger one remembers more, but {cost}.",)
        if size < _COMFORTABLE_CONTEXT:
            advice += (f"Start the server with a context of at least {_COMFORTABLE_CONTEXT:,} tokens.",)
    return ConnectionReport(
        ok=True, message=message, advice=advice, models=models, model=settings.model, context_tokens=usable
    )


def _failed(
    error: ProviderError, settings: StorytellerSettings, around: Surroundings, models: tuple[ListedModel, ...]
) -> Task[ConnectionReport]:
    if error.unreachable and around.origin and (yield from _answers_at_all(settings)):
        error = ProviderError("cors")
    error = Client(settings, around).explained(error)
    return ConnectionReport(
        ok=False,
        cause=error.cause,
        message=error.summary,
        advice=error.advice,
        models=models,
        model=settings.model,
    )


def _answers_at_all(settings: StorytellerSettings) -> Task[bool]:
    """A browser hides why a request failed, but one whose reply we do not read is exempt from CORS."""
    try:
        yield from fetch_text(Fetch("GET", f"{base_url(settings)}/models", stall_seconds=10, opaque=True))
    except ProviderError:
        return False
    return True
