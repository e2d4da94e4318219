import pytest

from model_table import Sitting


@pytest.fixture
def sitting(endpoint):
    return Sitting(endpoint.url)
