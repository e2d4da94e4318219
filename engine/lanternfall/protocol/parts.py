"""What the editor's purpose-built parts ask, and the answers. Each works on a draft that has errors."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field
from typing_extensions import TypedDict

from lanternfall.protocol.editing import DraftCall


class SketchMapCall(DraftCall):
    """Ask where every location lies. Gives `map_sketch`."""

    type: Literal["sketch_map"]


class SketchBodyCall(DraftCall):
    """Ask where every box of a Body lies. Gives `body_sketch`."""

    type: Literal["sketch_body"]
    body: str
    """Its id."""


class ItemIconCall(DraftCall):
    """Ask what an item's Icon field comes to. Gives `item_icon`."""

    type: Literal["item_icon"]
    item: str
    """Its id."""


class FindIconsCall(TypedDict):
    """Search the icons. Gives `icons`."""

    type: Literal["find_icons"]
    query: str


class PreviewPageCall(DraftCall):
    """Render Markdown as a page of a Codex in which everything is listed. Gives `page_preview`."""

    type: Literal["preview_page"]
    text: str


class CheckScriptCall(TypedDict):
    """Read a script without running it. Gives `script_check`."""

    type: Literal["check_script"]
    source: str


class CountCoinsCall(TypedDict):
    """Ask how a price reads in coins of these worths. Gives `coin_counts`."""

    type: Literal["count_coins"]
    total: Annotated[int, Field(ge=0)]
    worths: list[Annotated[int, Field(ge=1)]]


PartsCall: TypeAlias = (
    CountCoinsCall
    | SketchMapCall
    | SketchBodyCall
    | ItemIconCall
    | FindIconsCall
    | PreviewPageCall
    | CheckScriptCall
)


class MapSketchResult(TypedDict):
    """The map that a player would get."""

    type: Literal["map_sketch"]
    positions: dict[str, list[int]]
    """Each location's x and y."""


class SketchedBox(TypedDict):
    """In percent of the figure."""

    x: float
    y: float
    width: float
    height: float


class BodySketchResult(TypedDict):
    """The figure that a player would get, in numbers that a Body can be given."""

    type: Literal["body_sketch"]
    height: int
    boxes: dict[str, list[SketchedBox]]
    """One for each unit, by slot."""


class ItemIconResult(TypedDict):
    """Icons' names."""

    type: Literal["item_icon"]
    shown: str
    """Empty for None."""
    auto: str
    """What Auto would give."""


class IconsResult(TypedDict):
    """Icons' names, best first."""

    type: Literal["icons"]
    icons: list[str]


class PagePreviewResult(TypedDict):
    """A page as players would read it."""

    type: Literal["page_preview"]
    html: str
    unknown: list[str]
    """The names in `[[links]]` that no page has."""


class ScriptCheckResult(TypedDict):
    """The first thing that would stop a script from starting."""

    type: Literal["script_check"]
    cause: str
    """Empty if there is nothing."""
    line: int
    """From 1, or 0 if it is not known."""


class CoinCountsResult(TypedDict):
    """The fewest coins that make a price."""

    type: Literal["coin_counts"]
    counts: list[int] | None
    """One for each worth, or null if no coins make it exactly."""


PartsResult: TypeAlias = (
    CoinCountsResult
    | MapSketchResult
    | BodySketchResult
    | ItemIconResult
    | IconsResult
    | PagePreviewResult
    | ScriptCheckResult
)
