"""The four kinds of story. Each module has `PLOT`, which a model is told, and `lay_out`."""

from functools import lru_cache
from typing import Final

from lanternfall.authoring.drafting.job import SHAPES, SIZES, Shape, Size
from lanternfall.authoring.drafting.shapes import escape, heist, journey, mystery
from lanternfall.authoring.drafting.skeleton import Skeleton
from lanternfall.authoring.drafting.trappings import dress

_MODULES: Final = {"mystery": mystery, "journey": journey, "heist": heist, "escape": escape}
PLOTS: Final[dict[Shape, str]] = {shape: _MODULES[shape].PLOT for shape in SHAPES}


@lru_cache(maxsize=2)
def skeleton_of(shape: Shape, size: Size, seed: int, *, english: bool) -> Skeleton:
    """Every step of a job asks for the same one, so callers must not change it."""
    skeleton = Skeleton(seed, SIZES.index(size), english=english)
    _MODULES[shape].lay_out(skeleton)
    skeleton.world = dress(skeleton)
    return skeleton
