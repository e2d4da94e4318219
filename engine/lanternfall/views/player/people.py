"""Everybody whom the party has met, as it last saw them."""

from operator import attrgetter, itemgetter

from typing_extensions import TypedDict

from lanternfall.journey import commands as do
from lanternfall.journey.records import Actor
from lanternfall.rules.game import Game
from lanternfall.rules.items import possessions, prices
from lanternfall.rules.people import actors, regard
from lanternfall.rules.places import sight
from lanternfall.views import reuse
from lanternfall.views.player.choices import choice
from lanternfall.views.player.health import HealthView, health_view
from lanternfall.views.player.pictures import picture, portrait
from lanternfall.views.player.scene import called, company_choices, foe_numbers, stance
from lanternfall.views.player.shapes import Choice, PictureView
from lanternfall.views.wording.grammar import the
from lanternfall.world.entities import Entity
from lanternfall.world.names import mid_sentence
from lanternfall.world.text import steady


class Carried(TypedDict):
    name: str
    quantity: int
    take: Choice | None


class PersonView(TypedDict):
    id: str
    name: str
    companion: bool
    regard: int
    """From -3 to 3."""
    regard_word: str
    where: str
    """The place where they were last seen."""
    here: bool
    description: str
    status: str
    """Such as "waiting", "hostile" or what they are doing."""
    knows: list[str]
    """What they have learnt of the party."""
    trades: bool
    picture: PictureView | None
    health: HealthView | None
    """A companion's."""
    carrying: list[Carried]
    """A companion's, while they are here."""
    choices: list[Choice]
    addition: str
    """Its id, if the story made them."""


def people_view(game: Game) -> list[PersonView]:
    """Companions, then whoever else is here, then the rest in the order in which they came into the story."""
    near = sorted(
        (one for one in (*actors.present(game), *actors.fallen_companions(game)) if _is_somebody(game, one)),
        key=lambda one: not one.companion,
    )
    entities, places, listed = game.index.entities, game.index.locations, {one.id for one in near}
    absent = {
        one.id: (one, entities[one.entity], places[one.seen_at].name)
        for one in game.state.actors.where(attrgetter("seen_at"))
        if one.entity and one.id not in listed and (not one.spawn or _is_somebody(game, one))
        if not (one.defeated and entities[one.entity].role == "creature")
    }
    far = reuse.rows("people", game, absent, lambda source: _absent(game, *source))
    numbers = foe_numbers(game)
    here = [_present(game, one, numbers.get(one.id, "")) for one in near]
    return [*here, *sorted(far, key=itemgetter("companion"), reverse=True)]


def _is_somebody(game: Game, actor: Actor) -> bool:
    """One of an author's herd is not, unless it has taken to the party."""
    return actor.entity in game.index.entities and (actor.companion or actor.following or not actor.spawn)


def _absent(game: Game, actor: Actor, entity: Entity, where: str) -> PersonView:
    """Nothing that has become of them since shows, so neither do pictures and texts that have conditions."""
    usual = next((one for one in entity.pictures if not one.when), None)
    way = choice(game, f"Go to {mid_sentence(where)}", do.Travel(to=actor.seen_at))
    return {
        "id": actor.id,
        "name": actors.name_of(game, actor),
        "companion": actor.companion,
        "regard": actor.regard,
        "regard_word": regard.WORDS.get(actor.regard, ""),
        "where": where,
        "here": False,
        "description": steady(entity.description),
        "status": _last_known(game, actor),
        "knows": list(actor.knows),
        "trades": bool(entity.trades or entity.wares),
        "picture": picture(game, usual.file, usual.alt) if usual else None,
        "health": None,
        "carrying": [],
        "choices": [way] if actor.companion else [],
        "addition": f"person/{entity.id}" if actors.is_made(game, actor) else "",
    }


def _last_known(game: Game, actor: Actor) -> str:
    """Made people move only as the story tells, so it is no secret that one has gone."""
    if actor.defeated or actor.companion:
        return "defeated" if actor.defeated else "waiting"
    return "has left there" if actors.is_made(game, actor) and not actor.location else ""


def _present(game: Game, actor: Actor, number: str) -> PersonView:
    talk = choice(game, f"Talk to {called(game, actor)}", do.Talk(to=actor.id))
    return {
        **_absent(game, actor, game.index.entities[actor.entity], game.here.name),
        "name": actors.name_of(game, actor) + number,
        "here": True,
        "description": game.read(sight.actor_description(game, actor)),
        "status": "down" if actor.defeated else stance(actor),
        "trades": prices.trades(game, actor),
        "picture": portrait(game, actor),
        "health": health_view(game, actor) if actor.companion else None,
        "carrying": _carrying(game, actor) if actor.companion and not actor.defeated else [],
        "choices": [] if game.now.ending or actor.defeated else [talk, *company_choices(game, actor)],
    }


def _carrying(game: Game, companion: Actor) -> list[Carried]:
    return [
        {
            "name": name,
            "quantity": copy.quantity,
            "take": choice(
                game, f"Take {the(name)}", do.Take(item=copy.id, quantity=copy.quantity, holder=companion.id)
            )
            if possessions.is_shared(game, copy, copy.quantity)
            else None,
        }
        for name, copy, _ in sight.named(game, companion.id)
    ]
