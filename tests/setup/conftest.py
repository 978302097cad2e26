import pytest

from tests.setup.muster import Muster


@pytest.fixture
def desk(cast, clock, client_for):
    return Muster(cast, client_for)
