"""What a world lets happen but its author cannot have meant: wares never sold, keys never seen, spoilers."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from lanternfall.authoring.bench.live_texts import examine_texts
from lanternfall.rules.authority.closure import closure_of
from lanternfall.rules.plot.ways import Fact, Need, Way, facts_for
from lanternfall.world import effects as fx
from lanternfall.world import limits
from lanternfall.world.base import Part, Ref, Widget
from lanternfall.world.conditions import RegardTest, Test
from lanternfall.world.index import WorldIndex
from lanternfall.world.items import INVENTED, Item, LootRow, Placement
from lanternfall.world.money import Ware
from lanternfall.world.names import fold_accents, nearest
from lanternfall.world.placeholders import EVERYWHERE
from lanternfall.world.problems import Problem, Steps, quoted
from lanternfall.world.references import parts, unfolded
from lanternfall.world.story_only import NEEDS_RULES
from lanternfall.world.values import NONE

_BRACED = re.compile(r"\{\{?\s*[^\W\d][\w -]{0,60}\}\}?")
_NEVER_READ = ("id", "author_notes", "keys", "secondary_keys")
_FILLED_IN_AN_ITEM = (
    "name", "plural", "description", "text", "unidentified_name", "unidentified_description", "narrator",
    "summary", "use_text", "actions.name", "actions.answer", "pictures.alt",
)  # fmt: skip


def oversights(index: WorldIndex, ways: Sequence[Way]) -> list[Problem]:
    found, needed = list(parts(index.world)), _needed_by_endings(index, ways)
    texts = examine_texts(index, found)
    causes = [
        *_traders(index),
        *_concealed_keys(index, found, needed),
        *_spoilers(index, needed),
        *_plans_without_locks(index),
        *_plot_that_needs_rules(index),
        *_regard_out_of_range(found),
        *_placeholders(index, found, texts.accounted_for),
    ]
    return [Problem(cause, steps, meant, "warning") for cause, steps, meant in causes] + texts.problems


_Finding = tuple[str, Steps, str | None]


def _traders(index: WorldIndex) -> Iterator[_Finding]:
    world = index.world
    spawned = {row.entity for place in world.locations for row in place.creatures}
    paid = any(currency.kind != "name" for currency in world.currencies)
    for at, entity in enumerate(world.entities):
        comes = (
            entity.home
            or entity.schedule
            or entity.id in spawned
            or entity.id in index.staged
            or entity.can_be_played
        )
        if (entity.trades or entity.wares) and not comes:
            cause = f"{quoted(entity.name)} trades, but has no home, and nothing brings them anywhere."
            yield cause, ("entities", at, "home"), None
        for position, ware in enumerate(entity.wares if paid else ()):
            item, steps = index.items[ware.item], ("entities", at, "wares", position, "price")
            if item.currency == NONE:
                yield (
                    f"{quoted(item.name)} is never sold: its currency is none, so it has no price.",
                    steps,
                    None,
                )
            elif ware.price is None and item.value is None:
                yield f"{quoted(item.name)} is never sold: it has no price here, and no value.", steps, None


def _needed_by_endings(index: WorldIndex, ways: Sequence[Way]) -> dict[str, str]:
    """The items that every way to some ending needs, by their folded ids, each with that ending's name."""
    made = {fact for way in ways for fact in way.makes}
    needs: dict[Fact, frozenset[str]] = {}

    def of_all(members: Sequence[frozenset[str] | None]) -> frozenset[str] | None:
        """None stands for what is not yet known to be possible."""
        return None if None in members else frozenset().union(*filter(None, members))

    def of_test(test: Test) -> frozenset[str] | None:
        facts = [] if test.negated else facts_for(test) or []
        own = frozenset(fact[1] for fact in facts if fact[0] == "has")
        return of_all([own, *(needs.get(fact) for fact in facts if fact in made)])

    def of_need(need: Need) -> frozenset[str] | None:
        rows = [items for row in need if (items := of_all(list(map(of_test, row)))) is not None]
        return frozenset.intersection(*rows) if rows else None

    changed = bool(index.world.endings)
    while changed:
        changed = False
        for way in ways:
            items = of_all(list(map(of_need, way.needs)))
            if items is None or way.spent_by.startswith("!"):
                continue
            for fact in way.makes:
                if fact not in needs or not needs[fact] <= items:
                    needs[fact], changed = needs.get(fact, items) & items, True
    endings = reversed(index.world.endings)
    return {item: ending.name for ending in endings for item in needs.get(("ending", ending.id), ())}


def _concealed_keys(
    index: WorldIndex, found: list[tuple[Steps, Part]], needed: dict[str, str]
) -> Iterator[_Finding]:
    """No search finds what is concealed, so with no model only a rule can."""
    hidden: list[tuple[Steps, str]] = []
    shown: set[str] = set()
    for steps, part in found:
        match part:
            case (
                Placement(item=item, concealment="concealed")
                | fx.GiveItem(give=item, concealment="concealed")
            ):
                hidden.append((steps, item))
            case (
                Placement(item=item)
                | fx.GiveItem(give=item)
                | fx.RevealThing(reveal=item)
                | fx.UnhideThing(unhide=item)
                | Ware(item=item)
                | LootRow(item=item)
                | Item(becomes=item)
            ):
                shown.add(fold_accents(item))
    keys = {*needed, *(fold_accents(id_.removeprefix(INVENTED)) for id_ in closure_of(index).items)}
    scripts = fold_accents(" ".join(code for one in index.items for _, code in one.scripts or ()))
    for steps, item in hidden:
        name = known.name if (known := index.items.get(item)) else item
        if fold_accents(item) in keys - shown and fold_accents(name) not in scripts:
            cause = (
                f"{quoted(name)} is needed, but it is concealed and nothing reveals it, so it cannot be had "
                "unless a model chooses to show it. Make it undiscovered, and a search will find it."
            )
            yield cause, (*steps, "concealment"), None


