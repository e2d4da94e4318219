"""Friends on their own devices, as the host's page tells the engine of them."""

import json

import pytest

from tests.journeys import CallFailed, Killed, Page, Scripted, unreachable

FORT = {
    "title": "The Fort",
    "party_size": 3,
    "dice": {"system": "2d6", "stop_for_rolls": False, "skills": ["Climb", {"name": "Melee", "base": 12}]},
    "combat": {"health": "Health", "attack": "Melee", "damage": 1},
    "stats": [{"name": "Health", "start": 30, "min": 0, "max": 30}, {"name": "Luck", "start": 2, "min": 0}],
    "boosts": [{"name": "Grit", "kind": "bonus", "amount": 2, "stat": "Luck"}],
    "items": ["Lamp", "Opal", {"name": "Grapnel", "bonuses": [{"skill": "Climb", "amount": 3}]}],
    "entities": [
        {"name": "Wren", "role": "persona"},
        {"name": "Osk", "role": "persona", "items": [{"item": "Grapnel", "equipped": True}]},
        {"name": "Guard", "role": "creature", "home": "Gate", "attitude": "attacks", "stats": {"Health": 30}},
    ],
    "locations": [
        {
            "name": "Yard",
            "exits": ["Gate"],
            "items": ["Lamp", {"item": "Opal", "concealment": "undiscovered"}],
            "actions": [{"name": "Dig", "effects": [{"reveal": "Opal"}]}],
        },
        {"name": "Gate"},
    ],
}
CLIMB = {"do": "check", "skill": "Climb", "origin": "card"}


class Host(Page):
    lines = 0

    def admit(self, guest, **wish):
        self.do("admit", guest=guest, name=guest.title(), wish=wish)

    def hear(self, guest, text, *commands, line=None):
        self.lines += 1
        self.do("guest_act", guest=guest, line=line or self.lines, text=text, commands=list(commands))

    @property
    def shared(self):
        return [update["shared"] for update in self.updates if update["type"] == "share"][-1]

    def seen_by(self, guest):
        return self.shared["screens"][guest]

    def reloaded(self):
        again = Host(self.teller, self.store)
        again.lines = self.lines
        again.do("open", resume=True)
        return again

    def refuses(self, why, action, *arguments, **options):
        before = self.store.dump()
        with pytest.raises(CallFailed, match=why):
            action(*arguments, **options)
        self.do("save")
        assert self.store.dump() == before


def table(*guests, teller=None, order="free"):
    host = Host(teller).begin(FORT, seed=1)
    host.do("arrange", order=order)
    for guest in guests:
        host.admit(guest)
    return host


def party(screen):
    return [member["name"] for member in screen["view"]["party"]]


def go(host):
    seating = host.screen["seating"]
    return party(host.screen)[seating["members"].index(seating["go"])] if seating["go"] else None


def test_guests_fill_the_party_and_then_watch():
    host = table("ann", "bo", "cy")
    assert party(host.screen) == ["Wren", "Osk", "Bo"]
    assert [one["text"] for one in host.screen["passages"][1:]] == [
        "Osk joins the party.",
        "Bo joins the party.",
    ]
    watching = host.seen_by("cy")
    assert (watching["view"]["sheet"], watching["view"]["inventory"]) == (None, None)
    assert host.shared["offer"]["characters"] == []
    host.refuses("You are watching", host.hear, "cy", "take lamp")
    host.refuses("not at this table", host.hear, "nobody", "take lamp")


def test_guests_who_were_admitted_at_set_up_begin_with_the_host():
    host, own = Host(), {"part": "new", "character": {"name": "Wren"}}
    seats = [{"guest": "ann", "name": "Ann", "wish": own}, {"guest": "bo", "name": "Bo"}]
    host.do("begin", revision=host.publish(FORT), setup={}, seating={"seats": seats})
    assert (party(host.screen), host.last["number"]) == (["Wren", "Wren 2", "Osk"], 0)
    host.hear("bo", "take lamp")
    assert host.last["actor"] == "Osk"


def test_a_choice_that_the_world_forbids_gives_no_seat():
    host = table()
    host.refuses("not a trait", host.admit, "ann", part="new", character={"entity": "osk", "traits": ["x"]})


def test_each_has_their_own_gear_whoever_acted_last():
    host = table("ann", "bo")
    host.act("take lamp")
    packs = [json.dumps(one["view"]["inventory"]) for one in (host.screen, *host.shared["screens"].values())]
    assert [("Lamp" in pack, "Grapnel" in pack) for pack in packs] == [
        (True, False),
        (False, True),
        (False, False),
    ]


