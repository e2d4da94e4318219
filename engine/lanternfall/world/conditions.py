"""The one condition language: any row holds; within a row every test holds."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Discriminator, Field, Tag

from lanternfall.world.amounts import Amount, CountAmount, QuantityAmount
from lanternfall.world.base import Many, Part, Ref, Widget, by_tag, field_key, tag_among
from lanternfall.world.values import (
    INVENTORY,
    Chosen,
    ClockTime,
    CurrencyRef,
    DayPart,
    FlagName,
    HolderRef,
    ItemName,
    Line,
    Minutes,
    Number,
    Subject,
)


class Negatable(Part):
    negated: bool = False
    """Holds when the test does not. `not:` before a test is the short form."""


class Comparison(Negatable):
    at_least: Amount | None = None
    """The lowest number that holds."""
    at_most: Amount | None = None
    """The highest number that holds."""
    above: Amount | None = None
    """Holds for numbers over this."""
    below: Amount | None = None
    """Holds for numbers under this."""


class FlagTest(Negatable):
    """A flag is set."""

    flag: FlagName
    """The flag."""


class StatTest(Comparison):
    """A stat is within bounds. With no bounds, it is above zero."""

    stat: Annotated[Line, Ref(("stat",), lenient=True)]
    """The stat."""
    equals: Amount | None = None
    """The one number that holds."""
    who: Subject = ""
    """Whose stat. The item's owner, or whoever is acting, if left out."""


class TraitTest(Negatable):
    """Somebody has a trait on."""

    trait: Annotated[Line, Ref(("trait",), lenient=True)]
    """The trait."""
    who: Subject = ""
    """Whose trait. The item's owner, or whoever is acting, if left out."""


class ItemTest(Negatable):
    """Somebody holds an item, or it lies at a place or in a container. What is in an open one counts."""

    has: ItemName
    """The item."""
    quantity: QuantityAmount = 1
    """At least how many."""
    equipped: bool | None = None
    """Count only copies that are, or are not, equipped."""
    identified: bool | None = None
    """Count only copies that are, or are not, identified."""
    state: Line = ""
    """Count only copies in this State."""
    who: HolderRef = ""
    """Who or where. The item's owner, or else anyone in the party, if left out."""


class MoneyTest(Negatable):
    """Somebody has at least this much money."""

    money: CountAmount
    """The amount, in the smallest coin."""
    currency: CurrencyRef = ""
    """The first currency, if left out."""
    who: Subject = ""
    """Whose money. Whoever is acting, if left out."""


class CellTest(Comparison):
    """A sheet table has a row, or one of its cells has a value."""

    table: Annotated[Line, Ref(("table", "text"), words=(INVENTORY,), lenient=True)]
    """The table, or a text row of the sheet."""
    row: Line = ""
    """The row's name. In the inventory, the item."""
    column: Line = ""
    """The column. The row only has to exist, if left out."""
    equals: Line | None = None
    """The text that holds, whatever its case."""
    who: Subject = ""
    """Whose sheet. Whoever is acting, if left out."""


class PlaceTest(Negatable):
    """The party is at a location."""

    at: Annotated[Line, Ref(("location",), lenient=True)]
    """The location."""


class VisitedTest(Negatable):
    """The party has been to a location."""

    visited: Annotated[Line, Ref(("location",), lenient=True)]
    """The location."""


class TimeTest(Negatable):
    """It is a part of the day, by the clock of the place."""

    time: DayPart
    """`day` is from dawn to the end of the afternoon, and `dark` is the rest."""


class ElapsedTest(Negatable):
    """Story time has passed since the journey began."""

    hours: Number
    """At least how many hours."""


class SinceTest(Negatable):
    """A flag has been set for some time. Clearing it stops the count, and setting it again starts afresh."""

    since: FlagName
    """The flag."""
    at_least: Minutes
    """How long."""


class ClockTest(Negatable):
    """It is between two times of day, by the clock of the place."""

    after: ClockTime
    """The first minute that holds."""
    until: ClockTime = 0
    """The first that does not, which may be on the next day. Midnight, if left out."""


class WeatherTest(Negatable):
    """The weather is of one kind."""

    weather: Annotated[Line, Ref(("weather",), lenient=True)]
    """The weather."""


class PersonaTest(Negatable):
    """A character is being played."""

    persona: Annotated[Line, Ref(("entity",), lenient=True)]
    """The character."""


