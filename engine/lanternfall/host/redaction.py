"""Blanking the API key out of a reply before the engine, which shows and saves replies, has seen it.

In an error it is blanked at any length. Elsewhere a key that could be an ordinary word, such as "none",
is blanked only after "Bearer" or "API key". JSON is changed only inside its strings.

The page holds its key outside Python, and does the same in `web/platform/network/redaction.ts`.
"""

import base64
import codecs
import json
import re
from dataclasses import dataclass

_BLANK = "***"
_LINE = re.compile(r"(?<=[\r\n])")
_STRING = re.compile(r'("[^"\\]*+(?>\\.[^"\\]*+)*+"?)')
_SYNTAX = re.compile(r"(?:data:|error:)?(?>[\s{}\[\],:0-9.eE+-]|true|false|null)*+")
_ERROR = re.compile(r'^error:|"error"\s*:(?!\s*(?:null|false|""))|"(?:object|type)"\s*:\s*"error"')
_SPOKEN = re.compile(r'"(?:content|text|reasoning|reasoning_content|thinking)"')
_PLACEHOLDER = re.compile(r"(?:any|some)thing|whatever|password|placeholder", re.IGNORECASE)
_ENTITIES = {"&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos"}
# Past this the engine refuses the reply, and so keeps none of it.
_LONGEST_LINE = 16_000_000
_MOST_HELD = 2000
_LONGEST_FIELD = 20
"""A key no longer than this could be the name of a field that the engine reads."""


@dataclass
class _Spoken:
    """A JSON string of the model's, which may be one piece of a longer text."""

    value: str


class Redaction:
    """`failed` says that the reply's status is an error's."""

    def __init__(self, key: str, *, failed: bool) -> None:
        self._key, self._failed = key, failed
        self._decoder = codecs.getincrementaldecoder("utf-8-sig")(errors="replace")
        self._line = ""
        self._held: list[str | _Spoken] = []
        forms = _forms(key)
        word = rf"(?:(?<![A-Za-z0-9])|(?<=%20)){forms}(?![A-Za-z0-9])"
        shortest = 5 if key.isdigit() else 4 if re.search("[0-9]", key) else 8
        self._unmistakable = len(key) >= shortest and not _PLACEHOLDER.fullmatch(key)
        labelled = rf"(?:(?<=Bearer )|(?<=API key )|(?<=API key: )){word}" if len(key) > 2 else "(?!)"
        self._in_error = re.compile(forms if len(key) >= 5 else word)
        self._in_story = re.compile(forms if self._unmistakable else labelled)

    def push(self, chunk: bytes) -> bytes:
        """Give what is safe to pass on. An unfinished line, or one that ends as the key starts, waits."""
        if not self._key:
            return chunk
        *lines, rest = _LINE.split(self._decoder.decode(chunk))
        passed = []
        for line in lines:
            passed.append(self._take(self._line + line))
            self._line = ""
        self._line += rest
        return "".join(passed).encode() + (self.flush() if len(self._line) > _LONGEST_LINE else b"")

    def flush(self) -> bytes:
        """Give what was held back, once the reply has ended."""
        line, self._line = self._line, ""
        return (self._take(line) + self._release()).encode() if self._key else b""

    def _take(self, line: str) -> str:
        self._failed = self._failed or _ERROR.search(line) is not None
        parts = _STRING.split(line)
        if len(parts) == 1 or not _SYNTAX.fullmatch("".join(parts[::2])):
            self._held.append(line if re.fullmatch(r"[\s{}\[\],]*", line) else self._blanked(line))
            return self._release() if "[DONE]" in line or not self._may_go_on() else ""
        spoke = False
        for at, part in enumerate(parts):
            piece = self._string(parts, at) if at % 2 else part
            spoke |= isinstance(piece, _Spoken)
            self._held.append(piece)
        self._blank_across_pieces()
        return "" if spoke and self._may_go_on() else self._release()

    def _string(self, parts: list[str], at: int) -> str | _Spoken:
        if parts[at + 1].lstrip().startswith(":"):
            return self._blanked(parts[at]) if len(self._key) > _LONGEST_FIELD else parts[at]
        try:
            value: str = json.loads(parts[at], strict=False)
        except ValueError:
            return self._blanked(parts[at])
        blanked = self._blanked(value)
        if value and self._unmistakable and at > 1 and _SPOKEN.fullmatch(parts[at - 2]):
            return _Spoken(blanked)
        return parts[at] if blanked == value else json.dumps(blanked)

    def _blanked(self, text: str) -> str:
        return (self._in_error if self._failed else self._in_story).sub(_BLANK, text)

    def _blank_across_pieces(self) -> None:
        pieces = [piece for piece in self._held if isinstance(piece, _Spoken)]
        if self._key in (joined := "".join(piece.value for piece in pieces)):
            for piece in pieces:
                piece.value = joined.replace(self._key, _BLANK) if piece is pieces[0] else ""

    def _may_go_on(self) -> bool:
        """Whether the model's text ends in a word that the next piece could make into the key."""
        said = "".join(piece.value for piece in self._held if isinstance(piece, _Spoken))[-len(self._key) :]
        starts = (word.start() for word in re.finditer(r"(?<![A-Za-z0-9]).", said))
        return len(self._held) < _MOST_HELD and any(self._key.startswith(said[at:]) for at in starts)

    def _release(self) -> str:
        held, self._held = self._held, []
        return "".join(piece if isinstance(piece, str) else json.dumps(piece.value) for piece in held)


def _forms(key: str) -> str:
    """A pattern for the key in Base64, or with any of its letters escaped for JSON, a URL or HTML."""
    encoded = (base64.b64encode(text.encode(errors="replace")).decode() for text in (f"Bearer {key}", key))
    return "(?:{})".format("|".join((*map(re.escape, encoded), "".join(map(_letter_forms, key)))))


def _letter_forms(letter: str) -> str:
    code = ord(letter)
    hexadecimal = "".join(f"[{digit}{digit.upper()}]" for digit in f"{code:02x}")
    named = f"&{_ENTITIES[letter]};|" if letter in _ENTITIES else ""
    plain = letter if letter.isalnum() else rf"\\{{0,3}}{re.escape(letter)}"
    return rf"(?:{named}(?:%|\\{{1,3}}u00){hexadecimal}|&#(?:x{hexadecimal}|0?{code});|{plain})"
