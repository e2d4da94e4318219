"""What went wrong with a request: servers' many error bodies, sorted into a few causes."""

import math
import re

from lanternfall.providers.dialect import count_at, dig
from lanternfall.providers.documents import parse_json
from lanternfall.providers.settings import Cause
from lanternfall.world.errors import LanternfallError

_BLOCKED = ("unreachable", "offline", "cors", "mixed_content", "permission")

NO_KEY = "No API key is entered, and this server needs one."
AT_REFEREE = "The referee's connection failed."
_FLAGGED = "The provider's content filter stopped this."

_MESSAGES: dict[Cause, str] = {
    "bad_address": "Something answers at that address, but not as a model server.",
    "bad_fields": "The extra request fields cannot be sent.",
    "no_model": "No model is chosen.",
    "not_loaded": "The server could not load its model.",
    "bad_key": "The server did not accept the API key.",
    "forbidden": "The server refused access.",
    "no_credit": "The account has no credit left, or has reached its spending limit.",
    "not_on_plan": "The account's plan does not include this model.",
    "daily_limit": "The account has used up today's allowance for this model.",
    "unknown_model": "The server does not have that model.",
    "rate_limited": "The server is limiting how often it can be asked.",
    "overloaded": "The server is busy, or still loading its model.",
    "server_error": "The server had an error.",
    "rejected": "The server rejected the request.",
    "overflow": "The story does not fit in the model's context.",
    "refused": "The model declined to write this.",
    "unreachable": "The server could not be reached.",
    "offline": "This device is offline.",
    "cors": "The server is running, but does not let this site read its replies (CORS).",
    "mixed_content": "This browser does not let a secure (https) page call that plain http address.",
    "permission": "This site does not have permission to reach your computer or local network.",
    "stalled": "The server stopped answering.",
    "cut_off": "The reply broke off before it was finished.",
    "too_long": "The reply passed the limit of 1 MB.",
    "empty": "The model wrote nothing.",
    "unreadable": "The model's reply could not be read.",
}

# Tried in order on the whole body, since servers disagree about both status and field.
_FRAGMENTS: tuple[tuple[Cause, str], ...] = (
    # First, since it quotes the text that was flagged, which could say anything.
    (
        "refused",
        (
            r"flagged_input|requires moderation|content_policy_violation|content management policy"
            r'|flagged as potentially violating|"error_type":\s*"refusal"'
        ),
    ),
    # These two, a rate limit and spent credit may all come with one status and one opening sentence.
    ("not_on_plan", r"quota exceeded for metric: [\w./-]+, limit: 0\b"),
    ("daily_limit", r'"quotaid\\?":\s*\\?"[\w-]*perday|free-models-per-day'),
    (
        "overflow",
        (
            r"context_length_exceeded|exceed_context_size|exceeds the (available )?context|prompt is too long"
            r"|input token count|maximum context length|greater than the context length"
        ),
    ),
    (
        "no_credit",
        (
            r"insufficient[_ ](quota|credits|balance|funds)|credit balance|billing_error"
            r"|(usage|spend|spending) (limit|cap)|credits are depleted|key limit exceeded"
        ),
    ),
    ("bad_key", r"api[_ ]key[_ ](not valid|invalid|expired)|(invalid|incorrect|valid)[_ -](x-)?api[_ -]key"),
    (
        "unknown_model",
        (
            r"model_not_found|not a valid model|invalid model|unknown model|no models? (are )?loaded"
            r"|\bmodels?\b.{0,120}(not found|not exist)"
        ),
    ),
)

_STATUSES: dict[int, Cause] = {
    401: "bad_key",
    402: "no_credit",
    403: "forbidden",
    405: "bad_address",
    408: "overloaded",
    413: "overflow",
    429: "rate_limited",
    503: "overloaded",
    529: "overloaded",
}

_SECONDS = {"h": 3600, "m": 60, "s": 1, "ms": 0.001}
_DURATION = r"(\d{1,6}(?:\.\d{1,12})?)(ms|h|m|s)"
_WAIT = re.compile(rf'(?:retryDelay[\\":\s]+|(?:retry|try again) in )((?:{_DURATION})+)\b')


