"""What sentences come to, each typed at the start of a journey."""

import pytest

from lanternfall.storytellers.builtin.parser import interpret
from lanternfall.views.player.view import player_view
from typist import Typist

EVERYTHING_BUT_KEYS = (
    "take Storm Lantern; take Apple 25; take Rope; take Pestle and Mortar; take Crème Brûlée; "
    "take 灯笼; take Самовар"
)
STANDARD = {
    "look": "l | look | Look around. | examine the room | listen | take a look",
    "look Stone Trough": "x trough | look at the stone trough | what is the trough? | trough"
    " | smell the trough"
    " | examine the moss on the trough | I inspected the trough closely",
    "look Sealed Letter": "read letter | read my letter | open the letter | look inside the letter",
    "look player": "x me | look at myself | who am I",
    "look Brass Key; look Iron Key": "examine the keys | look at the brass key and the iron key",
    "travel Old Mill": "n | north | go north | go to the old mill | enter old mill | Old Mill"
    " | let's head north"
    " | I walked to the old mill | go nroth | please could we go to the old mill now? | take the path north",
    "travel Root Cellar": "d | downstairs | climb down | descend | go down the stairs | open the cellar door",
    "travel Fox and Hound": "sw | south west | go to the Fox and Hound | visit the inn | go southwest",
    "take Storm Lantern": "take lamp | get the lantern | pick up the storm lantern | pick the lamp up"
    " | TAKE LAMP!"
    " | I try to grab the lantern | i took the lamp | take lantren | tkae lamp | take the old lamp"
    " | I'd like to take the lamp, please | take the lamp from the floor | take stormlantern | take \"lamp\"",
    "take Apple": "take an apple | take apple | take one apple | pick an apple",
    "take Apple 3": "take 3 apples | take three apples | take three of the apples | take a few apples",
    "take Apple 21": "take twenty-one apples",
    "take Apple 12": "take a dozen apples",
    "take Apple 25": "take apples | take all the apples | take every apple",
    "take Brass Key; take Iron Key": "take the keys | take both keys | take brass key, iron key",
    "take Storm Lantern; take Rope; take Apple 2": "take the lamp, the rope and two apples",
    "take Pestle and Mortar": "take the pestle and mortar | take pestle",
    "take Crème Brûlée": "take creme brulee | take CRÈME BRÛLÉE | take cre\u0300me",
    "take 灯笼": "take 灯笼 | take灯笼",
    "take Самовар": "take самовар",
    "look 灯笼": "灯笼",
    "take Rope": "take rope | take the rope but not the lamp",
    EVERYTHING_BUT_KEYS: "take all except the keys | take everything but the brass key and the iron key",
    "drop Wool Cloak": "drop cloak | put down the cloak | put the cloak down | leave the cloak"
    " | put the cloak on the ground",
    "drop Copper Penny 2": "drop two pennies | drop 2 pence",
    "give Sealed Letter Mara Venn": "give letter to Mara | give Mara the letter | hand the miller my letter"
    " | hand over the letter to mara venn",
    "give Silver Coin 2 Guard": "give the guard two silver coins | give 2 silver to the guard",
    "equip Wool Cloak": "wear cloak | put on the cloak | put the cloak on | use cloak",
    "equip Short Sword Right Hand": "wield the sword in my right hand | put the sword in my right hand",
    "equip Wool Cloak; unequip Wool Cloak": "wear the cloak then take it off | don cloak. remove cloak.",
    "use Healing Potion": "drink potion | quaff a healing potion | use the potion on myself",
    "take Storm Lantern; use Storm Lantern": "light the lamp | take the lamp and light it | turn the lamp on"
    " | take and light the lamp",
    "buy Loaf": "buy bread | I'd like a loaf | offer Mara two pennies for the loaf"
    " | buy a loaf from Mara | pay for the loaf | pay Mara for the bread",
    "use Healing Potion; use Healing Potion": "drink two potions | drink both potions",
    "drop Silver Coin 4; drop Copper Penny 9": "drop my coins | drop all my money",
    "buy Loaf 2": "buy two loaves | purchase 2 loaves from the miller",
    "sell Wool Cloak Mara Venn": "sell cloak | sell the cloak to Mara | sell Mara my cloak for 1 penny",
    "pay Guard 2 Silver Coin 5 Copper Penny": "pay the guard 2 silver and five pennies",
    "pay Guard 5": "pay the guard 5 coins | pay 5 to the guard",
    "pay Guard 5 Crowns": "give the guard five crowns",
    "talk Mara Venn": 'talk to Mara | speak with the miller | hello Mara | Hi, Mara!'
    ' | say "hello" to Mara | greet mara',
    "talk Guard I never said you did it": "tell the guard I never said you did it",
    "talk Mara Venn the missing flour": "confront Mara about the missing flour",
    "talk Guard the weather": "ask the guard about the weather | tell guard about the weather",
    "talk Mara Venn the old well": "ask Mara about the old well",
    "talk Guard Short Sword": "show the sword to the guard",
    "wait": "wait | z",
    "wait 90": "wait an hour and a half | wait 1.5 hours | wait 1h 30m",
    "wait 90 rest": "rest for 90 minutes",
    "wait 30": "wait half an hour",
    "wait 480 sleep": "sleep | go to sleep | go back to sleep | fall asleep",
    "wait 240": "wait until noon | wait until 12",
    "wait 240 rest": "rest till midday",
    "wait 570": "wait until 5:30 pm | wait until 17:30",
    "search": "search | search the area | look for clues | search everywhere",
    "search under the trough": "look under the trough | search under the trough for clues"
    " | check under the trough",
    "search the trough": "search the trough | search trough",
    "search behind the trough": "let me see what's behind the trough | is there anything behind the trough?",
    "look Guard": "search the guard | approach the guard",
    "look Yard Bell; act Ring the yard bell": "I walk over to the bell and ring it",
    "take Iron Key; travel Root Cellar": "take the iron key and use it on the cellar door",
    "search in the Stone Trough": "open the trough",
    "search for my brother": "look for my brother | find my brother",
    "sneak": "hide | sneak | hide behind the trough | sneak past the guard",
    "sneak; travel Old Mill": "sneak north | hide in the old mill"
    " | creep into the old mill | sneak past the guard to the old mill",
    "steal Whistle": "steal the whistle | steal the guard's whistle | pickpocket the guard"
    " | steal from the guard",
    "attack Guard": "attack the guard | hit guard | I fought the guard",
    "equip Short Sword; attack Guard": "stab the guard with my sword | swing my sword at the guard",
    "check Wits": "roll wits | make a Wits check | wits check | use my wits",
    "switch_trait Night Eyes True": "turn on night eyes | activate night eyes | switch night eyes on",
    "switch_trait Night Eyes False": "turn off night eyes | disable night eyes",
    "hint": "hint | give me a hint | I'm stuck | what should I do? | I don't know what to do",
    "travel Old Mill; take Flour Scoop": "go to the old mill and take the scoop | n. take all"
    " | north, get scoop",
    "travel Old Mill; travel Mill Loft; travel Old Mill": "n, u, back | go north and then up and go back",
    "travel Old Mill; travel Mill Yard": "enter the old mill then leave | n. out | n; exit",
}  # fmt: skip

