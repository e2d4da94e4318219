"""Writes a journey's additions into its world, as an author would have written them.

Only additions are kept. Whatever the author placed starts where it always did, so every ending keeps its way.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping

from lanternfall.authoring.editing.data import Data
from lanternfall.authoring.keeping.plain_braces import with_plain_braces
from lanternfall.journey.overlay import LISTS, record_of
from lanternfall.journey.records import Actor, Addition, AdditionKind
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, nesting
from lanternfall.views.player.map.outskirts import positions
from lanternfall.world import limits
from lanternfall.world.base import Record
from lanternfall.world.names import Numbering, fold, slug
from lanternfall.world.reading.identity import RESERVED
from lanternfall.world.references import parts, references
from lanternfall.world.revision import world_data
from lanternfall.world.values import PARTY, TARGET

_TITLE_ENDS = " (kept)"
_LONGEST_ID = 60


def kept_world(game: Game, origins: Mapping[str, str], world_id: str) -> Data:
    """`origins` says where each addition was made. A story-only journey's world has its rules again."""
    keeper = _Keeper(game, origins)
    keeper.keep_places()
    keeper.keep_slots()
    keeper.keep_people()
    keeper.keep_items()
    keeper.keep_lore_links()
    keeper.keep_facts()
    keeper.keep_quests()
    title = game.revision.world.title.removesuffix(_TITLE_ENDS)[: limits.NAME - len(_TITLE_ENDS)]
    has_braces = any("{" in made.text for made in game.state.additions)
    world = with_plain_braces(keeper.world, game.revision.world) if has_braces else keeper.world
    return world | {"id": world_id, "title": title + _TITLE_ENDS}


