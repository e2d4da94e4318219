"""Telling a model how long to think, in each server's own fields.

A server's models differ in what they accept, and few say so beforehand. So each level has several
ways of asking, the best first, and the client moves on when one is rejected.
"""

import re
from typing import Any, Literal, TypeAlias

from lanternfall.providers.presets import Provider

Level: TypeAlias = Literal["off", "low", "medium", "high"]

OBJECTION = r"reasoning|\bthink|effort|budget_tokens|chat_template"
"""The words by which a server objects to any of these fields."""

_UNKNOWN_FIELD = re.compile(
    r"(unrecogni[sz]ed|unknown|unsupported|unexpected) (request )?(argument|parameter|field|name)"
    r"|extra inputs|does not support thinking",
    re.IGNORECASE,
)


def ways_to_ask(provider: Provider, model: str, level: Level) -> list[dict[str, Any]]:
    """List the request fields to try. With none left, the model is asked nothing."""
    efforts = ("none", "minimal", "low") if level == "off" else (level,)
    match provider.reasoning_field:
        case "reasoning_effort":
            return [{"reasoning_effort": effort} for effort in efforts]
        case "reasoning":
            return [{"reasoning": {"effort": effort}} for effort in efforts]
        case "chat_template_kwargs":
            # Each template reads one of these and passes over the rest, but some check the effort.
            switch = dict.fromkeys(("enable_thinking", "thinking"), level != "off")
            graded = switch | {"reasoning_effort": efforts[-1]}
            return [{"chat_template_kwargs": graded}, {"chat_template_kwargs": switch}]
        case "think" if level == "off":
            # gpt-oss has only levels, and goes on thinking if it is told not to.
            return [{"think": "low" if "gpt-oss" in model else False}]
        case "think":
            return [{"think": level}, {"think": True}]
        case "thinking" if level == "off":
            offs: list[dict[str, Any]] = [
                {"thinking": {"type": off}} for off in ("disabled", "between_tools")
            ]
            return [*offs, {"output_config": {"effort": "low"}}]
        case "thinking":
            budget = {"low": 1024, "medium": 2048, "high": 4096}[level]
            return [
                {"thinking": {"type": "adaptive"}, "output_config": {"effort": level}},
                {"thinking": {"type": "enabled", "budget_tokens": budget}},
            ]


def rules_out_every_way(complaint: str) -> bool:
    """Whether a server has objected to the field itself, so that no other value is worth a request."""
    return bool(_UNKNOWN_FIELD.search(complaint))
