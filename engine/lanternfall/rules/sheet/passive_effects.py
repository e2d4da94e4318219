"""What an owner's items and traits do to them.

Nothing applies an item's effects directly. `reconcile` works out which should be in force from what
is held, worn and picked, and begins or ends the difference, so no path can forget to undo one.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Literal, NamedTuple

from lanternfall.journey.records import Actor, Copy, Grant
from lanternfall.rules.events import EffectSkipped, Face, LimitReached, TraitChanged
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue
from lanternfall.rules.people import actors
from lanternfall.rules.plot import conditions
from lanternfall.rules.sheet import effect_ledger, meters
from lanternfall.world import limits
from lanternfall.world.items import ItemEffect
from lanternfall.world.sheet import Trait
from lanternfall.world.values import fixed

Cause = Literal["equipped", "owned", "timed", "lasting"]
_HELD = ("equipped", "owned", "trait")
"""Causes that last only as long as something is so."""


class _Wanted(NamedTuple):
    grant: Grant
    amount: int
    because: Face | str


def trait_list(game: Game, actor: Actor) -> list[Trait]:
    """The traits that somebody can have."""
    entity = actors.entity_of(game, actor)
    own = (*entity.traits, *entity.possible_traits) if entity else ()
    player = actors.is_player(actor)
    if not own and not player and not actor.picked:
        return []
    return [
        one
        for one in game.world.traits
        if (player and one.for_players) or one.id in own or one.id in actor.picked
    ]


def _from_item(game: Game, copy: Copy, key: str, row: ItemEffect, cause: Cause) -> _Wanted:
    face = catalogue.face(game, copy)
    id_ = f"{copy.holder}/{cause}/{copy.item}/{key}"
    grant = Grant(id_, 0, copy.holder, cause, copy.item, face.shown, row.trait, row.stat, row.facet)
    return _Wanted(grant, fixed(row.amount), face)


def _wanted(game: Game, actor: Actor, without: str) -> list[_Wanted]:
    wanted: dict[str, _Wanted] = {}
    worn: dict[str, int] = {}
    effective = game.index.items_with_effects
    held = [copy for copy in game.state.copies.of(actor.id) if copy.item in effective]
    for copy in sorted(held, key=lambda one: one.concealment != "visible"):
        item = game.index.items[copy.item]
        if item.id == without:
            continue
        worn[item.id] = worn.get(item.id, 0) + bool(copy.equipped)
        for number, row in enumerate(item.effects):
            if row.timing == "owned":
                entry = _from_item(game, copy, str(number), row, "owned")
            elif row.timing == "equipped" and copy.equipped:
                entry = _from_item(game, copy, f"{number}/{worn[item.id]}", row, "equipped")
            else:
                continue
            wanted.setdefault(entry.grant.id, entry)
    for trait in map(game.index.traits.__getitem__, actor.traits):
        for number, modifier in enumerate(trait.modifiers):
            id_ = f"{actor.id}/trait/{trait.id}/{number}"
            grant = Grant(id_, 0, actor.id, "trait", trait.id, stat=modifier.stat, facet=modifier.facet)
            wanted[id_] = _Wanted(grant, fixed(modifier.amount), trait.name)
    return _bounds_first(list(wanted.values()))


def _bounds_first(wanted: list[_Wanted]) -> list[_Wanted]:
    return sorted(wanted, key=lambda entry: entry.grant.facet == "value")


def _note_if_skipped(game: Game, entry: _Wanted) -> None:
    grant, actor = entry.grant, game.state.actors[entry.grant.owner]
    if grant.stat:
        lacking = meters.own(game, actor.id, grant.stat) is None
    else:
        lacking = all(trait.id != grant.trait or trait.automatic for trait in trait_list(game, actor))
    if lacking and isinstance(entry.because, Face):
        game.emit(EffectSkipped(actors.who(game, actor.id), entry.because, grant.stat, grant.trait))


def _because_of(game: Game, grant: Grant) -> Face | str | None:
    """What to name as the cause of an effect that ends: never another copy than the one that gave it."""
    if grant.cause == "trait":
        trait = game.index.traits.get(grant.origin)
        return trait.name if trait else None
    item = game.index.items.get(grant.origin)
    if item is None:
        return None
    held = [copy for copy in game.state.copies.of(grant.owner) if copy.item == item.id]
    shown = grant.shown_as
    if grant.cause == "equipped":
        # Worn copies are only counted, so the grant that ends may bear the name of one that stays on.
        staying = [catalogue.face(game, copy).shown for copy in held if copy.equipped]
        kin = (
            one
            for one in game.state.grants.of(grant.owner)
            if (one.cause, one.origin) == ("equipped", item.id)
        )
        shown = next((one.shown_as for one in kin if one.shown_as not in staying), shown)
    true = catalogue.true_name(game, item)
    if shown:
        return Face(
            item.id, true, shown, identified=shown != catalogue.fill(game, item, item.unidentified_name)
        )
    known = any(copy.concealment != "undiscovered" for copy in held)
    return Face(item.id, true, "", "concealed" if known else "undiscovered")


def end_where(game: Game, owner: str, test: Callable[[Grant], bool]) -> None:
    for grant in effect_ledger.in_ending_order([one for one in game.state.grants.of(owner) if test(one)]):
        effect_ledger.end(game, grant, _because_of(game, grant))


def reconcile(game: Game, owner: str, without: str = "") -> None:
    """Bring an owner's effects and traits into line with what they hold, leaving one item out if asked."""
    for _ in range(limits.SETTLE_ROUNDS):
        _sync(game, game.state.actors[owner], without)
        actor = game.state.actors[owner]
        traits = _traits_due(game, actor)
        if traits == actor.traits:
            return
        game.state.actors.put(replace(actor, traits=traits))
        for trait in (*actor.traits, *traits):
            if (trait in traits) != (trait in actor.traits):
                game.emit(TraitChanged(actors.who(game, owner), trait, trait in traits))
    _sync(game, game.state.actors[owner], without)
    if _traits_due(game, game.state.actors[owner]) != game.state.actors[owner].traits:
        game.stop_at(LimitReached("settling"))


