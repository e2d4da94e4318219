"""The chat tools' macros and decorators. Text is settled once, here, and never evaluated."""

import re

from lanternfall.authoring.importing.assembly import TOO_MUCH_TEXT, Assembly, ImportFailed
from lanternfall.world import limits
from lanternfall.world.placeholders import PLAYER_NAME

_MACRO = re.compile(r"\{\{([^{}]{0,2000})\}\}|<(bot|char|user)>", re.IGNORECASE)
_DECORATOR = re.compile(r"^[ \t]*@@@?(\w+)[ \t]*(.*)\n?", re.MULTILINE)
_PLAYER, _TRIM = "\x01", "\x02"
"""Stand-ins while macros inside macros are settled. No imported text holds a control character."""
_FIXED = {"user": _PLAYER, "trim": _TRIM, "newline": "\n", "space": " ", "noop": ""}
_NESTED = 4
_CHARACTERS_A_STEP = 500


def expand(world: Assembly, text: str, character: str = "") -> str:
    """`character` is who `{{char}}` stands for. The player's name is left for play to fill in."""
    if len(text) > limits.WORLD_TEXT_BYTES:
        raise ImportFailed(TOO_MUCH_TEXT)
    world.spend(1 + text.count("<%") + len(text) // _CHARACTERS_A_STEP)
    character = character[: limits.NAME].replace(PLAYER_NAME, _PLAYER)

    def meaning(found: re.Match[str]) -> str:
        world.spend()
        body = (found[1] if found[1] is not None else found[2]).strip()
        name, _, rest = body.partition(":")
        name = name.strip().lower()
        if name in _FIXED:
            return _FIXED[name]
        if name in ("char", "bot", "charifnotgroup"):
            before = found.string[max(0, found.start() - 4) : found.start()].rstrip(' "*\u201c')
            return character or ("The narrator" if not before or before[-1] in ".!?\n" else "the narrator")
        if body.startswith("//") or name in ("comment", "hidden_key", "original"):
            return ""
        if name in ("random", "pick") and rest:
            world.change("A macro that chooses at random now gives its first choice.")
            options = rest[1:].split("::") if rest.startswith(":") else re.split(r"(?<!\\),", rest)
            return options[0].replace("\\,", ",").strip()
        if name == "reverse":
            return rest[::-1]
        return found[0]

    for _ in range(_NESTED):
        text, before = _MACRO.sub(meaning, text), text
        if text == before:
            break
    if "{{" in text:
        world.change("A macro that has no meaning here was left as plain text.")
    text = "".join(piece.strip("\n") for piece in text.split(_TRIM))
    return _without_templates(world, text).replace(_PLAYER, PLAYER_NAME).strip()


def _without_templates(world: Assembly, text: str) -> str:
    first, *rest = text.split("<%")
    if any("%>" in piece for piece in rest):
        world.drop("Template code between <% and %>: nothing is run.")
    return first + "".join(piece.partition("%>")[2] if "%>" in piece else "<%" + piece for piece in rest)


def decorators(text: str) -> tuple[str, dict[str, str]]:
    """The text without its @@ lines, and what they said."""
    return _DECORATOR.sub("", text), {name.lower(): value.strip() for name, value in _DECORATOR.findall(text)}
