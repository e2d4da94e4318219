"""Edits a draft through the bridge, and keeps a copy from its patches as the page does.

    editor = Editor({"title": "T", "locations": ["Yard"], "items": ["Key"]})
    editor.set("items/0/uses", 3)
    editor.edit("remove", "items/0", keep=True)
    editor["items/0/name"], editor.problems(), editor.exported()

A refused edit raises `journeys.CallFailed`.
"""

import copy

from archives import read_archive
from journeys import Page
from lanternfall.world.reading.loading import load_world


def steps(path):
    return [int(step) if step.isdigit() else step for step in path.split("/")]


class Editor:
    def __init__(self, world=None, files=None, *, document=None, store=None, draft="one"):
        self.page = Page(store=store)
        self.draft = draft
        source = {"revision": self.page.publish(world, files)} if world else {}
        self.opened = self.call("open_draft", **({"document": document} if document else source))
        self.world = self.opened["world"]

    def __getitem__(self, path):
        value = self.world
        for step in steps(path):
            value = value[step] if isinstance(step, int) else (value or {}).get(step)
        return value

    def call(self, name, data=b"", /, **fields):
        return self.page.call({"type": name, "draft": self.draft, **fields}, data)

    def edit(self, op, path, *, merge=False, **fields):
        return self.apply({"op": op, "path": steps(path), **fields}, merge=merge)

    def set(self, path, value, *, merge=False):
        return self.edit("set", path, value=value, merge=merge)

    def apply(self, *edits, merge=False):
        return self._patch(self.call("edit_draft", edits=list(edits), merge=merge))

    def undo(self):
        return self._patch(self.call("undo_edit"))

    def redo(self):
        return self._patch(self.call("redo_edit"))

    def weigh(self, path):
        return self.call("weigh_removal", path=steps(path))

    def problems(self, severity="error"):
        found = self.call("check_draft")["problems"]
        return {"/".join(map(str, one["path"])): one["cause"] for one in found if one["severity"] == severity}

    def exported(self):
        self.call("export_draft")
        return load_world(read_archive(self.page.file))

    def _patch(self, result):
        self.world = copy.deepcopy(self.world)
        for patch in result["patches"]:
            *way, last = patch["path"]
            holder = self.world
            for step in way:
                holder = holder[step]
            if "rows" in patch:
                old = holder[last]
                holder[last] = [
                    row[0] if isinstance(row, list) else copy.deepcopy(old[row]) for row in patch["rows"]
                ]
            elif patch["value"] is None:
                del holder[last]
            else:
                holder[last] = patch["value"]
        assert self.world == self.page.bridge.engine.drafts[self.draft].world
        return result
