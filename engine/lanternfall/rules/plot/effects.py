"""Carrying out the effect language. Effects on things go through the same commands as buttons do."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from lanternfall.journey.commands import Check, Equip, SetState, Transfer, Unequip, Use
from lanternfall.journey.records import Actor, Copy
from lanternfall.rules.attempts import try_as_rule
from lanternfall.rules.dice import checks
from lanternfall.rules.events import Throw, Thrown, Told
from lanternfall.rules.game import Game
from lanternfall.rules.items import (
    catalogue,
    copies,
    equipment,
    loot,
    money,
    nesting,
    possessions,
    secrecy,
    uses,
)
from lanternfall.rules.people import actors, combat, companions, regard, schedules, spawning, unseen
from lanternfall.rules.places import passing_time, travel
from lanternfall.rules.plot import amounts, codex, conditions, goals
from lanternfall.rules.refusals import Refused
from lanternfall.rules.sheet import meters, table_writing, traits
from lanternfall.world import effects as fx
from lanternfall.world import limits
from lanternfall.world.names import fold
from lanternfall.world.plot import Outcome
from lanternfall.world.values import PARTY, SCALE, TARGET


def unfold(game: Game, outcome: Outcome, actor: str) -> None:
    """Tell an outcome, and do it."""
    if outcome.text or outcome.direction:
        game.emit(Told(outcome.text, outcome.direction), actor)
    run(game, outcome.effects, actor)


def run(game: Game, effects: Sequence[fx.Effect], actor: str) -> None:
    """Do effects in order. One that cannot be done is skipped, but a failed payment refuses them all."""
    for written in effects:
        if isinstance(written, fx.PayMoney):
            _need_funds_for_any_roll(game, written, actor)
        for effect in _in_force(game, written):
            change = partial(_EFFECTS[type(effect)], game, effect, actor)
            if isinstance(effect, fx.PayMoney):
                change()
            else:
                try_as_rule(game, change, actor)
            for member in game.now.party:
                equipment.settle(game, member)


def _in_force(game: Game, effect: fx.Effect) -> list[fx.Effect]:
    """The effect if its condition holds. One for the party is repeated for each member whom it holds for."""
    field = "to" if isinstance(effect, fx.GiveItem | fx.DrawLoot) else "who"
    is_a_record = PARTY in game.index.entities or (
        PARTY in game.index.locations and not isinstance(effect, fx.Aimed)
    )
    if getattr(effect, field, "") != PARTY or is_a_record:
        return [effect] if conditions.comes_up(game, effect.when) else []
    members = [member for member in game.now.party if conditions.comes_up(game, effect.when, member)]
    shared = isinstance(effect, fx.ChangeStat) and game.index.stats[effect.change].scope == "global"
    return [effect.model_copy(update={field: member}) for member in (members[:1] if shared else members)]


def _actor(game: Game, name: str, actor: str) -> Actor:
    return actors.need_actor(game, name or actor, "rule")


def _holder(game: Game, name: str, actor: str) -> str:
    holder = actors.find_holder(game, name or actor, "rule")
    if holder is None:
        raise Refused("nobody_here")
    return holder


def _amount(
    game: Game, amount: float | str, actor: str, about: str, stat: str = "", *, in_sight: bool = True
) -> int:
    """In thousandths. Its dice are shown if `about`, and that one's stat, can be seen."""
    throws: list[Throw] = []
    total = amounts.rolled(game, amount, actor, throws)
    if throws:
        game.emit(Thrown(throws, actors.who(game, about), stat, in_sight))
    return total


