"""What ranking promises besides accuracy: what it says, when it asks, and what it keeps secret."""

from pathlib import Path

import pytest

from lanternfall.host.world_files import read_world
from lanternfall.journey.commands import Setup
from lanternfall.rules.setup import begin
from typist import Typist

VAULT = """
title: Vault
dice: {system: 2d6}
combat: {health: Health}
stats:
  - {name: Health, start: 9, min: 0, max: 9}
  - {name: Mana, start: 4, min: 0, max: 7}
  - {name: Score, start: 30}
currencies: {name: Gold, coins: {Gold Piece: 1}}
items: [Gold Piece, Pearl, Comb, Shell, Vase, Zircon, {name: Tonic, uses: 1}, {name: Lute, value: 3}]
player_items: [{item: Gold Piece, quantity: 12}, Pearl, Comb, Shell, Vase, Tonic]
endings: [Buried]
locations:
  - name: Hall
    exits: [{to: Yard, direction: south}]
    features: {lever: Iron., chain: Rusty., statue: Stern., drum: Taut., urn: Empty.}
    actions:
      - {name: Pull the lever, text: The roof falls., effects: {end: Buried}}
      - {name: Rattle the chain, text: A zircon glints somewhere.}
      - {name: Turn the statue, suggested: no, text: A niche opens.}
      - {name: Clean the drum, text: Dust.}
      - {name: Mend the drum, text: Sound again.}
      - {name: Smash the vase, text: Shards., effects: {take: Vase}}
      - {name: Squeeze through the crack, phrases: [north], text: You stick.}
  - {name: Yard, items: [Zircon]}
entities:
  - name: Mermaid
    home: Hall
    wares: [Lute]
    fighter: {damage: "1"}
    actions:
      - {name: Give the mermaid the pearl, when: {has: Pearl}, effects: {take: Pearl}}
      - {name: Hand over the comb, when: {has: Comb}, effects: {take: Comb}}
"""


def typed(*lines):
    typist = Typist(VAULT)
    return [typist.type(line) for line in lines][-1], typist.passage


def test_the_passage_starts_by_saying_how_the_line_was_read():
    assert typed("I give the chain a good shake, just to see") == (
        "act Rattle the chain",
        "(Read as *Rattle the chain*.)\n\nA zircon glints somewhere.",
    )


@pytest.mark.parametrize("line", ["where am I?", "hang on, which room is this again"])
def test_asking_where_you_are_names_the_place_and_looks_around(line):
    meaning, passage = typed(line)
    assert meaning == "look"
    assert passage.startswith("You are at **Hall**.\n\n")


def test_a_look_in_a_book_reads_it_and_searches_it_whether_or_not_anything_is_hidden_there():
    world = """
title: Study
items: [Ticket]
locations:
  - name: Study
    features: {atlas: Old coasts., ledger: Debts.}
    items: [{item: Ticket, concealment: undiscovered, placement: in the ledger}]
"""
    typist = Typist(world)
    typist.type("look in the atlas")
    assert ("Old coasts." in typist.passage, "You search" in typist.passage) == (True, True)
    typist.type("look in the ledger")
    assert ("Debts." in typist.passage, "Ticket" in typist.passage) == (True, True)


def test_a_line_that_the_grammar_reads_gets_no_such_note():
    assert typed("rattle chain")[1] == "A zircon glints somewhere."


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("fiddle with the lever", "act Pull the lever"),
        ("can I pull the lever?", "act Pull the lever"),
        ("deal with the vase", "act Smash the vase"),
        ("snag that lute", "buy Lute"),
        ("zorch the tonic", "use Tonic"),
        ("can I attack the mermaid?", "attack Mermaid"),
    ],
)
def test_what_cannot_be_taken_back_is_asked_about_unless_it_is_plainly_said(line, meaning):
    done, passage = typed(line)
    assert (done, "Did you mean" in passage) == ("", True)
    assert typed(line, "yes")[0] == meaning


