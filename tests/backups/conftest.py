from types import SimpleNamespace
from unittest.mock import patch

import pytest

from estandarte.web import clock as site_clock
from estandarte.web.backups import automatic
from estandarte.web.models import User
from tests.backups.sites import Site, client_for
from tests.conftest import CAST, PASSWORD, Clock
from tests.data.season import fill, play
from tests.generals.stored import finished_game
from tests.league import Club
from tests.timing.stored import stored_encounter


@pytest.fixture(scope="session")
def empty(tmp_path_factory, django_db_blocker):
    with django_db_blocker.unblock(), Site(tmp_path_factory.mktemp("empty")).opened() as site:
        automatic.migrate()
    return site


@pytest.fixture(scope="session")
def stock(empty, tmp_path_factory, django_db_blocker):
    """Two leagues, an encounter and a game of Generals. “Liga de prueba” is in round 3, where Marta has ordered."""
    site, clock = empty.copy(tmp_path_factory.mktemp("stock")), Clock()
    with django_db_blocker.unblock(), patch.object(site_clock, "source", lambda: clock.now), site.opened():
        cast = SimpleNamespace()
        for role, name in CAST.items():
            setattr(cast, role, User.objects.create_user(name, PASSWORD, is_administrator=role == "admin"))
        fill(Club(cast, clock, client_for))
        clock.advance(seconds=1)
        other = Club(cast, clock, client_for, "Otra liga", order_days=1)
        play(other, 1)
        stored_encounter()
        finished_game()
    site.time = clock.now
    return site


@pytest.fixture
def unblocked(django_db_blocker):
    with django_db_blocker.unblock():
        yield


@pytest.fixture
def home(stock, tmp_path, clock, unblocked):
    """A copy of the stock, for this test to change."""
    site = stock.copy(tmp_path / "home")
    clock.set(stock.time)
    site.set_clock(stock.time)
    return site


@pytest.fixture
def saved(home, tmp_path):
    file = tmp_path / "copia de otoño.zip"
    assert home.run("backup", file).status == 0
    return file
