"""What may stand in text that is shown to somebody."""

import re

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def without_controls(text: str) -> str:
    """Keep tabs and line feeds. A terminal would obey the other control codes."""
    return _CONTROLS.sub("", text)
