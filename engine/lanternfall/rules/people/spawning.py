"""Putting entities and their things into the world, at the start and as they come back."""

from dataclasses import replace

from lanternfall.journey.records import WITH_PARTY, Actor, Meter
from lanternfall.rules.events import Met, Moved, Parted
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, copies, equipment, nesting
from lanternfall.rules.people import actors
from lanternfall.rules.refusals import Refused
from lanternfall.rules.sheet import meters, table_reading
from lanternfall.world import limits
from lanternfall.world.entities import Entity
from lanternfall.world.items import Placement
from lanternfall.world.places import Spawn
from lanternfall.world.sheet import Stat, StatValue
from lanternfall.world.values import HOUR, INVENTORY, SCALE


def add_actor(game: Game, entity: Entity | None, location: str, id_: str = "") -> Actor:
    """A new actor with its sheet, and as yet no items."""
    serial = game.state.next_serial()
    actor = Actor(id_ or f"+{serial}", serial, location=location, purse=location == WITH_PARTY)
    if entity:
        actor = replace(
            actor,
            entity=entity.id,
            attitude=entity.attitude,
            purse=actor.purse or entity.purse,
            body=entity.body,
            picked=tuple(entity.traits),
            placement=entity.placement,
            clue=entity.clue,
            concealment="visible" if location == WITH_PARTY else entity.concealment,
        )
    game.state.actors.put(actor)
    fill_sheet(game, actor)
    for row in entity.rows if entity else ():
        table_reading.store(
            game, actor.id, row.table, row.row, [(cell.column, cell.value) for cell in row.cells]
        )
    return actor


def fill_sheet(game: Game, actor: Actor) -> None:
    """Give somebody the stats and text rows that they should have and lack."""
    entity = actors.entity_of(game, actor)
    own = {row.stat: row for row in entity.stats} if entity else {}
    player = actors.is_player(actor)
    for stat in game.world.stats if own or player else ():
        wanted = stat.scope != "global" and (stat.id in own or (player and stat.scope == "players"))
        if wanted and game.allows(mature=stat.mature) and not meters.own(game, actor.id, stat.id):
            row = own.get(stat.id)
            foe = actor.attitude in ("attacks", "ambushes") and not player
            if foe and row and stat.id == game.world.combat.health:
                row = _unhurt(stat, row)
            meters.start(game, actor.id, stat, row)
    for text in game.world.texts if player else ():
        if table_reading.cell(game, actor.id, text.id, "", "") is None:
            table_reading.store(game, actor.id, text.id, text.start, [])


def meter_as_written(game: Game, meter: Meter) -> Meter:
    """How the world would start this meter."""
    stat, actor = game.index.stats[meter.stat], game.state.actors.get(meter.owner)
    entity = actor and actors.entity_of(game, actor)
    row = next((one for one in entity.stats if one.stat == stat.id), None) if entity else None
    foe = entity and entity.attitude in ("attacks", "ambushes") and meter.owner not in game.now.party
    return meters.fresh(
        meter.owner, stat, _unhurt(stat, row) if row and foe and stat.id == game.world.combat.health else row
    )


def _unhurt(stat: Stat, row: StatValue) -> StatValue:
    """A foe that is given less health than the stat allows, and no maximum, is small and not wounded."""
    small = row.max is None and row.value is not None and (stat.max is None or row.value < stat.max)
    return row.model_copy(update={"max": row.value}) if small else row


def _place(game: Game, holder: str, row: Placement, quantity: int) -> None:
    known = catalogue.find_item(game, row.item)
    if game.world.inventory.track == "off" or (known and not game.allows(mature=known.mature)):
        return
    item = catalogue.find_or_invent(game, row.item)
    quantity = quantity if item.stacks else min(quantity, limits.SEPARATE_COPIES)
    made = copies.create(
        game,
        item,
        quantity,
        holder,
        "setup",
        concealment=row.concealment,
        placement=row.placement,
        clue=row.clue,
    )
    for box in made if row.contents else ():
        stock(game, box.id, row.contents)
    if holder not in game.state.actors:
        return
    if row.cells:
        table_reading.store(
            game, holder, INVENTORY, item.id, [(cell.column, cell.value) for cell in row.cells]
        )
    equipment.settle(game, holder)
    for _ in range(min(quantity, limits.SLOT_CAPACITY) if row.equipped else 0):
        spare = [one for one in game.state.copies.of(holder) if one.item == item.id and not one.equipped]
        try:
            with game.atomic():
                equipment.put_on(
                    game, next((one for one in spare if one.concealment == made[0].concealment), spare[0])
                )
        except Refused:
            break  # What cannot be equipped starts carried.
        equipment.settle(game, holder)


def stock(game: Game, holder: str, rows: list[Placement]) -> None:
    """Starting items apply their effects, but are not news, and run no scripts."""
    with game.quietly():
        for row in rows:
            if row.starts_here:
                _place(game, holder, row, row.quantity)
        if holder in game.state.actors:
            equipment.settle(game, holder)


def spawn(game: Game, location: str, key: str, row: Spawn, quantity: int) -> list[Actor]:
    entity = game.index.entities[row.entity]
    made = []
    for _ in range(quantity if game.allows(mature=entity.mature) else 0):
        actor = add_actor(game, entity, location)
        concealment = actor.concealment if row.concealment == "visible" else row.concealment
        hiding = replace(
            actor, spawn=key, placement=row.placement or actor.placement, clue=row.clue or actor.clue
        )
        made.append(game.state.actors.put(replace(hiding, concealment=concealment)))
        stock(game, actor.id, entity.items)
    return made


