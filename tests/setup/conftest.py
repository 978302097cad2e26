import pytest

from tests.setup.unstarted import UnstartedLeague


@pytest.fixture
def unstarted(cast, clock, client_for):
    return UnstartedLeague(cast, client_for)
