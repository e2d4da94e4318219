import pytest

from journeys import Page
from model_table import FERRY


@pytest.fixture
def page(endpoint):
    return Page().begin(FERRY, seed=1).use(endpoint, context_tokens=4096)
