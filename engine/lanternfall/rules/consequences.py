"""What follows from a change.

In order: gear and traits settle, the fallen fall, levels are reached, pages are found and objectives
are reviewed; then each new event runs its scripts and rules, and what they do has consequences in turn.
Chains are bounded in depth and in number, so no world can loop. What a bound leaves undone is told.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from lanternfall.journey.records import WORLD
from lanternfall.rules import events as ev
from lanternfall.rules.attempts import try_as_rule
from lanternfall.rules.game import Game
from lanternfall.rules.growth import experience
from lanternfall.rules.items import equipment
from lanternfall.rules.people import actors, combat, spawning
from lanternfall.rules.places import darkness, travel
from lanternfall.rules.plot import codex, conversations, effects, goals, triggers
from lanternfall.rules.scripts.calls import ScriptCall, calls_for
from lanternfall.rules.sheet import meters
from lanternfall.world import limits
from lanternfall.world.plot import Outcome


class Chain(NamedTuple):
    """How many rules, and how many scripts, led here."""

    rules: int = 0
    scripts: int = 0


_START = Chain()


def follow(game: Game, start: int, chain: Chain = _START) -> None:
    """Work through the consequences of the events from `start` on."""
    _settle(game, start)
    for event in game.events[start:]:
        if event in game.followed:
            continue
        game.followed[event] = None
        if isinstance(event, ev.PartyDefeated):
            _then(game, chain, _be_left_lying if event.by_made_foes else _come_round)
        elif isinstance(event, ev.Beaten) and event.tier:
            _then(game, chain, partial(experience.pay, deed=event.tier))
        elif isinstance(event, ev.LevelReached):
            _then(game, chain, partial(_celebrate, event=event))
        elif isinstance(event, ev.Looked) and event.effects:
            _then(game, chain, partial(effects.run, effects=event.effects, actor=game.now.active))
        for call in calls_for(game, event):
            _run_script(game, call, chain)
        for cue in triggers.cues(game, event):
            cue_rules(game, cue, chain)
    if chain == _START:
        count = len(game.events)
        goals.review(game)
        if len(game.events) > count:
            follow(game, count)
        conversations.review(game, start)


def cue_rules(game: Game, cue: triggers.Cue, chain: Chain = _START) -> None:
    for placed in game.index.rules.get(cue.trigger, ()):
        start, limit = len(game.events), _limit_on(game, chain)
        if game.now.ending or (limit and game.has_reached(limit)):
            return
        if limit and triggers.answers(game, placed, cue):
            game.stop_at(ev.LimitReached(limit, rule=placed.rule))
        elif not limit and triggers.fire(game, placed, cue):
            follow(game, start, chain._replace(rules=chain.rules + 1))


def _run_script(game: Game, call: ScriptCall, chain: Chain) -> None:
    if game.now.ending:
        return
    if limit := "scripts" if chain.scripts >= limits.SCRIPT_DEPTH else _limit_on(game, chain):
        game.stop_at(ev.LimitReached(limit, script=(call.face.item, call.timing)))
        return
    from lanternfall.rules.scripts import running

    start = len(game.events)
    game.firings += 1
    running.run(game, call)
    follow(game, start, chain._replace(scripts=chain.scripts + 1))


def _limit_on(game: Game, chain: Chain) -> ev.Limit | None:
    """The limit that one more rule would pass."""
    if chain.rules >= limits.RULE_CHAIN:
        return "chain"
    return "firings" if game.firings >= limits.FIRINGS_A_TURN else None


def _settle(game: Game, start: int) -> None:
    """Those in the scene, and anybody elsewhere whom the events touched."""
    touched = [
        side.id for event in game.events[start:] for side in vars(event).values() if isinstance(side, ev.Who)
    ]
    owners = dict.fromkeys([*game.now.party, *(actor.id for actor in actors.present(game, "rule")), *touched])
    for owner in owners:
        if owner in game.state.actors:
            equipment.settle(game, owner)
    combat.count_fallen(game)
    for owner in (*game.now.party, WORLD):
        for meter in game.state.meters.of(owner):
            reached = meters.level_at(game.index.stats[meter.stat], meter.value)
            for level in range(meter.level + 1, reached + 1):
                game.state.meters.put(replace(meter, level=level))
                game.emit(ev.LevelReached(actors.who(game, meter.owner), meter.stat, level))
    darkness.settle(game)
    codex.note_sightings(game)
    actors.note_meetings(game)


def _then(game: Game, chain: Chain, change: Callable[[Game], object]) -> None:
    if game.now.ending:
        return
    if limit := _limit_on(game, chain):
        game.stop_at(ev.LimitReached(limit))
    else:
        start = len(game.events)
        game.firings += 1
        try_as_rule(game, lambda: change(game))
        follow(game, start, chain._replace(rules=chain.rules + 1))


def _celebrate(game: Game, event: ev.LevelReached) -> None:
    level = sorted(game.index.stats[event.stat].levels, key=lambda one: one.at_least)[event.level - 1]
    actor = game.now.active if event.who.id == WORLD else event.who.id
    told = [(one.text, one.direction) for one in game.events if isinstance(one, ev.Told)]
    if (level.text, level.direction) in told:  # A party that rises together is told once.
        effects.run(game, level.effects, actor)
    else:
        effects.unfold(game, level, actor)


def _be_left_lying(game: Game) -> None:
    """Made foes go their way. To wake anywhere else could carry the party past a lock."""
    for foe in actors.present(game):
        if combat.hostile(foe) and actors.is_made(game, foe):
            combat.drop_everything(game, foe)
            spawning.relocate(game, replace(foe, attitude="neutral"), "")
    combat.revive(game, rested=True)


def _come_round(game: Game) -> None:
    """The author's outcome first. Unless it ended the journey, the party lives, away from what felled it."""
    battlefield = game.now.location
    outcome: Outcome | None = game.world.combat.defeat
    if outcome:
        try_as_rule(game, lambda: effects.unfold(game, outcome, game.now.active))
    if not game.now.ending:
        combat.revive(game, rested=True)
        victors = [one for one in actors.present(game) if combat.hostile(one)]
        # With no foe about, it may be the place itself that did the harm, unless an outcome has seen to that.
        if game.now.location != battlefield or (outcome and not victors):
            return
        if (refuge := game.now.came_from or game.index.start) != battlefield:
            travel.enter(game, refuge)
            return
        for victor in victors:  # With nowhere else to wake, the party would be beaten again without end.
            combat.set_attitude(game, victor, "neutral")
