"""Input at and past every limit, each with what must come of it. Any engine can be put to them.

A case is a function of a `journeys.Page`. Those that are slow to make or to answer are for the soak.
"""

import base64
import io
import json
import re
import struct
import uuid
import zipfile
import zlib
from functools import cache
from itertools import repeat

import pytest

from archives import read_archive
from foreign import card, chunk, png
from hostile.replies import answer_with, event, saying
from journeys import MILL, CallFailed, Page
from lanternfall.world import limits
from lanternfall.world.reading.archive import write_archive

MB = limits.MEGABYTE
HUT = {"title": "Hut", "locations": ["Inside"]}
CASES = []


def case(name, check, *, slow=False):
    CASES.append(pytest.param(check, id=name, marks=[pytest.mark.soak_only] if slow else []))


def put_to(engine, check):
    """Run a case, and see that the same engine then plays on as if nothing had happened."""
    page, after = Page(journey=uuid.uuid4().hex), Page(journey=uuid.uuid4().hex)
    page.bridge = after.bridge = engine
    after.call({"type": "configure", "settings": {"preset": "builtin"}, "surroundings": {}})
    check(page)
    after.call({"type": "configure", "settings": {"preset": "builtin"}, "surroundings": {}})
    after.begin().act("go to the loft")
    assert after.screen["card"]["place"] == "Loft"


def _bytes(value):
    if isinstance(value, dict | list):
        value = json.dumps(value, separators=(",", ":"))
    return value.encode() if isinstance(value, str) else value


def refused(name, call, make, cause, **options):
    def check(page):
        with pytest.raises(CallFailed) as failure:
            page.call(call | {"journey": page.journey}, _bytes(make()))
        assert failure.value.kind == "refused", str(failure.value)[-2000:]
        assert re.search(cause, str(failure.value)), str(failure.value)[:500]
        assert len(str(failure.value)) < MB
        assert not page.store.content

    case(name, check, **options)


def world(name, make, cause, suffix="json", **options):
    refused(f"world: {name}", {"type": "open_world", "name": f"a.{suffix}"}, make, cause, **options)


def plays(name, make, *lines, suffix="json", **options):
    def check(page):
        opened = page.call({"type": "open_world", "name": f"a.{suffix}"}, _bytes(make()))
        page.do("begin", revision=opened["world"]["revision"], setup={})
        page.act(*lines or ["look"])
        assert page.last["number"] == max(1, len(lines))

    case(f"plays: {name}", check, **options)


def named(count, **fields):
    return [{"name": f"Thing {number}", **fields} for number in range(count)]


# Worlds

SLOW = {"slow": True}
for suffix in ("json", "yaml"):
    world(f"{suffix} over 20 MB", lambda: " " * (20 * MB + 1), "limit of 20 MB", suffix)
    world(f"{suffix} of 100,000 brackets", lambda: "[" * 100_000, "more than 64 deep", suffix)