def test_a_roll_has_its_owners_gear_and_only_they_answer_it():
    host = table("ann", "bo")
    host.hear("ann", "Climb", CLIMB)
    assert "Grapnel" in json.dumps(host.seen_by("ann")["pending"]["card"]["roll"]["lines"])
    host.refuses("Osk.s go", host.do, "guest_answer", guest="bo", line=9, answer="grit")
    host.refuses("Osk.s go", host.act, "roll")
    host.refuses("not on offer", host.do, "guest_answer", guest="ann", line=9, answer="wings")
    host.do("guest_answer", guest="ann", line=9, answer="grit")
    assert (host.last["actor"], host.last["rolls"][0]["boosts"]) == ("Osk", ["Grit"])


@pytest.mark.parametrize(
    ("command", "why"),
    [
        ({"do": "take", "item": "Lamp", "actor": "wren"}, "your own character"),
        ({"do": "amend", "item": "Opal", "quantity": 9}, "Only the host"),
        (CLIMB | {"lines": [{"label": "Because", "amount": 9}]}, "not on offer"),
        ({"do": "plan", "aim": "take", "target": "Opal", "difficulty": "Easy"}, "not on offer"),
        ({"do": "fly"}, "Check the"),
    ],
)
def test_a_forged_button_changes_nothing(command, why):
    host = table("ann")
    host.refuses(why, host.hear, "ann", "Press", command)


def test_strict_turns_go_round_and_a_look_costs_none():
    host = table("ann", "bo", order="strict")
    host.hear("bo", "look")
    assert go(host) == "Bo"
    host.hear("bo", "wait")
    assert go(host) == "Wren"
    host.refuses("Wren.s go", host.hear, "ann", "wait")
    host.act("wait")
    host.refuses("Osk.s go", host.act, "wait")
    host.do("pass_over", member="osk")
    assert go(host) == "Bo"
    host.refuses("moved on", host.do, "pass_over", member="osk")


def test_a_fight_has_turns_and_one_who_joins_it_waits_for_theirs():
    host = table("ann")
    host.act("go to gate")
    host.admit("bo")
    assert go(host) == "Wren"
    host.act("attack guard")
    host.refuses("Osk.s go", host.hear, "bo", "attack guard")
    host.do("pass_over", member="osk")
    host.hear("bo", "attack guard")
    assert (host.screen["view"]["fight"]["round"], go(host)) == (2, "Wren")


def test_a_guest_admitted_during_a_roll_joins_after_it():
    host = table("ann")
    host.hear("ann", "Climb", CLIMB)
    host.admit("bo")
    assert (party(host.screen), host.screen["seating"]["due"]) == (["Wren", "Osk"], False)
    host.do("pass_over", member="osk")
    assert host.screen["seating"]["due"]
    host.do("arrange")
    assert party(host.screen) == ["Wren", "Osk", "Bo"]


def test_a_seat_that_is_taken_over_is_the_hosts_until_another_asks_for_it():
    host = table("ann", "bo")
    host.do("take_over", guest="ann")
    host.refuses("You are watching", host.hear, "ann", "wait")
    host.do("remove_guest", guest="bo")
    assert list(host.shared["screens"]) == ["ann"]
    host.admit("cy", part="member", member="osk")
    host.hear("cy", "wait")
    assert host.last["actor"] == "Osk"


def test_undoing_a_joining_leaves_a_watcher_whose_seat_redo_gives_back():
    host = table("ann")
    host.do("undo")
    assert host.seen_by("ann")["seating"]["you"] == ""
    host.do("go_to", turn=host.screen["redo"])
    assert host.seen_by("ann")["seating"]["you"] == "osk"


@pytest.mark.parametrize("stop_at", range(6))
def test_a_line_that_is_sent_again_after_a_crash_counts_once(stop_at):
    host = table("ann", teller=Scripted())

    def crash(_need):
        if len(host.needs) > stop_at:
            raise Killed

    host.interrupt = crash
    with pytest.raises(Killed):
        host.hear("ann", "whistle a tune", line=7)
    host = host.reloaded()
    host.hear("ann", "whistle a tune", line=7)
    assert [one["input"] for one in host.screen["passages"][2:]] == ["whistle a tune"]
    host.do("undo")
    host.hear("ann", "whistle a tune", line=7)
    assert host.last["number"] == 1


def test_a_guest_sees_nothing_of_a_failure_and_cannot_give_the_turn_up():
    host = table("ann", teller=Scripted())
    host.teller.script("narrate", unreachable())
    host.act("whistle a tune")
    assert host.pending["problem"] not in json.dumps(host.shared, ensure_ascii=False)
    host.refuses("host has to settle", host.hear, "ann", "wait")


