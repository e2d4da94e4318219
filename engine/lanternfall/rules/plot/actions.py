"""Authored actions, topics and small talk."""

from collections.abc import Iterator
from typing import NamedTuple

from lanternfall.journey.commands import Act, Check, Talk
from lanternfall.rules.attempts import try_as_rule
from lanternfall.rules.declaring import PLAYER_ONLY, Declaration, ModelVerb, Move, OwnCheck
from lanternfall.rules.dice import checks
from lanternfall.rules.events import Acted, Spoke
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, nesting
from lanternfall.rules.people import actors, encounters, unseen
from lanternfall.rules.places import news, passing_time, sight
from lanternfall.rules.plot import conditions, effects
from lanternfall.rules.plot.interests import Interests
from lanternfall.rules.refusals import Refused
from lanternfall.world.effects import PayMoney
from lanternfall.world.index import ActionHome, PlacedAction
from lanternfall.world.plot import Action


class Offered(NamedTuple):
    """An action within reach."""

    key: str
    """Built from handles, since an item's id could give away what it really is."""
    label: str
    about: str
    """The handle of the copy or the actor that it belongs to."""
    placed: PlacedAction
    available: bool

    @property
    def action(self) -> Action:
        return self.placed.action


def within_reach(game: Game) -> list[Offered]:
    """Actions that can be done now, and those whose authors explain why not."""
    homes: list[tuple[ActionHome, str, str, str]] = [("location", game.now.location, "", "")]
    for actor in actors.present(game):
        name = actors.name_of(game, actor)
        homes += [("entity", actor.entity, actor.id, name), ("topic", actor.entity, actor.id, name)]
    by_home = game.index.actions
    for holder in (
        inner for one in (*game.now.party, game.now.location) for inner in nesting.in_view(game, one)
    ):
        things = (copy for copy in sight.visible(game, holder) if ("item", copy.item) in by_home)
        homes += [("item", copy.item, copy.id, "") for copy in things]
    found: dict[str, Offered] = {}
    for home, owner, about, name in [*homes, ("world", "", "", "")]:
        for placed in by_home.get((home, owner), ()):
            action = placed.action
            if placed.key in found or not game.allows(mature=action.mature):
                continue
            if home == "location" and game.now.dark and not conditions.heeds_the_dark(action.when):
                continue
            available = conditions.holds(game, action.when)
            if (available or action.otherwise) and not (
                action.once and game.state.marked("done", placed.key)
            ):
                label = f"Ask {name} about {action.name}" if home == "topic" else action.name
                item = game.index.items.get(owner) if home == "item" else None
                key = f"item/{about}/{action.id}" if item and item.disguised else placed.key
                label = catalogue.fill(game, item, label) if item else label
                found[placed.key] = Offered(key, label, about, placed, available)
    return list(found.values())


def find(game: Game, key: str) -> Offered | None:
    return next((offered for offered in within_reach(game) if offered.key == key), None)


def need_available(game: Game, offered: Offered) -> None:
    """A borrowed companion does nothing for the plot away from their post."""
    action, person = offered.action, game.state.actors.get(offered.about)
    if not offered.available:
        raise Refused("not_yet", offered.label, text=action.otherwise)
    if person and (action.effects or action.failure) and actors.is_away_from_post(game, person):
        raise Refused("away_from_post", actors.name_of(game, person), game.index.locations[person.post].name)


def check_for(offered: Offered, actor: str) -> Check | None:
    wanted = offered.action.check
    if wanted is None:
        return None
    return Check(
        actor=actor, origin="action", skill=wanted.skill, difficulty=wanted.difficulty, purpose=offered.label
    )


def act(game: Game, command: Act) -> None:
    actor, offered = actors.doer(game, command).id, find(game, command.action)
    if offered is None:
        raise Refused("not_available")
    action = offered.action
    need_available(game, offered)
    if offered.placed.home == "topic":
        encounters.speak_up(game)
    elif not action.quiet:
        unseen.expose(game)
    check = check_for(offered, actor)
    if check and any(isinstance(effect, PayMoney) for effect in action.effects):
        with game.rehearsing():
            effects.run(game, action.effects, actor)  # What cannot be paid for is refused before the dice.
    passed = check is None or checks.roll(game, check, action.check.situations if action.check else None)
    outcome = action if passed else action.failure
    game.emit(
        Acted(
            actors.who(game, actor),
            offered.label,
            wordless=not (outcome and (outcome.text or outcome.effects)),
        )
    )
    if passed:
        game.state.mark("done", offered.placed.key)
        effects.unfold(game, action, actor)
    elif outcome:
        # A fine that cannot be paid does not undo the roll.
        try_as_rule(game, lambda: effects.unfold(game, outcome, actor), actor)
    passing_time.pass_time(game, game.world.clock.action if action.minutes is None else action.minutes)


def talk(game: Game, command: Talk) -> None:
    speaker, listener = actors.doer(game, command), actors.need_actor(game, command.to, command.source)
    if listener.beaten == "senseless":
        raise Refused("senseless", actors.name_of(game, listener))
    if not actors.is_player(listener):
        encounters.speak_up(game)
    entity = actors.entity_of(game, listener)
    answer = (
        "" if not entity else entity.shrug if command.about else conditions.first_text(game, entity.greetings)
    )
    if answer and not command.about:
        news.hear(game, listener.entity, answer)
    topics = [
        one.action.name
        for one in within_reach(game)
        if one.about == listener.id and one.placed.home == "topic" and one.available and one.action.suggested
    ]
    game.emit(
        Spoke(actors.who(game, speaker.id), actors.who(game, listener.id), command.about, answer, topics)
    )


def _own_check(game: Game, command: Act) -> OwnCheck | None:
    offered = find(game, command.action)
    check = offered and check_for(offered, command.actor)
    return (
        OwnCheck(check, offered.action.check.situations)
        if offered and offered.action.check and check
        else None
    )


def _acts(game: Game, _: Interests) -> Iterator[Move]:
    for offered in within_reach(game):
        if offered.available:
            done = game.state.marked("done", offered.placed.key)
            idle = not (offered.action.effects or offered.action.failure)
            yield Move(Act(action=offered.key), [offered.label], 4 if idle else 2 if done else 0)


COMMANDS = [
    Declaration(
        Act,
        act,
        PLAYER_ONLY,
        time="own",
        check=_own_check,
        moves=_acts,
        also=lambda _, it: ["talk"] if it.action.startswith("topic/") else [],
        verbs=[
            ModelVerb(
                "act",
                "a listed action that means the same, whenever there is one; what = its number",
                "typed",
                command=lambda it: it.action,
            )
        ],
    ),
    Declaration(
        Talk,
        talk,
        PLAYER_ONLY,
        verbs=[
            ModelVerb(
                "talk",
                "speak to who; what = the subject",
                command=lambda it: it.topic or Talk(to=it.who, about=it.words),
            )
        ],
    ),
]
