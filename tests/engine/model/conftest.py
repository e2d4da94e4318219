import pytest

from endpoint import Endpoint
from model_table import Sitting


@pytest.fixture
def endpoint():
    with Endpoint() as endpoint:
        yield endpoint


@pytest.fixture
def sitting(endpoint):
    return Sitting(endpoint.url)