def test_a_guest_gets_nothing_undiscovered_even_from_another_branch():
    host = table("ann")
    host.act("dig")
    found = host.last["turn"]
    assert "Opal" in json.dumps(host.do("guest_earlier", guest="ann", turn=found))
    host.do("undo")
    assert "opal" not in json.dumps(host.shared).lower()
    host.refuses("no longer part", host.do, "guest_earlier", guest="ann", turn=found)


def test_an_export_has_the_party_and_no_guests():
    imported = Page().take_in(table("ann").export())
    assert (party(imported.screen), "seating" in imported.screen) == (["Wren", "Osk"], False)


INN = {
    **FORT,
    "entities": [
        {"name": "Wren", "role": "persona", "items": ["Water Flask"]},
        {"name": "Osk", "role": "persona"},
        {"name": "Mr Pell", "home": "Yard"},
    ],
    "items": ["Lamp", "Opal", "Water Flask"],
}


def inn(teller=None):
    """Ann plays Osk, Bo a character of his own, and Cy watches."""
    host = Host(teller).begin(INN, seed=1)
    host.do("arrange")
    for guest in ("ann", "bo", "cy"):
        host.admit(guest)
    return host


@pytest.mark.parametrize("line", ["give Ann my flask", "give the water flask to ann", "hand Osk the flask"])
def test_a_players_name_stands_for_their_character(line):
    host = inn()
    host.act(line)
    assert host.last["text"].endswith("Wren gives the Water Flask to Osk.")
    host.hear("ann", "give the flask to the host")
    assert host.last["text"].endswith("Osk gives the Water Flask to Wren.")


@pytest.mark.parametrize(
    "line",
    [
        "give Zed my flask",
        "give zed the water flask",
        "give zed water flask",
        "give the flask to Zed",
        "give my flask to the baker",
        "I hand the flask over to zed",
        "toss Zed the flask",
        "let Zed have my flask",
        "Zed, take my flask",
        "I smile and give Zed the flask",
        "give Cy the flask",
    ],
)
def test_a_gift_for_a_name_that_fits_nobody_goes_to_nobody(line):
    host = inn()
    host.act(line)
    assert host.last["chips"] == [], host.last["text"]


def test_a_gift_that_names_nobody_goes_to_the_one_person_here():
    host = inn()
    host.act("give the flask")
    assert "to Mr Pell" in host.last["text"]


@pytest.mark.parametrize(
    ("line", "listener"),
    [
        ("Ann, shall we go to the gate?", "Osk"),
        ("hey Osk, go to the gate", "Osk"),
        ("ann lets go to the gate", "Osk"),
        ("Ann: go to the gate", "Osk"),
        ('"Bo, take the lamp. Then go to the gate."', "Bo"),
        ("go to the gate, Ann?", "Osk"),
        ("tell Ann to go to the gate", "Osk"),
        ("Cy, shall we go to the gate?", "the others"),
        ("should we go to the gate?", "the others"),
    ],
)
def test_what_is_said_to_another_player_is_not_carried_out(line, listener):
    host = inn()
    host.act(line)
    assert (host.last["text"], host.last["chips"]) == (f"Wren says that to {listener}.", [])
    assert host.screen["view"]["scene"]["name"] == "Yard"


def test_a_word_to_a_friend_costs_no_go_and_no_call_to_a_model():
    host = inn(Scripted())
    host.do("arrange", order="strict")
    host.hear("bo", "Ann, shall we go to the gate?")
    assert (host.last["text"], go(host)) == ("Bo says that to Osk.", "Bo")


def test_the_other_players_are_here_too():
    host = inn()
    host.act("who is here?")
    assert host.last["text"] == "You can see Mr Pell, Osk and Bo."


@pytest.mark.parametrize("wish", [{}, {"part": "new"}, {"part": "new", "character": {"name": "bo"}}])
def test_a_removed_guest_who_comes_back_has_the_character_that_they_made(wish):
    host = table()
    host.admit("bo", part="new")
    host.do("remove_guest", guest="bo")
    host.admit("bo", **wish)
    host.hear("bo", "wait")
    assert (party(host.screen), host.last["actor"]) == (["Wren", "Bo"], "Bo")


def test_the_story_says_that_the_host_passed_somebody_over():
    host = table("ann", order="strict")
    host.do("pass_over", member="osk")
    assert (host.last["actor"], host.last["input"]) == ("Osk", "Passed over by the host")
    assert host.last["text"] == "Wren steps forward."


def test_the_go_cannot_be_passed_on_while_its_roll_waits():
    host = table("ann", order="strict")
    host.hear("ann", "Climb", CLIMB)
    wren = host.seen_by("ann")["view"]["party"][0]["hand_over"]
    host.refuses("Make your roll", host.hear, "ann", wren["label"], *wren["commands"])
