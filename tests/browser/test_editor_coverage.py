"""The editor's forms against the world format."""

import json
from pathlib import Path

from playwright.sync_api import expect

from lanternfall.world.schema import canonical_schema
from playing import button
from toolchain.stages import ROOT, run

SCHEMA = canonical_schema()
MODELS = {**SCHEMA["$defs"], "World": SCHEMA}

# Values without which the form leaves other fields out, as having no effect.
TELLING = {
    "Action.answer": [[], ...],
    "Body.figure": ["custom"],
    "Boost.kind": ["bonus"],
    "Bonus.place": [None, "x"],
    "Currency.coins": [[], ...],
    "Entity.concealment": ["undiscovered"],
    "Item.holds": ["in", "none"],
    "Item.when_empty": ["becomes", "changes_state"],
    "ItemEffect.timing": ["used"],
    "ItemEffect.trait": [None],
    "LoreEntry.always": [False],
    "Placement.concealment": ["undiscovered"],
    "Spawn.concealment": ["undiscovered"],
    "Trait.automatic": [False],
}
# Fields with no box of their own.
OTHERWISE = {
    "World.format": "It is the engine's to keep.",
    "Rows.any": "It is a condition's list of tests.",
    "BodySlot.slot": "It is chosen as the row is added.",
    **dict.fromkeys(
        ["BodySlot.boxes", "Box.x", "Box.y", "Box.width", "Box.height"],
        "It is dragged on the figure, in test_editor_parts.py.",
    ),
}

REPLACE_THE_DRAFT = """async ([id, document]) => {
  const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
  const [{ name }] = await indexedDB.databases();
  const database = await done(indexedDB.open(name));
  const drafts = database.transaction("draftDocuments", "readwrite").objectStore("draftDocuments");
  await done(drafts.put(document, id));
  database.close();
}"""


class FullDraft:
    """A draft that gives every field a value. `fields` has the `Model.field` at each path."""

    def __init__(self, variant):
        self.variant = variant
        self.fields = {}
        self.world = {**self.part("World", ()), "format": 1}

    def part(self, model, path):
        values = {}
        for name, node in MODELS[model]["properties"].items():
            self.fields["/".join(map(str, (*path, name)))] = field = f"{model}.{name}"
            told = TELLING.get(field, [...])
            told = told[self.variant % len(told)]
            values[name] = self.value(node, (*path, name)) if told is ... else told
        return {name: value for name, value in values.items() if value is not None}

    def value(self, node, path):
        node = {**next((one for one in node.get("anyOf", ()) if one.get("type") != "null"), {}), **node}
        # Every kind of test and effect is in the one rule, and nowhere else.
        in_the_rule = path[:-1] == ("rules", 0)
        if node.get("x-widget") == "effects":
            return self.each("Effect", path) if in_the_rule else []
        if node.get("x-widget") == "condition":
            return {"any": [self.each("Test", (*path, "any", 0)) if in_the_rule else [{"flag": "x"}]]}
        if path[-1] == "replies" and "replies" in path[:-1]:
            return []
        if "$ref" in node:
            return self.part(node["$ref"].rpartition("/")[2], path)
        if path.count("contents") > 1:
            return []
        if node.get("type") == "array":
            row = self.value(node["items"], (*path, 0))
            return [row, "y"] if row == "x" else [row]
        if node.get("x-widget") == "amount":
            return 1
        if "enum" in node:
            return node["enum"][0]
        return {"boolean": True, "integer": 1, "number": 1}.get(node.get("type"), "x")

    def each(self, union, path):
        models = [ref.rpartition("/")[2] for ref in MODELS[union]["x-tags"].values()]
        return [self.part(model, (*path, at)) for at, model in enumerate(models)]


def test_every_field_of_the_format_has_a_control_on_the_page(serve, page):
    page.goto(serve({"title": "Yard", "locations": ["Yard"]}).url)
    button(page, "New world").click()
    page.get_by_role("radio", name="Advanced").check()
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    address = page.url
    drawn = set()
    for draft in FullDraft(0), FullDraft(1):
        button(page, "Library").click()
        document = json.dumps({"world": draft.world, "assets": {}})
        page.evaluate(REPLACE_THE_DRAFT, [address.rpartition("/")[2], document])
        page.goto(address)
        expect(page.get_by_role("heading", level=1)).to_have_text("x")
        # It is read-only until the session that was left has let go of the draft.
        expect(page.get_by_text("Saved", exact=True)).to_be_visible()
        paths = page.evaluate(Path(__file__).with_name("editor_walk.js").read_text("utf-8"))
        # A section's own list is drawn as its records.
        drawn |= {draft.fields.get(one) for path in paths for one in (path, path.partition("/")[0])}
    fields = {f"{model}.{name}" for model, part in MODELS.items() for name in part.get("properties", ())}
    without = {field for field in fields - drawn if not field.endswith(".id")}
    assert without == set(OTHERWISE)


def test_the_layout_names_no_field_that_the_format_lacks(player, tmp_path):
    """The layout is plain code, so Node is enough. Building the player generates the schema that it reads."""
    options = {"entryPoints": [str(Path(__file__).with_name("editor_layout.js"))], "bundle": True}
    options |= {"outfile": str(tmp_path / "layout.js"), "absWorkingDir": str(ROOT)}
    run("node", "--eval", f"require('esbuild').buildSync({json.dumps(options)})")
    assert json.loads(run("node", tmp_path / "layout.js")) == []
