"""Reading a line that is typed at a roll card as one of its buttons."""

from collections.abc import Iterable
from typing import NamedTuple

from lanternfall.journey.commands import RollAnswer
from lanternfall.journey.migrations import JourneyError
from lanternfall.journey.reports import RollCard
from lanternfall.storytellers.builtin.words import bare, split


def _words(text: str) -> frozenset[str]:
    return frozenset(bare(split(text)))


_FILLER = _words("i a an the my it them that this to for with and then now just please will let me us want")
_ROLL = _words("roll throw cast dice die check")
_AGAIN = _words("reroll re again retry try")
_SPEND = _words("use using spend spending boost apply take burn")
_YES = _words("yes y ok okay go ahead on do continue r")
_ACCEPT = _words(
    "accept failure fail failed result keep stand take no n thanks give up continue go on ok okay"
)


class Press(NamedTuple):
    answer: RollAnswer


def pressed(card: RollCard, line: str, boost_names: Iterable[str]) -> Press | None:
    """Give the button that a line means, or None if it is another action.

    A line that means a button which this card lacks is refused, and so costs neither the roll nor a boost.
    """
    said, boosts, roll = _words(line), card["boosts"], card["roll"]
    words, failed = said - _FILLER, card["stage"] == "failed"
    about = _ROLL | _words(f"{roll['skill']} {roll['dice_count']}d{roll['sides']} d{roll['sides']}")

    def names(name: str) -> bool:
        wanted = _words(name) - _FILLER or _words(name)
        return bool(wanted) and wanted <= said and words - wanted <= about | _SPEND | _AGAIN

    named = [boost for boost in boosts if names(boost["name"])]
    numbered = [boost for number, boost in enumerate(boosts, 1) if words == {str(number)}]
    if chosen := named or numbered:
        return Press(max(chosen, key=lambda boost: len(boost["name"]))["id"])
    if not words:
        return None
    if words <= (_ACCEPT if failed else _YES | about) or (
        failed and "accept" in words and words <= _ACCEPT | about
    ):
        return Press(None)
    again = bool(words & _AGAIN) and words <= _AGAIN | about | _SPEND
    paid = words - about - _SPEND - _AGAIN
    fitting = [
        boost
        for boost in boosts
        if (again and failed)
        or (
            words & _SPEND
            and not again
            and (paid or "boost" in words)
            and paid <= _words(f"{boost['name']} {boost['cost']}")
        )
    ]
    if len(fitting) == 1:
        return Press(fitting[0]["id"])
    mistaken = fitting or again or all(map(str.isdecimal, words))
    if mistaken or words <= about | _YES | {"accept", "failure"} or any(map(names, boost_names)):
        buttons = ["accept" if failed else "roll", *(boost["name"] for boost in boosts)]
        raise JourneyError(f"A roll is waiting. Type {' or '.join(f'“{button}”' for button in buttons)}.")
    return None
