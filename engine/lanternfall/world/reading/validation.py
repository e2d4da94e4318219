"""Makes a `World` of plain data, and says in plain words why it cannot."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, ForwardRef

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from lanternfall.world import limits
from lanternfall.world.base import Part, held_part
from lanternfall.world.conditions import TESTS
from lanternfall.world.effects import EFFECTS
from lanternfall.world.model import World
from lanternfall.world.problems import REPORTED, Problem, Steps, quoted
from lanternfall.world.reading.did_you_mean import Hints
from lanternfall.world.reading.json_source import TOO_DEEP
from lanternfall.world.reading.right_forms import right_form

_TAGGED = {"effect": EFFECTS, "condition": TESTS}
_WORD = re.compile(r"'([^']*)'")
_NEEDED = {
    "string": "Text",
    "int": "A whole number",
    "float": "A number",
    "finite": "A number",
    "bool": "Yes or no",
    "list": "A list",
    "model": "A set of fields",
}
_BOUNDS = {
    "greater_than_equal": "This must be at least {ge:,.0f}.",
    "less_than_equal": "This must be at most {le:,.0f}.",
    "string_too_short": "This cannot be empty.",
    "too_short": "This needs at least {min_length} entry.",
    "too_long": "This has {actual_length} entries, and the limit is {max_length:,}.",
}
# What people call a field before they know its name here.
_SYNONYMS = {
    "name": ("title", "word", "label"),
    "title": ("name",),
    "desc": ("description",),
    "description": ("summary", "text"),
    "text": ("description",),
    "if": ("when",),
    "condition": ("when",),
    "conditions": ("when",),
    "requires": ("when",),
    "then": ("effects",),
    "do": ("effects",),
    "rooms": ("locations",),
    "places": ("locations",),
    "npcs": ("entities",),
    "characters": ("entities",),
    "connections": ("exits",),
    "location": ("home", "place"),
    "inventory": ("items",),
    "image": ("picture", "pictures", "backdrops", "cover"),
    "picture": ("pictures", "backdrops", "cover"),
    "count": ("quantity",),
    "amount": ("quantity", "by"),
    "price": ("value",),
    "color": ("accent",),
    "colour": ("accent",),
    "flag": ("set",),
    "item": ("has", "give"),
}


def validate(data: Mapping[str, Any]) -> tuple[World | None, list[Problem]]:
    """The world, not yet linked, or every reason why the data is not one."""
    try:
        return World.model_validate(data), []
    except ValidationError as error:
        hints = Hints()
        problems = [_explained(detail, hints) for detail in error.errors(include_url=False)[: REPORTED + 1]]
    # A misspelt field is also a missing one, and a name that is too long also makes an id that is.
    explained = {(*problem.steps[:-1], problem.nearest) for problem in problems if problem.nearest}
    explained |= {
        (*problem.steps[:-1], "id") for problem in problems if problem.steps[-1:] in (("name",), ("title",))
    }
    return None, [problem for problem in problems if problem.steps not in explained]


def _placed(location: Steps) -> tuple[Steps, type[Part] | None]:
    """The steps without the tags that pydantic puts after a union, and the model whose field the last is."""
    steps: list[str | int] = []
    owner: type[Part] | None = None
    held: type[Part] | Mapping[str, type[Part]] | None = World
    for step in location:
        if isinstance(step, int):
            steps.append(step)
        elif isinstance(held, Mapping):
            held = held.get(step)
        else:
            steps.append(step)
            owner = held
            held = _held(owner, step) if owner else None
    return tuple(steps), owner


@lru_cache(maxsize=1024)
def _held(model: type[Part], name: str) -> type[Part] | Mapping[str, type[Part]] | None:
    if name in model.model_fields and isinstance(model.model_fields[name].annotation, ForwardRef):
        model.model_rebuild()
    part = held_part(model, name)
    return next((tags for tags in _TAGGED.values() if part in tags.values()), part)


def _explained(detail: ErrorDetails, hints: Hints) -> Problem:
    steps, owner = _placed(detail["loc"])
    sort, given, context = detail["type"], detail["input"], detail.get("ctx", {})
    # In the browser, pydantic's own guard on depth can trip before ours does.
    if sort == "recursion_loop" or len(steps) > limits.NESTING:
        return Problem(TOO_DEEP)
    if sort == "extra_forbidden" and owner:
        return _unknown_field(steps, owner, given, hints)
    if sort in ("unknown_effect", "unknown_test"):
        return _unknown_tag(steps, "effect" if sort == "unknown_effect" else "condition", given, hints)
    field = next((step for step in reversed(steps) if isinstance(step, str)), "")
    if sort == "literal_error":
        if field in ("commands", "except_for") and (form := right_form("command", given)):
            return Problem(f"There is no command {quoted(given)}. {form}", steps)
        if form := right_form("value", field):
            return Problem(f"This cannot be {_described(given)}. {form}", steps)
        words = _WORD.findall(context["expected"])
        cause = f"This must be one of: {', '.join(words)}. It is {_described(given)}."
        return Problem(cause, steps, hints.nearest(given, words) if isinstance(given, str) else None)
    form = right_form("value", field) if sort in ("value_error", "model_type") else ""
    return Problem(f"{_cause(detail, steps)} {form}".strip(), steps)


def _cause(detail: ErrorDetails, steps: Steps) -> str:
    sort, given, context = detail["type"], detail["input"], detail.get("ctx", {})
    if sort == "missing":
        return f"The field {quoted(steps[-1])} is missing."
    if sort == "value_error":
        text = str(context["error"])
        return f"{text[:1].upper()}{text[1:]}."
    if sort == "string_too_long":
        return f"This has {len(str(given).strip()):,} characters, and the limit is {context['max_length']:,}."
    if sort == "string_pattern_mismatch":
        if steps[-1] == "id":
            return "An id cannot contain / or start with #, + or @."
        return f"{quoted(given)} is not a number, or dice such as 1d6+1."
    if sort in _BOUNDS:
        return _BOUNDS[sort].format(
            **{**context, "actual_length": context.get("actual_length") or "too many"}
        )
    needed = _NEEDED.get(sort.partition("_")[0], "Something else")
    quote = needed == "Text" and isinstance(given, Mapping | list)
    advice = " If the text has a colon or starts with a bracket, put it in double quotes." if quote else ""
    return f"{needed} is needed here, not {_described(given)}.{advice}"


def _described(value: object) -> str:
    if isinstance(value, Mapping):
        return "a set of fields"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "a list" if isinstance(value, list) else "an empty entry" if value is None else quoted(value)


def _meant(name: str, choices: list[str], hints: Hints) -> str | None:
    return next((word for word in _SYNONYMS.get(name, ()) if word in choices), None) or hints.nearest(
        name, choices
    )


def _unknown_field(steps: Steps, owner: type[Part], given: object, hints: Hints) -> Problem:
    name = str(steps[-1])
    for noun, tags in _TAGGED.items():
        if owner in tags.values() and (name in tags or (name, noun) == ("not", "condition")):
            return Problem(f"{quoted(name)} starts another {noun}. Give each its own entry in a list.", steps)
    if form := right_form(owner.__name__, name):
        return Problem(f"There is no field {quoted(name)} here. {form}", steps)
    if name in EFFECTS and "effects" in owner.model_fields:
        return Problem(f"{quoted(name)} is an effect, so it belongs under effects.", steps)
    fields = list(owner.model_fields)
    # A word with no value is more often the end of a sentence than a field.
    meant = hints.slip(name, fields) if given is None else _meant(name, fields, hints)
    cause = f"There is no field {quoted(name.replace('_', ' ') if given is None else name)} here."
    if given is None and not meant:
        cause += " If it is the rest of some text with a comma, put that text in double quotes."
    elif ":" in name:
        cause += " A colon needs a space after it."
    return Problem(cause, steps, meant)


def _unknown_tag(steps: Steps, noun: str, given: object, hints: Hints) -> Problem:
    tags = list(_TAGGED[noun])
    example = "give: Lantern" if noun == "effect" else "has: Lantern"
    if not isinstance(given, Mapping) or not given:
        return Problem(f"This must be one {noun}, such as '{example}', not {_described(given)}.", steps)
    fields = {name for part in _TAGGED[noun].values() for name in part.model_fields}
    key = next((str(key) for key in given if key not in fields), None)
    if form := right_form(noun, key):
        return Problem(f"There is no {noun} {quoted(key)}. {form}", steps)
    meant = _meant(key, tags, hints) if key else None
    cause = f"There is no {noun} {quoted(key)}." if key else f"This does not say which {noun} it is."
    return Problem(cause if meant else f"{cause} Use one of: {', '.join(tags)}.", steps, meant)
