"""One round of fuzzing for each reader, through the bridge. Each takes dice, and says how the round ended.

Whatever is let in is then played, since a file that loads and cannot be played is the worse fault.
"""

import base64
import dataclasses
import json
import random
import re
import zlib
from functools import cache
from pathlib import Path

from ruamel.yaml import YAML

from archives import read_archive
from foreign import chunk, png
from foreign_files import FOREIGN_FILES, TWEE
from grower import Grower
from hostile.inventing import FILES, SCRIPTS, TEXTS, fields_of, sound_world
from hostile.mutating import ODD_VALUES, mangled, reshaped, with_bad_headers
from hostile.replies import PLAIN, answer_with
from journeys import CallFailed, Page, Scripted
from lanternfall.host import bundled
from lanternfall.host.world_files import read_world
from lanternfall.journey import records
from lanternfall.play.turn import PlayOptions
from lanternfall.storytellers.builtin.lexicon import DIRECTIONS, SMALL
from lanternfall.storytellers.builtin.verbs import SENSES
from lanternfall.world.reading.archive import write_archive
from lanternfall.world.reading.loading import build_world, load_world, world_files
from lanternfall.world.revision import Revision
from model_table import FERRY as NARRATED

FERRY = (Path(__file__).parents[1] / "engine" / "world" / "ferry.yaml").read_bytes()
JARGON = re.compile(r"pydantic|Value error|Traceback|<class|ruamel|Something else|object at 0x")
VERBS = [phrase for phrases in SENSES.values() for phrase in phrases.split(", ")]
GLUE = [
    *sorted(SMALL),
    *DIRECTIONS,
    "all",
    "except",
    "them",
    "not",
    "until",
    "half",
    "yes",
    "and then",
    "again",
]
JUNK = [
    '"',
    "'",
    ",",
    ".",
    "?",
    "0",
    "2",
    "1e9",
    "9" * 40,
    "1,5",
    "25:99",
    "٣",
    "²",
    "\0",
    "\ud800",
    "<b>",
    "🙂",
]
_ZIP_HEADERS = [b"PK\x01\x02", b"PK\x03\x04", b"PK\x05\x06"]


def attempt(page, name, data=b"", /, **fields):
    """A call's result, or None if it was refused in plain words. Any other failure is raised."""
    try:
        return page.call({"type": name, "journey": page.journey, **fields}, data)
    except CallFailed as failure:
        if failure.kind != "refused" or JARGON.search(str(failure)) or len(str(failure)) < 10:
            raise
        return None


def sentence(page, dice):
    names = [holder[key] for holder, key in fields_of(page.screen["view"]) if key in ("name", "label")]
    pools = dice.choices([names, GLUE, VERBS, JUNK], [6, 4, 1, 1], k=dice.randint(0, 4))
    return " ".join([dice.choice(VERBS), *(str(dice.choice(pool)) for pool in pools)])


def play(page, dice, turns, typing=0.35):
    """Press, type, read and rewind at random."""
    for _ in range(turns):
        view, move = page.screen["view"], dice.random()
        buttons = [holder for holder, key in fields_of(view) if key == "commands" and holder[key]]
        turn = dice.choice(page.screen["passages"])["turn"]
        if page.pending and page.pending["card"]:
            boosts = [boost["id"] for boost in page.pending["card"]["boosts"]]
            attempt(page, "answer_roll", answer=dice.choice([None, *boosts]))
        elif page.pending and move < 0.7:
            attempt(page, dice.choice(["retry", "retry", "discard", "keep_draft"]))
        elif view["ending"] or move > 0.88:
            name = dice.choice(
                ["undo", "regenerate", "go_to", "switch", "edit_passage", "strike", "retry_record"]
            )
            attempt(page, name, turn=turn, text="Rain.", claim=0)
        elif move < typing or not buttons:
            attempt(page, "act", text=sentence(page, dice))
        else:
            attempt(page, "act", text="Press", commands=dice.choice(buttons)["commands"])


