"""What the player may put right. A turn's view says only that they may; the lists are asked for."""

from typing_extensions import TypedDict

from lanternfall.journey.overlay import LISTS
from lanternfall.journey.records import Addition
from lanternfall.rules.game import Game
from lanternfall.rules.growth import corrections, merging
from lanternfall.rules.items import catalogue, money
from lanternfall.rules.people import actors
from lanternfall.rules.places import sight
from lanternfall.views.player.inventory import cards
from lanternfall.world import limits
from lanternfall.world.names import fold
from lanternfall.world.values import SCALE


class AdditionView(TypedDict):
    id: str
    kind: str
    """One of place, person, item, quest and fact."""
    name: str
    text: str
    longest_name: int
    longest_text: int


class BelongingView(TypedDict):
    item: str
    """What `amend` takes for it."""
    name: str
    quantity: int


class CorrectionsView(TypedDict):
    additions: list[AdditionView]
    """The newest first, as the likeliest to be wrong."""
    owner: str
    """Whose the belongings are, in a party."""
    belongings: list[BelongingView] | None
    """Money first. None in a world where nothing is carried."""
    largest_quantity: int


class MergeTarget(TypedDict):
    id: str
    name: str


def corrections_view(game: Game) -> CorrectionsView:
    made = sorted(corrections.correctable(game), key=lambda one: -one.serial)
    active = game.state.actors[game.now.active]
    return {
        "additions": [_addition(one) for one in made],
        "owner": actors.name_of(game, active) if len(game.now.party) > 1 else "",
        "belongings": _belongings(game, active.id) if catalogue.tracks_inventory(game) else None,
        "largest_quantity": limits.QUANTITY,
    }


def merge_targets(game: Game, addition: str) -> list[MergeTarget]:
    made = next((one for one in corrections.correctable(game) if one.id == addition), None)
    if made is None:
        return []
    records = getattr(game.index, LISTS[made.kind])
    found: list[MergeTarget] = []
    for id_ in merging.targets(game, made):
        actor = game.state.actors.get(id_) if made.kind == "person" else None
        found.append({"id": id_, "name": actors.name_of(game, actor) if actor else records[id_].name})
    return sorted(found, key=lambda one: fold(one["name"]))


def _addition(made: Addition) -> AdditionView:
    return {
        "id": made.id,
        "kind": made.kind,
        "name": made.name,
        "text": made.text,
        "longest_name": corrections.longest_name(made),
        "longest_text": corrections.longest_text(made),
    }


def _belongings(game: Game, owner: str) -> list[BelongingView]:
    """Copies in different States are counted together, as `amend` counts them."""
    held: dict[tuple[str, bool], BelongingView] = {}
    for name, copy, _ in sight.named(game, owner):
        row = held.setdefault((copy.item, copy.identified), {"item": copy.id, "name": name, "quantity": 0})
        row["quantity"] += copy.quantity
    purses: list[BelongingView] = []
    for currency in money.tracked(game):
        funds = money.balance(game, owner, currency)
        if currency.stat and funds is not None and cards.shows_stat(game, currency.stat):
            purses.append({"item": currency.name, "name": currency.name, "quantity": funds // SCALE})
        for coin in sorted(currency.coins, key=lambda one: -one.worth):
            name = catalogue.true_name(game, game.index.items[coin.item])
            purses.append(held.pop((coin.item, True), {"item": name, "name": name, "quantity": 0}))
    return [*purses, *held.values()]
