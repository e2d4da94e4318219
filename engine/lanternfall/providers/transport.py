"""One HTTP request as a task, in which every way of failing becomes a `ProviderError`."""

from collections.abc import Callable

from lanternfall.providers.failures import ProviderError, failure_from
from lanternfall.tasks import (
    Chunk,
    Close,
    Fetch,
    Opened,
    Read,
    ReplyEnded,
    Stalled,
    Stopped,
    StoppedError,
    Task,
    done,
)

_ERROR_BYTES = 64_000
_DOCUMENT_BYTES = 16_000_000


def fetch(request: Fetch, take: Callable[[bytes], Task[bool]]) -> Task[None]:
    """Hand each piece of a successful reply to `take`, until it ends or `take` returns True."""
    opened = yield request
    if not isinstance(opened, Opened):
        raise _interruption(opened, ProviderError("unreachable"))
    try:
        if 200 <= opened.status < 300:
            yield from _read(take)
        elif not request.opaque:
            raise (yield from _failure(opened))
    except (ProviderError, StoppedError):
        # Not `finally`: a task that is thrown away must not yield again.
        yield Close()
        raise
    yield Close()


def fetch_text(request: Fetch) -> Task[str]:
    """Get a whole reply that is not a model's, such as a list of models."""
    body = bytearray()
    yield from fetch(request, _collector(body, _DOCUMENT_BYTES))
    return body.decode("utf-8-sig", errors="replace")


def _read(take: Callable[[bytes], Task[bool]]) -> Task[None]:
    while not isinstance(answer := (yield Read()), ReplyEnded):
        if not isinstance(answer, Chunk):
            raise _interruption(answer, ProviderError("cut_off"))
        if (yield from take(answer.data)):
            return


def _failure(opened: Opened) -> Task[ProviderError]:
    body = bytearray()
    try:
        yield from _read(_collector(body, _ERROR_BYTES))
    except ProviderError:
        body.clear()  # The status alone still says what went wrong.
    error = failure_from(opened.status, body[:_ERROR_BYTES].decode(errors="replace"))
    wait = opened.headers.get("retry-after", "").strip()
    # The header's other form is a date, which is no use without a clock.
    if wait.isascii() and wait.isdigit():
        error.retry_after_seconds = int(wait[:9])
    return error


def _collector(body: bytearray, limit: int) -> Callable[[bytes], Task[bool]]:
    def take(data: bytes) -> Task[bool]:
        body.extend(data)
        return done(len(body) >= limit)

    return take


def _interruption(answer: object, lost: ProviderError) -> Exception:
    if isinstance(answer, Stopped):
        return StoppedError()
    return ProviderError("stalled") if isinstance(answer, Stalled) else lost
