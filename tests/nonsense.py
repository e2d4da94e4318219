"""Models that draft a world badly. Each is a function from a request to a reply, for `Endpoint`."""

import json
import random
import re

_SYLLABLES = [
    "ba",
    "dor",
    "ek",
    "fli",
    "gu",
    "hal",
    "im",
    "jo",
    "kra",
    "lu",
    "mon",
    "ne",
    "op",
    "ri",
    "sta",
    "vo",
]
_TRAPS = (
    "", " ", "north", "N", "the north-east", "look", "take all", "Go north", "the", "it", "player",
    "none", "here", "{player}", "{Health}", "a {b", "[[Codex]]", "<script>alert(1)</script>",
    "<place>", "[person]", "#1", "a/b", "@x", "C++", "C", "Door", "door", "The Door", "Doors",
    "Dóor", "Health", "Coins", "yes", "null", "1,5", "417",
    "…", "🗝️", "\x00\x1b[2J", "a\nb", "\ud83d", "\u202eroom", "钟楼", "钟", "Ключ", "word " * 400, "x" * 47,
    "Cell", "Kitchen", "Ada", "Iron Key", "Salt and Pepper", "Letter from Home", "Wait. Then go", "not here",
    "Key: the second", "- dash", "it's 'odd'", "Search the desk", "Take Key", "Key", "Buy Key", "Go to Door",
    "Ask Ada about Key", "Up Above", "What? No!", "& more", "! bang", "true", "12:30", "Is it, though",
    7, None, True, ["a"], {"name": "b"},
)  # fmt: skip


def fields_of(request):
    """Each field's schema. With no schema they are read from the prompt, as a model would have to."""
    schema = request.body.get("response_format", {}).get("json_schema", {}).get("schema")
    if schema:
        return schema["properties"]
    return {key: {} for key in re.findall(r"^- (\w+) \(", request.text, re.MULTILINE)}


def nonsense(request, seed=0):
    """Valid by the schema, and meaningless."""
    chance = random.Random(f"{seed} {request.text}")

    def word():
        return "".join(chance.choices(_SYLLABLES, k=chance.randint(4, 5)))

    def value(key, schema):
        if "enum" in schema:
            return chance.choice(schema["enum"])
        if key == "language":
            return chance.choice(["en", "de"])
        most = max(1, schema.get("maxLength", 24) // 24)
        return " ".join(word() for _ in range(chance.randint(1, most))).capitalize()

    return {key: value(key, schema) for key, schema in fields_of(request).items()}


def garbage(request, seed=0):
    """No JSON, half of some, the wrong kind, or the right fields with whatever might do harm."""
    chance = random.Random(f"{seed} {request.text}")
    valid = nonsense(request, seed)
    if chance.random() < 0.7:
        return json.dumps(
            {key: chance.choice(_TRAPS) if chance.random() < 0.7 else valid[key] for key in valid}
        )
    whole = json.dumps(valid)
    same = json.dumps(dict.fromkeys(valid, "The Same Thing"))
    return chance.choice(
        ["I cannot do that.", " ", "[1, 2]", "{}", "{" * 500, whole[: len(whole) // 2], same]
    )
