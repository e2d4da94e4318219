"""Four facets by four timings, trait grants, regen and the sheet."""

import pytest

from lanternfall.rules.people.playable import SetupError
from support import Table, command

pytestmark = pytest.mark.items

WORLD = """
title: Effects
clock: {action: 0}
story_limits: {stat_share: 100}
slots: [Finger]
bodies: [{name: Upright, slots: {Finger: 3}}]
stats:
  - {name: Vigour, start: %(start)s, min: 0, max: 10, bands: {spent: 0, hale: 6}}
  - {name: Fame, scope: global}
trait_groups: [{name: Temper, min_picks: 1}]
traits:
  - {name: Bold, group: Temper, switchable: true}
  - {name: Shy, group: Temper, switchable: true}
  - {name: Keen, switchable: true, requires: {stat: Vigour, at_least: 6}}
  - {name: Stout, modifiers: {stat: Vigour, facet: max, amount: 5}, switchable: true}
  - {name: Faint, automatic: true, requires: {stat: Vigour, at_most: 2}}
  - {name: Winged, for_players: false}
items:
  - {name: Ring, slots: Finger, effects: [%(effects)s]}
  - {name: Curse, slots: Finger, effects: {stat: Vigour, amount: -5}}
entities: [{name: Mara, home: Quay}]
locations: [{name: Quay, items: [{item: Ring, quantity: 3}, Curse]}]
"""


def table_with(effects, start=5, more="", **setup):
    return Table(WORLD % {"effects": effects, "start": start} + more, **setup)


def run(table, *steps):
    for step in steps:
        do, _, item = step.partition(" ")
        table.do(do, item=item or "Ring")
    return table.stat("Vigour")


def hurt(table, by):
    table.deeds = ()
    table.story(command("adjust", stat="Vigour", by=-by))


def traits(table):
    return table.game.party[0].traits


BASE = {"value": 5, "min": 0, "max": 10, "regen": 0}


@pytest.mark.parametrize("facet", BASE)
@pytest.mark.parametrize(
    ("timing", "begins", "ends"),
    [
        ("equipped", ["take", "equip"], {"do": "unequip", "item": "Ring"}),
        ("owned", ["take"], {"do": "drop", "item": "Ring"}),
        ("used, duration: 1 minute", ["take", "use"], {"do": "wait", "minutes": 1}),
        ("obtained", ["take", "drop"], None),
        ("used", ["take", "use", "drop"], None),
    ],
)
def test_every_facet_changes_at_every_timing_and_is_given_back_if_it_ends(facet, timing, begins, ends):
    table = table_with(f"{{stat: Vigour, facet: {facet}, amount: 2, timing: {timing}}}")
    run(table, *begins)
    assert table.stat("Vigour", facet=facet) == BASE[facet] + 2
    table.do(**(ends or {"do": "wait", "minutes": 9999}))
    if ends or facet != "regen":
        assert table.stat("Vigour", facet=facet) == BASE[facet] + (0 if ends else 2)


def test_two_equipped_copies_apply_twice():
    table = table_with("{stat: Vigour, amount: 2}")
    assert run(table, "take", "take", "equip", "equip") == 9
    assert run(table, "unequip") == 7


def test_while_owned_counts_once_and_ends_with_the_last_copy():
    table = table_with("{stat: Vigour, amount: 2, timing: owned}")
    assert [run(table, step) for step in ("take", "take", "drop", "drop")] == [7, 7, 7, 5]


def test_first_obtain_is_once_for_each_owner():
    table = table_with("{stat: Vigour, amount: 1, timing: obtained}")
    assert run(table, "take", "drop", "take", "take") == 6


def test_an_effect_gives_back_only_what_fitted():
    table = table_with("{stat: Vigour, amount: 2}", start=9)
    assert [run(table, "take", "equip"), run(table, "unequip")] == [10, 9]


def test_a_penalty_gives_back_only_what_it_took():
    table = table_with("", start=2)
    assert [run(table, "take Curse", "equip Curse"), run(table, "unequip Curse")] == [0, 2]


def test_taking_gear_off_and_putting_it_back_does_not_heal():
    table = table_with("{stat: Vigour, amount: 8}", start=2)
    run(table, "take", "equip")
    hurt(table, 7)
    assert [run(table, "unequip"), run(table, "equip"), run(table, "unequip"), run(table, "equip")] == [
        0,
        3,
        0,
        3,
    ]


def test_no_order_of_a_boon_and_a_curse_leaves_a_gain():
    table = table_with("{stat: Vigour, amount: 8}", start=2)
    assert run(table, "take", "take Curse", "equip", "equip Curse", "unequip", "unequip Curse") == 2


@pytest.mark.parametrize(("start", "raised"), [(10, 15), (9, 9)])
def test_a_max_effect_raises_only_a_stat_that_rests_at_its_maximum(start, raised):
    table = table_with("{stat: Vigour, facet: max, amount: 5}", start=start)
    assert [run(table, "take", "equip"), run(table, "unequip")] == [raised, start]


def test_a_traits_max_effect_does_the_same():
    table = table_with("", start=10)
    table.do("switch_trait", trait="Stout", on=True)
    assert table.stat("Vigour") == 15


