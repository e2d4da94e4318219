"""Authored actions, topics, replies and small talk."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from lanternfall.journey.commands import Act, Check, Talk
from lanternfall.rules.attempts import try_as_rule
from lanternfall.rules.declaring import PLAYER_ONLY, Declaration, ModelVerb, Move, OwnCheck
from lanternfall.rules.dice import checks
from lanternfall.rules.events import Acted, Answered, Asked, Misanswered, Spoke
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, nesting
from lanternfall.rules.people import actors, combat, encounters, targets, unseen
from lanternfall.rules.places import news, passing_time, sight
from lanternfall.rules.plot import conditions, conversations, effects
from lanternfall.rules.plot.interests import Interests
from lanternfall.rules.refusals import Refused
from lanternfall.world.answers import gives_away, is_right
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
    answers: tuple[str, ...] = ()
    """With an item's placeholders filled in. They are for comparing, and never for a view."""
    target: str = ""
    """For a button, the actor that it is aimed at."""
    unaimed: str = ""
    """That button's label without its target."""

    @property
    def action(self) -> Action:
        return self.placed.action

    @property
    def phrases(self) -> list[str]:
        """Less any that has the answer in it."""
        phrases = self.action.phrases
        return [one for one in phrases if not gives_away(one, self.answers)] if self.answers else phrases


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
    if replies := conversations.replies(game):  # They come first, so that they have their own numbers.
        about = next((one[2] for one in homes if one[:2] == replies[0].origin), "")
        homes.insert(0, ("reply", replies[0].owner, game.now.speaker or about, ""))
    for home, owner, about, name in [*homes, ("world", "", "", "")]:
        for placed in by_home.get((home, owner), ()):
            action = placed.action
            if placed.key in found or not game.allows(mature=action.mature):
                continue
            if home == "location" and game.now.dark and not conditions.heeds_the_dark(action.when):
                continue
            available = targets.is_available(game, action)
            if (available or action.otherwise) and not (
                action.once and game.state.marked("done", placed.key)
            ):
                label = f"Ask {name} about {action.name}" if home == "topic" else action.name
                kind, id_ = placed.origin if home == "reply" else (home, owner)
                item = game.index.items.get(id_) if kind == "item" else None
                key = f"item/{about}/{action.id}" if item and item.disguised else placed.key
                key = f"reply/{action.id}" if home == "reply" else key
                label = catalogue.fill(game, item, label) if item else label
                answers = [catalogue.fill(game, item, one) if item else one for one in action.answer]
                found[placed.key] = Offered(key, label, about, placed, available, tuple(answers))
    return list(found.values())


def find(game: Game, key: str) -> Offered | None:
    return next((offered for offered in within_reach(game) if offered.key == key), None)


def awaiting_answer(game: Game) -> Offered | None:
    """The action that has asked for its answer, for as long as it can be given."""
    within = within_reach(game) if game.now.question else ()
    return next((one for one in within if one.placed.key == game.now.question and one.available), None)


def _await_answer(game: Game, key: str) -> None:
    aim = game.target if key else ""
    if (key, aim) != (game.now.question, game.now.question_target):
        game.state.progress.put(replace(game.now, question=key, question_target=aim))


def need_available(game: Game, offered: Offered) -> None:
    """A borrowed companion does nothing for the plot away from their post."""
    action, person = offered.action, game.state.actors.get(offered.about)
    if not offered.available:
        raise Refused("not_yet", offered.label, text=action.otherwise)
    if (
        person
        and (action.effects or action.failure or action.wrong)
        and actors.is_away_from_post(game, person)
    ):
        raise Refused("away_from_post", actors.name_of(game, person), game.index.locations[person.post].name)


def aimed_label(offered: Offered, target: str) -> str:
    """Such as "Cast Firebolt at the rat". The built-in storyteller reads it back."""
    return f"{offered.label} {towards(offered.action)} {target}"


def towards(action: Action) -> str:
    return "" if not action.target else "at" if action.target == "foe" else "on"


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
    with game.aiming(_target_of(game, offered, command.target or _aim_when_asked(game, offered, command))):
        need_available(game, offered)
        if game.target and not conditions.holds(game, action.when):
            name = actors.name_of(game, game.state.actors[game.target])
            raise Refused("wrong_target", other=name, text=action.otherwise)
        if refusal := targets.shortfall(game, action, actor):
            raise refusal
        _carry_out(game, offered, actor, command.answer)


def _aim_when_asked(game: Game, offered: Offered, command: Act) -> str:
    """A bare answer goes to whoever the action was aimed at when it asked."""
    return game.now.question_target if command.answer and offered.placed.key == game.now.question else ""


def _target_of(game: Game, offered: Offered, name: str) -> str:
    """For an action that cannot be done yet, whoever its `otherwise` is likeliest to be about."""
    if not offered.action.target:
        return ""
    if not (offered.available or name):
        return next((one.id for one in targets.in_range(game, offered.action)), "")
    return targets.chosen(game, offered.action, name).id


