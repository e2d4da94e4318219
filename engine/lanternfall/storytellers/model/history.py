"""The story so far as a prompt holds it. All of it is text that the player has read or written."""

from collections.abc import Sequence

from lanternfall.providers.calls import Message
from lanternfall.storytellers.memory.notebook import Notebook
from lanternfall.storytellers.model.budget import clip, pinned_tokens
from lanternfall.storytellers.model.chips import bullets, quoted
from lanternfall.storytellers.model.templates import Templates
from lanternfall.storytellers.roles import PastTurn, TurnContext


def unsummarised(context: TurnContext) -> Sequence[PastTurn]:
    notebook = context.notebook
    covered = max(notebook.summarised, notebook.stopgap.turn if notebook.stopgap else -1)
    # A passage that is told again may follow the very turn at which the summary ends.
    return [turn for turn in context.history if turn.number > covered] or context.history[-1:]


def earlier_chips(notebook: Notebook, tokens: int) -> dict[str, str]:
    pinned = bullets(quoted(each.text) for each in notebook.memories if each.pinned)
    return {
        "Summary": quoted("\n".join(part.text for part in (notebook.summary, notebook.stopgap) if part)),
        "Pinned": clip(pinned, pinned_tokens(tokens)),
    }


def conversation(
    templates: Templates, turns: Sequence[PastTurn], last: str, blocks: Sequence[tuple[int, str]]
) -> tuple[Message, ...]:
    """Write the turns as messages, followed by `last`. Each block goes before the line at its index."""
    said = [*(quoted(turn.input) or templates["narrate.begin"] for turn in turns), last]
    for at, block in reversed(blocks):
        said[at] = f"{block}\n\n{said[at]}".lstrip()
    messages = []
    for line, turn in zip(said, turns, strict=False):
        messages += [Message("user", line), Message("assistant", turn.text.strip() or "…", turn is turns[-1])]
    return (*messages, Message("user", said[-1]))
