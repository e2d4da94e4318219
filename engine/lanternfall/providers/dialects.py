"""The dialect that a preset asks for."""

from lanternfall.providers.anthropic import AnthropicDialect
from lanternfall.providers.dialect import Dialect
from lanternfall.providers.ollama import OllamaDialect
from lanternfall.providers.openai import OpenAIDialect
from lanternfall.providers.presets import Provider


def dialect_of(provider: Provider) -> Dialect:
    if provider.dialect == "anthropic":
        return AnthropicDialect()
    return OllamaDialect() if provider.dialect == "ollama" else OpenAIDialect(provider)
