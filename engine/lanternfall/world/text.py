"""What may stand in text that is shown to somebody."""

import re

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def apart(text: str) -> tuple[str, str]:
    """An author's sentences that never change, and those that show values, for `Game.read` to fill in."""
    if type(text) is str:
        return text, ""
    from lanternfall.world.live_text import LiveText  # Most worlds have none.

    return text.apart() if isinstance(text, LiveText) else (text, "")


def steady(text: str) -> str:
    """For where values cannot be had, or must not show."""
    return apart(text)[0]


def without_controls(text: str) -> str:
    """Keep tabs and line feeds. A terminal would obey the other control codes."""
    return _CONTROLS.sub("", text)