def test_bounds_apply_before_values_whatever_the_order_of_rows():
    table = table_with("{stat: Vigour, amount: 4}, {stat: Vigour, facet: max, amount: 5}", start=9)
    assert [run(table, "take", "equip"), run(table, "unequip")] == [13, 9]


def test_a_second_timed_dose_restarts_the_timer_and_does_not_stack():
    table = table_with("{stat: Vigour, amount: 2, timing: used, duration: 1 hour}")
    run(table, "take", "use")
    table.do("wait", minutes=50)
    assert run(table, "use", "drop") == 7
    table.do("wait", minutes=59)
    assert table.stat("Vigour") == 7
    table.do("wait", minutes=1)
    assert table.stat("Vigour") == 5
    assert "Vigour −2 (Ring)." in [report.log for report in table.reports]


def test_permanent_doses_add_up():
    assert run(table_with("{stat: Vigour, amount: 2, timing: used}"), "take", "use", "use") == 9


def test_regen_keeps_its_fractions_and_a_timed_one_counts_only_while_it_lasts():
    table = table_with("{stat: Vigour, facet: regen, amount: 0.001, timing: used, duration: 2 hours}")
    run(table, "take", "use")
    for _ in range(60):
        table.do("wait", minutes=1)
    assert table.stat("Vigour") == 5.001
    table.do("wait", minutes=600)
    assert table.stat("Vigour") == 5.002


def test_starting_items_apply_their_effects():
    assert (
        table_with("{stat: Vigour, amount: 2, timing: owned}", more="player_items: Ring").stat("Vigour") == 7
    )


@pytest.mark.parametrize(
    ("row", "lacks"), [("stat: Fame, amount: 2", "no Fame"), ("trait: Winged", "no trait Winged")]
)
def test_a_row_for_what_the_owner_lacks_is_skipped_and_logged(row, lacks):
    table = table_with(f"{{{row}, timing: owned}}")
    run(table, "take")
    assert f"Ring has no effect: you have {lacks}." in [report.log for report in table.reports]
    assert (table.stat("Fame"), traits(table)) == (0, ("bold",))


def test_a_grant_counts_towards_no_group_and_the_player_cannot_switch_it_off():
    table = table_with("{trait: Shy}")
    run(table, "take", "equip")
    assert traits(table) == ("bold", "shy")
    assert table.refused("switch_trait", trait="Shy", on=False) == "trait_held"
    run(table, "unequip")
    assert traits(table) == ("bold",)


def test_a_trait_stays_while_any_source_holds_it():
    table = table_with("{trait: Bold}, {trait: Shy}, {trait: Shy, timing: owned}")
    run(table, "take", "equip", "unequip")
    assert traits(table) == ("bold", "shy")
    run(table, "drop")
    assert traits(table) == ("bold",)


def test_a_granted_trait_waits_for_its_own_requirements():
    table = table_with("{trait: Keen}")
    run(table, "take", "equip")
    assert "keen" not in traits(table)
    hurt(table, -1)
    assert "keen" in traits(table)


@pytest.mark.parametrize(
    ("timing", "lasts"), [("obtained", True), ("used", True), ("used, duration: 1 week", False)]
)
def test_a_grant_is_for_good_or_for_its_duration(timing, lasts):
    table = table_with(f"{{trait: Shy, timing: {timing}}}, {{stat: Vigour, amount: 0, timing: used}}")
    run(table, "take", "use", "drop")
    assert "shy" in traits(table)
    table.do("wait", minutes=7 * 24 * 60)
    assert ("shy" in traits(table)) is lasts


def test_an_automatic_trait_follows_only_its_own_rule():
    table = table_with("{trait: Faint}")
    run(table, "take", "equip")
    assert "faint" not in traits(table)
    hurt(table, 3)
    assert "faint" in traits(table)
    assert table.narrator.party[0].stats == ["Vigour 2/10 (spent)"]


def test_switching_keeps_to_the_groups_counts_and_the_traits_requirements():
    table = table_with("")
    assert table.refused("switch_trait", trait="Bold", on=False) == "too_few_picks"
    assert table.refused("switch_trait", trait="Keen", on=True) == "requirement_unmet"
    assert table.refused("switch_trait", trait="Faint", on=True) == "no_such_trait"
    table.do("switch_trait", trait="Shy", on=True)
    assert traits(table) == ("shy",)


@pytest.mark.parametrize(
    ("picks", "cause"), [([], "at least 1"), (["bold", "shy"], "at most 1"), (["faint"], "not a trait")]
)
def test_picks_at_set_up_keep_to_their_group(picks, cause):
    with pytest.raises(SetupError, match=cause):
        table_with("", party=[{"traits": picks}])


def test_a_starting_items_skipped_row_is_logged_too():
    table = Table("""
        title: Lacking
        stats: {name: Mana, scope: listed}
        items: {name: Orb, effects: {stat: Mana, amount: 1, timing: owned}}
        player_items: Orb
        locations: [Quay]
    """)
    assert "Orb has no effect: you have no Mana." in [report.log for report in table.reports]
