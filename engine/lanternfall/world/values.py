"""The kinds of value that fields hold, each read as people really type it."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from lanternfall.world import limits
from lanternfall.world.base import Ref, Widget
from lanternfall.world.names import normalised
from lanternfall.world.problems import quoted

SCALE = 1000
"""Rules count in thousandths, so that no result depends on floating point."""
HOUR = 60
DAY = 24 * HOUR

PLAYER = "player"
HERE = "here"
PARTY = "party"
TARGET = "target"
NONE = "none"
AWAY = "away"
INVENTORY = "inventory"

_UNITS = {"m": 1, "h": HOUR, "d": DAY, "w": 7 * DAY}
_SWITCHES = {"yes": "on", "true": "on", "no": "off", "false": "off"}
_SPAN = re.compile(r"(\d+(?:[.,]\d{1,2})?)\s*(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)")
_CLOCK_TIME = re.compile(r"(\d{1,2})(?:[:.]([0-5]\d)(?::00)?)?\s*(am|pm)?")
_STORED_TIME = re.compile(r"0|[1-9][0-9]{0,7}")
_BARE_NUMBER = re.compile(r"[\d\s.,+-]+")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(?!\.\d{3}$)([ ,.'’])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_THOUSANDS_OR_DECIMAL = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")


def fixed(amount: float) -> int:
    """An author's number in thousandths."""
    return round(amount * SCALE)


def unfixed(amount: int) -> int | float:
    """Thousandths as the number that a person reads."""
    return amount // SCALE if amount % SCALE == 0 else amount / SCALE


