"""Asking a model for a reply: retries, overflow, and learning what this server will not take."""

import json
import re
from collections.abc import Callable
from typing import TypeAlias

from lanternfall.providers.addresses import base_url
from lanternfall.providers.advice import advise, blocked_cause
from lanternfall.providers.calls import Call, Exchange, Reply, Usage, estimate_tokens
from lanternfall.providers.dialect import Options
from lanternfall.providers.dialects import dialect_of
from lanternfall.providers.failures import NO_KEY, ProviderError
from lanternfall.providers.quirks import Quirks
from lanternfall.providers.reasoning import split_reasoning
from lanternfall.providers.settings import StorytellerSettings, Surroundings
from lanternfall.providers.streams import ReplyStream
from lanternfall.providers.transport import fetch
from lanternfall.tasks import Fetch, KeyHeader, Sleep, Stopped, StoppedError, Task

Compose: TypeAlias = Callable[[int], Call]
"""Writes a call that fits, with its reply, in the given number of tokens."""

Watch: TypeAlias = Callable[[str], Task[bool]]
"""Is given the answer so far, and returns True when it has heard enough."""

_BACKOFF_MILLISECONDS = (1000, 3000)
_LONGEST_WAIT_SECONDS = 30
_TRIMS = 3
_KEPT_EXCHANGES = 50
_REFEREE_TEMPERATURE = 0.1

# Reasoning is paid for out of the reply's limit, so a model that reasons needs more.
_THINKING_TOKENS = 2500

# A server on the player's own computer may have to load its model, then read the prompt slowly.
_HOSTED_STALL_SECONDS = 120
_LOCAL_STALL_SECONDS = 300

# Things that a request can do without, and the words by which a server objects to each.
_OPTIONAL = {
    "max_tokens": r"max_completion_tokens.{0,10} instead",
    "headroom": r"max_(completion_|output_?)?tokens.{0,60}(too large|maximum|at most|less than)",
    "stream_options": r"stream_options|include_usage",
    "temperature": r"temperature",
    "system": r"system (role|message|prompt)|developer instruction|roles must alternate|only user and",
    "schema": r"response_format|output_config|schema|grammar|structured output|requested parameters",
}


