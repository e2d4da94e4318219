"""Fields that take a number or a formula. A string in one is a formula, stored as it was typed."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from lanternfall.world.base import Part
from lanternfall.world.values import Count, Number, Quantity, Whole

_ONLY_A_NUMBER = re.compile(
    r"\s*[-+−－＋]?(?:[\d\s.,'’_]*(?:[eE][-+]?\d+)?|inf(?:inity)?|nan)\s*", re.IGNORECASE
)


def _number_or_formula(value: object, as_number: core_schema.ValidatorFunctionWrapHandler) -> object:
    if not isinstance(value, str) or _ONLY_A_NUMBER.fullmatch(value):
        return as_number(value)
    from lanternfall.world import formulas  # Most worlds have none.

    formulas.parse(value.strip(), formulas.any_name)
    return value.strip()


@dataclass(frozen=True, eq=False)
class OrFormula:
    """Marks a field that takes a formula besides this kind of number."""

    number: Any

    def __get_pydantic_core_schema__(self, _source: object, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_wrap_validator_function(
            _number_or_formula,
            handler.generate_schema(self.number),
            serialization=core_schema.plain_serializer_function_ser_schema(lambda value: value),
        )

    def __get_pydantic_json_schema__(
        self, core: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        number = handler(core)
        return {**number, "type": [number["type"], "string"], "x-widget": "amount"}


Amount = Annotated[float | str, OrFormula(Number)]
WholeAmount = Annotated[int | str, OrFormula(Whole)]
CountAmount = Annotated[int | str, OrFormula(Count)]
QuantityAmount = Annotated[int | str, OrFormula(Quantity)]


@cache
def amount_fields(model: type[Part]) -> tuple[str, ...]:
    def takes_one(marks: Any) -> bool:
        return any(isinstance(mark, OrFormula) for mark in marks)

    return tuple(
        name
        for name, field in model.model_fields.items()
        if takes_one(field.metadata)
        or any(
            takes_one(getattr(one, "__metadata__", ())) for one in getattr(field.annotation, "__args__", ())
        )
    )


def formulas_in(part: Part) -> dict[str, str]:
    """A part's own formulas, by field."""
    return {name: text for name in amount_fields(type(part)) if isinstance(text := part.__dict__[name], str)}
