"""A model's reasoning, in each form that a server may leave in the text, is never part of an answer."""

import json

import pytest

from driver import Replay
from endpoint import Hold, Say
from lanternfall.journey.commands import Attempt
from lanternfall.providers.calls import Call, Message
from lanternfall.providers.client import Client
from lanternfall.providers.settings import StorytellerSettings
from lanternfall.providers.structured import ask_for_json
from lanternfall.tasks import Show, Stopped, done

THOUGHT = 'She fears the egret, so {"summary": "an egret"} will not do.'
STORY = "Mara counts her buns."

# In each, T stands for the reasoning and A for the answer.
OPENED = {
    "think": "<think>{T}</think>\n\n{A}",
    "hunyuan": "<think>\n{T}\n</think>\n<answer>\n{A}\n</answer>",
    "hunyuan-4": "<think:opensource>{T}</think:opensource>{A}",
    "ernie": "<think>{T}</think>\n<response>\n{A}\n</response>",
    "seed": "<seed:think>So.<seed:cot_budget_reflect>9 left</seed:cot_budget_reflect>{T}</seed:think>{A}",
    "minimax": "<mm:think>{T}</mm:think>{A}",
    "k2-horizon": "<ifm|think_fast>{T}</ifm|think_fast>{A}<|ifm|im_end|>",
    "mistral": "[THINK]{T}[/THINK]{A}",
    "kimi-vl": "◁think▷{T}◁/think▷{A}",
    "kimi-k3": "<|open|>think<|sep|>{T}<|close|>think<|sep|><|open|>response<|sep|>{A}"
    "<|close|>response<|sep|><|close|>message<|sep|>",
    "gemma": "<|channel>thought\n{T}<channel|>{A}<turn|>",
    "harmony": "<|channel|>analysis<|message|>{T}<|end|><|start|>assistant<|channel|>final<|message|>{A}"
    "<|return|>",
    "harmony-in-full": "<|start|>assistant<|channel|>analysis<|message|>No </think> here. {T}<|end|>"
    "<|start|>assistant<|channel|>commentary<|message|>{T}<|end|>"
    "<|start|>assistant<|channel|>final <|constrain|>json<|message|>{A}<|end|>",
    "harmony-stripped": "analysis{T}assistantfinal{A}",
    "muse": " to=self<|message|>{T}<|eom|><|start|>assistant to=user<|message|>{A}<|eot|>",
    "command": "<|START_THINKING|>{T}<|END_THINKING|><|START_RESPONSE|>{A}<|END_RESPONSE|>",
    "apertus": "<|inner_prefix|>{T}<|inner_suffix|>{A}",
    "solar": "<|think|>{T}<|end|><|begin|>assistant<|content|>{A}<|end|>",
    "solar-2": "<|think:start|>{T}<|think:end|>{A}",
    "plamo": "<|plamo:begin_think:plamo|>{T}<|plamo:end_think:plamo|>{A}<|plamo:tag|>",
    "inkling": "<|content_thinking|>{T}<|end_message|><|message_model|><|content_text|>{A}<|end_message|>",
    "pangu": "[unused16]{T}[unused17]{A}",
    "granite": "Here is my thought process:\n{T}\nHere is my response:\n{A}",
    "granite-short": "Here's my thought process: {T} Here's my response: {A}",
    "apriel": "Here are my reasoning steps:\n{T}\n[BEGIN FINAL RESPONSE]\n{A}\n[END FINAL RESPONSE]",
}
OPENED_BY_THE_TEMPLATE = [
    "{T}</seed:think>{A}",
    "{T}<channel|>{A}",
    "{T}<|END_THINKING|><|START_TEXT|>{A}<|END_TEXT|>",
    "{T}<|close|>think<|sep|><|open|>response<|sep|>{A}",
    "{T}<|end|><|begin|>assistant<|content|>{A}",
    "{T}<|end|><|start|>assistant<|channel|>final<|message|>{A}",
    "{T}\n[BEGIN FINAL RESPONSE]\n{A}",
]
each_form = pytest.mark.parametrize("form", OPENED.values(), ids=OPENED)


def letter_by_letter(text):
    deltas = [*({"delta": {"content": letter}} for letter in text), {"finish_reason": "stop"}]
    return [f"data: {json.dumps({'choices': [delta]})}\n\n".encode() for delta in deltas]


def client():
    return Client(StorytellerSettings(preset="custom", base_url="http://127.0.0.1:1/v1"))


def call(_tokens):
    return Call("narrate", "Tell it.", (Message("user", "Go on."),), 100)


def heard(client, text):
    """The answer, and each draft of it."""
    drafts = []
    asking = client.ask(call, lambda draft: done(bool(drafts.append(draft))))
    return Replay(letter_by_letter(text)).run(asking).text.strip(), [draft.strip() for draft in drafts]


@each_form
@pytest.mark.fault(kind="reasoning")
def test_only_the_answer_shows_wherever_the_stream_is_split(form):
    answer, drafts = heard(client(), form.format(T=THOUGHT, A=STORY))
    assert answer == drafts[-1] == STORY
    assert [draft for draft in drafts if not STORY.startswith(draft)] == []


@pytest.mark.parametrize("form", OPENED_BY_THE_TEMPLATE)
def test_reasoning_with_no_opening_mark_is_left_out_and_from_then_on_never_drafted(form):
    same, reply = client(), form.format(T=THOUGHT, A=STORY)
    assert heard(same, reply)[0] == STORY
    answer, drafts = heard(same, reply)
    assert answer == drafts[-1] == STORY
    assert [draft for draft in drafts if not STORY.startswith(draft)] == []


@each_form
def test_a_structured_reply_is_not_read_from_the_reasoning(form):
    reply = letter_by_letter(form.format(T=THOUGHT, A='{"summary": "Buns."}'))
    assert Replay(reply).run(ask_for_json(client(), call, lambda found: found["summary"])) == "Buns."


@pytest.mark.parametrize(
    "prose",
    [
        "Here is my boat. “Here is my response: no,” she says. “Here is my thought process: also no.”",
        "analysis of the ash shows nothing, to=day or ever",
        "You [think] of the final channel, and of 1 < 2 <3 ◁ and [BEGIN] and <b>thought</b>",
        "Here",
    ],
)
def test_prose_that_only_resembles_a_mark_is_kept(prose):
    assert heard(client(), prose)[0] == prose


def test_a_stray_closing_mark_after_the_answer_does_not_take_it_away():
    assert heard(client(), f"<think>{THOUGHT}</think>{STORY}</think>")[0] == STORY


def test_a_stopped_passage_keeps_no_reasoning(endpoint, sitting):
    sitting.driver.interrupt = lambda need: isinstance(need, Show) and "counts" in need.text and Stopped()
    endpoint.script("narrate", Hold(f"<|channel>thought\n{THOUGHT}<channel|>Mara counts", " her buns."))
    sitting.act("I wait", Attempt())
    assert sitting.play.pending.text == "Mara counts"


def test_reasoning_that_meets_the_limit_is_no_passage(endpoint, sitting):
    endpoint.script("narrate", Say(f"<|channel|>analysis<|message|>{THOUGHT}", "length"), STORY)
    assert sitting.act("I wait", Attempt())["text"] == STORY
