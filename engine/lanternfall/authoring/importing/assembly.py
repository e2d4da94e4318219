"""Putting an imported world together, so that one bad entry costs only itself."""

import base64
import binascii
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter, ValidationError

from lanternfall.authoring import starter_rules
from lanternfall.authoring.importing.loose import Loose
from lanternfall.authoring.lore_size import oversized_lore
from lanternfall.world import limits
from lanternfall.world.errors import LanternfallError
from lanternfall.world.model import World
from lanternfall.world.names import Numbering, slug
from lanternfall.world.placeholders import PLAYER_NAME, named
from lanternfall.world.problems import Steps, WorldError, quoted
from lanternfall.world.reading.assets import Asset, AssetError
from lanternfall.world.reading.identity import RESERVED
from lanternfall.world.reading.loading import LoadedWorld, build_world

Json = dict[str, Any]

COUNTED = ("lore", "entities", "items", "locations", "stats")

_NAME_LENGTHS = {"items": limits.ITEM_NAME, "slots": limits.SLOT_NAME}
_MENDING_ROUNDS = 8
_STEPS_A_RECORD = 5
_LONGEST_NAME = 1_000
TOO_MUCH_TEXT = (
    f"The file has more text than a world may, which is {limits.WORLD_TEXT_BYTES // limits.MEGABYTE} MB."
)


class ImportFailed(LanternfallError):
    """A file cannot be imported at all."""


@dataclass(frozen=True)
class Imported:
    format: str
    world: LoadedWorld
    counts: dict[str, int]
    """What the file's entries became, each counted once."""
    changed: list[str]
    dropped: list[str]
    invented_start: str
    """The id of a location that was made up because the file has none."""
    of_a_new_world: frozenset[str]
    """The notes among `changed` that are not true of a merge."""