def read_everything(page):
    for holder, key in fields_of(attempt(page, "codex", query="", of_type="") or {}):
        if key == "id":
            attempt(page, "codex_page", page=holder[key])
    for holder, key in fields_of(page.screen["view"]["map"] or {}):
        if key == "id":
            attempt(page, "place_card", place=holder[key])
    for name in ("branches", "memories", "export_story"):
        attempt(page, name)


def begin_and_play(page, revision, dice, turns):
    page.do("begin", revision=revision, setup={"seed": 1, "mature": dice.random() < 0.5})
    if dice.random() < 0.3:
        answer_with(page, lambda _: None)
    play(page, dice, turns)
    read_everything(page)
    assert Page().take_in(page.export()).screen["view"] == page.screen["view"]
    return "played"


def open_world(name, data, dice, turns=4):
    page = Page()
    if not (opened := attempt(page, "open_world", data, name=name)):
        assert not page.store.content
        return "refused"
    return begin_and_play(page, opened["world"]["revision"], dice, turns)


def _json(data):
    return json.dumps(data, indent=1).encode()


@cache
def _ferry():
    return YAML(typ="safe").load(FERRY)


def yaml_text(dice):
    return open_world("a.yaml", mangled(FERRY, dice), dice)


def json_text(dice):
    return open_world("a.json", mangled(_json(_ferry()), dice), dice)


def world_shapes(dice):
    return open_world("a.json", _json(reshaped(_ferry(), dice)), dice)


def invented_worlds(dice):
    if not (world := sound_world(dice)):
        return "refused"
    loaded = build_world(world, FILES)
    stored = Revision.from_document(loaded.revision.document)
    assert load_world(world_files(stored, loaded.assets)).revision.id == stored.id
    return open_world("a.world", write_archive(FILES | {"world.json": _json(world)}), dice, 25)


def archives(dice):
    world = {"title": "Hut", "cover": "é", "locations": ["Inside"]}
    picture = mangled(png(), dice) if dice.random() < 0.3 else png()
    data = write_archive({"Hut/world.json": _json(world), "Hut/assets/é": picture})
    return open_world("a.world", with_bad_headers(data, dice, _ZIP_HEADERS), dice, 1)


def scripts(dice):
    """Calls with arguments of every wrong sort."""
    values = [
        *map(repr, TEXTS[:4]),
        "None",
        "owner",
        "here",
        "self",
        "[]",
        "(1,)",
        "-1",
        "0",
        "1",
        "1e308",
        "1 << 70",
    ]
    values += [
        "float('nan')",
        "True",
        "len",
        "'Lamp'",
        "'Penny'",
        "'Health'",
        "'Mara'",
        "'Climb'",
        "chr(55296)",
    ]
    on_holders = (
        "give take count equip unequip use change set_stat grant revoke set_body pay earn roll stat money"
    )
    functions = [f"{dice.choice(['owner', 'here'])}.{name}" for name in on_holders.split()]
    functions += "self.set_state self.set_uses reveal move flag set_flag dice say entity hash fail".split()  # noqa: SIM905
    call = f"{dice.choice(functions)}({', '.join(dice.choices(values, k=dice.choice([1, 1, 2, 2, 3])))})"
    source = call if dice.random() < 0.8 else mangled(dice.choice(SCRIPTS).encode(), dice).decode("latin-1")
    orb = {"name": "Orb", "uses": 3, "scripts": {"used": source}}
    page = Page().begin(NARRATED | {"items": [*NARRATED["items"], orb], "player_items": ["Orb", "Penny"]})
    page.act("use orb")
    return "refused" if "changed nothing" in " ".join(page.last["log"]) else "played"


@cache
def _bundled():
    return [read_world(folder) for folder in bundled.world_folders()]


def commands(dice):
    page = Page().begin(dice.choice(_bundled()), seed=1)
    play(page, dice, 30, typing=0.7)
    return "played"


