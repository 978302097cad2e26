"""The site behind a real PgBouncer."""

import pytest
from django.db.utils import ConnectionHandler

from estandarte.web.hosting import environment
from tests.conftest import PASSWORD
from tests.nodes import Visitor, run


@pytest.fixture
def pooled(postgres):
    with postgres.pooled(postgres.new_database()) as url:
        yield url


def test_a_node_serves_through_it_and_another_key_is_still_refused(pooled, serve, tmp_path):
    node = serve(tmp_path / "one", DATABASE_URL=pooled, ESTANDARTE_SECRET_KEY="a" * 50)
    home = Visitor().submit(node.links[-1], {"username": "Adela", "password1": PASSWORD})
    assert (home.status_code, "Adela" in home.text) == (200, True)
    stranger = run("check", "--data", tmp_path / "two", DATABASE_URL=pooled, ESTANDARTE_SECRET_KEY="b" * 50)
    assert "different secret key" in stranger.stderr
    assert (node.stop(), node.log) == (0, "")


def test_the_timeouts_are_set_through_it_and_yield_to_the_operators(pooled, postgres, monkeypatch, django_db_blocker):
    def timeout(url):
        monkeypatch.setenv("DATABASE_URL", url)
        connection = ConnectionHandler({"default": environment.database(None)})["default"]
        with django_db_blocker.unblock(), connection.temporary_connection() as cursor:
            return cursor.execute("SHOW idle_in_transaction_session_timeout").fetchone()[0]

    assert timeout(pooled) == "5min"
    assert timeout(f"{postgres.url()}&options=-c%20idle_in_transaction_session_timeout%3D9s") == "9s"
