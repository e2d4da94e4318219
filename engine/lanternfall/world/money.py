"""Currencies, and what sellers offer."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from lanternfall.world import limits
from lanternfall.world.base import Many, Part, Record, keyed_by
from lanternfall.world.conditions import ALWAYS, Condition
from lanternfall.world.values import Count, ItemRef, Numeric, StatRef


class Coin(Part):
    """An item that is money."""

    item: ItemRef
    """A stackable item."""
    worth: Annotated[int, Field(ge=1, le=limits.COIN_WORTH), Numeric] = 1
    """In the smallest coin."""


class Currency(Record):
    """Money: a stat, coins, or with neither only a name, which nothing tracks."""

    stat: StatRef = ""
    """The stat that holds the amount."""
    coins: Annotated[Many[Coin], BeforeValidator(keyed_by("item", "worth"))] = Field(default_factory=list)
    """The coins. No two have the same worth."""

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.stat and self.coins:
            raise ValueError("a currency is a stat or coins, not both")
        if len({coin.worth for coin in self.coins}) < len(self.coins):
            raise ValueError("two coins have the same worth")
        return self

    @property
    def kind(self) -> Literal["stat", "coins", "name"]:
        """How it is tracked."""
        return "stat" if self.stat else "coins" if self.coins else "name"


class Ware(Part):
    """Something that a seller never runs out of."""

    short_form: ClassVar[str] = "item"

    item: ItemRef
    """The item."""
    price: Count | None = None
    """In the smallest coin. The item's value, if left out."""
    when: Condition = ALWAYS
    """Offered only while this holds."""