@cache
def _journey(seed):
    """The files of a journey through an invented world, with a model's memories, or with additions."""
    dice = random.Random(seed)
    page = Page()
    if seed % 3 == 2:
        return _grown(dice)
    if seed % 2:
        answer_with(page.begin(NARRATED, seed=1), lambda _: None, context_tokens=2048)
    else:
        page.begin(sound_world(dice) or NARRATED, FILES, seed=1)
    play(page, dice, 14)
    return read_archive(page.export())


def _grown(dice):
    page, grower = Page(Scripted()), Grower(dice)
    page.bridge.engine.options = PlayOptions(page.teller, stop_for_rolls=False)
    page.begin(NARRATED, seed=1)
    for _ in range(10):
        own, line = grower.turn(page.game)
        page.teller.script("record", line)
        page.press(own.model_dump(mode="json"))
    return read_archive(page.export())


_RECORD_FIELDS = sorted(
    {
        field.name
        for kind in vars(records).values()
        if dataclasses.is_dataclass(kind)
        for field in dataclasses.fields(kind)
    }
)


def journeys(dice):
    files = _journey(dice.randrange(12))
    parts = [json.loads(line) for line in [files["journey.json"], *files["turns.jsonl"].splitlines()]]
    texts = [holder[key] for holder, key in fields_of(parts) if isinstance(holder[key], str)]
    spare = [
        (dice.choice(_RECORD_FIELDS), dice.choice([dice.choice(texts), [dice.choice(texts)], -5, 10**400]))
    ]
    # Most of the ways to break a game are in its state.
    patches = [(holder, key) for holder, key in fields_of(parts) if key in ("patch", "memory")]
    holder, key = dice.choice(patches) if dice.random() < 0.6 else (parts, dice.randrange(len(parts)))
    holder[key] = reshaped(holder[key], dice, spare)
    head, *turns = (json.dumps(part).encode() for part in parts)
    data = write_archive(files | {"journey.json": head, "turns.jsonl": b"\n".join(turns)})
    return import_journey(with_bad_headers(data, dice, _ZIP_HEADERS) if dice.random() < 0.05 else data, dice)


def import_journey(data, dice):
    page = Page()
    if not attempt(page, "import_journey", data):
        assert not page.store.content
        return "refused"
    page.do("open", resume=True)
    if dice.random() < 0.4:
        answer_with(page, lambda _: None)
    read_everything(page)
    play(page, dice, 8)
    return "played"


def _carried(text, dice):
    """A card as it travels: bare, in a picture, or in a zip."""
    match dice.randrange(7):
        case 0:
            piece = chunk(b"tEXt", b"chara\0" + base64.b64encode(text))
        case 1:
            piece = chunk(b"zTXt", b"ccv3\0\0" + zlib.compress(base64.b64encode(text)))
        case 2:
            piece = chunk(b"iTXt", b"naidata\0\1\0\0\0" + zlib.compress(text))
        case 3:
            data = write_archive({"card.json": text, "assets/main.png": png()})
            return with_bad_headers(data, dice, _ZIP_HEADERS) if dice.random() < 0.3 else data
        case _:
            return text
    data = png(piece, chunk(b"tEXt", b"chara-ext-asset_:0\0" + base64.b64encode(png())))
    return with_bad_headers(data, dice, [b"IHDR", b"Xt"]) if dice.random() < 0.3 else data


def cards(dice):
    if dice.random() < 0.15:
        return import_card(mangled(mangled(TWEE.encode(), dice), dice), dice)
    text = _json(reshaped(dice.choice(list(FOREIGN_FILES.values())), dice))
    return import_card(_carried(mangled(text, dice) if dice.random() < 0.1 else text, dice), dice)


def import_card(data, dice):
    page = Page()
    if not (imported := attempt(page, "import_file", data, name="a.bin", into=None)):
        return "refused"
    files = {
        path: base64.b64decode(page.store.content[hash_].partition(",")[2])
        for path, hash_ in imported["assets"].items()
    }
    return begin_and_play(page, page.publish(imported["fields"], files), dice, 3)


