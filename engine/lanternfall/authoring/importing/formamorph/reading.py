"""What every part of a Formamorph world needs: its ids, texts, pictures and requirement rows."""

from collections.abc import Iterator
from itertools import islice, product

from lanternfall.authoring.importing.assembly import Assembly, Json
from lanternfall.authoring.importing.formamorph.placeholders import NOBODY, Placeholders, TextOwner
from lanternfall.authoring.importing.loose import Loose, as_text
from lanternfall.authoring.importing.macros import expand

_OPERATORS = {
    ">": "above",
    "<": "below",
    ">=": "at_least",
    "<=": "at_most",
    "=": "equals",
    "\u2260": "equals",
}
_DAY_PARTS = {"midday": "afternoon"}
_VARIANTS = 64
_NEVER = {"flag": "a requirement that could not be imported"}
EDITOR_ONLY = ("id", "order", "groupId", "tags", "imageTags", "link", "statPlacement", "traitPlacement")


class FormamorphReader:
    def __init__(self, world: Assembly, root: Loose) -> None:
        self.world = world
        self.root = root
        self._records: dict[tuple[str, str], Json] = {}
        self._trait_copies: dict[str, list[str]] = {}
        self.placeholders = Placeholders(world, root)

    def add(self, field: str, part: Loose, within: TextOwner = NOBODY, /, **fields: object) -> Json:
        """Add the record for one of the file's, to be found again by the file's id."""
        record = self.world.record(field, self.text(part, "name", scope=within), counted=True, **fields)
        if field == "traits":
            self._trait_copies.setdefault(part.text("id"), []).append(record["id"])
        self._records.setdefault((field, part.text("id")), record)
        return record

    def alias(self, field: str, id_: str, record: Json) -> None:
        self._records.setdefault((field, id_), record)

    def find(self, field: str, id_: object) -> Json | None:
        return self._records.get((field, as_text(id_))) if id_ not in (None, "") else None

    def id(self, field: str, id_: object) -> str:
        record = self.find(field, id_)
        return str(record["id"]) if record else ""

    def text(self, part: Loose, *names: str, scope: TextOwner = NOBODY) -> str:
        return self.settled(part.text(*names), scope)

    def settled(self, text: str, scope: TextOwner = NOBODY) -> str:
        return expand(self.world, self.placeholders.fill(text, scope), scope.character)

    def texts(self, part: Loose, scope: TextOwner = NOBODY) -> tuple[str, str]:
        """For the player, and for the narrator. What they share is said once."""
        shown = self.text(part, "playerDescription", "inGameDescription", "description", scope=scope)
        told = self.text(part, "aiDescription", "detailedDescription", scope=scope)
        return shown, "" if told == shown else told

    def pictures(self, part: Loose, *older: str) -> list[Json]:
        gallery = [Loose(one if isinstance(one, dict) else {"data": one}) for one in part.items("images")]
        gallery = gallery or [Loose({"data": part.raw(*older)})]
        tags, name = part.words("imageTags"), part.text("name")
        files = [(self.world.file(one.text("data"), name), one) for one in gallery]
        return [
            {"file": file, "tags": tags, "when": self.condition(one, "requires")}
            for file, one in files
            if file
        ]

    def condition(self, part: Loose, name: str) -> Json:
        rows: list[list[Json]] = []
        for row in part.parts(name):
            variants: list[list[Json]] = [[]]
            for test in row.parts("all") if "all" in row else [row]:
                # A test that is itself a choice multiplies its row.
                choices = self._choices(test)[:_VARIANTS]
                variants = [
                    [*tests, *choice] for tests, choice in islice(product(variants, choices), _VARIANTS)
                ]
                self.world.spend(sum(map(len, variants)) // 10)
            rows += variants
        return {"any": rows if all(rows) else []}

    def _choices(self, test: Loose) -> list[list[Json]]:
        negated = test.flag("not") != (test.text("operator") == "\u2260")
        options: list[Json] = [{**option, "negated": negated} for option in self._options(test)]
        if not options:
            self.world.change("A requirement that names something missing never holds, as it never did.")
            return [[_NEVER]]
        return [options] if negated else [[option] for option in options]

    def _options(self, test: Loose) -> Iterator[Json]:
        kind, id_, owner = test.text("kind"), test.raw("id"), test.part("owner", "bearer")
        who = {"who": "player" if owner.text("kind") == "you" else self.id("entities", owner.raw("id"))}
        if kind == "trait" and self.id("traits", id_):
            yield from ({"trait": one, **who} for one in self._trait_copies[as_text(id_)])
        elif kind == "group" and self.id("trait_groups", id_):
            self.world.spend(len(self.world.data.get("traits", [])) // 10)
            members = [
                one
                for one in self.world.data.get("traits", [])
                if one.get("group") == self.id("trait_groups", id_)
            ]
            yield from ({"trait": one["id"], **who} for one in members)
        elif kind == "playingAs" and self.id("entities", id_):
            yield {"persona": self.id("entities", id_)}
        elif kind == "stat" and (stat := self.find("stats", id_)) and test.text("operator") in _OPERATORS:
            value = test.number("value") or 0
            value = share_of(stat, value) if test.text("unit") == "percent" else value
            yield {"stat": stat["id"], _OPERATORS[test.text("operator")]: value, **who}
        elif kind == "item" and self.id("items", id_):
            yield {
                "has": self.id("items", id_),
                "state": test.text("state"),
                **who,
                "equipped": test.text("status") == "equipped" or None,
                "identified": {"identified": True, "unidentified": False}.get(test.text("identity")),
            }
        elif kind == "time":
            yield from ({"time": _DAY_PARTS.get(part, part)} for part in test.words("dayparts"))

    def done_with(self, whose: str, part: Loose) -> None:
        if part.raw("scripts", "code", "beforeCode"):
            self.world.drop(f"The JavaScript of '{part.text('name')[:60] or 'the world'}': nothing is run.")
        part.ignore(*EDITOR_ONLY, "placeholders")
        self.world.leave_out(whose, part)


def share_of(stat: Json, percent: float) -> float:
    low = stat.get("min") or 0
    return float(round(low + ((stat.get("max") or 100) - low) * percent / 100, 3))
