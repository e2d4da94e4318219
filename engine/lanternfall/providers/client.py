"""Asking a model for a reply: retries, overflow, and learning what this server will not take."""

import json
from collections.abc import Callable
from typing import TypeAlias

from lanternfall.providers.addresses import base_url
from lanternfall.providers.advice import advise, blocked_cause
from lanternfall.providers.calls import Call, Exchange, Reply, Usage, estimate_tokens
from lanternfall.providers.dialect import Options, all_required
from lanternfall.providers.dialects import dialect_of
from lanternfall.providers.documents import end_of_json
from lanternfall.providers.effort import Level, ways_to_ask
from lanternfall.providers.endings import looks_finished
from lanternfall.providers.failures import AT_REFEREE, NO_KEY, ProviderError
from lanternfall.providers.objections import named_objection, suspects
from lanternfall.providers.quirks import Quirks
from lanternfall.providers.reasoning import split_reasoning
from lanternfall.providers.settings import StorytellerSettings, Surroundings
from lanternfall.providers.streams import ReplyStream
from lanternfall.providers.transport import fetch
from lanternfall.providers.tuning import tuned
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
_LEAST_THINKING: dict[Level | None, int] = {"low": _THINKING_TOKENS, "medium": 5000, "high": 10_000}

# A server on the player's own computer may have to load its model, then read the prompt slowly.
_HOSTED_STALL_SECONDS = 120
_LOCAL_STALL_SECONDS = 300


