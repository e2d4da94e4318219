"""What entities do on seeing the party. Nobody reacts to a party that they cannot see."""

from dataclasses import replace

from lanternfall.rules.events import Met
from lanternfall.rules.game import Game
from lanternfall.rules.people import actors, combat, unseen
from lanternfall.rules.places import news
from lanternfall.rules.plot import conditions


def meet(game: Game) -> None:
    if not _is_seen(game):
        return
    _greet(game)
    combat.engage(game, [actor for actor in actors.present(game) if combat.hostile(actor)])
    if not game.state.fight:
        _spring_ambush(game)


def speak_up(game: Game) -> None:
    """Whoever speaks is seen, and is greeted before being answered."""
    unseen.expose(game)
    if _is_seen(game):
        _greet(game)


def _is_seen(game: Game) -> bool:
    return not game.now.ending and any(not member.defeated for member in unseen.in_view(game))


def _greet(game: Game) -> None:
    for actor in actors.present(game):
        if not actor.noticed and not actor.companion and actor.attitude in ("greets", "follows"):
            game.state.actors.put(replace(actor, noticed=True, following=actor.attitude == "follows"))
            entity = actors.entity_of(game, actor)
            greeting = conditions.first_text(game, entity.greetings) if entity else ""
            heard = news.hear(game, actor.entity, greeting)
            if actor.attitude == "follows":
                game.emit(Met(actors.who(game, actor.id), "follows", greeting))
            else:
                game.emit(Met(actors.who(game, actor.id), "greets", greeting, again=heard))


def _spring_ambush(game: Game) -> None:
    """A reveal, then an attack before anybody can act. One that was found first has only a fight."""
    ambushers = [actor for actor in actors.present(game, "rule") if actor.attitude == "ambushes"]
    for actor in ambushers:
        game.state.actors.put(replace(actor, concealment="visible"))
        game.emit(Met(actors.who(game, actor.id), "ambushes"))
    combat.engage(game, ambushers)
    combat.foes_strike(game, ambushers)