def test_a_close_call_is_asked_about():
    assert typed("deal with the drum") == ("", "Did you mean *Clean the drum* or *Mend the drum*?")
    assert typed("deal with the drum", "mend")[0] == "act Mend the drum"


@pytest.mark.parametrize(
    "line",
    [
        "I decide not to jiggle the chain",
        "no way am I shaking that chain",
        "if I rattled the chain, I would be heard",
        "would rattling the chain help?",
        "rattling the chain is a bad idea",
        "I'll rattle the chain later",
        "rattle the chain, no wait",
        "who rattled the chain?",
        "I would go south, but I am tired",
        "leave the chain alone",
    ],
)
def test_what_is_denied_supposed_or_asked_is_not_done(line):
    assert typed(line)[0].partition(" ")[0] in ("", "look", "talk")


def test_an_action_with_no_button_takes_its_verb_or_a_synonym_and_is_never_hinted_at():
    assert typed("I carefully swivel the statue a little")[0] == "act Turn the statue"
    for verb in ("fiddle with", "zorch", "jiggle", "mess about with", "shove"):
        statue, urn = typed(f"{verb} the statue"), typed(f"{verb} the urn")
        assert statue[0].replace("statue", "urn") == urn[0]
        assert "Turn" not in statue[1]


@pytest.mark.parametrize(
    "line", ["shake the {}", "make the {} appear", "I snag the {}", "where's that {} got to?"]
)
def test_a_secret_that_an_action_would_tell_of_matches_no_better_than_nonsense(line):
    secret, nonsense = typed(line.format("zircon")), typed(line.format("wombat"))
    assert [text.replace("zircon", "wombat") for text in secret] == list(nonsense)


@pytest.mark.parametrize(
    "line", ["I jiggle the chain", "Hello! Rattle the chain because it is there", "nab shell"]
)
def test_no_ranked_reading_spares_a_model_its_call(line):
    assert Typist(VAULT).exact(line) is None


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("how much mana do I have?", "**Mana** 4 of 7"),
        ("check my mana", "**Mana** 4 of 7"),
        ("what is my health?", "**Health** 9 of 9"),
        ("score", "**Score** 30"),
        ("how much gold do I have?", "You have **12 Gold Pieces**."),
        ("how much stamina do I have?", "You have no “stamina”."),
    ],
)
def test_a_question_gets_its_own_answer(line, answer):
    assert typed(line) == ("", answer)


def test_everything_is_what_would_be_taken_one_by_one():
    assert typed("give the mermaid everything")[0] == "act Give the mermaid the pearl; act Hand over the comb"
    assert (
        typed("give the comb and the shell to the mermaid")[0] == "act Hand over the comb; give Shell Mermaid"
    )


@pytest.mark.parametrize("line", ["n", "go north", "head to the north", "I trudge north, sighing"])
def test_a_direction_among_the_phrases_is_met_in_any_spelling(line):
    assert typed(line)[0] == "act Squeeze through the crack"


DEN = """
title: Den
dice: {system: 2d6}
combat: {health: Health}
stats: [{name: Health, start: 90, min: 0, max: 90}, {name: Mana, start: 5}]
items: [{name: Casket, holds: in, state: closed, fixed: yes}, {name: Torch, light: yes, state: unlit}, Ring]
player_items: [Torch, Ring]
actions: [{name: Cast Firebolt, target: foe, effects: {change: Health, by: -2, who: target}}]
locations:
  - name: Den
    exits: [{to: Pit, direction: down}]
    items: [Casket]
    features: {safe: Three dials.}
    actions: [{name: Open the safe, answer: [417], wrong: No., text: Click.}]
  - {name: Pit, creatures: [Wolf, Bat]}
entities:
  - {name: Wolf, role: creature, attitude: attacks, stats: {Health: 50}, fighter: {damage: "1"}}
  - {name: Bat, role: creature, attitude: attacks, stats: {Health: 50}, fighter: {damage: "1"}}
"""


