"""`python -m toolchain.format_reference` writes the reference in docs/world-format.md from the schema."""

import json
from pathlib import Path

from lanternfall.world.schema import Schema, canonical_schema

PAGE = Path(__file__).parent.parent / "docs" / "world-format.md"
MARK = "<!-- The rest is generated: python -m toolchain.format_reference -->\n"

_UNIONS = {"Test": "Tests", "Effect": "Effects"}
_ON_EVERY_MEMBER = ("negated", "when")
_SCALARS = {"string": "text", "integer": "whole number", "number": "number", "boolean": "yes or no"}
_WIDGETS = {
    "prose": "text",
    "icon": "text",
    "markdown": "Markdown",
    "script": "Starlark",
    "time": "time of day",
    "condition": "[condition](#conditions)",
}
_KINDS = {"entry": "Codex entry", "text": "text row", "loot": "loot table", "trait_group": "trait group"}
_TOO_LARGE_TO_MENTION = 1_000_000


def refreshed(page: str) -> str:
    """The page with its reference made afresh."""
    return page.partition(MARK)[0] + MARK + "\n" + _reference(canonical_schema())


def _reference(schema: Schema) -> str:
    definitions = schema["$defs"]
    members = {_name(ref) for union in _UNIONS for ref in definitions[union]["x-tags"].values()}
    sections = ["## Reference\n\nFields in bold are required.\n", _part("World", schema)]
    sections += [_union(title, definitions[name], definitions) for name, title in _UNIONS.items()]
    sections += [
        _part(name, part) for name, part in definitions.items() if name not in {*members, *_UNIONS, "Rows"}
    ]
    return "\n".join(sections)


def _part(name: str, part: Schema) -> str:
    about = " ".join(part.get("description", "").split())
    if "x-short-form" in part:
        about += f" A bare value is its `{part['x-short-form']}`."
    required = part.get("required", [])
    lines = [f"### {name}\n\n{about}\n", "| Field | Holds | Default | Meaning |", "|---|---|---|---|"]
    for key, field in sorted(part["properties"].items(), key=lambda entry: entry[0] not in required):
        label = f"**`{key}`**" if key in required else f"`{key}`"
        lines.append(f"| {label} | {_holds(field)} | {_default(field)} | {_meaning(field)} |")
    return "\n".join(lines) + "\n"


def _union(title: str, union: Schema, definitions: Schema) -> str:
    lines = [f"### {title}\n", "| Key | Holds | Meaning | Other fields |", "|---|---|---|---|"]
    for tag, ref in union["x-tags"].items():
        part = definitions[_name(ref)]
        others = [
            f"`{key}` ({_holds(field)}{_default(field) and ', default '}{_default(field)}): {_meaning(field)}"
            for key, field in part["properties"].items()
            if key not in (tag, *_ON_EVERY_MEMBER)
        ]
        own = part["properties"][tag]
        # "The item." says no more than the column before it.
        meaning = f"{_meaning(part)} {_meaning(own)}" if len(_meaning(own).split()) > 4 else _meaning(part)
        lines.append(f"| `{tag}` | {_holds(own)} | {meaning} | {'<br>'.join(others)} |")
    return "\n".join(lines) + "\n"


def _holds(field: Schema) -> str:
    if "anyOf" in field:
        return _holds(field["anyOf"][0])
    if ref := field.get("x-ref"):
        return " or ".join(
            [*(_KINDS.get(kind, kind) for kind in ref["kinds"]), *(f"`{w}`" for w in ref["words"])]
        )
    if (widget := field.get("x-widget")) == "effects":
        return "[effects](#effects)"
    if "$ref" in field and not widget:
        return f"[{_name(field['$ref'])}](#{_name(field['$ref']).lower()})"
    if "items" in field:
        return f"list of {_holds(field['items'])}"
    if "enum" in field:
        return ", ".join(f"`{word}`" for word in field["enum"])
    sort = _WIDGETS.get(widget, widget) if widget else _SCALARS[field["type"]]
    if "maxLength" in field:
        return f"{sort}, up to {field['maxLength']:,} characters"
    if field.get("maximum", _TOO_LARGE_TO_MENTION) < _TOO_LARGE_TO_MENTION:
        return f"{sort}, {field['minimum']} to {field['maximum']}"
    return str(sort)


def _default(field: Schema) -> str:
    default = field.get("default")
    if default is None or default == "" or isinstance(default, dict | list):
        return ""
    if isinstance(default, bool):
        return "yes" if default else "no"
    if field.get("x-widget") == "time":
        return f"{default // 60}:{default % 60:02}"
    if field.get("x-widget") == "duration":
        return f"{default // 60} h" if default and default % 60 == 0 else f"{default} min"
    return f"`{default}`" if isinstance(default, str) else json.dumps(default)


def _meaning(field: Schema) -> str:
    return " ".join(field.get("description", "").split()).replace("|", "\\|")


def _name(ref: str) -> str:
    return ref.rpartition("/")[2]


if __name__ == "__main__":
    PAGE.write_text(refreshed(PAGE.read_text("utf-8")), "utf-8", newline="\n")
