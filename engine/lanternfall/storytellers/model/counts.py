"""Reading a count that a model has written into an item's name, as in "Candle x10" or "ten candles".

A name that the game knows is taken as it stands, whatever numbers it holds.
"""

import re

from lanternfall.journey.commands import Sum
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue
from lanternfall.storytellers.builtin.amounts import leading_number
from lanternfall.storytellers.model.fields import ARTICLE
from lanternfall.world import limits, plurals
from lanternfall.world.names import fold_accents

_COUNT = r"(?P<count>[0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,9})"
_NAME = r"(?P<name>.*?[^\s,:])"

# Nothing but a count is written like this.
_PLAIN_FORMS = (
    re.compile(rf"{_NAME},?(?: x ?| X | ?[×*] ?){_COUNT}"),
    re.compile(rf"{_NAME},? {_COUNT} ?[x×]"),
    re.compile(rf"{_NAME} ?[(\[](?:[xX×] ?|qty:? |quantity:? ){_COUNT}[)\]]"),
    re.compile(rf"{_NAME} ?[(\[]{_COUNT} ?[xX×][)\]]"),
    re.compile(rf"{_NAME} ?[(\[](?P<count>[0-9]{{1,3}}(?:,[0-9]{{3}})*)[)\]]"),
    re.compile(rf"{_COUNT}(?: ?[xX] | ?[×*] ?){_NAME}"),
    re.compile(rf"[x×]{_COUNT} {_NAME}"),
)
# This may be a name, such as "Model X10", unless the rest is a known one.
_DOUBTFUL_FORM = re.compile(rf"{_NAME}(?: X|[:,] ){_COUNT}")

_YEAR = re.compile(r"(?:1[0-9]|20)[0-9]{2} ")
_MEASURE = re.compile(
    r"(?:of|foot|inch|yard|mile|league|met(?:er|re)|[cm]m|gauge|pound|ounce|[ck]arat|hour|day|year|sided|leaf)\b",
    re.IGNORECASE,
)
"""After a number, it says what kind of thing is meant: "Seven League Boots", "Three of Cups"."""
_PAIRED = re.compile(
    r"\b(?:trousers|breeches|boots|shoes|slippers|sandals|socks|gloves|glasses|spectacles|goggles|scissors"
    r"|shears|tongs|pliers|bellows|binoculars)$",
    re.IGNORECASE,
)


def counted(game: Game, written: str, amount: int) -> tuple[str, int]:
    """Give the name of one such item, and how many. A model may give the count as the `amount` too."""
    bare = ARTICLE.sub("", written)
    if is_known(game, written) or is_known(game, bare):
        return written, amount
    name, count = _marked(game, bare) or _leading(game, bare, amount) or ("", 0)
    return (_one(game, name), max(count, amount)) if 1 <= count <= limits.QUANTITY else (written, amount)


def priced(game: Game, written: str, amount: float) -> Sum:
    """Read a sum of money, whose unit may have been written as "10 pennies"."""
    unit, count = counted(game, written, int(amount))
    return Sum(amount=max(count, amount), unit=unit)


def _marked(game: Game, written: str) -> tuple[str, int] | None:
    found = next(filter(None, (form.fullmatch(written) for form in _PLAIN_FORMS)), None)
    if not found and (doubtful := _DOUBTFUL_FORM.fullmatch(written)):
        found = doubtful if is_known(game, _one(game, doubtful["name"])) else None
    return (found["name"], int(found["count"].replace(",", ""))) if found else None


def _leading(game: Game, written: str, amount: int) -> tuple[str, int] | None:
    """A number in front counts only where the rest agrees that it does."""
    words = re.sub(r"(?i)^(\w+ty)-", r"\1 ", written).split()
    number, rest = leading_number(tuple(word.lower() for word in words))
    if number is None or number.denominator != 1 or not rest:
        return None
    after = words[-len(rest) :]
    name = " ".join(after)
    # "A couple of candles" has a count, and "Three of Cups" has none.
    titled = len(words) > len(after) + 1 and words[-len(after) - 1].lower() == "of" and name[0].isupper()
    several = plurals.many(name) == name or not catalogue.in_english(game)
    if (_YEAR.match(written) and not several) or (titled and "couple" not in words):
        return None
    agrees = several or number == amount > 1 or (number == 1 and (name[0].islower() or words[0] == "1"))
    return (name, int(number)) if is_known(game, name) or (agrees and not _MEASURE.match(name)) else None


def _one(game: Game, name: str) -> str:
    if is_known(game, name):
        return name
    wanted = fold_accents(name)
    for known in (catalogue.true_name(game, item) for item in game.world.items):
        if fold_accents(catalogue.plural(game, known)) == wanted:
            return known
    if not catalogue.in_english(game):
        return name
    single = plurals.one(name)
    return name if _PAIRED.search(name) and not is_known(game, single) else single


def is_known(game: Game, name: str) -> bool:
    """Whether it is an item's name, or the one that an unidentified item goes by."""
    faces = (catalogue.shown_name(game, copy) for copy in game.state.copies if not copy.identified)
    return catalogue.find_item(game, name) is not None or fold_accents(name) in map(fold_accents, faces)