class ProviderError(LanternfallError):
    """A server or its model failed us, as opposed to a bug of ours."""

    def __init__(self, cause: Cause, message: str = "", *, detail: str = "", status: int = 0) -> None:
        self.cause: Cause = cause
        self.message = message or _MESSAGES[cause]
        self.detail = detail
        """The server's own words."""
        self.status = status
        self.advice: tuple[str, ...] = ()
        self.retry_after_seconds = 0
        self.context_tokens: int | None = None
        """The true context size, where an overflow error gives it."""
        super().__init__(self.message)

    def __str__(self) -> str:
        return " ".join((self.summary, *self.advice))

    @property
    def summary(self) -> str:
        return f"{self.message} It said: “{self.detail}”" if self.detail else self.message

    @property
    def unreachable(self) -> bool:
        """Whether the request never got through."""
        return self.cause in _BLOCKED

    @property
    def unauthorised(self) -> bool:
        """Whether the server wants a key that it was not given. Not every one says so with a 401."""
        about_keys = re.search(r"authenticat|authori[sz]|api[ _-]?key|credential", self.detail, re.IGNORECASE)
        return self.cause == "bad_key" or (self.cause in ("forbidden", "rejected") and bool(about_keys))

    @property
    def transient(self) -> bool:
        """Whether the same request may work in a moment."""
        return self.cause in ("rate_limited", "overloaded", "server_error")


def asks_for_key(problem: str) -> bool:
    """Whether a stored turn's problem is one that entering a key would mend."""
    return NO_KEY in problem or _MESSAGES["bad_key"] in problem


def failure_from(status: int, body: str) -> ProviderError:
    """Classify an error reply. `status` is 200 for an error that came inside a stream."""
    detail = _detail(body)
    # Inside a stream, a router gives the status that the error would have had.
    code = count_at(parse_json(body), "error", "code") if status == 200 else None
    cause = _cause(code if code in (402, 429) and code else status, body.lower())
    # Servers quote the key that they reject, and it must reach no log.
    said = "" if cause == "bad_key" else detail
    error = ProviderError(cause, _FLAGGED if cause == "refused" else "", detail=said, status=status)
    error.retry_after_seconds = _wait_in(body)
    size = re.search(r'"n_ctx":\s*(\d{3,8})|maximum context length is (\d{3,8})|> (\d{3,8}) maximum', body)
    if cause == "overflow" and size:
        error.context_tokens = int(next(group for group in size.groups() if group))
    return error


def _cause(status: int, body: str) -> Cause:
    if status == 401:
        return "forbidden" if "cors" in body else "bad_key"
    if status == 424:
        return "not_loaded"
    for cause, pattern in _FRAGMENTS:
        if re.search(pattern, body):
            return cause
    if status == 404:
        return "unknown_model" if re.search(r"\bmodel\b|no endpoints", body) else "bad_address"
    if 300 <= status < 400 or "unexpected endpoint" in body:
        return "bad_address"
    return _STATUSES.get(status, "rejected" if 400 <= status < 500 else "server_error")


def _wait_in(body: str) -> int:
    """Find the seconds to wait. A page is seldom let read `Retry-After`, and not every server sends it."""
    wait = _WAIT.search(body)
    parts = re.findall(_DURATION, wait[1]) if wait else ()
    return math.ceil(sum(float(number) * _SECONDS[unit] for number, unit in parts))


def _detail(body: str) -> str:
    text = _words(body)
    # A router says only "Provider returned error", and passes on that provider's own body.
    raw = dig(parse_json(body), "error", "metadata", "raw")
    if cause := _words(raw) if isinstance(raw, str) else _message(raw):
        text = f"{text.rstrip('.')}: {cause}" if text else cause
    text = re.sub(r"\b(sk-|AIza|Bearer )[\w*.-]{6,}", "[key]", text).encode(errors="replace").decode()
    return text if len(text) <= 300 else text[:299] + "…"


def _words(body: str) -> str:
    found = parse_json(body)
    return _message(body if found is None and not body.lstrip().startswith(("<", "{", "[")) else found)


def _message(found: object) -> str:
    while found and isinstance(found, list | dict):
        if isinstance(found, list):
            found = found[0]
        else:
            found = next((found[key] for key in ("error", "message", "detail", "msg") if found.get(key)), "")
    return " ".join(found.split()) if isinstance(found, str) else ""
