"""One and many of an English name, for authors who give no `plural`."""

import re
from typing import Final

_IRREGULAR: Final = {
    "child": "children", "die": "dice", "foot": "feet", "goose": "geese", "louse": "lice", "man": "men",
    "mouse": "mice", "ox": "oxen", "person": "people", "staff": "staves", "tooth": "teeth", "woman": "women",
    "echo": "echoes", "hero": "heroes", "potato": "potatoes", "tomato": "tomatoes", "torpedo": "torpedoes",
    "cactus": "cacti", "fungus": "fungi", "lens": "lenses", "atlas": "atlases", "canvas": "canvases",
}  # fmt: skip
_SINGULAR: Final = {many: one for one, many in _IRREGULAR.items()} | {"pence": "penny"}
_UNCHANGED = re.compile(r"\w*(fish|folk)|cod|deer|moose|salmon|sheep|trout|undead|yen|yuan|ryo|mon")
_STUFF = re.compile(
    "gold|silver|copper|bronze|brass|platinum|electrum|iron|steel|tin|money|cash|bread|butter|cheese|flour|"
    "food|honey|meat|rice|salt|sugar|milk|tea|water|wine|gin|chalk|clay|coal|dust|firewood|fuel|glue|grease|"
    "gunpowder|hay|ink|moss|mud|oil|ore|popcorn|sand|seaweed|soap|straw|tar|tinder|twine|wax|wood|wool|"
    "ammo|ammunition|armou?r|clothing|mail"
)
_COUNTED_TOO = ("tin", "iron", "straw")
_MAN = re.compile(r"(?<!hu)(?<!sha)(?<!talis)(?<!otto)(?<!cai)(?<!ro)(?<!ger)man$")
_VES = re.compile(r"(?:(?<=kni)fe|(?<=wi)fe|(?<=[ae]l|ol|ar)f|(?<=lea|loa|hea|hoo)f|(?<=thie)f)$")
_ONLY_S = re.compile(
    r"(?:(?:cook|brown|cowr|zomb|pix|mov|bean|hood|smooth|vegg|calor|magp|neckt|gen|eyr)ie|axe|valve|salve)s$"
)
_HEAD = re.compile(r"\b([^\W\d_]*[A-Za-zé])(?= (?:of|in|on|with|from|for|to|at) |-(?:of|in|at)-| ?[(,+]|$)")


def _head(name: str) -> re.Match[str] | None:
    """The word that takes the ending: "Tin" in "Tin of Sardines"."""
    return _HEAD.search(name)


def _with(name: str, head: re.Match[str], word: str) -> str:
    """The name with another head, which keeps the capitals of the letters that they share."""
    old = head[1]
    shared = next(
        (at for at, pair in enumerate(zip(old.lower(), word, strict=False)) if len(set(pair)) > 1), None
    )
    kept = min(len(old), len(word)) if shared is None else shared
    return name[: head.start()] + old[:kept] + word[kept:] + name[head.end() :]


def has_determiner(name: str) -> bool:
    """Whether "the" would be out of place before it."""
    words = name.lower().replace("\u2019", "'").split()
    return (
        not words
        or words[0] in ("the", "a", "an", "some", "your", "my", "his", "her", "their", "our")
        or not name[0].isascii()
        or (len(words) > 1 and words[0].endswith("'s") and name[0].isupper() and name.split()[1].islower())
    )


def is_plural(name: str) -> bool:
    """Such as "Felt Slippers" or "Loaded Dice"."""
    word = head[1].lower() if (head := _head(name)) else ""
    regular = word.endswith("s") and not word.endswith(("ss", "us", "is")) and word not in _IRREGULAR
    return regular or word in _SINGULAR


def is_stuff(name: str) -> bool:
    """Such as "Lamp Oil", of which there is some, and never one."""
    word = head[1].lower() if (head := _head(name)) else ""
    return bool(_STUFF.fullmatch(word)) and word not in _COUNTED_TOO


def many(name: str) -> str:
    """The plural. Stuff, and a name that is plural already, stay as they are."""
    head = _head(name)
    word = head[1].lower() if head else ""
    if head is None or is_plural(name) or _UNCHANGED.fullmatch(word):
        return name
    if is_stuff(name) or (_STUFF.fullmatch(word) and word == name.lower()):
        return name
    if word in _IRREGULAR:
        return _with(name, head, _IRREGULAR[word])
    for ending, changed in ((_MAN, "men"), (_VES, "ves"), (re.compile("(?<=[^aeiou])y$"), "ies")):
        if ending.search(word):
            return _with(name, head, ending.sub(changed, word))
    return _with(name, head, word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s"))


def one(name: str) -> str:
    """The singular of a name that is plural, such as "Credits"."""
    head = _head(name)
    if head is None or not is_plural(name):
        return name
    word = head[1].lower()
    if _ONLY_S.search(word):
        return _with(name, head, word[:-1])
    stem = word.removesuffix("ves")
    with_f = next((stem + end for end in ("fe", "f") if stem != word and _VES.search(stem + end)), None)
    regular = re.sub(r"(?<=ss|ch|sh)es$|(?<=x)es$|s$", "", re.sub(r"(?<=\w[^aeiou])ies$", "y", word))
    return _with(name, head, _SINGULAR.get(word) or with_f or regular)