AUTHORED = {
    "Ring the yard bell": "Ring the yard bell | ring bell | I rang the bell | toll the chime | rign the bell"
    " | sound the bell loudly | ring the bel | bell ring yard | kick the bell",
    "Unlock the strongbox": "unlock strongbox | open the strongbox | open the strong box"
    " | open strongbox with key",
    "Accuse the guard": "accuse guard | you did it! | I think you did it | tell the guard that you did it"
    " | you cannot fool me, you did it",
    "Blame the ghost": "tell him it was the ghost | tell the guard it was the ghost"
    " | tell the guard about the ghost",
    "Turn on the tap": "turn the tap on | switch on the tap",
    "Lift the latch and whistle": "lift the latch and whistle | please lift latch and whistle",
    "Pour the potion into the trough": "pour potion in trough"
    " | empty the healing potion into the stone trough"
    " | use the potion on the trough | pour the potion",
    "Take the rope to the well": "carry the rope to the well",
    "Crank the sluice": "crank sluice | turn the sluice",
    "Whisper to the wall": 'say swordfish | say "Swordfish!" | shout swordfish',
    "Sell the mill (ends the story)": "sell the mill | Sell the mill (ends the story)",
    "敲响钟声": "敲响钟声 | 敲响钟声。",
    "Позвонить в колокол": "позвонить в колокол",
    "اقرع الجرس": "اقرع الجرس",
    "Ask Mara Venn about the old wheel": "ask Mara about the wheel | ask about the waterwheel"
    " | ask mara wheel"
    ' | talk to the miller about wheels | Mara, tell me about the old wheel | "What is wrong with the wheel?"'
    " | tell me about the wheel | ask Mara about the whele",
    "Ask Mara Venn about the sealed letter": "show Mara the letter | show the letter to mara",
    "Ask Mara Venn about the flood": "ask Mara what happened | what happened?",
}  # fmt: skip

