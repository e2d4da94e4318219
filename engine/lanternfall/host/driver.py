"""Meets a task's needs in a terminal: storage in memory, and HTTP through httpx."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from typing import TYPE_CHECKING, TypeVar
from urllib.parse import urlsplit

from lanternfall import tasks
from lanternfall.host.redaction import Redaction
from lanternfall.play.saves.storage import Load, LoadContent, Pin, Save, SaveContent

if TYPE_CHECKING:
    import httpx

T = TypeVar("T")

_CONNECT_SECONDS = 15


class Memory:
    """Storage that lasts as long as the process."""

    def __init__(self) -> None:
        self._records: dict[tuple[str, str], str] = {}
        self._content: dict[str, str] = {}

    def meet(self, need: Load | Save | LoadContent | SaveContent | Pin) -> list[str | None] | None:
        if isinstance(need, Load):
            return [self._records.get((need.journey, key)) for key in need.keys]
        if isinstance(need, LoadContent):
            return [self._content.get(id_) for id_ in need.ids]
        if isinstance(need, SaveContent):
            self._content |= {**need.revisions, **need.assets}
        if isinstance(need, Save):
            self._records |= {(need.journey, key): record for key, record in need.put.items()}
            for key in need.remove:
                self._records.pop((need.journey, key), None)
        return None


class Network:
    """One reply at a time. The key goes only to the origin of `endpoint`."""

    def __init__(self, endpoint: str = "", key: str = "") -> None:
        self._origin = urlsplit(endpoint)[:2]
        self._key = key
        self._client: httpx.Client | None = None
        self._reply: httpx.Response | None = None
        self._chunks: Iterator[bytes] = iter(())

    def meet(self, need: tasks.Fetch | tasks.Read | tasks.Close) -> object:
        import httpx

        try:
            if isinstance(need, tasks.Fetch):
                return self._fetch(need)
            if isinstance(need, tasks.Read):
                chunk = next(self._chunks, None)
                return tasks.ReplyEnded() if chunk is None else tasks.Chunk(chunk)
        except httpx.ReadTimeout:
            return tasks.Stalled()
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            return tasks.Unreachable(type(error).__name__)  # Its text may quote a header, and so the key.
        if self._reply:
            self._reply.close()
        return None

    def _fetch(self, need: tasks.Fetch) -> tasks.Opened:
        import httpx

        self._client = self._client or httpx.Client()
        headers = dict(need.headers)
        if need.key and self._key and urlsplit(need.url)[:2] == self._origin:
            headers[need.key.name] = need.key.prefix + self._key
        timeout = httpx.Timeout(need.stall_seconds, connect=_CONNECT_SECONDS)
        self._client.cookies.clear()
        request = self._client.build_request(
            need.method, need.url, headers=headers, content=need.body, timeout=timeout
        )
        self._reply = self._client.send(request, stream=True)
        self._chunks = _redacted(self._reply, self._key)
        return tasks.Opened(self._reply.status_code, dict(self._reply.headers))


def _redacted(reply: "httpx.Response", key: str) -> Iterator[bytes]:
    redaction = Redaction(key, failed=not reply.is_success)
    yield from map(redaction.push, reply.iter_bytes())
    yield redaction.flush()


class Driver:
    """`watch` is shown every need. With `stoppable`, Ctrl+C during a wait is the player's Stop."""

    def __init__(self, network: Network, watch: Callable[[tasks.Need], None], *, stoppable: bool) -> None:
        self._memory = Memory()
        self._network = network
        self._watch = watch
        self._stoppable = stoppable

    def run(self, task: tasks.Task[T]) -> T:
        with closing(task):
            return tasks.run(task, self._answer)

    def _answer(self, need: tasks.Need) -> object:
        try:
            self._watch(need)
            return self._meet(need)
        except KeyboardInterrupt:
            if self._stoppable and isinstance(need, tasks.Fetch | tasks.Read | tasks.Sleep | tasks.Show):
                return tasks.Stopped()
            raise

    def _meet(self, need: tasks.Need) -> object:
        if isinstance(need, Load | Save | LoadContent | SaveContent | Pin):
            return self._memory.meet(need)
        if isinstance(need, tasks.Fetch | tasks.Read | tasks.Close):
            return self._network.meet(need)
        if isinstance(need, tasks.Sleep):
            time.sleep(need.milliseconds / 1000)
        return None
