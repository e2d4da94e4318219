"""What the rules would say to a plan, so that the parser can choose an aim that could be granted.

Every question is about something that the player can see, and one turn's try would answer it too.
"""

from lanternfall.journey.commands import Plan, Use
from lanternfall.rules.authority.plans import lines, planning
from lanternfall.rules.authority.plans.stakes import Stakes
from lanternfall.rules.events import Haggled
from lanternfall.rules.game import Game
from lanternfall.rules.items import money, ordinary, trade
from lanternfall.rules.places import sight, travel
from lanternfall.rules.refusals import Refused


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
        return {to: obstacle.text for to, obstacle in obstacles if obstacle and to not in reachable}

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

    def is_spent_on_rolls(self, handle: str) -> bool:
        return lines.boost_paid_by(self._game, Use(item=handle)) is not None

    def is_plainly_here(self, name: str) -> bool:
        return ordinary.is_plainly_here(self._game, name)
