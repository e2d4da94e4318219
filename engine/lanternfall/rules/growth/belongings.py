"""The player puts right what a character carries. No cap holds them, and the plot does."""

from lanternfall.journey.commands import Amend
from lanternfall.rules import consequences
from lanternfall.rules.authority.plot_guard import PlotGuard
from lanternfall.rules.declaring import PLAYER_ONLY, Declaration
from lanternfall.rules.events import Corrected
from lanternfall.rules.game import Game
from lanternfall.rules.growth import corrections
from lanternfall.rules.items import catalogue, copies, money
from lanternfall.rules.people import actors
from lanternfall.rules.refusals import Refused
from lanternfall.world.values import SCALE


def amend(game: Game, command: Amend) -> None:
    corrections.need_permission(game)
    start = len(game.events)
    with game.rehearsing():
        guard = PlotGuard(game)
        name = _set(game, command)
        own = game.events[start:]
        consequences.follow(game, start)
        try:
            guard.judge(command, own, game.events[start:])
        except Refused:
            raise Refused("kept_by_the_plot", name) from None
    game.emit(Corrected("amend", _set(game, command), f"{command.quantity:,}"))


def _set(game: Game, command: Amend) -> str:
    """Give the name of what has been counted anew."""
    owner, name = actors.doer(game, command).id, command.item
    held = catalogue.find_copies(game, name, [owner], "player")
    named = None if held else game.index.currencies.find(name)
    if named and (currency := money.currency_named(game, named.id)):
        if (funds := money.balance(game, owner, currency)) is None:
            raise Refused("no_money_here")
        gain = command.quantity * SCALE - funds
        payer, payee = (None, owner) if gain > 0 else (owner, None)
        money.transfer(game, money.Money(currency, abs(gain)), payer, payee, "story")
        return currency.name
    item = catalogue.item_of(game, held[0].item) if held else catalogue.meant_by(game, name, "story")
    secret = item.disguised or item.secret or item.id in catalogue.unknown_items(game, "player")
    gain = command.quantity - sum(copy.quantity for copy in held)
    if secret and gain > 0:
        raise Refused("kept_by_the_plot", catalogue.shown_name(game, held[0]) if held else name)
    name = catalogue.shown_name(game, held[0]) if held else catalogue.true_name(game, item)
    if gain > 0:
        copies.create(game, item, gain, owner, "story")
    else:
        copies.move(game, held, -gain, None, "story")
    return name


COMMANDS = [Declaration(Amend, amend, PLAYER_ONLY, time="none", words=(), needs_inventory=True)]
