"""The settings in a backup, with the personas and prompts that the shell stores among them.

Only what is named here is written or read, so nothing else that the shell stores can leave or be set.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Annotated, Any, Final, Literal, get_args
from urllib.parse import urlsplit

from pydantic import Field, StringConstraints, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from lanternfall.play.saves.backup.shapes import Restored, RestoredItem, SavedConnection
from lanternfall.play.saves.shelf import numbering, unnumbered
from lanternfall.providers.settings import Connection, Sampler, StorytellerSettings
from lanternfall.storytellers.model.prompts import PROMPTS
from lanternfall.world import limits

_Name = Annotated[str, StringConstraints(max_length=limits.NAME)]
_Text = Annotated[str, StringConstraints(max_length=limits.PROMPT)]


def _telling(field: str) -> Any:
    described = StorytellerSettings.model_fields[field]
    return Annotated[described.annotation, described]


FIELDS: Final[dict[tuple[str, str], tuple[str, Any]]] = {
    ("appearance", "theme"): ("Theme", Literal["system", "light", "dark"]),
    ("appearance", "textScale"): ("Text size", Annotated[float, Field(ge=0.9, le=1.35)]),
    ("appearance", "motion"): ("Reduce motion", Literal["system", "reduced"]),
    ("sound", "level"): ("Volume", Annotated[int, Field(ge=0, le=100)]),
    ("sound", "muted"): ("Mute", bool),
    ("map", "form"): ("The map as a chart or a list", Literal["chart", "list"]),
    ("editor", "advanced"): ("The editor's mode", bool),
    ("body-layout", "snap"): ("Snap to Others", bool),
    ("publishing", "editor"): ("Publishing with the editor", bool),
    ("storyteller", "reply_length"): ("Passage length", _telling("reply_length")),
    ("storyteller", "temperature"): ("Temperature", _telling("temperature")),
    ("storyteller", "style_note"): ("Style note", _telling("style_note")),
    ("storyteller", "language"): ("Language", _telling("language")),
}
"""What a report calls each plain setting, and what it may hold."""

_CONNECTION = ("preset", "base_url", "model", "referee_model", "context_tokens", "context_detected")
_TUNING = ("temperature", "reasoning", *get_args(Sampler))
"""Not the extra request fields, where some services take a token."""
_MOST_CONNECTIONS = 100
_NO_SERVER = ("builtin", "browser")
_UNREADABLE = "It is damaged, or from a newer Lanternfall."


class _Persona(TypedDict):
    name: _Name
    description: _Text


def packed(settings: Mapping[str, Any]) -> dict[str, Any]:
    """What a backup keeps of the stored settings."""
    kept: dict[str, Any] = {}
    for name, field in FIELDS:
        if field in _group(settings, name):
            kept.setdefault(name, {})[field] = settings[name][field]
    return kept | {
        "personas": [{"name": one["name"], "description": one["description"]} for one in _personas(settings)],
        "prompts": _prompts(settings),
        "connections": [
            {field: value for field, value in one.items() if field != "tuning"} | one["tuning"]
            for one in _connections(settings)
        ],
    }


def uncovered_pages(settings: Mapping[str, Any], journey: str) -> list[str]:
    return [
        one["page"] for one in _group(settings, "spoilers").get("uncovered", ()) if one["journey"] == journey
    ]


def restore(theirs: Mapping[str, Any], here: Mapping[str, Any], ids: Iterator[str], report: Restored) -> None:
    """Put in the report whatever of a backup's settings is not chosen here."""
    for name, value in theirs.items():
        if name == "personas" and isinstance(value, list):
            _restore_personas(value, here, ids, report)
        elif name == "prompts" and isinstance(value, dict):
            _restore_prompts(value, here, report)
        elif name == "connections" and isinstance(value, list):
            _offer_connections(value, here, report)
        elif isinstance(value, dict):
            for field in value:
                _restore_field(name, field, value[field], here, report)
        else:
            report["left_out"].append(_unreadable("setting", name))


def _restore_field(name: str, field: str, value: Any, here: Mapping[str, Any], report: Restored) -> None:
    label, type_ = FIELDS.get((name, field), (f"{name} {field}", None))
    if type_ is None or not _is(type_, value):
        report["left_out"].append(_unreadable("setting", label))
    elif field in _group(here, name):
        report["present"].append(_kept("setting", label, same=here[name][field] == value))
    else:
        report["settings"].setdefault(name, {})[field] = value
        report["added"].append({"kind": "setting", "name": label, "note": ""})


def _restore_prompts(prompts: dict[str, Any], here: Mapping[str, Any], report: Restored) -> None:
    own = _prompts(here)
    for name, text in prompts.items():
        if name not in PROMPTS or not _is(_Text, text):
            report["left_out"].append(_unreadable("prompt", name))
        elif name in own:
            report["present"].append(_kept("prompt", PROMPTS[name].label, same=own[name] == text))
        else:
            report["settings"].setdefault("storyteller", {}).setdefault("prompts", {})[name] = text
            report["added"].append({"kind": "prompt", "name": PROMPTS[name].label, "note": ""})