def _events(preset, text):
    halves = text[: len(text) // 2], text[len(text) // 2 :]
    if preset == "ollama":
        counts = {"done": True, "done_reason": "stop", "prompt_eval_count": 9, "eval_count": 2}
        return [*({"message": {"content": half, "thinking": ""}} for half in halves), counts]
    if preset == "anthropic":
        return [
            {
                "type": "message_start",
                "message": {"usage": {"input_tokens": 9, "cache_read_input_tokens": 1}},
            },
            *({"type": "content_block_delta", "delta": {"text": half}} for half in halves),
            {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"output_tokens": 2}},
            {"type": "message_stop"},
        ]
    usage = {"prompt_tokens": 9, "completion_tokens": 2, "prompt_tokens_details": {"cached_tokens": 1}}
    ending = {"choices": [{"delta": {}, "finish_reason": "stop"}], "usage": usage}
    return [*({"choices": [{"delta": {"content": half}}]} for half in halves), ending]


_SAID = {
    "narrate": '<think>Hm.</think>Mara *nods*. <roll>Climb</roll> ```json\n{"a": 1}``` [[Lamp]]',
    "interpret": {
        "actions": [
            {"do": "take", "what": "Lamp", "count": 1},
            {"do": "order", "who": "Corin", "what": "attack the wolf"},
            {"do": "go", "what": "Loft"},
            {"do": "go", "what": "Heath", "count": 5},
        ]
    },
    "record": {
        "changes": [
            {"op": "gain", "who": "player", "what": "Bun", "other": "Mara", "amount": 1, "event": 0},
            {"op": "place", "what": "Tarn", "detail": "Still.", "amount": 9, "other": "north"},
            {"op": "join", "who": "Corin"},
            {"op": "regard", "who": "Corin", "amount": 1, "detail": "You whistle."},
            {"op": "sells", "who": "Corin", "what": "Reed", "amount": 2},
            {"op": "quest", "what": "Dig", "detail": "Deep.", "other": "Corin", "amount": 5},
            {"op": "quest_done", "what": "Dig"},
            {"op": "fact", "what": "Tarn", "detail": "It is cold."},
            {"op": "leave", "who": "Corin"},
            {"op": "foe", "who": "a wolf", "detail": "weak", "amount": 2},
        ],
        "minutes": 5,
        "suggestions": [{"label": "Climb", "do": "check", "skill": "Climb", "difficulty": "Easy"}],
    },
}
_ERROR = {"error": {"message": "maximum context length is 1024", "code": 400, "n_ctx": 512}}


def streams(dice):
    preset = dice.choice(["custom", "anthropic", "ollama"])

    def reply(request):
        said = _SAID.get(request.role) or json.loads(PLAIN[request.role])
        text = said if isinstance(said, str) else json.dumps(reshaped(said, dice))
        text = mangled(text.encode(), dice).decode("latin-1") if dice.random() < 0.3 else text
        events, move = _events(preset, text), dice.random()
        if move < 0.1:
            return dice.choice([200, 301, 400, 404, 413, 429, 500]), [_json(reshaped(_ERROR, dice))]
        events = reshaped(events, dice, [("error", dice.choice(ODD_VALUES))]) if move < 0.45 else events
        wire = "".join(
            f"{'' if preset == 'ollama' else 'data: '}{json.dumps(one)}\n\n" for one in events
        ).encode()
        wire = mangled(wire, dice) if move > 0.85 else wire
        step = dice.choice([7, 90, 10_000])
        return [wire[at : at + step] for at in range(0, len(wire), step)]

    page = answer_with(Page().begin(NARRATED, seed=1), reply, preset=preset)
    attempt(page, "act", text="whistle a tune")
    outcome = "refused" if page.pending else "played"
    play(page, dice, 3)
    for name in ("exchanges", "usage"):
        attempt(page, name)
    assert Page().take_in(page.export()).last["text"] == page.last["text"]
    return outcome
