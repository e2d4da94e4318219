"""Working out which optional part of a request made a server reject it."""

import re

from lanternfall.providers import effort
from lanternfall.providers.dialect import Options
from lanternfall.providers.failures import ProviderError
from lanternfall.providers.presets import PROVIDERS

# Things that a request can do without, and the words by which a server objects to each.
_OPTIONAL = {
    "max_tokens": r"max_completion_tokens.{0,10} instead",
    "headroom": r"max_(completion_|output_?)?tokens.{0,60}(too large|maximum|at most|less than)",
    "stream_options": r"stream_options|include_usage",
    "temperature": r"temperature",
    **{name: name for provider in PROVIDERS.values() for name in provider.samplers},
    "cache_marks": r"prompt_cache_|cache_control",
    "reasoning": effort.OBJECTION,
    "system": r"system (role|message|prompt)|developer instruction|roles must alternate|only user and",
    "schema": r"response_format|output_config|schema|grammar|structured output",
}
_NO_ROUTE = "requested parameters"
"""A router's answer when a model lacks any one of the fields, which it does not name."""


def named_objection(error: ProviderError, sent: Options) -> str | None:
    """Find the part that the server names. One way of asking for reasoning goes by its own name."""
    if error.cause not in ("rejected", "server_error", "unknown_model"):
        return None
    unsent = {"schema": sent.schema is None, "reasoning": not sent.reasoning}
    for part, words in _OPTIONAL.items():
        if (
            part not in sent.refused
            and not unsent.get(part)
            and re.search(words, error.detail, re.IGNORECASE)
        ):
            one_way = part == "reasoning" and not effort.rules_out_every_way(error.detail)
            return sent.reasoning_way if one_way else part
    return None


def suspects(error: ProviderError, sent: Options) -> list[set[str]]:
    """List what to try leaving out, the least missed first, after a rejection that names nothing."""
    if error.cause != "rejected" and _NO_ROUTE not in error.detail:
        return []
    parts = ["reasoning"] * bool(sent.reasoning) + ["schema"] * (sent.schema is not None)
    return [{part} for part in parts] + [set(parts)] * (len(parts) > 1)
