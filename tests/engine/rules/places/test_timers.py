"""Timers and deadlines: a long wait or trip neither skips them nor takes them out of order."""

import pytest

from support import Table, command

QUARRY = """
title: The Quarry
stats: [{name: Drips, scope: global}]
items: [{name: Watch, scripts: {used: "say(str(since('lit')) + ' at ' + str(clock))"}}]
player_items: Watch
entities: [Runner]
locations:
  - name: Pit
    exits: {to: Ridge, minutes: 1 hour}
    actions:
      - {name: Light, minutes: 0, effects: {set: lit}}
      - {name: Stamp, minutes: 0, effects: {clear: lit}}
      - {name: Dig, minutes: 5 hours}
  - Ridge
"""
PROMISE = "actions: [{name: Promise, minutes: 0, effects: {open: Climb}}]\n"


def table_with(rest, *actions):
    table = Table(QUARRY + rest)
    for label in actions:
        table.act(label)
    return table


def timer(name, minutes, more="trigger: time"):
    return f"  - {{name: {name}, text: {name}., when: {{since: lit, at_least: {minutes}}}, {more}}}\n"


@pytest.mark.parametrize("trigger", ["trigger: time", "trigger: turn"])
def test_timers_go_off_in_the_order_of_their_times_and_can_start_others(trigger):
    rules = timer("Late", 90, trigger) + timer("Early", 30, f"{trigger}, effects: {{set: smoke}}")
    rules += "  - {name: Smoke, trigger: time, text: Smoke., when: {since: smoke, at_least: 45 minutes}}\n"
    rules += "  - {name: Nine, trigger: time, at: 9 am, text: Nine.}\n"
    table = table_with("rules:\n" + rules, "Light", "Dig")
    assert table.prose.endswith("Early. Nine. Smoke. Late.")
    assert table.game.now.minutes == 300
    assert table.chips == ["5 hours"]


def test_a_wait_ends_at_news_and_what_was_to_follow_is_left_undone():
    table = table_with("rules:\n" + timer("Bang", 25), "Light")
    table.play(command("wait", minutes=480), command("travel", to="Ridge"))
    assert table.prose.startswith("You wait for only 25 minutes. Bang.")
    assert (table.game.now.minutes, table.place) == (25, "Pit")


def test_clearing_the_flag_stops_the_timer_and_setting_it_again_starts_afresh():
    table = table_with("rules:\n" + timer("Bang", 25), "Light")
    table.do("wait", minutes=20)
    table.act("Stamp")
    table.do("wait", minutes=20)
    table.act("Light")
    table.do("wait", minutes=60)
    assert table.game.now.minutes == 65


def test_a_timer_that_restarts_itself_goes_off_every_time_and_a_rest_ends_short_of_the_limit():
    again = "effects: [{clear: lit}, {set: lit}, {change: Drips, by: 1}]"
    rule = f"rules: [{{name: Drip, trigger: time, repeat: yes, when: {{since: lit, at_least: 10}}, {again}}}]"
    table = table_with(rule, "Light", "Dig")
    assert table.stat("Drips") == 30
    table.do("wait", minutes=30 * 24 * 60)
    assert table.stat("Drips") * 10 == table.game.now.minutes < 2_000
    assert "LimitReached" not in table.kinds


def test_a_rule_for_whenever_time_passes_still_fires_once_for_the_whole_stretch():
    each = "  - {name: Each, trigger: time, repeat: yes, effects: {change: Drips, by: 1}}\n"
    assert table_with("rules:\n" + timer("Bang", 25) + each, "Light", "Dig").stat("Drips") == 1


def test_a_timer_that_passes_time_itself_does_not_nest_without_end():
    rule = timer("Doze", 5, "trigger: time, repeat: yes, effects: [{clear: lit}, {set: lit}, {wait: 1 hour}]")
    assert "LimitReached" in table_with("rules:\n" + rule, "Light", "Dig").kinds


def test_on_the_road_the_party_is_at_neither_end():
    hurt = "effects: [{change: Drips, by: 1, when: {any: [{at: Pit}, {at: Ridge}]}}, {bring: Runner}]"
    table = table_with("rules:\n" + timer("Bang", 25, f"trigger: time, {hurt}"), "Light")
    table.do("travel", to="Ridge")
    assert (table.prose, table.stat("Drips")) == ("Bang. You are at Ridge.\n\nRunner is here.", 0)


def test_an_ending_on_the_road_stops_the_clock_and_the_trip():
    table = table_with("endings: [{name: Buried, when: {since: lit, at_least: 25}}]", "Light")
    table.do("travel", to="Ridge")
    assert (table.game.now.ending, table.game.now.minutes, table.place) == ("buried", 25, "Pit")


@pytest.mark.parametrize(("dawdle", "status"), [(30, "complete"), (31, "failed")])
def test_a_deadline_is_met_on_its_last_minute_and_no_later(dawdle, status):
    table = table_with(
        PROMISE + "objectives: [{name: Climb, deadline: 90 minutes, complete_when: {at: Ridge}}]"
    )
    table.do("wait", minutes=60)
    table.act("Promise")
    assert table.chips == ["New objective: Climb (within 1 hour 30 minutes)"]
    table.do("wait", minutes=30)
    assert table.view["objectives"][0]["time_left"] == "1 hour left, until 10:30"
    assert table.narrator.scene.status == ["Climb: 1 hour left, until 10:30."]
    table.do("wait", minutes=dawdle - 30)
    table.do("travel", to="Ridge")
    assert table.view["objectives"] == [{"name": "Climb", "description": "", "status": status}]


def test_the_story_cannot_run_a_deadline_out():
    table = table_with(PROMISE + "objectives: [{name: Climb, deadline: 90 minutes}]", "Promise")
    assert table.story_refused("wait", minutes=120) == "beyond_the_story"


@pytest.mark.parametrize(
    ("hours", "holding"),
    [
        ("after: 9 am, until: 5 pm", [9, 16]),
        ("after: 5 pm", [17, 23]),
        ("after: 11 pm, until: 9 am", [23, 0, 8]),
    ],
)
def test_hours_of_the_clock_may_run_past_midnight(hours, holding):
    table, held = table_with(f"actions: [{{name: Knock, when: {{{hours}}}}}]"), []
    for gap, hour in ((1, 9), (7, 16), (1, 17), (6, 23), (1, 0), (8, 8)):
        table.do("wait", minutes=gap * 60)
        held += [hour for one in table.view["scene"]["choices"] if one["label"] == "Knock"]
    assert held == holding


def test_a_script_reads_a_timer_and_the_clock():
    table = table_with("", "Light", "Dig")
    table.do("use", item="Watch")
    assert "300 at 780" in table.prose
