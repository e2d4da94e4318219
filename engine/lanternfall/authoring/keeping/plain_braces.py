"""What the story wrote becomes an author's text in a kept world, where its braces must stay braces."""

from lanternfall.authoring.editing.data import Data, replaced
from lanternfall.world import limits
from lanternfall.world.index import WorldIndex
from lanternfall.world.live_text import Setting, TextReader, reworded
from lanternfall.world.model import World
from lanternfall.world.problems import Steps


def with_plain_braces(kept: Data, original: World) -> Data:
    """Whatever would show a value, in a text that the original does not have there, gets a backslash."""
    written: set[tuple[Steps, str]] = set()
    world = World.model_validate(kept)
    index = WorldIndex(world)

    def note(steps: Steps, text: str, _setting: Setting) -> str:
        written.add((steps, text))
        return text

    def escape(steps: Steps, text: str, setting: Setting) -> str:
        nonlocal kept
        spans = [] if (steps, text) in written else TextReader(text, index.id_of, setting).understood
        plain = text
        for start, end in sorted(spans, reverse=True):
            if not any(outer < start and end < close for outer, close in spans):
                plain = f"{plain[:start]}\\{plain[start:]}"
        if spans:
            kept = replaced(kept, steps, plain[: limits.ITEM_DESCRIPTION if steps[0] == "items" else None])
        return text

    reworded(original, note)
    reworded(world, escape)
    return kept
