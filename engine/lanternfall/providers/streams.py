"""Assembling a model's reply from bytes that may be split anywhere."""

import codecs
import json
import re

from lanternfall.providers.calls import Finish
from lanternfall.providers.dialect import Dialect, dig
from lanternfall.providers.documents import parse_json
from lanternfall.providers.endings import finish_of
from lanternfall.providers.failures import ProviderError, failure_from
from lanternfall.providers.settings import Cause
from lanternfall.world import limits

# Not str.splitlines, which also splits at U+2028 and others that JSON strings may hold.
_LINE_END = re.compile(r"\r\n|\r|\n")
_SSE_NOISE = (":", "event:", "id:", "retry:")
_BAD_ENDINGS: dict[Finish, Cause] = {"refused": "refused", "malformed": "unreadable", "error": "cut_off"}

# Each token travels in an event of about 250 bytes, so the wire needs far more room than the text.
_WIRE_FACTOR = 64
# A server that sends these without end says nothing, so the limit on text would never stop it.
_MOST_EVENTS = limits.REPLY_BYTES // 2
_MOST_ODD_LINES = 20_000
_LONGEST_SPLIT_EVENT = 16_000


class ReplyStream:
    """Reads server-sent events, JSON lines, or one JSON document from a server that will not stream."""

    def __init__(self, dialect: Dialect) -> None:
        self.finish: Finish | None = None
        """None for a whole reply too, if a proxy closed it with `[DONE]` and gave no reason."""
        self.counts: dict[str, int] = {}
        self.over = False
        self._ending = ""
        self._dialect = dialect
        self._decoder = codecs.getincrementaldecoder("utf-8-sig")(errors="replace")
        self._line = ""
        self._unparsed: list[str] = []
        self._text: list[str] = []
        self._reasoning: list[str] = []
        self._events = 0
        self._odd_lines = 0
        self._wire_bytes = 0
        self._text_bytes = 0
        self._unparsed_size = 0

    @property
    def text(self) -> str:
        return _joined(self._text)

    @property
    def reasoning(self) -> str:
        return _joined(self._reasoning)

    def feed(self, data: bytes) -> None:
        self._wire_bytes += len(data)
        *lines, self._line = _LINE_END.split(self._line + self._decoder.decode(data))
        for line in lines:
            self._take_line(line)
        waiting = len(self._line) + self._unparsed_size
        if waiting > 2 * limits.REPLY_BYTES or self._wire_bytes > _WIRE_FACTOR * limits.REPLY_BYTES:
            raise ProviderError("too_long")

    def end(self) -> None:
        """Raise unless the server said that the reply was finished: silence is not an ending."""
        self._take_line(self._line)
        if self._unparsed and not self._events and not self._take_json("\n".join(self._unparsed)):
            web_page = self._unparsed[0].lstrip().startswith("<")
            raise ProviderError("bad_address" if web_page else "cut_off", status=200)
        if self.finish is None and not self.over:
            raise ProviderError("cut_off")
        if self.finish in _BAD_ENDINGS:
            said = " ".join(re.findall(r"[\w:.-]+", self._ending[:80]))
            raise ProviderError(_BAD_ENDINGS[self.finish], detail=said)

    def _take_line(self, line: str) -> None:
        if self.over or not line.strip() or line.startswith(_SSE_NOISE):
            return
        if line.startswith("data:"):
            self._take_data(line[5:].strip())
        elif line.startswith("error:"):
            raise failure_from(200, line[6:])
        elif self._unparsed or not self._take_json(line):
            self._hold(line)

    def _take_data(self, data: str) -> None:
        if data == "[DONE]":
            self.over = True
        # One event may span several data lines.
        elif not (self._take_json(data) or self._take_json(self._continued(data))):
            self._hold(data)

    def _continued(self, data: str) -> str:
        held = self._unparsed[-200:]
        return "\n".join((*held, data)) if sum(map(len, held)) <= _LONGEST_SPLIT_EVENT else ""

    def _hold(self, line: str) -> None:
        self._unparsed.append(line)
        self._unparsed_size += len(line)
        self._odd_lines += 1
        if self._odd_lines > _MOST_ODD_LINES:
            raise ProviderError("too_long")

    def _take_json(self, text: str) -> bool:
        event = parse_json(text)
        event = dig(event, 0) or event
        if not isinstance(event, dict):
            return False
        if event.get("error") or event.get("object") == "error" or dig(event, "choices", 0, "error"):
            inner = dig(event, "choices", 0, "error")
            raise failure_from(200, json.dumps(inner) if inner and not event.get("error") else text)
        self._events += 1
        self._unparsed, self._unparsed_size = [], 0
        delta = self._dialect.delta(event)
        self._text.append(delta.text)
        self._reasoning.append(delta.reasoning)
        self._text_bytes += len((delta.text + delta.reasoning).encode(errors="replace"))
        if self._text_bytes > limits.REPLY_BYTES or self._events > _MOST_EVENTS:
            raise ProviderError("too_long")
        if self.finish != "refused" and (finish := finish_of(delta.ending)):
            self.finish, self._ending = finish, delta.ending
        self.counts |= {name: count for name, count in delta.counts.items() if count is not None}
        self.over = delta.last
        return True


def _joined(pieces: list[str]) -> str:
    # JSON may escape the halves of an emoji in different events; a half alone cannot be stored.
    pieces[:] = ["".join(pieces)]
    return pieces[0].encode("utf-16", "surrogatepass").decode("utf-16", "ignore").replace("\0", "")