world("yaml near 20 MB", lambda: "title: a\nlore:\n" + "- a\n" * 5_000_000, "2 MB.*world.json", "yaml")
world("yaml of small values", lambda: "lore: [" + "a," * 200_000, "100,000 values.*json", "yaml", **SLOW)
world("yaml with a late tab", lambda: "a:\n" + " - a\n" * 90_000 + "\t- a", "tab", "yaml", **SLOW)
world("yaml of deep indents", lambda: "".join(" " * n + "a:\n" for n in range(1500)), "64 deep", "yaml")
world("yaml of one long word", lambda: "title: " + "a" * (2 * MB - 10), "limit is 120", "yaml", **SLOW)
world(
    "yaml aliases that multiply",
    lambda: "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(30)),
    "Aliases repeat too much",
    "yaml",
)
world("json of 10 million values", lambda: "[" + "0," * (10 * MB - 2) + "0]", "200,000 values")
world("json of comments", lambda: "#\n" * 10 * MB, "200,000 values", **SLOW)
world("json of hard spaces", lambda: "\xa0" * 10 * MB, "is empty", **SLOW)
world("json of one open comment", lambda: "/*" + "*" * 19 * MB, "is empty", **SLOW)
world("json in an old encoding", lambda: b"\xe9a" * 10 * MB, "in UTF-8", **SLOW)
world("a key given 190,000 times", lambda: "{" + '"a":0,' * 190_000 + '"a":0}', "given twice", **SLOW)
world("190,000 unknown fields", lambda: HUT | {f"f{n}": 0 for n in range(190_000)}, "no field", **SLOW)
world("190,000 faults", lambda: HUT | {"locations": named(38, exits=[[]] * 5000)}, "needed", **SLOW)
world(
    "190,000 broken links",
    lambda: HUT | {"locations": named(38, exits=[f"Thong {n}" for n in range(5000)])},
    "no location|200,000 values",
    **SLOW,
)
world(
    "long names that are nearly right",
    lambda: (
        HUT | {"locations": [{"name": f"{'ab' * 55}{n}", "exits": f"{'ba' * 55}{n}"} for n in range(400)]}
    ),
    "no location",
    **SLOW,
)
world(
    "more picks needed than allowed",
    lambda: HUT | {"trait_groups": [{"name": "Kin", "min_picks": 2}]},
    "at least 2 and at most 1",
)
world("a way to nowhere", lambda: HUT | {"locations": [{"name": "A", "exits": [{"to": " "}]}]}, "be empty")
world("a blank trait", lambda: HUT | {"entities": [{"name": "A", "traits": [""]}]}, "be empty")
world("5,001 records", lambda: HUT | {"items": named(5001)}, "limit is 5,000")
world("a number of 100,000 digits", lambda: '{"party_size":' + "9" * 100_000 + "}", "party_size")
world("a name of marks", lambda: HUT | {"title": "a" + "\u0315\u0300" * MB + "a" * 120}, "limit is 120")
world(
    "creatures that multiply",
    lambda: (
        HUT
        | {
            "items": [{"name": "Wand", "uses": 3}],
            "entities": [{"name": "Imp", "role": "creature", "items": [{"item": "Wand", "quantity": 100}]}],
            "locations": named(500, creatures=[{"entity": "Imp", "quantity": 50}]),
        }
    ),
    "limit is 20,000",
)


def wrapped(depth, inner, wrap):
    for _ in range(depth):
        inner = wrap(inner)
    return inner


def action(**fields):
    return HUT | {"stats": ["Wits"], "actions": [{"name": "Ponder", "text": "Hm.", **fields}]}


def rolls(depth):
    return action(effects=wrapped(depth, {"say": "a"}, lambda inner: {"roll": "Wits", "success": inner}))


def denials(depth):
    return action(when=wrapped(depth, {"flag": "a"}, lambda inner: {"not": inner}))


world("conditions 200 deep", lambda: denials(200), "64 deep")
world("rolls 70 deep", lambda: rolls(70), "64 deep")
plays("conditions 58 deep", lambda: denials(58), "ponder")
plays("rolls 28 deep", lambda: rolls(28) | {"dice": {"stop_for_rolls": False}}, "ponder")
plays(
    "places 5,000 deep",
    lambda: HUT | {"locations": [{"name": f"P{n}", "parent": f"P{n + 1}"} for n in range(4999)] + ["P4999"]},
    "look",
    "go to P1",
    **SLOW,
)
plays("19 MB of prose", lambda: HUT | {"lore": named(1900, text="word " * 2000, keys="word")}, **SLOW)
plays("an opening of 19 MB", lambda: HUT | {"intro": "word " * 3_800_000}, **SLOW)
plays(
    "5,000 of five kinds",
    lambda: HUT | {kind: named(5000) for kind in ("items", "entities", "locations", "traits", "endings")},
    **SLOW,
)


def heap(count):
    return HUT | {"items": named(count), "player_items": [f"Thing {n}" for n in range(count)]}


def hub(count):
    return HUT | {"locations": ["Hub", *named(count, exits="Hub")]}