class Assembly:
    """A world under construction, and the report of what did not go into it as it was."""

    def __init__(self, format_: str, title: str) -> None:
        self.format = format_
        self.data: Json = {"title": "Imported world"}
        self.retitle(title)
        self.has_rules = False
        """Whether the file is a game of its own, to which nothing should be added."""
        self._of_a_new_world: set[str] = set()
        self._files: dict[str, bytes] = {}
        self._changed: Counter[str] = Counter()
        self._dropped: Counter[str] = Counter()
        self._unread: dict[str, dict[str, None]] = {}
        self._ids = Numbering("-{}", limits.NAME, RESERVED)
        self._item_names = Numbering(" ({})", limits.ITEM_NAME)
        self._uncounted: set[tuple[str, str]] = set()
        self._start = ""
        self._steps = 0
        self._appended: dict[str, list[str]] = {}

    def spend(self, steps: int = 1) -> None:
        """Count work, since a small file can ask for any amount."""
        self._steps += steps
        if self._steps > limits.IMPORT_STEPS:
            raise ImportFailed(
                f"The file has too many entries and macros: importing it would take over "
                f"{limits.IMPORT_STEPS:,} steps. Split it into smaller files."
            )

    def retitle(self, title: str) -> None:
        """A title is read outside any journey, so it cannot hold the player's name."""
        title = named(title.replace(f"{PLAYER_NAME}'s", "Your"))
        self.data["title"] = " ".join(title.split())[: limits.NAME] or self.data["title"]

    def add_openings(self, texts: Iterable[str]) -> None:
        """The first is the intro, and players may choose any of the others in its place."""
        first, *others = list(dict.fromkeys(filter(None, texts))) or [""]
        self.data.update(
            intro=first, openings=[{"text": text} for text in others[: limits.RECORDS_OF_A_KIND]]
        )

    def change(self, note: str, *, whole: bool = False) -> None:
        """`whole` is for a note about the world's own settings, which a merge does not take."""
        self.spend()
        if whole:
            self._of_a_new_world.add(note)
        self._changed[note] += 1

    def drop(self, note: str) -> None:
        self.spend()
        self._dropped[note] += 1

    def leave_out(self, whose: str, part: Loose) -> None:
        """Report the fields of a part that nothing has read."""
        self._unread.setdefault(whose, {}).update(dict.fromkeys(part.unread()))

    def append(self, field: str, *paragraphs: str) -> None:
        """Add to one of the world's own texts."""
        self._appended.setdefault(field, []).extend(paragraphs)

    def record(self, field: str, name: str, *, counted: bool = True, **fields: object) -> Json:
        """Add a record with a name and an id of its own. It can be filled in until the world is finished."""
        self.spend(_STEPS_A_RECORD)
        name = " ".join(name[:_LONGEST_NAME].split()) or "Unnamed"
        length = _NAME_LENGTHS.get(field, limits.NAME)
        fitted = self._item_names.take(name) if field == "items" else name[:length].strip()
        if fitted != name:
            self.change(f"{quoted(name)} is now {quoted(fitted)}, to be short enough and unlike any other.")
        id_ = self._ids.take(slug(fitted))
        record: Json = {"id": id_, "name": fitted, **fields}
        if len(self.data.setdefault(field, [])) >= limits.RECORDS_OF_A_KIND:
            self.drop(f"Whatever came after the first {limits.RECORDS_OF_A_KIND:,} {field}.")
        else:
            self.data[field].append(record)
        if not counted:
            self._uncounted.add((field, id_))
        return record

    def start(self) -> str:
        """A place to begin in, for a file that has none."""
        if not self._start:
            self._start = self.record("locations", "The Beginning", counted=False, stand_in=True)["id"]
            self.data["start"] = self._start
        return self._start

    def describe_item(self, item: Json, text: str) -> None:
        """A description that is too long for an item goes on its Codex page."""
        if len(text) <= limits.ITEM_DESCRIPTION:
            item["description"] = text
            return
        opening = text[: limits.ITEM_DESCRIPTION - 1]
        item["description"] = (re.sub(r"\s+\S*$", "", opening) or opening) + "…"
        item["text"] = text[: limits.CODEX_TEXT]
        self.change(
            f"An item's description is over {limits.ITEM_DESCRIPTION} characters, so it goes on in the Codex."
        )

    def file(self, data: bytes | str, name: str, kind: str = "picture") -> str:
        """The path of a picture or sound given as bytes or a data URL. Empty if it cannot be kept."""
        if not data:
            return ""
        try:
            if isinstance(data, str):
                if not data.startswith("data:"):
                    self.drop(f"A {kind} that is not in the file: nothing is fetched.")
                    return ""
                data = base64.b64decode(data.partition(",")[2] + "==")
            asset = Asset.read(data, f"The {kind} for {quoted(name)}", kind)
        except (AssetError, binascii.Error, ValueError) as error:
            self.drop(
                str(error) if isinstance(error, AssetError) else f"A damaged {kind} for {quoted(name)}."
            )
            return ""
        path = f"assets/{asset.hash[:12]}.{asset.suffix}"
        self._files[path] = data
        return path

    def add_starter_rules(self) -> None:
        self.data |= starter_rules.starter_rules()
        self._uncounted |= {("stats", slug(stat["name"])) for stat in self.data["stats"]}
        # Those with no home are the file's cast of strangers and monsters. A card's own character has one.
        for entity in self.data.get("entities", []):
            if not entity.get("home") and entity.get("role", "character") == "character":
                entity.update(starter_rules.ordinary_fighter())
        self.change(
            f"The file has no rules of its own, so the world has starter rules: {starter_rules.SUMMARY}. "
            "You can edit them, and players can choose story only."
        )

    def finish(self) -> Imported:
        for field, paragraphs in self._appended.items():
            self.data[field] = "\n\n".join(filter(None, [self.data.get(field, ""), *paragraphs]))
        if _characters(self.data) > limits.WORLD_TEXT_BYTES:
            raise ImportFailed(TOO_MUCH_TEXT)
        if not self.data.get("locations"):
            self.start()
        for field, value in list(self.data.items()):
            if isinstance(value, list):
                self._mend_records(field, value)
        loaded = self._load()
        world = loaded.revision.world
        counts = {
            field: sum((field, one.id) not in self._uncounted for one in getattr(world, field))
            for field in COUNTED
        }
        unread = [
            f"Fields of {whose} that have no use here: {', '.join(names)}."
            for whose, names in self._unread.items()
            if names
        ]
        changed = _listed(self._changed) + [problem.cause for problem in oversized_lore(world.lore)]
        dropped = _listed(self._dropped) + unread
        return Imported(
            self.format, loaded, counts, changed, dropped, self._start, frozenset(self._of_a_new_world)
        )

    def _mend_records(self, field: str, records: list[Json]) -> None:
        """Validate each record by itself, since loading reports only so many problems at once."""
        rows: Any = World.model_fields[field].annotation
        adapter = TypeAdapter(rows)
        for record in list(records):
            for _ in range(_MENDING_ROUNDS):
                try:
                    adapter.validate_python([record])
                    break
                except ValidationError as error:
                    self.spend(error.error_count())
                    cause = error.errors()[0]
                    if not self._cut(record, cause["loc"][1:], cause["msg"], record.get("name", field)):
                        self.drop(f"{quoted(record.get('name', field))}: {cause['msg']}.")
                        records.remove(record)
                        break

    def _cut(self, part: Json, steps: Steps, cause: str, name: str) -> bool:
        """Take out the smallest thing that holds a fault: one row of a list, or else one field."""
        if not steps or steps[0] not in part or steps[0] in ("id", "name", "title"):
            return False
        field, value = str(steps[0]), part[str(steps[0])]
        if len(steps) > 1 and isinstance(value, list) and isinstance(steps[1], int) and steps[1] < len(value):
            del value[steps[1]]
        else:
            del part[field]
        self.drop(f"Part of {quoted(name)} ({field}): {cause.rstrip('.')}.")
        return True

    def _load(self) -> LoadedWorld:
        for _ in range(_MENDING_ROUNDS):
            try:
                return build_world(self.data, self._files)
            except WorldError as error:
                faults = {one.steps[:4]: one.cause for one in error.problems if one.severity == "error"}
                if faults.pop((), None) and not faults:
                    raise  # What is wrong is the whole, such as its size.
                # From the last to the first, so that positions stay true.
                for steps in sorted(
                    faults, key=lambda path: [(isinstance(step, int), step) for step in path], reverse=True
                ):
                    self._mend(steps, faults[steps])
                if not self.data.get("locations"):
                    self._start = ""
                    self.start()
        raise ImportFailed("The file holds too many faults to make a world of.")

    def _mend(self, steps: Steps, cause: str) -> None:
        records = self.data.get(str(steps[0])) if steps else None
        if (
            len(steps) > 2
            and isinstance(records, list)
            and isinstance(steps[1], int)
            and steps[1] < len(records)
        ):
            record = records[steps[1]]
            if self._cut(record, steps[2:], cause, record.get("name", steps[0])):
                return
        if not self._cut(self.data, steps, cause, self.data["title"]):
            raise ImportFailed(f"The file cannot be made into a world. {cause}")


def _characters(value: object) -> int:
    if isinstance(value, dict | list):
        return sum(map(_characters, value.values() if isinstance(value, dict) else value))
    return len(value) if isinstance(value, str) else 0


def _listed(notes: Counter[str]) -> list[str]:
    return [note if count == 1 else f"{note} ({count:,} times)" for note, count in notes.items()]