def _number(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("a number is needed here, not yes or no")
    if not isinstance(value, str):
        return value
    text = normalised("NFKC", value).strip().replace("\u2212", "-")
    if _THOUSANDS_OR_DECIMAL.fullmatch(text):
        whole, decimal = text.replace(",", ""), text.replace(",", ".")
        raise ValueError(f"'{text}' could mean {whole} or {decimal}: write one of those")
    if grouped := _GROUPED.fullmatch(text):
        text = text.replace(grouped[1], "")
    return text.replace(",", ".") if text.count(",") == 1 else text


def _percent(value: object) -> object:
    return _number(value.strip().removesuffix("%") if isinstance(value, str) else value)


def _minutes(value: object) -> object:
    if not isinstance(value, str) or _BARE_NUMBER.fullmatch(value):
        return _number(value)
    text = value.lower()
    spans = _SPAN.findall(text) if len(text) <= limits.NAME else []
    if not spans or _SPAN.sub("", text).replace("and", "").strip(" ,"):
        raise ValueError(f"{quoted(value)} is not a length of time, such as 45 minutes, 2 hours or 1 day")
    return sum(fixed(float(count.replace(",", "."))) * _UNITS[unit[0]] for count, unit in spans) // SCALE


def _clock_time(value: object) -> object:
    if not isinstance(value, str):
        return _number(value)
    text = value.strip().lower().replace(".m.", "m").replace(".m", "m")
    # Minutes after midnight, as documents store them. A smaller number is more likely meant as an hour.
    if _STORED_TIME.fullmatch(text) and not 0 < int(text) <= DAY // HOUR:
        return int(text)
    found = _CLOCK_TIME.fullmatch({"noon": "12:00", "midday": "12:00", "midnight": "0:00"}.get(text, text))
    if not found or not (found[2] or found[3]) or (found[3] and int(found[1]) > 12):
        raise ValueError(f"{quoted(value)} is not a time of day, such as 18:30 or 6 pm")
    hour = int(found[1])
    if found[3]:
        hour = hour % 12 + (12 if found[3] == "pm" else 0)
    return hour * HOUR + int(found[2] or 0)


def _word(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value


def _choice(value: object) -> object:
    if isinstance(value, bool):
        return "on" if value else "off"
    if not isinstance(value, str):
        return value
    word = "_".join(value.lower().replace("-", " ").split())
    return _SWITCHES.get(word, word)


def _colour(value: str) -> str:
    digits = value.strip().lower().removeprefix("#")
    if not re.fullmatch(r"[0-9a-f]{3}|[0-9a-f]{6}", digits):
        raise ValueError(f'{quoted(value)} is not a colour, such as "#c9772b"')
    return "#" + (digits if len(digits) > 3 else "".join(digit * 2 for digit in digits))


Chosen = BeforeValidator(_choice)
"""Lets one of a fixed set of words be typed in any case."""
Numeric = BeforeValidator(_number)

Number = Annotated[float, Field(ge=-limits.NUMBER, le=limits.NUMBER, allow_inf_nan=False), Numeric]
Whole = Annotated[int, Field(ge=-limits.NUMBER, le=limits.NUMBER), Numeric]
Count = Annotated[int, Field(ge=0, le=limits.NUMBER), Numeric]
Quantity = Annotated[int, Field(ge=1, le=limits.QUANTITY), Numeric]
Percent = Annotated[int, Field(ge=0, le=100), BeforeValidator(_percent)]
Minutes = Annotated[int, Field(ge=0, le=limits.MINUTES), BeforeValidator(_minutes), Widget("duration")]
ClockTime = Annotated[int, Field(ge=0, le=limits.MINUTES), BeforeValidator(_clock_time), Widget("time")]

Line = Annotated[str, StringConstraints(strip_whitespace=True), BeforeValidator(_word)]
Prose = Annotated[Line, Widget("prose")]
Markdown = Annotated[str, StringConstraints(max_length=limits.CODEX_TEXT), Widget("markdown")]
Notes = Annotated[str, StringConstraints(max_length=limits.AUTHOR_NOTES), Widget("prose")]
Script = Annotated[str, Widget("script")]
Colour = Annotated[str, AfterValidator(_colour), Widget("colour")]
Damage = Annotated[
    str,
    StringConstraints(
        strip_whitespace=True, pattern=r"^(\d{1,6}|\d{0,2}[dD][1-9]\d{0,2} *([+-] *\d{1,4})?)?$"
    ),
]
"""A number, or dice such as 1d6+1."""

Concealment = Annotated[Literal["visible", "concealed", "undiscovered"], Chosen]
Facet = Annotated[Literal["value", "min", "max", "regen"], Chosen]
DayPart = Annotated[
    Literal["dawn", "morning", "afternoon", "dusk", "evening", "night", "day", "dark"], Chosen
]
Attitude = Annotated[Literal["neutral", "greets", "follows", "ambushes", "attacks"], Chosen]

# References. An empty one means "none given", and each field says what that comes to.
PictureFile = Annotated[Line, Ref(("picture",))]
SOUND_PRESETS = (
    "rain", "wind", "sea", "fire", "crowd", "birds", "crickets", "water", "drips", "traffic", "hum", "hush",
)  # fmt: skip
SoundRef = Annotated[Line, Ref(("sound",), words=SOUND_PRESETS)]
LocationRef = Annotated[Line, Ref(("location",))]
EntityRef = Annotated[Line, Ref(("entity",))]
EntityOrTarget = Annotated[Line, Ref(("entity",), words=(TARGET,))]
Subject = Annotated[Line, Ref(("entity",), words=(PLAYER, TARGET))]
HOLDER_KINDS = ("entity", "location", "item")
"""Among these, only an item that holds things counts."""
HolderRef = Annotated[Line, Ref(HOLDER_KINDS, words=(PLAYER, HERE, TARGET))]
Subjects = Annotated[Line, Ref(("entity",), words=(PLAYER, PARTY, TARGET))]
Holders = Annotated[Line, Ref(HOLDER_KINDS, words=(PLAYER, HERE, PARTY, TARGET))]
ItemRef = Annotated[Line, Ref(("item",))]
ItemName = Annotated[Line, Ref(("item",), lenient=True)]
"""A catalogue item, or else a plain possession of that name."""
ThingRef = Annotated[Line, Ref(("item", "entity"))]
StatRef = Annotated[Line, Ref(("stat",))]
SkillRef = Annotated[Line, Ref(("skill", "stat"), lenient=True)]
Difficulty = Annotated[Line, Ref(("rung",))]
"""A rung of the ladder, or the number to meet."""
TraitRef = Annotated[Line, Ref(("trait",))]
SlotRef = Annotated[Line, Ref(("slot",))]
BodyRef = Annotated[Line, Ref(("body",), words=(NONE,))]
CurrencyRef = Annotated[Line, Ref(("currency",), words=(NONE,))]
TableRef = Annotated[Line, Ref(("table", "text"), words=(INVENTORY,))]
LootRef = Annotated[Line, Ref(("loot",))]
LoreRef = Annotated[Line, Ref(("lore",))]
PageRef = Annotated[Line, Ref(("entry", "item"))]
ObjectiveRef = Annotated[Line, Ref(("objective",))]
FlagName = Annotated[Line, Ref(("flag",))]
"""Flags need no declaring: any name is one, whatever its case."""


def span(minutes: int) -> str:
    """The two largest units of a length of time."""
    days, hours, rest = minutes // DAY, minutes % DAY // HOUR, minutes % HOUR
    parts = [
        f"{count} {unit}{'s' * (count != 1)}"
        for count, unit in ((days, "day"), (hours, "hour"), (rest, "minute"))
        if count
    ]
    return " ".join(parts[:2]) or "no time"
