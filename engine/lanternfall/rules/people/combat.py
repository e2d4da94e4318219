"""Fights, in rounds: each party member acts, then each foe in sight. Hidden creatures sit out."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from lanternfall.journey.commands import Attack, Check, Flee, Travel
from lanternfall.journey.records import Actor, Copy, Fight, Meter
from lanternfall.journey.state import NOW
from lanternfall.rules.declaring import PLAYER_ONLY, Choosing, Declaration, ModelVerb, Move
from lanternfall.rules.dice import bonuses, chance, checks
from lanternfall.rules.events import (
    Beaten,
    Defeated,
    FightBegan,
    FightEnded,
    PartyDefeated,
    Recovered,
    Struck,
    Subdued,
    Thwarted,
)
from lanternfall.rules.game import Game
from lanternfall.rules.growth import making, tiers
from lanternfall.rules.items import catalogue, copies, equipment, loot
from lanternfall.rules.people import actors, party, spawning, stealth, unseen
from lanternfall.rules.places import sight, travel
from lanternfall.rules.plot.interests import Interests
from lanternfall.rules.refusals import Refused
from lanternfall.rules.sheet import meters
from lanternfall.world.dice import Fighter
from lanternfall.world.places import Exit
from lanternfall.world.values import SCALE, Attitude

_UNTRAINED = Fighter.model_construct()


def _fighter(game: Game, actor: Actor) -> Fighter:
    entity = actors.entity_of(game, actor)
    return (entity and entity.fighter) or _UNTRAINED


def health(game: Game, actor: Actor) -> Meter | None:
    return meters.reach(game, actor.id, game.world.combat.health)


def hostile(actor: Actor) -> bool:
    return actor.attitude in ("attacks", "ambushes")


def can_be_attacked(game: Game, actor: Actor) -> bool:
    entity = actors.entity_of(game, actor)
    fights = entity and (entity.fighter is not None or entity.attitude in ("attacks", "ambushes"))
    ours = actors.is_player(actor) or actor.companion
    fair_game = actors.is_made(game, actor) and making.grows_here(game)
    return not (game.now.story_only or ours) and bool(hostile(actor) or fights or fair_game)


def foes(game: Game) -> list[Actor]:
    fight = game.state.fight
    return [actor for actor in actors.present(game) if fight and actor.id in fight.foes and not actor.beaten]


def allies(game: Game) -> list[Actor]:
    """The companions who fight."""
    return [one for one in actors.present(game) if one.companion and not one.holds_back]


def strength(game: Game) -> tiers.PartyStrength:
    members = game.party
    blows = [chance.damage_span(_formula(game, one, _best_weapon(game, one))) for one in members]
    meters_ = [meter for one in members if (meter := health(game, one))]
    spans = [((one.value if one.max is None else one.max) - (one.min or 0)) // SCALE for one in meters_]
    return tiers.PartyStrength(
        len(members) + len(allies(game)),
        sum(blows) // len(members),
        sum(spans) // max(1, len(spans)),
        sum(defence_of(game, one) for one in members) // len(members),
    )


def engage(game: Game, joining: list[Actor]) -> None:
    """Start a fight, or bring more foes into one."""
    fight = game.state.fight or Fight(NOW)
    new = [actor for actor in joining if actor.id not in fight.foes or actor.beaten]
    if not new or game.now.story_only:
        return
    for actor in new:
        foe = spawning.part_company(game, game.state.actors[actor.id])
        if (made := making.addition(game, "person", foe.entity)) and not made.tier:
            tiers.arm(game, foe, "ordinary", strength(game))
        game.state.actors.put(replace(foe, attitude="attacks", following=False, beaten="", doing=""))
    unseen.expose(game)
    game.state.fights.put(replace(fight, foes=tuple(dict.fromkeys((*fight.foes, *(one.id for one in new))))))
    game.emit(FightBegan([actors.who(game, actor.id) for actor in new]))


def end_fight(game: Game, how: Literal["won", "fled", "over"]) -> None:
    if game.state.fight:
        game.state.fights.drop(NOW)
        game.emit(FightEnded(how))


def target_named(game: Game, name: str) -> Actor:
    """With no name, the first foe."""
    if name:
        target = actors.need_actor(game, name, "player")
    else:
        near = foes(game) or [actor for actor in actors.present(game) if hostile(actor)]
        if not near:
            raise Refused("no_fight")
        target = near[0]
    if not can_be_attacked(game, target):
        raise Refused("peaceful", other=actors.name_of(game, target))
    return target


def defence_against(game: Game, foe: Actor) -> str:
    """The difficulty of hitting it."""
    return _fighter(game, foe).defence or game.world.combat.defence


def set_upon(game: Game, target: Actor) -> None:
    """Whoever else here would attack joins in."""
    engage(
        game,
        [target, *(one for one in actors.present(game) if one.attitude == "attacks" and one.id != target.id)],
    )
    if fight := game.state.fight:
        game.state.fights.put(replace(fight, pressed=True))


def set_attitude(game: Game, actor: Actor, attitude: Attitude) -> None:
    if attitude in ("attacks", "ambushes"):
        actor = spawning.part_company(game, actor)
    following = actor.companion and actor.following
    swayed = game.state.actors.put(replace(actor, attitude=attitude, noticed=False, following=following))
    if (fight := game.state.fight) and not hostile(swayed):
        game.state.fights.put(replace(fight, foes=tuple(foe for foe in fight.foes if foe != actor.id)))


def attack_check(game: Game, command: Attack) -> Check:
    target = target_named(game, command.target)
    return Check(
        actor=command.actor,
        skill=game.world.combat.attack,
        situations=command.situations,
        difficulty=defence_against(game, target),
        purpose=f"to hit {actors.name_of(game, target)}",
    )


def attack(game: Game, command: Attack) -> None:
    actor, target = actors.doer(game, command), target_named(game, command.target)
    set_upon(game, target)
    weapon = _drawn(game, actor, command.weapon) if command.weapon else None
    hit = checks.roll(game, attack_check(game, command))
    _strike(game, actor, game.state.actors[target.id], hit=hit, weapon=weapon)


def _damage_of(game: Game, copy: Copy) -> str:
    return catalogue.item_of(game, copy.item).damage


def _drawn(game: Game, actor: Actor, name: str) -> Copy | None:
    """The weapon that a player names, in hand. None for a thing that does no damage of its own."""
    held = catalogue.find_copies(game, name, [actor.id], "player")
    if not held:
        raise Refused("not_held", name)
    weapon = next((copy for copy in held if copy.equipped), held[0])
    if not _damage_of(game, weapon):
        return None
    if not weapon.equipped and catalogue.item_of(game, weapon.item).equippable:
        equipment.put_on(game, weapon)
        equipment.settle(game, actor.id)
    return weapon


def _best_weapon(game: Game, actor: Actor) -> Copy | None:
    """A foe with damage of its own uses that, whatever it holds. A companion uses what it is given."""
    if _fighter(game, actor).damage and not (actors.is_player(actor) or actor.companion):
        return None
    in_hand = (
        [one for one in game.state.copies.of(actor.id) if one.concealment == "visible"]
        if actor.companion
        else equipment.worn(game, actor.id)
    )
    weapons = [copy for copy in in_hand if _damage_of(game, copy)]
    return max(weapons, key=lambda copy: chance.damage_span(_damage_of(game, copy)), default=None)


def _strike(game: Game, actor: Actor, target: Actor, *, hit: bool, weapon: Copy | None = None) -> None:
    weapon = weapon or _best_weapon(game, actor)
    damage = chance.damage(game, _formula(game, actor, weapon)) if hit else None
    sides = actors.who(game, actor.id), actors.who(game, target.id)
    game.emit(Struck(*sides, damage, catalogue.face(game, weapon) if weapon else None))
    if damage:
        wound(game, target.id, damage)


def _formula(game: Game, actor: Actor, weapon: Copy | None) -> str:
    return (_damage_of(game, weapon) if weapon else _fighter(game, actor).damage) or game.world.combat.damage


def best_blow(game: Game, actor: Actor) -> int:
    return max(1, chance.most_damage(_formula(game, actor, _best_weapon(game, actor))))


def wound(game: Game, target: str, damage: int) -> None:
    """Whoever has no health falls to one hit."""
    if meter := health(game, game.state.actors[target]):
        meters.change(game, meter, -damage * SCALE)
    else:
        _fall(game, game.state.actors[target])
    count_fallen(game)


def defence_of(game: Game, member: Actor) -> int:
    """What a foe must roll to hit a player character."""
    rules = game.world.combat
    target = checks.rung(game, _fighter(game, member).defence or rules.defence).target
    if not rules.defend or not checks.has_dice(game):
        return target
    skill = bonuses.ability(game, rules.defend)
    lines = bonuses.own_line(game, member.id, skill) + bonuses.gear_lines(
        game, member.id, skill, [], by_condition=True
    )
    return target + sum(line["amount"] for line in lines)


def foes_strike(game: Game, attackers: list[Actor]) -> None:
    for foe in attackers:
        targets = [member for member in unseen.in_view(game) if not member.defeated]
        if not targets or not game.state.fight:
            return
        if foe.hindered:
            game.state.actors.put(replace(game.state.actors[foe.id], hindered=foe.hindered - 1))
            game.emit(Subdued(actors.who(game, foe.id), "held_up"))
            continue
        targets += allies(game)
        target = targets[chance.below(game, len(targets))] if len(targets) > 1 else targets[0]
        _strike(game, foe, target, hit=_attack_roll(game, foe) >= defence_of(game, target))


def _attack_roll(game: Game, actor: Actor) -> int:
    bonus = _fighter(game, actor).attack if checks.has_dice(game) else 0
    return sum(chance.dice(game, *checks.dice_shape(game))) + bonus


def _allies_strike(game: Game) -> None:
    """They leave an authored foe until a player attacks, or the story could win the plot's fights."""
    for ally in allies(game):
        fight = game.state.fight
        within = [one for one in foes(game) if fight and (fight.pressed or actors.is_made(game, one))]
        if within:
            foe = next((one for one in within if one.id == ally.target), within[0])
            target = checks.rung(game, defence_against(game, foe)).target
            _strike(game, ally, foe, hit=_attack_roll(game, ally) >= target)


