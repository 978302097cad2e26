"""Taking a game's lock. Only actions import this."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction

from estandarte.web.journal.engine import CommandT, EventT, StateT
from estandarte.web.journal.store import Journal, LockedGame
from estandarte.web.models import Game


@contextmanager
def lock_game(
    journal: Journal[Any, StateT, CommandT, EventT], game: Game
) -> Iterator[LockedGame[StateT, CommandT, EventT]]:
    """One transaction, during which nobody else changes this game. An exception undoes all of it."""
    with transaction.atomic():
        # On SQLite this adds nothing: the transaction is IMMEDIATE, and already holds the only write lock.
        Game.objects.select_for_update().values("pk").get(pk=game.pk)
        locked = LockedGame(journal, game)
        yield locked
        locked.keep_snapshots()
