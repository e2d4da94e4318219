"""A small world, played through the real turn with a model on loopback."""

from driver import Driver
from endpoint import MODEL
from lanternfall.journey.commands import Setup
from lanternfall.play import playing
from lanternfall.play.playthrough import Worlds
from lanternfall.play.saves.storage import Load, Save
from lanternfall.play.turn import PlayOptions
from lanternfall.providers.client import Client
from lanternfall.providers.settings import StorytellerSettings
from lanternfall.storytellers.model.storyteller import ModelStoryteller
from lanternfall.world.reading.loading import build_world

# Each secret is marked by a word that occurs nowhere else.
FERRY = {
    "title": "The Ferry",
    "intro": "The last ferry has gone.",
    "narrator": "A quiet river tale.",
    "author_notes": "Aardvark.",
    "dice": {"system": "2d6", "skills": [{"name": "Climb", "base": 1}, {"name": "Charm"}]},
    "stats": [{"name": "Health", "start": 10, "min": 0, "max": 10}],
    "slots": ["Feet"],
    "bodies": [{"name": "Person", "slots": ["Feet"]}],
    "currencies": [{"name": "Money", "coins": [{"item": "Penny", "worth": 1}]}],
    "items": [
        {"name": "Penny"},
        {"name": "Lamp", "description": "Dented brass."},
        {"name": "Sword", "value": 500},
        {"name": "Bun", "value": 2},
        {
            "name": "Boots",
            "slots": ["Feet"],
            "bonuses": [{"skill": "Climb", "amount": 2, "situation": "on wet stone"}],
        },
        {"name": "Basilisk Ring", "unidentified_name": "Dull Band"},
        {"name": "Cormorant Dagger"},
        {"name": "Dormouse Locket"},
    ],
    "player_items": [
        {"item": "Penny", "quantity": 200},
        {"item": "Boots", "equipped": True},
        "Basilisk Ring",
    ],
    "entities": [
        {
            "name": "Mara",
            "home": "Quay",
            "description": "She keeps the stall.",
            "narrator": "She fears the egret.",
            "items": [{"item": "Cormorant Dagger", "concealment": "concealed"}],
            "wares": ["Sword", "Bun"],
            "topics": [{"name": "the ferry", "text": "“Gone until dawn,” says Mara."}],
        }
    ],
    "locations": [
        {
            "name": "Quay",
            "description": "Wet stones, and a coil of rope.",
            "exits": ["Loft", "Club"],
            "items": ["Lamp"],
            "actions": [{"name": "Toll the bell", "suggested": False, "text": "The bell clangs."}],
        },
        {
            "name": "Loft",
            "items": [
                {"item": "Dormouse Locket", "concealment": "undiscovered", "placement": "under the flagon"}
            ],
            "search_difficulty": "2",
        },
        {"name": "Club", "gate": {"hint": "Members only."}},
    ],
}

BARE = {
    "title": "Bare",
    "locations": [{"name": "Moor", "description": "Heather.", "exits": ["Tarn"]}, "Tarn"],
}


def record(*changes, minutes=0, suggestions=()):
    return {"changes": list(changes), "minutes": minutes, "suggestions": list(suggestions)}


class Sitting:
    def __init__(self, url, world=FERRY, **settings):
        settings = {"preset": "custom", "base_url": url, "model": MODEL, **settings}
        self.client = Client(StorytellerSettings(**settings))
        self.table = PlayOptions(ModelStoryteller(self.client), stop_for_rolls=False)
        self.driver = Driver(patience=600, interrupt=self._storage)
        self._records = {}
        worlds = Worlds()
        revision = worlds.keep(build_world(world).revision if isinstance(world, dict) else world)
        self.play = self.driver.run(playing.begin("journey", worlds, revision.id, Setup(seed=1)))

    def _storage(self, need):
        if isinstance(need, Save):
            self._records |= need.put
        return [self._records.get(key) for key in need.keys] if isinstance(need, Load) else None

    def act(self, text, *commands):
        """Play typed text or, with commands, a button. Give the last passage."""
        self.driver.needs.clear()
        self.driver.run(playing.act(self.play, self.table, text, commands))
        return self.screen["passages"][-1]

    def retry(self):
        self.driver.run(playing.retry(self.play, self.table))
        return self.screen["passages"][-1]

    @property
    def screen(self):
        return self.driver.run(self.play.screen())

    @property
    def turn(self):
        return self.driver.run(self.play.last())

    @property
    def game(self):
        return self.driver.run(self.play.game(self.turn))

    def held(self, item):
        game = self.game
        return sum(copy.quantity for copy in game.state.copies.of(game.now.active) if copy.item == item)
