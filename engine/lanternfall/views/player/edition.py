"""What moving a journey to another revision would do, told without giving a secret away."""

from collections.abc import Iterator
from dataclasses import replace

from typing_extensions import TypedDict

from lanternfall.journey.records import WORLD, Actor
from lanternfall.rules.editions.placings import INSIDE, Placing, lying_at
from lanternfall.rules.editions.relinking import Relinking
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue
from lanternfall.rules.people import actors
from lanternfall.rules.places import sight, travel
from lanternfall.rules.plot import prospects
from lanternfall.views.wording.grammar import capital
from lanternfall.world.names import fold
from lanternfall.world.places import Spawn
from lanternfall.world.values import PLAYER, unfixed


class UpdateOffer(TypedDict):
    """Plain sentences that would be true after a move to another revision."""

    changes: list[str]
    """What would be renamed, moved or lost."""
    placings: list[str]
    """What is newly placed, and comes only if the player agrees."""
    warning: str
    """Says that an ending would be out of reach, with the placings placed."""
    warning_without_placings: str


def update_offer(relinking: Relinking) -> UpdateOffer:
    placed = relinking.with_placings()
    comparison = _Differences(relinking)
    hoped = _endings_hoped_for(relinking)
    without = _out_of_reach(relinking.game, hoped)
    return {
        "changes": list(dict.fromkeys(comparison.lines())),
        "placings": list(dict.fromkeys(filter(None, map(comparison.placing, relinking.placings)))),
        "warning": _out_of_reach(placed, hoped) if relinking.placings else without,
        "warning_without_placings": without,
    }


def update_passage(offer: UpdateOffer, *, placed: bool) -> str:
    """What the story says of a move that has been made, in Markdown."""
    parts = ["*The journey goes on in a new version of this world.*", " ".join(offer["changes"])]
    if offer["placings"]:
        # A model reads this too, and must not be told of things that are not there.
        left_out = "What it newly places has been left out."
        parts.append(f"Newly placed: {' '.join(offer['placings'])}" if placed else left_out)
    warning = offer["warning" if placed else "warning_without_placings"]
    return "\n\n".join(filter(None, [*parts, warning and f"{warning} Undo takes the update back."]))


def _endings_hoped_for(relinking: Relinking) -> list[str]:
    """The new revision's endings, less those that play had already ruled out."""
    old = relinking.old
    if old.now.ending:
        return []
    reached = prospects.within_reach(old)
    ruled_out = {
        relinking.new_id("ending", one.id) for one in old.world.endings if ("ending", one.id) not in reached
    }
    return [one.id for one in relinking.game.world.endings if one.id not in ruled_out]


def _out_of_reach(game: Game, endings: list[str]) -> str:
    """An ending's name would spoil it, so they are only counted."""
    reached = prospects.within_reach(game) if endings else set()
    lost, total = sum(("ending", one) not in reached for one in endings), len(game.world.endings)
    if lost == total:
        return "" if not lost else f"{'The' if total == 1 else 'Every'} ending is out of reach."
    return f"{lost} of the {total} endings {'is' if lost == 1 else 'are'} out of reach." if lost else ""