world("1,001 things in hand", lambda: heap(1001), "limit is 1,000")
world("1,001 ways out", lambda: hub(1001), "1,000 others")
plays("1,000 things in hand", lambda: heap(1000), "drop thing 7", **SLOW)
plays("1,000 ways out", lambda: hub(1000), "go to thing 7", **SLOW)
plays("5,000 people in one place", lambda: HUT | {"entities": named(5000, home="Inside")}, **SLOW)
plays(
    "rules that multiply",
    lambda: (
        HUT
        | {
            "items": [{"name": "Wand", "uses": 3}],
            "actions": [{"name": "Ponder", "effects": [{"give": "Wand", "quantity": 100}] * 300}],
        }
    ),
    "ponder",
    **SLOW,
)
plays(
    "yaml at its limits",
    lambda: (
        "title: Hut\nlocations: [Inside]\nlore:\n"
        + "".join(f"- name: L{n}\n  text: {'word ' * 60}\n  keys: [{'a, ' * 14}b]\n" for n in range(5000))
    ),
    suffix="yaml",
    **SLOW,
)

# Archives, pictures and sounds


@cache
def _packed_zeros():
    packer = zlib.compressobj(9, wbits=-15)
    return packer.compress(bytes(MB)) + packer.flush(zlib.Z_FULL_FLUSH)


def bomb(name, megabytes, declared=None, *, copies=1, beside=None):
    """A zip with a file of zeros, which may lie about its size, or be listed under several names."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, data in (beside or {}).items():
            archive.writestr(path, _bytes(data))
        archive.writestr(name, _packed_zeros() * megabytes + b"\x03\x00")
        entry = archive.getinfo(name)
        entry.compress_type = zipfile.ZIP_DEFLATED
        entry.file_size = megabytes * MB if declared is None else declared
        for number in range(1, copies):
            twin = zipfile.ZipInfo(f"{name}{number}")
            for field in ("header_offset", "compress_type", "compress_size", "file_size", "CRC"):
                setattr(twin, field, getattr(entry, field))
            archive.filelist.append(twin)
    return buffer.getvalue()


def covered(picture):
    return write_archive({"world.json": _bytes(HUT | {"cover": "a"}), "a": picture})


def archive(name, make, cause, **options):
    world(name, make, cause, "world", **options)


def with_file(megabytes, **fields):
    return bomb("a", megabytes, beside={"world.json": HUT | fields})


archive("a bomb of 3 GB", lambda: bomb("world.json", 3000), "more than 500 MB")
archive("a bomb within the archive's limit", lambda: bomb("world.json", 499), "limit of 20 MB")
archive("a bomb that says it is small", lambda: bomb("world.json", 3000, 100), "damaged")
archive("a bomb that says it is empty", lambda: bomb("world.json", 3000, 0), "damaged|empty")
archive("files that share their bytes", lambda: bomb("world.json", 100, 10, copies=9000), "damaged")
archive("10,001 files", lambda: bomb("world.json", 0, copies=10_001), "10,000 files")
archive("200,000 files", lambda: bomb("world.json", 0, copies=200_000), "10,000 files", **SLOW)
archive("a picture of 499 MB", lambda: with_file(499, cover="a"), "8 MB a picture")
archive("a sound of 499 MB", lambda: with_file(499, locations=[{"name": "A", "sound": "a"}]), "50 MB a sound")
archive(
    "one bad picture named 5,000 times",
    lambda: write_archive(
        {"world.json": _bytes(HUT | {"locations": named(5000, backdrops="a")}), "a": bytes(8 * MB)}
    ),
    "not a picture",
    **SLOW,
)
plays("beside 499 MB that it does not name", lambda: with_file(499), suffix="world")

_JPEG_FRAME = b"\xff\xc0" + struct.pack(">HBHH", 17, 8, 60_000, 60_000)
VAST_PICTURES = {
    "PNG": b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", 60_000, 60_000, 1, 0, 0, 0, 0)),
    "GIF": b"GIF89a" + struct.pack("<HH3x", 60_000, 1),
    "GIF's frame": b"GIF89a"
    + struct.pack("<HH3x", 1, 1)
    + b"!\xfe\x01a\0,"
    + struct.pack("<4H", 0, 0, 60_000, 9),
    "JPEG": b"\xff\xd8" + _JPEG_FRAME,
    "JPEG with padding": b"\xff\xd8" + b"\xff\xfe\0\2" * 300 + b"junk\xff\xff" + _JPEG_FRAME,
    "WebP": b"RIFF\0\0\0\0WEBPVP8X" + bytes(8) + (59_999).to_bytes(3, "little") * 2,
    "AVIF": b"\0\0\0\x0cftypavif\0\0\0\x14ispe\0\0\0\0" + struct.pack(">II", 60_000, 60_000),
}
for sort, picture in VAST_PICTURES.items():
    archive(f"a vast {sort}", lambda picture=picture: covered(picture), "60,000 pixels.*8,192")

# Journeys


@cache
def _exported():
    page = Page().begin(MILL, seed=1)
    page.act("wait")
    return read_archive(page.export())


def turns(*more):
    """A journey of the Mill's opening and these turns, each after the last unless it names a parent."""
    files = _exported()
    opening = json.loads(files["turns.jsonl"].splitlines()[0])
    plain = {"format": 1, "revision": opening["revision"], "kind": "typed", "phase": "recorded"}
    made = [opening]
    for fields in more:
        parent = made[fields.get("parent", len(made)) - 1]
        made.append(
            plain | {"id": len(made) + 1, "parent": parent["id"], "number": parent["number"] + 1} | fields
        )
    return write_archive(files | {"turns.jsonl": b"\n".join(map(_bytes, made))})