@pytest.mark.parametrize(
    ("lines", "meaning"),
    [
        ("I gingerly ease the casket open", "open Casket"),
        ("open casket > pop the ring into the casket for safe keeping", "put Ring Casket"),
        ("spark up the torch", "light Torch"),
        ("fiddle with the safe", "act Open the safe"),
        ("I nervously crack the safe with 417, praying", "act Open the safe 417"),
        ("what if I tried 417 on the safe?", ""),
        ("down > blast the wolf with a firebolt", "act Cast Firebolt Wolf"),
    ],
)
def test_containers_lights_answers_and_abilities_are_ranked_too(lines, meaning):
    typist = Typist(DEN)
    assert [typist.type(line) for line in lines.split(" > ")][-1] == meaning


def test_a_step_that_fails_after_one_that_was_ranked_is_reported():
    done, passage = typed("jiggle the chain then take the unicorn")
    assert (done, "You see no “unicorn” here." in passage) == ("act Rattle the chain", True)


HILL = "go to the hill"
ERRANDS = (
    f"{HILL} > wood > tickle a tree > {HILL} > farm > be a cloud > {HILL} > deep > you are bright > {HILL}"
    f" > house > ask slowly > {HILL}"
)


@pytest.fixture(scope="module")
def often():
    return read_world(Path(__file__).parents[3] / "worlds" / "wide-awake").revision


@pytest.mark.parametrize(
    ("lines", "told"),
    [
        ("I look around to see where the crying is coming from", "exactly your size"),
        ("grab my pillow and take it with me", "It has a bobble"),
        ("Who is crying?", "Find out who is crying"),
        (f"{HILL} > What do I still need?", "A song. A blanket."),
        (f"{HILL} > I swim down to the Deep End", "Sploosh"),
        (f"{HILL} > I rock the baby gently", "too wriggly"),
        (f"{HILL} > farm > I lie very still and act like a cloud", "white and puffy"),
        (f"{HILL} > deep > compliment the fish", "called Dot"),
        (f"{HILL} > deep > Hello little fish, will you be a night light for Crumpet?", "called Dot"),
        (f"{HILL} > deep > come with me", "nobody"),
        (f"{ERRANDS} > wrap the clouds around Crumpet", "one arm left"),
        (f"{ERRANDS} > give Crumpet everything", "one arm left"),
    ],
)
def test_a_newcomer_is_understood_on_little_often(often, lines, told):
    typist = Typist()
    typist.game = begin(often, Setup(seed=1)).fork()
    for line in lines.split(" > "):
        typist.type(line)
    assert told in typist.passage


CONFESSION = """
title: Confession
endings: [Rain]
locations: [Quay]
entities:
  - name: Yolanda
    home: Quay
    topics: [{name: keeping the sluice, text: It is loud.}, {name: Kessa, text: She shouts.}]
    actions:
      - name: Give Yolanda Vikram's name for the log
        phrases: [Tell Yolanda who did it]
        effects: {end: Rain}
  - {name: Kessa, home: Quay, aliases: [sluice-keeper]}
"""


@pytest.mark.parametrize("line", ["put my own name in the log", "tell Yolanda it was me"])
def test_words_that_are_only_like_an_endings_do_not_end_the_journey(line):
    typist = Typist(CONFESSION)
    assert (typist.type(line), "Did you mean" in typist.passage) == ("", True)
    typist.type("yes")
    assert typist.game.now.ending == "rain"


@pytest.mark.parametrize(
    ("line", "reply"), [("ask about the sluice", "It is loud."), ("ask about Kessa", "She shouts.")]
)
def test_whoever_is_asked_about_is_not_taken_for_the_listener(line, reply):
    typist = Typist(CONFESSION)
    typist.type(line)
    assert reply in typist.passage
