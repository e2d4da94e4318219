"""A journey to freeze that has every kind of addition, a companion and a correction."""

from journeys import Page, Scripted, unreachable
from lanternfall.world.reading.loading import load_world

GROWN = {
    "world.yaml": b"""
title: The Ford
dice: {system: 2d6, stop_for_rolls: no, skills: [Wade]}
stats: [{name: Health, start: 40, min: 0, max: 40}, {name: Pence, start: 30, min: 0}]
currencies: [{name: Pence, stat: Pence}]
combat: {health: Health, damage: "9"}
inventory: {invent_bonuses: yes}
lore: [{name: Old Mill, text: It has ground nothing since the flood.}]
locations: [{name: The Beginning, stand_in: yes, description: A road.}]
entities: [{name: Warden, home: The Beginning}]
"""
}


def grown_journey():
    """It has two branches and an unfinished turn, as every frozen journey does."""
    page = Page(Scripted()).begin(load_world(GROWN), seed=5)

    def turn(command, *changes):
        page.teller.script("record", list(changes))
        page.press(command, label=command["do"])
        assert [chip["text"] for chip in page.last["chips"] if chip["tone"] == "refused"] == []

    boots = {"item": "Waders", "slot": "Feet", "bonuses": [{"label": "Wade", "amount": 1}]}
    turn(
        {"do": "attempt"},
        {"do": "hear_of", "place": "Hob's Ford", "description": "Brown water.", "here": True},
        {"do": "hear_of", "place": "Old Mill", "minutes": 40, "direction": "north"},
        {"do": "arrive", "who": "Tom Reed", "description": "All knees.", "doing": "fishing"},
        {"do": "join", "who": "Tom Reed"},
        {"do": "regard", "who": "Warden", "by": 1, "learns": "They pay their tolls."},
        {
            "do": "undertake",
            "quest": "Find the cat",
            "description": "A grey.",
            "giver": "Warden",
            "reward": 9,
        },
        {"do": "transfer", "taker": "player", **boots},
        {"do": "learn", "subject": "The flood", "fact": "It took the bridge."},
    )
    fork = page.last["turn"]
    turn({"do": "explore", "to": "Reed Beds", "minutes": 5}, {"do": "leave", "who": "Tom Reed"})
    page.do("go_to", turn=fork)
    turn({"do": "equip", "item": "Waders"})
    turn(
        {"do": "travel", "to": "Old Mill"},
        {"do": "stock", "who": "Nan Tuck", "item": "Eel Pie", "price": [{"amount": 3}]},
        {"do": "conclude", "quest": "Find the cat"},
        {"do": "confront", "who": "a wolf", "tier": "weak"},
    )
    for _ in range(8):
        if page.game.state.fight:
            turn({"do": "attack"})
    tom = next(made for made in page.game.state.additions if made.name == "Tom Reed")
    turn({"do": "correct", "addition": tom.id, "name": "Thomas Reed"})
    turn({"do": "amend", "item": "Waders", "quantity": 2})
    turn({"do": "instruct", "who": "Thomas Reed", "order": "wait"})
    page.teller.script("narrate", unreachable())
    page.press({"do": "look"}, label="look")
    return page.export()
