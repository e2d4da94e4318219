"""Moving a journey to another revision of its world. Unasked, no starting item is dealt again."""

from dataclasses import replace

from lanternfall.journey.records import WITH_PARTY, WORLD, Actor, Addition, Copy, Grant
from lanternfall.journey.state import State
from lanternfall.rules import setup
from lanternfall.rules.editions import links, placings
from lanternfall.rules.game import Game
from lanternfall.rules.growth import making, stalls
from lanternfall.rules.items import catalogue, copies, equipment, nesting
from lanternfall.rules.people import actors, combat, spawning
from lanternfall.rules.places import darkness
from lanternfall.rules.plot import goals, prospects
from lanternfall.rules.sheet import meters, passive_effects, table_reading
from lanternfall.world import limits
from lanternfall.world.items import Placement, plain_id
from lanternfall.world.model import World
from lanternfall.world.names import Numbering, fold
from lanternfall.world.renames import Renames
from lanternfall.world.revision import Revision
from lanternfall.world.text import steady

_ALSO = {
    "whereabouts": ("location",),
    "table": ("table", "text"),
    "skill": ("skill", "stat"),
}
"""The kinds of record that a link may name, where that is not just its own."""


def _moved(bound: int | None, before: int | None, after: int | None) -> int | None:
    if before == after:
        return bound
    return after if bound is None or before is None or after is None else bound + after - before