def _carry_out(game: Game, offered: Offered, actor: str, answer: str) -> None:
    action = offered.action
    if offered.placed.home == "topic":
        encounters.speak_up(game)
    elif not action.quiet:
        unseen.expose(game)
    if offered.answers and not is_right(offered.answers, answer):
        _hold_back(game, offered, actor, guessed=bool(answer))
        return
    _await_answer(game, "")
    if offered.answers:
        game.emit(Answered(actors.who(game, actor), offered.label))
    targets.pay(game, action, actor)
    if action.target == "foe":
        combat.set_upon(game, game.state.actors[game.target])
    check = check_for(offered, actor)
    if check and any(isinstance(effect, PayMoney) for effect in action.effects):
        with game.rehearsing():
            effects.run(game, action.effects, actor)  # What cannot be paid for is refused before the dice.
    passed = check is None or checks.roll(game, check, action.check.situations if action.check else None)
    outcome = action if passed else action.failure
    game.emit(
        Acted(
            actors.who(game, actor),
            aimed_label(offered, actors.name_of(game, game.state.actors[game.target]))
            if game.target
            else offered.label,
            wordless=not (outcome and (outcome.text or outcome.effects))
            and not (passed and (action.replies or offered.placed.home == "reply")),
            reply=offered.placed.home == "reply",
            untold=offered.label if passed and action.target and action.effects and not action.text else "",
            target=actors.who(game, game.target) if game.target else None,
        )
    )
    if passed:
        game.state.mark("done", offered.placed.key)
        effects.unfold(game, action, actor)
        conversations.go_on(game, offered.placed, offered.about)
    elif outcome:
        # A fine that cannot be paid does not undo the roll.
        try_as_rule(game, lambda: effects.unfold(game, outcome, actor), actor)
    _take_time(game, action)


def _hold_back(game: Game, offered: Offered, actor: str, *, guessed: bool) -> None:
    """Ask for the answer, which takes no time, or meet a wrong one. Either way the question stands."""
    who, wrong = actors.who(game, actor), offered.action.wrong
    _await_answer(game, offered.placed.key)
    if not guessed:
        game.emit(Asked(who, offered.label, offered.action.question))
        return
    game.emit(Misanswered(who, offered.label, wordless=not (wrong and wrong.text)))
    if wrong:
        # A fine that cannot be paid does not take the guess back.
        try_as_rule(game, lambda: effects.unfold(game, wrong, actor), actor)
    _take_time(game, offered.action)


def _take_time(game: Game, action: Action) -> None:
    usual = 1 if action.target and game.state.fight else game.world.clock.action
    passing_time.pass_time(game, usual if action.minutes is None else action.minutes)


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
    if listener.id != game.now.speaker:
        _await_answer(game, "")
    conversations.turn_to(game, listener.id)
    topics = [
        one.action.name
        for one in within_reach(game)
        if one.about == listener.id and one.placed.home == "topic" and one.available and one.action.suggested
    ]
    game.emit(
        Spoke(actors.who(game, speaker.id), actors.who(game, listener.id), command.about, answer, topics)
    )


def _as_talk(game: Game, command: Act) -> list[str]:
    spoken = command.action.startswith("topic/") or (command.action.startswith("reply/") and game.now.speaker)
    return ["talk"] if spoken else []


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
            action = offered.action
            idle = not (action.effects or action.failure or action.replies or action.back_to)
            if action.target:
                yield from _aimed_acts(game, offered, 4 if idle else 0)
                continue
            yield _move(offered, "".join(offered.answers[:1]), 4 if idle else 2 if done else 0)
            if offered.answers and action.wrong and action.wrong.effects:
                guesses = (str(number) for number in range(len(offered.answers) + 1))
                yield _move(offered, next(one for one in guesses if not is_right(offered.answers, one)), 3)


def _move(offered: Offered, answer: str, reluctance: int) -> Move:
    lines = [f"{offered.label}: {answer}", f"answer {answer}"] if answer else [offered.label]
    return Move(Act(action=offered.key, answer=answer), lines, reluctance)


def _talks(game: Game, _: Interests) -> Iterator[Move]:
    for actor in actors.present(game):
        if ("reply", f"talk/{actor.entity}") in game.index.actions and actor.id != game.now.speaker:
            yield Move(Talk(to=actor.id), [f"talk to {actors.name_of(game, actor)}"])


def _aimed_acts(game: Game, offered: Offered, reluctance: int) -> Iterator[Move]:
    likely = targets.likely(game, offered.action)
    for one in targets.in_range(game, offered.action):
        command = Act(
            action=offered.key, target=actors.lasting_handle(one), answer="".join(offered.answers[:1])
        )
        line = aimed_label(offered, actors.name_of(game, one))
        yield Move(command, [line], reluctance if one in likely else 4)


COMMANDS = [
    Declaration(
        Act,
        act,
        PLAYER_ONLY,
        time="own",
        check=_own_check,
        moves=_acts,
        also=_as_talk,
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
        moves=_talks,
        verbs=[
            ModelVerb(
                "talk",
                "speak to who; what = the subject",
                command=lambda it: it.topic or Talk(to=it.who, about=it.words),
            )
        ],
    ),
]
