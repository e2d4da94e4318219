"""Finds and rewrites the references in a world, by the `Ref` marks on its models.

Linking, renaming, deleting and listing what uses a record are all made of these.
"""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple, TypeVar, get_args

from lanternfall.world.base import Part, Record, Ref
from lanternfall.world.model import World
from lanternfall.world.problems import Steps

P = TypeVar("P", bound=Part)

KINDS: dict[str, Steps] = {
    "location": ("locations",),
    "entity": ("entities",),
    "item": ("items",),
    "slot": ("slots",),
    "body": ("bodies",),
    "currency": ("currencies",),
    "loot": ("loot",),
    "stat": ("stats",),
    "trait_group": ("trait_groups",),
    "trait": ("traits",),
    "text": ("texts",),
    "table": ("tables",),
    "skill": ("dice", "skills"),
    "rung": ("dice", "ladder"),
    "weather": ("weather",),
    "lore": ("lore",),
    "entry": ("codex",),
    "objective": ("objectives",),
    "ending": ("endings",),
}
"""Where the records of each kind are listed. Flags, pictures and sounds are kinds without records."""


class Reference(NamedTuple):
    """One place where a world names something."""

    steps: Steps
    ref: Ref
    value: str
    owner: Part
    """The part whose field it is."""
    field: str


Rewriter = Callable[[Reference], str | None]


def records_of(world: World, kind: str) -> list[Record]:
    """The records of a kind. For rungs, that is the ladder in force."""
    found: Any = world
    for step in KINDS[kind]:
        found = getattr(found, str(step))
    return list(world.dice.rungs() if kind == "rung" else found)


def parts(part: Part, steps: Steps = ()) -> Iterator[tuple[Steps, Part]]:
    """The part and every part inside it, in the order of their fields."""
    yield steps, part
    for name, ref in _plan(type(part)):
        if ref is None and (value := part.__dict__[name]):
            yield from _parts_in(value, (*steps, name))


def references(part: Part) -> list[Reference]:
    """Every reference that is not empty."""
    found: list[Reference] = []

    def note(reference: Reference) -> str:
        found.append(reference)
        return reference.value

    rewrite(part, note)
    return found


def rewrite(part: P, change: Rewriter) -> P:
    """A copy with each reference replaced by what `change` returns. Unchanged parts are shared.

    None removes a reference: it leaves its list, or its field is emptied, or, if its part cannot do
    without it, that part goes too.
    """
    changed = _rewritten_part(part, (), change)
    if changed is None:
        raise ValueError("the outermost part cannot be removed")
    return changed


def _parts_in(value: object, steps: Steps) -> Iterator[tuple[Steps, Part]]:
    if isinstance(value, list):
        for position, member in enumerate(value):
            yield from _parts_in(member, (*steps, position))
    elif isinstance(value, Part):
        yield from parts(value, steps)


def _rewritten_part(part: P, steps: Steps, change: Rewriter) -> P | None:
    changes: dict[str, object] = {}
    for name, ref in _plan(type(part)):
        if not (value := part.__dict__[name]):
            continue
        new = _rewritten(value, (*steps, name), ref, part, name, change)
        if new is None:
            field = type(part).model_fields[name]
            if field.is_required():
                return None
            changes[name] = field.get_default(call_default_factory=True)
        elif new is not value:
            changes[name] = new
    return part.model_copy(update=changes) if changes else part


def _rewritten(
    value: object, steps: Steps, ref: Ref | None, owner: Part, field: str, change: Rewriter
) -> object:
    if isinstance(value, str):
        new = change(Reference(steps, ref, value, owner, field)) if ref and value else value
        return value if new == value else new
    if isinstance(value, list):
        members = [_rewritten(old, (*steps, at), ref, owner, field, change) for at, old in enumerate(value)]
        if all(member is old for member, old in zip(members, value, strict=True)):
            return value
        return [member for member in members if member is not None] or None
    return _rewritten_part(value, steps, change) if isinstance(value, Part) else value


@cache
def reference_fields(model: type[Part]) -> tuple[tuple[str, bool], ...]:
    """The fields that name something, and whether each is required."""
    return tuple((name, model.model_fields[name].is_required()) for name, ref in _plan(model) if ref)


def kinds_named_by(model: type[Part], field: str) -> tuple[str, ...]:
    """The kinds of record that a field may name, in the order in which they are looked for."""
    return next((ref.kinds for name, ref in _plan(model) if name == field and ref), ())


@cache
def words_taken_by(model: type[Part], word: str) -> tuple[str, ...]:
    """The fields that accept a word, such as "player", in place of a record."""
    return tuple(name for name, ref in _plan(model) if ref and word in ref.words)


@cache
def _plan(model: type[Part]) -> tuple[tuple[str, Ref | None], ...]:
    """The fields worth visiting: those with a `Ref`, and those that can hold parts."""
    plan: list[tuple[str, Ref | None]] = []
    for name, field in model.model_fields.items():
        marks = [*field.metadata, *unfolded(field.annotation)]
        ref = next((mark for mark in marks if isinstance(mark, Ref)), None)
        if ref or not any(mark in (str, int, float, bool) for mark in marks):
            plan.append((name, ref))
    return tuple(plan)


def unfolded(annotation: object) -> Iterator[object]:
    """A type, and every type and mark inside it."""
    yield annotation
    for argument in get_args(annotation):
        yield from unfolded(argument)
