"""Runs a task against a server on loopback, and keeps what it asked for."""

import http.client
from collections import deque
from urllib.parse import urlsplit

from lanternfall.tasks import (
    Chunk,
    Close,
    Fetch,
    Opened,
    Read,
    ReplyEnded,
    Show,
    Sleep,
    Stalled,
    Unreachable,
    run,
)


class Driver:
    """`interrupt(need)` may answer any need in the network's place, as the player's Stop does."""

    def __init__(self, key=None, *, interrupt=None, patience=30):
        self.key = key
        self.interrupt = interrupt or (lambda need: None)
        self.patience = patience
        self.needs = []
        self.wire = b""
        """The bytes read of the latest reply."""
        self._open = None

    def run(self, task):
        def answer(need):
            self.needs.append(need)
            return self.interrupt(need) or self._meet(need)

        try:
            return run(task, answer)
        finally:
            assert self._open is None, "the task left a reply open"

    @property
    def shown(self):
        return [need.text for need in self.needs if isinstance(need, Show)]

    @property
    def sleeps(self):
        return [need.milliseconds for need in self.needs if isinstance(need, Sleep)]

    def _meet(self, need):
        try:
            if isinstance(need, Fetch):
                assert self._open is None, "the task opened a second reply"
                return self.fetch(need)
            if isinstance(need, Read):
                data = self._open.read1(65536)
                self.wire += data
                return Chunk(data) if data else ReplyEnded()
        except TimeoutError:
            return Stalled()
        except (OSError, http.client.HTTPException) as error:
            return Unreachable(str(error))
        if isinstance(need, Close):
            self._open.close()
            self._open = None
        return None

    def fetch(self, need):
        url = urlsplit(need.url)
        assert url.hostname == "127.0.0.1", "tests talk only to their own servers"
        headers = dict(need.headers)
        if need.key and self.key:
            headers[need.key.name] = need.key.prefix + self.key
        connection = http.client.HTTPConnection(url.hostname, url.port, timeout=self.patience)
        target = f"{url.path}?{url.query}" if url.query else url.path
        connection.request(need.method, target, need.body and need.body.encode(), headers)
        self._open, self.wire = connection.getresponse(), b""
        return Opened(self._open.status, {name.lower(): value for name, value in self._open.getheaders()})


class Replay(Driver):
    """Answers each request with the next list of chunks, with no network at all."""

    def __init__(self, *replies, **options):
        super().__init__(**options)
        self.replies = deque(replies)

    def fetch(self, need):
        self._open = Chunks(chunk for chunk in self.replies.popleft() if chunk)
        return Opened(200)


class Chunks(deque):
    def read1(self, _size):
        return self.popleft() if self else b""

    def close(self):
        self.clear()