class Client:
    """A connection to the chosen server. Keep it while the settings last, for it learns."""

    def __init__(self, settings: StorytellerSettings, surroundings: Surroundings | None = None) -> None:
        self.settings = settings
        self.surroundings = surroundings or Surroundings()
        self.usage = Usage()
        self._dialect = dialect_of(settings.provider)
        self.quirks: dict[str, Quirks] = {}
        self._exchanges: list[Exchange] = []

    def take_exchanges(self) -> list[Exchange]:
        """Hand over the requests made since this was last called, failed ones included."""
        taken, self._exchanges = self._exchanges, []
        return taken

    def context_tokens(self, *, referee: bool = False) -> int:
        """Give the context size, which an overflow may have shown to be less than the settings say."""
        quirks = self.quirks.get((referee and self.settings.referee_model) or self.settings.model)
        return quirks.context_tokens if quirks else self.settings.context_tokens

    def ask(self, compose: Compose, watch: Watch | None = None, *, referee: bool = False) -> Task[Reply]:
        """Get one reply, or raise a `ProviderError` that says what to do."""
        model = (referee and self.settings.referee_model) or self.settings.model
        thinking = _THINKING_TOKENS if self.settings.provider.hosted else 0
        quirks = self.quirks.setdefault(model, Quirks(self.settings.context_tokens, thinking))
        try:
            if not model and self.settings.provider.needs_model:
                raise ProviderError("no_model")
            self.require_key()
            return (yield from self._persist(compose, watch, model, quirks))
        except ProviderError as error:
            raise self.explained(error) from None

    def require_key(self) -> None:
        """Do not try a provider without its key from a page, which may not be let read the refusal."""
        around = self.surroundings
        if around.origin and not around.has_key and self.settings.provider.key == "required":
            raise ProviderError("bad_key")

    def explained(self, error: ProviderError) -> ProviderError:
        """Add what the settings and the page's circumstances say about a failure."""
        if error.cause == "unreachable":
            error = ProviderError(blocked_cause(self.settings, self.surroundings))
        elif error.unauthorised and not self.surroundings.has_key:
            error = ProviderError("bad_key", NO_KEY)
        elif error.cause == "not_loaded" and self.settings.preset == "browser":
            error = ProviderError(error.cause, error.detail)  # The page's own words, and no server's.
        error.advice = advise(error, self.settings, self.surroundings)
        return error

    def _persist(self, compose: Compose, watch: Watch | None, model: str, quirks: Quirks) -> Task[Reply]:
        waits = list(_BACKOFF_MILLISECONDS)
        trims = _TRIMS
        may_think_longer = True
        # A guess at what the server objects to is remembered only once it has proved right.
        refused = set(quirks.refused)
        context = quirks.context_tokens
        while True:
            call = compose(context)
            try:
                reply = yield from self._attempt(call, watch, self._options(call, model, context, refused))
            except ProviderError as error:
                if error.cause == "overflow" and trims:
                    trims -= 1
                    context = _smaller_context(context, call, error)
                elif objection := _objection(error, call, refused):
                    refused.add(objection)
                # After HTTP 200 the player may have read, and paid for, part of a reply.
                elif error.transient and error.status != 200 and waits and call.purpose != "test":
                    yield from _wait(error, waits.pop(0))
                else:
                    raise
                continue
            quirks.refused, quirks.context_tokens = refused, context
            if reply.text.strip() or call.purpose == "test":
                return reply
            if not reply.cut_short:
                raise ProviderError("empty")
            if not may_think_longer:
                raise ProviderError("empty", "The model spent its whole reply on reasoning.")
            may_think_longer = False
            quirks.thinking_tokens = min(2 * quirks.thinking_tokens + _THINKING_TOKENS, 8 * _THINKING_TOKENS)

    def _options(self, call: Call, model: str, context: int, refused: set[str]) -> Options:
        hosted = self.settings.provider.hosted
        headroom = 0 if "headroom" in refused else self.quirks[model].thinking_tokens
        if not hosted or context < self.settings.context_tokens:
            headroom = max(0, min(headroom, context - call.prompt_tokens - call.reply_tokens))
        temperature = self.settings.temperature
        if call.schema is not None:
            temperature = None if hosted else _REFEREE_TEMPERATURE
        return Options(
            model=model,
            max_tokens=call.reply_tokens + headroom,
            context_tokens=self.settings.context_tokens,
            temperature=None if "temperature" in refused else temperature,
            schema=None if "schema" in refused else call.schema,
            refused=frozenset(refused),
        )

    def _attempt(self, call: Call, watch: Watch | None, options: Options) -> Task[Reply]:
        quirks = self.quirks[options.model]
        body = json.dumps(self._dialect.body(call, options), ensure_ascii=False, separators=(",", ":"))
        request = Fetch(
            "POST",
            base_url(self.settings) + self._dialect.path,
            {"Content-Type": "application/json", **self._dialect.headers},
            body.encode(errors="replace").decode(),
            KeyHeader(),
            _HOSTED_STALL_SECONDS if self.settings.provider.hosted else _LOCAL_STALL_SECONDS,
        )
        stream = ReplyStream(self._dialect)
        enough = False

        def take(data: bytes) -> Task[bool]:
            nonlocal enough
            stream.feed(data)
            if watch:
                parts = split_reasoning(stream.text, finished=False)
                quirks.buffered |= parts.lone
                if not quirks.buffered or parts.closed or stream.reasoning:
                    enough = yield from watch(parts.answer)
            return enough or stream.over

        try:
            try:
                yield from fetch(request, take)
            except ProviderError as error:
                # Once the reply is finished, losing the connection costs only the token count.
                if stream.finish is None or error.cause not in ("cut_off", "stalled"):
                    raise
            if not enough:
                stream.end()
        except (ProviderError, StoppedError) as error:
            self._note(call, options, request, stream, str(error))
            raise
        self._note(call, options, request, stream, None)
        cut_short = stream.finish == "length"
        parts = split_reasoning(stream.text, finished=not cut_short)
        quirks.buffered |= parts.lone
        if parts.reasoning or stream.reasoning:
            quirks.thinking_tokens = max(quirks.thinking_tokens, _THINKING_TOKENS)
        still_reasoning = quirks.buffered and cut_short and not (parts.closed or stream.reasoning)
        return Reply("" if still_reasoning and options.schema is None else parts.answer, cut_short)

    def _note(
        self, call: Call, sent: Options, request: Fetch, stream: ReplyStream, error: str | None
    ) -> None:
        parts = split_reasoning(stream.text)
        usage = Usage()
        if stream.text or stream.reasoning or stream.counts:
            written = estimate_tokens(stream.text + stream.reasoning)
            usage = Usage(
                calls=1,
                input_tokens=stream.counts.get("input_tokens", call.prompt_tokens),
                cached_tokens=stream.counts.get("cached_tokens", 0),
                output_tokens=stream.counts.get("output_tokens", written),
                estimated="input_tokens" not in stream.counts,
            )
        self.usage += usage
        exchange = Exchange(
            purpose=call.purpose,
            model=sent.model,
            request=request.body or "",
            reply=parts.answer,
            reasoning=stream.reasoning + parts.reasoning,
            usage=usage,
            error=error,
        )
        self._exchanges = [*self._exchanges[1 - _KEPT_EXCHANGES :], exchange]


def _objection(error: ProviderError, call: Call, refused: set[str]) -> str | None:
    """Guess which optional part of the request made the server reject it."""
    if error.cause not in ("rejected", "server_error", "unknown_model"):
        return None
    unused = refused if call.schema is not None else {*refused, "schema"}
    for part, words in _OPTIONAL.items():
        if part not in unused and re.search(words, error.detail, re.IGNORECASE):
            return part
    return "schema" if error.cause == "rejected" and "schema" not in unused else None


def _smaller_context(context: int, call: Call, error: ProviderError) -> int:
    used = call.prompt_tokens + call.reply_tokens
    if error.context_tokens and error.context_tokens < min(context, used):
        return error.context_tokens
    return min(context, used) * 7 // 10


def _wait(error: ProviderError, milliseconds: int) -> Task[None]:
    if error.retry_after_seconds > _LONGEST_WAIT_SECONDS:
        raise error
    wait = max(milliseconds, error.retry_after_seconds * 1000)
    if isinstance((yield Sleep(wait, f"{error.message} Trying again…")), Stopped):
        raise StoppedError
