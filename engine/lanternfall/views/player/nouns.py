"""The shape of what the player can refer to. Secret things are absent from it."""

from dataclasses import dataclass, field
from typing import Literal

NounKind = Literal[
    "held", "lying", "carried", "ware", "person", "member", "feature", "exit", "place", "here",
    "skill", "stat", "trait", "currency",
]  # fmt: skip
"""Held by the acting character; lying here; carried by somebody else in the scene; on sale; somebody
in the scene; a party member; scenery; a neighbouring place; a known place further off; this place."""


@dataclass(frozen=True)
class Noun:
    kind: NounKind
    handle: str
    """What a command calls it."""
    name: str
    aliases: tuple[str, ...] = ()
    called: str = ""
    """As a sentence has it: "the brass key", "Mara"."""
    slots: tuple[str, ...] = ()
    holder: str = ""
    """The handle of whoever carries or sells it."""
    quantity: int = 1
    equipped: bool = False
    equippable: bool = False
    usable: bool = False
    weapon: bool = False
    direction: str = ""
    hostile: bool = False
    trades: bool = False
    shut: str = ""
    """For a trader out of hours, how long that lasts: "until 09:00"."""
    follows: bool = False
    companion: bool = False
    senseless: bool = False
    plural: str = ""
    """The author's own, which is among the aliases too."""
    inside: str = ""
    """The handle of the container that it is in or on. It then counts as lying here, whoever has that."""
    packed: bool = False
    """Whether the acting character has that container."""
    holds: str = ""
    """For a container, whether things go in it or on it."""
    lid: str = ""
    """Open, closed or locked, if it has one."""
    light: bool = False
    fixed: bool = False


@dataclass(frozen=True)
class Phrasing:
    """An authored action or topic that typing can reach, offered as a button or not."""

    key: str
    label: str
    """As its button reads: "Ask Mara about the mill"."""
    phrases: tuple[str, ...]
    """Its name and other phrases. For a topic, subjects."""
    about: str
    """The handle of the item or entity that it belongs to, if any."""
    topic: bool
    available: bool
    """If not, trying it gives the author's explanation."""
    suggested: bool
    tools: tuple[str, ...] = ()
    """Handles of held items that its condition tests."""
    reply: bool = False
    """Whether it is one of those that a conversation has come to."""
    aimed: str = ""
    """If it takes a target, the word that leads to one: "at" or "on"."""
    targets: tuple[tuple[Noun, str], ...] = ()
    """Each likely target, with its number if it has namesakes."""


@dataclass(frozen=True)
class Vocabulary:
    nouns: list[Noun]
    phrasings: list[Phrasing]
    came_from: str
    """The handle of the last place, for "go back"."""
    fighting: bool
    minute: int = 0
    """The time of day."""
    until: dict[str, int] = field(default_factory=dict)
    """Minutes until each part of the day, noon and midnight next come."""
    bound_for: str = ""
    """The handle of the goal of a trip that stopped here, for "go on"."""
    dark: bool = False
    has_hiding_places: bool = False
