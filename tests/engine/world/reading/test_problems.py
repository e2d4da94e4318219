"""What an author is told about fields and values, and the short forms that need no telling."""

import pytest

from lanternfall.world.reading.loading import WorldError, load_world

QUAY = "title: T\nlocations:\n  - name: Quay\n"


def world(text):
    return load_world({"world.yaml": text.encode()}).revision.world


def problems(text):
    with pytest.raises(WorldError) as caught:
        world(text)
    return caught.value.problems


def test_a_problem_has_its_file_line_path_cause_and_nearest_name():
    [problem] = problems(QUAY + "    descripton: Wet.")
    assert problem.as_json() == {
        "severity": "error",
        "file": "world.yaml",
        "line": 4,
        "path": "locations[0].descripton",
        "cause": "There is no field 'descripton' here.",
        "nearest": "description",
    }
    assert str(problem) == f"world.yaml:4: {problem.path}: {problem.cause} Did you mean 'description'?"


def test_invalid_fields_and_broken_references_are_reported_together():
    found = problems(QUAY + "    indoors: maybe\n    exits: [Quey]\n    particles: snwo\nstart: Nowhere")
    assert [(problem.line, problem.nearest) for problem in found] == [
        (4, None),
        (5, "Quay"),
        (6, "snow"),
        (7, None),
    ]


@pytest.mark.parametrize(
    "rest", ["stast: [Wits]", "stats: [{nmae: Wits}]", "stats: [{name: W, id: '#wits'}]"]
)
def test_a_record_that_is_invalid_is_not_also_reported_as_missing(rest):
    assert len(problems(QUAY + "combat: {health: Wits}\n" + rest)) == 1


def test_a_bad_value_under_a_name_does_not_hide_other_problems():
    found = problems(QUAY + "stats: {Wits: lots}\ncombat: {health: Wits}\nstart: Nowhere")
    assert [problem.path for problem in found] == ["stats.Wits", "start"]


def test_paths_and_lines_follow_the_short_forms_that_were_written():
    text = """\
rules:
  First: {}
  Second:
    when:
      - lit
      - not:
          stat: Wits
          at_lest: 3
    effects:
      roll: Wits
      success:
        - say: Yes
        - go: Quay
          wehn: lit
"""
    assert [(one.line, one.path, one.nearest) for one in problems(QUAY + text)] == [
        (11, "rules.Second.when[1].not.at_lest", "at_least"),
        (17, "rules.Second.effects.success[1].wehn", "when"),
    ]


def test_steps_lead_into_the_model_whatever_was_written():
    [problem] = problems(QUAY + "    exits: Mill")
    assert problem.steps == ("locations", 0, "exits", 0, "to")


@pytest.mark.parametrize(
    ("rest", "words", "nearest"),
    [
        ("rooms: [A]", "no field 'rooms'", "locations"),
        ("rules: {R: {effects: {gvie: Key}}}", "no effect 'gvie'", "give"),
        ("rules: {R: {effects: {give: Key, set: lit}}}", "its own entry", None),
        ("rules: {R: {give: Key}}", "belongs under effects", None),
        ("rules: {R: {when: {hsa: Key}}}", "no condition 'hsa'", "has"),
        ("items: [{name: A, clue: Dust, and scratches}]", "text with a comma", None),
        ("items: [{title: A}]", "no field 'title'", "name"),
        ("items: [{name: A, uses: '1,000'}]", "could mean 1000 or 1.000", None),
        ("items: [{name: A, uses: 0}]", "at least 1", None),
        ("items: [{name: A, uses: 1.5}]", "whole number", None),
        ("items: [{name: A, damage: lots}]", "1d6+1", None),
        ("items: [{name: A, Name: B}]", "given twice", None),
        ("items: [{name: A, bonuses: {a: 1, b: 1, c: 1, d: 1, e: 1}}]", "limit is 4", None),
        (f"items: [{'x' * 300}]", "300 characters, and the limit is 60", None),
        ("clock: {start: 18}", "not a time of day", None),
        (f"clock: {{action: {'9' * 400} hours}}", "not a length of time", None),
    ],
)
def test_a_mistake_is_named_once_in_plain_words(rest, words, nearest):
    [problem] = problems(QUAY + rest)
    assert words in problem.cause
    assert problem.nearest == nearest


def test_a_flood_of_problems_is_cut_short_and_says_so():
    found = problems(QUAY + "".join(f"field{number}: x\n" for number in range(1_200)))
    assert len(found) == 1_001
    assert "more problems" in found[-1].cause


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("+2", 2),
        ("1,5", 1.5),
        ("−3", -3),
        ("12 000", 12_000),
        ("1,000,000", 1e6),
        ("1.200,5", 1200.5),
        ("1.200", 1.2),
    ],
)
@pytest.mark.fault(kind="untidy-files")
def test_numbers_are_read_as_typed(typed, number):
    assert world(QUAY + f"stats:\n  Wits: {typed}").stats[0].start == number


@pytest.mark.parametrize(
    ("field", "typed", "minutes"),
    [
        ("action", "90", 90),
        ("action", "1h 30m", 90),
        ("action", "1,5 hours", 90),
        ("start", "18.30", 1110),
        ("start", "6 p.m.", 1080),
        ("start", "12 AM", 0),
        ("start", "480", 480),
    ],
)
def test_times_are_read_as_typed(field, typed, minutes):
    assert getattr(world(QUAY + f"clock:\n  {field}: {typed}").clock, field) == minutes


def test_switches_and_percentages_are_read_as_typed():
    made = world(QUAY + "inventory: {track: No, equip_buttons: OFF}\nrules: {R: {chance: 25%}}")
    assert (made.inventory.track, made.inventory.equip_buttons, made.rules[0].chance) == ("off", False, 25)


@pytest.mark.parametrize(
    "short",
    [
        "{Old Mill: {description: A ruin.}, Pond: }",
        "{Old Mill: A ruin., pond: {name: Pond}}",
        "[{Old Mill: {description: A ruin.}}, Pond]",
    ],
)
def test_records_may_be_written_under_their_names(short):
    long = "[{name: Old Mill, description: A ruin.}, {name: Pond}]"
    assert world(f"title: T\nlocations: {short}") == world(f"title: T\nlocations: {long}")


def test_a_mapping_with_a_name_is_one_record():
    assert [place.name for place in world("title: T\nlocations: {name: A, gate: {hint: B}}").locations] == [
        "A"
    ]


def test_rows_may_be_listed_one_key_each():
    made = world(QUAY + "stats: [Wits, Grit]\nentities: {Ann: {stats: [{Wits: 2}, {Grit: {max: 4}}]}}")
    assert [(row.stat, row.value, row.max) for row in made.entities[0].stats] == [
        ("wits", 2, None),
        ("grit", None, 4),
    ]


@pytest.mark.fault(kind="untidy-files")
def test_a_number_that_could_be_read_two_ways_is_refused_with_both_readings():
    [problem] = problems(QUAY + "stats:\n  Wits: 1,500")
    assert problem.line == 5
    assert "1500" in problem.cause
    assert "1.5" in problem.cause


@pytest.mark.parametrize(("typed", "meant"), [("yes", True), ("No", False), ("ON", True), ('"false"', False)])
@pytest.mark.fault(kind="untidy-files")
def test_a_switch_may_be_any_usual_word_for_it(typed, meant):
    assert world(QUAY + f"    indoors: {typed}").locations[0].indoors is meant