def spawn_key(location: str, row: Spawn) -> str:
    return f"{location}/{row.entity}"


def _due(game: Game, key: str, row: Placement | Spawn, present: int) -> int:
    """How many have come back. The wait starts when there is room, and a long one stops at the cap."""
    mark = game.state.marked("spawned", key)
    since = mark.minutes if mark else 0
    room = (row.cap or row.quantity) - present
    due = max(0, min(room, (game.now.minutes - since) // row.respawn))
    if due or room <= 0:
        game.state.mark(
            "spawned", key, minutes=game.now.minutes if due >= room else since + due * row.respawn
        )
    return due


def respawn(game: Game) -> list[Actor]:
    """Catch the scene up with the clock. Elsewhere nothing changes until the party comes."""
    here = game.here
    for actor in actors.present(game, "rule"):
        if actor.beaten and game.now.minutes - (actor.beaten_at or 0) >= HOUR:
            game.state.actors.put(replace(actor, beaten=""))
    shelves = [(here.id, here.items)]
    shelves += [
        (one.id, entity.items)
        for one in actors.present(game, "rule")
        if (entity := actors.entity_of(game, one))
    ]
    for holder, rows in shelves:
        for row in rows:
            if row.contents:
                shelves += [
                    (box.id, row.contents) for box in game.state.copies.of(holder) if box.item == row.item
                ]
            item = catalogue.item_id(game, row.item) if row.respawn else ""
            if item and (due := _due(game, f"{holder}/{item}/item", row, copies.count(game, holder, item))):
                with game.quietly():
                    _place(game, holder, row, due)
    newcomers = []
    for herd in here.creatures:
        if herd.respawn:
            key = spawn_key(here.id, herd)
            kin = _kin(game, key)
            if due := _due(game, key, herd, sum(one.companion or not one.defeated for one in kin)):
                forget(game, [one for one in kin if one.defeated and not one.companion])
                newcomers += spawn(game, here.id, key, herd, due)
    return newcomers


def _kin(game: Game, key: str) -> list[Actor]:
    return game.state.actors.where(lambda one: one.spawn == key)


def forget(game: Game, fallen: list[Actor]) -> None:
    """Take them out of the state, or creatures that respawn would fill a long journey with their dead."""
    state = game.state
    for actor in fallen:
        for copy in state.copies.of(actor.id):
            nesting.discard(game, copy)
        for table in (state.meters, state.grants, state.rows):
            for record in table.of(actor.id):
                table.drop(record.id)
        for currency in game.world.currencies:
            state.unmark("purse", f"{actor.id}/{currency.id}")
        for quest in state.additions.group("quest"):
            if quest.giver == actor.id:
                state.additions.put(replace(quest, giver="", giver_name=actors.name_of(game, actor)))
        state.actors.drop(actor.id)


def part_company(game: Game, actor: Actor) -> Actor:
    """Somebody is no longer a companion, if they were one. If they were down they get up, since nothing else
    would ever revive them.
    """
    if not actor.companion:
        return actor
    game.emit(Parted(actors.who(game, actor.id)))
    if actor.defeated and (meter := meters.own(game, actor.id, game.world.combat.health)):
        meters.set_value(game, meter, max(meter.value, (meter.min or 0) + SCALE))
    return game.state.actors.put(
        replace(actor, companion=False, following=False, defeated=False, post="", target="")
    )


def hand_back(game: Game, companion: Actor) -> None:
    """What they carried for the party. One who waits elsewhere leaves it there.

    What the player has only just given is a parting gift, unless the plot needs it.
    """
    given = (one for one in game.events if isinstance(one, Moved) and one.taker.id == companion.id)
    gifts = {one.face.item for one in given if not catalogue.plot_needs(game, one.face.item)}
    taker = game.now.active if companion.location in ("", game.now.location) else companion.location
    for copy in game.state.copies.of(companion.id):
        if copy.item not in gifts and (lent := game.state.marked("lent", f"{companion.id}/{copy.item}")):
            copies.move(game, [copy], lent.count, taker, "give")


def relocate(game: Game, actor: Actor, location: str) -> None:
    """Move somebody who is not in the party. With no location they are nowhere."""
    if actors.is_player(actor) or actor.location == location:
        return
    if actor.companion and location != game.now.location:
        hand_back(game, actor)
        actor = part_company(game, actor)
    if actor.location == game.now.location:
        game.emit(Met(actors.who(game, actor.id), "departs"))
    post = actor.post if actor.companion else ""
    game.state.actors.put(
        replace(actor, location=location, noticed=False, following=actor.companion, doing="", post=post)
    )
    if location == game.now.location:
        game.emit(Met(actors.who(game, actor.id), "arrives", origin=actor.location))


def summon(game: Game, entity: Entity, location: str) -> None:
    """Bring an entity somewhere. A creature with nowhere to come from is made."""
    if not game.allows(mature=entity.mature):
        return
    actor = game.state.actors.get(entity.id)
    if actor is None and entity.role in ("character", "creature"):
        actor = add_actor(game, entity, "", entity.id)
        stock(game, actor.id, entity.items)
    if actor:
        relocate(game, game.state.actors[actor.id], location)
        if (actor := game.state.actors[actor.id]).post:  # This is now where the author wants them.
            game.state.actors.put(replace(actor, post=location if actor.companion else ""))
