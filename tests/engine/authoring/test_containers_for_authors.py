"""Containers, lights and dark places in the Test Bench, the solver and the editor."""

import pytest

from drafting import Editor
from lanternfall.authoring.bench.checks import examine
from lanternfall.authoring.bench.closed_reasons import ClosedReasons
from lanternfall.authoring.bench.solver import solve
from lanternfall.rules.authority.causes import PlotThing
from lanternfall.world.problems import path_text
from lanternfall.world.revision import world_data
from support import Table, revision_of
from toolchain.stages import ROOT
from vault import VAULT

CHEST = "{name: Chest, holds: in, key: Key}"


def findings(text):
    return {path_text(one.steps): one.cause for one in examine(revision_of(text).index)}


def verdicts(text):
    solving = solve(revision_of(text))
    with pytest.raises(StopIteration) as finished:  # noqa: PT012
        while True:
            next(solving)
    return [verdict.status for verdict in finished.value.value]


def test_a_sound_world_has_no_findings():
    assert findings(VAULT) == {}


@pytest.mark.parametrize(
    ("items", "place", "path", "cause"),
    [
        (f"{CHEST}, Key", "items: {item: Chest, contents: Key}", "items[0].key", "locked inside it"),
        (f"{CHEST}, Key", "items: Chest", "items[0].key", "its key cannot be had"),
        ("{name: Safe, holds: in, state: locked}", "items: Safe", "items[0].state", "it has no key"),
        ("{name: Box, key: Key}, Key", "items: [Box, Key]", "items[0].key", "only a container"),
        ("{name: Tray, holds: on, state: closed}", "items: Tray", "items[0].state", "is a surface"),
        ("{name: Lamp, burns: 5}", "items: Lamp", "items[0].burns", "is not a light"),
        ("Gem", "dark: yes, items: Gem", "locations[0].dark", "no light can be had"),
        (
            "{name: Lamp, light: yes, state: unlit}",
            "dark: yes, items: Lamp",
            "locations[0].dark",
            "lies unlit",
        ),
        ("Gem", "dark: yes, actions: [Dig]", "locations[0].actions[0].when", "it is dark there"),
        (
            "Gem",
            "actions: {name: Dig, when: {dark: yes}}",
            "locations[0].actions[0].when.any[0][0].dark",
            "no location is dark",
        ),
    ],
)
def test_a_likely_mistake_is_pointed_out(items, place, path, cause):
    assert cause in findings(f"{{title: T, items: [{items}], locations: [{{name: Room, {place}}}]}}")[path]


@pytest.mark.parametrize(
    "goal",
    [
        "[{has: Ruby Ring}, {has: Zither}]",
        "[{has: Zither, who: Chest}, {has: Chest, state: locked}]",
        "[{dark: yes}, {has: Lamp, who: Satchel, state: lit}]",
        "{has: Lamp, state: burnt out}",
    ],
)
def test_the_solver_lights_unlocks_puts_and_shuts(goal):
    assert verdicts(VAULT.partition("endings:")[0] + f"endings: [{{name: Done, when: {goal}}}]") == ["solved"]


def test_the_solver_finds_its_way_through_the_mill():
    assert set(verdicts((ROOT / "docs/examples/mill/world.yaml").read_text("utf-8"))) == {"solved"}


def test_the_bench_says_why_keys_and_lights_are_closed_to_the_story():
    reasons = ClosedReasons(revision_of(VAULT).index)
    assert reasons.why(PlotThing("item", "brass-key")) == "The lock of Chest needs it."
    assert reasons.why(PlotThing("item", "lamp")) == "The darkness of Cellar gives way to it."


def test_deleting_a_container_leaves_its_contents_and_deleting_a_key_leaves_the_lock():
    dusting = "actions: [{name: Dust, effects: [{give: Spoon, to: Table}, {say: Done.}]}]"
    editor = Editor(world_data(revision_of(VAULT + dusting).world))
    assert "What it held is left where it was, in Hall." in editor.weigh("items/4")["changes"]
    editor.edit("remove", "items/4", keep=False)
    assert [row["item"] for row in editor["locations/0/items"]] == ["chest", "brass-key", "basket", "casket"]
    editor.edit("remove", "items/6", keep=False)
    world = editor.exported().revision.world
    assert (world.items[0].first_state, len(world.actions[0].effects)) == ("locked", 1)
    assert world.locations[1].dark is not None


def test_as_story_only_nowhere_is_dark():
    table = Table(VAULT.partition("endings:")[0] + "story_only: yes", story_only=True)
    table.do("travel", to="Cellar")
    assert "quince" in table.prose
