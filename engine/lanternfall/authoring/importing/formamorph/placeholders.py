"""Formamorph's placeholders, settled as a game would begin: by the pins then in force, or the first value."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from lanternfall.authoring.importing.assembly import Assembly
from lanternfall.authoring.importing.loose import Loose, as_text

_TOKEN = re.compile(r"\{\{ph:([^:{}]*+)[^{}]*+\}\}")
_NESTED = 4
_LONGEST_VALUE = 500
_LONGEST_TEXT = 100_000

Pins = Mapping[str, Loose]
"""By the id of the placeholder that each fixes."""


@dataclass(frozen=True)
class TextOwner:
    """Whose text is being read."""

    character: str = ""
    pins: Pins = field(default_factory=dict)
    copies: Mapping[str, str] = field(default_factory=dict)
    """The id of their own copy of each template."""
    rolled: Mapping[str, str] = field(default_factory=dict)
    """The labels of placeholders that play will roll."""


NOBODY = TextOwner()


def pins_of(sources: Iterable[Loose], name: str = "placeholderPins") -> Pins:
    return {pin.text("placeholderId"): pin for source in sources for pin in source.parts(name)}


class Placeholders:
    def __init__(self, world: Assembly, root: Loose) -> None:
        self._world = world
        owners = [root, *(one for kind in ("entities", "items", "dictionaries") for one in root.parts(kind))]
        self._by_id = {one.text("id"): one for owner in owners for one in owner.parts("placeholders")}
        firsts = (value for one in root.parts("placeholders") for value in one.parts("values")[:1])
        self._pins = dict(pins_of(firsts, "pins"))

    def pin_everywhere(self, pins: Pins) -> None:
        self._pins |= pins

    def own(self, entity: Loose, pins: Pins) -> TextOwner:
        """An entity's pins fix its own placeholders in anybody's text, and others only in its own."""
        copies = {}
        for one in entity.parts("placeholders"):
            if template := one.text("blueprintId"):
                copies[template] = one.text("id")
            if pin := pins.get(one.text("id")) or pins.get(template):
                self._pins[one.text("id")] = pin
        return TextOwner(pins=pins, copies=copies)

    def _options(self, placeholder: Loose) -> dict[str, tuple[str, bool]]:
        """Each value's text, and whether it can be drawn. A copy overrides its template's, and adds more."""
        template = self._by_id.get(placeholder.text("blueprintId"), Loose(None))
        weights = template.part("weights").data | placeholder.part("weights").data
        listed = [*template.items("values"), *placeholder.items("values")]
        self._world.spend(1 + len(listed))
        options = {}
        for one in listed:
            value = Loose(one if isinstance(one, dict) else {"text": one})
            id_ = value.text("id", "text")
            override = Loose(placeholder.part("valueOverrides").data.get(id_))
            text = override.part("text").data.get("value", value.raw("text"))
            weight = override.part("weight").data.get("value", weights.get(id_))
            if not override.flag("removed"):
                options[id_] = (as_text(text), weight != 0)
        return options

    def values(self, id_: str, scope: TextOwner = NOBODY) -> list[str]:
        """What a placeholder may come out as."""
        id_ = scope.copies.get(id_, id_)
        placeholder = self._by_id.get(id_, Loose(None))
        options = self._options(placeholder)
        template = placeholder.text("blueprintId") if id_ in scope.copies.values() else id_
        if pin := scope.pins.get(id_) or scope.pins.get(template) or self._pins.get(id_):
            return [options[pin.text("valueId")][0] if pin.text("valueId") in options else pin.text("value")]
        texts = [text for text, drawn in options.values() if text and drawn]
        return texts if placeholder.flag("roll", otherwise=True) else [", ".join(texts)]

    def fill(self, text: str, scope: TextOwner) -> str:
        def value(found: re.Match[str]) -> str:
            if found[1] in scope.rolled:
                return f"{{{scope.rolled[found[1]]}}}"
            values = self.values(found[1], scope)
            first = values[0][:_LONGEST_VALUE] if values else ""
            self._world.spend(len(first) // 100)
            if len(values) > 1:
                self._world.change("A placeholder outside an item now always has its first value.")
            return first

        for _ in range(_NESTED):
            text = _TOKEN.sub(value, text) if len(text) < _LONGEST_TEXT else text
        return text
