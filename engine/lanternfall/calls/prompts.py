"""Calls that show what is said to a model: the prompts, and the requests that were made of them."""

import json

from lanternfall.calls.engine import Engine
from lanternfall.protocol.memory import (
    CheckPromptCall,
    ExchangesResult,
    ExchangeView,
    PromptProblemsResult,
    PromptsResult,
    PromptView,
)
from lanternfall.providers.calls import Exchange
from lanternfall.providers.dialect import text_at
from lanternfall.providers.settings import DEFAULT_CONTEXT
from lanternfall.storytellers.model.prompts import CHIP_HELP, PROMPTS, chips_of, problems_of
from lanternfall.storytellers.model.templates import TEMPLATES
from lanternfall.world.errors import LanternfallError


def on_prompts() -> PromptsResult:
    prompts: list[PromptView] = [
        {
            "name": name,
            "label": each.label,
            "help": each.help,
            "original": TEMPLATES[name],
            "chips": [{"name": chip, "help": CHIP_HELP[chip]} for chip in chips_of(name)],
        }
        for name, each in PROMPTS.items()
    ]
    return {"type": "prompts", "prompts": prompts}


def on_check_prompt(call: CheckPromptCall) -> PromptProblemsResult:
    if call["name"] not in PROMPTS:
        raise LanternfallError("There is no such prompt.")
    problems = problems_of(call["name"], call["text"], call.get("context_tokens", DEFAULT_CONTEXT))
    return {"type": "prompt_problems", "problems": problems}


def on_exchanges(engine: Engine) -> ExchangesResult:
    views = [_view(number, exchange) for number, exchange in reversed(engine.spending.exchanges())]
    return {"type": "exchanges", "exchanges": views, "usage": engine.spending.usage}


def _view(number: int, exchange: Exchange) -> ExchangeView:
    body = json.loads(exchange.request)
    system = [{"role": "system", "content": body["system"]}] if "system" in body else []
    return {
        "number": number,
        "purpose": exchange.purpose,
        "model": exchange.model,
        "messages": [
            {"role": m["role"], "text": text_at(m, "content")} for m in (*system, *body["messages"])
        ],
        "body": exchange.request,
        "reply": exchange.reply.encode(errors="replace").decode(),
        "reasoning": exchange.reasoning.encode(errors="replace").decode(),
        "usage": exchange.usage,
        "error": exchange.error,
    }
