"""What the player can refer to, for the built-in parser. It is cut from the player's view alone."""

from dataclasses import replace
from functools import partial

from lanternfall.journey.records import Actor, Copy
from lanternfall.rules.dice.checks import skills
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, money, nesting, prices, shop_hours, uses
from lanternfall.rules.people import actors, combat, targets
from lanternfall.rules.places import clock, sight, travel
from lanternfall.rules.plot import actions
from lanternfall.rules.sheet import passive_effects
from lanternfall.views import reuse
from lanternfall.views.model.referee import rollable
from lanternfall.views.player.nouns import Noun, NounKind, Phrasing, Vocabulary
from lanternfall.views.player.scene import called, foe_numbers
from lanternfall.views.wording.grammar import the
from lanternfall.world.conditions import ItemTest
from lanternfall.world.index import ActionHome
from lanternfall.world.places import Location
from lanternfall.world.plot import Action


def vocabulary(game: Game) -> Vocabulary:
    """Players' names are no part of the state, so are added to what is made once for each."""
    known = _vocabulary(game)
    return replace(known, nouns=[_as_played(game, noun) for noun in known.nouns]) if game.players else known


def _as_played(game: Game, noun: Noun) -> Noun:
    if noun.kind != "member":
        return noun
    names = [name for name, member in game.players.items() if member == noun.handle]
    return replace(noun, aliases=(*noun.aliases, *names))


@reuse.once_a_state
def _vocabulary(game: Game) -> Vocabulary:
    return Vocabulary(
        nouns=[*_things(game), *_people(game), *_places(game), *_notions(game)],
        phrasings=[_phrasing(game, offered) for offered in actions.within_reach(game)],
        came_from=game.now.came_from,
        fighting=bool(game.state.fight),
        minute=clock.day_and_time(game)[1],
        until=clock.until_parts(game),
        bound_for=goal.id if (goal := travel.bound_for(game)) else "",
        dark=game.now.dark,
        has_hiding_places=game.index.has_hiding_places,
    )


def spent_phrasings(game: Game) -> list[Phrasing]:
    """The actions of this place, and of those in it, that have had their one go."""
    homes: list[tuple[ActionHome, str, str]] = [("location", game.now.location, ""), ("world", "", "")]
    homes += [("entity", actor.entity, actor.id) for actor in actors.present(game)]
    return [
        _phrasing(game, actions.Offered(placed.key, placed.action.name, about, placed, available=True))
        for home, owner, about in homes
        for placed in game.index.actions.get((home, owner), ())
        if placed.action.once and game.state.marked("done", placed.key)
    ]


def _copy(game: Game, kind: NounKind, copy: Copy, owner: str = "") -> Noun:
    item, name = catalogue.item_of(game, copy.item), catalogue.shown_name(game, copy)
    disguised = not copy.identified and item.unidentified_name
    names = [] if disguised else [catalogue.true_name(game, item), *item.aliases, item.unidentified_name]
    plural = "" if disguised else catalogue.fill(game, item, item.plural)
    return Noun(
        kind,
        copy.id or name,
        name,
        tuple(one for one in (*names, plural) if one and one != name),
        the(name),
        slots=tuple(catalogue.slot_name(game, slot) for slot in item.slots),
        holder=(owner or copy.holder) if kind in ("carried", "ware") else "",
        quantity=copy.quantity,
        equipped=bool(copy.equipped),
        equippable=item.equippable,
        usable=uses.usable(item),
        weapon=bool(item.damage),
        plural=plural,
        inside=copy.holder if owner not in ("", copy.holder) else "",
        packed=kind == "lying" and owner in game.now.party,
        holds=item.holds if item.is_container else "",
        lid=nesting.lid(game, copy),
        light=item.light,
        fixed=item.fixed,
    )


