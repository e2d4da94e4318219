"""Fights that the story begins. It gives a tier, and the rules do the rest."""

from dataclasses import replace

from lanternfall.journey.commands import Confront
from lanternfall.journey.records import Actor
from lanternfall.rules.declaring import EITHER, Declaration
from lanternfall.rules.game import Game
from lanternfall.rules.growth import making, names, people, tiers
from lanternfall.rules.items import catalogue
from lanternfall.rules.people import actors, combat, spawning
from lanternfall.rules.refusals import Refused
from lanternfall.world import limits, plurals
from lanternfall.world.entities import Entity


def confront(game: Game, command: Confront) -> None:
    name = _one_of(game, command)
    here = people.in_scene(game, command.who) or people.in_scene(game, names.bare(name))
    if here and not actors.perceives(command.source, here.concealment):
        raise Refused("nobody_here", command.who)
    if here and _is_settled(game, here):
        return
    entity = None if here else people.entity_called(game, name)
    if (
        command.source == "player"
        and entity
        and (entity.id in game.authored.entities or entity.role != "creature")
    ):
        raise Refused("nobody_here", command.who)
    if not (here and combat.hostile(here)):
        making.need_growth(game, here=True)
    if here or (entity and not _is_a_kind(game, entity)):
        foes = [here or people.bring_on(game, name)]
    else:
        foes = _newcomers(game, command, name)
    if game.now.story_only:
        return
    _need_fair_game(game, foes[0])
    if len([*combat.foes(game), *foes]) > limits.MADE_FOES:
        raise Refused("too_many_foes", other=str(limits.MADE_FOES))
    for foe in foes:
        tiers.arm(game, foe, command.tier or "ordinary", combat.strength(game))
        game.state.actors.put(replace(game.state.actors[foe.id], beaten_at=None))
    combat.engage(game, foes)


def _is_a_kind(game: Game, entity: Entity) -> bool:
    """Whether there can be more of a made foe. One that comes again after its defeat is another."""
    first = game.state.actors.get(entity.id)
    return entity.id not in game.authored.entities and (
        entity.role == "creature" or not first or first.defeated
    )


def _one_of(game: Game, command: Confront) -> str:
    """What one of them is called, with the article that says that it is one of a kind."""
    if command.count > 1 and catalogue.in_english(game):
        return f"a {plurals.one(names.bare(command.who))}"
    return command.who


def _is_settled(game: Game, actor: Actor) -> bool:
    """Whether the story is only telling of a fight that is under way, or has just been won."""
    fight = game.state.fight
    one_go = max(1, game.world.clock.action)
    just_now = actor.beaten_at is not None and game.now.minutes - actor.beaten_at <= one_go
    out = actor.beaten == "senseless" or (bool(actor.beaten) and (just_now or fight is not None))
    return out or actor in combat.foes(game)


def _newcomers(game: Game, command: Confront, name: str) -> list[Actor]:
    """Creatures of one kind share a record, as an author's do."""
    is_kind = command.count > 1 or not names.is_proper(name)
    kind = people.entity_called(game, name)
    made = []
    if kind is None:
        called = names.bare(name) if is_kind else name
        made.append(people.make_person(game, called, command.description, creature=is_kind))
    entity = kind.id if kind else made[0].entity
    while len(made) < command.count:
        made.append(game.state.actors.put(replace(spawning.add_actor(game, None, ""), entity=entity)))
    return [game.state.actors.put(replace(one, location=game.now.location)) for one in made]


def _need_fair_game(game: Game, foe: Actor) -> None:
    """To set somebody against the party could lose the plot whatever they had to say or sell."""
    needed = actors.is_authored(game, foe) and people.has_business(game, foe)
    willing = combat.can_be_attacked(game, replace(foe, companion=False)) and foe.concealment == "visible"
    if not willing or (needed and not combat.hostile(foe)):
        name = actors.name_of(game, foe)
        raise Refused(
            "beyond_the_story", name, f"a fight with {name}" if foe.concealment == "visible" else ""
        )


# A model reaches it for the player through "attack", aimed at somebody whom only the story has named.
COMMANDS = [Declaration(Confront, confront, EITHER, time="none", words=("attack",))]
