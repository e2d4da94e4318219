"""Turning traits on and off. Whether one is then really on is `influence`'s to say."""

from collections.abc import Iterator
from dataclasses import replace

from lanternfall.journey.commands import SwitchTrait
from lanternfall.journey.records import Actor, Grant
from lanternfall.rules.declaring import PLAYER_ONLY, Declaration, ModelVerb, Move
from lanternfall.rules.game import Game
from lanternfall.rules.people import actors
from lanternfall.rules.plot import conditions
from lanternfall.rules.plot.interests import Interests
from lanternfall.rules.refusals import Refused
from lanternfall.rules.sheet import effect_ledger, passive_effects


def switch(game: Game, command: SwitchTrait) -> None:
    actor = actors.doer(game, command)
    trait = game.index.traits.find(command.trait)
    if (
        not trait
        or not trait.switchable
        or trait.automatic
        or trait not in passive_effects.trait_list(game, actor)
    ):
        raise Refused("no_such_trait", command.trait)
    if not command.on and passive_effects.is_granted(game, actor, trait.id):
        raise Refused("trait_held", trait.name)
    if command.on and not conditions.holds(game, trait.requires, actor.id):
        raise Refused("requirement_unmet", trait.name, condition=trait.requires)
    picked = [one for one in actor.picked if one != trait.id]
    group = game.index.trait_groups.get(trait.group)
    rivals = [game.index.traits[one] for one in picked if group and game.index.traits[one].group == group.id]
    if group and command.on and group.max_picks == 1 and all(rival.switchable for rival in rivals):
        picked = [one for one in picked if game.index.traits[one] not in rivals]
    elif group and command.on and 0 < group.max_picks <= len(rivals):
        raise Refused("too_many_picks", group.name)
    elif group and not command.on and len(rivals) < group.min_picks:
        raise Refused("too_few_picks", group.name)
    game.state.actors.put(replace(actor, picked=(*picked, trait.id) if command.on else tuple(picked)))


def grant(game: Game, actor: Actor, trait: str, duration: int | None) -> None:
    """A rule's grant. Like an item's, it counts towards no group."""
    if all(one.id != trait for one in passive_effects.trait_list(game, actor)):
        raise Refused("no_such_trait", game.index.traits[trait].name)
    expires = game.now.minutes + duration if duration else None
    given = Grant(
        f"{actor.id}/rule/{trait}/{'timed' if duration else 'lasting'}",
        0,
        actor.id,
        "lasting",
        "",
        trait=trait,
    )
    effect_ledger.dose(game, replace(given, cause="timed", expires=expires) if duration else given, 0, None)


def revoke(game: Game, actor: Actor, trait: str) -> None:
    """Unpick a trait and end its grants. An item that is still held keeps it on."""
    game.state.actors.put(replace(actor, picked=tuple(one for one in actor.picked if one != trait)))
    passive_effects.end_where(
        game, actor.id, lambda one: one.trait == trait and one.cause in ("timed", "lasting")
    )


def _switches(game: Game, _: Interests) -> Iterator[Move]:
    actor = game.state.actors[game.now.active]
    for trait in passive_effects.trait_list(game, actor):
        if trait.switchable:
            on = trait.id not in actor.picked
            yield Move(SwitchTrait(trait=trait.id, on=on), [f"turn {'on' if on else 'off'} {trait.name}"], 2)


def _verb(word: str, *, on: bool) -> ModelVerb:
    return ModelVerb(
        word,
        "switch a trait (what)",
        "traits",
        command=lambda it: SwitchTrait(trait=it.what, on=on),
        checkable=False,
    )


COMMANDS = [
    Declaration(
        SwitchTrait,
        switch,
        PLAYER_ONLY,
        time="none",
        words=("switch",),
        moves=_switches,
        verbs=[_verb("trait_on", on=True), _verb("trait_off", on=False)],
    )
]
