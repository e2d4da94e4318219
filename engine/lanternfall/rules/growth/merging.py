"""Deleting an addition, or merging it into another record. Whatever it held is kept somewhere."""

from collections.abc import Callable
from dataclasses import replace

from lanternfall.journey.overlay import LISTS
from lanternfall.journey.records import Actor, Addition
from lanternfall.rules.editions import links
from lanternfall.rules.game import Game
from lanternfall.rules.growth import making
from lanternfall.rules.items import catalogue, copies, dealings
from lanternfall.rules.people import spawning
from lanternfall.rules.refusals import Refused
from lanternfall.world import limits


def targets(game: Game, made: Addition) -> list[str]:
    """The ids of what it may be merged into. A place stays on its own side of every lock."""
    others = [one for one in game.state.additions.group(made.kind) if one.id != made.id]
    if made.kind == "place":
        anchor = game.index.anchor(made.subject)
        same_tree = (one.subject for one in others if game.index.anchors.get(one.subject) == anchor)
        return [anchor, *same_tree] if made.near else []
    if made.kind == "person":
        met = game.state.actors.where(lambda one: one.seen_at and one.id in game.authored.entities)
        return [*(one.subject for one in others), *(one.id for one in met if one.id not in game.now.party)]
    return [one.subject for one in others if one.subject not in game.authored.plain_items]


def delete(game: Game, made: Addition) -> None:
    _REMOVALS[made.kind](game, made, "")
    game.state.additions.drop(made.id)
    links.prune(game)


def merge(game: Game, made: Addition, into: str) -> str:
    """Give the name of what it has become."""
    if into not in targets(game, made):
        raise Refused("cannot_merge", made.name)
    _REMOVALS[made.kind](game, made, into)
    game.state.additions.drop(made.id)
    if kept := game.state.additions.get(f"{made.kind}/{into}"):
        game.state.additions.put(_with(kept, made))
    links.prune(game)
    name: str = getattr(game.index, LISTS[made.kind])[into].name
    return name


def _with(kept: Addition, gone: Addition) -> Addition:
    facts = list(dict.fromkeys((*kept.text.splitlines(), *gone.text.splitlines())))
    text = "\n".join(facts) if kept.kind == "fact" else kept.text or gone.text
    wares = tuple((dict(gone.wares) | dict(kept.wares)).items())[-limits.MADE_WARES :]
    merged = replace(kept, text=text, wares=wares, lore=kept.lore or gone.lore)
    return making.also_called(merged, *gone.aliases, gone.name)


def _hand_over(game: Game, holder: str, taker: str) -> None:
    for copy in game.state.copies.of(holder):
        copies.put(game, replace(copy, holder=taker, equipped=0, slots=()))


def _remove_place(game: Game, made: Addition, into: str) -> None:
    """One that only named the author's place leaves that as it was."""
    if not made.near:
        return
    state, gone, to = game.state, made.subject, into or made.near
    # Whatever lies on the way to the place that is kept must not come to hang from that place.
    way, step = set(), to
    while step in game.index.anchors:
        way.add(step)
        step = state.additions[f"place/{step}"].near
    for place in state.additions.of("place"):
        if place.near == gone:
            state.additions.put(replace(place, near=made.near if place.subject in way else to, direction=""))
    _hand_over(game, gone, to)
    for actor in state.actors.where(lambda one: gone in (one.location, one.seen_at, one.post)):
        moved = {name: to for name in ("location", "seen_at", "post") if getattr(actor, name) == gone}
        state.actors.put(replace(actor, **moved))  # type: ignore[arg-type]  # Each of those is text.
    if state.marked("visited", gone) and not state.marked("visited", to):
        state.mark("visited", to)
    if game.now.location == gone:
        state.progress.put(replace(game.now, location=to, came_from=""))


def _remove_person(game: Game, made: Addition, into: str) -> None:
    """Somebody authored gains only what was thought and known, since the plot may count on the rest."""
    state = game.state
    everybody = state.actors.where(lambda one: one.entity == made.subject)
    kept = state.actors.get(into)
    for actor in everybody:
        if kept:
            both, kept = (kept, actor), state.actors.put(_as_one(game, kept, actor))
            for one in both:
                if one.location != kept.location:
                    _leave_keys(game, one)
        carries_on = kept and kept.location and kept.id not in game.authored.entities
        for copy in state.copies.of(actor.id) if carries_on else ():
            dealings.pass_on(game, copy.item, actor.id, into)
        _hand_over(game, actor.id, into if carries_on else actor.location or game.now.location)
        for quest in state.additions.of("quest") if kept else ():
            if quest.giver == actor.id:
                state.additions.put(replace(quest, giver=into))
    spawning.forget(game, everybody)


def _leave_keys(game: Game, holder: Actor) -> None:
    """What the plot needs stays where it was, which may be behind a lock."""
    for copy in game.state.copies.of(holder.id):
        if holder.location and catalogue.keeps_the_plot(game, copy):
            copies.put(game, replace(copy, holder=holder.location, equipped=0, slots=()))


def _as_one(game: Game, kept: Actor, gone: Actor) -> Actor:
    knows = tuple(dict.fromkeys((*kept.knows, *gone.knows)))[-limits.KNOWN_OF_THE_PARTY :]
    if kept.id in game.authored.entities:
        return replace(kept, knows=knows)
    kept = replace(kept, knows=knows, regard=max(kept.regard, gone.regard, key=abs))
    is_foe = game.state.fight and kept.id in game.state.fight.foes
    if gone.location != game.now.location or kept.companion or is_foe:
        return kept
    return replace(kept, location=gone.location, companion=gone.companion, following=gone.following)


def _remove_item(game: Game, made: Addition, into: str) -> None:
    if catalogue.plot_needs(game, made.subject):
        raise Refused("kept_by_the_plot", made.name)
    for copy in game.state.copies.where(lambda one: one.item == made.subject):
        game.state.copies.drop(copy.id)
        if into:
            copies.put(game, replace(copy, item=into, equipped=0, slots=()))
    for seller in game.state.additions.of("person") if into else ():
        if made.subject in (wares := dict(seller.wares)):
            worth = (kept := making.addition(game, "item", into)) and kept.value
            wares.setdefault(into, max(wares[made.subject], worth or 0))
            game.state.additions.put(replace(seller, wares=tuple(wares.items())))
    game.state.unmark("label", made.subject)


_REMOVALS: dict[str, Callable[[Game, Addition, str], None]] = {
    "place": _remove_place,
    "person": _remove_person,
    "item": _remove_item,
    "quest": lambda game, made, _into: game.state.unmark("objective", made.subject),
    "fact": lambda _game, _made, _into: None,
}
