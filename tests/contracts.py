"""What the providers' contract tests share: a preset with its stand-in, and small calls to put to it."""

from contextlib import contextmanager

import pytest

from driver import Driver
from lanternfall.providers.calls import Call, Message
from lanternfall.providers.client import Client
from lanternfall.providers.failures import ProviderError
from lanternfall.providers.settings import StorytellerSettings
from lanternfall.providers.structured import ask_for_json
from servers import SERVERS

KEY = "sk-right-key"
SCHEMA = {
    "type": "object",
    "properties": {"actions": {"type": "array", "items": {"type": "string"}, "maxItems": 3}},
    "required": ["actions"],
    "additionalProperties": False,
}
REPLY_TOKENS = 200


@contextmanager
def connected(preset, settings=None, **traits):
    """Gives a stand-in whose attributes are set from `traits`, and a client for it."""
    with SERVERS[preset]() as server:
        for name, value in traits.items():
            assert hasattr(server, name)
            setattr(server, name, value)
        usual = {"preset": preset, "base_url": server.url, "model": server.model, "context_tokens": 16_384}
        yield server, Client(StorytellerSettings(**usual | (settings or {})))


def short_story(_tokens):
    return Call("narrate", "Tell the story.", (Message("user", "Go on."),), REPLY_TOKENS)


def long_story(tokens):
    """A prompt that takes all the room that it is given, as a long journey's does."""
    words = (tokens - REPLY_TOKENS - 20) * 7 // 10
    return Call("narrate", "Tell the story.", (Message("user", "word " * words),), REPLY_TOKENS)


def narrate(client, compose=short_story, driver=None):
    return (driver or Driver(KEY)).run(client.ask(compose))


def interpret(client):
    call = Call("interpret", 'Reply with "actions".', (Message("user", "Wait."),), 100, SCHEMA)
    return Driver(KEY).run(ask_for_json(client, lambda _: call, lambda reply: reply["actions"]))


def failure_of(ask, *arguments, **options):
    with pytest.raises(ProviderError) as raised:
        ask(*arguments, **options)
    return raised.value