def marks(count, text=""):
    return {"resolved": {"patch": {"mark": {f"flag/{n}": {"text": text} for n in range(count)}}}}


def journey(name, make, cause, **options):
    refused(f"journey: {name}", {"type": "import_journey"}, make, cause, **options)


def with_turns(text):
    return write_archive(_exported() | {"turns.jsonl": text})


journey(
    "499 MB of turns",
    lambda: bomb("turns.jsonl", 499, beside={"journey.json": _exported()["journey.json"]}),
    "200 MB",
)
journey("a million lines", lambda: with_turns(b"0\n" * MB), "50,000 turns")
journey("190 MB of blank lines", lambda: with_turns(b"\n" * 190 * MB), "missing", **SLOW)
journey("a turn of 31 MB", lambda: with_turns(b"a" * 31 * MB), "over 30 MB", **SLOW)
journey("a turn of a million faults", lambda: turns({"untold": [0] * MB}), "300,000 values")
journey("a turn of 250,000 faults", lambda: turns({"commands": [{}] * 250_000}), "bad 'commands", **SLOW)
journey("100,000 brackets", lambda: with_turns(b"[" * 100_000), "64 deep")
journey(
    "a memory 190 deep",
    lambda: turns({"resolved": {"memory": {"a": wrapped(190, 0, lambda inner: [inner])}}}),
    "64 deep",
)
journey("many large turns", lambda: turns(*[{"untold": [""] * 200_000}] * 40), "far more", **SLOW)
journey("a large state, many times over", lambda: turns(marks(100_000), *[{}] * 5000), "far more", **SLOW)
journey(
    "checkpoints that multiply",
    lambda: turns(marks(20, "a" * MB), *[{}] * 30, *[{"parent": 32}] * 5000),
    "far more",
    **SLOW,
)
journey(
    "a branch from every turn",
    lambda: turns(marks(10_000), *[{}] * 3000, *({"parent": n} for n in range(2, 3000))),
    "too many places",
    **SLOW,
)


def _longest_journey(page):
    page.take_in(turns(*[{"text": "Time passes. " * 40}] * (limits.JOURNEY_TURNS - 1)))
    page.act("wait")
    assert page.last["number"] == 2


case("journey: the most turns", _longest_journey, **SLOW)

# Other tools' files

PREVIEW = {"type": "preview_import", "name": "a"}


def foreign(name, make, cause, **options):
    refused(f"import: {name}", PREVIEW, make, cause, **options)


def imports(name, make, **options):
    def check(page):
        assert page.call(PREVIEW, _bytes(make()))["preview"]["title"]

    case(f"imports: {name}", check, **options)


def squeezed(name, data):
    return chunk(b"zTXt", name.encode() + b"\0\0" + zlib.compress(data))


