"""Companions: who may join, the orders that they take, and their leaving.

Somebody authored is only borrowed. Whatever they do for the plot they do at their post, and go back to it.
"""

from dataclasses import replace

from lanternfall.journey.commands import Instruct, Instruction, Join, Leave
from lanternfall.journey.records import Actor
from lanternfall.journey.reports import Deed
from lanternfall.rules.authority.closure import closure_of
from lanternfall.rules.declaring import PLAYER_ONLY, STORY_ONLY, Choosing, Declaration, ModelVerb
from lanternfall.rules.events import Instructed, Joined, Who
from lanternfall.rules.game import Game
from lanternfall.rules.growth import making, people, places
from lanternfall.rules.items import catalogue
from lanternfall.rules.people import actors, combat, spawning
from lanternfall.rules.refusals import Refused
from lanternfall.rules.sheet import meters
from lanternfall.world import limits

_ORDERS: dict[str, Instruction] = {
    "follow": "follow", "come": "follow", "wait": "wait", "stay": "wait", "attack": "attack",
    "fight": "attack", "hold": "hold_back", "leave": "leave", "dismiss": "leave",
}  # fmt: skip


def everybody(game: Game) -> list[Actor]:
    return game.state.actors.where(lambda one: one.companion)


def need_free(game: Game, person: Actor, *, sent: bool = False) -> None:
    """Refuse somebody who cannot come, whatever the dice say. The plot can spare one whom it has `sent`."""
    name = actors.name_of(game, person) if person.concealment == "visible" else ""
    if person.companion or actors.is_player(person):
        raise Refused("already_joined", name)
    if person.beaten == "senseless":
        raise Refused("senseless", name)
    if combat.hostile(person) or person.concealment != "visible":
        raise Refused("will_not_come", name)
    if not actors.is_authored(game, person):
        making.need_growth(game)
    keeps_a_key = any(
        catalogue.keeps_the_plot(game, copy) and not game.state.marked("lent", f"{person.id}/{copy.item}")
        for copy in game.state.copies.of(person.id)
    )
    if not sent and (keeps_a_key or person.entity in closure_of(game.authored).awaited):
        raise Refused("needed_here", name)
    if len(everybody(game)) >= limits.COMPANIONS:
        raise Refused("party_full", other=str(limits.COMPANIONS))


def enlist(game: Game, id_: str, *, borrowed: bool = True) -> None:
    """They get health of their own, if they had none."""
    person = game.state.actors[id_]
    entity = game.authored.entities.get(person.entity)
    has_post = entity and (entity.home or entity.schedule or person.spawn or actors.has_a_part(game, person))
    post = (person.post or person.location) if borrowed and has_post else ""
    joined = replace(person, companion=True, following=True, noticed=True, post=post, holds_back=False)
    game.state.actors.put(
        replace(joined, attitude="neutral" if combat.hostile(person) else person.attitude, beaten="")
    )
    stat = game.index.stats.get(game.world.combat.health)
    if stat and game.allows(mature=stat.mature) and not meters.own(game, id_, stat.id):
        meters.start(game, id_, stat)
    if not person.companion:
        game.emit(Joined(actors.who(game, id_)))


def release(game: Game, id_: str) -> None:
    """They hand back what they carried for the party."""
    person = game.state.actors[id_]
    if not person.companion:
        return
    spawning.hand_back(game, person)
    post = person.post
    person = spawning.part_company(game, person)
    if post:
        spawning.relocate(game, person, post)


def join(game: Game, command: Join) -> None:
    """Where an author has written what comes of recruiting somebody, that takes the player's own plan."""
    person = people.bring_on(game, command.who)
    entity = actors.entity_of(game, person)
    need_free(game, person)
    if entity and any(plan.aim in ("any", "recruit") for plan in entity.plans):
        raise Refused("beyond_the_story", entity.name, f"asking {entity.name} along")
    enlist(game, person.id)


def leave(game: Game, command: Leave) -> None:
    person = people.met(game, command.who)
    if person and people.is_the_plots_companion(game, person):
        raise Refused("beyond_the_story", command.who, actors.name_of(game, person))
    if person:
        release(game, person.id)


def _addressed(game: Game, command: Instruct) -> list[Actor]:
    """With no name, every companion here."""
    if not command.who:
        if here := [one for one in actors.present(game) if one.companion]:
            return here
        raise Refused("nobody_here")
    person = actors.need_actor(game, command.who, "player")
    if not person.companion:
        raise Refused("not_a_companion", actors.name_of(game, person))
    return [person]


def instruct(game: Game, command: Instruct) -> None:
    order, addressed = command.order, _addressed(game, command)
    foe = combat.target_named(game, command.target) if order == "attack" and command.target else None
    for person in addressed:
        name = actors.name_of(game, person)
        if order in ("wait", "leave") and people.is_the_plots_companion(game, person):
            raise Refused("kept_by_the_plot", name)
        if order == "wait" and actors.is_away_from_post(game, person):
            raise Refused("away_from_post", name, game.index.locations[person.post].name)
        if order == "wait" and command.target and places.place_called(game, command.target) is not game.here:
            _send(game, person, command.target)
            continue
        game.emit(Instructed(actors.who(game, person.id), order, actors.who(game, foe.id) if foe else Who()))
        if order == "leave":
            release(game, person.id)
        else:
            holds_back = order == "hold_back" or (order != "attack" and person.holds_back)
            target = foe.id if foe else ""
            game.state.actors.put(
                replace(person, following=order != "wait", holds_back=holds_back, target=target)
            )
    if foe or (order == "attack" and (foe := next(iter(combat.foes(game)), None))):
        combat.set_upon(game, foe)


def _send(game: Game, person: Actor, to: str) -> None:
    if game.state.fight:
        raise Refused("in_a_fight")
    if actors.has_a_part(game, person):
        raise Refused("needed_here", actors.name_of(game, person))
    if not (place := people.open_place(game, to)):
        raise Refused("no_way", to)
    people.send(game, person, place)


def _chosen_order(it: Choosing) -> Instruct:
    verb, _, rest = it.words.lower().replace("_", " ").partition(" ")
    order = "hold_back" if rest.startswith("back") else _ORDERS.get(verb, "follow")
    if verb in ("wait", "go") and rest.startswith(("at ", "to ")):
        return Instruct(who=it.who, order="wait", target=rest[3:])
    return Instruct(who=it.who, order=order, target=rest.removeprefix("the ") if order == "attack" else "")


def _claim(game: Game, command: Join) -> Deed | None:
    person = people.in_scene(game, command.who)
    return Deed(verb="join", taker=person.id, amount=1) if person else None


_ORDERING = (
    'tell a companion (who) to do what: "follow", "wait", "go to" a place, "hold back", "leave", '
    'or "attack" a name'
)
COMMANDS = [
    Declaration(Join, join, STORY_ONLY, claim=_claim),
    Declaration(Leave, leave, STORY_ONLY),
    Declaration(
        Instruct,
        instruct,
        PLAYER_ONLY,
        words=("order",),
        also=lambda _, it: ["attack"] if it.order == "attack" else [],
        verbs=[ModelVerb("order", _ORDERING, "typed", command=_chosen_order, checkable=False)],
    ),
]
