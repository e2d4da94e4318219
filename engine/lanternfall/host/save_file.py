"""The file that a journey in the terminal is kept in. One process has it at a time."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from lanternfall.host.disk import WriteFailed, write_files
from lanternfall.world.errors import LanternfallError

_SLOW_SECONDS = 0.05
_SHARE_SPENT_WRITING = 0.1
_IDLE_SECONDS = 0.2


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._target = path.resolve()
        self._rest_until = 0.0
        # The file itself is replaced at each save, so it cannot carry the lock.
        self._lock = FileLock(self._target.with_name(f".{self._target.name}.lock"), blocking=False)
        try:
            self._lock.acquire()
        except Timeout:
            raise LanternfallError(
                f"{path} is open in another `lanternfall play`. Leave that one first, or play in a copy."
            ) from None
        except OSError as error:
            raise WriteFailed(f"{path} cannot be written: {error.strerror}.") from error

    @property
    def resting(self) -> bool:
        """A long journey takes a while to pack, and a script may send turns faster than that."""
        return time.monotonic() < self._rest_until

    def read(self) -> bytes:
        return self._target.read_bytes() if self._target.exists() else b""

    def write(self, pack: Callable[[], bytes]) -> None:
        started = time.monotonic()
        write_files(self._target.parent, {self._target.name: pack()})
        took = time.monotonic() - started
        self._rest_until = started + took / _SHARE_SPENT_WRITING if took > _SLOW_SECONDS else 0

    def close(self) -> None:
        self._lock.release()


@contextmanager
def when_idle(save: Callable[[], None]) -> Iterator[None]:
    """Save if the block, which only waits for input, lasts more than a moment."""

    def quietly() -> None:
        with suppress(WriteFailed):  # The next turn tries again, and reports it.
            save()

    timer = threading.Timer(_IDLE_SECONDS, quietly)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()
