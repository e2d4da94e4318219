import html

import pytest

from foreign import imported
from lanternfall.authoring.importing.assembly import ImportFailed
from typist import Typist


def start_of(body, more=""):
    _, world = imported(f":: Start\n{body}\n:: Barn\nStraw.\n:: Well\nDeep.\n{more}")
    return world.locations[0].description, [way.to for way in world.locations[0].exits]


@pytest.mark.parametrize(
    ("body", "words", "exits"),
    [
        ('<<link "Go in" "Barn">><</link>>', "Go in", ["barn"]),
        ("<<button 'Jump'>><<set $wet to true>><<goto 'Well'>><</button>>", "Jump", ["well"]),
        ("<<link [[Go in|Barn]]>><</link>> <<goto [[Well]]>>", "Go in", ["barn", "well"]),
        ('<a data-passage="Barn">Go in</a> [img[well.png][Well]]', "Go in", ["barn", "well"]),
        (
            'Ring the <<linkreplace "bell.">>It is cracked.<</linkreplace>>',
            "Ring the bell. It is cracked.",
            [],
        ),
        ("A<<silently>>B<</silently>>/* [[Barn]] */<<script>>x()<</script>>.", "A.", []),
        ('(link-goto: "Go in", "Barn") (link: "Jump")[(go-to: "Well")]', "Go in Jump", ["barn", "well"]),
        ("(if: $a's length > 1)[It's (link-reveal: 'dark')[ here].]", "It's dark here.", []),
        (
            '|door>[A door.] (click-goto: ?door, "Barn"){ and a (print: "key") }',
            "A door. and a key",
            ["barn"],
        ),
        (
            "{link to: 'Barn', label: 'Go in'} {reveal link: 'Look', text: 'Moss.'}",
            "Go in Look Moss.",
            ["barn"],
        ),
        (
            "[after 2s; align right]\nOne,\n[append]\ntwo.\n[note]\nMend.\n[cont'd]\nEnd.",
            "One, two.\n\nEnd.",
            [],
        ),
        ("[A sign]\nKeep out.", "[A sign]\nKeep out.", []),
    ],
)
def test_macros_give_up_their_words_and_their_exits(body, words, exits):
    assert start_of(body) == (words, exits)


@pytest.mark.parametrize("macro", ['<<include "Bit">>', '(display: "Bit")', "{embed passage: 'Bit'}"])
def test_a_passage_shown_inside_another_is_part_of_it(macro):
    assert start_of(f"Mud. {macro}", f":: Bit\nA [[Barn]].{macro}") == ("Mud. A Barn.", ["barn"])


@pytest.mark.parametrize(
    "link",
    [
        '<<link "Swim" "Well">><</link>>',
        '<<link "Swim">><<goto "Well">><</link>>',
        '(link: "Swim")[(goto: "Well")]',
        "[[Swim.->Well]]",
    ],
)
def test_a_links_own_words_can_be_typed(link):
    _, world = imported(f":: Start\nMud. [[Barn]] {link}\n:: Barn\nStraw.\n:: Well\nDeep.")
    assert [way.direction for way in world.locations[0].exits] == ["", "Swim"]
    assert Typist(world.model_dump_json(exclude_defaults=True)).type("swim") == "travel Well"


def passage(pid, name, text, tags=""):
    return (
        f'<tw-passagedata pid="{pid}" name="{html.escape(name)}" tags="{tags}" position="200,100">'
        f"{html.escape(text)}</tw-passagedata>"
    )


def test_a_published_story_is_read_and_its_page_is_not():
    page = (
        "<!DOCTYPE html><html><script>space = '\v'; x = '<tw-passagedata name=\"No\">'</script><body>"
        '<tw-storydata name="Tom &amp; I" startnode="2" format="SugarCube"><style>a {}</style>'
        + passage(1, "Tom's", "Warm.")
        + passage(2, "Lane", 'Rain. <<link "Knock" "Tom\'s">><</link>>')
        + passage(3, "Tools", "x", "widget")
        + "</tw-storydata></body></html>"
    )
    result, world = imported(page, "index.html")
    assert (result.format, world.title, world.start) == ("twine", "Tom & I", "lane")
    assert [(one.description, [way.to for way in one.exits]) for one in world.locations] == [
        ("Warm.", []),
        ("Rain. Knock", ["toms"]),
    ]


def test_a_story_published_by_twine_1_is_read():
    _, world = imported('<html><div id="storeArea"><div tiddler="Start">One\\ntwo.</div></div></html>')
    assert world.locations[0].description == "One\ntwo."


def test_any_other_web_page_is_named_as_one():
    with pytest.raises(ImportFailed, match="web page, with no Twine story"):
        imported("<!doctype html><p>Hello</p>")
