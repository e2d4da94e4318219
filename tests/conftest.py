import pytest

from endpoint import Endpoint
from lanternfall.host import bundled


@pytest.fixture(scope="session")
def player():
    """The built player's files. The build is cached, so this costs little after the first time."""
    return bundled.player_files()


@pytest.fixture
def endpoint():
    """A scripted model server on loopback."""
    with Endpoint() as running:
        yield running