class Relinking:
    """A renamed record is followed, a deleted item turns plain, and a deleted place is emptied."""

    def __init__(self, old: Game, revision: Revision) -> None:
        self.old = old
        state = State()
        state.progress.put(old.now)  # It says whether the revision is played with its rules.
        self.game = game = Game(revision, state, actors.name_of(old, old.party[0]))
        self._renames = Renames(old.authored, game.authored)
        self._items: dict[str, str] = {}
        self._actors: dict[str, str] = {}
        self.refuges: dict[str, str] = {}
        """For each place that is gone, where whatever the new revision has no spot for is put."""
        self._carry_over()
        self._rehang_places()
        self._settle_the_party()
        self._relink_copies()
        self.placings = placings.placings(game, self._old_world_renamed())
        """What `with_placings` would place."""
        self._empty_lost_places()
        self._prune()
        self._restock()
        self._share_rows()
        self._drop_lost_columns()
        self._follow_bounds()
        self._fill()
        darkness.note(game)
        game.events.clear()

    def with_placings(self) -> Game:
        game = self.game.fork()
        for placing in self.placings:
            placings.place(game, placing)
        darkness.note(game)
        game.events.clear()
        return game

    def new_id(self, kind: str, id_: str) -> str:
        """What an id of the old revision, or of the old state, has become."""
        if kind == "item":
            return self._items.get(id_) or self._renames.of(kind, id_)
        if kind in ("actor", "owner") or (kind == "holder" and id_ in self.old.state.actors):
            return self._actors.get(id_, id_)
        kinds = ("location",) if kind == "holder" else _ALSO.get(kind, (kind,))
        return next((new for one in kinds if (new := self._renames.of(one, id_)) != id_), id_)

    def _carry_over(self) -> None:
        """Every record of every table, under the new revision's ids."""
        before = self.old.fork()
        for actor in before.state.actors:
            # Given back under the old rules, to be given again under the new.
            passive_effects.end_where(before, actor.id, lambda grant: self._is_outdated(before, grant))
        for copy in before.state.copies:
            self._follow_item(before, copy)
        for actor in before.state.actors:
            before.state.actors.put(self._followed_actor(before, actor))
        self._give_way(before)
        for table, target in zip(before.state.tables, self.game.state.tables, strict=True):
            pairs = [(record, links.rewritten(record, self.new_id)) for record in table]
            # A renamed record goes in last, in case something long gone has left one under its new id.
            for _, record in sorted(pairs, key=lambda pair: pair[0].id != pair[1].id):
                target.put(record)

    def _is_outdated(self, before: Game, grant: Grant) -> bool:
        """An effect whose rows are as they were stays, since beginning it again can cost points."""
        if grant.cause in ("timed", "lasting"):
            return False
        if grant.stat and not meters.own(before, grant.owner, grant.stat):
            return True  # It was skipped, and its owner may be about to get the stat.
        old, new, renames = before.authored, self.game.authored, self._renames
        if grant.cause == "trait":
            old_trait, trait = old.traits.get(grant.origin), new.traits.get(renames.of("trait", grant.origin))
            return not (old_trait and trait and renames.applied(old_trait).modifiers == trait.modifiers)
        old_item, item = old.items.get(grant.origin), new.items.get(renames.of("item", grant.origin))
        return not (old_item and item and renames.applied(old_item).effects == item.effects)

    def _follow_item(self, before: Game, copy: Copy) -> None:
        """A plain item becomes the catalogue item that now has its name, and a deleted one turns plain."""
        if copy.item in self._items:
            return
        id_, invention = self._renames.of("item", copy.item), making.addition(before, "item", copy.item)
        items = self.game.authored.items
        item = items.get(id_) or (items.find(invention.name) if invention else None)
        if item:
            id_ = item.id
        elif id_ != copy.item or not invention:
            name = (
                catalogue.shown_name(before, copy) if id_ == copy.item else self._renames.name_of("item", id_)
            )
            id_ = plain_id(name)
            if not making.addition(before, "item", id_):
                before.state.additions.put(
                    Addition(f"item/{id_}", name, invention.serial if invention else 0)
                )
        self._items[copy.item] = id_

    def _followed_actor(self, before: Game, actor: Actor) -> Actor:
        """Somebody deleted lives on as if made up, and somebody made up becomes an entity of that name."""
        entities, id_ = self.game.authored.entities, f"+{actor.serial}"
        entity = entities.get(self._renames.of("entity", actor.entity))
        if entity:
            self._actors[actor.id] = entity.id if actor.id == actor.entity else actor.id
            return actor
        self._actors[actor.id] = id_
        if old := self.old.authored.entities.get(actor.entity):
            if actors.is_player(actor):
                look = actor.description or steady(old.description)
                return replace(actor, name=actor.name or old.name, description=look)
            made = Addition(f"person/{id_}", old.name, actor.serial, steady(old.description))
            before.state.additions.put(replace(made, creature=old.role == "creature"))
            return replace(actor, entity=id_, post="")
        made_up = None if actor.spawn else making.addition(before, "person", actor.entity)
        entity = entities.find(made_up.name) if made_up and not made_up.creature else None
        if made_up and entity and entity.role == "character" and not self._is_played_by_somebody(entity.id):
            self._actors[actor.id] = entity.id
            before.state.additions.drop(made_up.id)
            return replace(actor, entity=entity.id, companion=False, following=False)
        return actor

    def _give_way(self, before: Game) -> None:
        """An addition keeps no name that the author now uses. To merge two places could pass a lock."""
        for made in before.state.additions:
            if made.kind == "item" and (item := self.game.authored.items.find(made.name)):
                self._items[made.subject] = item.id
                before.state.additions.drop(made.id)
            elif made.near and making.is_authored(self.game, made.name, "place"):
                taken = (
                    place.name for index in (before.index, self.game.authored) for place in index.locations
                )
                name = Numbering(" ({})", limits.NAME, taken).take(made.name)
                before.state.additions.put(replace(made, name=name))

    def _rehang_places(self) -> None:
        """Those that hung from a place that is gone hang from the nearest that the party has been to."""
        game, state = self.game, self.game.state
        visited = {place for place in state.all_marked("visited") if place in game.authored.locations}
        for made in state.additions.of("place"):
            written = game.authored.locations.get(made.subject)
            if not made.near and not (written and written.stand_in):  # The author's own words win.
                state.additions.drop(made.id)
        for made in state.additions.of("place"):
            if made.near and made.near not in game.index.locations:
                near = self._nearest(made.near, visited) or game.index.start
                state.additions.put(replace(made, near=near))

    def _is_played_by_somebody(self, entity: str) -> bool:
        cast = (self._renames.of("entity", actor.entity) for actor in self.old.state.actors)
        return entity in cast or entity in self._actors.values()

    def _old_world_renamed(self) -> World:
        world = self._renames.applied(self.old.world)
        holders = {
            field: [one.model_copy(update={"id": self.new_id(kind, one.id)}) for one in getattr(world, field)]
            for kind, field in (("location", "locations"), ("entity", "entities"))
        }
        return world.model_copy(update=holders)

    def _nearest(self, lost: str, among: set[str]) -> str | None:
        """The place that lay closest to one that is gone, on the old map."""
        seen = {lost}
        for place in (queue := [lost]):
            if (found := self.new_id("location", place)) in among:
                return found
            onward = [way.to for way in self.old.index.exits[place] if way.to not in seen]
            seen.update(onward)
            queue += onward
        return None

    def _settle_the_party(self) -> None:
        """If its place is gone, it stands at the nearest that it has been to. Its followers are with it."""
        game, state = self.game, self.game.state
        if (lost := game.now.location) in game.index.locations:
            return
        visited = {place for place in state.all_marked("visited") if place in game.index.locations}
        place = self._nearest(lost, visited) or game.index.start
        state.progress.put(replace(game.now, location=place, came_from=""))
        if place not in visited:
            state.mark("visited", place)
        for actor in state.actors.of(lost):
            if actor.following:
                state.actors.put(replace(actor, location=place))

    def _relink_copies(self) -> None:
        """All are taken out first, or one could join a stack that is yet to be put back as it was."""
        old = list(self.game.state.copies)
        for copy in old:
            self.game.state.copies.drop(copy.id)
        kept = {copy.id: fitted for copy in old if (fitted := self._fitted(copy))}
        holders = {copy.id: copy.holder for copy in old}
        for copy in kept.values():
            holder = copy.holder
            # What was in something that is gone, or holds things no more, is left where that was.
            while holder in holders and not (
                holder in kept and kept[holder].item in self.game.authored.containers
            ):
                holder = holders[holder]
            copies.put(self.game, replace(copy, holder=holder))

    def _fitted(self, copy: Copy) -> Copy | None:
        item = self.game.authored.items.get(copy.item)
        if item is None:
            was_plain = self.old.state.copies[copy.id].item not in self.old.authored.items
            return (
                copy
                if was_plain
                else replace(copy, uses=None, burnt=0, identified=True, equipped=0, slots=())
            )
        if not self.game.allows(mature=item.mature):
            return None
        fits = item.equippable and set(copy.slots) <= set(item.slots) and bool(copy.slots) == bool(item.slots)
        uses = item.uses if copy.uses is None or item.uses is None else min(copy.uses, item.uses)
        was = catalogue.item_of(self.old, self.old.state.copies[copy.id].item)
        # A thing that has only now been given a lid or a flame needs the State for it.
        refitted = item.is_container > was.is_container or item.light > was.light
        state = copy.state or (item.first_state if refitted else "")
        linked = replace(
            copy,
            uses=uses,
            state=state,
            burnt=min(copy.burnt, item.burns),
            identified=copy.identified or not item.disguised,
        )
        return linked if fits else replace(linked, equipped=0, slots=())

    def _empty_lost_places(self) -> None:
        """Each thing goes where the author has put it, if the party can get there, or else somewhere near."""
        game = self.game
        lost = [
            one.id
            for one in self.old.index.locations
            if self.new_id("location", one.id) not in game.index.locations
        ]
        if not lost:
            return
        near = set(prospects.open_places(game))
        self.refuges = {place: self._nearest(place, near) or game.now.location for place in lost}
        moves = [one for one in self.placings if one.moved_from in self.refuges]
        self.placings = [one for one in self.placings if one not in moves]
        with game.supposing():
            self._move_out(moves, {place.id for place in game.index.locations})
            reached = {fact[1] for fact in prospects.within_reach(game) if fact[0] == "at"}
        self._move_out(moves, reached)

    def _move_out(self, moves: list[placings.Placing], usable: set[str]) -> None:
        game, state = self.game, self.game.state
        for placing in moves:
            if placing.holder in usable or placing.holder not in game.index.locations:
                placings.move(game, placing, placing.moved_from)
        for lost, refuge in self.refuges.items():
            for actor in state.actors.of(lost):
                entity = actors.entity_of(game, actor)
                home = entity.home if entity and entity.home in usable and not actor.spawn else ""
                # Whatever is dead, or only lurked there, goes with the place, but leaves any key behind.
                leaves = actor.defeated or (not home and (bool(actor.spawn) or combat.hostile(actor)))
                for copy in state.copies.of(actor.id) if leaves else ():
                    if catalogue.keeps_the_plot(game, copy):
                        state.copies.put(replace(copy, holder=lost, equipped=0, slots=()))
                place = "" if leaves else home or refuge
                state.actors.put(replace(actor, location=place, placement="", noticed=False))
            for copy in state.copies.of(lost):
                # Its hiding place has gone, so any good search finds it.
                copies.put(game, replace(copy, holder=refuge, placement=""))

    def _prune(self) -> None:
        game, state = self.game, self.game.state
        links.prune(game)
        for meter in state.meters.where(
            lambda one: not game.allows(mature=game.index.stats[one.stat].mature)
        ):
            state.meters.drop(meter.id)
        for actor in state.actors:
            entity = actors.entity_of(game, actor)
            if entity and not game.allows(mature=entity.mature) and actor.location != WITH_PARTY:
                state.actors.put(replace(actor, location=""))

    def _restock(self) -> None:
        """A made trader sells nothing that the plot has come to need, and nothing below its worth."""
        game = self.game
        for seller in game.state.additions.of("person"):
            priced = ((game.index.items[item], price) for item, price in seller.wares)
            wares = tuple(
                (item.id, max(price, item.value or 0))
                for item, price in priced
                if stalls.may_be_stocked(game, item)
            )
            game.state.additions.put(replace(seller, wares=wares))

    def _share_rows(self) -> None:
        """Members' rows join in a table that is now shared. If it no longer is, each member gets them all."""
        game = self.game
        for row in game.state.rows:
            owners = game.now.party if row.owner == WORLD else (row.owner,)
            if table_reading.keeper(game, owners[0], row.table) != row.owner:
                game.state.rows.drop(row.id)
                for owner in owners:
                    table_reading.store(game, owner, row.table, row.name, list(row.cells))

    def _drop_lost_columns(self) -> None:
        game = self.game
        for row in game.state.rows:
            if table := game.index.tables.get(row.table):
                columns = set(map(fold, table.columns))
                game.state.rows.put(
                    replace(row, cells=tuple(one for one in row.cells if fold(one[0]) in columns))
                )

    def _follow_bounds(self) -> None:
        """A bound or a regen moves by as much as the author has moved it, so what play has added stays."""
        old, game = self.old, self.game
        for was in old.state.meters:
            meter = meters.own(game, self.new_id("owner", was.owner), self.new_id("stat", was.stat))
            if meter is None:
                continue
            before, after = spawning.meter_as_written(old, was), spawning.meter_as_written(game, meter)
            if meter.owner != WORLD and actors.is_authored(game, game.state.actors[meter.owner]) != (
                actors.is_authored(old, old.state.actors[was.owner])
            ):
                continue  # Somebody who leaves the cast, or joins it, keeps their own numbers.
            meter = replace(
                meter,
                min=_moved(meter.min, before.min, after.min),
                max=_moved(meter.max, before.max, after.max),
                regen=meter.regen + after.regen - before.regen,
            )
            game.state.meters.put(replace(meter, value=meters.clamp(meter, meter.value)))

    def _withhold_what_was_only_moved(self, newcomers: set[str]) -> None:
        """A new person comes with their things, but not with one that the journey already has elsewhere."""
        game = self.game
        for placing in placings.placings(game, self._old_world_renamed()) if newcomers else ():
            if placing.holder in newcomers and placing.moved_from and isinstance(placing.row, Placement):
                item = catalogue.item_id(game, placing.row.item)
                left = placing.row.quantity
                for copy in game.state.copies.of(placing.holder):
                    if copy.item == item and left:
                        part = copies.split(game, copy, left)
                        left -= part.quantity
                        nesting.discard(game, part)
                self.placings.append(placing)

    def _fill(self) -> None:
        """What a journey begun in the new revision would have, other than things."""
        game = self.game
        setup.fill_world(game)
        housed = {self.new_id("entity", one.id) for one in self.old.world.entities if one.home}
        before = {actor.id for actor in game.state.actors}
        for entity in game.world.entities:
            actor = game.state.actors.get(entity.id)
            moves_in = entity.home and entity.id not in housed and not (actor and actor.location)
            if moves_in or (entity.role == "character" and not actor):
                spawning.summon(game, entity, entity.home)
        self._withhold_what_was_only_moved({actor.id for actor in game.state.actors} - before)
        for objective in game.world.objectives:
            if objective.starts_open:
                goals.set_status(game, objective.id, "open")
        for actor in game.state.actors:
            spawning.fill_sheet(game, actor)
            equipment.settle(game, actor.id)
        if not combat.foes(game):
            combat.end_fight(game, "over")
            combat.revive(game)
