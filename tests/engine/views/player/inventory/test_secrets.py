"""Nothing in the inventory view tells the player what they have not found out."""

import json

import pytest

from support import Table, command

pytestmark = pytest.mark.items

WORLD = """
    title: Test
    dice: {system: d20}
    stats: [{name: Might, start: 2}, {name: Doom, hidden: true}]
    slots: [Finger]
    bodies: [{name: Person, slots: [Finger]}]
    currencies: [Marks]
    inventory: {columns: [Note]}
    items:
      - {name: Tin Ring, slots: [Finger]}
      - unidentified_name: Dull Band
        unidentified_description: Grey metal.
        slots: [Finger]
        TRUTH
    player_items: [{item: Tin Ring, equipped: true}, {item: NAME, cells: {Note: NAME}}]
    entities: [{name: Mara, home: Quay, wares: [{item: NAME, price: 3}]}]
    locations: [{name: Quay, items: [NAME]}]
"""
CURSED = """name: Serpent Crown
        description: It bites.
        aliases: [snake]
        icon: skull-ring
        rarity: Legendary
        value: 900
        damage: 2d6
        pictures: [{file: assets/snake.svg, alt: A snake}]
        requires: {stat: Might, at_least: 9}
        bonuses: [{skill: Might, amount: 3}, {skill: Doom, amount: 1}]
        effects: [{stat: Might, amount: -1}, {stat: Doom, amount: 4}]"""
FILES = {"assets/snake.svg": b'<svg xmlns="http://www.w3.org/2000/svg"/>'}


def disguised(truth=CURSED, name="Serpent Crown"):
    return Table(WORLD.replace("TRUTH", truth).replace("NAME", name), files=FILES)


def test_an_unidentified_copy_looks_the_same_whatever_it_really_is():
    cursed, harmless = disguised().view["inventory"], disguised("name: Washer", "Washer").view["inventory"]
    assert cursed == harmless
    band = cursed["items"][1]
    assert (band["name"], band["description"], band["icon"]) == ("Dull Band", "Grey metal.", "ring")


def test_identifying_a_copy_shows_its_true_face_but_still_no_hidden_stat():
    table = disguised()
    table.story(command("reveal", item="Dull Band", holder="player"))
    view = table.view["inventory"]
    crown = view["items"][1]
    assert (crown["name"], crown["icon"], crown["tier"], crown["worth"]) == (
        "Serpent Crown",
        "skull-ring",
        "legendary",
        "900 Marks",
    )
    assert (crown["picture"]["alt"], crown["page"]) == ("A snake", "item/serpent-crown")
    assert [len(crown["bonuses"]), len(crown["effects"])] == [1, 1]
    assert "Doom" not in json.dumps(view)
    assert view["here"][0]["name"] == "Dull Band"


HIDING = """
    title: Test
    stats: [{name: Might}, {name: Doom, hidden: true}, {name: Debt, hidden: true, start: 5}]
    slots: [Finger]
    bodies: [{name: Person, slots: [Finger]}]
    currencies: [{name: Coin, coins: {Penny: 1}}, {name: Favours, stat: Debt}]
    items:
      - Penny
      - {name: Tin Ring, slots: [Finger]}
      - {name: Leech, slots: [Finger], effects: [{stat: Might, amount: 1, timing: used, duration: 60}]}
      - name: Essence of Ogre
        unidentified_name: Murky Potion
        uses: 1
        effects:
          - {stat: Might, amount: 2, timing: used, duration: 60}
          - {stat: Doom, amount: 2, timing: used, duration: 90}
    player_items:
      - {item: Leech, equipped: true, concealment: concealed}
      - {item: Penny, quantity: 7, concealment: concealed}
      - Tin Ring
      - Essence of Ogre
    entities: [{name: Mara, home: Quay, trades: true, concealment: concealed}]
    locations: [{name: Quay, items: [{item: Leech, concealment: undiscovered}]}]
"""


def test_concealed_copies_people_and_hidden_money_never_show():
    view = Table(HIDING).view["inventory"]
    assert not [word for word in ("leech", "mara", "favours", "debt") if word in json.dumps(view).lower()]
    assert [purse["amount"] for purse in view["money"]] == ["0 Pennies"]


def test_a_concealed_item_fills_its_slot_though_the_box_looks_empty():
    table = Table(HIDING)
    view = table.view["inventory"]
    (equip,) = view["items"][0]["equip"]
    assert (view["figure"]["boxes"][0]["item"], equip["replaces"]) == ("", "")
    table.play(*equip["choice"]["commands"])
    assert [copy.item for copy in table.game.state.copies if copy.equipped] == ["tin-ring"]


def test_a_running_effect_keeps_the_face_that_was_seen():
    table = Table(HIDING)
    table.do("use", item="Murky Potion")
    table.story(command("use", item="Leech"))
    running = table.view["inventory"]["running"]
    assert [(one["name"], [line["text"] for line in one["changes"]]) for one in running] == [
        ("Murky Potion", ["+2 Might"]),
        ("An item", ["+1 Might"]),
    ]
