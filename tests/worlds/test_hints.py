"""However a player has wandered in a bundled world, doing what each hint says leads to an ending.

Hints are prose, so `ADVICE` has what a reader would do about each: a place to go, and an action there.
"""

import random

import pytest

from lanternfall.host.bundled import world_folders
from lanternfall.host.world_files import read_world
from lanternfall.rules.plot import actions
from lanternfall.world.effects import EndJourney
from support import Table, command

WORLDS = {folder.name: read_world(folder).revision for folder in world_folders()}
PATIENCE = 150

FITCH, STRAND, MILL = "The Churchyard", "The Strand", "Halloran’s Mill"
ADVICE = {
    "pennywade": {
        "Count the blankets": ("The Walled Garden", "Turn back the fourth blanket"),
        "Read the slate": ("The Walled Garden", "Read the slate"),
        "through the green door": ("The Walled Garden", ""),
        "Lift the ivy": (STRAND, "Lift the ivy"),
        "Ask Tam about the water wings": (STRAND, "the water wings"),
        "his washing may tell": (STRAND, "Look at the washing"),
        "needed wheels": ("Fore Street", "Inspect the tricycle"),
        "Go up from the churchyard": ("The Belfry", ""),
        "ask Mr Fitch about the tower key": (FITCH, "the tower key"),
        "Mrs Crake about the theft": ("The Quay", "the theft"),
        "about last night": (FITCH, "last night"),
        "board": ("The Quay", "Read the tide board"),
        "accuse him": (FITCH, "Accuse Mr Fitch"),
        "Challenge him about the tide": (FITCH, "about the tide"),
        "behind the chest": ("The Belfry", "Heave the chest"),
        "Ask him about the leather thing": (FITCH, "the leather thing"),
        "Miss Rao at the museum": ("The Museum", "the leather thing"),
        "Challenge him about the muffle": (FITCH, "about the muffle"),
        "Mr Fitch about the owls": (FITCH, "the owls"),
        "peer into the tea chest": ("The Loft", "Peer into"),
        "Listen in the belfry": ("The Belfry", "Keep still"),
        "Miss Rao about the ghost": ("The Museum", "the ghost"),
        "where the tongue is": (FITCH, "where the tongue is"),
        "Read the charter": ("The Museum", "Read the charter"),
        "buoy on the Strand": (STRAND, "Hang the tongue"),
    },
    "tarry": {
        "Reason with the Porter": ("The Wall", "Reason with"),
        "door in the Wall is open": ("The Borrowed Water", ""),
        "goat track": ("The Hush", "Take the goat track"),
        "north of the mill": ("The Hush", ""),
        "go round by the Glare": (MILL, ""),
        "You have a ticket": ("Bargetown", ""),
        "Pay, argue": ("Toll Bridge", "Argue that"),
        "go north from Ferry Steps": ("Toll Bridge", ""),
        "keep north": ("Toll Bridge", ""),
        "Take the whistle back": ("Bargetown", "Return the Captain"),
        "caulk the Captain": ("Bargetown", "Caulk"),
        "take a turn in the wheel": (MILL, "Take a turn"),
        "Give him the pen": (MILL, "Hand the miller"),
        "mend the net": ("Eel Chapel", "Mend the dew net"),
        "Hand Sister Amaro": ("Eel Chapel", "Hand the Sister"),
        "open the valves": ("The Sluice Tower", "Open the valves"),
        "Show Minna": ("The Boathouse", "Show Minna"),
        "renew the loan": ("The Boathouse", "Renew the loan"),
        "why the river was kept": ("The Boathouse", "why she kept it"),
    },
    "wide-awake": {
        "at bedtime": ("Crumpet’s Hill", "cuddle"),
        "put him to bed": ("Crumpet’s Hill", "Put Crumpet to bed"),
        "Go to Crumpet’s Hill.": ("Crumpet’s Hill", ""),
        "ticklish": ("Spoon Wood", "Tickle"),
        "look like one": ("Cloud Farm", "Pretend"),
        "she glows": ("The Deep End", "Tell the fish"),
        "tortoise would": ("The Winding House", "v-e-r-y"),
        "in Spoon Wood": ("Spoon Wood", ""),
        "at Cloud Farm": ("Cloud Farm", ""),
        "in the Deep End": ("The Deep End", ""),
        "in the Winding House": ("The Winding House", ""),
    },
}


def open_actions(table):
    return [one for one in actions.within_reach(table.game) if one.available]


def wander(table, chooser):
    """Anything that is on offer, or that could be typed, short of ending the story."""
    scene = table.view["scene"]
    buttons = [way["go"] for way in scene["exits"] if way["go"]] + table.view["suggestions"]
    buttons += [one for sight in scene["people"] + scene["things"] for one in sight["choices"]]
    moves = [one["commands"] for one in buttons if one["commands"] and one["commands"][0]["do"] != "act"]
    moves += 2 * [
        [command("act", action=one.key)]
        for one in open_actions(table)
        if not any(isinstance(effect, EndJourney) for effect in one.action.effects)
    ]
    table.play(*chooser.choice(moves))


def next_step(table, place):
    """The first leg of the shortest way there by open exits, as a player who knows the map would walk."""
    index, start = table.game.index, table.game.now.location
    open_here = {way["name"] for way in table.view["scene"]["exits"] if not way["locked"]}
    routes = [(way.to, way.to) for way in index.exits[start] if index.locations[way.to].name in open_here]
    seen = {start}
    for first, reached in routes:
        if index.locations[reached].name == place:
            return first
        if reached not in seen:
            seen.add(reached)
            routes += [(first, way.to) for way in index.exits[reached]]
    pytest.fail(f"There is no way from {table.place} to {place}.")


def follow_a_hint(table, advice):
    if table.game.state.fight:
        table.play(*table.view["suggestions"][0]["commands"])
        return ""
    table.play(command("hint"))
    hint = table.prose
    place, label = next((step for words, step in advice.items() if words in hint), (None, None))
    assert place, f"Nothing can be done about: {hint}"
    if table.place != place:
        table.play(command("travel", to=next_step(table, place)))
    else:
        meant = [one for one in open_actions(table) if label and label in one.label]
        assert meant, f"At {place} there is nothing left to do about: {hint}"
        table.play(command("act", action=meant[0].key))
    return hint


def follow_hints_to_an_ending(table, name):
    for _ in range(PATIENCE):
        hint = follow_a_hint(table, ADVICE[name])
        if table.game.now.ending:
            return
    pytest.fail(f"The hints go round in circles at: {hint}")


@pytest.mark.parametrize("name", WORLDS)
def test_hints_lead_to_an_ending_after_any_wandering(name, size):
    for seed in range(size(3, 60)):
        table, chooser = Table(WORLDS[name], seed=seed), random.Random(seed)
        for _ in range(chooser.randrange(150)):
            if chooser.random() < 0.8:
                wander(table, chooser)
            else:
                follow_a_hint(table, ADVICE[name])
            if table.game.now.ending:
                break
        else:
            follow_hints_to_an_ending(table, name)


def test_hints_lead_to_the_tongue_when_the_confession_came_first():
    table, advice = Table(WORLDS["pennywade"], seed=1), ADVICE["pennywade"]
    while not table.flag("fitch told all"):
        follow_a_hint(table, advice)
    assert not table.flag("found the tongue")
    follow_hints_to_an_ending(table, "pennywade")
    assert table.game.now.ending == "heard-across-the-water"