def _traits_due(game: Game, actor: Actor) -> tuple[str, ...]:
    return tuple(trait.id for trait in trait_list(game, actor) if _is_on(game, actor, trait))


def _sync(game: Game, actor: Actor, without: str) -> None:
    wanted = _wanted(game, actor, without)
    ids = {entry.grant.id for entry in wanted}
    end_where(game, actor.id, lambda grant: grant.cause in _HELD and grant.id not in ids)
    for entry in wanted:
        if running := game.state.grants.get(entry.grant.id):
            game.state.grants.put(replace(running, shown_as=entry.grant.shown_as))
        else:
            _note_if_skipped(game, entry)
            effect_ledger.begin(game, *entry)


def is_granted(game: Game, actor: Actor, trait: str) -> bool:
    return any(grant.trait == trait for grant in game.state.grants.of(actor.id))


def _is_on(game: Game, actor: Actor, trait: Trait) -> bool:
    if not (trait.automatic or trait.id in actor.picked or is_granted(game, actor, trait.id)):
        return False
    if not trait.requires or not trait.modifiers or trait.id not in actor.traits:
        return conditions.holds(game, trait.requires, actor.id)
    # A trait's own modifiers neither meet nor break its requirement, or it could flicker for ever.
    with game.supposing():
        end_where(game, actor.id, lambda grant: grant.cause == "trait" and grant.origin == trait.id)
        return conditions.holds(game, trait.requires, actor.id)


@contextmanager
def leaving_out(game: Game, owner: str, item: str) -> Iterator[None]:
    """Suppose that nothing an item has done to its owner had been done."""
    with game.supposing():
        end_where(game, owner, lambda grant: grant.cause != "trait" and grant.origin == item)
        reconcile(game, owner, without=item)
        yield


def apply_once(game: Game, copy: Copy, timing: Literal["used", "obtained"]) -> None:
    """Give a copy's owner its After Use or On First Obtain effects."""
    doses = []
    for number, row in enumerate(catalogue.item_of(game, copy.item).effects):
        if row.timing == timing:
            duration = row.duration if timing == "used" else None
            entry = _from_item(game, copy, str(number), row, "timed" if duration else "lasting")
            expires = game.now.minutes + duration if duration else None
            doses.append(entry._replace(grant=replace(entry.grant, expires=expires)))
    for entry in _bounds_first(doses):
        _note_if_skipped(game, entry)
        effect_ledger.dose(game, *entry)


def note_first_obtains(game: Game, owner: str) -> None:
    for copy in game.state.copies.of(owner) if game.index.items_with_first_effects else ():
        if copy.item in game.index.items_with_first_effects and not game.state.marked(
            "obtained", f"{owner}/{copy.item}"
        ):
            game.state.mark("obtained", f"{owner}/{copy.item}")
            apply_once(game, copy, "obtained")
