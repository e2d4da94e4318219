"""Regular expressions as lore keys: that they mean what they do in JavaScript, and that none can run away."""

import random
import re

import pytest

from lanternfall.authoring.bench.checks import examine
from lanternfall.rules.plot.lore_keys import brought_up
from lanternfall.rules.plot.pattern_search import PatternSearch, Work
from lanternfall.world import limits, patterns
from lanternfall.world.codex import LoreEntry
from support import revision_of


def finds(key, text):
    return PatternSearch(text, Work(limits.LORE_STEPS)).finds(key)


def some_pattern(chooser, depth=0):
    atoms = ["a", "b", "B", " ", ".", "[ab]", "[^a]", r"\w", r"\S"]
    tests = ["^", "$", r"\b", "(?<=a)", "(?<!b )"]
    parts = []
    for _ in range(chooser.randint(1, 3)):
        inner = "|".join(some_pattern(chooser, depth + 1) for _ in range(2)) if depth < 2 else "a"
        count = chooser.choice(["", "", "*", "+", "?", "{2}", "{1,2}", "{2,}", "*?"])
        options = [chooser.choice(atoms) + count] * 3 + [f"({inner}){count}", chooser.choice(tests)]
        parts.append(chooser.choice([*options, f"(?{chooser.choice('=!')}{inner})"]))
    return "".join(parts)


def test_patterns_match_what_a_backtracking_engine_does():
    chooser, outcomes = random.Random(1), set()
    for _ in range(300):
        body, flags = some_pattern(chooser), chooser.choice(["", "i"])
        for _ in range(4):
            text = "".join(chooser.choices("abB ", k=chooser.randint(0, 7)))
            expected = bool(re.search(body, text, re.IGNORECASE if flags else 0))
            assert finds(f"/{body}/{flags}", text) == expected, (body, flags, text)
            outcomes.add(expected)
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("key", "yes", "no"),
    [
        (r"/^b$/m", "a\nb\nc", "a\nbc"),
        (r"/a.b/s", "a\nb", "ab"),
        (r"/\bя/", "aя", " я"),
        (r"/ВЕДЬМ[а-я]/i", "ведьмА", "ведьм "),
        (r"/\p{Lu}\u00e9\x21/u", "Éé!", "éé!"),
        (r"/(?<name>a\/b){x}/", "a/b{x}", "a/b"),
        (r"/[\d-]{3}\uD83D\uDE00/", "1-2😀", "1a2😀"),
        (r"/(?<=a+b*)c/", "aabbc", "bbc"),
    ],
)
def test_javascripts_own_ways_are_followed(key, yes, no):
    assert (finds(key, yes), finds(key, no)) == (True, False)


@pytest.mark.parametrize("key", ["/(a/", "/a)/", "/[a/", "/*/", "/[z-a]/", r"/(a)\1/", "/" + "(" * 400 + "/"])
def test_a_faulty_pattern_says_why_and_matches_nothing(key):
    with pytest.raises(patterns.PatternError):
        patterns.parse(key)
    assert not finds(key, "a) (a [a * aa")


def test_the_test_bench_warns_of_a_pattern_that_will_not_work():
    revision = revision_of("""
        title: T
        locations: [Hall]
        lore: [{name: A, patterns: true, keys: [/a+/, /(a/]}, {name: B, keys: [/b+/]}]
    """)
    assert [(one.steps, one.cause) for one in examine(revision.index)] == [
        (("lore", 0, "keys", 1), "The key '/(a/' has a ( with no )."),
        (("lore", 1, "keys", 0), "The key '/b+/' counts as plain text until patterns are on."),
    ]


HOSTILE = ["/(a+)+$/", "/^(a|aa)*$/", "/^((a{99}){99}){99}b/", "/(){999999999}b/", "/^(((a?)*a)*a)*b/"]


@pytest.mark.parametrize("key", HOSTILE)
def test_a_hostile_pattern_takes_only_its_own_share(key):
    work = Work(limits.LORE_STEPS)
    search = PatternSearch("a" * 30_000 + "!", work)
    assert (search.finds(key), search.finds("/a!$/")) == (False, True)
    assert limits.LORE_STEPS - work.left < 2 * limits.PATTERN_STEPS


def test_a_book_of_hostile_patterns_leaves_plain_keys_working():
    book = [LoreEntry(name=f"E{n}", keys=[f"/(){{9999999{n}}}b/"], patterns=True) for n in range(200)]
    [[entry]] = brought_up([*book, LoreEntry(name="Well")], "The well.")
    assert entry.name == "Well"


def test_an_entry_with_none_of_the_newer_fields_matches_whole_words_in_the_story_only():
    book = [LoreEntry(name="A", keys=["/b/"], text="The moat."), LoreEntry(name="Moat")]
    assert [brought_up(book, story) for story in ("b, moats", "/b/")] == [[[]], [book[:1]]]