def _things(game: Game) -> list[Noun]:
    kinds: dict[str, NounKind] = {game.now.location: "lying", game.now.active: "held"}
    seen: dict[str, tuple[NounKind, Copy, str]] = {}
    for holder in actors.scene_holders(game, "player"):
        owner = nesting.outermost(game, holder)
        kind = "lying" if holder != owner and owner in kinds else kinds.get(holder, "carried")
        seen |= {copy.id: (kind, copy, owner) for copy in sight.visible(game, holder)}
    nouns = reuse.rows("things", game, seen, lambda source: _copy(game, *source))
    nouns += [
        _copy(game, "ware", offer.sample)
        for seller in actors.present(game)
        for offer in prices.offers(game, seller)
    ]
    return nouns + [
        Noun("feature", one.name, one.name, tuple(one.aliases), the(one.name)) for one in sight.features(game)
    ]


def _person(game: Game, actor: Actor) -> Noun:
    entity = actors.entity_of(game, actor)
    player = actors.is_player(actor)
    return Noun(
        "member" if player else "person",
        actor.id,
        actors.name_of(game, actor),
        tuple(filter(None, (*entity.aliases, entity.plural))) if entity else (),
        called(game, actor),
        hostile=not player and combat.hostile(actor),
        trades=prices.trades(game, actor),
        shut=shop_hours.shut_until(game, actor) if shop_hours.is_shut(game, actor) else "",
        follows=actor.following,
        companion=actor.companion,
        senseless=actor.beaten == "senseless",
    )


def _people(game: Game) -> list[Noun]:
    return [_person(game, actor) for actor in (*actors.present(game), *game.party)]


def _places(game: Game) -> list[Noun]:
    def noun(kind: NounKind, place: Location, direction: str = "") -> Noun:
        spoken = the(place.name) if place.name.startswith("The ") else place.name
        return Noun(kind, place.id, place.name, tuple(place.aliases), spoken, direction=direction)

    near = [noun("exit", game.index.locations[way.to], way.direction) for way in sight.ways_on(game)]
    listed = {game.now.location, *(one.handle for one in near)}
    far = {one.id: one for one in travel.known_places(game) if one.id not in listed}
    return [noun("here", game.here), *near, *reuse.rows("places", game, far, partial(noun, "place"))]


def _notions(game: Game) -> list[Noun]:
    offered = skills(game)
    nouns = [Noun("skill" if name in offered else "stat", name, name, called=name) for name in rollable(game)]
    traits = passive_effects.trait_list(game, game.state.actors[game.now.active])
    nouns += [
        Noun("trait", one.id, one.name, called=one.name)
        for one in traits
        if one.switchable and not one.automatic
    ]
    for currency in money.tracked(game):
        coins = [game.index.items[coin.item] for coin in currency.coins]
        nouns += [
            Noun(
                "currency", coin.name, coin.name, tuple(filter(None, (*coin.aliases, coin.plural))), coin.name
            )
            for coin in coins
        ]
        nouns.append(Noun("currency", currency.name, currency.name, called=currency.name))
    return nouns


def _phrasing(game: Game, offered: actions.Offered) -> Phrasing:
    action = offered.action
    tested = {catalogue.item_id(game, test.has) for test in action.when.tests() if isinstance(test, ItemTest)}
    tools = [
        copy.id for member in game.now.party for copy in sight.visible(game, member) if copy.item in tested
    ]
    return Phrasing(
        offered.key,
        offered.label,
        (action.name, *offered.phrases),
        offered.about,
        offered.placed.home == "topic",
        offered.available,
        action.suggested,
        tuple(tools),
        reply=offered.placed.home == "reply",
        aimed=actions.towards(action),
        targets=_targets(game, action) if action.target else (),
    )


def _targets(game: Game, action: Action) -> tuple[tuple[Noun, str], ...]:
    numbers = foe_numbers(game)
    return tuple(
        (_person(game, one), numbers.get(one.id, "").strip()) for one in targets.likely(game, action)
    )
