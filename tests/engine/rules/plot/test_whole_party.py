"""Effects that name the whole party, and tables that it shares."""

from support import Table

CAMP = """
    title: Camp
    party_size: 3
    stats:
      - {name: Health, start: 2, min: 0, max: 9}
      - {name: Fame, scope: global}
      - name: Skill
        levels: [{at_least: 1, text: You are getting the hang of it., effects: {change: Health, by: 1}}]
    items: [Badge]
    tables: [{name: Clues, scope: global}, {name: Diary}]
    locations: [Camp]
    actions:
      - {name: Rest, effects: {change: Health, by: 3, who: party}}
      - {name: Train, effects: {change: Skill, by: 1, who: party}}
      - {name: Boast, effects: {change: Fame, by: 1, who: party}}
      - {name: Stumble, effects: {change: Health, by: -1}}
      - {name: Nurse, effects: {change: Health, to: 9, who: party, when: {stat: Health, below: 2}}}
      - {name: Enlist, effects: {give: Badge, to: Party}}
      - {name: Resign, effects: {take: Badge, who: party}}
      - {name: Look left, effects: [{write: Clues, row: Boot}, {write: Diary, row: Left}]}
      - {name: Look right, when: {table: Clues, row: Boot}, effects: {write: Clues, row: Glove}}
"""


def camp():
    return Table(CAMP, party=[{"name": "Ada"}, {"name": "Bo"}])


def each(table, stat):
    return [table.stat(stat, member) for member in table.game.now.party]


def sheet_rows(table):
    """Each character's rows, by table."""
    sheets = table.view["sheet"]["characters"]
    return [{grid["name"]: [row[0] for row in grid["rows"]] for grid in one["tables"]} for one in sheets]


def test_an_effect_for_the_party_reaches_each_member():
    table = camp()
    table.act("Rest")
    table.act("Enlist")
    assert each(table, "Health") == [5, 5]
    assert [table.held(member) for member in table.game.now.party] == [{"Badge": 1}] * 2
    table.act("Resign")
    assert [table.held(member) for member in table.game.now.party] == [{}] * 2


def test_its_condition_is_read_for_each_member():
    table = camp()
    table.act("Stumble")
    table.act("Nurse")
    assert each(table, "Health") == [9, 2]


def test_a_global_stat_changes_once():
    table = camp()
    table.act("Boast")
    assert table.stat("Fame") == 1


def test_a_party_that_reaches_a_level_together_is_told_once_and_each_gains():
    table = camp()
    table.act("Train")
    assert table.prose.count("getting the hang of it") == 1
    assert each(table, "Health") == [3, 3]


def test_a_global_table_is_one_table_for_everybody():
    table = camp()
    table.act("Look left")
    assert "Clues: Boot" in table.chips
    table.do("pass_turn", to="Bo")
    table.act("Look right")
    assert sheet_rows(table) == [{"Clues": ["Boot", "Glove"], "Diary": own} for own in (["Left"], [])]
    assert "Clues: Glove" in table.narrator.global_stats


def test_a_place_called_party_is_still_that_place():
    world = """
        title: Town
        items: [Cake]
        locations: [Street, Party]
        actions: {name: Send the cake, effects: {give: Cake, to: Party}}
    """
    table = Table(world)
    table.act("Send the cake")
    assert (table.held(), table.held("party")) == ({}, {"Cake": 1})