def _spoilers(index: WorldIndex, needed: dict[str, str]) -> Iterator[_Finding]:
    world = index.world
    at_first = [*world.player_items, *index.locations[index.start].items]
    at_first += [
        row for one in world.entities if one.can_be_played or one.role == "custom" for row in one.items
    ]
    # What starts in sight is no secret, and what starts hidden is not in the Codex until it is seen.
    harmless = {row.item for row in at_first} | {item for item, _ in index.hidden_rows} | set(index.coins)
    for at, item in enumerate(world.items):
        ending = needed.get(fold_accents(item.id))
        if ending and not (
            item.secret or item.unlisted or item.spoiler or item.disguised or item.id in harmless
        ):
            cause = (
                f"{quoted(item.name)} is needed for the ending {quoted(ending)}, and the Codex lists it from "
                "the first turn. Make it secret, and it is listed once it is found."
            )
            yield cause, ("items", at, "secret"), None


def _plot_that_needs_rules(index: WorldIndex) -> Iterator[_Finding]:
    world = index.world
    if not world.story_only:
        return
    tests = (test for cause in closure_of(index).causes for rows in cause.conditions for test in rows.tests())
    if any(place.gate and place.gate.item for place in world.locations) or any(
        isinstance(test, NEEDS_RULES) for test in tests
    ):
        cause = (
            "The plot depends on items, money or stats, which a journey that is story only does not have. "
            "Turn that choice off."
        )
        yield cause, ("story_only",), None


def _regard_out_of_range(found: list[tuple[Steps, Part]]) -> Iterator[_Finding]:
    most = limits.REGARD
    cause = f"Regard goes from -{most} to {most}, so it never gets there."
    for steps, test in found:
        if isinstance(test, RegardTest):
            numbers = {field: bound for field, bound in test if isinstance(bound, float)}
            beyond = {
                "at_least": numbers.get("at_least", 0) > most,
                "above": numbers.get("above", 0) >= most,
                "at_most": numbers.get("at_most", 0) < -most,
                "below": numbers.get("below", 0) <= -most,
            }
            yield from ((cause, (*steps, field), None) for field, too_far in beyond.items() if too_far)


def _plans_without_locks(index: WorldIndex) -> Iterator[_Finding]:
    for at, place in enumerate(index.world.locations):
        for position, way in enumerate(place.exits):
            if way.plans and not way.when:
                beyond = index.locations[way.to]
                gated = " A gate has its own." * bool(beyond.gate and (beyond.gate.when or beyond.gate.item))
                cause = (
                    f"The way to {quoted(beyond.name)} has no lock, so its outcome for plans is never used."
                )
                yield cause + gated, ("locations", at, "exits", position, "plans"), None
        gate = place.gate
        if gate and gate.plans and not gate.when and (gate.plans.allowed or not gate.item):
            why = "only needs an item, which no plan does without" if gate.item else "has no lock"
            cause = f"The gate of {quoted(place.name)} {why}, so its outcome for plans is never used."
            yield cause, ("locations", at, "gate", "plans"), None


@cache
def _read_fields(model: type[Part]) -> list[str]:
    """The fields that may hold words for a player or a model."""
    return [
        name
        for name, field in model.model_fields.items()
        if name not in _NEVER_READ
        and not any(
            isinstance(mark, Ref) or mark == Widget("script")
            for mark in (*field.metadata, *unfolded(field.annotation))
        )
    ]


def _placeholders(
    index: WorldIndex, found: list[tuple[Steps, Part]], unread: dict[Steps, str]
) -> Iterator[_Finding]:
    for steps, part in found:
        for field in _read_fields(type(part)):
            value = getattr(part, field)
            for text in value if isinstance(value, list) else [value]:
                if isinstance(text, str) and "{" in text:
                    yield from _unfilled(index, (*steps, field), unread.get((*steps, field), text))


def _unfilled(index: WorldIndex, steps: Steps, text: str) -> Iterator[_Finding]:
    path = [step for step in steps if isinstance(step, str)]
    own = [one.label for one in index.world.items[int(steps[1])].placeholders] if path[0] == "items" else []
    labels = [*sorted(EVERYWHERE), *(own if ".".join(path[1:]) in _FILLED_IN_AN_ITEM else ())]
    known = [f"{{{label}}}" for label in labels]
    for braced in dict.fromkeys(_BRACED.findall(text)):
        if braced not in known:
            where = " in this field" if braced[1:-1] in own else ""
            cause = f"Nothing fills in {quoted(braced)}{where}, so it is shown as it stands."
            yield cause, steps, nearest(braced, known)
