"""Making an addition: where the story may, under what name, and within what limits."""

from dataclasses import replace
from typing import Any

from lanternfall.journey.overlay import LISTS
from lanternfall.journey.records import Addition, AdditionKind
from lanternfall.rules.events import Added
from lanternfall.rules.game import Game
from lanternfall.rules.growth import names
from lanternfall.rules.refusals import Refused
from lanternfall.world import limits
from lanternfall.world.items import plain_id
from lanternfall.world.names import fold_letters

PLURALS = {
    "place": "places", "person": "people", "item": "kinds of item", "slot": "slots", "quest": "quests",
    "fact": "subjects of facts",
}  # fmt: skip
_NAMED: tuple[AdditionKind, ...] = ("place", "person", "item")


def addition(game: Game, kind: AdditionKind, subject: str) -> Addition | None:
    return game.state.additions.get(f"{kind}/{subject}")


def grows_here(game: Game) -> bool:
    return game.world.grows and game.authored.locations[game.index.anchor(game.now.location)].grows


def need_growth(game: Game, *, here: bool = False) -> None:
    if not (grows_here(game) if here else game.world.grows):
        raise Refused("closed_to_growth", other="place" if game.world.grows else "world")


def is_authored(game: Game, name: str, *kinds: AdditionKind) -> bool:
    """Whether the author has used a name, for a place, a person or an item unless other kinds are given."""
    spellings = (name, names.bare(name), f"the {names.bare(name)}")
    return any(
        getattr(game.authored, LISTS[kind]).find(one) is not None
        or (kind == "item" and plain_id(one) in game.authored.plain_items)
        for kind in kinds or _NAMED
        for one in spellings
    )


def need_free_name(game: Game, name: str, *kinds: AdditionKind) -> None:
    if not names.words(name):
        raise Refused("no_name")
    if is_authored(game, name, *kinds):
        raise Refused("name_taken", name)


def need_room_this_turn(game: Game, kind: AdditionKind, name: str) -> None:
    most = limits.ADDITIONS_A_TURN.get(kind)
    if most and sum(isinstance(one, Added) and one.kind == kind for one in game.events) >= most:
        raise Refused("turn_full", name, other=f"{most} {'facts' if kind == 'fact' else PLURALS[kind]}")


def make(game: Game, kind: AdditionKind, name: str, subject: str = "", **fields: Any) -> Addition:
    """With no subject, it gets an id of its own. Items are told of as they change hands, and not here."""
    need_room_this_turn(game, kind, name)
    earlier = game.state.additions.group(kind)
    if len(earlier) >= limits.ADDITIONS[kind] and subject not in game.authored.plain_items:
        raise Refused("journey_full", name, other=f"{limits.ADDITIONS[kind]:,} {PLURALS[kind]}")
    name = name[: limits.NAME].strip()
    if not subject:
        fields["serial"] = game.state.next_serial()
        subject = f"+{fields['serial']}"
    fields.setdefault("serial", earlier[-1].serial + 1 if earlier else 1)
    if kind in limits.ADDITIONS_A_TURN:
        fields["lore"] = _lore_about(game, name)
        game.emit(Added(kind, name))
    return game.state.additions.put(Addition(f"{kind}/{subject}", name, **fields))


def renamed(game: Game, made: Addition, name: str) -> Addition:
    """It still answers to what it was called."""
    name = name[: limits.NAME].strip()
    return also_called(replace(made, name=name, lore=_lore_about(game, name) or made.lore), made.name)


def also_called(made: Addition, *others: str) -> Addition:
    """It answers to these too. Past the limit, its oldest aliases give way."""
    aliases = (one for one in (*made.aliases, *others) if fold_letters(one) != fold_letters(made.name))
    return replace(made, aliases=tuple(dict.fromkeys(aliases))[-limits.ADDITION_ALIASES :])


def _lore_about(game: Game, name: str) -> str:
    """The entry of that name, or else the first that has it as a key."""
    wanted, book = names.words(name), game.world.lore
    titled = (entry for entry in book if names.words(entry.name) == wanted)
    keyed = (entry for entry in book if wanted in map(names.words, entry.keys))
    entry = next(titled, None) or next(keyed, None)
    return entry.id if entry else ""