def spend_go(game: Game, actor: str) -> None:
    """A party member has acted, and the go passes on."""
    if not game.state.fight:
        return
    game.state.fights.put(replace(game.state.fight, acted=(*game.state.fight.acted, actor)))
    if waiting := party.ready(game):
        party.hand_to(game, waiting[0])
    close_round(game)


def close_round(game: Game) -> None:
    """When nobody is left to act, companions and then foes do, and a new round begins."""
    if game.now.ending or not game.state.fight or party.ready(game):
        return
    _allies_strike(game)
    foes_strike(game, foes(game))
    if fight := game.state.fights.get(NOW):
        game.state.fights.put(replace(fight, round=fight.round + 1, acted=()))
        for member in party.ready(game)[:1]:
            party.hand_to(game, member)


def _escape(game: Game, command: Flee) -> Exit:
    """The way asked for, else the way that the party came, else any that is open."""
    if command.to:
        way = travel.route(game, Travel(to=command.to))[0]
        if refusal := travel.obstacle(game, way):
            raise refusal
        return way
    ways = [way for way in sight.exits(game, game.now.location) if travel.obstacle(game, way) is None]
    if not ways:
        raise Refused("no_way")
    return next((way for way in ways if way.to == game.now.came_from), ways[0])


def can_flee(game: Game, command: Flee) -> bool:
    """Whether there is an open way to make the roll for."""
    try:
        _escape(game, command)
    except Refused:
        return False
    return True


