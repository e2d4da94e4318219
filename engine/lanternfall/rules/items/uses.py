"""Using things up, and the State and uses of single copies."""

from dataclasses import replace

from lanternfall.journey.commands import SetState, Source, Use
from lanternfall.journey.records import Copy
from lanternfall.journey.reports import Deed
from lanternfall.rules.authority import claims
from lanternfall.rules.declaring import EITHER, OF_AN_ITEM, STORY_ONLY, Declaration, ModelVerb, Move
from lanternfall.rules.events import Recharged, StateChanged, Used
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, copies, flames, nesting
from lanternfall.rules.people import actors
from lanternfall.rules.places import sight
from lanternfall.rules.plot.interests import Interests
from lanternfall.rules.refusals import Refused
from lanternfall.rules.sheet import passive_effects
from lanternfall.world import limits
from lanternfall.world.items import BURNT_OUT, CLOSED, INVENTED, LOCKED, OPEN, UNLIT, Item
from lanternfall.world.names import fold


def usable(item: Item) -> bool:
    return bool(
        item.uses
        or item.use_text
        or item.id.startswith(INVENTED)
        or any(row.timing == "used" for row in item.effects)
        or (item.scripts and item.scripts.used)
    )


def use(game: Game, command: Use) -> None:
    actor = actors.doer(game, command)
    held = catalogue.find_copies(game, command.item, [actor.id], command.source)
    if not held:
        raise Refused("not_held", command.item)
    copy = next((one for one in held if one.uses != 0), held[0])
    item, face = catalogue.item_of(game, copy.item), catalogue.face(game, copy)
    # The story may have somebody use a rope, or use up a notice, though that does nothing more.
    if not usable(item) and command.source != "story":
        if boost := next((one for one in game.world.boosts if one.item == item.id), None):
            skills = (game.index.skills.get(one) or game.index.stats.get(one) for one in boost.skills)
            raise Refused("for_a_roll", face.shown, " or ".join(one.name for one in skills if one))
        raise Refused("not_usable", face.shown)
    if copy.uses == 0:
        raise Refused("used_up", face.shown)
    left = None if copy.uses is None else copy.uses - 1
    used = Used(face, actors.who(game, actor.id), copy.id, left, catalogue.fill(game, item, item.use_text))
    game.emit(used)
    passive_effects.apply_once(game, copy, "used")
    if left is not None or _is_the_end_of(item, command):
        used.copy = spend(game, copy)


def _is_the_end_of(item: Item, command: Use) -> bool:
    """Only the story can say whether a thing with no Uses outlasts being used."""
    return command.used_up and item.uses is None and (item.id.startswith(INVENTED) or not usable(item))


def _claim(game: Game, command: Use) -> Deed:
    """Using such a thing up goes further than the player's use of it, so it is no retelling."""
    held = catalogue.find_copies(game, command.item, [claims.doer(game, command)], command.source)
    ends = held and _is_the_end_of(catalogue.item_of(game, held[0].item), command)
    return claims.parting(game, command, "") if ends else claims.handling(game, command)


def spend(game: Game, copy: Copy) -> str:
    """Spend one use of one copy, or the copy itself if it has no Uses. Says where that copy now is."""
    item = catalogue.item_of(game, copy.item)
    one = copies.split(game, copy)
    if one.uses is not None and (one.uses > 1 or item.when_empty == "stays"):
        return copies.put(game, replace(one, uses=one.uses - 1)).id
    if one.uses is not None and item.when_empty == "changes_state":
        return _restate(game, replace(one, uses=0), item.empty_state).id
    copies.move(game, [one], 1, None, "use")
    becomes = (
        game.index.items.get(item.becomes) if one.uses is not None and item.when_empty == "becomes" else None
    )
    if becomes and game.allows(mature=becomes.mature):
        copies.create(game, becomes, 1, one.holder, "use", concealment=one.concealment)
    return ""


def _restate(game: Game, copy: Copy, state: str) -> Copy:
    event = StateChanged(catalogue.face(game, copy), actors.who(game, copy.holder), state)
    game.emit(event)
    # An author who gives a burnt-out light another State means it to work again.
    changed = copies.put(
        game, replace(copy, state=state, burnt=0 if fold(copy.state) == BURNT_OUT else copy.burnt)
    )
    if nesting.is_shut(game, copy) and changed.id in actors.scene_holders(game, "player"):
        event.contents = sight.contents(game, changed)
    return changed


def in_scene(game: Game, item: str, holder: str, source: Source) -> list[Copy]:
    """Copies at a named holder, or else anywhere in the scene."""
    named = actors.find_holder(game, holder, source)
    holders = [named] if named else actors.scene_holders(game, source)
    if named and source == "story":
        holders = nesting.in_view(game, named)
    found = catalogue.find_copies(game, item, holders, source)
    if not found:
        raise Refused("no_such_thing", item)
    return found


def set_state(game: Game, command: SetState) -> None:
    """Of several copies, the one in use is the one meant."""
    found = in_scene(game, command.item, command.holder, command.source)
    others = [copy for copy in found if fold(copy.state) != fold(command.state)]
    if others:
        copy = min(others, key=lambda one: not one.equipped)
        if command.source == "story":
            _need_within_the_story(game, copy, fold(command.state))
        restate(game, copy, command.state)


def _need_within_the_story(game: Game, copy: Copy, state: str) -> None:
    """The story may lift a lid or lower it. It works no lock, smashes no lid, and refills no lamp."""
    name, lid = catalogue.face(game, copy).shown, nesting.lid(game, copy)
    if lid == LOCKED:
        raise copies.shut_out(game, copy)
    allowed = state in (OPEN, CLOSED) if lid else state not in (CLOSED, LOCKED)
    if copy.item in game.authored.containers and not allowed:
        raise Refused("beyond_the_story", name, name)
    if flames.minutes_left(game, copy) == 0:
        raise Refused("burnt_out", name)


def restate(game: Game, stack: Copy, state: str) -> None:
    """Change the State of one copy."""
    if fold(stack.state) != fold(state):
        _restate(game, copies.split(game, stack), state[: limits.ITEM_STATE])


def recharge(game: Game, copy: Copy, uses: int | None) -> None:
    """Set a copy's uses, never above the item's own. A light is filled again."""
    if copy.burnt:
        first = catalogue.item_of(game, copy.item).first_state
        copy = game.state.copies.put(replace(copies.split(game, copy), burnt=0))
        game.emit(Recharged(catalogue.face(game, copy), actors.who(game, copy.holder), None))
        if fold(copy.state) == BURNT_OUT:
            copy = _restate(game, copy, UNLIT if flames.flame(game, replace(copy, state=first)) else first)
    most = catalogue.item_of(game, copy.item).uses
    if most is not None:
        uses = most if uses is None else min(uses, most)
        if uses != copy.uses:
            copies.put(game, replace(copies.split(game, copy), uses=uses))
            game.emit(Recharged(catalogue.face(game, copy), actors.who(game, copy.holder), uses))


def _uses(game: Game, _: Interests) -> list[Move]:
    held = sight.named(game, game.now.active)
    return [Move(Use(item=name), [f"use {name}"], 2) for name, _copy, item in held if usable(item)]


COMMANDS = [
    Declaration(
        Use,
        use,
        EITHER,
        needs_inventory=True,
        claim=_claim,
        moves=_uses,
        verbs=[ModelVerb("use", OF_AN_ITEM)],
    ),
    Declaration(
        SetState,
        set_state,
        STORY_ONLY,
        needs_inventory=True,
        claim=claims.restating,
    ),
]