class Client:
    """A connection to the chosen server. Keep it while the settings last, for it learns."""

    def __init__(self, settings: StorytellerSettings, surroundings: Surroundings | None = None) -> None:
        self.settings = settings
        self.surroundings = surroundings or Surroundings()
        self.usage = Usage()
        self._dialect = dialect_of(settings.provider)
        self.quirks: dict[str, Quirks] = {}
        self._exchanges: list[Exchange] = []
        elsewhere = settings.referee_settings
        self.referee: Client = Client(elsewhere) if elsewhere else self
        """The client that takes the referee's calls. What it spends is counted here."""

    def take_exchanges(self) -> list[Exchange]:
        """Hand over the requests made since this was last called, failed ones included."""
        taken, self._exchanges = self._exchanges, []
        return taken

    def context_tokens(self, *, referee: bool = False) -> int:
        """Give the room for a call: less than the settings say after an overflow, or if the model thinks."""
        if referee and self.referee is not self:
            return self.referee.context_tokens(referee=True)
        quirks = self.quirks.get((referee and self.settings.referee_model) or self.settings.model)
        if quirks is None:
            return self.settings.context_tokens
        level = self._level(quirks, referee=referee)
        return quirks.context_tokens - self._reserve(quirks, level, quirks.context_tokens, quirks.refused)

    def ask(self, compose: Compose, watch: Watch | None = None, *, referee: bool = False) -> Task[Reply]:
        """Get one reply, or raise a `ProviderError` that says what to do."""
        if referee and self.referee is not self:
            return (yield from self._ask_elsewhere(compose, watch))
        model = (referee and self.settings.referee_model) or self.settings.model
        thinking = _THINKING_TOKENS if self.settings.provider.hosted else 0
        quirks = self.quirks.setdefault(model, Quirks(self.settings.context_tokens, thinking))
        try:
            if not model and self.settings.provider.needs_model:
                raise ProviderError("no_model")
            self.require_key()
            return (yield from self._persist(compose, watch, model, self._level(quirks, referee=referee)))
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

    def _ask_elsewhere(self, compose: Compose, watch: Watch | None) -> Task[Reply]:
        other = self.referee
        other.surroundings = self.surroundings.referee or Surroundings()
        try:
            return (yield from other.ask(compose, watch, referee=True))
        except ProviderError as error:
            error.message = f"{AT_REFEREE} {error.message}"
            raise
        finally:
            self.usage, other.usage = self.usage + other.usage, Usage()
            self._exchanges = [*self._exchanges, *other.take_exchanges()][-_KEPT_EXCHANGES:]

    def _level(self, quirks: Quirks, *, referee: bool) -> Level | None:
        """Say how long to have the model think. None leaves it to the server."""
        if self.settings.reasoning != "auto":
            return self.settings.reasoning
        return "off" if referee and (quirks.thinks_at or not self.settings.provider.may_be_anything) else None

    def _persist(self, compose: Compose, watch: Watch | None, model: str, level: Level | None) -> Task[Reply]:
        quirks = self.quirks[model]
        waits = list(_BACKOFF_MILLISECONDS)
        trims = _TRIMS
        starved = False
        # A guess at what the server objects to is remembered only once it has proved right.
        refused = set(quirks.refused)
        guess: set[str] = set()
        untried: list[set[str]] = []
        context = quirks.context_tokens
        while True:
            call = compose(context - self._reserve(quirks, level, context, refused, starved=starved))
            options = self._options(call, model, level, context, refused | guess)
            try:
                reply = yield from self._attempt(call, watch, options, level, held_back=starved)
            except ProviderError as error:
                if error.cause == "overflow" and trims:
                    trims -= 1
                    context = _smaller_context(context, call.prompt_tokens + options.max_tokens, error)
                    refused.add("overhang")
                elif objection := named_objection(error, options):
                    refused.add(objection)
                elif (guesses := suspects(error, options)) and (untried or not guess):
                    guess, *untried = untried or guesses
                # After HTTP 200 the player may have read, and paid for, part of a reply.
                elif error.transient and error.status != 200 and waits and call.purpose != "test":
                    yield from _wait(error, waits.pop(0))
                else:
                    raise
                continue
            quirks.refused, quirks.context_tokens = refused | guess, context
            if call.purpose == "test" or not self._barely_begun(call, reply):
                return reply
            if not reply.cut_short:
                raise ProviderError("empty")
            if starved and reply.text.strip():
                raise ProviderError("cut_off", "The model reached its limit after only a few words.")
            if starved:
                raise ProviderError("empty", "The model spent its whole reply on reasoning.")
            # Whether or not the server shows it, reasoning is what took the rest of the limit.
            quirks.thinks_at.add(level or "auto")
            quirks.thinking_tokens = min(2 * quirks.thinking_tokens + _THINKING_TOKENS, 8 * _THINKING_TOKENS)
            starved, level = True, "off"

    def _barely_begun(self, call: Call, reply: Reply) -> bool:
        """Whether a reply is empty, or is prose that reached its limit with little written."""
        if not reply.text.strip():
            return True
        whole = self.settings.provider.overstates_length and looks_finished(reply.text)
        return reply.cut_short and call.schema is None and not whole and _is_slight(call, reply.text)

    def _may_overhang(self, context: int, refused: set[str]) -> bool:
        """Whether reasoning may run past the context size. Most servers count the limit against it."""
        unshrunk = context == self.settings.context_tokens
        return self.settings.provider.roomy and unshrunk and "overhang" not in refused

    def _reserve(
        self, quirks: Quirks, level: Level | None, context: int, refused: set[str], *, starved: bool = False
    ) -> int:
        """Say how much of the context to keep from the prompt, so that a long story leaves room to think."""
        if self._may_overhang(context, refused) or "headroom" in refused:
            return 0
        if starved:
            return min(quirks.thinking_tokens, context * 2 // 5)
        return min(_thinking(quirks, level), context // 4) if (level or "auto") in quirks.thinks_at else 0

    def _options(
        self, call: Call, model: str, level: Level | None, context: int, refused: set[str]
    ) -> Options:
        provider = self.settings.provider
        headroom = 0 if "headroom" in refused else _thinking(self.quirks[model], level)
        if not self._may_overhang(context, refused):
            headroom = max(0, min(headroom, context - call.prompt_tokens - call.reply_tokens))
        temperature = self.settings.temperature
        if call.schema is not None and call.purpose != "draft":  # That is writing, and not a ruling.
            temperature = None if provider.hosted else _REFEREE_TEMPERATURE
        ways = ways_to_ask(provider, model, level) if level and "reasoning" not in refused else []
        named = {f"reasoning {level} {at}": fields for at, fields in enumerate(ways)}
        way = next((name for name in named if name not in refused), "")
        schema = None if "schema" in refused else call.schema
        if schema and (self.settings.provider.hosted or self.settings.provider.may_be_anything):
            schema = all_required(schema)
        return Options(
            model=model,
            max_tokens=call.reply_tokens + headroom,
            context_tokens=self.settings.context_tokens,
            temperature=None if "temperature" in refused else temperature,
            schema=schema,
            refused=frozenset(refused),
            reasoning=named.get(way, {}),
            reasoning_way=way,
        )

    def _attempt(
        self, call: Call, watch: Watch | None, options: Options, level: Level | None, *, held_back: bool
    ) -> Task[Reply]:
        """`held_back` is for a thinking model that is told not to, and may then think with no marks."""
        quirks = self.quirks[options.model]
        fields = tuned(
            self._dialect.body(call, options), self.settings, options.refused, prose=not call.schema
        )
        body = json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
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
                if not (quirks.buffered or held_back) or parts.closed or stream.reasoning:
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
        if options.schema is not None and _answered_in_reasoning(stream):
            return Reply(stream.reasoning, cut_short)
        parts = split_reasoning(stream.text, finished=not cut_short)
        quirks.buffered |= parts.lone
        if parts.reasoning or stream.reasoning.strip() or stream.counts.get("reasoning_tokens"):
            quirks.thinking_tokens = max(quirks.thinking_tokens, _THINKING_TOKENS)
            quirks.thinks_at.add(level or "auto")
        # A proxy that gives no reason also sends `[DONE]` when the server behind it has broken off.
        prose = parts.answer.strip() if call.schema is None and call.purpose != "test" else ""
        if stream.finish is None and not enough and prose and not looks_finished(prose):
            if _is_slight(call, prose):
                raise ProviderError("cut_off")
            return Reply(parts.answer, cut_short=True)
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
                cost=stream.counts.get("cost"),
                unpriced=int(self.settings.provider.reports_cost and "cost" not in stream.counts),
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


def _thinking(quirks: Quirks, level: Level | None) -> int:
    return max(quirks.thinking_tokens, _LEAST_THINKING.get(level, 0))


def _is_slight(call: Call, text: str) -> bool:
    return estimate_tokens(text) < call.reply_tokens // 4


def _answered_in_reasoning(stream: ReplyStream) -> bool:
    """Some servers apply a schema to a model's reasoning, which is then the object and nothing else.

    An object among other thoughts is only a draft, and is never taken for the answer.
    """
    thought = stream.reasoning.strip()
    alone = thought.startswith("{") and end_of_json(thought, 0) in (None, len(thought))
    return alone and not stream.text.strip()


def _smaller_context(context: int, asked: int, error: ProviderError) -> int:
    """`asked` is the prompt with the whole limit of its reply, as servers count it."""
    if error.context_tokens and error.context_tokens < asked:
        return min(context, error.context_tokens)
    return min(context, asked) * 7 // 10


def _wait(error: ProviderError, milliseconds: int) -> Task[None]:
    if error.retry_after_seconds > _LONGEST_WAIT_SECONDS:
        raise error
    wait = max(milliseconds, error.retry_after_seconds * 1000)
    if isinstance((yield Sleep(wait, f"{error.message} Trying again…")), Stopped):
        raise StoppedError
