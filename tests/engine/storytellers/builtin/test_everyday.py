"""What people type who have never played a text game, and how the answer reads."""

import pytest

from typist import Typist

HARBOUR = """
title: Harbour
dice: {system: 2d6, skills: [Dodge]}
combat: {health: Health}
stats: {name: Health, start: 90, min: 0, max: 90}
currencies: {name: Money, coins: {Penny: 1, Crown: 10}}
items:
  - {name: Penny, plural: Pence}
  - Crown
  - {name: Hat, slots: Head, value: 3}
  - {name: Boots, slots: Feet}
  - {name: Oar, slots: Hand, value: 8}
  - {name: Tin of Peas, value: 1}
  - {name: Bread, uses: 1}
  - Pearl
player_items: [{item: Crown, quantity: 2}, Oar, {item: Bread, quantity: 2}]
entities:
  - name: Nan
    home: Quay
    greetings: Morning.
    shrug: Cannot say.
    wares: [Hat, Tin of Peas]
    buys_at: 50
    topics: [{name: signing the book, text: Gladly.}, {name: the key, text: Under the mat.}]
  - {name: Dog, role: creature}
  - {name: Crab, role: creature, attitude: attacks, stats: {Health: 50}, fighter: {attack: 20}}
  - {name: Sea Mouse, plural: Sea Mousies, role: creature, attitude: ambushes, fighter: {attack: -20}}
locations:
  - name: Quay
    exits: [{to: Beach, direction: east}]
    items: [Boots, {item: Pearl, concealment: undiscovered, placement: in the mud, clue: Something glints.}]
    features: {mud: Grey., sky: Wide.}
    actions:
      - name: Ring the bell
        once: yes
        text: It clangs.
        effects: [{unlock_codex: The Bell}, {complete: Wake the town}]
      - {name: Busk, text: A coin lands in your cap., effects: {earn: 1}}
      - {name: Whistle, text: Paws patter., effects: [{bring: Dog}, {sway: Dog, attitude: follows}]}
  - {name: Beach, exits: [Cave, Dunes, West]}
  - {name: Cave, creatures: {entity: Crab, quantity: 2}}
  - {name: Dunes, creatures: {entity: Sea Mouse, quantity: 30, concealment: undiscovered}}
  - West
codex: [{name: The Bell, secret: yes, summary: It is cracked.}, {name: The Wreck, secret: yes}]
objectives: [{name: Wake the town, starts_open: yes}, {name: Go home, starts_open: yes}]
"""

MEANINGS = {
    "take Boots": "go get the boots | loot the place",
    "look": "explore | what is this?",
    "look sky": "look up",
    "search in the mud": "dig in the mud",
    "hint": "I'm bored | where should I start? | work out who did it | give up",
    "talk Nan": "what's up? | how can I help? | ok I'll help | hey kid | what's your name?",
    "talk Nan there's no wind": "there's no wind!",
    "talk Nan a joke": "tell a joke",
    "talk Nan don't worry": "don't worry",
    "act Ask Nan about signing the book": "will you sign this?",
    "act Ask Nan about the key": "may I borrow the key?",
    "travel Beach": "keep going | walk past her | go see the beach | go somewhere else",
    "check Dodge": "dodge",
    "wait": "pass turn | I can wait",
}
# All but the last step only set the scene.
PASSAGES = {
    "buy a hat and 3 tins": "You buy a Hat and three Tins of Peas from Nan for 6 Pence.",
    "buy peas": "You buy a Tin of Peas from Nan for 1 Penny.",
    "sell the oar": "You sell the Oar to Nan for 4 Pence.",
    "busk": "A coin lands in your cap.",
    "drop the crowns": "You put down 2 Crowns.",
    "drop 2 bread": "You put down two lots of Bread.",
    "wear the boots": "You take the Boots, and put them on.",
    "wear the boots > take them off": "You take off the Boots.",
    "wield the oar": "You take up the Oar.",
    "wield the oar > use the oar": "You have the Oar ready, and need do no more.",
    "buy 6 hats and 3 tins, then buy 5 hats and 4 tins": "You buy six Hats from Nan for 1 Crown, 8 Pence. "
    "You hand over 2 Crowns, and get 2 Pence in change. "
    "You cannot afford 3 Pence. Nor can you afford the rest.",
    "drop the crowns > money": "You have no money.",
    "sell the moon": "You are carrying no “moon”.",
    "have an oar": "You cannot have the Oar.",
    "kiss Nan goodnight": "Nan puts up with it.",
    "take > e": "You are at Beach.",
    "go > e": "You are at Beach.",
    "take the boots > wait until dawn": "You wait until dawn.",
    "wield the oar > what am I wearing?": "You have an **Oar** equipped.",
    "east > where have I been?": "You know the way to **Cave**, **Dunes**, **West** and **Quay**.",
    "what time is it?": "Day 1, 08:00, morning.",
    "toggle the oar": "You try to toggle the Oar, but nothing comes of it.",
    "rest": "You rest for an hour.",
    "wait 30 minutes": "You wait for half an hour.",
    "what have you got?": "From Nan you can buy a **Hat** for 3 Pence and a **Tin of Peas** for 1 Penny.",
    "what will you give me for the oar?": "Nan would pay 4 Pence for the Oar.",
    "how much is my oar worth?": "Nan would pay 4 Pence for the Oar.",
    "can you lower the price?": "Which do you mean: the Hat or the Tin of Peas?",
    "steal the hat": "What is on sale is too well watched. You would have to buy the Hat.",
    "I'll take a hat": "(Read as *Buy the Hat*.)\n\nYou buy a Hat from Nan for 3 Pence.",
    "take a hat > yes": "You buy a Hat from Nan for 3 Pence.",
    "what's in my bag?": "You are carrying an **Oar** and two lots of **Bread**. "
    "Your money comes to **2 Crowns**.",
    "what's that glinting?": "Something glints. You would have to search to find out more.",
    "take a cup of tea from the table": "You see no “cup of tea” here.",
    "open the door": "You see no “door” here.",
    "go swimming": "You swim. Nothing much comes of it.",
    "follow Nan": "Nan is not going anywhere just now.",
    "say sorry": "You apologise to Nan.",
    "am I hurt?": "Health: **90 / 90**.",
    "heal > bread": "You use the Bread.",
    "east > look at him": "There is nobody else here.",
    "go left > how hurt am I?": "Health: **90 / 90**.",
    "whistle > east": "You are at Beach.\n\nThe Dog is with you.",
    "east > west > go to the quay > go to West": "You pass through Beach.\n\nYou are at West.",
    "east > cave": "You are at Cave.\n\nTwo Crabs are here.\n\nYou square up to the two Crabs.",
    "east > cave > who is here?": "You can see two **Crabs**.",
    "east > cave > wait": "You hold off, and watch for an opening. The two Crabs both hit you.",
    "east > dunes": "You are at Dunes.\n\n30 Sea Mousies spring out of hiding. "
    "You square up to the 30 Sea Mousies. The 30 Sea Mousies all miss you.",
    "ring the bell > what do I know?": "Done:\n\n- Wake the town\n\nYou have learnt:\n\n"
    "- **The Bell**: It is cracked.\n\nOn your mind:\n\n- **Go home**",
}


