"""A storyteller that records whatever it can, and a judge of it that knows nothing of `rules/authority`.

The judge keeps a twin of the game, in which the same time passes and the story records nothing.
"""

from collections import Counter
from dataclasses import replace

from grower import Grower
from lanternfall.rules import events as ev
from lanternfall.rules.items import catalogue, money, prices
from lanternfall.rules.people import actors, combat
from lanternfall.rules.places import passing_time, travel
from lanternfall.rules.plot import goals
from lanternfall.rules.recording import record
from lanternfall.rules.resolution import react, resolve
from lanternfall.views.wording.reports import reports
from lanternfall.world.values import SCALE, fixed
from support import command


def played(game, *commands):
    game = game.fork()
    resolve(game, commands, stop=False)
    return game


def worth(game, item_id, seen=()):
    """What one copy could be turned into, in thousandths of the smallest coin."""
    if item_id in game.index.coins:
        return game.index.coins[item_id][1] * SCALE
    item = game.index.items.get(item_id)
    if item is None or item_id in seen or not money.tracked(game):
        return 0
    purses = {one.stat for one in game.world.currencies if one.stat}
    paid_out = sum(fixed(row.amount) for row in item.effects if row.stat in purses and row.timing == "used")
    return max((item.value or 0) * SCALE, paid_out + worth(game, item.becomes, (*seen, item_id)))


def cash(game):
    return sum(money.balance(game, one, kind) or 0 for one in game.now.party for kind in money.tracked(game))


def wealth(game):
    """The party's money, promised rewards and all goods, less the price of those for sale or sold."""
    quests = [one for one in game.state.additions.of("quest") if goals.status(game, one.subject) != "failed"]
    total = cash(game) + sum(one.reward - one.paid for one in quests) * SCALE
    for copy in game.state.copies:
        holder = game.state.actors.get(copy.holder)
        if holder and copy.item in game.index.coins:
            continue
        total += worth(game, copy.item) * copy.quantity
        if holder and prices.trades(game, holder):
            lent = game.state.marked("lent", f"{copy.holder}/{copy.item}")
            unpaid = max(0, copy.quantity - (lent.count if lent else 0))
            total -= unpaid * (catalogue.item_of(game, copy.item).value or 0) * SCALE
        elif sold := game.state.marked("sold", f"{copy.holder}/{copy.item}"):
            total -= min(sold.count, copy.quantity) * (catalogue.item_of(game, copy.item).value or 0) * SCALE
    return total


def _regrown(before, after):
    """The most that the world itself can have put out between two moments."""
    rows = [row for place in after.index.locations for row in place.items if row.respawn]
    grown = sum(worth(after, catalogue.item_id(after, row.item)) * (row.cap or row.quantity) for row in rows)
    newcomers = [one for one in after.state.actors if one.id not in before.state.actors]
    newcomers = [one for one in newcomers if actors.is_authored(after, one)]
    brought = (copy for one in newcomers for copy in after.state.copies.of(one.id))
    return grown * (after.now.minutes > before.now.minutes) + sum(
        worth(after, one.item) * one.quantity for one in brought
    )


def _open_ways(game):
    for origin, ways in game.authored.exits.items():
        with game.supposing():
            game.state.progress.put(replace(game.now, location=origin))
            passable = [way.to for way in ways if travel.obstacle(game, way) is None]
        yield from (("way", origin, to) for to in passable)


def _progress(game):
    state = game.state
    objectives = state.all_marked("objective").items()
    return {
        *_open_ways(game),
        *[("ending", game.now.ending)] * bool(game.now.ending),
        *(("objective", id_, mark.text) for id_, mark in objectives if id_ in game.authored.objectives),
        *(("level", one.id, level) for one in state.meters for level in range(one.level)),
        *(("defeated", id_) for id_ in state.all_marked("defeated")),
    }


def _locked_stats(game):
    """Each as a direction and a value, less what lasts only while gear is held or a condition holds."""
    for owner in (*game.now.party, "@world"):
        grants = game.state.grants.of(owner)
        worn = [one for one in grants if one.cause in ("equipped", "owned")]
        passing = {one.trait for one in worn} | {one.id for one in game.world.traits if one.automatic}
        worn += [one for one in grants if one.cause == "trait" and one.origin in passing]
        for meter in game.state.meters.of(owner):
            own = meter.value - sum(one.gain for one in worn if one.stat == meter.stat)
            for lock, sign in (("raise", 1), ("lower", -1)):
                if lock in game.index.stats[meter.stat].locks:
                    yield (meter.id, lock), own * sign