def formamorph(**fields):
    return {"worldOverview": {"name": "A"}, **fields}


STEPS = "200,000 steps"
foreign("100,000 brackets", lambda: "[" * 100_000, "64 deep")
foreign(
    "brackets inside a picture", lambda: png(squeezed("chara", base64.b64encode(b"[" * 100_000))), "64 deep"
)
foreign("10 million values", lambda: "[" + "0," * 10 * MB + "0]", "1,000,000 values", **SLOW)
foreign("a card of 499 MB", lambda: bomb("card.json", 499), "100 MB")
foreign(
    "a picture that inflates",
    lambda: png(*(squeezed(f"chara{n}", bytes(20 * MB)) for n in range(6))),
    "100 MB",
    **SLOW,
)
foreign("a picture of a million pieces", lambda: png(chunk(b"tEXt", b"") * MB), "100,000 pieces")
foreign(
    "a macro that multiplies", lambda: card(name="{{char}}" * 10_000, description="{{char}}" * 10_000), STEPS
)
foreign("400,000 lore entries", lambda: {"entries": [{"content": "a"}] * 400_000}, STEPS, **SLOW)
foreign("300,000 story cards", lambda: [{"title": "a", "value": "a"}] * 300_000, STEPS, **SLOW)
foreign("300,000 greetings", lambda: card(alternate_greetings=["a" * 50] * 300_000), STEPS, **SLOW)
foreign("a card of 30 MB", lambda: card(description="a" * 30 * MB), "20 MB", **SLOW)
foreign("a million passages", lambda: "::a\n" * MB, STEPS)
foreign("a passage of open tags", lambda: "::a\n" + "<" * 10 * MB, STEPS)
foreign("300,000 places", lambda: formamorph(locations=[{"name": "a"}] * 300_000), STEPS, **SLOW)
foreign(
    "placeholders that multiply",
    lambda: formamorph(
        placeholders=[{"id": "p", "values": ["{{ph:p}}" * 60] * 5000}],
        locations=[{"name": "a", "description": "{{ph:p}}" * 10_000}],
    ),
    STEPS,
    **SLOW,
)
imports("a million spaces", lambda: card(mes_example="a" + " " * MB + "a"))
imports(
    "a million spaces in an item", lambda: [{"title": "a", "type": "item", "value": "a" + " " * MB + "a"}]
)
imports(
    "an open placeholder",
    lambda: formamorph(locations=[{"name": "a", "description": "{{ph:" + "a" * 90_000}]),
)
imports("a header of open brackets", lambda: ":: a " + "[" * 100_000 + "\nText")
imports("a position 100,000 deep", lambda: ":: a " + '{"a":' * 100_000 + "\nText")
imports(
    "a million keys",
    lambda: {"entries": [{"content": "a", "keys": "".join(f"{n}," for n in range(MB))}]},
    **SLOW,
)
imports("5,000 entries", lambda: {"entries": [{"content": "word " * 200, "keys": ["a", "b"]}] * 5000}, **SLOW)
imports("5,000 places that all join", lambda: formamorph(locations=named(5000)), **SLOW)
imports("a card beside 499 MB", lambda: bomb("a", 499, beside={"card.json": card()}))
imports("a passage of open macros", lambda: ":: a\n" + "<<a [[b (c: '" * 20_000)


def _hostile_keys(page):
    """A key that the story uses finds its page, so the same finds are the same matches."""
    keys = {
        "Nested": "/(a+)+$/",
        "Endless": "/(){999999999}!/",
        "Deep": "/" + "(?=" * 16 + "a!" + ")" * 16 + "/",
        "Cased": "/(?<!x)ВЕДЬМ\\p{Ll}/iu",
    }
    page.begin(
        HUT
        | {
            "intro": "Ведьма " + "a" * 20_000 + "!",
            "lore": [{"name": name, "patterns": True, "keys": [key]} for name, key in keys.items()],
            "codex": [{"name": name, "secret": True, "found_by_lore": name} for name in keys],
        }
    )
    assert [name for name in keys if name in " ".join(page.last["log"])] == ["Deep", "Cased"]