NOTHING_DONE = {
    "don't ring the bell": "hold back",
    "I do not take the lamp": "hold back",
    "try not to ring the bell": "hold back",
    "turn off the tap": "“tap”",
    "eat the bell": "You might try *Ring the yard bell*.",
    "ring the trough": "nothing comes of it",
    "pour the potion into the sluice": "nothing comes of it",
    "take the gold key": "You see no “gold key” here.",
    "take the rose": "You see no “rose” here.",
    "take the trough": "cannot carry",
    "take the loaf": "have to buy",
    "take my sword": "already have",
    "drop the lamp": "not carrying",
    "take 0 apples": "whole number",
    "take -2 apples": "less than none",
    "take 1.5 apples": "whole number",
    "eat the sword": "cannot eat",
    "go east": "You cannot go east from here. From here you can go to **Old Mill** (north)",
    "go to the garden": "no way to “garden”",
    "talk to Osric": "nobody here who answers to “Osric”",
    "say hello to Osric": "nobody here who answers to “Osric”",
    "accuse Osric": "nobody here who answers to “Osric”",
    "read the wits": "You see no “wits”",
    "go back": "not been anywhere",
    "talk to the bishop": "nobody here who answers to “bishop”",
    "wait 9000 years": "more than 30 days",
    "frobnicate the lamp with the rope": "not sure how to “frobnicate”",
    "colourless green ideas": "can make nothing of it. You might try",
    "look at the cobbles": "nothing more to notice about the cobbles",
    "climb the trough": "cannot climb",
    "climb the ladder": "no way",
    "go into the strongbox": "no way into",
    "drink from the trough": "cannot drink from",
    "thank you, Mara": "You thank Mara Venn.",
    "look at the sky": "nothing more to notice",
    "???": "You might try",
    "i": "two **Healing Potions**. Your money comes to **4 Silver Coins",
    "what am I carrying?": "**Short Sword**",
    "check my pockets": "**Short Sword**",
    "help": "ask for a *hint*",
    "exits": "**Root Cellar** (down)",
    "who is here?": "Mara Venn",
    "what do you sell?": "**Loaf** for 2 Copper Pennies",
    "how much is the bread?": "**Loaf** for 2 Copper Pennies",
    "how much money do I have?": "4 Silver Coins, 9 Copper Pennies",
    "run": "Where do you want to go?",
    "take the lamp or the rope": "You see no",
    "hide the letter": "nowhere worth hiding",
    "should I ring the bell?": "You wonder",
    "I refuse to ring the bell": "hold back",
    "where is the inn?": "go to Fox and Hound",
}


def cases(table):
    return [(line.strip(), meaning) for meaning, lines in table.items() for line in lines.split("|")]


@pytest.mark.parametrize(("line", "meaning"), cases(STANDARD))
def test_a_sentence_comes_to_its_commands(line, meaning):
    typist = Typist()
    assert (typist.type(line), typist.reply) == (meaning, "")


@pytest.mark.parametrize(("line", "label"), cases(AUTHORED))
def test_an_authored_action_or_topic_is_reached_by_other_words(line, label):
    assert Typist().type(line) == f"act {label}"


@pytest.mark.parametrize(("line", "reply"), NOTHING_DONE.items())
def test_a_question_or_a_sentence_that_fits_nothing_gets_a_reply_and_no_command(line, reply):
    typist = Typist()
    assert typist.type(line) == ""
    assert reply in typist.reply


def test_the_label_of_every_button_in_the_scene_does_what_the_button_does():
    scene = player_view(Typist().game)["scene"]
    sights = [*scene["people"], *scene["things"], *scene["features"]]
    buttons = [*scene["choices"], *(way["go"] for way in scene["exits"])]
    for button in buttons + [choice for sight in sights for choice in sight["choices"]]:
        commands = interpret(Typist().context(button["label"])).commands
        assert [command.do for command in commands] == [one["do"] for one in button["commands"]], button[
            "label"
        ]


def test_using_the_right_tool_on_a_thing_does_its_action_and_the_wrong_one_does_not():
    typist = Typist()
    typist.type("take the brass key and the rope")
    assert typist.type("use the rope on the strongbox") == ""
    assert typist.type("use the key on the strongbox") == "act Unlock the strongbox"


def test_the_clauses_before_one_that_fails_are_done_and_those_after_it_are_not():
    typist = Typist()
    assert typist.type("take the lamp, take the unicorn, then go north") == "take Storm Lantern"
    assert "unicorn" in typist.reply


def test_a_place_once_visited_can_be_named_from_afar():
    typist = Typist()
    typist.type("n, u")
    assert typist.type("go to the yard") == "travel Mill Yard"


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("attack", "attack Giant Rat"),
        ("hit the rats", "attack Giant Rat"),
        ("kill it", "attack Giant Rat"),
        ("run away", "flee"),
        ("run", "flee"),
        ("go up", "flee Mill Yard"),
    ],
)
def test_a_fight_gives_short_commands_their_meaning(line, meaning):
    typist = Typist()
    typist.type("down")
    assert typist.type(line) == meaning


@pytest.mark.parametrize(
    ("line", "meaning"),
    [("pass", "pass_turn"), ("end my turn", "pass_turn"), ("switch to Briar", "pass_turn Briar")],
)
def test_the_turn_can_be_passed(line, meaning):
    assert Typist(party=("Ash", "Briar")).type(line) == meaning
