"""Why a reply ended. Servers add to the standard words, so only a known one counts as a good ending."""

import re

from lanternfall.providers.calls import Finish

_KINDS: tuple[tuple[Finish, str], ...] = (
    ("stop", r"(stop|stop_sequence|stopped|end|end_turn|eos|eos_token|normal|completed?|finish(ed)?)$"),
    ("stop", r"(tool_calls|tool_use|function_call)$"),
    ("length", r"(model_)?length|max_(output_)?tokens|model_context_window_exceeded"),
    ("refused", r"content_filter|refusal|safety|recitation|prohibited|blocklist|spii|sensitive|guardrail"),
    ("malformed", r"schema_enforcement_failed"),
)
_SENTENCE_OVER = re.compile(r"[.!?…।؟。！？\"”»」』\]>*—][\s\"'”’*_)）]*\Z|\}[\s`]*\Z")


def finish_of(reason: str) -> Finish | None:
    """Sort a server's word for the ending, or give None while it has not said one."""
    word = reason.strip().lower()
    if word in ("", "null"):
        return None
    return next((finish for finish, words in _KINDS if re.match(words, word)), "error")


def looks_finished(text: str) -> bool:
    """Judge by its last marks, for a reply whose server cannot be relied on to say."""
    return bool(_SENTENCE_OVER.search(text[-40:]))