def flee_check(game: Game, command: Flee) -> Check:
    return Check(
        actor=command.actor,
        skill=game.world.combat.flee,
        difficulty=stealth.alertness(game, foes(game)),
        purpose="to get away",
        situations=command.situations,
    )


def flee(game: Game, command: Flee) -> None:
    if not game.state.fight:
        raise Refused("no_fight")
    way = _escape(game, command)
    if checks.roll(game, flee_check(game, command)):
        end_fight(game, "fled")
        travel.cross(game, way)
    else:
        game.emit(Thwarted(actors.who(game, actors.doer(game, command).id), "flee", []))


def _spent(meter: Meter) -> bool:
    return meter.value <= (meter.min or 0)


def _fall(game: Game, actor: Actor) -> None:
    """The defeated drop what they hold, and their loot."""
    if actor.companion:
        game.emit(Beaten(actors.who(game, actor.id), "down"))
        game.state.actors.put(replace(actor, defeated=True))
        return
    if actors.is_made(game, actor) and actor.beaten_at is None:
        _give_in(game, actor)
        return
    fighter, entity = _fighter(game, actor), actor.entity if actors.is_authored(game, actor) else ""
    game.emit(Defeated(actors.who(game, actor.id), entity, fighter.defeat_text))
    game.state.actors.put(replace(game.state.actors[actor.id], defeated=True, following=False))
    if actors.is_player(actor):
        if all(member.defeated for member in game.party):
            game.emit(PartyDefeated(by_made_foes=faces_only_made_foes(game)))
            game.state.fights.drop(NOW)
        return
    if entity:
        game.state.mark("defeated", entity)
    drop_everything(game, actor)
    if fighter.loot:
        loot.draw(game, fighter.loot, actor.location)


