"""The gaps in a skeleton. Each says what a model is asked for, and what stands in if that fails."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Final, Literal, TypeAlias

Kind: TypeAlias = Literal[
    "title", "name", "feature", "alias", "topic", "label", "term", "password", "prose", "choice", "icon",
    "tag",
]  # fmt: skip

GAP: Final = re.compile(r"<([a-z][a-z0-9_]*)>")
"""Where a slot's words go: in the world's data, and in what later slots ask and have for stand-ins."""


class Phase(IntEnum):
    """The order of writing. A slot speaks only of slots that are written before it or with it."""

    CHOOSING = 0
    STORY = 1
    TERMS = 2
    MAP = 3
    CAST = 4
    PUZZLES = 5
    PLACES = 6
    PEOPLE = 7
    HINTS = 8
    ENDINGS = 9


@dataclass(frozen=True)
class TextSlot:
    key: str
    kind: Kind
    ask: str
    """Blank if the model is not asked, and the plain words are used."""
    plain: str
    words: int
    """The most that the model is asked to write."""
    scope: str = ""
    """Features need differ only within their place, and topics within their person."""
    mentions: Sequence[str] = ()
    """Gaps that the text is useless without. Any that it leaves out are added in brackets."""
    choices: Mapping[str, str] = field(default_factory=dict)
    """What each word that may be answered stands for."""
    about: str = ""
    """The gap of the name that this is a note on, for later calls to be told."""


@dataclass
class Scene:
    """Slots that are best written together."""

    stage: Phase
    heading: str
    slots: list[TextSlot] = field(default_factory=list)
    recalls: dict[str, str] = field(default_factory=dict)
    """Earlier passages that it has to agree with, by gap, and what each is. A model remembers nothing."""


class SlotList:
    """Gathers slots into scenes. Each method adds a slot to the latest scene, and returns its gap."""

    def __init__(self) -> None:
        self._scenes: list[Scene] = []
        self._open: list[Scene] = []
        self._counts: dict[str, int] = {}

    @property
    def scenes(self) -> list[Scene]:
        return sorted((scene for scene in self._scenes if scene.slots), key=lambda scene: scene.stage)

    @property
    def slots(self) -> list[TextSlot]:
        return [slot for scene in self.scenes for slot in scene.slots]

    def scene(self, stage: Phase, heading: str = "") -> None:
        self._scenes.append(scene := Scene(stage, heading))
        self._open[-1:] = [scene]

    @contextmanager
    def aside(self, stage: Phase, heading: str = "") -> Iterator[None]:
        """Another scene for a while, and then back to this one."""
        self._scenes.append(scene := Scene(stage, heading))
        self._open.append(scene)
        yield
        self._open.pop()

    def recall(self, gap: str, what: str) -> None:
        self._open[-1].recalls[gap] = what

    def numbered(self, stem: str, joint: str = "_") -> str:
        count = self._counts[stem] = self._counts.get(stem, 0) + 1
        return stem if count == 1 else f"{stem}{joint}{count}"

    def _add(self, slot: TextSlot) -> str:
        self._open[-1].slots.append(slot)
        return f"<{slot.key}>"

    def amend(self, gap: str, more: str) -> None:
        """Add a sentence to what an earlier slot asks."""
        for scene in self._scenes:
            scene.slots = [
                replace(slot, ask=f"{slot.ask.removesuffix('.')}. {more}") if f"<{slot.key}>" == gap else slot
                for slot in scene.slots
            ]

    def name(self, stem: str, ask: str, plain: str, kind: Kind = "name", scope: str = "") -> str:
        return self._add(TextSlot(self.numbered(stem), kind, ask, plain, 4, scope))

    def label(self, stem: str, ask: str, plain: str) -> str:
        return self._add(TextSlot(self.numbered(stem), "label", ask, plain, 8))

    def prose(
        self,
        stem: str,
        ask: str,
        plain: str,
        words: int = 30,
        *,
        mentions: Sequence[str] = (),
        about: str = "",
    ) -> str:
        return self._add(TextSlot(self.numbered(stem), "prose", ask, plain, words, "", mentions, about=about))

    def choice(self, stem: str, ask: str, plain: str, choices: Mapping[str, str]) -> str:
        return self._add(TextSlot(self.numbered(stem), "choice", ask, plain, 1, choices=choices))
