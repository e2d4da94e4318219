"""Small pieces of English."""

import re
from collections.abc import Sequence
from functools import lru_cache

from lanternfall.world.plurals import has_determiner, is_plural, is_stuff
from lanternfall.world.values import HOUR, span, unfixed

_IRREGULAR = {"are": "is", "have": "has", "do": "does", "go": "goes"}
_NUMBERS = (
    "no",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
)
_AN = re.compile(r"(?!uni[cfoqtv]|us[eu]|eu|ewe|one\b|uk)[aeiou]|hour|honest|hono|heir", re.IGNORECASE)


@lru_cache(maxsize=8_192)
def the(name: str) -> str:
    if name.split()[:1] in (["A"], ["An"], ["The"]):
        return "the " + name.partition(" ")[2]
    return name if has_determiner(name) else f"the {name}"


def some(name: str) -> str:
    """Such as "a lamp", "an oar", "some boots" or "some bread"."""
    if has_determiner(name):
        return the(name) if name.startswith("The ") else name
    if is_plural(name) or is_stuff(name):
        return f"some {name}"
    return f"{'an' if _AN.match(name) else 'a'} {name}"


def number(count: int) -> str:
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else f"{count:,}"


def be(name: str, count: int = 1) -> str:
    """The verb that agrees with so many of a thing."""
    return "are" if count != 1 or is_plural(name) else "is"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    text = text.strip()
    return capital(text if not text or text[-1] in ".!?…\"'\u2019\u201d*。！？؟»״」』" else f"{text}.")


def listing(parts: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(parts[:-1])} {last} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def third_person(verb: str) -> str:
    """Of a phrase that starts with its verb: "put on" gives "puts on"."""
    head, space, rest = verb.partition(" ")
    if head in _IRREGULAR or head in ("cannot", "can"):
        return _IRREGULAR.get(head, head) + space + rest
    if head.endswith("y") and head[-2] not in "aeiou":
        return f"{head[:-1]}ies{space}{rest}"
    return f"{head}{'es' if head.endswith(('s', 'ch', 'sh')) else 's'}{space}{rest}"


def signed(amount: float) -> str:
    return f"+{amount}" if amount >= 0 else f"\u2212{-amount}"


def signed_amount(thousandths: int) -> str:
    return signed(unfixed(thousandths))


def span_in_words(minutes: int) -> str:
    """As prose has it: "an hour", "two days and six hours"."""
    parts = re.findall(r"(\d+) (\w+)", span(minutes))
    told = [some(unit) if count == "1" else f"{number(int(count))} {unit}" for count, unit in parts]
    return "half an hour" if minutes == HOUR // 2 else listing(told) or "no time"
