"""Keeping a model's reasoning out of its answer, where the server has not done so.

The forms are those that local servers parse. A model either encloses its reasoning in a pair of
marks, or writes a series of messages of which one is marked as the answer.
"""

import re
from typing import NamedTuple

_TAG = r"(?i:(?:\w{1,9}[:|])?(?:think(?:ing|_fast|_faster)?|thought|reasoning)(?::\w{1,16})?)"
_HEADER = r"[^<]{0,80}(?:<\|constrain\|>[^<]{0,20})?<\|message\|>"
_ASSISTANT = r"<\|(?:start|begin)\|> ?assistant"

# What opens reasoning, and what closes it. A closing mark may come alone.
_PAIRS = (
    (rf"<{_TAG}>", rf"</{_TAG}>"),  # DeepSeek, Qwen, GLM, Seed, MiniMax, Hunyuan and most others
    (r"\[THINK\]", r"\[/THINK\]"),  # Mistral
    (r"<\|channel>(?:thought)?", r"<channel\|>"),  # Gemma
    (r"<\|START_THINKING\|>", r"<\|END_THINKING\|>"),  # Command
    (r"<\|inner_prefix\|>", r"<\|inner_suffix\|>"),  # Apertus
    (r"<\|think:start\|>", r"<\|think:end\|>"),  # Solar 2
    (r"<\|plamo:begin_think:plamo\|>", r"<\|plamo:end_think:plamo\|>"),  # PLaMo
    (r"◁think▷", r"◁/think▷"),  # Kimi VL
    (r"<\|open\|>think<\|sep\|>", r"<\|close\|>think<\|sep\|>"),  # Kimi K3
    (r"\[unused16\]", r"\[unused17\]"),  # Pangu
)

# The answer starts here, so whatever came before was reasoning.
_ANSWERS = (
    rf"<\|channel\|> ?final{_HEADER}|assistantfinal",  # gpt-oss, with and without its special tokens
    rf"(?:{_ASSISTANT} ?|to=user|{_ASSISTANT} to=user)<\|message\|>",  # Muse
    r"<\|content(?:_text)?\|>",  # Solar, Inkling
    r"<\|START_(?:RESPONSE|TEXT)\|>",  # Command
    r"<\|open\|>response<\|sep\|>",  # Kimi K3
    r"\[BEGIN FINAL RESPONSE\]",  # Apriel
)

# Any other message is reasoning, and so is one whose header has not all arrived.
_MESSAGE = (
    rf"<\|channel\|>(?:{_HEADER})?|(?:{_ASSISTANT} )?to=self<\|message\|>|{_ASSISTANT}"
    r"|<\|(?:think|content_thinking)\|>|<\|(?:start|begin)\|>user"
)
_MESSAGE_END = r"<\|(?:end|eom|end_message|/think)\|>"
_NOISE = (
    r"<\|(?:open|close)\|>(?:[^<]{0,40}<\|sep\|>)?|<\|message_model\|>|\[END FINAL RESPONSE\]"
    r"|<turn\|>|<seed:eos>|<\|(?:plamo:tag|ifm\|\w+|return|eot|END_RESPONSE|END_TEXT)\|>"
    r"|</?(?:answer|response)>"
)

_KINDS = {
    "answer": "|".join(_ANSWERS),
    **{f"open{at}": opening for at, (opening, _) in enumerate(_PAIRS)},
    **{f"close{at}": closing for at, (_, closing) in enumerate(_PAIRS)},
    "message": _MESSAGE,
    "end": _MESSAGE_END,
    "noise": _NOISE,
}
_MARK = re.compile(
    r"(?=[<\[◁]|to=|assistantf)(?:{})".format("|".join(f"(?P<{k}>{form})" for k, form in _KINDS.items()))
)

# Plain words are a mark only at the very start of a reply, for a character might say them.
_GRANITE = ("Here is my thought process:", "Here's my thought process:")
_GRANITE_ANSWER = re.compile(r"Here(?: is|'s) my response:")
_WORDED = re.compile(
    rf"\s*(?:(?P<granite>{'|'.join(_GRANITE)})|Here are my reasoning steps:|analysis(?=[A-Z]))"
)
_STARTS = (*_GRANITE, "Here are my reasoning steps:", "analysis", "to=self<|message|>", "to=user<|message|>")
_UNDECIDED = re.compile(
    r"(?:<\|(?:open|close|start|begin)\|>[^<]{0,40})?(?:<[\w:|/]{0,30}|◁/?\w*|\[/?[A-Z ]*|\[u\w*)?\Z"
)
_LONGEST_UNDECIDED = 90


class Parts(NamedTuple):
    answer: str
    reasoning: str
    closed: bool
    """A mark has said that reasoning is over."""
    lone: bool
    """That mark came with no opening one, which some chat templates write themselves."""


def split_reasoning(text: str, *, finished: bool = True) -> Parts:
    """Part a reply, or as much of it as has arrived, leaving out what may be the start of a mark."""
    if not finished:
        text = _decided(text)
    answer: list[str] = []
    reasoning: list[str] = []
    closed = lone = False
    awaited, start = "", 0
    if worded := _WORDED.match(text):
        awaited, start = "answer", worded.end()
        if worded["granite"] and (response := _GRANITE_ANSWER.search(text, start)):
            reasoning.append(text[start : response.start()])
            awaited, start, closed = "", response.end(), True
    for mark in _MARK.finditer(text, start):
        (reasoning if awaited else answer).append(text[start : mark.start()])
        kind, start = mark.lastgroup or "", mark.end()
        if kind == "answer" or (kind.startswith("close") and not awaited):
            # A mark after the whole answer is a stray one.
            if closed and kind != "answer" and not text[start : start + _LONGEST_UNDECIDED].strip():
                continue
            lone |= not closed and (kind != "answer" or any(map(str.strip, answer)))
            reasoning += answer
            answer, awaited, closed = [], "", True
        elif kind == awaited:
            awaited, closed = "", closed or kind != "end"
        elif not awaited:
            awaited = "end" if kind == "message" else kind.replace("open", "close") if "open" in kind else ""
    (reasoning if awaited else answer).append(text[start:])
    return Parts("".join(answer), "".join(reasoning).strip(), closed, lone)


def _decided(text: str) -> str:
    if any(start.startswith(text.lstrip()) for start in _STARTS):
        return ""
    undecided = _UNDECIDED.search(text, max(0, len(text) - _LONGEST_UNDECIDED))
    return text[: undecided.start()] if undecided else text
