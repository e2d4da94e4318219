"""Numbers and lengths of time, in digits or in words."""

import re
from fractions import Fraction
from typing import Final

from lanternfall.storytellers.builtin.words import Words, singulars

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS: Final = {
    **{word: value for value, word in enumerate(_UNITS.split())},
    **{word: value * 10 for value, word in enumerate(_TENS.split(), start=2)},
    "couple": 2, "few": 3, "several": 3,
}  # fmt: skip
_TIMES: Final = {"dozen": 12, "hundred": 100, "thousand": 1000}
_DIGITS = re.compile(r"(?:[0-9]{1,15}|[0-9]{1,3}(?:,[0-9]{3}){1,4})(?:\.[0-9]{1,6})?")
_MINUTES: Final[dict[str, int | Fraction]] = {
    "second": Fraction(1, 60), "moment": 1, "minute": 1, "min": 1, "m": 1, "bit": 10, "while": 30,
    "hour": 60, "hr": 60, "hrs": 60, "h": 60, "night": 480, "day": 1440, "week": 10_080, "fortnight": 20_160,
    "month": 43_200, "year": 525_600,
}  # fmt: skip
_CLOCK = re.compile(r"([0-9]{1,2})[:.]([0-5][0-9])")


def leading_number(words: Words) -> tuple[Fraction | None, Words]:
    """The number that the words start with, if they do, and what follows it."""
    start = 1 if words[:1] in (("a",), ("the",)) else 0
    total, group, end = Fraction(0), Fraction(0), start
    for word in words[start : start + 8]:
        if end == start and _DIGITS.fullmatch(word):
            group = Fraction(word.replace(",", ""))
        elif word in _NUMBERS and group % 10 == 0:
            group += _NUMBERS[word]
        elif word in _TIMES:
            group = (group or Fraction(1)) * _TIMES[word]
            if word == "thousand":
                total, group = total + group, Fraction(0)
        elif word != "and" or end == start or words[end - 1] not in _TIMES:
            break
        end += 1
    if end == start:
        return None, words
    return total + group, words[end + 1 :] if words[end : end + 1] == ("of",) else words[end:]


def duration(words: Words) -> tuple[int | None, Words]:
    """The minutes in "an hour and a half" or "2 days 3 hours", and the words that were no part of it."""
    minutes: Fraction | None = None
    count: Fraction | None = None
    unit, unread = Fraction(0), []
    while words:
        number, after = leading_number(words)
        if number is not None:
            count, words = number, after
            continue
        word, words = words[0], words[1:]
        if length := next((_MINUTES[root] for root in singulars(word) if root in _MINUTES), 0):
            unit = Fraction(length)
            minutes, count = (minutes or 0) + unit * (1 if count is None else count), None
        elif word in ("half", "quarter"):
            count = (count or 0) + Fraction(1, 2 if word == "half" else 4)
        else:
            unread.append(word)
    if count is not None:
        minutes = (minutes or 0) + count * (unit if count < 1 and unit else 1)
    return None if minutes is None else max(1, round(minutes)), tuple(unread)


def clock_times(words: Words) -> list[int]:
    """The minutes after midnight that "5 pm" or "17:30" means. A bare "five" may mean two times."""
    if words and (time := _CLOCK.fullmatch(words[0])):
        hour, minute, rest = int(time[1]), int(time[2]), words[1:]
    else:
        number, rest = leading_number(words)
        hour, minute = 99 if number is None else int(number), 0
    if hour > 24:
        return []
    if hour > 12 or hour == 0:
        return [hour % 24 * 60 + minute]
    early = hour % 12 * 60 + minute
    if {"pm", "afternoon", "evening", "night"}.intersection(rest):
        return [early + 720]
    return [early] if {"am", "morning"}.intersection(rest) else [early, early + 720]