class _Differences:
    """Names only what the player has come across."""

    def __init__(self, relinking: Relinking) -> None:
        self._old, self._new = relinking.old, relinking.game
        self._id, self._refuges = relinking.new_id, relinking.refuges
        self._heard_of = {place.id for place in travel.known_places(self._old)}
        self._still_known = {self._id("location", place) for place in self._heard_of}
        self._met = {self._id("actor", one.id) for one in self._old.state.actors.where(self._is_met)}

    def lines(self) -> Iterator[str]:
        old, new = self._old, self._new
        yield from self._places()
        for actor in old.state.actors.where(self._is_met):
            yield from self._person(actor)
        for owner in (*old.now.party, WORLD):
            yield from self._stats(owner)
        yield from self._tables()
        for member in old.party:
            yield from self._traits(member)
        yield from self._things()
        for id_ in old.state.all_marked("objective"):
            if was := old.index.objectives.get(id_):
                now = new.index.objectives.get(self._id("objective", id_))
                yield from _renamed(was.name, now.name) if now else [f"The objective {was.name} is gone."]
        if old.state.fight and not new.state.fight:
            yield "The fight is over."
        if gone := sum(self._id("ending", one.id) not in new.index.endings for one in old.world.endings):
            yield "One of the endings is gone." if gone == 1 else f"{gone} of the endings are gone."

    def placing(self, placing: Placing) -> str:
        new, row = self._new, placing.row
        if isinstance(row, Spawn):
            entity = new.index.entities[row.entity]
            name = entity.name if entity.concealment == "visible" else ""
        elif item := new.index.items.get(row.item):
            mine = placing.holder == PLAYER or placing.holder in new.now.party
            name = (
                ""
                if item.secret and not mine
                else catalogue.fill(new, item, item.unidentified_name or item.name)
            )
        else:
            name = row.item
        if placing.moved_from and not self._lies_at(placing):
            return ""
        place = new.index.locations.get(placing.holder)
        covered = INSIDE in placing.holder or (place is not None and place.dark is not None)
        if not name or covered or row.concealment != "visible":
            return "Something that is yours to find."
        count = f" ×{row.quantity}" if row.quantity > 1 else ""
        return f"{name}{count}, {'moved and now ' * bool(placing.moved_from)}{self._where(placing.holder)}."

    def _lies_at(self, placing: Placing) -> bool:
        new, row, origin = self._new, placing.row, placing.moved_from
        if isinstance(row, Spawn):
            return any(one.entity == row.entity and not one.defeated for one in new.state.actors.of(origin))
        item = catalogue.item_id(new, row.item)
        return origin not in new.now.party and any(copy.item == item for copy in lying_at(new, origin))

    def _where(self, holder: str) -> str:
        new = self._new
        if holder == PLAYER or holder in new.now.party:
            return "among your things"
        if holder in self._still_known and holder in new.index.locations:
            return f"at {new.index.locations[holder].name}"
        if holder in self._met:
            return f"with {actors.name_of(new, new.state.actors[holder])}"
        return "somewhere that you have not been"

    def _is_met(self, actor: Actor) -> bool:
        seen = actor.concealment == "visible" and travel.visited(self._old, actor.location)
        return actors.is_player(actor) or (seen and not actor.defeated)

    def _places(self) -> Iterator[str]:
        old, new = self._old, self._new
        for place in old.index.locations:
            if refuge := self._refuges.get(place.id):
                if place.id in self._heard_of:
                    yield f"{place.name} is gone. Look for anything left there {self._where(refuge)}."
                else:
                    yield "A place that you have not found is gone. Anything that lay there has been moved."
            elif place.id in self._heard_of:
                yield from _renamed(place.name, new.index.locations[self._id("location", place.id)].name)
        if old.now.location in self._refuges:
            yield f"You are now at {new.here.name}."
        for id_ in old.state.all_marked("visited"):
            if id_ not in self._refuges:
                yield from self._ways_from(id_)

    def _ways_from(self, place: str) -> Iterator[str]:
        old, new = self._old, self._new
        origin = new.index.locations[self._id("location", place)]
        for way in sight.exits(old, place):
            if way.to in self._refuges or travel.obstacle(old, way):
                continue
            to = new.index.locations[self._id("location", way.to)]
            ways = [one for one in sight.exits(new, origin.id) if one.to == to.id]
            if not ways:
                yield f"The way from {origin.name} to {to.name} is gone."
            elif all(travel.obstacle(new, one) for one in ways):
                yield f"The way to {to.name} is now locked."

    def _person(self, was: Actor) -> Iterator[str]:
        old, new = self._old, self._new
        now = new.state.actors[self._id("actor", was.id)]
        name = actors.name_of(new, now)
        yield from _renamed(actors.name_of(old, was), name)
        if not now.location:
            yield f"{name} is gone."
        elif now.location != self._id("whereabouts", was.location):
            yield f"{name} is now {self._where(now.location)}."
        if now.location and was.entity in old.authored.entities and now.entity not in new.authored.entities:
            yield f"{name} stays, but is no longer one of the world’s own characters."

    def _whose(self, owner: str, name: str) -> str:
        actor = self._old.state.actors.get(owner)
        return f"{actors.name_of(self._old, actor)}’s {name}" if actor and self._old.now.party[1:] else name

    def _stats(self, owner: str) -> Iterator[str]:
        old, new = self._old, self._new
        for was in old.state.meters.of(owner):
            stat, id_ = old.index.stats[was.stat], self._id("stat", was.stat)
            if stat.hidden:
                continue
            now = new.state.meters.get(f"{self._id('actor', owner)}/{id_}")
            if now is None or new.index.stats[id_].hidden:
                yield f"{self._whose(owner, stat.name)} ({unfixed(was.value)}) is gone from the sheet."
                continue
            name = new.index.stats[id_].name
            if any(one.stat == id_ and one.name == stat.name for one in new.world.currencies):
                name = stat.name  # The player knows it by its currency's name, which has stayed.
            yield from _renamed(stat.name, name)
            for word, before, after in (("minimum", was.min, now.min), ("maximum", was.max, now.max)):
                if before != after:
                    bound = f"no {word}" if after is None else f"a {word} of {unfixed(after)}"
                    yield f"{self._whose(owner, name)} now has {bound}."
            if now.value != was.value:
                yield f"{self._whose(owner, name)} goes from {unfixed(was.value)} to {unfixed(now.value)}."

    def _tables(self) -> Iterator[str]:
        old, new = self._old, self._new
        for row in old.state.rows.where(
            lambda one: one.owner in old.now.party or one.owner not in old.state.actors
        ):
            if was := old.index.tables.get(row.table) or old.index.texts.get(row.table):
                id_ = self._id("table", row.table)
                now = new.index.tables.get(id_) or new.index.texts.get(id_)
                yield from (
                    _renamed(was.name, now.name)
                    if now
                    else [f"{was.name} is gone, with all that is written in it."]
                )
                if table := new.index.tables.get(id_):
                    for column, _ in row.cells:
                        if fold(self._id(f"column {row.table}", column)) not in map(fold, table.columns):
                            yield f"{table.name} loses its column {column}, with all that is written in it."

    def _traits(self, member: Actor) -> Iterator[str]:
        old, new = self._old, self._new
        kept = new.state.actors[self._id("actor", member.id)].traits
        for id_ in member.traits:
            name, new_id = old.index.traits[id_].name, self._id("trait", id_)
            if new_id in kept:
                yield from _renamed(name, new.index.traits[new_id].name)
            else:
                yield capital(f"{self._whose(member.id, f'trait {name}')} is lost.")

    def _things(self) -> Iterator[str]:
        old, new = self._old, self._new
        any_copy = {copy.item: copy for copy in new.state.copies}
        for holder in (*old.now.party, *old.state.all_marked("visited")):
            if (place := old.index.locations.get(holder)) and not sight.has_seen(old, place):
                continue
            for was in sight.visible(old, holder):
                name, id_ = catalogue.shown_name(old, was), self._id("item", was.item)
                now = new.state.copies.get(was.id) or any_copy.get(id_)  # It may have joined a stack.
                if now is None:
                    yield f"{name} is gone."
                elif was.item in old.authored.items and id_ not in new.authored.items:
                    yield f"{name} stays as a plain item, with no effect or value."
                else:
                    shown = catalogue.shown_name(new, replace(now, identified=was.identified))
                    yield from _renamed(name, shown)
                    if was.equipped and not now.equipped:
                        yield f"{shown} is no longer equipped."
                    if holder in self._refuges and now.concealment == "visible":
                        yield f"{shown} is now {self._where(now.holder)}."


def _renamed(was: str, now: str) -> list[str]:
    return [] if fold(was) == fold(now) else [f"{was} is now called {now}."]
