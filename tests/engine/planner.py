"""A world with something for every kind of plan, and a player who types them."""

from lanternfall.journey.commands import Plan
from lanternfall.rules.resolution import resolve
from lanternfall.storytellers.builtin.parser import interpret
from lanternfall.views.player.vocabulary import vocabulary
from lanternfall.views.wording.reports import reports
from typist import Typist

FORD = """
title: Ford
dice: {system: 2d6, skills: [Charm, Bluff, Climb, Brawn, Locks, Dodge]}
stats: {Vigour: {start: 90, min: 0, max: 90}}
currencies: {name: Money, coins: {Penny: 1}}
combat: {health: Vigour, attack: Brawn, damage: 1d4}
boosts: {name: Serve it, kind: sure, skills: Charm, item: Writ}
items:
  - {name: Penny, plural: Pence}
  - {name: Rope, value: 8}
  - {name: Lute, value: 30}
  - {name: Nail, value: 1}
  - Writ
player_items: [Writ, Lute, {item: Penny, quantity: 20}]
entities:
  - {name: Guard, home: Bank, items: [Ring, {item: Zircon, concealment: concealed}]}
  - {name: Chandler, home: Bank, wares: [Rope, Nail], buys_at: 50, items: {item: Penny, quantity: 50}}
  - name: Hermit
    home: Copse
    actions:
      - {name: Beg a blessing, check: Charm, effects: {set: blessed}}
      - {name: Patch the roof, check: Brawn, effects: {set: dry}}
  - name: Clerk
    home: Copse
    actions: {name: Utter the watchword, suggested: no, check: Charm, effects: {set: trusted}}
  - {name: Boar, role: creature, home: Sty, attitude: attacks, stats: {Vigour: 50}, fighter: {damage: "1"}}
locations:
  - name: Bank
    description: Reeds stand in the mud.
    features: {chain: Heavy., trough: Green.}
    exits:
      - {to: Isle, direction: north, when: waved on, locked_text: The guard holds up a chain.}
      - {to: Grotto, when: never, secret: yes, plans: yes}
      - Sty
      - Copse
      - Porch
    actions:
      - {name: Pay the toll, phrases: pay the guard, effects: [{pay: 8}, {set: waved on}]}
      - {name: Argue, phrases: convince the guard, check: Charm, effects: {set: waved on}}
  - {name: Isle, exits: Far Shore}
  - {name: Porch, indoors: yes, exits: Vault}
  - {name: Vault, gate: {item: Key, locked_text: It needs its key.}}
  - Far Shore
  - Grotto
  - Sty
  - Copse
"""


class Planner(Typist):
    """Plays a line as a whole, as a turn does."""

    def type(self, line):
        intent = interpret(self.context(line))
        known = vocabulary(self.game)
        names = {one.handle: one.name for one in known.nouns} | {
            one.key: one.label for one in known.phrasings
        }
        self.history.append(self.past(line))
        self.game, self.commands = self.game.fork(), intent.commands
        resolve(self.game, intent.commands, stop=False)
        self.passage = " ".join(filter(None, [*(one.prose for one in reports(self.game)), intent.reply]))
        return "; ".join(in_short(command, names) for command in intent.commands)


def in_short(command, names):
    is_plan = isinstance(command, Plan)
    about = next(filter(None, (getattr(command, key, "") for key in ("target", "item", "action"))), "")
    about = command.to if command.do == "travel" else about
    sums = [f"{one.amount:g}" for one in (command.offer if is_plan else getattr(command, "price", ()))]
    parts = [
        command.aim if is_plan else command.do,
        names.get(about, about),
        is_plan and command.skill,
        *sums,
    ]
    return " ".join(filter(None, parts))


def played(steps, world=FORD):
    planner = Planner(world)
    return [planner.type(step) for step in steps.split(" > ")][-1], planner
