"""What the manual says that a player can type, typed."""

import re

import pytest

from lanternfall.journey.commands import Conclude, Join, Learn, Undertake
from lanternfall.rules.recording import record
from manual.pages import code_in, page_named
from planner import played
from typist import MILL, Typist

PLAYING = page_named("playing")

# The mill, with the things that only the manual mentions.
WORLD = (
    MILL.replace("    features:\n", "    features:\n      - {name: Drawer}\n", 1)
    .replace("items: [Whistle]", "items: [Whistle]\n    stats: {Health: 50}")
    .replace("wares: [Loaf]", "wares: [Loaf, Storm Lantern]")
    .replace("items:\n", "items:\n  - {name: Dagger, slots: Right Hand, value: 1}\n", 1)
    .replace("items:\n", "items:\n  - {name: Coat, slots: Back}\n  - {name: Tonic, uses: 1}\n", 1)
    .replace("items:\n", "items:\n  - {name: Satchel, holds: in, state: open, key: Dagger}\n", 1)
    .replace("items:\n", "items:\n  - {name: Candle, light: yes, state: unlit}\n", 1)
    .replace("player_items:\n", "player_items:\n  - Satchel\n  - Candle\n")
    .replace("player_items:\n", "player_items:\n  - Dagger\n  - Coat\n  - Tonic\n")
    .replace("aliases: [lamp],", "aliases: [lamp], value: 1,")
)

# The commands that a row's examples may come to.
COMMANDS = {
    "Look": "look",
    "Move": "travel",
    "Search": "search",
    "Take and drop": "take drop",
    "Give and show": "give act",
    "Equip": "equip unequip",
    "Use": "use act",
    "Trade": "buy sell pay",
    "Talk": "talk act",
    "Ask somebody along": "plan",
    "Give a companion an order": "instruct",
    "Share the load": "give take",
    "Settle a quest": "collect conclude",
    "Pass time": "wait",
    "Sneak": "sneak steal travel",
    "Fight": "attack flee",
    "Use the sheet": "check switch_trait pass_turn",
    "Ask the game": "hint",
    "Repeat": "look",
    "Pick up": "take",
    "Put away": "put",
    "Open or close": "close lock",
    "Light": "light",
    "Unequip": "unequip",
    "Drop or give": "drop give",
    "Buy or sell": "buy sell",
}
# A question changes nothing, and is known by its answer.
ANSWERS = {
    "what do you sell?": "Loaf",
    "how much is the bread?": "for 2 Copper",
    "what will you give me for the cloak?": "would pay 4 Copper",
    "what do I know?": "Nothing presses",
    "stats": "Wits",
    "inventory": "Short Sword",
    "money": "4 Silver",
    "exits": "Root Cellar",
    "who is here?": "Mara Venn",
    "time": "08:00",
    "goals": "Nothing presses",
    "what can I do?": "You might try",
    "who is with me?": "Mara Venn are with you",
    "where is Mara?": "is here with you",
    "what do I know about the cat?": "It is ginger",
    "quests": "Find the cat",
}
# What has to have happened for a line, or any line of a row, to make sense.
BEFORE = {
    "go back": "north",
    "out": "north",
    "climb the stairs": "north",
    "put down the lamp": "take the lamp",
    "take it off": "wear the cloak",
    "take off the coat": "wear the coat",
    "use the key on the strongbox": "take the brass key",
    "give two apples to Mara": "take three apples",
    "run north": "hit the guard",
    "take back the cloak": "give Mara the cloak",
    "ask Mara for the cloak": "give Mara the cloak",
    "Fight": "down",
    "Repeat": "look",
}
# What a model's story has to have added, for these rows.
GROWN = ("Give a companion an order", "Share the load", "Settle a quest", "Recall")
STORY = [
    Join(who="Mara Venn"),
    Undertake(quest="Find the cat"),
    Undertake(quest="Mend the sack", giver="Mara Venn", reward=2),
    Conclude(quest="Mend the sack"),
    Learn(subject="The cat", fact="It is ginger."),
]
ROWS = [*PLAYING.table("To", "For example"), *PLAYING.table("To", "Press", "Or type")]


def after(line, story=()):
    typist = Typist(WORLD, party=("Ash", "Briar"))
    for change in story:
        record(typist.game, [change], (), "")
    if line:
        typist.type(line)
    return typist


@pytest.mark.parametrize(("row", "line"), [(row[0], line) for row in ROWS for line in code_in(row[-1])])
def test_an_example_does_what_its_row_says(row, line):
    typist = after(BEFORE.get(line, BEFORE.get(row)), STORY if row in GROWN else ())
    done = typist.type(line)
    if line in ANSWERS:
        assert (done, ANSWERS[line] in typist.reply) == ("", True), typist.reply
    else:
        assert done.split("; ")[-1].partition(" ")[0] in COMMANDS[row].split(), typist.reply


AIMS = {
    "Bribe": {"pass"},
    "Talk somebody round": {"pass"},
    "Get past a barrier": {"pass"},
    "Haggle": {"price"},
    "Slip by or snatch": {"hinder", "take"},
    "Turn a fight": {"hinder", "calm", "harm"},
}


@pytest.mark.parametrize(
    ("row", "line"),
    [(row, line) for row, lines in PLAYING.table("Plan", "For example") for line in code_in(lines)],
)
def test_an_example_of_a_plan_has_the_aim_that_its_row_says(row, line):
    _, planner = played("sty > " * (row == "Turn a fight") + line)
    (plan,) = (command for command in planner.commands if command.do == "plan")
    assert plan.aim in AIMS[row]


@pytest.mark.parametrize(
    ("written", "same", "other"),
    page_named("rules").table("Written", "Also matches"),
    ids=lambda cell: cell[:30],
)
def test_an_action_is_matched_by_what_the_table_lists_and_not_by_its_near_misses(written, same, other):
    def does_it(line):
        return bool(
            re.search(f"act .*{code_in(written)[0]}$", after("take the brass key and the rope").type(line))
        )

    assert [line for line in code_in(same) if not does_it(line)] == []
    assert [line for line in code_in(other) if does_it(line)] == []
