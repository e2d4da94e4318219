"""A draft that is open in the engine, for the calls of the Test Bench and of publishing."""

import json

from journeys import Page
from lanternfall.world.reading.loading import build_world
from lanternfall.world.revision import world_data


class Bench(Page):
    def __init__(self, world):
        super().__init__()
        document = json.dumps({"world": world_data(build_world(world).revision.world), "assets": {}})
        self.ask("open_draft", document=document)

    def ask(self, name, data=b"", /, **fields):
        return self.call({"type": name, "draft": "draft", **fields}, data)

    def set(self, path, value):
        self.ask("edit_draft", edits=[{"op": "set", "path": path, "value": value}], merge=False)


def start(**fields):
    return {"location": "", "entity": "", "mature": False, "seed": 1, **fields}
