"""Items by id and name, their two faces, and those that play has invented."""

from collections.abc import Sequence
from dataclasses import replace

from lanternfall.journey.commands import CheckLine, Source
from lanternfall.journey.records import Copy
from lanternfall.rules.authority.closure import closure_of
from lanternfall.rules.events import Face
from lanternfall.rules.game import Game
from lanternfall.rules.growth import making
from lanternfall.rules.items import nesting
from lanternfall.rules.people import actors
from lanternfall.rules.refusals import Refused
from lanternfall.world import limits, plurals
from lanternfall.world.items import Item, plain_id
from lanternfall.world.names import best_named, fold, fold_letters, slug


def tracks_inventory(game: Game) -> bool:
    track = game.world.inventory.track
    if track != "auto":
        return track == "on"
    money = any(currency.kind != "name" for currency in game.world.currencies)
    return bool(game.world.items or money or game.state.additions.group("item"))


def item_of(game: Game, item: str) -> Item:
    return game.index.items[item]


def fill(game: Game, item: Item, text: str) -> str:
    """The text with the item's placeholders as this journey rolled them."""
    for placeholder in item.placeholders:
        rolled = game.state.marked("placeholder", f"{item.id}/{placeholder.label}")
        text = text.replace(f"{{{placeholder.label}}}", rolled.text if rolled else placeholder.values[0])
    return text


def true_name(game: Game, item: Item) -> str:
    return fill(game, item, item.name)


def shown_name(game: Game, copy: Copy) -> str:
    """What the player would call a copy that they can see."""
    item = item_of(game, copy.item)
    if not copy.identified and item.unidentified_name:
        return fill(game, item, item.unidentified_name)
    label = game.state.marked("label", item.id)
    return label.text if label else true_name(game, item)


def in_english(game: Game) -> bool:
    return game.world.language.lower().partition("-")[0] == "en"


def plural(game: Game, name: str) -> str:
    """What several of an item or a creature are called, or nothing in a language whose rules we lack.

    It goes by the name alone, so that a false name's plural gives nothing away.
    """
    item, entity = find_item(game, name), game.index.entities.find(name)
    if item and item.plural and true_name(game, item) == name:
        return fill(game, item, item.plural)
    if entity and entity.plural and entity.name == name:
        return entity.plural
    return plurals.many(name) if in_english(game) else ""


def shown_description(game: Game, copy: Copy) -> str:
    item = item_of(game, copy.item)
    return fill(game, item, (not copy.identified and item.unidentified_description) or item.description)


def face(game: Game, copy: Copy) -> Face:
    shown = shown_name(game, copy) if copy.concealment == "visible" else ""
    return Face(
        copy.item, true_name(game, item_of(game, copy.item)), shown, copy.concealment, copy.identified
    )


def find_item(game: Game, name: str) -> Item | None:
    """By id, by name, by a label from the story, then without accents. Never by a near miss."""
    if name in game.index.items:
        return item_of(game, name)
    alias = game.state.marked("alias", fold(name))
    found = game.authored.items.find(name) or _by_rolled_name(game, name)
    if found or alias:
        return found or (item_of(game, alias.text) if alias else None)
    return game.index.items.find(name) or game.index.items.get(plain_id(name))


def _by_rolled_name(game: Game, name: str) -> Item | None:
    key = fold_letters(name)
    varied = (item for item in game.world.items if item.placeholders)
    return next((item for item in varied if fold_letters(true_name(game, item)) == key), None)


def item_id(game: Game, name: str) -> str:
    """The id that a name has, or would get."""
    item = find_item(game, name)
    return item.id if item else plain_id(name)


def find_or_invent(game: Game, name: str) -> Item:
    """A name that matches nothing is a plain item. One that this journey excludes is nothing at all."""
    item = find_item(game, name)
    if item and game.allows(mature=item.mature):
        return item
    if item or not name.strip() or name.startswith("#"):
        raise Refused("no_such_thing", "" if item else name)
    return item_of(game, making.make(game, "item", name.strip()[: limits.ITEM_NAME], plain_id(name)).subject)


def meant_by(game: Game, name: str, source: Source) -> Item:
    """The item to make new copies of. The story may call it by the false name of a copy in the scene."""
    if source == "story" and find_item(game, name) is None:
        for copy in find_copies(game, name, actors.scene_holders(game, source), source):
            return item_of(game, copy.item)
        if making.is_authored(game, name, "place", "person"):
            raise Refused("name_taken", name)
    return find_or_invent(game, name)


def plot_needs(game: Game, item: str) -> bool:
    """Whether an item, which may be a plain one, leads to a lock, an objective, an ending or a level."""
    return closure_of(game.authored).holds("item", item)


def keeps_the_plot(game: Game, copy: Copy) -> bool:
    """Whether the plot needs a copy, or anything inside it."""
    return any(plot_needs(game, one.item) for one in (copy, *nesting.everything(game, copy.id)))


def invent_gear(game: Game, name: str, slot: str, bonuses: Sequence[CheckLine]) -> Item:
    """A new plain item, with as much of the story's slot and bonuses as is allowed."""
    size = limits.INVENTED_BONUS_SIZE
    lines = [
        (skill.id, max(-size, min(size, bonus.amount)), bonus.situation[: limits.SITUATION])
        for bonus in bonuses
        if bonus.amount
        and (skill := game.index.skills.find(bonus.label) or game.index.stats.find(bonus.label))
    ]
    item = find_or_invent(game, name)
    made = game.state.additions[f"item/{item.id}"]
    game.state.additions.put(replace(made, slot=slot, bonuses=tuple(lines[: limits.INVENTED_BONUSES])))
    return item_of(game, item.id)


def invent_slot(game: Game, name: str) -> str:
    """A slot of the save's own, for a world with no Bodies."""
    label = name.strip()[: limits.SLOT_NAME]
    if not making.addition(game, "slot", slug(label)):
        making.make(game, "slot", label, slug(label))
    return slug(label)


def slot_name(game: Game, slot: str) -> str:
    known = game.index.slots.get(slot)
    return known.name if known else slot


def add_label(game: Game, item: Item, label: str) -> None:
    """Remember what the story calls an item, unless that is some item's name already."""
    label = label.strip()[: limits.ITEM_NAME]
    if (
        label
        and not item.disguised
        and find_item(game, label) is None
        and not plot_needs(game, plain_id(label))
    ):
        game.state.mark("alias", fold(label), item.id)
        game.state.mark("label", item.id, label)


def same_condition(one: Copy, other: Copy) -> bool:
    """Whether two copies are alike but for which is equipped, so that they show as one row."""
    return all(
        getattr(one, field) == getattr(other, field)
        for field in ("item", "identified", "uses", "burnt", "concealment")
    ) and fold(one.state) == fold(other.state)


def find_copies(game: Game, name: str, holders: Sequence[str], source: Source) -> list[Copy]:
    """The copies that a name means, at the first holder that has any; those not equipped first.

    Copies in scope win over the catalogue, and a player never reaches one by a name they do not know.
    """
    if game.now.dark:
        holders = [one for one in holders if actors.finds_in_the_dark(game, source, one)]
    in_scope = [
        copy
        for holder in holders
        for copy in game.state.copies.of(holder)
        if actors.perceives(source, copy.concealment)
    ]
    picked = next((copy for copy in in_scope if copy.id == name), None)
    if picked:
        kin = (picked.item, picked.holder, picked.identified)
        others = [one for one in in_scope if one != picked and (one.item, one.holder, one.identified) == kin]
        return [picked, *sorted(others, key=lambda one: (not same_condition(one, picked), one.equipped))]
    matches = _by_name(game, name, in_scope, source)
    matches = [copy for copy in matches if copy.holder == matches[0].holder]
    if any(copy.item != matches[0].item for copy in matches):
        raise Refused("ambiguous", name)
    return sorted(matches, key=lambda copy: (bool(copy.equipped), copy.concealment != "visible"))


def _by_name(game: Game, name: str, in_scope: list[Copy], source: Source) -> list[Copy]:
    item = find_item(game, name)
    key = fold_letters(name)
    by_face = [copy for copy in in_scope if fold_letters(shown_name(game, copy)) == key]
    by_face = best_named(name, by_face, lambda copy: shown_name(game, copy))
    by_truth = [copy for copy in in_scope if item and copy.item == item.id]
    if source != "player":
        return by_truth or ([] if source == "rule" else by_face)
    known = [copy for copy in in_scope if copy.identified]
    by_alias = [copy for copy in known if key in map(fold_letters, item_of(game, copy.item).aliases)]
    return [copy for copy in by_truth if copy.identified] or by_face or by_alias


def unknown_items(game: Game, source: Source) -> set[str]:
    """Items whose every copy is, and always has been, hidden from a source."""
    hidden = {item for item, hiding in game.index.hidden_rows if not actors.perceives(source, hiding)}
    in_view: set[str] = set()
    unseen = {actor.id for actor in game.state.actors if not actors.perceives(source, actor.concealment)}
    if game.authored.containers or game.authored.has_darkness:
        covers = {copy.id for copy in game.state.copies.unordered() if copy.item in game.authored.containers}
        covers |= {place.id for place in game.world.locations if place.dark is not None}
        unseen |= covers - set(actors.scene_holders(game, source))
    for copy in game.state.copies.unordered():
        shows = copy.holder not in unseen and actors.perceives(source, copy.concealment)
        (in_view if shows else hidden).add(copy.item)
    return {item for item in hidden - in_view if not game.state.marked("known", item)}
