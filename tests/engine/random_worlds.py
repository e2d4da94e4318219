"""Small worlds made from a seed, with every kind of lock, rule and reward wired together at random."""

import json
from random import Random

from support import revision_of

FREE = ["Square", "Lane", "Green", "Pit"]
TRINKETS = ["Seal", "Horn", "Mask", "Bell", "Quill"]
PLAIN = ["old bone", "blue thread"]
GOODS = ["Rope", "Loaf", "Token", "Draught"]
FLAGS = ["red", "amber", "violet", "grey"]
PEOPLE = ["Miller", "Nun", "Scribe"]
TRIGGERS = [
    "turn", "time", "enter", "leave", "gain", "lose", "equip", "unequip", "use", "find", "defeat", "success",
    "failure",
]  # fmt: skip


def random_world(seed, *, company=False):
    """With `company`, its plot may also turn on companions and regard, and send people about."""
    return revision_of(json.dumps(_Author(seed, company).world()))


class _Author:
    def __init__(self, seed, company):
        self.seed, self.company, self.random = seed, company, Random(seed)
        self.pick, self.between = self.random.choice, self.random.randint
        self.vaults = [f"Vault {letter}" for letter in "ABCDEFGH"]

    def test(self):
        """None holds at the start."""
        pick, between = self.pick, self.between
        if self.company and self.random.random() < 0.15:
            return pick([{"companion": pick(PEOPLE)}, {"regard": pick(PEOPLE), "at_least": between(1, 3)}])
        return pick(
            [
                pick(FLAGS),
                "tolled",
                {"has": pick(TRINKETS + PLAIN + GOODS), "quantity": between(1, 2)},
                {"has": "Lamp", "state": "lit"},
                {"has": "Cloak", "equipped": True},
                {"has": "Phial", "identified": True},
                {"has": pick(GOODS + TRINKETS), "who": pick(FREE[1:] + PEOPLE[:1]), "quantity": 2},
                {"not": {"has": "Cloak"}},
                {"stat": pick(["Fame", "Heat", "Tide"]), pick(["at_least", "above"]): between(3, 12)},
                {"stat": "Fame", "below": -between(1, 6)},
                {"stat": "Breath", "at_least": between(7, 9)},
                {"stat": "Life", "at_least": 13},
                {"stat": "Might", "at_least": 3},
                {"money": between(150, 400)},
                {"trait": pick(["Blessed", "Owlish", "Proud"])},
                {"table": "Debts", "row": "Mill"},
                {"visited": pick(FREE[1:] + self.vaults)},
                {"present": pick(PEOPLE[1:])},
                {"defeated": "Troll"},
                {"objective": "Errand"},
                {"persona": "Stranger"},
                {"unseen": True},
            ]
        )

    def condition(self):
        def row():
            clock = [{"time": "dark"}, {"hours": self.between(5, 90)}, {"weather": "Rain"}, "tolled"]
            return [self.test(), *self.pick([[], [], [self.test()], [self.pick(clock)]])]

        return {"any": [row() for _ in range(self.pick([1, 1, 2]))]}

    def effect(self):
        pick = self.pick
        if self.company and self.random.random() < 0.15:
            who = pick(PEOPLE)
            return pick([{"join": who}, {"bring": who}, {"regard": who, "by": 1}])
        return pick(
            [
                {"set": pick(FLAGS)},
                {"set": pick(FLAGS)},
                {"give": pick(TRINKETS + PLAIN)},
                {"change": pick(["Fame", "Heat", "Tide"]), "by": self.between(1, 6)},
                {"grant": "Blessed"},
                {"write": "Debts", "row": "Mill"},
                {"go": pick(self.vaults[1:])},
                {"complete": "Errand"},
                {"end": "Sudden"},
            ]
        )

    def action(self, name):
        action = {"name": name, "text": "Done.", "effects": [self.effect()]}
        if self.random.random() < 0.5:
            action["when"] = self.condition()
        if self.random.random() < 0.7:
            cost = self.pick([{"change": "Life", "by": -1}, {"pay": 500}, {"pay": 2}])
            action |= {"check": "Might", "failure": {"text": "No.", "effects": [cost]}}
        return action

    def rule(self, trigger):
        rule = {"name": f"On {trigger}", "trigger": trigger, "effects": [self.effect()]}
        if trigger in ("turn", "time") or self.random.random() < 0.4:
            rule["when"] = self.condition()
        if trigger in ("gain", "lose", "equip", "unequip", "use", "find"):
            rule["item"] = self.pick(["Cloak", "Lamp", "Phial", "Bead", *GOODS])
        if trigger in ("enter", "leave", "turn"):
            rule["place"] = self.pick(FREE[1:])
        return rule

    def items(self):
        def used(**effect):
            return {"uses": 1, "effects": [{**effect, "timing": "used"}]}

        script = self.pick(['set_flag("red")', 'give("Seal")', 'change("Fame", 4)'])
        return [
            *({"name": name, "value": self.between(0, 60)} for name in TRINKETS),
            *({"name": name, "value": self.between(2, 40)} for name in ("Rope", "Token", "Bead")),
            {"name": "Loaf", "value": 4, **used(stat="Life", amount=self.between(1, 9))},
            {"name": "Draught", "value": 9, **used(trait="Mighty")},
            {"name": "Charm", **used(trait="Blessed")},
            {"name": "Elixir", **used(stat="Might", amount=2)},
            {"name": "Oyster", "value": 1, "uses": 1, "becomes": "Pearl"},
            {"name": "Pearl", "value": self.between(50, 900)},
            {"name": "Crown", "value": 5000},
            {"name": "Lamp", "state": "unlit"},
            {"name": "Cloak", "slots": "Back", "value": 24},
            {"name": "Girdle", "slots": "Waist", "effects": [{"stat": "Might", "amount": 2}]},
            {"name": "Phial", "unidentified_name": "Murky Bottle"},
            {"name": "Wand", "scripts": {self.pick(["used", "gained"]): script}},
            {"name": "Vault Key"},
        ]

    def entities(self):
        pick = self.pick
        people = [
            {
                "name": name,
                "home": home,
                "items": [pick(TRINKETS), "Bead"],
                "topics": [self.action("the weather")],
                "attitude": pick(["neutral", "greets", "follows"]),
            }
            for name, home in zip(PEOPLE, ["Square", pick(FREE[1:3]), pick(self.vaults)], strict=True)
        ]
        return [
            *people,
            {"name": "Hero", "role": "persona"},
            {"name": "Stranger", "role": "persona"},
            {"name": "Grocer", "home": "Square", "wares": GOODS, "items": ["Crown", "Pearl"]},
            {
                "name": "Fence",
                "home": pick(FREE[:2]),
                "trades": True,
                "buys_at": pick([50, 80, 100]),
                "purse": pick([True, False]),
                "items": ["Rope", "Oyster"],
            },
            {
                "name": "Troll",
                "home": "Pit",
                "attitude": pick(["attacks", "ambushes"]),
                "stats": {"Life": self.between(1, 10)},
                "items": ["Vault Key", pick(TRINKETS)],
                "fighter": {"damage": pick(["0", "1", "1d4"])},
            },
        ]

    def locations(self):
        pick = self.pick
        free = {
            name: {"name": name, "exits": [], "actions": [self.action(f"Try the {name}")]} for name in FREE
        }
        free["Square"]["exits"] += FREE[1:]
        free["Green"]["items"] = [{"item": pick(["Bead", *TRINKETS]), "concealment": "concealed"}, "Loaf"]
        vaults = [{"name": name, "items": [pick(TRINKETS)]} for name in self.vaults]
        vaults[0]["gate"] = {"item": "Vault Key", "plans": True}
        free["Square"]["exits"].append(self.vaults[0])
        for vault in vaults[1:]:
            lock = {"when": self.condition(), **pick([{}, {}, {"plans": True}, {"plans": False}])}
            way = {"to": vault["name"]}
            if self.random.random() < 0.5:
                way |= lock
            else:
                vault["gate"] = lock
            free[pick(FREE[:3])]["exits"].append(way)
        return [*free.values(), *vaults]

    def world(self):
        pick, coins = self.pick, self.seed % 2
        stats = [
            {"name": "Life", "start": 10, "min": 0, "max": 10, "regen": pick([0, 1])},
            {"name": "Might", "start": 1, "locks": ["raise", "lower"]},
            {"name": "Fame", "levels": [{"at_least": 8, "effects": [{"change": "Might", "by": 1}]}]},
            {"name": "Heat", "regen": pick([0, 0.05])},
            {"name": "Tide", "scope": "global"},
            {"name": "Breath", "start": 3, "min": 0, "max": 5, "regen": 1},
        ]
        pouch = {"name": "Pouch", "uses": 1, "effects": [{"stat": "Cash", "amount": 300, "timing": "used"}]}
        clockwork = [
            {"name": "Toll", "trigger": "time", "when": {"hours": 30}, "effects": [{"set": "tolled"}]},
            {
                "name": "Surge",
                "trigger": "time",
                "when": {"hours": 20},
                "effects": {"change": "Tide", "by": 2},
            },
        ]
        defeat = pick([[], [{"go": "Lane"}], [{"go": pick(self.vaults[1:])}], [self.effect()]])
        return {
            "title": f"World {self.seed}",
            "dice": {"system": "2d6"},
            "stats": stats + ([] if coins else [{"name": "Cash", "start": 60}]),
            "currencies": [
                {"name": "Cash", **({"coins": {"Bit": 1, "Mark": 10}} if coins else {"stat": "Cash"})}
            ],
            "combat": {"health": "Life", "attack": "Might", "defeat": {"text": "Ouch.", "effects": defeat}},
            "weather": ["Sun", "Rain"],
            "tables": ["Debts"],
            "traits": [
                "Blessed",
                {"name": "Mighty", "modifiers": {"Might": 1}},
                {"name": "Owlish", "automatic": True, "requires": [{"time": "dark"}, {"money": 200}]},
                {"name": "Proud", "automatic": True, "requires": {"stat": "Heat", "at_least": 4}},
            ],
            "items": self.items() + (["Bit", "Mark"] if coins else [pouch]),
            "player_items": ["Lamp", "Cloak", "Phial", *[{"item": "Mark", "quantity": 6}] * coins],
            "entities": self.entities(),
            "locations": self.locations(),
            "rules": clockwork + [self.rule(one) for one in self.random.sample(TRIGGERS, 7)],
            "objectives": [{"name": "Errand", "starts_open": True, "complete_when": self.chore()}],
            "endings": ["Sudden", {"name": "Earned", "when": [self.test(), self.test()]}],
        }

    def chore(self):
        return [self.pick(FLAGS), {"has": self.pick(TRINKETS + GOODS)}]