class _Keeper:
    def __init__(self, game: Game, origins: Mapping[str, str]) -> None:
        self._game, self._origins, self._written = game, origins, game.revision.index
        original = game.revision.world
        self.world = world_data(original)
        # An id that some condition names in vain must not begin to answer to it.
        named = {*RESERVED, PARTY, TARGET, *(one.value for one in references(original))}
        self._numberings: defaultdict[str, Numbering] = defaultdict(
            lambda: Numbering("-{}", _LONGEST_ID, named)
        )
        for steps, part in parts(original):
            if isinstance(part, Record) and part.id not in named:
                self._numbering(str(steps[-2])).take(part.id)
        self._ids = {
            made.id: self._new_id(LISTS[made.kind], made.name)
            for made in game.state.additions
            if made.subject not in getattr(self._written, LISTS[made.kind])
        }
        self._holders: dict[str, Data] = {
            row["id"]: row for row in (*self.world["locations"], *self.world.get("entities", ()))
        }
        """Locations and entities, by their ids in the journey."""

    def _numbering(self, listed: str) -> Numbering:
        """Locations and entities both hold things, so they share their ids."""
        return self._numberings["locations" if listed == "entities" else listed]

    def _new_id(self, listed: str, name: str) -> str:
        return self._numbering(listed).take(slug(name))

    def _id(self, kind: AdditionKind, subject: str) -> str:
        return self._ids.get(f"{kind}/{subject}", subject)

    def _made(self, kind: AdditionKind) -> list[Addition]:
        return [one for one in self._game.state.additions.of(kind) if one.id in self._ids]

    def _fields(self, made: Addition) -> Data:
        record = record_of(made, self._written.world.combat.health)
        return record.model_dump(mode="json", exclude_defaults=True) | {"id": self._ids.get(made.id)}

    def _add(self, made: Addition) -> Data:
        return _append(self.world, LISTS[made.kind], self._fields(made))

    def _origin(self, made: Addition) -> str:
        return self._first_place(self._origins.get(made.id, ""))

    def _first_place(self, *places: str) -> str:
        """The first that still exists, or else where the party stands."""
        return next((one for one in places if one in self._game.index.locations), self._game.now.location)

    def keep_places(self) -> None:
        for made in self._game.state.additions.of("place"):
            if made.id in self._ids:
                self._holders[made.subject] = row = self._add(made)
                for way in row.get("exits", ()):
                    way["to"] = self._id("place", way["to"])
            else:
                row = self._holders[made.subject]
                row |= self._fields(made) | {"id": made.subject}
                row.pop("stand_in", None)
        for origin, cut in self._game.index.short_cuts:
            _append(self._holders[origin], "exits", {"to": self._id("place", cut.to), "minutes": cut.minutes})
        # The author's places are fixed too, or they would be laid out afresh round the new ones.
        for place, (x, y) in positions(self._game.index).items() if self._game.index.anchors else ():
            self._holders[place]["position"] = {"x": x, "y": y}

    def keep_slots(self) -> None:
        """In play, everybody has the story's slots so long as the world has no Bodies."""
        for made in self._made("slot"):
            self._add(made)
        slots = [{"slot": self._id("slot", one.subject)} for one in self._game.state.additions.of("slot")]
        if slots and not self._written.bodies:
            body = {"id": self._new_id("bodies", "Default"), "name": "Default", "slots": slots}
            self.world["bodies"] = [body]

    def keep_people(self) -> None:
        cast: dict[str, list[Actor]] = {}
        for actor in self._game.state.actors:
            cast.setdefault(actor.entity, []).append(actor)
        for made in self._made("person"):
            self._holders[made.subject] = row = self._add(made)
            for ware in row.get("wares", ()):
                ware["item"] = self._id("item", ware["item"])
            origin = self._origin(made)
            kin = cast.get(made.subject, [])
            places = [self._first_place(one.location, one.seen_at, origin) for one in kin] or [origin]
            if self._lies_in_wait(made, kin, places):
                row["attitude"] = "attacks"
            if not made.creature:
                row["home"] = self._id("place", places[0])
                continue
            for place, count in Counter(places).items():
                herd = {"entity": row["id"], "quantity": min(count, limits.CREATURE_CAP)}
                _append(self._holders[place], "creatures", herd)

    def _lies_in_wait(self, made: Addition, kin: list[Actor], places: list[str]) -> bool:
        """A foe attacks again only off the author's map, where it can bar the way to no ending."""
        befriended = any(one.companion or one.regard > 0 for one in kin)
        asks = any(quest.giver == one.id for quest in self._made("quest") for one in kin)
        off_the_map = all(place in self._game.index.anchors for place in places)
        return bool(made.tier) and off_the_map and not (befriended or asks or made.wares)

    def keep_items(self) -> None:
        """The plain items that the author named stay plain, unless a trader needs them in the catalogue."""
        game = self._game
        sold = {item for person in self._made("person") for item, _ in person.wares}
        names = Numbering(" {}", limits.ITEM_NAME, (item.name for item in self._written.items))
        lying: dict[str, Counter[str]] = {}
        for copy in game.state.copies:
            if holder := self._lasting_holder(nesting.outermost(game, copy.holder)):
                lying.setdefault(copy.item, Counter())[holder] += copy.quantity
        for made in self._made("item"):
            the_authors = made.subject in self._written.plain_items or catalogue.plot_needs(
                game, made.subject
            )
            if the_authors and made.subject not in sold:
                continue
            row = self._add(made)
            # Like the story's own, it is not in the Codex before anybody has come across it.
            row |= {"name": names.take(row["name"]), "secret": True}
            if made.slot:
                row["slots"] = [self._id("slot", made.slot)]
            if the_authors:
                continue
            holders = lying.get(made.subject, Counter())
            carried = sum(
                copy.quantity
                for member in game.now.party
                for copy in nesting.everything(game, member)
                if copy.item == made.subject
            )
            if made.subject not in sold and (carried or not holders):
                holders[self._origin(made)] += carried or 1
            for holder, quantity in holders.items():
                placed = {"item": row["id"], "quantity": min(quantity, limits.QUANTITY)}
                _append(self._holders[holder], "items", placed)

    def _lasting_holder(self, holder: str) -> str:
        """The place or the one person whose row a copy goes in. Blank for the party, who begin afresh."""
        game = self._game
        actor = game.state.actors.get(holder)
        if actor is None:
            return holder if holder in self._holders else ""
        if actor.id in game.now.party:
            return ""
        entity = game.index.entities.get(actor.entity)
        if entity and entity.role == "character" and not (entity.can_be_played or actor.spawn):
            return entity.id
        return self._first_place(actor.location, actor.seen_at)

    def keep_lore_links(self) -> None:
        """A made thing brought up the entry that it was the subject of, and now its name does."""
        book = {row["id"]: row for row in self.world.get("lore", ())}
        for made in (*self._game.state.additions.of("place"), *self._made("person")):
            if entry := book.get(made.lore):
                keys = entry.get("keys") or [entry["name"]]
                if fold(made.name) not in map(fold, keys):
                    entry["keys"] = [*keys, made.name]

    def keep_facts(self) -> None:
        for made in self._made("fact"):
            del self._add(made)["type"]
            entry = {"id": self._new_id("lore", made.name), "name": made.name, "text": made.text}
            _append(self.world, "lore", entry | {"keys": [made.name, *made.aliases]})

    def keep_quests(self) -> None:
        """Only the story knew when a quest was done, so it waits for a flag that the author has to set."""
        for made in self._made("quest"):
            id_ = self._add(made)["id"]
            offer: Data = {"name": made.name, "text": made.text, "effects": [{"open": id_}]}
            giver = self._game.state.actors.get(made.giver)
            if giver and giver.entity in self._holders:
                topic = {"id": self._new_id("topics", made.name), **offer, "once": True}
                _append(self._holders[giver.entity], "topics", topic)
            else:
                event = {"id": self._new_id("events", made.name), **offer, "trigger": "enter"}
                event |= {"direction": f"{made.giver_name} asks for this."} if made.giver_name else {}
                _append(self._holders[self._origin(made)], "events", event)
            tests = [{"objective": id_, "status": "open"}, {"flag": f"{id_} done"}]
            name = f"Finish: {made.name}"[: limits.NAME]
            paid = [{"earn": made.reward}] if made.reward and self._written.currencies else []
            finish = {"name": name, "when": {"any": [tests]}, "effects": [{"complete": id_}, *paid]}
            _append(self.world, "rules", {"id": self._new_id("rules", name), **finish})


def _append(owner: Data, listed: str, row: Data) -> Data:
    owner.setdefault(listed, []).append(row)
    return row
