"""A small world for the story to add to: a street, a locked vault, and people with and without a part."""

from support import Table, command

MARKET = """
title: Market
dice: {system: 2d6, skills: {Talk: Charm}}
currencies: [{name: Pence, stat: Pence}]
stats:
  - {name: Health, start: 12, min: 0, max: 12}
  - {name: Charm, start: 0}
  - {name: Pence, start: 30, min: 0}
  - {name: Experience, story_cap: 10, open_to_story: yes, levels: [{at_least: 100}]}
combat: {health: Health, damage: 1d4+1, defeat: {text: You wake in the Vault., effects: {go: Vault}}}
items:
  - {name: Vault Key, value: 5}
  - {name: Rope, value: 6}
  - {name: Cudgel, value: 4, damage: "9"}
player_items: [Rope, Cudgel]
lore:
  - {name: Mirror Lake, keys: [tarn], text: Nothing drowned there stays drowned.}
locations:
  - name: Street
    exits: [Bakery, Vault]
  - {name: Bakery, indoors: yes}
  - {name: Vault, gate: {item: Vault Key}, exits: Crypt}
  - {name: Crypt}
entities:
  - {name: Polly Finch, home: Bakery, description: Floury to the elbows.}
  - {name: Warden, home: Street, items: Vault Key}
  - name: Locksmith
    home: Bakery
    topics: [{name: a spare, effects: {give: Vault Key}}]
  - {name: Queen, home: Crypt}
endings: [{name: Below, when: {at: Crypt}}]
"""


class Growing(Table):
    def __init__(self, world=MARKET, extra="", **setup):
        super().__init__(world + extra, **setup)

    def tell(self, do, **fields):
        """Record one change of the story's, which must not be refused."""
        self.story(command(do, **fields))
        assert not [one.kind for one in self.reports if one.tone == "refused"], self.chips
        return self

    def person(self, name):
        [row] = [one for one in self.view["people"] if one["name"] == name]
        return row

    def made(self, kind):
        return [one.name for one in self.game.state.additions.of(kind)]

    def id_of(self, name):
        return next(one.id for one in self.game.state.additions if one.name == name)

    @property
    def present(self):
        return [one["name"] for one in self.view["scene"]["people"]]

    def fight_out(self):
        while self.game.state.fight:
            self.do("attack")
