"""Marking the reusable part of a prompt, for the models that keep only what is marked."""

import re
from typing import Any

from lanternfall.providers.calls import Call
from lanternfall.providers.presets import Marks, Provider

_VALUES: dict[Marks, dict[str, str]] = {
    "cache_control": {"type": "ephemeral"},
    "prompt_cache_breakpoint": {"mode": "explicit"},
}

# Both makers store four marks a request, and the system's text has one.
_MARKED_MESSAGES = 3


def marks_for(provider: Provider, model: str) -> Marks | None:
    """Say how a model is told what to keep. The others keep every beginning, and may reject a mark."""
    return next((marks for names, marks in provider.cache_marks.items() if re.match(names, model)), None)


def marked(text: str, marks: Marks) -> list[dict[str, Any]]:
    """Write text as content blocks that ask for the prompt up to here to be kept."""
    return [{"type": "text", "text": text, marks: _VALUES[marks]}]


def messages_to_mark(call: Call, marks: Marks) -> list[int]:
    """Choose by their places in `call.messages`."""
    lasting = [at for at, message in enumerate(call.messages) if message.lasting]
    if marks == "cache_control" or not lasting:
        return lasting[-_MARKED_MESSAGES:]
    # A breakpoint on an assistant's message is passed over, and a kept prompt is looked for only where
    # this request has one. So the places that the last requests marked are marked again.
    users = [at for at in range(lasting[-1] + 1) if call.messages[at].role == "user"]
    asked = [max(user for user in users if user <= at) for at in lasting]
    wanted = dict.fromkeys([*users[:-3:-1], *reversed(asked), *reversed(users)])
    return list(wanted)[:_MARKED_MESSAGES]
