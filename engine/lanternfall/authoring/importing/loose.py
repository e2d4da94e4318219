"""Reading a stranger's JSON, where any field may be missing, null or of the wrong type."""

import math
import re
from collections.abc import Iterator
from typing import Any

from lanternfall.world import limits

_UNSTORABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_COMMA = re.compile("[,\uff0c\u3001]")
_YES, _NO = ("true", "yes", "1"), ("false", "no", "0")


def as_text(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return ""
    return _UNSTORABLE.sub("", str(value).replace("\r\n", "\n").replace("\r", "\n")).strip()


def _plain(key: str) -> str:
    return key.replace("_", "").lower()


class Loose:
    """An object whose keys match in snake or camel case. It remembers which were asked for.

    Each reader takes several names for a field, the newest first.
    """

    def __init__(self, data: object) -> None:
        self.data: dict[str, Any] = data if isinstance(data, dict) else {}
        self._keys = {_plain(key): key for key in self.data}
        self._asked: set[str] = set()

    def __bool__(self) -> bool:
        return bool(self.data)

    def __contains__(self, name: str) -> bool:
        return _plain(name) in self._keys

    def raw(self, *names: str) -> Any:
        self.ignore(*names)
        values = (self.data[self._keys[_plain(name)]] for name in names if name in self)
        return next((value for value in values if value is not None and value != ""), None)

    def ignore(self, *names: str) -> None:
        """For fields that mean nothing outside the tool that wrote them."""
        self._asked.update(map(_plain, names))

    def text(self, *names: str) -> str:
        return as_text(self.raw(*names))

    def number(self, *names: str) -> float | None:
        try:
            value = float(self.text(*names))
        except (ValueError, OverflowError):
            return None
        return max(-limits.NUMBER, min(limits.NUMBER, value)) if math.isfinite(value) else None

    def whole(self, *names: str, otherwise: int = 0) -> int:
        value = self.number(*names)
        return otherwise if value is None else round(value)

    def flag(self, *names: str, otherwise: bool = False) -> bool:
        word = str(self.raw(*names)).lower()
        return word in _YES or (otherwise and word not in _NO)

    def part(self, *names: str) -> "Loose":
        return Loose(self.raw(*names))

    def with_fallback(self, other: "Loose") -> "Loose":
        """These fields, and the other's where these have none."""
        own = {key: value for key, value in self.data.items() if value is not None}
        taken = set(map(_plain, own))
        return Loose(own | {key: value for key, value in other.data.items() if _plain(key) not in taken})

    def items(self, *names: str) -> list[Any]:
        """A list, or the values of an object that stands for one."""
        value = self.raw(*names)
        return list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else []

    def parts(self, *names: str) -> list["Loose"]:
        return [Loose(member) for member in self.items(*names) if isinstance(member, dict)]

    def words(self, *names: str) -> list[str]:
        """A list of words, or one text of them between commas."""
        value = self.raw(*names)
        listed = value if isinstance(value, list) else _COMMA.split(as_text(value), limits.RECORDS_OF_A_KIND)
        return list(dict.fromkeys(filter(None, map(as_text, listed))))

    def unread(self) -> Iterator[str]:
        """The fields that hold something and were never asked for."""
        for plain, key in self._keys.items():
            if plain not in self._asked and self.data[key]:
                yield as_text(key)[: limits.ITEM_NAME]
