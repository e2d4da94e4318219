"""A game's whole state, secrets included, in the names that its author gave things."""

from collections.abc import Iterator

from lanternfall.journey.records import WITH_PARTY, WORLD, Actor, Copy, Meter
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue
from lanternfall.rules.people import actors, companions
from lanternfall.rules.plot import goals
from lanternfall.views.bench_shapes import StateLine, StateSection
from lanternfall.views.player.scene import time_of_day
from lanternfall.world.names import fold
from lanternfall.world.references import references
from lanternfall.world.values import unfixed

_STATUSES = {"": "Not yet open", "open": "Open", "complete": "Complete", "failed": "Failed"}


def inspect(game: Game, before: Game) -> list[StateSection]:
    """The sections that this world has any use for. `before` is the game a turn ago."""
    earlier, sections = _sections(before), _sections(game)
    for title, lines in sections.items():
        values = {line["key"]: line["value"] for line in earlier[title]}
        for line in lines:
            line["changed"] = values.get(line["key"]) != line["value"]
    return [{"title": title, "lines": lines} for title, lines in sections.items() if lines]


def _sections(game: Game) -> dict[str, list[StateLine]]:
    sections = {
        "Now": _now(game),
        "Objectives": _objectives(game),
        "Flags": _flags(game),
        "Hidden things": _hidden(game),
        "Rules": _rules(game),
        "Who holds what": _holdings(game),
        "Stats and traits": _sheets(game),
        "Who is where": _whereabouts(game),
        "Companions": _companions(game),
        "Regard": _regard(game),
        "Added by the story": _additions(game),
        "Actions and topics done": _actions_done(game),
    }
    return {title: list(lines) for title, lines in sections.items()}


def _line(key: str, name: str, value: str, *, dormant: bool = False) -> StateLine:
    return {"key": key, "name": name, "value": value, "dormant": dormant, "changed": False}


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count:,} times")


def _now(game: Game) -> Iterator[StateLine]:
    yield _line("place", "Location", game.here.name)
    yield _line("party", "Party", ", ".join(actors.name_of(game, member) for member in game.party))
    if time := time_of_day(game):
        yield _line("time", "Time", time)
    if ending := game.index.endings.get(game.now.ending):
        yield _line("ending", "Ending", ending.name)


def _objectives(game: Game) -> Iterator[StateLine]:
    for objective in game.index.objectives:
        status = goals.status(game, objective.id)
        yield _line(objective.id, objective.name, _STATUSES[status], dormant=not status)


def _flags(game: Game) -> Iterator[StateLine]:
    """A script may set a flag that no field names."""
    raised = game.state.all_marked("flag")
    named = {fold(found.value): found.value for found in references(game.world) if "flag" in found.ref.kinds}
    for key, name in sorted(({key: key for key in raised} | named).items()):
        yield _line(key, name, "Set" if key in raised else "Not set", dormant=key not in raised)


def _holder(game: Game, holder: str) -> str:
    return "With the party" if holder == WITH_PARTY else actors.who(game, holder).name or "Offstage"


def _hidden(game: Game) -> Iterator[StateLine]:
    for copy in game.state.copies.where(lambda one: one.concealment != "visible"):
        yield _line(copy.id, _counted(game, copy), _hiding(game, copy, copy.holder))
    for actor in game.state.actors.where(lambda one: one.concealment != "visible"):
        yield _line(actor.id, actors.name_of(game, actor), _hiding(game, actor, actor.location))


def _hiding(game: Game, thing: Copy | Actor, holder: str) -> str:
    place = ", ".join(filter(None, (_holder(game, holder), thing.placement)))
    return f"{place} ({thing.concealment})"


def _rules(game: Game) -> Iterator[StateLine]:
    for rules in game.index.rules.values():
        for placed in rules:
            fired = game.state.marked("fired", placed.key)
            name = placed.rule.name + (f" ({_holder(game, placed.place)})" if placed.place else "")
            value = f"Fired {_times(fired.count)}" if fired else "Not fired"
            yield _line(placed.key, name, value, dormant=not fired)