class PresentTest(Negatable):
    """An entity is in the scene, in plain sight."""

    present: Annotated[Line, Ref(("entity",), lenient=True)]
    """The entity."""


class CompanionTest(Negatable):
    """An entity has joined the party as a companion."""

    companion: Annotated[Line, Ref(("entity",), lenient=True)]
    """The entity."""


class RegardTest(Comparison):
    """What an entity thinks of the party, from -3 to 3, is within bounds. With none, it is above zero."""

    regard: Annotated[Line, Ref(("entity",), lenient=True)]
    """The entity."""


class DefeatedTest(Negatable):
    """An entity has been defeated."""

    defeated: Annotated[Line, Ref(("entity",), lenient=True)]
    """The entity."""


class UnseenTest(Negatable):
    """The party is sneaking."""

    unseen: bool
    """Whether it is Unseen."""


class DarkTest(Negatable):
    """The party is in a dark place, with no light."""

    dark: bool
    """Whether it is too dark to see."""


class ObjectiveTest(Negatable):
    """An objective has a status."""

    objective: Annotated[Line, Ref(("objective",), lenient=True)]
    """The objective."""
    status: Annotated[Literal["open", "complete", "failed"], Chosen] = "complete"
    """The status that holds."""


_Kinds = (
    Annotated[FlagTest, Tag("flag")]
    | Annotated[StatTest, Tag("stat")]
    | Annotated[TraitTest, Tag("trait")]
    | Annotated[ItemTest, Tag("has")]
    | Annotated[MoneyTest, Tag("money")]
    | Annotated[CellTest, Tag("table")]
    | Annotated[PlaceTest, Tag("at")]
    | Annotated[VisitedTest, Tag("visited")]
    | Annotated[TimeTest, Tag("time")]
    | Annotated[ElapsedTest, Tag("hours")]
    | Annotated[SinceTest, Tag("since")]
    | Annotated[ClockTest, Tag("after")]
    | Annotated[WeatherTest, Tag("weather")]
    | Annotated[PersonaTest, Tag("persona")]
    | Annotated[PresentTest, Tag("present")]
    | Annotated[CompanionTest, Tag("companion")]
    | Annotated[RegardTest, Tag("regard")]
    | Annotated[DefeatedTest, Tag("defeated")]
    | Annotated[UnseenTest, Tag("unseen")]
    | Annotated[DarkTest, Tag("dark")]
    | Annotated[ObjectiveTest, Tag("objective")]
)
TESTS = by_tag(_Kinds)


def _spelled_out(test: object) -> object:
    """A bare word is a flag, and `not` before a flag or a test negates it."""
    if isinstance(test, str):
        negated = test.lower().startswith("not ")
        return {"flag": test[4:], "negated": True} if negated else {"flag": test}
    if isinstance(test, Mapping) and [field_key(key) for key in test] == ["not"]:
        inner = _spelled_out(next(iter(test.values())))
        return {**inner, "negated": not inner.get("negated")} if isinstance(inner, Mapping) else inner
    return test


Test = Annotated[
    _Kinds,
    Discriminator(
        tag_among(TESTS),
        custom_error_type="unknown_test",
        custom_error_message="a condition starts with one of: " + ", ".join(TESTS),
    ),
    BeforeValidator(_spelled_out),
]


class Rows(Part):
    """A condition. With no rows it always holds."""

    any: Many[Many[Test]] = Field(default_factory=list)
    """Rows, of which one must hold. Every test in a row must."""

    def __bool__(self) -> bool:
        return bool(self.any)

    def tests(self) -> Iterator[Test]:
        """Every test, whatever its row."""
        for row in self.any:
            yield from row


def _as_rows(data: Any) -> object:
    """A test, or a list of tests, is one row."""
    if isinstance(data, Rows) or (isinstance(data, Mapping) and "any" in map(field_key, data)):
        return data
    return {"any": [] if data in ([], {}, "") else [data]}


Condition = Annotated[Rows, BeforeValidator(_as_rows), Widget("condition")]
ALWAYS = Rows.model_construct()


def _yes_or_no(data: object) -> object:
    word = data.strip().lower() if isinstance(data, str) else data
    if word is True or word in ("yes", "true", "on"):
        return ALWAYS
    return None if word is False or word in ("no", "false", "off") else data


YesOrCondition = Annotated[Condition | None, BeforeValidator(_yes_or_no)]
"""Yes is a condition with no rows, which always holds. No is None."""
