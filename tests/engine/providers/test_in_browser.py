"""What the engine asks of the page for the in-browser model, and makes of its answers."""

import json

import pytest

from lanternfall.providers.calls import Call, Message
from lanternfall.providers.client import Client
from lanternfall.providers.failures import ProviderError
from lanternfall.providers.settings import StorytellerSettings
from lanternfall.tasks import Chunk, Opened, ReplyEnded

CALL = Call("gate", "Judge.", (Message("user", "May I?"),), 16, {"type": "object"})


def asking():
    settings = StorytellerSettings(preset="browser", model="tiny", base_url="https://example.com/v1")
    return Client(settings).ask(lambda _: CALL)


def test_a_request_names_no_server_and_carries_the_schema():
    request = next(asking())
    assert request.url == "in-browser:/chat/completions"
    assert json.loads(request.body)["response_format"]["json_schema"]["schema"] == CALL.schema


def test_a_model_that_will_not_load_is_told_in_the_pages_words_and_not_retried():
    task = asking()
    next(task)
    for answer in (Opened(424), Chunk(b'{"error": {"message": "The model does not fit."}}'), ReplyEnded()):
        task.send(answer)
    with pytest.raises(ProviderError) as raised:
        task.send(None)
    assert str(raised.value) == "The model does not fit."