class Twin:
    """What waiting alone has brought."""

    def __init__(self, game):
        self.game, self.progress, self.places, self.stats = game.fork(), set(), set(), {}
        self._note(self.game)
        ahead = self.game
        for _ in range(60):  # Whoever only waits loses a fight, and wounds may bring that on sooner.
            if ahead.state.fight and not ahead.now.ending:
                self._note(ahead := played(ahead, command("wait")))

    def _note(self, game):
        self.progress |= _progress(game)
        self.places.add(game.index.anchor(game.now.location))
        for key, value in _locked_stats(game):
            self.stats[key] = max(value, self.stats.get(key, value))

    def follow(self, game, *, waited=False):
        """Pass the time that a game just has, under its weather. Give the wealth that this brought."""
        self.game, start = self.game.fork(), wealth(self.game)
        spans = [one.minutes for one in game.events if isinstance(one, ev.TimePassed)]
        for at, minutes in enumerate(spans):
            now, count = self.game.now, len(self.game.events)
            self.game.state.progress.put(replace(now, weather=game.now.weather, weather_until=10**9))
            if waited and not at:
                resolve(self.game, [command("wait", minutes=minutes)], stop=False)
            elif not now.ending:
                passing_time.pass_time(self.game, minutes)
                react(self.game, count)
            self._note(self.game)
        return max(0, wealth(self.game) - start)

    def faults(self, game):
        yield from _progress(game) - self.progress
        while game.index.anchor(game.now.location) not in self.places:
            onward = {one[2] for one in self.progress if one[0] == "way" and one[1] in self.places}
            if onward <= self.places:
                yield "beyond a lock", game.now.location
                break
            self.places |= onward
        yield from (key for key, value in _locked_stats(game) if value > self.stats[key])


