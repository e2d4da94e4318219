"""Rolling a check, and stopping at its card.

Stopping raises `RollWaiting`, which undoes the whole of step 2. The turn then runs again with one
more answer and, the dice being a function of the state, comes back to this point unchanged.
"""

from lanternfall.journey.commands import Check
from lanternfall.journey.reports import BoostOffer, Odds, Roll, RollCard, RollLine
from lanternfall.rules.declaring import PLAYER_ONLY, Declaration
from lanternfall.rules.dice import bonuses, boosts, chance
from lanternfall.rules.dice.odds import odds
from lanternfall.rules.events import Rolled, Told
from lanternfall.rules.game import Game
from lanternfall.rules.people import actors, unseen
from lanternfall.rules.refusals import Refused
from lanternfall.world.dice import Boost, Rung


class RollWaiting(Exception):
    """The player has to answer a roll card before the turn can go on."""

    def __init__(self, card: RollCard) -> None:
        super().__init__("a roll is waiting")
        self.card = card


def has_dice(game: Game) -> bool:
    return game.world.dice.system != "none"


def skills(game: Game) -> list[str]:
    """What is offered for rolling: the skills or, where there are none, the acting character's open stats."""
    if not has_dice(game):
        return []
    stats = [game.index.stats[meter.stat] for meter in game.state.meters.of(game.now.active)]
    spent = {
        game.world.combat.health,
        *(one.stat for one in game.world.boosts),
        *(one.stat for one in game.world.currencies),
    }
    return [skill.name for skill in game.world.dice.skills] or [
        stat.name for stat in stats if not stat.hidden and not stat.levels and stat.id not in spent
    ]


def dice_shape(game: Game) -> tuple[int, int]:
    """How many dice, of how many sides."""
    return (1, 20) if game.world.dice.system == "d20" else (2, 6)


def rung(game: Game, difficulty: str) -> Rung:
    """A rung, or a bare number. Anything else is the second rung."""
    ladder = list(game.index.rungs)
    if found := game.index.rungs.find(difficulty):
        return found
    if difficulty.isascii() and difficulty.removeprefix("-").isdigit():
        named = next((one for one in ladder if one.target == int(difficulty)), None)
        return named or Rung.model_construct(id=difficulty, name="", target=int(difficulty))
    return ladder[min(1, len(ladder) - 1)]


def _lines(game: Game, owner: str, check: Check, listed: list[str]) -> list[RollLine]:
    if not has_dice(game):
        return []
    rolled = bonuses.ability(game, check.skill)
    # Only a check that a storyteller can judge gets situation bonuses.
    judged = check.origin != "rule" and (check.origin != "action" or game.world.dice.stop_for_rolls)
    situations = [*listed, *(check.situations or [])] if judged else []
    by_condition = judged and check.situations is None
    return [
        *bonuses.own_line(game, owner, rolled),
        *bonuses.gear_lines(game, owner, rolled, situations, by_condition=by_condition),
        *bonuses.narrator_lines(game, owner, rolled, check.lines),
    ]


def odds_of(roll: Roll, *, extra: int = 0, tries: int = 1, sure: bool = False) -> Odds:
    """Of a check as it stands, or with a boost."""
    needed = roll["target"] - sum(line["amount"] for line in roll["lines"]) - extra
    return odds(roll["dice_count"], roll["sides"], needed, tries=tries, sure=sure)


def prepare(
    game: Game, check: Check, situations: list[str] | None = None, stakes: tuple[str, str] | None = None
) -> Roll:
    """A check before its dice: what a button prints, and what `roll` then rolls."""
    owner = actors.doer(game, check)
    count, sides = dice_shape(game)
    step = rung(game, check.difficulty)
    unrolled: Roll = {
        "actor": actors.name_of(game, owner),
        "skill": bonuses.ability(game, check.skill).name,
        "purpose": check.purpose,
        "difficulty": step.name,
        "target": step.target,
        "dice_count": count,
        "sides": sides,
        "lines": _lines(game, owner.id, check, situations or []),
        "odds": odds(count, sides, 0),
        "dice": [],
        "discarded": [],
        "total": 0,
        "success": False,
        "boosts": [],
    }
    if stakes:
        unrolled["if_success"], unrolled["if_failure"] = stakes
    return {**unrolled, "odds": odds_of(unrolled)}


