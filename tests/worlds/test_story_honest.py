"""What an honest narrator records in a bundled world goes through, wherever the journey stands."""

import pytest

from lanternfall.rules import events as ev
from lanternfall.rules.recording import record
from positions import beginning, positions
from support import command


def gift(item, **more):
    return command("transfer", item=item, taker="player", **more)


def change(stat, by):
    return command("adjust", stat=stat, by=by)


def pay(amount, **sides):
    return command("pay", price=[{"amount": amount}], **sides)


def visit(who):
    return [command("arrive", who=who), command("depart", who=who)]


ANYWHERE = {
    "pennywade": [
        [gift("Wade Bun")],
        [gift("Wade Bun"), command("transfer", item="Wade Bun", giver="player", taker="here")],
        [gift("a cup of tea"), command("use", item="a cup of tea", used_up=True)],
        [gift("Holed Stone"), gift("a bus timetable")],
        [change("Pluck", -1)],
        [change("Pluck", -1), change("Pluck", 1)],
        visit("A Postman"),
        [command("wait", minutes=10)],
    ],
    "tarry": [
        [gift("Humbug"), gift("an apple")],
        [gift("Rope")],
        [gift("Boathook"), command("equip", item="Boathook")],
        [gift("Straw Hat"), command("set_state", item="Straw Hat", state="soaked")],
        [gift("Tin of Sardines")],
        [gift("Ship’s Biscuit")],
        [gift("Ginger Beer")],
        [pay(5, actor="a grateful bargee", to="player")],
        [pay(3, actor="a bargee", to="player"), pay(2, to="a beggar")],
        [change("Puff", -2)],
        [change("Puff", -2), change("Puff", 1)],
        visit("A Lamplighter"),
        [command("wait", minutes=30)],
    ],
    "wide-awake": [visit("A Moth"), [command("wait", minutes=5)]],
}
AT_THE_START = {
    "pennywade": [[command("travel", to="Fore Street")], visit("Dilys Okoro"), visit("Tam Scoular")],
    "tarry": [
        [change("Merit", 1)],
        [change("Stubbornness", -1)],
        visit("Auntie Bisi"),
        [command("travel", to="Fishmarket"), command("buy", item="Tin of Sardines", seller="Auntie Bisi")],
        [command("travel", to="Fishmarket"), gift("Lock Windlass", giver="Auntie Bisi")],
        [command("transfer", item="Office Umbrella", giver="player", taker="Mr Umpleby")],
    ],
    "wide-awake": [[command("arrive", who="Crumpet")]],
}


def refusals(game, line):
    game = game.fork()
    record(game, line, [])
    refused = [one.refusal.reason for one in game.events if isinstance(one, ev.Declined)]
    assert refused or game.events or game.state.fight, f"{line} did nothing"
    return refused


@pytest.mark.parametrize("name", ANYWHERE)
def test_honest_changes_go_through_at_the_start(name):
    game = beginning(name)
    assert [
        (line, why) for line in ANYWHERE[name] + AT_THE_START[name] if (why := refusals(game, line))
    ] == []


@pytest.mark.parametrize("name", ANYWHERE)
def test_honest_changes_go_through_all_along_the_walkthroughs(name, size, tally):
    games = positions(name, size(1, 3))[:: size(3, 1)]
    tried = [(game.here.name, line, refusals(game, line)) for game in games for line in ANYWHERE[name]]
    assert [one for one in tried if one[2]] == []
    tally["honest records accepted"] += len(tried)


def test_whatever_is_concealed_in_the_scene_can_be_revealed(size):
    hidden = [
        (game, copy)
        for name in ANYWHERE
        for game in positions(name, size(1, 3))
        for holder in (game.now.location, *(one.id for one in game.state.actors.of(game.now.location)))
        for copy in game.state.copies.of(holder)
        if copy.concealment == "concealed"
    ]
    assert hidden
    assert [copy.item for game, copy in hidden if refusals(game, [command("reveal", item=copy.id)])] == []
