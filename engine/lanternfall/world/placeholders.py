"""Words in braces that are filled in during play. An item also has labels of its own."""

from functools import cache
from typing import Final, TypeVar

from lanternfall.world import limits, patterns
from lanternfall.world.base import Part, Ref, Widget
from lanternfall.world.codex import LoreEntry
from lanternfall.world.items import Item
from lanternfall.world.model import World
from lanternfall.world.references import unfolded

P = TypeVar("P", bound=Part)

PLAYER_LABEL: Final = "player"
EVERYWHERE: Final = frozenset({PLAYER_LABEL})
"""The labels that any text or name may hold."""
PLAYER_NAME: Final = f"{{{PLAYER_LABEL}}}"
DEFAULT_NAME: Final = "Traveller"
"""What a player character is called who was given no name."""


def named(text: str, name: str = DEFAULT_NAME) -> str:
    return text.replace(PLAYER_NAME, name)


def with_player(part: P, name: str) -> P:
    """A copy with the player character's name in every text and name. Unchanged parts are shared."""
    if isinstance(part, Item) and any(own.label == PLAYER_LABEL for own in part.placeholders):
        return part
    changes: dict[str, object] = {}
    for field in _worded_fields(type(part)):
        old = part.__dict__[field]
        if isinstance(part, LoreEntry) and field in ("keys", "secondary_keys"):
            new: object = [
                named(key, patterns.escaped(name) if part.is_pattern(key) else name) for key in old
            ]
        else:
            new = _filled(old, name)
        if new != old:
            changes[field] = new[: limits.NAME] if field == "name" and isinstance(new, str) else new
    return part.model_copy(update=changes) if changes else part


def _filled(value: object, name: str) -> object:
    if isinstance(value, str):
        return named(value, name)
    if isinstance(value, list):
        return [_filled(member, name) for member in value]
    return with_player(value, name) if isinstance(value, Part) else value


@cache
def _worded_fields(model: type[Part]) -> tuple[str, ...]:
    """All but ids and code, and the title, which names the world outside any journey."""

    def is_exact(mark: object) -> bool:
        return (isinstance(mark, Ref) and not mark.lenient) or mark == Widget("script")

    return tuple(
        name
        for name, field in model.model_fields.items()
        if name != "id"
        and (model, name) != (World, "title")
        and not any(map(is_exact, [*field.metadata, *unfolded(field.annotation)]))
    )
