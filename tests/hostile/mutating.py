"""Changes to valid files that are small enough to get past a reader's first checks."""

import json
import struct

from hostile.inventing import fields_of

SCRAPS = [
    *(bytes([byte]) for byte in b"[]{}():,-#&*!|>'\"%@`?\\\t\n\r \x00\xff"),
    *(b"&a ", b"*a", b"<<: ", b"? ", b"---\n", b"%YAML 9.9\n", b"!!int ", b"\\U7fffffff", b"\\ud800", b"/*"),
    *(
        b"\n::",
        b"[[",
        b"]]",
        b"->",
        b"(if:",
        b"<<",
        b"{{",
        b"\ndata:",
        b"\nerror:",
        b"\xc2\x85",
        b"\xe2\x80\xa8",
    ),
]
ODD_VALUES = [
    *(None, True, False, 0, -1, 1.5, 2**31, -(2**63), 10**30, 10**400, 1e308, float("nan"), "", " ", "1e999"),
    *(
        "nan",
        "²",
        "٣",
        "x" * 500,
        "\ud800",
        "\0",
        "a/b",
        "..",
        "player",
        "here",
        "@party",
        "not ",
        "{{char}}",
    ),
    *([], [[]], [None], [0, 0], ["", ""], {}, {"": ""}, {"not": None}, {"any": 1}, {"name": {}}, {"id": []}),
]
_NUMBERS = [0, 1, -1, 2, 31, 1000, -1000, 10**9, -(10**9), 10**18, 10**400]


def mangled(data, dice):
    """Bytes with a few scraps written in, or with lines repeated, dropped or shifted."""
    if dice.random() < 0.4 and len(lines := data.split(b"\n")) > 2:
        at = dice.randrange(len(lines))
        line = lines[at]
        lines[at : at + 1] = dice.choice(
            [[], [line, line], [b" " + line], [line[1:]], [dice.choice(lines), line]]
        )
        return b"\n".join(lines)
    data = bytearray(data)
    for _ in range(dice.randint(1, 3)):
        at = dice.randrange(len(data) + 1)
        data[at : at + dice.choice([0, 0, 1, 8])] = dice.choice([b"", *SCRAPS])
    return bytes(data)


def with_bad_headers(data, dice, marks):
    """Bytes with an extreme number written somewhere just after one of `marks`."""
    data = bytearray(data)
    for _ in range(dice.randint(1, 2)):
        start = data.find(dice.choice(marks), dice.randrange(len(data)) * dice.randrange(2))
        at = max(0, start + dice.randrange(-4, 46))
        number = dice.choice([0, 1, 8, 0x800, 0xFFFF, 2**31, 2**32 - 1, len(data), dice.getrandbits(8)])
        width = dice.choice([1, 2, 4])
        data[at : at + width] = struct.pack("<I", number)[:width]
    return bytes(data)


def reshaped(data, dice, spare=()):
    """A copy of JSON data with a few values changed, most often for others of their own type.

    `spare` are pairs of key and value that the data may be given.
    """
    data = json.loads(json.dumps(data))
    for _ in range(dice.choice([1, 1, 2, 3])):
        if not (found := list(fields_of(data))):
            break
        (holder, key), (other, other_key) = dice.choice(found), dice.choice(found)
        old, move = holder[key], dice.random()
        if move < 0.12:
            del holder[key]
        elif move < 0.2 and isinstance(holder, dict):
            name = str(dice.choice([other_key, other[other_key]]))[:80]
            holder[name] = holder.pop(key)
        elif move < 0.2:
            holder.append(_copy(old))
        elif move < 0.4 and spare and isinstance(holder, dict):
            holder.update([_copy(dice.choice(spare))])
        elif move < 0.55:
            holder[key] = _copy(dice.choice(ODD_VALUES))
        elif type(old) in (int, float):
            holder[key] = dice.choice(_NUMBERS)
        else:
            alike = [(name, one[name]) for one, name in found if type(one[name]) is type(old)]
            namesakes = [pair for pair in alike if pair[0] == key and pair[1] != old]
            holder[key] = _copy(dice.choice(dice.choice([alike, namesakes or alike]))[1])
    return data


def _copy(value):
    return json.loads(json.dumps(value))