def played(steps, world=HARBOUR):
    typist = Typist(world)
    meaning = [typist.type(step) for step in steps.split(" > ")][-1]
    return meaning, typist.passage


@pytest.mark.parametrize(
    ("line", "meaning"),
    [(line, meaning) for meaning, lines in MEANINGS.items() for line in lines.split(" | ")],
)
def test_an_everyday_line_comes_to_what_was_meant(line, meaning):
    assert played(line)[0] == meaning


@pytest.mark.parametrize("steps", PASSAGES)
def test_the_answer_reads_as_a_book_would_have_it(steps):
    assert played(steps)[1] == PASSAGES[steps]


@pytest.mark.parametrize(
    "line", ["kill them all", "hit the second crab", "roll dodge > hit it", "look at the oar > hit it"]
)
def test_in_a_fight_a_vague_target_is_a_foe(line):
    assert played(f"east > cave > {line}")[0] == "attack Crab"


def test_a_player_who_is_at_a_loss_in_a_fight_is_told_how_to_fight():
    meaning, passage = played("east > cave > block")
    assert (meaning, passage.partition("You might try ")[2]) == (
        "",
        "*Attack the Crab*, *Flee* or *Look around*.",
    )


def test_an_action_that_has_had_its_one_go_says_so():
    assert played("ring the bell > toll the bell")[1].startswith("You have done that already.")


def test_a_world_in_another_language_counts_in_figures_unless_it_gives_a_plural():
    world = """
title: Cave
language: fr
items: [Cheval, {name: Bocal, plural: Bocaux}]
locations: {name: Cave, items: [{item: Cheval, quantity: 2}, {item: Bocal, quantity: 3}]}
"""
    assert "You can see Cheval ×2 and three Bocaux." in played("look", world)[1]
    assert played("take bocaux", world)[0] == "take Bocal 3"


def test_an_unidentified_thing_is_counted_by_its_false_name():
    world = """
title: Cave
items: {name: Die of Doom, plural: Dice of Doom, unidentified_name: Pebble}
locations: {name: Cave, items: {item: Die of Doom, quantity: 2}}
"""
    assert played("take all", world)[1] == "You take two Pebbles."
    assert played("take dice", world)[0] == ""


RING = """
title: Ring
items: [Key]
locations:
  - name: Hall
    exits:
      - {to: Lawn, direction: east}
      - {to: Vault, direction: north, when: {has: Key}, locked_text: The door is locked.}
  - name: Lawn
    exits: [{to: Vault, direction: northwest}]
  - name: Vault
"""


@pytest.mark.parametrize(
    ("line", "place"), [("north", "Hall"), ("go north", "Hall"), ("go to Vault", "Vault")]
)
def test_a_direction_means_its_own_door_and_a_name_means_any_way_there(line, place):
    typist = Typist(RING)
    typist.type("east. northwest. southeast. west")
    typist.type(line)
    assert typist.game.here.name == place
    assert ("The door is locked." in typist.passage) == (place == "Hall")