def _counted(game: Game, copy: Copy) -> str:
    name = catalogue.true_name(game, catalogue.item_of(game, copy.item))
    return f"{name} ×{copy.quantity:,}" if copy.quantity > 1 else name


def _described(game: Game, copy: Copy) -> str:
    notes = (
        "equipped" if copy.equipped else "",
        copy.state,
        "" if copy.uses is None else f"uses left: {copy.uses}",
        f"burned for {copy.burnt} min" if copy.burnt else "",
        "" if copy.identified else "unidentified",
        "" if copy.concealment == "visible" else copy.concealment,
    )
    said = ", ".join(filter(None, notes))
    return _counted(game, copy) + (f" ({said})" if said else "")


def _cast(game: Game) -> list[Actor]:
    return [*game.party, *game.state.actors.where(lambda actor: not actors.is_player(actor))]


def _holdings(game: Game) -> Iterator[StateLine]:
    boxes = [copy.id for copy in game.state.copies if copy.item in game.authored.containers]
    for holder in [
        *(actor.id for actor in _cast(game)),
        *(place.id for place in game.index.locations),
        *boxes,
    ]:
        held = [_described(game, copy) for copy in game.state.copies.of(holder)]
        if held or (holder in game.now.party and game.world.items):
            yield _line(holder, _holder(game, holder), ", ".join(held) or "Nothing", dormant=not held)


def _reading(game: Game, meter: Meter) -> str:
    top = "" if meter.max is None else f" of {unfixed(meter.max):,}"
    return f"{game.index.stats[meter.stat].name} {unfixed(meter.value):,}{top}"


def _sheets(game: Game) -> Iterator[StateLine]:
    owners = [(actor.id, actors.name_of(game, actor), actor.traits) for actor in _cast(game)]
    for owner, name, traits in [(WORLD, "The world", ()), *owners]:
        facts = [_reading(game, meter) for meter in game.state.meters.of(owner)]
        facts += [game.index.traits[trait].name for trait in traits]
        if facts:
            yield _line(owner, name, ", ".join(facts))


def _whereabouts(game: Game) -> Iterator[StateLine]:
    for actor in game.state.actors.where(lambda one: not actors.is_player(one)):
        note = " (defeated)" if actor.defeated else " (following)" if actor.following else ""
        yield _line(actor.id, actors.name_of(game, actor), _holder(game, actor.location) + note)


def _companions(game: Game) -> Iterator[StateLine]:
    for actor in companions.everybody(game):
        notes = ["Following" if actor.following else f"Waiting at {_holder(game, actor.location)}"]
        notes += ["holding back"] if actor.holds_back else []
        notes += [f"borrowed from {_holder(game, actor.post)}"] if actor.post else []
        yield _line(actor.id, actors.name_of(game, actor), ", ".join(notes))


def _regard(game: Game) -> Iterator[StateLine]:
    """Of whoever has any, or whose regard the world tests or changes."""
    named = {one.value for one in references(game.world) if one.field == "regard"}
    for actor in game.state.actors.where(lambda one: bool(one.regard) or one.entity in named):
        value = f"{actor.regard:+}" if actor.regard else "0"
        yield _line(actor.id, actors.name_of(game, actor), value, dormant=not actor.regard)


def _additions(game: Game) -> Iterator[StateLine]:
    """The plain items that the author named are additions too, but not the story's."""
    for made in game.state.additions:
        if made.subject not in game.authored.plain_items:
            kind = made.kind.capitalize() + (f", off {_holder(game, made.near)}" if made.near else "")
            yield _line(made.id, made.name, ": ".join(filter(None, (kind, " ".join(made.text.split())))))


def _actions_done(game: Game) -> Iterator[StateLine]:
    for offered in game.index.actions.values():
        for placed in offered:
            if done := game.state.marked("done", placed.key):
                asked = f"{game.index.entities[placed.owner].name}: " if placed.home == "topic" else ""
                yield _line(placed.key, asked + placed.action.name, _times(done.count).capitalize())
