"""The rule for a plan: refuse it before anything is spent, or else state its stakes and roll."""

from collections.abc import Iterator

from lanternfall.journey.commands import Aim, Plan
from lanternfall.rules import events as ev
from lanternfall.rules.attempts import try_as_rule
from lanternfall.rules.authority.plans import goods, people, stand_ins
from lanternfall.rules.authority.plans.stakes import MOST_STEPS, Stakes, check_for, earlier_tries, note_try
from lanternfall.rules.declaring import PLAYER_ONLY, Declaration, Move, OwnCheck
from lanternfall.rules.dice import checks
from lanternfall.rules.game import Game
from lanternfall.rules.items import catalogue, prices
from lanternfall.rules.people import actors, encounters, unseen
from lanternfall.rules.places import passing_time, sight, travel
from lanternfall.rules.plot.interests import Interests
from lanternfall.rules.refusals import Refused
from lanternfall.world.names import mid_sentence
from lanternfall.world.values import span

_TYPED: dict[Aim, str] = {
    "harm": "hurt", "hinder": "hinder", "calm": "calm", "sway": "win over", "recruit": "recruit"
}  # fmt: skip
_COUNTS_AS: dict[Aim, tuple[str, ...]] = {
    "pass": ("go",), "act": ("act",), "take": ("take", "steal"), "harm": ("attack",), "hinder": (),
    "price": ("talk",), "calm": ("talk",), "sway": ("talk",), "recruit": ("talk",),
}  # fmt: skip


def stakes_of(game: Game, plan: Plan) -> Stakes:
    """Raises `Refused` for an aim that could not be granted."""
    if not game.world.dice.plans:
        raise Refused("no_plan")
    if plan.aim in ("take", "price") and not catalogue.tracks_inventory(game):
        raise Refused("inventory_off")
    aims = {"pass": stand_ins.passing, "act": stand_ins.acting, "take": goods.taking, "price": goods.pricing}
    return aims.get(plan.aim, people.against_somebody)(game, plan)


def _minutes(game: Game, stakes: Stakes) -> int:
    usual = 1 if game.state.fight else game.world.clock.action
    return usual if stakes.minutes is None else stakes.minutes


def _own_check(game: Game, plan: Plan, stakes: Stakes) -> OwnCheck:
    minutes = _minutes(game, stakes)
    handed_over = any(
        (isinstance(one, ev.Paid) and one.payer.kind == "player")
        or (isinstance(one, ev.Moved) and one.cause == "give")
        for one in game.events
    )
    costs = [
        "you lose your go" if game.state.fight else f"you lose {span(minutes)}" if minutes else "",
        *dict.fromkeys(stakes.costs),
        "you are seen" if game.now.unseen else "",
        "what you handed over is gone" if handed_over else "",
        "trying it again is harder" if earlier_tries(game, stakes) < MOST_STEPS else "",
    ]
    *others, last = [cost for cost in costs if cost] or ["nothing comes of it"]
    failure = f"{', '.join(others)}, and {last}" if others else last
    stated = [f"{text[0].upper()}{text[1:]}." for text in (stakes.success, failure)]
    return OwnCheck(check_for(game, plan, stakes), stakes.situations, (stated[0], stated[1]))


def _check(game: Game, plan: Plan) -> OwnCheck | None:
    stakes = stakes_of(game, plan)
    return _own_check(game, plan, stakes) if stakes.rolled else None


def carry_out(game: Game, plan: Plan) -> None:
    stakes, who = stakes_of(game, plan), actors.who(game, actors.doer(game, plan).id)
    minutes, worked = _minutes(game, stakes), True
    if stakes.rolled:
        check = _own_check(game, plan, stakes)
        if plan.aim in ("sway", "recruit", "price"):
            encounters.speak_up(game)
        worked = checks.roll(game, *check)
        note_try(game, stakes)
        game.emit(
            ev.Planned(who, plan.aim, stakes.purpose, plan.means, worked, [] if worked else stakes.denied)
        )
    if not (worked and stakes.quiet):
        unseen.expose(game)
    for win in stakes.wins if worked else ():
        win()
    for loss in () if worked else stakes.losses:
        try_as_rule(game, loss)  # A fine that cannot be paid does not undo the roll.
    passing_time.pass_time(game, minutes)


def _authored_plans(game: Game, interests: Interests) -> Iterator[Move]:
    """Any other plan does nothing for the plot that an action, a theft or a blow could not."""
    for way in sight.ways_on(game):
        place = game.index.locations[way.to]
        if (way.plans or (place.gate and place.gate.plans)) and travel.obstacle(game, way):
            yield Move(Plan(aim="pass", target=place.id), [f"find a way to {mid_sentence(place.name)}"], 1)
    for person in actors.present(game):
        entity, name, who = (
            actors.entity_of(game, person),
            actors.name_of(game, person),
            actors.lasting_handle(person),
        )
        aims = {one.aim for one in entity.plans if one.allowed} if entity else set()
        aims |= {"sway"} if person.entity in interests.regarded else set()
        for aim, verb in _TYPED.items():
            if aims & {aim, "any"}:
                yield Move(Plan(aim=aim, target=who), [f"{verb} {name}"], 1)
        for thing, *_rest in sight.named(game, person.id) if "take" in aims else ():
            yield Move(Plan(aim="take", target=thing, who=who), [f"wrest {thing} from {name}"], 1)
        for offer in prices.offers(game, person) if "price" in aims else ():
            typed = [f"haggle for {offer.name}", f"haggle with {name} for {offer.name}"]
            yield Move(Plan(aim="price", target=offer.name, who=who), typed, 1)


# A model reaches it through the verb "try".
COMMANDS = [
    Declaration(
        Plan,
        carry_out,
        PLAYER_ONLY,
        time="own",
        check=_check,
        moves=_authored_plans,
        words=("try",),
        also=lambda _, plan: _COUNTS_AS[plan.aim],
    )
]
