"""Types at the built-in storyteller in a small world, through the real rules."""

from dataclasses import replace
from functools import cache

import pytest

from lanternfall.journey.commands import Setup
from lanternfall.rules.resolution import resolve
from lanternfall.rules.setup import begin
from lanternfall.storytellers.builtin.parser import exact, interpret
from lanternfall.storytellers.builtin.storyteller import BuiltinStoryteller
from lanternfall.storytellers.roles import PastTurn, TurnContext
from lanternfall.tasks import run
from lanternfall.views.player.vocabulary import vocabulary
from lanternfall.views.wording.reports import reports
from lanternfall.world.reading.loading import load_world

MILL = """
title: The Mill
party_size: 2
clock: {start: 8 am}
dice: {system: 2d6}
combat: {health: Health}
stats:
  - {name: Wits, start: 1}
  - {name: Health, start: 500, min: 0, max: 500}
traits: [{name: Night Eyes, switchable: true}]
slots: [Left Hand, Right Hand, Back]
bodies: [{name: Human, slots: {Left Hand: 1, Right Hand: 1, Back: 1}}]
currencies: [{name: Crowns, coins: {Copper Penny: 1, Silver Coin: 10}}]
items:
  - {name: Brass Key}
  - {name: Iron Key}
  - {name: Storm Lantern, aliases: [lamp], uses: 5}
  - {name: Apple, uses: 1, value: 1}
  - {name: Rope}
  - {name: Pestle and Mortar}
  - {name: Crème Brûlée, uses: 1}
  - {name: 灯笼}
  - {name: Самовар}
  - {name: Short Sword, slots: [Left Hand, Right Hand], value: 5}
  - {name: Wool Cloak, slots: [Back], value: 4}
  - {name: Healing Potion, uses: 1, value: 3}
  - {name: Copper Penny}
  - {name: Silver Coin}
  - {name: Sealed Letter}
  - {name: Loaf, aliases: [bread], value: 2}
  - {name: Whistle}
  - {name: Flour Scoop}
  - {name: Zircon Amulet}
  - {name: Cursed Torc, unidentified_name: Plain Band}
player_items:
  - Short Sword
  - Wool Cloak
  - Sealed Letter
  - Cursed Torc
  - {item: Healing Potion, quantity: 2}
  - {item: Silver Coin, quantity: 4}
  - {item: Copper Penny, quantity: 9}
locations:
  - name: Mill Yard
    description: Cobbles, under a pewter sky.
    exits:
      - {to: Old Mill, direction: north}
      - {to: Root Cellar, direction: down}
      - {to: Fox and Hound, direction: south-west}
      - {to: Quillwort Grotto, when: never set, secret: true}
    items:
      - Brass Key
      - Iron Key
      - Storm Lantern
      - {item: Apple, quantity: 25}
      - Rope
      - Pestle and Mortar
      - Crème Brûlée
      - 灯笼
      - Самовар
      - {item: Zircon Amulet, concealment: undiscovered, placement: under the stone trough}
    features:
      - {name: Stone Trough, description: Green with moss.}
      - {name: Yard Bell, aliases: [chime], description: It has a long pull.}
      - {name: Strongbox, description: Banded with iron.}
      - {name: Sluice, description: It holds back the pond.}
    actions:
      - {name: Ring the yard bell, text: It clangs.}
      - {name: Unlock the strongbox, when: {has: Brass Key}, otherwise: It is locked., text: It opens.}
      - {name: Go for a paddle, phrases: [swim], suggested: false, text: It is cold.}
      - {name: Turn on the tap, text: Water runs.}
      - {name: Lift the latch and whistle, text: A dog answers.}
      - {name: Pour the potion into the trough, text: It fizzes.}
      - {name: Take the rope to the well, text: You lug it over.}
      - {name: Crank the sluice, suggested: false, text: The pond drains.}
      - {name: Whisper to the wall, phrases: [say swordfish], suggested: false, text: A brick slides.}
      - {name: Summon the xebec, when: never set, text: It sails in.}
      - {name: Sell the mill (ends the story), text: That is that.}
      - {name: 敲响钟声, text: 钟响了。}
      - {name: Позвонить в колокол, text: Звон.}
      - {name: اقرع الجرس, text: يرن.}
  - name: Old Mill
    exits: [{to: Mill Loft, direction: up}, {to: Mill Yard, direction: out}]
    items: [Flour Scoop]
  - name: Mill Loft
  - name: Root Cellar
    creatures: [{entity: Giant Rat, quantity: 2}]
  - name: Fox and Hound
    aliases: [inn]
  - name: Quillwort Grotto
entities:
  - {name: Ash, role: persona}
  - {name: Briar, role: persona}
  - name: Mara Venn
    aliases: [miller]
    home: Mill Yard
    wares: [Loaf]
    topics:
      - {name: the old wheel, phrases: [waterwheel], text: It sticks.}
      - {name: the sealed letter, text: That is my brother's hand.}
      - {name: the flood, phrases: [what happened, osric], text: It came at night.}
  - name: Guard
    home: Mill Yard
    items: [Whistle]
    actions:
      - {name: Accuse the guard, phrases: [accuse him, you did it], text: He reddens.}
      - {name: Blame the ghost, phrases: [tell him it was the ghost], text: He pales.}
    fighter: {damage: "1"}
  - name: Giant Rat
    role: creature
    attitude: attacks
    stats: {Health: 50}
    fighter: {damage: "1"}
"""
SECRETS = ("zircon", "amulet", "quillwort", "grotto", "xebec", "cursed", "torc", "swordfish", "crank")


@cache
def _revision(text):
    return load_world({"world.yaml": text.encode()}).revision


def finish(task):
    """The result of a task that needs nothing."""
    return run(task, lambda need: pytest.fail(f"It needs {need}."))


class Typist:
    def __init__(self, world=MILL, party=()):
        self.game = begin(_revision(world), Setup(seed=1, party=[{"entity": name} for name in party])).fork()
        self.memory = {}
        self.history = []
        self.reply = self.passage = ""

    def context(self, line):
        return TurnContext(self.game, len(self.history) + 1, line, tuple(self.history), self.memory)

    def past(self, line):
        return PastTurn(len(self.history) + 1, line, "")

    def type(self, line):
        """Plays the line, and returns its commands in short: "take Apple 2; travel Old Mill"."""
        context = self.context(line)
        intent = interpret(context)
        self.reply = intent.reply
        self.history.append(self.past(line))
        told, self.game = [], self.game.fork()
        for command in intent.commands:
            told.append(self._in_short(command))
            resolve(self.game, [command], stop=False)
        narration = BuiltinStoryteller().narrate(
            replace(context, game=self.game), intent, reports(self.game), list
        )
        self.passage = finish(narration)
        return "; ".join(told)

    def exact(self, line):
        return exact(self.context(line))

    def _in_short(self, command):
        known = vocabulary(self.game)
        names = {noun.handle: noun.name for noun in known.nouns} | {
            one.key: one.label for one in known.phrasings
        }
        fields = command.model_dump(exclude_defaults=True, exclude={"holder", "seller", "origin", "direct"})
        sums = [f"{part['amount']:g} {part.get('unit', '')}".strip() for part in fields.pop("price", [])]
        return " ".join([command.do, *(str(names.get(value, value)) for value in fields.values()), *sums])
