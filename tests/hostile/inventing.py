"""Worlds made up from the format's schema, so that a new field is covered as soon as it exists."""

from functools import cache

from lanternfall.world.reading.loading import WorldError, build_world
from lanternfall.world.references import KINDS
from lanternfall.world.schema import canonical_schema

PICTURE = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'
FILES = {"picture.svg": PICTURE, "sound.ogg": b"OggS"}
WORDS = ["amber", "brass", "cedar"]
TEXTS = [
    *(
        "Rain.",
        "*a* _b_ `c`",
        "[[item amber]] [[|]] [[",
        "{a} {0} %s {",
        "钟楼",
        "שלום",
        "ß İ ﬁ",
        "\u202e",
        "🙂",
        ".",
    ),
    *("<b>", "a\n\n- b\n- c", "\\", "the", "it", "all", "1", "-1", "a, b", "'", "a" * 24, "\0"),
]
SCRIPTS = [
    *(
        "owner.give('item amber', 2)",
        "self.set_uses(0)",
        "self.set_state('a')",
        "reveal()",
        "say(dice(1, 6))",
    ),
    *("move('item brass', here, player)", "owner.take(self.name)", "owner.use(self.name)", "fail()", "if"),
    *("owner.change('stat amber', -1e9)", "player.roll('stat amber', 7)", "owner.equip('item cedar')"),
    *("owner.grant('trait amber', '1 hour')", "owner.pay(5, here)", "owner.set_body(None)", "set_flag(3)"),
]
_DEEPEST = 9


@cache
def schema():
    return canonical_schema()


def resolved(node):
    while "$ref" in node:
        node = schema()["$defs"][node["$ref"].rpartition("/")[2]] | {k: node[k] for k in node if k != "$ref"}
    return node


def fields_of(data):
    """Every holder and key in some data, outermost first."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from fields_of(value)


class Inventor:
    """Every kind has a few records with known names, so that most references find one."""

    def __init__(self, dice):
        self.dice = dice
        self.share = dice.choice([0.1, 0.25, 0.5])

    def world(self):
        world = self.value(schema(), 0) | {"dice": self.value(schema()["properties"]["dice"], 1)}
        for kind, (*way, last) in KINDS.items():
            holder, node = world, schema()
            for step in way:
                holder, node = holder[step], resolved(node["properties"][step])
            record = node["properties"][last]["items"]
            holder[last] = [self.value(record, 2) | {"id": "", "name": f"{kind} {word}"} for word in WORDS]
        return world

    def value(self, node, depth, reference=None):
        node, dice = resolved(node), self.dice
        reference = node.get("x-ref", reference)
        if options := node.get("anyOf") or node.get("oneOf"):
            return self.value(dice.choice(options), depth, reference)
        if "const" in node or "enum" in node:
            return dice.choice(node.get("enum") or [node["const"]])
        match node.get("type"):
            case "object":
                share = self.share * (depth < _DEEPEST)
                wanted = [
                    n for n in node["properties"] if n in node.get("required", ()) or dice.random() < share
                ]
                return {name: self.value(node["properties"][name], depth + 1) for name in wanted}
            case "array":
                return [self.value(node["items"], depth + 1, reference) for _ in range(dice.randint(1, 2))]
            case "integer" | "number":
                low, high = node.get("minimum", -(10**9)), node.get("maximum", 10**9)
                near = [0, 1, 1, 2, 3, 10, 60, -1, *([0.001, 0.5] if node["type"] == "number" else [])]
                return min(high, max(low, dice.choice([low, high, *near])))
            case "boolean":
                return dice.random() < 0.5
            case "string":
                return self._name(reference) if reference else self._text(node)
        return None

    def _name(self, reference):
        kind = self.dice.choice(reference["kinds"])
        if kind in ("picture", "sound"):
            return next(path for path in FILES if path.startswith(kind))
        return self.dice.choice([*(f"{kind} {word}" for word in WORDS), *reference["words"]])

    def _text(self, node):
        if "[dD]" in node.get("pattern", ""):
            return self.dice.choice(["0", "1", "0d1", "99d999-9999", "d6 + 1", "999999", "٣"])
        special = {"colour": ["#000"], "script": SCRIPTS}.get(node.get("x-widget"))
        return self.dice.choice(special or [*TEXTS, *WORDS])


def sound_world(dice):
    """An invented world with whatever loading objects to cut out, or None if that leaves nothing."""
    world = Inventor(dice).world()
    for _ in range(12):
        try:
            build_world(world, FILES)
        except WorldError as error:
            faults = {problem.steps for problem in error.problems if problem.severity == "error"}
            for steps in sorted(
                faults, key=lambda steps: [str(step).zfill(4) for step in steps], reverse=True
            ):
                _cut(world, steps)
        else:
            return world
    return None


def _cut(world, steps):
    """Remove the innermost thing on the way, but only empty a record that others may name."""
    holder, key, node, taken = None, None, world, ()
    for step in steps:
        if not (
            step in node if isinstance(node, dict) else isinstance(node, list) and step in range(len(node))
        ):
            break
        holder, key, node, taken = node, step, node[step], (*taken, step)
    if taken[:-1] in KINDS.values() and len(node) > 2:
        holder[key] = {name: node[name] for name in ("name", *[*node][-1:]) if name in node}
    elif holder is not None:
        del holder[key]
