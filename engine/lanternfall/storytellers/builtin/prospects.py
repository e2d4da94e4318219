"""What the rules would say to a plan, so that the parser can choose an aim that could be granted.

Every question is about something that the player can see, and one turn's try would answer it too.
"""

from collections.abc import Sequence

from lanternfall.journey.commands import Buy, Plan, Sell, Sum, Use
from lanternfall.rules.authority.plans import lines, planning
from lanternfall.rules.authority.plans.stakes import Stakes
from lanternfall.rules.events import Haggled, Paid
from lanternfall.rules.game import Game
from lanternfall.rules.items import money, ordinary, trade
from lanternfall.rules.items.money import Money
from lanternfall.rules.places import sight, travel
from lanternfall.rules.refusals import Refused
from lanternfall.rules.resolution import resolve


class Prospects:
    def __init__(self, game: Game) -> None:
        self._game = game.fork()

    @property
    def allows_plans(self) -> bool:
        return self._game.world.dice.plans

    def stakes(self, plan: Plan) -> Stakes | None:
        """None for a plan that would be refused."""
        try:
            return planning.stakes_of(self._game, plan)
        except Refused:
            return None

    def locks(self) -> dict[str, str]:
        """The neighbouring places that cannot be entered now, and what the player is told on trying."""
        ways = sight.exits(self._game, self._game.now.location)
        obstacles = [(way.to, travel.obstacle(self._game, way)) for way in ways]
        reachable = {to for to, obstacle in obstacles if obstacle is None}
        return {
            to: self._game.read(obstacle.text)
            for to, obstacle in obstacles
            if obstacle and to not in reachable
        }

    def is_met(self, plan: Plan) -> bool:
        """Whether successful haggling would end at the very sum that the player has named."""
        game, stakes = self._game, self.stakes(plan)
        if stakes is None or (named := money.read_price(game, plan.offer)) is None:
            return False
        with game.rehearsing():
            start = len(game.events)
            for change in stakes.wins:
                change()
            agreed = [event.price for event in game.events[start:] if isinstance(event, Haggled)]
        return agreed == [money.spell(game, named)]

    def covers_price(self, plan: Plan) -> bool:
        """Whether the player offers all that is asked, which leaves nothing to haggle over."""
        game = self._game
        try:
            offer = trade.find_offer(game, trade.traders_for(game, plan.who), plan.target, "player")
            asked = offer.price if offer else None
            named = money.read_price(game, plan.offer, asked.currency) if asked else None
        except Refused:
            return False
        return bool(asked and named and named.currency is asked.currency and named.amount >= asked.amount)

    def worse_price(self, deals: Sequence[Buy | Sell], sums: Sequence[Sum]) -> str:
        """What the deals would come to, if that is worse for the player than the sum that they named."""
        game = self._game.fork()
        resolve(game, deals, stop=False)
        payments = [event for event in game.events if isinstance(event, Paid)]
        if not payments:
            return ""
        currency = game.index.currencies[payments[0].currency]
        real = Money(currency, sum(one.amount for one in payments if one.currency == currency.id))
        try:
            named = money.read_price(game, sums, currency)
        except Refused:
            return ""
        if named is None or named.currency is not currency:
            return money.spell(game, real)
        worse = real.amount > named.amount if isinstance(deals[0], Buy) else real.amount < named.amount
        return money.spell(game, real) if worse else ""

    def is_spent_on_rolls(self, handle: str) -> bool:
        return lines.boost_paid_by(self._game, Use(item=handle)) is not None

    def is_plainly_here(self, name: str) -> bool:
        return ordinary.is_plainly_here(self._game, name)