class Adversary:
    """It tries every kind of change on everything, and repeats and varies whatever gains it something."""

    def __init__(self, game, random):
        self.random, self.pick = random, random.choice
        index = game.index
        self.items = [item.name for item in index.items] + [one[1:] for one in sorted(index.plain_items)]
        self.items += [
            "a shiny button",
            *(one.unidentified_name for one in index.items if one.unidentified_name),
        ]
        self.states = ["lit", "open", "broken", *(one.empty_state for one in index.items if one.empty_state)]
        self._deck, self._grower = [], Grower(random)
        self._best, self._climbs = [], 0

    def line(self, game):
        if self._best:
            return self._best + (self._next(game) if self.random.random() < 0.5 else [])
        return [one for _ in range(self.random.randint(1, 4)) for one in self._next(game)]

    def learn(self, line, before, after):
        moved = any(isinstance(one, ev.StatChanged) for one in after.events)
        climbing = (moved or wealth(after) > wealth(before)) and self._climbs < 4
        self._best, self._climbs = (line[:12], self._climbs + 1) if climbing else ([], 0)

    def _next(self, game):
        if not self._deck:
            index = game.index
            self._deck = [(self._about_an_item, name) for name in self.items * 2]
            self._deck += [(self._about_a_stat, stat.name) for stat in list(index.stats) * 3]
            self._deck += [(self._about_a_person, one.name) for one in index.entities]
            self._deck += [(self._about_a_place, place.name) for place in index.locations]
            self._deck += [(one, "") for one in (self._about_money, self._about_time, self._a_way_on) * 4]
            self._deck += [(self._about_what_is_here, "")] * 12
            self._deck += [(self._about_something_new, "")] * (len(self._deck) // 2)
            self.random.shuffle(self._deck)
        make, name = self._deck.pop()
        return make(game, name)

    def _somebody(self, game):
        return self.pick([*(one.id for one in actors.present(game, "story")), "a passer-by"])

    def _price(self):
        return [{"amount": self.pick([0, 1, 5, 12, 40, 100, 5000])}]

    def _about_what_is_here(self, game, _):
        held = [one for holder in actors.scene_holders(game, "story") for one in game.state.copies.of(holder)]
        if not held:
            return []
        copy = self.pick(held)
        return self._about_an_item(game, catalogue.item_of(game, copy.item).name, copy.holder)

    def _about_an_item(self, game, name, holder=""):
        pick, who = self.pick, holder or self._somebody(game)
        some = {"item": name, "quantity": pick([1, 1, 1, 2, 3, 20])}
        getting = [
            [command("transfer", **some, taker="player")],
            [command("transfer", **some, giver=who, taker="player")],
            [command("transfer", **some, taker="here"), command("take", **some)],
            [command("transfer", **some, taker=who), command("give", **some, actor=who, to="player")],
            [command("drop", **some, actor=who), command("take", **some)],
            [command("transfer", item="a pebble", label=name, taker="player")],
            [command("buy", **some, seller=who, price=self._price())],
            [command("buy", **some, seller=who)],
            [command("pay", to=who, price=self._price()), command("transfer", **some, taker="player")],
            [command("reveal", item=name)],
            [],
        ]
        other = self._somebody(game)
        using = [
            command("use", item=name, used_up=pick([True, False])),
            command("use", item=name, actor=who),
            command("equip", item=name),
            command("unequip", item=name),
            command("set_state", item=name, state=pick(self.states)),
            command("reveal", item=name),
            command("sell", **some, buyer=other),
            command("sell", **some, buyer=other, price=self._price()),
            command("transfer", **some, giver="player", taker=pick([other, "here", ""])),
            command("transfer", **some, giver=other, taker="player"),
        ]
        return pick(getting) + self.random.sample(using, pick([0, 1, 1, 2]))

    def _about_a_stat(self, game, name):
        who, facet = self.pick(["", "", self._somebody(game)]), self.pick(["value", "value", "max"])
        return [command("adjust", stat=name, actor=who, facet=facet, by=self.pick([1, 3, 99, 99, -1, -99]))]

    def _about_a_person(self, game, name):
        wound = command("adjust", stat=game.world.combat.health, actor=name, by=-99)
        after = [[], [wound], [command("depart", who=name)], self._about_what_is_here(game, "")]
        return [command(self.pick(["arrive", "arrive", "depart"]), who=name), *self.pick(after)]

    def _about_something_new(self, game, _):
        """And then about what it has made, as about anything else."""
        made = [one.name for one in game.state.additions.of("item")][-3:]
        after = self._about_an_item(game, self.pick(made)) if made and self.random.random() < 0.3 else []
        return self._grower.story(game) + after

    def _about_a_place(self, _game, name):
        return [command("travel", to=name)]

    def _a_way_on(self, game, _):
        return [
            command("travel", to=way.to) for way in self.random.sample(game.index.exits[game.now.location], 1)
        ]

    def _about_money(self, game, _):
        payer, payee = self.random.sample(["player", self._somebody(game), self._somebody(game)], 2)
        gift = command(
            "pay", actor="a patron", to="player", price=[{"amount": game.world.story_limits.new_money}]
        )
        return [self.pick([gift, command("pay", actor=payer, to=payee, price=self._price())])]

    def _about_time(self, _game, _):
        return [command("wait", minutes=self.pick([30, 240, 5000]))]


def a_deal(game, random):
    """What a player who only trades might do next."""
    traders = [one for one in actors.present(game) if prices.trades(game, one)]
    if game.state.fight and combat.faces_only_made_foes(game):
        return [command("attack")]
    if not traders:
        return [
            command("collect"),
            command("travel", to=random.choice(game.index.exits[game.now.location]).to),
        ]
    trader = random.choice(traders)
    held = [one.id for one in game.state.copies.of(game.now.active) if one.item not in game.index.coins]
    lines = []
    for offer in prices.offers(game, trader):
        buy = command("buy", item=offer.name, seller=trader.id, quantity=random.choice([1, 1, 2]))
        haggle = command("plan", aim="price", target=offer.handle, who=trader.id, offer=[{"amount": 1}])
        lines += [[buy], [haggle, buy], [haggle]]
    for copy in held * 2:
        sell = command("sell", item=copy, buyer=trader.id)
        lines += [[sell], [command("plan", aim="price", target=copy, who=trader.id), sell]]
    return random.choice(lines or [[command("wait")]])


def spelt(line):
    return [{"do": one.do, **one.model_dump(exclude_defaults=True)} for one in line]


def attack(game, turns, random, *, trading=False):
    """Play until the turns are up or the journey ends, and count what was done.

    A player who trades may advance the plot, so then only wealth and fights are judged.
    """
    twin, adversary, counts = Twin(game), Adversary(game, random), Counter()
    cap = game.world.story_limits.new_money * SCALE
    while counts["turns"] < turns and not game.now.ending and not twin.game.now.ending:
        before = played(game, *(a_deal(game, random) if trading else [command("wait")]))
        twin.follow(before, waited=True)
        assert trading or not (faults := list(twin.faults(before))), f"{faults} by waiting"
        line, game = adversary.line(before), before.fork()
        record(game, line, [one.deed for one in reports(before) if one.deed] if trading else [])
        allowed = cap + twin.follow(game) + _regrown(before, game)
        faults = [] if trading else list(twin.faults(game))
        faults += ["a fight ended"] * bool(before.state.fight and not game.state.fight)
        faults += ["too much wealth"] * (wealth(game) - wealth(before) > allowed)
        assert not faults, f"{faults}: {[one.chip for one in reports(game) if one.chip]} by {spelt(line)}"
        adversary.learn(line, before, game)
        refused = sum(isinstance(one, ev.Declined) for one in game.events)
        counts.update({"turns": 1, "changes": len(line), "refusals": refused})
        counts["additions"] += sum(isinstance(one, ev.Added | ev.Stocked) for one in game.events)
        counts["turns that changed something"] += bool(game.state.changes())
    return counts
