"""A league or a game appears and goes at one moment, though its rows are written and deleted a few at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from estandarte.web import clock
from estandarte.web.models import Game, League
from estandarte.web.short_writes import delete_in_turns
from estandarte.web.tokens import new_token

TIME_TO_FINISH = timedelta(hours=12)  # after which whatever was writing it must have died


@contextmanager
def adding(row: League | Game) -> Iterator[None]:
    """Save a new row, hidden. Unless `show` is committed before the end, it is erased with all that belongs to it."""
    _save_hidden(row, clock.now() + TIME_TO_FINISH)
    try:
        yield
    finally:
        delete_in_turns(type(row)._base_manager.filter(pk=row.pk).exclude(erase_at=None))


def show(row: League | Game) -> None:
    """A league must have been given an address."""
    row.erase_at = None
    row.save()


def hide_for_good(league: League) -> None:
    """Under the league's lock. Call `erase_due` once that is released."""
    league.directors.clear()
    league.seats.update(user=None)
    _save_hidden(league, clock.now())
    if league.game:
        _save_hidden(league.game, clock.now())


def erase_due() -> None:
    """Housekeeping calls this too, for what a crash has left."""
    for table in (League, Game):
        delete_in_turns(table._base_manager.filter(erase_at__lte=clock.now()))


def _save_hidden(row: League | Game, erase_at: datetime) -> None:
    row.erase_at = erase_at
    if isinstance(row, League):
        row.slug = new_token()  # its address is free for another
    row.save()