def _restore_personas(rows: list[Any], here: Mapping[str, Any], ids: Iterator[str], report: Restored) -> None:
    own = _personas(here)
    names = {one["name"] for one in own}
    present = {(unnumbered(one["name"]), one["description"]) for one in own}
    try:
        personas = TypeAdapter(
            Annotated[list[_Persona], Field(max_length=limits.RECORDS_OF_A_KIND)]
        ).validate_python(rows)
    except ValidationError:
        report["left_out"].append(_unreadable("setting", "Personas"))
        return
    free = numbering(names)
    for persona in personas:
        name = persona["name"]
        if (unnumbered(name), persona["description"]) in present:
            report["present"].append(_kept("persona", name, same=True))
            continue
        given = free.take(name, unnumbered(name)) if name in names else name
        added = report["settings"].setdefault("personas", {"all": []})["all"]
        added.append({**persona, "id": next(ids), "name": given})
        report["added"].append({"kind": "persona", "name": given, "note": renamed(name, given)})


def _offer_connections(rows: list[Any], here: Mapping[str, Any], report: Restored) -> None:
    """None is set, not even behind a preset that is not in use: a key typed for that would go astray."""
    own = [{**one, "name": ""} for one in _connections(here)]
    for row in rows[:_MOST_CONNECTIONS]:
        connection = _connection(row) if isinstance(row, dict) else None
        if connection is None:
            report["left_out"].append(_unreadable("setting", "A storyteller's connection"))
        elif {**connection, "name": ""} in own:
            report["present"].append(_kept("setting", f"The connection to {connection['name']}", same=True))
        elif connection not in report["connections"]:
            report["connections"].append(connection)
    if len(rows) > _MOST_CONNECTIONS:
        note = f"Only the first {_MOST_CONNECTIONS} are offered."
        report["left_out"].append({"kind": "setting", "name": "Further connections", "note": note})


def renamed(name: str, given: str) -> str:
    """What a report says of something that could not keep its name."""
    return "" if given == name else f"It differs from the “{name}” that is here, so both are kept."


def _connections(settings: Mapping[str, Any]) -> list[SavedConnection]:
    """The one in use, then the others that have a model or a name. Without an id, one goes by its preset."""
    current = _group(settings, "storyteller")
    others = [
        {"preset": id_, **fields}
        for id_, fields in _group(settings, "connections").items()
        if id_ != current.get("id", current.get("preset")) and (fields.get("model") or fields.get("name"))
    ]
    return [connection for fields in (current, *others) if (connection := _connection(fields))]


def _connection(fields: Mapping[str, Any]) -> SavedConnection | None:
    with suppress(ValueError):
        given = {name: fields[name] for name in _CONNECTION if fields.get(name)}
        chosen = Connection(**given, **{name: fields[name] for name in _TUNING if name in fields})
        name = TypeAdapter(_Name).validate_python(fields.get("name", ""))
        if chosen.preset not in _NO_SERVER:
            preset = chosen.provider
            return {
                "preset": chosen.preset,
                "name": name.strip() or preset.name,
                "base_url": _bare_address(chosen.base_url or preset.base_url),
                "model": chosen.model,
                "referee_model": chosen.referee_model,
                "context_tokens": chosen.context_tokens if fields.get("context_tokens") else None,
                "context_detected": chosen.context_detected,
                "tuning": chosen.model_dump(include=set(_TUNING), exclude_defaults=True),
            }
    return None


def _bare_address(address: str) -> str:
    """Without a user, a password, a query or a fragment, where some services take a key."""
    parts = urlsplit(address if "://" in address else f"//{address}")
    scheme = f"{parts.scheme}://" if parts.scheme else ""
    return f"{scheme}{parts.netloc.rpartition('@')[2]}{parts.path}"


def _group(settings: Mapping[str, Any], name: str) -> dict[str, Any]:
    return settings.get(name) or {}


def _personas(settings: Mapping[str, Any]) -> list[dict[str, str]]:
    return list(_group(settings, "personas").get("all", ()))


def _prompts(settings: Mapping[str, Any]) -> dict[str, str]:
    return dict(_group(settings, "storyteller").get("prompts", {}))


def _is(type_: Any, value: Any) -> bool:
    try:
        TypeAdapter(type_).validate_python(value, strict=True)
    except ValidationError:
        return False
    return True


def _kept(kind: Literal["persona", "prompt", "setting"], name: str, *, same: bool) -> RestoredItem:
    return {
        "kind": kind,
        "name": name,
        "note": "" if same else "The backup has another choice, and yours stays.",
    }


def _unreadable(kind: Literal["prompt", "setting"], name: str) -> RestoredItem:
    return {"kind": kind, "name": name[: limits.NAME], "note": _UNREADABLE}
