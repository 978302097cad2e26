"""A crowd that asks for a PNG which is not drawn yet leaves the server's threads to everyone else."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from estandarte.web.maps import posters

PATIENCE = 30


@pytest.mark.django_db(transaction=True)
def test_while_one_reader_draws_the_others_are_answered_at_once_and_then_get_the_same_png(club, monkeypatch, caplog):
    begun, may_end = threading.Event(), threading.Event()

    def slow_png(*_given):
        assert not begun.is_set(), "it was drawn twice"
        begun.set()
        assert may_end.wait(PATIENCE), "a reader waited for the drawing"
        return b"png"

    def read():
        try:
            return club.get(None, "poster_png")
        finally:
            connection.close()

    monkeypatch.setattr(posters, "to_png", slow_png)
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(read)
        assert begun.wait(PATIENCE)
        others = [club.get(None, "poster_png") for _ in range(6)]
        may_end.set()
    assert {(other.status_code, other["Retry-After"], other["Refresh"]) for other in others} == {(503, "3", "3")}
    assert first.result().content == club.get(None, "poster_png").content == b"png"
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []
