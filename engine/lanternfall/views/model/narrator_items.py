"""What the narrator is told of items and money."""

from lanternfall.journey.records import Copy
from lanternfall.rules.authority.closure import closure_of
from lanternfall.rules.dice import bonuses, checks
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, flames, money, nesting
from lanternfall.rules.items.prices import Offer
from lanternfall.rules.people import actors
from lanternfall.views.model.briefs import CatalogueLine
from lanternfall.views.text.links import unlinked
from lanternfall.views.wording.grammar import signed
from lanternfall.views.wording.voice import NARRATOR
from lanternfall.world.items import Bonus, Item
from lanternfall.world.text import steady
from lanternfall.world.values import span


def currencies(game: Game) -> list[str]:
    lines = []
    for currency in money.currencies(game):
        coins = sorted(currency.coins, key=lambda coin: -coin.worth)
        worths = ", ".join(f"{game.index.items[coin.item].name} = {coin.worth}" for coin in coins)
        lines.append(
            currency.name + (f" (coins: {worths})" if coins else "" if currency.stat else " (not counted)")
        )
    return lines


def bonus_words(game: Game, bonus: Bonus) -> str:
    """Such as "+2 Nerve on a ride"."""
    place = game.index.locations.get(bonus.place)
    where = f"at {place.name}" if place else bonus.situation
    return f"{signed(bonus.amount)} {bonuses.ability(game, bonus.skill).name} {where}".strip()


def _facts(game: Game, item: Item) -> str:
    slots = (" and " if item.fills == "all" else " or ").join(
        catalogue.slot_name(game, slot) for slot in item.slots
    )
    worth = money.worth(game, item) if item.id not in game.index.coins else None
    facts = [f"slot {slots}" if slots else ""]
    facts += [bonus_words(game, bonus) for bonus in item.bonuses] if checks.has_dice(game) else []
    facts.append(f"worth {money.spell(game, worth)}" if worth else "")
    if item.disguised:
        face = f"{item.unidentified_name or item.name}. {steady(item.unidentified_description)}".strip()
        facts.append(
            f"until it is identified the player knows it only as: {catalogue.fill(game, item, face)}"
        )
    return f" [{'; '.join(filter(None, facts))}]" if any(facts) else ""


def _texts(item: Item) -> list[str]:
    return [item.narrator or item.description] if item.reads == "own" else [item.description, item.narrator]


def texts_at_hand(game: Game) -> list[tuple[str, str]]:
    """What the catalogue's lines are made from, for the items in the scene, each with the item's name."""
    items = (catalogue.item_of(game, item) for item in at_hand(game))
    return [
        (catalogue.true_name(game, item), catalogue.fill(game, item, text))
        for item in items
        if item.tell
        for text in _texts(item)
    ]


def catalogue_lines(game: Game) -> list[CatalogueLine]:
    """A line for every item that the storyteller is to be told of, never saying where it is."""
    unknown, hidden = catalogue.unknown_items(game, "story"), _undiscovered_at_first(game)
    lines = []
    for item in game.world.items:
        if (
            item.tell
            and game.allows(mature=item.mature)
            and (item.tell_undiscovered or item.id not in unknown)
        ):
            name = catalogue.true_name(game, item)
            head = name + _facts(game, item)
            texts = " ".join(map(steady, _texts(item))).strip(), steady(item.summary)
            full, short = (catalogue.fill(game, item, text) for text in texts)
            lines.append(
                CatalogueLine(
                    item.id,
                    name,
                    f"{head}: {full}" if full else head,
                    f"{head}: {short}" if short else head,
                    found=item.id in hidden and not item.tell_undiscovered,
                    closed=_is_closed(game, item.id),
                )
            )
    return lines


def _undiscovered_at_first(game: Game) -> set[str]:
    """From the world alone, so that it is the same all through a journey."""
    index = game.authored
    about = [
        one
        for one in index.entities
        if (one.home or one.schedule) and actors.perceives("story", one.concealment)
    ]
    rows = [
        *game.world.player_items,
        *(row for place in index.locations if place.dark is None for row in place.items),
    ]
    rows += [row for entity in about for row in entity.items]
    hidden = {item for item, hiding in index.hidden_rows if not actors.perceives("story", hiding)}
    return hidden - {row.item for row in rows if actors.perceives("story", row.concealment)}


def _is_closed(game: Game, item: str) -> bool:
    closure = closure_of(game.authored)
    return closure.holds("item", item) and item not in closure.goods


def at_hand(game: Game) -> list[str]:
    holders = actors.scene_holders(game, "story")
    return list(dict.fromkeys(copy.item for holder in holders for copy in _known(game, holder)))


def plot_items(game: Game) -> list[str]:
    closed = (item for item in at_hand(game) if _is_closed(game, item))
    return [catalogue.true_name(game, catalogue.item_of(game, item)) for item in closed]


def _known(game: Game, holder: str) -> list[Copy]:
    if game.now.dark and not actors.finds_in_the_dark(game, "story", holder):
        return []
    copies = game.state.copies.of(holder) if catalogue.tracks_inventory(game) else []
    return [copy for copy in copies if actors.perceives("story", copy.concealment)]


def readings(game: Game) -> list[str]:
    carried = dict.fromkeys(copy.item for member in game.now.party for copy in _known(game, member))
    items = [catalogue.item_of(game, item) for item in carried]
    return [
        f"{catalogue.true_name(game, item)}: {unlinked(game.read(catalogue.fill(game, item, item.text)))}"
        for item in items
        if item.tell and item.reads == "codex" and item.text
    ]


def held(game: Game, holder: str) -> list[str]:
    """Even an item that the storyteller is told nothing of appears by name, quantity and State."""
    lines = []
    for copy in _known(game, holder):
        item = catalogue.item_of(game, copy.item)
        notes = [copy.state, "equipped" if copy.equipped else ""]
        notes.append(
            f"{copy.uses} uses left" if copy.uses is not None and (copy.uses != 1 or item.uses != 1) else ""
        )
        notes.append("not yet identified" if not copy.identified and not item.unidentified_name else "")
        notes += (
            [bonus_words(game, bonus) for bonus in item.bonuses] if item.id not in game.authored.items else []
        )
        notes += _as_a_fitting(game, copy, item)
        name = NARRATOR.item(catalogue.face(game, copy)) + (f" ×{copy.quantity}" if copy.quantity > 1 else "")
        lines.append(f"{name} ({', '.join(filter(None, notes))})" if any(notes) else name)
    return lines


def _as_a_fitting(game: Game, copy: Copy, item: Item) -> list[str]:
    """What there is to say of a container, a light or a fixture."""
    notes = ["fixed in place"] if item.fixed else []
    if flames.shines(game, copy):
        left = flames.minutes_left(game, copy)
        notes.append("giving light" + (f" for {span(left)} more" if left else ""))
    if nesting.is_shut(game, copy):
        notes.append("you do not know what is in it")
    elif item.is_container:
        notes.append(f"{item.holds} it: {'; '.join(held(game, copy.id)) or 'nothing'}")
    return notes


def ware(game: Game, offer: Offer) -> str:
    return f"{offer.name} for {money.spell(game, offer.price)}" if offer.price else offer.name
