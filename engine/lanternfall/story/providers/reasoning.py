"""Keeping a model's reasoning out of its answer, where the server has not done so."""

import re

_NAMES = "think|thinking|thought|reasoning"
_MARK = re.compile(rf"<(/?)(?:{_NAMES})>|\[(/?)THINK\]", re.IGNORECASE)


def split_reasoning(text: str) -> tuple[str, str, bool]:
    """Return the answer, the reasoning, and whether a closing tag came with no opening one.

    Some chat templates write the opening tag themselves, so all before a lone closing tag is
    reasoning. So is all after an opening tag that has not been closed.
    """
    answer: list[str] = []
    reasoning: list[str] = []
    inside = lone = False
    start = 0
    for mark in _MARK.finditer(text):
        (reasoning if inside else answer).append(text[start : mark.start()])
        closing = bool(mark[1] or mark[2])
        if closing and not inside:
            lone = True
            reasoning += answer
            answer = []
        inside, start = not closing, mark.end()
    (reasoning if inside else answer).append(text[start:])
    return "".join(answer), "".join(reasoning).strip(), lone
