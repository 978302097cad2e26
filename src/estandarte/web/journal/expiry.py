"""When a game that nobody plays is looked at, to be deleted if it has been abandoned."""

from datetime import datetime, timedelta

from django.db.models import QuerySet

from estandarte.web import clock
from estandarte.web.models import Game

IDLE_LIFE = timedelta(days=90)


def expires_at(game: Game) -> datetime:
    last_move = game.entries.order_by("-sequence").values_list("at", flat=True)[0]
    return max(game.idle_from, last_move) + IDLE_LIFE


def idle_games(kind: str) -> QuerySet[Game]:
    since = clock.now() - IDLE_LIFE
    return Game.objects.filter(kind=kind, idle_from__lte=since).exclude(entries__at__gt=since)


def settle(game: Game, *, is_abandoned: bool) -> None:
    """Under the game's lock. One that is kept is not looked at again until it has been idle as long once more."""
    if not is_abandoned:
        Game.objects.filter(pk=game.pk).update(idle_from=clock.now())
    elif idle_games(game.kind).filter(pk=game.pk).exists():  # or somebody has just moved
        game.delete()