case("lore: hostile regular expressions", _hostile_keys)

# Scripts


def scripted(source, **scripts):
    return HUT | {
        "items": [{"name": "Orb", "uses": 9, "scripts": {"used": source, **scripts}}],
        "player_items": "Orb",
    }


def script(name, source, cause, **options):
    def check(page):
        page.begin(scripted(source)).act("use orb")
        assert re.search(f"changed nothing: .*({cause})", " ".join(page.last["log"])), page.last["log"]

    case(f"script: {name}", check, **options)


def doubled(step, times=60):
    return f"x = (1,)\nfor i in range({times}):\n  x = {step}\n"


LONG = 's = "a" * 20000\n'
TOO_LONG, TOO_MANY = "20,000 characters", "too many steps"
script("3,000 brackets", "x = " + "[" * 3000 + "]" * 3000, "nested too deeply")
script("3,000 signs", "x = " + "-" * 3000 + "1", "too long")
script("replace", LONG + 's.replace("a", s).replace("a", s)', f"{TOO_LONG}|{TOO_MANY}")
script("replace, a little at a time", 's = "aa"\nfor i in range(60):\n  s = s.replace("a", "aa")', TOO_LONG)
script("join", LONG + "s.join([s] * 20000)", TOO_LONG)
script("format", LONG + '("{0}" * 6000).format(s)', TOO_MANY)
script("percent", LONG + '("%s" * 9000) % tuple([s] * 9000)', "too large")
script("str", LONG + "str([s] * 20000)", f"{TOO_LONG}|{TOO_MANY}")
script("count", LONG + 'for i in range(9000):\n  s.count("b")', TOO_MANY)
script("rfind", LONG + 't = "ab" + "a" * 9000\nfor i in range(9000):\n  s.rfind(t)', TOO_MANY)
script("strip", LONG + 't = "é" * 9000 + "a"\nfor i in range(9000):\n  s.strip(t)', TOO_MANY)
script("slices", LONG + "x = [s[i:] for i in range(3000)]", TOO_MANY)
script("a tuple that doubles", doubled("(x, x)") + "x in {}", "too large")
script("a tuple 3,000 deep", doubled("(x,)", 3000) + "x in {}", "too deeply")
script("zips that double", doubled("zip(x, x)") + "set().intersection(x)", "too large")
script("a list 2,000 deep", doubled("[x]", 2000) + "str(x)", "too deeply")
script(
    "sort keys 250 deep",
    "def f0(x): return 0\n"
    + "".join(f"def f{n + 1}(x): return sorted([1], key=f{n})\n" for n in range(250))
    + "f250(1)",
    "too deeply",
)
script("lists dropped 3,000 deep", doubled("[x]", 3000) + "x = 0\nfail('end')", "end")
script("functions held 4,000 deep", doubled("lambda y=x: 0", 4000) + "x = 0\nfail('end')", "end")
script("dictionaries 700 deep", doubled("{1: x}", 700) + "x == {1: x}", "deep")
script(
    "lists that double",
    doubled("[x, x]") + "y = (1,)\nfor i in range(60):\n  y = [y, y]\nx == y",
    TOO_MANY,
    **SLOW,
)
script("a billion arguments", "max(*range(1000000000))", TOO_MANY, **SLOW)
script("a number that squares", "x = 3\nfor i in range(60):\n  x = x * x", "too large")
script("json", "json.encode_indent([], indent='a')", "no field or method")
script("half a character", "say(chr(55296))", "half of a character")
script("half a character in a failure", "fail(chr(55296))", r"\?")
script(
    "functions 250 deep",
    "def f0(): pass\n" + "".join(f"def f{n + 1}(): return [[f{n}()]]\n" for n in range(250)) + "f250()",
    "deep",
)


def _a_turn_of_costly_scripts(page):
    costly = scripted(
        'owner.give("Orb", 100)\nowner.give("Orb", 100)', gained="all(range(1, 200000))\nsay('Ran.')"
    )
    page.begin(costly).act("use orb")
    assert 1 <= page.last["text"].count("Ran.") <= 6