def _ask(game: Game, check: Check, owner: str, result: Roll) -> Boost | None:
    """The boost that the player spends at this point, if any."""
    if not has_dice(game) or owner not in game.now.party:
        return None
    failed = bool(result["dice"])
    payable = boosts.available(game, owner, bonuses.ability(game, check.skill))
    on_offer = [boost for boost in payable if (boost.kind == "reroll") == failed]
    if readied := next((boost for boost in on_offer if boost.id == game.answers.readied), None):
        game.answers.readied = ""
        return readied
    if not (check.origin == "card" or (check.origin != "narrator" and game.world.dice.stop_for_rolls)):
        return None
    if failed and not (on_offer and result["odds"]["ways"]):
        return None
    if game.answers.waiting:
        answer = game.answers.waiting.pop(0)
        return next((boost for boost in on_offer if boost.id == answer), None)
    if not game.answers.stop:
        return None
    may_reroll = not failed and any(boost.kind == "reroll" for boost in payable)
    raise RollWaiting(
        {
            "stage": "failed" if failed else "ready",
            "roll": result,
            "boosts": [_offer(game, owner, boost, result) for boost in on_offer],
            "odds_with_reroll": odds_of(result, tries=2) if may_reroll else None,
            "earlier": [one.roll for one in game.events if isinstance(one, Rolled) and one.who.seen],
            "lead_in": _lead_in(game) if check.origin == "rule" else "",
        }
    )


def _lead_in(game: Game) -> str:
    """What a beat has said on the way to its roll. Without it the card would come out of nowhere."""
    return next((one.text for one in reversed(game.events) if isinstance(one, Told) and one.text), "")


def _offer(game: Game, owner: str, boost: Boost, result: Roll) -> BoostOffer:
    amount = boost.amount if boost.kind == "bonus" else 0
    return {
        "id": boost.id,
        "name": boost.name,
        "description": game.read(boost.description),
        "kind": boost.kind,
        "amount": amount,
        "cost": boosts.cost(game, owner, boost),
        "odds": odds_of(result, extra=amount, sure=boost.kind == "sure"),
    }


def _throw(game: Game, result: Roll, *, sure: bool = False) -> Roll:
    """Throw the dice, keeping the better if they have been thrown before."""
    thrown = chance.dice(game, result["dice_count"], result["sides"])
    kept, discarded = (
        (thrown, result["dice"]) if sum(thrown) > sum(result["dice"]) else (result["dice"], thrown)
    )
    total = sum(kept) + sum(line["amount"] for line in result["lines"])
    return {
        **result,
        "dice": kept,
        "discarded": discarded,
        "total": total,
        "success": sure or total >= result["target"],
    }


def roll(
    game: Game, check: Check, situations: list[str] | None = None, stakes: tuple[str, str] | None = None
) -> bool:
    """Roll a check. One boost may be spent before the dice, and one reroll after a failure."""
    if game.now.story_only:
        return True
    owner = actors.doer(game, check).id
    result = prepare(game, check, situations, stakes)
    if boost := _ask(game, check, owner, result):
        boosts.spend(game, owner, boost)
        result["boosts"] = [boost.name]
        if boost.kind == "bonus":
            result["lines"] = [*result["lines"], {"label": boost.name, "amount": boost.amount}]
        result["odds"] = odds_of(result, sure=boost.kind == "sure")
    result = _throw(game, result, sure=boost is not None and boost.kind == "sure")
    if not result["success"] and (reroll := _ask(game, check, owner, result)):
        boosts.spend(game, owner, reroll)
        result = _throw(
            game, {**result, "boosts": [*result["boosts"], reroll.name], "odds": odds_of(result, tries=2)}
        )
    game.emit(Rolled(actors.who(game, owner), bonuses.ability(game, check.skill).id, check.origin, result))
    return result["success"]


def check(game: Game, command: Check) -> None:
    if not has_dice(game):
        raise Refused("no_dice")
    sneaking = bonuses.helps(game, game.world.dice.sneak, bonuses.ability(game, command.skill))
    if not roll(game, command) and sneaking:
        unseen.expose(game)


COMMANDS = [Declaration(Check, check, PLAYER_ONLY, check=lambda _, command: command, words=("try",))]
