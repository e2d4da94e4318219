"""As much of a draft as fits in a prompt: what the request is about in full, and the rest by name."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from lanternfall.authoring.editing.data import Data, rows_at, value_at
from lanternfall.authoring.editing.shapes import KIND_AT, shapes, spots
from lanternfall.authoring.proposals.naming import ANSWER, WHOLE_WORLD, DraftNames, name_of, shape_at
from lanternfall.providers.calls import estimate_tokens
from lanternfall.storytellers.model.budget import clip
from lanternfall.world.base import record_lists
from lanternfall.world.model import World
from lanternfall.world.names import fold_accents, is_unspaced
from lanternfall.world.problems import Steps

CLIPPED = "…"
_WORD = re.compile(r"\w{4,}")
_WIDTHS = (900, 600, 400, 250, 150, 60)
_SHORTEST_RECORD = 25
_MOST_ROWS = 12
_MOST_MISSES = 20
_FIRST_SETTINGS = ("title", "language", "summary", "narrator", "intro", "dice", "combat")
_UNSEEN = ("cover", "backdrops", "pictures", "picture", "position", "boxes")
"""What only the eye can judge."""
_DESCRIBED = ("locations", "entities", "items")


class Excerpt(NamedTuple):
    text: str
    shown: set[tuple[str, str]]
    """The list and id of each record of which it gives more than the name."""


class _ListedRecord(NamedTuple):
    field: str
    at: int
    row: Data

    @property
    def key(self) -> tuple[str, str]:
        return self.field, str(self.row.get("id"))


class Excerpts:
    """`about` is what the author has open, and `wanted` are names that the model has asked for."""

    def __init__(self, world: Data, request: str, about: Steps, wanted: Sequence[str] = ()) -> None:
        self._world = world
        self._names = DraftNames(world)
        self._request = fold_accents(request)
        self._words = set(_WORD.findall(self._request))
        self._wanted = set(map(fold_accents, wanted))
        self._about = about
        every = [
            _ListedRecord(field, at, row)
            for field in record_lists(World)
            for at, row in enumerate(rows_at(world, (field,)))
        ]
        self._open = next((one for one in every if (one.field, one.at) == about[:2]), None)
        self._flags: dict[str, None] = {}
        self._neighbours: set[str] = set()
        self._read_references()
        self._ranked = sorted(every, key=self._relevance, reverse=True)

    def within(self, tokens: int) -> Excerpt:
        settings = self._settings(tokens // (5 if self._open else 3))
        where = "\n\n".join(filter(None, (self._withheld(tokens // 20), self._whereabouts())))
        room = tokens - estimate_tokens(f"{settings}\n\n{where}") - 20
        records, shown = self._in_full(room)
        index = ""
        if len(shown) < len(self._ranked):
            needed, most = estimate_tokens(self._index(room, set())), room * 2 // 5
            records, shown = self._in_full(room - min(needed, most), only_related=needed > most)
            index = self._index(room - estimate_tokens(records), shown)
        return Excerpt("\n\n".join(filter(None, (settings, records, index, where))), shown)

    def _read_references(self) -> None:
        own = self._open and self._open.row.get("id")
        for path, model, fields in spots(self._world):
            known = shapes(model)
            for name, value in fields.items():
                if not (name in known and (ref := known[name].ref) and isinstance(value, str) and value):
                    continue
                inside = self._open is not None and path[:2] == self._about[:2]
                if ref.kinds == ("flag",):
                    self._flags = {value: None, **self._flags} if inside else self._flags
                    self._flags.setdefault(value)
                elif inside:
                    self._neighbours.add(value)
                elif value == own:
                    self._neighbours.add(str(value_at(self._world, (*path[:2], "id"))))

    def _mentioned(self, row: Data) -> int:
        """3 if the model has asked for it, 2 if the request has its name, and 1 for a word of that."""
        name = fold_accents(name_of(row)).removeprefix("the ")
        if name in self._wanted or f"the {name}" in self._wanted or row.get("id") in self._wanted:
            return 3
        if name and name in self._request:
            whole = is_unspaced(name[0]) or re.search(rf"(?<!\w){re.escape(name)}(?!\w)", self._request)
            if whole:
                return 2
        return int(not self._words.isdisjoint(_WORD.findall(name)))

    def _relevance(self, one: _ListedRecord) -> tuple[int, ...]:
        def has_mentioned(*fields: str) -> bool:
            return any(self._mentioned(row) > 1 for field in fields for row in rows_at(one.row, (field,)))

        mentioned = self._mentioned(one.row)
        return (
            one is self._open,
            mentioned if mentioned > 1 else has_mentioned("actions"),
            mentioned + (one.row.get("id") in self._neighbours) + has_mentioned("topics", "features"),
            (one.field,) == self._about[:1],
            one.field in _DESCRIBED,
            _undescribed(one),
        )

    def _settings(self, tokens: int) -> str:
        left_out = (*record_lists(World), *_UNSEEN)
        names = dict.fromkeys((*map(str, self._about[:1]), *_FIRST_SETTINGS, *self._world))
        fields = {name: self._world[name] for name in names if name in self._world and name not in left_out}
        spelt = self._names.spelt(fields, WHOLE_WORLD, short_forms=True)
        flags = clip(", ".join(self._flags), tokens // 4)
        room = tokens - estimate_tokens(flags)
        if estimate_tokens(_json(spelt)) > room:
            spelt = {name: spelt[name] for name in spelt if name in (*self._about[:1], *_FIRST_SETTINGS)}
        text = f"The world: {self._abridged(spelt, room)}"
        return f"{text}\nFlags in use: {flags}" if flags else text

    def _withheld(self, tokens: int) -> str:
        """Without a word of why, a safe with no answer looks like a fault to be mended."""
        names = [_json(name_of(fields)) for _, _, fields in spots(self._world) if fields.get(ANSWER)]
        if not names:
            return ""
        return (
            f'These actions have an "{ANSWER}" that is withheld from you on purpose. It is kept whatever you '
            f"change, so do not supply one unless asked: {clip(', '.join(names), tokens)}"
        )

    def _whereabouts(self) -> str:
        if not self._open:
            listed = self._about[:1] and self._about[0] in record_lists(World)
            return f"The author has the list of {self._about[0]} open." if listed else ""
        rows = [
            f"{self._about[depth - 1]} {_json(name)}"
            for depth, step in enumerate(self._about)
            if isinstance(step, int) and (name := value_at(self._world, (*self._about[: depth + 1], "name")))
        ]
        return clip(
            f'Open in the editor, and so meant by "this" or "here": {", and in it ".join(rows)}.', 120
        )

    def _in_full(self, tokens: int, *, only_related: bool = False) -> tuple[str, set[tuple[str, str]]]:
        lines: dict[str, list[str]] = {}
        shown, room, misses = set(), tokens, 0
        urgent = sum(any(self._relevance(one)[:2]) for one in self._ranked[:_MOST_ROWS])
        for at, one in enumerate(self._ranked):
            if (
                room < _SHORTEST_RECORD
                or misses > _MOST_MISSES
                or (only_related and not any(self._relevance(one)[:3]))
            ):
                break
            fields = self._spelt(one)
            line = _json(fields)
            if at < urgent:
                # Each leaves some room for those after it that the request is also about.
                share = room if at == urgent - 1 else room * 2 // (urgent - at + 1)
                line = self._abridged(fields, share - 5)
            cost = estimate_tokens(line) + (1 if one.field in lines else 5)
            if line and cost <= room:
                lines.setdefault(one.field, []).append(line)
                shown.add(one.key)
                room -= cost
            else:
                misses += 1
        return "\n".join(f"{field}:\n" + "\n".join(rows) for field, rows in lines.items()), shown

    def _spelt(self, one: _ListedRecord) -> Data:
        row = {name: value for name, value in one.row.items() if name not in _UNSEEN}
        fields: Data = self._names.spelt(row, shape_at((one.field,)), short_forms=True)
        fields = _without_answers(fields)
        return fields if self._label(one) == name_of(one.row) else {"id": one.key[1], **fields}

    def _label(self, one: _ListedRecord) -> str:
        kind = KIND_AT.get((one.field,))
        return self._names.label((kind,), one.key[1]) if kind else name_of(one.row)

    def _index(self, tokens: int, shown: set[tuple[str, str]]) -> str:
        rest = [one for one in self._ranked if one.key not in shown]
        heading = "Other records, by name alone (* has no description yet):"
        totals: dict[str, int] = {}
        for one in rest:
            totals[one.field] = totals.get(one.field, 0) + 1
        names: dict[str, list[str]] = {field: [] for field in totals}
        room = tokens - estimate_tokens(heading) - 10 * len(totals)
        # The lists take turns, so that a thousand places do not crowd out the only stat.
        turns = dict.fromkeys(totals, 0)
        for _, one in sorted(((_next_turn(turns, one.field), one) for one in rest), key=lambda pair: pair[0]):
            name = self._label(one) + "*" * _undescribed(one)
            room -= estimate_tokens(name) + 1
            if room < 0:
                break
            names[one.field].append(name)
        lines = [
            f"{field}: " + "; ".join([*listed, f"({more:,} more)"] if more else listed)
            for field, listed in names.items()
            for more in [totals[field] - len(listed)]
        ]
        return "\n".join([heading, *lines]) if lines else ""

    def _abridged(self, fields: Data, tokens: int) -> str:
        text = ""
        for shorter in self._shorter(fields):
            if estimate_tokens(text := _json(shorter)) <= tokens:
                return text
        return clip(text, tokens)

    def _shorter(self, fields: Data) -> Iterator[Any]:
        yield fields
        path = self._about
        meant = {
            value_at(self._world, (*path[: depth + 1], "name"))
            for depth, step in enumerate(path)
            if isinstance(step, int)
        }

        def kept(row: Any) -> bool:
            named = isinstance(row, dict) and "name" in row
            return not named or row["name"] in meant or self._mentioned(row) > 1

        folded = {
            name: [*filter(kept, value), *(row["name"] for row in value if not kept(row))]
            if isinstance(value, list)
            else value
            for name, value in fields.items()
        }
        yield folded
        for width in _WIDTHS:
            yield _clipped(folded, width)


def _next_turn(turns: dict[str, int], field: str) -> int:
    turns[field] += 1 if field in _DESCRIBED else 3
    return turns[field]


def _undescribed(one: _ListedRecord) -> bool:
    return one.field in _DESCRIBED and not one.row.get("description")


def _without_answers(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _without_answers(inner) for name, inner in value.items() if name != ANSWER}
    return list(map(_without_answers, value)) if isinstance(value, list) else value


def _clipped(value: Any, width: int) -> Any:
    if isinstance(value, dict):
        return {name: inner if name == "name" else _clipped(inner, width) for name, inner in value.items()}
    if isinstance(value, list):
        return [_clipped(row, width) for row in (value[:_MOST_ROWS] if width == _WIDTHS[-1] else value)]
    return value[:width] + CLIPPED if isinstance(value, str) and len(value) > width else value


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