def _count(game: Game, amount: int | str, actor: str, about: str, *, in_sight: bool = True) -> int:
    """Of copies or of coins: whole, and never negative."""
    return max(0, _amount(game, amount, actor, about, in_sight=in_sight) // SCALE)


def _copies(game: Game, item: str, who: str, state: str = "") -> list[Copy]:
    """A named holder's copies; else those in the scene; else those anywhere."""
    scene = nesting.in_view(game, _holder(game, who, "")) if who else actors.scene_holders(game, "rule")
    wanted = catalogue.item_id(game, item)

    def is_meant(copy: Copy) -> bool:
        return copy.item == wanted and (not state or fold(copy.state) == fold(state))

    near = [copy for holder in scene for copy in game.state.copies.of(holder) if is_meant(copy)]
    return near or ([] if who else game.state.copies.where(is_meant))


def _entities(game: Game, entity: str) -> list[Actor]:
    """Those of a kind in the scene, or else anywhere."""
    if entity == TARGET and game.target:
        return [actor for actor in actors.present(game) if actor.id == game.target]
    near = [actor for actor in actors.present(game, "rule") if actor.entity == entity]
    return near or game.state.actors.where(lambda actor: actor.entity == entity and not actor.defeated)


def _set_flag(game: Game, effect: fx.SetFlag, _actor_id: str) -> None:
    if not game.state.marked("flag", fold(effect.set)):
        game.state.mark("flag", fold(effect.set))


def _give(game: Game, effect: fx.GiveItem, actor: str) -> None:
    if game.world.inventory.track != "off":
        item, holder = catalogue.find_or_invent(game, effect.give), _holder(game, effect.to, actor)
        if count := _count(game, effect.quantity, actor, holder, in_sight=effect.concealment == "visible"):
            copies.create(
                game, item, min(count, limits.QUANTITY), holder, "rule", concealment=effect.concealment
            )


def _shift(game: Game, item: str, effect: fx.TakeItem | fx.MoveItem, actor: str, taker: str) -> None:
    found = [copy for copy in _copies(game, item, effect.who, effect.state) if copy.holder != taker]
    if not found:
        return
    giver, in_sight = found[0].holder, found[0].concealment == "visible"
    count = min(_count(game, effect.quantity, actor, giver, in_sight=in_sight), limits.QUANTITY)
    if effect.state:
        stacks = sorted(
            (copy for copy in found if copy.holder == giver), key=lambda copy: bool(copy.equipped)
        )
        copies.move(game, stacks, count, taker or None, "rule")
    elif count:
        possessions.transfer(
            game, Transfer(source="rule", item=item, quantity=count, giver=giver, taker=taker)
        )


def _alter(game: Game, effect: fx.AlterItem, _actor_id: str) -> None:
    for copy in _copies(game, effect.alter, effect.who, effect.was)[:1]:
        if effect.was:
            uses.restate(game, copy, effect.state)
        else:
            uses.set_state(
                game, SetState(source="rule", item=effect.alter, state=effect.state, holder=copy.holder)
            )


def _recharge(game: Game, effect: fx.RechargeItem, _actor_id: str) -> None:
    for copy in sorted(
        _copies(game, effect.recharge, effect.who), key=lambda one: (one.uses or 0, -one.burnt)
    )[:1]:
        uses.recharge(game, copy, effect.uses)


def _reveal(game: Game, effect: fx.RevealThing, _actor_id: str) -> None:
    if effect.reveal not in game.authored.items:
        _unhide(game, effect.reveal, effect.who)
    else:
        secrecy.reveal_one(game, _copies(game, effect.reveal, effect.who))


def _unhide(game: Game, thing: str, who: str) -> None:
    for copy in _copies(game, thing, who):
        if copy.concealment != "visible":
            secrecy.unhide_copy(game, game.state.copies[copy.id])
    for entity in [] if thing in game.authored.items else _entities(game, thing):
        secrecy.unhide_actor(game, entity)


def _identify(game: Game, effect: fx.IdentifyItem, _actor_id: str) -> None:
    for copy in [one for one in _copies(game, effect.identify, effect.who) if not one.identified][:1]:
        secrecy.identify(game, copy)


def _hide(game: Game, effect: fx.HideThing, _actor_id: str) -> None:
    for copy in _copies(game, effect.hide, effect.who):
        secrecy.hide_copy(game, game.state.copies[copy.id], effect.concealment)
    for entity in [] if effect.hide in game.authored.items else _entities(game, effect.hide):
        secrecy.hide_actor(game, entity, effect.concealment)


def _change(game: Game, effect: fx.ChangeStat, actor: str) -> None:
    owner, aimed = _actor(game, effect.who, actor).id, effect.who == TARGET and bool(game.target)
    is_a_blow = aimed and (effect.change, effect.facet) == (game.world.combat.health, "value")
    meter = (meters.reach if is_a_blow else meters.find)(game, owner, effect.change)
    if not (meter or is_a_blow):
        return
    written = effect.by if effect.to is None else effect.to
    amount = _amount(game, written, actor, meter.owner if meter else owner, effect.change)
    if isinstance(written, str):
        amount = amounts.in_steps(amount, game.index.stat_steps[effect.change])
    if meter:
        start = 0 if effect.to is None else meters.reading(meter, effect.facet)
        meters.change(game, meter, amount - start, effect.facet)
    elif amount < 0 or (amount == 0 and effect.to is not None):
        combat.wound(game, owner, 1)


def _move_money(game: Game, amount: int, currency: str, payer: str | None, payee: str | None) -> None:
    if named := money.currency_named(game, currency):
        money.transfer(game, money.Money(named, amount * SCALE), payer, payee, "rule")


def _pay(game: Game, effect: fx.PayMoney, actor: str) -> None:
    payer = _actor(game, effect.who, actor).id
    _move_money(game, _count(game, effect.pay, actor, payer), effect.currency, payer, _payee(game, effect))


def _payee(game: Game, effect: fx.PayMoney) -> str | None:
    return _actor(game, effect.to, "").id if effect.to else None


def _need_funds_for_any_roll(game: Game, effect: fx.PayMoney, actor: str) -> None:
    """To be refused for what the dice came to would tell of dice that are then unspent."""
    if not (game.authored.has_dice(effect) or conditions.has_dice(game, effect.when)):
        return
    everybody = effect.who == PARTY and PARTY not in game.index.entities
    for member in game.now.party if everybody else [""]:
        if conditions.holds(game, effect.when, member):
            most = max(0, amounts.span(game, effect.pay, actor).high // SCALE)
            with game.supposing():
                payer = member or _actor(game, effect.who, actor).id
                _move_money(game, most, effect.currency, payer, _payee(game, effect))


def _earn(game: Game, effect: fx.EarnMoney, actor: str) -> None:
    payee = _actor(game, effect.who, actor).id
    _move_money(game, _count(game, effect.earn, actor, payee), effect.currency, None, payee)


def _roll(game: Game, effect: fx.ForceRoll, actor: str) -> None:
    roller = _actor(game, effect.who, actor).id
    check = Check(source="rule", origin="rule", actor=roller, skill=effect.roll, difficulty=effect.difficulty)
    run(game, effect.success if checks.roll(game, check) else effect.failure, roller)


def _go(game: Game, effect: fx.GoTo, _actor_id: str) -> None:
    if effect.go != game.now.location:
        combat.end_fight(game, "over")
        travel.enter(game, effect.go)


def _bring(game: Game, effect: fx.BringEntity, _actor_id: str) -> None:
    entity = game.index.entities[effect.bring]
    spawning.summon(game, entity, effect.to or game.heading_for or game.now.location)
    schedules.note_brought(game, entity)


def _dismiss(game: Game, effect: fx.DismissEntity, _actor_id: str) -> None:
    schedules.note_dismissed(game, game.index.entities[effect.dismiss])
    for entity in _entities(game, effect.dismiss):
        spawning.relocate(game, entity, "")


def _sway(game: Game, effect: fx.SetAttitude, _actor_id: str) -> None:
    for entity in _entities(game, effect.sway):
        combat.set_attitude(game, entity, effect.attitude)


def _join(game: Game, effect: fx.JoinParty, _actor_id: str) -> None:
    if not any(one.entity == effect.join for one in actors.present(game, "rule")):
        spawning.summon(game, game.index.entities[effect.join], game.now.location)
        schedules.note_brought(game, game.index.entities[effect.join])
    for entity in [one for one in actors.present(game, "rule") if one.entity == effect.join][:1]:
        secrecy.unhide_actor(game, entity)
        combat.set_attitude(game, game.state.actors[entity.id], "neutral")
        companions.enlist(game, entity.id, borrowed=False)


def _leave(game: Game, effect: fx.LeaveParty, _actor_id: str) -> None:
    for entity in companions.everybody(game):
        if entity.entity == effect.leave:
            companions.release(game, entity.id)


def _regard(game: Game, effect: fx.ChangeRegard, actor: str) -> None:
    for entity in _entities(game, effect.regard):
        regard.change(game, entity.id, amounts.in_steps(_amount(game, effect.by, actor, entity.id)) // SCALE)


def _fight(game: Game, effect: fx.StartFight, _actor_id: str) -> None:
    if unseen.in_view(game):
        combat.engage(game, [one for one in actors.present(game) if one.entity == effect.fight])


def _unlock(game: Game, effect: fx.UnlockPage, _actor_id: str) -> None:
    codex.unlock(game, game.index.codex.get(effect.unlock_codex) or game.index.items[effect.unlock_codex])


def _set_unseen(game: Game, effect: fx.SetUnseen, _actor_id: str) -> None:
    if effect.unseen:
        combat.end_fight(game, "over")
    unseen.set_unseen(game, unseen=effect.unseen)


# Each takes the game, the effect and whoever is acting.
_EFFECTS: dict[type, Callable[[Game, Any, str], object]] = {
    fx.Say: lambda game, it, actor: game.emit(Told(it.say), actor),
    fx.Direct: lambda game, it, actor: game.emit(Told(direction=it.direct), actor),
    fx.SetFlag: _set_flag,
    fx.ClearFlag: lambda game, it, _: game.state.unmark("flag", fold(it.clear)),
    fx.GiveItem: _give,
    fx.TakeItem: lambda game, it, actor: _shift(game, it.take, it, actor, ""),
    fx.MoveItem: lambda game, it, actor: _shift(game, it.move, it, actor, _holder(game, it.to, actor)),
    fx.EquipItem: lambda game, it, actor: equipment.equip(
        game, Equip(source="rule", actor=it.who or actor, item=it.equip)
    ),
    fx.UnequipItem: lambda game, it, actor: equipment.unequip(
        game, Unequip(source="rule", actor=it.who or actor, item=it.unequip)
    ),
    fx.UseItem: lambda game, it, actor: uses.use(
        game, Use(source="rule", actor=it.who or actor, item=it.use)
    ),
    fx.AlterItem: _alter,
    fx.RechargeItem: _recharge,
    fx.RevealThing: _reveal,
    fx.UnhideThing: lambda game, it, _: _unhide(game, it.unhide, it.who),
    fx.IdentifyItem: _identify,
    fx.HideThing: _hide,
    fx.UnlockPage: _unlock,
    fx.RevealLore: lambda game, it, _: codex.reveal_lore(game, it.reveal_lore),
    fx.ChangeStat: _change,
    fx.GrantTrait: lambda game, it, actor: traits.grant(
        game, _actor(game, it.who, actor), it.grant, it.duration
    ),
    fx.RevokeTrait: lambda game, it, actor: traits.revoke(game, _actor(game, it.who, actor), it.revoke),
    fx.SetBody: lambda game, it, actor: equipment.set_body(game, _actor(game, it.who, actor), it.body),
    fx.PayMoney: _pay,
    fx.EarnMoney: _earn,
    fx.WriteRow: lambda game, it, actor: table_writing.write(game, _actor(game, it.who, actor).id, it),
    fx.DrawLoot: lambda game, it, actor: loot.draw(game, it.draw, _holder(game, it.to, actor)),
    fx.ForceRoll: _roll,
    fx.GoTo: _go,
    fx.BringEntity: _bring,
    fx.DismissEntity: _dismiss,
    fx.JoinParty: _join,
    fx.LeaveParty: _leave,
    fx.ChangeRegard: _regard,
    fx.SetAttitude: _sway,
    fx.StartFight: _fight,
    fx.SetUnseen: _set_unseen,
    fx.PassTime: lambda game, it, _: passing_time.pass_time(game, it.wait),
    fx.SetWeather: lambda game, it, _: passing_time.set_weather(game, it.weather, it.duration),
    fx.OpenObjective: lambda game, it, _: goals.set_status(game, it.open, "open"),
    fx.CompleteObjective: lambda game, it, _: goals.set_status(game, it.complete, "complete"),
    fx.FailObjective: lambda game, it, _: goals.set_status(game, it.fail, "failed"),
    fx.EndJourney: lambda game, it, _: goals.end(game, it.end),
}