case("script: a turn full of costly ones", _a_turn_of_costly_scripts, **SLOW)

# What a player types, and what a model sends


def _typing_too_much(page):
    page.begin()
    with pytest.raises(CallFailed, match="8,000 at most"):
        page.act("a" * 8001)
    page.act(("take " + "the key and " * 1000)[:8000])
    assert page.last["number"] == 1


case("input: over 8,000 characters", _typing_too_much)


def reply(name, role, make, outcome, **options):
    """`outcome` is looked for in the pending turn's problem, or else in the passage and its notices."""

    def check(page):
        answer_with(page.begin(), lambda request: make() if request.role == role else None)
        page.act("whistle a tune")
        told = (
            page.pending["problem"] if page.pending else " ".join([page.last["html"], *page.last["notices"]])
        )
        assert re.search(outcome, told), told[:500]

    case(f"reply: {name}", check, **options)


def passage(name, text, **options):
    reply(name, "narrate", lambda: saying(f"Rain. {text}"), "Rain", **options)


OVER = "1 MB|too long"
reply("text without end", "narrate", lambda: repeat(event("word " * 20_000)), OVER)
reply("a line without end", "narrate", lambda: repeat(b"a" * 200_000), OVER)
reply("odd lines without end", "narrate", lambda: repeat(b"data: {\n" * 20_000), OVER, **SLOW)
reply("empty events without end", "narrate", lambda: repeat(b"data: {}\n" * 100_000), OVER, **SLOW)
reply("comments without end", "narrate", lambda: repeat(b": wait\n" * MB), OVER, **SLOW)
reply("an error without end", "narrate", lambda: (400, repeat(b"[" * 10_000)), "server")
reply("an event 100,000 deep", "narrate", lambda: [b"data: " + b"[" * 100_000 + b"\n"], "broke off")


def _a_server_with_no_context(page):
    errors = [(400, [b'{"error": {"message": "maximum context length is 100"}}'])]
    answer_with(page.begin(), lambda _: errors.pop() if errors else None)
    page.act(*["whistle a tune"] * 4)
    assert page.last["number"] == 4


case("reply: a context of 100 tokens", _a_server_with_no_context)
UNREAD = "not been recorded"
reply("JSON 100,000 deep", "record", lambda: saying('{"a":' * 100_000 + "0" + "}" * 100_000), UNREAD)
reply("JSON to repair, 119 deep", "record", lambda: saying("{a:" * 119 + "0" + "}" * 119), f"{UNREAD}|passes")
reply("a number of 100,000 digits", "record", lambda: saying('{"minutes":' + "9" * 100_000 + "}"), UNREAD)
for piece in ("(", "'", '""', "a ", "\\", "/*", "#\n", ":", "`", ","):
    reply(
        f"JSON to repair, of {piece!r}",
        "record",
        lambda piece=piece: saying(("{a:" + piece * (18_000 // len(piece)) + "}") * 8),
        f"{UNREAD}|passes",
        slow=piece != "(",
    )
reply(
    "20,000 changes", "record", lambda: saying(json.dumps({"changes": [{"op": "gain"}] * 20_000})), "passes"
)
passage("quotations 100,000 deep", "\n\n" + ">" * 100_000 + " a")
passage("lists 300 deep", "\n\n" + "".join(" " * n + "- a\n" for n in range(300)))
passage("emphasis 99 deep", "*a _a " * 49 + "a" + " a_ a*" * 49)
passage("links 66 deep", "[" * 66 + "a" + "](a)" * 66)
PROSE_PIECES = [
    "*", "[", "![a](", "`", "<", "|a\n", "[roll a](", "<roll>", "<roll a>", "[ ", "{ ", " ", "\n", "\n \n",
    "Key ", "<think></think>", "```a", "{'a", "- a\n\n", "# a\n", "[[Key]]", "\u0315\u0300",
]  # fmt: skip
for piece in PROSE_PIECES:
    reply(
        f"a megabyte of {piece!r}",
        "narrate",
        lambda piece=piece: saying("Rain. " + piece * ((MB - 100) // len(piece.encode())) + "."),
        "Rain",
        **SLOW,
    )
