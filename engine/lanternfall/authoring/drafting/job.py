"""A world that is being written, as it is stored between calls."""

from typing import Any, Final, Literal, TypeAlias, get_args

from pydantic import BaseModel, ConfigDict, Field

from lanternfall.providers.calls import Usage
from lanternfall.world import limits
from lanternfall.world.model import World

Shape: TypeAlias = Literal["mystery", "journey", "heist", "escape"]
Size: TypeAlias = Literal["small", "medium", "large"]
SHAPES: Final[tuple[Shape, ...]] = get_args(Shape)
SIZES: Final[tuple[Size, ...]] = get_args(Size)
LONGEST_LANGUAGE: Final = 40

_MOST_KNOWN = 12
_LONGEST_TEXT = 2_000
_TIED_TO_ITS_WORLD = {"id", "when", "secret"}


class _JobPart(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True, extra="forbid")


class Known(_JobPart):
    """Somebody or something that an imported file tells of."""

    name: str
    text: str = ""


class SourceWorld(_JobPart):
    """What a draft takes from an imported card or lore book."""

    title: str
    premise: str = ""
    people: list[Known] = Field(default_factory=list)
    facts: list[Known] = Field(default_factory=list)
    lore: list[dict[str, Any]] = Field(default_factory=list)
    """Entries that go into the new world's lore book as they are."""


class Job(_JobPart):
    """It holds spoilers, and never a key. The same job always gives the same world."""

    idea: str = Field(default="", max_length=limits.PLAYER_INPUT)
    """With neither this nor a source, the model is asked for a surprise."""
    shape: Shape | None = None
    """The model chooses, if there is none."""
    size: Size = "small"
    seed: int = 1
    language: str = Field(default="", max_length=LONGEST_LANGUAGE)
    """A tag or a name. That of the idea, if blank."""
    source: SourceWorld | None = None
    answers: dict[str, str] = Field(default_factory=dict)
    """What the model has written, by slot."""
    given_up: dict[str, str] = Field(default_factory=dict)
    """The slots that get a stand-in, each with what was wrong with its answer."""
    usage: Usage = Field(default_factory=Usage)


def source_of(world: World) -> SourceWorld:
    """The part of an imported world that a draft can start from."""

    def known(name: str, *texts: str) -> Known:
        return Known(name=name, text=" ".join(" ".join(texts).split())[:_LONGEST_TEXT])

    people = [one for one in world.entities if one.role == "character" and not one.mature]
    lore = [one for one in world.lore if not (one.secret or one.when)]
    facts = [one for one in sorted(lore, key=lambda one: (not one.always, -one.priority)) if not one.mature]
    return SourceWorld(
        title=world.title,
        premise=known("", world.summary, world.intro, world.narrator).text,
        people=[known(one.name, one.description, one.narrator) for one in people[:_MOST_KNOWN]],
        facts=[known(one.name, one.text) for one in facts[:_MOST_KNOWN]],
        lore=[one.model_dump(mode="json", exclude_defaults=True, exclude=_TIED_TO_ITS_WORLD) for one in lore],
    )
