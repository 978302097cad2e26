import gc
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from gettext import NullTranslations
from types import SimpleNamespace

import pytest
from django.db import connection
from django.test import Client
from django.utils import translation

from estandarte import i18n
from estandarte.web import clock as site_clock
from estandarte.web.league import citations, signs
from estandarte.web.maps import posters
from estandarte.web.models import User
from estandarte.web.signup import format_views
from tests.league import Club
from tests.nodes import Node
from tests.postgres import Postgres

pytest.register_assert_rewrite("tests.command_line", "tests.browser.harness")

PASSWORD = "torre-del-homenaje"
CAST = {"admin": "Adela", "director": "Diego", "marta": "Marta", "inigo": "Íñigo Núñez", "lucia": "Lucía", "pau": "Pau"}
HEAVY_FIXTURES = {"browser", "site", "live_server", "serve", "postgres"}
# They try the whole site, copy whole databases, play forecasts, or talk to servers on the loopback interface.
HEAVY_FOLDERS = {"access", "backups", "data", "forms", "hosting", "notices", "setup", "stored"}


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="run the slow tests whole, not in their short form")
    parser.addoption("--fast", action="store_true", help="leave out the tests marked heavy")


def pytest_configure(config):
    gc.set_threshold(20_000, 10, 10)  # with Python's 700, looking for garbage takes 6% of the tests' time
    if config.option.fast:
        wanted = config.option.markexpr
        config.option.markexpr = f"not heavy and ({wanted})" if wanted else "not heavy"


def pytest_collection_finish():
    gc.freeze()  # all that has been imported stays until the end


def pytest_itemcollected(item):
    if HEAVY_FIXTURES.intersection(item.fixturenames) or item.path.parent.name in HEAVY_FOLDERS:
        item.add_marker("heavy")
    if item.get_closest_marker("slow") and not item.config.option.slow:
        item.add_marker(pytest.mark.skip(reason="part of --slow"))


@pytest.fixture(scope="session")
def scale(request):
    """`scale(3, 50)` is 3 in the short form that CI runs, and 50 under `--slow`."""
    return lambda short, whole: whole if request.config.getoption("slow") else short


@pytest.fixture(scope="session", autouse=True)
def _each_png_drawn_once():
    """The site keeps its PNGs in the database, which each test and each rollback empties."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(posters, "to_png", lru_cache(maxsize=32)(posters.to_png))
        yield


@pytest.fixture(scope="session")
def postgres():
    """A throwaway PostgreSQL. `postgres.new_database()` gives the DATABASE_URL of an empty database in it."""
    with Postgres() as server:
        yield server


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings, request):
    """With TEST_DATABASE=postgres, every test that uses the database gets PostgreSQL."""
    if connection.vendor == "postgresql":
        connection.settings_dict["HOST"] = str(request.getfixturevalue("postgres").folder)


@pytest.fixture
def serve():
    """`serve(folder, *arguments, **environment)` starts a `tests.nodes.Node`, which lasts no longer than the test."""
    with ExitStack() as nodes:
        yield lambda *arguments, **environment: nodes.enter_context(Node(*arguments, **environment)).ready()


@pytest.fixture(autouse=True)
def _language(request, monkeypatch):
    """As in the product: the site's tests start in Spanish, and the command line speaks English."""
    is_english = not {"db", "transactional_db", "_django_db_helper"} & set(request.fixturenames)
    if is_english:
        monkeypatch.setattr(i18n, "_translator", NullTranslations())
    yield
    translation.deactivate()
    if is_english:  # a page that it opened in Spanish has left English words under that language
        for remembered in (citations._titles, format_views._picture, signs._signs):
            remembered.cache_clear()


@pytest.fixture
def speak(monkeypatch):
    """`speak("es")` words everything in that language for the rest of the test."""

    def activate(language):
        monkeypatch.setattr(i18n, "_translator", translation)
        translation.activate(language)

    return activate


class Clock:
    def __init__(self):
        self.now = datetime(2030, 3, 4, 12, tzinfo=UTC)

    def set(self, moment):
        self.now = moment

    def advance(self, **span):
        self.now += timedelta(**span)


@pytest.fixture
def clock(monkeypatch):
    """The site's clock, stopped at noon on a Monday, for the live server too."""
    stopped = Clock()
    monkeypatch.setattr(site_clock, "source", lambda: stopped.now)
    return stopped


@pytest.fixture
def cast(db):
    users = {
        role: User.objects.create_user(name, PASSWORD, is_administrator=role == "admin") for role, name in CAST.items()
    }
    return SimpleNamespace(**users)


@pytest.fixture
def club(cast, clock, client_for):
    """A league in its first round. See `tests.league.Club`."""
    return Club(cast, clock, client_for)


@pytest.fixture
def client_for(db):
    """`client_for(user)` is a test client signed in as them, or a visitor's for None."""

    def make(user=None, language="es"):
        client = Client(headers={"accept-language": language})
        if user is not None:
            client.force_login(user)
        return client

    return make