def faces_only_made_foes(game: Game) -> bool:
    return {actors.is_made(game, foe) for foe in foes(game)} == {True}


def drop_everything(game: Game, actor: Actor) -> None:
    for copy in game.state.copies.of(actor.id):
        copies.move(game, [copy], copy.quantity, actor.location, "loot")


def _give_in(game: Game, foe: Actor) -> None:
    """A made foe stays in the scene with one point of health. Beaten again, it is defeated like any other."""
    how: Literal["yielded", "senseless"] = "yielded" if chance.below(game, 2) else "senseless"
    made = making.addition(game, "person", foe.entity)
    game.emit(Beaten(actors.who(game, foe.id), how, made.tier if made else ""))
    game.state.actors.put(
        replace(foe, attitude="neutral", hindered=0, beaten=how, beaten_at=game.now.minutes)
    )
    if meter := health(game, foe):
        meters.set_value(game, meter, (meter.min or 0) + SCALE)
    drop_everything(game, foe)


def count_fallen(game: Game) -> None:
    """Whatever lowered their health, those with none left fall; and a fight with no foes is over."""
    for actor in (*game.party, *actors.present(game), *actors.fallen_companions(game)):
        meter = health(game, actor)
        if meter and _spent(meter) and not actor.defeated:
            _fall(game, actor)
        elif meter and not _spent(meter) and actor.defeated:
            _stand(game, actor)
    fight = game.state.fight
    if fight and not foes(game):
        beaten = any(
            (foe := game.state.actors.get(one)) and (foe.defeated or foe.beaten) for one in fight.foes
        )
        end_fight(game, "won" if beaten else "over")
    standing = [member for member in game.party if not member.defeated]
    if standing and not game.state.fight:
        revive(game)
    elif standing and game.state.actors[game.now.active].defeated:
        party.hand_to(game, (party.ready(game) or standing)[0])


def _stand(game: Game, actor: Actor) -> None:
    game.state.actors.put(replace(actor, defeated=False))
    game.emit(Recovered(actors.who(game, actor.id)))


def revive(game: Game, *, rested: bool = False) -> None:
    """Party members and companions who are down get up with one point of health or, rested, half of it."""
    for member in (*game.party, *(one for one in game.state.actors.of(game.now.location) if one.companion)):
        if member.defeated:
            meter = health(game, member)
            if meter and _spent(meter):
                floor = meter.min or 0
                half = (meter.max - floor) // (2 * SCALE) * SCALE if rested and meter.max is not None else 0
                meters.change(game, meter, floor + max(SCALE, half) - meter.value)
            _stand(game, member)


def _chosen_attack(it: Choosing) -> Attack:
    return Attack(target=it.who or ("" if it.weapon else it.what), weapon=it.weapon, situations=it.situations)


def _attacks(game: Game, _: Interests) -> Iterator[Move]:
    for actor in actors.present(game):
        if can_be_attacked(game, actor):
            line = f"attack {actors.name_of(game, actor)}"
            yield Move(Attack(target=actors.lasting_handle(actor)), [line], 0 if hostile(actor) else 3)


_FIGHTING = "attack who (what = the weapon, if one is named), or run from a fight"
COMMANDS = [
    Declaration(
        Attack,
        attack,
        PLAYER_ONLY,
        check=attack_check,
        moves=_attacks,
        verbs=[ModelVerb("attack", _FIGHTING, "fight", command=_chosen_attack)],
    ),
    Declaration(
        Flee,
        flee,
        PLAYER_ONLY,
        check=flee_check,
        words=("flee", "go"),
        moves=lambda game, _: [Move(Flee(), ["flee"], 1)] if game.state.fight else [],
        verbs=[
            ModelVerb(
                "flee", _FIGHTING, "fight", command=lambda it: Flee(to=it.what, situations=it.situations)
            )
        ],
    ),
]
