"""The English words for directions: which spellings mean the same, and what the way back is called."""

import re
from functools import lru_cache
from typing import Final

from lanternfall.world.names import fold

_POINTS: Final = {"n": "north", "s": "south", "e": "east", "w": "west"}
_COMPASS: Final = {
    short: "".join(_POINTS[letter] for letter in short)
    for short in "n s e w ne nw se sw nne ene ese sse ssw wsw wnw nnw".split()  # noqa: SIM905
}
_UP_DOWN_IN_OUT: Final = {
    "up": "up u upstairs upward upwards uphill", "down": "down d downstairs downward downwards downhill",
    "in": "in inside indoors inward inwards", "out": "out outside outdoors outward outwards",
}  # fmt: skip
SPELLINGS: Final = {
    **_COMPASS,
    **{point + ending: point for point in _COMPASS.values() for ending in ("", "ward", "wards")},
    **{word: usual for usual, words in _UP_DOWN_IN_OUT.items() for word in words.split()},
}
"""The usual word for each spelling, once its spaces and punctuation are gone."""

_PAIRS: Final = (
    ("north", "south"), ("east", "west"), ("n", "s"), ("e", "w"), ("up", "down"), ("u", "d"), ("in", "out"),
    ("left", "right"), ("fore", "aft"), ("port", "starboard"), ("above", "below"),
    ("forward", "backward"), ("clockwise", "anticlockwise"),
)  # fmt: skip
_OPPOSITE: Final = {
    **dict(_PAIRS),
    **{back: out for out, back in _PAIRS},
    "counterclockwise": "clockwise",
}
_PART = re.compile("|".join(sorted(_OPPOSITE, key=len, reverse=True)), re.IGNORECASE | re.ASCII)
_PARTS = re.compile(
    r"(?P<lead>(?:to(?:wards?)? )?(?:the )?)(?P<turning>.+?)"
    r"(?P<tail>(?:[ -]?(?:stairs|hill|stream|river|doors|side|(?<!for)(?<!back)wards?)|(?<=ward)s)?)",
    re.IGNORECASE,
)
_GAPS = re.compile(r"[\s.\-\u2010-\u2015_/]+")
_LEAD = re.compile(r"^(?:to(?:wards?)? )?(?:the )?")


@lru_cache(maxsize=8_192)
def heading(direction: str) -> str:
    """What all spellings of a direction come to: "northeast" for "NE" or "to the north-east"."""
    joined = _GAPS.sub("", _LEAD.sub("", fold(direction)))
    return SPELLINGS.get(joined, joined)


def opposite(direction: str) -> str:
    """The way back, spelt in the same style, or nothing for a word that has no opposite."""
    parts = _PARTS.fullmatch(direction)
    word = _GAPS.sub("", fold(parts["turning"])) if parts else ""
    if not parts or not (word in _OPPOSITE or SPELLINGS.get(word) in _COMPASS.values()):
        return ""
    return parts["lead"] + _PART.sub(_turned, parts["turning"]) + parts["tail"]


def _turned(part: re.Match[str]) -> str:
    word = _OPPOSITE[part[0].lower()]
    return word.upper() if part[0].isupper() else word.capitalize() if part[0].istitle() else word
